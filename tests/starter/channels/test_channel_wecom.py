import asyncio
import logging
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from temporalio.service import RPCError, RPCStatusCode

from handrail.store import channels
from starter.channels import wecom as callback
from starter.stack import rig as rigs
from tests.standins.hosting import eventually, facts, hosted, part_states, settled, shown, web_process
from tests.standins.wecom import SECRET, WeComStandIn, envelope, seal
from tests.support import GATEWAY, TOKENS, until

PROOF = "ORD-20261010 13800138000"
REFUND = "我要退无线鼠标，因为买重复了"
QUESTION = "退货运费谁承担？"


@pytest.fixture(scope="module")
async def quick(servers):
    async with rigs.rig(servers, quiet_seconds={}, **TOKENS) as rig:
        yield rig


@pytest.fixture
async def account(quick):
    await quick.reset("demo")
    wecom = WeComStandIn()
    async with hosted(wecom) as environment:
        yield wecom, environment | {"HANDRAIL_WECOM_TIMEOUT_SECONDS": "2"}


@pytest.fixture
def wecom(account):
    return account[0]


@pytest.fixture
def process(quick, account):
    def start(conversations=quick.conversations, **settings):
        changes = {f"HANDRAIL_WECOM_{name.upper()}": value for name, value in settings.items()}
        return web_process(conversations, account[0], "wecom", account[1] | changes)

    return start


@pytest.fixture
async def staff(process, wecom):
    async with process() as client:
        await eventually(lambda: wecom.pulls)
        yield client


async def say(wecom, staff, session, text=None, **other):
    before = len(session.received)
    await wecom.customer_writes(session, text, **other)
    await eventually(lambda: len(session.received) > before)
    await settled(staff, session.cid, 1)
    return "\n".join(session.received[before:])


async def reply(staff, session, text):
    """A reply from the console, once its send has ended."""
    body = {"message_id": str(time.time()), "text": text}
    assert (await staff.post(f"/v1/conversations/{session.cid}/replies", json=body)).is_success
    return (await settled(staff, session.cid, 1))["messages"][-1]


async def cause(staff, session, message):
    return (await facts(staff, session.cid))["parts"][message["id"]][0]["cause"]


async def test_a_refund_with_a_handoff_to_the_console_and_a_return(quick, wecom, staff):
    session = wecom.session()
    assert "手机号或邮箱" in await say(wecom, staff, session, REFUND)
    assert "退款" in await say(wecom, staff, session, PROOF)
    await say(wecom, staff, session, "转人工")
    assert (await reply(staff, session, "我看过了，可以退"))["status"] == "sent"
    assert session.state == 1  # from 2 or 3, nothing that we send would arrive

    await staff.post(f"/v1/conversations/{session.cid}/resume")
    await settled(staff, session.cid, 8)
    assert "我先关闭了" in session.received[-1]  # staff talked it over, so the old proposal is gone
    assert "确认" in await say(wecom, staff, session, f"订单 ORD-20261010，{REFUND}")
    await asyncio.sleep(1)  # WeCom's times are whole seconds
    assert "已退款" in await say(wecom, staff, session, "确认")
    assert [call.tool for call in await quick.writes(session.cid)] == ["refund_items"]
    assert len(session.received) == 7 and session.refused == []


async def test_a_handoff_to_wecoms_own_desk_and_a_return(wecom, process):
    async with process(handoff="desk") as staff, process(handoff="desk"):
        await eventually(lambda: wecom.pulls)
        session = wecom.session()
        await say(wecom, staff, session, "转人工")
        await eventually(lambda: session.state == 2)
        await wecom.servicer_moves(session, 3)
        view = await shown(staff, session.cid, lambda view: view["reply_state"] == "HUMAN_ACTIVE")
        assert view["handoff"]["agent"] == "wecom:demo-agent"
        await wecom.customer_writes(session, "在吗")
        await wecom.servicer_writes(session, "在的")
        await shown(staff, session.cid, lambda view: view["messages"][-1]["text"] == "在的")
        await wecom.customer_writes(session, "谢谢")
        await settled(staff, session.cid, 5)
        await wecom.servicer_moves(session, 4)
        await shown(staff, session.cid, lambda view: view["mode"] == "AI_AUTO")
        assert "运费" in await say(wecom, staff, session, QUESTION)
        assert len(session.received) == 2 and session.refused == []


