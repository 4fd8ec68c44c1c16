"""The business speaks first."""

import asyncio

from tests.starter.api.test_api import get, say
from tests.support import GATEWAY

LATE = "Sorry, order #W2378190 will ship a week late. Shall we cancel it?"


async def notify(api, cid, **fields):
    body = {"message_id": "late", "customer_id": "emma", "text": LATE} | fields
    return (await api.post(f"/v1/conversations/{cid}/notices", json=body, headers=GATEWAY)).status_code


async def take(api, channel):
    items = (await api.post("/v1/outbox/claim", json={"channel": channel})).json()["items"]
    for item in items:
        await api.post(f"/v1/outbox/{item['id']}/ack", json={"lease": item["lease"], "outcome": "sent"})
    return [item["text"] for item in items]


async def test_a_notice_goes_out_once_and_the_answer_is_about_its_record(api, cid):
    assert [await notify(api, cid, channel=cid) for _ in range(2)] == [202, 202]
    assert await notify(api, cid, message_id="other", customer_id="demo") == 409
    assert await take(api, cid) == [LATE]
    assert (await get(api, cid))["mode"] == "AI_AUTO"
    [offer] = await say(api, cid, "yes", customer_id="emma", channel=cid)
    assert (offer["proposal_id"], "Cancel an order" in offer["text"]) == (None, True)
    [proposal] = await say(api, cid, "please cancel it", customer_id="emma", channel=cid)
    assert "Cancel all of order #W2378190" in proposal["text"]


async def test_a_yes_after_a_notice_is_no_consent_to_an_earlier_proposal(api, rig, cid):
    await say(api, cid, "cancel order #W2378156", customer_id="emma", channel=cid)
    await notify(api, cid)
    assert await take(api, cid) == [LATE]
    [again] = await say(api, cid, "yes", customer_id="emma", channel=cid)
    assert again["proposal_id"] and not await rig.writes(cid)


async def test_a_channels_user_does_not_become_the_account_that_a_notice_named(api, cid):
    await notify(api, cid, channel=cid)
    await take(api, cid)
    [asked] = await say(api, cid, "cancel order #W2378190", customer_id="emma", channel=cid, anonymous=True)
    assert "To protect your details" in asked["text"]


CANCEL = {"flow": "cancel_order", "slots": {"order": "#W2378190"}}


async def refusal(api, cid, **fields):
    body = {"message_id": "late", "customer_id": "emma", "text": LATE, "channel": cid} | CANCEL | fields
    answer = await api.post(f"/v1/conversations/{cid}/notices", json=body, headers=GATEWAY)
    return f"{answer.status_code} {answer.text}"


async def test_a_notice_that_leads_to_no_proposal_says_why_and_sends_nothing(api, rig, cid):
    missing = await refusal(api, cid, slots={"order": "#W0000000"})
    assert missing.startswith("422") and "refused" in missing
    assert await refusal(api, cid, slots={"order": "ORD-20261009"}) == missing  # someone else's
    for fields, cause in [
        ({"slots": {"order": "#W2375011"}}, "can't be cancelled"),
        ({"slots": {"colour": "red"}}, "no slot called"),
        ({"flow": "nope"}, "no flow called"),
        ({"flow": "change_address"}, "needs the slot"),
    ]:
        answer = await refusal(api, cid, **fields)
        assert answer.startswith("422") and cause in answer, answer
    await rig.conversations.pause("lead")
    try:
        assert "409" in (answer := await refusal(api, cid)) and "paused" in answer
    finally:
        await rig.conversations.pause(None)
    view = await get(api, cid)
    assert (view["messages"], view["tasks"], view["handoff"]) == ([], [], None)

    both = await asyncio.gather(*(notify(api, cid, channel=cid, **CANCEL) for _ in range(2)))
    [sent] = await take(api, cid)
    assert both == [202, 202] and sent.startswith(f"{LATE}\nCancel all of order #W2378190")
    await say(api, cid, "yes", customer_id="emma", channel=cid)
    assert await notify(api, cid, channel=cid, **CANCEL) == 202 and not await take(api, cid)
    assert [write.tool for write in await rig.writes(cid)] == ["cancel_order"]
    await api.post(f"/v1/conversations/{cid}/takeover")
    assert "409" in (answer := await refusal(api, cid, message_id="again")) and "staff" in answer
