"""The facts that a conversation notes for the report and for review."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from handrail.domain.base import Model
from handrail.domain.gate import Decision
from handrail.domain.understanding import Sentiment, Tokens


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
    outcome: Literal["sent", "edited", "answered", "discarded", "stale"]
    question: str
    suggestion: str  # empty if the AI had none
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
    end: Literal[
        "open", "finished", "question", "rules", "handoff", "confirmation", "approval", "withdrawn", "shop"
    ] = "open"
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
