"""Opening and closing a turn, and taking its reply through the gate."""

from datetime import timedelta
from typing import Literal

from handrail.domain import gate
from handrail.domain.base import Mode
from handrail.domain.core import letters, outbox, tally, tries
from handrail.domain.core.run import Run
from handrail.domain.entries import DraftEntry
from handrail.domain.machines import ReplyState, ReplyTrigger, TaskState
from handrail.domain.speech import LISTS, Draft, Part, Reply
from handrail.domain.state import State
from handrail.domain.turn import Turn

MAX_PARTS = 16
MAX_SUPERSEDED = 5  # then the reply goes out, or a stream of messages would never be answered


def open_turn(run: Run, reason: str) -> Turn:
    """The turn in progress, or a new one. A draft that is still waiting is folded into it."""
    state = run.state
    if state.turn is None:
        state.turn = Turn(started_at=run.now, began_with=tries.fingerprint(state))
        if draft := retire_draft(run, "stale"):
            state.speech.put_back(draft.reply, "delay")
        if not state.with_staff and state.reply_state is not ReplyState.AI_GENERATING:
            run.move_reply(ReplyTrigger.GENERATE, reason)
    return state.turn


def wake(run: Run, reason: str) -> None:
    """Make a reply that no message asked for. The gate needs fresh news of the channel first."""
    run.state.redis.stale |= not run.synced
    open_turn(run, reason)


def is_blank(run: Run, draft: Draft) -> bool:
    """Whether it is a question that was left with no answer to suggest."""
    return bool(draft.since) and draft.reply.text in run.pack.wording["no_answer"].model_dump().values()


def retire_draft(
    run: Run,
    outcome: Literal["sent", "edited", "answered", "discarded", "stale"],
    final: str | None = None,
    draft: Draft | None = None,
) -> Draft | None:
    """The waiting reply, unless a question that was left is named."""
    if draft and draft in run.state.left:
        run.state.left.remove(draft)
    else:
        draft, run.state.draft = run.state.draft, None
    if draft:
        run.audit("draft", outcome, ", ".join(gate.failed(draft.checks)) or "held", subject=draft.id)
        run.report(
            DraftEntry(
                outcome=outcome,
                question=draft.reply.question,
                suggestion="" if is_blank(run, draft) else draft.reply.text,
                final=final,
                agent=run.agent,
            )
        )
    return draft


def close_turn(run: Run, decision: gate.Decision | None, reasons: list[str], reply_id: str = "") -> None:
    turn, run.state.turn = run.state.turn, None
    if turn and turn.messages:
        if turn.left and decision in (None, "AUTO_SEND"):
            decision, reasons = "AI_DRAFT", turn.left
        turn.entry.decision, turn.entry.reasons = decision, reasons
        turn.entry.millis = int((run.now - turn.started_at).total_seconds() * 1000)
        turn.entry.delivered = False if decision == "AUTO_SEND" else None
        tally.count_turn(run, turn.entry, reply_id)


def checks_for(run: Run, reply: Reply) -> gate.Checks:
    state = run.state
    content = reply.content.model_copy(update={"policy": reply.content.policy and run.pack.policy.auto_send})
    conditions = gate.Conditions(
        mode=state.mode,
        taken_over=state.with_staff,
        paused=state.redis.paused,
        online=state.redis.online,
        min_confidence=run.options.min_confidence,
    )
    return gate.check(content, conditions)


def _overtaken(state: State, part: Part) -> bool:
    """Whether it says that a request waits for approval, when that is no longer so."""
    task = state.proposer(part.filed)
    return bool(part.filed) and not (task and task.state is TaskState.AWAITING_APPROVAL and not task.begun)


def _take_speech(state: State, ending: list[Part]) -> Reply:
    """All that is to be said now. Lists that wait their turn stay, and so does what staff have cut off."""
    speech = state.speech
    parts = list(
        {(part.kind, part.text): part for part in speech.statements if not _overtaken(state, part)}.values()
    )
    outcomes = [part for part in parts if part.kind == "outcome"]
    if state.cut_off:
        speech.drop("outcome")
        return Reply(parts=outcomes)
    state.speech = Reply(parts=speech.of(*LISTS))
    speech.parts = [part for part in parts[:-MAX_PARTS] if part in outcomes] + parts[-MAX_PARTS:] + ending
    return speech


