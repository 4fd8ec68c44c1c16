import asyncio
import json
import time

import pytest
from temporalio.service import RPCError, RPCStatusCode

from starter.stack import rig as rigs
from tests.standins.chatwoot import AGENT, INBOX, ChatwootStandIn, signature
from tests.standins.hosting import eventually, facts, hosted, part_states, settled, shown, web_process
from tests.support import GATEWAY, TOKENS, until

PROOF = "ORD-20261010 13800138000"
REFUND = "我要退无线鼠标，因为买重复了"
WHERE = "ORD-20261003 到哪了"
CUSTOMER = "demo"


@pytest.fixture(scope="module")
async def setup(servers):
    """Two web processes share the work."""
    chatwoot = ChatwootStandIn()
    async with rigs.rig(servers, quiet_seconds={}, **TOKENS) as rig, hosted(chatwoot) as environment:
        environment["HANDRAIL_CHATWOOT_TIMEOUT_SECONDS"] = "2"
        environment["HANDRAIL_CHATWOOT_IDENTITY_INBOX"] = str(INBOX)
        process = (rig.conversations, chatwoot, "chatwoot", environment)
        async with web_process(*process), web_process(*process) as staff:
            yield rig, chatwoot, staff
            await chatwoot.settled()


@pytest.fixture
async def chatwoot(setup):
    await setup[0].reset(CUSTOMER)
    return setup[1]


@pytest.fixture
def staff(setup):
    return setup[2]


async def say(chatwoot, staff, thread, text, **fields):
    before = len(thread.from_bot())
    await chatwoot.customer_writes(thread, text, **fields)
    await eventually(lambda: len(thread.from_bot()) > before)
    await settled(staff, thread.cid, 1)
    return "\n".join(thread.from_bot()[before:])


async def greeted(chatwoot, staff, **fields):
    thread = chatwoot.thread(**fields)
    await say(chatwoot, staff, thread, "你好")
    return thread


async def staff_reply(staff, thread, text):
    await staff.post(f"/v1/conversations/{thread.cid}/replies", json={"message_id": "r", "text": text})


async def test_a_refund_with_proof_of_identity_a_handoff_and_a_return(setup, chatwoot, staff):
    thread = chatwoot.thread()
    assert "手机号或邮箱" in await say(chatwoot, staff, thread, REFUND)
    assert "退款" in await say(chatwoot, staff, thread, PROOF)

    await say(chatwoot, staff, thread, "转人工")
    [note] = await eventually(lambda: thread.from_bot(private=True))
    assert thread.status == "open" and "Task: refund" in note
    await chatwoot.settled()
    assert (await shown(staff, thread.cid, bool))["handoff"][
        "status"
    ] == "pending"  # our own move claims nothing
    await chatwoot.tell(thread.add("我看过了，可以退", "outgoing", AGENT))
    view = await shown(staff, thread.cid, lambda view: view["reply_state"] == "HUMAN_ACTIVE")
    assert view["handoff"]["agent"] == "chatwoot:Demo Agent"

    before = len(thread.from_bot())
    await chatwoot.tell(*thread.change("pending"))
    await eventually(lambda: len(thread.from_bot()) > before)
    await settled(staff, thread.cid, 1)
    assert "我先关闭了" in thread.from_bot()[-1]  # staff talked it over, so the old proposal is gone
    await say(chatwoot, staff, thread, "确认")
    assert "确认" in await say(chatwoot, staff, thread, f"订单 ORD-20261010，{REFUND}")
    assert await setup[0].writes(thread.cid) == []
    assert "已退款" in await say(chatwoot, staff, thread, "确认")
    assert [call.tool for call in await setup[0].writes(thread.cid)] == ["refund_items"]
    assert "我看过了，可以退" not in thread.from_bot() and thread.status == "pending"


async def test_a_conversation_starts_in_the_language_of_the_visitors_browser(chatwoot, staff):
    thread = chatwoot.thread(additional_attributes={"browser_language": "en-GB"})
    assert (await say(chatwoot, staff, thread, "👋")).isascii()


