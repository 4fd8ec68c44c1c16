"""Cuts a message into clauses, and groups them into one stretch for each thing that it asks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from handrail.language.understanding import markers
from handrail.language.understanding.words import HAN, Span, blank, without_inner_stops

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


def clauses_of(text: str, actions: list[tuple[Span, str]]) -> list[Clause]:
    """They cover the whole text, each with the punctuation that ends it."""
    clauses: list[Clause] = []
    start = sentence = 0
    brackets = [inner.span() for inner in _BRACKETS.finditer(text)]
    marks = [
        (it.end(), bool(it["stop"])) for it in _BREAK.finditer(blank(without_inner_stops(text), brackets))
    ]
    for end, stops in sorted([*marks, *((at, False) for at in _run_ons(text, actions, marks))]):
        words = text[start:end]
        if len(clauses) < MAX_CLAUSES - 1 and re.search(r"\w", markers.JOINER.sub("", words)):
            clauses.append(Clause(start, end, sentence, words))
            start = end
        sentence += stops
    if clauses and not re.search(r"\w", text[start:]):
        clauses[-1].end = len(text)
        return clauses
    return [*clauses, Clause(start, len(text), sentence, text[start:])]


def _run_ons(text: str, actions: list[tuple[Span, str]], marks: list[tuple[int, bool]]) -> Iterator[int]:
    """Where two requests meet with no mark between them: "cancel mouse refund lamp", 鼠标取消键盘改地址."""
    for ((start, end), flow), ((following, _), other) in pairwise(actions):
        thing = markers.NAMES_NOTHING.sub("", text[end:following]).strip()
        if flow == other or len(thing) < 2 or any(end <= at <= following for at, _ in marks):
            continue
        if text[start:end].isascii():
            if not markers.NOUN_FOLLOWS.search(text[:following]):
                yield following
        elif end - start > 1:
            opening = text[max((at for at, _ in marks if at <= start), default=0) : start]
            yield (
                end
                if re.search(r"\w", markers.NAMES_NOTHING.sub("", markers.WISHES.sub("", opening)))
                else following
            )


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
