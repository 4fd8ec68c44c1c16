"""An approver sees why a write waits, and what came of the decision."""

import re

from playwright.async_api import expect

from handrail.domain import signals
from starter.api.app import create_app
from starter.api.server import listen, serving
from starter.stack import rig as rigs
from tests.standins.shop import structured
from tests.starter.console.browsing import button, outgoing, reply, visit, waits


async def file_refund(rig, cid):
    await rig.say(cid, "两台键盘都退了，因为手感不好")
    await rig.say(cid, "确认")


async def test_a_rejection_has_a_reason_which_news_does_not_wipe(page, rig, cid):
    await file_refund(rig, cid)
    await visit(cid, page)
    await expect(page.locator(".why b")).to_have_text("798 CNY is over the limit of 500.")
    await expect(page.locator(".since")).to_have_count(0)
    await page.get_by_label("tell the customer why").fill("键盘有")
    await rig.say(cid, "退货运费谁承担？")
    await expect(page.locator(".since q")).to_have_text("退货运费谁承担？")
    await page.keyboard.type("使用痕迹")
    await page.keyboard.press("Control+Enter")  # which sends words, and never decides
    await button(page, "中文").click()
    await expect(page.locator(".why b")).to_have_text("798 CNY 超过了 500 的限额。")
    await button(page, "拒绝").click()
    await expect(page.locator(".message.ai").last).to_contain_text("客服同事的说明：键盘有使用痕迹")
    await expect(page.locator("#reply")).to_have_value("")
    assert not await rig.writes(cid)


async def test_all_that_was_written_since_the_filing_is_on_the_card_and_in_the_queue(page, rig, cid):
    await file_refund(rig, cid)
    await rig.conversations.act(cid, signals.Takeover(agent="ann"))
    said = ["I have thought it over, " * 4 + "so <b>please</b> cancel the refund", "hello?"]
    for text in said:
        await rig.say(cid, text)
    await visit(cid, page, query="?limit=1")
    await expect(page.locator(".since q")).to_have_text(said)
    await expect(page.locator("#context")).to_contain_text("2 × 机械键盘")
    await page.goto("/console?only=approvals")
    await expect(page.locator("#queue .row", has_text=cid).locator("q")).to_have_text(said)


async def test_an_approval_outlives_a_reply_and_a_hand_back(agent, rig, cid):
    ann, lead = await agent("ann"), await agent("lead", "approver")
    await file_refund(rig, cid)
    await visit(cid, ann)
    await expect(ann.locator(".card.approval")).to_contain_text("An approver must decide this")
    await reply(ann, "My lead is looking at it.")
    await button(ann, "Hand back to AI").click()
    await expect(button(ann, "Take over")).to_be_visible()
    assert await waits(rig, cid) == ["approval"]
    await visit(cid, lead)
    await button(lead, "Approve").click()
    await expect(ann.locator(".card.done")).to_contain_text("Approved by lead")
    assert [call.tool for call in await rig.writes(cid)] == ["refund_items"]


async def test_an_outcome_stays_until_an_agent_says_that_they_told_it(page, rig, cid):
    await file_refund(rig, cid)
    await visit(cid, page)
    await reply(page, "Let me look.")
    await button(page, "Approve").click()
    card = page.locator(".card.draft")
    await expect(card).to_contain_text("has not been told this outcome")
    await expect(button(page, "Discard")).to_have_count(0)
    await page.fill("#draft", "You have your money back.")
    await button(page, "Send draft").click()
    await expect(page.locator(".message .text").last).to_have_text("You have your money back.")
    await expect(page.locator("#draft")).to_have_value(re.compile("798 CNY"))
    await button(page, "I told them").click()
    await expect(card).to_have_count(0)
    await expect(page.locator("body")).to_contain_text("Told by staff")
    await button(page, "Hand back to AI").click()
    await expect(button(page, "Take over")).to_be_visible()
    assert (await outgoing(rig, cid))[-1].text == "You have your money back."


async def test_the_card_follows_a_write_that_comes_back_and_then_fails(agent, servers, naive_url, naive, cid):
    async with (
        rigs.rig(servers, mcp_url=naive_url) as shaky,
        serving(create_app(shaky.conversations), listen("127.0.0.1", 0)) as url,
    ):
        page = await agent("lead", "approver", on=(shaky, url))
        naive.order["items"][0]["price"] = 600
        await shaky.say(cid, "Refund the kettle because it leaks", cid)
        await shaky.say(cid, "yes", cid)
        await visit(cid, page)
        naive.down = True
        await button(page, "Approve").click()
        await expect(page.locator(".card")).to_contain_text("not carried out: the shop could not be reached")

        naive.down, naive.commits, naive.seconds = False, False, 1.5
        naive.answer = structured({"ok": False, "reason": "locked"})
        await button(page, "Approve").click()
        await expect(page.locator(".card")).to_contain_text("Being carried out")
        await expect(page.locator(".card.failed")).to_contain_text("It was not carried out: the shop refused")
        assert len(naive.arrived) == 1 and not naive.refunded


async def test_an_approved_return_shows_its_order_and_then_that_it_waits(agent, rig, cid):
    await rig.say(cid, "Where is order #W2378190?", "emma")
    await rig.say(cid, "I want my money back for the headphones, because they hurt my ears", "emma")
    await rig.say(cid, "yes", "emma")
    page = await agent("administrator", "admin", viewport={"width": 1280, "height": 800})
    await visit(cid, page)
    await expect(page.locator(".record[open] summary")).to_contain_text("#W2371868")
    for width in (390, 1280):
        await page.set_viewport_size({"width": width, "height": 800})
        for part in (".top", "#places", ".me"):
            assert await page.locator(part).evaluate("it => it.scrollWidth <= it.clientWidth")
    await button(page, "Approve").click()
    await expect(page.locator(".card.ended")).to_contain_text(
        "It has begun, and the rest waits for the shop."
    )
    await expect(page.locator(".card.ended .tag")).to_have_text("Approved")
    await rig.reset("emma")
