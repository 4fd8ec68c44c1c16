"""What a customer may choose among. A record is a candidate only if it is their own."""

import re
from contextlib import suppress
from typing import Any

from handrail.domain import calls
from handrail.domain.base import Json
from handrail.domain.core import lookups
from handrail.domain.core.lookups import ToolError, Unusable
from handrail.domain.core.run import Run
from handrail.domain.finding import Hint, folded
from handrail.domain.outcomes import as_text
from handrail.domain.pack import ChoiceSlot, PartsSlot, RecordSlot, ResultSlot, Text, VariantSlot
from handrail.domain.shaping import shaped
from handrail.domain.task import Task
from handrail.domain.templates import PackFault
from handrail.domain.tools import OLDER, ToolCall, reports_error

Findable = RecordSlot | PartsSlot | VariantSlot | ResultSlot

MAX_BY_ID = 3  # records fetched beside a list that is cut
_NUMBER, _WORD = re.compile(r"\d+"), re.compile(r"[^\W\d]+")


def keys_in(value: Any) -> list[str]:
    return value if isinstance(value, list) else [value]


def label(run: Run, text: Text, thing: Any, key: str, values: Json) -> str:
    try:
        return " ".join(run.render(text, values | {"it": thing}).split())
    except PackFault as fault:  # one malformed thing must not keep the customer from the others
        run.audit("pack", "fault", str(fault))
        return key


def having_keys(slot: ChoiceSlot, candidates: list[Json], keys: list[str]) -> list[Json]:
    """One candidate for each key. Identical units share a key, and each is taken once."""
    left, picked = list(candidates), []
    for key in keys:
        if thing := next((each for each in left if str(each[slot.key]) == key), None):
            left.remove(thing)
            picked.append(thing)
    return picked


def owned(run: Run, slot: RecordSlot, record: Any) -> bool:
    """A record with no owner field was vouched for where it arrived."""
    if _malformed(slot, record):
        return False
    return slot.owner is None or str(record[slot.owner]) == run.state.account


def _listing(run: Run, slot: RecordSlot, values: Json) -> ToolCall:
    return calls.for_records(run.pack, slot, values, run.state.account, many=True)


def _fetching(run: Run, name: str, slot: RecordSlot, values: Json, key: str) -> ToolCall:
    as_given = int(key) if name in run.state.past.numbered and key.isdecimal() else key
    return calls.for_records(run.pack, slot, values | {"key": as_given}, run.state.account, many=False)


def _read(run: Run, task: Task, call: ToolCall, field: str) -> Any:
    """The wanted field of a result. An error in its place must not read as "there is none"."""
    data = lookups.fact(run, task, call)
    if not data.get(field) and reports_error(data):
        raise ToolError(call.tool, as_text(data))
    return data.get(field)


def listed_whole(run: Run, task: Task, slot: RecordSlot, values: Json) -> bool:
    """A row that was cut down or shaped may lack a field, and a guard would read that as empty."""
    call = _listing(run, slot, values)
    listed = task.facts.get(lookups.fact_name(call))
    as_fetched = slot.all.ids or bool(call.records and call.records.as_given)
    return as_fetched and isinstance(listed, dict) and OLDER not in listed


def describes_one(run: Run, task: Task, text: str) -> bool:
    """Whether every word and number of the text is in one record of the list that the task has shown."""
    slot = run.pack.records.get(task.asking or "")
    listed = slot and task.facts.get(lookups.fact_name(_listing(run, slot, run.given())))
    if not (slot and isinstance(listed, dict)):
        return False
    rows = [row for row in listed.get(slot.all.field) or [] if isinstance(row, dict)]
    held = [folded(" ".join(str(row.get(name)) for name in slot.described_by)) for row in rows]
    numbers, words = set(_NUMBER.findall(folded(text))), _WORD.findall(folded(text))
    return any(numbers <= set(_NUMBER.findall(it)) and all(word in it for word in words) for it in held)


