"""Two agents at one desk: nobody answers twice, and nobody is forgotten."""

import re

import pytest
from playwright.async_api import expect

from handrail.domain import signals
from handrail.store import accounts, desk
from starter.api.app import create_app
from starter.api.server import listen, serving
from starter.stack import rig as rigs
from tests.starter.console.browsing import (
    answer_next_question,
    at_rest,
    button,
    no_news,
    open_draft,
    outgoing,
    reply,
    staff_texts,
    visit,
    waits,
)
from tests.support import until


@pytest.fixture
async def pair(agent):
    return await agent("ann"), await agent("bob")


async def test_a_conversation_is_passed_with_a_note_taken_and_given_back(pair, rig, cid):
    ann, bob = pair
    await rig.say(cid, "人工")
    await visit(cid, ann, bob)
    await expect(ann.locator("#company")).to_have_text("Also here: bob")
    await ann.keyboard.press("Alt+g")
    await ann.get_by_role("dialog").get_by_role("combobox").select_option("bob")
    await ann.get_by_label("What they should know").fill("She wants a call")
    await ann.keyboard.press("Control+Enter")
    await expect(bob.locator("#owner")).to_contain_text("With you")
    await expect(bob.locator(".message.note .text")).to_have_text("@bob She wants a call")
    assert await waits(rig, cid) == ["reply"] and await staff_texts(rig, cid) == []
    await bob.goto("/console?who=mine")
    await expect(bob.locator("#queue .row", has_text=cid)).to_be_visible()
    await expect(ann.locator("#company")).to_have_text("bob has this conversation.", timeout=8000)

    asked = answer_next_question(ann, agree=True)
    await button(ann, "Take it").click()
    assert await asked == "Take this conversation from bob?"
    await expect(ann.locator("#owner")).to_contain_text("With you")
    await at_rest(ann)
    await button(ann, "Pass…").click()
    await ann.select_option("#colleague", label="Everyone (back to the queue)")
    await button(ann, "Pass").click()
    await expect(ann.locator("#owner")).to_contain_text("Unclaimed")
    assert await waits(rig, cid) == ["handoff"] and len(await desk.notes(rig.conversations.store, cid)) == 1


async def test_acting_in_a_colleagues_conversation_asks_first(pair, rig, cid):
    ann, bob = pair
    await rig.say(cid, "人工")
    await visit(cid, ann, bob)
    async with no_news(bob):
        await reply(ann, "Refund granted")
        await bob.fill("#reply", "No refund")
        await bob.keyboard.press("Control+Enter")
        await expect(bob.locator("#toast")).to_have_text("ann already has this conversation.")
    await expect(bob.locator("#company")).to_contain_text("ann has this conversation")
    await at_rest(bob)
    for name in ("Send", "Hand back to AI", "Automatic"):
        asked = answer_next_question(bob, agree=False)
        await button(bob, name).click()
        assert (await asked).startswith("ann has this conversation.")
    await expect(bob.locator("#reply")).to_have_value("No refund")

    await bob.reload()
    asked = answer_next_question(bob, agree=True)
    await reply(bob, "As ann says")
    await asked
    assert await staff_texts(rig, cid) == ["Refund granted", "As ann says"]
    assert (await rig.conversations.view(cid)).handoff.agent == "ann"


async def test_of_two_replies_at_once_where_nobody_holds_it_the_second_is_stopped(pair, rig, cid):
    ann, bob = pair
    await open_draft(ann, rig, cid, "台灯到哪了")
    await visit(cid, bob)
    async with no_news(bob):
        await reply(ann, "Refund granted")
        await bob.fill("#reply", "No refund")
        await bob.keyboard.press("Control+Enter")
        await expect(bob.locator("#toast")).to_contain_text("Not sent. ann has just replied")
    await expect(bob.locator(".message.staff")).to_be_in_viewport()
    await expect(bob.locator("#reply")).to_have_value("No refund")
    assert await staff_texts(rig, cid) == ["Refund granted"]


