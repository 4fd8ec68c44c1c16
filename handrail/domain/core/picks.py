"""What a model gave for a task's slots. A pick waits until the walk comes to its slot.

Only there are the candidates known, so only there is a key that is not among them dropped.
"""

from handrail.domain.base import Json
from handrail.domain.finding import unit_name
from handrail.domain.pack import Flow
from handrail.domain.talk import UNKNOWN
from handrail.domain.task import Task


def waiting(flow: Flow, task: Task, slot: str, unit: int) -> str | None:
    """The name under which a pick for this slot waits, if one does."""
    names = [slot]
    if unit:
        parts = task.slots.get(flow.parts_of(slot) or "") or []
        names = [unit_name(slot, parts, unit), unit_name(slot, [], unit)]
    return next((name for name in names if name in task.picks), None)


def shown(flow: Flow, task: Task) -> Json:
    """A task's slots as the model would give them."""
    held = task.slots | task.picks
    slots = {name: held[name] for name in flow.asks if name in held}
    for name in flow.per_unit:
        parts = held.get(flow.parts_of(name) or "") or []
        units = range(1, len(parts) + 1)
        values = [held.get(unit_name(name, parts, it), held.get(f"{name}#{it}", UNKNOWN)) for it in units]
        if any(value != UNKNOWN for value in values):
            slots[name] = values
    return slots
