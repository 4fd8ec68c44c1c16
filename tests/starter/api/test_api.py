import asyncio
import json
import uuid
from datetime import UTC, datetime, timedelta

import httpx2
import pytest

import worker
from handrail.domain.signals import CustomerMessage
from handrail.settings import Settings
from starter.api.app import create_app
from starter.api.server import listen, serving
from starter.stack import rig as rigs
from starter.stack.servers import RedisServer
from tests.support import ADMIN, GATEWAY, TOKENS, until


def message(text, channel="api", **fields):
    return {"message_id": uuid.uuid4().hex, "customer_id": "demo", "text": text, "channel": channel} | fields


async def say(api, cid, text, **fields):
    answer = await api.post(f"/v1/conversations/{cid}/messages?wait=30", json=message(text, **fields))
    assert answer.status_code == 200
    return answer.json()["replies"]


async def get(api, cid):
    return (await api.get(f"/v1/conversations/{cid}")).json()


async def claim(api, channel, **fields):
    return (await api.post("/v1/outbox/claim", json={"channel": channel} | fields)).json()["items"]


async def ack(api, item, outcome="sent"):
    answer = await api.post(f"/v1/outbox/{item['id']}/ack", json={"lease": item["lease"], "outcome": outcome})
    return answer.status_code


async def test_each_token_opens_only_its_routes(api, cid):
    nobody = {"Authorization": "Bearer wrong"}
    assert (await api.get("/healthz", headers=nobody)).status_code == 200
    assert (await api.post("/v1/outbox/claim", json={"channel": cid}, headers=nobody)).status_code == 401
    assert (await api.post("/v1/outbox/claim", json={"channel": cid}, headers=GATEWAY)).status_code == 200
    assert (await api.get(f"/v1/conversations/{cid}", headers=GATEWAY)).status_code == 403
    assert (await api.get(f"/v1/conversations/{cid}")).status_code == 404
    assert (await api.post(f"/v1/conversations/{cid}/takeover")).status_code == 404


async def test_a_conversation_shows_its_task_proposal_and_audit_trail(api, cid):
    [reply] = await say(api, cid, "取消订单 ORD-20261010")
    shown = await get(api, cid)
    assert (shown["mode"], shown["draft"], shown["handoff"]) == ("AI_AUTO", None, None)
    assert (shown["task"]["flow"], shown["task"]["state"]) == ("cancel_order", "AWAITING_CONFIRM")
    assert shown["proposal"]["arguments"]["order_id"] == "ORD-20261010"
    assert [(m["role"], m["status"]) for m in shown["messages"]] == [("customer", "received"), ("ai", "sent")]
    assert shown["messages"][1]["id"] == reply["id"]

    first = (await api.get(f"/v1/conversations/{cid}/audit?limit=3")).json()
    rest = (await api.get(f"/v1/conversations/{cid}/audit?offset={first['next']}")).json()
    moves = [(e["from"], e["to"]) for e in first["events"] + rest["events"] if e["machine"] == "task"]
    assert moves == [("IDLE", "COLLECTING_SLOTS"), ("COLLECTING_SLOTS", "AWAITING_CONFIRM")]
    assert rest["next"] is None


async def test_a_repeated_message_is_handled_once_and_gets_the_same_answer(api, rig, cid):
    await say(api, cid, "取消订单 ORD-20261010")
    answers = await asyncio.gather(*(say(api, cid, "确认", message_id="same") for _ in range(5)))
    again = await say(api, cid, "确认", message_id="same")
    assert len(again) == 1 and all(answer in ([], again) for answer in answers) and again in answers
    assert len(rig.shop_data()["ledger"]) == 1
    assert len((await get(api, cid))["messages"]) == 4


async def test_a_conversation_keeps_its_first_customer(api, cid):
    assert (await api.post(f"/v1/conversations/{cid}/messages", json=message("hi"))).status_code == 202
    other = await api.post(f"/v1/conversations/{cid}/messages", json=message("hi", customer_id="other"))
    assert other.status_code == 409


