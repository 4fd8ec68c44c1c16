"""Reading a message in its language, and keeping the classifiers in step with the pack."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from handrail import locales
from handrail.domain.base import Language
from handrail.domain.languages import near
from handrail.domain.pack import Pack, ValueSlot
from handrail.domain.understanding import Reading, Scene
from handrail.language.embedding import Embedder
from handrail.language.understanding.classifier import Classifier, Guess
from handrail.language.understanding.detection import Detector, Shown
from handrail.language.understanding.lessons import Faq, Lessons
from handrail.language.understanding.plain import PlainReader
from handrail.language.understanding.recognition import Recogniser
from handrail.language.understanding.restating import with_rules_key
from handrail.language.understanding.turn import MessageReader
from handrail.packfiles import PackSource
from handrail.packfiles.examples import in_language

log = logging.getLogger(__name__)

INLINE_CHARACTERS = 300  # rules on a longer message would hold up the event loop
MEETING_SECONDS = 4  # for which a language's first message waits for its classifier
MAX_FAQ = 1500  # more would slow training and add little
SENTENCE = 3  # so many grammar words are a sentence, and no name or set phrase


class _NeedsClassifier(Exception):
    pass


def _defer(key: Language | None, texts: list[str]) -> list[Guess]:
    raise _NeedsClassifier


def _as_question(guess: Guess) -> Guess:
    flow, chat, value, other = (
        dict.fromkeys(it, 0.0) for it in (guess.flow, guess.chat, guess.value, guess.other)
    )
    return Guess(flow, chat, value, other | {"question": 1.0})


def _thinned(questions: Sequence[str]) -> Sequence[str]:
    return questions[:: len(questions) // MAX_FAQ + 1]


class _Learnt:
    """What one version of the pack teaches. A language that is learnt apart costs nothing until it is met."""

    def __init__(self, pack: Pack, faq: Faq, lessons: Lessons) -> None:
        self.pack, self._faq, self._lessons = pack, faq, lessons
        self.detector, self._together = Detector(pack), locales.learnt_together(pack)
        self._rules: dict[Language | None, Recogniser] = {}

    def key(self, language: Language) -> Language | None:
        """None stands for the languages that are learnt together."""
        return None if language in self._together else language

    def rules(self, key: Language | None) -> Recogniser:
        if key not in self._rules:
            pack, languages = self.pack, [*self._together, *filter(None, [key])]
            spoken = {tag: near(tag, pack.languages) for tag in {tag for tag, _ in self._faq}}
            asked = [it for tag, it in self._faq if spoken[tag] in (*languages, None)]
            if key and not locales.parser(key, pack):
                asked = [it for tag, it in self._faq if spoken[tag] == key] or asked
            # Thinned apart, so that a large knowledge does not crowd out what was taught.
            faq = [*_thinned(asked), *_thinned(self._lessons.questions)]
            own = in_language(pack, key) if key else pack
            self._rules[key] = Recogniser(own, languages, faq, self._lessons.examples)
        return self._rules[key]


class Understanding:
    def __init__(
        self,
        source: PackSource,
        embedder: Embedder | None,
        cache_dir: Path,
        faq: Faq = (),
        lessons: Lessons | None = None,
    ) -> None:
        """`faq` holds the knowledge's questions, which show the classifier what is no request."""
        self._faq, self._lessons = faq, lessons or Lessons()
        self._source = source
        self._embedder = embedder
        self._cache_dir = cache_dir
        self._learnt = _Learnt(source.current(), faq, self._lessons)
        self._classifiers: dict[Language | None, Classifier] = {}
        self._trained: set[Language | None] = set()
        self._building, self._rebuilding = threading.Lock(), threading.Lock()
        for language in (self._learnt.pack.language, *locales.learnt_together(self._learnt.pack)):
            self.learn(language)

    def learn(self, language: Language) -> None:
        """Train its classifier now, and not at its first message."""
        self._meet(self._learnt.key(language))

    def teach(self, faq: Faq, lessons: Lessons) -> None:
        """Retrain in the background, if there is anything new."""
        if (faq, lessons) != (self._faq, self._lessons):
            self._faq, self._lessons = faq, lessons
            self._renew(self._source.current())

    def use(self, embedder: Embedder) -> None:
        """Take up one that came late. The old classifiers serve until this returns."""
        self._embedder = embedder
        self._rebuild()

    def read(self, scene: Scene) -> Reading:
        # A taught question reaches the knowledge whatever the classifier thinks, which may not have met it.
        taught = self._lessons.is_question
        whole = taught(scene.text)

        def classify(key: Language | None, texts: list[str]) -> list[Guess]:
            guesses = zip(texts, self._classifier(key).guess(texts), strict=True)
            return [_as_question(guess) if whole or taught(text) else guess for text, guess in guesses]

        return self._read(scene, classify)

    async def understand(self, scene: Scene) -> Reading:
        if len(scene.text) <= INLINE_CHARACTERS:
            try:
                return self._read(scene, _defer)
            except _NeedsClassifier:
                pass
        return await asyncio.to_thread(self.read, scene)

    def _read(self, scene: Scene, classify: Callable[[Language | None, list[str]], list[Guess]]) -> Reading:
        began = time.perf_counter()
        if (pack := self._source.current()) is not self._learnt.pack:
            self._renew(pack)
        learnt, current = self._learnt, pack.nearest(scene.language)

        def reader(language: Language, foreign: bool = False) -> MessageReader:
            key = learnt.key(language)
            kind = MessageReader if locales.parser(language, pack) and not foreign else PlainReader
            spoken = scene.model_copy(update={"language": language})
            return kind(learnt.rules(key), partial(classify, key), spoken, foreign=foreign)

        held = reader(current)
        prose = held.prose if isinstance(held, PlainReader) else held.message.typed_prose
        shown, reading = learnt.detector.shown(prose, current), None
        if shown and (shown.language != current or shown.foreign):
            reading = reader(shown.language, shown.foreign).read()
            if not _moves_on(held, shown, reading):
                shown, reading = None, None
        reading = with_rules_key(reading or held.read(), scene, pack)
        reading.language = shown.language if shown else None
        reading.extraction.millis = round((time.perf_counter() - began) * 1000)
        return reading

    def _classifier(self, key: Language | None) -> Classifier:
        """Embedding a new language's examples can outlast a turn. Until it ends, their spelling serves.

        One that shares a parser is learnt with thousands of others, too many even for that. Theirs serves.
        """
        if key not in self._classifiers:
            meeting = threading.Thread(target=self._meet, args=[key], name="classifier", daemon=True)
            meeting.start()
            meeting.join(MEETING_SECONDS)
        if key not in self._classifiers:
            if key and None in self._classifiers and locales.parser(key, self._learnt.pack):
                return self._classifiers[None]
            self._classifiers.setdefault(key, Classifier(self._learnt.rules(key), None, self._cache_dir))
        return self._classifiers[key]

    def _meet(self, key: Language | None) -> None:
        with self._building:
            if key not in self._trained:
                self._train(key)

    def _train(self, key: Language | None) -> None:
        self._classifiers[key] = Classifier(self._learnt.rules(key), self._embedder, self._cache_dir)
        self._trained.add(key)

    def _renew(self, pack: Pack) -> None:
        """An edited pack's rules apply at once. The old classifiers serve until the new ones are ready."""
        self._learnt = _Learnt(pack, self._faq, self._lessons)
        threading.Thread(target=self._rebuild, name="classifier", daemon=True).start()

    def _rebuild(self) -> None:
        with self._rebuilding:
            with self._building:  # one that is being built for the first time may be out of date too
                keys = list(self._classifiers)
            try:
                for key in keys:
                    self._train(key)
            except Exception:
                log.exception("Could not rebuild the classifier; the previous one stays in use")


def _moves_on(held: MessageReader, shown: Shown, reading: Reading) -> bool:
    """Whether a message in another language takes the conversation with it. An answer does not."""
    scene, said = held.scene, {command.do for command in reading.extraction.commands}
    if not (held.open or scene.listed or scene.verifying):
        return True
    if held.consent or reading.consent == "yes":
        return False
    if said & {"start", "question", "escalate", "cancel"}:
        return True
    unread = any(it.do == "set" and it.value is None for it in reading.extraction.commands)
    if isinstance(held, PlainReader) and (held.wants_text or unread):
        return shown.grammar >= SENTENCE
    answers = (
        isinstance(held.asked, ValueSlot) or said & {"set", "choose"} or reading.keys or reading.contacts
    )
    return shown.grammar >= SENTENCE and not answers
