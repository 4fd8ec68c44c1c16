"""The Temporal shell: signals however they come, fragments, long lives and idle close."""

import asyncio
import json
import subprocess

from temporalio.api.common.v1 import Payload
from temporalio.client import WorkflowExecutionStatus
from temporalio.common import RawValue

import worker
from handrail.domain import signals
from starter.stack import rig as rigs
from starter.stack.binaries import find_binary
from tests.support import Talk, edited_pack, frozen, replay, until


async def test_a_conversation_runs_from_the_temporal_cli_alone(rig, cid):
    async def temporal(*arguments):
        command = [find_binary("temporal", rig.settings.cache_dir), "workflow", *arguments]
        command += ["--address", rig.settings.temporal_address, "--workflow-id", f"conversation/{cid}"]
        return (await asyncio.to_thread(subprocess.run, command, capture_output=True, check=True)).stdout

    async def snapshot():
        return json.loads(await temporal("query", "--type", "snapshot", "--output", "json"))["queryResult"][0]

    def sent(shown):
        messages = shown["messages"] or []  # the CLI prints an empty list as null
        return sum(each["role"] == "ai" and each["status"] == "sent" for each in messages)

    for number, text in enumerate(["取消订单 ORD-20261010", "确认"], 1):
        payload = json.dumps({"message_id": str(number), "customer_id": "demo", "text": text})
        start = ["--type", "Conversation", "--task-queue", rig.settings.task_queue]
        await temporal(
            "signal-with-start", *start, "--signal-name", "customer_message", "--signal-input", payload
        )
        shown = await until(snapshot, lambda shown, count=number: sent(shown) == count)
    assert "已取消" in shown["messages"][-1]["text"] and len(shown["messages"]) == 4
    assert [entry["tool"] for entry in rig.shop_data()["ledger"]] == ["cancel_order"]


async def test_no_signal_wedges_it_and_each_refusal_is_recorded(rig):
    talk = Talk(rig)
    await talk.say("你好")
    good = talk.message("hi").model_dump(mode="json")
    bad = [
        ("customer_message", []),
        ("customer_message", [good, good]),
        ("customer_message", ["text"]),
        ("customer_message", [None]),
        ("customer_message", [good | {"text": 4001 * "x"}]),
        ("customer_message", [good | {"customer_id": "other"}]),
        ("customer_message", [RawValue(Payload(metadata={"encoding": b"json/plain"}, data=b"\xff{"))]),
        ("set_mode", [{"mode": "WILD"}]),
        ("decide_proposal", [{"proposal": "none", "action": "approve"}]),
        ("delivery_result", [{"id": "none", "outcome": "sent"}]),
        ("resume", [{"agent": "a"}]),
        ("no_such_signal", [{}]),
    ]
    for name, arguments in bad:
        await talk.handle.signal(name, args=arguments)
    assert "顺丰" in await talk.say("查一下订单 ORD-20261003")
    assert (await talk.view()).refused == len(bad)
    reasons = " ".join(event.reason for event in await talk.audit("signal"))
    assert all(cause in reasons for cause in ("4000", "another customer", "no_such_signal", "2 arguments"))


async def test_a_flood_is_cut_at_the_inbox_and_counted(servers):
    async with rigs.rig(servers, work=False) as rig:
        talk, other = Talk(rig), Talk(rig)
        count = signals.INBOX_MESSAGES + 50
        for _ in range(count):  # no worker yet, so they all arrive at once
            await rig.conversations.signal(talk.id, talk.message("你好", channel="temporal"))
        async with worker.running(rig.settings, rig.conversations.temporal):
            assert await other.say("你好")
            await until(lambda: talk.handle.query("snapshot"), lambda it: it["refused"] and not it["working"])
            assert "顺丰" in await talk.say("查一下订单 ORD-20261003")
            view = await talk.view()
    assert view.refused == 50
    assert sum(message.text == "你好" for message in view.messages) == signals.INBOX_MESSAGES


