"""The activities of `activities.contract`, as a worker runs them."""

from collections.abc import Callable
from typing import Any

from temporalio import activity

from activities.attempts import attempt
from activities.contract import Activities
from handrail.domain.finding import Lineup, Match, Pick, Search
from handrail.domain.knowledge import Brief, Composition, Evidence, Query, Recap, Summary
from handrail.domain.payloads import Commit, Committed, Load, Loaded, Sync, Synced
from handrail.domain.tools import NEVER_RAN, UNAVAILABLE, ToolCall, ToolResult
from handrail.domain.understanding import Choose, Decline, Extraction, Reading, Scene
from handrail.errors import CallFailed
from handrail.models.api import PASSING
from handrail.services import Services
from handrail.store.journal import Journals


class Definitions(Activities):
    def __init__(
        self, services: Services, journals: Journals, basis: Callable[[str], str] = lambda _: ""
    ) -> None:
        self._services, self._journals, self._basis = services, journals, basis

    def all(self) -> list[Callable[..., Any]]:
        return [getattr(self, name) for name in Activities.__abstractmethods__]

    @activity.defn(name="load")
    async def load(self, request: Load) -> Loaded:
        return await self._journals.load(request)

    @activity.defn(name="sync")
    async def sync(self, request: Sync) -> Synced:
        return await self._journals.sync(request)

    @activity.defn(name="record")
    async def record(self, request: Commit) -> Committed:
        return await self._journals.record(request)

    @activity.defn(name="understand")
    async def understand(self, request: Scene) -> Reading:
        found = await self._services.understanding.understand(request)
        return found.model_copy(update={"basis": self._basis("understand")})

    @activity.defn(name="match")
    async def match(self, request: Search) -> Match:
        found = await self._services.matcher.match(request)
        return found.model_copy(update={"basis": self._basis("match")})

    @activity.defn(name="retrieve")
    async def retrieve(self, request: Query) -> Evidence:
        basis = "" if self._services.knowledge.provisional else self._basis("retrieve")
        async with attempt():
            found = await self._services.knowledge.retrieve(request)
        return found.model_copy(update={"basis": basis})

    @activity.defn(name="lookup")
    async def lookup(self, request: ToolCall) -> ToolResult:
        async with attempt(retry=[UNAVAILABLE]):
            return await self._services.shop.lookup(request)

    @activity.defn(name="write")
    async def write(self, request: ToolCall) -> ToolResult:
        async with attempt(retry=[UNAVAILABLE]):
            try:
                return await self._services.shop.write(request)
            except CallFailed as error:
                # Runs of format 1 let Temporal retry a write, and there an earlier attempt may have arrived.
                if error.kind in NEVER_RAN and activity.info().attempt > 1:
                    error.kind = UNAVAILABLE
                raise

    @activity.defn(name="read")
    async def read(self, request: Scene) -> Extraction:
        async with attempt(retry=PASSING):
            return await self._services.claude.extract(request)

    @activity.defn(name="extract")
    async def extract(self, request: Scene) -> Extraction:
        found = await self.read(request)
        found.commands = [command for command in found.commands if not isinstance(command, Choose | Decline)]
        return found

    @activity.defn(name="pick")
    async def pick(self, request: Lineup) -> Pick:
        async with attempt(retry=PASSING):
            return await self._services.claude.pick(request)

    @activity.defn(name="compose")
    async def compose(self, request: Brief) -> Composition:
        async with attempt(retry=PASSING):
            return await self._services.claude.compose(request)

    @activity.defn(name="summarise")
    async def summarise(self, request: Recap) -> Summary:
        async with attempt(retry=PASSING):
            return await self._services.claude.summarise(request)
