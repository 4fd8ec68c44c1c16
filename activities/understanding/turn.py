"""Reads one turn: what rules can settle first, and the classifier only for what is left."""

import re
from collections.abc import Callable
from zoneinfo import ZoneInfo

from activities.understanding import identifiers, phrases
from activities.understanding.addresses import Address, find_addresses
from activities.understanding.classifier import Guess
from activities.understanding.consent import read_consent
from activities.understanding.recognition import Recogniser
from activities.understanding.requests import Request, clauses_of, fallbacks_of, requests_of
from activities.understanding.values import find_value
from activities.understanding.words import PUNCTUATION, Span, blank, fold, squeeze
from domain.pack import ChoiceSlot, RecordSlot, ValueSlot
from domain.understanding import (
    Cancel,
    Chat,
    Command,
    Escalate,
    Extraction,
    Fallback,
    Question,
    Reading,
    Refer,
    Resume,
    Scene,
    SetSlot,
    Start,
)

Classify = Callable[[str], Guess]

LONGEST = 4000  # characters read for commands; consent and banned topics are read on all of them
START = 0.55  # the classifier's bar for starting a flow,
INTERRUPT = 0.85  # and for doing so when the words could be an answer to the open task
SURE = 0.75  # under this, a model is worth asking
DOUBT = 0.25  # and so it is when a flow that did not start has this much


