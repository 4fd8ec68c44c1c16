"""The console's reads with a large backlog, against a tenth of it: `python -m benchmarks.desk`.

docs/design/desk.md has the method.
"""

import asyncio
import json
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable, Sized
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import get_args

from handrail.domain.base import Mode, digest
from handrail.domain.machines import Delivery
from handrail.domain.payloads import Commit, Journal
from handrail.domain.records import Handoff, Message, View, Wait
from handrail.settings import Settings
from handrail.store import Store, desk, indexing, queue, search
from handrail.store.journal import record
from starter.stack.servers import RedisServer

SIZES, MESSAGES = (1_000, 10_000), 10
ROUNDS, TARGET = 15, 2.0
PAGE = 50  # every view is at least this long at both sizes, so that both read as many rows
KINDS = ("handoff", "draft", "approval", "unknown_write")
RARE = "The parrot arrived, 鹦鹉到了"  # said in five conversations, at both sizes
SEARCHES = {
    "a rare English word": "parrot",
    "a rare Chinese word": "鹦鹉",
    "an order number": "#W7000123",
    "a common English word": "order",
    "a common Chinese word": "订单",
    "two common words": "order the",
    "a rare and a common word": "parrot the",
    "two common words that never meet": "order 订单",
}
Read = Callable[[Store], Awaitable[Sized]]


def sentences() -> dict[str, list[str]]:
    lines = Path(__file__).with_name("casual_questions.jsonl").read_text(encoding="utf-8").splitlines()
    questions = [json.loads(line) for line in lines]
    return {each: [q["text"] for q in questions if q["language"] == each] for each in ("zh", "en")}


async def fill(store: Store, size: int) -> None:
    said, chance = sentences(), random.Random(0)
    for number in range(size):
        at = datetime.now(UTC) - timedelta(seconds=size - number)
        language = chance.choice(list(said))
        texts = chance.choices(said[language], k=MESSAGES)
        texts[0] = f"{'订单' if language == 'zh' else 'order'} #W{7_000_000 + number}"
        texts[1] = RARE if number % (size // 5) == 0 else texts[1]
        messages = [
            Message(
                id=digest(number, n),
                role="ai",
                kind="auto",
                text=text,
                status=Delivery.SENT,
                at=at,
                channel="web",
            )
            for n, text in enumerate(texts)
        ]
        holder = Handoff(reason="TAKEOVER", status="active", at=at, agent="li") if number // 4 % 2 else None
        wait = Wait.model_validate({"kind": KINDS[number % 4], "since": at})
        view = View(
            id=digest(number), customer_id=f"c{number}", mode=Mode.AI_AUTO, handoff=holder, waits=[wait]
        )
        await record(store, Commit(view=view, journal=Journal(messages=messages)))


async def queue_page(filter: queue.Filter, store: Store) -> Sized:
    await queue.counts(store, filter)
    await queue.newest(store, filter)
    return await desk.rows(store, await queue.page(store, filter, PAGE))


def reads() -> dict[str, Read]:
    filters = [
        queue.Filter(who, group, "li") for who in get_args(queue.Who) for group in get_args(queue.Group)
    ]
    pages: dict[str, Read] = {f"queue: {it.who} {it.group}": partial(queue_page, it) for it in filters}
    return pages | {
        f"search: {name}": partial(search.search, text=text, limit=PAGE) for name, text in SEARCHES.items()
    }


async def megabytes(store: Store) -> float:
    return float((await store.redis.info("memory"))["used_memory"] / 1e6)


async def main(urls: list[str]) -> None:
    async with Store(Settings(redis_url=urls[0])) as small, Store(Settings(redis_url=urls[1])) as large:
        for store, size in zip((small, large), SIZES, strict=True):
            empty = await megabytes(store)
            await fill(store, size)
            filled, began = await megabytes(store), time.perf_counter()
            while await indexing.follow(store):
                pass
            seconds, indexed = time.perf_counter() - began, await megabytes(store)
            print(
                f"{size} conversations: {filled - empty:.0f} MB with the queue's sets, and "
                f"{indexed - filled:.0f} MB of words, indexed in {seconds:.0f} s"
            )
        print(f"{'median of ' + str(ROUNDS):45} {'rows':>7} {'small ms':>9} {'large ms':>9}  ratio")
        for name, read in reads().items():
            times: dict[Store, list[float]] = {small: [], large: []}
            rows = {}
            for _ in range(ROUNDS):
                for store in (small, large):
                    began = time.perf_counter()
                    rows[store] = len(await read(store))
                    times[store].append(1000 * (time.perf_counter() - began))
            less, more = (statistics.median(each) for each in times.values())
            verdict = f"{more / less:6.2f}" + ("" if more / less <= TARGET else "  missed")
            print(f"{name:45} {rows[small]:3} {rows[large]:3} {less:9.1f} {more:9.1f} {verdict}")


if __name__ == "__main__":
    # A server for each size, so that the small one's keys do not share the large one's tables.
    with (
        tempfile.TemporaryDirectory() as one,
        tempfile.TemporaryDirectory() as other,
        RedisServer(Path(one), Settings().cache_dir) as first,
        RedisServer(Path(other), Settings().cache_dir) as second,
    ):
        asyncio.run(main([first.url, second.url]))
