"""The table of jobs: all that the core can ask of the parts, and how long and how often each is tried.

A worker makes an activity of each slow one, under the job's name. The runner calls the same entries.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from handrail.domain.base import Model
from handrail.domain.events import Job
from handrail.domain.finding import Match, Search
from handrail.domain.knowledge import Evidence, Query, Recap, Summary
from handrail.domain.options import Options
from handrail.domain.talk import Briefing, Move
from handrail.domain.tools import UNAVAILABLE, Failure, ToolCall, ToolResult
from handrail.domain.understanding import Reading, Scene
from handrail.domain.vetting import Draft, Verdict
from handrail.errors import PASSING, CallFailed

if TYPE_CHECKING:
    from handrail.services import Services

log = logging.getLogger(__name__)

QUICK_SECONDS = 15
WRITE_SECONDS = 600  # long, so that an attempt can wait out a restart of every worker


@dataclass(frozen=True)
class Kind:
    """A job with no `seconds` is quick: it is done within `handrail.loop.advance`, and is no activity."""

    request: type[Model]
    result: type[Model]
    method: Callable[["Services"], Callable[[Any], Awaitable[Model]]]
    seconds: Callable[[Options, Model], float] | None = None  # for all of its tries
    tries: int = 1
    retried: Collection[str] = ()  # any other cause of failure is final


def _conversing(options: Options, request: Model) -> float:
    return (
        options.extraction_seconds
        if isinstance(request, Briefing) and request.first
        else options.answer_seconds
    )


def _answering(options: Options, _: Model) -> float:
    return options.answer_seconds


def _looking(options: Options, _: Model) -> float:
    return 2 * options.tool_seconds + options.heartbeat_seconds


_LOOKUP = Kind(ToolCall, ToolResult, lambda parts: parts.shop.lookup, _looking, 4, [UNAVAILABLE])
JOBS: dict[str, Kind] = {
    "understand": Kind(Scene, Reading, lambda parts: parts.understanding.understand),
    "match": Kind(Search, Match, lambda parts: parts.matcher.match),
    "lookup": _LOOKUP,
    "check": _LOOKUP,
    "poll": _LOOKUP,
    # One attempt. The core decides on the next, since that depends on how each earlier one failed.
    "write": Kind(ToolCall, ToolResult, lambda parts: parts.shop.write, lambda *_: WRITE_SECONDS),
    "retrieve": Kind(Query, Evidence, lambda parts: parts.retrieve, _answering, 3),
    "converse": Kind(Briefing, Move, lambda parts: parts.claude.converse, _conversing, 3, PASSING),
    "vet": Kind(Draft, Verdict, lambda parts: parts.claude.vet, _answering, 3, PASSING),
    "summarise": Kind(Recap, Summary, lambda parts: parts.claude.summarise, _answering, 3, PASSING),
}


async def attempt(services: "Services", job: Job) -> Model:
    """Try a job once in this process. Any error becomes a `Failure`, as it does for an activity."""
    kind = JOBS[job.kind]
    try:
        async with asyncio.timeout(None if kind.seconds else QUICK_SECONDS):
            return await kind.method(services)(job.request)
    except CallFailed as error:
        return Failure(cause=error.kind, text=error.text, wait=error.wait)
    except Exception as error:
        log.exception("A job failed")
        return Failure(cause=type(error).__name__)
