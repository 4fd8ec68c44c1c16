"""Values that differ for each unit of an `each` step, such as every passenger's birth date.

A value goes to a unit only if it answers that unit's question, or the customer names the unit. Any other
waits in `Task.unplaced` until they have said whose it is.
"""

from handrail.domain.base import Json, digest
from handrail.domain.core import candidates, menus, tasks
from handrail.domain.core.run import Run
from handrail.domain.core.stops import Asks
from handrail.domain.pack import Each, PartsSlot
from handrail.domain.speech import Part
from handrail.domain.task import Task
from handrail.domain.understanding import Command, SetSlot

MAX_UNPLACED = 10
_NOWHERE = {"unit": None, "placed": False, "flaw": None}


def names(run: Run, task: Task) -> list[list[str]]:
    """What each unit may be called: its own name, and any that the customer has given it."""
    given = [name for name in run.pack.flows[task.flow].per_unit if run.pack.slots[name].type == "name"]
    return [
        [own, *(task.slots.get(f"{name}#{unit}", "") for name in given)]
        for unit, own in enumerate(task.units, 1)
    ]


def placing(task: Task) -> bool:
    """Whether the customer has been asked whose a value is."""
    return bool(task.unplaced) and (task.asking or "").startswith("#")


def give(run: Run, task: Task, command: SetSlot, beside: list[Command]) -> None:
    """`beside` are all the turn's commands."""
    unit, (asked, _, asked_unit) = command.unit, (task.asking or "").partition("#")
    waiting = command.model_copy(update=_NOWHERE)
    if command.placed:
        task.unplaced = [it for it in task.unplaced if it != waiting]
    elif unit is None and asked_unit:
        given = [it.slot for it in beside if isinstance(it, SetSlot)]
        unit = int(asked_unit) if asked in given and given.count(command.slot) == 1 else None
    if unit:
        tasks.set_slot(run, task, f"{command.slot}#{unit}", command.value)
    elif not command.placed and waiting not in task.unplaced:
        tasks.withdraw(run, task, f"a {command.slot} was given, for a unit that is not yet known")
        task.unplaced = [*task.unplaced, waiting][-MAX_UNPLACED:]
        task.declined = False


def place(run: Run, task: Task, step: Each, values: Json) -> None:
    """Note who the units are, and ask whose any waiting value is."""
    slot, things = run.pack.slots[step.each], values.get(step.each) or []
    own = set(step.sets) & set(run.pack.flows[task.flow].per_unit)
    if not (own and things and isinstance(slot, PartsSlot)):
        return
    task.units = [str(it.get(slot.name) or "")[:100] for it in things]
    for waiting in [it for it in task.unplaced if it.slot in own]:
        task.unplaced.remove(waiting)
        if len(things) == 1:
            tasks.set_slot(run, task, f"{waiting.slot}#1", waiting.value)
            continue
        task.unplaced.insert(0, waiting)
        labels = [candidates.label(run, slot.label, it, str(it[slot.key]), values) for it in things]
        raise Asks(_ask_whose(run, task, waiting, labels))


def _ask_whose(run: Run, task: Task, waiting: SetSlot, labels: list[str]) -> Part:
    each = [waiting.model_copy(update={"unit": unit, "placed": True}) for unit in range(len(labels) + 1)]
    offers = [
        menus.offer(label if labels.count(label) == 1 else f"{label} ({unit})", commands=[each[unit]])
        for unit, label in enumerate(labels, 1)
    ]
    if run.pack.slots[waiting.slot].type != "name":
        offers.append(menus.offer(run.wording("all_of_these"), commands=each[1:]))
    offers.append(menus.offer(run.wording("none_of_these"), commands=each[:1]))
    # It asks for no slot. The value is in the ids, so an earlier list's button cannot place a later value.
    task.asking = about = f"#{digest(waiting.slot, waiting.value)}"
    menu = menus.build(run.wording("whose", value=waiting.value), offers, task=task.id, slot=about)
    return Part(kind="prompt", text=menu.text, menu=menu)
