"""Which tools a shop has, known without keeping a conversation waiting."""

import asyncio
import time
from contextlib import suppress
from contextvars import Context

from handrail.backend.shop import Shop
from handrail.errors import Problem

FRESH_SECONDS, RETRY_SECONDS = 300, 5
FIRST_WAIT_SECONDS = 2


class Inventory:
    def __init__(self, shop: Shop) -> None:
        self._shop = shop
        self._names = frozenset[str]()
        self._listing: asyncio.Task[None] | None = None
        self._began_at = self._stale_at = 0.0

    async def names(self) -> frozenset[str]:
        """As the shop last listed them, or none if it never has. Only the first listing is waited for."""
        now = time.monotonic()
        if self._listing is None:
            self._began_at = now
        if self._listing is None or (self._listing.done() and now >= self._stale_at):
            self._listing = asyncio.create_task(self._list(), context=Context())
        if (left := self._began_at + FIRST_WAIT_SECONDS - now) > 0:
            await asyncio.wait([self._listing], timeout=left)
        return self._names

    async def _list(self) -> None:
        self._stale_at = time.monotonic() + RETRY_SECONDS
        with suppress(Problem):
            self._names = frozenset(await self._shop.tools())
            self._stale_at = time.monotonic() + FRESH_SECONDS

    async def close(self) -> None:
        if self._listing:
            self._listing.cancel()
            await asyncio.wait([self._listing])
