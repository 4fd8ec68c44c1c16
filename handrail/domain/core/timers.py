"""Every wait's deadline, derived from the state, and what happens when it passes."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial

from handrail.domain import hours
from handrail.domain.core import answers, holds, outbox, proposals, rechecks, replies, tasks, writes
from handrail.domain.core.run import Run
from handrail.domain.events import Alarm
from handrail.domain.machines import TaskState
from handrail.domain.state import Draft, Hold, Outgoing, Proposal, Task

Timer = tuple[Alarm, Callable[[], object]]
SLOW_SECONDS = 15  # after a yes, before the customer is told that it is still being worked on


def _after(start: datetime, seconds: float, name: str) -> Alarm:
    return Alarm(start + timedelta(seconds=seconds), name)


def quiet_until(run: Run) -> Alarm | None:
    """While a customer may still be typing. Five quiet periods is the longest that a turn waits."""
    state = run.state
    seconds = run.options.quiet_seconds.get(state.channel, 0)
    if not state.unread or state.with_staff or not seconds:
        return None
    start = min(state.unread[-1].at, state.unread[0].at + timedelta(seconds=4 * seconds))
    alarm = _after(start, seconds, "quiet period")
    return alarm if alarm.at > run.now else None


def _timers(run: Run) -> Iterator[Timer]:
    """Each action must end its own timer."""
    state, options = run.state, run.options
    if quiet := quiet_until(run):
        yield quiet, lambda: None
    if state.draft and state.draft.sends_at and not state.draft.due:
        yield Alarm(state.draft.sends_at, "hold before auto-send"), partial(_release, run, state.draft)
    for outgoing in state.outgoing:
        if outgoing.status in outbox.UNDER_WAY and not outgoing.overdue:
            # A notice outlasts a gateway's outage, since it is all that the customer will have heard.
            seconds = options.idle_seconds if outgoing.kind == "notice" else options.delivery_seconds
            yield _after(outgoing.since, seconds, "delivery deadline"), partial(_chase, run, outgoing)
    for task in state.tasks:
        proposal = task.proposal
        if proposal is None or proposal.approved_by or (expiry := proposal.expiry(options)) is None:
            continue
        if task.state is TaskState.AWAITING_APPROVAL:
            lapse = partial(writes.end_with_news, run, task, "approval_expired", "not reviewed in time")
            yield Alarm(expiry, "staff approval"), lapse
        elif task.state is TaskState.AWAITING_CONFIRM and not state.working and not state.unread:
            yield Alarm(expiry, "confirmation expiry"), partial(_expire, run, task)
            if proposal.claimed_at and not proposal.reminded and run.now < expiry:
                reminder = _after(proposal.claimed_at, options.remind_seconds, "confirmation reminder")
                yield reminder, partial(_remind, run, task, proposal)
    yield from _write_timers(run)
    if state.waiting_since and not state.overdue:
        if state.with_staff:
            alarm = _after(state.waiting_since, options.handoff_seconds, "unanswered handoff")
        else:
            alarm = _after(state.waiting_since, options.draft_seconds, "unattended draft")
        yield alarm, partial(_apologise, run)
    agreed = any(
        task.proposal and (task.proposal.consented or task.proposal.claimed_at) for task in state.tasks
    )
    busy = state.unread or state.handoff or state.draft or state.outgoing or state.jobs or agreed
    if not state.working and not (busy or state.watched or state.closed or run.draining):
        yield _after(state.active_at, options.idle_seconds, "idle close"), partial(_close, run)


def _write_timers(run: Run) -> Iterator[Timer]:
    state, agreed = run.state, holds.next_write(run.state)
    if agreed and agreed.proposal and (hold := agreed.proposal.hold):
        if again := holds.ask_again_at(hold):
            yield Alarm(again, "another write has the record"), partial(_ask_again, run, hold)
        if not (hold.explained or agreed.proposal.approved_by):
            yield _after(hold.asked_at, SLOW_SECONDS, "slow write"), partial(_explain, run, agreed, hold)
    if "check" not in state.jobs and not run.draining:
        for task in [*state.tasks, *state.watched]:
            if (recheck := rechecks.of(task)) and recheck.next_at:
                yield Alarm(recheck.next_at, "check a write"), partial(rechecks.start, run, task)


def fire(run: Run) -> bool:
    """Act on the earliest deadline that has passed, if there is one."""
    timer = min(_timers(run), key=lambda timer: timer[0].at, default=None)
    if timer is None or timer[0].at > run.now:
        return False
    run.trigger, run.agent = f"timer: {timer[0].name}", None
    timer[1]()
    return True


def next_alarm(run: Run) -> Alarm | None:
    return min((alarm for alarm, _ in _timers(run)), key=lambda alarm: alarm.at, default=None)


def _release(run: Run, draft: Draft) -> None:
    draft.due = run.state.stale = True


def _ask_again(run: Run, hold: Hold) -> None:
    hold.refused_at, run.state.stale = None, True


def _explain(run: Run, task: Task, hold: Hold) -> None:
    hold.explained = True
    replies.courtesy(run, run.wording("working", title=run.title(task.flow)))


def _chase(run: Run, outgoing: Outgoing) -> None:
    outgoing.overdue = run.state.stale = True


def _remind(run: Run, task: Task, proposal: Proposal) -> None:
    proposal.reminded, proposal.showing = True, "again"
    replies.courtesy(run, run.wording("reminder", title=run.title(task.flow)))


def _expire(run: Run, task: Task) -> None:
    replies.courtesy(run, proposals.expire(run, task))


def _apologise(run: Run) -> None:
    state = run.state
    state.overdue = True
    run.audit("staff", "overdue", "the customer is still waiting")
    # Out of hours, the handoff notice has already said when staff are back.
    if not (state.handoff and state.handoff.status == "pending" and hours.staff_return(run.pack, run.now)):
        outbox.send(run, "notice", run.notice("waiting"))


def _close(run: Run) -> None:
    state = run.state
    if state.backlog:
        answers.summarise(run, at_least=1)
        return
    for task in list(state.tasks):
        tasks.end(run, task, "cancel", "the conversation went idle")
    state.closed = True
    run.audit("conversation", "closed", "idle", "open")
