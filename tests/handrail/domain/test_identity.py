"""A guest's proof, on a virtual clock and the demo shop."""

import uuid

import pytest

from handrail.authoring.runner.conversation import Conversation
from handrail.domain import signals

PROOF, WHERE, CARRIER = "ORD-20261003 13800138000", "ORD-20261003 到哪了", "顺丰"
ASKED = "手机号或邮箱"
MINUTE = 60


class Guest(Conversation):
    channel = signals.WIDGET_CHANNEL

    async def write(self, text):
        own = {"customer_id": "guest", "anonymous": True, "channel": self.channel}
        await self.say(signals.CustomerMessage(message_id=uuid.uuid4().hex, text=text, **own))
        return "\n".join(each.text for each in await self.collect())


@pytest.fixture
async def guest(shop, services):
    shop.reset()
    made = Guest(services)
    assert ASKED in await made.write(WHERE) and CARRIER in await made.write(PROOF)
    return made


@pytest.mark.parametrize("minutes", [31, 3 * 24 * 60], ids=["open", "after an idle close"])
async def test_a_proof_lapses_when_idle_and_a_new_one_serves_what_was_asked(guest, minutes):
    for _ in range(2):
        await guest.wait(29 * MINUTE)
        assert CARRIER in await guest.write(WHERE)
    await guest.wait(minutes * MINUTE)
    reply = await guest.write(WHERE)
    assert ASKED in reply and CARRIER not in reply and guest.store.view.locked
    assert "对不上" in await guest.write("ORD-20261003 13900139000")
    assert CARRIER in await guest.write(PROOF) and not guest.store.view.locked


async def test_another_customers_proof_does_not_open_the_chat(guest):
    await guest.wait(31 * MINUTE)
    assert "另一位顾客" in await guest.write("#W2378156 emma@example.com")
    assert ASKED in await guest.write(WHERE) and guest.store.view.account == "demo"


async def test_a_yes_at_the_lock_agrees_to_nothing_and_the_request_comes_back(guest):
    await guest.write("我要退无线鼠标")
    await guest.wait(31 * MINUTE)
    for text in ("因为买重复了", "确认"):
        assert ASKED in await guest.write(text)
    assert "退款" in await guest.write(PROOF) and not guest.writes


async def test_a_refund_that_staff_approve_meanwhile_is_paid_and_told_behind_the_lock(guest):
    await guest.write("我要退款，两台键盘都退，因为手感不好")
    await guest.write("确认")
    await guest.wait(60 * MINUTE)
    await guest.act(signals.DecideProposal(proposal=guest.store.view.proposal.id, action="approve"))
    [outcome] = await guest.collect()
    assert len(guest.writes) == 1 and guest.store.view.locked and not outcome.public


async def test_the_lock_needs_no_staff_and_then_passes_them_what_was_written(guest):
    await guest.act(signals.Takeover(agent="ann"))
    await guest.act(signals.StaffReply(agent="ann", message_id="1", text="在的"))
    await guest.wait(31 * MINUTE)
    assert ASKED in await guest.write("请改地址") and not guest.store.view.waits
    await guest.write(PROOF)
    assert [wait.kind for wait in guest.store.view.waits] == ["reply"]


async def test_a_proof_with_no_end_as_the_release_stored_it_lasts_from_the_last_message(guest):
    for minutes, served in ((20, True), (31, False)):
        guest.state.customer.person.until = guest.store.person.until = None
        await guest.wait(minutes * MINUTE)
        assert (CARRIER in await guest.write(WHERE)) is served


async def test_half_a_proof_is_not_left_for_the_next_person(services):
    guest = Guest(services)
    await guest.write(WHERE)
    await guest.wait(31 * MINUTE)
    assert CARRIER not in await guest.write("13800138000")


async def test_a_proof_does_not_lapse_on_a_customers_own_phone(services):
    guest = Guest(services)
    guest.channel = "wecom"
    await guest.write(WHERE)
    await guest.write(PROOF)
    await guest.wait(3 * 24 * 60 * MINUTE)
    assert CARRIER in await guest.write(WHERE)


async def test_a_return_is_refunded_behind_the_lock_and_told_to_whoever_proves_it(shop, services):
    shop.reset()
    guest, proof = Guest(services), "My order is #W2375011 and my email is emma@example.com"
    await guest.write("Return the water bottle from order #W2375011 because it leaks")
    assert "18.50 USD" in await guest.write(proof) and "RET-1001" in await guest.write("yes")
    await guest.wait(3 * 24 * 60 * MINUTE)
    assert "RET-1001" not in await guest.write("Where is my refund?") and guest.store.view.locked
    await shop.happen("arrive", guest.state.account)
    [outcome] = await guest.attend(7 * 60 * MINUTE)
    assert "18.50 USD" in outcome.text and not outcome.public and guest.store.view.locked
    assert [it.tool for it in guest.writes] == ["start_return", "refund_items"]
    await guest.write(proof)
    assert not guest.store.view.locked
