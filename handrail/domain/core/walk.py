"""Walking a flow from its first step until one needs something.

Nothing remembers how far a task has come. Slots and lookups are remembered instead, so a correction, or
reading the preconditions again before a write, is only another walk.

To add a type of step, give it a schema in `handrail.domain.pack`, and a function in `STEPS` below. That
is called on every walk. It returns, so that the walk goes on, or raises: `Waiting` for a job, `Asks` with a
question, `Ended` once it has ended the task, or `StartOver`. Later steps see what it puts in `values`.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from handrail.domain.base import Json
from handrail.domain.core import (
    addresses,
    approvals,
    bounds,
    candidates,
    choices,
    fields,
    handoff,
    identity,
    lookups,
    photos,
    proposals,
    questions,
    standing,
    tasks,
    units,
)
from handrail.domain.core.descriptions import Asking
from handrail.domain.core.lookups import ToolError
from handrail.domain.core.run import Run
from handrail.domain.core.stops import Asks, Ended, StartOver, Waiting
from handrail.domain.fitting import NO_TOOL
from handrail.domain.machines import TaskTrigger
from handrail.domain.outcomes import refusal_in, worded
from handrail.domain.pack import (
    Ask,
    Each,
    HandOff,
    Let,
    Lookup,
    PartsSlot,
    PhotoSlot,
    Require,
    Say,
    Stage,
    Step,
    ValueSlot,
    Write,
)
from handrail.domain.speech import Part
from handrail.domain.task import Task
from handrail.domain.templates import PackFault


def walk(run: Run, task: Task) -> Part | None:
    """Gives the question that the task has come to, if it has come to one."""
    if task.flow in run.pack.policy.draft_flows:
        run.state.speech.content.policy = False
    values = _at_the_start(run, task)
    try:
        if run.pack.flows[task.flow].verified:
            identity.require(run, task)
        _take_all(run, task, run.pack.flows[task.flow].steps, values)
        raise PackFault(f"{task.flow} ran out of steps")
    except Asks as asks:
        run.move_stage(values["stage"])
        return _before_asking(run, task, asks.prompt)
    except Ended:
        run.move_stage(values["stage"])
    except (Waiting, StartOver):
        if task.proposal:
            run.move_stage(values["stage"])
    except ToolError as error:
        if (reason := refusal_in(run.pack, error.text)) is None:
            _fault(run, task, f"{error.tool} answered with an error")
        else:
            reason = worded(run.pack, values, reason, {})
            _tell(run, task, run.wording("refused", title=run.title(task.flow), reason=reason))
            tasks.fail(run, task, reason, f"{error.tool} refused")
    except PackFault as fault:
        if task.abridged:
            task.facts, task.abridged = {}, False  # the next walk reads the whole record
            lookups.forget_shared(run)
        else:
            _fault(run, task, str(fault))
    return None


def _at_the_start(run: Run, task: Task) -> Json:
    values: Json = {name: None for name, slot in run.pack.slots.items() if isinstance(slot, ValueSlot)}
    values |= run.given(task) | {name: task.slots[name] for name in values if name in task.slots}
    values |= {name: None for name, value in values.items() if addresses.is_cue(value)}
    values["tag_totals"] = approvals.tag_totals(run, task.proposal)
    return values | {"cause": task.cause, "open_writes": standing.for_flows(run, task)}


def _take_all(run: Run, task: Task, steps: list[Step], values: Json, unit: int = 0) -> None:
    """Inside an `each`, `unit` counts from 1."""
    for step in steps:
        if not step.when or run.evaluate(step.when, values):
            STEPS[type(step)](run, task, step, values, unit)


def _before_asking(run: Run, task: Task, prompt: Part) -> Part | None:
    if not prompt.proposal_id:
        proposals.void(run, task, "something must be asked again")
        if task.may_repeat and standing.repeats(run, task):
            return None
    task.may_repeat = False
    return prompt


def _tell(run: Run, task: Task, text: str) -> None:
    """Why a task cannot go on. A customer who had agreed to it must hear that, whatever happens."""
    (run.outcome if task.proposal and task.proposal.consented else run.answer)(text)


def _fault(run: Run, task: Task, cause: str) -> None:
    run.audit("pack", "fault", cause, subject=task.flow)
    tasks.end(run, task, TaskTrigger.FAIL, tasks.FAULTY)
    handoff.hand_off(run, "FAULT")


def _ask(run: Run, task: Task, step: Ask, values: Json, unit: int) -> None:
    asking, slot = Asking(task, step, values, unit), run.pack.slots[step.ask]
    if task.form and task.form.walking:
        fields.add(run, task.form, asking)
    if isinstance(slot, ValueSlot):
        choices.take_pick(run, asking)
        values[step.ask] = _value(run, asking, slot)
    elif isinstance(slot, PhotoSlot):
        values[step.ask] = photos.count(run, asking, slot)
    else:
        values[step.ask] = choices.choose(run, asking, slot)
    if run.pack.flows[task.flow].writes:
        proposals.stop_if_blocked(run, task, records := proposals.records_of(run, task, values))
        if isinstance(slot, PartsSlot):
            among = candidates.of_slot(run, task, step.ask, slot, values)
            keys = ([str(it[slot.key]) for it in things] for things in (values[step.ask], among))
            proposals.stop_if_taken(run, task, records, *keys)


def _value(run: Run, asking: Asking, slot: ValueSlot) -> Any:
    task, step, values = asking.task, asking.step, asking.values
    if slot.type == "text" and not asking.unit:
        tasks.share_text(run, task, step.ask)
    value = task.slots.get(asking.name, values[step.ask])
    if value is None and step.default:
        value = run.evaluate(step.default, values)
    if slot.type == "postal_address":
        return _address(run, asking, slot, addresses.held(run, asking, slot, value))
    if not bounds.leave_room(run, slot, values):
        _tell(run, task, text := run.wording("no_room", title=run.title(task.flow)))
        tasks.fail(run, task, text, f"no {step.ask} is within its bounds")
        raise Ended
    if value is not None and (objection := bounds.objection(run, slot, value, values)):
        proposals.void(run, task, f"{step.ask} is out of bounds")
        if asking.name in task.slots:  # a default is only passed over
            run.answer(objection)
            tasks.set_slot(run, task, asking.name, None)
        if step.ask in run.state.memory:
            run.remember({step.ask: None})
        value = None
    if value is None:
        task.asking, question = asking.name, run.render(step.text or slot.ask, values)
        if step.known:
            raise Asks(choices.ask_with_known(run, asking, step.known, question))
        if slot.suggestions and slot.type == "text" and run.state.channel_can.shows_suggestions:
            raise Asks(choices.ask_with_suggestions(run, asking, slot, question))
        raise Asks(Part(kind="prompt", text=question))
    task.slots[asking.name], task.tried[asking.name] = value, len(task.hints)
    return value


def _address(run: Run, asking: Asking, slot: ValueSlot, address: Json | None) -> Json:
    task, step = asking.task, asking.step
    if address:
        task.slots[asking.name], task.tried[asking.name] = address, len(task.hints)
        if not address["missing"]:
            return addresses.for_flows(run.pack, address)
    task.asking = asking.name
    if address:
        raise Asks(addresses.ask_for_missing(run, asking, address))
    part = Part(kind="prompt", text=run.render(step.text or slot.ask, asking.values))
    part = choices.ask_with_known(run, asking, step.known, part.text) if step.known else part
    part.form = addresses.form(run, None)
    raise Asks(part)


def _lookup(run: Run, task: Task, step: Lookup, values: Json, unit: int) -> None:
    values[step.name] = lookups.for_step(run, task, step, values)


def _let(run: Run, task: Task, step: Let, values: Json, unit: int) -> None:
    for name, source in step.let.items():
        values[name] = run.evaluate(source, values)


def _stage(run: Run, task: Task, step: Stage, values: Json, unit: int) -> None:
    values["stage"] = step.stage


def _require(run: Run, task: Task, step: Require, values: Json, unit: int) -> None:
    if run.evaluate(step.require, values):
        return
    text = run.render(step.otherwise, values)
    _tell(run, task, text)
    run.audit("policy", "not_met", step.require, subject=task.flow)
    # With no value to clear, asking again would only come back here.
    retry = next((name for name in (f"{step.retry}#{unit}", step.retry) if name in task.slots), None)
    if not retry or task.fallback or task.obstacle == text:
        tasks.fail(run, task, text, f"not met: {step.require}")
        raise Ended
    tasks.set_slot(run, task, retry, None)
    task.offered[retry], task.obstacle = [], text
    task.photos.pop(retry, None)
    if retry in run.state.memory:
        run.remember({retry: None})
    run.refused()
    raise StartOver


def _each(run: Run, task: Task, step: Each, values: Json, _: int) -> None:
    units.place(run, task, step, values)
    found = []
    apart = [it for it in run.pack.flows[task.flow].per_unit if it in step.sets and it in values]
    for unit, thing in enumerate(values.get(step.each) or [], 1):
        own = values | {name: task.slots.get(f"{name}#{unit}") for name in apart} | {step.name: thing}
        _take_all(run, task, step.steps, own, unit)
        found.append({name: own[name] for name in [step.name, *step.sets] if name in own})
    values[step.into] = found


def _say(run: Run, task: Task, step: Say, values: Json, unit: int) -> None:
    kept = {name: run.evaluate(source, values) for name, source in step.remember.items()}
    # The shop knows nothing yet of a write that waits here.
    records = proposals.records_of(run, task, values)
    for line in standing.around(run, task, records, run.render(step.say, values)):
        run.answer(line)
    if kept:
        run.remember(kept)
    tasks.withdraw(run, task, "the flow now ends in an answer")
    run.move_task(task, TaskTrigger.READ, "a read needs no consent")
    tasks.end(run, task, TaskTrigger.SUCCEED, "answered")
    while step.closes and (other := run.state.open_task):
        for line in tasks.drop(run, other, "the customer left"):
            run.answer(line)
    raise Ended


def _hand_off(run: Run, task: Task, step: HandOff, values: Json, unit: int) -> None:
    if task.form:
        task.form.handoff = step.handoff
    asked = run.state.turn and task is run.state.open_task and not (task.form or task.unasked)
    words = " ".join(hint.words for hint in task.hints).strip() or run.title(task.flow)
    tasks.end(run, task, TaskTrigger.CANCEL, tasks.HANDED_OFF)
    if asked and step.handoff == NO_TOOL:  # the customer's other requests can still be served
        questions.pass_on(run, words, NO_TOOL)
    else:
        handoff.hand_off(run, step.handoff)
    raise Ended


def _write(run: Run, task: Task, step: Write, values: Json, unit: int) -> None:
    raise Asks(proposals.reach(run, task, step, values, partial(_values_at, run, task, step)))


def _values_at(run: Run, task: Task, write: Write, now: str) -> Json:
    """What the write would see with the clock set back. The conditions were checked at the true time."""
    steps, values = run.pack.flows[task.flow].steps, _at_the_start(run, task) | {"now": now}
    defining = [
        it for it in steps[: steps.index(write)] if not isinstance(it, Require | Say | HandOff | Write)
    ]
    _take_all(run, task, list(defining), values)
    return values


STEPS: dict[type[Step], Callable[[Run, Task, Any, Json, int], None]] = {
    Ask: _ask,
    Lookup: _lookup,
    Let: _let,
    Stage: _stage,
    Require: _require,
    Each: _each,
    Say: _say,
    HandOff: _hand_off,
    Write: _write,
}
