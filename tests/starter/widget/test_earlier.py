"""A signed-in customer reads their earlier conversations, and nobody else does."""

from datetime import UTC, datetime

from playwright.async_api import expect

from handrail.store import dossier, erasure, footprint
from tests.starter.console.browsing import button
from tests.starter.widget.test_widget_browser import PHONE, box, serious_faults
from tests.starter.widget.visitor import PNG, Visitor
from tests.support import until


async def two_conversations(widget, http, customer, first):
    """The customer writes, and later signs in from a chat that they began as a visitor."""
    old, guest = await Visitor.arrive(http, identity=widget.sign(customer)), await Visitor.arrive(http)
    photo = (await old.post("photos", content=PNG)).json()["id"]
    await old.say(first)
    await guest.say("hello")
    return old, await Visitor.arrive(http, identity=widget.sign(customer), token=guest.token), photo


async def test_only_its_signed_in_customer_reads_it_and_only_what_they_were_sent(widget, http, api):
    old, now, photo = await two_conversations(widget, http, "demo", "ORD-20261003 到哪了")
    seen = (await old.read())["messages"]
    unsent = await api.post(f"/v1/conversations/{old.id}/replies", json={"message_id": old.id, "text": "New"})
    assert unsent.is_success
    [listed] = (await now.get("earlier")).json()["conversations"]
    assert (listed["id"], listed["title"]) == (old.id, "ORD-20261003 到哪了")
    answer = await now.get(f"earlier/{old.id}")
    assert (answer.json()["messages"], answer.headers["Cache-Control"]) == (seen, "no-store")
    assert (await now.get(f"photos/{photo}")).content == PNG

    other, proved = await Visitor.arrive(http, identity=widget.sign("emma")), await Visitor.arrive(http)
    await proved.say("ORD-20261003 到哪了")
    assert "顺丰" in (await proved.say("ORD-20261003 13800138000"))["messages"][-1]["text"]
    missing = await other.get("earlier/widget-0")
    for each in (other, proved):
        assert (await each.get("earlier")).json() == {"conversations": []}
        refused = await each.get(f"earlier/{old.id}")
        assert (refused.status_code, refused.text) == (404, missing.text)
        assert (await each.get(f"photos/{photo}")).status_code == 404

    await old.read()  # retention keeps a reply that is still to be delivered
    await erasure.EXPIRES["text"](widget.rig.conversations.store, old.id, datetime.now(UTC))
    assert (await now.get("earlier")).json() == {"conversations": []}
    assert (await now.get(f"earlier/{old.id}")).status_code == 404
    await now.post("end")
    assert (await now.get("earlier")).status_code == 401


async def test_it_is_read_only_and_goes_at_sign_out(widget, http, visit):
    old, now, _ = await two_conversations(widget, http, "emma", "change the address of order #W2378190")
    await old.say("12 Pine Street, Tacoma, WA 98402")
    await now.say("hello")
    page = await visit("emma", options=PHONE)
    await button(page, "Earlier conversations").click()
    earlier = page.get_by_role("region", name="Earlier conversations")
    await earlier.get_by_role("button", name="#W2378190").click()
    await expect(earlier.locator(".proposal")).to_contain_text("12 Pine Street")
    await expect(earlier.locator("button:enabled, input")).to_have_count(0)
    await expect(box(page)).to_be_hidden()
    assert await serious_faults(page) == []
    assert "Pine" not in await page.evaluate("JSON.stringify([localStorage, sessionStorage])")

    async with page.expect_request("**/v1/widget/end"):
        await page.evaluate("Handrail.identify(null)")
    await expect(box(page)).to_be_visible()
    await expect(button(page, "Earlier conversations")).to_have_count(0)
    assert "Pine" not in await page.locator(".panel").text_content()


async def test_a_guest_who_signs_in_hears_of_the_return_that_an_earlier_conversation_began(widget, http):
    await widget.rig.reset("emma")
    old, guest = await Visitor.arrive(http, identity=widget.sign("emma")), await Visitor.arrive(http)
    await old.say("The bottle leaks. I want to return it.")
    await old.say("yes")
    await guest.say("Where is my refund?")
    now = await Visitor.arrive(http, identity=widget.sign("emma"), token=guest.token)
    shown = await until(now.read, lambda it: len(it["messages"]) > 2)
    assert "RET-1001" in shown["messages"][-1]["text"]


async def test_the_session_that_an_open_page_makes_is_no_conversation_until_it_is_written_in(widget, http):
    visitor, store = await Visitor.arrive(http, identity=widget.sign("ida")), widget.rig.conversations.store
    found = await footprint.of(store, "ida", "account")
    assert found.is_only_a_session(store, "ida") and visitor.id in found.conversations  # erasing ends it
    assert (await dossier.count(store, found))["conversations"] == 0
    await visitor.say("hello")
    found = await footprint.of(store, "ida", "account")
    assert found.written == [visitor.id] and not found.is_only_a_session(store, "ida")
