"""Who has a conversation open in the console."""

from handrail.store.connection import Store

SECONDS = 12


async def look(store: Store, conversation_id: str, agent: str) -> list[str]:
    """Mark the agent as having it open for a few seconds, and give the others who have."""
    key, now = store.key("looking", conversation_id), await store.now()
    writes = store.redis.pipeline().zremrangebyscore(key, "-inf", now)
    writes.zadd(key, {agent: now + SECONDS * 1000}).expire(key, SECONDS).zrange(key, 0, -1)
    return sorted(name for name in (await writes.execute())[-1] if name != agent)


async def leave(store: Store, conversation_id: str, agent: str) -> None:
    await store.redis.zrem(store.key("looking", conversation_id), agent)
