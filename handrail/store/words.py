"""How text is cut up for search. Chinese has no spaces, so its terms are characters and their pairs."""

import hashlib
import re
from collections.abc import Iterator
from itertools import accumulate, pairwise

from handrail.language.text import normalise

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003ffff"
# Letters and digits part, so that the digits alone find the order W2378156.
_TOKEN = re.compile(rf"[{_UNSPACED}]|\d+|[^\W\d_{_UNSPACED}]+")
_CHARACTER = re.compile(f"[{_UNSPACED}]")
_DIGITS = re.compile(r"\d+")
_NUMBER = re.compile(r"\d+(?:[ ().\u2010-\u2015-]{1,3}\d+)*")  # in groups, as people write a phone's
SHORTEST_PHONE, LONGEST_PHONE = 7, 15  # digits
NATIONAL = 8  # with fewer, what is missing in front is an area code, and the number may be another's
EDITION = 2  # raised when a text's terms change, so that each conversation is indexed afresh


def tokens(text: str) -> list[str]:
    return [_singular(token) for token in _TOKEN.findall(normalise(text))]


def _singular(token: str) -> str:
    """Near enough for search, since a text and a query are cut alike."""
    return token.removesuffix("s") if len(token) > 3 and not token.endswith("ss") else token


def in_pairs(phrases: list[list[str]]) -> list[list[str]]:
    """Most Chinese words have two characters, and people search for several with no space: 耳机退款."""
    return [
        part
        for phrase in phrases
        for size in [2 if len(phrase) % 2 == 0 and all(map(_CHARACTER.match, phrase)) else len(phrase)]
        for part in (phrase[at : at + size] for at in range(0, len(phrase), size))
    ]


def terms(tokens: list[str]) -> set[str]:
    """Short hashes, so that Redis's key names spell nothing. A clash is harmless: search checks the text."""
    pairs = [a + b for a, b in pairwise(tokens) if _CHARACTER.match(a) and _CHARACTER.match(b)]
    return {hashlib.blake2s(term.encode(), digest_size=4).hexdigest() for term in {*tokens, *pairs}}


def terms_in(text: str) -> set[str]:
    return terms(tokens(text)).union(*(phone_terms(digits) for _, digits in _phones(normalise(text))))


def as_phone(query: str) -> str | None:
    """The digits of a query that is nothing but a number, and long enough for a phone's."""
    plain = normalise(query).strip().lstrip("+( ")
    digits = "".join(_DIGITS.findall(plain)).lstrip("0")
    return digits if _NUMBER.fullmatch(plain) and len(digits) >= SHORTEST_PHONE else None


def phone_terms(digits: str) -> set[str]:
    """A phone number's last digits are the same with or without its country code."""
    return terms([digits[-SHORTEST_PHONE:]])


def _phones(plain: str) -> Iterator[tuple[int, str]]:
    """Each run of groups that could be one, and where it starts. Another number may stand right beside it."""
    for number in _NUMBER.finditer(plain):
        groups = list(_DIGITS.finditer(plain, *number.span()))
        for index, first in enumerate(groups):
            for digits in accumulate(group[0] for group in groups[index : index + LONGEST_PHONE]):
                if SHORTEST_PHONE <= len(digits.lstrip("0")) <= LONGEST_PHONE:
                    yield first.start(), digits.lstrip("0")


def phone_position(wanted: str, text: str) -> int | None:
    """About where the text has that number. Either may have a country code that the other lacks."""
    plain = normalise(text)
    for at, digits in _phones(plain):
        short, long = sorted((digits, wanted), key=len)
        if long == short or (long.endswith(short) and len(short) >= NATIONAL and len(long) - len(short) <= 3):
            return at * len(text) // len(plain)
    return None


def position(phrase: list[str], text: str) -> int | None:
    """About where the text has these tokens in a row, if it does."""
    plain = normalise(text)
    if all(token in plain for token in phrase):
        found = list(_TOKEN.finditer(plain))
        spelt = [_singular(each[0]) for each in found]
        for index, token in enumerate(spelt):
            if token == phrase[0] and spelt[index : index + len(phrase)] == phrase:
                return found[index].start() * len(text) // len(plain)
    return None
