"""Restarting the local stack's servers when they die, and stopping the stack when that cannot help."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

from handrail.errors import Problem
from handrail.processes.disk import require_room
from handrail.processes.server import Server

LOOK_SECONDS = 0.5
RESTARTS_A_MINUTE = 3


@asynccontextmanager
async def watching(servers: list[Server], folder: Path) -> AsyncIterator[None]:
    """Cuts the block short with a Problem if the disk fills, or if a server will not stay up."""
    block = asyncio.current_task()
    assert block is not None

    async def watch() -> None:
        try:
            await _keep_up(servers, folder)
        except Exception:
            block.cancel()
            raise

    watcher = asyncio.create_task(watch())
    try:
        yield
    except Exception:  # the block may meet a dead server before the watcher does
        for server in servers:
            if not server.pid:
                _say(_death(server))
        require_room(folder)
        raise
    finally:
        watcher.cancel()
        await asyncio.wait([watcher])
        if not watcher.cancelled():
            block.uncancel()
            watcher.result()


async def _keep_up(servers: list[Server], folder: Path) -> None:
    restarts: dict[Server, list[float]] = {server: [] for server in servers}
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        require_room(folder)  # Temporal outlives a full disk, and only fails every request
        for server in servers:
            if server.pid:
                continue
            _say(_death(server))
            now = time.monotonic()
            restarts[server] = [*(at for at in restarts[server] if now - at < 60), now]
            if len(restarts[server]) > RESTARTS_A_MINUTE:
                raise Problem(f"{server.name} died {len(restarts[server])} times in a minute")
            with closing(server.starting()) as pauses:
                for seconds in pauses:
                    await asyncio.sleep(seconds)
            _say(f"{server.name} is running again.")


def _death(server: Server) -> str:
    return f"{server.name} {server.ending()}. Its log {server.last_words(5)}"


def _say(news: str) -> None:
    print(f"handrail: {news}", file=sys.stderr)
