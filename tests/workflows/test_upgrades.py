"""Conversations that a release left waiting go on under today's code. See docs/guides/development.md."""

import json

import pytest

from handrail.domain import signals
from handrail.store.outbox import mark_online
from tests.fixtures.record import CANCEL, FIRST_RELEASE, NAMES
from tests.fixtures.released import left_by, unpacked
from tests.support import Talk, replay, until

ADDRESS = "北京市海淀区中关村大街1号"


@pytest.fixture(scope="module", params=[1, 2])
def release(request):
    return request.param


@pytest.fixture(scope="module")
async def upgraded(release, tmp_path_factory):
    """Today's workers and packs, by pack, on the servers' data as the release left it."""
    folder = tmp_path_factory.mktemp("release")
    async with left_by(release, folder) as rig_for, rig_for("retail") as retail, rig_for("car_sales") as cars:
        yield {"retail": retail, "car_sales": cars}


async def do(talk, action):
    """A customer's words, or what staff or the gateway do. Gives what the customer is then sent."""
    view = await talk.view()
    await mark_online(talk.desk.store, talk.channel)
    waiting = {wait.kind: wait.id for wait in view.waits}
    match action.split():
        case ["gateway"]:
            return await talk.receive()
        case ["unawaited", text]:
            await talk.desk.deliver(talk.id, talk.message(text))
            return (await talk.until(lambda now: now.draft and now.draft != view.draft)).draft.text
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
BOTH_KEYBOARDS = ("refund_items", "ORD-20261009", {"item_ids": ["KB-RED", "KB-RED"], "reason": "手感不好"})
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
    "awaiting_approval": ([("staff approve", "已退款 798 CNY")], BOTH_KEYBOARDS),
    "handoff_pending": ([("staff resume", PROPOSED), AGREED], CANCELLED),
    "human_active": ([("staff resume", PROPOSED), AGREED], CANCELLED),
    "queued": ([("gateway", PROPOSED), AGREED], CANCELLED),
    "failed_send": ([("gateway", "人工"), ("staff retry", PROPOSED), AGREED], CANCELLED),
    "unknown_send": ([("staff retry", PROPOSED), AGREED], CANCELLED),
    "draft": ([("staff send", PROPOSED), ("unawaited 确认", "已取消"), ("staff send", "已取消")], CANCELLED),
    "held": ([("staff send", PROPOSED), ("unawaited 确认", "已取消"), ("staff send", "已取消")], CANCELLED),
    "outcome_unknown": ([("gateway", "无法确定"), ("staff done", "已经生效")], ONE_KEYBOARD),
    "closed": ([(CANCEL, PROPOSED), AGREED], CANCELLED),
    "continued_as_new": ([AGREED], CANCELLED),
    "with_claude": ([(CANCEL, PROPOSED), AGREED], CANCELLED),
    "signal_unread": ([("transcript 已取消", "已取消")], CANCELLED),
    # The shop had made this write, and no worker heard the answer. The flow's check shows it.
    "dispatching": ([("transcript 已退款", "已退款 399 CNY")], ONE_KEYBOARD),
    "looking_up": ([("transcript 已取消", "已取消")], CANCELLED),
    "quiet": ([(f"transcript {PROPOSED}", PROPOSED)], None),
    "never_started": ([(f"transcript {PROPOSED}", PROPOSED), ("staff send", PROPOSED), AGREED], CANCELLED),
    "two_requests": ([("确认", "机械键盘×1"), ("算了", "不办了")], CANCELLED),
    "question_left": ([AGREED, ("staff send", "没有")], CANCELLED),
    "offered_flows": ([("1", "哪")], None),
    "offered_answers": ([("2", "运费")], None),
    "wrote_to_staff": ([("staff resume", PROPOSED), AGREED], CANCELLED),
    "outcome_in_a_draft": ([("unawaited 你好", "已退款 798 CNY")], BOTH_KEYBOARDS),
    "noticed": ([("gateway", "延误"), (CANCEL, PROPOSED)], None),
    # Staff had settled it as not done, and the shop has shown it since.
    "watched": ([("transcript 生效", "生效")], ONE_KEYBOARD),
    "approved": ([("transcript 已退款", "已退款 798 CNY")], BOTH_KEYBOARDS),
}


async def adopted(talk):
    await until(
        lambda: talk.desk.store.redis.hexists(talk.desk.store.key("conversation", talk.id), "adopted")
    )
    await talk.until(lambda view: not view.working)


async def test_a_write_that_the_release_left_unknown_blocks_its_record(upgraded):
    assert "还在核实" in await Talk(upgraded["retail"], "outcome_unknown").say(
        "把键盘那个订单的地址改成" + ADDRESS
    )


async def test_every_recorded_conversation_goes_on(upgraded, release, subtests):
    rig, stored = upgraded["retail"], json.loads(unpacked(release, "redis.json"))
    for name in FIRST_RELEASE if release == 1 else NAMES:
        with subtests.test(name):
            steps, write = RESUMED[name]
            talk, suffix = Talk(rig, name, name), NAMES.index(name) + 10
            if name not in ("closed", "never_started"):
                await adopted(talk)
            for action, expected in steps:
                assert expected and expected in await do(talk, action), action
            made = [
                it for it in rig.shop_data()["ledger"] if it["arguments"]["order_id"].endswith(str(suffix))
            ]
            written = [(write[0], {"order_id": f"{write[1]}{suffix}"} | write[2])] if write else []
            assert [(it["tool"], it["arguments"]) for it in made] == written
            was = json.loads(stored[f"retail:1:conversation:{name}"][1].get("view", "{}"))
            if made and was.get("proposal"):
                assert made[0]["idempotency_key"] == was["proposal"]["id"]
            await is_whole(talk, stored)
            await replay(talk)


async def is_whole(talk, stored):
    async def audit_is_whole():
        return len(await talk.desk.audit(talk.id)) == (await talk.view()).audit_count

    await until(audit_is_whole)
    keys = stored.get(f"retail:1:transcript:{talk.id}", ["list", []])[1]
    texts = [json.loads(stored[f"retail:1:message:{key}"][1]["body"])["text"] for key in keys]
    assert [message.text for message in (await talk.view()).messages][: len(texts)] == texts


async def test_a_recorded_booking_goes_on(upgraded):
    rig = upgraded["car_sales"]
    talk = Talk(rig, "demo", "car_sales")
    for text in ("王芳", "13800138000", "明天"):
        await talk.say(text)
    assert "预约成功" in await talk.say("确认")
    [entry] = rig.shop_data()["ledger"]
    assert entry["arguments"].items() >= {"name": "王芳", "phone": "13800138000", "model": "M7"}.items()
