"""The widget's routes, as its script calls them."""

import asyncio
import json
import uuid
from contextlib import asynccontextmanager

from tests.support import until

PNG = b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256))


class Visitor:
    def __init__(self, http, session):
        self.http, self.token, self.id = http, session["token"], session["conversation_id"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    @classmethod
    async def arrive(cls, http, **body):
        answer = await http.post("/v1/widget/session", json=body)
        assert answer.status_code == 200, answer.text
        return cls(http, answer.json())

    async def get(self, route="messages"):
        return await self.http.get(f"/v1/widget/{route}", headers=self.headers)

    async def post(self, route, **how):
        return await self.http.post(f"/v1/widget/{route}", headers=self.headers, **how)

    async def send(self, text, **fields):
        return await self.post("messages", json={"message_id": uuid.uuid4().hex, "text": text} | fields)

    async def read(self):
        return (await self.get()).raise_for_status().json()

    async def say(self, text, **fields):
        """The conversation once the reply is in it."""
        assert (await self.send(text, **fields)).status_code == 202
        return await until(
            self.read, lambda it: it["messages"][-1]["role"] != "customer" and not it["status"]["working"]
        )

    @asynccontextmanager
    async def listening(self):
        async with self.http.stream("GET", "/v1/widget/events", headers=self.headers) as answer:
            yield Listener(answer.raise_for_status().aiter_lines())


class Listener:
    def __init__(self, lines):
        self.lines, self.messages, self.status = lines, [], None

    async def until(self, holds):
        """False if the stream ends first."""
        async with asyncio.timeout(30):
            async for line in self.lines:
                if line.startswith("data:"):
                    event = json.loads(line.removeprefix("data:"))
                    self.messages, self.status = self.messages + event["messages"], event["status"]
                    if holds(self):
                        return True
        return False

    async def opened(self):
        return await self.until(lambda _: True)

    async def ends(self):
        return not await self.until(lambda _: False)
