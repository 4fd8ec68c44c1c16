import asyncio
import json
import os
import sys
import zlib
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from handrail.channels.base import Address
from handrail.domain import signals
from handrail.errors import Problem
from handrail.store import (
    accounts,
    channels,
    desk,
    erasure,
    indexing,
    people,
    presence,
    queue,
    report,
    search,
)
from starter.client import privacy
from starter.stack import rig as rigs
from tests.support import Talk, forget, until

ADDRESS = "上海市徐汇区漕溪北路999号"
QUESTION = "请问你们的鹦鹉螺标本有没有出口许可证？"


@pytest.fixture
async def own(servers, monkeypatch):
    monkeypatch.setattr(privacy, "SETTLE_SECONDS", 0.5)
    async with rigs.rig(servers, embedding_model="off", history_events=30) as running:
        yield running


async def dump(store):
    """Every key with all that it holds."""
    redis, found = store.redis, {}
    async for key in redis.scan_iter(store.key("*"), count=10_000):
        reads = {"string": ["GET"], "hash": ["HGETALL"], "set": ["SMEMBERS"], "none": ["GET"]}
        reads |= {"list": ["LRANGE", 0, -1], "zset": ["ZRANGE", 0, -1]}
        command, *arguments = reads[await redis.type(key)]
        found[key.removeprefix(store.prefix)] = str(await redis.execute_command(command, key, *arguments))
    return found


async def holding(store, *texts):
    """The kinds of key that hold any of the texts."""
    spellings = [*texts, *(json.dumps(text)[1:-1].replace("\\", "\\\\") for text in texts)]
    found = await dump(store)
    return {key.partition(":")[0] for key, value in found.items() if any(s in key + value for s in spellings)}


async def runs_of(talk):
    listed = talk.desk.temporal.list_workflows(f"TaskQueue = '{talk.rig.settings.task_queue}'")
    return [run async for run in listed if run.id == f"conversation/{talk.id}"]


async def note(talk, text):
    await desk.add_note(
        talk.desk.store, talk.id, desk.Note(id=text, agent="a", text=text, at=datetime.now(UTC))
    )


async def test_forgetting_leaves_redis_as_if_the_customer_had_never_written(own):
    store, bystander = own.conversations.store, Talk(own, "DEMO")
    await bystander.say("hello")
    await bystander.until(lambda shown: shown.reply_state == "AI_ACTIVE")
    await indexing.index(store, [bystander.id])
    before = await dump(store)

    shopper, visitor, waiting = Talk(own), Talk(own, "wx-visitor"), Talk(own)
    shopper.id = 'it\'s "odd" \\ 会话:1'
    for text in ("改一下订单 ORD-20261010 的地址", ADDRESS, "确认"):
        await shopper.say(text)
    await shopper.post("查一下订单 ORD-20261003")  # its reply stays in the outbox
    await note(shopper, "a regular")
    for text in ("查一下订单 ORD-20261003", "138 0013 8000"):
        await visitor.say(text, anonymous=True)
    await waiting.say(QUESTION)
    await waiting.say("我要退货")
    order = (await waiting.view()).messages[-1].choices[0]
    await waiting.say(order.label, choice_id=order.id)
    to = Address(channel="wecom", account="shop", peer="wx-visitor", limit=2048)
    await channels.update_link(store, visitor.id, address=to)
    await channels.spend_quota(store, visitor.id, "k1")
    await channels.expect_move(store, visitor.id, "human")
    sending = channels.Sending(id="m1", conversation_id=visitor.id, parts=[channels.Part(key="k1")])
    await channels.save_sending(store, sending)
    await until(lambda: runs_of(shopper), lambda runs: len(runs) > 1)
    await waiting.act(signals.Takeover(agent="a"))
    await presence.look(store, waiting.id, "a")
    assert [hit.view.id for hit in await search.search(store, "鹦鹉螺", 5)] == [waiting.id]

    erased = await forget(own.conversations, "demo")
    await privacy.until_deleted(own.conversations.temporal, erased.runs)

    assert erased.conversations == {shopper.id, visitor.id, waiting.id}
    impersonal = (
        "seen:",
        "online:",
        "channels",
        "counts",
        "worker",
        "mark",
        "excused",
        "disposals",
        "unwitnessed",
        "rate:" + bystander.id,
    )
    after = await dump(store)
    assert {k: v for k, v in after.items() if not k.startswith(impersonal)} == {
        k: v for k, v in before.items() if not k.startswith(impersonal)
    }
    assert await holding(store, "demo", "wx-visitor", "漕溪", "鹦鹉", "会话", "ORD-") == set()
    for talk in (shopper, visitor, waiting):
        await until(lambda talk=talk: runs_of(talk), lambda runs: not runs)
    assert await bystander.say("hello") and await waiting.say("你好")
    assert len((await waiting.view()).messages) == 2


