"""Several calls under one consent: what was agreed, which step is next, and leaving the rest to staff.

The task keeps one proposal throughout. Its tool, arguments and summary are those of the call that is next,
so approval, holds and the settling of an unknown outcome work on a later call as they do on the first.
Only the id that staff decide by changes: see `Proposal.staff_id`.
"""

from contextlib import suppress

from handrail.domain.base import Json
from handrail.domain.core import tasks
from handrail.domain.core.budget import names_read
from handrail.domain.core.run import Run
from handrail.domain.languages import COMMON
from handrail.domain.machines import TaskState, TaskTrigger
from handrail.domain.pack import PartsSlot, Wait, Write, one_flow
from handrail.domain.records import Why
from handrail.domain.task import WHOLE, Agreed, Sequel, Task
from handrail.domain.templates import PackFault, values_read


def agreed_steps(run: Run, first: Write, values: Json) -> list[Agreed]:
    steps = [Agreed(summary=run.render(first.summary, values))]
    for index, step in enumerate(first.next):
        if not step.when or run.evaluate(step.when, values):
            summary = run.render(step.summary, values) if isinstance(step, Write) else None
            steps.append(Agreed(index=index, summary=summary))
    while steps[-1].summary is None:  # there is nothing left to wait for
        steps.pop()
    return steps


def summary(run: Run, first: Write, values: Json) -> str:
    """All that the customer agrees to."""
    return "\n".join(step.summary for step in agreed_steps(run, first, values) if step.summary)


def plan(run: Run, task: Task, first: Write, values: Json) -> Sequel | None:
    assert task.proposal is not None
    steps = agreed_steps(run, first, values | {"language": task.proposal.language})
    if len(steps) == 1:
        return None
    for step in steps:
        if step.summary and step.index is not None:
            step.arguments, step.inputs = agreed_call(run, first, step.index, values)
    parts = [str(key) for name in tasks.slots_of(run, task, PartsSlot) for key in task.slots.get(name, [])]
    # This enters the history, so it has two languages however many the pack has. See `Run.pack_of`.
    languages = dict.fromkeys([task.proposal.language, run.pack.nearest(COMMON), *run.pack.languages])
    definition = one_flow(run.setup.definition, task.flow, tuple(languages)[:2])
    return Sequel(definition=definition, steps=steps, parts=parts or [WHOLE])


def of(task: Task) -> Sequel:
    assert task.sequel is not None
    return task.sequel


def arguments(run: Run, step: Write, values: Json) -> Json:
    return {name: run.evaluate(source, values) for name, source in step.args.items()}


def agreed_call(run: Run, first: Write, index: int, values: Json) -> tuple[Json, dict[str, Json]]:
    """A later step's arguments, and apart, the other inputs of each that needs an earlier step's result."""
    results, sources = {first.name, *(it.name for it in first.next)}, first.next[index].args
    known = {name: run.evaluate(it, values) for name, it in sources.items() if not names_read(it) & results}
    others = {name: it for name, it in values.items() if name not in results}
    return known, {name: values_read(it, others) for name, it in sources.items() if name not in known}


def step_on(run: Run, task: Task, result: Json | None) -> None:
    """The step in hand is over. `result` is None if the shop's answer never came."""
    sequel, proposal = of(task), task.proposal
    assert proposal is not None
    if (name := run.step_in_hand(task).name) and result is not None:
        task.values[name] = result
    sequel.at, sequel.refusals, sequel.watch, task.facts = sequel.at + 1, 0, None, {}
    proposal.begun, proposal.note, sequel.maybe_made = True, "", False
    proposal.revision += 1
    task.hints = []  # the customer's words, which must not outlast their retention
    proposal.released_by = proposal.filed_at = proposal.why = None
    if proposal.hold:
        proposal.hold.ready = False
    stop_checking(run, task)
    if isinstance(step := run.step_in_hand(task), Write):
        proposal.tool, proposal.summary, proposal.arguments = step.write, sequel.in_hand.summary or "", {}
        with suppress(PackFault):  # it comes up again before the call, and staff are told then
            # The values may have been read again since the yes, so what was agreed goes over them.
            proposal.arguments = sequel.in_hand.arguments | {
                name: run.evaluate(step.args[name], task.values | inputs)
                for name, inputs in sequel.in_hand.inputs.items()
            }


def leave_to_staff(run: Run, task: Task, cause: str, reason: str = "", why: Why | None = None) -> None:
    """The next call is made only if staff approve it. `cause` is for them, and `reason` for the customer."""
    proposal = task.proposal
    assert proposal is not None
    while isinstance(run.step_in_hand(task), Wait):
        step_on(run, task, None)
    if task.state is TaskState.AWAITING_APPROVAL:
        run.audit("approval", "needed_again", cause, subject=proposal.id)
    else:
        if task.state is not TaskState.WAITING:
            run.move_task(task, TaskTrigger.WAIT, f"{proposal.tool} was not carried out")
        run.audit("policy", "needs_staff", cause, subject=proposal.id)
        run.move_task(task, TaskTrigger.FILE, cause)
        run.outcome(f"{tasks.shortfall(run, task, reason)}\n{run.wording('rest_filed')}")
        proposal.filed_at = run.now
    proposal.why, proposal.note, task.facts = why or Why(cause="rest"), "" if why else cause, {}
    proposal.approved_by = proposal.released_by = None
    proposal.revision += 1
    stop_checking(run, task)


def stop_checking(run: Run, task: Task) -> None:
    """Ask no more whether the last attempt took effect, and ignore a read that is under way."""
    assert task.proposal is not None
    task.proposal.recheck = None
    if (job := run.state.jobs.get("check")) and job.task == task.id:
        del run.state.jobs["check"]
