"""Starting a flow with slots that come from outside the chat: from staff, or with the business's notice.

A value is checked for its type here. A key waits as a pick, so the walk drops any that is not among the
customer's own candidates, as it does a model's.
"""

import re
from collections.abc import Callable
from datetime import date, time
from typing import Annotated, Any

from pydantic import Field, StrictBool, StringConstraints, TypeAdapter, ValidationError

from handrail.domain import postal
from handrail.domain.base import Json, Model
from handrail.domain.core import tasks
from handrail.domain.core.run import Refused, Run
from handrail.domain.finding import unit_name
from handrail.domain.pack import Pack, PartsSlot, Slot, ValueSlot
from handrail.domain.task import Task

MAX_VALUE = 500  # characters
MAX_UNITS = 60

_Sum = Annotated[int | float, Field(ge=0, lt=10**12)]
_Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_VALUE)]


class _Amount(Model):
    min: _Sum
    max: _Sum


def _as(kind: Any) -> Callable[[Any], Any]:
    return TypeAdapter(kind).validate_python


_words = _as(_Words)


def _token(shape: str, what: str, value: Any) -> str:
    if not re.fullmatch(shape, text := _words(value)):
        raise ValueError(f"expected {what}")
    return str(text)


def _amount(value: Any) -> Json:
    amount = _Amount.model_validate(value if isinstance(value, dict) else {"min": value, "max": value})
    if amount.min > amount.max:
        raise ValueError("min is over max")
    return amount.model_dump()


_READERS: dict[str, Callable[[Any], Any]] = {
    "amount": _amount,
    "date": lambda it: date.fromisoformat(_words(it)).isoformat(),
    "time": lambda it: f"{time.fromisoformat(_words(it)):%H:%M}",
    "number": _as(Annotated[int, Field(strict=True, gt=-(10**9), lt=10**9)]),
    "yes_no": _as(StrictBool),
    "email": lambda it: _token(r"[^@\s]+@[^@\s]+\.[^@\s]+", "an e-mail address", it),
    "phone": lambda it: re.sub(r"[ ().-]", "", _token(r"\+?(?:[ ().-]*[0-9]){5,15}", "a phone number", it)),
}


def _listed(value: Any) -> list[Any]:
    if isinstance(value, list) and len(value) > MAX_UNITS:
        raise ValueError(f"at most {MAX_UNITS} values")
    return value if isinstance(value, list) else [value]


def _key(value: Any) -> str:
    return str(_words(str(value) if type(value) is int else value))


def _postal(slot: ValueSlot, value: Json) -> Json:
    fields = {name: _words(it) for name, it in value.items() if it not in ("", None)}
    if not (fields and fields.keys() <= set(postal.FIELDS)):
        raise ValueError(f"expected a text, or some of the fields {', '.join(postal.FIELDS)}")
    return postal.from_fields(fields, slot.countries)


def _read(slot: Slot, value: Any) -> Any:
    if value is None or value == []:
        return None
    if slot.type == "photo":
        raise ValueError("only the customer's own attachment fills it")
    if not isinstance(slot, ValueSlot):
        return list(map(_key, _listed(value))) if isinstance(slot, PartsSlot) else _key(value)
    if slot.type == "postal_address" and isinstance(value, dict):
        return _postal(slot, value)
    if slot.type != "enum":
        return _READERS.get(slot.type, _words)(value)
    keys = list(dict.fromkeys(map(_key, _listed(value) if slot.many else [value])))
    if not slot.values.keys() >= set(keys):
        raise ValueError(f"expected one of {', '.join(slot.values)}")
    return keys if slot.many else keys[0]


def checked(pack: Pack, flow: str, slots: Json) -> Json:
    """The slots as a task holds them. One that is asked for each unit gives a list, and None clears."""
    if flow not in pack.flows:
        raise Refused(f"there is no flow called {flow!r}; the pack has {', '.join(pack.flows)}")
    found, asks, per_unit = {}, pack.flows[flow].asks, pack.flows[flow].per_unit
    for name, value in slots.items():
        if name not in asks:
            raise Refused(f"{flow} has no slot called {name[:40]!r}; it has {', '.join(asks) or 'none'}")
        try:
            values = [_read(pack.slots[name], it) for it in (_listed(value) if name in per_unit else [value])]
        except ValueError as error:
            cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else str(error)[:200]
            raise Refused(f"{name}: {cause}") from None
        found[name] = values if name in per_unit else values[0]
    return found


def prepared(pack: Pack, flow: str, slots: Json, held: Json) -> Json:
    """What `give` takes. Each unit's value goes under that unit's name. `held` is what the task has."""
    found = checked(pack, flow, slots)
    for name in found.keys() & pack.flows[flow].per_unit:
        values, parts = found.pop(name), (held | found).get(pack.flows[flow].parts_of(name) or "") or []
        values = values * len(parts) if parts and len(values) == 1 else values
        if parts and len(values) != len(parts):
            raise Refused(f"{name}: expected a value for each of {len(parts)} units, not {len(values)}")
        found |= {unit_name(name, parts, unit): value for unit, value in enumerate(values, 1)}
    return found


def give(run: Run, task: Task, slots: Json) -> None:
    run.state.redis.stale = True  # no message has brought the terms in force
    task.from_outside = True
    for name, value in slots.items():
        if isinstance(run.pack.slots.get(name), ValueSlot):
            tasks.set_slot(run, task, name, value)
        else:
            task.picks[name] = [] if value is None else value


def require_room(run: Run) -> None:
    if tasks.full(run):
        raise Refused(f"{len(run.state.tasks)} requests are already open")


def start(run: Run, flow: str, slots: Json, reason: str) -> Task:
    """A new task, ahead of the others. If this raises `Refused`, nothing has changed."""
    ready = prepared(run.pack, flow, slots, {})
    require_room(run)
    task = tasks.start(run, flow, 0, reason)
    assert task is not None
    memory = run.state.memory
    task.slots = {name: memory[name] for name in run.pack.flows[flow].asks if name in memory}
    give(run, task, ready)
    return task
