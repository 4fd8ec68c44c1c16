"""The widget in Chromium, on a shop's page that is on another origin."""

import asyncio
import base64
import gzip
import re
import uuid

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from handrail.domain import signals
from handrail.domain.edits import Written
from handrail.packfiles import find_pack, load_pack
from handrail.store import accounts, edits
from handrail.store.waits import Event
from starter.client.events import announce
from tests.starter.console.browsing import button
from tests.support import until

MARKUP = '<img src=x onerror="document.title=1"><b>bold</b> javascript:alert(1)'
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
HOSTILE = """<style>
  html { font-size: 2px; } body { transform: translate(-90px, 40px); height: 3000px; }
  :not(html, body, main, h1) { color: red !important; font: 40px serif !important; display: none !important; }
</style><script>addEventListener("keydown", (event) => event.preventDefault())</script>"""
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# As Turbo does: the new body is a copy that it kept, and its scripts run again.
CHANGE_PAGE = """(identity) => new Promise((onload) => {
  const body = document.body.cloneNode(true), old = body.querySelector("script");
  const tag = Object.assign(document.createElement("script"), { src: old.src, onload: () => onload() });
  if (identity) tag.dataset.identity = identity;
  old.replaceWith(tag);
  document.body.replaceWith(body);
})"""
DRAW_PHOTO = """() => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 200 });
  canvas.getContext("2d").fillRect(20, 20, 100, 100);
  return canvas.toDataURL().split(",")[1];
}"""


def box(page):
    return page.locator(".composer textarea")


def rows(page):
    return page.locator(".rows")


def mine(page):
    return page.locator(".customer .bubble")


async def write(page, text):
    await box(page).fill(text)
    await box(page).press("Enter")


async def say(page, text):
    """Returns once the reply is on the screen."""
    replies = page.locator(".message.ai")
    await expect(page.locator(".message").first).to_be_visible()  # or the greeting would pass for the reply
    before = await replies.count()
    await write(page, text)
    await expect(replies.nth(before)).to_be_visible()
    await expect(page.locator(".typing")).to_have_count(0)


async def tap(page, text):
    await page.locator(".rows button:enabled", has_text=text).click()


async def another_tab(page, address=None):
    tab = await page.context.new_page()
    await tab.goto(address or page.url)
    await tab.locator(".launcher").click()
    return tab


async def conversation(widget, page, customer):
    answer = await page.request.post(
        f"{widget.url}/v1/widget/session", data={"identity": widget.sign(customer)}
    )
    return (await answer.json())["conversation_id"]


async def staff_say(widget, cid, text, agent="Ann"):
    reply = signals.StaffReply(agent=agent, message_id=str(abs(hash(text))), text=text)
    await widget.rig.conversations.act(cid, reply)


async def serious_faults(page):
    found = (await Axe().run(page, context="handrail-chat")).response["violations"]
    serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
    return [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in serious]


async def test_the_seed_dialogue_by_typing_under_a_strict_security_policy(visit, widget):
    policy = f"default-src 'none'; script-src {widget.url}; connect-src {widget.url}; "
    policy += f"img-src {widget.url}; require-trusted-types-for 'script'"
    page = await visit("demo", lang="zh-CN", headers={"Content-Security-Policy": policy})
    # Only the local stack serves the demo shop's pictures.
    picture = {"body": '<svg xmlns="http://www.w3.org/2000/svg"/>', "content_type": "image/svg+xml"}
    await page.route(f"{widget.url}/chat/pictures/*", lambda route: route.fulfill(**picture))
    await expect(rows(page)).to_contain_text("我是 AI 客服助手")
    cid = await conversation(widget, page, "demo")
    address, which, exchange, _, question = load_pack(find_pack("retail")).demo.suggestions
    for text in (address, which, exchange, "浙江省杭州市西湖区文三路 100 号", "确认"):
        await say(page, text)
    await expect(page.locator(".proposal.done")).to_contain_text("文三路 100 号")
    await expect(page.locator(".proposal.open")).to_be_visible()
    await say(page, "确认")
    await expect(page.locator(".proposal.done")).to_have_count(2)
    writes = await widget.rig.writes(cid)
    assert [write.arguments["order_id"] for write in writes] == ["ORD-20261009"] * 2

    await say(page, question)
    await page.locator(".source summary").click()
    await expect(page.locator(".source p")).to_contain_text("运费")


