"""Staff run a flow through the API, against real servers and the demo shop."""

import asyncio

from tests.support import ADMIN


async def test_staff_start_agree_and_drop_through_the_routes(api, rig, cid):
    async def post(path, **body):
        return await api.post(f"/v1/conversations/{cid}/{path}", json=body, headers=ADMIN)

    await rig.say(cid, "hello")
    bad = await post("tasks", flow="refund", slots={"amount": 1})
    assert bad.status_code == 422 and "no slot called 'amount'" in bad.text

    opened = (await post("tasks", flow="cancel_order")).json()
    orders = opened["task"]["form"]["fields"][0]["options"]
    refused, open_order = (next(it for it in orders if bool(it["refusal"]) is no) for no in (True, False))
    assert opened["proposal"] is None
    assert (await post(f"tasks/{opened['task']['id']}/drop")).status_code == 200

    guarded = await post("tasks", flow="cancel_order", slots={"order": refused["key"]})
    assert (guarded.status_code, guarded.json()["detail"]) == (409, refused["refusal"])

    twice = [post("tasks", flow="cancel_order", slots={"order": open_order["key"]}) for _ in range(2)]
    [proposal] = {answer.json()["proposal"]["id"] for answer in await asyncio.gather(*twice)}
    agreed = await asyncio.gather(*(post(f"proposals/{proposal}/agree") for _ in range(2)))
    assert sorted(answer.status_code for answer in agreed) == [200, 409]
    consents = [it for it in await rig.conversations.audit(cid) if it.machine == "consent"]
    assert [(it.agent, it.subject) for it in consents] == [("admin", proposal)]
    assert (await rig.conversations.view(cid)).proposals[proposal] != "AWAITING_CONFIRM"
