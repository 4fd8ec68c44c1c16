"""What understanding is told, and the commands that it may answer with."""

from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import Field, JsonValue

from handrail.domain.base import Json, Language, Model
from handrail.domain.pack import PartsSlot, RecordSlot, VariantSlot


class Start(Model):
    """Start a flow. Commands that follow it apply to its task."""

    do: Literal["start"] = "start"
    flow: str
    words: str = ""  # the customer's words for this request; its things are looked for in them
    first: bool = False  # they asked for it ahead of the open task


class SetSlot(Model):
    """Give or correct a value slot. None clears it, so that it is asked for again."""

    do: Literal["set"] = "set"
    slot: str
    value: JsonValue


class Refer(Model):
    """Describe, choose or correct a record, its parts or a variant."""

    do: Literal["refer"] = "refer"
    words: str


class Fallback(Model):
    """If the task cannot be done, run this flow on the same things."""

    do: Literal["fallback"] = "fallback"
    flow: str


class Cancel(Model):
    do: Literal["cancel"] = "cancel"
    flow: str | None = None  # None is the open task


class Continue(Model):
    do: Literal["resume"] = "resume"
    flow: str | None = None


class Question(Model):
    do: Literal["question"] = "question"
    words: str


class Chat(Model):
    do: Literal["chat"] = "chat"
    topic: str = "other"  # a key of the pack's `chat`


class Escalate(Model):
    """Hand off with no flow of the pack's."""

    do: Literal["escalate"] = "escalate"
    reason: Literal["HUMAN_REQUESTED", "POLICY_BAN"]


Command = Annotated[
    Start | SetSlot | Refer | Fallback | Cancel | Continue | Question | Chat | Escalate,
    Field(discriminator="do"),
]
Sentiment = Literal["positive", "neutral", "negative"]
# `no` refuses or holds off. `ambiguous` could mean either, as the flow's own verb alone can. `courtesy` is
# thanks, praise or relief.
Consent = Literal["yes", "no", "ambiguous", "courtesy"]


class Scene(Model):
    """All that understanding sees of a conversation."""

    text: str  # the turn's fragments, one per line
    now: datetime
    language: Language = "zh"
    flow: str | None = None  # the open task's
    slots: Json = {}
    asking: str | None = None  # the slot that was last asked for
    confirming: bool = False  # a proposal is waiting, or was just turned down
    verifying: bool = False  # the customer was asked to prove who they are
    question: str = ""  # the last question, as it was worded
    queued: list[str] = []  # the flows of the other unfinished tasks


class Tokens(Model):
    input: int = 0
    output: int = 0

    @property
    def total(self) -> int:
        return self.input + self.output


class Extraction(Model):
    """Commands, from any tier. There is no place for consent here, so no model can give it."""

    commands: list[Command] = []  # none: not understood
    confidence: float = 1.0
    sentiment: Sentiment = "neutral"
    tier: Literal["rules", "classifier", "claude"] = "rules"
    tokens: Tokens = Tokens()
    millis: int = 0
    failure: str | None = None  # why the model gave nothing usable


class Reading(Model):
    """The local tier's answer."""

    extraction: Extraction = Extraction()
    consent: Consent | None = None  # of the whole message, by rules alone
    bare: bool = False  # the yes is only an "ok", which can also be a mere acknowledgement
    language: Language | None = None  # None when the message shows none, as "ok" or a number
    unsure: bool = False  # unsure or compound: worth a model call if there is a key
    keys: list[str] = []  # what looks like a record's id
    contacts: list[str] = []  # phone numbers and email addresses


class Hint(Model):
    """Something that the customer said about a task's things."""

    words: str
    answering: str | None = None  # the slot that had been asked for


class Search(Model):
    """Find what the customer means among things that they may choose."""

    slot_name: str
    slot: Annotated[RecordSlot | PartsSlot | VariantSlot, Field(discriminator="type")]
    candidates: list[Json]  # records come newest first; parts come one per unit
    hints: list[Hint]  # those not yet tried on this slot, oldest first
    today: date  # in the pack's time zone
    current: list[str] = []  # the keys chosen so far or inherited; the hints may correct them
    offered: list[str] = []  # the keys of the numbered choice last shown, in order
    previous: str | None = None  # the record of the last finished task, for "the same one"
    like: dict[str, str] = {}
    alike: bool = False


class Match(Model):
    """`picked`: these keys. `several`: offer these. `none`: the hints describe something that is not
    there. `silent`: they say nothing about this slot, so a current choice stands.

    A record's key may be one that the customer typed and that is no candidate; it is then looked up.
    """

    outcome: Literal["picked", "several", "none", "silent"]
    keys: list[str] = []
    # Words that name several records, or several kinds where one is allowed, are split: `own` replaces
    # this task's hints, and each of `others` starts another task of the same flow.
    own: str | None = None
    others: list[str] = []