async def test_a_refund_by_taps_alone_on_a_phone_with_a_reload_at_the_proposal_and_a_rating(visit, widget):
    page = await visit("emma", options=PHONE)
    assert await page.get_by_role("dialog").bounding_box() == {"x": 0, "y": 0, **PHONE["viewport"]}
    for text in (
        "I want a refund",
        "#W2375011",
        "white, M",
        "Bottle",
        "white, M",
        "Continue",
        "Not as described",
    ):
        await tap(page, text)
    await expect(button(page, "Yes, go ahead")).to_be_enabled()
    shown = await rows(page).inner_text()
    assert shown.count("#W2378156") == 1 and "Reply" not in shown  # as cards, and not as text too

    await page.reload()
    await page.locator(".launcher").click()
    await expect(page.locator(".rows button:enabled")).to_have_text(["Yes, go ahead", "No, never mind"])
    assert await rows(page).inner_text() == shown
    await expect(page.locator("[aria-live]")).to_be_empty()
    await button(page, "Yes, go ahead").dispatch_event(
        "click", {"detail": 2}
    )  # the tail of an earlier double click
    assert await mine(page).count() == 4
    await button(page, "Yes, go ahead").dblclick()
    await expect(page.locator(".proposal.waiting")).to_contain_text("Not as described")
    [event] = await widget.rig.shop.happen("arrive", "emma")
    await announce(widget.rig.conversations, Event(event_id=uuid.uuid4().hex, **dict(event)))
    await expect(page.locator(".proposal.done")).to_contain_text("Not as described")
    await expect(page.locator(".proposal button")).to_have_count(0)
    await expect(page.locator("[aria-live]")).to_contain_text("has been refunded")
    await expect(mine(page)).to_have_count(5)
    [_, refund] = await widget.rig.writes(await conversation(widget, page, "emma"))
    assert (refund.arguments["item_ids"], refund.arguments["reason"]) == (
        ["BOTTLE-US-BLUE"],
        "Not as described",
    )

    await page.get_by_role("radio", name="4 of 5").check()
    await page.get_by_label("Anything to add?").fill("Quick")
    assert not await serious_faults(page)
    async with page.expect_response("**/rating") as rated:
        await button(page, "Send rating").click()
    assert (await rated.value).ok and (await rated.value).request.post_data_json == {
        "score": 4,
        "comment": "Quick",
    }
    await page.reload()
    await page.locator(".launcher").click()
    await expect(rows(page)).to_contain_text("Thank you for your feedback")
    await expect(page.get_by_role("radio")).to_have_count(0)


async def test_typed_choices_a_photo_and_cancelling_with_no_fault_in_either_theme(visit, widget):
    page = await visit("emma")
    await say(page, "I want a refund for order #W2375011")
    for text in ("Bottle", "black, M"):
        await tap(page, text)
    await expect(page.get_by_role("checkbox", checked=True)).to_have_count(2)
    assert not await serious_faults(page)
    await tap(page, "Continue")
    await expect(rows(page)).to_contain_text("What is the reason")
    picker = page.locator("input[type=file]")
    await picker.set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"words"})
    await expect(page.locator(".composer .problem")).to_contain_text("JPEG")
    photo = base64.b64decode(await page.evaluate(DRAW_PHOTO))
    await picker.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": photo})
    await say(page, "")
    await expect(rows(page)).to_contain_text("saved your photo")
    await say(page, "the lid is cracked")
    await expect(page.locator(".proposal.open")).to_contain_text(
        re.compile("Bottle.*T-Shirt .black.*lid is cracked", re.I)
    )
    await say(page, "hello")
    await expect(page.locator(".proposal")).to_have_count(2)
    await expect(button(page, "Yes, go ahead")).to_have_count(1)

    await page.reload()  # it stays open, and the photo now comes from the server
    await expect(page.locator(".photo canvas")).to_have_attribute("width", "300")
    assert not await serious_faults(page)
    await page.emulate_media(color_scheme="dark")
    await expect(page.locator(".widget.dark")).to_have_count(1)
    assert not await serious_faults(page)
    await button(page, "No, never mind").press("Enter")
    await expect(page.locator(".proposal.dropped")).to_contain_text("Not carried out")
    await expect(box(page)).to_be_focused()
    assert not await widget.rig.writes(await conversation(widget, page, "emma"))


