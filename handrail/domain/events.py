"""What goes into the core's step, and what comes out."""

from dataclasses import dataclass
from datetime import datetime

from handrail.domain.base import Model
from handrail.domain.payloads import Committed, Journal
from handrail.domain.signals import Malformed, Signal
from handrail.domain.state import State


@dataclass(frozen=True)
class Job:
    id: int
    kind: str  # a key of `handrail.jobs.JOBS`, or `sync`
    request: Model
    label: str = ""  # for operators: never personal data


@dataclass(frozen=True)
class Finished:
    job: Job
    result: Model  # of the job's type, or a Failure


@dataclass(frozen=True, eq=False)
class Received:
    signal: Signal | Malformed
    at: datetime
    request_id: str | None = None  # the same for each retry of one request


@dataclass(frozen=True)
class Cancelled:
    """An operator has cancelled the workflow."""


@dataclass(frozen=True)
class Reloaded:
    """The conversation has taken up another version of the pack or the settings."""


Event = Received | Finished | Committed | Cancelled | Reloaded


@dataclass(frozen=True)
class Alarm:
    at: datetime
    name: str


@dataclass(frozen=True)
class Effects:
    """What one step leads to."""

    state: State
    jobs: list[Job]
    journal: Journal | None  # None if nothing happened that is worth storing
    alarm: Alarm | None  # step again by then, even with no event
    refusals: dict[Received, str]
