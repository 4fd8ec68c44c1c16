"""What every activity that leaves the process does: it heartbeats, and tells Temporal whether to retry."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from temporalio import activity
from temporalio.exceptions import ApplicationError

from handrail.errors import CallFailed

BEAT_SECONDS = 0.5  # the SDK sends only as many as the heartbeat timeout needs


@asynccontextmanager
async def attempt(retry: Collection[str] = ()) -> AsyncIterator[None]:
    """A failed call is final unless its kind is in `retry`."""
    beats = asyncio.create_task(_beat())
    try:
        yield
    except CallFailed as error:
        # The other side's words go in the details, which are encrypted like any payload and never logged.
        raise ApplicationError(
            str(error),
            *filter(None, [error.text]),
            type=error.kind,
            non_retryable=error.kind not in retry,
            next_retry_delay=error.wait,
        ) from None
    finally:
        beats.cancel()


async def _beat() -> None:
    while True:
        # Sleeping first spares a quick call its round trip to the server.
        await asyncio.sleep(BEAT_SECONDS)
        activity.heartbeat()
