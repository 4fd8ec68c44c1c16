"""Scores entries against a question, and gives the verdict.

Nothing is trained ahead of time. A search takes the texts most like the question and fits a kernel ridge
regression to those alone, to predict which entry each belongs to. That learns what tells neighbouring
entries apart, predicts nothing far from all of them, and costs the same however many entries there are.
"""

import re
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from activities.embedding import Embedder
from activities.knowledge.background import BACKGROUND
from activities.knowledge.entries import MAX_QUESTION, Entry
from activities.knowledge.similarity import Similarity, plain
from domain.base import Language
from domain.knowledge import Evidence, Passage

NEIGHBOURS = 200
RIDGE = 0.5
# The bars for `weak` and `trusted`. Spelling alone is less to go on, so its bars are higher.
BARS = (0.3, 0.55)
BARS_WITHOUT_EMBEDDER = (0.35, 0.65)
SAME_QUESTION = 0.75
CLOSE = 0.1
PASSAGES = 3

SENTENCE_END = re.compile(r"[。；！\n]|[.;!] ")
SHORTEST_SENTENCE = 8  # "Yes." says nothing of what it answers.
NUMBER = re.compile(r"[a-z]*\d+")


class Text(NamedTuple):
    """A question, a sentence of an answer (no `question`), or background (no `entry` either)."""

    words: str
    entry: Entry | None = None
    question: str = ""


class Match(NamedTuple):
    score: float
    entry: Entry
    question: str


class Index:
    def __init__(self, entries: list[Entry], embedder: Embedder | None) -> None:
        self._weak, self._trusted = BARS if embedder else BARS_WITHOUT_EMBEDDER
        self._entries = {(entry.id, entry.language): entry for entry in entries}
        self._texts = [Text(plain(asked), entry, asked) for entry in entries for asked in entry.questions]
        self._texts += [
            Text(sentence, entry)
            for entry in entries
            for sentence in map(plain, SENTENCE_END.split(entry.answer))
            if len(sentence) >= SHORTEST_SENTENCE
        ]
        self._texts += [Text(plain(text)) for text in BACKGROUND]
        self._similarity = Similarity([text.words for text in self._texts], embedder) if entries else None

    def search(self, text: str, language: Language) -> Evidence:
        words = plain(text[:MAX_QUESTION])
        matches = [self._in_language(match, language) for match in self._matches(words)]
        matches.sort(key=lambda match: (-match.score, match.entry.language != language))
        if not matches:
            return Evidence(verdict="missing")
        best = matches[0]
        if best.score < self._trusted:
            return Evidence(verdict="weak", passages=_passages(matches))
        rivals = [match for match in matches if self._contradicts(match, best)]
        if rivals:
            return Evidence(verdict="conflicting", passages=_passages([best, *rivals]))
        return Evidence(verdict="trusted", passages=_passages(matches))

    def _matches(self, words: str) -> list[Match]:
        """The entries that reach the lower bar, in the order of their votes."""
        if not self._similarity or not words:
            return []
        likeness = self._similarity.to(words)
        count = min(NEIGHBOURS, len(likeness))
        rows = np.argpartition(-likeness, count - 1)[:count]
        weights = np.linalg.solve(self._similarity.among(rows) + RIDGE * np.eye(count), likeness[rows])

        votes: dict[str, float] = defaultdict(float)
        nearest: dict[str, Match] = {}
        for at in np.argsort(-likeness[rows]):
            _, entry, question = self._texts[rows[at]]
            if entry:
                # An entry with few phrasings has few voters, so each counts for more.
                votes[entry.id] += weights[at] * (1 + 1 / len(entry.questions))
                if entry.id not in nearest or not nearest[entry.id].question:
                    nearest[entry.id] = Match(likeness[rows[at]] if question else 0, entry, question)

        # Entries that hold the same question split the vote, and none of them is the better for winning it.
        best_vote: dict[str, float] = defaultdict(float)
        for id_, match in nearest.items():
            asked = plain(match.question)
            best_vote[asked] = max(best_vote[asked], votes[id_])

        matches = []
        for id_ in sorted(votes, key=votes.__getitem__, reverse=True):
            alike, entry, question = nearest[id_]
            asked = plain(question)
            vote = best_vote[asked] if asked else votes[id_]
            score = alike if alike >= SAME_QUESTION else min(vote, SAME_QUESTION)
            if _differ_in_number(words, asked):
                score = min(score, self._trusted - 0.01)
            if score >= self._weak:
                matches.append(Match(round(float(score), 3), entry, question or entry.questions[0]))
        return matches

    def _in_language(self, match: Match, language: Language) -> Match:
        entry = self._entries.get((match.entry.id, language), match.entry)
        return match if entry is match.entry else Match(match.score, entry, entry.questions[0])

    def _contradicts(self, other: Match, best: Match) -> bool:
        return (
            other.score >= max(self._trusted, best.score - CLOSE)
            and other.entry.language == best.entry.language
            and plain(other.entry.answer) != plain(best.entry.answer)
        )


def _differ_in_number(first: str, second: str) -> bool:
    """Asking for the X200's size and for the X300's is nearly one sentence, and not one question."""
    ours, theirs = set(NUMBER.findall(first)), set(NUMBER.findall(second))
    return bool(ours - theirs and theirs - ours)


def _passages(matches: list[Match]) -> list[Passage]:
    return [
        Passage(id=entry.id, question=question, answer=entry.answer, source=entry.source, score=score)
        for score, entry, question in matches[:PASSAGES]
    ]
