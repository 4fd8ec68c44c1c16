"""Heartbeats, by which Temporal notices a dead worker in seconds and delivers cancellations."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from temporalio import activity

BEAT_SECONDS = 0.5


@asynccontextmanager
async def heartbeating() -> AsyncIterator[None]:
    """Beat for as long as the block runs. Outside an activity it does nothing."""
    beats = asyncio.create_task(_beat())
    try:
        yield
    finally:
        beats.cancel()


async def _beat() -> None:
    while activity.in_activity():
        # Sleeping first spares a quick call its round trip to the server.
        await asyncio.sleep(BEAT_SECONDS)
        activity.heartbeat()