def chosen_record(run: Run, task: Task, name: str, slot: RecordSlot, values: Json) -> Json | None:
    key = task.slots[name]
    one, listing = _fetching(run, name, slot, values, key), _listing(run, slot, values)
    if (fact := lookups.fact_name(one)) not in task.facts:
        lookups.take_shared(run, task, listing)
    if fact not in task.facts and listed_whole(run, task, slot, values):
        for listed in having_keys(slot, of_slot(run, task, name, slot, values), [key]):
            task.facts[fact] = {slot.one.field: listed}
            task.abridged = True
            del task.facts[lookups.fact_name(listing)]  # only the chosen one is worth carrying
    try:
        record: Json = _read(run, task, one, slot.one.field)
    except ToolError:
        # Many tools raise for an unknown key, and that must read just like another customer's record.
        if having_keys(slot, of_slot(run, task, name, slot, values), [key]):
            raise
        return None
    if not owned(run, slot, record):
        return None
    if key not in run.state.past.records:
        run.state.past.records = [*run.state.past.records[-19:], key]
    return record


def _by_id(run: Run, task: Task, name: str, slot: RecordSlot, values: Json, key: str) -> Json | None:
    for spelling in dict.fromkeys([key, key.upper()]):  # people type ids in lower case
        with suppress(ToolError):  # many tools raise for an unknown key
            record: Json = _read(run, task, _fetching(run, name, slot, values, spelling), slot.one.field)
            if owned(run, slot, record) and str(record[slot.key]).casefold() == key.casefold():
                return record
    return None


def exact(run: Run, task: Task, name: str, slot: RecordSlot, values: Json, hints: list[Hint]) -> str | None:
    """The key of the customer's record, if they sent its id and nothing else. That needs no list."""
    if len(hints) != 1 or not hints[0].bare or hints[0].answering not in (None, name):
        return None
    record = _by_id(run, task, name, slot, values, hints[0].keys[0])
    return str(record[slot.key]) if record else None


def has_older(run: Run, task: Task, slot: ChoiceSlot, values: Json) -> bool:
    """Whether the list that the task has read leaves some of the customer's records out."""
    if not isinstance(slot, RecordSlot):
        return False
    listed = task.facts.get(lookups.fact_name(_listing(run, slot, values)))
    return isinstance(listed, dict) and bool(listed.get(OLDER))


def of_slot(run: Run, task: Task, name: str, slot: Findable, values: Json) -> list[Json]:
    if isinstance(slot, RecordSlot):
        return own_records(run, task, name, slot, values)
    things = run.evaluate(slot.among, values) or []
    things = [shaped(it, [slot.key, slot.name]) for it in things] if isinstance(things, list) else None
    if things is None or not all(isinstance(it, dict) and slot.key in it for it in things):
        raise PackFault(f"expected a list of things with a {slot.key!r}")
    return things


def own_records(run: Run, task: Task, name: str, slot: RecordSlot, values: Json) -> list[Json]:
    """The customer's records, newest first. Those that they named by id are there even if the list is cut."""

    def named(listed: list[Json]) -> list[Json]:
        known = {str(it[slot.key]).casefold() for it in listed}
        typed = dict.fromkeys(key for hint in task.hints for key in hint.keys if key.casefold() not in known)
        return [it for key in list(typed)[-MAX_BY_ID:] if (it := _by_id(run, task, name, slot, values, key))]

    try:
        listed = _listed(run, task, name, slot, values)
    except Unusable:
        if task.hints and task.hints[-1].keys and (records := named([])):
            return records
        raise
    return listed + named(listed) if has_older(run, task, slot, values) else listed


def _listed(run: Run, task: Task, name: str, slot: RecordSlot, values: Json) -> list[Json]:
    things = _read(run, task, _listing(run, slot, values), slot.all.field)
    listed: list[Any] = things if isinstance(things, list) else [None]
    records = [it for it in listed if owned(run, slot, it) and it[slot.key] is not None]
    # Of a malformed list, "you have none" might be false.
    if not records and any(_malformed(slot, it) for it in listed):
        raise PackFault(f"expected {slot.all.field!r} to list records with {slot.key!r} and {slot.owner!r}")
    if name not in run.state.past.numbered and records and all(type(it[slot.key]) is int for it in records):
        run.state.past.numbered.append(name)
    return newest_first(slot, records)


def newest_first(slot: RecordSlot, records: list[Json]) -> list[Json]:
    return sorted(records, key=lambda record: str(record.get(slot.date or "") or ""), reverse=True)


def _malformed(slot: RecordSlot, record: Any) -> bool:
    return not (isinstance(record, dict) and {slot.key, slot.owner or slot.key} <= record.keys())
