"""Texts that a language lacks, or that say something else than their originals. The pack still loads."""

from collections.abc import Iterator
from typing import NamedTuple

from jinja2 import TemplateSyntaxError

from handrail import locales
from handrail.domain.base import Json, Language, strings_in
from handrail.domain.languages import ANY, COMMON
from handrail.domain.pack import Pack
from handrail.packfiles.checks import Faults, suggestion
from handrail.packfiles.document import Document, dotted
from handrail.packfiles.placeholders import differences, has_words
from handrail.packfiles.texts import MADE_NAME, Use, files_for, original_among, uses

SAID = ("wording", "widget")  # a locale's sections of sentences
QUOTED = 40  # how many characters of an original a mistake shows


class Gap(NamedTuple):
    use: Use
    original: str


def _original(use: Use, pack: Pack, document: Document) -> str:
    if use.in_place:
        return use.in_place[original_among(use.in_place, [ANY]) or ANY]
    having = {it: texts[use.name] for it, texts in document.data["texts"].items() if use.name in texts}
    return str(having[original_among(having, pack.languages)])


def gaps(pack: Pack, document: Document, language: Language) -> Iterator[Gap]:
    """A plain string is in the first of `languages`, or in both of a pack that names none."""
    plain = "languages" not in document.data or bool(files_for(language, pack.languages[:1]))
    for use in uses(pack, document):
        original = _original(use, pack, document)
        served = files_for(language, use.text.root) or (plain and ANY in use.in_place)
        if not served and (not use.in_place or has_words(original)):
            yield Gap(use, original)


def _can_wait(use: Use, language: Language, document: Document) -> bool:
    """A flow that is added to a pack of named texts can be tried in one language first."""
    names = document.data["texts"].get(language)
    return bool(use.in_place and names) and not any(map(MADE_NAME.fullmatch, names))


def _start_of(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= QUOTED else line[:QUOTED].rstrip() + "…"


def translation_faults(pack: Pack, document: Document) -> Faults:
    for language in pack.languages:
        for use, original in gaps(pack, document, language):
            if not _can_wait(use, language, document):
                hint = f", the translation of {_start_of(original)!r}" if use.in_place else ""
                yield use.trail, f"texts/{language}.yaml has no text {use.name!r}{hint}"
    if "languages" in document.data:
        yield from _differing(pack, document)
    for language, own in pack.locales.items():
        if language in pack.languages and own.keys() & SAID:
            for trail, cause in locale_faults(locales.locale(language, pack.locales)):
                yield ("locales", language, *trail), cause


def translation_advice(pack: Pack, document: Document) -> Faults:
    if "languages" not in document.data:  # its two languages are both originals, and may differ on purpose
        yield from (it for it in _differing(pack, document) if it[0][-2] == "summary")
    waiting = [
        (use.trail, language)
        for language in pack.languages
        for use, _ in gaps(pack, document, language)
        if _can_wait(use, language, document)
    ]
    if waiting:
        trails, languages = (list(dict.fromkeys(each)) for each in zip(*waiting, strict=True))
        which = f"this text and {len(trails) - 1} more are" if trails[1:] else "this text is"
        yield (
            trails[0],
            f"{which} missing in {', '.join(languages)}; `handrail translate` drafts what is missing",
        )
    for name in sorted({name for said in pack.examples.values() for name in said["flows"]} - {*pack.flows}):
        yield (), f"examples/ names {name!r}, which is no flow{suggestion(name, pack.flows)}"
    used = {use.name for use in uses(pack, document)}
    for language, texts in document.data["texts"].items():
        for name in filter(MADE_NAME.fullmatch, texts.keys() - used):
            yield ("texts", language, name), f"{name!r} is not used: its original has changed or is gone"


def _differing(pack: Pack, document: Document) -> Faults:
    for use in uses(pack, document):
        original = _original(use, pack, document)
        for language, text in use.text:
            if language in pack.languages:
                name = f"the text in {language}" if language in use.in_place else repr(use.name)
                for difference in differences(original, text, [COMMON, *pack.languages]):
                    yield (*use.trail, language), f"{name} {difference}"


def locale_faults(locale: Json) -> Faults:
    """Where a language's sentences part from those of en.yaml."""
    for section in SAID:
        sentences = dict(strings_in(locale.get(section), (section,)))
        for trail, original in strings_in(locales.locale(COMMON)[section], (section,)):
            if trail not in sentences:
                yield trail, f"{dotted(trail)} is missing"
            else:
                found = sentence_faults(section, original, sentences[trail])
                yield from ((trail, f"{dotted(trail)} {it}") for it in found)


def sentence_faults(section: str, original: str, translation: str) -> list[str]:
    pair = [original, translation]
    if section == "widget":  # its placeholders are {name}
        pair = [it.replace("{", "{{ _").replace("}", " }}") for it in pair]
    try:
        return [it.replace("`_", "`") for it in differences(*pair)]
    except TemplateSyntaxError as error:
        return [f"has a broken placeholder: {error.message}"]
