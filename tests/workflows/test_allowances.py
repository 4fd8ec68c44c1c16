"""A customer's automatic refunds stay within one limit, over all of their orders and conversations."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from handrail.authoring.runner.store import MemoryStore
from handrail.domain import signals
from handrail.domain.payloads import OpenWrite, Statement
from handrail.domain.task import Share
from handrail.store import erasure, footprint, writes
from starter.stack import rig as rigs
from tests.standins.shop import ORDER, REFUND, structured
from tests.support import Talk


@pytest.fixture(scope="module")
async def own(servers, naive_url):
    async with rigs.rig(servers, mcp_url=naive_url) as running:
        yield running


async def refund(rig, naive, customer):
    """Of 400 CNY, on an order that shows no earlier refund."""
    for item in naive.order["items"]:
        item.pop("status", None)
    talk = Talk(rig, customer)
    await talk.say(REFUND)
    return talk, await talk.say("yes")


async def test_of_refunds_that_race_on_different_orders_one_passes(rig, cid):
    data = rig.shop_data()
    mouse = next(order for order in data["orders"] if order["order_id"] == "#W2378190")
    mouse["items"][0]["price"] = 99
    data["orders"] = [mouse | {"order_id": f"#W900000{n}", "customer_id": cid} for n in range(4)]
    rig.set_shop_data(data | {"faults": {"delay_after_write_seconds": 0.5}})
    talks = {order["order_id"]: Talk(rig, cid) for order in data["orders"]}
    for key, talk in talks.items():
        assert "Refund 99 USD" in await talk.say(f"refund order {key} because it is broken")
    told = await asyncio.gather(*(talk.say("yes") for talk in talks.values()))
    assert sum("filed for a colleague" in each for each in told) == 3
    assert len(rig.shop_data()["ledger"]) == 1


async def test_a_refused_write_gives_its_share_back(own, naive, cid):
    naive.commits, naive.answer = False, structured({"ok": False})
    assert "didn't go through" in (await refund(own, naive, cid))[1]
    naive.commits, naive.answer = True, structured({"ok": True})
    assert "Done." in (await refund(own, naive, cid))[1]
    talk, _ = await refund(own, naive, cid)
    why = (await talk.view()).proposal.why
    assert (why.cause, why.value, why.limit, why.days) == ("allowance", "800 CNY", "500 CNY", 30)


async def test_an_unknown_write_keeps_its_share_until_it_is_found_not_done(own, naive, cid):
    naive.commits, naive.answer = False, structured({"error": "try later"})
    first, _ = await refund(own, naive, cid)
    proposal = (await first.view()).proposal.id
    assert await writes.release(own.conversations.store, proposal, "ann")
    naive.commits, naive.answer = True, structured({"ok": True})
    assert "filed for a colleague" in (await refund(own, naive, cid))[1]
    await first.act(signals.DecideProposal(proposal=proposal, action="not_done"))
    await first.receive()
    assert "Done." in (await refund(own, naive, cid))[1]


async def test_an_approved_write_needs_no_room_and_is_counted(own, naive, cid):
    naive.order["items"][0]["price"] = 900
    talk, _ = await refund(own, naive, cid)
    await talk.act(signals.DecideProposal(proposal=(await talk.view()).proposal.id, action="approve"))
    assert "Done. 900 CNY" in await talk.receive()
    naive.order["items"][0]["price"] = 1
    talk, _ = await refund(own, naive, cid)
    assert (await talk.view()).proposal.why.value == "901 CNY"


@pytest.mark.parametrize(
    ("stated", "told"),
    [({"amount": "352.50"}, "352.50 CNY"), ({"amount": 0}, "0 CNY"), ({"refund": {"amount": 7}}, "7 CNY")],
)
async def test_the_amount_that_the_shop_states_is_the_one_told(own, naive, cid, stated, told):
    naive.answer = structured({"ok": True} | stated)
    assert f"Done. {told} has been refunded on order {ORDER}" in (await refund(own, naive, cid))[1]


def stating(owner, proposal, amount, **share):
    taken = Share(
        **{"name": "refunds", "currency": "USD", "amount": amount, "limit": 100, "days": 30} | share
    )
    write = OpenWrite(id=proposal, flow="refund", records=[proposal], stage="writing", share=taken)
    return Statement(owner=owner, nonce=owner, at=datetime.now(UTC), writes=[write])


TAKEN = [  # each with the total that it is refused at
    (("a", 60), {}, None),
    (("a", 60), {}, None),
    (("b", 41), {}, 101),
    (("c", 41), {"currency": "EUR"}, None),
    (("d", 41), {"name": "vouchers"}, None),
    (("e", 40), {}, None),
    (("f", 1), {}, 101),
]


async def test_a_share_is_taken_once_and_by_name_and_currency_in_both_stores(own, cid):
    memory, now = MemoryStore(), datetime.now(UTC)
    for write, share, over in TAKEN:
        statement = stating(cid, *write, **share)
        [in_redis] = await writes.state(own.conversations.store, cid, statement)
        [in_memory] = memory.state_writes(cid, statement, now)
        assert in_redis.over == in_memory.over == over


async def test_a_share_counts_for_its_days(own, cid):
    store, memory, now = own.conversations.store, MemoryStore(), datetime.now(UTC)
    memory.state_writes(cid, stating(cid, "a", 100), now)
    assert memory.state_writes(cid, stating(cid, "b", 1), now + timedelta(days=29))[0].over
    assert not memory.state_writes(cid, stating(cid, "b", 1), now + timedelta(days=30))[0].over

    await writes.state(store, cid, stating(cid, "a", 50))
    await writes.state(store, cid, stating(cid, "lapsed", 50, days=0))
    assert not (await writes.state(store, cid, stating(cid, "b", 50)))[0].over
    assert await store.redis.ttl(store.key("spent", cid)) == pytest.approx(30 * 86400, abs=60)


async def test_forgetting_a_customer_erases_their_shares(own, cid):
    store = own.conversations.store
    await writes.state(store, cid, stating(cid, "a", 100))
    assert await store.redis.exists(store.key("spent", cid))
    await erasure.erase(store, await footprint.of(store, cid, "account"))
    assert not await store.redis.exists(store.key("spent", cid))
