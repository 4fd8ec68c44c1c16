"""Searching a pack's knowledge. The index is rebuilt when its files or the console's changes are edited."""

import asyncio
import logging
import threading
from collections.abc import Sequence
from pathlib import Path

from handrail.domain.base import Language
from handrail.domain.edits import Change
from handrail.domain.knowledge import Evidence, Query
from handrail.domain.languages import UNNAMED
from handrail.domain.pack import Pack
from handrail.knowledge.entries import Entry
from handrail.knowledge.exported import read_files, stamp
from handrail.knowledge.index import Index
from handrail.language.embedding import Embedder

log = logging.getLogger(__name__)


class Knowledge:
    def __init__(
        self,
        path: Path,
        embedder: Embedder | None,
        changes: Sequence[Change] = (),
        patience: float | None = None,
        pack: Pack | None = None,
    ) -> None:
        """Builds the index, so that no customer waits for it. A mistake in the files raises `Problem`.

        If that takes more than `patience` seconds, it goes on in the background. Only the `pack`'s languages
        are read.
        """
        self._path = path
        self._embedder, self._pack = embedder, pack
        self._languages = pack.languages if pack else UNNAMED
        self._rebuilding, self._swapping = threading.Lock(), threading.Lock()
        self.behind = False  # the console's changes could not be read, so any entry may have been retired
        self._seen = stamp(self._path)
        self._files, self._changes = read_files(path, self._languages), changes
        self.overlaid = self._files.under(changes)
        self.provisional = bool(embedder) and patience is not None  # it is searched by spelling alone
        if not self.provisional:
            self._index = Index(self.overlaid.entries, embedder, pack)
            return
        self._rebuilding.acquire()  # for the thread, so that no edit can get in before it
        encoding = threading.Thread(target=self._add_meaning, name="index", daemon=True)
        encoding.start()
        encoding.join(patience)
        with self._swapping:
            if self.provisional:
                self._index = Index(self.overlaid.entries, None, pack)
        if self.provisional and encoding.is_alive():
            log.warning("The knowledge is still being encoded. Until then it is searched by spelling.")

    @property
    def questions(self) -> list[tuple[Language, str]]:
        return self._index.questions

    @property
    def in_files(self) -> list[Entry]:
        return self._files.entries

    def teach(self, changes: Sequence[Change]) -> None:
        """Lay the console's whole log over the files. Searches go on with the old index meanwhile."""
        with self._rebuilding:
            self._changes = changes
            self._rebuild()
            self.behind = False

    def use(self, embedder: Embedder) -> None:
        """Take up one that came late. Searches go on by spelling meanwhile."""
        self._rebuilding.acquire()
        self._embedder = embedder
        self._add_meaning()

    async def retrieve(self, query: Query) -> Evidence:
        if query.entry and not self.behind:
            return self._index.fetch(query.entry, query.language)
        return await asyncio.to_thread(self.search, query.text, query.language)

    def search(self, text: str, language: Language) -> Evidence:
        if self.behind:
            return Evidence(verdict="missing")
        # One search rebuilds the index after an edit. The others go on with the old one meanwhile.
        if self._rebuilding.acquire(blocking=False):
            try:
                self._follow_files()
            finally:
                self._rebuilding.release()
        return self._index.search(text, language)

    def _add_meaning(self) -> None:
        try:
            index = Index(self.overlaid.entries, self._embedder, self._pack)
            with self._swapping:
                self._index, self.provisional = index, False
            log.info("The knowledge is encoded")
        except Exception:
            log.exception("Could not encode the knowledge, so it is searched by spelling")
        finally:
            self._rebuilding.release()

    def _follow_files(self) -> None:
        try:
            # Stamped before reading, so that an edit made during the read is seen next time.
            if (now := stamp(self._path)) != self._seen:
                self._seen = now
                self._files = read_files(self._path, self._languages)
                self._rebuild()
        except Exception as error:  # Whatever went wrong, old answers are better than none.
            log.error("The knowledge was not reloaded, and its last good version stays in use. %s", error)

    def _rebuild(self) -> None:
        overlaid = self._files.under(self._changes)
        if overlaid.entries != self.overlaid.entries:
            self._index = Index(overlaid.entries, self._embedder, self._pack)
        self.overlaid = overlaid
