"""Customers arrive in waves, and each wave meets a kill -9."""

import asyncio
import random
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import httpx2

from benchmarks.faults.cast import Case, new_case, waves
from benchmarks.faults.check import Story, check
from benchmarks.faults.cluster import ANSWER_DELAY, TOKEN, Backend, Cluster, cluster
from benchmarks.faults.people import CHANNEL, PATIENCE, Customer, Gateways, conversations, insist
from benchmarks.faults.shop import QUIRKS
from handrail.domain.base import Json, Model
from starter.stack.process import Server

KILLS = ("worker", "api", "temporal", "redis", "shop after commit", "workers after commit", "shop", "worker")
PROBES = 3  # long conversations that ask something just as a worker dies


class Result(Model):
    faults: dict[str, list[str]]
    kills: list[tuple[float, str]]
    recoveries: list[float]  # for each worker killed, seconds until everyone then waiting had an answer
    offered_again: int
    cases: list[Case]
    stories: list[Story]
    ledger: list[Json]

    @property
    def endings(self) -> Counter[str]:
        return Counter(story.told for story in self.stories if story.told)


async def _until(holds: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not (held := holds()) and time.monotonic() < deadline:
        await asyncio.sleep(0.01)
    return held


async def _start(*servers: Server) -> None:
    await asyncio.gather(*(asyncio.to_thread(server.start) for server in servers))


class Killer:
    def __init__(self, on: Cluster, probes: list[Customer], everyone: list[Customer], seed: int) -> None:
        self._on, self._probes, self._everyone, self._random = on, probes, everyone, random.Random(seed)
        self.kills: list[tuple[float, str]] = []
        self.recoveries: list[float] = []
        self.crashes: list[str] = []

    async def calm(self) -> None:
        """Wait until no customer is still held up by an earlier kill."""
        began = time.time()
        await _until(lambda: all((each.asked_at or began) >= began for each in self._everyone), PATIENCE)

    async def strike(self, kind: str) -> None:
        on = self._on
        named: dict[str, list[Server]] = {"api": [on.api], "temporal": [on.temporal], "redis": [on.redis]}
        named |= {"shop": [on.shop], "workers": [*on.workers]}
        for server in (each for servers in named.values() for each in servers if not each.pid):
            self.crashes.append(server.name)
            await _start(server)
        target, _, when = kind.partition(" ")
        if when:
            if not await self._commit():
                kind = target
        else:
            await asyncio.sleep(self._random.uniform(0.1, 2.5))
        if target == "worker":
            await self._fail_over()
            return
        self._kill(kind, *named[target])
        await asyncio.sleep(self._random.uniform(0, 1))
        await _start(*named[target])

    def _kill(self, kind: str, *servers: Server) -> None:
        for server in servers:
            server.kill()
        self.kills.append((time.time(), kind))

    async def _commit(self) -> bool:
        """Wait for the shop to save a write. True if there is still time to kill before it answers."""
        file, began = self._on.shop.data_file, time.time()
        saved = await _until(lambda: file.stat().st_mtime > began, 30)
        return saved and time.time() - file.stat().st_mtime < ANSWER_DELAY * 0.8

    async def _fail_over(self) -> None:
        # The two workers are killed in turn, since the survivor of the last kill now runs the probes.
        victim = self._on.workers[len(self.recoveries) % 2]
        asking = asyncio.gather(*(probe.track() for probe in self._probes))
        await asyncio.sleep(self._random.uniform(0.01, 0.1))
        self._kill("worker", victim)
        killed_at = time.time()
        await self.calm()
        self.recoveries.append(time.time() - killed_at)
        await asking
        await _start(victim)


async def _read_back(api: httpx2.AsyncClient, story: Story) -> None:
    """Read the conversation's transcript into its story, once it is idle or a minute has passed."""
    for _ in range(120):
        found = (await insist(api, "GET", f"/v1/conversations/{story.id}")).json()
        story.transcript = found.get("messages", [])
        story.waits = [wait["kind"] for wait in found.get("waits", [])]
        if not (found.get("working") or any(m["status"] in ("queued", "leased") for m in story.transcript)):
            return
        await asyncio.sleep(0.5)


async def _last_words(on: Cluster, stories: list[Story], cases: list[Case]) -> None:
    """Give late commits time to land, and Handrail time to see them and say so."""
    await asyncio.sleep(max((QUIRKS[case.quirk].late for case in cases if case.quirk), default=0))
    ledger = on.ledger()
    written = [story for story in stories if story.writes(ledger)]
    await _until(lambda: all(story.told == "done" for story in written), PATIENCE / 2)


def _draw(customers: int, kills: int, seed: int) -> tuple[list[str], list[list[Case]], list[Case]]:
    """The kills in order, the wave of customers that meets each, and all the cases with the probes first."""
    draw = random.Random(seed)
    plan = [KILLS[number % len(KILLS)] for number in range(kills)]
    draw.shuffle(plan)
    arrivals = waves(plan, range(PROBES, PROBES + customers), draw)
    probes = [new_case("probe", number, draw) for number in range(PROBES)]
    return plan, arrivals, probes + [case for wave in arrivals for case in wave]


async def _play(
    plan: list[str], arrivals: list[list[Case]], everyone: list[Customer], killer: Killer, on: Cluster
) -> None:
    """Start each wave of customers and make its kill. Returns once every conversation has ended."""
    async with asyncio.TaskGroup() as talking:
        for number, kind in enumerate(plan):
            if kind == "worker":
                await killer.calm()
            for customer in everyone:
                if customer.case in arrivals[number]:
                    talking.create_task(customer.converse(on.ledger))
            await killer.strike(kind)
            print(f"kill {number + 1} of {len(plan)}: {killer.kills[-1][1]}", file=sys.stderr)


def _process_faults(on: Cluster, killer: Killer, folder: Path) -> dict[str, list[str]]:
    """Save Handrail's logs, and find the processes that crashed and the lines that leak an address."""
    ours = [on.api, *on.workers]
    logs = [line for each in ours for line in each.output().splitlines()]
    (folder / "handrail.log").write_text("\n".join(logs))
    return {
        "processes crashed": killer.crashes + [each.name for each in ours if not each.pid],
        "addresses logged": [line for line in logs if any(w in line for w in ("Maple", "漕溪", r"\u6f15"))],
    }


async def run(folder: Path, customers: int, kills: int, seed: int, backend: Backend = "mcp") -> Result:
    plan, arrivals, cases = _draw(customers, kills, seed)
    with cluster(folder, cases, backend) as on:
        await _start(on.temporal, on.redis)
        await _start(on.api, *on.workers)
        headers = {"Authorization": f"Bearer {TOKEN}"}
        async with (
            httpx2.AsyncClient(base_url=on.api.url, headers=headers, timeout=20, trust_env=False) as api,
            asyncio.TaskGroup() as tasks,
        ):
            everyone = [each for case in cases for each in conversations(api, case, seed)]
            probes = everyone[:PROBES]
            # Recovery is timed only on plain cases. The others may be waiting for the shop or each other.
            timed = [each for each in everyone if not (each.case.quirk or each.case.races)]
            gateways, killer = Gateways(api, everyone), Killer(on, probes, timed, seed)
            carrying = [tasks.create_task(gateways.run(seed + number)) for number in (1, 2)]
            await insist(api, "POST", "/v1/outbox/claim", {"channel": CHANNEL})  # marks the channel as online
            await asyncio.gather(*(probe.track() for probe in probes))
            await _play(plan, arrivals, everyone, killer, on)
            stories = [each.story for each in everyone]
            await _last_words(on, stories, cases)
            for story in stories:
                await _read_back(api, story)
            for task in carrying:
                task.cancel()
        process_faults = _process_faults(on, killer, folder)
        return Result(
            faults=check(stories, on.ledger()) | process_faults,
            kills=killer.kills,
            recoveries=killer.recoveries,
            offered_again=gateways.offered_again,
            cases=cases,
            stories=stories,
            ledger=on.ledger(),
        )
