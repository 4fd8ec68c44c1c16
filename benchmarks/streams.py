"""Many open streams on one `serve`, against a single stream: `python -m benchmarks.streams`.

docs/design/performance.md has the method.
"""

import asyncio
import json
import resource
import statistics
import time
import uuid
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import httpx2
import psutil

from benchmarks.faults.cluster import Handrail, environment
from benchmarks.speed.table import HEAD, Row
from handrail.packfiles import find_pack
from handrail.processes.server import free_port
from handrail.settings import Settings
from handrail.store import Store
from starter.stack import rig as rigs
from starter.widget.feed import KEEP_ALIVE_SECONDS

STREAMS, SAMPLES, TARGET = 1000, 100, 2.0
UNLIMITED = ("WIDGET_SESSIONS_PER_HOUR", "WIDGET_MESSAGES_PER_HOUR", "WIDGET_STREAMS_PER_ADDRESS")


class Visitor:
    def __init__(self, http: httpx2.AsyncClient, token: str) -> None:
        self._http, self._headers = http, {"Authorization": f"Bearer {token}"}
        self.replies: asyncio.Queue[float] = asyncio.Queue()  # when each one arrived
        self.open = False

    @classmethod
    async def arrive(cls, http: httpx2.AsyncClient) -> "Visitor":
        return cls(http, (await http.post("/v1/widget/session", json={})).raise_for_status().json()["token"])

    async def greet(self) -> None:
        said = {"message_id": uuid.uuid4().hex, "text": "hello"}
        (await self._http.post("/v1/widget/messages", json=said, headers=self._headers)).raise_for_status()

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        async with self._http.stream("GET", "/v1/widget/events", headers=self._headers) as answer:
            reader = asyncio.create_task(self._read(answer.raise_for_status()))
            yield
            reader.cancel()

    async def _read(self, answer: httpx2.Response) -> None:
        self.open = True
        try:
            async for line in answer.aiter_lines():
                for message in json.loads(line[5:])["messages"] if line.startswith("data:") else ():
                    if message["role"] == "ai":
                        self.replies.put_nowait(time.perf_counter())
        finally:
            self.open = False


async def delays(http: httpx2.AsyncClient, store: Store) -> list[float]:
    """Milliseconds from a reply's entering the outbox to its reader, over a whole round of keep-alives."""
    found = []
    for _ in range(SAMPLES):
        visitor = await Visitor.arrive(http)
        async with visitor.listening():
            await asyncio.sleep(KEEP_ALIVE_SECONDS / SAMPLES)
            with store.watching("channel:widget") as outbox:
                greeting = asyncio.create_task(visitor.greet())
                await outbox.announced(60)
                queued = time.perf_counter()
            found.append((await asyncio.wait_for(visitor.replies.get(), 60) - queued) * 1000)
            await greeting
    return found


async def crowd(url: str, size: int, exits: AsyncExitStack) -> list[Visitor]:
    """Visitors who have each had a reply, and keep their streams open."""
    visitors: list[Visitor] = []
    while len(visitors) < size:
        # A client for each few, since a pool's bookkeeping grows with its connections.
        http = await exits.enter_async_context(httpx2.AsyncClient(base_url=url, timeout=120))
        batch = [await Visitor.arrive(http) for _ in range(min(25, size - len(visitors)))]
        for visitor in batch:
            await visitor.greet()
            await exits.enter_async_context(visitor.listening())
        await asyncio.wait_for(asyncio.gather(*(visitor.replies.get() for visitor in batch)), 120)
        visitors += batch
    return visitors


async def measure(api: Handrail, store: Store) -> list[Row]:
    process = psutil.Process(api.pid)
    async with httpx2.AsyncClient(base_url=api.url, timeout=60) as http:
        async with AsyncExitStack() as exits:
            await crowd(api.url, 10, exits)  # to warm up
        alone, memory_alone = await delays(http, store), process.memory_info().rss / 1e6
        async with AsyncExitStack() as exits:
            visitors = await crowd(api.url, STREAMS - 1, exits)
            process.cpu_percent()
            await asyncio.sleep(KEEP_ALIVE_SECONDS)
            idle = process.cpu_percent()
            crowded, memory = await delays(http, store), process.memory_info().rss / 1e6
            if dropped := sum(not visitor.open for visitor in visitors):
                raise SystemExit(f"{dropped} streams did not stay open")
        await asyncio.sleep(2)  # for the server to see them close
        alone += await delays(http, store)
    middle, high = zip(*(statistics.quantiles(each, n=20)[9::9] for each in (crowded, alone)), strict=True)
    return [
        Row(f"reply to reader with {STREAMS:,} streams, p50, against one", "ms", *middle, at_most=TARGET),
        Row("the same, p95", "ms", *high),
        Row("memory of `serve`", "MB", memory, memory_alone),
        Row("memory for each stream", "KB", (memory - memory_alone) * 1000 / (STREAMS - 1)),
        Row("one core's time while they are all idle", "%", idle),
    ]


async def main() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10 * STREAMS), most))
    with rigs.servers() as servers:
        env = environment(servers.temporal, servers.redis, servers.shop(find_pack("retail"))[0])
        env |= {f"HANDRAIL_{name}": "1000000" for name in UNLIMITED}
        env["HANDRAIL_WIDGET_ORIGINS"] = '["https://shop.example"]'
        with (
            Handrail("worker", servers.folder, env),
            Handrail("api", servers.folder, env, free_port()) as api,
        ):
            async with Store(Settings(redis_url=servers.redis.url)) as store:
                print(HEAD, *await measure(api, store), sep="\n")


if __name__ == "__main__":
    asyncio.run(main())
