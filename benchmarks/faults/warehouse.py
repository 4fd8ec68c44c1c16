"""The warehouse, which takes in a customer's parcel and posts events about it, truthful or not."""

import asyncio
import random
import uuid

import httpx2

from benchmarks.faults.calls import insist
from benchmarks.faults.cast import Parcel
from benchmarks.faults.check import Story

LATE = (3, 12)  # seconds by which a late event follows its parcel


class Warehouse:
    def __init__(self, api: httpx2.AsyncClient, story: Story, return_id: str, draw: random.Random) -> None:
        self._api, self._story, self._return_id, self._random = api, story, return_id, draw

    async def post_event(self, event_id: str | None = None, name: str = "return_updated") -> None:
        body = {"event_id": event_id or uuid.uuid4().hex, "name": name, "key": self._return_id}
        self._story.events.append((await insist(self._api, "POST", "/v1/events", body)).status_code)

    async def expect(self, parcel: Parcel, shop: httpx2.AsyncClient) -> None:
        """The customer has been told to send it back. Returns once all has happened that ever will."""
        if parcel.events == "false":
            await self.post_event(name="return_received")
            await self.post_event()
        await asyncio.sleep(parcel.seconds * self._random.random() ** 3)
        if parcel.events in ("early", "false"):
            await self.post_event()
            await asyncio.sleep(self._random.uniform(0, 2))
        if parcel.fate != "lost":
            (await insist(shop, "POST", f"/parcels/{self._return_id}/{parcel.fate}")).raise_for_status()
        if parcel.events == "late":
            await asyncio.sleep(self._random.uniform(*LATE))
        if parcel.events in ("prompt", "late"):
            await self.post_event()
        elif parcel.events == "repeated":  # under one id, and then under others
            same = uuid.uuid4().hex
            await asyncio.gather(self.post_event(same), self.post_event(same), self.post_event())
            await asyncio.sleep(self._random.uniform(0, 2))
            await self.post_event()
