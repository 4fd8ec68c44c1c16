"""Logistic regression over character n-grams, words and, if there is one, a sentence embedding."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from handrail import cache
from handrail.domain.base import digest
from handrail.language.embedding import Embedder
from handrail.language.understanding.recognition import Recogniser
from handrail.language.understanding.vocabulary import LETTER

RECIPE = 8  # raise it when features or training change, so that cached classifiers are dropped
EMBEDDING_WEIGHT = 1.0
BALANCE = 0.5
# These say nothing about what is wanted, and a flow with few examples would never have seen them.
_COURTESY = re.compile(
    r"帮我|帮忙|给我|麻烦|(?<!申)请问?|一下|亲|'|\b(?:please|pls|kindly|(?:can|could) you)\b"
)
_TOKEN = re.compile(rf"(?:(?!\d){LETTER})+|\d+|[^\W_]")


@dataclass(frozen=True)
class Guess:
    """Probabilities by kind, which all sum to one."""

    flow: dict[str, float] = field(default_factory=dict)
    chat: dict[str, float] = field(default_factory=dict)
    value: dict[str, float] = field(default_factory=dict)  # of a text slot, such as a reason
    # `question`, `unrelated`, `remark` (it asks for nothing), `cancel` and `continue`.
    other: dict[str, float] = field(default_factory=dict)


def features(text: str) -> Iterator[str]:
    """Runs of words or of single characters, and pieces of words, which survive misspelling."""
    bare = "".join(it for it in unicodedata.normalize("NFKD", text) if not unicodedata.combining(it))
    found = _TOKEN.findall(_COURTESY.sub("", bare))  # many type no accents
    tokens = ["0" if token.isdigit() else token for token in found]
    edged = ["^", *tokens, "$"]
    yield from tokens
    yield from (f"{a} {b}" for a, b in pairwise(edged))
    yield from (f"{a} {b} {c}" for a, b, c in zip(tokens, tokens[1:], tokens[2:], strict=False))
    for word in (f"<{token}>" for token in tokens if len(token) > 3):
        yield from (f"_{word[at : at + size]}" for size in (3, 5) for at in range(len(word) - size + 1))


class _Spelling:
    """Weighs a text's features by how rare they are among the examples (TF-IDF)."""

    def __init__(self, texts: list[str]) -> None:
        held = Counter(feature for text in texts for feature in set(features(text)))
        self.columns = {feature: column for column, feature in enumerate(sorted(held))}
        self._rarity = np.log((1 + len(texts)) / (1 + np.array([held[it] for it in self.columns]))) + 1
        self._unseen = float(np.median(self._rarity)) ** 2 / 4

    def row(self, text: str) -> tuple[list[int], NDArray[np.float64]]:
        """The columns that the text has, and its value in each."""
        counts = Counter(features(text))
        known = {self.columns[it]: count for it, count in counts.items() if it in self.columns}
        columns = list(known)
        values = (1 + np.log(list(known.values()))) * self._rarity[columns]
        # Unseen n-grams count towards a row's length. Otherwise one familiar word in a strange sentence
        # would weigh as much as a whole familiar sentence.
        return columns, values / np.sqrt(values @ values + (len(counts) - len(known)) * self._unseen)


@dataclass(frozen=True)
class _Trained:
    spelling: _Spelling
    labels: list[str]
    weights: NDArray[np.float32]  # a row for each column of the spelling, and then for each of the embedding
    bias: NDArray[np.float64]


class Classifier:
    def __init__(self, recogniser: Recogniser, embedder: Embedder | None, cache_dir: Path) -> None:
        self._embedder = embedder
        examples = recogniser.examples()
        # The stored classifier refers to classes by this module's name.
        name = digest(RECIPE, __name__, version("scikit-learn"), embedder and embedder.name, examples)
        self._trained: _Trained = cache.made_once(
            cache_dir / "classifiers", name, lambda: self._train(examples)
        )

    def guess(self, texts: list[str]) -> list[Guess]:
        trained = self._trained
        rows = map(trained.spelling.row, texts)
        scores = trained.bias + [values @ trained.weights[columns] for columns, values in rows]
        if self._embedder:
            meaning = trained.weights[len(trained.spelling.columns) :]
            scores += self._embedder.encode(texts) * EMBEDDING_WEIGHT @ meaning
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        guesses = [Guess() for _ in texts]
        for guess, chances in zip(guesses, odds / odds.sum(axis=1, keepdims=True), strict=True):
            for label, chance in zip(trained.labels, chances.tolist(), strict=True):
                kind, _, name = label.partition(":")
                getattr(guess, kind)[name] = chance
        return guesses

    def _train(self, examples: list[tuple[str, str]]) -> _Trained:
        from scipy import sparse
        from sklearn.linear_model import LogisticRegression  # takes a second, and only training needs it

        texts = [text for text, _ in examples]
        spelling = _Spelling(texts)
        columns, values = zip(*map(spelling.row, texts), strict=True)
        starts = np.cumsum([0, *map(len, columns)])
        rows = sparse.csr_matrix((np.concatenate(values), np.concatenate(columns), starts))
        if self._embedder:
            rows = sparse.hstack([rows, self._embedder.encode_cached(texts) * EMBEDDING_WEIGHT], format="csr")
        # Nearly balanced, so that a flow with five examples is not drowned by hundreds of questions. Wholly
        # balanced, each question would count for so little that strange messages started flows.
        counts = Counter(label for _, label in examples)
        weights = {label: (len(examples) / len(counts) / count) ** BALANCE for label, count in counts.items()}
        # N-grams alone give timid probabilities, so they are regularised less.
        model = LogisticRegression(C=40 if self._embedder else 100, class_weight=weights, max_iter=300)
        with threadpool_limits(1):  # on a problem this small, threads only contend
            model.fit(rows, [label for _, label in examples])
        learnt = np.ascontiguousarray(model.coef_.T, np.float32)
        return _Trained(spelling, model.classes_.tolist(), learnt, model.intercept_)
