"""One set of conversations through the real stack, rehearsed against several changes."""

import asyncio
import json
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from benchmarks import rehearsal as benchmark
from handrail.authoring import scenarios
from handrail.domain import signals
from handrail.domain.base import Mode
from handrail.errors import Problem
from handrail.packfiles import find_pack
from handrail.store import edits, erasure, footprint, journal
from starter.cli import rehearse as cli
from starter.client import histories, rehearsing
from starter.client.conversations import connected
from starter.stack import rig as rigs
from tests.fixtures.released import folder_of, left_by
from tests.standins import claude
from tests.support import Talk, frozen, until

ADDRESS = "北京市海淀区中关村大街 59 号"
REFUND = "我要退无线鼠标，因为买重复了"


async def with_staff(rig):
    """A draft that staff send, a takeover, and a proposal that expires."""
    desk = rig.conversations
    await rig.say("staffed", "你好")
    await desk.act("staffed", signals.SetMode(mode=Mode.AI_ASSIST))
    await rig.say("staffed", "退货政策是什么")
    await desk.act("staffed", signals.DecideDraft(draft=(await desk.view("staffed")).draft.id, action="send"))
    await desk.collect("staffed", "api")
    await desk.act("staffed", signals.StaffReply(message_id="1", text="还有别的问题吗？"))
    await desk.act("staffed", signals.Takeover())
    await desk.act("staffed", signals.Resume())


@pytest.fixture(scope="module")
async def past(servers):
    # So short a history makes most of them continue as new.
    async with rigs.rig(servers, embedding_model="off", history_events=40, encryption_keys="k" * 32) as rig:
        since = datetime.now(UTC)
        await asyncio.gather(
            with_staff(rig), benchmark.talk(rig, "demo", (f"ORD-20261010 改地址：{ADDRESS}", "tap"))
        )
        affected = await benchmark.converse(rig, 6)

        def rehearse(pack):
            return rehearsing.rehearse(rig.conversations, str(pack), since)

        yield SimpleNamespace(rig=rig, affected=affected, rehearse=rehearse)


def kinds(deeds):
    return [deed.kind for deed in deeds]


async def test_an_unchanged_pack_shows_no_difference(past):
    found = await past.rehearse("retail")
    assert (found.conversations, found.differences, found.stopped, found.not_judged) == (8, [], [], [])
    temporal = past.rig.conversations.temporal
    assert (await temporal.count_workflows("ExecutionStatus = 'ContinuedAsNew'")).count


async def test_a_lower_limit_lists_exactly_the_conversations_that_it_affects(past, tmp_path):
    ledger = past.rig.shop_data()["ledger"]
    found = await past.rehearse(benchmark.lowered(tmp_path))
    assert {each.conversation_id for each in found.differences} == past.affected != set()
    first = found.differences[0]
    assert (kinds(first.before), kinds(first.after)) == (["writes", "says"], ["asks approval", "says"])
    assert past.rig.shop_data()["ledger"] == ledger and not found.stopped


async def test_a_changed_proposal_does_not_inherit_the_yes(past, tmp_path):
    pack = benchmark.edited(tmp_path, "flows/refund.yaml", "reason: reason,", "reason: reason ~ '!',")
    found = await past.rehearse(pack)
    assert {each.change for each in found.differences} == {"proposes"}
    assert len(found.stopped) == 4 and all("never saw this proposal" in it.reason for it in found.stopped)


async def test_taps_and_decisions_follow_their_things_to_new_ids(past, tmp_path, monkeypatch):
    read = histories.pasts

    async def with_other_ids(*which):
        async for each in read(*which):
            each.steps[0].before.counts.serial += 1000  # from which the play draws its ids
            yield each

    monkeypatch.setattr(histories, "pasts", with_other_ids)
    found = await past.rehearse(benchmark.edited(tmp_path, "terms.yaml", "USD: 100", "USD: 90"))
    assert (found.conversations, found.differences, found.stopped) == (8, [], [])


