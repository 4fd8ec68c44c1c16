"""The demo storefront in Chromium, with the real widget on it."""

from playwright.async_api import expect

from starter.api.app import create_app
from starter.api.server import listen, serving
from starter.client.conversations import Conversations
from tests.starter.widget.test_leaving import end_chat
from tests.starter.widget.test_widget_browser import mine


async def test_a_suggestion_leads_to_cards_with_pictures_that_the_next_customer_does_not_see(new_page, rig):
    settings = type(rig.settings)(**dict(rig.settings) | {"widget_secret": "s" * 40})
    desk = Conversations(settings, rig.conversations.temporal, rig.conversations.store)
    await desk.store.redis.delete(*(desk.store.key("visits", customer) for customer in ("demo", "emma")))
    async with serving(create_app(desk, local=True), listen("127.0.0.1", 0)) as url:
        page = await new_page(url)
        await page.goto("/chat?customer=emma")
        chat, suggestions = page.locator("handrail-chat"), page.locator("[data-say]")
        box, lamp = chat.get_by_role("textbox"), chat.locator("img[src$='lamp-white.svg']")
        for suggestion in (suggestions.first, suggestions.last):
            await suggestion.click()
            await expect(box).to_have_value(await suggestion.inner_text())
        await box.fill("Where is my order?")
        await suggestions.first.click()
        await expect(box).to_have_value("Where is my order?")
        await box.press("Enter")
        await expect(lamp).not_to_have_js_property("naturalWidth", 0)

        await page.get_by_title("Language", exact=True).click()
        await page.get_by_role("link", name="简体中文").click()
        await expect(chat.get_by_role("heading", name="售后客服")).to_be_visible()
        await expect(lamp).to_have_count(1)
        await page.get_by_role("link", name="访客").click()
        await expect(chat.get_by_role("button", name="我要退款")).to_be_visible()
        await expect(lamp).to_have_count(0)


async def test_the_readmes_return_is_played_to_its_end_with_the_shops_button(new_page, rig):
    settings = type(rig.settings)(**dict(rig.settings) | {"widget_secret": "s" * 40})
    desk = Conversations(settings, rig.conversations.temporal, rig.conversations.store)
    await desk.store.redis.delete(desk.store.key("visits", "emma"))
    await rig.reset("emma")
    async with serving(create_app(desk, local=True, demo=rig.shop), listen("127.0.0.1", 0)) as url:
        page = await new_page(url)
        await page.goto("/chat?customer=emma")
        chat, arrive = page.locator("handrail-chat"), page.get_by_role("button", name="parcel arrives")
        await arrive.click()
        await expect(page.locator("output")).to_contain_text("Nothing is waiting")
        await page.get_by_role("button", name="The bottle leaks.").click()
        box = chat.get_by_role("textbox")
        await box.press("Enter")
        await expect(chat.get_by_text("refunded when the parcel arrives").first).to_be_visible()
        await box.fill("yes")
        await box.press("Enter")
        await expect(chat.get_by_text("Your return is RET-1001").first).to_be_visible()
        tab = await page.context.new_page()
        await tab.goto(page.url)
        await tab.locator(".launcher").click()
        await expect(mine(tab)).to_have_count(2)
        await end_chat(page)
        await expect(chat.locator(".event")).to_have_text("The chat has ended")
        for each in (page, tab):
            await expect(each.locator(".message")).to_have_count(1)
        await box.fill("Where is my refund?")
        await box.press("Enter")
        await expect(chat.locator(".message.ai").last).to_contain_text("RET-1001")
        await arrive.click()
        await expect(chat.get_by_text("18.50 USD has been refunded").first).to_be_visible()
        for each in (page, tab):
            await expect(mine(each)).to_have_text(["Where is my refund?"])
    assert [each["tool"] for each in rig.shop_data()["ledger"]] == ["start_return", "refund_items"]
