"""The leased outbox, as gateways and push channels use it, and the switch that stops automation."""

import json
import secrets
from datetime import datetime
from typing import Literal

from handrail.domain.base import Choice, Model
from handrail.domain.machines import Delivery
from handrail.domain.signals import WIDGET_CHANNEL, SendOutcome
from handrail.store import reading
from handrail.store.connection import Store, moment


class Item(Model):
    id: str
    conversation_id: str
    text: str
    lease: str
    attempt: int
    proposal_id: str | None = None
    choices: list[Choice] = []
    cue: Literal["draft", "handoff", "resume"] | None = None  # only push channels are offered these


class Claimed(Model):
    items: list[Item]
    changed: set[str]  # conversations in which the claim found a message that can no longer be offered


class Acked(Model):
    conversation_id: str
    cue: bool
    status: Delivery
    claimed_at: datetime | None


async def claim(
    store: Store,
    channel: str,
    limit: int,
    lease_seconds: float,
    *,
    conversation_id: str | None = None,
    push: bool = False,
    repeatable: bool = True,
    online: bool = True,
) -> Claimed:
    """Lease up to `limit` of a channel's outgoing messages.

    With `push`, each conversation gives one item at a time, and cues (news for the channel's own desk) are
    included. If sends are not `repeatable`, a message whose lease has expired becomes `unknown` and is not
    offered again. With `online` false, the claim does not mark the channel as online.
    """
    lease = secrets.token_hex(12)
    claimed = await store.run(
        "claim",
        channel=channel,
        limit=limit,
        lease=lease,
        lease_ms=int(lease_seconds * 1000),
        conversation=conversation_id,
        push=push,
        repeatable=repeatable,
        online=online,
    )
    items = []
    for found in claimed["items"]:
        body = json.loads(found["body"])
        known = {"conversation_id": found["conversation"], "attempt": found["attempt"], "lease": lease}
        items.append(Item.model_validate(body | known | {"cue": body.get("about")}))
    return Claimed(items=items, changed=set(claimed["changed"]))


async def ack(
    store: Store, item_id: str, lease: str, outcome: SendOutcome | Literal["later"], delay_seconds: float = 0
) -> Acked | Literal["missing", "stale"]:
    found = await store.run(
        "ack", id=item_id, lease=lease, outcome=outcome, delay_ms=int(delay_seconds * 1000)
    )
    if isinstance(found, str):
        return "missing" if found == "missing" else "stale"
    return Acked(
        conversation_id=found["conversation"],
        cue=found["kind"] == "cue",
        status=found["status"],
        claimed_at=moment(found.get("claimed_at")),
    )


async def mark_online(store: Store, channel: str) -> None:
    await store.redis.set(store.key("online", channel), 1, ex=60)


async def paused_by(store: Store) -> str | None:
    agent: str | None = await store.redis.get(store.key("paused"))
    return agent


async def set_paused(store: Store, agent: str | None) -> set[str]:
    """Pause automation in an agent's name, or resume it with None.

    Pausing returns the conversations that have unsent messages.
    """
    if agent is None:
        await store.redis.delete(store.key("paused"))
        return set()
    await store.redis.set(store.key("paused"), agent)
    channels = await store.redis.smembers(store.key("channels"))
    unsent = await store.redis.zunion([store.key("outbox", each) for each in channels]) if channels else []
    # Visitors who left the widget for good pile up here, and a signal would reopen each one's workflow.
    views = await reading.views(store, unsent)
    return set(unsent) - {view.id for view in views if view.closed and view.channel == WIDGET_CHANNEL}
