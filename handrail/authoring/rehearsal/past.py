"""Playing a tape as it happened.

A history holds every result, but not what a local activity was asked, so it has no drafts and no scenes. The
core gives them again when it is stepped exactly as `workflows.conversation` stepped it: a change to that loop
belongs here too. Each call and each reply is checked against the history, so a drift cannot pass unseen.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime

from pydantic import ValidationError

from handrail.authoring.rehearsal.tape import NotJudged, Reel, Result, Tape
from handrail.domain import core
from handrail.domain.base import Model
from handrail.domain.events import INLINE_JOBS, Effects, Event, Finished, Job, Received
from handrail.domain.finding import Match, Pick
from handrail.domain.knowledge import Composition, Evidence, Summary
from handrail.domain.payloads import Committed, Journal, Loaded, Setup, Synced
from handrail.domain.state import Carry, State
from handrail.domain.tools import Attempts, Failure, ToolCall, ToolResult, next_attempt
from handrail.domain.understanding import Extraction, Reading

BATCH = 200
DRIFT = "this version of Handrail does not reproduce its record"
ACTIVITY = {"check": "lookup", "extract": "read"}  # any other job has an activity of its own name
GIVES: dict[str, type[Model]] = {
    "load": Loaded,
    "sync": Synced,
    "record": Committed,
    "understand": Reading,
    "match": Match,
    "retrieve": Evidence,
    "lookup": ToolResult,
    "write": ToolResult,
    "read": Extraction,
    "pick": Pick,
    "compose": Composition,
    "summarise": Summary,
}


@dataclass
class Step:
    now: datetime
    before: State
    events: list[Event]
    setup: Setup
    draining: bool
    effects: Effects


@dataclass
class Past:
    conversation_id: str
    steps: list[Step] = field(default_factory=list)


class _Ended(Exception):
    """The run's history goes no further."""


def replay(tape: Tape) -> Past:
    past = Past(tape.conversation_id)
    try:
        for reel in tape.reels:
            with suppress(_Ended):
                _Loop(past, reel).run()
    except ValidationError as error:
        raise NotJudged(DRIFT) from error
    if not past.steps:
        raise NotJudged("no worker has handled it yet")
    return past


def _value(result: Result) -> Model:
    value = result.value
    return value if isinstance(value, Failure) else GIVES[result.activity].model_validate_json(value)


class _Loop:
    def __init__(self, past: Past, reel: Reel) -> None:
        self._past, self._reel, self._moments = past, reel, iter(reel.moments)
        self._events: list[Event] = []
        self._local: list[Job] = []
        self._remote: dict[tuple[str, int], Job] = {}
        self._started: Counter[str] = Counter()
        self._write: tuple[Job, datetime, list[ToolResult | Failure]] | None = None
        self._awaited: Result | None = None
        self._journal: Journal | None = None
        self._due, self._decided = True, False

    def run(self) -> None:
        self._listen()
        if self._reel.carried:
            carry = Carry.model_validate_json(self._reel.carried)
            self._state, self._setup = carry.conversation, carry.setup
        else:
            loaded = _value(self._await("load"))
            assert isinstance(loaded, Loaded)
            self._setup = loaded.setup
            self._state = core.begin(self._past.conversation_id, self._reel.nonce, loaded, self._moment.at)
        while True:
            if self._events or self._due:
                self._step()
            if self._journal and (self._journal.pressing or self._decided or not self._local):
                self._commit(self._journal)
            elif self._decided:
                self._decided = False
            elif self._local:
                job = self._local.pop(0)
                result = _value(self._await(job.kind))
                self._events.append(Finished(job, result))
            elif not self._events:
                self._listen()
                if self._awaited:
                    raise NotJudged(DRIFT)

    def _step(self) -> None:
        events, self._events, self._due = self._events[:BATCH], self._events[BATCH:], False
        for event in events:
            if isinstance(event, Finished) and isinstance(event.result, Loaded):
                self._setup = event.result.setup
            self._decided |= isinstance(event, Received) and event.request_id is not None
        moment = self._moment
        draining = bool(self._events) or moment.crowded or moment.length > self._setup.options.history_events
        effects = core.step(self._state, events, self._setup, moment.at, draining)
        self._past.steps.append(Step(moment.at, self._state, events, self._setup, draining, effects))
        self._state = effects.state
        if effects.journal:
            self._journal = self._journal.then(effects.journal) if self._journal else effects.journal
        for job in effects.jobs:
            if job.kind in INLINE_JOBS:
                self._local.append(job)
            elif job.kind == "write":
                self._write = job, moment.at, []
            else:
                name = ACTIVITY.get(job.kind, job.kind)
                self._remote[name, self._started[name]] = job
                self._started[name] += 1

    def _commit(self, journal: Journal) -> None:
        self._journal = None
        result = self._await("record")
        stored = (
            [(m["id"], m["text"]) for m in result.request["journal"]["messages"]] if result.request else []
        )
        if (result.request or journal.sends) and stored != [(m.id, m.text) for m in journal.messages]:
            raise NotJudged(DRIFT)
        if isinstance(committed := _value(result), Committed) and committed.voided:
            self._events.insert(0, committed)
        self._decided = False

    def _await(self, activity: str) -> Result:
        while self._awaited is None:
            self._listen()
        result, self._awaited = self._awaited, None
        if result.activity != activity:
            raise NotJudged(DRIFT)
        return result

    def _listen(self) -> None:
        if (moment := next(self._moments, None)) is None:
            raise _Ended
        self._moment = moment
        self._due |= moment.rang
        self._events += moment.signals
        for result in moment.results:
            if result.activity in (*INLINE_JOBS, "record"):
                self._awaited = result
            elif result.activity == "write" and self._write:
                self._attempted(result, *self._write)
            elif job := self._remote.pop((result.activity, result.number), None):
                self._events.append(Finished(job, _answer(job, result)))
            else:
                raise NotJudged(DRIFT)

    def _attempted(
        self, result: Result, job: Job, began: datetime, tried: list[ToolResult | Failure]
    ) -> None:
        value = _answer(job, result)
        assert isinstance(job.request, ToolCall) and isinstance(value, ToolResult | Failure)
        tried.append(value)
        left = self._setup.options.write_deadline - (self._moment.at - began).total_seconds()
        if isinstance(ended := next_attempt(job.request, tried, left), Attempts):
            self._events.append(Finished(job, ended))
            self._write = None


def _answer(job: Job, result: Result) -> Model:
    if isinstance(job.request, ToolCall):
        asked = job.request.model_dump(mode="json", include={"tool", "arguments"})
        if not asked.items() <= (result.request or {}).items():
            raise NotJudged(DRIFT)
    return _value(result)
