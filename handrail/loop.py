"""The loop that drives the core, for the workflow, `handrail test`, `check` and `rehearse` alike.

`advance` steps the core and does its quick jobs, until the conversation needs something slow or is at rest.
Whatever a customer will read is not stored here, but handed back. Under Temporal this runs before its
workflow task is in the history, and if that task were lost the next might decide otherwise.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

from handrail.domain import core
from handrail.domain.base import Model
from handrail.domain.core import inbox, view
from handrail.domain.events import Alarm, Event, Finished, Job, Received, Reloaded
from handrail.domain.payloads import Commit, Committed, Journal, Setup, Sync, Synced
from handrail.domain.state import Carry
from handrail.jobs import JOBS


class World(Protocol):
    """What the loop can reach. A failure of the store is raised, and the whole advance is made again."""

    def clock(self) -> datetime: ...

    async def setup(self) -> Setup: ...

    async def sync(self, request: Sync) -> Synced: ...

    async def record(self, commit: Commit) -> Committed: ...

    async def do(self, job: Job) -> Model: ...


@dataclass
class Progress:
    """What one advance came to."""

    carry: Carry
    jobs: list[Job] = field(default_factory=list)  # slow ones, to start
    journal: Journal | None = None  # not yet stored
    alarm: Alarm | None = None
    refusals: dict[Received, str] = field(default_factory=dict)

    @property
    def commit(self) -> Commit | None:
        state, options = self.carry.conversation, self.carry.setup.options
        return Commit(view=view.view(state, options), journal=self.journal) if self.journal else None

    @property
    def again(self) -> bool:
        """Whether there is more to do at once, when the commit has been stored."""
        return inbox.wants_sync(self.carry.conversation)

    def step(self, events: Sequence[Event], now: datetime, draining: bool) -> list[Job]:
        """Gives the quick jobs."""
        effects = core.step(self.carry.conversation, events, self.carry.setup, now, draining)
        self.carry, self.alarm = Carry(conversation=effects.state, setup=self.carry.setup), effects.alarm
        self.refusals |= effects.refusals
        if effects.journal:
            self.journal = self.journal.then(effects.journal) if self.journal else effects.journal
        slow = [job for job in effects.jobs if job.kind != "sync" and JOBS[job.kind].seconds]
        self.jobs += slow
        return [job for job in effects.jobs if job not in slow]


async def advance(
    carry: Carry, events: Sequence[Event], world: World, draining: bool = False, late: bool = False
) -> Progress:
    """While `draining`, no turn or write begins. If `late`, newer signals may wait, so no write does."""
    if core.may_reload(carry.conversation) and (setup := await world.setup()).version != carry.setup.version:
        carry, events = Carry(conversation=carry.conversation, setup=setup), [Reloaded(), *events]
    progress, quick = Progress(carry), list[Job]()
    while True:
        quick += progress.step(events, world.clock(), draining)
        job, events = quick[0] if quick else None, []
        reads = job is not None and isinstance(job.request, Sync)
        # Mere records wait for the end. Anything else must be stored before Redis is read again.
        if (journal := progress.journal) and (job is None or (reads and journal.pressing)):
            if journal.sends:
                if reads:
                    inbox.postpone_sync(progress.carry.conversation)
                return progress
            commit, progress.journal = progress.commit, None
            if commit and (committed := await world.record(commit)).voided:
                events = [committed]
                continue
        if job is None:
            return progress
        quick.remove(job)
        if isinstance(request := job.request, Sync):
            events = [Finished(job, await world.sync(request))]
            draining |= late and any(write.stage == "writing" for write in request.statement.writes)
        else:
            events = [Finished(job, await world.do(job))]
