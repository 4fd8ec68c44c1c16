"""The support lead, who keeps changing a term that every return depends on."""

import asyncio
from itertools import cycle

import httpx2

from benchmarks.faults.calls import insist

DELIVERED_DAYS_AGO = 10  # past the pack's own window, so a return is routine only under the lead's
WINDOWS = range(20, 60)
SECONDS = 10  # from one change to the next


class Lead:
    def __init__(self, api: httpx2.AsyncClient) -> None:
        self._api, self._windows = api, cycle(WINDOWS)
        self.changes: list[int] = []
        self.lost: list[str] = []

    async def change(self) -> None:
        days = next(self._windows)
        (await insist(self._api, "PUT", "/v1/terms/return_days", {"value": days})).raise_for_status()
        self.changes.append(days)

    async def keep_changing(self) -> None:
        """Each change must still stand when the next is due. This runs until cancelled."""
        while True:
            await asyncio.sleep(SECONDS)
            terms = (await insist(self._api, "GET", "/v1/terms")).raise_for_status().json()["terms"]
            if (days := terms["return_days"]["value"]) != self.changes[-1]:
                self.lost.append(f"return_days is {days}, and was set to {self.changes[-1]}")
            await self.change()
