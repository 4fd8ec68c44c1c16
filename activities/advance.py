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
from activities.contract import ADVANCE, Advance, Decision, Timer, packed
from activities.news import event_of, name_of
from activities.packs import Packs
from handrail import jobs, locales, loop
from handrail.domain import core, pieces
from handrail.domain.base import Model
from handrail.domain.events import Job
from handrail.domain.payloads import Commit, Committed, Setup, Sync, Synced
from handrail.domain.state import Carry
from handrail.services import Services
from handrail.store import Store, journal
from handrail.store.connection import millis

STORED_AT = "stored_at"  # a piece: when the conversation last gave Redis anything


@dataclass
class _World:
    services: Services
    store: Store
    request: Advance
    now: datetime
    began: float = field(default_factory=time.monotonic)
    synced: list[Synced] = field(default_factory=list)
    recorded: bool = False

    def clock(self) -> datetime:
        return self.now + timedelta(seconds=time.monotonic() - self.began)

    async def setup(self) -> Setup:
        return await self.services.setup()

    async def sync(self, request: Sync) -> Synced:
        self.synced.append(await journal.sync(self.store, request.model_copy(update=self.origin)))
        return self.synced[-1]

    async def record(self, commit: Commit) -> Committed:
        self.recorded = True
        return await journal.record(self.store, commit.model_copy(update=self.origin))

    async def do(self, job: Job) -> Model:
        return await jobs.attempt(self.services, job)

    @property
    def origin(self) -> dict[str, Model]:
        times = {"at": millis(self.now), "stored_at": self.request.pieces.get(STORED_AT, 0)}
        return {"origin": self.request.origin.model_copy(update=times)}


@dataclass
class Decider:
    services: Services
    store: Store
    packs: Packs
    searchable: Collection[str]  # the search attributes that the namespace has

    @activity.defn(name=ADVANCE)
    async def advance(self, request: Advance) -> bytes:
        info = activity.info()
        late = not info.is_local  # it may have been retried for hours
        world = _World(self.services, self.store, request, info.started_time if late else request.now)
        async with calls.beating() if late else nullcontext():
            if request.pieces:
                carry, events = pieces.join(request.pieces), [event_of(each) for each in request.news]
                carry.setup.definition = locales.completed(await self.packs.fetch(carry.setup.definition))
                leaving = _must_end(request, carry)
                progress = await loop.advance(carry, events, world, leaving or request.more, late)
            else:
                progress, events, leaving = await self._begin(world, late), [], False
            decision = self._decision(world, progress, leaving)
            held = pieces.split(progress.carry, await self.packs.keep(progress.carry.setup.definition))
        stores = world.synced or world.recorded or decision.store
        held[STORED_AT] = millis(world.now) if stores else request.pieces.get(STORED_AT, 0)
        decision.changed, decision.dropped = pieces.changes(request.pieces, held)
        why = {id(event): refusal for event, refusal in progress.refusals.items()}
        decision.refusals = {place: why[id(it)] for place, it in enumerate(events) if id(it) in why}
        decision.draining, decision.late = leaving or request.more, late
        return packed(decision)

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

    def _decision(self, world: _World, progress: loop.Progress, leaving: bool) -> Decision:
        request, state, options = world.request, progress.carry.conversation, progress.carry.setup.options
        alarm, commit = progress.alarm, progress.commit
        again = not request.pieces or (progress.again and not leaving)
        ending: Literal["continue", "close", "cancel"] | None = None
        if state.closed:
            ending = "cancel" if state.life.cancelled_at else "close"
        elif not (state.jobs or request.more or again):  # a job's result would be lost
            # A signal that meets the end of a run has its task done again. So end after a light one, such as
            # a reply's ack. One that reads messages would grow with each try, and never get through.
            long = request.origin.events > options.history_events
            if _must_end(request, progress.carry) or (long and not (commit or world.synced)):
                ending = "continue"
        # Each change of a search attribute is a history event, so passing states are left out.
        attributes = {} if state.jobs or again else display.attributes(state)
        return Decision(
            at=world.now,
            heard=[name_of(each) for each in request.news],
            synced=[each.model_dump(mode="json", exclude_defaults=True) for each in world.synced],
            calls=[calls.for_job(job, options) for job in progress.jobs],
            store=calls.for_commit(commit.model_copy(update=world.origin), options) if commit else None,
            again=again,
            timer=Timer(at=alarm.at, summary=alarm.name) if alarm else None,
            ending=ending,
            at_rest=ending == "continue" and not leaving and activity.info().is_local,
            details=display.details(state, alarm),
            attributes={name: value for name, value in attributes.items() if name in self.searchable},
        )


def _must_end(request: Advance, carry: Carry) -> bool:
    """A long run ends when it is at rest. These cannot wait for that, and are brought to rest."""
    erased, origin = carry.conversation.life.erased_at, request.origin
    overlong = request.crowded or origin.events > 6 * carry.setup.options.history_events
    return overlong or (erased is not None and erased.timestamp() > origin.began)
