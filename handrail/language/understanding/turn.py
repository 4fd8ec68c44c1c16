"""Reads one turn with no model: by exact rules if they account for all of it, or else by `guessing`."""

import re

from handrail.domain import id_shapes
from handrail.domain.pack import ADDRESSES, ValueSlot
from handrail.domain.understanding import (
    HELP,
    Cancel,
    Chat,
    Command,
    Escalate,
    Extraction,
    Question,
    Reading,
    Refer,
    Scene,
    SetSlot,
    Start,
)
from handrail.language.understanding import exact, markers, mentions, tone
from handrail.language.understanding.consent import read_consent
from handrail.language.understanding.guessing import Guesser
from handrail.language.understanding.letter_words import letter_words
from handrail.language.understanding.message import Message
from handrail.language.understanding.quotes import own_words
from handrail.language.understanding.recognition import Recogniser
from handrail.language.understanding.survey import Classify
from handrail.language.understanding.values import LONGEST, from_words
from handrail.language.understanding.words import PUNCTUATION, fold

_OTHER_DIGIT = re.compile(r"[^\D0-9０-９]")  # such as Arabic's ٣, which no shop has in its ids


class MessageReader:
    def __init__(self, rules: Recogniser, classify: Classify, scene: Scene, *, foreign: bool = False) -> None:
        """A `foreign` message is in a language that the pack lacks."""
        self.typed, self.foreign = scene.text, foreign
        # Fragment by fragment, or a quote in one would swallow the "wait" in the next.
        words, slot = letter_words(rules.pack), rules.pack.slots.get(scene.asking or "")
        wants_address = slot is not None and slot.type in ADDRESSES
        parts = (own_words(it, words, wants_address=wants_address) for it in scene.fragments or [scene.text])
        own = "\n".join(filter(None, parts))
        own = _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), own)
        self.scene = scene = scene.model_copy(update={"text": own})
        self.rules, self.classify, self.pack = rules, classify, rules.pack
        self.message = message = Message(self.pack, scene)
        self.open, self.asked = message.open, message.asked
        self.wants_text = self.asked is not None and self.asked.type == "text"
        self.book = message.book
        self.consent, self.bare = read_consent(
            own, self.book, self.pack.flows[self.open].verbs if self.open else []
        )
        self.extraction = Extraction(sentiment=tone.sentiment_of(message.text, self.book))

    def read(self) -> Reading:
        exactly = self._exactly()
        self.extraction.commands = self._in_context(self._locally()) if exactly is None else exactly
        if exactly is None and (unread := self.scene.text[LONGEST:].strip(PUNCTUATION)):
            self.extraction.commands.append(Question(words=unread))  # so that it is not dropped unsaid
        for command in self.extraction.commands:
            if isinstance(command, SetSlot) and self.scene.units:
                command.unit = mentions.unit_meant(self.scene, str(command.value or ""))
        keys = [key.value for key in self.message.keys]
        contacts = [contact.value for contact in self.message.contacts]
        if self.scene.verifying and not keys and len(contacts) > 1:  # an id may look like a phone number
            keys = [contact for contact in contacts if contact.isdigit()][:1]
            contacts = [contact for contact in contacts if contact not in keys]
        return Reading(
            extraction=self.extraction,
            consent=self.consent,
            bare=self.bare,
            opens_with_yes=self._opens_with_yes(),
            unsure=exactly is None,
            text=None if self.scene.text == self.typed else self.scene.text,
            keys=list(dict.fromkeys(keys)),
            contacts=list(dict.fromkeys(contacts)),
            proofs={name: it.value for name, it in self.message.proofs.items()},
        )

    def _opens_with_yes(self) -> bool:
        """An "ok" counts only at a proposal."""
        consent, bare = exact.opening_yes(self.scene.text, self.book)
        if self.scene.proposal:
            return consent == "yes" or exact.only_affirms(self.message.text, self.book)
        return consent == "yes" and not bare

    def _exactly(self) -> list[Command] | None:
        """None unless a rule accounts for the whole message, or finds a topic that no model may weigh."""
        scene, message, whole = self.scene, self.message, fold(self.scene.text)
        if self.rules.banned(whole):
            return [Escalate(reason="POLICY_BAN")]
        if (flow := self.rules.by_pattern(whole)) and self.rules.hands_off(flow):
            return [Start(flow=flow, words=message.typed)]
        if not exact.kind_of(whole, self.book) and (call := self.rules.for_staff(whole, message.typed)):
            return [call]
        if form := message.address_form():
            self.consent = None
            return [form]
        if choice := exact.list_numbers(message.text, scene.listed, self.book) or message.bare_unit():
            self.consent = None
            return [choice]
        if self.asked and self.asked.type == "yes_no" and not scene.listed and (said := message.bare_value()):
            self.consent = None  # this yes is spent on the slot
            return [said]
        phrase, awaited = exact.set_phrase(whole, self.book), scene.confirming and not scene.listed
        if (
            awaited
            and self.consent == "no"
            and not isinstance(phrase, Cancel)
            and self._repeats_a_cancelling_verb()
        ):
            self.consent = "ambiguous"
        if self.consent == "yes" or (awaited and self.consent in ("ambiguous", "courtesy")):
            return []
        if phrase:
            leaves = phrase == Chat(topic="bye") and self.rules.closing
            return [Start(flow=leaves)] if leaves else [phrase]
        if not (scene.listed or self.open) and exact.refuses_a_list(whole, self.book):
            return [Chat(topic=HELP)]  # no list is open, so it gets the one of what can be done
        refusal = exact.refusal(whole, self.book) if self.consent == "no" else None
        if refusal == "abort" and self.open:
            return [Cancel()]
        if refusal == "no" and not self.wants_text:  # there, 不想要了 is a reason
            return []
        return self._exact_value()

    def _exact_value(self) -> list[Command] | None:
        """None unless the whole message is a value, an id or a proof."""
        scene, message, whole = self.scene, self.message, fold(self.scene.text)
        # Without a digit, "shipping costs" could pass for a town, so a model reads it if there is one.
        if self.asked and re.search(r"\d", whole) and (part := message.address_part()):
            return [part]
        if value := message.bare_correction() if scene.confirming else message.bare_value():
            return [value]
        proof = scene.verifying and (message.keys or message.contacts or message.proofs)
        only_ids = message.keys and not (message.addresses or message.prose.strip(PUNCTUATION))
        if only_ids and self.wants_text and scene.asking and not (scene.verifying or self._ids()):
            return [from_words(self.pack, scene, scene.asking, message.typed)]
        return [] if proof or only_ids else None

    def _ids(self) -> list[str]:
        """The ids in the message. Where a text was asked for, a postcode or a serial number is none."""
        keys, slot = [key.value for key in self.message.keys], self.asked
        if not isinstance(slot, ValueSlot) or slot.type != "text":
            return keys
        records = {
            name: it for name, it in self.pack.records.items() if name in self.message.slots(self.open)
        }
        held = [re.sub(r"\d", "0", fold(str(self.scene.slots.get(name)))) for name in records]
        # If no example of the text has a code in it, a long one with few words is more likely a record's.
        worded = bool(records and slot.examples) and not re.search(r"\d{3}", " ".join(slot.examples))
        worded &= len(self.message.prose) < 20
        return [
            key
            for key in keys
            if any(it.id and list(id_shapes.find(it.id, fold(key))) for it in records.values())
            or re.sub(r"\d", "0", fold(key)).lstrip("#") in [it.lstrip("#") for it in held]
            or (len(key) >= 8 and (worded or (records and markers.CORRECTS.search(self.message.prose))))
        ]

    def _repeats_a_cancelling_verb(self) -> bool:
        """Where the action is itself a cancellation, "no, cancel that" could mean either."""
        text = self.message.text
        return exact.refusal(text, self.book) == "abort" and self.rules.verbs(text).get(
            self.open or "", False
        )

    def _in_context(self, commands: list[Command]) -> list[Command]:
        """What is said around a list's number, or after a yes, is no small talk and no question."""
        scene, text = self.scene, self.message.text
        asks = markers.ASKS.search(text)
        meant: list[Command] = [
            it for it in commands if not isinstance(it, Chat) and (asks or not isinstance(it, Question))
        ]
        if scene.proposal and not scene.listed and exact.only_affirms(text, self.book):
            return commands if any(isinstance(it, Question) and it.maybe for it in commands) else meant
        choice = (
            None if isinstance(self.asked, ValueSlot) else exact.pointed_at(text, scene.listed, self.book)
        )
        if not choice or any(isinstance(it, Cancel | Escalate) for it in commands):
            return commands
        if not self.asked and any(isinstance(it, Start) for it in commands):
            return commands  # the request in their own words says more than the line does
        self.consent = None
        again = [it for it in meant if isinstance(it, Start) and it.flow == self.open]
        return [choice, *(Refer(words=it.words) for it in again), *(it for it in meant if it not in again)]

    def _locally(self) -> list[Command]:
        return Guesser(
            self.rules, self.classify, self.scene, self.message, self._ids, self.consent, self.extraction
        ).read()
