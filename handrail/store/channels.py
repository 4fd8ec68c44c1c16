"""What push channels keep in Redis: addresses, reply windows, quotas, sent parts and cursors.

A push channel is one that Handrail sends to by itself, such as Chatwoot or WeCom. A message that is too long
for the channel is sent as several parts.
"""

import json
import time
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from pydantic_core import to_json

from handrail.channels.base import Address, Holder
from handrail.domain.base import Model, digest
from handrail.domain.machines import Delivery
from handrail.store import mail
from handrail.store.connection import Store, millis, moment

KINDS = ("channel", "parts", "quota")  # the keys `<kind>:<conversation id>` that belong to a conversation
WEEK = 7 * 86400
FAILURES = 3  # after this many failures in a row, a channel counts as offline
FAILING_SECONDS = 30


class Link(Model):
    """One conversation's address and state in its channel.

    Each field is stored separately, so that the webhook and the sender cannot overwrite each other's changes.
    """

    address: Address | None = None  # None until the customer has written
    wrote_at: datetime | None = None
    holder: Holder = "bot"
    holder_at: float = 0
    contact: int | None = None  # whom the channel's desk files it under
    proposal_claimed: datetime | None = None
    proposal_out: datetime | None = None  # None while the latest proposal is still on its way

    @property
    def window_closes_at(self) -> datetime | None:
        hours = self.address.window_hours if self.address else None
        return self.wrote_at + timedelta(hours=hours) if self.wrote_at and hours else None


class Part(Model):
    key: str  # what the channel knows it by
    state: Delivery = Delivery.QUEUED
    cause: str = ""


class Sending(Model):
    """One outgoing message, as the channel takes it."""

    id: str
    conversation_id: str
    parts: list[Part]
    lease: str = ""
    trying_since: float | None = None

    @property
    def unsent(self) -> list[Part]:
        return [part for part in self.parts if part.state is not Delivery.SENT]


class ChannelFacts(Model):
    channel: str
    online: bool
    fault: str | None  # why the channel's latest request failed
    holder: Holder
    window_closes_at: datetime | None
    quota: int | None
    quota_left: int | None
    parts: dict[str, list[Part]]  # by the id of the message in the transcript
    thread: mail.Thread | None  # of a conversation by mail


async def channel_facts(store: Store, conversation_id: str) -> ChannelFacts | None:
    """None for a conversation that is not on a push channel."""
    link = await read_link(store, conversation_id)
    if (to := link.address) is None:
        return None
    stored = await store.redis.hgetall(store.key("parts", conversation_id))
    sendings = [Sending.model_validate_json(body) for name, body in stored.items() if ":" not in name]
    spent = len(await spent_quota(store, conversation_id))
    return ChannelFacts(
        channel=to.channel,
        online=await store.redis.exists(store.key("online", to.channel)),
        fault=await store.redis.hget(store.key("failing", to.channel), "cause"),
        holder=link.holder,
        thread=await mail.thread(store, conversation_id),
        window_closes_at=link.window_closes_at,
        quota=to.quota,
        quota_left=max(0, to.quota - spent) if to.quota else None,
        parts={
            each.id: [_reported(p, stored.get(f"report:{p.key}")) for p in each.parts] for each in sendings
        },
    )


async def read_link(store: Store, conversation_id: str) -> Link:
    fields = await store.redis.hgetall(store.key("channel", conversation_id))
    return Link.model_validate({name: json.loads(value) for name, value in fields.items()})


async def update_link(store: Store, conversation_id: str, **changes: Any) -> None:
    key = store.key("channel", conversation_id)
    fields = {name: to_json(value) for name, value in changes.items()}
    _, addressed = await store.redis.pipeline().hset(key, mapping=fields).hexists(key, "address").execute()
    # With no address, only people in the channel's desk have handled this conversation. Erasure would never
    # find its key, so the key has to expire.
    await (store.redis.persist(key) if addressed else store.redis.expire(key, WEEK))


async def expect_move(store: Store, conversation_id: str, holder: Holder) -> None:
    await store.redis.set(store.key("moving", holder, conversation_id), 1, ex=60)


async def was_our_move(store: Store, conversation_id: str, holder: Holder) -> bool:
    return bool(await store.redis.delete(store.key("moving", holder, conversation_id)))


async def first_claim(store: Store, message_id: str) -> datetime | None:
    return moment(await store.redis.hget(store.key("message", message_id), "claimed_at"))


async def spent_quota(store: Store, conversation_id: str) -> set[str]:
    return set(await store.redis.zrange(store.key("quota", conversation_id), 0, -1))


async def spend_quota(store: Store, conversation_id: str, *keys: str) -> None:
    name, now = store.key("quota", conversation_id), millis(datetime.now(UTC))
    await store.redis.pipeline().zadd(name, dict.fromkeys(keys, now), nx=True).expire(name, WEEK).execute()


async def exhaust_quota(store: Store, to: Address) -> None:
    """Mark the whole quota as spent. The channel has said that it is, whatever our own count shows."""
    await spend_quota(store, to.conversation_id, *map(str, range(to.quota or 1)))