async def test_a_proof_holds_only_in_the_conversation_where_it_was_given(chatwoot, staff):
    earlier = await greeted(chatwoot, staff, hmac_verified=True)
    thread = chatwoot.thread(source=earlier.source, hmac_verified=True)
    await say(chatwoot, staff, thread, WHERE)
    assert "顺丰" in await say(chatwoot, staff, thread, "13800138000")
    for other in (earlier, chatwoot.thread(source=thread.source), chatwoot.thread()):
        assert "手机号或邮箱" in await say(chatwoot, staff, other, WHERE)
    assert "顺丰" in await say(chatwoot, staff, thread, WHERE)


async def test_staff_get_a_proved_conversation_that_is_merged_into_another_contact(chatwoot, staff):
    thread = chatwoot.thread(hmac_verified=True)
    await say(chatwoot, staff, thread, REFUND)
    await say(chatwoot, staff, thread, PROOF)
    thread.contact = {"id": 2, "email": "other@example.com"}
    assert "顺丰" not in await say(chatwoot, staff, thread, WHERE)
    await eventually(lambda: any("another contact" in each for each in thread.from_bot(private=True)))
    await eventually(lambda: thread.status == "open")


async def test_a_tap_in_the_widget_is_handled_once_however_often_it_is_reported(setup, chatwoot, staff):
    thread = chatwoot.thread()
    await say(chatwoot, staff, thread, REFUND)
    await say(chatwoot, staff, thread, PROOF)
    proposal = (await settled(staff, thread.cid, 4))["messages"][-1]
    agree, decline = proposal["choices"]
    assert thread.from_bot()[-1] == proposal["text"]
    assert thread.messages[-1]["content_attributes"]["items"] == [
        {"title": each["label"], "value": each["id"]} for each in (agree, decline)
    ]
    event = await chatwoot.customer_taps(thread, agree["label"])
    await eventually(lambda: "已退款" in thread.from_bot()[-1])
    await chatwoot.tell(event, event | {"status": "read"})
    await say(chatwoot, staff, thread, "谢谢")
    view = await settled(staff, thread.cid, 8)
    taps = [(each["text"], each["choice_id"]) for each in view["messages"] if each["choice_id"]]
    assert taps == [(agree["label"], agree["id"])] and len(view["messages"]) == 8
    assert len(await setup[0].writes(thread.cid)) == 1


async def test_another_inbox_gets_the_whole_text_and_no_buttons(chatwoot, staff):
    thread = chatwoot.thread(kind="Channel::Whatsapp")
    text = await say(chatwoot, staff, thread, "你能做什么")
    offered = (await settled(staff, thread.cid, 2))["messages"][-1]["choices"]
    assert offered and all(f"{n}. {each['label']}" in text for n, each in enumerate(offered, 1))
    assert {each["content_type"] for each in thread.messages} == {"text"}


async def test_one_webhook_delivered_ten_times_at_once_gives_one_reply(chatwoot, staff):
    thread = chatwoot.thread()
    event = thread.add("退货运费谁承担？")
    assert await asyncio.gather(*(chatwoot.post(event) for _ in range(10))) == [200] * 10
    await settled(staff, thread.cid, 2)
    await say(chatwoot, staff, thread, "谢谢")
    view = await settled(staff, thread.cid, 4)
    assert [each["role"] for each in view["messages"]] == ["customer", "ai"] * 2
    assert len(thread.from_bot()) == 2


async def test_three_quick_fragments_give_one_reply(rig):
    chatwoot = ChatwootStandIn()
    async with (
        hosted(chatwoot) as settings,
        web_process(rig.conversations, chatwoot, "chatwoot", settings) as staff,
    ):
        thread = chatwoot.thread()
        for fragment in ("你好", "想问一下", "退货运费谁承担？"):
            await chatwoot.customer_writes(thread, fragment)
            await asyncio.sleep(0.2)
        view = await settled(staff, thread.cid, 4)
    assert [each["role"] for each in view["messages"]] == ["customer"] * 3 + ["ai"]
    assert len(thread.from_bot()) == 1 and "运费" in thread.from_bot()[0]


