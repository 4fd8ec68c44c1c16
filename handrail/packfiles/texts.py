"""A pack's sentences in texts/LANGUAGE.yaml.

A flow refers to one as `{text: NAME}`. One that is written in its place is translated under a name that is
made from its words, so a translation stops being used as soon as its original changes.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel
from pydantic_core import PydanticCustomError

from handrail.domain.base import Language, digest
from handrail.domain.languages import ANY, COMMON, near
from handrail.domain.pack import Pack, Text
from handrail.packfiles.checks import suggestion
from handrail.packfiles.document import Document, Trail

MADE_NAME = re.compile(r"\w+__[0-9a-f]{6}")


def files_for(language: Language, files: Collection[Language]) -> list[Language]:
    """Those that serve a language, the best first. pt-BR has what pt has, and zh-Hant nothing of zh's."""
    base, _, last = language.rpartition("-")
    wider = near(language, [it for it in files if it != language]) if base and not last.istitle() else None
    return [it for it in (language, wider) if it and it in files]


def original_among(files: Collection[Language], languages: list[Language]) -> Language | None:
    """The language that the others are translated from."""
    return next((it for it in (COMMON, *languages, *files) if it in files), None)


@dataclass(frozen=True)
class Texts:
    files: dict[Language, dict[str, str]]
    languages: list[Language]
    shared: bool  # the only file of a pack that names no `languages` serves for all, as a plain string does

    def filled(self, written: Any) -> Any:
        """A text as it was written, with its translations. Raises ValueError if no file has its name."""
        if isinstance(written, dict) and list(written) == ["text"]:
            return self._named(written["text"])
        own = {ANY: written} if isinstance(written, str) else written
        if not (isinstance(own, dict) and own and all(isinstance(it, str) for it in own.values())):
            return written  # validation says what is wrong
        return self._translations(_name_for(own)) | own

    def file_with(self, name: str, language: Language) -> Language | None:
        files = self.files if self.shared else files_for(language, self.files)
        return next((it for it in files if name in self.files[it]), None)

    def _translations(self, name: str) -> dict[Language, str]:
        return {it: self.files[file][name] for it in self.languages if (file := self.file_with(name, it))}

    def _named(self, name: object) -> dict[Language, str]:
        original = original_among(self.files, self.languages) or self.languages[0]
        known = self.files.get(original, {})
        if isinstance(name, str) and (found := self._translations(name)):
            return found
        if isinstance(name, str) and name in known:
            return {original: known[name]}
        cause = f"texts/{original}.yaml has no text {name!r}{suggestion(str(name), known)}"
        raise PydanticCustomError("text", "{cause}", {"cause": cause})


def _name_for(written: dict[Language, str]) -> str:
    original = written[original_among(written, [ANY]) or ANY]
    words = re.findall(r"\w+", re.sub(r"\{[{%][^{}]*[%}]\}", " ", original[:200]).lower())
    return f"{'_'.join(words[:4])[:32] or 'text'}__{digest(original.strip())[:6]}"


class Use(NamedTuple):
    """A place where the pack has a text."""

    trail: Trail
    name: str  # in texts/
    in_place: dict[Language, str]  # what was written there; nothing for `{text: NAME}`
    text: Text


def uses(pack: Pack, document: Document) -> Iterator[Use]:
    return _uses(pack, document.data, ())


def _uses(value: Any, written: Any, trail: Trail) -> Iterator[Use]:
    if isinstance(value, Text):
        own = {ANY: written} if isinstance(written, str) else written
        yield Use(trail, own["text"], {}, value) if "text" in own else Use(trail, _name_for(own), own, value)
    elif isinstance(value, BaseModel) and isinstance(written, dict):
        for name, field in type(value).model_fields.items():
            if (key := field.alias or name) in written:
                yield from _uses(getattr(value, name), written[key], (*trail, key))
    elif isinstance(value, dict) and isinstance(written, dict):
        for key in [it for it in written if it in value]:
            yield from _uses(value[key], written[key], (*trail, key))
    elif isinstance(value, list) and isinstance(written, list):
        for index, pair in enumerate(zip(value, written, strict=False)):
            yield from _uses(*pair, (*trail, index))


def place_texts(texts: Texts, pack: Pack, document: Document) -> None:
    """Have a mistake inside a text reported in its own file, and not at each use."""
    for use in uses(pack, document):
        for language, _ in use.text:
            if language not in use.in_place and (file := texts.file_with(use.name, language)):
                document.places[*use.trail, language] = document.places["texts", file, use.name]
