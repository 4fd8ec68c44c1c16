"""Scripted customers, and the gateways that carry replies to them. Both know only the HTTP API."""

import asyncio
import random
import re
import time
from collections.abc import Callable
from contextlib import suppress

import httpx2

from benchmarks.faults.calls import PATIENCE, insist
from benchmarks.faults.cast import HABITS, Case, Parcel
from benchmarks.faults.check import HAND_BACKS, Posted, Sent, Story
from benchmarks.faults.mail import STAFF_SECONDS, Correspondent
from benchmarks.faults.shop import QUIRKS
from benchmarks.faults.staff import Colleague
from benchmarks.faults.warehouse import Warehouse
from benchmarks.faults.widget import Browser
from benchmarks.faults.words import (
    FLOWS,
    FROM_STAFF,
    ITEMS,
    OFFERS,
    OUTAGE,
    STILL_WORKING,
    WHAT_ELSE,
    WHICH_ADDRESS,
    WHICH_ORDER,
    WORDS,
    outcomes_in,
    return_id,
)
from handrail.domain.base import Json
from tests.standins.mailbox import Mailbox

LINGER_SECONDS = 8  # at most, after the first new worker has begun to adopt
CHANNEL = "campaign"
LEASE_SECONDS = 5
Ledger = Callable[[], list[Json]]