async def test_notes_echoes_edits_and_automatic_messages_start_no_turn_and_no_takeover(chatwoot, staff):
    thread = await greeted(chatwoot, staff)
    await chatwoot.tell(
        thread.add("我要退款", "outgoing", AGENT, private=True),
        thread.add(thread.from_bot()[0], "outgoing"),
        thread.add("Rate us", "template"),
        thread.add("We are open", "outgoing", content_attributes={"automation_rule_id": 3}),
        thread.add("Out of office", content_attributes={"email": {"auto_reply": True}}),
        thread.event(thread.messages[0] | {"content": "edited"}, "message_updated"),
        {"event": "webwidget_triggered"},
    )
    await say(
        chatwoot,
        staff,
        thread,
        "谢谢\n> 转人工",
        content_attributes={"email": {"text_content": {"quoted": "谢谢"}}},
    )
    view = await settled(staff, thread.cid, 4)
    assert view["mode"] == "AI_AUTO" and len(view["messages"]) == 4


@pytest.mark.parametrize("sender", [AGENT, None])
async def test_a_humans_reply_in_chatwoot_or_from_a_paired_phone_is_a_takeover(chatwoot, staff, sender):
    thread = await greeted(chatwoot, staff)
    event = thread.add("我来处理", "outgoing", sender)
    await chatwoot.tell(event, event)
    await eventually(lambda: thread.status == "open")
    view = await settled(staff, thread.cid, 4)
    assert view["reply_state"] == "HUMAN_ACTIVE"
    assert [each["text"] for each in view["messages"] if each["role"] == "staff"] == ["我来处理"]


async def test_statuses_that_arrive_out_of_order_leave_the_latest_standing(chatwoot, staff):
    thread = await greeted(chatwoot, staff)
    opened, returned = thread.change("open"), thread.change("pending")
    await chatwoot.tell(*returned, *opened)
    assert "运费" in await say(chatwoot, staff, thread, "退货运费谁承担？")

    opened = thread.change("open")
    await chatwoot.tell(thread.add("退货运费谁承担？"), *opened, *returned)
    view = await settled(staff, thread.cid, 6)
    assert view["mode"] == "HUMAN_ONLY" and sum("运费" in each for each in thread.from_bot()) == 1


async def test_the_console_moves_the_conversation_in_chatwoot_and_resolving_ends_a_takeover(chatwoot, staff):
    thread = await greeted(chatwoot, staff)
    for action, status in [("takeover", "open"), ("resume", "pending"), ("takeover", "open")]:
        assert (await staff.post(f"/v1/conversations/{thread.cid}/{action}")).is_success
        await eventually(lambda status=status: thread.status == status)
    await chatwoot.settled()
    await chatwoot.customer_writes(thread, "谢谢")
    await shown(staff, thread.cid, lambda view: view["messages"][-1]["text"] == "谢谢")
    before = len((await settled(staff, thread.cid, 6))["messages"])
    await chatwoot.tell(*thread.change("resolved"))
    assert not (await shown(staff, thread.cid, lambda view: view["mode"] == "AI_AUTO"))["waits"]
    assert "运费" in await say(chatwoot, staff, thread, "退货运费谁承担？")
    assert len((await settled(staff, thread.cid, before + 2))["messages"]) == before + 2


async def test_a_conversation_that_humans_always_had_is_left_alone(chatwoot, staff):
    thread = chatwoot.thread(status="open")
    await chatwoot.tell(thread.add("你好"), thread.add("您好", "outgoing", AGENT))
    assert (await staff.get(f"/v1/conversations/{thread.cid}")).status_code == 404


