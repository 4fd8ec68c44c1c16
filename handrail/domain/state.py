"""All of a conversation's state: one bounded object, carried whole through continue-as-new.

Timers are not stored. `handrail.domain.core.timers` derives them from the times in here.
"""

from datetime import datetime

from handrail.domain.base import Json, Language, Line, Mode, Model
from handrail.domain.channels import Abilities, abilities
from handrail.domain.entries import Entry, Resolution
from handrail.domain.knowledge import Passage
from handrail.domain.machines import ReplyState, TaskState
from handrail.domain.payloads import Guess, Inbound, ListedWrite, OpenWrite, Setup
from handrail.domain.records import Approved, Handoff, Message, Person, TaskView, Unsent
from handrail.domain.signals import SIGNAL_CHANNEL, Notice
from handrail.domain.speech import Draft, Menu, Outgoing, Reply
from handrail.domain.talk import TaskNote
from handrail.domain.task import Photo, Tagged, Task
from handrail.domain.terms import Edited
from handrail.domain.turn import Turn

BESIDE_TURNS = {"check", "poll", "summarise"}  # no reply waits for these jobs


class Running(Model):
    """A job whose result is awaited, and where that result goes."""

    id: int
    task: str | None = None
    subject: str = ""
    label: str = ""


class Counts(Model):
    """Each only rises."""

    serial: int = 0  # of ids and jobs
    arrivals: int = 0  # customers' messages
    audits: int = 0
    refused: int = 0  # signals
    tokens: int = 0


class Life(Model):
    """When the conversation is to close, and its text to be erased. See `closing` and `retention`."""

    active_at: datetime
    cancelled_at: datetime | None = None  # an operator cancelled the workflow, so it closes as soon as it can
    kept_since: datetime | None = None  # the time of the oldest message whose text this run has held
    erased_at: datetime | None = None  # of that text. A run that began before must end, and its history too.


class Opening(Model):
    """A notice that waits until its task has a proposal. See `openings`."""

    notice: Notice
    task: str


class Lock(Model):
    """A guest's proof has lapsed. See `locks`."""

    unread: list[Inbound] = []
    held: list[Inbound] = []  # those that are no part of a proof. They are served once it opens.
    tried_at: datetime | None = None  # when the latest came
    owed: bool = False  # an answer to that
    asked: bool = False  # for a proof


class Customer(Model):
    id: str | None = None
    anonymous: bool = False
    channel: str = SIGNAL_CHANNEL
    sender: str | None = None  # the address that their letters come from, and ours go to
    unheard: bool = False  # the business began the conversation, and they have not written yet
    notice: str = ""  # what it last announced, until a request has dealt with that
    person: Person | None = None  # None until it has been read
    proof: dict[str, str] = {}  # the key and contact given so far to prove who they are
    verifying: bool = False  # they were asked for that proof
    guess: Guess | None = None  # while it is being judged
    attempts: list[datetime] = []  # failed proofs by letter. Anyone can forge those, so they stay here.
    proved: str | None = None  # the account, if it was proved in this very conversation
    signed_in: bool = False  # they began as a channel's user, and have logged in to the shop
    lock: Lock | None = None


class Desk(Model):
    """What staff have done, and what they are late with. See `desk` and `handoff`."""

    resume_mode: Mode
    epoch: int = 0  # rises at each handoff; the outbox offers no AI message from an older one
    resumed_at: datetime | None = None
    waiting_since: datetime | None = None  # the customer has waited for staff since then,
    overdue: bool = False  # and has been told so
    acknowledged: bool = False  # by letter, which `overdue` alone does not bring
    late: list[str] = []  # the writes and sends that staff are overdue in settling
    message_ids: list[str] = []  # of the latest replies and notices, so that a repeat is known
    request_ids: list[str] = []  # the same, of the latest actions
    unsent: dict[str, Unsent] = {}

    def stop_waiting(self) -> None:
        self.waiting_since, self.overdue, self.acknowledged = None, False, False


class Redis(Model):
    """The last exchange with Redis. Any module may set `stale`, and only `inbox` sets the rest."""

    stale: bool = False  # it must be read before anything else happens
    read_at: datetime | None = None
    online: bool = True
    paused: bool = False
    stated: list[OpenWrite] = []  # what it was told of this conversation's writes,
    listed: list[ListedWrite] = []  # and what it said of all the customer's
    tagged: dict[str, Tagged] = {}  # by proposal


class Receipts(Model):
    """What a gateway that waits for the answer to a message will be told."""

    owed: list[str] = []  # messages whose turn has not settled,
    answers: list[str] = []  # and the replies to them so far
    recalled: list[str] = []  # messages that the customer took back, until that has been dealt with


class Dialogue(Model):
    """What each turn leaves for the next."""

    stage: str | None = None
    question: str = ""  # the last prompt
    model_asked: bool = False  # the last reply ended in the model's words, so only it can read a bare answer
    failed_tries: int = 0  # in a row, at answering that
    misses: int = 0  # questions in a row that the knowledge could not answer
    superseded: int = 0  # replies in a row that newer messages held back
    lapsed: str | None = None  # the flow whose proposal has just expired
    filed: str | None = None  # the task that the last reply said is with staff, until anything else is said


class Past(Model):
    """What outlasts the tasks that learned it."""

    proposals: dict[str, TaskState] = {}  # how far the latest ones came
    unpaid: list[str] = []  # those of them that ended partly done, before the call that pays
    agreed_in: dict[str, str] = {}  # the latest yeses on which a write was sent -> its flow
    # Where the outcomes are in recent messages' text, since a channel may report a failure after a success.
    outcomes_in: dict[str, list[tuple[int, int]]] = {}
    approved: Approved | None = None  # how the latest write that staff approved has ended
    attempts: list[TaskView] = []  # the latest tasks that staff ran, as they ended
    previous: dict[str, str] = {}  # a record slot -> its key in the last finished task
    finished: list[TaskNote] = []  # the latest tasks, for the model
    cited: list[Passage] = []  # what the latest answers rested on, for the check of later words
    numbered: list[str] = []  # the record slots whose keys the shop gives as numbers
    records: list[str] = []  # the keys of the records discussed, by which staff can find the conversation


