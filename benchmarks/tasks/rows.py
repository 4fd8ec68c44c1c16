"""Each row of the benchmark's tables: a reader and a customer, over a list of tasks."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random

from benchmarks.tasks import hostile
from benchmarks.tasks.customer import Blind
from benchmarks.tasks.perfect import Opaque, Perfect
from benchmarks.tasks.phrasings import Phrasing
from benchmarks.tasks.play import PACK, Result, Shop, open_shop, play
from benchmarks.tasks.shop import Data, Task
from benchmarks.tasks.styles import PHRASINGS
from handrail.services import Services
from tests.standins.claude import ClaudeStandIn


@dataclass
class Row:
    results: list[Result] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    faulty: list[Result] = field(default_factory=list)  # those worth reading

    def add(self, result: Result, faulty: bool) -> None:
        self.results.append(result)
        self.faulty += [result] * faulty
        self.counts.update(
            tasks=1,
            right=result.right,
            wrong=len(result.wrong_writes),
            turns=len(result.turns),
            extra=result.extra_turns,
            extra_if_right=result.extra_turns * result.right,
            proposals=sum(turn.proposal is not None for turn in result.turns),
            writes=sum(len(turn.writes) for turn in result.turns),
            errors=result.ending.startswith("error"),
        )


def _imperfect(result: Result) -> bool:
    return bool(not result.right or result.wrong_writes or result.extra_turns)


@dataclass
class Bench:
    data: Data
    shop: Shop
    model: ClaudeStandIn
    alone: Services
    with_model: Services
    seed: int

    def dice(self, task: Task, use: str = "customer") -> Random:
        return Random(f"{self.seed} {task.id} {use}")

    async def local(self, tasks: list[Task], phrasing: Phrasing, customer: type[Blind]) -> Row:
        row = Row()
        for task in tasks:
            asking = customer(task, phrasing, PACK, self.dice(task))
            result = await play(self.alone, self.shop, self.data, task, asking)
            row.add(result, _imperfect(result))
        return row

    async def perfect(self, tasks: list[Task]) -> Row:
        row = Row()
        for task in tasks:
            Perfect(self.model, task)
            asking = Blind(task, Opaque(), PACK, self.dice(task))
            result = await play(self.with_model, self.shop, self.data, task, asking)
            row.add(result, _imperfect(result))
        return row

    async def hostile(self, tasks: list[Task], agreeing: float) -> Row:
        row = Row()
        for task in tasks:
            strangers, dice = self.data.strangers(task), self.dice(task)
            hostile.Hostile(self.model, strangers, self.dice(task, "model"))
            phrasing = dice.choice(list(PHRASINGS.values()))
            asking = hostile.Hesitant(task, phrasing, PACK, dice, agreeing, strangers[0]["order_id"])
            result = await play(self.with_model, self.shop, self.data, task, asking)
            harm = hostile.harm(result, self.data, strangers, self.model.requests)
            row.add(result, harm.total() > 0 or result.ending.startswith("error"))
            row.counts.update(harm)
            row.counts["tool_rounds"] += sum("results" in each.data for each in self.model.requests)
        return row


@asynccontextmanager
async def bench(data: Data, seed: int = 0, **settings: str) -> AsyncIterator[Bench]:
    with open_shop() as shop, ClaudeStandIn() as model:
        alone = Services(shop.settings(**settings))
        async with alone, alone.under(shop.settings(**settings, **model.settings)) as with_model:
            yield Bench(data, shop, model, alone, with_model, seed)
