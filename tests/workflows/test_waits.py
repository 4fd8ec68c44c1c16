"""A return that waits, on real servers: across runs, conversations and a loss of Redis."""

from handrail.store import waits
from starter.stack import rig as rigs
from tests.starter.client.test_recovery import rebuild
from tests.support import TOKENS, Talk, until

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
