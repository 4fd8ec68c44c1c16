"""The worker's memory as open conversations grow tenfold, and a turn on one that it has evicted."""

import asyncio
from statistics import median

from benchmarks.speed.sides import Chat, Side, handrail
from benchmarks.speed.table import Row
from handrail.settings import Settings
from starter.stack.rig import Servers

AT_ONCE = 20
LONG = 16  # turns to replay, which is most of a run


async def talked(side: Side, count: int, turns: int) -> list[Chat]:
    chats = [Chat(side) for _ in range(count)]
    for chat in chats * turns:
        await chat.turn(rest=0.02)
    return chats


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
    few, cached, samples = (60, 30, 2) if quick else (1000, Settings().cached_conversations, 7)
    rest = 5 if quick else Settings().rest_seconds
    # The embedding would add the same few hundred megabytes to both figures, and flatter their ratio.
    async with handrail(
        servers, embedding_model="off", cached_conversations=cached, rest_seconds=rest
    ) as side:
        rested = await talked(side, samples, LONG)
        await asyncio.sleep(rest + 1)
        short, long = await talked(side, samples, 1), await talked(side, samples, LONG)
        await open_many(side, cached + AT_ONCE)
        # Its second turn finds each one cached.
        times = [
            [await it.turn() for it in chats for _ in range(2)]
            for chats in zip(short, long, rested, strict=True)
        ]
        small = await open_many(side, max(0, few - cached - AT_ONCE - 3 * samples))
        large = await open_many(side, 9 * few)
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
        Row(
            f"turn on an evicted conversation of {LONG} turns, against a cached one",
            "ms",
            *medians[2:4],
            at_most=3,
        ),
        Row(f"the same, after {rest:.0f} s of silence", "ms", *medians[4:], at_most=3),
    ]
