"""The photos that customers attach in the widget or to a mail. Only their addresses go into Temporal.

A photo expires until a worker reads the message that it is attached to. From then on it lasts as long as that
message does. `photos:ID` lists a conversation's recent ones, for its cap and for erasing the unattached.
"""

import re
import secrets

from redis.client import NEVER_DECODE

from handrail.domain.records import Message
from handrail.domain.signals import Attachment
from handrail.errors import Problem
from handrail.store.allowances import Allowance, Exhausted
from handrail.store.connection import Store

UNATTACHED_SECONDS = 3600
DAY = 86400
MAILED_BYTES_PER_DAY = 500 * 1024 * 1024  # anyone can send mail, and must not be able to fill Redis at once
_URL = re.compile(r"/v1/conversations/.+/photos/([^/]+)")
# By the bytes at given places. None of these can hold a script, as SVG can.
SIGNATURES = {
    "image/jpeg": [{0: b"\xff\xd8\xff"}],
    "image/png": [{0: b"\x89PNG\r\n\x1a\n", 12: b"IHDR"}],
    "image/webp": [{0: b"RIFF", 8: b"WEBPVP8"}],
    "image/gif": [{0: b"GIF87a"}, {0: b"GIF89a"}],
}


def type_of(data: bytes) -> str | None:
    for name, signatures in SIGNATURES.items():
        if any(all(data.startswith(mark, at) for at, mark in each.items()) for each in signatures):
            return name
    return None


def key(store: Store, conversation_id: str, photo_id: str) -> str:
    return store.key("photo", conversation_id, photo_id)


def attachment(conversation_id: str, photo_id: str) -> Attachment:
    """Its address is the staff's route."""
    return Attachment(kind="image", url=f"/v1/conversations/{conversation_id}/photos/{photo_id}")


def ids_in(message: Message) -> list[str]:
    return [found[1] for each in message.attachments if (found := _URL.fullmatch(each.url))]


def keys_in(store: Store, conversation_id: str, message: Message) -> list[str]:
    return [key(store, conversation_id, each) for each in ids_in(message)]


async def add(store: Store, conversation_id: str, data: bytes, limit: int, allowance: Allowance) -> str:
    """`limit` is for seven days, since a signed-in customer keeps one conversation for good."""
    photo_id = secrets.token_hex(12)
    answer = await store.run(
        "photo",
        conversation=conversation_id,
        id=photo_id,
        limit=limit,
        seconds=UNATTACHED_SECONDS,
        allowance=allowance.argument(store),
    )
    if answer == "full":
        raise Exhausted(f"a conversation takes at most {limit} photos in seven days", UNATTACHED_SECONDS)
    allowance.check(answer)
    if not await store.redis.set(key(store, conversation_id, photo_id), data, xx=True, keepttl=True):
        raise Problem("this conversation has been erased")
    return photo_id


async def add_mailed(store: Store, conversation_id: str, photo_id: str, data: bytes) -> bool:
    """False if today's mail has brought too many. Safe to repeat."""
    name, listed = key(store, conversation_id, photo_id), store.key("photos", conversation_id)
    if await store.redis.exists(name):
        return True
    spent = store.key("allowance", "mailed-photos")
    used, _ = await store.redis.pipeline().incrby(spent, len(data)).expire(spent, DAY, nx=True).execute()
    if used > MAILED_BYTES_PER_DAY:
        return False
    writes = store.redis.pipeline().zadd(listed, {photo_id: await store.now()}).expire(listed, 14 * DAY)
    await writes.set(name, data, ex=7 * DAY, nx=True).execute()
    return True


async def read(store: Store, conversation_id: str, photo_id: str) -> bytes | None:
    name = key(store, conversation_id, photo_id)
    data: bytes | None = await store.redis.execute_command("GET", name, **{NEVER_DECODE: True})
    return data
