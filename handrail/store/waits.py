"""The index of tasks that wait for the shop, and the checks made before an event wakes one.

A wait is one of its customer's open writes, so writes.lua keeps the index, and `forget` and `rebuild` cover
it. `waits` has every wait by when it began, and `awaited:HASH` those for one event's name and key. Both name
a wait as `PROPOSAL:OWNER`.
"""

import json

from handrail.domain.base import Json, Model, digest
from handrail.domain.records import View
from handrail.domain.signals import Id, Nudge
from handrail.domain.task import OpenWait
from handrail.store.allowances import Exhausted
from handrail.store.connection import Store, millis

REPEAT_SECONDS = 86_400  # for which an event's id is known. A later repeat only costs a read of the shop.


class Event(Nudge):
    event_id: Id


class Waiting(Model):
    conversation_id: str
    customer_id: str
    flow: str
    records: list[str]
    wait: OpenWait


def fields(wait: OpenWait | None) -> Json:
    """What writes.lua needs in order to index a write."""
    if wait is None:
        return {}
    awaited = {"awaited": digest(wait.event, wait.key)} if wait.event else {}
    return awaited | {"waits_since": millis(wait.since)}


def _handled(store: Store, event: Event) -> str:
    return store.key("event", digest(event.event_id, event.name, event.key))


async def admit(store: Store, event: Event, per_minute: int, per_wait: int) -> list[str]:
    """The conversations to wake. A repeat has none, and nor has an event that nothing waits for."""
    found = await store.run(
        "event",
        awaited=digest(event.name, event.key),
        handled=_handled(store, event),
        per_minute=per_minute,
        per_wait=per_wait,
    )
    if "retry_in" in found:
        limit = f"{per_wait} with one name and key" if found["alike"] else per_minute
        raise Exhausted(f"too many events: the most in a minute is {limit}", found["retry_in"])
    return list(found["conversations"])


async def mark_handled(store: Store, event: Event) -> None:
    await store.redis.set(_handled(store, event), 1, ex=REPEAT_SECONDS)


async def of(store: Store, view: View) -> list[Waiting]:
    """One conversation's, longest first."""
    owner = view.account or f"unverified:{view.customer_id}"
    stored = (json.loads(each) for each in await store.redis.hvals(store.key("writes", owner)))
    own = (it | {"customer_id": owner} for it in stored if "wait" in it and it["conversation_id"] == view.id)
    return sorted(map(Waiting.model_validate, own), key=lambda it: it.wait.since)


async def count(store: Store) -> int:
    return int(await store.redis.zcard(store.key("waits")))


async def page(store: Store, limit: int, offset: int = 0) -> list[Waiting]:
    """Longest wait first."""
    names = [
        it.split(":", 1) for it in await store.redis.zrange(store.key("waits"), offset, offset + limit - 1)
    ]
    reads = store.redis.pipeline(transaction=False)
    for proposal, owner in names:
        reads.hget(store.key("writes", owner), proposal)
    stored = zip(names, await reads.execute(), strict=True)
    found = (json.loads(write) | {"customer_id": owner} for (_, owner), write in stored if write)
    return [Waiting.model_validate(each) for each in found if "wait" in each]  # one may have just ended