class Customer:
    """A customer in one conversation.

    In a race, the conversations wait for each other and say yes at once.
    """

    def __init__(
        self,
        api: httpx2.AsyncClient,
        box: Mailbox | None,
        case: Case,
        number: int,
        together: asyncio.Barrier,
        seed: int,
    ) -> None:
        self.case, self.story = case, Story(id=f"{case.name}-{number}", order=case.order)
        self.asked_at: float | None = None  # while they wait for a reply
        self._api, self._random = api, random.Random(f"{seed}/{self.story.id}")
        self._words, self._item, self._together = WORDS[case.language], case.items[number], together
        self._replies: asyncio.Queue[Sent] = asyncio.Queue()
        self._colleague = Colleague(api, self.story)
        self._warehouse = Warehouse(api, self.story, return_id(case.order, self._item), self._random)
        self.browser = Browser(api, self.story, self.receive) if case.widget and number == 0 else None
        by_mail = box and case.mail and number == 0
        self.mail = Correspondent(api, box, case, self.story, self.receive) if by_mail else None
        self.story.routine = bool(case.parcel) and not case.races

    def receive(self, reply: Sent) -> None:
        self.story.sent.append(reply)
        if not re.search(STILL_WORKING, reply.text):
            self.asked_at = None
            if not reply.text.startswith(FROM_STAFF):
                self._replies.put_nowait(reply)

    async def _post(self, text: str) -> None:
        story = self.story
        message = Posted(id=f"m{len(story.posted)}", at=time.time())
        story.posted.append(message)
        self.asked_at = self.asked_at or message.at
        body = {"message_id": message.id, "customer_id": self.case.name, "text": text, "channel": CHANNEL}
        for _ in range(2 if self._random.random() < 0.15 else 1):  # as if the 202 had been lost
            if self.mail:
                await self.mail.say(message.id, text)
                message.acknowledged = True
                continue
            if self.browser:
                answer = await self.browser.say(message.id, text)
            else:
                answer = await insist(self._api, "POST", f"/v1/conversations/{story.id}/messages", body)
            message.acknowledged = answer.raise_for_status().status_code == 202

    async def _reply(self) -> Sent:
        """Word that the write is still under way renews their patience, once."""
        heard = len(self.story.sent)
        try:
            return await asyncio.wait_for(self._replies.get(), PATIENCE)
        except TimeoutError:
            if len(self.story.sent) == heard:
                raise
        return await asyncio.wait_for(self._replies.get(), self.story.sent[-1].at + PATIENCE - time.time())

    async def _linger(self, where: str, adopting: asyncio.Event) -> None:
        """Some go on so soon that their signal races the adoption."""
        if self.case.lingers == where and not adopting.is_set():
            await adopting.wait()
            await asyncio.sleep(LINGER_SECONDS * self._random.random() ** 3)

    async def _be_taken_over(self, adopting: asyncio.Event) -> None:
        await self._colleague.step_in()
        await self._linger("with staff", adopting)
        await asyncio.sleep(self._random.uniform(0.1, 1.2))
        # An outcome stands. Whatever else was said before staff came is asked again after them.
        for reply in [self._replies.get_nowait() for _ in range(self._replies.qsize())]:
            if outcomes_in(reply.text):
                self._replies.put_nowait(reply)
        await self._colleague.hand_back()

    async def track(self) -> None:
        self.story.finished = False
        await self._post(self._words["track"].format(order=self.story.order))
        with suppress(TimeoutError):
            await self._reply()
            self.story.finished = True
        self.asked_at = None

    async def converse(self, shop: httpx2.AsyncClient, ledger: Ledger, adopting: asyncio.Event) -> None:
        async with asyncio.TaskGroup() as page:
            if self.browser:
                await self.browser.sign_in(self.case.name)
                listening = page.create_task(self.browser.listen())
            elif self.mail:
                listening = page.create_task(self._be_looked_after(self.mail))
            with suppress(TimeoutError):
                if await (self._be_served() if self.case.by_staff else self._converse(ledger, adopting)):
                    await self._meet_staff(ledger, adopting)
                    if self.case.parcel and self.story.told == "begun":
                        await self._send_back(self.case.parcel, shop, ledger)
                    self.story.finished = True
            self.asked_at = None
            if self.browser or self.mail:
                listening.cancel()

    async def _be_looked_after(self, mail: Correspondent) -> None:
        while True:
            await asyncio.sleep(STAFF_SECONDS)
            await mail.look()

    async def look(self) -> None:
        """Catch up with what has been sent since they left."""
        if way := self.browser or self.mail:
            await way.look()

    async def _be_served(self) -> bool:
        """They ask after their order. An agent takes over, and runs the flow for them."""
        case, words = self.case, self._words
        await self._post(words["track"].format(order=case.order))
        await self._reply()
        address = words["address"].format(number=self._random.randrange(10, 999))
        slots: Json = {
            "change_address": {"address": address},
            "cancel_order": {},
            "refund_items": {"items": [self._item], "reason": "broken"},
        }
        given = slots[case.tool] | {"order": case.order}
        agreed = await self._colleague.run_flow(FLOWS[case.tool], given, self._meant(address))
        await asyncio.sleep(self._random.uniform(0, 1.2))
        await self._colleague.hand_back(self._random.choice(HAND_BACKS))
        while agreed and not self.story.outcomes:
            await self._reply()
        return agreed

    async def _converse(self, ledger: Ledger, adopting: asyncio.Event) -> bool:
        case, words = self.case, self._words
        address, second = (words["address"].format(number=n) for n in self._random.sample(range(10, 999), 2))
        script, twice = list(HABITS[case.habit]), case.habit == "agrees twice"
        takeover = case.takeover
        await self._post(words[case.tool].format(order=case.order, item=ITEMS[self._item][case.language]))
        for _ in range(40):
            reply = await self._reply()
            # The loser of a race is told that nothing was done, and asked for another item. They want none.
            if re.search(WHAT_ELSE, reply.text):
                await self._post(words["drop"])
                continue
            if self.mail and reply.proposal_id and not self.story.consents and self._random.random() < 0.3:
                await self.mail.be_away(words["yes"])
            if outcomes_in(reply.text) or (reply.proposal_id and not script):
                return True
            await asyncio.sleep(self._random.uniform(0.1, 1.2))
            if reply.proposal_id and takeover == "at the proposal":
                takeover = None
                await self._be_taken_over(adopting)
            elif reply.proposal_id:
                await self._linger("at the proposal", adopting)
                say = script.pop(0) if script[1:] else script[0]
                address = second if say == "instead" else address
                if say == "yes":
                    await self._agree(reply.proposal_id, address, ledger)
                if say == "yes" and twice:
                    twice = False
                    await self._post(words[say])
                await self._post(words[say].format(order=case.order, address=address))
                if takeover:
                    takeover = None
                    await asyncio.sleep(self._random.uniform(0, 0.6))
                    await self._be_taken_over(adopting)
            elif re.search(OUTAGE, reply.text):
                await self._post(words["continue"])
            elif re.search(WHICH_ADDRESS, reply.text):
                await self._post(address)
            elif self.mail and re.search(WHICH_ORDER, reply.text):
                await self._post(case.order)
            elif line := re.search(rf"^(\d+)\. (?:{OFFERS[case.tool]})$", reply.text, re.M):
                await self._post(line[1])
            else:
                return False  # a reply that makes no sense here
        return False

    async def _agree(self, proposal: str, address: str, ledger: Ledger) -> None:
        if not self.story.consents:
            await asyncio.wait_for(self._together.wait(), PATIENCE)
        if not _made(proposal, ledger):
            self.story.consents[proposal] = self._meant(address)
        if self.case.parcel and self.case.parcel.events == "early":
            await self._warehouse.post_event()

    def _meant(self, address: str) -> Json:
        meant: Json = {"change_address": {"address": address}, "refund_items": {"item_ids": [self._item]}}
        tool = "start_return" if self.case.parcel else self.case.tool
        return {"tool": tool, **meant.get(self.case.tool, {})}

    async def _send_back(self, parcel: Parcel, shop: httpx2.AsyncClient, ledger: Ledger) -> None:
        """Post the item and wait. If its refund comes before staff, they may settle it and then decide it."""
        story = self.story
        await self._warehouse.expect(parcel, shop)
        while parcel.fate != "lost" and story.told == "begun":
            await self._reply()
        if story.told == "unknown" and self._staff_attend():
            await self._decide_refund("done" if story.last_calls(ledger()) else "not_done")
        # Whoever agreed for the customer may not approve, and the campaign's staff share one account.
        if story.told == "left" and not self.case.by_staff and self._staff_attend():
            if parcel.fate == "rejected":
                await self._decide_refund("reject")
            elif not (self.case.quirk and QUIRKS[self.case.quirk].late):
                await self._decide_refund("approve")

    def _staff_attend(self) -> bool:
        # With this quirk staff always settle, and too early, so that Handrail has to correct them.
        hasty = self.case.quirk == "commit after the answer"
        return hasty or self._random.random() < 0.5

    async def _decide_refund(self, action: str) -> None:
        self.story.on_refund.append(action)
        await self._await_decision(action)

    async def _meet_staff(self, ledger: Ledger, adopting: asyncio.Event) -> None:
        """Half of the time staff approve a filed write, or settle an unknown one by the ledger as it is."""
        story = self.story
        await self._linger("with staff", adopting)
        # Staff leave a race's unknown write alone. Settling it too soon would unblock the order, and a double
        # write would then be their fault and not Handrail's.
        waiting = story.told == "filed" or (story.told == "unknown" and not self.case.races)
        if waiting and "begun" not in story.outcomes and story.consents and self._staff_attend():
            *_, proposal = story.consents
            action = "approve" if story.told == "filed" else "done" if _made(proposal, ledger) else "not_done"
            story.staff = action
            await self._await_decision(action)

    async def _await_decision(self, action: str) -> None:
        """Staff decide, and the customer waits to hear of it."""
        story = self.story
        (*_, proposal), known = story.consents, len(story.outcomes)
        while not self._replies.empty():  # none of these is news of the decision
            self._replies.get_nowait()
        await self._colleague.decide(proposal, action)
        watching = asyncio.create_task(self._colleague.approve_again(proposal))
        try:
            while len(story.outcomes) == known:
                if (await self._reply()).proposal_id:  # a rival's refund changed it, and they are asked again
                    await self._post(self._words["drop"])
        finally:
            watching.cancel()


def _made(proposal: str, ledger: Ledger) -> bool:
    return any(write["idempotency_key"] == proposal for write in ledger())


def conversations(api: httpx2.AsyncClient, box: Mailbox | None, case: Case, seed: int) -> list[Customer]:
    together = asyncio.Barrier(len(case.items))
    return [Customer(api, box, case, number, together, seed) for number in range(len(case.items))]


class Gateways:
    """Any number of pull gateways, which share one record of the message ids that they have sent."""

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
                    # Sometimes skip the ack, as if the gateway had died here. This is done only on a final
                    # reply, because any later reply would have to wait for the lease to expire.
                    if "done" in outcomes_in(item["text"]) and delays.random() < 0.25:
                        continue
                ack = {"lease": item["lease"], "outcome": "sent"}
                answer = await insist(self._api, "POST", f"/v1/outbox/{item['id']}/ack", ack)
                if answer.status_code != 409:
                    answer.raise_for_status()
                    self._acked.setdefault(item["id"], time.time())
