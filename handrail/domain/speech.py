"""What is to be said to the customer, from its parts to a message on its way out.

All that has not been said yet is in one `Reply`, `State.speech`. A turn takes its reply from there, and a
reply that does not go out is put back. `SURVIVES` says which parts outlast each setback.
"""

from datetime import datetime
from typing import Literal

from handrail.domain import markup
from handrail.domain.base import Card, Choice, FormField, Model
from handrail.domain.gate import Checks, Content
from handrail.domain.knowledge import Evidence, Passage
from handrail.domain.machines import Delivery
from handrail.domain.records import Kind
from handrail.domain.understanding import Command

PartKind = Literal["prompt", "remark", "offer", "answer", "aside", "outcome"]
Setback = Literal[
    "delay",  # the reply is made again later, as when staff take over and then hand back without a word
    "newer message",  # the customer has moved on
    "staff",  # they were called, or have answered
]
SURVIVES: dict[PartKind, set[Setback]] = {
    "prompt": set(),  # the open task's question, which a walk gives again
    "remark": {"delay"},  # it makes sense only straight after the customer's words
    "offer": {"delay"},  # a list that nobody would miss, such as the services
    "answer": {"delay", "newer message"},
    "aside": {"delay", "newer message"},  # a list about words that are still unanswered
    "outcome": {"delay", "newer message", "staff"},  # how a write ended
}
LISTS: tuple[PartKind, ...] = ("offer", "aside")  # a reply holds only one, so the others wait their turn


class Offer(Choice):
    """A choice, and what taking it does."""

    commands: list[Command] = []
    keys: list[str] = []  # of the things that it gives the menu's slot
    passage: Passage | None = None  # the answer that it gives
    card: Card | None = None
    refuses: bool = False  # it is "none of these", or the like
    says: str = ""  # the reply, if taking it does nothing else


class Menu(Model):
    """A numbered list. It belongs to a task's slot, or else stands aside from the tasks."""

    text: str
    offers: list[Offer]
    task: str | None = None
    slot: str = ""
    words: str = ""  # the customer's, which it asks about
    unanswered: Evidence | None = None  # if it is refused, the words go to staff with this
    promised: bool = False  # the customer has been told that it will come after the open task


class Part(Model):
    kind: PartKind
    text: str
    proposal_id: str | None = None
    menu: Menu | None = None
    form: list[FormField] = []
    sources: list[str] = []
    filed: str | None = None  # the proposal, if it says only that this waits for approval
    spans: list[markup.Span] = []  # of its text, if that has styles


class Reply(Model):
    """Some parts, and what the gate and staff must know of them."""

    parts: list[Part] = []
    content: Content = Content()
    courtesy: bool = False  # nobody is waiting for it, so it is never worth a person's time
    question: str = ""  # the customer's words that it answers
    passages: list[Passage] = []
    findings: list[str] = []
    spaced: bool = False  # each part is a paragraph, as in a letter

    @property
    def _gap(self) -> str:
        return "\n\n" if self.spaced else "\n"

    @property
    def text(self) -> str:
        return self._gap.join(part.text for part in self.parts if part.text)

    @property
    def spans(self) -> list[markup.Span]:
        return markup.lines([(part.text, part.spans) for part in self.parts if part.text], self._gap)

    @property
    def proposal_id(self) -> str | None:
        return next((part.proposal_id for part in self.parts if part.proposal_id), None)

    @property
    def menu(self) -> Menu | None:
        return next((part.menu for part in self.parts if part.menu), None)

    @property
    def statements(self) -> list[Part]:
        return self.of("remark", "answer", "outcome")

    @property
    def owed(self) -> list[Part]:
        """What must be sent, unless staff say that they told the customer themselves."""
        return [part for part in self.of("outcome") if not part.filed]

    @property
    def lists(self) -> list[Menu]:
        return [part.menu for part in self.of(*LISTS) if part.menu]

    def of(self, *kinds: PartKind) -> list[Part]:
        return [part for part in self.parts if part.kind in kinds]

    def drop(self, *kinds: PartKind) -> None:
        self.parts = [part for part in self.parts if part.kind not in kinds]

    def after(self, setback: Setback) -> "Reply":
        """What is left of it. If it is only delayed, the gate must doubt whatever it doubted before."""
        parts = [part for part in self.parts if setback in SURVIVES[part.kind]]
        return self.model_copy(update={"parts": parts}) if setback == "delay" else Reply(parts=parts)

    def put_back(self, reply: "Reply | None", setback: Setback) -> None:
        """Add what must not be lost of a reply that will not go out. Of two verdicts, the worse holds."""
        earlier = (reply or Reply()).after(setback)
        self.parts, self.passages = earlier.parts + self.parts, earlier.passages + self.passages
        self.question = self.question or earlier.question
        for name, verdict in earlier.content:
            known = [it for it in (verdict, getattr(self.content, name)) if it is not None]
            setattr(self.content, name, min(known, default=None))


class Draft(Model):
    id: str
    reply: Reply
    checks: Checks
    sends_at: datetime | None = None  # it passed the gate, and is held so that staff can stop it
    due: bool = False
    since: datetime | None = None  # when it was left for staff, if it answers one question


class Outgoing(Model):
    """A message that is not yet known to have been sent."""

    id: str
    kind: Kind
    epoch: int = 0
    status: Delivery = Delivery.QUEUED
    since: datetime
    overdue: bool = False
    reply: Reply | None = None
    proposal_id: str | None = None
    kept: bool = False  # if it fails, the customer's next visit tells it, and staff need not
