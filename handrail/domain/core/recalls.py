"""A customer takes a message back, as some channels let them. What it asked for or gave no longer stands."""

from handrail.domain.core import photos, replies, standing, tasks
from handrail.domain.core.run import Refused, Run
from handrail.domain.machines import TaskState
from handrail.domain.signals import INBOX_MESSAGES, Recall
from handrail.domain.state import BESIDE_TURNS
from handrail.domain.task import AGREED, ASKED, Task

UNDER_WAY = (TaskState.DISPATCHING_MCP, TaskState.OUTCOME_UNKNOWN)


def receive(run: Run, recall: Recall) -> None:
    if len(run.state.receipts.recalled) >= INBOX_MESSAGES:
        raise Refused(f"{INBOX_MESSAGES} recalls are still waiting")
    run.state.receipts.recalled.append(recall.message_id)


def take_back(run: Run) -> bool:
    """Deal with the next recall. It waits until its message has been admitted to the transcript."""
    state, waiting = run.state, {each.message_id for each in run.state.inbox}
    message_id = next((it for it in state.receipts.recalled if it not in waiting), None)
    if message_id is None:
        return False
    state.receipts.recalled.remove(message_id)
    run.audit("inbox", "recalled", "the customer took it back", subject=message_id)
    run.journal.recalled.append(message_id)
    state.recent = [it for it in state.recent if (it.id, it.role) != (message_id, "customer")]
    if _unread(run, message_id) and not state.with_staff:
        replies.open_turn(run, "a message was recalled")
    photos.forget(run, message_id)
    undone = [task for task in list(state.tasks) if _undo(run, task, message_id)]
    if (flow := state.past.agreed_in.pop(message_id, None)) and not undone:
        run.outcome(run.wording("recalled_too_late", title=run.title(flow)))
    return True


def _unread(run: Run, message_id: str) -> bool:
    """Forget it if it has caused nothing yet. Any that were being read with it are read again."""
    state, turn = run.state, run.state.turn
    if turn and turn.fresh and any(each.message_id == message_id for each in turn.messages):
        state.unread, turn.messages = turn.messages + state.unread, []
        turn.fresh, turn.reading, turn.extraction = False, None, None
        if turn.talk:  # whatever is running for it
            kept = ("write", "sync", *BESIDE_TURNS)
            turn.talk, state.jobs = None, {kind: job for kind, job in state.jobs.items() if kind in kept}
    before, state.unread = state.unread, [it for it in state.unread if it.message_id != message_id]
    return len(before) != len(state.unread)


def _undo(run: Run, task: Task, message_id: str) -> bool:
    caused = [name for name, messages in task.given_in.items() if message_id in messages]
    if not caused or task.state in UNDER_WAY or task.begun:
        return False
    run.outcome(run.wording("recalled"))
    run.state.speech.drop("prompt")
    run.state.jobs = {kind: job for kind, job in run.state.jobs.items() if job.task != task.id}
    if ASKED in caused:
        standing.cancel(run, task)
        return True
    for name in caused:
        del task.given_in[name]
        if name == AGREED:
            tasks.withdraw(run, task, "the customer recalled their yes")
        else:
            tasks.set_slot(run, task, name, None)
            task.offered[name], task.tried[name] = [], len(task.hints)
            if name in run.state.memory:
                run.remember({name: None})
    return True
