"""Scripted customers, and the gateways that carry replies to them. Both know only the HTTP API."""

import asyncio
import random
import re
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

import httpx2

from benchmarks.faults.check import Posted, Sent, Story, Told
from domain.base import Json

CHANNEL = "campaign"
LEASE_SECONDS = 5
PATIENCE = 120  # seconds without a reply, after which a customer gives up
Habit = Literal["agrees", "agrees twice", "corrects", "cancels", "declines", "goes silent"]
HABITS: list[Habit] = ["agrees", "agrees", "agrees twice", "corrects", "cancels", "declines", "goes silent"]
WORDS = {
    "en": {
        "change": "Please change the delivery address of order {order}",
        "cancel": "Please cancel order {order}",
        "track": "Where is order {order}?",
        "address": "{number} Maple Street, Springfield, IL 62704",
        "instead": "No, send it to {address}",
        "yes": "yes",
        "no": "no",
        "drop": "never mind",
        "continue": "continue",
    },
    "zh": {
        "change": "帮我改一下订单 {order} 的收货地址",
        "cancel": "帮我取消订单 {order}",
        "track": "订单 {order} 到哪了？",
        "address": "上海市徐汇区漕溪北路{number}号",
        "instead": "不对，改成{address}",
        "yes": "确认",
        "no": "不要",
        "drop": "算了",
        "continue": "继续",
    },
}
ENDINGS: dict[Told, str] = {
    "done": r"^Done\.|已改为|已取消。",
    "unknown": r"can't tell whether|无法确定",
    "nothing changed": r"didn't go through|I've dropped|没有办成|不办了，没有",
}


async def insist(
    api: httpx2.AsyncClient, method: str, path: str, body: Json | None = None
) -> httpx2.Response:
    """The same request again and again, until the answer is not an outage."""
    while True:
        with suppress(httpx2.TransportError):
            answer = await api.request(method, path, json=body)
            if answer.status_code != 503:
                return answer
        await asyncio.sleep(0.3)


class Customer:
    def __init__(self, api: httpx2.AsyncClient, name: str, order: str, seed: int) -> None:
        self.story = Story(id=name, order=order)
        self.asked_at: float | None = None  # while they wait for a reply
        self._api, self._random = api, random.Random(f"{seed}/{name}")
        self._words = WORDS[self._random.choice(list(WORDS))]
        self._replies: asyncio.Queue[Sent] = asyncio.Queue()

    def receive(self, reply: Sent) -> None:
        self.story.sent.append(reply)
        self._replies.put_nowait(reply)
        self.asked_at = None

    async def _post(self, text: str) -> None:
        story = self.story
        message = Posted(id=f"m{len(story.posted)}", at=time.time())
        story.posted.append(message)
        self.asked_at = self.asked_at or message.at
        body = {"message_id": message.id, "customer_id": story.id, "text": text, "channel": CHANNEL}
        for _ in range(2 if self._random.random() < 0.15 else 1):  # as if the 202 had been lost
            answer = await insist(self._api, "POST", f"/v1/conversations/{story.id}/messages", body)
            message.acknowledged = answer.raise_for_status().status_code == 202

    async def _reply(self) -> Sent:
        return await asyncio.wait_for(self._replies.get(), PATIENCE)

    async def track(self) -> None:
        await self._post(self._words["track"].format(order=self.story.order))
        self.story.finished = False
        with suppress(TimeoutError):
            await self._reply()
            self.story.finished = True

    async def converse(self, habit: Habit, ledger: Callable[[], list[Json]]) -> None:
        with suppress(TimeoutError):
            self.story.finished = await self._converse(habit, ledger)

    async def _converse(self, habit: Habit, ledger: Callable[[], list[Json]]) -> bool:
        story, words = self.story, self._words
        address, second = (words["address"].format(number=n) for n in self._random.sample(range(10, 999), 2))
        await self._post(words["cancel" if habit == "cancels" else "change"].format(order=story.order))
        for _ in range(40):
            reply = await self._reply()
            story.told = next((told for told, said in ENDINGS.items() if re.search(said, reply.text)), None)
            if story.told or (reply.proposal_id and habit == "goes silent"):
                return True
            await asyncio.sleep(self._random.uniform(0.1, 1.2))
            if reply.proposal_id and habit == "declines":
                await self._post(words["no"])
            elif reply.proposal_id and habit == "corrects" and address != second:
                address = second
                await self._post(words["instead"].format(address=address))
            elif reply.proposal_id:
                meant = {"tool": "change_address", "address": address}
                if all(write["idempotency_key"] != reply.proposal_id for write in ledger()):
                    story.consents[reply.proposal_id] = (
                        {"tool": "cancel_order"} if habit == "cancels" else meant
                    )
                await self._post(words["yes"])
                if habit == "agrees twice":
                    habit = "agrees"
                    await self._post(words["yes"])
            elif re.search("can't reach|连不上", reply.text):
                await self._post(words["continue"])
            elif re.search("should be different|需要改哪里", reply.text):
                await self._post(words["drop"])
            elif re.search("new address|新的完整收货地址", reply.text):
                await self._post(address)
            else:
                return False  # a reply that makes no sense here
        return False


class Gateways:
    """Any number of pull gateways, with the sent-record that they share."""

    def __init__(self, api: httpx2.AsyncClient, customers: list[Customer]) -> None:
        self._api, self._customers = api, {each.story.id: each for each in customers}
        self._sent: set[str] = set()
        self._acked: dict[str, float] = {}
        self.offered_again = 0

    async def run(self, seed: int) -> None:
        delays = random.Random(seed)
        claim = {"channel": CHANNEL, "limit": 5, "lease_seconds": LEASE_SECONDS, "wait_seconds": 2}
        while True:
            asked_at = time.time()
            answer = await insist(self._api, "POST", "/v1/outbox/claim", claim)
            for item in answer.raise_for_status().json()["items"]:
                customer = self._customers[item["conversation_id"]]
                if self._acked.get(item["id"], asked_at) < asked_at:
                    customer.story.offered_after_ack.append(item["id"])
                self.offered_again += item["attempt"] > 1
                await asyncio.sleep(delays.uniform(0, 0.03))  # the send, so that two gateways can race
                if item["id"] not in self._sent:
                    self._sent.add(item["id"])
                    customer.receive(Sent(**item, at=time.time()))
                    # As if it died here. Only on a last reply: others would wait out the lease.
                    if re.search(ENDINGS["done"], item["text"]) and delays.random() < 0.25:
                        continue
                ack = {"lease": item["lease"], "outcome": "sent"}
                answer = await insist(self._api, "POST", f"/v1/outbox/{item['id']}/ack", ack)
                if answer.status_code != 409:
                    answer.raise_for_status()
                    self._acked.setdefault(item["id"], time.time())
