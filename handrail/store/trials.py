"""A question that staff try in the console, carried to a worker and back. Only workers hold the index."""

import secrets

from handrail.domain.base import Model
from handrail.domain.knowledge import Evidence, Query
from handrail.store.connection import Store

WAIT_SECONDS = 30


class Trial(Query):
    id: str


class Tried(Model):
    evidence: Evidence  # of a search for the whole message, whether or not the reply came from one
    sent: list[str]
    drafts: list[str]
    handed_off: bool


async def ask(store: Store, query: Query) -> Tried | None:
    """None if no worker answers in time."""
    trial = Trial(id=secrets.token_hex(8), **query.model_dump())
    await _leave(store, store.key("trials"), trial.model_dump_json())
    for _ in range(WAIT_SECONDS):  # a second at a time, to stay under the socket's time limit
        if found := await store.redis.blpop([store.key("trials", trial.id)], 1):
            return Tried.model_validate_json(found[1])
    await store.redis.lrem(store.key("trials"), 1, trial.model_dump_json())
    return None


async def take(store: Store) -> Trial | None:
    """Waits up to a second for one."""
    found = await store.redis.blpop([store.key("trials")], 1)
    return Trial.model_validate_json(found[1]) if found else None


async def answer(store: Store, trial: Trial, tried: Tried) -> None:
    await _leave(store, store.key("trials", trial.id), tried.model_dump_json())


async def _leave(store: Store, key: str, body: str) -> None:
    await store.redis.pipeline().rpush(key, body).expire(key, WAIT_SECONDS).execute()
