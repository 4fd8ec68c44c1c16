"""A member of staff who decides a write, or takes a conversation over to write in it or to run a flow."""

import asyncio
import time
import uuid

import httpx2

from benchmarks.faults.calls import PATIENCE, insist, until
from benchmarks.faults.check import Act, Story
from benchmarks.faults.words import FROM_STAFF, outcomes_in
from handrail.domain.base import Json

UNDECIDED = ("COLLECTING_SLOTS", "AWAITING_CONFIRM")


class Colleague:
    def __init__(self, api: httpx2.AsyncClient, story: Story) -> None:
        self._api, self._story = api, story

    async def decide(self, proposal: str, action: str) -> None:
        """On the call of that proposal that the page shows now."""
        shown = (wait["id"] or "" for wait in (await self._open())["waits"])
        call = next((it for it in shown if it.startswith(proposal)), proposal)
        await self._post(f"proposals/{call}/{action}")

    async def run_flow(self, flow: str, slots: Json, meant: Json) -> bool:
        """Fill in the form and agree, and again for as long as the shop is out of reach."""
        story, deadline = self._story, time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            answer = await self._act("tasks", {"flow": flow, "slots": slots})
            if not answer.is_success:
                return False
            if proposal := answer.json()["proposal"]:
                story.consents[proposal["id"]] = meant
                await self._act(f"proposals/{proposal['id']}/agree")
                if await self._went_ahead(proposal["id"], deadline):
                    return True
            await asyncio.sleep(1)
        return False

    async def _went_ahead(self, proposal: str, deadline: float) -> bool:
        while time.monotonic() < deadline:
            tasks = (await self._open())["tasks"]  # a question of the customer's own may be open too
            forms = [task for task in tasks if task["form"] and task["state"] in UNDECIDED]
            if not any((task["proposal"] or {}).get("id") == proposal for task in forms):
                return not forms
            await asyncio.sleep(0.3)
        return False

    async def approve_again(self, proposal: str) -> None:
        """An approved write comes back to staff if the shop is out of reach. This runs until cancelled."""
        while True:
            await asyncio.sleep(2)
            shown = (await self._open()).get("proposal") or {}
            if shown.get("note") == "the shop could not be reached" and not shown["approved_by"]:
                self._story.on_refund += ["approve"] * shown.get("begun", False)  # the release has no `begun`
                await self.decide(proposal, "approve")

    async def step_in(self) -> None:
        """Returns once the customer has the reply, or has waited too long for it."""
        story = self._story
        await self._act("takeover")
        text = f"{FROM_STAFF} ({len(story.acts)})"
        await self._act("replies", {"message_id": f"s{len(story.acts)}", "text": text})
        await until(lambda: any(reply.text == text for reply in story.sent), PATIENCE)

    async def hand_back(self, route: str = "resume") -> None:
        await self._act(route)
        for message in (await self._open())["messages"]:
            if message["status"] == "unknown" and message["id"] not in self._story.sends_settled:
                await self.settle(message)

    async def _open(self) -> Json:
        answer = await insist(self._api, "GET", f"/v1/conversations/{self._story.id}")
        return dict(answer.raise_for_status().json())

    async def _post(self, route: str, body: Json | None = None) -> httpx2.Response:
        key = {"Idempotency-Key": uuid.uuid4().hex}
        return await insist(self._api, "POST", f"/v1/conversations/{self._story.id}/{route}", body, key)

    async def _act(self, route: str, body: Json | None = None) -> httpx2.Response:
        act = Act(route=route.rpartition("/")[2], at=time.time(), text=(body or {}).get("text"))
        self._story.acts.append(act)
        answer = await self._post(route, body)
        act.status = answer.status_code
        return answer

    async def settle(self, message: Json, again: bool = False) -> None:
        """A reply that may not have been sent is left to staff. Unless `again`, they resend only outcomes."""
        story = self._story
        arrived = any(reply.id == message["id"] for reply in story.sent)
        action = "sent" if arrived else "retry" if again or outcomes_in(message["text"]) else "dismiss"
        for _ in range(20):  # it is refused until the workflow has heard what Redis knows
            if (await self._post(f"deliveries/{message['id']}/{action}")).is_success:
                story.sends_settled[message["id"]] = action
                return
            await asyncio.sleep(0.5)
