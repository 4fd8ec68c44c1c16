"""What customers thought of their conversations: one rating for each."""

from datetime import datetime
from typing import Literal

from handrail.domain.base import Model
from handrail.store.connection import Store, millis

MAX_RATINGS = 100_000
BATCH = 1000


class Rating(Model):
    conversation_id: str
    score: int  # from 1 to 5
    comment: str = ""
    staffed: bool  # staff had been called, or had taken part
    at: datetime


async def add(store: Store, rating: Rating) -> Literal["stored", "repeated", "early"]:
    """`early` means that no worker has handled the conversation yet."""
    outcome: Literal["stored", "repeated", "early"] = await store.run(
        "rate", conversation=rating.conversation_id, at=millis(rating.at), body=rating.model_dump_json()
    )
    return outcome


async def of(store: Store, conversation_id: str) -> Rating | None:
    stored = await store.redis.get(store.key("rating", conversation_id))
    return Rating.model_validate_json(stored) if stored else None


async def since(store: Store, start: int) -> list[Rating]:
    """The ratings given since a time in milliseconds, such as `report.Period.start`, latest first."""
    ids = await store.redis.zrevrangebyscore(store.key("ratings"), "+inf", start, 0, MAX_RATINGS)
    found = []
    for first in range(0, len(ids), BATCH):
        stored = await store.redis.mget([store.key("rating", each) for each in ids[first : first + BATCH]])
        found += [Rating.model_validate_json(each) for each in stored if each]
    return found
