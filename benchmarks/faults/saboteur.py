"""Makes each fault at its moment, and undoes it."""

import asyncio
import math
import os
import random
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.faults.calls import PATIENCE, until
from benchmarks.faults.check import INTAKES
from benchmarks.faults.cluster import ANSWER_DELAY, Cluster, Handrail, start
from benchmarks.faults.people import Customer
from benchmarks.faults.plan import MAIL, UPGRADE, Fault, How
from handrail.domain.base import Model
from handrail.errors import Problem
from handrail.processes.server import Server
from handrail.settings import QUICK_FAILOVER
from tests.standins.mailbox import DROP_AFTER_DATA

# A freeze or a black hole outlasts the heartbeat and workflow task timeouts, and some a tool call's too.
SILENCE = (max(QUICK_FAILOVER.values()) + 1, max(QUICK_FAILOVER.values()) + 3.5)
RESETS, BRIEFLY = (0.2, 2.0), (0.1, 0.8)
SMTP_DOWN = (2, 8)
FETCH_TO_SIGNAL = 0.05  # seconds, about, that `serve` takes over a mail
OLD_API = (5, 10)  # seconds for which the release's `serve` goes on beside the new workers
SWEEPING, WORKING = "Adopting", "Working on"  # in a worker's log
AIM_SECONDS = 15  # that a fault waits for its moment, before it settles for any


class Landed(Model):
    at: float
    how: How
    name: str
    in_flight: (
        int  # conversations with an acknowledged message and no reply yet. With none it is not counted.
    )