async def test_a_channel_user_is_forgotten_without_the_account_that_they_proved(own):
    shopper, visitor = Talk(own), Talk(own, "wx-visitor")
    await shopper.say("你好")
    for text in ("查一下订单 ORD-20261003", "138 0013 8000"):
        await visitor.say(text, anonymous=True)
    assert (await forget(own.conversations, "wx-visitor")).conversations == {visitor.id}
    assert await holding(own.conversations.store, "wx-visitor", "138 0013") == set()
    assert len((await shopper.view()).messages) == 2


async def test_a_channel_user_and_an_account_with_the_same_id_are_two_people(own):
    account, user, store = Talk(own, "emma"), Talk(own, "emma"), own.conversations.store
    await account.say("hello")
    await store.redis.set(store.key("person", "emma"), '{"profile": "likes tea", "anonymous": false}')
    for text in ("查一下订单 ORD-20261003", "138 0013 8000"):
        await user.say(text, anonymous=True)
    [profile] = (await people.profiles(store, "emma", anonymous=True)).values()
    assert (profile.linked, profile.profile) == ("demo", "")
    assert (await forget(own.conversations, "demo")).conversations == {user.id}
    assert await holding(store, "likes tea") == {"person"} and await people.linked(store, "emma") is None

    again = Talk(own, "emma")
    await again.say("hello", anonymous=True)
    assert (await privacy.identify(store, "emma")).namesakes == 1
    assert (await forget(own.conversations, "emma")).conversations == {account.id}
    for customer, kind in (("emma", "account"), ("Emma", None), ("demo", None)):
        with pytest.raises(Problem, match="no customer"):
            await forget(own.conversations, customer, kind=kind)
    assert len((await again.view()).messages) == 2


async def test_a_pending_approval_is_dropped_only_by_force_and_is_named(own):
    talk = Talk(own)
    await talk.say("取消订单 ORD-20261010")
    await own.conversations.pause("a")
    await talk.say("确认")
    with pytest.raises(Problem, match=f"ORD-20261010 in conversation {talk.id} waits for approval"):
        await forget(own.conversations, "demo")
    [dropped] = (await forget(own.conversations, "demo", force=True)).dropped
    assert str(dropped).startswith("cancel_order ORD-20261010")
    assert await holding(own.conversations.store, "demo", "ORD-") == set()


async def test_a_removed_account_s_conversations_go_back_to_everyone(rig, cid):
    theirs, other, store = Talk(rig), Talk(rig), rig.conversations.store
    await accounts.add(store, f"Li{cid}", "agent", "long enough")
    for talk, agent in ((theirs, f"Li{cid}"), (other, cid)):
        await talk.say("转人工")
        await talk.act(signals.Takeover(agent=agent))
    await accounts.remove(store, f"li{cid}")
    view = await theirs.until(lambda shown: shown.handoff.agent is None)
    assert [wait.kind for wait in view.waits] == ["handoff"]
    assert [view.id for view in await queue.held(store, cid, 5)] == [other.id]


async def test_a_write_under_way_is_not_forgotten_by_accident(own):
    talk = Talk(own)
    await talk.say("取消订单 ORD-20261010")
    own.set_shop_data(own.shop_data() | {"faults": {"delay_after_write_seconds": 4}})
    await talk.desk.deliver(talk.id, talk.message("确认"))
    await talk.until(lambda shown: shown.task and shown.task.state == "DISPATCHING_MCP")
    with pytest.raises(Problem, match="is under way"):
        await forget(own.conversations, "demo")
    assert (await forget(own.conversations, "demo", force=True)).conversations == {talk.id}


async def test_the_command_erases_a_message_that_no_worker_has_seen(servers, tmp_path):
    async with rigs.rig(servers, work=False) as idle:
        talk, settings = Talk(idle), idle.settings
        await talk.desk.deliver(talk.id, talk.message("你好"))
        env = {"TEMPORAL_ADDRESS": settings.temporal_address, "HANDRAIL_REDIS_URL": settings.redis_url}
        command = await asyncio.create_subprocess_exec(
            *(Path(sys.executable).with_name("handrail"), "forget", "demo", "--data-dir", tmp_path),
            env=os.environ | env | {"HANDRAIL_REDIS_PREFIX": settings.redis_prefix},
            stdout=asyncio.subprocess.PIPE,
        )
        said, _ = await command.communicate()
        assert command.returncode == 0 and b"1 conversation" in said and b"1 run" in said
        assert sorted(await dump(talk.desk.store)) == ["disposals", "excused"] and await runs_of(talk) == []


async def test_erased_text_is_in_none_of_the_local_servers_files(monkeypatch):
    monkeypatch.setattr(privacy, "SETTLE_SECONDS", 0.5)
    with rigs.servers() as on:

        async def files():
            found = [*on.folder.glob("temporal.db*"), *on.folder.glob("appendonlydir/*")]
            return {file.name.partition(".")[0] for file in found if b"zebracorn" in read(file)}

        def read(file):
            with suppress(FileNotFoundError):  # Redis has just replaced it
                return file.read_bytes()
            return b""

        async with rigs.rig(on, embedding_model="off") as rig:
            await rig.say("talk", "hello zebracorn", "emma")
            assert await files() == {"temporal", "appendonly"}
            erased = await forget(rig.conversations, "emma")
            await privacy.until_deleted(rig.conversations.temporal, erased.runs)
            await until(files, lambda left: "appendonly" not in left)
            await asyncio.sleep(2)  # a run's history goes just after the run
        on.temporal.stop()
        assert await files() == set()


