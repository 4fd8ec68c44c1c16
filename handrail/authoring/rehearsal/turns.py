"""What a conversation did in each turn, in words that can be compared."""

import json
from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from handrail.domain import signals
from handrail.domain.base import Json, Mode, Model
from handrail.domain.events import Event, Job, Received
from handrail.domain.machines import TaskState
from handrail.domain.records import Message
from handrail.domain.speech import Draft
from handrail.domain.state import State
from handrail.domain.task import Proposal
from handrail.domain.tools import ToolCall

# The gravest first, which is the order of the report.
Kind = Literal["writes", "asks approval", "proposes", "hands off", "drafts", "says"]


class Deed(Model):
    kind: Kind
    text: str


class Turn(Model):
    """What a customer, staff or the business did, and all that followed it, reminders included."""

    at: datetime
    who: str
    text: str
    deeds: list[Deed] = []


def opened_by(event: Event) -> Turn | None:
    if not isinstance(event, Received):
        return None
    match signal := event.signal:
        case signals.CustomerMessage():
            return Turn(at=event.at, who="customer", text=signal.text)
        case signals.Notice():
            return Turn(at=event.at, who="notice", text=signal.text)
        case signals.DecideDraft() | signals.DecideProposal() | signals.DecideDelivery():
            thing = signals.NAMES[type(signal)].removeprefix("decide_")
            return Turn(at=event.at, who="staff", text=f"{signal.action.replace('_', ' ')} ({thing})")
        case signals.StaffReply():
            return Turn(at=event.at, who="staff", text=signal.text)
        case signals.StaffAction():
            return Turn(at=event.at, who="staff", text=signals.NAMES[type(signal)].replace("_", " "))
    return None


def _call(tool: str, arguments: Json) -> str:
    return f"{tool} {json.dumps(arguments, ensure_ascii=False, sort_keys=True)}"


def terms(proposal: Proposal) -> str:
    """What a yes agrees to, whatever the wording around it."""
    return _call(proposal.tool, proposal.arguments) + (f" for {proposal.amount}" if proposal.amount else "")


def written(job: Job, state: State) -> str:
    """A write without its idempotency key, which differs from play to play."""
    assert isinstance(job.request, ToolCall)
    keys = [key for task in state.tasks if task.proposal for key in (task.proposal.id, task.key)]
    arguments = {name: it for name, it in job.request.arguments.items() if it not in keys}
    return _call(job.request.tool, arguments)


def earlier_attempts(job: Job, state: State) -> int:
    return sum(
        len(it.dispatch.failures) for it in state.tasks if it.dispatch and it.dispatch.call == job.request
    )


def writes(jobs: list[Job], state: State) -> tuple[str, ...]:
    """Each write once, however many its attempts."""
    return tuple(written(it, state) for it in jobs if it.kind == "write" and not earlier_attempts(it, state))


def proposals(state: State) -> dict[str, Proposal]:
    return {task.proposal.id: task.proposal for task in state.tasks if task.proposal}


def drafts(state: State) -> list[Draft]:
    return [draft for draft in (state.draft, *state.left) if draft]


def _deeds(before: State, state: State, jobs: list[Job], sent: list[Message]) -> Iterator[Deed]:
    for task in state.tasks:
        earlier = before.proposer(task.proposal.id) if task.proposal else None
        if task.proposal and not earlier:
            yield Deed(kind="proposes", text=terms(task.proposal))
        moved = not earlier or earlier.state is not task.state
        if task.proposal and moved and task.state is TaskState.AWAITING_APPROVAL:
            yield Deed(kind="asks approval", text=terms(task.proposal))
    yield from (Deed(kind="writes", text=each) for each in writes(jobs, state))
    if state.handoff and state.mode is Mode.HUMAN_ONLY and not before.with_staff:
        yield Deed(kind="hands off", text=state.handoff.reason)
    known = {draft.id for draft in drafts(before)}
    for draft in drafts(state):
        if draft.id not in known and not draft.sends_at:
            yield Deed(kind="drafts", text=draft.reply.text)
    for message in sent:
        if message.role == "ai":
            buttons = "".join(
                f" [{each.label}]" for each in message.choices if each.label not in message.text
            )
            yield Deed(kind="says", text=message.text + buttons)


class Script:
    """The turns of one play, and the ids of the messages that each sent."""

    def __init__(self, began: datetime) -> None:
        self.turns = [Turn(at=began, who="timer", text="")]
        self.sent: list[list[str]] = [[]]

    def note(self, events: list[Event], before: State, after: State, jobs: list[Job]) -> list[str]:
        """Gives the ids of the messages that this step sent."""
        for turn in filter(None, map(opened_by, events)):
            self.turns.append(turn)
            self.sent.append([])
        known = {each.id for each in before.recent}
        sent = [each for each in after.recent if each.kind and each.id not in known]
        self.turns[-1].deeds += _deeds(before, after, jobs, sent)
        self.sent[-1] += (ids := [each.id for each in sent])
        return ids
