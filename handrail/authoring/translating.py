"""Drafting what a pack lacks in a language. Drafts go in a folder of their own, which nothing loads."""

import csv
import io
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from pydantic import TypeAdapter, ValidationError

from handrail import locales
from handrail.authoring.drafting.writing import Marked, to_yaml
from handrail.domain.base import Json, Language, strings_in
from handrail.domain.languages import COMMON, LanguageTag, nearest
from handrail.domain.pack import Pack
from handrail.errors import Problem
from handrail.knowledge.entries import Entry
from handrail.knowledge.exported import read_files
from handrail.models.drafting import Drafter
from handrail.models.offline import open_api
from handrail.packfiles import read_pack
from handrail.packfiles.document import Document
from handrail.packfiles.examples import Examples
from handrail.packfiles.loader import files_by_language, read_examples
from handrail.packfiles.texts import files_for, original_among
from handrail.packfiles.translations import SAID, gaps, sentence_faults
from handrail.settings import Settings

DRAFTS = "drafts"
HEADING = "# Drafted by a model, and not yet reviewed.\n"

TEXTS = "The assistant's sentences, in Jinja. A map's key, or a word after `==`, is a code and stays."
EXAMPLES = "What customers type. Keep it as casual as it is."
FAQ = "Customers' questions, and the business's answers."
ENGINE = (
    "The assistant's sentences and the chat window's labels. In this language customers agree, decline and "
    "ask for a person only by tapping a button, so never tell them to reply with a word such as yes."
)


async def draft_language(folder: Path, tag: str, settings: Settings, tell: Callable[[str], None]) -> bool:
    """Gives whether any draft waits for review. Each file is saved as soon as it is ready."""
    try:
        language = TypeAdapter(LanguageTag).validate_python(tag)
        known = Locale.parse(language, sep="-")
    except (ValidationError, UnknownLocaleError, ValueError):
        raise Problem(f"{tag!r} is not the tag of a known language, such as es, pt-BR or zh-Hant") from None
    pack, document = read_pack(folder, adding=language)
    api, waiting = open_api(settings, "draft the translation"), False
    drafts = _Drafts(
        folder, pack, document, language, Drafter(api, settings.large_model, known.english_name or tag)
    )
    try:
        for name, draft in (
            (f"texts/{language}.yaml", drafts.texts),
            (f"examples/{language}.yaml", drafts.examples),
            (f"knowledge/faq.{language}.csv", drafts.faq),
            (f"locales/{language}.yaml", lambda: drafts.locale(known)),
        ):
            file = folder / DRAFTS / name
            if file.exists():
                tell(f"Kept {file}, which is already there.")
            elif text := await draft():
                _save(file, text)
                tell(f"Drafted {file}.")
            waiting |= file.exists()
    finally:
        await api.close()
    return waiting


def _save(file: Path, text: str) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("x", encoding="utf-8") as opened:
            opened.write(text)
    except OSError as error:
        raise Problem(f"cannot write {file}: {error.strerror}") from None


