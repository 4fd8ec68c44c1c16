"""Pulling a WeCom account's messages. The cursor moves past a message only once Temporal has it."""

import math
import time
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote

from pydantic import ConfigDict, ValidationError
from redis.exceptions import RedisError

from handrail.channels.base import ChannelError
from handrail.channels.wecom import BOT, HOLDERS, NEW, WeCom
from handrail.domain.base import Json, Model
from handrail.domain.signals import Attachment
from handrail.store import channels
from starter.channels.inbound import Inbound
from starter.channels.loops import report
from starter.client.conversations import Conflict, Conversations, TooMany

MEDIA = "/v1/channels/wecom/media/"
CUSTOMER, SERVICER = 3, 5  # a message's origin
RETRY_SECONDS = 2
SLOWEST = 8  # after failures, the pause between pulls grows to this many times the poll's
KEPT_SECONDS = 4 * 86400  # WeCom gives out three days of messages
KINDS = {"image": "image", "voice": "audio", "video": "video", "file": "file"}
OVER_QUOTA = 6
FAILURES = {
    1: "the account was deleted",
    2: "the app is turned off",
    4: "the 48-hour window has closed",
    5: "the session has ended",
    OVER_QUOTA: "the quota is spent until the customer writes again",
    8: "the company is not verified",
    10: "the customer refuses messages",
    13: "a security restriction",
}


class _Message(Model):
    model_config = ConfigDict(extra="allow")

    msgid: str
    msgtype: str
    send_time: int
    origin: int = 0
    external_userid: str = ""
    servicer_userid: str | None = None

    @property
    def body(self) -> Json:
        found = (self.model_extra or {}).get(self.msgtype)
        return found if isinstance(found, dict) else {}

    @property
    def user(self) -> str:
        return self.external_userid or self.body.get("external_userid", "")

    @property
    def text(self) -> str:
        return self.body.get("content", "") if self.msgtype == "text" else ""

    def attachments(self) -> list[Attachment]:
        if self.text.strip():
            return []
        words = [str(self.body[name]) for name in ("title", "name", "address", "url") if self.body.get(name)]
        media = self.body.get("media_id")
        fields = {
            "kind": KINDS.get(self.msgtype, "other"),
            "name": " ".join([self.msgtype, *words])[:200],
            "url": MEDIA + quote(media, safe="") if media else "",
        }
        return [Attachment.model_validate(fields)]


def pause(at: channels.Cursor, poll_seconds: float) -> float:
    """How long after the latest pull the next is due. Each failure in a row doubles it."""
    if at.asked > max(at.tried, at.served):
        return -math.inf  # a new callback never waits: its token lifts the limit that polls are under
    usual = min(RETRY_SECONDS, poll_seconds) if at.asked > at.served else poll_seconds
    return min(usual * 2.0 ** min(at.failures, 20), SLOWEST * poll_seconds)


