"""What a conversation writes down for people and gateways to read, and what it reads back."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from handrail.domain.base import Card, Choice, Json, Language, Mode, Model, Role
from handrail.domain.gate import Checks, Decision
from handrail.domain.knowledge import Passage
from handrail.domain.machines import Delivery, ReplyState, TaskState
from handrail.domain.options import Options
from handrail.domain.pack import Pack, from_definition
from handrail.domain.signals import Attachment, CustomerMessage
from handrail.domain.understanding import Sentiment, Tokens

# `auto` passed the gate, and a newer message or the pause switch may void it. `draft` is an AI reply that
# staff sent. A takeover voids both. `staff` and `notice` are never voided.
Kind = Literal["auto", "draft", "staff", "notice"]


class Message(Model):
    id: str
    role: Role
    text: str
    status: Delivery | Literal["received"]
    at: datetime
    channel: str
    kind: Kind | None = None  # of outgoing messages
    epoch: int = 0
    agent: str | None = None
    suggestion: str | None = None  # the draft as it was before staff edited it
    proposal_id: str | None = None  # for a gateway's confirm button
    choices: list[Choice] = []  # its text stands alone, for channels with no buttons
    cards: dict[str, Card] = {}  # by the choice's id
    summary: str | None = None  # the part of its text that is the proposal
    choice_id: str | None = None  # the one that a customer tapped
    sources: list[str] = []
    passages: list[Passage] = []  # those that `sources` cite, for a channel that can show them
    attachments: list[Attachment] = []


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


class Doubt(Model):
    """A customer's words that the agent was unsure of, for staff to review.

    `weak` was left for staff or met with "did you mean", and `chosen` is what the customer then took.
    """

    kind: Literal["unanswered", "weak", "chosen", "not_understood"]
    words: str
    entry_id: str | None = None  # of the knowledge: the nearest, or the one chosen
    flow: str | None = None


class TurnEntry(Model):
    entry: Literal["turn"] = "turn"
    tier: str | None = None
    sentiment: Sentiment | None = None
    fallback: str | None = None  # why a model's answer was not used
    model_calls: int = 0
    retrievals: int = 0
    tool_failures: list[str] = []  # the tools whose attempts all failed
    tokens: Tokens = Tokens()
    millis: int = 0
    decision: Decision | None = None  # None: a newer message superseded the reply
    delivered: bool | None = None  # whether an automatic reply has arrived. Format 1 did not record it.
    reasons: list[str] = []
    sources: list[str] = []
    unanswered: str | None = None  # a question that the knowledge could not answer
    doubts: list[Doubt] = []


class DraftEntry(Model):
    entry: Literal["draft"] = "draft"
    outcome: Literal["sent", "edited", "discarded", "stale"]
    question: str
    suggestion: str
    final: str | None = None
    agent: str | None = None


class HandoffEntry(Model):
    entry: Literal["handoff"] = "handoff"
    reason: str


class FirstReplyEntry(Model):
    entry: Literal["first_reply"] = "first_reply"
    seconds: float


class SummaryEntry(Model):
    entry: Literal["summary"] = "summary"
    tokens: Tokens


class RequestEntry(Model):
    """One task. It is written when the task starts, and again when it ends."""

    entry: Literal["request"] = "request"
    flow: str
    end: Literal["open", "finished", "question", "rules", "handoff", "confirmation", "approval", "shop"] = (
        "open"
    )
    slot: str | None = None  # of the question at which it stopped


Resolution = Literal["alone", "staffed", "unfinished"]


class ResolutionEntry(Model):
    """How a conversation stands, from its first message until its idle close. Each replaces the last."""

    entry: Literal["resolution"] = "resolution"
    resolution: Resolution


Detail = (
    TurnEntry | DraftEntry | HandoffEntry | FirstReplyEntry | SummaryEntry | RequestEntry | ResolutionEntry
)


class Entry(Model):
    """One fact for the report."""

    id: str
    conversation_id: str
    at: datetime
    detail: Annotated[Detail, Field(discriminator="entry")]


class Person(Model):
    """What follows a customer from one conversation to the next."""

    linked: str | None = None  # the shop's id for a channel's user, once they have proved it
    attempts: list[datetime] = []  # failed proofs
    memory: Json = {}
    profile: str = ""


class Handoff(Model):
    reason: str
    status: Literal["pending", "active", "resolved"] = "pending"
    at: datetime
    agent: str | None = None
    held_since: datetime | None = None  # when that agent got it
    owed: bool = False  # staff have yet to write, whether or not the customer has written again
    message: str = ""  # what the customer last wrote
    question: str = ""  # what they were last asked
    flow: str | None = None
    slots: Json = {}
    trail: list[str] = []  # the policies and tools that ran
    suggestion: str = ""  # what the AI had not yet sent
    sent: str = ""  # what it last did send


class Why(Model):
    """Why a write needs approval."""

    cause: Literal["policy", "paused", "staff", "limit", "condition"]
    value: str = ""  # for `limit`: this is over
    limit: str = ""  # that
    words: dict[Language, str] = {}  # the pack's own explanation, which is better than the above


class Approved(Model):
    """How a write that staff approved has ended."""

    id: str
    flow: str
    amount: str | None = None
    by: str
    at: datetime
    state: TaskState  # COLLECTING_SLOTS if it was withdrawn, and the customer is asked again
    reason: str


class ProposalView(Model):
    id: str
    tool: str
    arguments: Json
    summary: str
    amount: str | None = None
    expires_at: datetime | None = None
    records: list[str] = []  # the keys of those that it changes
    why: Why | None = None
    approved_by: str | None = None
    note: str = ""  # for staff: the shop's error, or why it is before them again
    released_by: str | None = None  # who let other writes go ahead while its outcome is unknown


class TaskView(Model):
    flow: str
    state: TaskState
    slots: Json
    fallback: str | None = None
    proposal: ProposalView | None = None


class DraftView(Model):
    id: str
    text: str
    question: str = ""  # the customer's words that it answers
    reasons: list[str]
    checks: Checks
    findings: list[str] = []  # of the safety check
    passages: list[Passage] = []
    fixed: str | None = None  # a proposal's summary, which an edit must keep
    sends_at: datetime | None = None  # while it is held before auto-send


class Wait(Model):
    """Something that waits for staff. `id` is the draft's, the proposal's or the message's."""

    kind: Literal["handoff", "reply", "draft", "approval", "unknown_write", "failed_send", "unknown_send"]
    since: datetime
    id: str | None = None
    overdue: bool = False


