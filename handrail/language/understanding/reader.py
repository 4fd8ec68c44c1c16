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
from handrail.language.understanding.lessons import Lessons
from handrail.language.understanding.recognition import Recogniser
from handrail.language.understanding.restating import with_rules_key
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


def _as_question(guess: Guess) -> Guess:
    flow, chat, value, other = (
        dict.fromkeys(it, 0.0) for it in (guess.flow, guess.chat, guess.value, guess.other)
    )
    return Guess(flow, chat, value, other | {"question": 1.0})


def _thinned(questions: Sequence[str]) -> Sequence[str]:
    return questions[:: len(questions) // MAX_FAQ + 1]


class Understanding:
    def __init__(
        self,
        source: PackSource,
        embedder: Embedder | None,
        cache_dir: Path,
        faq: Sequence[str] = (),
        lessons: Lessons | None = None,
    ) -> None:
        """`faq` holds the knowledge's questions, which show the classifier what is no request."""
        self._faq, self._lessons = faq, lessons or Lessons()
        self._source = source
        self._embedder = embedder
        self._cache_dir = cache_dir
        self._recogniser = self._recognise(source.current())
        self._classifier = Classifier(self._recogniser, embedder, cache_dir)
        self._rebuilding = threading.Lock()

    def teach(self, faq: Sequence[str], lessons: Lessons) -> None:
        """Retrain in the background, if there is anything new."""
        if (faq, lessons) != (self._faq, self._lessons):
            self._faq, self._lessons = faq, lessons
            self._renew(self._source.current())

    def read(self, scene: Scene) -> Reading:
        # A taught question reaches the knowledge whatever the classifier thinks, which may not have met it.
        taught = self._lessons.is_question
        whole = taught(scene.text)

        def classify(texts: list[str]) -> list[Guess]:
            guesses = zip(texts, self._classifier.guess(texts), strict=True)
            return [_as_question(guess) if whole or taught(text) else guess for text, guess in guesses]

        return self._read(scene, classify)

    async def understand(self, scene: Scene) -> Reading:
        if len(scene.text) <= INLINE_CHARACTERS:
            try:
                return self._read(scene, _defer)
            except _NeedsClassifier:
                pass
        return await asyncio.to_thread(self.read, scene)

    def _read(self, scene: Scene, classify: Classify) -> Reading:
        began = time.perf_counter()
        pack = self._source.current()
        reading = with_rules_key(MessageReader(self._rules_of(pack), classify, scene).read(), scene, pack)
        reading.extraction.millis = round((time.perf_counter() - began) * 1000)
        return reading

    def _rules_of(self, pack: Pack) -> Recogniser:
        """An edited pack's rules apply at once. The old classifier serves until the new one is ready."""
        if pack is not self._recogniser.pack:
            self._renew(pack)
        return self._recogniser

    def _recognise(self, pack: Pack) -> Recogniser:
        # Thinned apart, so that a large knowledge does not crowd out what was taught.
        faq = [*_thinned(self._faq), *_thinned(self._lessons.questions)]
        return Recogniser(pack, faq, self._lessons.examples)

    def _renew(self, pack: Pack) -> None:
        self._recogniser = self._recognise(pack)
        threading.Thread(target=self._rebuild, name="classifier", daemon=True).start()

    def _rebuild(self) -> None:
        with self._rebuilding:
            try:
                self._classifier = Classifier(self._recogniser, self._embedder, self._cache_dir)
            except Exception:
                log.exception("Could not rebuild the classifier; the previous one stays in use")