async def test_ten_callbacks_at_once_and_three_fragments_give_one_reply(rig, wecom, process):
    async with process(rig.conversations) as staff, process(rig.conversations):
        await eventually(lambda: wecom.pulls)
        session = wecom.session()
        for fragment in ("你好", "想问一下", QUESTION):
            wecom.write(session, fragment)
            await asyncio.gather(*(wecom.call_back() for _ in range(10)))
        view = await settled(staff, session.cid, 4)
    assert [each["role"] for each in view["messages"]] == ["customer"] * 3 + ["ai"]
    assert len(session.received) == 1 and wecom.pulls[-1]["token"] == "pull"


async def test_a_yes_from_the_proposals_own_second_confirms_nothing(quick, wecom, staff):
    session = wecom.session()
    await say(wecom, staff, session, REFUND)
    await say(wecom, staff, session, PROOF)
    same_second = wecom.log[-1]["send_time"]
    await asyncio.sleep(1)
    wecom.write(session, "确认")
    wecom.log[-1]["send_time"] = same_second
    await wecom.call_back()
    view = await settled(staff, session.cid, 6)
    assert view["task"]["state"] == "AWAITING_CONFIRM" and await quick.writes(session.cid) == []


async def test_a_tap_needs_no_pause_after_its_proposal_and_a_second_tap_writes_nothing(quick, wecom, staff):
    session = wecom.session()
    await say(wecom, staff, session, REFUND)
    await say(wecom, staff, session, PROOF)
    agree, _ = (await settled(staff, session.cid, 4))["messages"][-1]["choices"]
    assert len(session.menus) == 1
    await wecom.customer_taps(session, agree["label"])
    await eventually(lambda: "已退款" in session.received[-1])
    await wecom.customer_taps(session, agree["label"], menu=0)
    view = await settled(staff, session.cid, 8)
    assert [each["choice_id"] for each in view["messages"][4::2]] == [agree["id"]] * 2
    assert len(await quick.writes(session.cid)) == 1


async def test_a_tap_on_someone_elses_menu_is_read_as_text(wecom, staff):
    session = wecom.session()
    wecom.write(session, QUESTION)
    wecom.log[-1]["text"]["menu_id"] = "welcome-1"
    await wecom.call_back()
    assert "运费" in (await settled(staff, session.cid, 2))["messages"][1]["text"]


async def test_a_first_connection_answers_no_backlog_and_a_lost_callback_loses_nothing(wecom, process):
    old, new = wecom.session(), wecom.session()
    for ago in (7200, 600, 60, 30, 2):
        wecom.write(old, QUESTION, ago)
    async with process(poll_seconds="0.5") as staff:
        await eventually(lambda: wecom.pulls)
        wecom.write(new, QUESTION)
        await settled(staff, new.cid, 2)
        assert (await staff.get(f"/v1/conversations/{old.cid}")).status_code == 404
    assert (old.received, len(new.received)) == ([], 1)


async def test_a_kill_between_the_pull_and_the_saving_of_the_cursor(quick, account, wecom, process):
    names = ("temporal_address", "redis_url", "redis_prefix", "task_queue")
    environment = {f"HANDRAIL_{name.upper()}": getattr(quick.settings, name) for name in names}
    environment |= {f"HANDRAIL_{name.upper()}": token for name, token in TOKENS.items()}
    environment |= account[1] | {"TEMPORAL_ADDRESS": quick.settings.temporal_address}
    environment |= {"HANDRAIL_WECOM_POLL_SECONDS": "0.1", "HANDRAIL_WECOM_TIMEOUT_SECONDS": "1"}
    first, second, store = wecom.session(), wecom.session(), quick.conversations.store
    second.stalls = True
    command = [Path(sys.executable).with_name("handrail"), "serve", "--port", "0"]
    with subprocess.Popen(command, env=os.environ | environment) as doomed:
        try:
            await eventually(lambda: wecom.pulls)
            wecom.write(first, QUESTION)
            wecom.write(second, QUESTION)
            await eventually(lambda: second.stalled)
        finally:
            doomed.kill()
    second.stalls = False
    assert await store.redis.hget(store.key("cursor", wecom.account), "cursor") == "past-0"
    # As if the kill had also come before the first message was noted as handled.
    await store.redis.delete(*await store.redis.keys(store.key("noted", "*")))

    async with process() as staff:
        for session in (second, first):
            view = await settled(staff, session.cid, 2)
            assert [each["role"] for each in view["messages"]] == ["customer", "ai"]
            assert len(session.received) == 1
    assert await store.redis.hget(store.key("cursor", wecom.account), "cursor") == "at-2"


