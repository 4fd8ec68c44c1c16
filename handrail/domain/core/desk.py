"""What staff can do to a conversation."""

from handrail.domain.base import Mode, digest
from handrail.domain.core import handoff, outbox, replies, tasks
from handrail.domain.core.run import Refused, Run
from handrail.domain.machines import (
    ReplyState,
    ReplyTrigger,
    TaskState,
    TaskTrigger,
)
from handrail.domain.signals import DecideDraft, Resume, SetMode, StaffReply, Takeover
from handrail.domain.state import Draft


def take_over(run: Run, action: Takeover | SetMode | StaffReply) -> None:
    current = run.state.handoff
    if current is None:
        handoff.hand_off(run, "TAKEOVER", action.agent)
    elif current.status == "active":
        raise Refused(f"{current.agent} already has this conversation")
    else:
        current.status, current.agent = "active", action.agent
        run.move_reply(ReplyTrigger.TAKE_OVER, "claimed")


def resume(run: Run, action: Resume) -> None:
    if not run.state.with_staff:
        raise Refused("the AI already has this conversation")
    if action.settled:
        run.state.unread, run.state.asides = [], []
        for draft in list(run.state.left):
            _drop_draft(run, draft, "staff closed the conversation")
        while task := run.state.open_task:
            tasks.end(run, task, TaskTrigger.CANCEL, "staff closed the conversation")
    handoff.resume(run, run.state.resume_mode)


def set_mode(run: Run, action: SetMode) -> None:
    state = run.state
    if action.mode is state.mode:
        return
    if action.mode is Mode.HUMAN_ONLY:
        take_over(run, action)
    elif state.with_staff:
        handoff.resume(run, action.mode)
    else:
        run.move_mode(action.mode, "set by staff")
        state.stale = True  # which takes back any queued reply


def reply(run: Run, action: StaffReply) -> None:
    state = run.state
    message_id = digest(state.id, "staff", action.message_id)
    if any(each.id == action.message_id and each.kind for each in state.recent):
        run.audit("inbox", "echo", "our own message came back", subject=action.message_id)
        return
    if message_id in state.staff_ids:
        return
    if len(state.outgoing) >= outbox.MAX_OUTGOING:
        raise Refused(f"{outbox.MAX_OUTGOING} messages are still undelivered")
    state.staff_ids = [*state.staff_ids[-49:], message_id]
    if state.reply_state is not ReplyState.HUMAN_ACTIVE and (
        state.mode != Mode.AI_ASSIST or action.delivered
    ):
        take_over(run, action)
    _stand_aside(run, action.text)
    outbox.send(run, "staff", action.text, message_id=message_id, delivered=action.delivered)


def _stand_aside(run: Run, text: str) -> None:
    """Staff have answered, so what the AI was about to say or ask no longer stands."""
    state = run.state
    if state.with_staff:
        state.unread = []
    for draft in filter(None, [state.draft, *state.left]):
        if not any(part.kind == "outcome" for part in draft.reply.parts):
            _drop_draft(run, draft, "staff wrote their own reply", final=text)
    state.asides = []
    _interrupt(run)
    state.waiting_since, state.overdue = None, False


def _interrupt(run: Run) -> None:
    """A yes that follows may be meant for staff's words, and not for the proposal."""
    for task in run.state.tasks:
        if task.state is TaskState.AWAITING_CONFIRM and task.proposal and not task.proposal.consented:
            tasks.withdraw(run, task, "staff wrote since it was shown")


def decide_draft(run: Run, decision: DecideDraft) -> None:
    state = run.state
    standing = [*state.left, *([state.draft] if state.draft and not state.inbox else [])]
    draft = next((each for each in standing if each.id == decision.draft), None)
    if draft is None:
        raise Refused("that draft is stale")
    task = state.proposer(draft.reply.proposal_id)
    if decision.action == "discard":
        _drop_draft(run, draft, "staff discarded the draft")
        if task and task.state is TaskState.AWAITING_CONFIRM:
            tasks.withdraw(run, task, "staff discarded the draft")
    else:
        _send_draft(
            run, draft, (decision.text or draft.reply.text).replace("\r\n", "\n")
        )  # as browsers send it


def _send_draft(run: Run, draft: Draft, text: str) -> None:
    state, task = run.state, run.state.proposer(draft.reply.proposal_id)
    if draft.reply.proposal_id and task is None:
        raise Refused("the proposal in that draft has been withdrawn")
    if task and task.proposal and task.proposal.summary not in text:
        raise Refused("the proposal's summary must stay as it is; add text around it, or discard the draft")
    if draft in state.left and not state.draft:
        _interrupt(run)
    replies.retire_draft(run, "sent" if text == draft.reply.text else "edited", text, draft)
    if _was_awaited(run, draft):
        run.move_reply(ReplyTrigger.DELIVER, "staff sent the draft")
        run.move_reply(ReplyTrigger.REST, "waiting for the customer")
    outbox.send(run, "draft", text, draft.reply)


def _drop_draft(run: Run, draft: Draft, reason: str, final: str | None = None) -> None:
    replies.retire_draft(run, "discarded", final, draft)
    if _was_awaited(run, draft):
        run.move_reply(ReplyTrigger.DROP, reason)


def _was_awaited(run: Run, draft: Draft) -> bool:
    """Whether the reply machine was waiting on it. It goes past a question once the customer does."""
    if draft.since is None:
        return not run.state.with_staff
    return run.state.reply_state is ReplyState.AI_SUGGESTED and not run.state.draft
