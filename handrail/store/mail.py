"""What a conversation by mail keeps in Redis.

The hash `mail:ID` has its `Thread`, the ids of the mails that it has taken, and the Message-IDs of ours.
The list `mail-texts:ID` has the latest mails whole, by which a quote of them is known.
"""

import time

from handrail.domain.base import Model, digest
from handrail.store.connection import Store

KINDS = ("mail", "mail-texts")  # the keys `<kind>:<conversation id>`
TEXTS, LONGEST_TEXT = 6, 20_000
HOUR, DAY = 3600, 86400
DOWN_SECONDS = 120  # longer than the pause between looks that fail


class Thread(Model):
    """The customer's latest mail, which our next one answers."""

    address: str
    authenticated: bool
    name: str = ""
    subject: str = ""
    message_id: str | None = None
    references: list[str] = []


class Ours(Model):
    id: str  # in the transcript
    key: str  # of its part


async def thread(store: Store, conversation_id: str) -> Thread | None:
    stored = await store.redis.hget(store.key("mail", conversation_id), "thread")
    return Thread.model_validate_json(stored) if stored else None


async def save_thread(store: Store, conversation_id: str, latest: Thread) -> None:
    await store.redis.hset(store.key("mail", conversation_id), "thread", latest.model_dump_json())


async def texts(store: Store, conversation_id: str) -> list[str]:
    return list(await store.redis.lrange(store.key("mail-texts", conversation_id), 0, -1))


async def add_text(store: Store, conversation_id: str, text: str) -> None:
    key, text = store.key("mail-texts", conversation_id), text[:LONGEST_TEXT]
    await store.redis.pipeline().lrem(key, 0, text).rpush(key, text).ltrim(key, -TEXTS, -1).execute()


async def expire(store: Store, conversation_id: str, over: bool) -> None:
    """Any mail may quote one that has expired, so all go. The subject and name go with the last message."""
    await store.redis.delete(store.key("mail-texts", conversation_id))
    if over and (latest := await thread(store, conversation_id)):
        await save_thread(store, conversation_id, latest.model_copy(update={"name": "", "subject": ""}))


async def has_taken(store: Store, conversation_id: str, mail_id: str) -> bool:
    return bool(await store.redis.hexists(store.key("mail", conversation_id), f"taken:{mail_id}"))


async def note_taken(store: Store, conversation_id: str, mail_id: str) -> None:
    await store.redis.hset(store.key("mail", conversation_id), f"taken:{mail_id}", 1)


async def name_ours(store: Store, conversation_id: str, ours: Ours, fresh: str) -> str:
    """Its Message-ID: `fresh`, unless an earlier attempt gave it one."""
    key, field = store.key("mail", conversation_id), f"key:{ours.key}"
    _, message_id = await store.redis.pipeline().hsetnx(key, field, fresh).hget(key, field).execute()
    await store.redis.hset(key, f"ours:{message_id}", ours.model_dump_json())
    return str(message_id)


async def ours(store: Store, conversation_id: str, message_id: str) -> Ours | None:
    stored = await store.redis.hget(store.key("mail", conversation_id), f"ours:{message_id}")
    return Ours.model_validate_json(stored) if stored else None


async def spend_reply(store: Store, to: Thread, message_id: str, per_hour: int, per_day: int) -> bool:
    """False if the sender has had too many. A forger's count is apart from that of the address's owner."""
    key, now = store.key("allowance", "letters", digest(to.address, to.authenticated)), time.time()
    writes = store.redis.pipeline().zremrangebyscore(key, 0, now - DAY).zadd(key, {message_id: now}, nx=True)
    *_, hour, day = await writes.expire(key, DAY).zcount(key, now - HOUR, "+inf").zcard(key).execute()
    if hour <= per_hour and day <= per_day:
        return True
    await store.redis.zrem(key, message_id)
    return False


async def note_look(store: Store, failed: bool) -> None:
    """The mark lapses, so it does not outlive a channel that has been turned off."""
    key = store.key("mailbox-down")
    await (store.redis.set(key, 1, ex=DOWN_SECONDS) if failed else store.redis.delete(key))


async def mailbox_down(store: Store) -> bool:
    return bool(await store.redis.exists(store.key("mailbox-down")))
