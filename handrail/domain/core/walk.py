"""Walking a flow from its first step until one needs something.

Nothing remembers how far a task has come. Slots and lookups are remembered instead, so a correction, or
reading the preconditions again before a write, is only another walk.
"""

from typing import Any

from handrail.domain.base import Json
from handrail.domain.core import choices, handoff, lookups, proposals, standing, tasks
from handrail.domain.core.lookups import Pause, ToolError
from handrail.domain.core.run import Run
from handrail.domain.machines import (
    TaskTrigger,
)
from handrail.domain.outcomes import refusal_in
from handrail.domain.pack import Ask, HandOff, Let, Lookup, Require, Say, Stage, Step, ValueSlot, Write
from handrail.domain.state import Part, Task
from handrail.domain.templates import PackFault


def walk(run: Run, task: Task) -> Part | None:
    """Gives the question that the task has come to, if it has come to one."""
    flow = run.pack.flows[task.flow]
    if task.flow in run.pack.policy.draft_flows:
        run.turn.reply.content.policy = False
    values: Json = {name: None for name, slot in run.pack.slots.items() if isinstance(slot, ValueSlot)}
    values |= run.given() | {name: task.slots[name] for name in values if name in task.slots}
    values["cause"] = task.cause
    try:
        for step in flow.steps:
            if not step.when or run.evaluate(step.when, values):
                _take(run, task, step, values)
        raise PackFault(f"{task.flow} ran out of steps")
    except Pause as pause:
        return _on_pause(run, task, pause.prompt, values["stage"])
    except ToolError as error:
        if (reason := refusal_in(run.pack, error.text)) is None:
            _fault(run, task, f"{error.tool} answered with an error")
        else:
            _tell(run, task, run.wording("refused", title=run.title(task.flow), reason=reason))
            tasks.fail(run, task, reason, f"{error.tool} refused")
    except PackFault as fault:
        if task.abridged:
            task.facts, task.abridged = {}, False  # the next walk reads the whole record
        else:
            _fault(run, task, str(fault))
    return None


def _on_pause(run: Run, task: Task, prompt: Part | None, stage: str | None) -> Part | None:
    if prompt or task not in run.state.tasks or task.proposal:  # and not merely waiting for a job
        run.move_stage(stage)
    if prompt and not prompt.proposal_id:
        proposals.void(run, task, "something must be asked again")
        if task.may_repeat and standing.repeats(run, task):
            return None
    task.may_repeat = task.may_repeat and not prompt
    return prompt


def _take(run: Run, task: Task, step: Step, values: Json) -> None:
    match step:
        case Ask():
            values[step.ask] = _ask(run, task, step, values)
            records = proposals.records_of(run, task, values) if run.pack.flows[task.flow].writes else []
            if proposals.stopped_by_block(run, task, records):
                raise Pause
        case Lookup():
            values[step.name] = lookups.fact(run, task, lookups.call_for(run, step.lookup, step.args, values))
        case Let():
            for name, source in step.let.items():
                values[name] = run.evaluate(source, values)
        case Stage():
            values["stage"] = step.stage
        case Require():
            if not run.evaluate(step.require, values):
                _obstacle(run, task, step, values)
                raise Pause
        case Say():
            run.answer(run.render(step.say, values))
            tasks.withdraw(run, task, "the flow now ends in an answer")
            run.move_task(task, TaskTrigger.READ, "a read needs no consent")
            tasks.end(run, task, TaskTrigger.SUCCEED, "answered")
            while step.closes and (other := run.state.open_task):
                tasks.end(run, other, TaskTrigger.CANCEL, "the customer left")
            raise Pause
        case HandOff():
            tasks.end(run, task, TaskTrigger.CANCEL, "handed to staff")
            handoff.hand_off(run, step.handoff)
            raise Pause
        case Write():
            raise Pause(proposals.reach(run, task, step, values))


def _ask(run: Run, task: Task, step: Ask, values: Json) -> Any:
    slot = run.pack.slots[step.ask]
    if not isinstance(slot, ValueSlot):
        return choices.choose(run, task, step, slot, values)
    value = values[step.ask]
    if value is None and step.default:
        value = run.evaluate(step.default, values)
    if value is None:
        task.asking = step.ask
        raise Pause(Part(kind="prompt", text=run.render(step.text or slot.ask, values)))
    task.slots[step.ask] = value
    return value


def _tell(run: Run, task: Task, text: str) -> None:
    """Why a task cannot go on. A customer who had agreed to it must hear that, whatever happens."""
    (run.outcome if task.proposal and task.proposal.consented else run.answer)(text)


def _fault(run: Run, task: Task, cause: str) -> None:
    run.audit("pack", "fault", cause, subject=task.flow)
    tasks.end(run, task, TaskTrigger.FAIL, "the pack or the shop's data is faulty")
    handoff.hand_off(run, "FAULT")


def _obstacle(run: Run, task: Task, step: Require, values: Json) -> None:
    text = run.render(step.otherwise, values)
    _tell(run, task, text)
    run.audit("policy", "not_met", step.require, subject=task.flow)
    # With no value to clear, asking again would only come back here.
    if step.retry and step.retry in task.slots and not task.fallback and task.obstacle != text:
        tasks.set_slot(run, task, step.retry, None)
        task.offered[step.retry], task.obstacle = [], text
        if step.retry in run.state.memory:
            run.change_person(memory={k: v for k, v in run.state.memory.items() if k != step.retry})
    else:
        tasks.fail(run, task, text, f"not met: {step.require}")
