"""A turn in one conversation while another is flooded with direct signals."""

import asyncio
import time
from statistics import median

from benchmarks.speed.sides import Chat, Side, handrail
from benchmarks.speed.table import Row
from handrail.domain.signals import CustomerMessage
from starter.stack.rig import Servers

PER_SECOND = 100


async def flood(side: Side, target: Chat, seconds: float) -> None:
    began = time.monotonic()
    for number in range(int(seconds * PER_SECOND)):
        message = CustomerMessage(message_id=f"{began}/{number}", customer_id="demo", text="你好")
        await side.rig.conversations.signal(target.id, message)
        await asyncio.sleep(began + number / PER_SECOND - time.monotonic())


async def measure(servers: Servers, quick: bool) -> list[Row]:
    async with handrail(servers) as ours:
        bystander, target = Chat(ours), Chat(ours)
        await bystander.hurry_to(20)
        calm, during = [], []
        for _ in range(1 if quick else 3):
            calm += [await bystander.turn() for _ in range(25)]
            flooding = asyncio.create_task(flood(ours, target, 5))
            while not flooding.done():
                during.append(await bystander.turn())
            await flooding
            await target.turn(rest=1)  # raises if the flood has wedged it
    measure = f"turn while another conversation gets {PER_SECOND} signals a second, p50, against none"
    return [Row(measure, "ms", median(during), median(calm))]
