"""Words as the matcher compares them: one spelling for each, and what the language and the pack say of it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from handrail.data import read_data
from handrail.domain.pack import ADDRESSES, Pack, RecordSlot, VariantSlot
from handrail.language.text import normalise

WORDS = read_data(Path(__file__).with_name("words.yaml"))
HAN = "\u3400-\u9fff"
TOKEN = re.compile(
    rf"\d+(?:\.\d+)?|[^\W\d_{HAN}]+(?:['’](?!s\b)[a-z]+)?|(?<=[a-z])['’]s\b|[-=]*>"
    rf"|(?<= )-(?= )|(?<=[{HAN}]) (?=[{HAN}])|[^ \t\r_\-]"
)
# Chinese is often typed with a space for a comma.
SPELLINGS: dict[str, str] = WORDS["spellings"] | {" ": ",", "\n": ";"}
LONGEST = 24  # tokens in one phrase
LONGEST_RUN = 6  # and in a piece of one


class Token(NamedTuple):
    stem: str
    start: int
    end: int


def _stem(word: str) -> str:
    word = ">" if word.endswith(">") else word.replace("’", "'")
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")):
        word = re.sub(r"(?<=ch|sh|ss)es$|(?<=x)es$|s$", "", re.sub(r"(?<=..[^o])ies$", "y", word))
    return SPELLINGS.get(word, word)


def tokens(text: str) -> list[Token]:
    return [Token(_stem(found[0]), *found.span()) for found in TOKEN.finditer(text)]


@lru_cache(maxsize=8192)
def fold(phrase: str) -> str:
    """One spelling for T-Shirt and t shirts: the stems, with a space between each two."""
    return " ".join([token.stem for token in tokens(normalise(phrase))][:LONGEST])


def runs(folded: str) -> Iterator[str]:
    """Each run of a phrase's tokens that begins and ends with a word."""
    stems = folded.split()
    for start in range(len(stems)):
        for end in range(start + 1, min(start + LONGEST_RUN, len(stems)) + 1):
            if stems[start].isalnum() and stems[end - 1].isalnum():
                yield " ".join(stems[start:end])


def _listed(phrases: str) -> list[str]:
    return [fold(phrase) or phrase for phrase in phrases.split(", ")]


def _inflected(verb: str) -> list[str]:
    stem = verb.removesuffix("e")
    return [verb, *(base + ending for base in (stem, verb + verb[-1:]) for ending in ("ed", "ing"))]


KINDS = {word: kind for kind, phrases in WORDS["kinds"].items() for word in _listed(phrases)} | {",": "comma"}
KINDS |= {form: "swap" for verb in _listed(WORDS["kinds"]["swap"]) for form in _inflected(verb)}
DAYS = {word: days for phrases, days in WORDS["days"].items() for word in _listed(phrases)}
NUMBERS: dict[str, int] = WORDS["numbers"] | {
    f"{numeral} {measure}": number
    for han, number in WORDS["numerals"].items()
    for numeral in (han, number)
    for measure in WORDS["measures"]
}
COLOURS = [[english, han, f"{han}色"] for english, han in WORDS["colours"].items()]
GENERAL = {fold(word) for group in (*COLOURS, *WORDS["synonyms"]) for word in group}


class Lexicon:
    """What a pack adds to the language: synonyms, the verbs of its flows and the nouns for its records."""

    def __init__(self, pack: Pack) -> None:
        self.synonyms: dict[str, set[str]] = {}
        for group in (*pack.synonyms, *COLOURS, *WORDS["synonyms"]):
            folded = {fold(word) for word in group}
            for word in folded:
                self.synonyms.setdefault(word, set()).update(folded)
        self.kinds = KINDS | dict.fromkeys(DAYS, "day") | dict.fromkeys(NUMBERS, "number")
        self.takes_addresses = any(slot.type in ADDRESSES for slot in pack.slots.values())
        self.takes_results = any(slot.type == "choice" for slot in pack.slots.values())
        self.flows: dict[str, str] = {}
        for name, flow in pack.flows.items():
            swaps = any(isinstance(pack.slots.get(slot), VariantSlot) for slot in flow.asks)
            for form in (form for verb in flow.verbs for form in _inflected(fold(verb))):
                self.kinds.setdefault(form, "swap" if swaps else "verb")
                self.flows[form] = name
        for name, slot in pack.slots.items():
            if isinstance(slot, RecordSlot):
                self.kinds |= dict.fromkeys(self.same(fold(name)), "record")

    def same(self, folded: str) -> set[str]:
        return self.synonyms.get(folded, {folded})