class Notes(Model):
    trail: list[str] = []  # the latest policy and tool events, for whoever takes a handoff
    backlog: list[Line] = []  # what is not yet in the summary


class Tally(Model):
    """What the report needs. See `tally`."""

    served: bool = False  # a request has ended, a question was answered, or staff have replied
    staffed: bool = False  # staff were called, or took part
    resolution: Resolution | None = None  # as last reported
    first_message_at: datetime | None = None  # until the first reply is delivered
    counted: dict[str, Entry] = {}  # the latest automatic replies -> their turns, as the report has them


class State(Model):
    """A field is recorded whole when any of it changes, so what is large and stable has one of its own."""

    id: str
    nonce: str  # makes this conversation's ids unique across its runs
    closed: bool = False
    life: Life
    counts: Counts = Counts()
    customer: Customer = Customer()
    language: Language

    mode: Mode
    reply_state: ReplyState = ReplyState.AI_ACTIVE
    handoff: Handoff | None = None
    desk: Desk

    inbox: list[Inbound] = []  # not yet checked against Redis
    unread: list[Inbound] = []  # admitted, and in no turn yet
    receipts: Receipts = Receipts()
    redis: Redis = Redis()
    terms: Edited = Edited()  # as Redis last had them
    jobs: dict[str, Running] = {}  # by kind, and by id too where several run together
    turn: Turn | None = None
    opening: Opening | None = None
    dialogue: Dialogue = Dialogue()

    tasks: list[Task] = []  # the unfinished ones, in the order that they will be taken
    watched: list[Task] = []  # finished ones, whose outcome staff settled and the shop is still asked about
    photos: list[Photo] = []  # that no task has taken yet
    past: Past = Past()

    speech: Reply = Reply()  # all that is still to be said
    postscripts: list[str] = []  # notices that wait to be part of a letter
    draft: Draft | None = None
    left: list[Draft] = []  # questions for staff, which stay when the customer moves on
    outgoing: list[Outgoing] = []
    menu: Menu | None = None  # the list in the last reply that was sent

    recent: list[Message] = []
    summary: str = ""
    notes: Notes = Notes()
    tally: Tally = Tally()

    @property
    def channel_can(self) -> Abilities:
        return abilities(self.customer.channel, self.customer.sender)

    @property
    def account(self) -> str | None:
        """The shop's id for the customer."""
        customer = self.customer
        if not customer.anonymous:
            return customer.id
        linked = customer.person.linked if customer.person else None
        if self.channel_can.shares_users:  # but retention ends a proof by erasing the profile
            return customer.proved if linked or customer.person is None else None
        return linked

    @property
    def owner(self) -> str:
        """The account, or a name that no account has."""
        return self.account or f"unverified:{self.customer.id}"

    @property
    def memory(self) -> Json:
        return self.customer.person.memory if self.customer.person else {}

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
        return bool(self.unread) and not (self.with_staff or self.agreed_by_staff)

    @property
    def must_attend_lock(self) -> bool:
        return bool(self.customer.lock and self.customer.lock.owed)

    @property
    def has_news(self) -> bool:
        return bool(self.speech.of("outcome") if self.with_staff else self.speech.statements)

    @property
    def approved_task(self) -> Task | None:
        """One whose write staff have approved, and which has not started."""
        waiting = (task for task in self.tasks if task.state is TaskState.AWAITING_APPROVAL)
        return next((task for task in waiting if task.proposal and task.proposal.approved_by), None)

    @property
    def agreed_by_staff(self) -> Task | None:
        """One that an agent has just agreed to. It is filed or sent before the AI reads anything more."""
        waiting = (task for task in self.tasks if task.state is TaskState.AWAITING_CONFIRM)
        return next((task for task in waiting if task.proposal and task.proposal.agreed_by), None)

    @property
    def due_task(self) -> Task | None:
        """One whose later call needs only its records."""
        waiting = (task for task in self.tasks if task.state is TaskState.WAITING)
        return next((task for task in waiting if task.sequel and not task.sequel.watch), None)

    @property
    def working(self) -> bool:
        for_staff = self.agreed_by_staff or any(task.form and task.form.walking for task in self.tasks)
        heard = self.inbox or self.must_attend_lock or self.opening or for_staff
        return bool(
            self.turn or heard or self.redis.stale or self.occupied or self.approved_task or self.due_task
        )

    @property
    def occupied(self) -> bool:
        """Whether the turn must wait for a job, or to learn how a write ended."""
        dispatching = any(task.state is TaskState.DISPATCHING_MCP for task in self.tasks)
        return dispatching or bool(self.jobs.keys() - BESIDE_TURNS)

    @property
    def open_task(self) -> Task | None:
        """The task that the customer's words are about. Those that staff run or must decide stand aside."""
        talking = (TaskState.COLLECTING_SLOTS, TaskState.AWAITING_CONFIRM)
        return next((task for task in self.tasks if task.state in talking and not task.form), None)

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

    def before_staff(self, staff_id: str) -> Task | None:
        return next((it for it in self.tasks if it.proposal and it.proposal.staff_id == staff_id), None)


class Carry(Model):
    """All that a workflow holds. `handrail.domain.pieces` says in what form."""

    conversation: State
    setup: Setup
