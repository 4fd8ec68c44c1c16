"""All of a conversation's state: one bounded object, carried whole through continue-as-new.

Timers are not stored. `handrail.domain.core.timers` derives them from the times in here.
"""

from datetime import datetime, timedelta

from handrail.domain.base import Json, Language, Line, Mode, Model
from handrail.domain.entries import Entry, Resolution, TurnEntry
from handrail.domain.finding import Hint
from handrail.domain.gate import Content
from handrail.domain.knowledge import Evidence, ToolUse
from handrail.domain.machines import AGREEMENT, Agreement, AgreementTrigger, ReplyState, TaskState, follow
from handrail.domain.options import Options
from handrail.domain.payloads import Inbound, ListedWrite, OpenWrite, Setup
from handrail.domain.records import Approved, Handoff, Message, Person, Why
from handrail.domain.signals import SIGNAL_CHANNEL
from handrail.domain.speech import Draft, Menu, Outgoing, Reply
from handrail.domain.tools import Failure, ToolCall
from handrail.domain.understanding import Chat, Command, Extraction, Maybe, Reading, SetSlot

BESIDE_TURNS = {"check", "summarise"}  # no reply waits for these jobs


class Hold(Model):
    """An agreed write's sole right to change its records. See `handrail.domain.core.holds`."""

    asked_at: datetime
    refused_at: datetime | None = None  # when Redis last said that another write has them
    since: datetime | None = None  # when Redis granted them
    ready: bool = False  # they have been read since then, and the write is about to start
    explained: bool = False  # the customer has been told that it is taking a while


class Recheck(Model):
    """The repeated reading that shows whether a write took effect."""

    next_at: datetime | None = None  # None once it has stopped
    began_at: datetime
    told: bool | None = None  # whether the customer was last told that it did
    contradicted: bool = False  # the shop shows the opposite of what staff found
    disputed: bool = False  # staff have been told so, and their next word is final


class Proposal(Model):
    """One exact write, and how far it has been agreed to."""

    id: str
    tool: str
    arguments: Json
    summary: str
    language: Language
    amount: str | None = None
    shown_in: str | None = None  # the message that carries it
    claimed_at: datetime | None = None  # when a gateway first took that message
    records: list[str] = []  # the keys of those that it changes
    now: str | None = None  # as its templates saw it
    gist: str = ""  # the same for two proposals that differ only in free text, such as the reason
    agreement: Agreement = Agreement.SHOWN
    reminded: bool = False
    filed_at: datetime | None = None  # when it began to wait for staff
    why: Why | None = None
    approved_by: str | None = None
    hold: Hold | None = None
    recheck: Recheck | None = None
    note: str = ""  # for staff: the shop's error, or why it is before them again
    released_by: str | None = None

    @property
    def consented(self) -> bool:
        return self.agreement in (Agreement.AGREED, Agreement.AGREED_LATER)

    def move(self, trigger: AgreementTrigger) -> None:
        self.agreement = follow(AGREEMENT, self.agreement, trigger)

    def expiry(self, options: Options) -> datetime | None:
        if self.filed_at:
            return self.filed_at + timedelta(seconds=options.approval_seconds)
        if self.claimed_at:
            return self.claimed_at + timedelta(seconds=options.confirm_seconds)
        return None


class Dispatch(Model):
    """The attempts at a write. Each is a job of its own, so that every failure is known."""

    call: ToolCall
    began_at: datetime
    failures: list[Failure] = []
    again_at: datetime | None = None


class Task(Model):
    """Inside an `each` step, a slot has a name for every unit: `variant#1`, `variant#2`."""

    id: str
    flow: str
    state: TaskState = TaskState.IDLE
    slots: Json = {}
    hints: list[Hint] = []  # what the customer has said about which record, parts or variant they mean
    tried: dict[str, int] = {}  # how many of the hints each choice slot has seen
    asking: str | None = None  # the slot that was last asked for
    units: list[str] = []  # the name of each unit for which an `each` asks values
    unplaced: list[SetSlot] = []  # values that are for one of those, while it is not known which
    compares: str | None = None  # the slot for which a model asked to see the customer's other records
    in_focus: bool = False  # its questions need no "About the refund:" in front of them
    offered: dict[str, list[str]] = {}  # a choice slot -> the keys in its numbered choice
    facts: dict[str, Json | str] = {}  # lookups' results or errors, until they must be read again
    abridged: bool = False  # a record among them came from a list, which may leave fields out
    may_repeat: bool = False  # staff have a request of the same flow, and this may be asking after it
    shown: str | None = None  # the `gist` of the last proposal that reached the customer
    fallback: str | None = None  # the flow to turn to if this one cannot be done
    cause: str | None = None  # if this task is a fallback, why the first choice could not be done
    obstacle: str | None = None  # why a slot is being asked for again
    declined: bool = False  # the proposal was turned down, and nothing has changed since
    proposal: Proposal | None = None
    dispatch: Dispatch | None = None  # until the last attempt has ended
    ending: int = 0  # which of the flow's steps is the write that was dispatched
    values: Json = {}  # what that step needs in order to read and tell the outcome


