"""Turns a second, with 50 conversations that each write again as soon as they have acked a reply."""

import asyncio
import time
from collections import Counter

import psutil

from benchmarks.speed.sides import Chat, Side, floor, handrail
from benchmarks.speed.table import Row
from starter.stack.rig import Servers

CONVERSATIONS = 50


def cpu_millis(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2]) * 1000


async def burst(servers: Servers, side: Side, chats: list[Chat], seconds: float) -> Counter[str]:
    processes = {"worker": side.worker, "temporal": psutil.Process(servers.temporal.pid)}

    def meters() -> Counter[str]:
        used = {name: cpu_millis(process) for name, process in processes.items()}
        return Counter(used, turns=sum(chat.turns for chat in chats), seconds=time.monotonic())

    async def talk(chat: Chat) -> None:
        while time.monotonic() < before["seconds"] + seconds:
            await chat.turn(rest=0)

    before = meters()
    await asyncio.gather(*map(talk, chats))
    spent = meters() - before
    await asyncio.sleep(1)  # the last acks are not the other side's to pay for
    return spent


async def measure(servers: Servers, quick: bool) -> list[Row]:
    async with handrail(servers) as product, floor(servers) as bare:
        sides = [(side, [Chat(side) for _ in range(CONVERSATIONS)], Counter()) for side in (product, bare)]
        for side, chats, _ in sides:
            await burst(servers, side, chats, 3)
        for _ in range(2 if quick else 4):
            for side, chats, total in sides:
                total.update(await burst(servers, side, chats, 3 if quick else 6))
        for chat in sides[0][1]:
            await chat.expect_tier("rules")

    def rates(of: str, per: str) -> list[float]:
        return [total[of] / total[per] for _, _, total in sides]

    measure = f"turns a second at {CONVERSATIONS} conversations, against the floor"
    return [
        Row(measure, "", *rates("turns", "seconds"), at_least=0.65),
        Row("the worker's CPU time a turn", "ms", *rates("worker", "turns")),
        Row("the Temporal server's CPU time a turn", "ms", *rates("temporal", "turns")),
    ]
