"""What the outside may tell a conversation. Each is one JSON object, sent as a signal or an update."""

from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, ConfigDict, Field, StringConstraints, ValidationError, model_validator

from handrail.domain.base import Json, Mode, Model, digest

WORKFLOW = "Conversation"  # it is in every history, so it can never change
WORKFLOW_PREFIX = "conversation/"
MEMO = {"decisions": "recorded"}  # on every run but those of formats 1 and 2, which cannot be replayed
MAX_TEXT = 4000
# What may wait unread in one conversation. Together they keep continue-as-new under Temporal's 2 MB.
INBOX_MESSAGES = 200
INBOX_CHARACTERS = 200_000
SIGNAL_CHANNEL = "temporal"
# Handrail is this channel's only gateway. It is never offline, and a reply waits until the customer is back.
WIDGET_CHANNEL = "widget"

Id = Annotated[str, StringConstraints(min_length=1, max_length=200)]
Channel = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_.:-]{1,64}$")]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TEXT)]
Known = Annotated[str, StringConstraints(max_length=200)]  # an id that someone has seen, or "" for none
SendOutcome = Literal["sent", "failed", "unknown"]
Wish = Annotated[str, Field(max_length=200)]  # a language tag, or an Accept-Language


class Payload(Model):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Attachment(Payload):
    """A photo, voice note or file. Only where it is goes into history, never its bytes."""

    kind: Literal["image", "audio", "video", "file", "other"] = "other"
    name: str = Field(default="", max_length=200)
    url: str = Field(default="", max_length=1000)


class CustomerMessage(Payload):
    message_id: Id
    customer_id: Id
    text: str = Field(max_length=MAX_TEXT)
    channel: Channel = SIGNAL_CHANNEL
    sent_at: AwareDatetime | None = None
    seen: Known | None = None  # the newest message that they had been shown when they wrote
    proposal_id: Id | None = None
    choice_id: Id | None = None
    anonymous: bool = False  # `customer_id` is only the channel's name for them, not the shop's
    attachments: list[Attachment] = Field(default=[], max_length=10)
    language: Wish | None = None  # the channel's or the browser's. A conversation starts in the nearest.
    # The From address, which makes it a letter. Only the mail channel sets it, since records go there.
    sender: Annotated[str, StringConstraints(min_length=1, max_length=320)] | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.text.strip() or self.attachments or self.proposal_id or self.choice_id):
            raise ValueError("text is empty")
        return self

    @property
    def size(self) -> int:
        return len(self.text) + sum(len(each.name) + len(each.url) for each in self.attachments)


class Recall(Payload):
    """The customer took back one of their messages."""

    message_id: Id


class Notice(Payload):
    """The business speaks first: "your flight is delayed"."""

    message_id: Id
    customer_id: Id
    text: Words
    channel: Channel | None = None  # by default the conversation's own
    flow: Id | None = None  # a request that it opens, and whose proposal it ends in
    slots: Json = {}
    language: Wish | None = None  # of that proposal

    @model_validator(mode="after")
    def _slots_have_a_flow(self) -> Self:
        if self.slots and not self.flow:
            raise ValueError("slots need a flow")
        return self

    def name_in(self, conversation_id: str) -> str:
        """The id of the message that it becomes."""
        return digest(conversation_id, "notice", self.message_id)


class StaffAction(Payload):
    agent: Id = "operator"


class Takeover(StaffAction):
    pass


class Assign(StaffAction):
    """Pass the conversation to a colleague, take it from one, or with no `to` give it back to everyone."""

    to: Id | None = None
    holder: Known | None = None  # who the agent knew to have it. If another has it by now, this is refused.


class Resume(StaffAction):
    settled: bool = False  # staff closed it, so nothing is left to answer or to ask again
    seen: Known | None = None  # the newest message on the agent's page. A later one refuses to settle.
    holder: Known | None = None  # as for `Assign`


class SetMode(StaffAction):
    mode: Mode
    holder: Known | None = None  # as for `Assign`


class StaffReply(StaffAction):
    message_id: Id
    text: Words
    delivered: bool = False  # written in the channel's own desk, so the customer already has it
    seen: Known | None = None  # the newest message on the agent's page. It answers nothing after that.
    holder: Known | None = None  # as for `Assign`


class RunFlow(StaffAction):
    """Start a flow for the customer, or go on with their open request of that flow."""

    flow: Id
    slots: Json = {}
    task: Id | None = None  # the request to go on with, whatever its record
    holder: Known | None = None  # as for `Assign`

    @property
    def request(self) -> str:
        return digest(self.flow, self.slots, self.task)


class Agree(StaffAction):
    """An agent agrees to a proposal for the customer."""

    proposal: Id
    seen: Known | None = None  # as for `Resume`
    holder: Known | None = None


class DropTask(StaffAction):
    task: Id


class DecideDraft(StaffAction):
    draft: Id
    action: Literal["send", "discard", "told"]  # `told`: the agent gave its outcome in some other way
    text: Words | None = None


class DecideProposal(StaffAction):
    """`done` and `not_done` settle a write whose outcome was unknown."""

    proposal: Id
    action: Literal["approve", "reject", "done", "not_done"]
    reason: Words | None = None  # of a rejection, for the customer


class DecideDelivery(StaffAction):
    """Settles a send that failed or whose outcome is unknown."""

    id: Id
    action: Literal["retry", "sent", "dismiss"]


class DeliveryResult(Payload):
    id: Id
    outcome: SendOutcome
    claimed_at: AwareDatetime | None = None


class Nudge(Payload):
    """The shop has news of something that a task may wait for. It only makes that task read the shop now."""

    name: Id
    key: Id


class Refresh(Payload):
    """Something changed in Redis: read it again."""


Signal = (
    CustomerMessage
    | Recall
    | Notice
    | Takeover
    | Assign
    | Resume
    | SetMode
    | StaffReply
    | RunFlow
    | Agree
    | DropTask
    | DecideDraft
    | DecideProposal
    | DecideDelivery
    | DeliveryResult
    | Nudge
    | Refresh
)

SIGNALS: dict[str, type[Signal]] = {
    "customer_message": CustomerMessage,
    "recall": Recall,
    "notice": Notice,
    "takeover": Takeover,
    "assign": Assign,
    "resume": Resume,
    "set_mode": SetMode,
    "staff_reply": StaffReply,
    "run_flow": RunFlow,
    "agree": Agree,
    "drop_task": DropTask,
    "decide_draft": DecideDraft,
    "decide_proposal": DecideProposal,
    "decide_delivery": DecideDelivery,
    "delivery_result": DeliveryResult,
    "nudge": Nudge,
    "refresh": Refresh,
}
NAMES = {kind: name for name, kind in SIGNALS.items()}


class Malformed(Model):
    name: str
    cause: str


class Verdict(Model):
    """An update's answer."""

    refusal: str | None = None


def parse(name: str, payloads: list[bytes]) -> Signal | Malformed:
    """Never raises, since an exception in a signal handler would wedge the workflow."""
    if name not in SIGNALS:
        return Malformed(name="signal", cause=f"there is no signal called {name[:40]!r}")
    if len(payloads) > 1:
        return Malformed(name=name, cause=f"takes one JSON object, not {len(payloads)} arguments")
    try:
        return SIGNALS[name].model_validate_json(payloads[0] if payloads else b"{}")
    except ValidationError as error:
        causes = (f"{'.'.join(map(str, e['loc'])) or 'payload'}: {e['msg']}" for e in error.errors()[:5])
        return Malformed(name=name, cause="; ".join(causes)[:300])
