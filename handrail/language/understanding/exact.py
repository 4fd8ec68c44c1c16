"""Exact rules: messages that are wholly a list number or a set phrase. They cost no tokens."""

import re
from functools import lru_cache
from typing import get_args

import cn2an

from handrail.domain.understanding import Cancel, Chat, Choose, Command, Continue, Escalate
from handrail.language.understanding import markers
from handrail.language.understanding.consent import Assent, read_consent
from handrail.language.understanding.phrasebook import Phrasebook
from handrail.language.understanding.vocabulary import LETTER, Vocabulary, whole
from handrail.language.understanding.words import fold
from handrail.locales.sections import SetPhrase

LONGEST = 100
_PUNCTUATION = re.compile(r"[\s,.!?¡¿;:~。、،؛؟#&+()\u200e\u200f-]+")
_STEERING: dict[str, Command] = {
    "continue": Continue(),
    "cancel": Cancel(),
    "person": Escalate(reason="HUMAN_REQUESTED"),
}


def _kinds(section: str, text: str, book: Phrasebook) -> list[str] | None:
    return book.vocabulary(section).kinds(_PUNCTUATION.sub(" ", text)) if len(text) <= LONGEST else None


def kind_of(text: str, book: Phrasebook) -> str | None:
    """The kind of set phrase that the whole text is."""
    kinds = _kinds("set_phrases", text, book)
    return None if kinds is None else max(kinds, key=get_args(SetPhrase).index, default="filler")


def _openings(text: str) -> list[str]:
    return [text[: word.end()] for word in re.finditer(rf"(?:(?!\d){LETTER}|')+|\w", text[:30])]


def calls_off(text: str, book: Phrasebook) -> bool:
    """Whether the text opens with "never mind" or the like, whatever follows."""
    return any(kind_of(opening, book) == "cancel" for opening in _openings(text))


def only_affirms(text: str, book: Phrasebook) -> bool:
    """Whether the text opens with a yes, and has no "but" or the like. That does not make it consent."""
    # One character says yes only before a pause: 要 also opens 要大一点的.
    openings = (it for it in _openings(text)[:3] if len(it) > 1 or not text[1:2].isalnum())
    limited = book.finder(book.listed("declining", "limits")).search(book.spelt(text))
    return not limited and any(read_consent(it, book).consent == "yes" for it in openings)


def opening_yes(text: str, book: Phrasebook) -> Assent:
    """What the words before the first pause say, as "Yes please" in "Yes please. How long will it take?"."""
    return read_consent(re.split(r"[,.!;\n。、،，！]", text, maxsplit=1)[0], book)


def set_phrase(text: str, book: Phrasebook) -> Command | None:
    kind = kind_of(text, book)
    return None if kind in (None, "filler") else _STEERING.get(kind) or Chat(topic=kind)


def refusal(text: str, book: Phrasebook) -> str | None:
    """`abort` or `no`, if the whole text only refuses or holds off."""
    kinds = _kinds("refusals", text, book)
    return min(kinds) if kinds else None


def refuses_a_list(text: str, book: Phrasebook) -> bool:
    """Whether the whole text is the line "None of these"."""
    labels = (book.spelt(it["none_of_these"]) for it in book.sections("wording") if "none_of_these" in it)
    return _PUNCTUATION.sub(" ", book.spelt(text)).strip() in labels