async def test_an_expired_lease_offers_the_same_id_again(api, cid):
    await claim(api, cid)
    await api.post(f"/v1/conversations/{cid}/messages", json=message("你好", cid))
    [first] = await claim(api, cid, lease_seconds=0.5, wait_seconds=30)
    [second] = await claim(api, cid, wait_seconds=30)
    assert (second["id"], second["conversation_id"], second["attempt"]) == (first["id"], cid, 2)
    assert await claim(api, cid) == []
    assert [await ack(api, first), await ack(api, second), await ack(api, second)] == [409, 200, 200]
    assert await ack(api, second | {"id": "nothing"}) == 404
    await until(lambda: get(api, cid), lambda shown: shown["reply_state"] == "AI_ACTIVE")


async def test_a_conversations_messages_are_never_offered_past_a_leased_one(api, cid):
    await say(api, cid, "你好", channel=cid)
    for text in ("one", "two", "two"):
        await api.post(f"/v1/conversations/{cid}/replies", json={"message_id": text, "text": text})
    [notice] = await claim(api, cid, limit=1)
    assert await claim(api, cid) == []
    await ack(api, notice)
    assert [item["text"] for item in await claim(api, cid)] == ["one", "two"]


async def test_a_button_agrees_only_to_its_own_proposal(api, rig, cid):
    [reply] = await say(api, cid, "取消订单 ORD-20261010")
    await say(api, cid, "确认", proposal_id="another")
    await say(api, cid, "算了，我再想想", proposal_id="another")
    assert rig.shop_data()["ledger"] == []
    [later] = await say(api, cid, "取消订单 ORD-20261010")
    await say(api, cid, "确认", proposal_id=reply["proposal_id"])
    assert rig.shop_data()["ledger"] == []
    await say(api, cid, "", proposal_id=later["proposal_id"])
    assert len(rig.shop_data()["ledger"]) == 1


async def test_choices_come_out_everywhere_and_only_a_standing_one_acts(api, rig, cid):
    [listed] = await say(api, cid, "我要退货", channel=cid)
    [order] = [each for each in listed["choices"] if "ORD-20261009" in each["label"]]
    await say(api, cid, order["label"], channel=cid, choice_id=order["id"])
    assert "ORD-20261009" in (await get(api, cid))["task"]["slots"].values()
    await say(api, cid, "算了", channel=cid)

    await api.post(f"/v1/conversations/{cid}/messages", json=message("取消订单 ORD-20261010", cid))
    [item] = await claim(api, cid, wait_seconds=30)
    await ack(api, item)
    agree, decline = item["choices"]
    assert (await get(api, cid))["messages"][-1]["choices"] == [agree, decline]
    snapshot = await rig.conversations.temporal.get_workflow_handle(f"conversation/{cid}").query("snapshot")
    assert snapshot["messages"][-1]["choices"] == [agree, decline]

    await say(api, cid, decline["label"], channel=cid, choice_id=decline["id"])
    assert await say(api, cid, agree["label"], channel=cid, choice_id=agree["id"])
    assert rig.shop_data()["ledger"] == []
    [again] = await say(api, cid, "取消订单 ORD-20261010", channel=cid)
    await say(api, cid, "", channel=cid, choice_id=again["choices"][0]["id"])
    assert len(rig.shop_data()["ledger"]) == 1


async def test_a_yes_written_before_the_proposal_went_out_confirms_nothing(api, rig, cid):
    await say(api, cid, "取消订单 ORD-20261010")
    [again] = await say(api, cid, "确认", sent_at=(datetime.now(UTC) - timedelta(minutes=1)).isoformat())
    assert "取消整个订单" in again["text"] and rig.shop_data()["ledger"] == []


