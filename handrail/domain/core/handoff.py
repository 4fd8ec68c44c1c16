"""Handing a conversation to staff, and taking it back."""

from itertools import dropwhile

from handrail.domain import gate
from handrail.domain.base import Mode
from handrail.domain.core import letters, outbox, replies, tasks
from handrail.domain.core.run import Run
from handrail.domain.entries import HandoffEntry
from handrail.domain.machines import ReplyTrigger, TaskState
from handrail.domain.postal import text_of
from handrail.domain.records import Handoff
from handrail.domain.speech import Part, Reply
from handrail.domain.state import BESIDE_TURNS
from handrail.domain.task import Task

KEPT_FOR_RESUME = 10


def hand_off(run: Run, reason: str, agent: str | None = None) -> None:
    """Stop the AI at once. With an `agent` it is a takeover, and without one staff are called."""
    state = run.state
    if state.with_staff:
        return
    turn, draft = state.turn, replies.retire_draft(run, "stale")
    silent = state.channel_can.by_letter and (agent is not None or reason == "UNDELIVERABLE")
    enclosed = [] if silent or draft else _enclose(run)
    unsent = (draft.reply.parts if draft else []) + state.speech.statements
    state.handoff = _briefing(run, reason, agent, unsent)
    if agent and turn and (turn.fresh or turn.inquiry or turn.inquiries or (turn.talk and turn.talk.owed)):
        state.unread = turn.messages + state.unread  # nothing has answered them yet
    state.speech.put_back(draft.reply if draft else None, "delay")
    state.speech = state.speech.after("delay" if agent else "staff")
    if not agent:
        run.audit("gate", "HANDOFF", reason)
    run.report(HandoffEntry(reason=reason))
    replies.close_turn(run, "HANDOFF", [reason])
    _stop_work(run)
    run.move_mode(Mode.HUMAN_ONLY, reason)
    run.move_reply(ReplyTrigger.TAKE_OVER if agent else ReplyTrigger.HAND_OFF, reason)
    letters.take_postscripts(run)  # staff now have all of it
    if not silent:  # an agent's own letter follows, or else this one would bounce too
        notice = Part(kind="remark", text=run.wording("handoff") if agent else run.notice("handoff"))
        reply = Reply(parts=[*enclosed, notice], spaced=True)
        outbox.send(run, "notice", reply.text, reply if enclosed else None)
    outbox.cue(run, "handoff", _as_note(state.handoff))


def _enclose(run: Run) -> list[Part]:
    """Take what the turn has ready, if the gate passes it, for the letter that tells of the handoff."""
    state = run.state
    held = run.options.hold_seconds or gate.failed(replies.checks_for(run, state.speech))
    if held or not (state.channel_can.by_letter and state.turn):
        return []
    ready = state.speech.of("answer", "outcome")
    state.speech.drop("answer", "outcome")
    return ready


def _stop_work(run: Run) -> None:
    state = run.state
    # A write that has been dispatched finishes. The results of other work are no longer awaited.
    state.jobs = {kind: job for kind, job in state.jobs.items() if kind in ("write", "sync", *BESIDE_TURNS)}
    for task in state.tasks:
        if task.state is TaskState.AWAITING_CONFIRM and not task.form:
            tasks.withdraw(run, task, "staff have the conversation")
    state.menu, state.dialogue.failed_tries = None, 0
    state.desk.epoch += 1
    state.desk.stop_waiting()


def _briefing(run: Run, reason: str, agent: str | None, unsent: list[Part]) -> Handoff:
    """What a person needs in order to take up the conversation."""
    state, task = run.state, run.state.open_task
    return Handoff(
        reason=reason,
        status="active" if agent else "pending",
        at=run.now,
        agent=agent,
        held_since=run.now if agent else None,
        owed=True,
        message=next((each.text for each in reversed(state.recent) if each.role == "customer"), ""),
        question=state.dialogue.question if task else "",
        flow=task.flow if task else None,
        slots=state.memory | (task.slots if task else {}),
        labels=task.labelled if task else {},
        trail=state.notes.trail,
        suggestion="\n".join(part.text for part in unsent),
        sent=next((m.text for m in reversed(state.recent) if m.role == "ai" and m.status == "sent"), ""),
    )


def _as_note(handoff: Handoff) -> str:
    lines = {
        "Handoff": handoff.reason,
        "Task": handoff.flow,
        "Slots": ", ".join(
            f"{name}={text_of(value)}" for name, value in (handoff.slots | handoff.labels).items()
        ),
        "Last asked": handoff.question,
        "Not sent": handoff.suggestion,
    }
    return "\n".join(f"{name}: {value}" for name, value in lines.items() if value)


def release(run: Run, reason: str) -> None:
    """Put a conversation that an agent holds back before everyone."""
    current = run.state.handoff
    assert current is not None
    current.status, current.agent, current.held_since = "pending", None, None
    run.move_reply(ReplyTrigger.RELEASE, reason)


def left_unattended(run: Run, mode: Mode) -> bool:
    """Whether the customer was promised a person, and none has written since.

    If staff only cut in, and the AI is about to speak in `mode`, that shows well enough that it is back.
    """
    state, current = run.state, run.state.handoff
    if current is None or current.reason == "HUMAN_ONLY":
        return False
    speaks = state.open_task or state.turn or state.unread or state.draft or state.speech.parts
    # By letter, they were never told of a takeover.
    if current.reason == "TAKEOVER" and (state.channel_can.by_letter or (mode is Mode.AI_AUTO and speaks)):
        return False
    by_staff = (m for m in run.state.recent if m.role == "staff" or m.kind == "draft")
    return current.owed and not any(m.at >= current.at for m in by_staff)


def talked_over(run: Run) -> list[Task]:
    """The open requests whose questions staff have overtaken, by writing to the customer.

    If staff only cut in, a request that had come to its summary is spared, since the customer may have just
    said yes. It is not once the customer has asked for a person, or has had an exchange with one.
    """
    state, current = run.state, run.state.handoff
    since = [m for m in state.recent if current and m.at >= current.at and m.status != "failed"]
    talk = list(dropwhile(lambda message: message.role != "staff", since))
    if not (current and talk):
        return []
    exchange = any(m.role == "staff" for m in dropwhile(lambda message: message.role != "customer", talk))
    engaged = exchange or current.reason == "HUMAN_REQUESTED"
    return [task for task in state.tasks if task.undecided and (engaged or task.asking)]


def resume(run: Run, mode: Mode) -> None:
    state = run.state
    reason = state.handoff.reason if state.handoff else "handoff"
    run.audit("handoff", "resolved", reason)
    state.handoff, state.desk.resumed_at, state.dialogue.misses = None, run.now, 0
    state.desk.stop_waiting()
    run.move_mode(mode, f"resumed after {reason}")
    run.move_reply(ReplyTrigger.RESUME, f"resumed after {reason}")
    outbox.cue(run, "resume")
    for task in state.tasks:
        if task.state is TaskState.COLLECTING_SLOTS:
            task.facts, task.declined = {}, False  # staff may have changed things in the shop
    if state.turn:
        run.move_reply(ReplyTrigger.GENERATE, "an outcome is still to be told")
    elif state.open_task or state.draft or state.speech.parts:
        replies.wake(run, "taking up the open task")
    else:
        state.speech = Reply()
    state.redis.stale = True
