"""The core: one pure function from a state and events to a new state and effects.

`step` applies each event, then lets the conversation advance until it must wait: for a job's result, a
signal or a deadline. It returns the jobs to start, a journal to store, and when to step again.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from handrail.domain import signals
from handrail.domain.base import Mode
from handrail.domain.core import (
    acting,
    agenda,
    answers,
    choices,
    closing,
    deliveries,
    desk,
    identity,
    inbox,
    letters,
    locks,
    lookups,
    notices,
    openings,
    outbox,
    recalls,
    rounds,
    tally,
    timers,
    turns,
    view,
    waits,
    writes,
)
from handrail.domain.core.run import Refused, Run
from handrail.domain.events import Cancelled, Effects, Event, Finished, Received, Reloaded
from handrail.domain.finding import Match
from handrail.domain.knowledge import Evidence, Summary
from handrail.domain.machines import Delivery, ReplyState
from handrail.domain.payloads import Committed, Journal, Setup, Sync, Synced
from handrail.domain.records import Handoff, View
from handrail.domain.speech import Reply
from handrail.domain.state import Counts, Customer, Desk, Dialogue, Life, Past, State
from handrail.domain.talk import Move
from handrail.domain.tools import Failure, ToolResult
from handrail.domain.understanding import Reading
from handrail.domain.vetting import Verdict


def begin(conversation_id: str, nonce: str, setup: Setup, saved: View | None, now: datetime) -> State:
    """The state of a new run. After an idle close it goes on from what the last run stored."""
    pack, mode = setup.pack, setup.options.mode
    resume_mode = Mode.AI_ASSIST if mode is Mode.HUMAN_ONLY else mode
    last = saved or View(id=conversation_id, mode=mode, resume_mode=resume_mode)
    state = State(
        id=conversation_id,
        nonce=nonce,
        life=Life(active_at=now),
        counts=Counts(audits=last.audit_count),
        customer=Customer(
            id=last.customer_id,
            anonymous=last.anonymous,
            channel=last.channel or signals.SIGNAL_CHANNEL,
            sender=last.sender,
            unheard=last.unheard,
            proved=last.account if last.anonymous else None,
            notice=last.notice if last.unheard else "",  # they may well answer it days later
        ),
        language=pack.nearest(last.language),
        mode=last.mode,
        handoff=last.handoff,
        desk=Desk(resume_mode=last.resume_mode, epoch=last.epoch),
        dialogue=Dialogue(stage=next(iter(pack.stages), None)),
        past=Past(proposals=last.proposals, outcomes_in=last.outcomes_in),
        summary=last.summary,
    )
    if state.with_staff:
        state.handoff = state.handoff or Handoff(reason="HUMAN_ONLY", at=now)
        pending = state.handoff.status == "pending"
        state.reply_state = ReplyState.HANDOFF_PENDING if pending else ReplyState.HUMAN_ACTIVE
    return state


def may_reload(state: State) -> bool:
    """A task keeps the flow and the settings that it began with. One that waits has its own copy."""
    own_flows = all(task.begun and not task.dispatch for task in state.tasks)
    return own_flows and not (state.watched or state.turn or state.closed)


def step(
    state: State, events: Sequence[Event], setup: Setup, now: datetime, draining: bool = False
) -> Effects:
    """While `draining`, no new turn or write begins: more events are queued, or the run is about to end."""
    run = Run(State.model_validate_json(state.model_dump_json()), setup, now, draining)
    refusals: dict[Received, str] = {}
    for event in events:
        run.agent = None
        if isinstance(event, Received):
            try:
                _once(run, event)
            except Refused as refusal:
                refusals[event] = str(refusal)
        elif isinstance(event, Finished):
            _on_result(run, event)
        elif isinstance(event, Cancelled):
            closing.cancel(run)
        elif isinstance(event, Reloaded):
            run.occasion = "reload"
            run.audit("pack", "loaded", f"version {setup.version}")
        else:
            _on_committed(run, event)
    _record_refusals(run, refusals)
    while True:
        _settle(run)
        if not (agenda.advance(run) or timers.fire(run)):
            break
    _settle(run)
    tally.report_resolution(run)
    came_to_rest = state.working and not run.state.working  # which the stored view must show
    journal = run.journal if came_to_rest or run.journal != Journal() else None
    return Effects(run.state, run.jobs, journal, timers.next_alarm(run), refusals)


def _name(signal: signals.Signal | signals.Malformed) -> str:
    return signal.name if isinstance(signal, signals.Malformed) else signals.NAMES[type(signal)]


def _once(run: Run, event: Received) -> None:
    """Temporal knows a repeated update only within one run. These ids outlast continue-as-new."""
    if event.request_id not in run.state.desk.request_ids:
        _on_signal(run, event)
        run.state.tally.staffed |= run.agent is not None
        if event.request_id:
            run.state.desk.request_ids = [*run.state.desk.request_ids[-19:], event.request_id]


def _on_signal(run: Run, event: Received) -> None:
    signal = event.signal
    run.occasion = _name(signal)
    run.agent = signal.agent if isinstance(signal, signals.StaffAction) else None
    run.state.life.active_at, run.state.closed = run.now, False
    match signal:
        case signals.CustomerMessage():
            inbox.receive(run, signal, event.at)
        case signals.Recall():
            recalls.receive(run, signal)
        case signals.Notice(flow=str(flow)):
            openings.receive(run, signal, flow)
        case signals.Notice():
            notices.send(run, signal)
        case signals.Takeover():
            desk.take_over(run, signal)
        case signals.Assign():
            desk.assign(run, signal)
        case signals.Resume():
            desk.resume(run, signal)
        case signals.SetMode():
            desk.set_mode(run, signal)
        case signals.StaffReply():
            desk.reply(run, signal)
        case signals.RunFlow():
            acting.run_flow(run, signal)
        case signals.Agree():
            acting.agree(run, signal)
        case signals.DropTask():
            acting.drop(run, signal)
        case signals.DecideDraft():
            desk.decide_draft(run, signal)
        case signals.DecideProposal():
            writes.decide(run, signal)
        case signals.DecideDelivery():
            deliveries.decide(run, signal)
        case signals.DeliveryResult():
            deliveries.on_result(run, signal)
        case signals.Nudge():
            waits.nudge(run, signal)
        case signals.Refresh():
            run.state.redis.stale = True
        case signals.Malformed():
            raise Refused(signal.cause)


def _record_refusals(run: Run, refusals: dict[Received, str]) -> None:
    """Those that are alike share a line, so that a flood cannot fill the audit trail."""
    trigger, run.state.counts.refused = run.occasion, run.state.counts.refused + len(refusals)
    alike = Counter((_name(e.signal), getattr(e.signal, "agent", None), why) for e, why in refusals.items())
    for (run.occasion, run.agent, why), count in alike.items():
        run.audit("signal", "refused", why if count == 1 else f"{why} ({count} times)")
    run.occasion, run.agent = trigger, None


def _on_result(run: Run, event: Finished) -> None:
    state, kind, result = run.state, event.job.kind, event.result
    name = next((name for name, job in state.jobs.items() if job.id == event.job.id), None)
    if name is None:
        return  # staff took over while it ran
    job, talk = state.jobs.pop(name), state.turn.talk if state.turn else None
    run.occasion = f"{kind} result"
    task, inquiry = state.task(job.task), state.turn.inquiry if state.turn else None
    proof, lock = job.subject == identity.PROOF, state.customer.lock
    if kind == "lookup":
        if isinstance(result, Failure):
            run.tool_failed(job.label, result.cause, result.text)
        else:
            run.audit("tool", "succeeded", job.label)
    match kind, result:
        case "sync", Synced() if isinstance(event.job.request, Sync):
            run.occasion = "customer_message" if event.job.request.messages else "outbox"
            inbox.on_synced(run, event.job.request, result)
        case "understand", Reading() | Failure() if proof and lock:
            run.occasion = "customer_message"
            locks.on_reading(run, lock, result)
        case "understand", Reading() | Failure():
            run.occasion = "customer_message"
            turns.on_reading(run, result)
        case "converse", Move() | Failure() if talk:
            rounds.on_move(run, talk, result)
        case "vet", Verdict() | Failure() if talk:
            rounds.on_verdict(run, talk, result)
        case "match", Match() | Failure() if task:
            found = result if isinstance(result, Match) else Match(outcome="several")
            choices.on_match(run, task, job.subject, found)
        case "lookup", ToolResult() | Failure() if proof and lock:
            locks.on_checked(run, lock, result)
        case "lookup", ToolResult() | Failure() if proof and task:
            identity.on_checked(run, task, result)
            rounds.after_proof(run)
            letters.read_again(run)
        case "lookup", ToolResult() | Failure() if task:
            lookups.on_lookup(run, job, task, result)
        case "lookup", ToolResult() | Failure() if talk and job.task is None:
            rounds.on_lookup(run, talk, job, result)
        case "write", ToolResult() | Failure() if task:
            writes.on_written(run, task, result)
        case "poll", ToolResult() | Failure() if task:
            waits.on_polled(run, task, result)
        case "check", ToolResult() | Failure() if task:
            writes.on_checked(run, task, result)
        case "retrieve", Evidence() | Failure() if talk and (talk.searches or job.subject == rounds.AHEAD):
            rounds.on_evidence(run, talk, job, answers.found(run, result))
        case "retrieve", Evidence() | Failure() if inquiry:
            answers.on_evidence(run, inquiry, answers.found(run, result))
        case "summarise", Summary() | Failure():
            answers.on_summary(run, result)


def _on_committed(run: Run, event: Committed) -> None:
    run.occasion = "outbox"
    for message_id in event.voided:
        if outgoing := outbox.find(run, message_id):
            deliveries.progress(run, outgoing, Delivery.VOIDED, "a takeover or the pause switch", None)


def _settle(run: Run) -> None:
    """Bring up to date what follows from the rest of the state."""
    state = run.state
    working = state.turn or state.must_read or state.must_attend_lock
    if not (working or state.working or state.with_staff or state.speech.parts):
        state.speech = Reply()  # a task that moved in silence leaves the gate nothing to know
    state.tally.staffed |= any(view.waits(state)) and not (state.draft and state.draft.sends_at)
    if view.awaits_staff(state):
        state.tally.staffed = True
        if state.desk.waiting_since is None:
            state.desk.waiting_since = run.now
            run.audit("staff", "needed", "the customer is waiting")
    elif not working:
        state.desk.stop_waiting()
    state.desk.late = [wait.id for wait in view.waits(state) if wait.id and wait.id in state.desk.late]
    if state.receipts.owed and not working and not (state.draft and state.draft.sends_at):
        run.journal.settled |= dict.fromkeys(state.receipts.owed, state.receipts.answers)
        state.receipts.owed, state.receipts.answers = [], []
