"""Waiting for the shop between two calls.

Only a read decides: an event brings the next one forward, and the reminder and the deadline each follow
one. A read that changes nothing leaves no journal, so it costs Redis nothing.
"""

from datetime import timedelta

from handrail.domain import hours
from handrail.domain.base import digest
from handrail.domain.core import lookups, sequels, tasks
from handrail.domain.core.run import Run
from handrail.domain.machines import TaskTrigger
from handrail.domain.outcomes import as_text
from handrail.domain.pack import Text, Wait
from handrail.domain.signals import Nudge
from handrail.domain.task import OpenWait, Task, Watch
from handrail.domain.templates import PackFault
from handrail.domain.tools import Failure, ToolResult

JITTER = 0.2
MAX_DAYS = 366


def of(task: Task) -> Watch | None:
    return task.sequel.watch if task.sequel else None


def begin(run: Run, task: Task) -> None:
    """If the step in hand is a wait."""
    step, proposal = run.step_in_hand(task), task.proposal
    if not isinstance(step, Wait) or proposal is None:
        return
    if run.state.life.cancelled_at:  # while the call before it was under way
        run.outcome(tasks.shortfall(run, task))
        tasks.end(run, task, TaskTrigger.STOP_SHORT, "an operator cancelled the workflow")
        return
    try:
        days = run.evaluate(step.days, task.values) if isinstance(step.days, str) else step.days
        if not (isinstance(days, int | float) and 0 < days <= MAX_DAYS):
            raise PackFault(f"a wait's `days` must be a number above 0 and up to {MAX_DAYS}, not {days!r}")
        call = lookups.call_for(run, step.wait, step.args, task.values)
        key = str(run.evaluate(step.key, task.values)) if step.key else None
    except PackFault as fault:
        sequels.leave_to_staff(run, task, f"the wait could not begin: {fault}")
        return
    deadline = run.now + timedelta(days=days)
    task.values["deadline"] = hours.clock(run.pack, deadline)["today"]
    status = _text(run, task, step.status, "wait_status")
    wait = OpenWait(
        task=task.id,
        event=step.event,
        key=key,
        since=run.now,
        deadline=deadline,
        status=status,
        language=run.state.language,
    )
    remind_at = deadline - timedelta(days=min(step.remind_days or days / 4, days))
    sequels.of(task).watch = Watch(
        wait=wait, call=call, next_at=run.now, remind_at=remind_at if remind_at > run.now else None
    )
    run.audit("wait", "begun", f"for {step.wait}, until {task.values['deadline']}", subject=task.flow)
    if proposal.agreed_by:  # the customer saw no summary, so they do not know what is to follow
        run.outcome(status)
    tasks.tell_approver(run, task, "it waits for the shop")
    proposal.approved_by = None  # a pause or a takeover may come meanwhile, and staff then decide anew


def _text(run: Run, task: Task, text: Text | None, wording: str) -> str:
    try:
        if text:
            return run.render(text, task.values | {"language": run.state.language})
    except PackFault as fault:
        run.audit("pack", "fault", str(fault), subject=task.flow)
    return run.wording(wording, title=run.title(task.flow), deadline=task.values["deadline"])


def nudge(run: Run, signal: Nudge) -> None:
    for watch in filter(None, map(of, run.state.tasks)):
        if (watch.wait.event, watch.wait.key) == (signal.name, signal.key):
            watch.next_at = run.now


def poll(run: Run, task: Task, watch: Watch) -> None:
    """Make the read, and say when the next is due."""
    options, wait = run.options, watch.wait
    seconds = min(
        max(options.poll_seconds, (run.now - wait.since).total_seconds() / 2), options.poll_max_seconds
    )
    # No id of this run's making goes into it, so a rehearsal reads the shop when the past did.
    chance = int(digest(run.state.id, watch.call.arguments)[:4], 16) / 0x10000
    times = (run.now + timedelta(seconds=seconds * (1 - JITTER * chance)), watch.remind_at, wait.deadline)
    watch.next_at = min(it for it in times if it and it > run.now) if run.now < wait.deadline else None
    run.start("poll", watch.call, task, label=watch.call.tool)


def on_polled(run: Run, task: Task, result: ToolResult | Failure) -> None:
    step, watch = run.step_in_hand(task), of(task)
    if watch is None or not isinstance(step, Wait):
        return
    try:
        if isinstance(result, Failure):
            raise PackFault(result.cause)
        values = task.values | {"result": result.data}
        failed = step.failed and run.evaluate(step.failed, values)
        over = failed or run.evaluate(step.until, values)
    except PackFault as fault:
        if watch.next_at is None:  # what it waited for may well have happened, so it must not lapse
            sequels.leave_to_staff(run, task, f"at the deadline, {step.wait} could not be read: {fault}")
        return
    if over:
        run.audit("wait", "failed" if failed else "over", f"as {step.wait} shows", subject=task.flow)
        sequels.step_on(run, task, result.data)
        if failed:
            sequels.leave_to_staff(run, task, f"what it waited for will not happen: {as_text(result.data)}")
        else:
            begin(run, task)
    elif watch.next_at is None:
        run.outcome(_text(run, task, step.lapsed, "wait_lapsed"))
        # It may yet happen, and nothing reads the shop from here on, so somebody must own the rest.
        late = (
            f"what it waited for had not happened by {task.values['deadline']}; approve only if it has since"
        )
        sequels.leave_to_staff(run, task, late)
    elif watch.remind_at and watch.remind_at <= run.now:
        watch.remind_at = None
        run.audit("wait", "reminded", "its deadline is near", subject=task.flow)
        run.outcome(_text(run, task, step.reminder, "wait_reminder"))
