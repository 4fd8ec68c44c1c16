"""Erasing the text of an open conversation's last messages, once it is older than their retention period."""

from datetime import datetime, timedelta

from handrail.domain.core.run import Run
from handrail.domain.entries import TurnEntry
from handrail.domain.events import Alarm
from handrail.domain.records import Message
from handrail.domain.state import State

GRACE = 1.1  # periods. Each erasure costs a new run, so messages that are close in time go together.


def erased(message: Message) -> bool:
    return not (message.text or message.attachments)


def kept_since(state: State) -> datetime | None:
    return state.life.kept_since or min((each.at for each in state.recent if not erased(each)), default=None)


def due(run: Run) -> Alarm | None:
    days = run.options.workflow_retention_days
    if days and (since := kept_since(run.state)):
        return Alarm(since + timedelta(days=GRACE * days), "retention")
    return None


def erase(run: Run) -> datetime:
    """Gives the cutoff. Who spoke and when stays: it says who is owed a reply, and what a yes is about."""
    state, cutoff = run.state, run.now - timedelta(days=run.options.workflow_retention_days or 0)
    for message in state.recent:
        if message.at <= cutoff:
            message.text, message.suggestion, message.attachments, message.untold = "", None, [], None
            message.choices = [each.model_copy(update={"label": ""}) for each in message.choices]
    kept = {message.text for message in state.recent}
    state.notes.backlog = [line for line in state.notes.backlog if line.text in kept]
    state.past.finished, state.past.attempts = [], []
    for entry in state.tally.counted.values():  # the report's copy of what they wrote
        if entry.at <= cutoff and isinstance(entry.detail, TurnEntry):
            entry.detail.doubts, entry.detail.unanswered = [], None
    state.life.kept_since, state.life.erased_at = None, run.now
    return cutoff