async def test_a_long_run_does_not_end_in_a_task_that_reads_a_message(servers):
    """In a flood that task would meet a new signal, and be done again with more to read, without end."""
    async with rigs.rig(servers, history_events=20, quiet_seconds={"typing": 600}) as rig:
        talk = Talk(rig)
        talk.channel = "typing"
        runs = set()
        for count in range(1, 9):
            await rig.conversations.signal(talk.id, talk.message("你好"))
            await until(
                lambda: talk.handle.query("state"),
                lambda state, count=count: state and len(state["conversation"]["unread"]) == count,
            )
            runs.add((run := await talk.handle.describe()).run_id)
        assert len(runs) == 1 and run.history_length > 30


async def test_a_direct_duplicate_and_an_echo_start_nothing(rig):
    talk = Talk(rig)
    await talk.say("你好", message_id="first")
    ours = (await talk.view()).messages[-1]
    await rig.conversations.signal(talk.id, talk.message("你好", message_id="first"))
    assert await talk.say(ours.text, message_id=ours.id) == ""
    await until(lambda: talk.audit("inbox"), lambda events: [e.to for e in events] == ["duplicate", "echo"])
    assert len((await talk.view()).messages) == 2


async def test_a_newer_message_supersedes_an_unclaimed_reply_and_keeps_what_it_said(rig):
    talk = Talk(rig)
    await talk.say("取消订单 ORD-20261010")
    for text in ("确认", "我要退键盘", "只退一台"):
        await talk.post(text)
    [item] = await talk.claim()
    assert "已取消" in item.text and "原因" in item.text and "哪件商品" not in item.text
    assert [m.status for m in (await talk.view()).messages if m.role == "ai"] == [
        "sent",
        "voided",
        "voided",
        "leased",
    ]


async def test_consent_needs_a_claim_but_not_its_ack(rig):
    talk = Talk(rig)
    await talk.post("取消订单 ORD-20261010")
    await talk.post("确认")
    assert rig.shop_data()["ledger"] == []
    await talk.claim()
    await talk.post("确认")
    assert len(rig.shop_data()["ledger"]) == 1


async def test_wait_just_after_a_yes_holds_the_write(rig):
    talk = Talk(rig)
    await talk.say("取消订单 ORD-20261010")
    with frozen(rig.shop):  # the preconditions are being read
        await rig.conversations.deliver(talk.id, talk.message("确认"))
        await until(lambda: talk.audit("consent"))
        await rig.conversations.deliver(talk.id, talk.message("等等"))
    assert "先不执行" in await talk.receive()
    assert rig.shop_data()["ledger"] == []


async def test_a_quiet_period_merges_fragments(servers):
    async with rigs.rig(servers, quiet_seconds={"typing": 1}) as rig:
        talk = Talk(rig)
        talk.channel = "typing"
        for text in ("我要退款", "无线鼠标那个"):
            await rig.conversations.deliver(talk.id, talk.message(text))
        assert "退款 129 CNY" in await talk.say("因为买重复了")
        assert len(await talk.audit("understanding")) == 1


async def test_a_pending_proposal_survives_continue_as_new(servers):
    async with rigs.rig(servers, history_events=20) as rig:
        talk = Talk(rig)
        await talk.say("取消订单 ORD-20261010")
        first, proposal = (await talk.handle.describe()).run_id, (await talk.view()).proposal.id
        replies = await asyncio.gather(*(talk.say("你好") for _ in range(10)))
        sent = [m for m in (await talk.view()).messages if m.role == "ai" and m.status == "sent"]
        assert "".join(replies).count("取消整个订单") == len(sent) - 1  # each went to one caller
        await talk.say("你好")
        await until(talk.handle.describe, lambda run: run.run_id != first)
        assert "已取消" in await talk.say("确认")
        assert [entry["idempotency_key"] for entry in rig.shop_data()["ledger"]] == [proposal]
        assert sum(m.role == "customer" for m in (await talk.view()).messages) == 13


