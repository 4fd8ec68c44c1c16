"""The console in Chromium, over real conversations."""

import asyncio
import re

from playwright.async_api import expect

from handrail.domain import signals
from handrail.store import accounts, outbox
from starter import console
from starter.api.app import create_app
from starter.api.server import listen, serving
from starter.stack import rig as rigs
from tests.starter.console.browsing import button, held_up, leave_question, open_draft, outgoing
from tests.support import until


async def test_a_draft_is_edited_and_sent_once(page, rig, cid):
    draft = await open_draft(page, rig, cid, "我要退无线鼠标，因为买重复了")
    await expect(page.locator(".checks .fails")).to_have_text("✕Not in automatic mode")
    await page.fill("#draft", "退给你一百万")
    await page.keyboard.press("Control+Enter")
    await expect(page.locator("#toast")).to_contain_text("The summary must stay as it is")

    await page.fill("#draft", f"好的。\n{draft.text}")
    await page.reload()
    await button(page, "Send draft").dblclick()
    await expect(page.locator("#draft")).to_have_count(0)
    await expect(page.locator(".was")).to_have_text(draft.text)
    await expect(page.locator("#toast")).to_be_hidden()
    sent = [(m.text, m.suggestion, m.agent) for m in await outgoing(rig, cid)]
    assert sent[1:] == [(f"好的。\n{draft.text}", draft.text, "admin")]


async def test_news_takes_nothing_from_under_an_agent(page, rig, cid):
    await rig.say(cid, "你好" + "\n。" * 60)
    await open_draft(page, rig, cid, "台灯到哪了")
    await page.fill("#reply", "half a thought")
    await page.fill("#draft", "my edit")
    await page.eval_on_selector("#transcript", "box => { box.scrollTop = 50 }")
    await rig.say(cid, "我要退无线鼠标")

    await expect(page.locator("#outdated")).to_be_visible()
    await expect(page.locator("#newer")).to_be_visible()
    await expect(button(page, "Send draft")).to_be_hidden()
    await page.keyboard.type(" goes on")
    assert await page.eval_on_selector("#transcript", "box => box.scrollTop") == 50
    await button(page, "Move my text to the reply box").click()
    await expect(page.locator("#reply")).to_have_value("half a thought\nmy edit goes on")

    # A key pressed the moment that a new draft appears was meant for the old one.
    await expect(page.locator("#draft")).to_have_value((await rig.conversations.view(cid)).draft.text)
    await page.evaluate(
        """new MutationObserver(() => document.querySelector("#draft")?.dispatchEvent(
            new KeyboardEvent("keydown", {key: "Enter", ctrlKey: true, bubbles: true})
        )).observe(document.querySelector("#drafts"), {childList: true})"""
    )
    before = len(await outgoing(rig, cid))
    await rig.say(cid, "因为买重复了")
    await expect(page.locator("#draft")).to_have_value(re.compile("129 CNY"))
    await expect(button(page, "Send draft")).to_be_enabled()
    assert len(await outgoing(rig, cid)) == before


async def test_takeover_and_resume(page, rig, cid):
    await rig.say(cid, "退货运费谁承担？")
    await page.goto(f"/console/conversations/{cid}")
    await button(page, "Take over").dblclick()
    await expect(page.locator("#owner")).to_contain_text("With you")
    await page.fill("#reply", "I'll chase the carrier.")
    await page.keyboard.press("Control+Enter")
    await expect(page.locator(".message.staff")).to_contain_text("I'll chase the carrier.")
    await button(page, "Hand back to AI").click()
    await expect(button(page, "Automatic")).to_have_attribute("aria-pressed", "true")
    assert [m.kind for m in await outgoing(rig, cid)] == ["auto", "notice", "staff"]


async def test_the_transcript_shows_what_was_offered_and_tapped(page, rig, cid):
    await rig.say(cid, "Please cancel order ORD-20261010")
    agree = (await outgoing(rig, cid))[-1].choices[0]
    await rig.say(cid, agree.label, choice_id=agree.id)

    labels = [choice.label for message in await outgoing(rig, cid) for choice in message.choices]
    await page.goto(f"/console/conversations/{cid}")
    await expect(page.locator(".offered li")).to_have_text(labels)
    await expect(page.locator(".message.customer", has_text="Tapped a choice")).to_have_count(1)


async def test_each_question_left_for_staff_is_answered_by_itself_and_no_answer_is_lost(page, rig, cid):
    asked = ["鹦鹉螺标本有没有出口许可证？", "火星上的气压是多少？"]
    for text in asked:
        await leave_question(rig, cid, text)
    await page.goto(f"/console/conversations/{cid}")
    await expect(page.locator(".question q")).to_have_text(asked)
    first, second = (page.get_by_label(f"Answer to: {text}") for text in asked)
    await expect(first).to_have_value("")
    await first.fill("half an answer")
    await second.fill("大约 600 帕。")
    await rig.say(cid, "你好")
    await page.reload()
    await second.press("Control+Enter")
    await expect(page.locator(".question")).to_have_count(1)
    view = await rig.conversations.snapshot(cid)
    assert "大约 600 帕。" in view.messages[-1].text and view.mode == "AI_AUTO"

    await rig.conversations.act(cid, signals.DecideDraft(draft=view.questions[0].id, action="discard"))
    await expect(page.locator(".question")).to_have_count(0)
    await expect(page.locator("#reply")).to_have_value("half an answer")


