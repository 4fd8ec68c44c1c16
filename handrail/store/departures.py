"""Conversations whose holder's account was removed. `accounts.remove` leaves the mark, and a worker acts."""

from collections.abc import AsyncIterator

from handrail.domain.base import digest
from handrail.store import indexing, queue
from handrail.store.connection import Store

LINGER_SECONDS = 15  # a claim that was on its way when the account went may still arrive
RETRY_SECONDS = 30


async def orphans(store: Store) -> AsyncIterator[tuple[str, str]]:
    """Each conversation to give back now, and its holder. One that stays held comes again later."""
    removed = store.key("removed")
    for name, at in await store.redis.zrange(removed, 0, -1, withscores=True):
        # Read first: until the indexes are built, an empty answer below proves nothing.
        complete = await indexing.built(store)
        views = await queue.held(store, name, limit=None)
        for view in views:
            if await store.redis.set(
                store.key("releasing", digest(name, view.id)), 1, ex=RETRY_SECONDS, nx=True
            ):
                yield view.id, name
        if complete and not views and await store.now() > at + LINGER_SECONDS * 1000:
            await store.redis.zrem(removed, name)
