"""A customer's own records, read from the shop for staff to look at."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from handrail.backend.shop import Shop
from handrail.domain import calls, hours, moments
from handrail.domain.base import Json, Language
from handrail.domain.finding import folded
from handrail.domain.machines import TaskState
from handrail.domain.pack import ChoiceSlot, Pack, RecordSlot
from handrail.domain.records import Snapshot
from handrail.domain.templates import PackFault, evaluate_optional, render
from handrail.domain.tools import OLDER
from handrail.errors import CallFailed

MAX_RECORDS, MAX_FIELDS, MAX_PARTS, MAX_CHARACTERS = 10, 12, 20, 200
SHORTEST_TYPED_KEY = 5  # a shorter one turns up in messages by chance
TO_DECIDE = (TaskState.AWAITING_APPROVAL, TaskState.OUTCOME_UNKNOWN)


@dataclass(frozen=True)
class Part:
    name: str
    count: int
    fields: dict[str, str]


@dataclass(frozen=True)
class Record:
    key: str
    label: str
    discussed: bool
    fields: dict[str, str]
    parts: list[Part]
    more_parts: int


@dataclass(frozen=True)
class Listing:
    records: list[Record]  # what staff must decide on, an open request's, those discussed, then the newest
    total: int


async def listing(shop: Shop, pack: Pack, slot: RecordSlot, talk: Snapshot, language: Language) -> Listing:
    """Raises CallFailed if the shop gives no answer, and PackFault if its answer is not a list of records."""
    assert talk.account is not None
    clock = hours.clock(pack, datetime.now(UTC))
    given = {"customer_id": talk.account, **pack.speaking(language), **clock, "stage": talk.stage}
    values = talk.slots | given
    call = calls.with_used_fields(pack, calls.for_records(pack, slot, values, talk.account, many=True))
    data = (await shop.lookup(call)).data
    own = _own(slot, data, talk.account)
    total = len(own) + data.get(OLDER, 0)
    if data.get(OLDER):  # the one under discussion may be among those left out
        for key in set(talk.records[-MAX_RECORDS:]) - {str(it[slot.key]) for it in own}:
            call = calls.for_records(pack, slot, values | {"key": key}, talk.account, many=False)
            with suppress(CallFailed):  # it may be another slot's
                found = (await shop.lookup(calls.with_used_fields(pack, call))).data[slot.one.field]
                own += [found] if found else []

    said = folded("\n".join(message.text for message in talk.messages if message.role == "customer"))

    def discussed(record: Json) -> bool:
        key = str(record[slot.key])
        typed = folded(key).lstrip("#")
        return key in talk.records or (len(typed) >= SHORTEST_TYPED_KEY and typed in said)

    def rank(record: Json) -> tuple[bool, bool, bool, str]:
        about = [task for task in talk.tasks if str(record[slot.key]) in task.slots.values()]
        to_decide = any(task.state in TO_DECIDE for task in about)
        return to_decide, bool(about), discussed(record), str(record.get(slot.date or "") or "")

    own.sort(key=rank, reverse=True)
    return Listing([_record(pack, slot, it, discussed(it), values) for it in own[:MAX_RECORDS]], total)


def _own(slot: RecordSlot, data: Json, account: str) -> list[Json]:
    """A malformed list must not read as "this customer has none"."""
    listed = data.get(slot.all.field)
    if isinstance(listed, list):
        keyed = [it for it in listed if isinstance(it, dict) and it.get(slot.key) is not None]
        own = [it for it in keyed if slot.owner is None or str(it.get(slot.owner)) == account]
        if own or not listed:
            return own
    raise PackFault(f"expected {slot.all.field!r} to list records with {slot.key!r} and {slot.owner!r}")


def _record(pack: Pack, slot: RecordSlot, record: Json, discussed: bool, values: Json) -> Record:
    key = str(record[slot.key])
    try:
        label = render(slot.label.of(values["language"]), values | {"it": record})
    except PackFault:  # one malformed record must not hide the others
        label = key
    units = record.get(slot.parts or "")
    kinds = Counter(_part(pack, slot, unit) for unit in units) if isinstance(units, list) else Counter()
    parts = [Part(name, count, dict(fields)) for (name, fields), count in kinds.items()]
    fields = _fields(pack, record, slot.key, slot.owner, slot.parts, *slot.hidden_from_panel)
    if slot.date in fields:
        with suppress(ValueError):  # a date in a form of the shop's own stays as it is
            at = moments.read(fields[slot.date], ZoneInfo(pack.timezone))
            fields[slot.date] = f"{at:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
    return Record(key, _text(label), discussed, fields, parts[:MAX_PARTS], len(parts[MAX_PARTS:]))


def _part(pack: Pack, slot: RecordSlot, unit: Any) -> tuple[str, tuple[tuple[str, str], ...]]:
    if not isinstance(unit, dict):
        return _text(unit), ()
    name, options = _text(unit.get(slot.name)), _text(unit.get(slot.options))
    fields = _fields(pack, unit, slot.name, slot.options, slot.owner)
    return f"{name} ({options})" if options else name, tuple(fields.items())


def _fields(pack: Pack, thing: Json, *left_out: str | None) -> dict[str, str]:
    for slot in pack.slots.values():  # a picture's address tells staff nothing
        if isinstance(slot, ChoiceSlot) and slot.picture:
            with suppress(PackFault):
                picture = evaluate_optional(slot.picture, thing)
                thing = {name: it for name, it in thing.items() if it != picture}
    shown = [(name, text) for name, it in thing.items() if name not in left_out and (text := _text(it))]
    return dict(shown[:MAX_FIELDS])


def _text(value: Any) -> str:
    if isinstance(value, dict):
        text = ", ".join(filter(None, map(_text, value.values())))
    elif isinstance(value, list):
        text = "; ".join(filter(None, map(_text, value)))
    else:
        text = "" if value is None else " ".join(str(value).split())
    return text if len(text) <= MAX_CHARACTERS else text[: MAX_CHARACTERS - 1] + "…"
