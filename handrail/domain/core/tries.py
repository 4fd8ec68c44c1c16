"""Whether a turn got anywhere. After three failed tries in a row, staff are called."""

from handrail.domain.base import digest
from handrail.domain.core.run import Run
from handrail.domain.state import State
from handrail.domain.task import Task
from handrail.domain.turn import Fingerprint
from handrail.domain.understanding import (
    FRUSTRATED,
    Cancel,
    Chat,
    Command,
    Continue,
    Fallback,
    Question,
    Speak,
    Start,
)

MAX_FAILED = 3
GRUNT = 4  # characters. In place of an answer, "hmm" is a failed try, and no small talk.


def fingerprint(state: State) -> Fingerprint:
    def of(task: Task) -> list[object]:
        return [task.id, task.slots, task.asking, task.declined, task.obstacle, task.unplaced, task.picks]

    customer = state.customer
    rest = [[of(task) for task in state.tasks], customer.person, customer.proof, state.menu is None]
    return Fingerprint(open_task=digest(state.open_task and of(state.open_task)), rest=digest(rest))


def task_moved(run: Run) -> bool:
    before = run.turn.began_with
    return before is None or before.open_task != fingerprint(run.state).open_task


def agreed(run: Run) -> bool:
    """Whether the turn's yes was taken. One that is taken always leads to an outcome."""
    reading = run.turn.reading
    return bool(reading and reading.consent == "yes" and run.state.speech.of("outcome"))


def count(run: Run) -> int:
    """The failed tries in a row, with this turn. Small talk is no try, and does not end the row."""
    state, turn, task = run.state, run.turn, run.state.open_task
    before = state.dialogue.failed_tries
    typed = not any(it.choice_id or it.proposal_id or it.attachments for it in turn.messages)
    served = turn.entry.sources or turn.entry.unanswered or agreed(run)
    if not (turn.messages and typed) or served or turn.began_with != fingerprint(state):
        return 0
    if any(_digresses(command, task) for command in turn.commands):
        return 0
    if any(isinstance(it, Chat) and it.topic != FRUSTRATED for it in turn.commands):
        return before + bool(task and len(turn.words) <= GRUNT and turn.commands == [Chat()])
    if task or not state.speech.lists:
        return before + 1 if task else 0
    # With no task, a list is a step forward if it follows from their words and they have not just had it.
    understood = any(isinstance(command, Question | Chat) for command in turn.commands)
    repeated = state.menu is not None and state.menu.text == state.speech.lists[0].text
    return before + 1 if repeated or not understood else 0


def _digresses(command: Command, task: Task | None) -> bool:
    """Whether it is served apart from what the customer was asked."""
    match command:
        case Start():
            return task is None or command.flow != task.flow
        case Question():
            return task is not None
    return isinstance(command, Fallback | Cancel | Continue | Speak)
