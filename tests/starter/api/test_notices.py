"""The business speaks first."""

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
