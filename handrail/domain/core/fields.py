"""The fields of a staff form. The walk adds one at each `ask`, so they are those that this case needs."""

from collections import Counter
from contextlib import suppress

from handrail.domain.core import candidates, choices, guards
from handrail.domain.core.candidates import Findable
from handrail.domain.core.descriptions import Asking
from handrail.domain.core.lookups import ToolError
from handrail.domain.core.run import Run
from handrail.domain.forms import MAX_LABEL, Form, Option, SlotField
from handrail.domain.pack import PartsSlot, PhotoSlot, RecordSlot, ValueSlot
from handrail.domain.templates import PackFault

MAX_OPTIONS = 60


def add(run: Run, form: Form, asking: Asking) -> None:
    if any(field.name == asking.name for field in form.fields):
        return
    slot = run.pack.slots[asking.step.ask]
    field = SlotField(name=asking.name, type=slot.type)
    # Of a slot that is filled, the flow may not have read what these need. Any true fault stops the step.
    with suppress(PackFault, ToolError):
        if isinstance(slot, ValueSlot):
            field.options = _values(run, asking, slot)
        elif not isinstance(slot, PhotoSlot):
            field.options = _things(run, asking, slot)
        field.question = run.render(asking.step.text or slot.ask, asking.values)
    if asking.unit:
        field.unit, field.units = _unit(run, asking)
    form.fields.append(field)


def _unit(run: Run, asking: Asking) -> tuple[str, int]:
    name = run.pack.flows[asking.task.flow].parts_of(asking.step.ask) or ""
    slot, things = run.pack.slots.get(name), asking.values[name]
    thing, label = things[asking.unit - 1], ""
    if isinstance(slot, PartsSlot):
        label = candidates.label(run, slot.label, thing, str(thing[slot.key]), asking.values)
    return label[:MAX_LABEL], len(things)


def _values(run: Run, asking: Asking, slot: ValueSlot) -> list[Option]:
    labels = {key: key for key in [*slot.values, *map(run.text, slot.suggestions)]}
    if asking.step.known and not slot.values:
        labels |= choices.known_values(run, asking, asking.step.known)
    return [Option(key=key, label=label[:MAX_LABEL]) for key, label in labels.items()]


def _things(run: Run, asking: Asking, slot: Findable) -> list[Option]:
    task, values = asking.task, asking.values
    things = candidates.of_slot(run, task, asking.name, slot, values)
    judged = not isinstance(slot, PartsSlot) and (
        not isinstance(slot, RecordSlot) or candidates.listed_whole(run, task, slot, values)
    )
    units = Counter(str(thing[slot.key]) for thing in things)
    return [
        Option(
            key=key,
            label=candidates.label(run, slot.label, thing, key, values)[:MAX_LABEL],
            units=units[key],
            refusal=guards.objection(run, asking, thing) if judged else None,
        )
        for key, thing in list({str(it[slot.key]): it for it in things}.items())[:MAX_OPTIONS]
    ]