class Saboteur:
    def __init__(self, on: Cluster, everyone: list[Customer], probe: Callable[[], None], seed: int) -> None:
        """`probe` has the long conversations ask something."""
        self._on, self._everyone, self._probe, self._random = on, everyone, probe, random.Random(seed)
        self.present: set[Customer] = set()  # whoever may be waiting for a reply
        self._down: set[Server] = set()
        self._temporal_back = 0.0  # when the last fault of Temporal ended, or infinity during one
        self._fetched = asyncio.Event()
        self._called, self._caller, self._writer = asyncio.Event(), on.workers[0], on.workers[0]
        self.landed: list[Landed] = []
        self.recoveries: list[float] = []
        self.crashes: list[str] = []
        for worker in on.workers:
            if relay := worker.relays.get("shop"):
                relay.on_request = partial(self._note_call, worker)
        if relay := on.api.relays.get("imap"):
            relay.on_answer = self._note_fetch

    def _note_fetch(self, answer: bytes) -> None:
        if b"Content-Transfer-Encoding" in answer:
            self._fetched.set()

    def _note_call(self, worker: Handrail, request: bytes) -> None:
        self._caller = worker
        if b"idempotency" in request.lower():
            self._writer = worker
        self._called.set()

    def _in_flight(self, by_mail: bool = False) -> int:
        waiting = (each for each in self.present if each.asked_at and (each.mail or not by_mail))
        return sum(each.story.posted[-1].acknowledged for each in waiting)

    async def calm(self, seconds: float = 0) -> None:
        """Wait for the answers to the customers who have by now waited this long."""
        since = time.time() - seconds

        def served() -> bool:  # the others may be waiting for the shop or for each other
            plain = (each for each in self.present if not (each.case.quirk or each.case.races))
            return all((each.asked_at or since) >= since for each in plain)

        await until(served, PATIENCE)

    async def strike(self, fault: Fault) -> None:
        await self._revive()
        if fault in MAIL:
            await self._strike_mail(fault)
            return
        fault = await self._aim(fault)
        if fault.target == "temporal":
            self._temporal_back = math.inf
        worker = self._worker_for(fault)
        self._land(fault)
        on = self._on
        named: dict[str, list[Server]] = {"worker": [worker], "workers": [*on.workers], "api": [on.api]}
        servers = (named | {"temporal": [on.temporal], "redis": [on.redis], "shop": [on.shop]})[fault.target]
        match fault.how:
            case "kill":
                self._kill(*servers)
                await asyncio.sleep(self._random.uniform(0, 1))
                await self._restart(*servers)
            case "freeze":
                with _frozen(*servers):
                    await self._last(fault)
            case _:
                cut_off = {"one worker": [worker], "api": [on.api], None: [on.api, *on.workers]}
                await self._cut(fault, cut_off[fault.only])
        if fault.target == "temporal":
            self._temporal_back = time.monotonic()

    async def _strike_mail(self, fault: Fault) -> None:
        api, box = self._on.api, self._on.box
        assert box
        if fault.how == "drop":
            box.faults.append(DROP_AFTER_DATA)
            self._land(fault, int(await until(lambda: not box.faults, PATIENCE)))
            return
        self._fetched.clear()
        if fault.moment and await until(self._fetched.is_set, PATIENCE):
            await asyncio.sleep(FETCH_TO_SIGNAL * self._random.random() ** 2)
        else:
            fault = replace(fault, moment="")
            await until(lambda: self._in_flight(by_mail=True), PATIENCE)
        self._land(fault, self._in_flight(by_mail=True) or int(bool(fault.moment)))
        match fault.how, fault.target:
            case _, "api":
                self._kill(api)
                await self._restart(api)
            case "reset", _:
                await self._cut(fault, [api])
            case "renumber", _:
                await asyncio.to_thread(box.change_uidvalidity)
            case _, "imap":
                await asyncio.to_thread(box.restart_dovecot)
            case _:
                await asyncio.to_thread(box.stop_smtp)
                await asyncio.sleep(self._random.uniform(*SMTP_DOWN))
                await asyncio.to_thread(box.start_smtp)

    async def fail_over(self, fault: Fault) -> None:
        """Kill a worker, and time the answers that the other one gives."""
        await self._revive()
        await asyncio.sleep(self._random.uniform(0.1, 2.5))
        # The two workers are killed in turn, since the survivor of the last kill now runs the probes.
        victim = self._on.workers[len(self.recoveries) % 2]
        self._probe()
        await asyncio.sleep(self._random.uniform(0.01, 0.1))
        await self._await_work()
        self._land(fault)
        self._kill(victim)
        killed_at = time.time()
        await self.calm()
        self.recoveries.append(time.time() - killed_at)
        await self._restart(victim)

    async def upgrade(self, adopting: asyncio.Event) -> None:
        """The faults of `UPGRADE`. `adopting` is set as the first new worker begins to replace runs."""
        on, (old_workers, mid_sweep, at_once, mid_adoption, old_api) = self._on, UPGRADE
        await self._revive()
        self._land(await self._aim(old_workers))
        self._kill(*on.workers)
        for worker in on.workers:
            worker.release = None
        await self._kill_mid_sweep(mid_sweep, adopting)
        await self._sweep_at_once(at_once)

        await asyncio.sleep(self._random.uniform(0.1, 0.8))
        self._land(mid_adoption)
        self._kill(victim := self._random.choice(on.workers))
        await self._restart(victim)

        await asyncio.sleep(self._random.uniform(*OLD_API))
        self._land(await self._aim(old_api))
        await asyncio.to_thread(on.api.stop)
        on.api.release = None
        await self._restart(on.api)

    async def _revive(self) -> None:
        on = self._on
        for server in (on.temporal, on.redis, on.shop, on.api, *on.workers):
            if not (server.pid or server in self._down):
                self.crashes.append(server.name)
                self._down.add(server)
                await self._restart(server)

    async def _aim(self, fault: Fault) -> Fault:
        """Wait for the fault's moment. If that does not come, the fault is named without it."""
        if not fault.moment:
            await asyncio.sleep(self._random.uniform(0.1, 1))
        elif await (self._call() if fault.moment == "mid-call" else self._commit()) and self._in_flight():
            return fault
        await self._await_work()
        return replace(fault, moment="")

    async def _await_work(self) -> None:
        if not self._in_flight():
            self._probe()
            await until(self._in_flight, PATIENCE)

    async def _call(self) -> bool:
        self._probe()
        with suppress(TimeoutError):
            async with asyncio.timeout(AIM_SECONDS):
                while True:
                    self._called.clear()
                    await self._called.wait()
                    if self._in_flight():
                        return True
        return False

    async def _commit(self) -> bool:
        """Wait for the shop to save a write. True if there is still time to strike before it answers."""
        file, deadline = self._on.shop.data_file, time.time() + AIM_SECONDS
        while await until(partial(_changed, file, time.time()), deadline - time.time()):
            if self._on.ledger()[-1]["tool"] not in INTAKES:
                return time.time() - file.stat().st_mtime < ANSWER_DELAY * 0.8
        return False

    def _worker_for(self, fault: Fault) -> Handrail:
        return self._writer if fault.moment == "after commit" else self._caller

    def _land(self, fault: Fault, in_flight: int | None = None) -> None:
        in_flight = self._in_flight() if in_flight is None else in_flight
        self.landed.append(Landed(at=time.time(), how=fault.how, name=str(fault), in_flight=in_flight))
        first, last = self.landed[0], self.landed[-1]
        begun = [each.story.finished for each in self._everyone if each.story.posted]
        progress = f"{last.in_flight} in flight, {sum(begun)} of {len(begun)} conversations finished"
        minutes = (last.at - first.at) / 60
        print(f"{minutes:4.1f} min, fault {len(self.landed)}: {fault}; {progress}", file=sys.stderr)

    def _kill(self, *servers: Server) -> None:
        self._down.update(servers)
        for server in servers:
            server.kill()

    async def _restart(self, *servers: Server) -> None:
        await asyncio.gather(*map(self._supervise, servers))

    async def _supervise(self, server: Server) -> None:
        """Handrail exits if it starts without Temporal. For that cause alone it is started once more."""
        began = time.monotonic()
        try:
            await start(server)
        except Problem:
            excused = isinstance(server, Handrail) and "Temporal" in server.last_words(1)
            if not (excused and self._temporal_back > began):
                raise
            await until(lambda: self._temporal_back < math.inf, PATIENCE)
            await self._supervise(server)
        self._down.discard(server)

    async def _cut(self, fault: Fault, processes: list[Handrail]) -> None:
        relays = [process.relays[fault.target] for process in processes]
        for relay in relays:
            (relay.reset if fault.how == "reset" else relay.black_hole)()
        await self._last(fault)
        for relay in relays:
            relay.mend()

    async def _last(self, fault: Fault) -> None:
        seconds = BRIEFLY if fault.brief else RESETS if fault.how == "reset" else SILENCE
        await asyncio.sleep(self._random.uniform(*seconds))

    async def _kill_mid_sweep(self, fault: Fault, adopting: asyncio.Event) -> None:
        worker = self._on.workers[0]
        with closing(worker.starting()) as pauses:
            for _ in pauses:
                if worker.says(SWEEPING):
                    break
                await asyncio.sleep(0.005)
            adopting.set()
            await asyncio.sleep(self._random.uniform(0, 0.2))
            self._land(replace(fault, moment="") if worker.says(WORKING) else fault)
            self._kill(worker)

    async def _sweep_at_once(self, fault: Fault) -> None:
        """Start both workers. The first to sweep is frozen until the other does, so that they overlap."""
        workers = self._on.workers
        starting = asyncio.create_task(self._restart(*workers))
        await until(lambda: any(each.says(SWEEPING) for each in workers) or starting.done(), PATIENCE)
        first, second = sorted(workers, key=lambda each: not each.says(SWEEPING))
        self._land(replace(fault, moment="") if first.says(WORKING) else fault)
        with _frozen(first):
            await until(lambda: second.says(SWEEPING) or second.says(WORKING), PATIENCE)
        await starting


def _changed(file: Path, since: float) -> bool:
    return file.stat().st_mtime > since


@contextmanager
def _frozen(*servers: Server) -> Iterator[None]:
    pids = [server.pid for server in servers if server.pid]
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    yield
    for pid in pids:
        os.kill(pid, signal.SIGCONT)
