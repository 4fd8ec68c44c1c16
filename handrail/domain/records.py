"""What a conversation writes down for people and gateways to read, and what it reads back."""

from datetime import datetime
from typing import Literal

from pydantic import ConfigDict, Field

from handrail.domain.base import Card, Choice, FormField, Json, Language, Mode, Model, Role, digest
from handrail.domain.forms import Form
from handrail.domain.gate import Checks
from handrail.domain.knowledge import Passage
from handrail.domain.machines import Delivery, ReplyState, TaskState
from handrail.domain.markup import Span
from handrail.domain.signals import Attachment

# `auto` passed the gate, and a newer message or the pause switch may void it. `draft` is an AI reply that
# staff sent. A takeover voids both. `staff` and `notice` are never voided.
Kind = Literal["auto", "draft", "staff", "notice"]


class Untold(Model):
    """An outcome that came while the customer was away. If it cannot be sent, their next visit tells it."""

    account: str
    text: str  # as it will be told
    first_in: str | None = None  # the message that did not arrive, if this one takes its place

    @staticmethod
    def retold_in(message_id: str) -> str:
        return digest("retold", message_id)


class Message(Model):
    id: str
    role: Role
    text: str
    status: Delivery | Literal["received", "recalled"]
    at: datetime
    channel: str
    kind: Kind | None = None  # of outgoing messages
    epoch: int = 0
    agent: str | None = None
    suggestion: str | None = None  # the draft as it was before staff edited it
    proposal_id: str | None = None  # for a gateway's confirm button
    choices: list[Choice] = []  # its text stands alone, for channels with no buttons
    cards: dict[str, Card] = {}  # by the choice's id
    form: list[FormField] = []  # another way to answer its question
    summary: str | None = None  # the part of its text that is the proposal
    choice_id: str | None = None  # the one that a customer tapped
    seen: str | None = None  # the newest message that a customer had been shown
    needs_reply: bool = True  # of a customer's: not a closing thanks, or one that staff have resolved
    passed_over: bool = False  # of a customer's: its draft was discarded, so only staff's words answer it
    consents: bool = False  # of a customer's: it is a yes, which the write's outcome answers
    answers: list[str] = []  # of ours: the ids of the customer's messages that it answers
    public: bool = False  # a locked chat shows it too
    sources: list[str] = []
    passages: list[Passage] = []  # those that `sources` cite, for a channel that can show them
    spans: list[Span] = []  # of its text, if that has styles and the channel can show them
    attachments: list[Attachment] = []
    untold: Untold | None = None


class Cue(Model):
    """News for a channel that has a desk of its own. The customer never sees it."""

    id: str
    channel: str
    about: Literal["draft", "handoff", "resume"]
    text: str


class AuditEvent(Model):
    model_config = ConfigDict(serialize_by_alias=True, validate_by_name=True)

    at: datetime
    machine: str  # one of the four, or what else acted: gate, understanding, tool, knowledge, signal...
    before: str | None = Field(alias="from")
    to: str
    trigger: str
    reason: str
    subject: str | None = None  # the task's flow or the message's id
    agent: str | None = None


class Person(Model):
    """What follows a customer from one conversation to the next."""

    linked: str | None = None  # the shop's id for a channel's user, once they have proved it
    until: datetime | None = None  # when that proof lapses, if it is one that does
    attempts: list[datetime] = []  # failed proofs
    memory: Json = {}
    profile: str = ""


class Handoff(Model):
    reason: str
    status: Literal["pending", "active", "resolved"] = "pending"
    at: datetime
    agent: str | None = None
    held_since: datetime | None = None  # when that agent got it
    owed: bool = (
        False  # staff have yet to write since they were called or given it, whatever the customer wrote
    )
    message: str = ""  # what the customer last wrote
    question: str = ""  # what they were last asked
    flow: str | None = None
    slots: Json = {}
    labels: dict[str, str] = {}  # in words, the slots that hold the shop's keys
    trail: list[str] = []  # the policies and tools that ran
    suggestion: str = ""  # what the AI had not yet sent
    sent: str = ""  # what it last did send


class Why(Model):
    """Why a write needs approval."""

    cause: Literal[
        "policy",
        "paused",
        "staff",
        "limit",
        "condition",
        "allowance",
        "uncounted",
        "no_photo",
        "rest",
        "terms",
    ]
    value: str = ""  # for `limit` and `allowance`: this is over
    limit: str = ""  # that
    days: int = 0  # of the allowance
    words: dict[Language, str] = {}  # the pack's own explanation, which is better than the above


