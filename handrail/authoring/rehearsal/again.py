"""Playing a past conversation's signals through another pack.

The play keeps step with the past: a job that the past also started in that step ends when that one did, so
races fall out as they did then. Any other job ends at once.
"""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import lru_cache

from handrail import jobs, loop
from handrail.authoring.rehearsal.answers import Answers, Done, LeftTheRecord
from handrail.authoring.rehearsal.past import Past, Step
from handrail.authoring.rehearsal.people import translate
from handrail.authoring.rehearsal.turns import Script
from handrail.authoring.runner.store import MemoryStore
from handrail.domain import signals
from handrail.domain.base import Model
from handrail.domain.core import outbox
from handrail.domain.events import Alarm, Event, Finished, Job, Received
from handrail.domain.fitting import fitted, shown_by
from handrail.domain.machines import Delivery
from handrail.domain.pack import from_definition
from handrail.domain.payloads import Commit, Committed, Progress, Setup, Sync, Synced
from handrail.domain.state import Carry
from handrail.services import Services

SLACK = timedelta(seconds=5)  # two deadlines as close as this are the same one


@lru_cache(maxsize=16)
def on_shop_of(recorded: str, definition: str) -> str:
    """The changed pack, without the optional tools and arguments that the recorded one's shop lacked."""
    pack = from_definition(definition)
    return fitted(pack, shown_by(from_definition(recorded), pack)).definition()