class Turn:
    def __init__(self, recogniser: Recogniser, classify: Classify, scene: Scene) -> None:
        self.rules, self.classify, self.scene = recogniser, classify, scene
        self.pack = pack = recogniser.pack
        # A run may still be on an older version of the pack.
        self.open = scene.flow if scene.flow in pack.flows else None
        self.unfinished = [flow for flow in (scene.flow, *scene.queued) if flow and flow in pack.flows]
        self.asked = pack.slots.get(scene.asking or "") if self.open and not scene.confirming else None
        self.wants_text = isinstance(self.asked, ValueSlot) and self.asked.type == "text"
        self.typed = scene.text[:LONGEST]
        self.text = fold(self.typed)
        self.addresses = find_addresses(self.typed, self.text)
        self.contacts = identifiers.emails(self.text) + identifiers.phones(self.text, pack.region)
        taken = [found.span for found in self.contacts] + [address.span for address in self.addresses]
        self.keys = identifiers.keys(self.typed, self.text, taken)
        self.prose = squeeze(blank(self.text, taken + [key.span for key in self.keys]))
        self.consent = read_consent(scene.text, pack.flows[self.open].verbs if self.open else [])
        self.extraction = Extraction(sentiment=phrases.sentiment_of(self.text))
        self.unsure = False

    def read(self) -> Reading:
        self.extraction.commands = self._commands()
        keys, contacts = [key.value for key in self.keys], [contact.value for contact in self.contacts]
        if self.scene.verifying and not keys and len(contacts) > 1:  # an id may look like a phone number
            keys = [contact for contact in contacts if contact.isdigit()]
        return Reading(
            extraction=self.extraction,
            consent=self.consent,
            language=phrases.language_of(self.prose, answering=self.open is not None),
            unsure=self.unsure,
            keys=list(dict.fromkeys(keys)),
            contacts=list(dict.fromkeys(contacts)),
        )

    def _commands(self) -> list[Command]:
        whole = fold(self.scene.text)
        if any(pattern.search(whole) for pattern in self.rules.banned):
            return [Escalate(reason="POLICY_BAN")]
        if self.scene.confirming and self.consent in ("yes", "ambiguous"):
            return []
        steering, spans = self._steering()
        fallbacks = fallbacks_of(blank(self.text, spans), self.rules)
        requests = self._requests(spans + [span for _, span in fallbacks])
        if fallbacks and not requests and not self.open:  # nothing to fall back from, so it is the request
            fallbacks, requests = [], self._requests(spans)
        spans += [span for _, span in fallbacks]
        if handoff := next((request for request in requests if self.rules.hands_off(request.flow)), None):
            return [self._start(handoff.flow, self.typed)]
        if self.wants_text and not steering and not fallbacks:
            requests = [request for request in requests if self._interrupts(request)]
        if requests:
            return self._requested(requests, steering, fallbacks, spans)
        if steering or fallbacks:
            return [
                *steering,
                *self._remainder(spans, steering),
                *(Fallback(flow=flow) for flow, _ in fallbacks),
            ]
        return self._unrequested()

    def _steering(self) -> tuple[list[Command], list[Span]]:
        """Clauses that only cancel or resume, and where they stand."""
        commands: list[Command] = []
        spans = []
        for clause in clauses_of(self.text):
            words = self.text[clause.start : clause.end]
            if len(words) > 60 or (self.wants_text and phrases.UNWANTED.search(words)):
                continue
            named = self.rules.mentioned(words, self.unfinished)
            flow = None if named == self.open else named
            command: Command
            if self.rules.resuming.fullmatch(words) and self.unfinished:
                command = Resume(flow=flow)
            elif self.rules.cancelling.fullmatch(words):
                # 不用换了 says nothing against an open task of another kind.
                other = self.rules.mentioned(words, list(self.pack.flows))
                command = Cancel(flow=flow if named or "取消" in words or "cancel" in words else other)
            elif phrases.BARE_CANCEL.fullmatch(words) and self.open and named != self.open:
                command = Cancel()
            elif self.rules.resuming.fullmatch(words) and self.rules.requested(words) is None:
                command = Resume()
            else:
                continue
            spans.append((clause.start, clause.end))
            if command not in commands:
                commands.append(command)
        if Cancel() in commands and len(commands) > 1:  # 算了 only leads in to what follows
            commands.remove(Cancel())
        return commands, spans

    def _requests(self, spans: list[Span]) -> list[Request]:
        text = blank(self.text, spans + [address.span for address in self.addresses])
        clauses = clauses_of(text)
        takers = [flow for flow in self.pack.flows if self._address_slot(flow)]
        for clause in clauses:
            clause.flow = self.rules.requested(text[clause.start : clause.end])
            announced = any(a.announced and clause.start <= a.span[0] < clause.end for a in self.addresses)
            if announced and clause.flow is None and len(takers) == 1 and self.open not in takers:
                clause.flow = takers[0]
        return requests_of(clauses, self.keys)

    def _interrupts(self, request: Request) -> bool:
        """A reason may well mention another flow. Only asking for it outright starts it."""
        words = self.text[request.start : request.end]
        return request.flow != self.open and bool(
            phrases.ASKS_FOR.search(words) or phrases.QUESTION.search(words)
        )

    def _requested(
        self,
        requests: list[Request],
        steering: list[Command],
        fallbacks: list[tuple[str, Span]],
        spans: list[Span],
    ) -> list[Command]:
        commands = [command for command in steering if self.unfinished]
        if self.open and not steering and requests[0].flow != self.open and self._replaces(requests[0]):
            commands.append(Cancel())
        for request in requests:
            outside = [(0, request.start), (request.end, len(self.text)), *spans]
            values, used = self._values(request.flow, outside)
            words = self._words(outside + used)
            if request.key:
                words = f"{request.key} {words}"
            if (
                request.flow == self.open
                and len(requests) == 1
                and not steering
                and isinstance(self.asked, ChoiceSlot)
            ):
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
        self.unsure = len(requests) > 1
        return commands

    def _replaces(self, request: Request) -> bool:
        """ "Refund it instead" replaces the open task; "swap it for the blue one instead" may be said of a colour."""
        words = self.text[request.start : request.end]
        return self.pack.flows[request.flow].writes and bool(phrases.INSTEAD.search(words))

    def _remainder(self, spans: list[Span], steering: list[Command]) -> list[Command]:
        """What else a message says beside cancelling, resuming or a fallback."""
        rest = squeeze(blank(self.text, spans))
        if phrases.FILLER.fullmatch(rest) or self.rules.topic(rest) or read_consent(rest):
            return []
        if self.open and not any(isinstance(command, Cancel) for command in steering):
            values, used = self._values(self.open, spans)
            return values or self._refer(spans + used)
        flow, chance = self._likeliest(self._guess(rest), rest)
        if flow is None or flow == self.open or chance < (INTERRUPT if self.open else START):
            return []
        self._settle(chance)
        return [self._start(flow, self._words(spans))]

    def _unrequested(self) -> list[Command]:
        """No pattern found a request: an answer, small talk, a question, or a request in other words."""
        if self.scene.verifying and (self.keys or self.contacts):
            return []
        if topic := self.rules.topic(self.prose):
            return [Chat(topic=topic)] if not (self.keys or self.addresses) else self._answer()
        if self.consent == "yes" or (self.consent and phrases.BARE_REFUSAL.fullmatch(self.prose)):
            return []
        values, used = self._values(self.open, [])
        answered = used or any(isinstance(v, SetSlot) and v.slot == self.scene.asking for v in values)
        inquires = bool(phrases.OPEN_QUESTION.search(self.prose))
        if self.open and not inquires and (answered or self._plain_answer()):
            return self._answer()
        if phrases.is_gibberish(self.prose):
            return values
        return self._classified(values)

    def _plain_answer(self) -> bool:
        if self.keys or phrases.CORRECTION.search(self.prose):
            return True
        brief = len(re.findall(r"[a-z]+|\w", self.prose)) <= 5 and not phrases.QUESTION.search(self.prose)
        return brief and (self.wants_text or isinstance(self.asked, ChoiceSlot))

    def _answer(self) -> list[Command]:
        """Takes the message as meant for the open task."""
        values, used = self._values(self.open, [])
        corrects = bool(self.keys or phrases.CORRECTION.search(self.prose))
        if self.wants_text and not corrects and self.scene.asking:
            given = any(isinstance(v, SetSlot) and v.slot == self.scene.asking for v in values)
            value = squeeze(self.typed.replace("\n", " ")).strip(PUNCTUATION)
            return values if given or not value else [*values, SetSlot(slot=self.scene.asking, value=value)]
        if values and not corrects and not isinstance(self.asked, ChoiceSlot):
            return values
        return [*self._refer(used), *values]

    def _classified(self, values: list[Command]) -> list[Command]:
        guess = self._guess(squeeze(blank(self.text, [found.span for found in self.keys])))
        flow, chance = self._likeliest(guess, self.prose)
        chat = sum(guess.topics.values())
        asks = bool(phrases.QUESTION.search(self.prose))
        answerable = self.wants_text or self._has_choices()
        bar = INTERRUPT if answerable and not phrases.OPEN_QUESTION.search(self.prose) else START
        outright = not self.wants_text or asks or phrases.ASKS_FOR.search(self.prose)
        if flow is not None and chance >= bar and flow != self.open and outright:
            self._settle(chance)
            values, used = self._values(flow, [])
            return [self._start(flow, self._words(used)), *values]
        if chat >= (SURE if answerable and not asks else 0.5):
            # 今天天气不错 names no appointment.
            kept = [v for v in values if isinstance(v, SetSlot) and self.pack.slots[v.slot].type != "date"]
            return [*kept] or [Chat(topic=max(guess.topics, key=lambda topic: guess.topics[topic]))]
        proposes = isinstance(self.asked, ChoiceSlot) or self.scene.confirming
        if answerable and (not asks or (proposes and phrases.PROPOSAL.search(self.prose))):
            self.unsure = flow != self.open and chance >= START
            return self._answer()
        if flow is not None and flow == self.open and chance >= START:
            return [Resume(), *values]
        self.unsure = chance >= DOUBT
        if (values or self.open) and not asks:
            self.unsure = self.unsure or not values
            return values
        return [*values, Question(words=self.typed.strip())]

    def _guess(self, text: str) -> Guess:
        self.extraction.tier = "classifier"
        return self.classify(text)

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

    def _words(self, without: list[Span]) -> str:
        words = squeeze(blank(self.typed, without))
        return words.strip(PUNCTUATION) if any(start < end for start, end in without) else words

    def _has_choices(self) -> bool:
        asks = self.pack.flows[self.open].asks if self.open else []
        return any(isinstance(self.pack.slots[name], ChoiceSlot) for name in asks)

    def _refer(self, without: list[Span]) -> list[Command]:
        words = self._words(without)
        return (
            [Refer(words=words)] if self._has_choices() and not phrases.FILLER.fullmatch(fold(words)) else []
        )

    def _address_slot(self, flow: str | None) -> str | None:
        asks = self.pack.flows[flow].asks if flow else []
        return next((name for name in asks if self.pack.slots[name].type == "address"), None)

    def _values(self, flow: str | None, outside: list[Span]) -> tuple[list[Command], list[Span]]:
        """The values given for a flow and for remembered slots, and where a new address stands."""
        typed, text = blank(self.typed, outside), blank(self.text, outside)
        given = [address for address in self.addresses if text[slice(*address.span)].strip()]
        today = self.scene.now.astimezone(ZoneInfo(self.pack.timezone)).date()
        asks = self.pack.flows[flow].asks if flow else []
        commands: list[Command] = []
        used = []
        for name, slot in self.pack.slots.items():
            if not isinstance(slot, ValueSlot) or not (slot.remember or name in asks):
                continue
            asked = slot is self.asked and flow == self.open
            if slot.type == "address" and (address := self._new_address(given, flow)):
                commands.append(SetSlot(slot=name, value=address.value))
                used.append(address.span)
            elif value := find_value(slot, typed, text, asked=asked, today=today, region=self.pack.region):
                commands.append(SetSlot(slot=name, value=value))
        return commands, used

    def _new_address(self, given: list[Address], flow: str | None) -> Address | None:
        """While a record is being chosen, an address describes it, unless it is announced as new."""
        announced = [address for address in given if address.announced]
        choosing = flow == self.open and isinstance(self.asked, RecordSlot) and not self.keys
        return next(reversed(announced or ([] if choosing else given)), None)