async def test_it_stops_at_a_lookup_that_was_never_made(past, tmp_path):
    again = "  - {lookup: get_product, args: {product_id: reason}, as: unused}\n  - let: refund_rules"
    found = await past.rehearse(
        benchmark.edited(tmp_path, "flows/refund.yaml", "  - let: refund_rules", again)
    )
    assert {it.reason for it in found.stopped} == {
        "the record does not say what get_product would have answered"
    }
    assert {it.stopped for it in found.differences} == {found.stopped[0].reason}


async def test_what_was_taught_in_the_console_is_rehearsed(past):
    store = past.rig.conversations.store
    entry = edits.written(["退货政策是什么"], "三十天内都可以退。")
    change = await edits.append(store, "lead", kind="add", subject=entry.id, entries=[entry])
    found = await past.rehearse("retail")
    await edits.undo(store, "lead", change)
    assert {each.text for each in found.differences} == {"退货政策是什么", "send (draft)"}


async def test_findings_are_masked_unless_asked_otherwise(past, tmp_path, capsys):
    pack = benchmark.edited(tmp_path, "texts/zh.yaml", "的收货地址改为", "改寄到")
    found = await past.rehearse(pack)
    cli._show(found, "7d")
    shown = capsys.readouterr().out + found.model_dump_json()
    bare = await rehearsing.rehearse(
        past.rig.conversations, str(pack), datetime(2020, 1, 1, tzinfo=UTC), masked=False
    )
    for detail in ("中关村", "ORD-20261010"):
        assert detail in bare.model_dump_json() and detail not in shown
    assert "[address " in shown and len(found.differences) == len(bare.differences)


async def test_a_conversation_becomes_a_scenario_with_no_real_address(past, tmp_path):
    pack = benchmark.lowered(tmp_path)
    cli._save(await rehearsing.latest(past.rig.conversations, "demo"), pack)
    file = next((pack / "scenarios").glob("past_*"))
    text = file.read_text()
    assert "中关村" not in text and "change_address" in text
    played = [
        report async for _, report in scenarios.play_all(None, pack, only=file.stem, embedding_model="off")
    ]
    assert played == [None]


async def test_the_record_is_sealed_and_needs_the_key(past):
    desk = past.rig.conversations
    history = await desk.temporal.get_workflow_handle(signals.WORKFLOW_PREFIX + "demo").fetch_history()
    assert not any("中关村".encode() in event.SerializeToString() for event in history.events)
    async with connected(desk.settings.model_copy(update={"encryption_keys": None})) as keyless:
        with pytest.raises(Problem, match="HANDRAIL_ENCRYPTION_KEYS"):
            await rehearsing.latest(keyless, "demo")


async def test_a_models_readings_come_from_the_record(servers, tmp_path, cid):
    with claude.ClaudeStandIn() as model:
        slots = "order=#W2378190; items=MOUSE-US-BLACK; reason=it died"
        reads = [("get_order", {"order_id": "#W2378190"}), ("get_product", {"product_id": "mouse-us"})]
        model.script("converse", claude.tool_calls(*reads), claude.commands(f"start refund {slots}"))
        async with rigs.rig(servers, embedding_model="off", **model.settings) as rig:
            since = datetime.now(UTC)
            await rig.say(cid, "well, it died, so I suppose I had better return the mouse", "emma")
            assert "refunded" in await rig.say(cid, "yes", "emma")
            asked = len(model.requests)
            pack = benchmark.edited(tmp_path, "terms.yaml", "USD: 100", "USD: 10")
            found = await rehearsing.rehearse(rig.conversations, str(pack), since)
    assert [(each.text, each.change, each.stopped) for each in found.differences] == [("yes", "writes", None)]
    assert found.model_readings == asked == len(model.requests) > 0
    assert any("a model" in each for each in found.cannot_judge)


async def test_a_forgotten_customer_is_gone_while_temporal_still_has_the_history(past):
    store, gone = past.rig.conversations.store, min(past.affected)
    await erasure.erase(store, await footprint.of(store, gone, "account"))
    found = await past.rehearse("retail")
    assert (found.conversations, found.not_judged) == (7, [])
    with pytest.raises(Problem):
        await rehearsing.latest(past.rig.conversations, gone)


