"""The checks made in Redis before a customer's message is signalled to its workflow."""

import asyncio
from contextlib import suppress
from typing import Literal

from redis.exceptions import RedisError

from handrail.domain.base import digest
from handrail.domain.signals import INBOX_CHARACTERS, INBOX_MESSAGES, CustomerMessage
from handrail.store.connection import Store

Admission = Literal["new", "pending", "seen", "other_customer", "owner_lost", "full", "too_fast"]


async def admit(
    store: Store, conversation_id: str, message: CustomerMessage, per_minute: int, vouched: bool = False
) -> Admission:
    """`owner_lost` means that Temporal must be asked whose conversation it is. It is then `vouched` for."""
    admission: Admission = await store.run(
        "admit",
        conversation=conversation_id,
        customer=message.customer_id,
        anonymous=message.anonymous,
        seen=digest(conversation_id, message.message_id),
        vouched=vouched,
        size=message.size,
        per_minute=per_minute,
        max_messages=INBOX_MESSAGES,
        max_characters=INBOX_CHARACTERS,
    )
    return admission


async def owner(store: Store, conversation_id: str) -> str | None:
    found: str | None = await store.redis.hget(store.key("conversation", conversation_id), "customer")
    return found


async def bind(store: Store, conversation_id: str, customer_id: str) -> str:
    """Give a conversation that has no customer to this one, and say whose it is."""
    key = store.key("conversation", conversation_id)
    _, owner = (
        await store.redis.pipeline().hsetnx(key, "customer", customer_id).hget(key, "customer").execute()
    )
    return str(owner)


async def withdraw(store: Store, conversation_id: str, message: CustomerMessage) -> None:
    """Give back the place in the inbox of a message that could not be signalled."""
    seen = digest(conversation_id, message.message_id)
    await store.redis.hdel(store.key("pending", conversation_id), seen)
    await store.redis.zrem(store.key("unanswered"), seen)


async def announce_worker(store: Store) -> None:
    """Keep a short-lived key alive while the worker runs, so that other processes can tell that it does."""
    while True:
        with suppress(RedisError):
            await store.redis.set(store.key("worker"), 1, ex=5)
        await asyncio.sleep(1)


async def has_worker(store: Store) -> bool:
    return bool(await store.redis.exists(store.key("worker")))
