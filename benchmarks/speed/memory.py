"""The worker's memory as open conversations grow tenfold, and a turn on one that it has evicted."""

import asyncio
from statistics import median

from benchmarks.speed.sides import Chat, Side, handrail
from benchmarks.speed.table import Row
from handrail.settings import Settings
from starter.rig import Servers

AT_ONCE = 20
LONG = 16  # turns to replay, which is most of a run


async def megabytes_after_opening(side: Side, count: int) -> float:
    left = iter(range(count))

    async def open_some() -> None:
        for _ in left:
            await Chat(side).turn(rest=0)

    await asyncio.gather(*(open_some() for _ in range(AT_ONCE)))
    await asyncio.sleep(1)
    return side.worker.memory_info().rss / 1e6


async def measure(servers: Servers, quick: bool) -> list[Row]:
    few, cached, samples = (60, 30, 2) if quick else (1000, Settings().cached_conversations, 7)
    # The embedding would add the same few hundred megabytes to both figures, and flatter their ratio.
    async with handrail(servers, embedding_model="off", cached_conversations=cached) as side:
        pairs = [(Chat(side), Chat(side)) for _ in range(samples)]
        for short, long in pairs:
            await short.turn()
            for _ in range(LONG):
                await long.turn(rest=0.02)
        small = await megabytes_after_opening(side, few - 2 * samples)
        # Timed now, while no timer of an older conversation is due. Its second turn finds it cached.
        times = [[await chat.turn() for chat in (short, short, long, long)] for short, long in pairs]
        large = await megabytes_after_opening(side, 9 * few)
    medians = [median(each) for each in zip(*times, strict=True)]
    return [
        Row(
            f"worker memory at {10 * few:,} open conversations against {few:,}",
            "MB",
            large,
            small,
            at_most=1.2,
        ),
        Row("turn on an evicted conversation of 1 turn, against a cached one", "ms", *medians[:2]),
        Row(f"turn on an evicted conversation of {LONG} turns, against a cached one", "ms", *medians[2:]),
    ]
