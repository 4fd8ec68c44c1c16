"""Writes on one record are serial across conversations, and one of unknown outcome blocks the rest."""

import asyncio

import pytest

from handrail.domain import signals
from starter.stack import rig as rigs
from tests.standins.shop import REFUND, structured
from tests.support import TOKENS, Talk, admin_client, until

LAMP = REFUND.replace("kettle", "lamp")


@pytest.fixture(scope="module")
async def racing(servers, naive_url):
    async with rigs.rig(servers, mcp_url=naive_url, **TOKENS) as running:
        yield running


@pytest.fixture
async def staff(racing):
    async with admin_client(racing) as client:
        yield client


async def all_agree(rig, customer, items):
    talks = [Talk(rig, customer) for _ in items]
    for talk, item in zip(talks, items, strict=True):
        assert "Refund 400 CNY" in await talk.say(REFUND.replace("kettle", item))
    return talks, await asyncio.gather(*(talk.say("yes") for talk in talks))


async def test_racing_refunds_are_counted_against_one_limit(racing, naive, cid):
    naive.seconds = 0.5
    talks, told = await all_agree(racing, cid, ["kettle", "lamp", "toaster"])
    assert sum("Done." in each for each in told) == 1
    # A summary names the refund that came first, so the others have changed and need another yes.
    losers = [talk for talk, each in zip(talks, told, strict=True) if "Something changed" in each]
    told = await asyncio.gather(*(talk.say("yes") for talk in losers))
    assert sum("filed for a colleague" in each for each in told) == 2
    assert len(naive.refunded) == 1


async def test_racing_refunds_of_one_item_make_one(racing, naive, cid):
    naive.seconds = 0.5
    _, told = await all_agree(racing, cid, ["kettle"] * 3)
    assert naive.refunded == ["kettle"]
    assert sum("Done." in each for each in told) == 1


async def test_racing_approvals_of_one_item_make_one(racing, naive, cid):
    naive.commit(["toaster"])
    talks, _ = await all_agree(racing, cid, ["kettle"] * 2)
    naive.seconds = 0.5
    filed = [(await talk.view()).proposal.id for talk in talks]
    decisions = (signals.DecideProposal(proposal=each, action="approve") for each in filed)
    await asyncio.gather(*map(Talk.act, talks, decisions))
    told = await asyncio.gather(*(talk.receive() for talk in talks))
    assert naive.refunded == ["toaster", "kettle"]
    assert sum("Done." in each for each in told) == 1


async def lose_track(rig, naive, customer):
    naive.commits, naive.answer = False, structured({"error": "try later"})
    [talk], [told] = await all_agree(rig, customer, ["kettle"])
    assert "can't tell whether" in told
    naive.commits, naive.answer = True, structured({"ok": True})
    return talk


async def test_an_unknown_write_blocks_its_record_until_it_is_settled(racing, naive, cid):
    waiting = Talk(racing, cid)
    await waiting.say(LAMP)
    first = await lose_track(racing, naive, cid)
    for talk, words in ((waiting, "yes"), (Talk(racing, cid), LAMP), (first, LAMP)):
        assert "may have gone through" in await talk.say(words)
    assert "may have gone through" in await first.say("never mind")
    assert len(naive.arrived) == 1
    await first.act(signals.DecideProposal(proposal=(await first.view()).proposal.id, action="not_done"))
    await waiting.say(LAMP)
    assert "Done." in await waiting.say("yes")


async def blocks_of(staff, customer):
    return [
        block
        for block in (await staff.get("/v1/blocks")).json()["blocks"]
        if block["customer_id"] == customer
    ]


async def refund_what_room_is_left(rig, naive, customer):
    """A released write may still take effect, so its 400 CNY count toward the customer's 500."""
    naive.order["items"][1]["price"] = 100
    talk = Talk(rig, customer)
    assert "Refund 100 CNY" in await talk.say(LAMP)
    return await talk.say("yes")


async def test_staff_see_and_release_a_block(racing, naive, staff, cid):
    first = await lose_track(racing, naive, cid)
    [block] = await until(lambda: blocks_of(staff, cid))
    assert (block["conversation_id"], block["records"]) == (first.id, ["70001234"])
    assert (await staff.post(f"/v1/blocks/{block['id']}/release")).is_success
    assert (await staff.post(f"/v1/blocks/{block['id']}/release")).status_code == 409
    assert "Done." in await refund_what_room_is_left(racing, naive, cid)
    view = await first.until(lambda view: view.proposal.released_by)
    assert [wait.kind for wait in view.waits] == ["unknown_write"]


async def test_a_conversation_that_dies_while_writing_leaves_a_block_that_staff_can_release(
    servers, naive_url, naive, cid
):
    async with rigs.rig(servers, mcp_url=naive_url, tool_seconds=1, write_seconds=1) as running:
        talk = Talk(running, cid)
        await talk.say(REFUND)
        naive.commits, naive.seconds = False, 5
        await talk.desk.deliver(talk.id, talk.message("yes"))
        await until(lambda: asyncio.sleep(0, naive.arrived))
        await talk.handle.terminate()
        naive.seconds = 0
        second = Talk(running, cid)
        await second.say(LAMP)
        assert "may have gone through" in await second.say("yes")
        await running.conversations.release(naive.arrived[0], "lead")
        naive.commits = True
        assert "Done." in await refund_what_room_is_left(running, naive, cid)


async def test_a_yes_to_a_proposal_whose_send_was_retried_counts(rig):
    talk = Talk(rig)
    await talk.post("取消订单 ORD-20261010")
    await talk.receive("failed")
    view = await talk.until(lambda view: view.handoff)
    await talk.receive()
    failed = next(wait.id for wait in view.waits if wait.kind == "failed_send")
    await talk.act(signals.DecideDelivery(id=failed, action="retry"))
    assert "取消整个订单" in await talk.receive()
    assert "已取消" in await talk.say("确认")
