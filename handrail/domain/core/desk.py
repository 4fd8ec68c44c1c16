"""What staff can do to a conversation."""

from itertools import takewhile

from handrail.domain.base import Mode, digest
from handrail.domain.core import handoff, letters, outbox, replies, tasks, unanswered
from handrail.domain.core.run import Refused, Run
from handrail.domain.machines import ReplyState, ReplyTrigger, TaskState, TaskTrigger
from handrail.domain.records import Message
from handrail.domain.signals import Agree, Assign, DecideDraft, Resume, RunFlow, SetMode, StaffReply, Takeover
from handrail.domain.speech import LISTS, Draft, Part, Reply


def take_over(run: Run, action: Takeover | SetMode | StaffReply) -> None:
    current = run.state.handoff
    if current and current.status == "active":
        raise Refused(f"{current.agent} already has this conversation")
    give_to(run, action.agent)


def give_to(run: Run, agent: str) -> None:
    current = run.state.handoff
    if current is None:
        handoff.hand_off(run, "TAKEOVER", agent)
        return
    if current.status == "pending":
        run.move_reply(ReplyTrigger.TAKE_OVER, "claimed")
    current.status, current.agent, current.held_since = "active", agent, run.now


def respect_holder(run: Run, action: Assign | StaffReply | Resume | SetMode | RunFlow | Agree) -> None:
    holder = run.state.handoff.agent if run.state.handoff else None
    if action.holder is not None and holder not in (None, action.holder, action.agent):
        raise Refused(f"{holder} already has this conversation")


def require_read(run: Run, seen: str | None) -> None:
    """The agent's page must have shown all that the customer has written, since it may say "wait"."""
    arrived = seen is not None and any(each.message_id != seen for each in run.state.inbox)
    if arrived or any(each.role == "customer" for each in _after(run, seen)):
        raise Refused("the customer has written since")


def assign(run: Run, action: Assign) -> None:
    respect_holder(run, action)
    current = run.state.handoff
    if action.to is None:
        if current is None or current.status != "active":
            raise Refused("nobody has this conversation")
        handoff.release(run, "given back to everyone")
        return
    before = current.agent if current else None
    give_to(run, action.to)
    run.audit("handoff", "assigned", action.to, before)
    if current and action.to != action.agent:
        current.owed = True  # so that it is in the colleague's queue


def resume(run: Run, action: Resume) -> None:
    if not (run.state.with_staff or (action.settled and unanswered.needs_staff(run.state))):
        raise Refused("the AI already has this conversation")
    respect_holder(run, action)
    if action.settled:
        require_read(run, action.seen)
        run.state.customer.notice, run.state.tally.served = "", True
        run.state.unread, run.state.speech = [], run.state.speech.after("staff")
        for draft in list(run.state.left):
            drop_draft(run, draft, "staff closed the conversation")
        for task in [it for it in run.state.tasks if it.undecided]:
            tasks.end(run, task, TaskTrigger.CANCEL, "staff closed the conversation")
        unanswered.close(run.state)
        if run.state.with_staff:
            handoff.resume(run, run.state.desk.resume_mode)
        else:
            run.audit("staff", "resolved", "staff closed the conversation")
    else:
        _hand_back(run, run.state.desk.resume_mode)


def _hand_back(run: Run, mode: Mode) -> None:
    current = run.state.handoff
    if current and handoff.left_unattended(run, mode):
        text = run.wording("back_with_ai" if current.agent else "handed_back")
        if run.state.channel_can.by_letter and (run.state.open_task or run.state.unread):
            letters.notify(run, text)
        else:
            outbox.send(run, "notice", text, answers=unanswered.call_for_staff(run.state))
    for task in handoff.talked_over(run):
        lines = tasks.drop(run, task, "staff talked it over with the customer", "talked_over")
        if lines and task.shown:  # they saw its summary, and might think that it is under way
            run.outcome("\n".join(lines))
    handoff.resume(run, mode)


