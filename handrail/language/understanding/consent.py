"""Reads consent, by a whitelist.

A message is a yes only if all of it is made of the locale's `consent` phrases, one of which assents. Any
other word, a digit or a question mark makes it something else, so a condition or a correction needs no rule
of its own. Missing a yes costs one more question; inventing one costs a wrong write.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from handrail.domain.understanding import Consent
from handrail.language.text import normalise
from handrail.language.understanding.phrasebook import Phrasebook
from handrail.language.understanding.vocabulary import CLAUSE_END, whole

LONGEST = 200  # no plain yes is longer

_PAUSES = re.compile(r"[\s,.!¡;~。、،؛\u200e\u200f\ufe0f\U0001f3fb-\U0001f3ff-]+")


class Assent(NamedTuple):
    consent: Consent | None
    bare: bool = False


def read_consent(text: str, book: Phrasebook, verbs: Sequence[str] = ()) -> Assent:
    """`verbs` name the action that awaits consent, which a yes may repeat."""
    plain = _PAUSES.sub(" ", book.spelt(text)).strip()
    vocabulary = book.vocabulary("consent", verbs)
    kinds = vocabulary.kinds(plain) if len(plain) <= LONGEST else None
    if kinds == ["alone"]:
        kinds = ["bare"]
    if not kinds or kinds[-1] == "link" or "alone" in kinds:
        return Assent("no" if _declines(plain, book) else None)
    assents = "clear" in kinds or "bare" in kinds
    if "abort" in kinds:
        return Assent("ambiguous" if assents else "no")
    if "relief" in kinds or ("thanks" in kinds and "clear" not in kinds):
        return Assent("courtesy")
    trails_off = normalise(text).rstrip().endswith(("..", "。。"))
    if (
        "doubt" in kinds
        or (trails_off and not ("clear" in kinds and book.own.get("yes_may_trail_off")))
        or ("suppose" in kinds and "verb" not in kinds)
        or _may_be_if(text, book)
        or _stops_after_no(text, book)
        or vocabulary.run_together(plain, book.finder(_spoilers(book)))
    ):
        return Assent("ambiguous")
    # 退吧 urges the action on, and so does "ok, refund it". Said of cancelling, either may call it off.
    aborts = book.finder(book.listed("declining", "aborts")).search(plain)
    urges = "verb" in kinds and (assents or "suppose" in kinds) and not aborts
    if "clear" in kinds or urges:
        return Assent("yes")
    if "verb" in kinds and not assents:
        return Assent("ambiguous")
    return Assent("yes", bare=True) if assents else Assent(None)


def _spoilers(book: Phrasebook) -> list[str]:
    """What harmless phrases may spell between them: 要 and 是 are each a yes, and 要是 is "if"."""
    return [
        *book.listed("consent", "doubt"),
        *book.listed("negations", "words"),
        *book.listed("topics", "conditions"),
    ]


def _may_be_if(text: str, book: Phrasebook) -> bool:
    """With no accent and no comma, "si es correcto" is "yes, it's right" or "if it's right"."""
    typed = normalise(text)
    return any(
        not book.finder(harmless).match(book.spelt(typed[found.end() :]))
        for word, harmless in book.own.get("yes_or_if", {}).items()
        for found in re.finditer(rf"{whole([word])}\s+(?=\w)", typed)
    )


def _stops_after_no(text: str, book: Phrasebook) -> bool:
    """A comma turns "no problem" into a no and a problem."""
    parts = [plain for it in CLAUSE_END.split(book.spelt(text)) if (plain := _PAUSES.sub(" ", it).strip())]
    return any(_declines(it, book) for it in parts[:-1])


def _declines(plain: str, book: Phrasebook) -> bool:
    def any_of(kind: str) -> str:
        return book.finder(book.listed("declining", kind)).pattern

    rule = (
        rf"^(?:{any_of('leading')} ?)*{any_of('opens')}|^{any_of('alone')}$"
        rf"|{any_of('closes')}$|{any_of('anywhere')}"
    )
    return bool(re.search(rule, re.sub(any_of("except"), "_", plain)))
