"""The results of a rehearsal's jobs: from the record, or from the local readers if they have changed."""

from dataclasses import dataclass

from handrail.authoring.rehearsal import turns
from handrail.authoring.rehearsal.past import Past
from handrail.authoring.rehearsal.readers import Readers
from handrail.domain.base import Model, digest
from handrail.domain.events import Finished, Job
from handrail.domain.finding import Lineup
from handrail.domain.knowledge import Brief, Recap
from handrail.domain.state import State
from handrail.domain.tools import Failure, ToolCall
from handrail.domain.understanding import Scene

LOCAL = ("understand", "match", "retrieve")


class LeftTheRecord(Exception):
    """Why nobody can know how the conversation would have gone on."""


@dataclass
class Done:
    """A job of the past."""

    job: Job
    state: State
    began: int  # the number of the step
    writes: tuple[str, ...]  # those that had started before it
    ended: int | None = None
    result: Model | None = None


def jobs_of(past: Past) -> list[Done]:
    jobs: dict[int, Done] = {}
    writes: tuple[str, ...] = ()
    for number, step in enumerate(past.steps):
        for event in step.events:
            if isinstance(event, Finished):
                jobs[event.job.id].ended, jobs[event.job.id].result = number, event.result
        for job in step.effects.jobs:
            jobs[job.id] = Done(job, step.effects.state, number, writes)
            if job.kind == "write":
                writes += (turns.written(job, step.effects.state),)
    return list(jobs.values())


def _gist(job: Job, state: State) -> object:
    """What must be the same for a recorded result to serve. For a model, wording is left out."""
    match job.kind, job.request:
        case "write", _:
            return turns.written(job, state)
        case _, ToolCall() as call:
            return call.model_dump(exclude={"records": {"used"}})
        case "extract", Scene() as scene:
            return scene.text, scene.flow, scene.asking, scene.confirming, len(scene.listed)
        case "understand", Scene() as scene:
            return scene.now.date(), scene.model_dump(exclude={"now", "lines"})
        case _, Lineup() as lineup:
            return lineup.kind, lineup.words, [(each.key, each.data) for each in lineup.candidates]
        case _, Brief() as brief:
            return brief.message, [each.answer for each in brief.passages], digest(brief.rounds)
        case _, Recap():
            return None
    return job.request


class Answers:
    def __init__(self, done: list[Done], readers: Readers) -> None:
        self._done, self._readers = done, readers
        self._writes: tuple[str, ...] = ()

    def to(self, job: Job, state: State, step: int) -> Model:
        gist = _gist(job, state)
        alike = (it for it in self._done if it.job.kind == job.kind and it.result and self._serves(it))
        nearest = sorted(alike, key=lambda it: (abs(it.began - step), it.began < step))
        result = next((it.result for it in nearest if _gist(it.job, it.state) == gist), None)
        if job.kind == "write":
            self._writes += (str(gist),)
        if result:
            return result
        if job.kind in LOCAL:
            return self._readers.do(job)
        if job.kind == "summarise":  # only a model reads a summary
            return Failure(cause="rehearsal")
        if not isinstance(job.request, ToolCall):
            raise LeftTheRecord("a model would be asked something that it was not asked then")
        raise LeftTheRecord(f"the record does not say what {job.request.tool} would have answered")

    def _serves(self, done: Done) -> bool:
        if done.job.kind in LOCAL:
            return is_current(done, self._readers)
        # What the shop said after a write does not hold in a conversation that has not made that write.
        return done.writes == self._writes or not isinstance(done.job.request, ToolCall)


def is_current(done: Done, readers: Readers) -> bool:
    """Whether a local job would give the same today. One that failed is taken as an outage, and stands."""
    return getattr(done.result, "basis", None) in (None, readers.basis.of(done.job.kind))
