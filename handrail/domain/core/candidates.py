"""What a customer may choose among. A record is a candidate only if it is their own."""

from typing import Any

from handrail.domain.base import Json
from handrail.domain.core import lookups
from handrail.domain.core.lookups import ToolError
from handrail.domain.core.run import Run
from handrail.domain.outcomes import as_text, looks_failed
from handrail.domain.pack import ChoiceSlot, PartsSlot, RecordSlot, ResultSlot, Text, VariantSlot
from handrail.domain.state import Task
from handrail.domain.templates import PackFault
from handrail.domain.tools import ToolCall

Findable = RecordSlot | PartsSlot | VariantSlot | ResultSlot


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


def _owned(run: Run, slot: RecordSlot, record: Any) -> bool:
    return (
        isinstance(record, dict) and slot.key in record and str(record.get(slot.owner)) == run.state.account
    )


def _read(run: Run, task: Task, call: ToolCall, field: str) -> Any:
    """The wanted field of a result. An error in its place must not read as "there is none"."""
    data = lookups.fact(run, task, call)
    if not data.get(field) and looks_failed(data):
        raise ToolError(call.tool, as_text(data))
    return data.get(field)


def chosen_record(run: Run, task: Task, name: str, slot: RecordSlot, values: Json) -> Json | None:
    key = task.slots[name]
    as_given = int(key) if name in run.state.numbered and key.isdecimal() else key
    one = lookups.call_for(run, slot.one.tool, slot.one.args, values | {"key": as_given})
    fact = lookups.fact_name(one)
    listing = lookups.fact_name(lookups.call_for(run, slot.all.tool, slot.all.args, values))
    if fact not in task.facts and listing in task.facts:
        for listed in having_keys(slot, of_slot(run, task, name, slot, values), [key]):
            task.facts[fact] = {slot.one.result: listed}
            task.abridged = True
            del task.facts[listing]  # only the chosen one is worth carrying
    try:
        record: Json = _read(run, task, one, slot.one.result)
    except ToolError:
        # Many tools raise for an unknown key, and that must read just like another customer's record.
        if having_keys(slot, of_slot(run, task, name, slot, values), [key]):
            raise
        return None
    if not _owned(run, slot, record):
        return None
    if key not in run.state.records:
        run.state.records = [*run.state.records[-19:], key]
    return record


def of_slot(run: Run, task: Task, name: str, slot: Findable, values: Json) -> list[Json]:
    if isinstance(slot, RecordSlot):
        return own_records(run, task, name, slot, values)
    things = run.evaluate(slot.among, values) or []
    if not isinstance(things, list) or not all(isinstance(it, dict) and slot.key in it for it in things):
        raise PackFault(f"expected a list of things with a {slot.key!r}")
    return things


def own_records(run: Run, task: Task, name: str, slot: RecordSlot, values: Json) -> list[Json]:
    """The customer's records, newest first."""
    things = _read(run, task, lookups.call_for(run, slot.all.tool, slot.all.args, values), slot.all.result)
    if things is None and not run.pack.strict:
        return []
    listed: list[Any] = things if isinstance(things, list) else [None]
    records = [it for it in listed if _owned(run, slot, it) and it[slot.key] is not None]
    # Of a malformed list, "you have none" might be false.
    if not records and any(_malformed(slot, it) for it in listed):
        raise PackFault(f"expected {slot.all.result!r} to list records with {slot.key!r} and {slot.owner!r}")
    if name not in run.state.numbered and records and all(type(it[slot.key]) is int for it in records):
        run.state.numbered.append(name)
    return sorted(records, key=lambda record: str(record.get(slot.date or "") or ""), reverse=True)


def _malformed(slot: RecordSlot, record: Any) -> bool:
    return not (isinstance(record, dict) and {slot.key, slot.owner} <= record.keys())
