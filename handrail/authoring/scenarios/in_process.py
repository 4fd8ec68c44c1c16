"""Playing a scenario with `handrail.authoring.runner`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from typing import Any

from handrail.authoring.runner.conversation import Conversation
from handrail.authoring.scenarios.talk import News, NewTalk
from handrail.domain.records import Message, View
from handrail.domain.signals import CustomerMessage, StaffAction
from handrail.domain.terms import Edited
from handrail.processes.demo_shop import ShopEvent
from handrail.services import Services
from handrail.settings import Settings


class InProcess:
    virtual = True

    def __init__(self) -> None:
        self._services: Services | None = None

    @asynccontextmanager
    async def under(self, **overrides: Any) -> AsyncIterator[NewTalk]:
        """Every call must name the same pack."""
        settings = Settings(**overrides)
        self._services = self._services.under(settings) if self._services else Services(settings)
        async with self._services as services:
            yield lambda: nullcontext(_Talk(Conversation(services)))


class _Talk:
    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation
        self._audited = self._written = 0

    async def say(self, message: CustomerMessage) -> list[Message]:
        await self._conversation.say(message)
        return await self._conversation.collect()

    async def act(self, action: StaffAction) -> list[Message]:
        await self._conversation.act(action)
        return await self._conversation.collect()

    async def hear(self, event: ShopEvent) -> list[Message]:
        await self._conversation.hear(event.name, event.key)
        return await self._conversation.collect()

    async def wait(self, seconds: float) -> list[Message]:
        await self._conversation.wait(seconds)
        return await self._conversation.collect()

    async def wait_days(self, days: float) -> list[Message]:
        return await self._conversation.attend(days * 86_400)

    async def set_terms(self, edited: Edited) -> None:
        self._conversation.store.terms = edited

    async def view(self) -> View | None:
        return self._conversation.store.view

    async def news(self) -> News:
        audit, writes = self._conversation.store.audit, self._conversation.writes
        news = News(audit[self._audited :], writes[self._written :])
        self._audited, self._written = len(audit), len(writes)
        return news
