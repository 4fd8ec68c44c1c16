"""The worker's memory as open conversations grow tenfold."""

import asyncio

from benchmarks.speed.sides import Chat, Side, handrail
from benchmarks.speed.table import Row
from handrail.settings import Settings
from starter.stack.rig import Servers

AT_ONCE = 20


async def open_many(side: Side, count: int) -> float:
    """Gives the worker's megabytes afterwards."""
    left = iter(range(count))

    async def open_some() -> None:
        for _ in left:
            await Chat(side).turn(rest=0)

    await asyncio.gather(*(open_some() for _ in range(AT_ONCE)))
    await asyncio.sleep(1)
    return side.worker.memory_info().rss / 1e6


async def measure(servers: Servers, quick: bool) -> list[Row]:
    few, cached = (60, 30) if quick else (1000, Settings().cached_conversations)
    # The embedding would add the same few hundred megabytes to both figures, and flatter their ratio.
    async with handrail(servers, embedding_model="off", cached_conversations=cached) as side:
        small, large = await open_many(side, few), await open_many(side, 9 * few)
    measured = f"worker memory at {10 * few:,} open conversations against {few:,}"
    return [Row(measured, "MB", large, small, at_most=1.2)]
