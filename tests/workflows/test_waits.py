"""A return that waits, on real servers: across runs, conversations and a loss of Redis."""

from datetime import UTC, datetime

import pytest

from handrail.domain import signals
from handrail.errors import Problem
from handrail.store import waits
from starter.client import histories, rehearsing
from starter.stack import rig as rigs
from tests.starter.client.test_recovery import rebuild
from tests.support import TOKENS, Talk, forget, until

REQUEST = "Return the water bottle from order #W2375011 because it leaks"


async def test_a_return_outlasts_its_runs_and_a_rebuild_and_is_refunded_once(servers):
    quick = {"poll_seconds": 0.1, "poll_max_seconds": 0.1, "history_events": 20}
    async with rigs.rig(servers, **quick, **TOKENS) as rig:
        first, second, store = Talk(rig, "emma"), Talk(rig, "emma"), rig.conversations.store
        assert "18.50 USD" in await first.say(REQUEST)
        await second.say(REQUEST)
        assert "RET-1001" in await first.say("yes")
        assert "earlier refund" in await second.say("yes")

        async def run_id():
            return (await first.handle.describe()).run_id

        for _ in range(2):
            began = await run_id()
            await until(run_id, began.__ne__)
        await store.redis.delete(*await store.redis.keys(store.key("*")))
        await rebuild(rig, 2)
        await rig.conversations.pause(None)
        assert await waits.count(store) == 1
        assert "earlier refund" in await second.say(REQUEST)

        shop = rig.shop_data()
        shop["returns"][0]["status"] = "received"
        rig.set_shop_data(shop)
        assert "18.50 USD" in await first.receive()
        assert [it["tool"] for it in rig.shop_data()["ledger"]] == ["start_return", "refund_items"]
        assert await waits.count(store) == 0


async def test_forget_names_the_refund_and_a_rehearsal_follows_the_wait(servers, monkeypatch):
    async with rigs.rig(servers, poll_seconds=0.3, poll_max_seconds=0.3, embedding_model="off") as rig:
        since, talk, desk = datetime.now(UTC), Talk(rig, "emma"), rig.conversations
        await talk.say(REQUEST)
        assert "RET-1001" in await talk.say("yes")
        with pytest.raises(Problem, match=r"waits for the shop, and .* still promised: .*18.50 USD"):
            await forget(desk, "emma")

        shop = rig.shop_data()
        shop["returns"][0]["status"] = "rejected"
        rig.set_shop_data(shop)
        await talk.receive()
        await talk.act(signals.DecideProposal(proposal=(await talk.view()).proposal.id, action="reject"))
        await talk.receive()
        await until(lambda: desk.store.redis.exists(desk.store.key("spent", "emma")), lambda it: not it)

        read = histories.pasts

        async def with_other_ids(*which):
            async for each in read(*which):
                each.steps[0].before.counts.serial += 1000
                yield each

        monkeypatch.setattr(histories, "pasts", with_other_ids)
        found = await rehearsing.rehearse(desk, "retail", since)
        assert (found.conversations, found.differences, found.stopped, found.not_judged) == (1, [], [], [])
