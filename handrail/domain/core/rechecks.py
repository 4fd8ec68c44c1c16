"""Asking the shop whether a write took effect: while that is unknown, and again after staff settle it."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from handrail.domain.base import Json
from handrail.domain.core import lookups, standing
from handrail.domain.core.run import Run
from handrail.domain.machines import TaskState, TaskTrigger
from handrail.domain.pack import Check, Lookup
from handrail.domain.task import Recheck, Task
from handrail.domain.templates import PackFault, evaluate
from handrail.domain.tools import Failure, ToolResult

MAX_WATCHED = 5


def of(task: Task) -> Recheck | None:
    return task.proposal.recheck if task.proposal else None


def begin(run: Run, task: Task, told: bool | None = None) -> None:
    if task.proposal and run.write_step(task).check:
        task.proposal.recheck = Recheck(began_at=run.now, next_at=run.now, told=told)


def _values(task: Task) -> Json:
    return task.values | {"proposal_id": task.key}


def start(run: Run, task: Task) -> bool:
    """Make the read, and say when the next is due. False if there is none to make."""
    check, recheck = run.write_step(task).check, of(task)
    if check is None or recheck is None:
        return False
    passed, left = (run.now - recheck.began_at).total_seconds(), None
    if passed < run.options.recheck_seconds:
        left = min(max(1, passed / 2), run.options.recheck_seconds - passed)
    recheck.next_at = run.now + timedelta(seconds=left) if left else None
    try:
        call = lookups.call_for(run, check.tool, check.args, _values(task))
    except PackFault as fault:
        run.audit("pack", "fault", str(fault), subject=task.flow)
        recheck.next_at = None
        return False
    run.start("check", call, task, label=call.tool)
    return True


def read(run: Run, task: Task, result: ToolResult | Failure) -> bool | None:
    """Whether the shop shows the write. None if its answer shows nothing either way."""
    check, recheck = run.write_step(task).check, of(task)
    assert check is not None and recheck is not None and task.proposal is not None
    # Once its record has been released, what the shop shows may be another write's doing.
    if isinstance(result, Failure) or task.proposal.released_by:
        return None
    try:
        shown = bool(evaluate(check.shows, _values(task) | {"result": result.data}))
    except PackFault as fault:
        run.audit("pack", "fault", str(fault), subject=task.flow)
        return None
    if shown and _shown_before(run, task, check):
        run.audit("pack", "fault", f"{check.shows[:80]!r} held before the write too", subject=task.flow)
        return None
    if task.state is TaskState.IDLE and shown is not recheck.told:
        recheck.contradicted = run.state.redis.stale = True  # Redis says whether another write explains it
    elif task.state is TaskState.IDLE and shown:
        recheck.next_at = None
    return shown


def _shown_before(run: Run, task: Task, check: Check) -> bool:
    """Whether `shows` holds of the same read as the flow last made it, and so is evidence of nothing."""
    values, before = _values(task), list[Any]()
    with suppress(PackFault):
        asked = {str(run.evaluate(source, values)) for source in check.args.values()}
        for name, slot in run.pack_of(task).records.items():
            record = values.get(name)
            if (
                slot.one.tool == check.tool
                and isinstance(record, dict)
                and str(record.get(slot.key)) in asked
            ):
                before.append({slot.one.result: record} if slot.one.result else record)
        for step in run.flow_of(task).steps:
            if isinstance(step, Lookup) and (step.lookup, step.args) == (check.tool, check.args):
                before += [values[step.name]] if step.name in values else []
        return any(evaluate(check.shows, values | {"result": it}) for it in before)
    return False


def watch(run: Run, task: Task, took_effect: bool) -> None:
    """Staff have settled the task. Go on asking the shop, unless they have already overruled it."""
    recheck = of(task)
    if (
        recheck
        and task.state is TaskState.IDLE
        and not recheck.disputed
        and task.proposal
        and not task.proposal.released_by
    ):
        begin(run, task, took_effect)
        run.state.watched = [*run.state.watched[1 - MAX_WATCHED :], task]
        if (job := run.state.jobs.get("check")) and job.task == task.id:
            del run.state.jobs["check"]  # it may have read the shop before they did


def review(run: Run) -> bool:
    """Put a write that was settled wrongly before staff again, or forget one that is past checking."""
    job = run.state.jobs.get("check")
    for task in run.state.watched:
        recheck = of(task)
        assert recheck is not None
        if recheck.contradicted or (recheck.next_at is None and not (job and job.task == task.id)):
            run.state.watched.remove(task)
            if recheck.contradicted:
                _dispute(run, task, recheck)
            return True
    return False


def _dispute(run: Run, task: Task, recheck: Recheck) -> None:
    assert task.proposal is not None
    why = "settled as done, but the shop does not show it"
    if not recheck.told:
        why = "settled as not done, but the shop now shows it"
        run.outcome(standing.went_through(run, "after_all", task))
        recheck.told, recheck.next_at = True, None
    recheck.contradicted, recheck.disputed = False, True
    task.proposal.note, task.proposal.filed_at = why, run.now
    if task.begun:
        task.proposal.revision += 1
    run.state.tasks.append(task)
    run.move_task(task, TaskTrigger.DISPUTE, why)