async def test_staff_edit_and_send_a_draft_but_not_its_proposal(api, rig, cid):
    base = f"/v1/conversations/{cid}"
    await say(api, cid, "你好")
    assert (await api.post(f"{base}/mode", json={"mode": "AI_ASSIST"})).status_code == 200
    assert await say(api, cid, "你好") == []
    stale = (await get(api, cid))["draft"]
    await say(api, cid, "取消订单 ORD-20261010")
    draft = (await get(api, cid))["draft"]
    assert (await api.post(f"{base}/drafts/{stale['id']}/send")).status_code == 409
    assert (await api.post(f"{base}/drafts/{draft['id']}/send", json={"text": "确认吗？"})).status_code == 409
    edited = f"您好！\n{draft['text']}"
    assert (await api.post(f"{base}/drafts/{draft['id']}/send", json={"text": edited})).status_code == 200
    assert (await api.post(f"{base}/drafts/{draft['id']}/send")).status_code == 409
    shown = await get(api, cid)
    sent = shown["messages"][-1]
    assert (shown["mode"], sent["text"], sent["suggestion"], sent["agent"]) == (
        "AI_ASSIST",
        edited,
        draft["text"],
        "admin",
    )


async def test_an_approval_is_given_once(api, rig, cid):
    await say(api, cid, "两台键盘都退了，因为手感不好")
    url = f"/v1/conversations/{cid}/proposals/{(await get(api, cid))['proposal']['id']}/approve"
    assert (await api.post(url)).status_code == 409  # the customer has not agreed yet
    await say(api, cid, "确认")
    answers = await asyncio.gather(api.post(url), api.post(url))
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    await until(lambda: get(api, cid), lambda shown: shown["task"] is None)
    assert len(rig.shop_data()["ledger"]) == 1


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"text": " "}, "empty"), ({"text": "\ud800"}, "text"), ({"sent_at": "noon"}, "sent_at")],
)
async def test_a_bad_message_is_refused_with_its_cause(api, cid, fields, cause):
    body = json.dumps(message("hi") | fields)
    answer = await api.post(
        f"/v1/conversations/{cid}/messages", content=body, headers={"Content-Type": "application/json"}
    )
    assert answer.status_code == 422 and cause in answer.text


async def test_with_no_worker_messages_are_stored_and_staff_are_told(servers, cid):
    async with (
        rigs.rig(servers, work=False, **TOKENS) as idle,
        serving(create_app(idle.conversations), listen("127.0.0.1", 0)) as url,
        httpx2.AsyncClient(base_url=url, headers=ADMIN) as api,
    ):
        assert (
            await api.post(f"/v1/conversations/{cid}/messages?wait=0.1", json=message("你好"))
        ).status_code == 202
        assert (await api.get("/healthz")).status_code == 503
        assert (await api.get("/livez", headers={"Authorization": ""})).status_code == 200
        assert (await api.post(f"/v1/conversations/{cid}/takeover")).status_code == 503
        async with worker.running(idle.settings, idle.conversations.temporal):
            assert len(await claim(api, "api", wait_seconds=30)) == 1


async def test_while_redis_is_down_ingress_asks_for_a_retry_and_stored_signals_wait(servers, cid, tmp_path):
    with RedisServer(tmp_path, Settings().cache_dir) as redis:
        async with (
            rigs.rig(servers, redis_url=redis.url, **TOKENS) as own,
            serving(create_app(own.conversations), listen("127.0.0.1", 0)) as url,
            httpx2.AsyncClient(base_url=url, headers=ADMIN, timeout=60) as api,
        ):
            await say(api, cid, "取消订单 ORD-20261010")
            redis.kill()
            assert (
                await api.post(f"/v1/conversations/{cid}/messages", json=message("hi"))
            ).status_code == 503
            await own.conversations.signal(cid, CustomerMessage(**message("确认")))
            await asyncio.sleep(1)
            assert own.shop_data()["ledger"] == []
            redis.start()
            [item] = await claim(api, "api", wait_seconds=30)
            assert "已取消" in item["text"] and len(own.shop_data()["ledger"]) == 1
