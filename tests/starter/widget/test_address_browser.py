"""The widget's form for a postal address, in Chromium."""

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from tests.starter.widget.test_widget_browser import PHONE, rows, say, tap


async def test_the_form_completes_an_address_and_its_text_stays_text(visit):
    page = await visit("emma", options=PHONE)
    await say(page, "change the address of order #W2378190")
    await page.get_by_text("Fill in a new address").click()
    form = page.get_by_role("form", name="Address")
    await expect(form.get_by_label("Postcode")).to_have_attribute("autocomplete", "shipping postal-code")

    await say(page, "12 Pine Street, Tacoma")
    await expect(form).to_have_count(1)
    await expect(form.get_by_label("Street")).to_have_value("12 Pine Street")
    await expect(form.locator(".needed")).to_have_count(2)
    found = (await Axe().run(page, context="handrail-chat")).response["violations"]
    assert not [fault for fault in found if fault["impact"] in ("serious", "critical")]
    for label, value in {"Recipient": "<b>Ann</b>", "State": "WA", "Postcode": "98402"}.items():
        await form.get_by_label(label).fill(value)
    await form.get_by_role("button").click()

    await expect(page.locator(".proposal")).to_contain_text("to: <b>Ann</b>, 12 Pine Street, Tacoma")
    assert (await page.locator(".message").last.inner_text()).count("12 Pine Street") == 1
    await expect(form).to_have_count(0)
    await tap(page, "Yes, go ahead")
    await expect(rows(page)).to_contain_text("will now go to: <b>Ann</b>, 12 Pine Street, Tacoma, WA 98402")
    await expect(page.locator(".proposal.done")).to_contain_text("This replaces: 72 Cedar Avenue")


async def test_a_picture_with_no_host_is_sought_at_handrail_and_then_on_the_site(visit, widget):
    path, data = "/media/lamp.png", widget.rig.shop_data()
    for item in (item for order in data["orders"] for item in order["items"]):
        item["picture"] = path
    widget.rig.set_shop_data(data)
    page, asked = await visit("emma"), []
    page.on("request", lambda request: asked.append(request.url))
    async with page.expect_request(widget.host.url + path):
        await say(page, "I want a refund")
    assert next(each for each in asked if each.endswith(path)) == widget.url + path
