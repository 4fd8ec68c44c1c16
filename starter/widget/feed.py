"""Reading a conversation for one browser, once or as a stream of server-sent events.

The widget is its channel's gateway. It claims and acknowledges what waits in the outbox, and then shows only
what the transcript has as sent. So a takeover voids a reply here as on any channel, and every tab, on any
process, reads the same messages whichever of them took delivery.

Once a guest's proof has lapsed, it shows only the latest tries at a new one. See the core's `locks`.
"""

import asyncio
import math
import random
import time
from collections.abc import AsyncGenerator
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from fastapi.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from handrail.domain.machines import Delivery
from handrail.domain.records import Message
from handrail.domain.signals import WIDGET_CHANNEL
from handrail.store import accounts, reading, visits
from handrail.store.allowances import Place
from handrail.store.visits import NoSession, Standing
from starter.client.conversations import OUTAGES, Conflict, Conversations, NotFound
from starter.widget import shown

LATEST = 200
KEEP_ALIVE_SECONDS = 15
PAUSE_SECONDS = 45
LEASE_SECONDS = 5  # how long a process that dies after its claim holds a reply back


class Rescoped(Exception):
    """Other messages may be shown than before, so the browser must read them all afresh."""


class Feed:
    def __init__(self, desk: Conversations, token: str) -> None:
        self._desk, self._token = desk, token
        self._passed: set[str] = set()  # the transcript's names that need no second look
        self._early: set[str] = set()  # the ids of messages that were shown before a worker read them
        self._last: Message | None = None
        self._scope: tuple[bool, list[str]] | None = None
        self._oldest: datetime | None = None  # of the messages given while it is locked
        self.held_up = False  # another claim holds a reply, and nothing announces the end of a lease

    async def read(self) -> shown.Update:
        """The messages that this feed has not given yet, and how things stand."""
        store = self._desk.store
        standing = await visits.standing(store, self._token, LATEST)
        if waiting := [thread.id for thread in (*standing.earlier, standing) if thread.undelivered]:
            # A reload between the claim and the acknowledgement would hold the reply until the lease ends.
            await asyncio.shield(self._collect(waiting))
            standing = await visits.standing(store, self._token, LATEST)
        self.held_up = standing.undelivered
        scope = standing.locked, [thread.id for thread in standing.earlier]
        if self._scope not in (None, scope):
            raise Rescoped
        self._scope, messages = scope, await self._new(standing)
        if standing.locked:
            messages = self._at_the_lock(standing, messages)
        elif self._last and not standing.ask_after and _is_done(standing, self._last):
            standing.ask_after = await visits.ask_for_rating(store, standing.id, self._last.id)
        staff = [*messages, standing.view.handoff if standing.view else None]
        display_names = await accounts.display_names(store, (it.agent for it in staff if it and it.agent))
        update = shown.Update(
            messages=[shown.message(each, display_names) for each in messages],
            status=shown.status(standing, display_names),
        )
        if standing.proof_until and not standing.locked:
            update.locks_in = (standing.proof_until - datetime.now(UTC)).total_seconds()
        return update

    def _at_the_lock(self, standing: Standing, messages: list[Message]) -> list[Message]:
        """A mistyped proof is nearly the right one, so it does not stay for the next person either."""
        idle = datetime.now(UTC) - timedelta(seconds=self._desk.settings.guest_seconds)
        since = max(idle, standing.proof_until or idle)
        if self._oldest and self._oldest < since:
            raise Rescoped
        tries = [each for each in messages if each.at >= since and (each.public or each.role == "customer")]
        self._oldest = self._oldest or min((each.at for each in tries), default=None)
        return tries

    async def _collect(self, conversation_ids: list[str]) -> None:
        for each in conversation_ids:
            with suppress(Conflict, NotFound):  # another reader took over the lease, or it has been erased
                await self._desk.collect(each, WIDGET_CHANNEL, LEASE_SECONDS)

    async def _new(self, standing: Standing) -> list[Message]:
        names = [name for thread in (*standing.earlier, standing) for name in thread.names][-LATEST:]
        self._passed &= set(names)
        unread = [name for name in names if name not in self._passed]
        new = []
        for name, message in (await reading.by_name(self._desk.store, unread)).items():
            if shown.is_theirs(message):
                self._passed.add(name)
                self._last = message
                if message.role != "customer" or message.id not in self._early:
                    new.append(message)
            elif message.status is Delivery.VOIDED:
                self._passed.add(name)
        if standing.earlier:  # an outcome may have come there since
            new.sort(key=lambda message: message.at)
        new += [message for message in standing.accepted if message.id not in self._early]
        self._early = {message.id for message in standing.accepted}
        return new


def _is_done(standing: Standing, last: Message) -> bool:
    """A first question is often only the start. So with no write and no staff, the talk must also pause."""
    view = standing.view
    if view is None or not view.finished or standing.unanswered or standing.undelivered:
        return False
    return bool(view.proposals) or view.staffed or time.time() - last.at.timestamp() >= PAUSE_SECONDS


async def events(
    desk: Conversations, token: str, conversation_id: str, place: Place, stopping: asyncio.Event
) -> AsyncGenerator[str]:
    """Ends with its token, its scope, the server or Redis. The browser connects again, and misses nothing."""
    feed, status, locks_in = Feed(desk, token), None, None
    # Streams that open together, as after a restart, would otherwise all wake together for ever.
    due = time.monotonic() + KEEP_ALIVE_SECONDS * random.random()
    with (
        desk.store.watching(f"conversation:{conversation_id}") as watch,
        suppress(NoSession, Rescoped, *OUTAGES),
    ):
        while not stopping.is_set():
            update = await feed.read()
            renewed, locks_in = (update.locks_in or 0) > (locks_in or 0), update.locks_in
            if update.messages or update.status != status or renewed:
                status = update.status
                yield f"data: {update.as_json()}\n\n"
            if time.monotonic() >= due:
                due = time.monotonic() + KEEP_ALIVE_SECONDS
                await place.keep()
                yield ": alive\n\n"
            await watch.announced(1 if feed.held_up else min(due - time.monotonic(), locks_in or math.inf))


class Stream(StreamingResponse):
    """Gives its place back however it ends. A generator that is cancelled, or never started, cannot."""

    def __init__(self, content: AsyncGenerator[str], place: Place) -> None:
        # Without these, nginx holds events back until its buffer is full, and other proxies compress them.
        headers = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}
        super().__init__(content, headers=headers, media_type="text/event-stream")
        self._content, self._place = content, place

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            await self._content.aclose()
            with suppress(*OUTAGES):
                await self._place.leave()
