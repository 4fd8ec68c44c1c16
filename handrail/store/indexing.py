"""Keeping the desk's indexes complete, away from the path of a turn.

`follow` indexes the conversations that have changed lately. `patrol` goes round all of them, for what nothing
announced, such as data that was stored before an index existed.
Both keep their place in Redis, so any worker carries on where another stopped.
"""

import asyncio
import hashlib
import logging
from collections.abc import Sequence
from datetime import datetime

from redis.exceptions import RedisError

from handrail.domain.base import Json, Model
from handrail.domain.records import View
from handrail.store import queue, words
from handrail.store.connection import Store, millis

log = logging.getLogger(__name__)

BATCH = 50  # conversations
TEXTS = 200  # of one conversation, at a time
LAP = ("waiting", "conversations")  # those who wait come first
HOUR = 3_600_000


class _Text(Model):
    """A message or a note."""

    text: str
    at: datetime


async def keep(store: Store) -> None:
    """Index for as long as the worker runs. It works once a second, and hurries while it is behind."""
    while True:
        try:
            if await store.redis.set(store.key("worker", "indexing"), 1, px=900, nx=True):
                while any([await follow(store), await patrol(store)]):
                    await store.redis.set(store.key("worker", "indexing"), 1, ex=5)
                    await asyncio.sleep(0.02)
        except RedisError:
            log.debug("Indexing waits for Redis")
        await asyncio.sleep(1)


async def follow(store: Store) -> bool:
    """Index a batch of the conversations that changed since the last call. Says whether more are left."""
    active, places, now = store.key("conversations"), store.key("worker", "places"), await store.now()
    since = await store.redis.hget(places, "followed") or now - HOUR
    page = await store.redis.zrangebyscore(active, f"({since}", "+inf", 0, BATCH, withscores=True)
    if not page:
        return False
    # Others may share the last one's millisecond, and more may yet come in this one.
    until = int(page[-1][1])
    await index(store, await store.redis.zrangebyscore(active, f"({since}", until))
    await store.redis.hset(places, "followed", min(until, now - 1))
    return len(page) == BATCH


async def patrol(store: Store) -> bool:
    """Index the next batch of the round. Says whether the first round, which builds the indexes, goes on."""
    places = store.key("worker", "places")
    leg, cursor = (int(each or 0) for each in await store.redis.hmget(places, "leg", "cursor"))
    cursor, page = await store.redis.zscan(store.key(LAP[leg % len(LAP)]), cursor, count=BATCH)
    await index(store, [each for each, _ in page])
    await store.redis.hset(places, mapping={"leg": leg + (cursor == 0), "cursor": cursor})
    return not await built(store)


async def built(store: Store) -> bool:
    """Whether the first round is over, so that the indexes cover every conversation."""
    leg = int(await store.redis.hget(store.key("worker", "places"), "leg") or 0)
    return leg >= len(LAP)


async def index(store: Store, conversation_ids: Sequence[str]) -> None:
    """Bring these conversations' words, and their places in the queue, up to date."""
    while conversation_ids:
        found = await store.run(
            "unindexed", conversations=conversation_ids, limit=TEXTS, edition=words.EDITION
        )
        conversation_ids = []
        for each in found:
            try:
                changes = _changes(each)
            except ValueError:
                log.exception("A conversation's records cannot be read, so they were not indexed")
                continue
            if changes and (not await store.run("index", **changes) or each["more"]):
                conversation_ids.append(each["id"])


def _changes(found: Json) -> Json | None:
    filing = queue.filing(View.model_validate_json(found["view"]))
    misfiled = filing["sets"] != found["filed"]
    if not (misfiled or found["texts"] or found["more"]):
        return None
    terms: dict[str, int] = {}
    for text in sorted(map(_Text.model_validate_json, found["texts"]), key=lambda text: text.at):
        terms |= dict.fromkeys(words.terms_in(text.text), millis(text.at))
    return {
        "conversation": found["id"],
        "view": hashlib.sha1(found["view"].encode(), usedforsecurity=False).hexdigest(),
        "filing": filing if misfiled or found["texts"] else None,
        "marks": found["marks"],
        "terms": terms,
        "edition": words.EDITION,
    }