async def test_a_draft_is_a_private_note(chatwoot, staff):
    thread = await greeted(chatwoot, staff)
    await staff.post(f"/v1/conversations/{thread.cid}/mode", json={"mode": "AI_ASSIST"})
    await chatwoot.customer_writes(thread, "退货运费谁承担？")
    [note] = await eventually(lambda: thread.from_bot(private=True))
    assert note.startswith("Draft") and "运费" in note and len(thread.from_bot()) == 1


async def test_a_yes_written_while_the_proposal_was_held_up_confirms_nothing(setup, chatwoot, staff):
    thread = chatwoot.thread()
    await say(chatwoot, staff, thread, REFUND)
    thread.faults = [429]
    await chatwoot.customer_writes(thread, PROOF)
    await eventually(lambda: not thread.faults)
    early = thread.add("确认")  # after the proposal's first claim, and told of only after it went out
    await settled(staff, thread.cid, 4)
    await chatwoot.tell(early)
    view = await settled(staff, thread.cid, 6)
    assert view["task"]["state"] == "AWAITING_CONFIRM" and await setup[0].writes(thread.cid) == []
    assert "已退款" in await say(chatwoot, staff, thread, "确认")


async def test_a_send_whose_answer_is_dropped_is_not_repeated(chatwoot, staff):
    silent, slow = chatwoot.thread(faults=["silent"]), chatwoot.thread(faults=["slow"])
    await asyncio.gather(*(say(chatwoot, staff, thread, "你好") for thread in (silent, slow)))
    assert (await settled(staff, slow.cid, 2))["messages"][1]["status"] == "sent"  # its echo came
    view = await shown(staff, silent.cid, lambda view: view["waits"])
    assert view["waits"][0]["kind"] == "unknown_send"
    assert await part_states(staff, silent.cid, view["messages"][1]) == ["unknown"]

    await say(chatwoot, staff, silent, "退货运费谁承担？")  # later messages go on
    assert (len(silent.from_bot()), len(slow.from_bot())) == (2, 1)
    await chatwoot.tell(silent.event(silent.messages[1]))
    await shown(staff, silent.cid, lambda view: view["messages"][1]["status"] == "sent" and not view["waits"])


async def test_a_long_reply_goes_in_parts_and_a_retry_sends_only_those_that_are_missing(chatwoot, staff):
    thread = await greeted(chatwoot, staff, kind="Channel::Instagram")
    sentences = [f"Sentence {number} says {'la ' * 250}end." for number in range(3)]
    thread.faults = [None, None, 422]  # the takeover's notice comes first
    await staff_reply(staff, thread, " ".join(sentences))
    reply = (await shown(staff, thread.cid, lambda view: view["waits"]))["messages"][-1]
    assert await part_states(staff, thread.cid, reply) == ["sent", "failed", "queued"]
    await staff.post(f"/v1/conversations/{thread.cid}/deliveries/{reply['id']}/retry")
    await shown(staff, thread.cid, lambda view: view["messages"][-1]["status"] == "sent")
    assert thread.from_bot()[2:] == sentences


async def test_a_failure_that_chatwoot_reports_later_reaches_staff_with_its_cause(chatwoot, staff):
    thread = await greeted(chatwoot, staff, kind="Channel::Whatsapp")
    await chatwoot.tell(chatwoot.failure(thread, thread.messages[1], "131026: undeliverable"))
    view = await shown(staff, thread.cid, lambda view: view["handoff"])
    assert (view["handoff"]["reason"], view["messages"][1]["status"]) == ("UNDELIVERABLE", "failed")
    found = await facts(staff, thread.cid)
    assert "131026" in found["parts"][view["messages"][1]["id"]][0]["cause"] and found["window_closes_at"]
    assert (await staff.get(f"/v1/conversations/{thread.cid}/channel", headers=GATEWAY)).status_code == 403