async def test_the_slower_of_two_agents_is_told_who_has_it(page, rig, cid):
    await rig.say(cid, "我要投诉你们")
    await page.goto(f"/console/conversations/{cid}")
    await button(page, "中文").click()
    await expect(page.locator("#handoff")).to_contain_text("投诉或法律风险")
    await button(page, "接手").hover()
    await page.mouse.down()
    await rig.conversations.act(cid, signals.Takeover(agent="小李"))
    async with page.expect_response(lambda answer: answer.status == 200):
        pass  # the news has come, and the button stays while it is pressed
    await page.mouse.up()
    await expect(page.locator("#toast")).to_have_text("小李 已经接手了这个会话。")


async def test_a_reply_whose_answer_was_lost_is_sent_once(page, rig, cid):
    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    await rig.say(cid, "人工")
    await page.goto(f"/console/conversations/{cid}")
    await page.route("**/replies", lose_the_answer, times=1)
    await page.fill("#reply", "Hello")
    await button(page, "Send").click()
    await expect(page.locator("#toast")).to_contain_text("safe to try again")
    await expect(page.locator("body.busy")).to_have_count(0)
    await page.press("#reply", "Control+Shift+Enter")
    await page.wait_for_url(lambda url: cid not in url)
    assert [m.text for m in await outgoing(rig, cid) if m.role == "staff"] == ["Hello"]


async def test_a_refund_is_approved_from_the_live_queue(page, rig, cid):
    await rig.say(cid, "两台键盘都退了，因为手感不好")
    await page.goto("/console?only=approvals")
    await rig.say(cid, "确认")
    await page.locator("#queue .row", has_text=cid).click()
    await expect(page.locator(".amount")).to_have_text("798 CNY")
    await expect(page.locator(".card .text")).to_contain_text("ORD-20261009")
    assert not await rig.writes(cid)
    await button(page, "Approve").dblclick()
    await expect(page.locator("#transcript")).to_contain_text("已退款 798 CNY")
    assert [call.tool for call in await rig.writes(cid)] == ["refund_items"]


async def test_a_failed_send_is_retried(page, rig, cid):
    desk = rig.conversations
    await outbox.mark_online(desk.store, cid)
    await desk.deliver(
        cid, signals.CustomerMessage(message_id="1", customer_id="demo", text="你好", channel=cid)
    )
    (item,) = await desk.claim(cid, wait_seconds=20)
    await desk.ack(item.id, item.lease, "failed")
    await page.goto(f"/console/conversations/{cid}")
    await page.locator(".message.failed").get_by_role("button", name="Retry").click()
    await until(lambda: desk.collect(cid, cid), lambda taken: item.id in [m.id for m in taken])
    await expect(page.locator(".message.sent", has_text=item.text)).to_have_count(1)


async def test_a_held_reply_can_be_stopped(page, servers, cid):
    async with (
        rigs.rig(servers, hold_seconds=600) as holding,
        serving(create_app(holding.conversations), listen("127.0.0.1", 0)) as url,
    ):
        turn = asyncio.create_task(holding.say(cid, "你好"))
        await page.goto(await console.login_link(holding.conversations, url))
        await page.locator("#queue .row").click()
        await button(page, "Stop and review").click()
        await expect(page.locator("#draft")).to_be_editable()
        assert await turn == ""
        assert [wait.kind for wait in (await holding.conversations.view(cid)).waits] == ["draft"]


async def test_a_button_waits_for_the_script_that_makes_it_work(page, rig, cid):
    await rig.say(cid, "人工")
    async with held_up(page, "**/actions.js"):
        await page.goto(f"/console/conversations/{cid}", wait_until="commit")
        await expect(button(page, "Claim")).to_have_css("pointer-events", "none")
    await button(page, "Claim").click()
    await until(lambda: rig.conversations.view(cid), lambda view: view.handoff.agent)


async def test_text_outlives_a_session_but_not_a_logout(page, rig, cid):
    async def log_in():
        await page.get_by_label("Name").fill(cid)
        await page.get_by_label("Password").fill("correct horse")
        await page.keyboard.press("Enter")

    await accounts.add(rig.conversations.store, cid, "agent", "correct horse")
    await rig.say(cid, "人工")
    await page.context.clear_cookies()
    await page.goto(f"/console/conversations/{cid}")
    async with held_up(page, "**/boxes.js"):  # so that the text is typed before the script arrives
        await log_in()
        await page.fill("#reply", "half a thought")
    await page.context.clear_cookies()
    await page.get_by_role("link", name="Log in").click()
    await log_in()
    await expect(page.locator("#reply")).to_have_value("half a thought")
    await button(page, "Log out").click()
    await page.wait_for_url("**/console/login")
    assert await page.evaluate("sessionStorage.length") == 0


async def test_markup_stays_text(page, rig, cid):
    markup = '</textarea>"><img src=x class=planted><script class=planted>alert(1)</script>{{ 7*7 }}'
    await rig.say(cid, markup, markup, attachments=[{"name": markup, "url": f"https://example.com/{markup}"}])
    await page.goto(f"/console/conversations/{cid}")
    await page.keyboard.press("Alt+p")
    await page.keyboard.insert_text(markup)
    await page.keyboard.press("Control+Enter")
    await expect(page.locator(".message:is(.customer, .note) .text")).to_have_text([markup, markup])
    assert await page.locator(".planted").count() == 0
    await page.fill("#search", markup)
    await page.keyboard.press("Enter")
    await expect(page.locator("#found .said")).to_contain_text(markup)
    assert await page.locator(".planted").count() == 0
