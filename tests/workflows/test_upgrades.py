"""Conversations that a release left waiting go on under today's code. See docs/guides/development.md."""

import asyncio
import gzip
import json
import lzma
import subprocess
import tarfile
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path

import pytest
from temporalio.client import WorkflowHistory
from temporalio.worker import Replayer

import worker
from benchmarks.faults.cluster import Handrail, environment
from handrail.authoring import scenarios
from handrail.domain import signals
from handrail.packfiles import find_pack, load_pack
from handrail.processes.demo_shop import DemoShop
from handrail.settings import Settings
from handrail.store import writes
from starter.client import rebuilding
from starter.client.temporal import converter
from starter.stack import rig as rigs
from starter.stack.servers import RedisServer, TemporalServer
from tests.fixtures.record import CANCEL, stocked
from tests.fixtures.record import FIRST_RELEASE as NAMES
from tests.support import Talk, until
from workflows.conversation import Conversation

RELEASE = Path(__file__).parents[1] / "fixtures/release-1"
ADDRESS = "北京市海淀区中关村大街1号"


def unpacked(name):
    return lzma.decompress((RELEASE / f"{name}.xz").read_bytes())


async def replay(history):
    await Replayer(
        workflows=[Conversation], workflow_runner=worker.RUNNER, data_converter=converter(Settings())
    ).replay_workflow(history)


async def restore(redis):
    writers = {
        "string": redis.set,
        "hash": lambda key, value: redis.hset(key, mapping=value),
        "list": lambda key, value: redis.rpush(key, *value),
        "set": lambda key, value: redis.sadd(key, *value),
        "zset": lambda key, value: redis.zadd(key, dict(value)),
    }
    for key, (kind, value) in json.loads(unpacked("redis.json")).items():
        await writers[kind](key, value)


@pytest.fixture(scope="module")
async def upgraded(tmp_path_factory):
    """Today's workers and packs, by pack, on the servers' data as the release left it."""
    folder, cache = tmp_path_factory.mktemp("release"), Settings().cache_dir
    for name in ("temporal.db", "shop.json"):
        (folder / name).write_bytes(unpacked(name))
    with ExitStack() as exits:
        temporal = exits.enter_context(TemporalServer(folder, cache, ui=False))
        servers = rigs.Servers(folder, temporal, exits.enter_context(RedisServer(folder, cache)), exits)
        retail = find_pack("retail")
        shop = exits.enter_context(DemoShop(retail, load_pack(retail), folder / "shop.json"))
        async with rigs.rig(servers, work=False, mcp_url=shop.url) as idle:
            await restore(idle.conversations.store.redis)
        async with AsyncExitStack() as workers:
            running = {}
            for pack, own in {"retail": {"mcp_url": shop.url}, "car_sales": {}}.items():
                rig = rigs.rig(servers, pack=pack, task_queue=pack, redis_prefix=pack, **own)
                running[pack] = await workers.enter_async_context(rig)
            running["retail"].shop = shop
            yield running


async def do(talk, action):
    """A customer's words, or what staff or the gateway do. Gives what the customer is then sent."""
    view = await talk.view()
    waiting = {wait.kind: wait.id for wait in view.waits}
    match action.split():
        case ["gateway"]:
            await talk.receive()
            return ""
        case ["unawaited", text]:
            await talk.desk.deliver(talk.id, talk.message(text))
            return (await talk.until(lambda view: view.draft)).draft.text
        case ["transcript", text]:
            await talk.until(lambda view: text in view.messages[-1].text or view.draft)
            view = await talk.view()
            return view.draft.text if view.draft else view.messages[-1].text
        case ["staff", "resume"]:
            await talk.act(signals.Resume())
        case ["staff", "send"]:
            await talk.act(signals.DecideDraft(draft=view.draft.id, action="send"))
        case ["staff", "retry"]:
            send = waiting.get("failed_send") or waiting["unknown_send"]
            await talk.act(signals.DecideDelivery(id=send, action="retry"))
        case ["staff", decision]:
            await talk.act(signals.DecideProposal(proposal=view.proposal.id, action=decision))
        case _:
            return await talk.say(action)
    await talk.until(lambda view: not view.working)
    return await talk.receive()