def _clarifies(run: Run, reply: Reply) -> bool:
    """Whether it asks which record is meant."""
    return reply.menu is not None and reply.menu.slot in run.pack.records


def finish(run: Run, ending: list[Part]) -> None:
    """The turn has gathered all that it has to say. `ending` is what the customer is to answer."""
    state, turn = run.state, run.turn
    reply = _take_speech(state, ending)
    if earlier := reply.parts[:-1]:
        sign_off = run.wording("chat")  # it can only end a reply
        reply.parts = [part for part in earlier if part.text != sign_off] + reply.parts[-1:]
    reply.spaced = state.channel_can.by_letter
    checks = checks_for(run, reply)
    doubted = gate.doubts_content(checks) and not state.redis.paused
    if state.must_read and not doubted and state.dialogue.superseded < MAX_SUPERSEDED:
        state.dialogue.superseded += 1
        state.speech.put_back(reply, "newer message")
        run.audit("gate", "SUPERSEDED", "a newer message is waiting")
        close_turn(run, None, [])
        return
    state.dialogue.superseded = 0
    if not reply.parts:
        close_turn(run, None, [])
        if turn.left and not state.with_staff:
            run.move_reply(ReplyTrigger.SUGGEST, ", ".join(turn.left))
        elif not state.with_staff:
            run.move_reply(ReplyTrigger.DROP, "nothing to say")
        return
    reasons, reply_id = gate.failed(checks), run.new_id()
    close_turn(run, "AI_DRAFT" if reasons else "AUTO_SEND", reasons, reply_id)
    if reasons:
        suggest(run, reply, checks, reply_id)
        asked = turn.messages and not (turn.left or state.desk.waiting_since)
        if doubted and asked and state.mode is Mode.AI_AUTO:
            letters.notify(run, run.notice("passed_on", words=None))
        return
    at = len(reply.parts) - len(ending)
    reply.parts[at:at] = letters.take_postscripts(run)
    run.audit("gate", "AUTO_SEND", "every condition holds")
    if run.options.hold_seconds:
        sends_at = run.now + timedelta(seconds=run.options.hold_seconds)
        state.draft = Draft(id=reply_id, reply=reply, checks=checks, sends_at=sends_at)
        run.move_reply(ReplyTrigger.AUTO_SEND, "held, so that staff can stop it")
        return
    trigger = ReplyTrigger.CLARIFY if _clarifies(run, reply) else ReplyTrigger.AUTO_SEND
    run.move_reply(trigger, "passed the gate")
    outbox.send(run, "auto", reply.text, reply, reply_id)


def suggest(run: Run, reply: Reply, checks: gate.Checks, draft_id: str) -> None:
    reasons = ", ".join(gate.failed(checks)) or "staff stopped it"
    # An answer moves on to the next reply if its draft goes stale, and would there escape these checks.
    if gate.doubts_content(checks):
        for part in reply.parts:
            part.kind = "remark" if part.kind == "answer" else part.kind
    run.state.draft = Draft(id=draft_id, reply=reply, checks=checks)
    announce(run, reply, checks)
    if not run.state.with_staff:
        run.move_reply(ReplyTrigger.SUGGEST, reasons)


def announce(run: Run, reply: Reply, checks: gate.Checks) -> None:
    reasons = ", ".join(gate.failed(checks)) or "staff stopped it"
    run.audit("gate", "AI_DRAFT", reasons)
    outbox.cue(run, "draft", f"Draft ({reasons}):\n{reply.text}")


def review_hold(run: Run) -> bool:
    """A held reply meets the gate again whenever conditions change, and once more when its time comes."""
    draft = run.state.draft
    if draft is None or draft.sends_at is None:
        return False
    checks = checks_for(run, draft.reply)
    if gate.failed(checks):
        suggest(run, draft.reply, checks, draft.id)
    elif draft.due:
        run.state.draft = None
        outbox.send(run, "auto", draft.reply.text, draft.reply, draft.id)
    return run.state.draft is not draft


def courtesy(run: Run, text: str) -> None:
    """Send a reminder or the like if the gate allows. Nobody is waiting for it, so it is never a draft."""
    reply = Reply(parts=[Part(kind="remark", text=text)], courtesy=True)
    if reasons := gate.failed(checks_for(run, reply)):
        run.audit("gate", "SKIPPED", ", ".join(reasons))
    else:
        run.audit("gate", "AUTO_SEND", "every condition holds")
        outbox.send(run, "auto", text, reply)
