"""The connection to Redis, its key names, its Lua scripts, and notifications of changes."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from redis.asyncio import Redis
from redis.exceptions import RedisError, ResponseError

from handrail.domain.base import digest
from handrail.errors import Problem
from handrail.settings import Settings
from handrail.store.pool import pool_for

FORMAT = 1
SCRIPTS = Path(__file__).parent / "scripts"


def millis(moment: datetime) -> int:
    return int(moment.timestamp() * 1000)


def moment(milliseconds: str | float | None) -> datetime | None:
    return datetime.fromtimestamp(float(milliseconds) / 1000, UTC) if milliseconds else None


def search_term(text: str) -> str:
    """The name of the search index for an id. Case, outer spaces and a leading `#` make no difference."""
    return digest(text.strip().casefold().lstrip("#"))


async def stop(task: asyncio.Task[None]) -> None:
    """End a loop that uses Redis. The client can swallow a cancellation that comes as a command ends."""
    while task.cancel():
        await asyncio.wait([task], timeout=0.1)


class DataLost(RedisError):
    """Handled like any outage: callers wait or try again. See `handrail.store.integrity`."""


class Store:
    def __init__(self, settings: Settings, mending: bool = False) -> None:
        """A store that is `mending` may write to a Redis that has lost data."""
        if not settings.redis_url:
            raise Problem("set HANDRAIL_REDIS_URL, or run `handrail up`")
        pool = pool_for(settings.redis_url)
        self.redis: Any = Redis.from_pool(pool)  # its own annotations do not tell async from sync
        self.prefix = f"{settings.redis_prefix}:{FORMAT}:"
        shared = (SCRIPTS / "shared.lua").read_text()
        self._scripts = {
            path.stem: self.redis.register_script(shared + path.read_text()) for path in SCRIPTS.glob("*.lua")
        }
        self._mark = -1 if mending else 0
        self._watchers: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._listener: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._listener:
            await stop(self._listener)
        await self.redis.aclose()

    def key(self, *parts: str) -> str:
        return self.prefix + ":".join(parts)

    def saw(self, mark: int) -> None:
        if self._mark >= 0:
            self._mark = max(self._mark, mark)

    async def run(self, script: str, **arguments: Any) -> Any:
        """Run a script, which is atomic. Lua writes an empty list as `{}`."""
        try:
            answer = json.loads(await self.call(self.redis, script, **arguments))
        except ResponseError as error:
            if str(error).startswith("LOST"):
                raise DataLost("Redis has lost data; run `handrail rebuild`.") from None
            raise
        if isinstance(answer, dict) and isinstance(mark := answer.get("mark"), int):
            self.saw(mark)
        return answer

    async def call(self, client: Any, script: str, **arguments: Any) -> Any:
        """With a pipeline as the client, the script becomes part of its transaction."""
        given = {name: value for name, value in arguments.items() if value is not None}
        return await self._scripts[script](args=[self.prefix, json.dumps(given), self._mark], client=client)

    async def now(self) -> int:
        """Redis's clock in milliseconds, which every process shares."""
        seconds, micros = await self.redis.time()
        return int(seconds * 1000 + micros // 1000)

    @contextmanager
    def watching(self, topic: str) -> Iterator["Watch"]:
        """Topics are `conversation:ID`, `channel:NAME`, and `waiting` for the staff queue."""
        self._listener = self._listener or asyncio.create_task(self._listen())
        event = asyncio.Event()
        self._watchers[topic].add(event)
        try:
            yield Watch(event)
        finally:
            self._watchers[topic].discard(event)
            if not self._watchers[topic]:
                del self._watchers[topic]

    def wake_all(self) -> None:
        for events in self._watchers.values():
            for event in events:
                event.set()

    async def _listen(self) -> None:
        while True:
            with suppress(RedisError, OSError):
                async with self.redis.pubsub() as changes:
                    await changes.subscribe(self.key("changes"))
                    while True:
                        if change := await changes.get_message(timeout=30):
                            if change["type"] != "message":  # just subscribed, so changes were missed
                                self.wake_all()
                            for event in self._watchers.get(change["data"], ()):
                                event.set()
            self.wake_all()  # so that they learn of the outage
            await asyncio.sleep(0.5)


class Watch:
    def __init__(self, event: asyncio.Event) -> None:
        self._event = event

    async def changed(self, seconds: float = 1) -> None:
        """Wait for a change since the last call, but at most a second, because notifications can be lost."""
        await self.announced(min(seconds, 1))

    async def announced(self, seconds: float) -> None:
        """For watchers that are too many to look every second. A lost notification costs the whole wait."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._event.wait()
        self._event.clear()
