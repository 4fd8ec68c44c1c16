"""The limits on a value slot. They may depend on the flow's data, so every walk checks them again."""

from typing import Any

from handrail.domain.base import Json
from handrail.domain.core.run import Run
from handrail.domain.pack import ValueSlot
from handrail.domain.templates import PackFault


def of_number(run: Run, slot: ValueSlot, values: Json) -> tuple[int, int | None]:
    low, high = (
        _whole(run.evaluate(it, values), it) if isinstance(it, str) else it for it in (slot.min, slot.max)
    )
    return low or 0, high


def _whole(bound: Any, source: str) -> int:
    if isinstance(bound, bool) or not isinstance(bound, int | float) or bound % 1:
        raise PackFault(f"{source[:80]!r}: a bound must be a whole number")
    return int(bound)


def leave_room(run: Run, slot: ValueSlot, values: Json) -> bool:
    low, high = of_number(run, slot, values)
    return high is None or low <= high


def objection(run: Run, slot: ValueSlot, value: Any, values: Json) -> str | None:
    """What the customer is told, if the value is outside them."""
    if slot.type == "number":
        if not isinstance(value, int | float):  # a `default` or a `known` value may be anything
            raise PackFault("expected a number")
        low, high = of_number(run, slot, values)
        if value < low or (high is not None and value > high):
            return run.wording("out_of_range", value=value, min=low, max=high)
    day, today = str(value), values["today"]
    if (slot.when == "past" and day > today) or (slot.when == "future" and day < today):
        return run.wording(f"not_{slot.when}", value=value)
    return None
