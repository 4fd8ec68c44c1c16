"""Scores entries against a question."""

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from activities.embedding import Embedder
from activities.knowledge.entries import Entry
from activities.text import normalise
from domain.base import Language
from domain.knowledge import Evidence, Passage


class Index:
    def __init__(self, entries: list[Entry], embedder: Embedder | None) -> None:
        self._embedder = embedder
        self._entries = entries
        self._rows = [(entry, question) for entry in entries for question in entry.questions]
        if not entries:
            return
        texts = [normalise(question) for _, question in self._rows]
        self._tfidf = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4))
        self._terms = self._tfidf.fit_transform(texts)
        self._vectors = embedder.encode_cached(texts) if embedder else None

    def search(self, text: str, language: Language) -> Evidence:
        if not self._rows:
            return Evidence(verdict="missing")
        text = normalise(text)
        near = (self._terms @ self._tfidf.transform([text]).T).toarray().ravel()
        if self._embedder and self._vectors is not None:
            near = (near + self._vectors @ self._embedder.encode([text])[0]) / 2
        best: dict[str, Passage] = {}
        for row in np.argsort(-near)[:50]:
            found, question = self._rows[row]
            entry = next((e for e in self._entries if (e.id, e.language) == (found.id, language)), found)
            passage = Passage(
                id=entry.id,
                question=question,
                answer=entry.answer,
                source=entry.source,
                score=float(near[row]),
            )
            best.setdefault(entry.id, passage)
        passages = list(best.values())[:3]
        if passages[0].score < 0.45:
            return Evidence(verdict="missing")
        if passages[0].score < 0.7:
            return Evidence(verdict="weak", passages=passages)
        close = len(passages) > 1 and passages[0].score - passages[1].score < 0.02
        return Evidence(verdict="conflicting" if close else "trusted", passages=passages)