def set_mode(run: Run, action: SetMode) -> None:
    state = run.state
    if action.mode is state.mode:
        return
    if action.mode is Mode.HUMAN_ONLY:
        take_over(run, action)
    elif state.with_staff:
        respect_holder(run, action)
        _hand_back(run, action.mode)
    else:
        run.move_mode(action.mode, "set by staff")
        state.redis.stale = True  # which takes back any queued reply


def reply(run: Run, action: StaffReply) -> None:
    state = run.state
    message_id = digest(state.id, "staff", action.message_id)
    if any(each.id == action.message_id and each.kind for each in state.recent):
        run.audit("inbox", "echo", "our own message came back", subject=action.message_id)
        return
    if message_id in state.desk.message_ids:
        return
    if len(state.outgoing) >= outbox.MAX_OUTGOING:
        raise Refused(f"{outbox.MAX_OUTGOING} messages are still undelivered")
    unseen = _after(run, action.seen)
    respect_holder(run, action)
    if colleague := next((m.agent for m in unseen if m.agent not in (None, action.agent)), None):
        raise Refused(f"{colleague} has just replied")
    state.desk.message_ids = [*state.desk.message_ids[-49:], message_id]
    if state.reply_state is not ReplyState.HUMAN_ACTIVE and (
        state.mode != Mode.AI_ASSIST or action.delivered
    ):
        take_over(run, action)
    _stand_aside(run, action.text, [each for each in unseen if each.role == "customer"])
    answers = [each for each in unanswered.so_far(state) if each not in unseen]
    outbox.send(run, "staff", action.text, message_id=message_id, delivered=action.delivered, answers=answers)
    if state.handoff and state.handoff.agent == action.agent:
        state.handoff.held_since = run.now


def _after(run: Run, seen: str | None) -> list[Message]:
    """The messages that came after the one that staff saw last."""
    recent = run.state.recent
    if seen is None or any(each.message_id == seen for each in run.state.inbox):
        return []
    return list(takewhile(lambda message: message.id != seen, reversed(recent)))[::-1]


def _stand_aside(run: Run, text: str, unseen: list[Message]) -> None:
    """Staff have answered what they saw, so what the AI was about to say of that no longer stands."""
    state = run.state
    if state.with_staff:
        state.unread = [each for each in state.unread if each.message_id in {it.id for it in unseen}]
    for draft in filter(None, [state.draft, *state.left]):
        newer = unseen and (draft.since is None or draft.since >= unseen[0].at)
        if not (newer or draft.reply.of("outcome")):
            drop_draft(run, draft, "staff wrote their own reply", final=text)
    if state.handoff:
        state.handoff.owed = False
    if not unseen:
        state.speech.drop(*LISTS)
        if state.with_staff:
            state.speech = state.speech.after("staff")
    interrupt(run, "staff wrote since it was shown")
    if not (state.draft or state.left):  # a draft that stays keeps its place in the queue
        state.desk.stop_waiting()


def interrupt(run: Run, reason: str) -> None:
    """A yes that follows may be meant for other words, and not for the proposal."""
    run.state.dialogue.filed = None
    for task in run.state.tasks:
        if task.undecided and not task.form:
            tasks.withdraw(run, task, reason)


def decide_draft(run: Run, decision: DecideDraft) -> None:
    state = run.state
    standing = [*state.left, *([state.draft] if state.draft and not state.inbox else [])]
    draft = next((each for each in standing if each.id == decision.draft), None)
    if draft is None:
        raise Refused("that draft is stale")
    if decision.action == "discard":
        _discard(run, draft)
    elif decision.action == "told":
        _told(run, draft)
    else:
        _send_draft(
            run, draft, (decision.text or draft.reply.text).replace("\r\n", "\n")
        )  # as browsers send it


def _discard(run: Run, draft: Draft) -> None:
    task, owed = run.state.proposer(draft.reply.proposal_id), draft.reply.owed
    if owed and owed == draft.reply.parts:
        raise Refused("the customer is owed that outcome; send it, or say that you told them")
    unanswered.pass_over(run.state, draft)
    drop_draft(run, draft, "staff discarded the draft")
    if task and task.state is TaskState.AWAITING_CONFIRM:
        tasks.withdraw(run, task, "staff discarded the draft")
    _still_owed(run, draft, owed)


