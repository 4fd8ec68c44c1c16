"""One conversation. Signals and results go into one queue; the core decides; this carries it out."""

import asyncio
from collections.abc import Sequence
from datetime import datetime

from temporalio import workflow
from temporalio.common import RawValue

from domain import core, signals
from domain.base import Mode
from domain.core import view
from domain.events import Alarm, Event, Finished, Job, Received
from domain.records import Commit, Journal, Load, Loaded, Setup, Snapshot
from domain.state import Carry, State
from workflows import display, jobs

BATCH = 200  # events in one step, which bounds the journal that it makes


@workflow.defn
class Conversation:
    _state: State
    _setup: Setup

    def __init__(self) -> None:
        self._id = workflow.info().workflow_id.removeprefix(signals.WORKFLOW_PREFIX)
        self._loaded = False
        self._events: list[Event] = []
        self._journal: Journal | None = None
        self._local: list[Job] = []
        self._remote: set[asyncio.Task[None]] = set()
        self._alarm: Alarm | None = None
        self._timer: tuple[datetime, asyncio.Task[None]] | None = None
        self._due = True
        self._updates: dict[Received, asyncio.Future[signals.Verdict]] = {}
        self._decided: dict[Received, signals.Verdict] = {}

    @workflow.run
    async def run(self, carry: Carry | None = None) -> None:
        if carry:
            self._state, self._setup = carry.state, carry.setup
        else:
            loaded: Loaded = await jobs.in_redis("load", Load(conversation_id=self._id), Loaded)
            self._setup = loaded.setup
            self._state = core.begin(self._id, workflow.info().first_execution_run_id, loaded, workflow.now())
        self._loaded = True

        while True:
            if self._events or self._due:
                self._step()
            if self._journal and (self._journal.pressing or self._decided or not self._local):
                await self._commit(self._journal)
            elif self._decided:
                self._answer_updates()
            elif self._local:
                await self._perform(self._local.pop(0))
            elif not self._events:
                display.show(self._state, self._alarm, self._setup.searchable)
                if (self._state.closed or self._long) and not self._remote:
                    await workflow.wait_condition(
                        lambda: bool(self._events) or workflow.all_handlers_finished()
                    )
                    if self._events:
                        continue
                    if self._state.closed:
                        return
                    workflow.continue_as_new(Carry(state=self._state, setup=self._setup))
                self._arm()
                await workflow.wait_condition(lambda: bool(self._events) or self._due)

    # Named handlers would wedge the workflow on a payload with a missing or extra argument.
    @workflow.signal(dynamic=True)
    def signal(self, name: str, arguments: Sequence[RawValue]) -> None:
        self._receive(name, arguments)

    @workflow.update(dynamic=True)
    async def update(self, name: str, arguments: Sequence[RawValue]) -> signals.Verdict:
        """A signal that answers once Redis holds its effects, or with why it was refused."""
        verdict: asyncio.Future[signals.Verdict] = asyncio.get_running_loop().create_future()
        self._updates[self._receive(name, arguments)] = verdict
        return await verdict

    @workflow.query
    def snapshot(self) -> Snapshot:
        if not self._loaded:
            return Snapshot(id=self._id, mode=Mode.AI_ASSIST)
        return view.snapshot(self._state, self._setup.options)

    def _receive(self, name: str, arguments: Sequence[RawValue]) -> Received:
        event = Received(signals.parse(name, [each.payload.data for each in arguments]), workflow.now())
        self._events.append(event)
        return event

    @property
    def _long(self) -> bool:
        info = workflow.info()
        limit = self._setup.options.history_events
        return info.is_continue_as_new_suggested() or info.get_current_history_length() > limit

    def _step(self) -> None:
        events, self._events, self._due = self._events[:BATCH], self._events[BATCH:], False
        for event in events:
            if isinstance(event, Finished) and isinstance(event.result, Loaded):
                self._setup = event.result.setup
        draining = bool(self._events) or self._long
        outcome = core.step(self._state, events, self._setup, workflow.now(), draining)
        self._state, self._alarm = outcome.state, outcome.alarm
        if outcome.journal:
            self._journal = self._journal.then(outcome.journal) if self._journal else outcome.journal
        for event in events:
            if isinstance(event, Received) and event in self._updates:
                self._decided[event] = signals.Verdict(refusal=outcome.refusals.get(event))
        for job in outcome.jobs:
            if job.kind in jobs.LOCAL:
                self._local.append(job)
            else:
                self._remote.add(asyncio.create_task(self._perform(job)))

    async def _perform(self, job: Job) -> None:
        result = await jobs.perform(job, self._setup.options)
        self._events.append(Finished(job, result))
        self._remote = {task for task in self._remote if task is not asyncio.current_task()}

    async def _commit(self, journal: Journal) -> None:
        self._journal = None
        committed = await jobs.store(
            Commit(view=view.view(self._state, self._setup.options), journal=journal)
        )
        if committed.voided:
            self._events.insert(0, committed)
        self._answer_updates()

    def _answer_updates(self) -> None:
        for event, verdict in self._decided.items():
            self._updates.pop(event).set_result(verdict)
        self._decided = {}

    def _arm(self) -> None:
        """Keep one timer. One that rings early does no harm, and leaving it saves two history events."""
        alarm = self._alarm
        if alarm is None or (self._timer and self._timer[0] <= alarm.at):
            return
        if self._timer:
            self._timer[1].cancel()
        self._timer = alarm.at, asyncio.create_task(self._ring(alarm))

    async def _ring(self, alarm: Alarm) -> None:
        await workflow.sleep(max(alarm.at - workflow.now(), jobs.SECOND / 100), summary=alarm.name)
        self._timer, self._due = None, True
