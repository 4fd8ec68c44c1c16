"""The loop of `workflows.conversation`, on a virtual clock.

A job is done as soon as the core asks for it, but its result is held back until the clock reaches the moment
at which it would have come. So a timer can fire during a slow job, as it would under Temporal.
"""

import uuid
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import cast

from handrail.authoring.runner import jobs
from handrail.authoring.runner.store import MemoryStore
from handrail.domain import core
from handrail.domain.core import view
from handrail.domain.events import Alarm, Event, Finished, Job, Received
from handrail.domain.payloads import Commit, Load, Loaded, Setup, Sync
from handrail.domain.records import Message
from handrail.domain.signals import CustomerMessage, DeliveryResult, Signal, StaffAction
from handrail.domain.state import State
from handrail.domain.tools import ToolCall
from handrail.errors import Problem
from handrail.services import Services

# A yes counts only if it is later than the proposal, so no two signals may share a moment.
TICK = timedelta(milliseconds=1)


class Conversation:
    _setup: Setup

    def __init__(self, services: Services, now: datetime | None = None) -> None:
        self.id, self.now = uuid.uuid4().hex, now or datetime.now(UTC)
        self.store = MemoryStore()
        self.writes: list[ToolCall] = []  # one for each write that was started, however many its attempts
        self._services = services
        self._state: State | None = None
        self._alarm: Alarm | None = None
        self._results: list[tuple[datetime, Event]] = []

    @property
    def state(self) -> State | None:
        return self._state

    async def say(self, message: CustomerMessage, seconds: float = 60) -> None:
        """Returns when the message has been dealt with. Any reply then waits for `collect`."""
        await self._signal(message)
        if not await self._run(seconds, until=lambda: message.message_id in self.store.settled):
            raise Problem(f"no reply within {seconds:g} seconds")

    async def act(self, action: StaffAction) -> None:
        await self._signal(cast(Signal, action))
        await self._rest()

    async def wait(self, seconds: float) -> None:
        await self._run(seconds)

    async def collect(self) -> list[Message]:
        """Take what waits in the outbox as sent."""
        taken = self.store.claim(self.now)
        for message in taken:
            await self._signal(DeliveryResult(id=message.id, outcome="sent", claimed_at=self.now))
        await self._rest()
        return taken

    async def _rest(self) -> None:
        await self._run(30, until=lambda: not (self._state and self._state.working))

    async def _signal(self, signal: Signal) -> None:
        self.now += TICK
        if self._state is None or self._state.closed:
            self._setup = await self._services.setup()
            loaded = Loaded(setup=self._setup, saved=self.store.view)
            self._state = core.begin(self.id, uuid.uuid4().hex, loaded, self.now)
        if refusal := await self._step([Received(signal, self.now)]):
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
            await self._step(due)
        return True

    async def _step(self, events: list[Event]) -> str | None:
        """Gives the reason, if a signal was refused."""
        assert self._state is not None
        for event in events:
            if isinstance(event, Finished) and isinstance(event.result, Loaded):
                self._setup = event.result.setup
        effects = core.step(self._state, events, self._setup, self.now)
        self._state, self._alarm = effects.state, effects.alarm
        if effects.journal:
            commit = Commit(view=view.view(self._state, self._setup.options), journal=effects.journal)
            if (committed := self.store.record(commit)).voided:
                self._results.append((self.now, committed))
        for job in effects.jobs:
            await self._start(job)
        return next(iter(effects.refusals.values()), None)

    async def _start(self, job: Job) -> None:
        if job.kind == "write" and isinstance(job.request, ToolCall):
            self.writes.append(job.request)
        if isinstance(job.request, Sync):
            synced = self.store.sync(job.request, (await self._services.setup()).version, self.now)
            self._results.append((self.now, Finished(job, synced)))
        elif isinstance(job.request, Load):
            self._results.append((self.now, Finished(job, Loaded(setup=await self._services.setup()))))
        else:
            result, took = await jobs.perform(job, self._services, self._setup.options)
            self._results.append((self.now + took, Finished(job, result)))
