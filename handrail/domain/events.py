"""What goes into the core's step, and what comes out."""

from dataclasses import dataclass
from datetime import datetime

from domain.base import Model
from domain.knowledge import Composition, Evidence, Summary
from domain.records import Committed, Journal, Loaded, Synced
from domain.signals import Malformed, Signal
from domain.state import JobKind, State
from domain.tools import ToolResult
from domain.understanding import Extraction, Match, Reading

# What each kind of job's activity gives.
RESULTS: dict[JobKind, type[Model]] = {
    "load": Loaded,
    "sync": Synced,
    "understand": Reading,
    "match": Match,
    "extract": Extraction,
    "lookup": ToolResult,
    "write": ToolResult,
    "check": ToolResult,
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


@dataclass(frozen=True)
class Finished:
    job: Job
    result: Model  # of the job's type, or a Failure; for a write, its Attempts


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
