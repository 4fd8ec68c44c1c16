"""Reads one turn in a language that has no value parser: the exact rules, then the classifier.

It knows no grammar. So it starts one flow at most, and only offers it if there is a negation anywhere.
A value is read only as the answer to its own question.
"""

import itertools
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
from handrail.language.understanding import address_fields, yes_no
from handrail.language.understanding.classifier import Guess
from handrail.language.understanding.survey import CERTAIN, OFFER, START, SURE
from handrail.language.understanding.turn import MessageReader
from handrail.language.understanding.values import from_words, says_something
from handrail.language.understanding.vocabulary import WORD
from handrail.language.understanding.words import HAN, PUNCTUATION, blank, fold, squeeze

MAX_SENTENCES = 8
SHORTEST_ADDRESS = 10  # characters, in a script with no spaces
_SENTENCE = re.compile(r"(?:[^.!?。؟\n]|\.(?=\w))+[.!?。؟]*")
_QUESTION_MARK = re.compile(r"[?¿؟]")
_PAUSE = re.compile(r"[,;:!،؛、。，！\n]|\.(?! ?\d)")
_FIGURES = {
    "number": r"\d+",
    "amount": r"\d+(?:[.,]\d\d)?",
    "date": r"[\d./年月日 -]+",
    "time": r"\d\d?:\d\d",
}


