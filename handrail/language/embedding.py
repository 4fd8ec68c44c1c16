"""Sentence vectors from a BERT-shaped sentence-transformers model, run with NumPy.

The forward pass is ours because the runtimes that read safetensors either need PyTorch, or hold the
GIL while they work and so starve the worker's heartbeats.
"""

import functools
import json
import logging
import os
import sqlite3
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from contextvars import ContextVar
from itertools import accumulate, groupby
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import track
from safetensors import safe_open
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer, Truncation

from handrail.domain.base import digest
from handrail.settings import Settings

log = logging.getLogger(__name__)

Vectors = NDArray[np.float32]

FILES = ["config.json", "tokenizer.json", "model.safetensors", "1_Pooling/config.json"]
WORDS = "embeddings.word_embeddings.weight"
MAX_TOKENS = 128
MAX_CHARACTERS = 2000
BATCH_TOKENS = 768
BATCH_TO_DISK = 256
THREADS = min(os.cpu_count() or 1, 4)
HUB_SECONDS = 5

_loading = threading.Lock()
_unwatched = ContextVar("unwatched", default=False)  # a progress bar would be drawn over a prompt


class Embedder:
    """Read-only once built, so threads can share it."""

    def __init__(self, name: str, folder: Path, cache_dir: Path) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        pooling = json.loads((folder / "1_Pooling/config.json").read_bytes())
        if (config["model_type"], config["hidden_act"]) != ("bert", "gelu"):
            raise ValueError(f"only BERT models are supported, and this is {config['model_type']}")
        self.name = name
        self._width: int = config["hidden_size"]
        self._heads: int = config["num_attention_heads"]
        self._layers: int = config["num_hidden_layers"]
        self._epsilon: float = config["layer_norm_eps"]
        self._first_token_only = bool(pooling.get("pooling_mode_cls_token"))
        tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
        tokenizer.padding = None
        tokenizer.truncation = Truncation(max_length=MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        weights = folder / "model.safetensors"
        file: Any = safe_open(weights, "numpy")
        # The vocabulary is most of the file. It stays on disk, and only the rows in use are read.
        self._words = file.get_slice(WORDS)
        self._weights: dict[str, Vectors] = {key: file.get_tensor(key) for key in set(file.keys()) - {WORDS}}
        for key in (key for key in self._weights if key.startswith("encoder")):
            self._weights[key] = np.ascontiguousarray(self._weights[key].T)  # as the products read them
        stat = weights.stat()
        self._store = cache_dir / "vectors" / f"{digest(name, stat.st_size, stat.st_mtime_ns)}.sqlite"

    def encode(self, texts: list[str]) -> Vectors:
        """One unit row for each text."""
        tokens = [self._tokens(text) for text in texts]
        rows = sorted(range(len(texts)), key=lambda row: len(tokens[row]))
        ends = dict(zip(rows, accumulate(len(tokens[row]) for row in rows), strict=True))
        vectors = np.empty((len(texts), self._width), np.float32)
        for _, together in groupby(rows, lambda row: ends[row] // BATCH_TOKENS):
            batch = list(together)
            vectors[batch] = self._forward([tokens[row] for row in batch])
        return vectors

    def encode_cached(self, texts: list[str]) -> Vectors:
        """As `encode`, but kept on disk: for a pack's own text, never for a customer's."""
        self._store.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{self._store}.lock"), closing(sqlite3.connect(self._store)) as store:
            store.execute("CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector BLOB)")
        with closing(sqlite3.connect(self._store, timeout=60)) as store:

            def saved(text: str) -> list[tuple[bytes]]:
                return store.execute("SELECT vector FROM vectors WHERE key = ?", [digest(text)]).fetchall()

            new = sorted({text for text in texts if not saved(text)}, key=lambda it: len(self._tokens(it)))
            batches = [new[start : start + BATCH_TO_DISK] for start in range(0, len(new), BATCH_TO_DISK)]
            quiet = len(batches) <= 1 or _unwatched.get() or not sys.stderr.isatty()
            shown = batches if quiet else track(batches, "Encoding", console=Console(stderr=True))
            with ThreadPool(THREADS) as pool:  # unlike an executor's, its threads do not hold up an exit
                for batch, encoded in zip(shown, pool.imap(self.encode, batches), strict=True):
                    rows = zip(map(digest, batch), map(np.ndarray.tobytes, encoded), strict=True)
                    with store:
                        store.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)
            vectors = np.empty((len(texts), self._width), np.float32)
            for row, text in enumerate(texts):
                vectors[row] = np.frombuffer(saved(text)[0][0], np.float32)
        return vectors

    def knows(self, word: str) -> bool:
        """Whether the word is whole in the model's vocabulary, as common words are and typos are not."""
        return len(self._tokenizer.encode(word, add_special_tokens=False).ids) == 1

    def _tokens(self, text: str) -> list[int]:
        # The tokenizer raises on a lone surrogate, which JSON can carry.
        return self._tokenizer.encode(text[:MAX_CHARACTERS].encode(errors="replace").decode()).ids

    def _forward(self, tokens: list[list[int]]) -> Vectors:
        """Reading the weights is most of a short text's cost, so all go through end to end, unpadded."""
        x = np.array([self._words[token : token + 1][0] for ids in tokens for token in ids], np.float32)
        places = [place for ids in tokens for place in range(len(ids))]
        x += self._weights["embeddings.position_embeddings.weight"][places]
        x += self._weights["embeddings.token_type_embeddings.weight"][0]
        x = self._norm(x, "embeddings")
        runs = [(len(list(alike)), length) for length, alike in groupby(map(len, tokens))]
        cuts = list(accumulate(count * length for count, length in runs))[:-1]
        for layer in (f"encoder.layer.{number}" for number in range(self._layers)):
            parts = (self._linear(x, f"{layer}.attention.self.{it}") for it in ("query", "key", "value"))
            heard = np.concatenate([*map(self._attend, runs, *(np.split(part, cuts) for part in parts))])
            x = self._output(heard, x, f"{layer}.attention.output")
            x = self._output(_gelu(self._linear(x, f"{layer}.intermediate.dense")), x, f"{layer}.output")
        starts = [0, *accumulate(map(len, tokens))][:-1]
        pooled = x[starts] if self._first_token_only else np.add.reduceat(x, starts)
        return np.asarray(pooled / np.linalg.norm(pooled, axis=1, keepdims=True), np.float32)

    def _attend(self, run: tuple[int, int], *parts: Vectors) -> Vectors:
        """Within each of a run of texts, which is so many of one length."""
        query, key, value = (part.reshape(*run, self._heads, -1).swapaxes(1, 2) for part in parts)
        scores = query @ key.swapaxes(2, 3) * query.shape[-1] ** -0.5
        scores = np.exp(scores - scores.max(-1, keepdims=True))
        heard: Vectors = scores / scores.sum(-1, keepdims=True) @ value
        return heard.swapaxes(1, 2).reshape(-1, self._width)

    def _output(self, x: Vectors, residual: Vectors, name: str) -> Vectors:
        x = self._linear(x, f"{name}.dense")
        x += residual
        return self._norm(x, name)

    def _linear(self, x: Vectors, name: str) -> Vectors:
        x = x @ self._weights[f"{name}.weight"]
        x += self._weights[f"{name}.bias"]
        return x

    def _norm(self, x: Vectors, name: str) -> Vectors:
        """In place."""
        x -= x.mean(-1, keepdims=True)
        x /= np.sqrt(np.einsum("ij,ij->i", x, x) / self._width + self._epsilon)[:, None]
        x *= self._weights[f"{name}.LayerNorm.weight"]
        x += self._weights[f"{name}.LayerNorm.bias"]
        return x


def _gelu(x: Vectors) -> Vectors:
    """The usual approximation, as `x * sigmoid(...)`. In place, since new arrays cost more than the sums."""
    gate = x * x
    gate *= -0.0713548
    gate -= 1.5957692
    gate *= x
    np.exp(gate.clip(max=80, out=gate), out=gate)  # a larger power would overflow
    gate += 1
    x /= gate
    return x


def load_embedder(settings: Settings) -> Embedder | None:
    """The process's one embedder, or None when it is switched off or cannot be had."""
    # BLAS threads spin while they wait for a busy core, which makes small products many times slower.
    # That goes for searching without a model too.
    threadpool_limits(1, "blas")
    if _is_off(settings):
        return None
    with _loading:
        return _load(settings.embedding_model, settings.cache_dir)


def needs_download(settings: Settings) -> bool:
    name = settings.embedding_model
    return not (_is_off(settings) or _is_folder(name) or _downloaded(name))


def load_meanwhile(settings: Settings) -> None:
    """Start on what `load_embedder` will give. Most of that work holds no GIL."""
    # An exit waits for a load, which is in native code, but not for a download.
    threading.Thread(target=load_embedder, args=[settings], daemon=needs_download(settings)).start()


def download_unwatched(settings: Settings, use: Callable[[Embedder], None]) -> None:
    """Returns at once. Nobody waits for the download, or for what `use` then does with it."""
    from huggingface_hub.utils.tqdm import disable_progress_bars

    def download() -> None:
        _unwatched.set(True)
        disable_progress_bars()
        logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # or an exit shows as a network fault
        if embedder := load_embedder(settings):
            use(embedder)

    threading.Thread(target=download, name="download", daemon=True).start()


def _is_off(settings: Settings) -> bool:
    return settings.embedding_model.strip().lower() == "off"


def _is_folder(name: str) -> bool:
    return name.startswith((".", "~")) or Path(name).is_absolute() or Path(name).is_dir()


@functools.cache
def _load(name: str, cache_dir: Path) -> Embedder | None:
    try:
        folder = Path(name).expanduser()
        if _is_folder(name) and not folder.is_dir():
            raise ValueError("there is no such folder")
        embedder = Embedder(
            name, folder if folder.is_dir() else _downloaded(name) or _download(name), cache_dir
        )
    except Exception as error:  # The hub, the files and their parsers share no kind of error.
        log.warning(
            "Running without the embedding model %s, so Handrail will understand less: %s. "
            'Set HANDRAIL_EMBEDDING_MODEL to a folder that holds it, or to "off".',
            name,
            (str(error).strip() or type(error).__name__).splitlines()[0].rstrip("."),
        )
        return None
    return embedder


def _downloaded(name: str) -> Path | None:
    import huggingface_hub as hub

    with suppress(ValueError):  # no model can have this name, as the download will say
        cached = [hub.try_to_load_from_cache(name, file) for file in FILES]
        if all(isinstance(path, str) for path in cached):
            return Path(str(cached[0])).parent
    return None


def _download(name: str) -> Path:
    import huggingface_hub as hub

    # One short try first: the download itself goes on retrying when there is no network.
    hub.model_info(name, timeout=HUB_SECONDS)
    # By name, since mirrors of the hub need not list a model's files.
    paths = [hub.hf_hub_download(name, file) for file in FILES]
    return Path(paths[0]).parent