class Play:
    def __init__(self, past: Past, definition: str, services: Services) -> None:
        self._step = first = past.steps[0]
        self.then, self.script = Script(first.now), Script(first.now)
        for step in past.steps:
            self.then.note(step.events, step.before, step.after, step.jobs)
        self.flows: set[str | None] = set()  # that this play started
        self._past, self._definition, self._services = past, definition, services
        self._answers, self._store = Answers(past, services), MemoryStore()
        self._carry = Carry(conversation=first.before, setup=self._changed(first.setup))
        self._now, self._number = first.now, 0
        self._alarm: Alarm | None = None
        self._waiting: dict[int, Finished] = {}  # by the id of the past's job with which each ends
        self._ids = {each.id: each.id for each in first.before.recent}  # the past's messages -> this play's
        self._deliveries: dict[str, Progress] = {}  # by the past's ids
        self._syncs = [each for step in past.steps for each in step.synced]
        self._news = next(iter(self._syncs), Synced())  # the latest that Redis has said
        self._unsaid: list[Synced] = []  # what it has yet to say in this step

    async def run(self) -> None:
        """Raises `LeftTheRecord` if it cannot go on. The script then holds all that is known."""
        flows = self._carry.setup.pack.flows
        if any(not (task.sequel or task.flow in flows) for task in self._carry.conversation.tasks):
            raise LeftTheRecord("its record begins in a flow that the pack no longer has")
        for number, step in enumerate(self._past.steps):
            # A deadline that the past also had is met when its timer really fired.
            due = self._step.due
            while (alarm := self._alarm) and alarm.at < step.now and not (due and due < alarm.at + SLACK):
                await self._advance([], alarm.at, {}, None)
            self._step, self._number, self._unsaid = step, number, list(step.synced)
            events = [new for old in step.events if (new := self._hear(old, step))]
            await self._advance(events, step.now, self._answers.begun_in(number), step)
            while self._unsaid:
                self._listen()

    def _changed(self, setup: Setup) -> Setup:
        return setup.model_copy(update={"definition": on_shop_of(setup.definition, self._definition)})

    def _hear(self, event: Event, step: Step) -> Event | None:
        if isinstance(event, Finished):  # a job that was running when the record begins is this play's too
            return self._waiting.pop(event.job.id, None) if event.job.id in self._answers.done else event
        if isinstance(event, Committed):
            return Committed(voided=[self._ids[each] for each in event.voided if each in self._ids])
        if not isinstance(event, Received):
            return event
        if event in step.refused and not isinstance(event.signal, signals.CustomerMessage):
            return event
        signal = translate(event.signal, step.before, self._carry.conversation, self._ids)
        return replace(event, signal=signal) if signal else None

    async def _advance(
        self, events: list[Event], now: datetime, twins: dict[str, Done], step: Step | None
    ) -> None:
        self._now, draining, late = now, bool(step and step.draining), bool(step and step.late)
        followed = draining or bool(step and step.due == step.now)
        while True:
            progress = await loop.advance(self._carry, events, self, draining, late)
            for event, why in progress.refusals.items():
                if isinstance(event.signal, signals.StaffAction) and event not in self._step.refused:
                    raise LeftTheRecord(f"what staff did next would be refused: {why}")
            state = progress.carry.conversation
            sent = self.script.note(events, self._carry.conversation, state, progress.jobs)
            self._carry, self._alarm = progress.carry, progress.alarm
            if commit := progress.commit:
                await self.record(commit)
            events = self._pair(sent)
            for job in progress.jobs:
                twin = twins.pop(job.kind, None)
                if twin and twin.result is None:
                    continue  # the record ends while it runs
                finished = Finished(job, await self._answers.to(job, state, self._number))
                if twin:
                    self._waiting[twin.job.id] = finished
                else:
                    events.append(finished)
            if not events and (followed or not progress.again):
                return

    def _pair(self, new: list[str]) -> list[Event]:
        """A turn's nth message shares the fate of the past's nth. One with no such twin arrives at once."""
        sent, then = self.script.sent[-1], self.then.sent[len(self.script.sent) - 1]
        self._ids |= dict(zip(then, sent, strict=False))
        extra = [it.id for it in self._carry.conversation.outgoing if it.id in sent[len(then) :]]
        return [
            Received(signals.DeliveryResult(id=it, outcome="sent"), self._now) for it in extra if it in new
        ]

    def _listen(self) -> None:
        self._news = self._unsaid.pop(0)
        self._deliveries |= self._news.deliveries

    # The loop's `World`.

    def clock(self) -> datetime:
        return self._now

    async def setup(self) -> Setup:
        return self._changed(self._step.setup)

    async def do(self, job: Job) -> Model:
        return await jobs.attempt(self._services, job)

    async def record(self, commit: Commit) -> Committed:
        """A handoff takes back the replies that the past's did. No gateway had claimed those."""
        self.flows |= {each.subject for each in commit.journal.audit if each.machine == "task"}
        voided = {each.id for each in self._step.after.recent if each.status == Delivery.VOIDED}
        older = [it.id for it in self._step.before.outgoing if it.epoch < commit.view.epoch]
        return Committed(voided=[self._ids[it] for it in older if it in voided and it in self._ids])

    async def sync(self, request: Sync) -> Synced:
        """What Redis said at about that time, of this play's messages and writes."""
        if twin := bool(self._unsaid):
            self._listen()
        news, own = self._news, request.conversation_id
        deliveries = {self._ids[old]: it for old, it in self._deliveries.items() if old in self._ids}
        for each in () if twin else request.expire:
            if each not in deliveries or deliveries[each].status in outbox.UNDER_WAY:
                deliveries[each] = Progress(status=Delivery.FAILED)
        writes = self._store.state_writes(own, request.statement, self._now)
        for write in writes:
            for then in news.writes if twin else ():
                if then.conversation_id == own and then.records == write.records:
                    write.released_by, write.overtaken = then.released_by, then.overtaken
                    if write.share and then.share:  # other conversations may have used the allowance
                        write.over, write.uncounted = write.over or then.over, then.uncounted
                    if (write.stage, then.stage) == ("reading", "queued"):  # another conversation held it
                        write.stage = "queued"
        return news.model_copy(
            update={
                "fresh": [receipt for each in self._syncs for receipt in each.fresh],
                "echoes": [receipt for each in self._syncs for receipt in each.echoes],
                "deliveries": {each: deliveries[each] for each in request.watch if each in deliveries},
                "writes": writes + [it for it in news.writes if it.conversation_id != own],
                "epoch": min(news.epoch, self._carry.conversation.desk.epoch),
            }
        )