async def test_a_takeover_with_markup_in_every_text_and_an_unread_count(visit, widget):
    page = await visit("emma")
    await say(page, "I want to talk to a human")
    await expect(page.locator(".heading")).to_contain_text("Waiting for a person")
    cid, agent = await conversation(widget, page, "emma"), "a.smith"
    await accounts.add(widget.rig.conversations.store, agent, "agent", "correct horse", "<i>Ann</i>")
    await widget.rig.conversations.act(cid, signals.Takeover(agent=agent))
    await expect(page.locator(".heading")).to_contain_text("chatting with <i>Ann</i>")
    await write(page, MARKUP)
    await expect(mine(page).last).to_have_text(MARKUP)
    # It is shown before it has arrived, and a reply that overtook it would count as read.
    await until(lambda: widget.rig.conversations.snapshot(cid), lambda it: it.messages[-1].text == MARKUP)
    await page.keyboard.press("Escape")
    await expect(page.locator(".launcher")).to_be_focused()

    await staff_say(widget, cid, f"{MARKUP} (see {widget.host.url}/help?a=1&b=2).", agent)
    await expect(button(page, "Open chat, 1 unread")).to_be_visible()
    await page.goto("about:blank")
    await staff_say(widget, cid, "Are you there?", agent)
    await page.go_back()
    await expect(button(page, "Open chat, 2 unread")).to_be_visible()
    assert not await serious_faults(page)
    await page.evaluate("Handrail.open()")
    await expect(page.locator(".staff").first).to_contain_text(MARKUP)
    await expect(page.locator(".staff .speaker b")).to_have_text("<i>Ann</i>")
    await expect(page.locator(".rows a")).to_have_attribute("href", f"{widget.host.url}/help?a=1&b=2")
    await expect(page.locator(".rows a")).to_have_attribute("rel", "noopener noreferrer")
    await expect(page.locator(".panel img, .bubble b, .panel i")).to_have_count(0)
    await page.evaluate("Handrail.close()")
    await expect(button(page, "Open chat")).to_be_visible()


async def test_markup_from_the_pack_and_the_shop_stays_text_and_a_pale_brand_can_be_read(new_page, widget):
    async def repaint(route):
        script = await (await route.fetch()).text()
        script = script.replace("const script =", "config.colour = '#ffe600'; const script =", 1)
        await route.fulfill(body=script, content_type="text/javascript; charset=utf-8")

    async def reword(route):
        answer = await route.fetch()
        said = {"title": MARKUP, "greeting": MARKUP, "openers": [MARKUP]}
        await route.fulfill(response=answer, json=await answer.json() | said)

    data = widget.rig.shop_data()
    for item in (item for order in data["orders"] for item in order["items"]):
        item.update(name=MARKUP, picture="/missing.png")
    widget.rig.set_shop_data(data)
    page = await new_page(widget.host.url, reduced_motion="reduce")
    await page.route("**/widget.js", repaint)
    await page.route("**/words/en", reword)
    await page.goto(widget.page(identity=widget.sign("emma")))
    await page.locator(".launcher").click()
    for part in ("h2", ".bubble", ".suggestions"):
        await expect(page.locator(f".panel {part}")).to_have_text(MARKUP)
    await say(page, "I want a refund")
    await expect(page.locator(".card").first).to_contain_text(MARKUP)
    for text in ("#W2378190", "No longer needed"):
        await tap(page, text)
    await expect(page.locator(".proposal.open")).to_contain_text(MARKUP)
    await expect(page.locator(".panel img")).to_have_count(0)  # nor does a broken picture leave a hole
    assert await page.title() == "Shop" and not await serious_faults(page)


async def test_more_tabs_than_a_browser_has_connections_share_one_conversation(visit):
    first = await visit()
    await say(first, "hello")
    others = await asyncio.gather(*(another_tab(first) for _ in range(6)))
    await write(others[0], "thanks")
    for tab in (first, *others):
        await expect(mine(tab)).to_have_text(["hello", "thanks"])
        await expect(tab.locator(".message.ai")).to_have_count(3)
    async with first.expect_event("requestfailed"):  # it held the stream, and a hidden tab gives that up
        await first.evaluate(SET_HIDDEN, True)
    await say(others[1], "hello again")
    await first.evaluate(SET_HIDDEN, False)
    for tab in (first, others[-1]):
        await expect(mine(tab)).to_have_text(["hello", "thanks", "hello again"])


async def test_logging_in_keeps_the_conversation_and_leaving_shows_none_of_it_in_any_tab(visit, widget):
    page = await visit()
    await say(page, "hello")
    await page.evaluate("(jwt) => Handrail.identify(jwt)", widget.sign("emma"))
    await expect(mine(page)).to_have_text(["hello"])
    await say(page, "Where is my desk lamp?")
    await expect(rows(page)).to_contain_text("#W2377402")
    await box(page).fill("a secret of hers")

    tab = await another_tab(page, widget.page(identity=widget.sign("demo")))
    await expect(page.locator(".banner")).to_contain_text("changed in another tab")
    for each in (page, tab):
        await expect(box(each)).to_have_value("")
        await expect(each.locator(".message")).to_have_count(1)  # the greeting
    await say(tab, "你好")
    await box(tab).fill("a secret of his")
    await tab.evaluate("Handrail.identify(null)")
    for each in (page, tab):
        await expect(box(each)).to_be_enabled()
        await expect(box(each)).to_have_value("")
        await expect(each.locator(".message")).to_have_count(1)
    kept = {
        key.rpartition(":")[2]: value for key, value in await page.evaluate("Object.entries(localStorage)")
    }
    assert float(kept.pop("forgotten")) < 1 and kept == {"owner": '""'}


