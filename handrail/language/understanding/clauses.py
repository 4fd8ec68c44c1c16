"""Cuts a message into clauses, and groups them into one stretch for each thing that it asks."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from handrail.language.understanding import markers
from handrail.language.understanding.words import HAN, blank, without_inner_stops

MAX_CLAUSES = 24  # each costs an embedding, so the rest of a longer message is read as one
_BRACKETS = re.compile(r"\([^()]{1,200}\)|\{[^{}]{1,200}\}")
_BREAK = re.compile(
    rf"(?P<stop>(?:[;!?。\n]|\.(?!\w))+)|,"
    rf"|(?<=[{HAN}]) +(?=[{HAN}])"
    rf"|(?={markers.JOINER.pattern}|\bor\b.{{3,40}}\bif\b)"
)


@dataclass
class Clause:
    start: int
    end: int
    sentence: int
    text: str  # folded, without ids and addresses
    keys: set[str] = field(default_factory=set)
    asks_for: str | None = None  # a flow, or QUESTION, if a stretch of its own forms around it

    @property
    def joined(self) -> bool:
        return bool(markers.JOINER.match(self.text.strip()))


QUESTION = "?"


def clauses_of(text: str) -> list[Clause]:
    """They cover the whole text, each with the punctuation that ends it."""
    clauses: list[Clause] = []
    start = sentence = 0
    brackets = [inner.span() for inner in _BRACKETS.finditer(text)]
    for mark in _BREAK.finditer(blank(without_inner_stops(text), brackets)):
        words = text[start : mark.end()]
        if len(clauses) < MAX_CLAUSES - 1 and re.search(r"\w", markers.JOINER.sub("", words)):
            clauses.append(Clause(start, mark.end(), sentence, words))
            start = mark.end()
        sentence += bool(mark["stop"])
    if clauses and not re.search(r"\w", text[start:]):
        clauses[-1].end = len(text)
        return clauses
    return [*clauses, Clause(start, len(text), sentence, text[start:])]


@dataclass
class Stretch:
    asks_for: str
    clauses: list[Clause]

    @property
    def keys(self) -> set[str]:
        return {key for clause in self.clauses for key in clause.keys}


def stretches_of(clauses: list[Clause]) -> list[Stretch]:
    """Each clause that asks for nothing joins a neighbour that does."""
    heads = [at for at, clause in enumerate(clauses) if clause.asks_for is not None]
    cuts = [0]
    for earlier, later in pairwise(heads):
        cuts.append(_cut(clauses, cuts[-1], earlier, later))
    stretches: list[Stretch] = []
    for head, (start, end) in zip(heads, pairwise([*cuts, len(clauses)]), strict=False):
        new = Stretch(clauses[head].asks_for or "", clauses[start:end])
        last = next((each for each in reversed(stretches) if each.asks_for != QUESTION), None)
        # "It's broken, refund it, I want my money back" is one request. Another id makes another.
        if last and last.asks_for == new.asks_for and not (last.keys and new.keys - last.keys):
            last.clauses += new.clauses
        else:
            stretches.append(new)
    return stretches


def _cut(clauses: list[Clause], start: int, earlier: int, later: int) -> int:
    """Where the later stretch begins: at an id other than the earlier one's, or with its own sentence."""
    taken = {key for clause in clauses[start : earlier + 1] for key in clause.keys}
    cut = next(
        (at for at in range(earlier + 1, later) if clauses[at].sentence == clauses[later].sentence), later
    )
    if clauses[earlier].sentence == clauses[later].sentence:
        cut = later
    if taken and not any(clause.keys for clause in clauses[cut : later + 1]):
        cut = max((at for at in range(earlier + 1, cut) if clauses[at].keys - taken), default=cut)
    return cut
