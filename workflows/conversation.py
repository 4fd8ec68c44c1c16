"""The workflow: one for each conversation.

Signals, updates and activities' results all go into one queue. The loop in `run` hands them to the pure core,
and carries out what it asks for: store a journal, run jobs, wake at a deadline. No handler changes the state
or waits for an activity, so handlers cannot race.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from functools import partial

from pydantic import BaseModel
from temporalio import workflow
from temporalio.common import RawValue

from activities.contract import Activities
from handrail.domain import core, signals, upgrade
from handrail.domain.base import Json, Mode, Model, digest
from handrail.domain.core import view
from handrail.domain.events import INLINE_JOBS, Alarm, Cancelled, Event, Finished, Job, Received
from handrail.domain.payloads import Commit, Journal, Load, Loaded, Setup
from handrail.domain.records import Snapshot
from handrail.domain.state import Carry, State
from handrail.domain.tools import Attempts
from workflows import display, jobs
from workflows.released.v1.shell import Shell

BATCH = 200  # events in one step, which bounds the journal that it makes
Answer = Callable[[str | None], None]  # ends an update, with why it was refused if it was


@workflow.defn(name=signals.WORKFLOW)
class Conversation:
    _state: State
    _setup: Setup

    def __init__(self) -> None:
        self._id = workflow.info().workflow_id.removeprefix(signals.WORKFLOW_PREFIX)
        self._loaded = False
        self._events: list[Event] = []  # that the core has not yet seen
        self._journal: Journal | None = None  # what Redis has not yet been told
        self._local: list[Job] = []  # quick jobs, which the loop awaits one by one
        self._remote: set[asyncio.Task[None]] = set()  # slow jobs, which run beside the loop
        self._alarm: Alarm | None = None  # the core's next deadline
        self._timer: tuple[datetime, asyncio.Task[None]] | None = None
        self._due = True  # the core must step even with no event
        self._updates: dict[Received, Answer] = {}  # whose callers are waiting
        self._decided: dict[Received, str | None] = {}  # to be answered once the journal is stored
        # A run that an earlier release began must be replayed by its code. See `workflows.released`.
        self._released = None if workflow.patched("format-2") else Shell()

    @workflow.run
    async def run(self, carried: Json | None = None) -> None:
        # A cancellation would interrupt whatever the loop awaits, even a write. The core is told instead.
        living, cancelled = asyncio.create_task(self._live(carried)), None
        while not living.done():
            try:
                await workflow.wait([living])
            except asyncio.CancelledError as error:
                if workflow.cancellation_reason() is None:  # the worker is only evicting this run
                    raise
                cancelled = error
                self._cancel()
        living.result()
        if cancelled and self._state.cancelled_at:
            raise cancelled

    def _cancel(self) -> None:
        self._events.append(Cancelled())
        if self._released:
            self._released.wake()

    async def _live(self, carried: Json | None) -> None:
        if self._released:
            carried = await self._released.replay(carried)
            if carried and carried["state"]["closed"]:
                return
        await self._begin(carried)
        while True:
            await self._catch_up()
            display.show(self._state, self._alarm, self._setup)
            if not self._may_end:
                self._arm()
                await workflow.wait_condition(lambda: bool(self._events) or self._due or self._may_end)
            elif self._state.closed:
                return
            else:
                self._state.expired = False
                workflow.continue_as_new(Carry(conversation=self._state, setup=self._setup))

    # Named handlers would wedge the workflow on a payload with a missing or extra argument.
    @workflow.signal(dynamic=True)
    def signal(self, name: str, arguments: Sequence[RawValue]) -> None:
        self._receive(name, arguments)

    @workflow.update(dynamic=True)
    async def update(self, name: str, arguments: Sequence[RawValue]) -> signals.Verdict:
        """A signal that answers once Redis holds its effects, or with why it was refused."""
        verdict: asyncio.Future[signals.Verdict] = asyncio.get_running_loop().create_future()
        self._receive(name, arguments, lambda refusal: verdict.set_result(signals.Verdict(refusal=refusal)))
        return await verdict

    @workflow.query
    def snapshot(self) -> Snapshot:
        if self._released and self._released.loaded:
            return Snapshot.model_validate(self._released.snapshot())
        if not self._loaded:
            return Snapshot(id=self._id, mode=Mode.AI_ASSIST)
        return view.snapshot(self._state, self._setup.options)

    @workflow.query
    def state(self) -> Json | None:
        """All that `handrail rebuild` can restore, as it would be carried to a new run."""
        if self._released and self._released.loaded:
            return self._released.carry()
        if not self._loaded:
            return None
        return Carry(conversation=self._state, setup=self._setup).model_dump(mode="json")

    def _receive(self, name: str, arguments: Sequence[RawValue], answer: Answer | None = None) -> None:
        payloads = [each.payload.data for each in arguments]
        update = workflow.current_update_info()
        event = Received(signals.parse(name, payloads), workflow.now(), digest(update.id) if update else None)
        if self._released:
            self._released.receive(name, payloads, answer, partial(self._enqueue, event, answer))
        else:
            self._enqueue(event, answer)

    def _enqueue(self, event: Received, answer: Answer | None) -> None:
        self._events.append(event)
        if answer:
            self._updates[event] = answer

    async def _begin(self, carried: Json | None) -> None:
        """Take up the state that was carried or handed over, or else what Redis kept."""
        if carried and "conversation" in carried:
            carry = Carry.model_validate(carried)
        else:
            loaded = await jobs.in_redis(Activities.load, Load(conversation_id=self._id))
            if carried:
                carry = upgrade.from_format_1(carried, loaded.setup)
            else:
                state = core.begin(self._id, workflow.info().first_execution_run_id, loaded, workflow.now())
                carry = Carry(conversation=state, setup=loaded.setup)
        self._state, self._setup, self._loaded = carry.conversation, carry.setup, True
        released, self._released = self._released, None
        if released:
            for pass_on in released.unhandled.values():
                pass_on()
            if (write := self._state.jobs.get("write")) and released.writing:
                job = Job(write.id, "write", Model(), write.label)
                self._remote.add(asyncio.create_task(self._await_released_write(job, released.writing)))

    @property
    def _long(self) -> bool:
        info = workflow.info()
        limit = self._setup.options.history_events
        full = info.is_continue_as_new_suggested() or info.get_current_history_length() > limit
        return full or self._state.expired

    @property
    def _rest(self) -> Alarm | None:
        """A silent conversation is soon evicted. Its next turn would then wait for this run's replay."""
        options = self._setup.options
        if self._remote or workflow.info().get_current_history_length() <= options.history_events / 4:
            return None
        return Alarm(at=self._state.active_at + options.rest_seconds * jobs.SECOND, name="a new run")

    @property
    def _may_end(self) -> bool:
        """Whether the run should end, and has no activity in flight whose result would be lost."""
        rested = (rest := self._rest) and rest.at <= workflow.now()
        ending = self._state.closed or self._long or bool(rested)
        return ending and not self._remote and workflow.all_handlers_finished()

    async def _catch_up(self) -> None:
        """Work until no event, journal or quick job is left."""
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
                return

    def _step(self) -> None:
        events, self._events, self._due = self._events[:BATCH], self._events[BATCH:], False
        for event in events:
            if isinstance(event, Finished) and isinstance(event.result, Loaded):
                self._setup = event.result.setup
        draining = bool(self._events) or self._long
        effects = core.step(self._state, events, self._setup, workflow.now(), draining)
        self._state, self._alarm = effects.state, effects.alarm
        if effects.journal:
            self._journal = self._journal.then(effects.journal) if self._journal else effects.journal
        for event in events:
            if isinstance(event, Received) and event in self._updates:
                self._decided[event] = effects.refusals.get(event)
        for job in effects.jobs:
            if job.kind in INLINE_JOBS:
                self._local.append(job)
            else:
                self._remote.add(asyncio.create_task(self._perform(job)))

    async def _perform(self, job: Job) -> None:
        self._finish(job, await jobs.perform(job, self._setup.options))

    async def _await_released_write(self, job: Job, writing: Awaitable[BaseModel]) -> None:
        self._finish(job, Attempts.model_validate({"last": (await writing).model_dump()}))

    def _finish(self, job: Job, result: Model) -> None:
        self._events.append(Finished(job, result))
        self._remote = {task for task in self._remote if task is not asyncio.current_task()}

    async def _commit(self, journal: Journal) -> None:
        self._journal = None
        options = self._setup.options
        committed = await jobs.store(Commit(view=view.view(self._state, options), journal=journal), options)
        if committed.voided:
            self._events.insert(0, committed)
        self._answer_updates()

    def _answer_updates(self) -> None:
        for event, refusal in self._decided.items():
            self._updates.pop(event)(refusal)
        self._decided = {}

    def _arm(self) -> None:
        """Keep one timer. One that rings early does no harm, and leaving it saves two history events."""
        alarm = min(filter(None, (self._alarm, self._rest)), key=lambda it: it.at, default=None)
        if alarm is None or (self._timer and self._timer[0] <= alarm.at):
            return
        if self._timer:
            self._timer[1].cancel()
        self._timer = alarm.at, asyncio.create_task(self._ring(alarm))

    async def _ring(self, alarm: Alarm) -> None:
        await workflow.sleep(max(alarm.at - workflow.now(), jobs.SECOND / 100), summary=alarm.name)
        self._timer, self._due = None, True