class Inquiry(Model):
    """A question on its way through retrieval and, with a key, the large model."""

    words: str
    query: str = ""
    maybe: list[Maybe] = []
    prompted: bool = True  # False if a stage's rule searches, and the customer asked nothing
    evidence: Evidence | None = None
    rounds: list[list[ToolUse]] = []
    calls_done: int = 0  # of the last round
    content: Content = Content()


class Fingerprint(Model):
    """Digests of all that a customer's words can change."""

    open_task: str
    rest: str


class Turn(Model):
    """The making of one reply. One that only brings news has no messages."""

    started_at: datetime
    began_with: Fingerprint | None  # None if the turn is not to count as a try
    messages: list[Inbound] = []
    reading: Reading | None = None
    extraction: Extraction | None = None
    fresh: bool = False  # its messages have changed nothing yet
    commands: list[Command] = []  # those that were carried out
    inquiry: Inquiry | None = None
    inquiries: list[Inquiry] = []  # those that come after it
    left: list[str] = []  # why a question of this turn was left for staff
    unclear_at: str | None = None  # the proposal that the messages must change, or they were not understood
    entry: TurnEntry = TurnEntry()

    @property
    def text(self) -> str:
        return "\n".join(message.text.strip() for message in self.messages)

    @property
    def small_talk(self) -> bool:
        return all(isinstance(command, Chat) for command in self.commands)

    @property
    def words(self) -> str:
        """The text, less what it quotes from others."""
        return self.text if self.reading is None or self.reading.text is None else self.reading.text


class Running(Model):
    """A job whose result is awaited, and where that result goes."""

    id: int
    task: str | None = None
    subject: str = ""
    label: str = ""


