"""Every wait's deadline, derived from the state, and what happens when it passes."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial

from handrail.domain import gate
from handrail.domain.base import Mode
from handrail.domain.core import (
    closing,
    handoff,
    holds,
    letters,
    locks,
    outbox,
    photos,
    proposals,
    rechecks,
    replies,
    retention,
    unanswered,
    view,
    waits,
    writes,
)
from handrail.domain.core.run import Run
from handrail.domain.events import Alarm
from handrail.domain.machines import AgreementTrigger, TaskState
from handrail.domain.speech import Draft, Outgoing
from handrail.domain.task import Hold, Proposal, Task

Timer = tuple[Alarm, Callable[[], object]]
SLOW_SECONDS = 15  # after a yes, before the customer is told that it is still being worked on
LOOK_SECONDS = 300  # between looks at a send whose deadline is further off than that


def _after(start: datetime, seconds: float, name: str) -> Alarm:
    return Alarm(start + timedelta(seconds=seconds), name)


def quiet_until(run: Run) -> Alarm | None:
    """While a customer may still be typing. Five quiet periods is the longest that a turn waits."""
    state = run.state
    seconds = run.options.quiet_seconds.get(state.customer.channel, 0)
    if not (state.must_read and seconds):
        return None
    start = min(state.unread[-1].at, state.unread[0].at + timedelta(seconds=4 * seconds))
    alarm = _after(start, seconds, "quiet period")
    return alarm if alarm.at > run.now else None


def _timers(run: Run) -> Iterator[Timer]:
    """Each action must change the state so that its own timer is gone, or it would fire for ever."""
    if quiet := quiet_until(run):
        yield quiet, lambda: None
    yield from _delivery_timers(run)
    yield from _proposal_timers(run)
    yield from _write_timers(run)
    yield from _staff_timers(run)
    if idle := locks.due(run):
        yield idle, partial(locks.lapse, run)
    if old := retention.due(run):
        yield old, partial(_erase, run)
    if closing.at_rest(run.state) and not (run.state.closed or run.draining):
        yield _closing_time(run), partial(closing.close, run)


def _closing_time(run: Run) -> Alarm:
    state = run.state
    if state.life.cancelled_at:
        return _after(state.life.cancelled_at, closing.NOTICE_SECONDS if state.outgoing else 0, "close")
    asked = state.open_task or state.on_offer or state.dialogue.model_asked
    seconds = run.options.answer_wait(state.channel_can) if asked else run.options.idle_seconds
    return _after(state.life.active_at, seconds, "idle close")


def _delivery_timers(run: Run) -> Iterator[Timer]:
    state, options = run.state, run.options
    if state.draft and state.draft.sends_at and not state.draft.due:
        yield Alarm(state.draft.sends_at, "hold before auto-send"), partial(_release, run, state.draft)
    for outgoing in state.outgoing:
        awaits_customer = state.channel_can.keeps_replies
        if outgoing.status in outbox.UNDER_WAY and not (outgoing.overdue or awaits_customer):
            # A notice outlasts a gateway's outage, since it is all that the customer will have heard.
            seconds = (
                options.idle_seconds
                if outgoing.kind == "notice"
                else options.delivery_wait(state.channel_can)
            )
            yield _after(outgoing.since, seconds, "delivery deadline"), partial(_chase, run, outgoing)
            # Redis hears how a send ended before this does, and a crash between the two loses the signal.
            looking = state.redis.stale or "sync" in state.jobs
            if seconds > LOOK_SECONDS and outgoing.kind != "notice" and not looking:
                since = max(outgoing.since, state.redis.read_at or outgoing.since)
                yield _after(since, LOOK_SECONDS, "look at the outbox"), partial(_look, run)


def _proposal_timers(run: Run) -> Iterator[Timer]:
    state, options, can = run.state, run.options, run.state.channel_can
    for task in state.tasks:
        proposal = task.proposal
        if proposal is None or proposal.approved_by or (expiry := proposal.expiry(options, can)) is None:
            continue
        if task.state is TaskState.AWAITING_APPROVAL:
            lapse = partial(writes.end_with_news, run, task, "approval_expired", "not reviewed in time")
            yield Alarm(expiry, "staff approval"), lapse
        elif task.state is TaskState.AWAITING_CONFIRM and not (state.working or state.unread):
            yield Alarm(expiry, "confirmation expiry"), partial(_expire, run, task)
            settled = proposal.reminded or proposal.consented or can.by_letter
            if proposal.claimed_at and not settled and run.now < expiry:
                reminder = _after(proposal.claimed_at, options.remind_seconds, "confirmation reminder")
                yield reminder, partial(_remind, run, task, proposal)


def _staff_timers(run: Run) -> Iterator[Timer]:
    state, options = run.state, run.options
    if state.desk.waiting_since and not state.desk.overdue:
        if state.with_staff:
            alarm = _after(state.desk.waiting_since, options.handoff_seconds, "unanswered handoff")
        else:
            name = "unanswered message" if unanswered.needs_staff(state) else "unattended draft"
            alarm = _after(state.desk.waiting_since, options.draft_seconds, name)
        yield alarm, partial(_apologise, run)
    if due := letters.acknowledgement_due(run):
        yield Alarm(due, "unacknowledged letter"), partial(letters.acknowledge, run)
    if state.desk.waiting_since and state.handoff and state.handoff.status == "active":
        since = max(state.desk.waiting_since, state.handoff.held_since or state.handoff.at)
        away = partial(handoff.release, run, "its holder did not reply in time")
        yield _after(since, options.holder_seconds, "absent holder"), away
    for wait in view.waits(state):
        if wait.id and wait.kind in ("unknown_write", "failed_send", "unknown_send") and not wait.overdue:
            yield _after(wait.since, options.handoff_seconds, "unsettled"), partial(_mark_late, run, wait.id)
        elif wait.id and not wait.overdue and (task := state.before_staff(wait.id)) and task.begun:
            yield (
                _after(wait.since, options.approval_seconds, "unfinished"),
                partial(_mark_late, run, wait.id),
            )


def _write_timers(run: Run) -> Iterator[Timer]:
    state, agreed = run.state, holds.next_write(run.state)
    if agreed and agreed.proposal and (hold := agreed.proposal.hold):
        if again := holds.ask_again_at(hold):
            yield Alarm(again, "another write has the record"), partial(_ask_again, run, hold)
        if not (hold.explained or agreed.begun or agreed.proposal.approved_by or state.channel_can.by_letter):
            yield _after(hold.asked_at, SLOW_SECONDS, "slow write"), partial(_explain, run, agreed, hold)
    if agreed and (dispatch := agreed.dispatch) and dispatch.again_at and not run.draining:
        name = f"before trying {dispatch.call.tool} again"
        yield Alarm(dispatch.again_at, name), partial(writes.attempt, run, agreed, dispatch)
    if "poll" not in state.jobs and not run.draining:
        for task in state.tasks:
            if (watch := waits.of(task)) and watch.next_at:
                yield (
                    Alarm(watch.next_at, f"read {watch.call.tool} again"),
                    partial(waits.poll, run, task, watch),
                )
    if "check" not in state.jobs and not run.draining:
        for task in [*state.tasks, *state.watched]:
            if (recheck := rechecks.of(task)) and recheck.next_at:
                yield Alarm(recheck.next_at, "check a write"), partial(rechecks.start, run, task)


def fire(run: Run) -> bool:
    """Act on the earliest deadline that has passed, if there is one."""
    timer = min(_timers(run), key=lambda timer: timer[0].at, default=None)
    if timer is None or timer[0].at > run.now:
        return False
    run.occasion, run.agent = f"timer: {timer[0].name}", None
    timer[1]()
    return True


def next_alarm(run: Run) -> Alarm | None:
    return min((alarm for alarm, _ in _timers(run)), key=lambda alarm: alarm.at, default=None)


def _erase(run: Run) -> None:
    photos.erase(run, retention.erase(run))


def _release(run: Run, draft: Draft) -> None:
    draft.due = run.state.redis.stale = True


def _ask_again(run: Run, hold: Hold) -> None:
    hold.refused_at, run.state.redis.stale = None, True


def _explain(run: Run, task: Task, hold: Hold) -> None:
    hold.explained = True
    replies.courtesy(run, run.wording("working", title=run.title(task.flow)))


def _look(run: Run) -> None:
    run.state.redis.stale = True


def _chase(run: Run, outgoing: Outgoing) -> None:
    outgoing.overdue = run.state.redis.stale = True


def _remind(run: Run, task: Task, proposal: Proposal) -> None:
    proposal.reminded = True
    proposal.move(AgreementTrigger.SHOW_AGAIN)
    replies.courtesy(run, run.wording("reminder", title=run.title(task.flow)))


def _expire(run: Run, task: Task) -> None:
    text = proposals.expire(run, task)
    if run.state.open_task or run.state.speech.lists:  # these were promised their turn, and it has come
        run.answer(text)
    else:
        replies.courtesy(run, text)


def _mark_late(run: Run, subject: str) -> None:
    run.state.desk.late.append(subject)
    run.audit("staff", "overdue", "it is still not settled", subject=subject)


def _apologise(run: Run) -> None:
    state = run.state
    state.desk.overdue = True
    run.audit("staff", "overdue", "the customer is still waiting")
    # Out of hours, a first notice has said when staff are back. A draft brings one only if it is doubted.
    unannounced = state.draft and not gate.doubts_content(state.draft.checks)
    told = (
        state.handoff.status == "pending"
        if state.handoff
        else state.mode is Mode.AI_AUTO and not (state.redis.paused or unannounced)
    )
    if state.channel_can.by_letter or not unanswered.has_written(state) or (told and run.staff_return()):
        return
    outbox.send(run, "notice", run.notice("waiting"))
    if (
        (task := state.open_task)
        and task.proposal
        and task.proposal.claimed_at
        and not task.proposal.consented
    ):
        task.proposal.move(AgreementTrigger.SHOW_AGAIN)  # an "ok" may now be meant for the notice
