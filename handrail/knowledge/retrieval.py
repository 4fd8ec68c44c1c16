"""Searching a pack's knowledge. The index is rebuilt when its files are edited."""

import asyncio
import logging
import threading
from pathlib import Path

from handrail.domain.base import Language
from handrail.domain.knowledge import Evidence, Query
from handrail.knowledge.entries import read_entries, stamp_files
from handrail.knowledge.index import Index
from handrail.language.embedding import Embedder

log = logging.getLogger(__name__)


class Knowledge:
    def __init__(self, path: Path, embedder: Embedder | None) -> None:
        """Builds the index, so that no customer waits for it. A mistake in the files raises `Problem`."""
        self._path = path
        self._embedder = embedder
        self._rebuilding = threading.Lock()
        self._seen = stamp_files(self._path)
        self._index = Index(read_entries(path), embedder)

    @property
    def questions(self) -> list[str]:
        return self._index.questions

    async def retrieve(self, query: Query) -> Evidence:
        return await asyncio.to_thread(self.search, query.text, query.language)

    def search(self, text: str, language: Language) -> Evidence:
        # One search rebuilds the index after an edit. The others go on with the old one meanwhile.
        if self._rebuilding.acquire(blocking=False):
            try:
                self._follow_edits()
            finally:
                self._rebuilding.release()
        return self._index.search(text, language)

    def _follow_edits(self) -> None:
        try:
            # Stamped before reading, so that an edit made during the read is seen next time.
            if (stamp := stamp_files(self._path)) != self._seen:
                self._seen = stamp
                self._index = Index(read_entries(self._path), self._embedder)
        except Exception as error:  # Whatever went wrong, old answers are better than none.
            log.error("The knowledge was not reloaded, and its last good version stays in use. %s", error)
