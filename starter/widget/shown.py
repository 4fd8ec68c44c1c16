"""All that a customer's browser is told. A field that is not named here cannot reach it."""

from datetime import datetime
from typing import Literal

from handrail.domain.base import Card, Choice, FormField, Language, Mode, Model, Role
from handrail.domain.knowledge import Passage
from handrail.domain.machines import Delivery, TaskState
from handrail.domain.markup import Span
from handrail.domain.records import Message, View
from handrail.domain.signals import WIDGET_CHANNEL
from handrail.store import photos
from handrail.store.visits import Standing

Progress = Literal["open", "filed", "working", "waiting", "partly", "done", "failed", "unknown", "dropped"]
PROGRESS: dict[TaskState, Progress] = {
    TaskState.AWAITING_CONFIRM: "open",
    TaskState.AWAITING_APPROVAL: "filed",
    TaskState.DISPATCHING_MCP: "working",
    TaskState.WAITING: "waiting",
    TaskState.PARTLY_DONE: "partly",
    TaskState.RESOLVED: "done",
    TaskState.FAILED: "failed",
    TaskState.OUTCOME_UNKNOWN: "unknown",
}


class Source(Model):
    title: str
    text: str
    url: str | None = None
    spans: list[Span] = []


class ShownMessage(Model):
    id: str
    role: Role
    text: str
    at: datetime
    spans: list[Span] = []
    agent: str | None = None
    choices: list[Choice] = []
    cards: dict[str, Card] = {}
    form: list[FormField] = []
    proposal_id: str | None = None
    summary: str | None = None
    sources: list[Source] = []
    photos: list[str] = []


class Asked(Model):
    after: str
    given: bool


class Status(Model):
    working: bool
    staff: Literal["called", "joined"] | None
    agent: str | None
    proposals: dict[str, Progress]
    offered: list[str]
    rating: Asked | None
    locked: bool = False
    language: Language | None = None


class Update(Model):
    messages: list[ShownMessage]
    status: Status
    locks_in: float | None = None  # seconds, so that a browser that is offline by then can lock itself

    def as_json(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


class Listed(Model):
    id: str
    at: datetime
    title: str


class Earlier(Model):
    conversations: list[Listed]


class Past(Model):
    messages: list[ShownMessage]
    proposals: dict[str, Progress]


def is_theirs(stored: Message) -> bool:
    """Whether the customer wrote it here, or was sent it."""
    return stored.status in ("received", Delivery.SENT) and stored.channel == WIDGET_CHANNEL


def _source(passage: Passage) -> Source:
    """A document is cited and not shown, since staff or a model may have left parts of it out on purpose."""
    text = passage.answer if not passage.excerpt else "" if passage.url else passage.source
    spans = [] if passage.excerpt else passage.spans
    return Source(title=passage.question, text=text, url=passage.url, spans=spans)


def message(stored: Message, display_names: dict[str, str]) -> ShownMessage:
    return ShownMessage(
        id=stored.id,
        role=stored.role,
        text=stored.text,
        at=stored.at,
        agent=display_names.get(stored.agent or "") if stored.role == "staff" else None,
        spans=stored.spans,
        choices=stored.choices,
        cards=stored.cards,
        form=stored.form,
        proposal_id=None if stored.role == "customer" else stored.proposal_id,
        summary=stored.summary,
        sources=[_source(each) for each in stored.passages],
        photos=photos.ids_in(stored),
    )


def past(messages: list[Message], views: list[View], display_names: dict[str, str]) -> Past:
    """A proposal that is still open there has no progress, since it cannot be agreed to here."""
    proposals = {
        name: PROGRESS.get(state, "dropped")
        for view in views
        for name, state in view.proposals.items()
        if state is not TaskState.AWAITING_CONFIRM and any(it.proposal_id == name for it in messages)
    }
    return Past(messages=[message(each, display_names) for each in messages], proposals=proposals)


def status(standing: Standing, display_names: dict[str, str]) -> Status:
    if standing.locked:
        working = standing.unanswered
        return Status(
            working=working, staff=None, agent=None, proposals={}, offered=[], rating=None, locked=True
        )
    view = standing.view
    handoff = view.handoff if view and view.handoff and view.handoff.status != "resolved" else None
    with_staff = view is not None and view.mode is Mode.HUMAN_ONLY
    agent = handoff.agent if handoff and handoff.status == "active" else None
    proposals = {
        name: TaskState.CANCELLED
        if state is TaskState.AWAITING_CONFIRM
        else state  # it cannot be agreed to here
        for thread in standing.earlier
        for name, state in (thread.view.proposals if thread.view else {}).items()
    } | (view.proposals if view else {})
    return Status(
        working=not with_staff and (standing.unanswered or (view is not None and view.working)),
        staff="joined" if agent else "called" if handoff else None,
        agent=display_names.get(agent or ""),
        proposals={name: PROGRESS.get(state, "dropped") for name, state in proposals.items()},
        offered=view.offered if view else [],
        rating=Asked(after=standing.ask_after, given=standing.rated) if standing.ask_after else None,
        language=view.language if view and view.customer_id and (view.offered or not view.unheard) else None,
    )
