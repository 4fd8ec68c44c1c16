"""What a message holds, whatever it asks for: ids, contacts, addresses and slot values."""

import re

from pydantic import JsonValue

from handrail.domain import postal, proofs
from handrail.domain.base import Json
from handrail.domain.pack import ADDRESSES, Ask, ChoiceSlot, Pack, RecordSlot, Slot, ValueSlot
from handrail.domain.understanding import Choose, Scene, SetSlot
from handrail.language.understanding import address_fields, identifiers, ids, mentions, proving
from handrail.language.understanding.addresses import Address, find_addresses
from handrail.language.understanding.amendments import amended, only_corrects
from handrail.language.understanding.phrasebook import phrasebook
from handrail.language.understanding.values import (
    LONGEST,
    cued,
    from_words,
    read_value,
    says_something,
    today,
)
from handrail.language.understanding.words import PUNCTUATION, Span, Unclear, any_of, blank, fold, squeeze

# A list's mark ends whatever came before it, and its number counts nothing.
_BULLET = re.compile(r"(?<=\n) *(?:\d{1,2}[.)）、]|[-*•]) (?=\S)")
# Digits that would be read into a value beside them: "the 2nd one" as a day, "HAT300 to Friday" as a range.
_NO_VALUE = re.compile(r"\b\d(?:st|nd|rd|th) (?:one|option|person|passenger)\b|(?<![a-z])[a-z]+-?\d[a-z\d]*")


def guarded(slot: Slot) -> bool:
    """Whether it takes a value unasked only when that is plainly its own."""
    return isinstance(slot, ValueSlot) and bool(
        slot.when or slot.type in ("number", "time", "email", "yes_no")
    )


