"""Work that the console carries to a worker and waits for. Only workers hold the index and the model's key.

Nothing of an errand stays in Redis for longer than its sender waits.
"""

import secrets

from handrail.store.connection import Store

WAIT_SECONDS = 30


def new_id() -> str:
    return secrets.token_hex(8)


async def send(store: Store, kind: str, id_: str, body: str) -> str | None:
    """The answer, or None if no worker gives one in time."""
    await _leave(store, store.key(kind), body)
    for _ in range(WAIT_SECONDS):  # a second at a time, to stay under the socket's time limit
        if found := await store.redis.blpop([store.key(kind, id_)], 1):
            return str(found[1])
    await store.redis.lrem(store.key(kind), 1, body)
    return None


async def take(store: Store, kind: str) -> str | None:
    """Waits up to a second for one."""
    found = await store.redis.blpop([store.key(kind)], 1)
    return str(found[1]) if found else None


async def answer(store: Store, kind: str, id_: str, body: str) -> None:
    await _leave(store, store.key(kind, id_), body)


async def _leave(store: Store, key: str, body: str) -> None:
    await store.redis.pipeline().rpush(key, body).expire(key, WAIT_SECONDS).execute()
