"""Sending a channel's messages from the leased outbox. Any number of processes may do this at once."""

import asyncio
import time
from datetime import UTC, datetime
from typing import Literal

from handrail.channels.base import (
    Address,
    Channel,
    ChannelError,
    Holder,
    NotSent,
    QuotaSpent,
    Refused,
    Unsure,
)
from handrail.domain.base import Choice, Mode, digest
from handrail.domain.channels import abilities
from handrail.domain.machines import Delivery
from handrail.domain.signals import SendOutcome
from handrail.store import channels
from handrail.store.channels import Link, Part, Sending
from handrail.store.outbox import Item
from starter.channels.loops import report
from starter.client.conversations import Conversations

AT_ONCE = 20
PROBE_SECONDS = 5
CUE_ATTEMPTS = 15  # about five minutes
ECHO_SECONDS = 120

Result = SendOutcome | Literal["later"]


class Pusher:
    def __init__(self, conversations: Conversations, channel: Channel) -> None:
        self._conversations, self._store, self._channel = conversations, conversations.store, channel
        self._lease_seconds = 8 * channel.settings.timeout_seconds
        self._under_way: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        channel = self._channel
        with self._store.watching(f"channel:{channel.name}") as watch:
            while True:
                room = AT_ONCE - len(self._under_way)
                online = not await channels.keeps_failing(self._store, channel.name)
                for item in await self._conversations.claim(
                    channel.name,
                    room,
                    self._lease_seconds,
                    push=True,
                    repeatable=channel.repeatable,
                    online=online,
                ):
                    self._under_way.add(task := asyncio.create_task(self._handle(item)))
                    task.add_done_callback(self._under_way.discard)
                if len(self._under_way) >= AT_ONCE:
                    await asyncio.wait(self._under_way, timeout=1, return_when=asyncio.FIRST_COMPLETED)
                else:
                    await watch.changed()

    async def probe(self) -> None:
        """Keep testing a failing channel, so that it stays offline until it answers again.

        An offline channel is given little to send. Without these tests its failures would expire, and it
        would seem to have recovered.
        """
        while True:
            await asyncio.sleep(PROBE_SECONDS)
            if await channels.keeps_failing(self._store, self._channel.name):
                try:
                    await self._channel.check()
                except ChannelError as error:
                    await self._count(error)

    async def close(self) -> None:
        """Wait for the sends under way, since each would end as `unknown` if it were cut off."""
        await asyncio.gather(*self._under_way)
        await self._channel.close()

    async def _handle(self, item: Item) -> None:
        try:
            link = await channels.read_link(self._store, item.conversation_id)
            if link.address is None:
                report(f"Message {item.id} failed", Refused(f"it did not begin on {self._channel.name}"))
                result: Result = "failed"
            elif item.cue:
                result = await self._cue(item, link, link.address)
            else:
                result = await self._message(item, link, link.address)
            await self._conversations.ack(item.id, item.lease, result, min(2 ** min(item.attempt - 1, 5), 30))
            if result == "unknown" and await self._all_sent(item):  # its echo came just now
                await self._conversations.ack(item.id, item.lease, "sent")
        except Exception as error:
            report(f"Message {item.id} is left to its lease", error)

    async def _cue(self, item: Item, link: Link, to: Address) -> Result:
        moved = False
        try:
            if item.cue != "draft":
                await self._move(link, to, "human" if item.cue == "handoff" else "bot")
            moved = True
            if item.text:
                await self._channel.note(to, item.text)
        except ChannelError as error:
            await self._count(error)
            repeat = isinstance(error, NotSent) or (isinstance(error, Unsure) and not moved)
            return "later" if repeat and item.attempt < CUE_ATTEMPTS else "failed"
        return "sent"

    async def _move(self, link: Link, to: Address, holder: Holder) -> None:
        view = await self._conversations.view(to.conversation_id)
        if link.holder == "closed" or (view.mode is Mode.HUMAN_ONLY) != (holder == "human"):
            return  # things have moved on since the cue was queued
        if self._channel.announces_moves and link.holder != holder:
            await channels.expect_move(self._store, to.conversation_id, holder)
        holder = await self._channel.move(to, holder)
        if not self._channel.announces_moves:
            await channels.update_link(self._store, to.conversation_id, holder=holder, holder_at=time.time())

    async def _message(self, item: Item, link: Link, to: Address) -> Result:
        texts = self._channel.split(to, item.text)
        sending = await self._begin(item, len(texts))
        if item.proposal_id:
            claimed = await channels.first_claim(self._store, item.id)
            await channels.update_link(
                self._store, to.conversation_id, proposal_claimed=claimed, proposal_out=None
            )
        result = await self._parts(sending, texts, item.choices, link, to)
        waited = time.time() - (sending.trying_since or 0)
        if result == "later" and waited >= await self._patience(to):
            result = _give_up(sending.unsent[0], sending.unsent[0].cause)
        if result != "later":
            sending.trying_since = None
        await channels.save_sending(self._store, sending)
        if item.proposal_id and result in ("sent", "unknown"):
            await channels.update_link(self._store, to.conversation_id, proposal_out=datetime.now(UTC))
        return result

    async def _patience(self, to: Address) -> float:
        view = await self._conversations.view(to.conversation_id)
        return self._conversations.settings.delivery_wait(abilities(view.channel or "", view.sender))

    async def _begin(self, item: Item, count: int) -> Sending:
        sending = await channels.read_sending(self._store, item.conversation_id, item.id) or Sending(
            id=item.id,
            conversation_id=item.conversation_id,
            parts=[Part(key=digest(item.id, number)) for number in range(count)],
        )
        sending.lease, sending.trying_since = item.lease, sending.trying_since or time.time()
        for number, part in enumerate(sending.parts):
            if part.state is Delivery.FAILED:
                # Staff are retrying it. It needs a new key, or the channel would drop it as a repeat.
                sending.parts[number] = Part(key=digest(item.id, number, item.attempt))
            elif part.state is Delivery.LEASED:  # a process died while sending it
                part.state = Delivery.UNKNOWN
        return sending

    async def _parts(
        self, sending: Sending, texts: list[str], choices: list[Choice], link: Link, to: Address
    ) -> Result:
        if sending.unsent and (cause := await self._obstacle(sending, link, to)):
            return _give_up(sending.unsent[0], cause)
        deadline = time.monotonic() + self._lease_seconds / 2
        for part, text in zip(sending.parts, texts, strict=True):
            if part.state is Delivery.SENT:
                continue
            if time.monotonic() > deadline:
                return "later"  # this lease is running out, so the rest is sent under a new one
            offered = choices if part is sending.parts[-1] else []
            if (result := await self._part(sending, part, text, offered, to)) != "sent":
                return result
        return "sent"

    async def _obstacle(self, sending: Sending, link: Link, to: Address) -> str | None:
        """Why the message cannot be sent now, if it cannot.

        All of its parts are counted first, so that no quota is spent on half a message.
        """
        if link.window_closes_at and link.window_closes_at <= datetime.now(UTC):
            return f"the {to.window_hours}-hour window has closed; it opens when the customer writes again"
        if to.quota:
            spent = await channels.spent_quota(self._store, to.conversation_id)
            needed, left = len({part.key for part in sending.unsent} - spent), max(0, to.quota - len(spent))
            if needed > left:
                return (
                    f"it needs {needed} of the quota, which has {left} left until the customer writes again"
                )
        return None

    async def _part(
        self, sending: Sending, part: Part, text: str, choices: list[Choice], to: Address
    ) -> Result:
        store, before = self._store, part.state
        part.state = Delivery.LEASED
        await channels.save_sending(store, sending)
        await channels.remember(store, ECHO_SECONDS, to.conversation_id, *text.split())
        if to.quota:
            await channels.spend_quota(store, to.conversation_id, part.key)
        try:
            await self._channel.send(to, text, part.key, choices)
        except Unsure as error:
            if not await self._echoed(sending, part):
                await self._count(error)
                part.state, part.cause = Delivery.UNKNOWN, str(error)
                return "later" if self._channel.repeatable else "unknown"
        except ChannelError as error:
            await self._count(error)
            part.state, part.cause = before, str(error)
            if before is not Delivery.UNKNOWN:
                await channels.refund_quota(store, to.conversation_id, part.key)
            if isinstance(error, QuotaSpent):
                await channels.exhaust_quota(store, to)
            return "later" if isinstance(error, NotSent) else _give_up(part, part.cause)
        await channels.count_success(store, self._channel.name)
        part.state, part.cause = Delivery.SENT, ""
        return "sent"

    async def _echoed(self, sending: Sending, part: Part) -> bool:
        stored = await channels.read_sending(self._store, sending.conversation_id, sending.id)
        return stored is not None and all(each.key != part.key for each in stored.unsent)

    async def _all_sent(self, item: Item) -> bool:
        stored = await channels.read_sending(self._store, item.conversation_id, item.id)
        return stored is not None and not stored.unsent

    async def _count(self, error: ChannelError) -> None:
        report(self._channel.name, error)
        if not isinstance(error, Refused):
            await channels.count_failure(self._store, self._channel.name, str(error))


def _give_up(part: Part, cause: str) -> SendOutcome:
    """A part that an earlier attempt may have delivered cannot be called failed."""
    part.cause = cause
    if part.state is Delivery.UNKNOWN:
        return "unknown"
    part.state = Delivery.FAILED
    return "failed"
