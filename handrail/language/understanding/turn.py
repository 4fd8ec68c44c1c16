"""Reads one turn: what rules can settle first, and the classifier only for what is left."""

import re
from collections.abc import Callable

from handrail.domain.pack import ChoiceSlot, RecordSlot
from handrail.domain.understanding import (
    Cancel,
    Chat,
    Command,
    Continue,
    Escalate,
    Extraction,
    Fallback,
    Question,
    Reading,
    Refer,
    Scene,
    SetSlot,
    Start,
)
from handrail.language.understanding import phrases
from handrail.language.understanding.classifier import Guess
from handrail.language.understanding.consent import read_consent
from handrail.language.understanding.message import Message
from handrail.language.understanding.recognition import Recogniser
from handrail.language.understanding.requests import (
    UNREAD,
    Request,
    asides_of,
    clauses_of,
    fallbacks_of,
    join_introductions,
    part_at_ids,
    requests_of,
    reread_with_ids,
    steering_of,
    strays_of,
)
from handrail.language.understanding.words import PUNCTUATION, Span, blank, fold, respelt, squeeze

Classify = Callable[[str], Guess]

START = 0.6  # the classifier's bar for starting a flow,
INTERRUPT = 0.85  # and for doing so when the words could be an answer to the open task
SURE = 0.75  # under this, a model is worth asking
DOUBT = 0.25  # and so it is when a flow that did not start has this much
BRIEF = 6  # words or characters in an answer that is taken as one unseen


