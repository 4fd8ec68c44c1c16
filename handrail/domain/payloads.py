"""What a conversation and the activities that reach the store pass to each other."""

import sys
from datetime import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator

from handrail.domain.base import Model
from handrail.domain.entries import Entry
from handrail.domain.machines import Delivery
from handrail.domain.options import Options
from handrail.domain.pack import Pack, from_definition
from handrail.domain.records import AuditEvent, Cue, Message, Person, Untold, View
from handrail.domain.signals import CustomerMessage
from handrail.domain.task import OpenWait, Share, Tagged
from handrail.domain.terms import Edited

GUESS_SECONDS = 86_400  # for which a wrong proof counts


class Guess(Model):
    """One try at proving an identity. It counts against its key and its contact, whoever makes it."""

    id: str
    about: list[str]  # a digest of each part of the proof
    limit: int
    allowed: bool | None = None  # None until Redis has counted it


class Journal(Model):
    """Changes to store, all at once. Storing it again changes nothing."""

    audit: list[AuditEvent] = []
    messages: list[Message] = []  # new ones; those that are `queued` go into the outbox
    retries: dict[str, str] = {}  # a message to queue again -> a name for this retry
    statuses: dict[str, Delivery] = {}
    cues: list[Cue] = []
    entries: list[Entry] = []
    settled: dict[str, list[str]] = {}  # a customer's message -> the replies to it
    recalled: list[str] = []  # the customer's messages that they took back
    person: Person | None = None
    struck_off: list[Guess] = []  # they were right, or were never judged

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
            recalled=self.recalled + later.recalled,
            person=later.person or self.person,
            struck_off=self.struck_off + later.struck_off,
        )


class Origin(Model):
    """The workflow task that made a request, by which Redis tells that a stalled worker's has come late."""

    run: str
    began: float  # when that run did, in seconds
    events: int  # in its history by then
    at: int = 0  # in milliseconds, as is
    stored_at: int = 0  # the `at` of the last request before it, by which Redis tells that it has lost that


class Commit(Model):
    view: View
    journal: Journal
    origin: Origin | None = None


class Committed(Model):
    voided: list[str] = []  # messages that were refused or taken back: an older epoch, or the pause switch


class Setup(Model):
    """The settings and flows that a conversation runs on until it has no task open."""

    version: str
    # Interned, or each look at `pack` would compare the whole text with the cache's own copy.
    definition: Annotated[str, AfterValidator(sys.intern)]
    options: Options
    model: bool = False  # whether one is set

    @property
    def pack(self) -> Pack:
        return from_definition(self.definition)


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
            seen=self.seen,
            attachments=self.attachments,
        )


class OpenWrite(Model):
    """A write that was agreed to and is not over, as all of its customer's conversations see it.

    `filed` waits for approval, and `queued` for its record. `reading` and `writing` hold the record.
    `unknown` blocks it. `watched` was settled by staff, and is still being checked. `waiting` has made
    some of its calls, and waits for the shop. It holds nothing, but no other write may take its `parts`.
    """

    id: str  # its proposal's
    flow: str
    records: list[str]
    stage: Literal["filed", "queued", "reading", "writing", "unknown", "watched", "waiting"]
    seconds: float | None = None  # it lapses if its conversation says nothing of it for this long
    share: Share | None = None  # to be taken, as it is about to be sent or may have been
    parts: list[str] | None = None  # a key for each unit, once the first of several calls is sent
    wait: OpenWait | None = None  # while it is `waiting`


class ListedWrite(OpenWrite):
    conversation_id: str
    since: datetime  # when it came to hold its record, or else to this stage
    released_by: str | None = None
    overtaken: bool = False  # a like write has started since, so a check cannot tell the two apart
    # Its share was not taken, because the customer's total would come to this, or because that total is lost.
    over: int | None = None
    uncounted: bool = False


class Statement(Model):
    """All of one conversation's open writes. It replaces what that conversation stated before."""

    owner: str
    nonce: str
    at: datetime
    writes: list[OpenWrite]
    unspent: list[str] = []  # proposals that have had no effect, so any share of theirs is given back


class Sync(Model):
    """Admit new messages, and read what has changed in Redis."""

    conversation_id: str
    customer_id: str | None
    channel: str
    messages: list[Inbound] = []
    watch: list[str] = []  # outgoing messages to report on
    expire: list[str] = []  # those past their deadline
    recall: bool = False  # void the `auto` messages that nobody has claimed
    visiting: bool = False  # the customer has just written, so they can be reached
    statement: Statement
    guess: Guess | None = None  # to count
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
    person: Person = Person()
    signed_in: bool = False  # a channel's user has logged in to the shop
    guess_refused: bool = False
    terms: Edited = Edited()
    untold: dict[str, Untold] = {}  # by the message that did not reach them
    writes: list[ListedWrite] = []  # the customer's, from every conversation
    tagged: dict[str, Tagged] = {}  # and their shares, by proposal
