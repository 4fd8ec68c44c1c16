"""A question that staff try in the console, carried to a worker and back. Only workers hold the index."""

from handrail.domain.base import Model
from handrail.domain.knowledge import Evidence, Query
from handrail.store import errands
from handrail.store.connection import Store


class Trial(Query):
    id: str


class Tried(Model):
    evidence: Evidence  # of a search for the whole message, whether or not the reply came from one
    sent: list[str]
    drafts: list[str]
    handed_off: bool


async def ask(store: Store, query: Query) -> Tried | None:
    """None if no worker answers in time."""
    trial = Trial(id=errands.new_id(), **query.model_dump())
    found = await errands.send(store, "trials", trial.id, trial.model_dump_json())
    return Tried.model_validate_json(found) if found else None


async def take(store: Store) -> Trial | None:
    found = await errands.take(store, "trials")
    return Trial.model_validate_json(found) if found else None


async def answer(store: Store, trial: Trial, tried: Tried) -> None:
    await errands.answer(store, "trials", trial.id, tried.model_dump_json())
