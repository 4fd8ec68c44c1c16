"""How alike two texts are, from 0 to 1: by their spelling and, with an embedder, by their meaning."""

import difflib
import re
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from handrail.language.embedding import Embedder, Vectors
from handrail.language.text import ascii_digits, normalise

MEANING_SHARE = 0.4
# Unrelated sentences have cosines up to about 0.5. A power pushes those towards nothing.
MEANING_POWER = 3
TYPO_LIKENESS = 0.8
EVERYDAY_WEIGHT = 3
# Without this floor, one stray word would count for more and more as the knowledge grew.
RAREST = 0.005
COLUMNS = 2**19

UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # kana and Chinese characters, which no space parts into words
RUNS = re.compile(f"([{UNSPACED}]+)|([^ {UNSPACED}]+)")
# What people type or leave out as they please: apostrophes, accents, and Arabic's vowels, hamza and tatweel.
OPTIONAL = re.compile("['’\u0300-\u036f\u0640\u064b-\u065f\u0670]")
INTERCHANGED = str.maketrans({"ى": "ي", "ة": "ه", "ß": "ss", "œ": "oe"})
LONG_WORD = re.compile("[a-z]{4,}")


def plain(text: str) -> str:
    """The words alone, so that case, width, script, accents and punctuation make no difference."""
    bare = OPTIONAL.sub("", unicodedata.normalize("NFD", ascii_digits(normalise(text))))
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare).translate(INTERCHANGED)))


def is_unspaced(text: str) -> bool:
    """Whether most of a plain text is written without spaces. Two such characters make about one word."""
    runs = RUNS.findall(text)
    return sum(len(run) for run, _ in runs) > sum(not word.isdigit() for _, word in runs if word) / 2


def _fragments(text: str) -> Iterator[str]:
    for unspaced, word in RUNS.findall(text):
        run, sizes = (unspaced, (1, 2)) if unspaced else (f" {word} ", (3, 4))
        yield from (run[at : at + size] for size in sizes for at in range(len(run) - size + 1))


def _marked(texts: list[str]) -> Any:
    """Each text's fragments. Hashed, so that a word the texts never use still counts against a match."""
    from scipy import sparse  # slow, and most commands search nothing

    rows = [sorted({zlib.crc32(it.encode()) % COLUMNS for it in _fragments(text)}) for text in texts]
    columns, starts = [it for row in rows for it in row], np.cumsum([0, *map(len, rows)])
    return sparse.csr_matrix((np.ones(len(columns), np.float32), columns, starts), (len(texts), COLUMNS))


def _share(terms: Any) -> NDArray[np.float32]:
    """The share of the texts that hold each fragment."""
    return np.asarray(terms.mean(axis=0), np.float32).ravel()


class Similarity:
    """Compares a fixed list of texts, each already made `plain`.

    Fragments that are common in the `everyday` texts count for little, because they mark no topic.
    """

    def __init__(self, texts: list[str], everyday: list[str], embedder: Embedder | None) -> None:
        self._embedder = embedder
        terms = _marked(texts)
        share = np.maximum(_share(terms), EVERYDAY_WEIGHT * _share(_marked(everyday)))
        self._rarity = (1 - np.log(np.minimum(share + RAREST, 1))).astype(np.float32)
        self._terms = self._weigh(terms)
        self._vectors = embedder.encode_cached(texts) if embedder else np.empty((len(texts), 0), np.float32)
        self._words: dict[str, set[str]] = defaultdict(set)
        for text in texts:
            for word in LONG_WORD.findall(text):
                self._words[word[0]].add(word)

    def to(self, text: str) -> NDArray[np.float32]:
        """The likeness of each indexed text to this one."""
        text = LONG_WORD.sub(lambda word: self._respell(word[0]), text)
        spelling = self._terms @ self._weigh(_marked([text])).toarray()[0]
        meaning = self._vectors @ self._embedder.encode([text])[0] if self._embedder else spelling
        return self._blend(spelling, meaning)

    def among(self, rows: NDArray[np.intp]) -> NDArray[np.float32]:
        """The likeness of each pair among these indexed texts, as a matrix."""
        terms, vectors = self._terms[rows], self._vectors[rows]
        return self._blend((terms @ terms.T).toarray(), vectors @ vectors.T)

    def covered(self, text: str, rows: list[int]) -> float:
        """The share of this text's spelling, weighted by rarity, that occurs in these indexed texts."""
        terms = self._weigh(_marked([text]))
        return float((terms.data[np.isin(terms.indices, self._terms[rows].indices)] ** 2).sum())

    def _weigh(self, terms: Any) -> Any:
        """In place, so that each row has a length of one."""
        rarity = self._rarity[terms.indices]
        rows = np.repeat(np.arange(terms.shape[0]), np.diff(terms.indptr))
        terms.data = (rarity / np.sqrt(np.bincount(rows, rarity**2))[rows]).astype(np.float32)
        return terms

    def _blend(self, spelling: Vectors, meaning: Vectors) -> NDArray[np.float32]:
        share = MEANING_SHARE if self._embedder else 0
        return np.asarray((1 - share) * spelling + share * meaning.clip(0) ** MEANING_POWER, np.float32)

    def _respell(self, word: str) -> str:
        """A typo means nothing to the embedder, so it becomes the nearest word that the texts use."""
        words = self._words.get(word[0], set())
        if word in words or not self._embedder or self._embedder.knows(word):
            return word
        return next(iter(difflib.get_close_matches(word, words, 1, TYPO_LIKENESS)), word)
