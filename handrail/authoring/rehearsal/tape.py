"""The record of a conversation: all that reached its workflow, in order."""

from dataclasses import dataclass, field
from datetime import datetime

from handrail.domain.base import Json
from handrail.domain.events import Cancelled, Received
from handrail.domain.tools import Failure


class NotJudged(Exception):
    """Why a conversation cannot be rehearsed at all."""


@dataclass
class Result:
    activity: str
    value: bytes | Failure
    request: Json | None = None  # a history keeps none for a local activity
    number: int = 0  # how many regular activities of this name the run had started before it


@dataclass
class Moment:
    """What the workflow learned at once."""

    at: datetime
    length: int  # of the history so far
    crowded: bool = False  # Temporal suggested continuing as new
    rang: bool = False  # a timer fired
    signals: list[Received | Cancelled] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)


@dataclass
class Reel:
    """One run of the workflow."""

    nonce: str
    carried: bytes | None
    moments: list[Moment]


@dataclass
class Tape:
    """The runs of a conversation from one idle close to the next, oldest first."""

    conversation_id: str
    reels: list[Reel]