async def test_a_flood_from_one_customer_holds_up_no_other_and_loses_nothing(
    quick, wecom, staff, monkeypatch
):
    flood, other = wecom.session(), wecom.session()
    with monkeypatch.context() as patch:
        patch.setattr(quick.settings, "messages_per_minute", 2)
        for number in range(4):
            wecom.write(flood, f"转人工 {number}")
        calling = asyncio.create_task(wecom.customer_writes(other, QUESTION))
        await eventually(lambda: other.received)
    await asyncio.gather(calling, return_exceptions=True)
    view = await settled(staff, flood.cid, 5)
    assert [m["text"] for m in view["messages"] if m["role"] == "customer"] == [
        f"转人工 {n}" for n in range(4)
    ]


async def test_success_is_not_answered_while_temporal_is_down(quick, wecom, staff, monkeypatch):
    async def unavailable(*_, **__):
        raise RPCError("unavailable", RPCStatusCode.UNAVAILABLE, b"")

    session = wecom.session()
    with monkeypatch.context() as patch:
        patch.setattr(quick.conversations.temporal, "start_workflow", unavailable)
        patch.setattr(callback, "ANSWER_SECONDS", 0.5)
        wecom.write(session, QUESTION)
        assert (await wecom.http.post(wecom.webhooks[0], **envelope(wecom.news()))).status_code == 503
    await settled(staff, session.cid, 2)  # with no further callback
    assert len(session.received) == 1


async def test_a_send_whose_answer_is_dropped_is_settled_by_its_id_with_no_duplicate(wecom, staff):
    session = wecom.session()
    session.faults = ["silent"]
    await say(wecom, staff, session, QUESTION)
    assert (await settled(staff, session.cid, 2))["messages"][1]["status"] == "sent"
    assert (len(session.received), session.refused) == (1, [95033])
    assert (await facts(staff, session.cid))["quota_left"] == session.quota == 4


async def test_no_quota_goes_on_half_a_message(wecom, staff):
    session = wecom.session()
    await say(wecom, staff, session, "转人工")
    text = "这句话有十个字那么长。" * 150  # three parts
    first = await reply(staff, session, text)
    assert await part_states(staff, session.cid, first) == ["sent"] * 3
    assert "".join(session.received[1:]) == text

    second = await reply(staff, session, text[:1100])
    assert second["status"] == "failed" and "needs 2 of the quota" in await cause(staff, session, second)
    assert (await facts(staff, session.cid))["quota_left"] == session.quota == 1

    await wecom.customer_writes(session, "还有吗")
    await staff.post(f"/v1/conversations/{session.cid}/deliveries/{second['id']}/retry")
    await eventually(lambda: len(session.received) == 6)
    assert session.refused == []


async def test_wecoms_own_refusals_are_failures_with_their_cause(quick, wecom, staff):
    session = wecom.session()
    await say(wecom, staff, session, "转人工")
    session.quota = 0  # another app has used it
    assert "quota is spent" in await cause(staff, session, await reply(staff, session, "一"))
    assert (await facts(staff, session.cid))["quota_left"] == 0
    await wecom.customer_writes(session, "在吗")
    session.wrote_at -= 49 * 3600
    assert "window has closed" in await cause(staff, session, await reply(staff, session, "二"))
    assert session.refused == [95001, 95002]


async def test_a_message_from_before_a_long_outage_is_past_its_window(quick, wecom, staff):
    store, session = quick.conversations.store, wecom.session()
    await store.redis.hset(store.key("cursor", wecom.account), "since", 0)
    wecom.write(session, QUESTION, ago=49 * 3600)
    await wecom.call_back()
    view = await shown(staff, session.cid, lambda view: view["handoff"])
    assert view["handoff"]["reason"] == "UNDELIVERABLE" and session.refused == []
    assert "48-hour window" in await cause(staff, session, view["messages"][1])


async def test_a_late_failure_reaches_staff_and_their_retry_is_really_sent(wecom, staff):
    session = wecom.session()
    answer = await say(wecom, staff, session, QUESTION)
    wecom.add(
        session, 4, "event", {"event_type": "msg_send_fail", "fail_msgid": session.msgids[0], "fail_type": 10}
    )
    await wecom.call_back()
    failed = (await settled(staff, session.cid, 3))["messages"][1]
    assert failed["status"] == "failed" and "refuses messages" in await cause(staff, session, failed)
    await staff.post(f"/v1/conversations/{session.cid}/deliveries/{failed['id']}/retry")
    await eventually(lambda: session.received.count(answer) == 2)


