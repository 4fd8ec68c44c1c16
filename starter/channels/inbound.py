"""Turning a channel's events into signals. Each call returns once Temporal has it, and is safe to repeat."""

import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Literal

from handrail.channels.base import Address, Holder, split
from handrail.domain.base import Choice, Mode
from handrail.domain.machines import Delivery
from handrail.domain.records import View
from handrail.domain.signals import (
    MAX_TEXT,
    Attachment,
    CustomerMessage,
    Recall,
    Resume,
    StaffReply,
    Takeover,
)
from handrail.store import channels, reading
from starter.client.conversations import Conflict, Conversations, NotFound

MAX_ATTACHMENTS = 10
TAPPABLE = 500  # how many messages back a choice is still known as ours


def is_fresh(timestamp: str, seconds: int = 300) -> bool:
    """Whether a signature's time is near enough to ours that it is no replay."""
    try:
        return abs(time.time() - float(timestamp)) <= seconds
    except ValueError:
        return False


class Inbound:
    """Handles the events of one conversation."""

    def __init__(self, conversations: Conversations, to: Address) -> None:
        self._conversations, self._store = conversations, conversations.store
        self.to, self.id = to, to.conversation_id

    async def customer_wrote(
        self,
        message_id: str,
        user: str,
        text: str,
        attachments: Sequence[Attachment],
        at: datetime,
        tapped: str | None = None,
        account: str | None = None,
        language: str | None = None,
    ) -> None:
        """`tapped` is a button's id. One that is not ours, as in a welcome menu, counts as its typed text.

        `account` is the shop's id for the user, if the channel vouches for it. Raises Conflict if the
        conversation is neither that account's nor the anonymous user's.
        """
        link = await channels.read_link(self._store, self.id)
        if link.address is None and link.holder == "human":
            return  # staff have had it from the start, and they see the message in the channel's desk
        await channels.update_link(
            self._store, self.id, address=self.to, wrote_at=max(at, link.wrote_at or at)
        )
        await channels.renew_quota(self._store, self.id, at)
        # A yes counts only if it was written after the proposal was sent. The core takes the proposal's first
        # claim as that time, but it may have left much later, or not yet. So a message from before it really
        # left is dated back to the claim. A time in whole seconds stays rounded down, so that in doubt a yes
        # counts as too early. A tap cannot come before its button, so its time is rounded up.
        if choice := await self._offered(tapped):
            text, at = choice.label[:MAX_TEXT], at + timedelta(seconds=1)
        elif link.proposal_claimed and (link.proposal_out is None or at <= link.proposal_out):
            at = min(at, link.proposal_claimed)
        for number, (piece, files) in enumerate(_pieces(text, list(attachments))):
            message = CustomerMessage(
                message_id=_numbered(message_id, number),
                customer_id=f"{self.to.channel}:{user}",
                anonymous=True,
                channel=self.to.channel,
                text=piece,
                choice_id=choice.id if choice else None,
                attachments=files,
                sent_at=at,
                language=language,
            )
            await self._deliver(message, account)

    async def letter_came(self, message: CustomerMessage, account: str | None) -> None:
        """A mail is one message, and says by `seen` what it answers, so it is neither cut nor dated back."""
        await channels.update_link(self._store, self.id, address=self.to)
        await self._deliver(message, account)

    async def _deliver(self, message: CustomerMessage, account: str | None) -> None:
        if account:
            with suppress(Conflict):  # a conversation that began anonymous stays so
                signed_in = message.model_copy(update={"customer_id": account, "anonymous": False})
                await self._conversations.deliver(self.id, signed_in)
                return
        await self._conversations.deliver(self.id, message)

    async def proved(self) -> bool:
        """Whether its customer has proved an account in the chat."""
        view = await self._view()
        return bool(view and view.anonymous and view.account)

    async def customer_recalled(self, message_id: str) -> None:
        if await self._view():
            await self._conversations.signal(self.id, Recall(message_id=message_id))

    async def leave_to_staff(self) -> bool:
        """Take the conversation from the AI. False if staff have it already."""
        view = await self._view()
        if view and view.mode is Mode.HUMAN_ONLY:
            return False
        await self._conversations.signal(self.id, Takeover(agent=self._agent(None)))
        return True

    async def human_wrote(self, message_id: str, name: str | None, text: str) -> None:
        if await self._view() is None or await channels.remembered(self._store, self.id, "staff", message_id):
            return
        for number, piece in enumerate(split(text, MAX_TEXT)):
            reply = StaffReply(
                agent=self._agent(name), message_id=_numbered(message_id, number), text=piece, delivered=True
            )
            await self._conversations.signal(self.id, reply)
        await channels.remember(self._store, channels.WEEK, self.id, "staff", message_id)

    async def held_by(self, holder: Holder, at: float, name: str | None = None, moved: bool = False) -> None:
        """Note who had the conversation in the channel's own desk at `at`, and follow a change of hands.

        `name` is the person who has it, if the channel says. `moved` means that the event itself announces
        a change of hands. A change that Handrail asked for is not signalled back to the conversation.
        """
        link = await channels.read_link(self._store, self.id)
        if at < link.holder_at or (at == link.holder_at and holder == link.holder):
            # The event is late or repeated. If it announces our own move, stop expecting that move.
            if moved:
                await channels.was_our_move(self._store, self.id, holder)
            return
        if view := await self._view():
            changed = holder != link.holder or moved
            ours = changed and await channels.was_our_move(self._store, self.id, holder)
            if not ours:
                await self._follow_desk(view, link.holder, holder, changed, name)
        await channels.update_link(self._store, self.id, holder=holder, holder_at=at)

    async def _follow_desk(
        self, view: View, before: Holder, holder: Holder, changed: bool, name: str | None
    ) -> None:
        """Signal the takeover or the hand-back, if any, that staff made in the channel's desk."""
        with_staff = view.mode is Mode.HUMAN_ONLY
        unclaimed = bool(view.handoff and view.handoff.status == "pending")
        if holder == "human":
            if (changed and not with_staff) or (name and unclaimed):
                await self._conversations.signal(self.id, Takeover(agent=self._agent(name)))
        # Closing a conversation hands it back. Reopening it must not do so again, because staff may have
        # taken it over in the console in between.
        elif changed and before != "closed" and (with_staff or before == "human"):
            resume = Resume(agent=self._agent(name), settled=holder == "closed")
            await self._conversations.signal(self.id, resume)
        elif changed and holder == "closed" and any(wait.kind == "reply" for wait in view.waits):
            await self._conversations.signal(self.id, Resume(agent=self._agent(name), settled=True))

    async def part_ended(self, key: str, state: Literal["sent", "failed"], cause: str = "") -> None:
        """Record the channel's report on a part that we sent: its echo, or a later failure."""
        sending = await channels.report_part(self._store, self.id, key, state, cause)
        if sending is None:
            return
        messages = await reading.messages(self._store, [sending.id])
        settles = not sending.unsent and any(each.status is Delivery.UNKNOWN for each in messages)
        if state == "failed" or settles:
            with suppress(NotFound, Conflict):  # erased, or staff have retried it since
                await self._conversations.ack(sending.id, sending.lease, state)

    async def _offered(self, choice_id: str | None) -> Choice | None:
        messages = await reading.transcript(self._store, self.id, TAPPABLE) if choice_id else []
        return next((each for message in messages for each in message.choices if each.id == choice_id), None)

    async def _view(self) -> View | None:
        return await reading.view(self._store, self.id, self._conversations.settings.mode)

    def _agent(self, name: str | None) -> str:
        return f"{self.to.channel}:{name}"[:200] if name else self.to.channel


def _numbered(message_id: str, number: int) -> str:
    return f"{message_id}+{number}" if number else message_id


def _pieces(text: str, attachments: list[Attachment]) -> list[tuple[str, list[Attachment]]]:
    """Cut a message into pieces that are small enough for the core.

    Each piece of a long text is given an attachment, which sends it to staff, because one piece alone could
    be misread.
    """
    texts = split(text, MAX_TEXT)
    if len(texts) > 1:
        names = (f"long message, part {number + 1} of {len(texts)}" for number in range(len(texts)))
        pieces = [(piece, [Attachment(name=name)]) for piece, name in zip(texts, names, strict=True)]
        text = ""
    else:
        pieces, text = [], text.strip()
    for start in range(0, len(attachments) or bool(text), MAX_ATTACHMENTS):
        pieces.append(("" if start else text, attachments[start : start + MAX_ATTACHMENTS]))
    return pieces