@pytest.mark.parametrize("kind", ["Channel::WebWidget", "Channel::Line", "Channel::Api"])
async def test_text_arrives_as_written_and_its_echo_is_known_as_ours(chatwoot, staff, kind):
    text = "{{contact.email}} (c)\n\n1. 20*30*5cm\n2. _blue_"
    thread = await greeted(chatwoot, staff, kind=kind)
    await staff_reply(staff, thread, text)
    await settled(staff, thread.cid, 4)
    arrived = thread.from_bot()[-1]
    assert arrived == (text.replace("{{", "{\u200b{") if kind == "Channel::Api" else text)

    await chatwoot.tell(thread.add(arrived.replace("\n\n", "\n"), "outgoing"))
    await chatwoot.customer_writes(thread, "谢谢")
    view = await shown(staff, thread.cid, lambda view: view["messages"][-1]["text"] == "谢谢")
    assert [each["text"] for each in view["messages"] if each["role"] == "staff"] == [text]


def signed_in(chatwoot, **contact):
    return chatwoot.thread(hmac_verified=True, contact={"identifier": CUSTOMER} | contact)


async def test_a_signed_in_customer_gives_no_proof_and_their_tap_counts(setup, chatwoot, staff):
    thread = signed_in(chatwoot)
    await say(chatwoot, staff, thread, REFUND)
    view = await settled(staff, thread.cid, 2)
    assert (view["customer_id"], view["anonymous"]) == (CUSTOMER, False)
    await chatwoot.customer_taps(thread, view["messages"][-1]["choices"][0]["label"])
    await eventually(lambda: "已退款" in thread.from_bot()[-1])


async def test_an_identifier_that_is_not_certainly_this_browsers_proves_nothing(chatwoot, staff):
    named = {"identifier": CUSTOMER}
    threads = [
        chatwoot.thread(contact=named),
        chatwoot.thread(contact=named, hmac_verified=True, inbox=INBOX + 1),
        chatwoot.thread(contact=named, hmac_verified=True, kind="Channel::Api"),
        signed_in(chatwoot, email="owner@example.com"),
        signed_in(chatwoot, phone_number="+8613800138000"),
        signed_in(chatwoot, identifier=None),
        signed_in(chatwoot, identifier="x" * 201),
    ]
    await chatwoot.tell(*(thread.add(WHERE) for thread in threads))
    threads.append(signed_in(chatwoot))
    event = threads[-1].add(WHERE)
    event["conversation"]["contact_inbox"]["contact_id"] = 2
    await chatwoot.tell(event)
    for thread in threads:
        assert (await settled(staff, thread.cid, 2))["anonymous"]
        assert "手机号或邮箱" in thread.from_bot()[0]


@pytest.mark.parametrize(("version", "inbox"), [("4.17.0", ""), ("4.16.2", str(INBOX))], ids=["off", "old"])
async def test_identity_validation_is_ignored_unless_asked_for_and_safe(rig, version, inbox):
    chatwoot = ChatwootStandIn()
    chatwoot.version = version
    async with hosted(chatwoot) as settings:
        settings["HANDRAIL_CHATWOOT_IDENTITY_INBOX"] = inbox
        async with web_process(rig.conversations, chatwoot, "chatwoot", settings):
            await chatwoot.customer_writes(thread := signed_in(chatwoot), WHERE)
    store = rig.conversations.store
    assert (
        await store.redis.hget(store.key("conversation", thread.cid), "customer")
        == f"chatwoot:{thread.source}"
    )


async def test_a_conversation_that_began_anonymous_goes_on_so_after_a_sign_in(chatwoot, staff):
    thread = await greeted(chatwoot, staff)
    thread.hmac_verified, thread.contact = True, {"identifier": CUSTOMER}
    assert "手机号或邮箱" in await say(chatwoot, staff, thread, WHERE)