async def test_an_expired_token_and_a_rate_limit_only_delay_and_no_secret_is_logged(wecom, staff, caplog):
    caplog.set_level(logging.INFO)
    session = wecom.session()
    wecom.access_token, session.faults = "renewed-token", [45009]
    assert "运费" in await say(wecom, staff, session, QUESTION)
    assert "45009" in caplog.text and not any(
        each in caplog.text for each in (SECRET, "renewed-token", "运费")
    )


async def test_a_throttled_poll_slows_every_process_and_holds_up_no_callback(quick, wecom, process):
    store, session = quick.conversations.store, wecom.session()
    wecom.throttled = True
    async with process() as staff:
        await until(lambda: channels.read_cursor(store, wecom.account), lambda at: at.failures)
        async with process():
            assert "运费" in await say(wecom, staff, session, QUESTION)
    assert [pull for pull in wecom.pulls if "token" not in pull] == [{"open_kfid": wecom.account}]
    assert (await channels.read_cursor(store, wecom.account)).failures == 0


async def test_the_address_is_checked_before_there_is_a_secret_or_an_account(wecom, process):
    query, ciphertext = seal(b"12345")
    async with process(secret="", open_kfid=""):
        assert (
            await wecom.http.get(wecom.webhooks[0], params=query | {"echostr": ciphertext})
        ).text == "12345"
    assert wecom.pulls == []


async def test_a_file_goes_to_staff_who_get_it_as_a_download(wecom, staff):
    session = wecom.session()
    wecom.media["m-1"] = ("page.html", "text/html", b"<script>alert(1)</script>")
    wecom.log.append({"msgid": "not a message that we can read"})
    await say(wecom, staff, session, file={"media_id": "m-1"})
    await wecom.customer_writes(session, location={"name": "Demo Park", "address": "1 Demo Road"})
    view = await settled(staff, session.cid, 3)
    [file], _, [place] = (each["attachments"] for each in view["messages"])
    assert view["handoff"]["reason"] == "ATTACHMENT" and "1 Demo Road" in place["name"]

    answer = await staff.get(file["url"])
    assert answer.content == wecom.media["m-1"][2]
    assert answer.headers["Content-Type"] == "application/octet-stream"
    assert answer.headers["Content-Disposition"] == "attachment; filename*=UTF-8''page.html"
    assert (await staff.get(file["url"], headers=GATEWAY)).status_code == 403
    assert (await staff.get(file["url"], headers={"Authorization": ""})).status_code == 401
    assert "three days" in (await staff.get(file["url"] + "-gone")).json()["detail"]


async def test_the_url_check_passes_and_bad_callbacks_are_refused(wecom, staff):
    url, news = wecom.webhooks[0], wecom.news()
    query, ciphertext = seal(b"12345")
    assert (await wecom.http.get(url, params=query | {"echostr": ciphertext})).text == "12345"
    assert (await wecom.http.get(url, params=query | {"echostr": "other"})).status_code == 401

    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    bomb = f'<!DOCTYPE xml [<!ENTITY e0 "ha">{entities}]><xml><Encrypt>&e9;</Encrypt></xml>'.encode()
    external = b'<!DOCTYPE xml [<!ENTITY x SYSTEM "missing.txt">]><xml><Encrypt>&x;</Encrypt></xml>'
    hostile = [bomb, external, b"<a>" * 5000, b"", b'<?xml version="1.0" encoding="nope"?><xml/>']
    for request, status in [
        (envelope(news, token="wrong"), 401),
        (envelope(news, timestamp=int(time.time()) - 600), 401),
        (envelope(news, corp="wwother"), 401),
        (envelope(news) | {"params": {}}, 401),
        (envelope(news) | {"content": b" " * 20_000}, 413),
        (envelope(news) | {"content": b" " * 300_000}, 413),
        (envelope(bomb), 400),
        *((envelope(news) | {"content": body}, 400) for body in hostile),
    ]:
        assert (await wecom.http.post(url, **request)).status_code == status
    assert not any("token" in pull for pull in wecom.pulls)


async def test_a_recalled_request_no_longer_stands(quick, wecom, staff):
    session = wecom.session()
    await say(wecom, staff, session, REFUND)
    wecom.add(session, 4, "event", {"event_type": "user_recall_msg", "recall_msgid": wecom.log[-1]["msgid"]})
    await wecom.call_back()
    view = await shown(staff, session.cid, lambda view: not view["tasks"])
    assert view["messages"][0]["status"] == "recalled"
    await eventually(lambda: "撤回了一条消息" in session.received[-1])