CANCELLED = ("cancel_order", "ORD-20261010", {"reason": "not given"})
PROPOSED, AGREED = "取消整个订单", ("确认", "已取消")
ONE_KEYBOARD = ("refund_items", "ORD-20261009", {"item_ids": ["KB-RED"], "reason": "手感不好"})
# For each recording: what is done and what the customer then reads, and the one write on their orders.
RESUMED = {
    "idle": ([("无线鼠标那个订单到哪了", "已经取消")], CANCELLED),
    "asking_which": (
        [("2", "新的完整收货地址"), (ADDRESS, ADDRESS), ("确认", "已改为")],
        ("change_address", "ORD-20261009", {"address": ADDRESS}),
    ),
    "asking_a_value": (
        [("买重复了", "退款 129 CNY"), ("确认", "已退款 129 CNY")],
        ("refund_items", "ORD-20261010", {"item_ids": ["MOUSE-BLACK"], "reason": "买重复了"}),
    ),
    "proving_identity": ([("ORD-20261003 13800138000", "顺丰")], None),
    "awaiting_confirm": ([("好的", "已取消")], CANCELLED),
    "after_an_aside": ([("好的", PROPOSED), AGREED], CANCELLED),
    "declined": ([("算了", "不办了")], None),
    "awaiting_approval": (
        [("staff approve", "已退款 798 CNY")],
        ("refund_items", "ORD-20261009", {"item_ids": ["KB-RED", "KB-RED"], "reason": "手感不好"}),
    ),
    "handoff_pending": ([("staff resume", PROPOSED), AGREED], CANCELLED),
    "human_active": ([("staff resume", PROPOSED), AGREED], CANCELLED),
    "queued": ([("gateway", ""), AGREED], CANCELLED),
    "failed_send": ([("gateway", ""), ("staff retry", PROPOSED), AGREED], CANCELLED),
    "unknown_send": ([("staff retry", PROPOSED), AGREED], CANCELLED),
    "draft": ([("staff send", PROPOSED), ("确认", ""), ("staff send", "已取消")], CANCELLED),
    "held": ([("staff send", PROPOSED), ("unawaited 确认", "已取消"), ("staff send", "已取消")], CANCELLED),
    "outcome_unknown": ([("gateway", ""), ("staff done", "已经生效")], ONE_KEYBOARD),
    "closed": ([(CANCEL, PROPOSED), AGREED], CANCELLED),
    "continued_as_new": ([AGREED], CANCELLED),
    "with_claude": ([(CANCEL, PROPOSED), AGREED], CANCELLED),
    "signal_unread": ([("transcript 已取消", "已取消")], CANCELLED),
    # The shop had made this write, and its ten minutes passed with no worker to hear the answer.
    "dispatching": ([("transcript 无法确定", "无法确定"), ("staff done", "已经生效")], ONE_KEYBOARD),
    "looking_up": ([("transcript 已取消", "已取消")], CANCELLED),
    "quiet": ([(f"transcript {PROPOSED}", PROPOSED)], None),
    "never_started": ([(f"transcript {PROPOSED}", PROPOSED), ("staff send", PROPOSED), AGREED], CANCELLED),
}


async def test_a_write_that_the_release_left_unknown_blocks_its_record(upgraded):
    talk = Talk(upgraded["retail"], "outcome_unknown")
    await talk.say("把键盘那个订单的地址改成" + ADDRESS)
    assert "还在核实" in await talk.say("确认")


@pytest.mark.parametrize("name", NAMES)
async def test_a_recorded_conversation_goes_on(upgraded, name):
    rig, (steps, write) = upgraded["retail"], RESUMED[name]
    talk, suffix = Talk(rig, name, name), NAMES.index(name) + 10
    for action, expected in steps:
        assert expected in await do(talk, action), action
    made = [
        (entry["tool"], entry["arguments"])
        for entry in rig.shop_data()["ledger"]
        if entry["arguments"]["order_id"].endswith(str(suffix))
    ]
    assert made == ([(write[0], {"order_id": f"{write[1]}{suffix}"} | write[2])] if write else [])

    async def audit_is_whole():
        return len(await talk.desk.audit(name)) == (await talk.view()).audit_count

    await until(audit_is_whole)
    await replay(await talk.handle.fetch_history())  # the release's part, the takeover, and today's part


async def test_a_recorded_booking_goes_on(upgraded):
    rig = upgraded["car_sales"]
    talk = Talk(rig, "demo", "car_sales")
    for text in ("王芳", "13800138000", "明天"):
        await talk.say(text)
    assert "预约成功" in await talk.say("确认")
    [entry] = rig.shop_data()["ledger"]
    assert entry["arguments"].items() >= {"name": "王芳", "phone": "13800138000", "model": "M7"}.items()


async def test_stored_transcripts_open_whole(upgraded):
    stored = json.loads(unpacked("redis.json"))
    for name in set(NAMES) - {"never_started"}:
        snapshot = await upgraded["retail"].conversations.snapshot(name)
        for number, key in enumerate(stored[f"retail:1:transcript:{name}"][1]):
            message = json.loads(stored[f"retail:1:message:{key}"][1]["body"])
            assert snapshot.messages[number].text == message["text"]


