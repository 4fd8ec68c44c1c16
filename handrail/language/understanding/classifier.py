"""Logistic regression over character n-grams, words and, if there is one, a sentence embedding."""

import pickle
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np
import sklearn
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer, strip_accents_unicode
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from handrail.domain.base import digest
from handrail.language.embedding import Embedder
from handrail.language.understanding.recognition import Recogniser
from handrail.language.understanding.vocabulary import LETTER

RECIPE = 7  # raise it when features or training change, so that cached classifiers are dropped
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
    found = _TOKEN.findall(_COURTESY.sub("", strip_accents_unicode(text)))  # many type no accents
    tokens = ["0" if token.isdigit() else token for token in found]
    edged = ["^", *tokens, "$"]
    yield from tokens
    yield from (f"{a} {b}" for a, b in pairwise(edged))
    yield from (f"{a} {b} {c}" for a, b, c in zip(tokens, tokens[1:], tokens[2:], strict=False))
    for word in (f"<{token}>" for token in tokens if len(token) > 3):
        yield from (f"_{word[at : at + size]}" for size in (3, 5) for at in range(len(word) - size + 1))


class Classifier:
    def __init__(self, recogniser: Recogniser, embedder: Embedder | None, cache_dir: Path) -> None:
        self._embedder = embedder
        examples = recogniser.examples()
        # The stored classifier refers to functions by this module's name.
        name = digest(RECIPE, __name__, sklearn.__version__, embedder and embedder.name, examples)
        path = cache_dir / "classifiers" / f"{name}.pickle"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            # Workers share the cache, so none may see half a file.
            partial = path.with_suffix(f".{uuid4().hex}")
            partial.write_bytes(pickle.dumps(self._train(examples)))
            partial.replace(path)
        self._vectoriser, self._model = pickle.loads(path.read_bytes())

    def guess(self, texts: list[str]) -> list[Guess]:
        vectors = self._embedder.encode(texts) if self._embedder else None
        guesses = [Guess() for _ in texts]
        for guess, chances in zip(
            guesses, self._model.predict_proba(_join(self._vectoriser, texts, vectors)), strict=True
        ):
            for label, chance in zip(self._model.classes_, chances, strict=True):
                kind, _, name = str(label).partition(":")
                getattr(guess, kind)[name] = float(chance)
        return guesses

    def _train(self, examples: list[tuple[str, str]]) -> tuple[Any, Any]:
        texts = [text for text, _ in examples]
        vectoriser = TfidfVectorizer(analyzer=features, sublinear_tf=True, norm=None).fit(texts)
        vectors = self._embedder.encode_cached(texts) if self._embedder else None
        # Nearly balanced, so that a flow with five examples is not drowned by hundreds of questions. Wholly
        # balanced, each question would count for so little that strange messages started flows.
        counts = Counter(label for _, label in examples)
        weights = {label: (len(examples) / len(counts) / count) ** BALANCE for label, count in counts.items()}
        # N-grams alone give timid probabilities, so they are regularised less.
        model = LogisticRegression(C=40 if self._embedder else 100, class_weight=weights, max_iter=300)
        with threadpool_limits(1):  # on a problem this small, threads only contend
            model.fit(_join(vectoriser, texts, vectors), [label for _, label in examples])
        return vectoriser, model


def _join(vectoriser: Any, texts: list[str], vectors: Any) -> Any:
    known = vectoriser.transform(texts)
    # Unseen n-grams count towards a row's length. Otherwise one familiar word in a strange sentence
    # would weigh as much as a whole familiar sentence.
    unseen = np.array([len(set(features(text))) for text in texts]) - known.getnnz(axis=1)
    squares = np.asarray(known.power(2).sum(axis=1)).ravel() + unseen * np.median(vectoriser.idf_) ** 2 / 4
    rows = sparse.diags(1 / np.sqrt(squares)) @ known
    return rows if vectors is None else sparse.hstack([rows, vectors * EMBEDDING_WEIGHT], format="csr")
