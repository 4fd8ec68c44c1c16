"""Exact rules: messages that are wholly a list number or a set phrase. They cost no tokens."""

import re
from functools import cache

import cn2an

from handrail import locales
from handrail.domain.understanding import Cancel, Chat, Choose, Command, Continue, Escalate
from handrail.language.understanding import markers
from handrail.language.understanding.consent import read_consent
from handrail.language.understanding.vocabulary import Vocabulary
from handrail.language.understanding.words import fold

LONGEST = 100
_PUNCTUATION = re.compile(r"[\s,.!?;:~。、#&+()-]+")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
# "Two" and 两个 are quantities, and no line of a list.
_LINE = re.compile(
    r"第 ?(?P<nth>\d{1,2}|[一二三四五六七八九十]{1,3}) ?[个项条单款件笔]?"
    r"|(?P<last>\blast\b|最后一?[个项条单款件笔])"
    rf"|(?<![\da-z])(?P<digits>\d{{1,2}})(?:st|nd|rd|th|号)?(?![\da-z])|\b(?P<word>{'|'.join(_ORDINALS)})\b"
)
# Among other words, a number is a line only if it is called one, or stands apart from them.
_POINTED = re.compile(
    r"第 ?(?:\d{1,2}|[一二三四五六七八九十]{1,3}) ?[个项条单款件笔]"
    rf"|\b(?:{'|'.join(_ORDINALS)}|\d(?:st|nd|rd|th)) (?:one|option|line)\b"
    r"|\b(?:number|option|line) \d{1,2}(?= [a-z])(?! (?:and|n|or|to) )"
    r"|(?:\b(?:number|option|line) |选|序号|^|(?<=[,;!。] )|(?<=[,;!。])|(?<=\D\. )|(?<=[^\0-~] ))"
    r"\d{1,2}(?:(?: ?[,、&和] ?| (?:and|n) )\d{1,2})*(?= *$| ?[,;!。]|\.(?!\d)| [^\0-~]| (?:pl|the|thanks))"
)
_STEERING: dict[str, Command] = {
    "continue": Continue(),
    "cancel": Cancel(),
    "person": Escalate(reason="HUMAN_REQUESTED"),
}


@cache
def _vocabulary(section: str) -> Vocabulary:
    return Vocabulary(locales.phrases(section))


@cache
def _order() -> list[str]:
    return list(locales.phrases("set_phrases"))


def kind_of(text: str) -> str | None:
    """The kind of set phrase that the whole text is."""
    kinds = _vocabulary("set_phrases").kinds(_PUNCTUATION.sub(" ", text)) if len(text) <= LONGEST else None
    return None if kinds is None else max(kinds, key=_order().index, default="filler")


def _openings(text: str) -> list[str]:
    return [text[: word.end()] for word in re.finditer(r"[a-z']+|\w", text[:30])]


def calls_off(text: str) -> bool:
    """Whether the text opens with "never mind" or the like, whatever follows."""
    return any(kind_of(opening) == "cancel" for opening in _openings(text))


def only_affirms(text: str) -> bool:
    """Whether the text opens with a yes, and has no "but" or the like. That does not make it consent."""
    # One character says yes only before a pause: 要 also opens 要大一点的.
    openings = (it for it in _openings(text)[:3] if len(it) > 1 or not text[1:2].isalnum())
    return any(read_consent(it).consent == "yes" for it in openings) and not markers.QUALIFIES.search(text)


def set_phrase(text: str) -> Command | None:
    kind = kind_of(text)
    return None if kind in (None, "filler") else _STEERING.get(kind) or Chat(topic=kind)


def refusal(text: str) -> str | None:
    """`abort` or `no`, if the whole text only refuses or holds off."""
    kinds = _vocabulary("refusals").kinds(_PUNCTUATION.sub(" ", text)) if len(text) <= LONGEST else None
    return min(kinds) if kinds else None


def refuses_a_list(text: str) -> bool:
    """Whether the whole text is the line "None of these"."""
    labels = (fold(wording["none_of_these"]) for wording in locales.section("wording").values())
    return _PUNCTUATION.sub(" ", text).strip() in labels


def list_numbers(text: str, listed: list[str]) -> Choose | None:
    """The lines that a message chooses: "2", "1 and 3", 第二个, or a line's own words."""
    plain = _PUNCTUATION.sub(" ", text).strip()
    labels = [_PUNCTUATION.sub(" ", fold(label)).strip() for label in listed]
    if plain and plain in labels:
        return Choose(numbers=[labels.index(plain) + 1])
    if re.search(r"\d:\d\d", text):  # 2:10 is a time, and not lines 2 and 10
        return None
    if not listed or len(plain) > LONGEST or _vocabulary("list_numbers").kinds(_LINE.sub(" ", plain)) is None:
        return None
    numbers = _numbers(plain, len(listed))
    return Choose(numbers=numbers) if numbers else None


def pointed_at(text: str, listed: list[str]) -> Choose | None:
    """The lines that a message chooses among other words, unless those words fit another line better."""
    if len(listed) == 1 and only_affirms(text):
        return Choose(numbers=[1])
    found = list(_POINTED.finditer(text))
    if len(found) != 1 or markers.DENIES.search(_POINTED.sub("\0", text)):
        return None
    numbers, labels = _numbers(found[0][0], len(listed)), [fold(label) for label in listed]
    if not numbers or not all(0 < number <= len(listed) for number in numbers):
        return None
    option = rf"[(,] ?{numbers[0]}\b(?!,\d)|^{numbers[0]}\b(?! ×)"
    if found[0][0].isdigit() and any(re.search(option, label) for label in labels):
        return None  # in "black, 8" it is a size
    words = set(re.findall(r"[a-z]{4,}|[^\0-~]", _POINTED.sub(" ", text)))
    fits = [sum(word in label for word in words) for label in labels]
    return Choose(numbers=numbers) if max(fits[number - 1] for number in numbers) == max(fits) else None


def _numbers(text: str, lines: int) -> list[int]:
    try:
        return [_number(line, lines) for line in _LINE.finditer(text)]
    except ValueError:
        return []


def _number(line: re.Match[str], lines: int) -> int:
    if line["word"]:
        return _ORDINALS.index(line["word"]) + 1
    return lines if line["last"] else int(cn2an.cn2an(line["nth"] or line["digits"], "smart"))