async def refund_quota(store: Store, conversation_id: str, key: str) -> None:
    await store.redis.zrem(store.key("quota", conversation_id), key)


async def renew_quota(store: Store, conversation_id: str, wrote_at: datetime) -> None:
    """The customer has written, so earlier sends no longer count against the quota.

    A channel's times may be whole seconds, so sends up to a second later are forgotten too. If one of them
    did count, the channel will refuse a later send, and `exhaust_quota` corrects the count.
    """
    await store.redis.zremrangebyscore(store.key("quota", conversation_id), 0, millis(wrote_at) + 1000)


def _reported(part: Part, report: str | None) -> Part:
    return Part.model_validate_json(report) if report else part


async def read_sending(store: Store, conversation_id: str, message_id: str) -> Sending | None:
    key = store.key("parts", conversation_id)
    if not (body := await store.redis.hget(key, message_id)):
        return None
    sending = Sending.model_validate_json(body)
    reports = await store.redis.hmget(key, [f"report:{part.key}" for part in sending.parts])
    sending.parts = [_reported(*pair) for pair in zip(sending.parts, reports, strict=True)]
    return sending


async def save_sending(store: Store, sending: Sending) -> None:
    writes = store.redis.pipeline()
    writes.hset(store.key("parts", sending.conversation_id), sending.id, sending.model_dump_json())
    for part in sending.parts:
        writes.set(store.key("part", sending.conversation_id, part.key), sending.id, ex=WEEK)
    await writes.execute()


async def message_of(store: Store, conversation_id: str, key: str) -> str | None:
    """The id of the message that has this part."""
    message_id: str | None = await store.redis.get(store.key("part", conversation_id, key))
    return message_id


async def report_part(
    store: Store, conversation_id: str, key: str, state: Literal["sent", "failed"], cause: str
) -> Sending | None:
    """Store the channel's later report that a part was sent or has failed.

    The report can arrive before the send itself returns. It has its own field, so that the sender cannot
    overwrite it when it saves.
    """
    if (message_id := await message_of(store, conversation_id, key)) is None:
        return None
    sending = await read_sending(store, conversation_id, message_id)
    if sending is None or all(part.key != key for part in sending.parts):
        return None
    write = store.redis.hset if state == "failed" else store.redis.hsetnx
    report = Part(key=key, state=Delivery(state), cause=cause)
    await write(store.key("parts", conversation_id), f"report:{key}", report.model_dump_json())
    return await read_sending(store, conversation_id, message_id)


async def remember(store: Store, seconds: int, *what: str) -> None:
    await store.redis.set(store.key("noted", digest(*what)), 1, ex=seconds)


async def remembered(store: Store, *what: str) -> bool:
    return bool(await store.redis.exists(store.key("noted", digest(*what))))


async def count_failure(store: Store, channel: str, cause: str) -> None:
    key = store.key("failing", channel)
    writes = store.redis.pipeline().hincrby(key, "count").hset(key, "cause", cause)
    await writes.expire(key, FAILING_SECONDS).execute()


async def count_success(store: Store, channel: str) -> None:
    await store.redis.delete(store.key("failing", channel))


async def keeps_failing(store: Store, channel: str) -> bool:
    """Whether the channel has failed too often in a row. If so, this also marks it offline for the gate."""
    if int(await store.redis.hget(store.key("failing", channel), "count") or 0) < FAILURES:
        return False
    await store.redis.delete(store.key("online", channel))
    return True


class Cursor(Model):
    """How far an account's messages have been pulled."""

    since: int  # when Handrail first connected; what is older is not answered
    cursor: str = ""
    asked: int = 0  # callbacks so far
    served: int = 0  # those that a finished pull has covered
    tried: int = 0  # those that the latest pull set out to cover
    pulled_at: float = 0  # when that pull ended, well or not
    failures: int = 0  # pulls in a row that WeCom turned down or did not answer


async def read_cursor(store: Store, account: str) -> Cursor:
    key = store.key("cursor", account)
    _, fields = await store.redis.pipeline().hsetnx(key, "since", int(time.time())).hgetall(key).execute()
    return Cursor.model_validate(fields)


async def save_cursor(store: Store, account: str, **fields: str | float) -> None:
    writes = store.redis.pipeline().hset(store.key("cursor", account), mapping=fields)
    await writes.publish(store.key("changes"), f"cursor:{account}").execute()


async def ask_for_pull(store: Store, account: str, token: str) -> int:
    """Ask for the account to be pulled. Returns the number that `served` reaches once that is done."""
    writes = store.redis.pipeline().hincrby(store.key("cursor", account), "asked")
    writes.set(store.key("pull-token", account), token, ex=540)  # WeCom honours it for ten minutes
    asked, *_ = await writes.publish(store.key("changes"), f"cursor:{account}").execute()
    return int(asked)


async def pull_token(store: Store, account: str) -> str | None:
    token: str | None = await store.redis.get(store.key("pull-token", account))
    return token
