"""One request of the customer's, from its slots to the write that it ends in."""

from collections import Counter
from datetime import datetime, timedelta

from handrail.domain.base import Json, Language, Model, digest
from handrail.domain.channels import Abilities
from handrail.domain.finding import Hint
from handrail.domain.forms import Form
from handrail.domain.machines import AGREEMENT, Agreement, AgreementTrigger, TaskState, follow
from handrail.domain.options import Options
from handrail.domain.records import Why
from handrail.domain.signals import Attachment
from handrail.domain.tools import Failure, ToolCall
from handrail.domain.understanding import SetSlot


class Hold(Model):
    """An agreed write's sole right to change its records. See `handrail.domain.core.holds`."""

    asked_at: datetime
    refused_at: datetime | None = None  # when Redis last said that another write has them
    since: datetime | None = None  # when Redis granted them
    ready: bool = False  # they have been read since then, and the write is about to start
    explained: bool = False  # the customer has been told that it is taking a while


class Share(Model):
    """What a write takes of its customer's allowance. Amounts are in the currency's minor unit."""

    name: str
    currency: str
    amount: int
    limit: int | None = None  # None if it is counted whether or not there is room
    days: int
    tag: str | None = None


class Tagged(Model):
    """A share that has been taken under a tag, and still counts."""

    tag: str
    currency: str
    amount: int


class Recheck(Model):
    """The repeated reading that shows whether a write took effect."""

    next_at: datetime | None = None  # None once it has stopped
    began_at: datetime
    told: bool | None = None  # whether the customer was last told that it did
    contradicted: bool = False  # the shop shows the opposite of what staff found
    disputed: bool = False  # staff have been told so, and their next word is final


class OpenWait(Model):
    """What a task waits for in the shop. None of it changes while it waits."""

    task: str
    event: str | None = None
    key: str | None = None
    since: datetime
    deadline: datetime
    status: str  # where it stands, in the customer's words
    language: Language | None = None  # of `status`


class Proposal(Model):
    """One exact write, and how far it has been agreed to."""

    id: str
    tool: str
    arguments: Json
    later: str = ""  # a digest of what is known of its later calls' arguments
    summary: str
    reworded: str | None = None  # what the summary of this very write has become since it was shown
    language: Language
    amount: str | None = None
    shown_in: str | None = None  # the message that carries it
    claimed_at: datetime | None = None  # when a gateway first took that message
    stands_until: datetime | None = None  # a notice's, whose reader may be away for days
    records: list[str] = []  # the keys of those that it changes
    now: str | None = None  # as its templates saw it
    terms: Json = {}  # those that it was made under, which it keeps once it is agreed
    gist: str = ""  # the same for two proposals that differ only in free text, such as the reason
    agreement: Agreement = Agreement.SHOWN
    reminded: bool = False
    filed_at: datetime | None = None  # when it began to wait for staff
    why: Why | None = None
    agreed_by: str | None = None  # the agent who agreed for the customer
    approved_by: str | None = None
    hold: Hold | None = None
    share: Share | None = None
    recheck: Recheck | None = None
    note: str = ""  # for staff: the shop's error, or why it is before them again
    released_by: str | None = None
    begun: bool = False  # the first of its several calls has been made, so it can no longer be taken back
    revision: int = 0  # grows whenever what staff would be deciding on changes, once it has begun

    @property
    def staff_id(self) -> str:
        """Its id as staff see it, so that a decision on one call can never be taken for the next."""
        return f"{self.id}.{self.revision}" if self.revision else self.id

    @property
    def consented(self) -> bool:
        return self.agreement in (Agreement.AGREED, Agreement.AGREED_LATER)

    def move(self, trigger: AgreementTrigger) -> None:
        self.agreement = follow(AGREEMENT, self.agreement, trigger)

    def expiry(self, options: Options, channel: Abilities) -> datetime | None:
        if self.begun:
            return None
        if self.filed_at:
            return self.filed_at + timedelta(seconds=options.approval_seconds)
        usual = self.claimed_at and self.claimed_at + timedelta(seconds=options.confirm_wait(channel))
        return max(filter(None, [usual, self.stands_until]), default=None)


class Dispatch(Model):
    """The attempts at a write. Each is a job of its own, so that every failure is known."""

    call: ToolCall
    began_at: datetime
    failures: list[Failure] = []
    again_at: datetime | None = None


class Watch(Model):
    """The repeated reading by which a task waits. See `handrail.domain.core.waits`."""

    wait: OpenWait
    call: ToolCall
    next_at: datetime | None  # None while the read at the deadline is being made
    remind_at: datetime | None


class Agreed(Model):
    """One of the steps that a proposal covers."""

    index: int | None = None  # in the write's `next`. None is the write itself.
    summary: str | None = None  # None is a wait
    arguments: Json = {}  # a later call's, but for those that need an earlier step's result
    inputs: dict[str, Json] = {}  # for each of those, what else it reads, as that was at the yes