class State(Model):
    id: str
    nonce: str  # makes this conversation's ids unique across its runs
    serial: int = 0
    arrivals: int = 0
    audit_count: int = 0
    refused: int = 0
    active_at: datetime
    closed: bool = False
    cancelled_at: datetime | None = None  # an operator cancelled the workflow, so it closes as soon as it can

    customer_id: str | None = None
    anonymous: bool = False
    person: Person | None = None  # None until it has been read
    proof: dict[str, str] = {}  # the key and contact given so far to prove who they are
    verifying: bool = False  # they were asked for that proof
    channel: str = SIGNAL_CHANNEL
    language: Language

    mode: Mode
    resume_mode: Mode
    reply_state: ReplyState = ReplyState.AI_ACTIVE
    epoch: int = 0  # rises at each handoff; the outbox offers no AI message from an older one
    handoff: Handoff | None = None
    resumed_at: datetime | None = None
    waiting_since: datetime | None = None  # the customer has waited for staff since then,
    overdue: bool = False  # and has been told so
    late: list[str] = []  # the writes and sends that staff are overdue in settling
    approved: Approved | None = None
    proposals: dict[str, TaskState] = {}  # these five are as in `View`
    unheard: bool = False
    notice: str = ""
    served: bool = False
    staffed: bool = False
    resolution: Resolution | None = None  # as last reported

    inbox: list[Inbound] = []  # not yet checked against Redis
    unread: list[Inbound] = []  # admitted, and in no turn yet
    owed: list[str] = []  # messages whose turn has not settled,
    answers: list[str] = []  # and the replies to them so far
    first_message_at: datetime | None = None  # until the first reply is delivered
    counted: dict[str, Entry] = {}  # the latest automatic replies -> their turns, as the report has them
    staff_ids: list[str] = []  # of their latest replies,
    request_ids: list[str] = []  # and of their latest actions

    jobs: dict[str, Running] = {}  # by kind
    stale: bool = False  # Redis must be read before anything else happens
    online: bool = True
    paused: bool = False

    turn: Turn | None = None
    tasks: list[Task] = []  # the unfinished ones, in the order that they will be taken
    watched: list[Task] = []  # finished ones, whose outcome staff settled and the shop is still asked about
    stated: list[OpenWrite] = []  # what Redis was last told of this conversation's writes,
    listed: list[ListedWrite] = []  # and what it said of all the customer's
    speech: Reply = Reply()  # all that is still to be said
    superseded: int = 0  # replies in a row that newer messages held back
    draft: Draft | None = None
    left: list[Draft] = []  # questions for staff, which stay when the customer moves on
    menu: Menu | None = None  # the list in the last reply that was sent
    outgoing: list[Outgoing] = []
    recent: list[Message] = []
    kept_since: datetime | None = None  # the time of the oldest message whose text this run has held
    erased_at: datetime | None = None  # of that text. A run that began before must end, and its history too.
    question: str = ""  # the last prompt
    repeats: int = 0  # failed tries in a row at answering that
    lapsed: str | None = None  # the flow whose proposal has just expired

    stage: str | None = None
    previous: dict[str, str] = {}  # a record slot -> its key in the last finished task
    numbered: list[str] = []  # the record slots whose keys the shop gives as numbers
    records: list[str] = []  # the keys of the records discussed, by which staff can find the conversation
    trail: list[str] = []  # the latest policy and tool events, for whoever takes a handoff
    misses: int = 0  # questions in a row that the knowledge could not answer
    tokens: int = 0
    summary: str = ""
    backlog: list[Line] = []  # not yet in the summary

    @property
    def account(self) -> str | None:
        """The shop's id for the customer."""
        if self.anonymous:
            return self.person.linked if self.person else None
        return self.customer_id

    @property
    def owner(self) -> str:
        """The account, or a name that no account has."""
        return self.account or f"unverified:{self.customer_id}"

    @property
    def memory(self) -> Json:
        return self.person.memory if self.person else {}

    @property
    def with_staff(self) -> bool:
        return self.mode is Mode.HUMAN_ONLY

    @property
    def cut_off(self) -> bool:
        """Whether staff stopped a reply, which goes out if they hand back without a word."""
        held = self.speech.question or self.speech.parts != self.speech.of("outcome")
        return self.with_staff and bool(held)

    @property
    def must_read(self) -> bool:
        """Whether the customer has written something that the AI has yet to read."""
        return bool(self.unread) and not self.with_staff

    @property
    def has_news(self) -> bool:
        return bool(self.speech.of("outcome") if self.with_staff else self.speech.statements)

    @property
    def approved_task(self) -> Task | None:
        """One whose write staff have approved, and which has not started."""
        waiting = (task for task in self.tasks if task.state is TaskState.AWAITING_APPROVAL)
        return next((task for task in waiting if task.proposal and task.proposal.approved_by), None)

    @property
    def working(self) -> bool:
        return bool(self.turn or self.inbox or self.stale or self.occupied or self.approved_task)

    @property
    def occupied(self) -> bool:
        """Whether the turn must wait for a job, or to learn how a write ended."""
        dispatching = any(task.state is TaskState.DISPATCHING_MCP for task in self.tasks)
        return dispatching or bool(self.jobs.keys() - BESIDE_TURNS)

    @property
    def open_task(self) -> Task | None:
        """The task that the customer's words are about. Those that wait for staff stand aside."""
        talking = (TaskState.COLLECTING_SLOTS, TaskState.AWAITING_CONFIRM)
        return next((task for task in self.tasks if task.state in talking), None)

    @property
    def on_offer(self) -> Menu | None:
        """The last list that was sent, unless its task has gone past it."""
        menu, task = self.menu, self.open_task
        if menu and menu.task and not (task and (task.id, task.asking) == (menu.task, menu.slot)):
            return None
        return menu

    def task(self, task_id: str | None) -> Task | None:
        return next((task for task in [*self.tasks, *self.watched] if task.id == task_id), None)

    def proposer(self, proposal_id: str | None) -> Task | None:
        return next((task for task in self.tasks if task.proposal and task.proposal.id == proposal_id), None)


class Carry(Model):
    """All that a workflow holds. `handrail.domain.pieces` says in what form."""

    conversation: State
    setup: Setup