class View(Model):
    """A conversation as it stands. A new run starts from the last one that was stored."""

    id: str
    customer_id: str | None = None
    anonymous: bool = False
    account: str | None = None  # the shop's id for the customer
    channel: str | None = None
    language: Language | None = None
    mode: Mode
    resume_mode: Mode = Mode.AI_ASSIST
    reply_state: ReplyState = ReplyState.AI_ACTIVE
    stage: str | None = None
    slots: Json = {}  # the remembered ones
    task: TaskView | None = None
    tasks: list[TaskView] = []
    proposal: ProposalView | None = None
    draft: DraftView | None = None  # the reply that waits for staff, or else the first of `questions`
    questions: list[DraftView] = []  # those left for staff, oldest first. `decide_draft` settles each.
    handoff: Handoff | None = None
    waits: list[Wait] = []
    approved: Approved | None = None  # the latest
    proposals: dict[str, TaskState] = {}  # how far the latest ones came. COLLECTING_SLOTS means withdrawn.
    offered: list[str] = []  # the ids of the listed choices that can still be taken
    unheard: bool = False  # the business began it, and the customer has not written yet
    notice: str = ""  # what the business last announced, until a request has dealt with it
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


class Journal(Model):
    """Changes to store, all at once. Storing it again changes nothing."""

    audit: list[AuditEvent] = []
    messages: list[Message] = []  # new ones; those that are `queued` go into the outbox
    retries: dict[str, str] = {}  # a message to queue again -> a name for this retry
    statuses: dict[str, Delivery] = {}
    cues: list[Cue] = []
    entries: list[Entry] = []
    settled: dict[str, list[str]] = {}  # a customer's message -> the replies to it
    person: Person | None = None

    @property
    def sends(self) -> bool:
        return bool(self.retries or self.cues) or any(m.status == "queued" for m in self.messages)

    @property
    def pressing(self) -> bool:
        """Whether it must be stored before Redis is read again. Mere records can wait for the turn's end."""
        changes = self.messages or self.retries or self.statuses or self.cues or self.person
        return bool(changes) or len(self.audit) > 100

    def then(self, later: "Journal") -> "Journal":
        return Journal(
            audit=self.audit + later.audit,
            messages=self.messages + later.messages,
            retries=self.retries | later.retries,
            statuses={i: s for i, s in self.statuses.items() if i not in later.retries} | later.statuses,
            cues=self.cues + later.cues,
            entries=self.entries + later.entries,
            settled=self.settled | later.settled,
            person=later.person or self.person,
        )


