"""Which language an entry is in, and what the locales say about searching in one."""

from collections.abc import Collection
from pathlib import PurePath

from babel import localedata

from handrail import locales
from handrail.domain.base import Language
from handrail.domain.edits import Written
from handrail.domain.languages import COMMON, UNNAMED, near, nearest, script_of
from handrail.domain.pack import Pack
from handrail.domain.stating import MENTION
from handrail.language.guessing import likeliest

TELLING = 25  # an answer with fewer letters, such as a model's name, says too little of its language


def language_of(text: str, among: Collection[Language] = UNNAMED) -> Language:
    return likeliest(MENTION.sub("", text), among) or nearest(None, among)


def language_of_answer(answer: str, question: str, among: Collection[Language]) -> Language:
    short = sum(map(str.isalpha, MENTION.sub("", answer))) < TELLING
    return language_of(f"{question} {answer}" if short else answer, among)


def look_alike(one: Language, other: Language) -> bool:
    """Whether a short text in one may be taken for the other."""
    scripts = {script_of(one), script_of(other)}
    return len(scripts) == 1 or scripts <= {"Hans", "Hant", "Jpan"}


def written_in(entry: Written) -> Language:
    return entry.language or language_of(entry.answer)


def of_column(cell: str, among: Collection[Language]) -> Language | None:
    """Any language's tag counts, whether or not the pack has it. Other words name none."""
    known = near(cell, [*among, *locales.shipped()])
    return known or (cell if cell.isalpha() and localedata.exists(cell) else None)


def of_file(name: str, among: Collection[Language]) -> Language | None:
    """As in faq.es.csv. Only the pack's tags and Handrail's count, since policy.hr.md is not in Croatian."""
    return near(PurePath(PurePath(name).stem).suffix.removeprefix("."), [*among, *locales.shipped()])


def kept_as(language: Language, among: Collection[Language]) -> Language | None:
    """The pack's language that its entries serve: pt serves pt-BR, unless another file is nearer."""
    return (
        language
        if language in among
        else next((it for it in among if near(it, [language, *locales.shipped()]) == language), None)
    )


def listed(name: str, languages: Collection[Language], pack: Pack | None) -> list[str]:
    """One list of the locales' section `knowledge`, in these languages together."""
    sections = (locales.locale(it, pack.locales if pack else None).get("knowledge", {}) for it in languages)
    return [phrase for section in sections for phrase in section.get(name, [])]


def everyday(languages: Collection[Language] = UNNAMED, pack: Pack | None = None) -> list[str]:
    """Things that people type and no FAQ answers. The measure of likeness needs some, in any language."""
    return listed("everyday", languages, pack) or listed("everyday", [COMMON], None)
