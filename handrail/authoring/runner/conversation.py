"""What `workflows.conversation` does around `handrail.loop`, on a virtual clock.

A job is done as soon as the core asks for it, but its result is held back until the clock reaches the moment
at which it would have come. So a timer can fire during a slow job, as it would under Temporal.
"""

import time
import uuid
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import cast

from handrail import jobs, loop
from handrail.authoring.runner.store import MemoryStore
from handrail.domain import core
from handrail.domain.base import Model
from handrail.domain.events import Alarm, Event, Finished, Job, Received
from handrail.domain.payloads import Commit, Committed, Setup, Sync, Synced
from handrail.domain.records import Message
from handrail.domain.signals import CustomerMessage, DeliveryResult, Nudge, Signal, StaffAction
from handrail.domain.state import Carry, State
from handrail.domain.tools import Failure, ToolCall
from handrail.errors import Problem
from handrail.services import Services

# A yes counts only if it is later than the proposal, so no two signals may share a moment.
TICK = timedelta(milliseconds=1)


class Conversation:
    def __init__(self, services: Services, now: datetime | None = None, seed: str | None = None) -> None:
        """With a `seed`, it can be played again exactly: its ids follow from that, and jobs take no time."""
        self._seed, self.now = seed, now or datetime.now(UTC)
        self.id = self._new_id()
        self.store = MemoryStore()
        self.writes: list[ToolCall] = []  # one for each write that was started, however many its attempts
        self._services = services
        self._carry: Carry | None = None
        self._alarm: Alarm | None = None
        self._results: list[tuple[datetime, Event]] = []

    @property
    def state(self) -> State | None:
        return self._carry.conversation if self._carry else None

    async def say(self, message: CustomerMessage, seconds: float = 60) -> None:
        """Returns when the message has been dealt with. Any reply then waits for `collect`."""
        await self._signal(message)
        if not await self._run(seconds, until=lambda: message.message_id in self.store.settled):
            raise Problem(f"no reply within {seconds:g} seconds")

    async def act(self, action: StaffAction) -> None:
        await self._signal(cast(Signal, action))
        await self._rest()

    async def hear(self, name: str, key: str) -> None:
        """An event from the shop. It reaches only a conversation that is open."""
        if self.state and not self.state.closed:
            await self._signal(Nudge(name=name, key=key))
            await self._run(30, until=lambda: not (self.state and "poll" in self.state.jobs))
            await self._rest()

    async def wait(self, seconds: float) -> None:
        await self._run(seconds)

    async def attend(self, seconds: float) -> list[Message]:
        """Wait, and take each message as it comes. Left for long, one would expire in the outbox."""
        end, taken = self.now + timedelta(seconds=seconds), []
        while await self._run((end - self.now).total_seconds(), until=lambda: bool(self.store.queued())):
            taken += await self.collect()
        return taken

    async def collect(self) -> list[Message]:
        """Take what waits in the outbox as sent."""
        taken = self.store.claim(self.now)
        for message in taken:
            await self._signal(DeliveryResult(id=message.id, outcome="sent", claimed_at=self.now))
        await self._rest()
        return taken

    def _new_id(self) -> str:
        return (
            uuid.uuid5(uuid.NAMESPACE_OID, f"{self._seed} {self.now}") if self._seed else uuid.uuid4()
        ).hex

    async def _rest(self) -> None:
        await self._run(30, until=lambda: not (self.state and self.state.working))

    async def _signal(self, signal: Signal) -> None:
        self.now += TICK
        if self.state is None or self.state.closed:
            setup = await self.setup()
            state = core.begin(self.id, self._new_id(), setup, self.store.view, self.now)
            self._carry = Carry(conversation=state, setup=setup)
        if refusal := await self._advance([Received(signal, self.now)]):
            raise Problem(refusal)

    async def _run(self, seconds: float, until: Callable[[], bool] = lambda: False) -> bool:
        """Jump from each result or alarm to the next. False if the time ran out before `until` held."""
        end = self.now + timedelta(seconds=seconds)
        while not until():
            moments = [at for at, _ in self._results] + ([self._alarm.at] if self._alarm else [])
            if not moments or min(moments) > end:
                self.now = max(self.now, end)
                return False
            self.now = max(self.now, min(moments))
            due = [event for at, event in self._results if at <= self.now]
            self._results = [(at, event) for at, event in self._results if at > self.now]
            await self._advance(due)
        return True

    async def _advance(self, events: list[Event]) -> str | None:
        """Gives the reason, if a signal was refused."""
        assert self._carry is not None
        progress = await loop.advance(self._carry, events, self)
        self._carry, self._alarm = progress.carry, progress.alarm
        if (commit := progress.commit) and (
            (committed := self.store.record(commit)).voided or progress.again
        ):
            self._results.append((self.now, committed))
        for job in progress.jobs:
            if job.kind == "write":
                dispatches = (task.dispatch for task in progress.carry.conversation.tasks)
                self.writes += [it.call for it in dispatches if it and not it.failures]
            self._results.append(await self._perform(job))
        return next(iter(progress.refusals.values()), None)

    async def _perform(self, job: Job) -> tuple[datetime, Finished]:
        """Tried as often as its activity would be. The pauses are counted, and never slept."""
        kind, began, paused = jobs.JOBS[job.kind], time.monotonic(), 0.0
        for tries in range(1, kind.tries + 1):
            result = await self.do(job)
            if not (isinstance(result, Failure) and result.cause in kind.retried and tries < kind.tries):
                break
            paused += 2**tries / 4
        took = 0 if self._seed else time.monotonic() - began
        return self.now + timedelta(seconds=took + paused), Finished(job, result)

    # The loop's `World`.

    def clock(self) -> datetime:
        return self.now

    async def setup(self) -> Setup:
        return await self._services.setup()

    async def sync(self, request: Sync) -> Synced:
        return self.store.sync(request, self.now)

    async def record(self, commit: Commit) -> Committed:
        return self.store.record(commit)

    async def do(self, job: Job) -> Model:
        return await jobs.attempt(self._services, job)