async def test_a_forged_or_expired_identity_shows_nothing_and_tells_the_page(visit, widget):
    page = await visit("emma")
    await say(page, "hello")
    listener = "<script>addEventListener('handrail:identity-refused', () => document.title = 'told')</script>"
    for fault in ({"secret": "another-secret-that-is-just-as-long"}, {"seconds": -60}):
        await page.goto(widget.page(listener, identity=widget.sign("emma", **fault)))
        await expect(page.locator(".banner")).to_contain_text("expired or isn't valid")
        await expect(page).to_have_title("told")
        await expect(box(page)).to_be_disabled()
        await expect(mine(page)).to_have_count(0)
    await page.evaluate("(jwt) => Handrail.identify(jwt)", widget.sign("emma"))
    await expect(mine(page)).to_have_text(["hello"])


async def test_a_restart_of_the_server_loses_and_repeats_nothing(visit, serve_widget):
    async with serve_widget() as first:
        page = await visit("emma", on=first)
        await say(page, "hello")
    await expect(page.locator(".banner")).to_contain_text("Reconnecting")
    await write(page, "Where is my desk lamp?")
    await expect(page.locator(".delivery")).to_contain_text("Not sent")
    async with serve_widget(port=int(first.url.rpartition(":")[2])):
        await expect(rows(page)).to_contain_text("#W2377402")
        await expect(mine(page)).to_have_text(["hello", "Where is my desk lamp?"])
        await expect(page.locator(".message.ai")).to_have_count(3)
        await expect(page.locator(".banner.shown, .delivery")).to_have_count(0)
        await page.close()


async def test_a_failed_message_outlasts_a_reload_and_is_retried_with_its_id(visit):
    page, ids = await visit(), []
    page.on(
        "request", lambda it: it.url.endswith("/messages") and ids.append(it.post_data_json["message_id"])
    )
    await page.route("**/v1/widget/messages", lambda route: route.abort())
    await write(page, "hello")
    await expect(page.locator("[aria-live]")).to_have_text("Not sent")
    await box(page).fill("half a thou")
    await page.reload()
    await expect(page.locator(".delivery")).to_contain_text("Not sent")
    await expect(box(page)).to_have_value("half a thou")
    await page.unroute("**/v1/widget/messages")
    await button(page, "Retry").click()
    await expect(page.locator(".message.ai")).to_have_count(2)
    await expect(mine(page)).to_have_text(["hello"])
    assert len(ids) >= 3 and len(set(ids)) == 1


async def test_it_costs_little_until_opened_and_a_hostile_page_cannot_disturb_it(new_page, widget):
    page, answers = await new_page(widget.host.url, reduced_motion="reduce"), []
    page.on("response", lambda answer: answer.url.startswith(widget.url) and answers.append(answer))

    async def weight():
        return sum([len(gzip.compress(await each.body())) for each in answers if each.url.endswith(".js")])

    await page.goto(widget.page(HOSTILE))
    launcher = page.locator(".launcher")
    assert await launcher.bounding_box() == {"x": 1202, "y": 642, "width": 58, "height": 58}
    assert [answer.url for answer in answers] == [f"{widget.url}/widget.js"]
    assert await page.evaluate("localStorage.length") == 0

    await launcher.press("Enter")
    await expect(box(page)).to_be_focused()
    await expect(page.locator(".bubble")).to_have_css("font-size", "15px")
    await expect(page.locator(".bubble")).to_have_css("color", "rgb(25, 28, 34)")
    await page.keyboard.type("hello ")
    keyboard = await page.context.new_cdp_session(page)
    await keyboard.send("Input.imeSetComposition", {"text": "ni", "selectionStart": 2, "selectionEnd": 2})
    for key in ("Enter", "Escape"):
        await keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key})
    await keyboard.send("Input.insertText", {"text": "你好"})
    await expect(box(page)).to_have_value("hello 你好")
    assert not [answer for answer in answers if "/v1/" in answer.url]
    await page.keyboard.press("Enter")
    await expect(page.locator(".message.ai")).to_have_count(2)

    await page.keyboard.press("Escape")
    answers.clear()
    async with page.expect_response("**/events"):  # a visitor with a conversation loads the most
        await page.reload()
    assert 0 < await weight() <= 30_000

    await page.goto(widget.page("<script>(window.Handrail ??= []).push(['open'])</script>", language="zh"))
    await expect(button(page, "发送")).to_be_visible()


