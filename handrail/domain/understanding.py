"""What understanding is told, and the commands that it may answer with."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, JsonValue

from handrail.domain.base import Json, Language, Model
from handrail.domain.languages import UNNAMED

# Chat topics that the engine answers itself, with choices.
HELP, FRUSTRATED = "help", "frustrated"
# What is wrong with a value. Each is also the name of the wording that tells the customer.
Flaw = Literal[
    "unclear_date",
    "unclear_amount",
    "other_currency",
    "unclear_address",
    "bad_phone",
    "no_value",
    "too_long",
    "unclear_number",
    "unclear_time",
    "am_or_pm",
    "bad_email",
    "unclear_yes_no",
    "day_or_month",
    "no_year",
]


class Start(Model):
    """Start a flow. Commands that follow it apply to its task."""

    do: Literal["start"] = "start"
    flow: str
    words: str = ""  # the customer's words for this request; its things are looked for in them
    first: bool = False  # they asked for it ahead of the open task
    apart: bool = False  # a model says what it is about, so it joins no other task and takes nothing from one


class SetSlot(Model):
    """Give or correct a value slot. None clears it, so that it is asked for again."""

    do: Literal["set"] = "set"
    slot: str
    value: JsonValue
    flaw: Flaw | None = None  # they gave one that cannot be taken, so `value` is None or as before
    unit: int | None = None  # of an `each`, from 1, if they said which. 0: it is in doubt, or is for none
    placed: bool = False  # this answers the question of which unit an earlier value is for
    may_describe: bool = False  # given at a list of records, so it may be how they point at one


class Give(Model):
    """A model's picks: candidates' keys, and values for the units of an `each`. An empty list clears one.

    Commands that follow it apply to the same task.
    """

    do: Literal["give"] = "give"
    task: str | None = None  # None is the one that was just started
    slots: Json = {}


class Speak(Model):
    """The model has something to say, so the message was understood."""

    do: Literal["speak"] = "speak"


class Refer(Model):
    """Describe, choose or correct a record, its parts or a variant."""

    do: Literal["refer"] = "refer"
    words: str


class Choose(Model):
    """Pick lines of the last numbered list. A proposal is no such list."""

    do: Literal["choose"] = "choose"
    numbers: list[int]  # from 1


class Decline(Model):
    """Say no to the proposal, or hold it off, without calling off its task."""

    do: Literal["decline"] = "decline"


class Fallback(Model):
    """If the task cannot be done, run this flow on the same things."""

    do: Literal["fallback"] = "fallback"
    flow: str
    slots: Json = {}  # a model's picks for it


class Cancel(Model):
    do: Literal["cancel"] = "cancel"
    flow: str | None = None  # None is the open task
    task: str | None = None  # the very one, if they chose it from a list
    words: str = ""  # if these name only some of its things, the rest go on

    @property
    def bare(self) -> bool:
        """Whether it leaves open which request is meant, as "never mind" does."""
        return not (self.flow or self.task)


class Continue(Model):
    do: Literal["resume"] = "resume"
    flow: str | None = None
    task: str | None = None


class Maybe(Model):
    """A flow that the customer may have asked for. It starts only if they choose it."""

    flow: str
    words: str = ""
    values: list[SetSlot] = []
    fallback: str | None = None


class Question(Model):
    """Something for the knowledge, or a request that no flow is known to serve."""

    do: Literal["question"] = "question"
    words: str
    missed: bool = False  # the model has looked, and found no answer
    maybe: list[Maybe] = []  # at most three, likeliest first


class Chat(Model):
    do: Literal["chat"] = "chat"
    topic: str = "other"  # a key of the pack's `chat`, HELP or FRUSTRATED


class Escalate(Model):
    """Hand off with no flow of the pack's."""

    do: Literal["escalate"] = "escalate"
    reason: Literal["HUMAN_REQUESTED", "POLICY_BAN"]


Command = Annotated[
    Start
    | SetSlot
    | Give
    | Speak
    | Refer
    | Choose
    | Decline
    | Fallback
    | Cancel
    | Continue
    | Question
    | Chat
    | Escalate,
    Field(discriminator="do"),
]
Sentiment = Literal["positive", "neutral", "negative"]
# `no` refuses or holds off. `ambiguous` could mean either, as the flow's own verb alone can. `courtesy` is
# thanks, praise or relief.
Consent = Literal["yes", "no", "ambiguous", "courtesy"]


class Scene(Model):
    """All that understanding sees of a conversation."""

    text: str  # the turn's fragments, one per line
    fragments: list[str] = []  # the same, apart, if there are several
    now: datetime
    language: Language = UNNAMED[0]  # whose words count: the waiting proposal's, or else the conversation's
    flow: str | None = None  # the open task's
    slots: Json = {}
    asking: str | None = None  # the slot that was last asked for
    confirming: bool = False  # a proposal is waiting, or was just turned down
    proposal: str = ""  # the summary of the one that is waiting
    declined: bool = False  # it was turned down, and the customer was asked what to change
    verifying: bool = False  # the customer was asked to prove who they are
    has_key: bool = False  # and has given a record's key for that
    question: str = ""  # the last question, as it was worded
    queued: list[str] = []  # the flows of the other unfinished tasks
    listed: list[str] = []  # the lines of the numbered list that is on offer
    units: list[list[str]] = []  # the names of each unit for which an `each` asks values
    placing: bool = False  # the list asks which of those a value is for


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
    tier: Literal["rules", "classifier", "claude"] = "rules"  # `claude` is any provider's model
    tokens: Tokens = Tokens()
    millis: int = 0
    failure: str | None = None  # why the model gave nothing usable


class Reading(Model):
    """The local tier's answer."""

    extraction: Extraction = Extraction()
    consent: Consent | None = None  # of the whole message, by rules alone
    bare: bool = False  # the yes is only an "ok", which can also be a mere acknowledgement
    opens_with_yes: bool = False  # whatever follows, so its writer may think that they have agreed
    leads_with_yes: bool = False  # the rules' key to a longer reply. It is no consent without the model's
    language: Language | None = None  # None when the message shows none, as "ok" or a number
    unsure: bool = False  # exact rules do not account for all of it, so a model reads it if one is set
    text: str | None = None  # the customer's own words, if the message also quotes others'
    keys: list[str] = []  # what looks like a record's id
    contacts: list[str] = []  # phone numbers and email addresses
    proofs: dict[str, str] = {}  # the pack's other proofs, by name