class MessageReader:
    def __init__(self, recogniser: Recogniser, classify: Classify, scene: Scene) -> None:
        self.rules, self.classify, self.scene = recogniser, classify, scene
        self.pack = recogniser.pack
        self.message = message = Message(self.pack, scene)
        self.text, self.prose, self.open, self.asked = (
            message.text,
            message.prose,
            message.open,
            message.asked,
        )
        self.wants_text = self.asked is not None and self.asked.type == "text"
        self.has_choices = any(isinstance(slot, ChoiceSlot) for slot in message.slots(self.open).values())
        verbs = self.pack.flows[self.open].verbs if self.open else []
        self.consent, self.bare = read_consent(scene.text, verbs)
        self.extraction = Extraction(sentiment=phrases.sentiment_of(self.text))
        self.unsure = False

    def read(self) -> Reading:
        self.extraction.commands = commands = self._commands()
        # "No, the blue one" is a correction. As a refusal it would be declined, and the colour lost.
        corrects = not any(isinstance(command, Cancel) for command in commands) and any(
            not isinstance(command, Chat) for command in commands
        )
        keys = [key.value for key in self.message.keys]
        contacts = [contact.value for contact in self.message.contacts]
        if self.scene.verifying and not keys and len(contacts) > 1:  # an id may look like a phone number
            keys = [contact for contact in contacts if contact.isdigit()][:1]
            contacts = [contact for contact in contacts if contact not in keys]
        return Reading(
            extraction=self.extraction,
            consent=None if self.consent == "no" and corrects else self.consent,
            bare=self.bare,
            language=phrases.language_of(self.prose, answering=self.open is not None),
            unsure=self._worth_a_model(commands),
            keys=list(dict.fromkeys(keys)),
            contacts=list(dict.fromkeys(contacts)),
        )

    def _worth_a_model(self, commands: list[Command]) -> bool:
        """Rules are least to be trusted on several things at once, and on prose that gave them nothing."""
        flows = [command.flow for command in commands if isinstance(command, Start)]
        if any(map(self.rules.hands_off, flows)) and self.extraction.tier == "rules":
            return False
        if not commands:
            return not (self.consent or self.scene.verifying or phrases.is_gibberish(self.prose))
        moves = sum(isinstance(command, Start | Cancel) for command in commands)
        return self.unsure or moves > 1 or any(isinstance(command, Fallback) for command in commands)

    def _commands(self) -> list[Command]:
        whole = fold(self.scene.text)
        if any(pattern.search(whole) for pattern in self.rules.banned):
            return [Escalate(reason="POLICY_BAN")]
        if self.scene.confirming and self.consent == "no" and self._repeats_a_cancelling_verb():
            self.consent = "ambiguous"
        if self.scene.confirming and self.consent in ("yes", "ambiguous", "courtesy"):
            return []
        if self.scene.confirming and (amended := self.message.amended_address()):
            return [amended]
        if self.wants_text and self.consent == "ambiguous":  # the flow's own verb is no reason
            return [Continue()]
        unfinished = [flow for flow in (self.open, *self.scene.queued) if flow and flow in self.pack.flows]
        steering, spans = steering_of(self.text, self.rules, self.open, unfinished, self.wants_text)
        fallbacks = fallbacks_of(blank(self.text, spans), self.rules)
        asides = asides_of(self.text, self.rules)
        conditions = [span for _, span in fallbacks]
        requests = self._requests(spans + asides + conditions)
        if fallbacks and not requests and not self.open:  # there is nothing to fall back from
            if phrases.QUESTION.search(self.text):
                return [Question(words=self.message.words([]))]
            fallbacks, conditions, requests = [], [], self._requests(spans + asides)
        spans += conditions
        if handoff := next((request for request in requests if self.rules.hands_off(request.flow)), None):
            return [self._start(handoff.flow, self.message.typed)]
        if not steering and not fallbacks:
            requests = [request for request in requests if not self._only_answers(request)]
        if requests:
            questions = [Question(words=self.message.typed[start:end].strip()) for start, end in asides[:1]]
            steering = steering if unfinished else []
            return [*self._requested(requests, steering, fallbacks, spans + asides), *questions]
        if steering or fallbacks:
            cancels = any(isinstance(command, Cancel) for command in steering)
            rest = self._remainder(spans, cancels=cancels, backed=bool(fallbacks))
            if rest and not unfinished:  # with nothing open, 算了 was only a sigh
                return rest
            return [*steering, *rest, *(Fallback(flow=flow) for flow, _ in fallbacks)]
        if self.wants_text and self.text.startswith(phrases.NEVER_MIND):  # or it would be taken as the text
            return [Cancel()]
        return self._unrequested()

    def _repeats_a_cancelling_verb(self) -> bool:
        """Where the action is itself a cancellation, "no, cancel that" could mean either."""
        return self.open is not None and any(
            phrases.BARE_CANCEL.fullmatch(words) and self.rules.verbs[self.open].search(words)
            for words in (self.text[clause.start : clause.end] for clause in clauses_of(self.text))
        )

    def _requests(self, spans: list[Span]) -> list[Request]:
        addresses = self.message.addresses
        text = blank(self.text, spans + [address.span for address in addresses])
        clauses = clauses_of(text)
        takers = [flow for flow in self.pack.flows if self.message.takes_address(flow)]
        for clause in clauses:
            clause.flow = self.rules.requested(text[clause.start : clause.end])
            announced = any(
                each.announced and clause.start <= each.span[0] < clause.end for each in addresses
            )
            if announced and clause.flow is None and len(takers) == 1 and self.open not in takers:
                clause.flow = takers[0]
        part_at_ids(text, clauses, self.message.keys)
        join_introductions(clauses, self.message.keys)
        reread_with_ids(text, clauses, self.message.keys, self.rules)
        for sentence in strays_of(text, clauses, self.message.keys):
            words = squeeze(text[sentence[0].start : sentence[-1].end])
            flow, chance = self._likeliest(self._guess(words), words)
            self.unsure = True
            for clause in sentence:
                clause.flow = flow if flow and chance >= INTERRUPT else UNREAD
        return requests_of(clauses, self.message.keys)

    def _only_answers(self, request: Request) -> bool:
        """A reason or a description may well mention another flow. Only asking for it outright starts it."""
        words = self.text[request.start : request.end]
        outright = phrases.ASKS_FOR.search(words) or phrases.QUESTION.search(words)
        if self.wants_text:
            return request.flow == self.open or not outright
        return isinstance(self.asked, RecordSlot) and not outright and bool(phrases.DESCRIBES.search(words))

    def _requested(
        self,
        requests: list[Request],
        steering: list[Command],
        fallbacks: list[tuple[str, Span]],
        spans: list[Span],
    ) -> list[Command]:
        commands = list(steering)
        if not steering and self._replaces(requests[0]):
            commands.append(Cancel())
        elif not any(self.message.takes_address(request.flow) for request in requests):
            values, used = self.message.values(self.open, spans)
            if used:  # the open task's address, with a new request beside it
                commands += [value for value in values if self.pack.slots[value.slot].type == "address"]
                spans = spans + used
        answering = len(requests) == 1 and not steering and isinstance(self.asked, ChoiceSlot)
        for request in requests:
            outside = [(0, request.start), (request.end, len(self.text)), *spans]
            values, used = self.message.values(request.flow, outside)
            words = " ".join(filter(None, [request.key, self.message.words(outside + used)]))
            if answering and request.flow == self.open:
                commands.append(Refer(words=words))
            else:
                first = bool(self.open and phrases.FIRST.search(self.text[request.start : request.end]))
                commands.append(Start(flow=request.flow, words=words, first=first))
            commands += values
            commands += [
                Fallback(flow=flow)
                for flow, (start, _) in fallbacks
                if request.start <= start < request.end and flow != request.flow
            ]
        return commands

    def _replaces(self, request: Request) -> bool:
        """In "swap it for blue instead", the word may be about the colour and not about the open task."""
        words = self.text[request.start : request.end]
        if self.open in (None, request.flow) or not self.pack.flows[request.flow].writes:
            return False
        theirs = self.message.slots(self.open)
        same_things = any(
            name in theirs and slot.type == "parts" for name, slot in self.message.slots(request.flow).items()
        )
        verb = self.rules.verbs[request.flow].search(words)
        aimed = verb is None or phrases.TARGET.search(words, verb.end())
        return bool(phrases.INSTEAD.search(words)) and (same_things or not aimed)

    def _remainder(self, spans: list[Span], *, cancels: bool, backed: bool) -> list[Command]:
        """What else a message says beside cancelling, resuming or a fallback."""
        rest = squeeze(blank(self.text, spans))
        if phrases.FILLER.fullmatch(rest) or self.rules.topic(rest) or read_consent(rest).consent:
            return []
        values, _ = self.message.values(self.open, spans)
        if values and not cancels:
            return [*values]
        flow, chance = self._likeliest(self._guess(rest), rest)
        # Words that are backed by a fallback are most likely a request.
        bar = INTERRUPT if self.open and not backed else START
        # After 算了, talk of the same things is more often the reason for it than a new request.
        if flow is not None and flow != self.open and chance >= bar and not (self.open and cancels):
            self._settle(chance)
            return [self._start(flow, self.message.words(spans))]
        self.unsure = flow != self.open and chance >= START
        if phrases.OPEN_QUESTION.search(rest):
            return [Question(words=self.message.words(spans))]
        return [] if cancels else self._refer(spans)

    def _unrequested(self) -> list[Command]:
        """No pattern found a request: an answer, small talk, a question, or a request in other words."""
        message = self.message
        if self.scene.verifying and (message.keys or message.contacts):
            return []
        if message.only_prose and (topic := self.rules.topic(self.prose)):
            return [Chat(topic=topic)]
        values, used = message.values(self.open, [])
        if self.consent == "yes" or (
            self.consent and message.only_prose and not values and self._only_refuses()
        ):
            return []
        answered = any(value.slot == self.scene.asking or self.scene.confirming for value in values)
        plain = self._plain_answer() or (answered and not phrases.CHATTY.search(self.prose))
        if self.open and (used or plain) and not phrases.OPEN_QUESTION.search(self.prose):
            return self._answer()
        if phrases.is_gibberish(self.prose):
            return [*values]
        return self._classified(values)

    def _only_refuses(self) -> bool:
        if phrases.CORRECTION.search(self.prose) and not phrases.BARE_REFUSAL.fullmatch(self.prose):
            return False
        if self.wants_text:  # 不想要了 is a reason
            return bool(phrases.HOLD.search(self.prose)) and not phrases.UNWANTED.search(self.prose)
        holds = self.open and phrases.HOLD.search(self.prose) and not phrases.AMENDS.search(self.prose)
        return bool(holds or phrases.BARE_REFUSAL.fullmatch(self.prose))

    def _plain_answer(self) -> bool:
        if self.message.keys or phrases.CORRECTION.search(self.prose):
            return True
        if phrases.QUESTION.search(self.prose) or phrases.CHATTY.search(self.prose):
            return False
        if isinstance(self.asked, ChoiceSlot):
            return self._brief() or bool(phrases.DESCRIBES.search(self.prose))
        return self._brief() and self.wants_text

    def _brief(self) -> bool:
        return len(re.findall(r"[a-z]+|\w", self.prose)) <= BRIEF

    def _answer(self) -> list[Command]:
        """Takes the message as meant for the open task."""
        values, used = self.message.values(self.open, [])
        # In a reason, a short code among other words is more likely a model number than an id.
        ids = [
            key for key in self.message.keys if not (self.wants_text and self.prose and len(key.value) < 8)
        ]
        corrects = bool(ids or phrases.CORRECTION.search(self.prose))
        self.unsure |= self.wants_text and bool(phrases.SECOND_THOUGHTS.search(self.prose))
        if self.wants_text and not corrects and self.scene.asking:
            text = squeeze(self.message.typed.replace("\n", " ")).strip(PUNCTUATION)
            if text and not any(value.slot == self.scene.asking for value in values):
                values.append(SetSlot(slot=self.scene.asking, value=text))
        if values and not corrects and not isinstance(self.asked, ChoiceSlot):
            return [*values]
        return [*self._refer(used), *values]

    def _classified(self, values: list[SetSlot]) -> list[Command]:
        guess = self._guess(squeeze(blank(self.text, [key.span for key in self.message.keys])))
        flow, chance = self._likeliest(guess, self.prose)
        asks = bool(phrases.QUESTION.search(self.prose))
        inquires = bool(phrases.OPEN_QUESTION.search(self.prose))
        answerable = self.wants_text or self.has_choices
        outright = asks or phrases.ASKS_FOR.search(self.prose) or not self.wants_text
        bar = INTERRUPT if answerable and not inquires else START
        if flow is not None and self.rules.hands_off(flow):  # the customer cannot take a handoff back
            bar = max(bar, SURE)
        if flow is not None and flow != self.open and chance >= bar and outright:
            self._settle(chance)
            values, used = self.message.values(flow, [])
            return [self._start(flow, self.message.words(used)), *values]
        if self.message.keys and not self.open and not asks and self._brief():
            return []  # as good as a bare id
        # 今天天气不错 names no appointment.
        kept: list[Command] = [value for value in values if self.pack.slots[value.slot].type != "date"]
        if sum(guess.topics.values()) >= (SURE if answerable and not asks else START):
            return kept or [Chat(topic=max(guess.topics, key=lambda topic: guess.topics[topic]))]
        if not inquires and any(value.slot == self.scene.asking for value in values):
            return [*values]
        if answerable and (not asks or (not self.wants_text and phrases.PROPOSAL.search(self.prose))):
            self.unsure = (flow != self.open and chance >= START) or self.scene.confirming
            return self._answer()
        if flow is not None and flow == self.open and chance >= START and not inquires:
            return [Continue(), *values]
        if self.scene.confirming and phrases.ABOUT_CONFIRMING.search(self.prose):
            return [Continue()]  # showing the proposal again answers it
        self.unsure = chance >= DOUBT or (self.open is not None and not asks and not values)
        if (values or self.open) and not asks and not (kept and guess.business >= SURE):
            return [*values]
        return [*values, Question(words=self.message.words([]))]

    def _guess(self, text: str) -> Guess:
        self.extraction.tier = "classifier"
        return self.classify(respelt(text, self.rules.slips))

    def _likeliest(self, guess: Guess, text: str) -> tuple[str | None, float]:
        """The classifier may be older than the pack, and name a flow that has gone."""
        known = [(chance, flow) for flow, chance in guess.flows.items() if flow in self.rules.flows]
        chance, flow = max(known, default=(0.0, None))
        return (None, 0.0) if flow is None or self.rules.refused(flow, text) else (flow, chance)

    def _settle(self, chance: float) -> None:
        self.extraction.confidence = round(chance, 3)
        self.unsure = chance < SURE

    def _start(self, flow: str, words: str) -> Command:
        return Start(flow=flow, words=words) if flow else Escalate(reason="HUMAN_REQUESTED")

    def _refer(self, without: list[Span]) -> list[Command]:
        words = self.message.words(without)
        return [Refer(words=words)] if self.has_choices and not phrases.FILLER.fullmatch(fold(words)) else []
