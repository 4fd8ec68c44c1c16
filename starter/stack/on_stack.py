"""Playing a scenario on Temporal and Redis, through a worker."""

import asyncio
import time
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from typing import Any

from temporalio.service import RPCError

from handrail.authoring.scenarios.talk import CHANNEL, News, NewTalk
from handrail.domain.records import Message, View
from handrail.domain.signals import WORKFLOW_PREFIX, CustomerMessage, StaffAction
from handrail.domain.terms import Edited
from handrail.errors import Problem
from handrail.processes.demo_shop import ShopEvent
from handrail.store import people, terms, writes
from handrail.store.waits import Event
from starter.client.conversations import NotFound
from starter.client.events import announce
from starter.stack.rig import Rig, Servers, rig


class OnStack:
    virtual = False

    def __init__(self, servers: Servers) -> None:
        self._servers = servers

    @asynccontextmanager
    async def under(self, **overrides: Any) -> AsyncIterator[NewTalk]:
        async with rig(self._servers, **overrides) as running:
            yield partial(_Talk, running)


class _Talk:
    def __init__(self, on: Rig) -> None:
        self._rig, self._conversations, self._id = on, on.conversations, uuid.uuid4().hex
        self._handle = on.conversations.temporal.get_workflow_handle(WORKFLOW_PREFIX + self._id)
        self._audited, self._asked_at = 0, datetime.now(UTC)

    async def __aenter__(self) -> "_Talk":
        return self

    async def __aexit__(self, *_: object) -> None:
        """The next scenario has the same customer, and must meet no profile, write or guess of this one."""
        if view := await self.view():
            with suppress(RPCError):  # it may have closed by itself
                await self._handle.terminate()
            store = self._conversations.store
            for customer in filter(None, (view.customer_id, view.account)):
                await store.redis.delete(*(store.key(kind, customer) for kind in people.KINDS))
                await writes.erase(store, customer)
            async for key in store.redis.scan_iter(store.key("guesses", "*"), count=10_000):
                await store.redis.delete(key)

    async def say(self, message: CustomerMessage) -> list[Message]:
        replies = await self._conversations.converse(self._id, message, 60)
        if replies is None:
            raise Problem("no reply within 60 seconds")
        await self._rest()
        return replies

    async def act(self, action: StaffAction) -> list[Message]:
        await self._conversations.act(self._id, action)
        await self._rest()
        return await self._collect()

    async def hear(self, event: ShopEvent) -> list[Message]:
        """A read of the shop that changes nothing leaves no trace, so it is given a few seconds."""
        heard = Event(event_id=uuid.uuid4().hex, name=event.name, key=event.key)
        if self._id in await announce(self._conversations, heard):
            async for view in self._views(5):
                if view.audit_count > self._audited:
                    break
        await self._rest()
        return await self._collect()

    async def wait(self, seconds: float) -> list[Message]:
        await asyncio.sleep(seconds)
        return await self._collect()

    async def wait_days(self, days: float) -> list[Message]:
        raise Problem("days pass only on the virtual clock")

    async def set_terms(self, edited: Edited) -> None:
        store = self._conversations.store
        await terms.replace(store, await terms.read(store), edited)

    async def view(self) -> View | None:
        with suppress(NotFound):
            return await self._conversations.view(self._id)
        return None

    async def news(self) -> News:
        if await self.view() is None:
            return News()
        audit = await self._conversations.audit(self._id, self._audited)
        news = News(audit, await self._rig.writes(self._id, self._asked_at))
        self._audited, self._asked_at = self._audited + len(audit), datetime.now(UTC)
        return news

    async def _collect(self) -> list[Message]:
        replies = await self._conversations.collect(self._id, CHANNEL)
        await self._rest()
        return replies

    async def _rest(self) -> None:
        """Wait until Redis has all that the workflow has done, or a check of the state would race with it."""
        async for stored in self._views(30):
            now = await self._handle.query("snapshot")
            if not now["working"] and now["audit_count"] == stored.audit_count:
                return

    async def _views(self, seconds: float) -> AsyncIterator[View]:
        """Not under `asyncio.timeout`: on Python 3.11, a Redis call can swallow its one cancellation."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and (view := await self.view()):
            yield view
            await asyncio.sleep(0.02)
