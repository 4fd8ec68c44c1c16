"""A member of staff who decides a write, or takes a conversation over, writes in it and hands it back."""

import asyncio
import time
import uuid

import httpx2

from benchmarks.faults.calls import PATIENCE, insist, until
from benchmarks.faults.check import Act, Story
from benchmarks.faults.words import FROM_STAFF, outcomes_in
from handrail.domain.base import Json


class Colleague:
    def __init__(self, api: httpx2.AsyncClient, story: Story) -> None:
        self._api, self._story = api, story

    async def decide(self, proposal: str, action: str) -> None:
        await self._post(f"proposals/{proposal}/{action}")

    async def approve_again(self, proposal: str) -> None:
        """An approved write comes back to staff if the shop is out of reach. This runs until cancelled."""
        while True:
            await asyncio.sleep(2)
            if ((await self._open()).get("proposal") or {}).get("note") == "the shop could not be reached":
                await self.decide(proposal, "approve")

    async def step_in(self) -> None:
        """Returns once the customer has the reply, or has waited too long for it."""
        story = self._story
        await self._act("takeover")
        text = f"{FROM_STAFF} ({len(story.acts)})"
        await self._act("replies", {"message_id": f"s{len(story.acts)}", "text": text})
        await until(lambda: any(reply.text == text for reply in story.sent), PATIENCE)

    async def hand_back(self) -> None:
        await self._act("resume")
        for message in (await self._open())["messages"]:
            if message["status"] == "unknown" and message["id"] not in self._story.sends_settled:
                await self._settle(message)

    async def _open(self) -> Json:
        answer = await insist(self._api, "GET", f"/v1/conversations/{self._story.id}")
        return dict(answer.raise_for_status().json())

    async def _post(self, route: str, body: Json | None = None) -> httpx2.Response:
        key = {"Idempotency-Key": uuid.uuid4().hex}
        return await insist(self._api, "POST", f"/v1/conversations/{self._story.id}/{route}", body, key)

    async def _act(self, route: str, body: Json | None = None) -> None:
        story = self._story
        story.acts.append(act := Act(route=route, at=time.time(), text=body["text"] if body else None))
        act.status = (await self._post(route, body)).status_code

    async def _settle(self, message: Json) -> None:
        """A reply whose lease ran out across the takeover is not offered again, and is left to staff."""
        story = self._story
        arrived = any(reply.id == message["id"] for reply in story.sent)
        action = "sent" if arrived else "retry" if outcomes_in(message["text"]) else "dismiss"
        for _ in range(20):  # it is refused until the workflow has heard what Redis knows
            if (await self._post(f"deliveries/{message['id']}/{action}")).is_success:
                story.sends_settled[message["id"]] = action
                return
            await asyncio.sleep(0.5)
