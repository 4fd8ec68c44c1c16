"""How text is cut up for search. Chinese has no spaces, so its terms are characters and their pairs."""

import hashlib
import re
from itertools import pairwise

from handrail.language.text import normalise

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003ffff"
# Letters and digits part, so that the digits alone find the order W2378156.
_TOKEN = re.compile(rf"[{_UNSPACED}]|\d+|[^\W\d_{_UNSPACED}]+")
_CHARACTER = re.compile(f"[{_UNSPACED}]")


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