async def test_next_keeps_the_filter_and_the_place(agent, rig, cid):
    page = await agent("cleo")
    first, second, others, third = ids = [f"{cid}-{number}" for number in range(4)]
    for each in ids:
        await rig.say(each, "人工")
        await rig.conversations.act(each, signals.Takeover(agent="ann" if each == others else "cleo"))
    await visit(second, page, query="?who=mine&only=handoffs")
    await expect(page.locator("#queue .row")).to_have_count(3)
    await reply(page, "Hello")
    await page.reload()
    await expect(page.locator("#next")).to_have_attribute("href", re.compile(third))
    for following in (third, first):
        await page.keyboard.press("Alt+n")
        await page.wait_for_url(f"**/{following}?who=mine&only=handoffs")


async def test_a_claim_with_no_reply_stays_queued_turns_overdue_and_goes_back(agent, servers, cid):
    async with (
        rigs.rig(servers, handoff_seconds=1, holder_seconds=4) as hasty,
        serving(create_app(hasty.conversations), listen("127.0.0.1", 0)) as url,
    ):
        ann, bob = await agent("ann", on=(hasty, url)), await agent("bob", on=(hasty, url))
        await hasty.say(cid, "人工")
        await visit(cid, ann, bob)
        await button(ann, "Claim").click()
        row = bob.locator("#queue .row")
        await expect(row).to_contain_text(re.compile("With ann.*Overdue", re.DOTALL))
        await expect(button(bob, "Claim")).to_be_visible()
        await expect(ann.locator("#owner")).to_contain_text("Unclaimed")
        await expect(row).to_contain_text(re.compile("Handoff.*Overdue", re.DOTALL))


async def test_a_question_whose_draft_a_takeover_cut_off_is_taken_up_on_hand_back(page, rig, cid):
    draft = await open_draft(page, rig, cid, "退货运费谁承担？")
    await button(page, "Take over").click()
    await expect(page.locator("#owner")).to_contain_text("With you")
    assert await waits(rig, cid) == ["reply"]
    await button(page, "Hand back to AI").click()
    await expect(page.locator("#draft")).to_have_value(draft.text)
    assert await waits(rig, cid) == ["draft"]


async def test_handing_back_an_unclaimed_handoff_tells_the_customer(page, rig, cid):
    await rig.say(cid, "人工")
    await visit(cid, page)
    await button(page, "Hand back to AI").click()
    await expect(page.locator(".message.ai").last).to_contain_text("先由我继续为您服务")
    told = await until(lambda: rig.conversations.collect(cid, "api"))
    assert [each.id for each in told] == [(await outgoing(rig, cid))[-1].id]


async def test_an_agent_on_a_phone_sets_only_their_own_display_name(agent, rig):
    await agent("bob")
    ann = await agent("ann", viewport={"width": 390, "height": 800})
    await ann.goto("/console/team")
    assert (await ann.locator("#search").bounding_box())["width"] > 300
    await expect(ann.locator(".account input")).to_have_count(1)
    for name, told in (("A" * 65, "at most 64"), ("<b>Ann</b>", "Customers see “<b>Ann</b>”")):
        await ann.get_by_label("Display name of ann").fill(name)
        await ann.keyboard.press("Enter")
        await expect(ann.locator("#toast")).to_contain_text(told)
    await ann.eval_on_selector(".account:has(input)", "form => { form.dataset.name = 'bob' }")
    async with ann.expect_response("**/console/team") as answer:
        await button(ann, "Save").click()
    assert (await answer.value).status == 403
    assert await accounts.display_names(rig.conversations.store, ["ann", "bob"]) == {"ann": "<b>Ann</b>"}


async def test_a_handoff_names_the_items_that_were_chosen(page, rig, cid):
    await rig.say(cid, "两台键盘都退了")
    await rig.say(cid, "人工")
    await visit(cid, page)
    await expect(page.locator("#handoff dt:text-is('Items') + dd")).to_contain_text("2 × 机械键盘")


async def test_a_hand_back_leaves_a_claim_that_the_page_had_yet_to_show(page, rig, cid):
    await rig.say(cid, "人工")
    await visit(cid, page)
    async with no_news(page):
        await rig.conversations.act(cid, signals.Takeover(agent="ann"))
        await button(page, "Hand back to AI").click()
        await expect(page.locator("#toast")).to_contain_text("ann")
    assert (await rig.conversations.view(cid)).handoff.agent == "ann"
