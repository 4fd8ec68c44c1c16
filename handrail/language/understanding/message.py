"""What a message holds, whatever it asks for: ids, contacts, addresses and slot values."""

from datetime import date
from zoneinfo import ZoneInfo

from handrail.domain.pack import Pack, RecordSlot, Slot, ValueSlot
from handrail.domain.understanding import Scene, SetSlot
from handrail.language.understanding import identifiers
from handrail.language.understanding.addresses import Address, find_addresses
from handrail.language.understanding.amendments import amended, only_faults
from handrail.language.understanding.dates import in_week_of
from handrail.language.understanding.values import find_value, from_words
from handrail.language.understanding.words import PUNCTUATION, Span, blank, fold, squeeze

LONGEST = 4000  # characters read for commands; consent and banned topics are read on all of them


class Message:
    def __init__(self, pack: Pack, scene: Scene) -> None:
        self._pack, self._scene, self._held = pack, scene, scene.slots
        self._today = scene.now.astimezone(ZoneInfo(pack.timezone)).date()
        # A run may still be on an older version of the pack.
        self.open = scene.flow if scene.flow in pack.flows else None
        self.asked = pack.slots.get(scene.asking or "") if self.open and not scene.confirming else None
        self.typed = scene.text[:LONGEST]
        self.text = fold(self.typed)
        expected = self.asked is not None and self.asked.type == "address"
        self.addresses = find_addresses(self.typed, self.text, asked=expected)
        self.contacts = identifiers.emails(self.text) + identifiers.phones(self.text, pack.region)
        taken = [contact.span for contact in self.contacts] + [address.span for address in self.addresses]
        self.keys = identifiers.keys(self.typed, self.text, taken)
        self.prose = squeeze(blank(self.text, taken + [key.span for key in self.keys]))
        self.only_prose = not (taken or self.keys)

    def words(self, without: list[Span]) -> str:
        """As typed, less some spans."""
        words = squeeze(blank(self.typed, without))
        return words.strip(PUNCTUATION) if any(start < end for start, end in without) else words

    def slots(self, flow: str | None) -> dict[str, Slot]:
        return {name: self._pack.slots[name] for name in self._pack.flows[flow].asks} if flow else {}

    def takes_address(self, flow: str | None) -> bool:
        return any(slot.type == "address" for slot in self.slots(flow).values())

    def values(self, flow: str | None, without: list[Span]) -> tuple[list[SetSlot], list[Span]]:
        """The values given for a flow and for remembered slots, and where a new address stands."""
        typed, text = blank(self.typed, without), blank(self.text, without)
        wanted = self.slots(flow)
        found, used = [], []
        for name, slot in self._pack.slots.items():
            if not isinstance(slot, ValueSlot) or not (slot.remember or name in wanted):
                continue
            asked = slot is self.asked and flow == self.open
            if slot.type == "address" and (address := self._new_address(text, flow)):
                found.append(SetSlot(slot=name, value=address.value))
                used.append(address.span)
                continue
            value = find_value(slot, typed, text, asked=asked, today=self._today, region=self._pack.region)
            if value and slot.type == "date":
                value = self._day(name, str(value), text, name in wanted)
            if value:
                found.append(SetSlot(slot=name, value=value))
        return found, used

    def bare_value(self) -> SetSlot | None:
        """The value that was asked for, if the message is that and no more."""
        name = self._scene.asking
        if not name or not isinstance(self.asked, ValueSlot) or self.asked.type == "text":
            return None
        given = from_words(self._pack, self._scene, name, self.typed)
        return given if given.value == self.typed.strip(PUNCTUATION) else None

    def amended_address(self) -> SetSlot | None:
        """A correction of part of the address that awaits consent. None as its value has it asked again."""
        if self.addresses or self.keys:
            return None
        for name, slot in self.slots(self.open).items():
            if slot.type == "address" and (held := self._held.get(name)):
                if changed := amended(str(held), self.typed, self.text, self._pack.region):
                    return SetSlot(slot=name, value=changed)
                if only_faults(self.text):
                    return SetSlot(slot=name, value=None)
        return None

    def _day(self, name: str, found: str, text: str, wanted: bool) -> str | None:
        day = date.fromisoformat(found)
        if not wanted and day <= self._today:  # 今天有优惠吗 plans no visit
            return None
        if held := self._held.get(name):
            day = in_week_of(date.fromisoformat(str(held)), day, text)
        return day.isoformat()

    def _new_address(self, text: str, flow: str | None) -> Address | None:
        """While a record is being chosen, an address describes it, unless it is announced as new."""
        given = [address for address in self.addresses if text[slice(*address.span)].strip()]
        announced = [address for address in given if address.announced]
        choosing = flow == self.open and isinstance(self.asked, RecordSlot) and not self.keys
        return next(reversed(announced or ([] if choosing else given)), None)
