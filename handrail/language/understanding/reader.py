"""Reading a message, and keeping the classifier in step with the pack."""

import asyncio
import logging
import threading
import time
from collections.abc import Sequence
from pathlib import Path

from handrail.domain.pack import Pack
from handrail.domain.understanding import Reading, Scene
from handrail.language.embedding import Embedder
from handrail.language.understanding.classifier import Classifier, Guess
from handrail.language.understanding.recognition import Recogniser
from handrail.language.understanding.survey import Classify
from handrail.language.understanding.turn import MessageReader
from handrail.packfiles import PackSource

log = logging.getLogger(__name__)

INLINE_CHARACTERS = 300  # rules on a longer message would hold up the event loop
MAX_FAQ = 1500  # more would slow training and add little


class _NeedsClassifier(Exception):
    pass


def _defer(texts: list[str]) -> list[Guess]:
    raise _NeedsClassifier


class Understanding:
    def __init__(
        self, source: PackSource, embedder: Embedder | None, cache_dir: Path, faq: Sequence[str] = ()
    ) -> None:
        """`faq` holds the knowledge's questions, which show the classifier what is no request."""
        self._faq = faq[:: len(faq) // MAX_FAQ + 1]
        self._source = source
        self._embedder = embedder
        self._cache_dir = cache_dir
        self._recogniser = Recogniser(source.current(), self._faq)
        self._classifier = Classifier(self._recogniser, embedder, cache_dir)
        self._rebuilding = threading.Lock()

    def read(self, scene: Scene) -> Reading:
        return self._read(scene, self._classifier.guess)

    async def understand(self, scene: Scene) -> Reading:
        if len(scene.text) <= INLINE_CHARACTERS:
            try:
                return self._read(scene, _defer)
            except _NeedsClassifier:
                pass
        return await asyncio.to_thread(self.read, scene)

    def _read(self, scene: Scene, classify: Classify) -> Reading:
        began = time.perf_counter()
        reading = MessageReader(self._rules_of(self._source.current()), classify, scene).read()
        reading.extraction.millis = round((time.perf_counter() - began) * 1000)
        return reading

    def _rules_of(self, pack: Pack) -> Recogniser:
        """An edited pack's rules apply at once. The old classifier serves until the new one is ready."""
        if pack is not self._recogniser.pack:
            self._recogniser = Recogniser(pack, self._faq)
            threading.Thread(target=self._rebuild, name="classifier", daemon=True).start()
        return self._recogniser

    def _rebuild(self) -> None:
        with self._rebuilding:
            try:
                self._classifier = Classifier(self._recogniser, self._embedder, self._cache_dir)
            except Exception:
                log.exception("Could not rebuild the classifier; the previous one stays in use")
