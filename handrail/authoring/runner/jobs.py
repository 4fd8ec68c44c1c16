"""The core's jobs, tried as often as `workflows.jobs` tries them. Pauses are counted, and never slept."""

import logging
import time
from collections.abc import Awaitable
from datetime import timedelta
from typing import TypeVar

from handrail.domain.base import Model
from handrail.domain.events import Job
from handrail.domain.finding import Lineup, Search
from handrail.domain.knowledge import Brief, Query, Recap
from handrail.domain.options import Options
from handrail.domain.tools import UNAVAILABLE, Attempts, Failure, ToolCall, ToolResult, next_attempt
from handrail.domain.understanding import Scene
from handrail.errors import CallFailed
from handrail.models.api import PASSING
from handrail.services import Services

log = logging.getLogger(__name__)

Result = TypeVar("Result", bound=Model)
TRIES = {UNAVAILABLE: 4} | dict.fromkeys(PASSING, 3)  # any other failure is final


async def perform(job: Job, services: Services, options: Options) -> tuple[Model, timedelta]:
    """The job's result, and how long it would have taken with its pauses."""
    began, paused = time.monotonic(), timedelta()

    def took() -> timedelta:
        return timedelta(seconds=time.monotonic() - began) + paused

    if job.kind == "write" and isinstance(call := job.request, ToolCall):
        results: list[ToolResult | Failure] = []
        while True:
            results.append(await _or_failure(services.shop.write(call)))
            following = next_attempt(call, results, options.write_deadline - took().total_seconds())
            if isinstance(following, Attempts):
                return following, took()
            paused += following
    tries = 1
    while isinstance(result := await _or_failure(_attempt(job, services)), Failure):
        if tries >= TRIES.get(result.cause, 1):
            break
        paused += timedelta(seconds=2**tries / 4)
        tries += 1
    return result, took()


def _attempt(job: Job, services: Services) -> Awaitable[Model]:
    match job.kind, job.request:
        case "understand", Scene() as scene:
            return services.understanding.understand(scene)
        case "match", Search() as search:
            return services.matcher.match(search)
        case "lookup" | "check", ToolCall() as call:
            return services.shop.lookup(call)
        case "extract", Scene() as scene:
            return services.claude.extract(scene)
        case "pick", Lineup() as lineup:
            return services.claude.pick(lineup)
        case "retrieve", Query() as query:
            return services.knowledge.retrieve(query)
        case "compose", Brief() as brief:
            return services.claude.compose(brief)
        case "summarise", Recap() as recap:
            return services.claude.summarise(recap)
    raise AssertionError(f"no service does {job.kind}")


async def _or_failure(running: Awaitable[Result]) -> Result | Failure:
    try:
        return await running
    except CallFailed as error:
        return Failure(cause=error.kind, text=error.text)
    except Exception as error:  # Temporal hands the core any error as a failure, so this must too.
        log.exception("A job failed")
        return Failure(cause=type(error).__name__)
