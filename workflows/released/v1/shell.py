"""The workflow of format 1. It differs from the released one only in that it stops where history ends."""

import asyncio
from collections.abc import Callable
from datetime import datetime

from temporalio import workflow

from workflows.released.v1 import core, display, jobs, signals
from workflows.released.v1.base import Json, Model
from workflows.released.v1.core import view
from workflows.released.v1.events import Alarm, Event, Finished, Job, Received
from workflows.released.v1.records import Commit, Journal, Load, Loaded, Setup
from workflows.released.v1.state import Carry, State

BATCH = 200  # events in one step, which bounds the journal that it makes


class Shell:
    _state: State
    _setup: Setup

    def __init__(self) -> None:
        self._id = workflow.info().workflow_id.removeprefix(signals.WORKFLOW_PREFIX)
        self.loaded = False
        self._events: list[Event] = []
        self._journal: Journal | None = None
        self._local: list[Job] = []
        self._remote: set[asyncio.Task[None]] = set()
        self._alarm: Alarm | None = None
        self._timer: tuple[datetime, asyncio.Task[None]] | None = None
        self._due = True
        self._updates: dict[Received, Callable[[str | None], None]] = {}
        self._decided: dict[Received, str | None] = {}
        self._passes = 0
        self.unhandled: dict[Received, Callable[[], None]] = {}  # each can be passed on to today's core
        self.writing: asyncio.Future[Model] | None = None  # the result of the latest write

    def _history_has_ended(self) -> bool:
        # A patch's answer holds for the whole run, so each pass asks about a new one.
        self._passes += 1
        return workflow.patched(f"leave-format-1/{self._passes}")

    async def replay(self, argument: Json | None) -> Json | None:
        """Gives the state and setup that the history leads to, or None if no state was made yet."""
        if argument:
            carry = Carry.model_validate(argument)
            self._state, self._setup = carry.state, carry.setup
        else:
            loaded: Loaded = await jobs.in_redis("load", Load(conversation_id=self._id), Loaded)
            if self._history_has_ended():
                return None
            self._setup = loaded.setup
            self._state = core.begin(self._id, workflow.info().first_execution_run_id, loaded, workflow.now())
        self.loaded = True

        while not self._history_has_ended():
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
                        return self.carry()
                    workflow.continue_as_new(Carry(state=self._state, setup=self._setup))
                self._arm()
                await workflow.wait_condition(lambda: bool(self._events) or self._due)

        if self._journal:
            await self._commit(self._journal)
        self._answer_updates()
        if self._timer:
            self._timer[1].cancel()
        self._state.closed = False  # if it is still idle, today's core closes it
        return self.carry()

    def wake(self) -> None:
        self._due = True

    def carry(self) -> Json:
        return Carry(state=self._state, setup=self._setup).model_dump(mode="json")

    def snapshot(self) -> Json:
        return view.snapshot(self._state, self._setup.options).model_dump(mode="json")

    def receive(
        self,
        name: str,
        payloads: list[bytes],
        answer: Callable[[str | None], None] | None,
        pass_on: Callable[[], None],
    ) -> None:
        event = Received(signals.parse(name, payloads), workflow.now())
        self._events.append(event)
        self.unhandled[event] = pass_on
        if answer:
            self._updates[event] = answer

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
            if isinstance(event, Received):
                del self.unhandled[event]
            if isinstance(event, Received) and event in self._updates:
                self._decided[event] = outcome.refusals.get(event)
        for job in outcome.jobs:
            if job.kind in jobs.LOCAL:
                self._local.append(job)
            else:
                if job.kind == "write":
                    self.writing = asyncio.get_running_loop().create_future()
                self._remote.add(asyncio.create_task(self._perform(job)))

    async def _perform(self, job: Job) -> None:
        result = await jobs.perform(job, self._setup.options)
        self._events.append(Finished(job, result))
        if job.kind == "write" and self.writing:
            self.writing.set_result(result)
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
        for event, refusal in self._decided.items():
            self._updates.pop(event)(refusal)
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
