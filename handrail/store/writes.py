"""Each customer's open writes, which hold and block their records. See `handrail.domain.core.holds`.

Beside them, `spent:OWNER` has the shares that the customer's writes have taken of their allowances.
"""

import json
from datetime import datetime

from handrail.domain.base import Json, Model
from handrail.domain.payloads import ListedWrite, Statement
from handrail.domain.task import Tagged
from handrail.store import waits
from handrail.store.connection import Store, millis, moment

MAX_LISTED = 60


class Block(Model):
    """A write of unknown outcome. No other may start on its records."""

    id: str  # the id of the write's proposal
    customer_id: str
    conversation_id: str
    flow: str
    records: list[str]
    since: datetime


def _listed(stored: Json) -> ListedWrite:
    return ListedWrite.model_validate(stored | {"since": moment(stored["since"])})


async def state(store: Store, conversation_id: str, statement: Statement) -> list[ListedWrite]:
    """Store a conversation's list of its open writes, and return all of the customer's.

    The result is cut to `MAX_LISTED`, so this conversation's writes come first, then those of unknown
    outcome.
    """
    stored = await store.run(
        "writes",
        conversation=conversation_id,
        owner=statement.owner,
        nonce=statement.nonce,
        at=millis(statement.at),
        writes=[
            write.model_dump(mode="json", exclude_none=True) | waits.fields(write.wait)
            for write in statement.writes
        ],
        unspent=statement.unspent,
    )
    listed = [_listed(each) for each in stored.values()]
    own = {write.id for write in statement.writes}
    return sorted(listed, key=lambda w: (w.id not in own, w.stage != "unknown", not w.parts, w.since))[
        :MAX_LISTED
    ]


async def tagged(store: Store, owner: str, now: datetime) -> dict[str, Tagged]:
    stored = await store.redis.hgetall(store.key("spent", owner))
    shares = {proposal: json.loads(each) for proposal, each in stored.items()}
    return {
        proposal: Tagged(tag=it["tag"], currency=it["currency"], amount=it["amount"])
        for proposal, it in shares.items()
        if "tag" in it and it["ends"] > millis(now)
    }


async def doubt_totals(store: Store) -> None:
    """Any customer's shares may be missing, so no allowance has room until its days have passed."""
    await store.redis.set(store.key("spent_known_from"), await store.now())


async def blocks(store: Store, limit: int) -> list[Block]:
    """The writes that block their records now, oldest first."""
    now = await store.now()
    due = await store.redis.zrangebyscore(store.key("blocks"), "-inf", now, 0, limit, withscores=True)
    reads, names = store.redis.pipeline(transaction=False), [name.split(":", 1) for name, _ in due]
    for proposal, owner in names:
        reads.hget(store.key("writes", owner), proposal)
    return [
        Block.model_validate(json.loads(stored) | {"customer_id": owner, "since": moment(since)})
        for (_, owner), (_, since), stored in zip(names, due, await reads.execute(), strict=True)
        if stored
    ]


async def release(store: Store, proposal_id: str, agent: str) -> str | None:
    """Stop a write from blocking its records. Returns its conversation's id, or None if it blocks nothing."""
    async for name, _ in store.redis.zscan_iter(store.key("blocks"), count=1000):
        proposal, owner = name.split(":", 1)
        if proposal == proposal_id and await store.run("release", id=proposal, owner=owner, agent=agent):
            stored = await store.redis.hget(store.key("writes", owner), proposal)
            return str(json.loads(stored)["conversation_id"])
    return None


async def listed(store: Store, owner: str) -> list[ListedWrite]:
    return [_listed(json.loads(each)) for each in await store.redis.hvals(store.key("writes", owner))]


async def drop(store: Store, owner: str, proposal_id: str) -> None:
    await store.run("drop", id=proposal_id, owner=owner)


async def erase(store: Store, customer: str) -> None:
    """Drop every open write and share under an id, of either kind."""
    for owner in (customer, f"unverified:{customer}"):
        await store.redis.delete(store.key("spent", owner))
        for proposal in await store.redis.hkeys(store.key("writes", owner)):
            await drop(store, owner, proposal)
