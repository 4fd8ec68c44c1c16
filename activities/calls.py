"""The activities that a decision can call for: one for each slow job of `handrail.jobs`, and `record`."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from temporalio import activity
from temporalio.exceptions import ApplicationError

from activities.contract import RECORD, Call
from handrail.domain.base import Json, Model
from handrail.domain.events import Job
from handrail.domain.options import Options
from handrail.domain.payloads import Commit, Committed
from handrail.errors import CallFailed
from handrail.jobs import JOBS
from handrail.services import Services
from handrail.store import Store, journal

BEAT_SECONDS = 0.5  # the SDK sends only as many as the heartbeat timeout needs


def for_job(job: Job, options: Options) -> Call:
    kind = JOBS[job.kind]
    assert kind.seconds is not None
    return Call(
        id=job.id,
        activity=job.kind,
        request=job.request.model_dump(mode="json"),
        summary=job.label or job.kind,
        seconds=kind.seconds(options, job.request),
        tries=kind.tries,
        heartbeat_seconds=options.heartbeat_seconds,
    )


def job_activity(name: str, services: Services) -> Callable[[Json], Awaitable[Model]]:
    kind = JOBS[name]

    @activity.defn(name=name)
    async def run(request: Json) -> Model:
        try:
            async with beating():
                return await kind.method(services)(kind.request.model_validate(request))
        except CallFailed as error:
            # The other side's words go in the details, which are encrypted like any payload and never logged.
            raise ApplicationError(
                str(error),
                *filter(None, [error.text]),
                type=error.kind,
                non_retryable=error.kind not in kind.retried,
                next_retry_delay=error.wait,
            ) from None

    return run


def for_commit(commit: Commit, options: Options) -> Call:
    request, seconds = commit.model_dump(mode="json"), options.heartbeat_seconds + 1
    return Call(activity=RECORD, request=request, summary="queue the reply", seconds=seconds)


def record_activity(store: Store) -> Callable[[Commit], Awaitable[Committed | None]]:
    @activity.defn(name=RECORD)
    async def record(commit: Commit) -> Committed | None:
        """Gives nothing unless a message was taken back, since any result costs another advance."""
        committed = await journal.record(store, commit)
        return committed if committed.voided else None

    return record


@asynccontextmanager
async def beating() -> AsyncIterator[None]:
    async def beat() -> None:
        while True:
            # Sleeping first spares a quick call its round trip to the server.
            await asyncio.sleep(BEAT_SECONDS)
            activity.heartbeat()

    beats = asyncio.create_task(beat())
    try:
        yield
    finally:
        beats.cancel()
