"""Background loops that are restarted after any error."""

import asyncio
import logging
import time
import traceback
from collections.abc import Awaitable, Callable

from handrail.errors import Problem
from starter.client.conversations import OUTAGES

log = logging.getLogger(__name__)

Loop = Callable[[], Awaitable[None]]
LONGEST_PAUSE = 30
STEADY_SECONDS = 5  # a loop that ran this long was working, so its next pause is short


def report(what: str, error: Exception) -> None:
    """Log an error. Only Handrail's own messages are quoted, since others may hold a customer's text."""
    if isinstance(error, Problem):
        log.warning("%s: %s", what, error)
    elif isinstance(error, OUTAGES):
        log.warning("%s: %s", what, type(error).__name__)
    else:
        log.error("%s: %s\n%s", what, type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


async def keep_running(loop: Loop) -> None:
    pause = 0.0
    while True:
        started, outage = time.monotonic(), False
        try:
            await loop()
        except Exception as error:
            report(f"{loop.__qualname__} will start again", error)
            outage = isinstance(error, OUTAGES)
        # The pause grows to spare a channel that keeps refusing us. Our own servers need no sparing.
        soon = outage or time.monotonic() - started > STEADY_SECONDS
        pause = 1 if soon else min(2 * pause or 1, LONGEST_PAUSE)
        await asyncio.sleep(pause)