class _Drafts:
    """Each method gives a file's text, or nothing if the pack lacks none of it."""

    def __init__(
        self, folder: Path, pack: Pack, document: Document, language: Language, model: Drafter
    ) -> None:
        self.folder, self.pack, self.document, self.language, self.model = (
            folder,
            pack,
            document,
            language,
            model,
        )

    async def texts(self) -> str:
        lacking = {use.name: original for use, original in gaps(self.pack, self.document, self.language)}
        said = await self._translated(TEXTS, list(lacking.values()))
        entries = [
            "".join(f"# > {line}\n" for line in original.splitlines())
            + to_yaml({name: _checked("texts", said, original)})
            for name, original in lacking.items()
        ]
        return "\n".join([HEADING, *entries]) if entries else ""

    async def examples(self) -> str:
        files = files_by_language(self.folder / "examples")
        own = [self._listed(files[it]) for it in files_for(self.language, files)]
        original = original_among([it for it in files if it != self.language], self.pack.languages)
        if original:
            source = self._listed(files[original])
        else:
            source = {} if self.language == self.pack.languages[0] else _listed_in_place(self.document.data)
        for had in own:
            source = _without(source, had)
        phrases = [phrase for _, phrase in strings_in(source, ())]
        said = await self._translated(EXAMPLES, phrases)
        drafted = _replaced(source, said.__getitem__)
        for group, translated in zip(source.get("synonyms", []), drafted.get("synonyms", []), strict=True):
            translated[:] = dict.fromkeys([*group[:1], *translated])  # its first word joins the languages
        return HEADING + to_yaml(drafted) if phrases else ""

    def _listed(self, file: Path) -> Json:
        return read_examples(file, self.pack).model_dump(exclude_defaults=True)

    async def faq(self) -> str:
        by_id: dict[str, dict[Language, Entry]] = {}
        for entry in read_files(self.folder / self.pack.knowledge, self.pack.languages).under([]).entries:
            if not entry.excerpt and entry.audience != "staff":
                by_id.setdefault(entry.id, {})[entry.language] = entry
        lacking = [it[nearest(None, it)] for it in by_id.values() if not files_for(self.language, it)]
        said = await self._translated(FAQ, [text for it in lacking for text in (it.answer, *it.questions)])
        table = io.StringIO()
        writer = csv.writer(table, lineterminator="\n")
        writer.writerow(["id", "question", "answer"])
        for entry in lacking:
            for at, question in enumerate(dict.fromkeys(said[it] for it in entry.questions)):
                writer.writerow([entry.id, question, "" if at else said[entry.answer]])
        return "\ufeff" + table.getvalue() if lacking else ""  # without the mark, Excel misreads UTF-8

    async def locale(self, known: Locale) -> str:
        """Only what is said. Words that are read, consent above all, are for a person to list."""
        had, english = locales.locale(self.language, self.pack.locales), locales.locale(COMMON)
        source = _without({name: english[name] for name in SAID}, had)
        said = await self._translated(ENGINE, [text for _, text in strings_in(source, ())])
        about = (
            {}
            if "about" in had
            else {"about": {"name": known.display_name, "english_name": known.english_name}}
        )
        drafted = {name: _replaced(it, partial(_checked, name, said)) for name, it in source.items()}
        return HEADING + to_yaml(about | drafted) if drafted else ""

    async def _translated(self, kind: str, texts: list[str]) -> dict[str, str]:
        said = {it: it for it in texts if not it.strip()}
        for _ in range(2):  # a model may skip an item of a long list
            said |= await self.model.translate(kind, [it for it in texts if it not in said])
        if skipped := [it for it in texts if it not in said]:
            raise Problem(f"the model would not translate {skipped[0][:80]!r}")
        return said


def _checked(section: str, said: dict[str, str], original: str) -> str | Marked:
    faults = sentence_faults(section, original, said[original])
    return Marked(said[original], f"this {faults[0]}.") if faults else said[original]


def _listed_in_place(data: Json) -> Json:
    """The examples that a pack has in its flows and other files, as examples/ would list them."""
    listed: Json = {key: data[key] for key in ("questions", "remarks", "synonyms") if key in data}
    for key in ("flows", "chat", "slots"):
        listed[key] = {
            name: kept
            for name, thing in data.get(key, {}).items()
            if (kept := {part: thing[part] for part in ("verbs", "examples") if part in thing})
        }
    return Examples.model_validate(listed).model_dump(exclude_defaults=True)


def _without(wanted: Json, had: Json) -> Json:
    left = {
        key: _without(it, had[key]) if key in had else it
        for key, it in wanted.items()
        if key not in had or isinstance(it, dict)
    }
    return {key: it for key, it in left.items() if it != {}}


def _replaced(value: Any, replace: Callable[[str], Any]) -> Any:
    if isinstance(value, dict):
        return {key: _replaced(it, replace) for key, it in value.items()}
    return [_replaced(it, replace) for it in value] if isinstance(value, list) else replace(value)
