"""Reads one turn in a language that has no value parser: the exact rules, then the classifier.

It knows no grammar. So it starts one flow at most, and only offers it if there is a negation anywhere.
A value is read only as the answer to its own question.
"""

import re

from handrail.domain import postal
from handrail.domain.base import Json
from handrail.domain.pack import ADDRESSES, ChoiceSlot, ValueSlot
from handrail.domain.understanding import (
    FRUSTRATED,
    Cancel,
    Chat,
    Command,
    Escalate,
    Maybe,
    Question,
    Refer,
    SetSlot,
    Start,
)
from handrail.language.understanding import address_fields
from handrail.language.understanding.classifier import Guess
from handrail.language.understanding.survey import CERTAIN, OFFER, START, SURE
from handrail.language.understanding.turn import MessageReader
from handrail.language.understanding.values import from_words, says_something
from handrail.language.understanding.words import PUNCTUATION, blank, squeeze

MAX_SENTENCES = 8
_SENTENCE = re.compile(r"(?:[^.!?。؟\n]|\.(?=\w))+[.!?。؟]*")
_QUESTION_MARK = re.compile(r"[?¿؟]")
_FIGURES = {
    "number": r"\d+",
    "amount": r"\d+(?:[.,]\d\d)?",
    "date": r"[\d./年月日 -]+",
    "time": r"\d\d?:\d\d",
}