class Message:
    def __init__(self, pack: Pack, scene: Scene) -> None:
        self._pack, self._scene = pack, scene
        self.book = phrasebook(scene.language, pack)
        # A run may still be on an older version of the pack.
        self.open = scene.flow if scene.flow in pack.flows else None
        self.asked = pack.slots.get(scene.asking or "") if self.open and not scene.confirming else None
        self.typed = _BULLET.sub(lambda mark: ";".ljust(len(mark[0])), scene.text[:LONGEST])
        self.text = fold(self.typed)
        self._wants_address = self.asked is not None and self.asked.type in ADDRESSES
        expected = self._wants_address or (scene.confirming and self.takes_address(self.open))
        self._verbs = verbs = [verb for flow in pack.flows.values() for verb in flow.verbs]
        self.addresses = find_addresses(self.typed, self.text, asked=expected, verbs=verbs)
        if expected and not self._wants_address:  # at a proposal, a few words are no new address
            known = find_addresses(self.typed, self.text, asked=False, verbs=verbs)
            self.addresses = [it for it in self.addresses if it.whole or known]
        self.contacts = identifiers.emails(self.text) + identifiers.phones(self.text, pack.region)
        self.proofs = self._proofs() if scene.verifying else {}
        taken = [it.span for it in [*self.contacts, *self.proofs.values()]]
        taken += [address.span for address in self.addresses]
        idle = not (self.open or scene.listed)
        self.keys = ids.in_message(pack, self.typed, self.text, taken, proving=scene.verifying, idle=idle)
        if self.contacts and not self.keys:
            self.keys = ids.beside_a_contact(pack, self.text, taken)
        self.prose = squeeze(blank(self.text, taken + [key.span for key in self.keys]))
        self.typed_prose = squeeze(blank(self.typed, taken + [key.span for key in self.keys]))
        self.only_prose = not (taken or self.keys)

    def _proofs(self) -> dict[str, identifiers.Found]:
        """A key and a postcode side by side are no address, nor a phone number where none is asked for."""
        if not (self._pack.verify and self._pack.verify.proofs):
            return {}
        if "contact" not in proofs.needed(self._pack.verify):
            self.contacts = identifiers.emails(self.text)
        taken = [contact.span for contact in self.contacts]
        found = proving.in_message(self._pack, self.typed, self.text, taken, has_key=self._scene.has_key)
        self.addresses = [] if found else self.addresses
        return found

    def words(self, without: list[Span]) -> str:
        """As typed, less some spans."""
        words = squeeze(blank(self.typed, without))
        return words.strip(PUNCTUATION) if any(start < end for start, end in without) else words

    def slots(self, flow: str | None) -> dict[str, Slot]:
        return {name: self._pack.slots[name] for name in self._pack.flows[flow].asks} if flow else {}

    def takes_address(self, flow: str | None) -> bool:
        return any(slot.type in ADDRESSES for slot in self.slots(flow).values())

    def values(self, flow: str | None, without: list[Span]) -> tuple[list[SetSlot], list[Span]]:
        """The values given for a flow and for remembered slots, and where an address or a count stands."""
        typed, wanted = blank(self.typed, without), self.slots(flow)
        found, used = [], []
        choosing = flow == self.open and isinstance(self.asked, RecordSlot) and not self.keys
        for name, slot in self._pack.slots.items():
            if not isinstance(slot, ValueSlot) or not (slot.remember or name in wanted):
                continue
            doubtful = False
            try:
                if slot.type in ADDRESSES and (address := self._new_address(typed, choosing)):
                    used.append(address.span)
                    doubtful = choosing and not address.announced
                    value: JsonValue = self._completed(name, slot, address, flow)
                elif slot.type == "postal_address" and (cue := self._known_cue(name, typed, flow)):
                    value = {"cue": cue.re.pattern}
                    used.append(cue.span())
                elif guarded(slot) and not cued(slot, typed):
                    value, span = self._plainly(name, slot, typed, flow) or (None, (0, 0))
                    used += [span] if slot.type != "date" else []
                else:
                    value = self._value(name, slot, typed, flow)
            except Unclear as unclear:
                if name in wanted:
                    found.append(SetSlot(slot=name, value=None, flaw=unclear.flaw))
                continue
            if (
                slot.type == "date"
                and name not in wanted
                and str(value) <= str(today(self._pack, self._scene))
            ):
                continue  # 今天有优惠吗 plans no visit
            if value is not None:
                found.append(SetSlot(slot=name, value=value, may_describe=doubtful))
        return found, used

    def bare_value(self) -> SetSlot | None:
        """The value that was asked for, if the message is that and no more.

        Never a text or a name: they have no shape that tells them from a request.
        """
        name = self._scene.asking
        if not name or not isinstance(self.asked, ValueSlot) or self.asked.type in ("text", "name"):
            return None
        try:
            found = read_value(self._pack, self._scene, name, self.typed, asked=True)
        except Unclear:
            return None
        if self._wants_address and len(self.addresses) == 1 and not self.address_part():
            found = self._completed(name, self.asked, self.addresses[0], self.open), self.addresses[0].span
        if not found or len(self._scene.text) > LONGEST:
            return None
        more = re.search(r"[\w?]", blank(self.text, [found[1]]))
        whole = not more or (guarded(self.asked) and self._only(name, found[1]))
        return SetSlot(slot=name, value=found[0]) if whole else None

    def bare_correction(self) -> SetSlot | None:
        """A new value for the proposal, if the message is no more than "actually, make it 4"."""
        given = []
        for name, slot in self.slots(self.open).items():
            if isinstance(slot, ValueSlot) and guarded(slot) and len(self._scene.text) <= LONGEST:
                try:
                    found = self._plainly(name, slot, self.typed, self.open)
                except Unclear as unclear:
                    if slot.type == "number":  # it was surely about this slot
                        return SetSlot(slot=name, value=None, flaw=unclear.flaw)
                    return None
                if found and self._only(name, found[1]):
                    given.append(SetSlot(slot=name, value=found[0]))
        return given[0] if len(given) == 1 else None

    def bare_unit(self) -> Choose | None:
        """The line of the unit that the message names, when the list asks whose a value is."""
        unit = mentions.unit_meant(self._scene, "") if self._scene.placing else None
        return Choose(numbers=[unit]) if unit and self._only(None, (0, 0)) else None

    def _only(self, name: str | None, span: Span) -> bool:
        rest = blank(self.text, [span])
        shared = {word for unit in self._scene.units for each in unit for word in fold(each).split()}
        rest = blank(rest, [at for _, at in mentions.units(self._scene, rest)])
        return mentions.only_frames(rest, shared | (mentions.nouns(self._pack, name) if name else set()))

    def _plainly(
        self, name: str, slot: ValueSlot, typed: str, flow: str | None
    ) -> tuple[JsonValue, Span] | None:
        """A value that no other slot of the flow could as well take, nor a thing that is being chosen."""
        pack, scene, ongoing = self._pack, self._scene, flow == self.open
        if ongoing and slot is self.asked:
            return read_value(pack, scene, name, typed, asked=True)
        if slot.type != "email":
            typed = blank(typed, [it.span() for it in _NO_VALUE.finditer(fold(typed))])
        rivals = {
            other
            for other, it in self.slots(flow).items()
            if other != name and (it.type == slot.type or (slot.type == "time" and getattr(it, "time", None)))
        }
        named = {it for it in (name, *rivals) if re.search(any_of(mentions.nouns(pack, it)), fold(typed))}
        choosing = ongoing and isinstance(self.asked, ChoiceSlot) and self.asked.type != "choice"
        alone = named == {name} or not (rivals or choosing or (scene.verifying and slot.type == "email"))
        if not alone and slot.type not in ("number", "yes_no"):  # those need their noun anyway
            return None
        correcting = ongoing and scene.confirming and alone
        try:
            found = read_value(pack, scene, name, typed, asked=correcting)
        except Unclear:
            if (
                correcting
                or slot.type in ("number", "yes_no")
                or (slot.when == "future" and not scene.slots.get(name))
            ):
                raise
            return None
        if found and slot.when == "past" and not correcting and str(found[0]) >= str(today(pack, scene)):
            return None  # the day of their flight is no birth date
        return found

    def amended_address(self) -> SetSlot | None:
        """The open task's address, if the message only corrects part of it. A flaw asks for all of it."""
        for name, slot in self.slots(self.open).items():
            held = str(postal.text_of(self._scene.slots.get(name)) or "")
            if slot.type not in ADDRESSES or not held or any(address.whole for address in self.addresses):
                continue
            about_another = self.keys and not any(key.value in held for key in self.keys)
            if not about_another and only_corrects(self.text, self._pack.region):
                return from_words(self._pack, self._scene, name, self.typed)
        return None

    def _value(self, name: str, slot: ValueSlot, typed: str, flow: str | None) -> JsonValue:
        asked = slot is self.asked and flow == self.open
        if cue := cued(slot, typed):
            start, end = cue.span(1)
            if asked and slot.type == "text":  # all of an answer counts, less a "because" that opens it
                start, end = 0 if says_something(typed[: cue.start()]) else start, len(typed)
            typed, asked = typed[start:end].strip(PUNCTUATION), True
        if slot.type in ("text", *ADDRESSES):
            return typed if cue and says_something(typed) else None
        # Where a proposal shows a day, 改成28号 is a day too.
        asked |= slot.type == "date" and self._scene.confirming and name in self.slots(self.open)
        found = read_value(self._pack, self._scene, name, typed, asked=asked)
        return found[0] if found else None

    def _new_address(self, typed: str, choosing: bool) -> Address | None:
        """While a record is being chosen, part of an address only describes it."""
        given = [it for it in self.addresses if typed[slice(*it.span)].strip()]
        announced = [it for it in given if it.announced]
        return next(reversed(announced or [it for it in given if it.whole or not choosing]), None)

    def _known_cue(self, name: str, typed: str, flow: str | None) -> re.Match[str] | None:
        """Words that name an address that the shop has."""
        steps = self._pack.flows[flow].steps if flow else []
        cues = [
            cue
            for it in steps
            if isinstance(it, Ask) and it.ask == name and it.known
            for cue in it.known.cues
        ]
        return next(filter(None, (re.search(cue, fold(typed)) for cue in cues)), None)

    def _postal(self) -> tuple[str, ValueSlot, Json] | None:
        """The open task's `postal_address` that the message may be about, and what it holds."""
        scene = self._scene
        for name, slot in self.slots(self.open).items():
            if slot.type == "postal_address" and (scene.confirming or slot is self.asked):
                assert isinstance(slot, ValueSlot)
                held = scene.slots.get(scene.asking or name, scene.slots.get(name))
                return name, slot, postal.of(held, slot.countries)
        return None

    def address_form(self) -> SetSlot | None:
        """The widget's form, filled in. It holds the whole address."""
        for name, slot in self.slots(self.open).items():
            if slot.type == "postal_address" and (fields := address_fields.from_form(self._pack, self.typed)):
                assert isinstance(slot, ValueSlot)
                self.prose, self.keys = "", []  # a postcode is no id
                return SetSlot(slot=name, value=postal.from_fields(fields, slot.countries))
        return None

    def address_part(self) -> SetSlot | None:
        """Some fields of the open task's address, or a known one, if the message gives nothing else."""
        if not (found := self._postal()) or any(len(key.value) > 7 for key in self.keys):
            return None
        name, slot, held = found
        value: Json | None = None
        if cue := self._known_cue(name, self.typed, self.open):
            value = {"cue": cue.re.pattern} if cue[0] == self.text.strip(PUNCTUATION) else None
        elif fields := address_fields.named(self.typed, self._verbs):
            if not any(it.whole for it in find_addresses(self.typed, self.text, asked=False)):
                value = address_fields.with_fields(held, slot, fields)
        elif held["missing"]:
            value = address_fields.corrected(held, slot, self.typed, self._pack.region)
            value = value or address_fields.completed(held, slot, self.typed, self._verbs)
        return SetSlot(slot=name, value=value) if value else None

    def _completed(self, name: str, slot: ValueSlot, address: Address, flow: str | None) -> JsonValue:
        held = self._scene.slots.get(name) if flow == self.open else None
        if slot.type == "postal_address":
            old = postal.of(held, slot.countries)
            if address.whole and old["fields"]["line1"]:
                return postal.from_text(address.value, slot.countries)
            changed = not address.whole and address_fields.corrected(old, slot, self.typed, self._pack.region)
            return changed or address_fields.given(old, slot, address.value)
        if address.whole or (self._wants_address and flow == self.open):
            return address.value
        value = held and amended(str(held), self.typed, self._pack.region)
        if not value:
            raise Unclear("unclear_address")
        return str(value)
