"""What goes into the core's step, and what comes out."""

from dataclasses import dataclass
from datetime import datetime

from workflows.released.v1.base import Model
from workflows.released.v1.knowledge import Composition, Evidence, Summary
from workflows.released.v1.records import Committed, Journal, Loaded, Synced
from workflows.released.v1.signals import Malformed, Signal
from workflows.released.v1.state import JobKind, State
from workflows.released.v1.tools import ToolResult
from workflows.released.v1.understanding import Extraction, Match, Reading

# Each kind of job is the activity of that name, and gives this.
RESULTS: dict[JobKind, type[Model]] = {
    "load": Loaded,
    "sync": Synced,
    "understand": Reading,
    "match": Match,
    "extract": Extraction,
    "lookup": ToolResult,
    "write": ToolResult,
    "retrieve": Evidence,
    "compose": Composition,
    "summarise": Summary,
}


@dataclass(frozen=True)
class Job:
    id: int
    kind: JobKind
    request: Model
    label: str = ""  # for operators: never personal data


class Failure(Model):
    cause: str


@dataclass(frozen=True)
class Finished:
    job: Job
    result: Model  # of the job's type, or a Failure


@dataclass(frozen=True, eq=False)
class Received:
    signal: Signal | Malformed
    at: datetime


Event = Received | Finished | Committed


@dataclass(frozen=True)
class Alarm:
    at: datetime
    name: str


@dataclass(frozen=True)
class Outcome:
    state: State
    jobs: list[Job]
    journal: Journal | None  # None if nothing happened that is worth storing
    alarm: Alarm | None  # step again by then, even with no event
    refusals: dict[Received, str]