async def test_it_outlasts_a_change_of_page_with_no_load_and_follows_the_new_tag(visit, widget):
    page = await visit("emma")
    await say(page, "hello")
    await page.evaluate(CHANGE_PAGE, widget.sign("emma", seconds=60))
    await expect(mine(page)).to_be_visible()
    await expect(page.locator("handrail-chat")).to_have_count(1)
    await expect(page.locator(".widget:popover-open")).to_have_count(1)

    await page.evaluate("document.body.replaceChildren(document.querySelector('script')); Handrail.open()")
    await expect(box(page)).to_be_focused()
    await page.evaluate(CHANGE_PAGE, None)
    await expect(mine(page)).to_have_count(0)
    await expect(box(page)).to_be_visible()


async def test_markdown_is_styled_in_an_answer_plain_for_a_gateway_and_never_read_from_a_customer(
    visit, widget
):
    store, address = widget.rig.conversations.store, f"{widget.host.url}/s?f[size]=M"
    asked, page = "Can you wrap a zither?", await visit("emma")
    answer = f"**Yes** 🎁 See [our paper]({address}), [more](/more) or [this](javascript:alert.x). <b>x</b>"
    entry = Written(id="gifts", questions=[asked], answer=answer, source="gifts.md, line 1")
    change = await edits.append(store, "Lee", kind="upload", subject="gifts.md", entries=[entry])
    try:
        plain = await until(lambda: widget.rig.say(uuid.uuid4().hex, asked), lambda reply: "🎁" in reply)
        await say(page, asked)
    finally:
        await edits.undo(store, "Lee", change)
    assert f"A: Yes 🎁 See our paper ({address}), more (/more) or" in plain
    bubble = page.locator(".ai .bubble").last
    await expect(bubble).to_contain_text("Yes 🎁 See our paper, more or this (javascript:alert.x). <b>x</b>")
    await expect(bubble.locator("strong")).to_have_text("Yes")
    links = "all => all.map(it => it.href)"
    assert await bubble.locator("a").evaluate_all(links) == [address, f"{widget.host.url}/more"]

    await write(page, typed := f"**Yes** [{address}]({address}).")
    await expect(mine(page).last).to_have_text(typed)
    assert await mine(page).last.locator("*").evaluate_all(links) == [address, address]


async def two_requests(page):
    await say(page, "取消订单 ORD-20261010，另外 ORD-20261009 的地址改成浙江省杭州市西湖区文三路 100 号")
    await expect(page.locator(".proposal.open")).to_contain_text("ORD-20261010")


async def test_a_yes_that_is_resent_after_a_reload_does_not_agree_to_the_next_proposal(visit, widget):
    page = await visit("demo")
    await two_requests(page)
    held = []

    async def only_the_first(route):
        held.append(route.request.post_data_json["message_id"])
        await (route.continue_() if held[-1] == held[0] else route.abort())

    await page.context.set_offline(True)
    for _ in range(2):
        await write(page, "确认")
    await expect(page.locator(".delivery.problem")).to_have_count(2)
    await page.route("**/v1/widget/messages", only_the_first)
    await page.context.set_offline(False)
    await page.reload()
    await expect(page.locator(".proposal.open")).to_contain_text("ORD-20261009")
    await page.unroute("**/v1/widget/messages")
    await page.reload()
    await expect(page.locator(".proposal.repeated")).to_contain_text("ORD-20261009")
    cid = await conversation(widget, page, "demo")
    assert [write.tool for write in await widget.rig.writes(cid)] == ["cancel_order"]
    await say(page, "确认")
    assert len(await widget.rig.writes(cid)) == 2


async def test_a_yes_left_in_the_box_does_not_agree_to_a_proposal_that_came_since(visit, widget):
    phone, laptop = await visit("demo"), await visit("demo")
    await two_requests(laptop)
    await expect(phone.locator(".proposal.open")).to_be_visible()
    await box(phone).fill("确认")
    await say(laptop, "确认")
    await phone.reload()
    await expect(phone.locator(".proposal.open")).to_contain_text("ORD-20261009")
    await box(phone).press("Enter")
    await expect(phone.locator(".proposal.repeated")).to_contain_text("ORD-20261009")
    assert len(await widget.rig.writes(await conversation(widget, phone, "demo"))) == 1
