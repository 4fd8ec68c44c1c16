"""Closing a conversation: when it has been idle, or when an operator cancels its workflow."""

from handrail.domain.core import answers, desk, handoff, outbox, replies, tasks, unanswered
from handrail.domain.core.run import Run
from handrail.domain.machines import ReplyState, ReplyTrigger, TaskState, TaskTrigger
from handrail.domain.speech import Reply
from handrail.domain.state import BESIDE_TURNS, State
from handrail.domain.task import Task

CANCELLED = "an operator cancelled the workflow"
NOTICE_SECONDS = 10  # how long a cancelled conversation stays open for its last messages to be delivered


def at_rest(state: State) -> bool:
    """A task that has made some of its calls keeps it open, but the others are dropped as usual."""
    others = [task for task in state.tasks if not task.begun]
    if state.tasks and not others:
        return False
    proposed = any((it := t.proposal) and (it.consented or it.claimed_at or it.stands_until) for t in others)
    owed = state.unread or state.handoff or state.draft or state.left or unanswered.messages(state)
    # These leave their messages in the outbox, from which they can still be taken.
    leaves = state.life.cancelled_at or state.channel_can.keeps_replies
    sending = any(not leaves or each.status not in outbox.UNDER_WAY for each in state.outgoing)
    return not (state.working or state.jobs or state.watched or proposed or owed or sending)


def close(run: Run) -> None:
    state = run.state
    if state.notes.backlog:
        answers.summarise(run, at_least=1)
        return
    lines = [
        line
        for task in list(state.tasks)
        if not task.begun
        for line in tasks.drop(run, task, "the conversation went idle")
    ]
    if lines:  # it closes once they have been told
        outbox.send(run, "notice", "\n".join([*lines, run.wording("ask_again")]), Reply(courtesy=True))
    if lines or state.tasks:
        return
    state.closed = True
    run.audit("conversation", "closed", CANCELLED if state.life.cancelled_at else "idle", "open")


def cancel(run: Run) -> None:
    """Drop all that can be dropped, and say so. A write that may have reached the shop is seen to its end."""
    state = run.state
    run.occasion, state.life.cancelled_at, state.watched = "cancel", run.now, []
    run.audit("conversation", "closing", CANCELLED, "open")
    drafts = [draft for draft in (state.draft, *state.left) if draft]
    dropped = [task for task in state.tasks if not _sent_to_shop(task)]
    owed = dropped or drafts or state.handoff or unanswered.has_written(state)
    lines = [part.text for unsent in (*(it.reply for it in drafts), state.speech) for part in unsent.owed]
    lines += [tasks.closed(run, task) for task in dropped]
    for draft in drafts:
        desk.drop_draft(run, draft, CANCELLED)
    for task in dropped:
        tasks.end(run, task, TaskTrigger.CANCEL, CANCELLED)
    state.jobs = {kind: job for kind, job in state.jobs.items() if kind in ("write", "sync", *BESIDE_TURNS)}
    state.unread, state.speech, state.menu = [], Reply(), None
    state.postscripts = []
    unanswered.close(state)
    replies.close_turn(run, None, [])
    if state.with_staff:
        handoff.resume(run, state.desk.resume_mode)
    elif state.reply_state is ReplyState.AI_GENERATING:
        run.move_reply(ReplyTrigger.DROP, CANCELLED)
    if owed or lines:
        outbox.send(run, "notice", "\n".join([*lines, run.wording("closed")]))


def _sent_to_shop(task: Task) -> bool:
    return task.state in (TaskState.DISPATCHING_MCP, TaskState.OUTCOME_UNKNOWN)