async def test_erased_text_is_neither_rehearsed_nor_saved(past, tmp_path):
    await erasure.sweep(past.rig.conversations.store, datetime.now(UTC) + timedelta(seconds=1))
    with pytest.raises(Problem, match="retention"):
        await rehearsing.latest(past.rig.conversations, "demo")
    code, found, _ = await benchmark.command(past.rig, find_pack("retail"), tmp_path / "out.json")
    assert (code, len(found["not_judged"])) == (0, 7)
    assert "鼠标" not in json.dumps(found, ensure_ascii=False)


async def test_races_retries_and_timers_fall_out_as_they_did(servers, monkeypatch):
    async with rigs.rig(servers, embedding_model="off", tool_seconds=1, confirm_seconds=4) as rig:
        since, cancel = datetime.now(UTC), "取消订单 ORD-20261010"
        expired, cut_off, outage, halted, retried = (Talk(rig) for _ in range(5))

        def slow(**faults):
            rig.set_shop_data(rig.shop_data() | {"faults": faults})

        await expired.say(cancel)
        await cut_off.post(cancel)
        await cut_off.act(signals.Takeover())  # which takes back the reply in the outbox
        await cut_off.handle.signal("decide_draft", {"draft": "none", "action": "send"})  # refused
        await cut_off.act(signals.Resume())
        await cut_off.receive()
        await cut_off.say("算了")

        sync, failures = journal.sync, iter([ConnectionError(), ConnectionError()])

        async def failing_twice(*request):  # so that a regular activity makes the decision
            if failure := next(failures, None):
                raise failure
            return await sync(*request)

        monkeypatch.setattr(journal, "sync", failing_twice)
        await outage.say("退货政策是什么")

        await halted.say(cancel)
        with frozen(rig.shop):
            await rig.conversations.deliver(halted.id, halted.message("确认"))
            await until(lambda: halted.audit("consent"))
            await rig.conversations.deliver(halted.id, halted.message("等等"))
        assert "先不执行" in await halted.receive()
        await expired.until(lambda view: not view.tasks)

        await retried.say(cancel)
        slow(delay_after_write_seconds=2)
        saying = asyncio.create_task(retried.say("确认"))
        await until(lambda: asyncio.to_thread(rig.shop_data), lambda data: data["ledger"])
        slow()
        assert "已取消" in await saying
        found = await rehearsing.rehearse(rig.conversations, "retail", since)
        steps = [
            step
            for talk in (cut_off, outage, retried)
            for step in (await rehearsing.latest(rig.conversations, talk.id)).steps
        ]
    assert (found.conversations, found.differences, found.stopped, found.not_judged) == (5, [], [], [])
    assert any(step.late for step in steps) and any(step.refused for step in steps)
    assert sum(job.kind == "write" for step in steps for job in step.jobs) > 1


@pytest.mark.parametrize("release", [1, 2])
async def test_an_earlier_releases_runs_are_counted_and_what_follows_adoption_is_played(tmp_path, release):
    async with left_by(release, tmp_path) as rig_for, rig_for(embedding_model="off") as rig:
        talk = Talk(rig, "awaiting_approval", "awaiting_approval")
        # The first release's pack cannot run strictly, so its tasks go on in today's.
        store, pack = talk.desk.store, "retail" if release == 1 else str(folder_of(2) / "packs" / "retail")
        await until(lambda: store.redis.hexists(store.key("conversation", talk.id), "adopted"))
        [wait] = (await talk.view()).waits
        await talk.act(signals.DecideProposal(proposal=wait.id, action="approve"))
        await talk.until(lambda view: not (view.tasks or view.working))
        found = await until(  # Temporal's list of closed runs lags
            lambda: rehearsing.rehearse(talk.desk, pack, datetime(2020, 1, 1, tzinfo=UTC)),
            lambda found: talk.id in {it.conversation_id for it in found.not_judged},
        )
        played = await rehearsing.latest(talk.desk, talk.id)
    assert [job.label for step in played.steps for job in step.jobs if job.kind == "write"] == [
        "refund_items"
    ]
    assert found.turns and talk.id not in found.affected
    old = [gap for gap in found.not_judged if gap.reason == histories.EARLIER]
    count = len({gap.conversation_id for gap in old})
    assert count > 10 and cli._gaps(old)[0].startswith(f"an earlier release ran it ({count} conversations): ")
