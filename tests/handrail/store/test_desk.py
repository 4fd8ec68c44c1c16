"""Takeover, handoff, drafts, deliveries and their timers."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from handrail.domain import signals
from starter.client.conversations import Conflict
from starter.stack import rig as rigs
from tests.support import Talk, edited_pack, frozen, until

NOTICE = "已为您转人工"


@pytest.fixture(scope="module")
async def hasty(servers):
    timers = {"hold_seconds": 3, "draft_seconds": 0.5, "handoff_seconds": 0.5, "delivery_seconds": 1}
    async with rigs.rig(servers, **timers) as running:
        yield running


async def only_the_notice_leaves(talk):
    await talk.until(lambda view: not view.working)
    [item] = await talk.claim()
    assert NOTICE in item.text


async def test_a_takeover_during_generation_lets_only_the_notice_out(rig):
    talk = Talk(rig)
    await talk.say("你好")
    with frozen(rig.shop):
        await rig.conversations.deliver(talk.id, talk.message("查一下订单 ORD-20261003"))
        await talk.until(lambda view: view.task)
        await talk.act(signals.Takeover(agent="a"))
    await until(lambda: talk.handle.query("state"), lambda state: not state["conversation"]["jobs"])
    await only_the_notice_leaves(talk)


async def test_a_takeover_during_the_hold_lets_only_the_notice_out(hasty):
    talk = Talk(hasty)
    await talk.claim()
    await hasty.conversations.deliver(talk.id, talk.message("你好"))
    await talk.until(lambda view: view.reply_state == "AUTO_SEND_PENDING")
    await talk.act(signals.Takeover(agent="a"))
    await asyncio.sleep(3.2)
    items, sent = await talk.claim(), {each.id: each.kind for each in (await talk.view()).messages}
    assert {sent[item.id] for item in items} == {"notice"}  # of the takeover, and that they are still waiting


@pytest.mark.parametrize("leased", [False, True])
async def test_a_takeover_with_a_reply_in_the_outbox_lets_only_the_notice_out(rig, leased):
    talk = Talk(rig)
    await talk.post("你好")
    if leased:  # by a gateway that then died
        await talk.claim(lease=0.01)
    await talk.act(signals.Takeover(agent="a"))
    await only_the_notice_leaves(talk)
    await talk.until(lambda view: view.messages[1].status == ("unknown" if leased else "voided"))


async def test_of_two_agents_one_wins_and_a_claim_sends_no_second_notice(rig):
    talk = Talk(rig)
    assert NOTICE in await talk.say("转人工")
    claims = await asyncio.gather(
        *(talk.act(signals.Takeover(agent=name)) for name in "ab"), return_exceptions=True
    )
    [lost] = [claim for claim in claims if claim]
    view = await talk.view()
    assert isinstance(lost, Conflict) and f"{view.handoff.agent} already has" in str(lost)
    assert view.reply_state == "HUMAN_ACTIVE" and await talk.claim() == []
    assert (await talk.audit("reply"))[-1].agent == view.handoff.agent


async def test_resume_answers_only_what_staff_have_not(rig):
    talk = Talk(rig)
    await talk.say("你好")
    await talk.act(signals.StaffReply(agent="a", message_id="1", text="我来看看"))
    assert (await talk.view()).mode == "HUMAN_ONLY"
    await talk.say("查一下订单 ORD-20261010")
    await talk.act(signals.StaffReply(agent="a", message_id="2", text="还没发货"))
    await talk.say("查一下订单 ORD-20261003")
    await talk.act(signals.Resume(agent="a"))
    answer = await talk.receive()
    assert "ORD-20261003" in answer and "ORD-20261010" not in answer
    with pytest.raises(Conflict):
        await talk.act(signals.Resume(agent="a"))


async def test_the_view_comes_to_rest_after_a_change_of_mode(rig):
    talk = Talk(rig)
    await talk.say("你好")
    await talk.act(signals.SetMode(mode="AI_ASSIST"))
    await talk.until(lambda view: view.mode == "AI_ASSIST" and not view.working)


async def test_resuming_a_settled_conversation_says_nothing_more(rig):
    talk = Talk(rig)
    for text in ("我要退无线鼠标", "转人工", "谢谢"):
        await talk.say(text)
    await talk.act(signals.Resume(agent="a", settled=True))
    view = await talk.until(lambda view: not view.working)
    assert (view.mode, view.task, view.waits, await talk.claim()) == ("AI_AUTO", None, [], [])


async def test_a_write_under_way_at_a_takeover_finishes_and_its_outcome_is_a_draft(rig):
    talk = Talk(rig)
    await talk.say("取消订单 ORD-20261010")
    rig.set_shop_data(rig.shop_data() | {"faults": {"delay_after_write_seconds": 1}})
    await rig.conversations.deliver(talk.id, talk.message("确认"))
    await until(lambda: asyncio.to_thread(rig.shop_data), lambda data: data["ledger"])
    with frozen(rig.shop):
        await talk.until(lambda view: view.task.state == "DISPATCHING_MCP")
        await talk.act(signals.Takeover(agent="a"))
    draft = (await talk.until(lambda view: view.draft)).draft
    assert "已取消" in draft.text and "no_takeover" in draft.reasons
    await only_the_notice_leaves(talk)


async def test_a_failed_send_hands_off_and_can_be_retried(rig):
    talk = Talk(rig)
    await talk.post("你好")
    text = await talk.receive("failed")
    view = await talk.until(lambda view: view.handoff)
    assert (view.handoff.reason, view.messages[1].status) == ("UNDELIVERABLE", "failed")
    assert NOTICE in await talk.receive()
    await talk.act(signals.DecideDelivery(id=view.messages[1].id, action="retry"))
    assert await talk.receive() == text
    await talk.until(lambda view: [wait.kind for wait in view.waits] == ["handoff"])


async def test_a_send_of_unknown_outcome_waits_for_staff(rig):
    talk = Talk(rig)
    await talk.post("你好")
    await talk.receive("unknown")
    [wait] = (await talk.until(lambda view: view.waits)).waits
    assert wait.kind == "unknown_send" and await talk.claim() == []
    await talk.act(signals.DecideDelivery(id=wait.id, action="sent"))
    view = await talk.view()
    assert (view.mode, view.waits, view.messages[1].status) == ("AI_AUTO", [], "sent")


async def test_a_held_reply_goes_out_and_one_that_nobody_claims_hands_off(hasty):
    talk = Talk(hasty)
    assert await talk.say("你好")
    await talk.post("你好")
    view = await talk.until(lambda view: view.handoff)
    assert (view.handoff.reason, view.messages[3].status) == ("UNDELIVERABLE", "failed")


async def test_an_unattended_draft_brings_one_waiting_notice(hasty):
    talk = Talk(hasty)
    await hasty.conversations.deliver(talk.id, talk.message("你好"))  # its channel has never claimed
    view = await talk.until(lambda view: view.waits and view.waits[0].overdue)
    assert view.draft.reasons == ["channel_online"]
    assert "已收到" in await talk.receive()
    assert await talk.claim(wait=1) == []


async def test_an_unclaimed_handoff_becomes_overdue(hasty):
    talk = Talk(hasty)
    await talk.say("转人工")
    await talk.until(lambda view: [(wait.kind, wait.overdue) for wait in view.waits] == [("handoff", True)])


async def test_the_pause_switch_turns_queued_replies_into_drafts_and_writes_into_requests(servers):
    async with rigs.rig(servers) as rig:
        queued, agreeing = Talk(rig), Talk(rig)
        await queued.post("查一下订单 ORD-20261003")
        await agreeing.say("取消订单 ORD-20261010")
        await rig.conversations.pause("a")
        assert await queued.claim() == []
        draft = (await queued.until(lambda view: view.draft)).draft
        assert "顺丰" in draft.text and draft.reasons == ["policy"]
        assert await agreeing.say("确认") == ""
        assert (await agreeing.view()).task.state == "AWAITING_APPROVAL"
        await rig.conversations.pause(None)
        assert await queued.say("你好")


async def test_a_strict_policy_files_every_write_and_drafts_clarifications(rig, servers, tmp_path):
    closed = f"hours: {{days: [{datetime.now(UTC) + timedelta(days=3):%a}]".lower()
    pack = edited_pack(
        tmp_path,
        ("writes: pack", "writes: staff"),
        ("clarifications: auto", "clarifications: draft"),
        ("hours: {days: [mon, tue, wed, thu, fri, sat, sun]", closed),
    )
    async with rigs.rig(servers, pack=pack, mcp_url=rig.shop.url) as strict:
        talk = Talk(strict)
        told = await talk.say("我要取消订单")
        assert "同事" in told and "ORD-" not in told
        assert (await talk.view()).draft.reasons == ["clear_subject"]
        await talk.say("ORD-20261010")
        assert "已提交" in await talk.say("确认")
        assert rig.shop_data()["ledger"] == []
        back = datetime.now(UTC) + timedelta(days=3)
        said = f"{back.month}月{back.day}日星期{'一二三四五六日'[back.weekday()]} 09:00"
        assert said in await talk.say("转人工")