def _told(run: Run, draft: Draft) -> None:
    """The agent's word ends the outcome. Whatever else the draft says still waits, under a new id."""
    owed = draft.reply.owed
    if not owed:
        raise Refused("that draft holds no outcome")
    run.audit("outcome", "told", "staff told the customer themselves", subject=draft.id)
    run.state.tally.served = True
    if rest := [part for part in draft.reply.parts if part not in owed]:
        draft.id, draft.reply.parts = run.new_id(), rest
    else:
        answered = unanswered.answered_by(run.state, "draft", draft.reply)
        unanswered.mark(run.state, [each.id for each in answered], needs_reply=False)
        drop_draft(run, draft, "staff told the customer themselves")
        _holder_answered(run)


def _still_owed(run: Run, draft: Draft, outcomes: list[Part]) -> None:
    """Outcomes that staff took out of a draft become a draft of their own."""
    if not outcomes:
        return
    run.audit("outcome", "owed", "it was taken out of the draft", subject=draft.id)
    if not run.state.with_staff:
        run.move_reply(ReplyTrigger.GENERATE, "an outcome is still to be told")
    replies.suggest(run, Reply(parts=outcomes), draft.checks, run.new_id())


def _send_draft(run: Run, draft: Draft, text: str) -> None:
    state, task = run.state, run.state.proposer(draft.reply.proposal_id)
    if draft.reply.proposal_id and task is None:
        raise Refused("the proposal in that draft has been withdrawn")
    if task and task.proposal and task.proposal.summary not in text:
        raise Refused("the proposal's summary must stay as it is; add text around it, or discard the draft")
    if draft in state.left and not state.draft:
        interrupt(run, "staff wrote since it was shown")
    edited = text != draft.reply.text
    own = edited and replies.is_blank(run, draft)
    replies.retire_draft(run, "answered" if own else "edited" if edited else "sent", text, draft)
    if _was_awaited(run, draft):
        run.move_reply(ReplyTrigger.DELIVER, "staff sent the draft")
        run.move_reply(ReplyTrigger.REST, "waiting for the customer")
    answers = unanswered.answered_by(state, "draft", draft.reply)
    if draft.since:  # it is about one question, and not what the customer went on to write
        others = [each for it in state.left if it.since for each in unanswered.asked_in(state, it.since)]
        answers = [each for each in answers if each.at <= draft.since and each not in others]
    if own:
        outbox.send(run, "staff", _with_question(run, draft, text), answers=answers)
    else:
        outbox.send(run, "draft", text, draft.reply, answers=answers)
    _holder_answered(run)
    said = " ".join(text.split())
    _still_owed(run, draft, [part for part in draft.reply.owed if " ".join(part.text.split()) not in said])


def _with_question(run: Run, draft: Draft, answer: str) -> str:
    """The answer to a question that was left names it, unless it is just what the customer wrote last."""
    last = next((each for each in reversed(run.state.recent) if each.role == "customer"), None)
    if last and last.text.strip() == draft.reply.question.strip():
        return answer
    return f"{run.wording('you_asked', words=draft.reply.question)}\n{answer}"


def _holder_answered(run: Run) -> None:
    state = run.state
    if state.handoff and state.handoff.agent == run.agent and not state.cut_off:
        state.handoff.owed = False


def drop_draft(run: Run, draft: Draft, reason: str, final: str | None = None) -> None:
    replies.retire_draft(run, "discarded", final, draft)
    if _was_awaited(run, draft):
        run.move_reply(ReplyTrigger.DROP, reason)


def _was_awaited(run: Run, draft: Draft) -> bool:
    """Whether the reply machine was waiting on it. It goes past a question once the customer does."""
    if draft.since is None:
        return not run.state.with_staff
    return run.state.reply_state is ReplyState.AI_SUGGESTED and not run.state.draft
