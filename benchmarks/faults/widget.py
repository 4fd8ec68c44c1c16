"""A signed-in customer's browser, which calls the widget's routes as its script does."""

import asyncio
import json
import random
import time
from collections.abc import Callable
from contextlib import suppress

import httpx2
import jwt

from benchmarks.faults.calls import insist
from benchmarks.faults.check import Sent, Story
from benchmarks.faults.cluster import WIDGET_SECRET
from handrail.domain.base import Json


class Browser:
    def __init__(self, api: httpx2.AsyncClient, story: Story, show: Callable[[Sent], None]) -> None:
        self._api, self._story, self._show = api, story, show
        self._random = random.Random(story.id)
        self._headers: dict[str, str] = {}

    async def sign_in(self, customer: str) -> None:
        identity = jwt.encode({"sub": customer, "exp": int(time.time()) + 86_400}, WIDGET_SECRET, "HS256")
        answer = await insist(self._api, "POST", "/v1/widget/session", {"identity": identity})
        session = answer.raise_for_status().json()
        self._story.id, self._headers = (
            session["conversation_id"],
            {"Authorization": f"Bearer {session['token']}"},
        )

    async def say(self, message_id: str, text: str) -> httpx2.Response:
        body = {"message_id": message_id, "text": text}
        return await insist(self._api, "POST", "/v1/widget/messages", body, self._headers)

    async def listen(self) -> None:
        """Read the event stream, and drop it every few seconds as a reload or a poor network would."""
        while True:
            with suppress(httpx2.TransportError, TimeoutError):
                async with (
                    asyncio.timeout(self._random.uniform(1, 8)),
                    self._api.stream("GET", "/v1/widget/events", headers=self._headers) as answer,
                ):
                    if not answer.is_server_error:
                        await self._read(answer.raise_for_status())
            await asyncio.sleep(self._random.uniform(0.1, 1))

    async def look(self) -> None:
        """Come back to the page, and read what has come meanwhile."""
        answer = await insist(self._api, "GET", "/v1/widget/messages", headers=self._headers)
        self.take(answer.raise_for_status().json(), None)

    async def _read(self, answer: httpx2.Response) -> None:
        self._story.streams += 1
        given = None
        async for line in answer.aiter_lines():
            if line.startswith("data:"):
                given = self.take(json.loads(line.removeprefix("data:")), given)

    def take(self, update: Json, given: list[str] | None) -> list[str]:
        """A connection's first update must have every reply so far, and a later one none already `given`."""
        story, shown = self._story, [reply.id for reply in self._story.sent]
        replies = [message for message in update["messages"] if message["role"] != "customer"]
        if given is None:
            story.gone_on_reload += sorted(set(shown) - {reply["id"] for reply in replies})
            given = []
        for reply in replies:
            if reply["id"] in given:
                story.offered_after_ack.append(reply["id"])
            elif reply["id"] not in shown:
                self._show(Sent(**reply | {"at": time.time()}))
            given.append(reply["id"])
        return given
