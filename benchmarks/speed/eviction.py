"""A turn on a conversation that the worker has evicted, against one that it has cached."""

import asyncio
from statistics import median

from benchmarks.speed.sides import Chat, handrail
from benchmarks.speed.table import Row
from starter.stack.rig import Servers

AGES = range(9, 17)  # turns so far. They span a whole run, so every length of history is among them.
CACHED = 20


async def measure(servers: Servers, quick: bool) -> list[Row]:
    async with handrail(servers, embedding_model="off", cached_conversations=CACHED) as side:
        chats = [(age, Chat(side)) for _ in range(2 if quick else 7) for age in AGES]
        for age, chat in chats:
            while chat.turns < age:
                await chat.turn(rest=0.02)
        await asyncio.gather(*(Chat(side).turn(rest=0) for _ in range(2 * CACHED)))
        await asyncio.sleep(1)
        # Its second turn finds each one cached.
        times = [(age, await chat.turn(rest=0.1), await chat.turn(rest=0.1)) for age, chat in chats]
    cached = median(it for _, _, it in times)
    worst = max(median(it for each, it, _ in times if each == age) for age in AGES)
    evicted = median(it for _, it, _ in times)
    return [
        Row("turn on an evicted conversation, p50, against a cached one", "ms", evicted, cached, at_most=1.5),
        Row("the same, at the worst length of history", "ms", worst, cached, at_most=2),
    ]