class Puller:
    def __init__(self, conversations: Conversations, wecom: WeCom, account: str) -> None:
        self._conversations, self._store = conversations, conversations.store
        self._wecom, self._account = wecom, account

    async def run(self) -> None:
        """Pull at the start, after each callback, and now and then in case a callback was lost."""
        store, settings = self._store, self._wecom.settings
        # One process pulls at a time, to keep the order. If it dies, another goes on when the lock expires.
        lock = store.redis.lock(store.key("pulling", self._account), timeout=4 * settings.timeout_seconds)
        starting = True
        with store.watching(f"cursor:{self._account}") as watch:
            while True:
                at = await channels.read_cursor(store, self._account)
                due = time.time() - at.pulled_at >= pause(at, settings.poll_seconds)
                if (due or (starting and not at.failures)) and await lock.acquire(blocking=False):
                    try:
                        await self._attempt(lock)
                    finally:
                        with suppress(RedisError):
                            await lock.release()
                    starting = False
                await watch.changed()

    async def _attempt(self, lock: Any) -> None:
        """The outcome is kept in Redis, so that every process slows down when WeCom throttles one."""
        at = await channels.read_cursor(self._store, self._account)
        try:
            complete, failures = await self._pull(at, lock), 0
        except ChannelError as error:
            report("WeCom's messages were not pulled", error)
            complete, failures = False, at.failures + 1
        await channels.save_cursor(
            self._store,
            self._account,
            pulled_at=time.time(),
            tried=at.asked,
            served=at.asked if complete else at.served,
            failures=failures,
        )

    async def _pull(self, at: channels.Cursor, lock: Any) -> bool:
        """Pull every new message. Returns False if some conversation could not take its messages yet.

        The other conversations are still served, but the cursor stays put so that those messages come again.
        """
        store, account = self._store, self._account
        cursor, more = at.cursor, True
        waiting: set[str] = set()
        while more:
            page = await self._wecom.pull(account, cursor, await channels.pull_token(store, account))
            for message in _readable(page):
                if message.send_time >= at.since and message.user and message.user not in waiting:
                    await lock.reacquire()
                    try:
                        await self._once(message)
                    except TooMany:
                        waiting.add(message.user)
            cursor, more = page.get("next_cursor") or cursor, bool(page.get("has_more"))
            await lock.reacquire()
            if not waiting:
                await channels.save_cursor(store, account, cursor=cursor)
        return not waiting

    async def _once(self, message: _Message) -> None:
        if await channels.remembered(self._store, self._account, message.msgid):
            return
        try:
            await self._handle(message)
        except (Conflict, ValidationError) as error:  # it would fail for ever, and hold up everyone
            report(f"WeCom message {message.msgid} was skipped", error)
        await channels.remember(self._store, KEPT_SECONDS, self._account, message.msgid)

    async def _handle(self, message: _Message) -> None:
        inbound = Inbound(self._conversations, self._wecom.address(self._account, message.user))
        event = message.body.get("event_type")
        if message.origin == CUSTOMER:
            await self._follow_session(inbound)
            at = datetime.fromtimestamp(message.send_time, UTC)
            await inbound.customer_wrote(
                message.msgid,
                message.user,
                message.text,
                message.attachments(),
                at,
                message.body.get("menu_id"),
            )
        elif message.origin == SERVICER:
            text = message.text + "".join(f"[{each.name}] {each.url}" for each in message.attachments())
            await inbound.human_wrote(message.msgid, message.servicer_userid, text)
            await channels.update_link(self._store, inbound.id, holder="human", holder_at=time.time())
        elif event == "user_recall_msg":
            await inbound.customer_recalled(message.body.get("recall_msgid", ""))
        elif event == "session_status_change":
            await self._follow_session(inbound)
        elif event == "msg_send_fail":
            kind = message.body.get("fail_type", 0)
            if kind == OVER_QUOTA:
                await channels.exhaust_quota(self._store, inbound.to)
            cause = f"WeCom could not deliver it: {FAILURES.get(kind, f'fail_type {kind}')}"
            await inbound.part_ended(message.body.get("fail_msgid", ""), "failed", cause)

    async def _follow_session(self, inbound: Inbound) -> None:
        """Ask WeCom who has the session now, since a session can change hands with no event."""
        asked_at = time.time()
        try:
            state, servicer = await self._wecom.session(inbound.to)
            if state == NEW:
                await self._wecom.set_session(inbound.to, BOT)
        except ChannelError as error:
            # Go on, so that the customer's message is not held up. If we may not reply, the send will fail.
            report("A WeCom session's state is not known", error)
            return
        await inbound.held_by(HOLDERS[state], asked_at, servicer)


def _readable(page: Json) -> list[_Message]:
    messages = []
    for each in page.get("msg_list", []):
        try:
            messages.append(_Message.model_validate(each))
        except ValidationError as error:
            report("A WeCom message cannot be read", error)
    return messages
