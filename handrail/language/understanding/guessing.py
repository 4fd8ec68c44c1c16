"""Reads a message by the classifier's guesses, where no exact rule in `turn` accounts for it.

It acts only when it is sure. A request that it is unsure of becomes a question with flows to choose from.
"""

import re
from collections.abc import Callable

from handrail.domain.pack import ADDRESSES, ChoiceSlot, ValueSlot
from handrail.domain.understanding import (
    FRUSTRATED,
    Cancel,
    Chat,
    Command,
    Consent,
    Continue,
    Escalate,
    Extraction,
    Fallback,
    Maybe,
    Question,
    Refer,
    Scene,
    SetSlot,
    Start,
)
from handrail.language.understanding import exact, markers, mentions, tone
from handrail.language.understanding.clauses import QUESTION, Clause, Stretch
from handrail.language.understanding.message import Message, guarded
from handrail.language.understanding.recognition import Recogniser
from handrail.language.understanding.survey import OFFER, START, SURE, Classify, Sense, Survey
from handrail.language.understanding.values import from_words
from handrail.language.understanding.words import PUNCTUATION, Span, any_of, fold


class Guesser:
    survey: Survey

    def __init__(
        self,
        rules: Recogniser,
        classify: Classify,
        scene: Scene,
        message: Message,
        ids: Callable[[], list[str]],
        consent: Consent | None,
        extraction: Extraction,
    ) -> None:
        """Reading sets the tier and the confidence of `extraction`."""
        self.rules, self.classify, self.pack, self.scene = rules, classify, rules.pack, scene
        self.message, self._ids, self.consent, self.extraction = message, ids, consent, extraction
        self.open, self.asked, self.book = message.open, message.asked, message.book
        self.unfinished = [flow for flow in (self.open, *scene.queued) if flow in self.pack.flows]
        self.wants_text = self.asked is not None and self.asked.type == "text"

    def read(self) -> list[Command]:
        message = self.message
        if part := message.address_part():
            return [part]
        amended = message.amended_address() if self.scene.confirming else None
        if amended and self.rules.verbs(message.text).keys() <= {self.open}:
            return [amended]
        if message.only_prose and (topic := self.rules.topic(message.prose)):
            return [Chat(topic=topic)]
        if tone.is_gibberish(message.prose) and not (message.addresses and not self.open):
            return self._answer([])
        self.extraction.tier = "classifier"
        self.survey = survey = Survey(self.rules, self.classify, message)
        if "person" in survey.set_phrases:
            return [Escalate(reason="HUMAN_REQUESTED")]
        if self.scene.proposal and exact.only_affirms(message.text, self.book):
            for clause in [it for it in survey.clauses if markers.REMINDS.search(it.text)]:
                if self.scene.queued or not self.rules.verbs(clause.text):  # it is about what comes next
                    survey.leave_out(clause)
        if self._only_answers():
            return self._answer([])
        steering = self._steering()
        if not survey.clauses and not survey.fallbacks:
            return steering or [Chat(topic=next(iter(survey.set_phrases), "other"))]
        stretches = self._stretches()
        if any(each.asks_for != QUESTION for each in stretches):
            return [*(steering if self.unfinished else []), *self._requests(stretches, bool(steering))]
        fallbacks = [Fallback(flow=flow) for _, flow in survey.fallbacks]
        if fallbacks and self.open:
            return [*self._answer(survey.set_aside), *fallbacks]
        if steering and (self.unfinished or not (stretches or survey.whole.asks)):
            # "Forget the exchange, then. Refund, I suppose" still wants the second thing.
            hinted = [[it] for it in survey.clauses if self._names_another(survey.sense([it]))]
            questions = [*map(self._question, [each.clauses for each in stretches] or hinted[:1])]
            held = [str(self.scene.slots[name]) for name in self.pack.records if name in self.scene.slots]
            for maybe in (it for question in questions for it in question.maybe):
                if markers.PRONOUN.search(fold(maybe.words)):  # "it" is what the dropped request was about
                    maybe.words = " ".join([*held, maybe.words])
            return [*steering, *questions]
        return self._unrequested(stretches)

    def _names_another(self, sense: Sense) -> bool:
        others = [flow for flow in sense.offers if flow not in self.unfinished]
        # In "please cancel my return", the wish is spent on calling that off.
        calls_off = not self.unfinished and not all(sense.verbs.values())
        wishes = markers.INSTEAD.search(sense.text) or (markers.WISHES.search(sense.text) and not calls_off)
        return any(sense.verbs.get(flow) or (wishes and self.rules.writes(flow)) for flow in others) or bool(
            markers.PREFERS.search(sense.text)
        )

    def _only_answers(self) -> bool:
        """Whether the message gives the value that was asked for, and asks for nothing by its own words."""
        whole, values = self.survey.whole, self.message.values(self.open, [])[0]
        given = self.asked is not None and any(
            it.slot == self.scene.asking and (it.value is not None or guarded(self.asked)) for it in values
        )
        choosing = self.asked is not None and self.asked.type == "choice"
        if choosing or (self.scene.confirming and self.rules.takes(self.open or "", "choice")):
            given = bool(markers.SINGLES_OUT.search(self.message.text))
        return given and not (
            whole.asks or whole.leads or whole.verbs or self.survey.set_phrases or self.wants_text
        )

    def _steering(self) -> list[Command]:
        """Calling off a task, or going back to one."""
        survey, commands = self.survey, list[Command]()
        for clause in list(survey.clauses):
            sense = survey.sense([clause])
            acts = {flow: wanted for flow, wanted in sense.verbs.items() if self.rules.writes(flow)}
            called_off = [flow for flow, wanted in acts.items() if not wanted]
            words = self.message.typed[clause.start : clause.end].strip(PUNCTUATION)
            commands += [
                Cancel(flow=it, words=words) for it in called_off if it in self.unfinished or not self.open
            ]
            if set(called_off) & set(self.unfinished) and not any(acts.values()):
                survey.leave_out(clause)
            bar = SURE if self.wants_text else START
            if self.unfinished and not called_off and sense.guess.other["cancel"] >= bar:
                commands.append(Cancel(words=words))
            elif self.unfinished and sense.guess.other["continue"] >= START:
                commands.append(Continue())
        if (
            not commands
            and self.unfinished
            and ("cancel" in survey.set_phrases or exact.calls_off(self.message.text, self.book))
        ):
            return [Cancel(words=self.message.typed if len(survey.clauses) == 1 else "")]
        return commands[:1]

    def _stretches(self) -> list[Stretch]:
        takers = [flow for flow in self.pack.flows if self.message.takes_address(flow)]
        takers.sort(key=lambda flow: not self.rules.takes(flow, "record"))
        # "Send it to" and an address moves a record, unless the clause surely asks for something else.
        starts = [it.span[0] for it in self.message.addresses if it.announced or it.directed]
        for clause in self.survey.clauses if takers and self.open not in takers else []:
            sense = self.survey.sense([clause])
            sure = self.survey.starts(sense) and (sense.named or sense.flow in takers)
            if any(clause.start <= at < clause.end for at in starts):
                clause.asks_for = sense.flow if sure else takers[0]
        # Almost any words could describe a thing or be a text. An address or a date has a shape.
        shaped = isinstance(self.asked, ValueSlot) and not self.wants_text
        stretches = self.survey.stretches(
            answerable=bool(self.open) and not (shaped or self.survey.fallbacks)
        )
        if self.wants_text:  # a reason may well speak of a flow, as "it's the wrong size" does of an exchange
            outright = [it for it in stretches if it.asks_for != self.open and self._outright(it)]
            return stretches if outright else []
        return stretches

    def _outright(self, stretch: Stretch) -> bool:
        senses = [self.survey.sense([clause]) for clause in stretch.clauses if clause.asks_for is not None]
        return any(sense.named or sense.asks or self.rules.hands_off(sense.flow or "") for sense in senses)

    def _requests(self, stretches: list[Stretch], steered: bool) -> list[Command]:
        commands: list[Command] = []
        flows = [each.asks_for for each in stretches if each.asks_for != QUESTION]
        self.extraction.confidence = round(max(START, self.survey.whole.chance), 3)
        if not steered and self._replaces(flows[0]):
            commands.append(Cancel())
        elif not any(map(self.message.takes_address, flows)):  # the open task's address, beside a new request
            values, _ = self.message.values(self.open, [])
            commands += [it for it in values if it.value and self.pack.slots[it.slot].type in ADDRESSES]
        for stretch in stretches:
            if stretch.asks_for == QUESTION:
                commands.append(self._question(stretch.clauses))
            elif not stretch.asks_for:
                return [Escalate(reason="HUMAN_REQUESTED")]
            else:
                wish = self._wish(stretch.asks_for, stretch.clauses)
                first = bool(self.open and markers.FIRST.search(self.survey.sense(stretch.clauses).text))
                commands += [Start(flow=wish.flow, words=wish.words, first=first), *wish.values]
                commands += [Fallback(flow=wish.fallback)] if wish.fallback else []
        return commands

    def _replaces(self, flow: str) -> bool:
        """In "swap it for blue instead", the word is about the colour: only a flow on its parts counts."""
        if (
            self.open in (None, flow)
            or not self.rules.writes(flow)
            or not markers.INSTEAD.search(self.message.text)
        ):
            return False
        theirs, ours = self.message.slots(self.open), self.message.slots(flow)
        parts = [name for name, slot in ours.items() if slot.type == "parts"]
        return any(name in theirs for name in parts) or not any(it.type == "variant" for it in ours.values())

    def _outside(self, clauses: list[Clause]) -> list[Span]:
        return [
            *((it.start, it.end) for it in self.survey.clauses if it not in clauses),
            *self.survey.set_aside,
        ]

    def _wish(self, flow: str, clauses: list[Clause], offered: bool = False) -> Maybe:
        """What these clauses say for a flow: its values, its fallback, and the words for its things.

        A flow that is only `offered` was not asked for, so all that was said may be a value: "it leaks".
        """
        remarks = list(self.survey.remarks(clauses))
        remarks += [it for it in clauses if offered and not it.keys]
        outside = self._outside(clauses)
        values, used = self.message.values(flow, outside)
        for name in self.message.slots(flow).keys() - {value.slot for value in values}:
            like = next((it for it in remarks if self.survey.sense([it]).gives(name)), None)
            if said := self.message.typed[like.start : like.end] if like else self._after_key(name, clauses):
                value = from_words(self.pack, self.scene, name, said)
                values += [value] if value.value is not None else []
        for value in values:
            if isinstance(value.value, str) and self.pack.slots[value.slot].type == "text":
                value.value = self._read_on(value.value, clauses)
        following = min(
            (it.start for it in self.survey.clauses if it.start > clauses[-1].start), default=10**6
        )
        fallback = next((it for at, it in self.survey.fallbacks if clauses[0].start <= at < following), None)
        return Maybe(flow=flow, words=self.message.words(outside + used), values=values, fallback=fallback)

    def _after_key(self, name: str, clauses: list[Clause]) -> str | None:
        """A text that follows an id, as in "the bottle from order W2375011 arrived broken"."""
        for clause in clauses if self.pack.slots[name].type == "text" else []:
            ends = [it.span[1] for it in self.message.keys if clause.start <= it.span[0] < clause.end]
            rest = self.message.typed[max(ends, default=clause.end) : clause.end].strip(PUNCTUATION)
            sense = self.survey.sense([clause])
            if (
                rest
                and not (sense.asks or sense.verbs)
                and self.classify([rest])[0].value.get(name, 0) >= SURE
            ):
                return rest
        return None

    def _read_on(self, text: str, clauses: list[Clause]) -> str:
        """A text that ends with its clause goes on through the next ones, until one asks for something."""
        typed = self.message.typed
        start = typed.find(text)
        end = start + len(text)
        for clause in (it for it in clauses if start >= 0 and it.start >= start + len(text)):
            sense, between = self.survey.sense([clause]), typed[end : clause.start]
            if re.search(r"[\w\n]", between) or clause.keys or sense.verbs or sense.asks or sense.leads:
                break
            end = clause.start + len(typed[clause.start : clause.end].rstrip(PUNCTUATION))
        return typed[start:end] if start >= 0 else text

    def _question(self, clauses: list[Clause]) -> Question:
        senses = [self.survey.sense(clauses), *(self.survey.sense([it]) for it in clauses)]
        flows = [
            flow
            for sense in senses
            if sense is senses[0] or sense.named or sense.chance >= START
            for flow in sense.offers
        ]
        if flows and self.survey.asks_too_much(senses[0]):
            flows[:0] = [flow for _, flow in senses[0].flows if self.rules.takes(flow, "parts")][:1]
        if not senses[0].asks:  # "it arrived broken" is offered the flows that take a reason
            slots = {name for it in senses for name, chance in it.guess.value.items() if chance >= 0.4}
            flows += [name for name, flow in self.pack.flows.items() if slots & set(flow.asks)]
        maybe = [
            self._wish(flow, clauses, offered=True) for flow in dict.fromkeys(flows) if flow != self.open
        ][:3]
        whole = len(clauses) == len(self.survey.clauses) and self.survey.fallbacks
        return Question(words=self.message.words([] if whole else self._outside(clauses)), maybe=maybe)

    def _unrequested(self, questions: list[Stretch]) -> list[Command]:
        """No flow starts. It is small talk, an answer to the open task, or one or more questions."""
        survey, sense = self.survey, self.survey.whole
        values, _ = self.message.values(self.open, [])
        given = any(value.slot == self.scene.asking or self.scene.confirming for value in values)
        # 今天天气不错 names no appointment.
        kept: list[Command] = [it for it in values if given or self.pack.slots[it.slot].type != "date"]
        if not given and (topic := self._topic(sense) or self._parting()):
            return kept or [Chat(topic=topic)]
        if (
            self.wants_text
            and sense.named
            and sense.flow == self.open
            and len(survey.clauses) == 1
            and not given
        ):
            return [Refer(words=self.message.typed)]  # asking again is no reason
        if self.wants_text and (asking := self.scene.asking) and not (given or sense.gives(asking)):
            refuses = exact.refusal(sense.text, self.book) and sense.chance < START
            if refuses or sense.guess.other["cancel"] >= 0.3:
                return [SetSlot(slot=asking, value=None, flaw="no_value")]
        inquires = bool(questions) or (sense.asks and sense.question >= 0.5)
        likely = sense.named or (sense.chance >= START and not self.wants_text)
        elsewhere = sense.flow != self.open and likely and not given
        if (
            self.open
            and not inquires
            and not (elsewhere and (sense.asks or sense.named or survey.clauses[0].joined))
        ):
            return [*self._answer([]), *self._wished_beside(self.open)]
        if not self.open and not sense.asks and not sense.offers:
            if kept and sense.question < START:
                return kept
            if sense.question < 0.2:
                question = self._question(survey.clauses)
                return [question] if question.maybe or not self.message.keys else []
        groups = [each.clauses for each in questions] if len(questions) > 1 else [survey.clauses]
        told = [it for it in survey.clauses if not survey.sense([it]).asks]
        if isinstance(self.asked, ChoiceSlot) and told and told[0].sentence < survey.clauses[-1].sentence:
            # "The green one. Is it dearer?" answers first.
            kept.append(Refer(words=self.message.words(self._outside(told))))
            groups = [[it for it in each if it not in told] or each for each in groups]
        return [*kept, *map(self._question, groups)]

    def _wished_beside(self, answered: str) -> list[Question]:
        """A flow that only reads ends with its answer, and an unsure wish for a change would end with it."""
        clauses, writes = self.survey.clauses, self.rules.writes
        senses = [self.survey.sense([it]) for it in clauses] if len(clauses) > 1 else []
        wished = any(it.leads and it.flow and writes(it.flow) and it.chance >= 2 * OFFER for it in senses)
        return [self._question(clauses)] if wished and not writes(answered) else []

    def _topic(self, sense: Sense) -> str | None:
        topics = sense.guess.chat
        topic = max(topics, key=lambda name: topics[name])
        if sum(topics.values()) < (SURE if self.open and not sense.asks else START) or self.message.keys:
            return None
        return FRUSTRATED if self.extraction.sentiment == "negative" else topic

    def _parting(self) -> str | None:
        """What is left beside a thanks or a goodbye may be more of the same, which only the whole shows."""
        rest, text = self.survey.whole, self.book.spelt(self.message.text)
        if self.open or not {"thanks", "bye"} & set(self.survey.set_phrases) or self.message.keys:
            return None
        limited = self.book.finder(self.book.listed("declining", "limits")).search(text)
        if limited or rest.asks or rest.verbs or rest.chance >= OFFER or self.book.negated(text):
            return None
        topics = self.classify([self.message.prose])[0].chat
        chances = {name: topics.get(name, 0) for name in ("thanks", "bye")}
        return max(chances, key=lambda name: chances[name]) if sum(chances.values()) >= SURE else None

    def _gives_the_text(self) -> bool:
        return (
            self.wants_text
            and self.classify([self.message.prose])[0].value.get(self.scene.asking or "", 0) >= START
        )

    def _changes(self, slot: str) -> bool:
        """Whether the message says that it gives this slot, as "my phone is" or "make it Friday" does."""
        named = rf"{any_of(mentions.nouns(self.pack, slot))} ?(?:is\b|to\b|should\b|[:是改])"
        return bool(re.search(named, self.message.text) or markers.CHANGES.search(self.message.text))

    def _answer(self, without: list[Span]) -> list[Command]:
        """Takes the message as meant for the open task."""
        message, asking = self.message, self.scene.asking
        values, used = message.values(self.open, without)
        slots = message.slots(self.open)
        ids = self._ids()
        corrects = bool(
            ids
            or markers.CORRECTS.search(message.prose)
            or (
                markers.ADDS.search(message.prose)
                and self.rules.takes(self.open or "", "parts")
                and not self._gives_the_text()
            )
        )
        if self.consent == "ambiguous" and self.open:  # the flow's own verb is no value
            return [Refer(words=message.typed)]
        if self.wants_text and not (corrects or without):  # the answer is for the slot that was asked
            values = [it for it in values if it.slot == asking or self._changes(it.slot)]
        if isinstance(self.asked, ValueSlot) and asking and not (values or corrects or without):
            return [from_words(self.pack, self.scene, asking, message.typed)]
        if self.scene.declined and not values:  # nothing else could ever change a text that has no cues
            texts = [
                name
                for name, it in slots.items()
                if isinstance(it, ValueSlot) and it.type == "text" and not it.cues
            ]
            values = [SetSlot(slot=name, value=None) for name in texts]
        if self.open and not ids and any(it.slot in self.pack.flows[self.open].per_unit for it in values):
            return [*values]  # a name among these words says whose the value is, and chooses no parts
        words = message.words(without + used)
        describes = any(isinstance(it, ChoiceSlot) for it in slots.values()) and words.strip(PUNCTUATION)
        if describes and (corrects or not values or isinstance(self.asked, ChoiceSlot)):
            return [Refer(words=words), *values]
        return [*values]
