"""A message in two spellings at once: as typed, for values, and normalised, for patterns."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from handrail.domain.understanding import Flaw
from handrail.language.text import normalise

Span = tuple[int, int]
HAN = r"\u4e00-\u9fff"
KANA = r"\u3041-\u309f\u30a1-\u30fa"
PUNCTUATION = " \t\r\n,.;:!?~，。；：！？、～…¡¿،؛؟"
_LOOKALIKES = {"’": "'", "‘": "'", "`": "'", "–": "-", "—": "-", "〜": "~", "\r": " ", "\t": " "}
_NEGATION = re.compile(
    r"(?:不是|不要|不看|不想要?|不考虑|不在乎|除了"
    r"|\b(?:not|except|instead of|rather than|busy|can'?t(?: do| make| come)?)(?: the| on)?) ?$"
)
_WITHDRAWAL = re.compile(
    r"(?:那天|[上中下]午|早上|晚上|我|可能|也|都|就){0,3}(?:不行|没空|没时间|不方便|有事|去不了)"
    r"| ?[改换][成到为]| (?:doesn't|won't|is no good|is not|isn't|i can'?t|i'm busy)"
)

# A mark that ends nothing: inside 1.5, 1,500 or shop.com, or after an initial or an abbreviation.
_INNER_STOP = re.compile(
    r"(?<=[a-z\d])\.(?=[a-z\d])|(?<= )\.(?=\d)|(?<=\d),(?=\d{3}(?![\d-]))|(?<=\d)。(?=\d)"
    r"|(?:(?<![\w'])[a-z]|\d ?(?:in|ft|oz|lbs?|[cm]m|kg|mins?|hrs?)(?=\. [a-z])|\bno(?=\. ?\d)|\border no"
    r"|\b(?:mrs?|ms|dr|prof|jr|sr|st|ave|rd|blvd|apt|ste|bldg|dept|attn|inc|ltd|co|corp|approx|vs|incl|esp|fl))"
    r"\.(?= +\w|,)"
)


class Unclear(Exception):
    """The customer tried to give a value, and it cannot be read whole."""

    def __init__(self, flaw: Flaw) -> None:
        self.flaw = flaw


@lru_cache(maxsize=8192)
def _fold(character: str) -> str:
    return _LOOKALIKES.get(character) or normalise(character)[:1] or " "


def fold(text: str) -> str:
    """Like `normalise`, but character for character, so that a match's span also cuts the original."""
    return "".join(map(_fold, text))


def blank(text: str, spans: Iterable[Span]) -> str:
    """Spaces over the spans. Everything else keeps its place."""
    for start, end in spans:
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def without_inner_stops(text: str) -> str:
    """Folded text in which every full stop ends a sentence. Everything keeps its place."""
    return _INNER_STOP.sub(lambda mark: mark[0][:-1] + "·", text)


def squeeze(text: str) -> str:
    return re.sub(r" {2,}", " ", text).strip()


def ruled_out(text: str, span: Span) -> bool:
    """Whether a value is named only to reject it, as in "not tomorrow" or M5换成M9."""
    return bool(_NEGATION.search(text[max(0, span[0] - 20) : span[0]]) or _WITHDRAWAL.match(text, span[1]))


def slips(word: str) -> Iterator[str]:
    """The word as fingers miss it: an inner letter dropped, doubled, or swapped with the next."""
    for at in range(1, len(word) - 1):
        yield word[:at] + word[at + 1 :]
        yield word[: at + 1] + word[at:]
        yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]


def respelt(text: str, spellings: dict[str, str]) -> str:
    return re.sub(r"[a-z']{4,}", lambda word: spellings.get(word[0], word[0]), text)


def any_of(words: Iterable[str]) -> str:
    """A pattern for these words, longest first. Latin ones match only whole, and may be split by a space."""
    patterns = []
    for word in sorted({fold(word) for word in words if word.strip()}, key=lambda word: (-len(word), word)):
        before = r"(?<![a-z0-9])" if re.match(r"[a-z0-9]", word) else ""
        after = r"(?![a-z0-9])" if re.search(r"[a-z0-9]$", word) else ""
        patterns.append(before + re.sub(r"(?<=[a-z])(?=\d)", "[ -]?", re.escape(word)) + after)
    return "(?:" + ("|".join(patterns) or "(?!)") + ")"
