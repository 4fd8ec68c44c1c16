"""Returns that wait for their parcels: what 10,000 cost a turn, the worker and the shop, and how one ages."""

import asyncio
import sys
import time
import uuid
from collections.abc import Sequence
from itertools import count
from statistics import median

import httpx2

from benchmarks.speed.sides import Chat, Side, handrail
from benchmarks.speed.table import Row
from benchmarks.speed.warehouse import Warehouse
from handrail.authoring.runner.conversation import Conversation
from handrail.domain.base import Mode
from handrail.domain.signals import CustomerMessage
from handrail.services import Services
from handrail.settings import Settings
from handrail.store import waits
from starter.client import events
from starter.stack.rig import Servers

CROWD, DAY = 10_000, 86_400
AT_ONCE = 12
SPEED_UP = 86_400  # a day in a second
CUSTOMERS = map(str, count(1_000_000))


def dialogue(customer: str, answer: str = "yes") -> list[str]:
    return [f"refund order #W{customer} because it is broken", answer]


async def reads(shop: Warehouse, customer: str = "") -> int:
    async with httpx2.AsyncClient(trust_env=False) as client:
        return (await client.get(f"{shop.origin}/reads", params={"key": customer})).json()


async def polls_a_second(shop: Warehouse) -> float:
    """Of one return with default settings, from its yes until it lapses, on the virtual clock."""
    customer = next(CUSTOMERS)
    settings = Settings(mcp_url=f"{shop.origin}/mcp", mode=Mode.AI_AUTO, embedding_model="off")
    async with Services(settings) as services:
        talk = Conversation(services)
        for text in dialogue(customer):
            await talk.say(CustomerMessage(message_id=text, customer_id=customer, text=text))
        began = talk.now
        while any(task.state == "WAITING" for task in talk.state.tasks):
            await talk.wait(DAY / 24)
    return await reads(shop, customer) / (talk.now - began).total_seconds()


def megabytes(side: Side) -> float:
    return side.worker.memory_info().rss / 1e6


async def ask(side: Side, customer: str, answer: str = "yes") -> Chat:
    chat = Chat(side, dialogue(customer, answer), customer)
    await chat.hurry_to(2)
    return chat


async def ask_many(side: Side, how_many: int, answer: str) -> list[str]:
    customers, began = [next(CUSTOMERS) for _ in range(how_many)], time.monotonic()
    left = enumerate(customers, 1)

    async def ask_some() -> None:
        for number, customer in left:
            await ask(side, customer, answer)
            if number % (how_many // 10) == 0:
                so_far = f"{time.monotonic() - began:.0f} s, worker at {megabytes(side):.0f} MB"
                print(f"{number:,} said {answer}: {so_far}", file=sys.stderr)

    await asyncio.gather(*(ask_some() for _ in range(AT_ONCE)))
    await asyncio.sleep(2)
    return customers


async def turn_millis(side: Side, turns: int) -> float:
    chat = Chat(side)
    await chat.hurry_to(20)
    times = [await chat.turn() for _ in range(turns)]
    await chat.expect_tier("rules")
    return median(times)


async def have_read(side: Side, customers: Sequence[str], a_second: float) -> None:
    """Polls at their long-run rate. An event has an evicted return replayed and read, as its timer would."""
    for customer in customers:
        event = waits.Event(event_id=uuid.uuid4().hex, name="return_updated", key=customer)
        await events.announce(side.rig.conversations, event)
        await asyncio.sleep(1 / a_second)


async def crowd(servers: Servers, shop: Warehouse, quick: bool, rate: float) -> list[Row]:
    how_many, cached, turns = (200, 30, 60) if quick else (CROWD, Settings().cached_conversations, 600)
    # These returns all begin within the hour, so they start at the pace that they would keep for days.
    settings = {"mcp_url": f"{shop.origin}/mcp", "poll_seconds": Settings().poll_max_seconds}
    async with handrail(servers, embedding_model="off", cached_conversations=cached, **settings) as side:
        await ask_many(side, cached, "no")  # a worker in use has a full cache, whatever waits
        calm, small = await turn_millis(side, turns), megabytes(side)
        customers = await ask_many(side, how_many, "yes")
        if (waiting := await waits.count(side.rig.conversations.store)) != how_many:
            raise RuntimeError(f"expected {how_many} returns to wait, and found {waiting}")
        before, polling = await reads(shop), asyncio.create_task(have_read(side, customers, rate * CROWD))
        busy, large = await turn_millis(side, turns), megabytes(side)
        polling.cancel()
        if await reads(shop) == before:
            raise RuntimeError("no return read the shop while the turns were timed")
    return [
        Row(f"turn with {how_many:,} waiting returns, p50, against none", "ms", busy, calm, at_most=1.2),
        Row(
            f"worker memory with {how_many:,} waiting returns, against none", "MB", large, small, at_most=1.2
        ),
    ]


async def ageing(servers: Servers, shop: Warehouse, days: int, rate: float) -> list[Row]:
    customer, polls, default = next(CUSTOMERS), round(rate * days * DAY), Settings()
    scaled = {name: getattr(default, name) / SPEED_UP for name in ("poll_seconds", "poll_max_seconds")}
    async with handrail(servers, embedding_model="off", mcp_url=f"{shop.origin}/mcp", **scaled) as side:
        chat, runs, run_id = await ask(side, customer), [], None
        async with asyncio.timeout(10 * days * DAY / SPEED_UP):
            while await reads(shop, customer) < polls:
                await asyncio.sleep(1)
        while run_id != "":
            handle = side.rig.conversations.temporal.get_workflow_handle(chat.workflow.id, run_id=run_id)
            runs.insert(0, (await handle.fetch_history()).events)
            run_id = runs[0][0].workflow_execution_started_event_attributes.continued_execution_run_id
        await chat.workflow.terminate()
    # The first two runs hold the dialogue, and the last is not over.
    sizes = [sum(event.ByteSize() for event in run) / 1000 for run in runs[2:-1]]
    over = f"{days} days' worth of polls ({polls})"
    return [
        Row(f"history events in the longest run, over {over}", "", max(map(len, runs)), at_most=100),
        Row(
            "history of its last runs, against its first", "KB", max(sizes[-3:]), max(sizes[:3]), at_most=1.2
        ),
    ]


async def measure(servers: Servers, quick: bool) -> list[Row]:
    with Warehouse(servers.folder) as shop:
        rate = await polls_a_second(shop)
        aged = await ageing(servers, shop, 15 if quick else 60, rate)
        cost = Row(f"polls a second that {CROWD:,} waiting returns cost the shop", "", rate * CROWD)
        return [*await crowd(servers, shop, quick, rate), *aged, cost]