async def test_longer_histories_replay():
    for file in (RELEASE / "histories").iterdir():
        events = await asyncio.to_thread(gzip.decompress, file.read_bytes())
        await replay(WorkflowHistory.from_json(f"conversation/{file.name.split('.')[0]}", events.decode()))


# The released scenarios that pinned what has been changed on purpose, and the checks that each now fails.
OUTDATED = {
    "retail": {
        # It pinned that a question left for staff is dropped when the customer moves on.
        "questions_are_answered_from_knowledge #2": ["state.draft to be null"],
        # It pinned that handing back withdraws a pending approval.
        "resume_asks_again_for_consent #2": ["退款 798 CNY", "AWAITING_CONFIRM"],
    },
    "car_sales": {},
}


@pytest.mark.parametrize("pack", OUTDATED)
async def test_a_released_pack_passes_its_own_scenarios(pack):
    played = {name: fault async for name, fault in scenarios.play_all(None, RELEASE / "packs" / pack)}
    assert len(played) > 10
    for name, checks in OUTDATED[pack].items():
        fault = played.pop(name)
        assert all(check in fault for check in checks) and fault.count("EXPECTED") == len(checks), fault
    assert not any(played.values()), "\n".join(f"{name}\n{fault}" for name, fault in played.items() if fault)


@pytest.fixture
def released_source(tmp_path):
    archive = tmp_path / "release.tar"
    if subprocess.run(
        ["git", "archive", f"--output={archive}", "0a46e6d"], cwd=RELEASE.parents[2]
    ).returncode:
        pytest.skip("this checkout does not have the released commit")
    with tarfile.open(archive) as files:
        files.extractall(tmp_path / "release", filter="data")
    return tmp_path / "release"


async def test_a_rolling_upgrade_with_old_and_new_workers_together(servers, released_source, tmp_path):
    async with rigs.rig(servers, work=False) as rig:
        rig.set_shop_data(stocked(rig.shop_data()))
        env = environment(servers.temporal, servers.redis, rig.shop) | {
            "HANDRAIL_TASK_QUEUE": rig.settings.task_queue,
            "HANDRAIL_REDIS_PREFIX": rig.settings.redis_prefix,
            "PYTHONPATH": str(released_source),
        }
        old, talks = Handrail("worker", tmp_path, env), [Talk(rig, name) for name in NAMES[:9]]

        async def say(some, text, expected):
            for reply in await asyncio.gather(*(talk.say(text) for talk in some)):
                assert expected in reply

        try:
            await asyncio.to_thread(old.start)
            await say(talks[:6], CANCEL, PROPOSED)
            assert "core_patch" not in (await talks[0].handle.fetch_history()).to_json()
            async with worker.running(rig.settings, rig.conversations.temporal):
                await say(talks[6:], CANCEL, PROPOSED)
                await say(talks, "退货运费谁承担？", PROPOSED)
                await say(talks[::2], *AGREED)
                agreeing = asyncio.create_task(say(talks[1::2], *AGREED))
                await asyncio.to_thread(old.stop)
                await agreeing
                await say(talks, "无线鼠标那个订单到哪了", "已经取消")
        finally:
            old.kill()
        written = [entry["arguments"]["order_id"] for entry in rig.shop_data()["ledger"]]
        assert len(written) == len(set(written)) == len(talks)
        for talk in talks:
            await replay(await talk.handle.fetch_history())


async def test_a_rebuild_reads_the_runs_that_the_release_left(tmp_path, servers):
    (tmp_path / "temporal.db").write_bytes(unpacked("temporal.db"))
    stored = json.loads(unpacked("redis.json"))
    with TemporalServer(tmp_path, Settings().cache_dir, ui=False) as temporal:
        own = {"temporal_address": temporal.address, "task_queue": "retail", "embedding_model": "off"}
        async with rigs.rig(servers, **own) as rig:  # its Redis keys are new, and so empty
            done, desk = await rebuilding.rebuild(rig.conversations, "ops"), rig.conversations
            assert not done.unread
            for name in set(NAMES) - {"never_started", "closed"}:  # which is past Temporal's retention
                was = json.loads(stored[f"retail:1:conversation:{name}"][1]["view"])
                assert (
                    await desk.store.redis.hget(desk.store.key("conversation", name), "customer")
                    == was["customer_id"]
                ), name
            assert "outcome_unknown" in [
                block.conversation_id for block in await writes.blocks(desk.store, 9)
            ]
            talk = Talk(rig, "handoff_pending", "handoff_pending")
            assert [wait.kind for wait in (await talk.view()).waits] == ["handoff"]
            await talk.act(signals.Takeover(agent="ann"))
            await replay(await talk.handle.fetch_history())
