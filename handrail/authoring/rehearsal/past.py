"""The record of a conversation, from one idle close to the next."""

from dataclasses import dataclass
from datetime import datetime

from handrail.domain.events import Event, Job
from handrail.domain.payloads import Setup, Synced
from handrail.domain.state import State


@dataclass
class Step:
    """One `handrail.loop.advance`, as it went."""

    now: datetime
    before: State
    after: State
    setup: Setup
    events: list[Event]
    refused: list[Event]
    synced: list[Synced]
    jobs: list[Job]  # the slow ones that it started
    due: datetime | None  # the next step was to come by then, even with no event
    draining: bool
    late: bool


@dataclass
class Past:
    conversation_id: str
    steps: list[Step]
