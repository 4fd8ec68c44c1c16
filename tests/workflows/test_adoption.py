"""Adoption under faults: cut short, raced by signals, or with Redis lost."""

import asyncio
import json

import pytest

from activities import adoption
from handrail.domain import signals
from handrail.store import writes
from handrail.store.outbox import mark_online
from starter.client import rebuilding
from tests.fixtures.record import FIRST_RELEASE, NAMES
from tests.fixtures.released import left_by, unpacked
from tests.support import Talk, forget, until


def written(rig, name):
    suffix = str(NAMES.index(name) + 10)
    return [it["tool"] for it in rig.shop_data()["ledger"] if it["arguments"]["order_id"].endswith(suffix)]


async def test_a_sweep_that_is_cut_short_at_any_step_loses_no_signal(tmp_path):
    async with left_by(2, tmp_path) as rig_for, rig_for(work=False, embedding_model="off") as rig:
        store = rig.conversations.store
        talks = [
            Talk(rig, it, it)
            for it in ("awaiting_confirm", "after_an_aside", "continued_as_new", "two_requests")
        ]
        named, terminated, restarted, racing = talks
        runs = {talk: (await talk.handle.describe()).run_id for talk in talks}
        for talk in talks:
            await mark_online(store, talk.channel)
        for talk in (named, terminated, restarted):
            await adoption.name(store, talk.id, runs[talk])
        for talk in (named, terminated):  # so these reach the old run
            await talk.desk.deliver(talk.id, talk.message("确认"))
        for talk in (terminated, restarted):
            await talk.handle.terminate(reason=adoption.REASON)
        await restarted.desk.deliver(restarted.id, restarted.message("确认"))
        yes = asyncio.create_task(racing.say("确认"))
        async with rig_for(embedding_model="off"), rig_for(embedding_model="off"):
            await yes
            for talk in talks:
                await talk.until(lambda view: "已取消" in view.messages[-1].text)
                assert written(rig, talk.id) == ["cancel_order"]
            # A sweep that listed the old run long ago, and only now comes to it.
            await adoption.name(store, named.id, runs[named])
            assert not await store.redis.hexists(store.key("conversation", named.id), "former")


@pytest.mark.parametrize("release", [1, 2])
async def test_a_rebuild_reads_the_runs_that_a_release_left(tmp_path, release):
    stored = json.loads(unpacked(release, "redis.json"))
    async with left_by(release, tmp_path) as rig_for:
        async with rig_for(work=False) as idle:
            await idle.conversations.store.redis.flushall()
            await idle.conversations.store.redis.set(idle.conversations.store.key("lost"), "")
        async with rig_for(embedding_model="off") as rig:
            done, desk = await rebuilding.rebuild(rig.conversations, "ops"), rig.conversations
            assert not done.unread
            # Temporal's retention deletes the closed one as soon as the recording is a day old.
            for name in set(FIRST_RELEASE if release == 1 else NAMES) - {"never_started", "closed"}:
                was = json.loads(stored[f"retail:1:conversation:{name}"][1]["view"])
                assert (await desk.view(name)).customer_id == was["customer_id"], name
            assert "outcome_unknown" in [it.conversation_id for it in await writes.blocks(desk.store, 9)]
            talk = Talk(rig, "awaiting_approval", "awaiting_approval")
            [wait] = [it for it in (await talk.view()).waits if it.kind == "approval"]
            await until(lambda: desk.store.redis.hexists(desk.store.key("conversation", talk.id), "adopted"))
            await talk.act(signals.DecideProposal(proposal=wait.id, action="approve"))
            await talk.until(lambda view: view.draft and "已退款 798 CNY" in view.draft.text)
            assert written(rig, talk.id) == written(rig, "dispatching") == ["refund_items"]


async def test_a_release_s_conversations_are_erased(tmp_path):
    async with left_by(2, tmp_path) as rig_for, rig_for(work=False) as rig:
        erased = await asyncio.gather(*(forget(rig.conversations, it) for it in ("closed", "idle")))
        assert [each.conversations for each in erased] == [{"closed"}, {"idle"}]
        assert erased[1].runs and not await rig.conversations.store.redis.keys("*:conversation:idle")
