"""How much one network address may use the widget or the webhook, and how often a proof may be wrong.

The counts are in Redis, so all processes share them.
"""

import secrets
from dataclasses import dataclass, field
from typing import Any

from handrail.domain.base import Json, digest
from handrail.domain.payloads import GUESS_SECONDS, Guess
from handrail.errors import Problem
from handrail.store.connection import Store

PLACE_SECONDS = 45


class Exhausted(Problem):
    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds  # until it is worth trying again


@dataclass(frozen=True)
class Allowance:
    """So many an hour. A script spends it in the same step as the work that it allows."""

    what: str
    address: str
    limit: int

    def argument(self, store: Store) -> Json:
        return {"key": store.key("allowance", self.what, digest(self.address)), "limit": self.limit}

    def check(self, answer: Any) -> None:
        if isinstance(answer, dict) and "wait" in answer:
            raise Exhausted(f"one address may have at most {self.limit} {self.what} an hour", answer["wait"])


@dataclass(frozen=True)
class Place:
    """An open stream's place among those of its address. It lapses unless it is kept."""

    store: Store
    address: str
    id: str = field(default_factory=lambda: secrets.token_hex(8))

    @property
    def _key(self) -> str:
        return self.store.key("allowance", "streams", digest(self.address))

    async def take(self, limit: int) -> None:
        if not await self.store.run("stream", key=self._key, id=self.id, seconds=PLACE_SECONDS, limit=limit):
            raise Exhausted(f"one address may have at most {limit} streams open", 15)

    async def keep(self) -> None:
        await self.store.run("stream", key=self._key, id=self.id, seconds=PLACE_SECONDS)

    async def leave(self) -> None:
        await self.store.redis.zrem(self._key, self.id)


async def count(store: Store, guess: Guess) -> bool:
    """False if it is one too many."""
    keys = [store.key("guesses", each) for each in guess.about]
    return bool(await store.run("guess", keys=keys, id=guess.id, limit=guess.limit, seconds=GUESS_SECONDS))


async def strike_off(store: Store, guess: Guess) -> None:
    for each in guess.about:
        await store.redis.zrem(store.key("guesses", each), guess.id)


async def count_webhook(store: Store, address: str, per_minute: int) -> None:
    """Anyone may post one, so each address has its own count, and a flood does not shut the platform out."""
    key = store.key("allowance", "webhooks", digest(address))
    used, _, left = await store.redis.pipeline().incr(key).expire(key, 60, nx=True).ttl(key).execute()
    if used > per_minute:
        raise Exhausted(f"one address may post at most {per_minute} webhooks a minute", max(1, left))
