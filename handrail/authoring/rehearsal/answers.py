"""The results of a rehearsal's slow jobs. All but the knowledge search come from the record."""

from dataclasses import dataclass

from handrail import jobs
from handrail.authoring.rehearsal import turns
from handrail.authoring.rehearsal.past import Past
from handrail.domain.base import Model
from handrail.domain.events import Finished, Job
from handrail.domain.knowledge import Evidence, Recap
from handrail.domain.state import State
from handrail.domain.talk import SEARCH, Briefing
from handrail.domain.tools import Failure, ToolCall
from handrail.domain.vetting import Draft
from handrail.services import Services


class LeftTheRecord(Exception):
    """Why nobody can know how the conversation would have gone on."""


@dataclass
class Done:
    """A job of the past."""

    job: Job
    gist: object
    began: int  # the number of the step
    writes: tuple[str, ...]  # those that had started by then
    result: Model | None = None


def _gist(job: Job, state: State) -> object:
    """What must be the same for a recorded result to serve. For a model, wording is left out."""
    match job.request:
        case ToolCall() if job.kind == "write":
            return turns.written(job, state), turns.earlier_attempts(job, state)
        case ToolCall() as call:
            return call.model_dump(exclude={"records": {"used"}})
        case Briefing() as seen:
            tasks = [(it.flow, it.slots) for it in seen.tasks]
            read = [(it.tool, it.arguments, it.result) for it in seen.results if it.tool != SEARCH]
            passages = [it.answer for it in seen.passages]
            return seen.message, tasks, len(seen.listed), read, passages, seen.again
        case Draft() as draft:
            return draft.text, draft.passages
        case Recap():
            return None
    return job.request


class Answers:
    def __init__(self, past: Past, services: Services) -> None:
        self.done: dict[int, Done] = {}
        self._services = services
        self._writes: tuple[str, ...] = ()
        writes: tuple[str, ...] = ()
        for number, step in enumerate(past.steps):
            for event in step.events:
                if isinstance(event, Finished) and event.job.id in self.done:
                    self.done[event.job.id].result = event.result
            for job in step.jobs:
                writes += turns.writes([job], step.after)
                self.done[job.id] = Done(job, _gist(job, step.after), number, writes)

    def begun_in(self, step: int) -> dict[str, Done]:
        return {each.job.kind: each for each in self.done.values() if each.began == step}

    async def to(self, job: Job, state: State, step: int) -> Model:
        self._writes += turns.writes([job], state)
        gist, asks_shop = _gist(job, state), isinstance(job.request, ToolCall)
        alike = [it for it in self.done.values() if (it.job.kind, it.gist) == (job.kind, gist) and it.result]
        # What the shop said after a write does not hold in a conversation that has not made that write.
        alike = [it for it in alike if it.writes == self._writes or not asks_shop]
        nearest = min(alike, key=lambda it: (abs(it.began - step), it.began < step), default=None)
        if nearest and nearest.result and not isinstance(nearest.result, Evidence):  # a failed search stands
            return nearest.result
        if job.kind == "retrieve":
            return await jobs.attempt(self._services, job)
        if job.kind == "summarise":  # only a model reads a summary
            return Failure(cause="rehearsal")
        if isinstance(job.request, ToolCall):
            raise LeftTheRecord(f"the record does not say what {job.request.tool} would have answered")
        raise LeftTheRecord("a model would be asked something that it was not asked then")
