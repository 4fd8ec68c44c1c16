"""Running a command until it ends, or until Ctrl-C or SIGTERM asks it to stop in good order."""

import asyncio
import signal
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from types import FrameType
from typing import Any

from handrail.errors import Problem


def run(main: Coroutine[Any, Any, None]) -> None:
    # asyncio turns the first SIGINT into cancelling `main`, which then cleans up. A second one ends it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(main)
    except Exception as error:
        from starter.client.conversations import OUTAGES, down  # slow, and servers start before it is needed

        if not isinstance(error, OUTAGES):
            raise
        cause = f"{down(error)} is unavailable: {str(error).rstrip('.')}"
        raise Problem(f"{cause}. `handrail doctor` checks each connection.") from error


@contextmanager
def interruptible() -> Iterator[None]:
    """Lets Ctrl-C stop this task even in blocking code, where cancelling it would wait for the next await."""
    task, usual, interrupted = asyncio.current_task(), signal.getsignal(signal.SIGINT), False

    def interrupt(number: int, frame: FrameType | None) -> None:
        nonlocal interrupted
        interrupted = True
        if asyncio.current_task() is task or not callable(usual):
            raise KeyboardInterrupt
        usual(number, frame)

    signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if interrupted:  # a library may have swallowed it, or made another error of it
            raise KeyboardInterrupt


async def for_ever() -> None:
    await asyncio.Event().wait()
