"""Reading conversations' records."""

import json
from collections.abc import Sequence

from handrail.domain.base import Mode, digest
from handrail.domain.records import AuditEvent, Message, View
from handrail.store.connection import Store


async def view(store: Store, conversation_id: str, default_mode: Mode) -> View | None:
    customer, stored = await store.redis.hmget(store.key("conversation", conversation_id), "customer", "view")
    if stored:
        return View.model_validate_json(stored)
    # Its first message has been accepted, and no worker has finished with it yet.
    return View(id=conversation_id, customer_id=customer, mode=default_mode) if customer else None


async def views(store: Store, ids: Sequence[str]) -> list[View]:
    reads = store.redis.pipeline(transaction=False)
    for each in ids:
        reads.hget(store.key("conversation", each), "view")
    return [View.model_validate_json(found) for found in await reads.execute() if found]


async def activity(store: Store, ids: Sequence[str]) -> list[float | None]:
    """When each conversation last changed."""
    return list(await store.redis.zmscore(store.key("conversations"), ids)) if ids else []


async def latest_first(store: Store, ids: Sequence[str]) -> list[str]:
    times = [at or 0 for at in await activity(store, ids)]
    return [each for _, each in sorted(zip(times, ids, strict=True), reverse=True)]


async def named(store: Store, term: str) -> list[str]:
    """The conversations with an id whose `search_term` this is, latest first."""
    return list(await store.redis.zinter([store.key("find", term), store.key("conversations")]))[::-1]


async def by_name(store: Store, names: list[str]) -> dict[str, Message]:
    """Messages by the names in their keys. A customer's message is not stored under its own id."""
    # At one moment, or a later message could be seen as sent and the one before it as still leased.
    reads = store.redis.pipeline()
    for each in names:
        reads.hmget(store.key("message", each), "body", "status")
    return {
        name: Message.model_validate(json.loads(body) | {"status": status})
        for name, (body, status) in zip(names, await reads.execute(), strict=True)
        if body
    }


async def messages(store: Store, ids: list[str]) -> list[Message]:
    return list((await by_name(store, ids)).values())


async def transcript(store: Store, conversation_id: str, limit: int, skip: int = 0) -> list[Message]:
    """Up to `limit` messages, oldest first, leaving out the newest `skip`."""
    ids = await store.redis.lrange(store.key("transcript", conversation_id), -limit - skip, -1 - skip)
    return await messages(store, ids)


async def written_since_filing(store: Store, view: View) -> list[Message]:
    """All that the customer wrote after the oldest approval was filed, however far back that is."""
    filed, limit = min((wait.since for wait in view.waits if wait.kind == "approval"), default=None), 20
    if filed is None:
        return []
    while len(found := await transcript(store, view.id, limit)) == limit and found[0].at > filed:
        limit *= 4
    return [each for each in found if each.role == "customer" and each.at > filed]


async def opening(store: Store, conversation_id: str, limit: int) -> list[Message]:
    return await messages(
        store, await store.redis.lrange(store.key("transcript", conversation_id), 0, limit - 1)
    )


async def audit(store: Store, conversation_id: str, numbers: range) -> list[AuditEvent]:
    found = await store.redis.hmget(store.key("audit", conversation_id), list(numbers)) if numbers else []
    return [AuditEvent.model_validate_json(event) for event in found if event]


async def replies_to(store: Store, conversation_id: str, message_id: str) -> list[str] | None:
    """The ids of the replies to a customer's message, once its turn has settled."""
    replies = await store.redis.hget(store.key("seen", digest(conversation_id, message_id)), "replies")
    return None if replies is None else list(json.loads(replies))