class PlainReader(MessageReader):
    def _exactly(self) -> list[Command] | None:
        commands = super()._exactly()
        thanks = self.scene.listed and commands == [Chat(topic="thanks")]
        if thanks and yes_no.answer(self.message.text, self.book) is False:
            self.consent = "no"
            return []
        return commands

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

    @property
    def prose(self) -> str:
        """Where an address is awaited, any few words pass for one, though they may be a request."""
        message = self.message
        return message.typed_prose if re.search(r"\d", message.text) or message.contacts else message.typed

    @property
    def _grammar_words(self) -> list[str]:
        return [it for each in self.book.sections("grammar_words") for it in each]

    def _in_context(self, commands: list[Command]) -> list[Command]:
        return commands

    def _locally(self) -> list[Command]:
        message, slot = self.message, self.asked
        if address := self._new_address():
            return [address]
        prose = fold(self.prose)
        if not says_something(prose):
            return self._for_the_task()
        self.extraction.tier = "classifier"
        sentences = [it.strip() for it in _SENTENCE.findall(prose) if says_something(it)]
        whole, *parts = self.classify([prose, *(sentences[:MAX_SENTENCES] if sentences[1:] else [])])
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
        aside = self.scene.confirming and any(chances[it] >= START for it in flows if it != self.open)
        inquires = asks and (whole.other["question"] >= START or isinstance(slot, ValueSlot) or aside)
        elsewhere = bool(flows) and flows[0] in named - {self.open} and chances[flows[0]] >= SURE
        # A request may lack the listed verbs. Free text, or a reply with a figure, is still an answer.
        if flows and flows[0] != self.open and not (self.wants_text or re.search(r"\d", message.text)):
            elsewhere |= chances[flows[0]] >= CERTAIN and (
                self.scene.confirming or isinstance(slot, ValueSlot)
            )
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
        offers = [it for it in dict.fromkeys(likely) if it and it != self.open and not self._refuses(it)][:3]
        return [Question(words=message.typed, maybe=[Maybe(flow=it, words=self._about(it)) for it in offers])]

    def _named(self) -> set[str]:
        text, flows = self.book.spelt(self.message.text), self.pack.flows
        return {it for it in flows if self.book.finder(flows[it].verbs).search(text) or self._quotes(it)}

    def _quotes(self, flow: str) -> bool:
        """Whether the message has the words in which the flow is offered."""
        offer = self.pack.flows[flow].offer if flow in self.pack.flows else None
        label = offer.of(self.scene.language) if offer else ""
        return bool(self.book.finder([label]).search(self.book.spelt(self.message.text)))

    def _refuses(self, flow: str) -> bool:
        """Whether its verb follows a negation each time, with only words such as "want" between them."""
        book = self.book
        verb, unable = (
            book.finder(self.pack.flows[flow].verbs),
            book.finder(book.listed("negations", "unable")),
        )
        grammar = book.finder(self._grammar_words)
        refused = []
        for clause in map(book.spelt, _PAUSE.split(self.message.text)):
            for found in verb.finditer(clause):
                before = clause[: found.start()].split()
                near = itertools.takewhile(lambda it: grammar.fullmatch(it) or book.negated(it), before[::-1])
                refused.append(book.negated(" ".join([*near][::-1])) and not unable.search(clause))
        return bool(refused) and all(refused) and not _QUESTION_MARK.search(self.message.text)

    def _hedges(self) -> bool:
        """Whether it opens with a yes or a no and goes on, which answers some other question."""
        book, (opening, *rest) = self.book, _PAUSE.split(self.message.text.strip(), maxsplit=1)
        if says_something("".join(rest)) and yes_no.answer(opening, book) is not None:
            return True
        first, second, *_ = *WORD.findall(book.spelt(opening)), "", ""
        buts = [it for it in self._grammar_words if it in book.listed("declining", "limits")]
        return bool(yes_no.answer(first, book) and book.finder(buts).fullmatch(second))

    def _is_sure(self, flow: str, chances: dict[str, float], asks: bool, answering: bool) -> bool:
        if self.foreign or not self.book.sections("negations") or self.book.negated(self.message.text):
            return False
        if self._quotes(flow) and not asks and self._named() == {flow} and chances[flow] >= START:
            return True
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
        if slot.type != "yes_no" and self._hedges():
            return from_words(self.pack, self.scene, name, "?")
        if slot.type in ("name", "address") and says_something(typed):
            return SetSlot(slot=name, value=typed)
        if slot.type == "postal_address" and (address := self._address(name, slot)):
            return SetSlot(slot=name, value=address)
        if slot.type in _FIGURES:  # the words around a figure may change what it means
            typed = typed.replace(",", ".") if re.fullmatch(_FIGURES[slot.type], typed) else "?"
        elif slot.type in ADDRESSES or (slot.type != "text" and self.book.negated(typed)):
            typed = "?"
        return from_words(self.pack, self.scene, name, typed)

    def _new_address(self) -> SetSlot | None:
        """A whole address, typed in answer to "what would you like to change?"."""
        message = self.message
        slots = [(name, it) for name, it in message.slots(self.open).items() if it.type == "postal_address"]
        if not self.scene.declined or len(slots) != 1 or self._hedges() or self._named():
            return None
        if _QUESTION_MARK.search(message.text) or any(re.search(r"[^\d-]", it.value) for it in message.keys):
            return None
        name, slot = slots[0]
        if not isinstance(slot, ValueSlot) or self.book.negated(message.text):
            return None
        address = self._whole_address(slot)
        return SetSlot(slot=name, value=address) if address else None

    @property
    def _lines(self) -> str:
        return ", ".join(filter(None, (it.strip(PUNCTUATION) for it in self.message.typed.splitlines())))

    def _address(self, name: str, slot: ValueSlot) -> Json | None:
        typed, held = self._lines, postal.of(self.scene.slots.get(name), slot.countries)
        if self.book.negated(typed) and not re.search(r"\d", typed):  # "I don't know" is no country
            return None
        if held["text"] and held["missing"]:
            return address_fields.completed(held, slot, typed, []) or self._whole_address(slot)
        found = postal.from_text(typed, slot.countries)
        a_street = found["fields"]["line1"] == typed and not re.search(r"[^\0-ɏ]|,", typed)
        return found if a_street and re.search(r"\d", typed) else self._whole_address(slot)

    def _whole_address(self, slot: ValueSlot) -> Json | None:
        typed = self._lines
        parts, figures = len(re.split("[,،]", typed)), re.findall(r"\d+", typed)
        found = postal.from_text(typed, slot.countries)
        if (figures or parts > 1) and found["missing"] in ([], ["country"]):
            return found
        unspaced = figures and re.search(f"[{HAN}]", typed) and len(typed) >= SHORTEST_ADDRESS
        in_full = figures and len(typed.split()) > 3 and (parts > 1 or re.search(r"[^\0-ɏ]", typed))
        if not (parts > 2 or len(figures) > 1 or unspaced or in_full):
            return None
        # The splitter does not know how it is written, so it would ask for what is there already.
        return {"text": typed, "fields": dict.fromkeys(postal.FIELDS, "") | {"line1": typed}, "missing": []}
