"""The activity that decides: it takes a workflow's news through `handrail.loop`, and says what to do next."""

import time
from collections.abc import Collection
from contextlib import nullcontext
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal

from temporalio import activity
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory

from activities import adoption, calls, display
from activities.contract import ADVANCE, Advance, Decision, Heard, Timer
from activities.news import event_of, name_of
from handrail import jobs, locales, loop
from handrail.domain import core, pieces
from handrail.domain.base import Model, digest
from handrail.domain.events import Alarm, Job
from handrail.domain.payloads import Commit, Committed, Setup, Sync, Synced
from handrail.domain.state import Carry
from handrail.services import Services
from handrail.store import Store, journal


@dataclass
class _World:
    services: Services
    store: Store
    request: Advance
    now: datetime
    began: float = field(default_factory=time.monotonic)
    synced: list[Synced] = field(default_factory=list)

    def clock(self) -> datetime:
        return self.now + timedelta(seconds=time.monotonic() - self.began)

    async def setup(self) -> Setup:
        return await self.services.setup()

    async def sync(self, request: Sync) -> Synced:
        self.synced.append(await journal.sync(self.store, request.model_copy(update=self.origin)))
        return self.synced[-1]

    async def record(self, commit: Commit) -> Committed:
        return await journal.record(self.store, commit.model_copy(update=self.origin))

    async def do(self, job: Job) -> Model:
        return await jobs.attempt(self.services, job)

    @property
    def origin(self) -> dict[str, Model]:
        return {"origin": self.request.origin}


@dataclass
class Decider:
    services: Services
    store: Store
    searchable: Collection[str]  # the search attributes that the namespace has

    @activity.defn(name=ADVANCE)
    async def advance(self, request: Advance) -> Decision:
        info = activity.info()
        late = not info.is_local  # it may have been retried for hours
        world = _World(self.services, self.store, request, info.started_time if late else request.now)
        async with calls.beating() if late else nullcontext():
            if not request.pieces:
                return self._decision(world, await self._begin(world, late), draining=False)
            carry = pieces.join(request.pieces)
            carry.setup.definition = locales.completed(carry.setup.definition)
            draining = _must_end(request, carry)
            events = [event_of(each) for each in request.news]
            progress = await loop.advance(carry, events, world, draining or request.more, late)
            decision = self._decision(world, progress, draining)
            decision.refused = [
                place for place, it in enumerate(events) if any(it is no for no in progress.refusals)
            ]
            decision.draining, decision.late = draining or request.more, late
            return decision

    async def _begin(self, world: _World, late: bool) -> loop.Progress:
        """A run with no carried state goes on from what Redis kept, or from the run that it replaces."""
        request, setup = world.request, await world.setup()
        saved, former = await journal.load(self.store, request.conversation_id)
        if former and not late:
            # The next advance changes what adoption reads, so this must be in the history before that runs.
            why, benign = "adopting takes a regular activity", ApplicationErrorCategory.BENIGN
            raise ApplicationError(why, type="Adopting", non_retryable=True, category=benign)
        if former:
            return await adoption.adopt(
                activity.client(), self.store, request.conversation_id, former, setup, world.clock()
            )
        state = core.begin(request.conversation_id, request.nonce, setup, saved, world.clock())
        return loop.Progress(Carry(conversation=state, setup=setup))

    def _decision(self, world: _World, progress: loop.Progress, draining: bool) -> Decision:
        request, state, options = world.request, progress.carry.conversation, progress.carry.setup.options
        rest, commit = _rest(request, progress.carry), progress.commit
        again = not request.pieces or (progress.again and not draining)
        ending: Literal["continue", "close", "cancel"] | None = None
        if state.closed:
            ending = "cancel" if state.cancelled_at else "close"
        elif not (state.jobs or request.more or again):  # a job's result would be lost
            # A reply's ack is on its way, and a signal that meets the end of a run has it replayed.
            long = request.origin.events > options.history_events or (rest and rest.at <= world.clock())
            if _must_end(request, progress.carry) or (long and not commit):
                ending = "continue"
        alarm = min(filter(None, (progress.alarm, rest)), key=lambda it: it.at, default=None)
        changed, dropped = pieces.changes(request.pieces, pieces.split(progress.carry))
        updates = {digest(it.update_id): it.update_id for it in request.news if isinstance(it, Heard)}
        # Each change of a search attribute is a history event, so passing states are left out.
        attributes = {} if state.jobs or again else display.attributes(state)
        return Decision(
            at=world.now,
            heard=[name_of(each) for each in request.news],
            synced=[each.model_dump(mode="json", exclude_defaults=True) for each in world.synced],
            changed=changed,
            dropped=dropped,
            calls=[calls.for_job(job, options) for job in progress.jobs],
            store=calls.for_commit(commit.model_copy(update=world.origin), options) if commit else None,
            refusals={
                update: why
                for event, why in progress.refusals.items()
                if (update := updates.get(event.request_id or ""))
            },
            again=again,
            timer=Timer(at=alarm.at, summary=alarm.name) if alarm else None,
            ending=ending,
            details=display.details(state, progress.alarm),
            attributes={name: value for name, value in attributes.items() if name in self.searchable},
        )


def _must_end(request: Advance, carry: Carry) -> bool:
    """A long run ends when it is at rest. These cannot wait for that, and are brought to rest."""
    erased, origin = carry.conversation.erased_at, request.origin
    overlong = request.crowded or origin.events > 2 * carry.setup.options.history_events
    return overlong or (erased is not None and erased.timestamp() > origin.began)


def _rest(request: Advance, carry: Carry) -> Alarm | None:
    """A silent conversation is soon evicted. Its next turn would then wait for this run's replay."""
    options = carry.setup.options
    if carry.conversation.jobs or request.origin.events <= options.history_events / 4:
        return None
    return Alarm(carry.conversation.active_at + timedelta(seconds=options.rest_seconds), "a new run")
