"""Running a command until it ends, or until Ctrl-C or SIGTERM asks it to stop in good order."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from handrail.errors import Problem
from starter.conversations import OUTAGES


def run(main: Coroutine[Any, Any, None]) -> None:
    # asyncio turns the first SIGINT into cancelling `main`, which then cleans up. A second one ends it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(main)
    except OUTAGES as error:
        raise Problem(f"{error} `handrail doctor` checks each connection.") from error


async def for_ever() -> None:
    await asyncio.Event().wait()