@pytest.mark.parametrize("change", [{"identifier": "someone-else"}, {"email": "owner@example.com"}])
async def test_staff_get_a_signed_in_conversation_whose_contact_changes(chatwoot, staff, change):
    thread = signed_in(chatwoot)
    await say(chatwoot, staff, thread, "你好")
    thread.contact |= change
    await chatwoot.customer_writes(thread, WHERE)
    await eventually(lambda: thread.status == "open")
    await eventually(lambda: any("no longer vouches" in each for each in thread.from_bot(private=True)))
    view = await settled(staff, thread.cid, 2)
    assert view["mode"] == "HUMAN_ONLY" and WHERE not in [each["text"] for each in view["messages"]]


async def test_files_and_long_messages_reach_staff_whole(chatwoot, staff):
    photos, letter = chatwoot.thread(), chatwoot.thread()
    files = [{"file_type": "image", "data_url": f"https://chat.example/{n}.png"} for n in range(12)]
    await chatwoot.customer_writes(photos, None, attachments=[*files, {"data_url": "javascript:alert(1)"}])
    await chatwoot.customer_writes(letter, text := "很长的一封信。" * 1500 + "确认")
    for thread in (photos, letter):
        await eventually(lambda thread=thread: thread.status == "open")
    view = await settled(staff, photos.cid, 3)
    urls = [each["url"] for message in view["messages"] for each in message["attachments"]]
    assert urls == [each["data_url"] for each in files] + [""] and view["handoff"]["reason"] == "ATTACHMENT"
    view = await settled(staff, letter.cid, 4)
    assert "".join(each["text"] for each in view["messages"] if each["role"] == "customer") == text


async def test_bad_requests_are_refused(chatwoot, staff):
    thread = chatwoot.thread()
    event = thread.add("你好")
    body, huge = json.dumps(event).encode(), json.dumps(event | {"content": "x" * 300_000}).encode()
    elsewhere = json.dumps(event | {"account": {"id": 8}}).encode()
    for content, headers, status in [
        (body, {}, 401),
        (body, signature(body, secret="wrong"), 401),
        (body + b" ", signature(body), 401),
        (body, signature(body, int(time.time()) - 600), 401),
        (body, signature(body, "soon"), 401),
        (huge, signature(huge), 413),
        (elsewhere, signature(elsewhere), 403),
        *((junk, signature(junk), 422) for junk in (b"[" * 5000, b"\xff", b'{"event": "message_created"}')),
    ]:
        answer = await chatwoot.http.post(chatwoot.webhooks[0], content=content, headers=headers)
        assert answer.status_code == status, answer.text
    assert (await staff.get(f"/v1/conversations/{thread.cid}")).status_code == 404


async def test_an_outage_of_temporal_is_answered_so_that_chatwoot_retries(
    setup, chatwoot, staff, monkeypatch
):
    async def unavailable(*_, **__):
        raise RPCError("unavailable", RPCStatusCode.UNAVAILABLE, b"")

    thread = chatwoot.thread()
    event = thread.add("你好")
    with monkeypatch.context() as patch:
        patch.setattr(setup[0].conversations.temporal, "start_workflow", unavailable)
        assert await chatwoot.post(event) == 500
    await chatwoot.tell(event)
    assert len((await settled(staff, thread.cid, 2))["messages"]) == 2


async def test_a_channel_that_keeps_failing_is_offline_at_the_gate_until_it_works(chatwoot, staff):
    threads = [chatwoot.thread() for _ in range(4)]
    chatwoot.down = True
    try:
        for thread in threads[:3]:
            await chatwoot.customer_writes(thread, "你好")
        found = await until(lambda: facts(staff, threads[0].cid), lambda found: not found["online"])
        assert found["fault"] == "Chatwoot answered 503"
        await chatwoot.customer_writes(threads[3], "你好")
        view = await shown(staff, threads[3].cid, lambda view: view["draft"])
        assert view["draft"]["reasons"] == ["channel_online"]
    finally:
        chatwoot.down = False
    await until(lambda: facts(staff, threads[0].cid), lambda found: found["online"])
    await eventually(lambda: len(threads[0].from_bot()) == 1)
