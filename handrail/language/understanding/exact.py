"""Exact rules: messages that are wholly a list number or a set phrase. They cost no tokens."""

import re
from functools import cache

import cn2an

from handrail import locales
from handrail.domain.understanding import Cancel, Chat, Choose, Command, Continue, Escalate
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


def calls_off(text: str) -> bool:
    """Whether the text opens with "never mind" or the like, whatever follows."""
    ends = [word.end() for word in re.finditer(r"[a-z']+|\w", text[:30])]
    return any(kind_of(text[:end]) == "cancel" for end in ends)


def set_phrase(text: str) -> Command | None:
    kind = kind_of(text)
    return None if kind in (None, "filler") else _STEERING.get(kind) or Chat(topic=kind)


def refusal(text: str) -> str | None:
    """`abort` or `no`, if the whole text only refuses or holds off."""
    kinds = _vocabulary("refusals").kinds(_PUNCTUATION.sub(" ", text)) if len(text) <= LONGEST else None
    return min(kinds) if kinds else None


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
    try:
        numbers = [_number(line, len(listed)) for line in _LINE.finditer(plain)]
    except ValueError:
        return None
    return Choose(numbers=numbers) if numbers else None


def _number(line: re.Match[str], lines: int) -> int:
    if line["word"]:
        return _ORDINALS.index(line["word"]) + 1
    return lines if line["last"] else int(cn2an.cn2an(line["nth"] or line["digits"], "smart"))
