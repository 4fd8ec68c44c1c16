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
        started = time.monotonic()
        try:
            await loop()
        except Exception as error:
            report(f"{loop.__qualname__} will start again", error)
        pause = 1 if time.monotonic() - started > LONGEST_PAUSE else min(2 * pause or 1, LONGEST_PAUSE)
        await asyncio.sleep(pause)
