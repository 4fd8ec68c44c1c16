"""A message's sentiment, and whether it is words at all. Each function takes folded text."""

import re

from handrail.domain.understanding import Sentiment
from handrail.language.understanding.phrasebook import Phrasebook
from handrail.language.understanding.words import HAN

_MASH = re.compile(r"[^aeiouy]{3,}$|.*(?:[^aeiouy]{6}|asdf|sdfg|qwer|zxcv|hjkl|uiop|jkl|(.)\1{3}|(..)\2{2})")
_MOODS: tuple[Sentiment, ...] = ("negative", "positive")


def sentiment_of(text: str, book: Phrasebook) -> Sentiment:
    plain = book.spelt(text)
    return next((it for it in _MOODS if book.finder(book.listed("sentiment", it)).search(plain)), "neutral")


def is_gibberish(text: str) -> bool:
    han = re.findall(f"[{HAN}]", text)
    if han:
        return len(han) > 2 and len(set(han)) == 1
    return all(_MASH.match(word) for word in re.findall(r"[^\W\d_]{2,}", text))