async def test_old_text_goes_from_an_open_conversation_which_carries_on(own):
    talk, store = Talk(own), own.conversations.store
    await talk.say(QUESTION)
    await talk.act(signals.DecideDraft(draft=(await talk.view()).draft.id, action="send", text="它叫小绿"))
    await talk.receive()
    await note(talk, "asks about 鹦鹉")
    await erasure.sweep(store, datetime(2020, 1, 1, tzinfo=UTC))
    assert await holding(store, "鹦鹉", "小绿") == {"message", "entries", "notes"}
    cutoff = datetime.now(UTC)
    await talk.say("取消订单 ORD-20261010")

    await erasure.sweep(store, cutoff)
    assert await holding(store, "鹦鹉", "小绿") == set()
    assert (await talk.view()).messages[0].text == "取消订单 ORD-20261010"
    tally = (await report.read(store, report.Period(2, UTC))).whole
    assert tally.unanswered == tally.drafts["answered"] == 1
    assert "已取消" in await talk.say("确认")


async def test_what_is_undelivered_or_unanswered_outlasts_the_period(own):
    unsent, unanswered, store = Talk(own), Talk(own), own.conversations.store
    await unsent.post("查一下订单 ORD-20261003")
    await unanswered.say("你好")
    await unanswered.say(QUESTION)
    await erasure.sweep(store, datetime.now(UTC))
    asked, told = (await unanswered.view()).messages
    assert (asked.text, told.kind) == (QUESTION, "notice")
    assert [message.role for message in (await unsent.view()).messages] == ["ai"]
    assert "顺丰" in await unsent.receive()
    await erasure.sweep(store, datetime.now(UTC))
    assert (await unsent.view()).messages == []


async def test_a_worker_sweeps_by_itself_and_a_closed_conversation_keeps_its_mode(servers):
    async with rigs.rig(servers, embedding_model="off", retention_days=2 / 86_400, idle_seconds=2) as own:
        talk, store = Talk(own), own.conversations.store
        await talk.say("改一下订单 ORD-20261010 的地址")
        await talk.say(ADDRESS)
        await talk.say("确认")
        await talk.act(signals.SetMode(mode="AI_ASSIST"))
        await until(lambda: holding(store, "漕溪", "改一下"), lambda kinds: not kinds)
        await talk.until(lambda shown: shown.closed)
        await until(lambda: store.redis.exists(store.key("oldest")), lambda there: not there)
        assert await talk.audit("consent")
        await talk.say("你好")
        assert (await talk.view()).mode == "AI_ASSIST"


async def test_the_audit_trail_and_the_profile_have_periods_of_their_own(own):
    first, later, store = Talk(own, "wx-visitor"), Talk(own, "wx-visitor"), own.conversations.store
    for text in ("查一下订单 ORD-20261003", "138 0013 8000"):
        await first.say(text, anonymous=True)
    await first.until(lambda shown: shown.reply_state == "AI_ACTIVE")
    cutoff = datetime.now(UTC)
    await first.say("你好", anonymous=True)
    await erasure.sweep(store, cutoff, "audit")
    left = await first.desk.audit(first.id)
    assert left and min(event.at for event in left) >= cutoff
    assert len((await first.view()).messages) == 6

    async def linked_after_closing(talk, cutoff=None):
        await talk.handle.cancel()
        await talk.until(lambda shown: shown.closed)
        await erasure.sweep(store, cutoff or datetime.now(UTC) + timedelta(seconds=1), "profile")
        return await people.linked(store, "wx-visitor")

    await later.say("你好", anonymous=True)
    assert await linked_after_closing(first) == "demo"  # the other is still open
    assert await linked_after_closing(later, cutoff) == "demo"
    await erasure.sweep(store, datetime.now(UTC) + timedelta(seconds=2), "profile")
    assert await people.linked(store, "wx-visitor") is None


async def test_an_open_workflow_lets_go_of_old_messages_and_of_the_history_that_held_them(servers):
    async with rigs.rig(servers, embedding_model="off", workflow_retention_days=0.5 / 86_400) as own:
        talk = Talk(own)
        await talk.say("你好呀～～")
        await talk.say("取消订单 ORD-20261010")

        async def held():
            events = (await talk.handle.fetch_history()).events
            carried = events[0].workflow_execution_started_event_attributes.input.payloads
            unpacked = [zlib.decompress(each.data) for each in carried[:1]]
            return b"".join([*unpacked, *(event.SerializeToString() for event in events)])

        await until(held, lambda history: "你好呀～～".encode() not in history)
        await until(
            lambda: talk.handle.query("snapshot"), lambda it: not any(m["text"] for m in it["messages"])
        )
        assert "已取消" in await talk.say("确认")