class _Lines:
    """How a language names a line of a list. "Two" and 两个 are quantities, and name none."""

    def __init__(self, book: Phrasebook) -> None:
        def either(kind: str, section: str = "list_numbers") -> str:
            listed = sorted(map(book.spelt, book.listed(section, kind)), key=len, reverse=True)
            return f"(?:{'|'.join(map(re.escape, listed)) or '(?!)'})"

        self.around = Vocabulary({"around": book.listed("list_numbers", "around")}, book.spelt)
        self._ordinals = {
            book.spelt(word): number
            for section in book.sections("list_numbers")
            for number, words in enumerate(section.get("ordinals", []), 1)
            for word in words
        }
        ordinal, ending = whole(self._ordinals), either("endings")
        last = book.finder(book.listed("list_numbers", "last")).pattern
        nth, counter, name, thing, choose, also, span, polite = (
            either(kind, "pointing")
            for kind in ("nth", "counters", "names", "things", "choose", "and", "ranges", "polite")
        )
        number = rf"\d{{1,2}}|{either('numerals', 'pointing')}{{1,3}}"
        self.line = re.compile(
            rf"{nth} ?(?P<nth>{number}) ?{counter}?|(?P<last>{last})"
            rf"|(?<![\da-z])(?P<digits>\d{{1,2}}){ending}?(?![\da-z])|(?P<word>{ordinal})"
        )
        # Among other words, a number is a line only if it is called one, or stands apart from them.
        self.pointed = re.compile(
            rf"{nth} ?(?:{number}) ?{counter}|\b(?:{ordinal}|\d{ending}) {thing}\b"
            rf"|\b{name} \d{{1,2}}(?= [a-z])(?! (?:{also}|{span}) )"
            rf"|(?:\b{name} |{choose}|^|(?<=[,;!。] )|(?<=[,;!。])|(?<=\D\. )|(?<=[^\0-~] ))"
            rf"\d{{1,2}}(?: ?(?:[,、&]|{also}) ?\d{{1,2}})*(?= *$| ?[,;!。]|\.(?!\d)| [^\0-~]| {polite})"
        )

    def numbers(self, text: str, lines: int) -> list[int]:
        try:
            return [self._number(line, lines) for line in self.line.finditer(text)]
        except ValueError:
            return []

    def _number(self, line: re.Match[str], lines: int) -> int:
        if line["word"]:
            return self._ordinals[line["word"]]
        written = line["nth"] or line["digits"]
        return (
            lines if line["last"] else int(written if written.isdecimal() else cn2an.cn2an(written, "smart"))
        )


_lines = lru_cache(maxsize=64)(_Lines)


def list_numbers(text: str, listed: list[str], book: Phrasebook) -> Choose | None:
    """The lines that a message chooses: "2", "1 and 3", 第二个, or a line's own words."""
    plain, *labels = (_PUNCTUATION.sub(" ", fold(it)).strip() for it in (text, *listed))
    if plain and plain in labels:
        return Choose(numbers=[labels.index(plain) + 1])
    if not listed or len(plain) > LONGEST or re.search(r"\d:\d\d", text):  # 2:10 is not lines 2 and 10
        return None
    lines, plain = _lines(book), book.spelt(plain)
    if lines.around.kinds(lines.line.sub(" ", plain)) is None:
        return None
    numbers = lines.numbers(plain, len(listed))
    return Choose(numbers=numbers) if numbers else None


def pointed_at(text: str, listed: list[str], book: Phrasebook) -> Choose | None:
    """The lines that a message chooses among other words, unless those words fit another line better."""
    if not book.sections("pointing"):
        return None
    if len(listed) == 1 and only_affirms(text, book):
        return Choose(numbers=[1])
    lines = _lines(book)
    found = list(lines.pointed.finditer(text))
    if len(found) != 1 or markers.DENIES.search(lines.pointed.sub("\0", text)):
        return None
    numbers, labels = lines.numbers(found[0][0], len(listed)), [fold(label) for label in listed]
    if not numbers or not all(0 < number <= len(listed) for number in numbers):
        return None
    option = rf"[(,] ?{numbers[0]}\b(?!,\d)|^{numbers[0]}\b(?! ×)"
    if found[0][0].isdigit() and any(re.search(option, label) for label in labels):
        return None  # in "black, 8" it is a size
    words = set(re.findall(r"[a-z]{4,}|[^\0-~]", lines.pointed.sub(" ", text)))
    fits = [sum(word in label for word in words) for label in labels]
    return Choose(numbers=numbers) if max(fits[number - 1] for number in numbers) == max(fits) else None