class PlainReader(MessageReader):
    def _exact_value(self) -> list[Command] | None:
        message, slot = self.message, self.asked
        if self.scene.verifying and (message.keys or message.contacts or message.proofs):
            return []
        if isinstance(slot, ValueSlot) and re.fullmatch(_FIGURES.get(slot.type, "(?!)"), self._typed):
            return [self._value(slot)]
        only_ids = message.keys and not message.prose.strip(PUNCTUATION) and not message.addresses
        return [] if only_ids and not isinstance(slot, ValueSlot) else None

    @property
    def _typed(self) -> str:
        return " ".join(self.message.typed.split()).strip(PUNCTUATION)

    def _in_context(self, commands: list[Command]) -> list[Command]:
        return commands

    def _locally(self) -> list[Command]:
        message, slot = self.message, self.asked
        if not says_something(message.prose):
            return self._for_the_task()
        self.extraction.tier = "classifier"
        sentences = [it.strip() for it in _SENTENCE.findall(message.prose) if says_something(it)]
        whole, *parts = self.classify([message.prose, *(sentences[:MAX_SENTENCES] if sentences[1:] else [])])
        chances = {flow: max(it.flow[flow] for it in (whole, *parts)) for flow in whole.flow}
        flows = sorted({*self.pack.flows, self.rules.human} & chances.keys(), key=lambda it: -chances[it])
        asks, named = bool(_QUESTION_MARK.search(message.text)), self._named()
        # An answer may speak of a flow, as "it is the wrong size" does of an exchange.
        answering = slot is not None or self.scene.confirming
        if self.open and whole.other.get("cancel", 0) >= (CERTAIN if answering else SURE):
            return [Cancel()]
        if flows and (flow := flows[0]) != self.open and self._is_sure(flow, chances, asks, answering):
            self.extraction.confidence = round(chances[flow], 3)
            return [Start(flow=flow, words=self._about(flow)) if flow else Escalate(reason="HUMAN_REQUESTED")]
        inquires = asks and (whole.other["question"] >= START or isinstance(slot, ValueSlot))
        elsewhere = bool(flows) and flows[0] in named - {self.open} and chances[flows[0]] >= SURE
        if not (inquires or (elsewhere and not self.wants_text)) and isinstance(slot, ValueSlot):
            return self._for_the_task()
        if topic := self._small_talk(whole):
            return [Chat(topic=topic)]
        if self.open and not (inquires or elsewhere):
            return self._for_the_task()
        likely = [it for it in flows if chances[it] >= OFFER / (3 if it in named or not asks else 1)]
        if not asks:  # "it arrived broken" is offered the flows that take a reason
            given = {name for name, chance in whole.value.items() if chance >= OFFER}
            likely += [it for it in flows if it in named or (it and given & set(self.pack.flows[it].asks))]
        offers = [it for it in dict.fromkeys(likely) if it and it != self.open][:3]
        return [Question(words=message.typed, maybe=[Maybe(flow=it, words=self._about(it)) for it in offers])]

    def _named(self) -> set[str]:
        text, flows = self.book.spelt(self.message.text), self.pack.flows
        return {name for name, flow in flows.items() if self.book.finder(flow.verbs).search(text)}

    def _is_sure(self, flow: str, chances: dict[str, float], asks: bool, answering: bool) -> bool:
        if self.foreign or not self.book.sections("negations") or self.book.negated(self.message.text):
            return False
        if any(chance >= START for other, chance in chances.items() if other != flow):
            return False  # two requests are both offered, so that neither is lost
        if answering and not (flow in self._named() or self.rules.hands_off(flow)):
            return False
        costly = self.rules.writes(flow) or self.rules.hands_off(flow)
        return chances[flow] >= (CERTAIN if answering or (asks and costly) else SURE if costly else START)

    def _small_talk(self, guess: Guess) -> str | None:
        if sum(guess.chat.values()) < SURE or self.message.keys:
            return None
        negative = self.extraction.sentiment == "negative"
        return FRUSTRATED if negative else max(guess.chat, key=guess.chat.__getitem__)

    def _about(self, flow: str) -> str:
        """The words in which a flow's things are looked for. A postcode among them would pass for an id."""
        message = self.message
        codes = [it.span for it in message.keys if re.fullmatch(r"[\d-]{1,9}", it.value)]
        return squeeze(blank(message.typed, codes)) if message.takes_address(flow) else message.typed

    def _for_the_task(self) -> list[Command]:
        if isinstance(self.asked, ValueSlot):
            return [self._value(self.asked)]
        slots = self.message.slots(self.open)
        describes = any(isinstance(it, ChoiceSlot) for it in slots.values()) and says_something(self._typed)
        commands: list[Command] = [Refer(words=self._about(self.open or ""))] if describes else []
        if self.scene.declined:  # nothing else could change a value, so each is asked for again
            commands += [SetSlot(slot=it, value=None) for it in slots if isinstance(slots[it], ValueSlot)]
        return commands

    def _value(self, slot: ValueSlot) -> SetSlot:
        name, typed = self.scene.asking or "", self._typed
        if slot.type in ("name", "address") and says_something(typed):
            return SetSlot(slot=name, value=typed)
        if slot.type == "postal_address" and (address := self._address(name, slot)):
            return SetSlot(slot=name, value=address)
        if slot.type in _FIGURES:  # the words around a figure may change what it means
            typed = typed.replace(",", ".") if re.fullmatch(_FIGURES[slot.type], typed) else "?"
        elif slot.type in ADDRESSES or (slot.type != "text" and self.book.negated(typed)):
            typed = "?"
        return from_words(self.pack, self.scene, name, typed)

    def _address(self, name: str, slot: ValueSlot) -> Json | None:
        typed = ", ".join(filter(None, (it.strip(PUNCTUATION) for it in self.message.typed.splitlines())))
        held = postal.of(self.scene.slots.get(name), slot.countries)
        if held["text"] and held["missing"] and (filled := address_fields.completed(held, slot, typed, [])):
            return filled
        if not re.search(r"[\d,،]", typed):
            return None
        found = postal.from_text(typed, slot.countries)
        a_street = found["fields"]["line1"] == typed and not re.search(r"[^\0-ɏ]|,", typed)
        if a_street or found["missing"] in ([], ["country"]):
            return found
        # The splitter does not know how it is written, so it would ask for what is there already.
        return {"text": typed, "fields": dict.fromkeys(postal.FIELDS, "") | {"line1": typed}, "missing": []}
