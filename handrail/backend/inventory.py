"""Which tools a shop has, and their arguments, known without keeping a conversation waiting."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from contextvars import Context

from mcp.types import Tool

from handrail.backend.shop import Shop
from handrail.domain.pack import Pack
from handrail.errors import Problem

FRESH_SECONDS, RETRY_SECONDS = 300, 5
FIRST_WAIT_SECONDS = 2


def arguments_of(tools: Mapping[str, Tool], pack: Pack) -> dict[str, list[str]]:
    """Every tool's name, with its arguments if the pack writes with it."""
    writes = {step.write for step in pack.write_steps}
    return {it: list(tools[it].input_schema.get("properties", {})) if it in writes else [] for it in tools}


class Inventory:
    def __init__(self, shop: Shop) -> None:
        self._shop = shop
        self._tools: Mapping[str, Tool] = {}
        self._listing: asyncio.Task[None] | None = None
        self._began_at = self._stale_at = 0.0

    async def tools(self, pack: Pack) -> dict[str, list[str]]:
        """As the shop last listed them, or none if it never has. Only the first listing is waited for."""
        now = time.monotonic()
        if self._listing is None:
            self._began_at = now
        if self._listing is None or (self._listing.done() and now >= self._stale_at):
            self._listing = asyncio.create_task(self._list(), context=Context())
        if (left := self._began_at + FIRST_WAIT_SECONDS - now) > 0:
            await asyncio.wait([self._listing], timeout=left)
        return arguments_of(self._tools, pack)

    async def _list(self) -> None:
        self._stale_at = time.monotonic() + RETRY_SECONDS
        with suppress(Problem):
            self._tools = await self._shop.tools()
            self._stale_at = time.monotonic() + FRESH_SECONDS

    async def close(self) -> None:
        if self._listing:
            self._listing.cancel()
            await asyncio.wait([self._listing])
