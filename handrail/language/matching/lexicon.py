"""Words as the matcher compares them, and the other words for each."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from handrail.domain.pack import Pack, RecordSlot
from handrail.language.text import normalise

T = TypeVar("T")
Groups = tuple[tuple[str, ...], ...]

HAN = "\u3400-\u9fff"
TOKEN = re.compile(r"\d+(?:\.\d+)?|[^\W\d_\u3400-\u9fff]+(?:['’](?!s\b)[a-z]+)?|(?<=[a-z])['’]s\b|[^ \t_\-]")
LONGEST = 24  # tokens in one phrase
LONGEST_RUN = 6  # and in a piece of one; a longer piece is read as several

COLOURS = {
    "white": "白", "black": "黑", "red": "红", "blue": "蓝", "green": "绿", "yellow": "黄", "purple": "紫",
    "pink": "粉", "grey": "灰", "brown": "棕", "orange": "橙", "gold": "金", "silver": "银", "cyan": "青",
    "beige": "米", "navy": "藏青",
}  # fmt: skip
SPELLINGS = {
    "gray": "grey", "colour": "color", "colored": "color", "coloured": "color", "golden": "gold",
    "litre": "l", "liter": "l", "升": "l", "feet": "ft", "foot": "ft", "pound": "lb", "lbs": "lb",
    "hr": "hour", "hrs": "hour", "寸": "inch", '"': "inch", "percent": "%", "mice": "mouse",
    "resistant": "resistance", "wooden": "wood", "shelve": "shelf", "bookshelve": "bookshelf",
}  # fmt: skip
GENERAL = [
    ["color", "颜色", "配色"],
    ["size", "尺码", "尺寸", "码", "号"],
    ["s", "small", "小号", "小码"],
    ["m", "medium", "中号", "中码"],
    ["l", "large", "大号", "大码"],
    ["xl", "extra large", "加大码"],
]


class Token(NamedTuple):
    stem: str
    start: int
    end: int


def _stem(word: str) -> str:
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")):
        word = re.sub(r"(?<=ch|sh|ss)es$|(?<=x)es$|s$", "", re.sub(r"(?<=..[^o])ies$", "y", word))
    # The stop keeps 5-25 apart from 525.
    return word + "." if word[0].isdigit() else SPELLINGS.get(word, word)


def tokens(text: str) -> list[Token]:
    return [Token(_stem(found[0]), *found.span()) for found in TOKEN.finditer(text)]


@lru_cache(maxsize=8192)
def stems(phrase: str) -> tuple[str, ...]:
    return tuple(token.stem for token in tokens(normalise(phrase)))[:LONGEST]


def fold(phrase: str) -> str:
    """One spelling for T-Shirt, t shirts and TSHIRT."""
    return "".join(stems(phrase))


def is_han(text: str) -> bool:
    return bool(re.match(f"[{HAN}]", text))


def runs(phrase: str, known: Container[str] = ()) -> Iterator[tuple[str, bool]]:
    """Each run of a phrase's words that is long enough to tell, or known, and whether it ends the phrase."""
    words = stems(phrase)
    for start in range(len(words)):
        for end in range(start + 1, min(start + LONGEST_RUN, len(words)) + 1):
            run = "".join(words[start:end])
            telling = len(run) >= (3 if run.isascii() else 2) or (is_han(run) and run in known)
            if telling and run[0].isalnum() and words[end - 1][0].isalnum():
                yield run, end == len(words)


def colour_words(english: str) -> list[str]:
    return [english, *(COLOURS[english] + ending for ending in ("色", "的", "款", ""))]


COLOUR_WORDS = {fold(word) for colour in COLOURS for word in colour_words(colour)}


def colours_in(value: str) -> list[str]:
    """白轴 and "warm white" are white, but 金属 is not gold."""
    text = normalise(value)
    return [
        english
        for english, han in COLOURS.items()
        if english in stems(value) or re.search(f"{han}(?:色|$)" if han in "金米" else han, text)
    ]


def either(words: Iterable[str]) -> str:
    """A pattern for any of these words; it fits nothing if there are none."""
    spelt = sorted({normalise(word) for word in words}, key=len, reverse=True)
    escaped = (
        re.escape(word) if is_han(word) else rf"(?<![a-z]){re.escape(word)}s?(?![a-z])" for word in spelt
    )
    return f"(?:{'|'.join(escaped) or '(?!)'})"


class Lexicon:
    """What a pack adds to the language: synonyms, the verbs of its flows and the nouns for its records."""

    def __init__(self, groups: Groups, verbs: Groups, records: tuple[str, ...]):
        self.synonyms: dict[str, set[str]] = {}
        for group in (*groups, *GENERAL, *map(colour_words, COLOURS)):
            folded = {fold(word) for word in group}
            for word in folded:
                self.synonyms.setdefault(word, set()).update(folded)
        self.general = COLOUR_WORDS | {fold(word) for group in GENERAL for word in group}
        self.verb = either(verb for flow in verbs for verb in flow)
        self._flows = [either(flow) for flow in verbs]
        self.record = either(
            [*records, *(word for group in groups if set(group) & set(records) for word in group)]
        )

    @staticmethod
    def of(pack: Pack) -> "Lexicon":
        return _lexicon(
            tuple(map(tuple, pack.synonyms)),
            tuple(tuple(flow.verbs) for flow in pack.flows.values()),
            tuple(name for name, slot in pack.slots.items() if isinstance(slot, RecordSlot)),
        )

    def disagree(self, texts: Iterable[str]) -> bool:
        """Whether the texts' verbs belong to different flows."""
        named = {frozenset(flow for flow in self._flows if re.search(flow, text)) for text in texts}
        return len(named - {frozenset()}) > 1

    def same(self, folded: str) -> set[str]:
        return self.synonyms.get(folded, {folded})


_lexicon = lru_cache(maxsize=4)(Lexicon)


def scan(text: str, known: Container[str]) -> Iterator[tuple[int, int, str]]:
    """The longest known phrases of a text, left to right."""
    words, at = tokens(text), 0
    while at < len(words):
        phrase, found = "", None
        for end in range(at, min(at + LONGEST, len(words))):
            phrase += words[end].stem
            if phrase in known:
                found = end, phrase
        if found:
            yield words[at].start, words[found[0]].end, found[1]
            at = found[0]
        at += 1


class Index(Generic[T]):
    """Phrases and what they stand for. A phrase keeps only its closest meanings: rank 0 is the whole."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.ranks: dict[str, int] = {}
        self.meanings: dict[str, set[T]] = defaultdict(set)

    def add(self, phrase: str, meaning: T, rank: int) -> None:
        for word in self._lexicon.same(phrase):
            if rank < self.ranks.get(word, rank + 1):
                self.ranks[word], self.meanings[word] = rank, set()
            if rank == self.ranks[word]:
                self.meanings[word].add(meaning)

    def get(self, phrase: str) -> set[T]:
        return set(self.meanings.get(phrase, ()))