class Origin(Model):
    """The workflow task that made a request, by which Redis tells that a stalled worker's has come late."""

    run: str
    began: float  # when that run did, in seconds
    events: int  # in its history by then


class Commit(Model):
    view: View
    journal: Journal
    origin: Origin | None = None


class Committed(Model):
    voided: list[str] = []  # messages that were refused or taken back: an older epoch, or the pause switch


class Setup(Model):
    """The settings and flows that a conversation runs on until it has no task open."""

    version: str
    definition: str
    options: Options
    model: bool = False  # whether one is set
    searchable: bool = False  # whether the namespace has the first release's search attributes,
    lists_waits: bool = False  # and `HandrailWaits`

    @property
    def pack(self) -> Pack:
        return from_definition(self.definition)


class Load(Model):
    conversation_id: str


class Loaded(Model):
    setup: Setup
    saved: View | None = None


class Inbound(CustomerMessage):
    at: datetime
    receipt: str  # names this arrival, so that a repeated activity knows the message as its own

    @property
    def written_at(self) -> datetime:
        return min(self.at, self.sent_at or self.at)

    @property
    def tapped(self) -> str | None:
        """The choice that it makes, unless that is a yes to a proposal."""
        return None if self.proposal_id else self.choice_id

    def transcribed(self) -> Message:
        return Message(
            id=self.message_id,
            role="customer",
            text=self.text,
            status="received",
            at=self.at,
            channel=self.channel,
            proposal_id=self.proposal_id,
            choice_id=self.choice_id,
            attachments=self.attachments,
        )


class OpenWrite(Model):
    """A write that was agreed to and is not over, as all of its customer's conversations see it.

    `filed` waits for approval, and `queued` for its record. `reading` and `writing` hold the record.
    `unknown` blocks it. `watched` was settled by staff, and is still being checked.
    """

    id: str  # its proposal's
    flow: str
    records: list[str]
    stage: Literal["filed", "queued", "reading", "writing", "unknown", "watched"]
    seconds: float | None = None  # it lapses if its conversation says nothing of it for this long


class ListedWrite(OpenWrite):
    conversation_id: str
    since: datetime  # when it came to hold its record, or else to this stage
    released_by: str | None = None
    overtaken: bool = False  # a like write has started since, so a check cannot tell the two apart


class Statement(Model):
    """All of one conversation's open writes. It replaces what that conversation stated before."""

    owner: str
    nonce: str
    at: datetime
    writes: list[OpenWrite]


class Sync(Model):
    """Admit new messages, and read what has changed in Redis."""

    conversation_id: str
    customer_id: str | None
    channel: str
    messages: list[Inbound] = []
    watch: list[str] = []  # outgoing messages to report on
    expire: list[str] = []  # those past their deadline
    recall: bool = False  # void the `auto` messages that nobody has claimed
    statement: Statement | None = None
    origin: Origin | None = None


class Progress(Model):
    status: Delivery
    claimed_at: datetime | None = None


class Synced(Model):
    fresh: list[str] = []  # receipts of the messages that are neither repeats nor echoes
    echoes: list[str] = []
    deliveries: dict[str, Progress] = {}
    online: bool = True
    paused: bool = False
    epoch: int = 0
    version: str = ""
    person: Person = Person()
    writes: list[ListedWrite] = []  # the customer's, from every conversation
