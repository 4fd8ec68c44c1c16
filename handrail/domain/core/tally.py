"""Keeping the report true of a conversation, as its replies are delivered and its requests end."""

from handrail.domain.base import digest
from handrail.domain.core import unanswered
from handrail.domain.core.run import Run
from handrail.domain.entries import FirstReplyEntry, Resolution, ResolutionEntry, TurnEntry
from handrail.domain.machines import Delivery
from handrail.domain.speech import Outgoing

MAX_COUNTED = 4


def count_turn(run: Run, entry: TurnEntry, reply_id: str) -> None:
    run.report(entry)
    if entry.decision == "AUTO_SEND":
        latest = list(run.state.tally.counted.items())[1 - MAX_COUNTED :]
        run.state.tally.counted = dict([*latest, (reply_id, run.journal.entries[-1].model_copy(deep=True))])


def count_delivery(run: Run, outgoing: Outgoing) -> None:
    """The report counts a reply only while it stands as delivered."""
    state, sent = run.state, outgoing.status is Delivery.SENT
    if sent and state.tally.first_message_at and outgoing.kind != "notice":
        run.report(FirstReplyEntry(seconds=(run.now - state.tally.first_message_at).total_seconds()))
        state.tally.first_message_at = None
    entry = state.tally.counted.get(outgoing.id)
    if entry and isinstance(entry.detail, TurnEntry):
        automatic = sent and outgoing.kind == "auto"
        if automatic != entry.detail.delivered:
            entry.detail.delivered = automatic
            run.journal.entries.append(entry.model_copy(deep=True))  # which replaces the stored one


def report_resolution(run: Run) -> None:
    state = run.state
    if state.working or not any(message.role == "customer" for message in state.recent):
        return
    done = state.tally.served and not (state.tasks or state.on_offer or unanswered.has_written(state))
    now: Resolution = "staffed" if state.tally.staffed else "alone" if done else "unfinished"
    if now != state.tally.resolution:
        state.tally.resolution = now
        run.report(ResolutionEntry(resolution=now), digest(state.nonce, "resolution"))