class Approved(Model):
    """How a write that staff approved has ended, or that it has begun and waits for the shop."""

    id: str
    flow: str
    amount: str | None = None
    by: str
    at: datetime
    state: TaskState  # COLLECTING_SLOTS if it was withdrawn, and the customer is asked again
    reason: str


class ProposalView(Model):
    id: str  # a later call has its own, and a new one each time it comes before staff
    tool: str
    arguments: Json
    summary: str
    amount: str | None = None
    expires_at: datetime | None = None
    records: list[str] = []  # the keys of those that it changes
    photos: list[Attachment] = []  # the customer's evidence
    why: Why | None = None
    agreed_by: str | None = None  # the agent, if one agreed for the customer
    approved_by: str | None = None
    note: str = ""  # for staff: the shop's error, or why it is before them again
    released_by: str | None = None  # who let other writes go ahead while its outcome is unknown
    begun: bool = False  # it is a later call, and those before it have been made


class TaskView(Model):
    id: str = ""
    flow: str
    state: TaskState
    slots: Json
    labels: dict[str, str] = {}  # in words, the slots that hold the shop's keys
    fallback: str | None = None
    proposal: ProposalView | None = None
    rest: list[str] = []  # the summaries of its agreed calls that are still to be made, if it has several
    form: Form | None = None  # if staff run it
    ended: str | None = None  # among `attempts`: why,
    ended_at: datetime | None = None  # and when


class DraftView(Model):
    id: str
    text: str
    question: str = ""  # the customer's words that it answers
    reasons: list[str]
    checks: Checks
    findings: list[str] = []  # of the safety check
    passages: list[Passage] = []
    fixed: str | None = None  # a proposal's summary, which an edit must keep
    owed: str | None = None  # the outcome in it, which stays until it is sent or staff say that they told it
    sends_at: datetime | None = None  # while it is held before auto-send


class Wait(Model):
    """Something that waits for staff. `id` is the draft's, the proposal's or the message's."""

    kind: Literal["handoff", "reply", "draft", "approval", "unknown_write", "failed_send", "unknown_send"]
    since: datetime
    id: str | None = None
    overdue: bool = False


class Unsent(Model):
    """Why a notice with a flow was not sent."""

    kind: Literal["invalid", "conflict", "outage"]
    why: str


class View(Model):
    """A conversation as it stands. A new run starts from the last one that was stored."""

    id: str
    customer_id: str | None = None
    anonymous: bool = False
    account: str | None = None  # the shop's id for the customer
    locked: bool = False  # their proof of it has lapsed, so whoever writes may be someone else
    channel: str | None = None
    sender: str | None = None  # their mail address, if they write letters
    language: Language | None = None
    mode: Mode
    resume_mode: Mode = Mode.AI_ASSIST
    reply_state: ReplyState = ReplyState.AI_ACTIVE
    stage: str | None = None
    slots: Json = {}  # the remembered ones
    task: TaskView | None = None
    tasks: list[TaskView] = []
    attempts: list[TaskView] = []  # the latest that staff ran, as they ended
    proposal: ProposalView | None = None
    draft: DraftView | None = None  # the reply that waits for staff, or else the first of `questions`
    questions: list[DraftView] = []  # those left for staff, oldest first. `decide_draft` settles each.
    handoff: Handoff | None = None
    waits: list[Wait] = []
    unanswered: list[str] = []  # the ids of the customer's messages that need a reply from staff
    approved: Approved | None = None  # the latest
    proposals: dict[str, TaskState] = {}  # how far the latest ones came. COLLECTING_SLOTS means withdrawn.
    outcomes_in: dict[str, list[tuple[int, int]]] = {}  # of letters, which may bounce after an idle close
    offered: list[str] = []  # the ids of the listed choices that can still be taken
    unheard: bool = False  # the business began it, and the customer has not written yet
    notice: str = ""  # what the business last announced, until a request has dealt with it
    unsent: dict[str, Unsent] = {}  # the latest such notices, by the id that their message would have had
    served: bool = False  # a request has ended, a question was answered, or staff have replied
    staffed: bool = False  # staff were called, or took part
    records: list[str] = []  # the keys of those discussed
    summary: str = ""
    tokens: int = 0
    refused: int = 0
    working: bool = False  # a reply is being made
    closed: bool = False
    epoch: int = 0
    audit_count: int = 0

    @property
    def finished(self) -> bool:
        """Whether the customer was served, and nothing is open on either side."""
        return self.served and not (self.working or self.tasks or self.waits or self.handoff or self.offered)


class Snapshot(View):
    messages: list[Message] = []