async def test_a_run_that_begins_at_rest_decides_nothing_and_keeps_the_deadline(servers):
    async with rigs.rig(servers, history_events=20, idle_seconds=3) as rig:
        talk = Talk(rig)
        await talk.say("hello")
        await talk.say("hello")
        await until(talk.handle.describe, lambda run: run.status is WorkflowExecutionStatus.COMPLETED)
        first, *events = (await talk.handle.fetch_history()).events
        assert first.workflow_execution_started_event_attributes.continued_execution_run_id
        kinds = [event.WhichOneof("attributes") for event in events]
        assert kinds.index("timer_fired_event_attributes") < kinds.index("marker_recorded_event_attributes")
        await replay(talk)


async def test_after_idle_close_a_new_run_goes_on(servers):
    async with rigs.rig(servers, idle_seconds=0.5) as rig:
        talk = Talk(rig)
        await talk.say("hello there", message_id="first")
        await talk.act(signals.SetMode(mode="AI_ASSIST"))
        await until(talk.handle.describe, lambda run: run.status is WorkflowExecutionStatus.COMPLETED)
        await rig.conversations.signal(talk.id, talk.message("hello there", message_id="first"))
        assert await talk.say("ok") == ""
        view = await talk.view()
        assert (view.mode, view.language, len(view.messages)) == ("AI_ASSIST", "en", 3)
        await talk.act(signals.DecideDraft(draft=view.draft.id, action="discard"))
        await talk.act(signals.Resume(settled=True))  # or it would stay open, for want of a reply
        await until(talk.handle.describe, lambda run: run.status is WorkflowExecutionStatus.COMPLETED)
        await talk.act(signals.Takeover())  # a staff action reopens
        await asyncio.sleep(1)
        assert (await talk.handle.describe()).status is WorkflowExecutionStatus.RUNNING
        assert [event.to for event in await talk.audit("mode")] == ["AI_ASSIST", "HUMAN_ONLY"]


async def test_an_edited_pack_is_taken_up_once_no_task_is_open(rig, servers, tmp_path):
    async with rigs.rig(servers, pack=edited_pack(tmp_path), mcp_url=rig.shop.url) as own:
        talk = Talk(own)
        await talk.say("取消订单 ORD-20261010")
        (tmp_path / "flows/cancel_order.yaml").unlink()
        settings = tmp_path / "pack.yaml"
        settings.write_text(settings.read_text().replace(" cancel_order,", ""))
        track = tmp_path / "texts/zh.yaml"
        track.write_text(track.read_text().replace("已经取消", "已作废"))
        await asyncio.sleep(1.2)
        assert "已取消" in await talk.say("确认")
        assert "已作废" in await talk.say("查一下订单 ORD-20261010")
        await replay(talk)


async def test_operators_can_filter_and_read_without_personal_data(rig):
    talk = Talk(rig)
    await talk.say("把 ORD-20261010 的地址改成北京市海淀区中关村大街 1 号")
    query = f"HandrailChannel = '{talk.channel}' AND HandrailMode = 'AI_AUTO'"
    query += " AND HandrailWaitingOn = 'confirmation' AND ExecutionStatus = 'Running'"
    await until(lambda: rig.conversations.temporal.count_workflows(query), lambda found: found.count == 1)
    details = (await talk.handle.query("__temporal_workflow_metadata")).current_details
    assert "`change_address`: AWAITING_CONFIRM" in details
    summaries = [
        event.user_metadata.summary.data.decode() for event in (await talk.handle.fetch_history()).events
    ]
    assert {'"list_orders"', '"queue the reply"'} <= set(summaries)
    assert not any(private in " ".join([details, *summaries]) for private in ("ORD-", "海淀", "demo"))
