"""The engine's own words: one data file for each language. A pack may bring more, in its locales/."""

import json
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from handrail.data import read_data
from handrail.domain.base import Json, Language
from handrail.domain.languages import COMMON, UNNAMED, near
from handrail.domain.pack import Pack

Own = Mapping[Language, Json]  # a pack's own locales


@cache
def shipped() -> tuple[Language, ...]:
    return tuple(sorted(file.stem for file in Path(__file__).parent.glob("*.yaml")))


@cache
def _read(language: Language) -> Json:
    """What a language says, joined with what it reads, which may be in a file of its own in `reading/`."""
    folder = Path(__file__).parent
    files = (folder / f"{language}.yaml", folder / "reading" / f"{language}.yaml")
    return {name: it for file in files if file.exists() for name, it in read_data(file).items()}


def locale(language: Language, own: Own | None = None) -> Json:
    """A language's sections, or none. pt-BR has pt's, and a section of a pack's own replaces Handrail's."""
    ours = near(language, shipped())
    return (_read(ours) if ours else {}) | (own or {}).get(language, {})


def parser(language: Language, pack: Pack) -> Language | None:
    """The language whose local value parser reads this one, if any does."""
    named: Language | None = locale(language, pack.locales).get("about", {}).get("parser")
    return named


def learnt_together(pack: Pack) -> list[Language]:
    """The pack's language for each value parser. Messages mix these, so they share one classifier."""
    return [it for it in pack.languages if (own := parser(it, pack)) and near(own, pack.languages) == it]


def _section(name: str, languages: Iterable[Language], own: Own | None) -> dict[Language, Any]:
    return {it: found[name] for it in languages if name in (found := locale(it, own))}


def _by_name(found: dict[Language, Any]) -> dict[str, dict[Language, Any]]:
    names = dict.fromkeys(name for entries in found.values() for name in entries)
    return {name: {it: entries[name] for it, entries in found.items() if name in entries} for name in names}


def section(name: str, pack: Pack | None = None) -> dict[Language, Any]:
    """In each of a pack's languages that has it. With no pack, those of a pack that names none."""
    return _section(name, pack.languages, pack.locales) if pack else _section(name, UNNAMED, None)


def by_name(name: str, pack: Pack | None = None) -> dict[str, dict[Language, Any]]:
    """Each entry of a section, in each of those languages."""
    return _by_name(section(name, pack))


def phrases(name: str, pack: Pack | None = None) -> dict[str, list[str]]:
    """A section's phrases by kind, with the languages together, since one message may mix them."""
    found = by_name(name, pack)
    return {kind: [it for each in lists.values() for it in each] for kind, lists in found.items()}


def defaults(languages: Iterable[Language], own: Own | None = None) -> Json:
    """The `wording` and `formats` that a pack in these languages is given."""
    wording = _by_name(_section("wording", languages, own))
    if missing := _read(COMMON)["wording"].keys() - wording.keys():
        wording |= {name: {COMMON: _read(COMMON)["wording"][name]} for name in sorted(missing)}
    return {"wording": wording, "formats": _section("formats", languages, own)}


@lru_cache(maxsize=16)
def completed(definition: str) -> str:
    """A pack as a conversation stored it, with any wording and formats that the engine has gained since."""
    pack = json.loads(definition)
    ours = defaults(pack.get("languages", UNNAMED))
    if all(entries.keys() <= pack.get(name, {}).keys() for name, entries in ours.items()):
        return definition
    gained = {name: entries | pack.get(name, {}) for name, entries in ours.items()}
    return json.dumps(pack | gained, ensure_ascii=False)
