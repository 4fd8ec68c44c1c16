"""The MCP server down, slow or restarted: the wait is bounded, the customer is told, and no write doubles."""

import asyncio

import pytest

from handrail.domain import signals
from handrail.store.metrics import exposition
from starter.stack import rig as rigs
from tests.support import Talk, edited_pack, until


@pytest.fixture(scope="module")
async def impatient(servers):
    async with rigs.rig(servers, tool_seconds=1) as running:
        yield running


@pytest.fixture
def shaky(impatient):
    impatient.set_shop_data()
    yield impatient
    impatient.shop.start()


def slow(rig, **faults):
    rig.set_shop_data(rig.shop_data() | {"faults": faults})


async def test_with_the_server_down_a_yes_writes_nothing_and_can_be_given_again(shaky):
    talk = Talk(shaky)
    await talk.say("取消订单 ORD-20261010")
    shaky.shop.kill()
    assert "连不上" in await talk.say("确认")
    await asyncio.to_thread(shaky.shop.start)
    assert "取消整个订单" in await talk.say("继续")
    assert shaky.shop_data()["ledger"] == []
    assert "已取消" in await talk.say("确认")
    assert len(shaky.shop_data()["ledger"]) == 1


async def test_a_slow_server_is_given_up_on(shaky):
    slow(shaky, delay_seconds=5)
    assert "连不上" in await Talk(shaky).say("我要退款")
    assert b'tool_failures_total{tool="list_orders"}' in await exposition(shaky.conversations.store)


async def test_a_restart_between_commit_and_answer_writes_once(rig):
    talk = Talk(rig)
    await talk.say("取消订单 ORD-20261010")
    slow(rig, delay_after_write_seconds=30)
    saying = asyncio.create_task(talk.say("确认"))
    await until(lambda: asyncio.to_thread(rig.shop_data), lambda data: data["ledger"])
    rig.shop.kill()
    slow(rig)
    await asyncio.to_thread(rig.shop.start)
    assert "已取消" in await saying
    assert len(rig.shop_data()["ledger"]) == 1


async def test_a_write_that_is_not_idempotent_gets_one_attempt_and_then_goes_to_staff(rig, servers, tmp_path):
    pack = edited_pack(tmp_path)
    flow = tmp_path / "flows/cancel_order.yaml"
    text = flow.read_text().replace("    idempotency: idempotency_key\n", "")
    text = text[: text.index("    check:")] + text[text.index("    agree:") :]
    flow.write_text(text.replace("reason: reason,", """reason: reason, idempotency_key: "'fixed'","""))
    async with rigs.rig(servers, pack=pack, mcp_url=rig.shop.url, tool_seconds=1) as own:
        talk = Talk(own)
        await talk.say("取消订单 ORD-20261010")
        slow(rig, delay_after_write_seconds=3)
        told = await talk.say("确认")
        assert "无法确定" in told and "已取消" not in told
        events = (await talk.handle.fetch_history()).events
        assert max(event.activity_task_started_event_attributes.attempt for event in events) == 1
        [wait] = (await talk.view()).waits
        assert wait.kind == "unknown_write" and len(rig.shop_data()["ledger"]) == 1
        await talk.act(signals.DecideProposal(proposal=wait.id, action="done"))
        assert "已经生效" in await talk.receive()
