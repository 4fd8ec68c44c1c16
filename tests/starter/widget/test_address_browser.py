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

    await expect(page.locator(".proposal")).to_contain_text("Recipient: <b>Ann</b>\nStreet: 12 Pine Street")
    await expect(form).to_have_count(0)
    await tap(page, "Confirm")
    await expect(rows(page)).to_contain_text("will now go to: <b>Ann</b>, 12 Pine Street, Tacoma, WA 98402")