WHOLE = "*"  # in place of parts, for a flow that asks for none


class Sequel(Model):
    """A proposal of several calls, from when the first is sent. See `handrail.domain.core.sequels`."""

    definition: str  # a pack that has only the task's flow and its slots, as they were then
    steps: list[Agreed]
    parts: list[str]
    at: int = 0  # the step in hand
    refusals: int = 0  # of that call. A shop gives the same answer to the same key, so each earns a new one.
    maybe_made: bool = False  # the outcome of an attempt at it was unknown, or the shop showed it as done
    watch: Watch | None = None

    @property
    def in_hand(self) -> Agreed:
        return self.steps[self.at]

    @property
    def rest(self) -> list[str]:
        return [step.summary for step in self.steps[self.at :] if step.summary]

    @property
    def just_waited(self) -> bool:
        return self.at > 0 and self.steps[self.at - 1].summary is None

    @property
    def has_waited(self) -> bool:
        return any(step.summary is None for step in self.steps[: self.at])


ASKED, AGREED = "(asked)", "(agreed)"  # in `Task.given_in`, beside the names of slots


class Photo(Model):
    message_id: str
    at: datetime
    file: Attachment


class Task(Model):
    """Inside an `each` step, a slot has a name for every unit: `variant#1`, `variant#2`."""

    id: str
    flow: str
    state: TaskState = TaskState.IDLE
    slots: Json = {}
    labels: dict[str, dict[str, str]] = {}  # a choice slot -> the label of each key that the walk found in it
    given_in: dict[str, list[str]] = {}  # the messages that gave each slot, should one be recalled
    photos: dict[str, list[Photo]] = {}  # by slot; empty if none can be had. A change withdraws the proposal.
    hints: list[Hint] = []  # what the customer has said about which record, parts or variant they mean
    tried: dict[str, int] = {}  # how many of the hints each choice slot has seen
    proved_with: str | None = None  # the record's key in the proof that a guest gave for it
    asking: str | None = None  # the slot that was last asked for
    units: list[str] = []  # the name of each unit for which an `each` asks values
    unplaced: list[SetSlot] = []  # values that are for one of those, while it is not known which
    picks: Json = {}  # what a model gave, until the walk comes to it. See `handrail.domain.core.picks`
    from_outside: bool = False  # its picks are staff's or the business's, and no model's
    unasked: bool = False  # the business opened it, and the customer has not agreed, so one no ends it
    unannounced: bool = False  # it was queued, and the customer is still to be told so
    in_focus: bool = False  # its questions need no "About the refund:" in front of them
    offered: dict[str, list[str]] = {}  # a choice slot -> the keys in its numbered choice
    facts: dict[str, Json | str] = {}  # lookups' results or errors, until they must be read again
    abridged: bool = False  # a record among them came from a list, which may leave fields out
    may_repeat: bool = False  # staff have a request of the same flow, and this may be asking after it
    shown: str | None = None  # the `gist` of the last proposal that reached the customer
    fallback: str | None = None  # the flow to turn to if this one cannot be done
    fallback_picks: Json = {}
    cause: str | None = None  # if this task is a fallback, why the first choice could not be done
    obstacle: str | None = None  # why a slot is being asked for again
    declined: bool = False  # the proposal was turned down, and nothing has changed since
    form: Form | None = None  # if staff run it
    proposal: Proposal | None = None
    dispatch: Dispatch | None = None  # until the last attempt has ended
    ending: int = 0  # which of the flow's steps is the write that was dispatched
    values: Json = {}  # what that step needs in order to read and tell the outcome
    sequel: Sequel | None = None

    @property
    def begun(self) -> bool:
        return bool(self.proposal and self.proposal.begun)

    @property
    def labelled(self) -> dict[str, str]:
        """The choice slots in words, for staff. A key that the walk has not yet come to stays a key."""
        words = {}
        for name, labels in self.labels.items():
            if held := self.slots.get(name):
                units = Counter(held if isinstance(held, list) else [held])
                words[name] = "; ".join(
                    f"{f'{count} × ' if count > 1 else ''}{labels.get(key, key)}"
                    for key, count in units.items()
                )
        return words

    @property
    def more_calls(self) -> bool:
        """Whether any follow the one in hand."""
        return self.sequel is not None and self.sequel.at < len(self.sequel.steps) - 1

    @property
    def key(self) -> str:
        """The idempotency key of the call in hand."""
        assert self.proposal is not None
        sequel = self.sequel
        return (
            digest(self.proposal.id, sequel.at, sequel.refusals) if sequel and sequel.at else self.proposal.id
        )

    @property
    def undecided(self) -> bool:
        """Whether it is still being filled in, or its proposal has yet to be agreed to."""
        talking = self.state in (TaskState.COLLECTING_SLOTS, TaskState.AWAITING_CONFIRM)
        return talking and not (self.proposal and self.proposal.consented)
