"""Playing a past conversation's signals through another pack.

The play keeps step with the past: a job that the past also started in that step ends when that one did, so
races fall out as they did then. Any other job ends at once.
"""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime

from handrail.authoring.rehearsal import turns
from handrail.authoring.rehearsal.answers import Answers, Done, LeftTheRecord
from handrail.authoring.rehearsal.past import Past, Step
from handrail.authoring.rehearsal.people import translate
from handrail.authoring.rehearsal.readers import Readers
from handrail.authoring.rehearsal.turns import Turn
from handrail.authoring.runner.store import MemoryStore
from handrail.domain import core, signals
from handrail.domain.base import Model
from handrail.domain.core import outbox
from handrail.domain.events import Alarm, Effects, Event, Finished, Job, Received
from handrail.domain.machines import Delivery
from handrail.domain.payloads import Committed, Loaded, Progress, Setup, Sync, Synced
from handrail.domain.state import State


class Script:
    """The turns of one play, and the ids of the messages that each sent."""

    def __init__(self, began: datetime) -> None:
        self.turns = [Turn(at=began, who="timer", text="")]
        self.sent: list[list[str]] = [[]]

    def note(self, events: list[Event], before: State, effects: Effects) -> None:
        for turn in filter(None, map(turns.opened_by, events)):
            self.turns.append(turn)
            self.sent.append([])
        self.turns[-1].deeds += turns.deeds(before, effects)
        self.sent[-1] += [each.id for each in effects.journal.messages] if effects.journal else []


def script_of(past: Past) -> Script:
    script = Script(past.steps[0].now)
    for step in past.steps:
        script.note(step.events, step.before, step.effects)
    return script


class Play:
    def __init__(self, past: Past, then: Script, done: list[Done], definition: str, readers: Readers) -> None:
        self.script = Script(past.steps[0].now)
        self._past, self._then, self._done, self._definition = past, then, done, definition
        self._answers, self._store = Answers(done, readers), MemoryStore()
        self._state, self._setup = past.steps[0].before, self._changed(past.steps[0].setup)
        self._alarm: Alarm | None = None
        self._number = 0
        self._waiting: dict[int, Finished] = {}  # by the id of the past's job with which each ends
        self._ids = {each.id: each.id for each in self._state.recent}  # the past's messages -> this play's
        self._deliveries: dict[str, Progress] = {}  # by the past's ids
        self._twins: dict[int, dict[str, Done]] = defaultdict(dict)
        for each in done:
            self._twins[each.began][each.job.kind] = each

    def run(self) -> None:
        """Raises `LeftTheRecord` if it cannot go on. The script then holds all that is known."""
        alarm_then = None
        for number, step in enumerate(self._past.steps):
            self._number = number
            # A deadline that the past also had is met when its timer really fired.
            while self._alarm and self._alarm.at < step.now and not _same(self._alarm, alarm_then):
                self._step([], self._alarm.at, None)
            heard = [(old, new) for old in step.events if (new := self._hear(old, step))]
            refused = {
                new for old, new in heard if isinstance(new, Received) and old in step.effects.refusals
            }
            self._step([new for _, new in heard], step.now, step, refused)
            alarm_then = step.effects.alarm

    def _changed(self, setup: Setup) -> Setup:
        return setup.model_copy(update={"definition": self._definition})

    def _hear(self, event: Event, step: Step) -> Event | None:
        if isinstance(event, Finished):
            if isinstance(event.result, Synced):
                self._deliveries |= event.result.deliveries
            return self._waiting.pop(event.job.id, None)
        if isinstance(event, Committed):
            return Committed(voided=[self._ids[each] for each in event.voided if each in self._ids])
        if isinstance(event, Received):
            if event in step.effects.refusals and not isinstance(event.signal, signals.CustomerMessage):
                return event
            signal = translate(event.signal, step.before, self._state, self._ids)
            return replace(event, signal=signal) if signal else None
        return event

    def _step(
        self, events: list[Event], now: datetime, step: Step | None, refused: set[Received] | None = None
    ) -> None:
        twins = dict(self._twins[self._number]) if step else {}
        while True:
            for event in events:
                if isinstance(event, Finished) and isinstance(event.result, Loaded):
                    self._setup = event.result.setup
            effects = core.step(self._state, events, self._setup, now, bool(step and step.draining))
            for event, why in effects.refusals.items():
                if isinstance(event.signal, signals.StaffAction) and event not in (refused or ()):
                    raise LeftTheRecord(f"what staff did next would be refused: {why}")
            paired = len(self.script.sent[-1]) if not any(map(turns.opened_by, events)) else 0
            self.script.note(events, self._state, effects)
            self._state, self._alarm = effects.state, effects.alarm
            events = self._pair(paired, now)
            for job in effects.jobs:
                twin = twins.pop(job.kind, None)
                if twin and twin.result is None:
                    continue  # the record ends while it runs
                finished = Finished(job, self._result(job, twin, now))
                if twin:
                    self._waiting[twin.job.id] = finished
                else:
                    events.append(finished)
            if not events:
                return

    def _pair(self, start: int, now: datetime) -> list[Event]:
        """A turn's nth message shares the fate of the past's nth. One with no such twin arrives at once."""
        sent, then = self.script.sent[-1], self._then.sent[len(self.script.sent) - 1]
        self._ids |= dict(zip(then, sent, strict=False))
        extra = [it.id for it in self._state.outgoing if it.id in sent[max(start, len(then)) :]]
        return [Received(signals.DeliveryResult(id=each, outcome="sent"), now) for each in extra]

    def _result(self, job: Job, twin: Done | None, now: datetime) -> Model:
        if isinstance(job.request, Sync):
            return self._sync(job.request, twin, now)
        if job.kind == "load":
            loaded = twin and twin.result
            return Loaded(setup=self._changed(loaded.setup) if isinstance(loaded, Loaded) else self._setup)
        return self._answers.to(job, self._state, self._number)

    def _sync(self, request: Sync, twin: Done | None, now: datetime) -> Synced:
        """What Redis said at about that time, of this play's messages and writes."""
        syncs = [(it.began, it.result) for it in self._done if isinstance(it.result, Synced)]
        _, news = min(syncs, key=lambda it: abs(it[0] - self._number), default=(0, Synced()))
        known = self._deliveries | (news.deliveries if twin else {})
        deliveries = {self._ids[old]: it for old, it in known.items() if old in self._ids}
        for each in self._state.outgoing:
            if each.overdue and each.status in outbox.UNDER_WAY and not twin:
                deliveries[each.id] = Progress(status=Delivery.FAILED)
        stated = request.statement.writes if request.statement else []
        writes = self._store.state_writes(request.conversation_id, stated, now)
        for write in writes:
            for then in news.writes if twin else ():
                if then.conversation_id == write.conversation_id and then.records == write.records:
                    write.released_by, write.overtaken = then.released_by, then.overtaken
                    if (write.stage, then.stage) == ("reading", "queued"):  # another conversation held it
                        write.stage = "queued"
        return news.model_copy(
            update={
                "fresh": [receipt for _, each in syncs for receipt in each.fresh],
                "echoes": [receipt for _, each in syncs for receipt in each.echoes],
                "deliveries": {each: deliveries[each] for each in request.watch if each in deliveries},
                "writes": writes
                + [it for it in news.writes if it.conversation_id != request.conversation_id],
                "epoch": min(news.epoch, self._state.epoch),
                "version": news.version if twin else self._setup.version,
            }
        )


def _same(alarm: Alarm, other: Alarm | None) -> bool:
    return other is not None and alarm.name == other.name and abs((alarm.at - other.at).total_seconds()) < 5
