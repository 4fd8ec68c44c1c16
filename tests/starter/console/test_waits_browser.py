"""The list of what waits for the shop."""

from playwright.async_api import expect

from tests.starter.api.test_events import state
from tests.support import Talk


async def test_staff_page_through_the_waits_and_open_one(rig, page, cid):
    talk, crowd = Talk(rig, cid), Talk(rig, f"{cid}-crowd")
    await talk.say("hello")
    await state(talk, "<b>RET-1</b>", days=900)
    await state(crowd, *(f"RET-{number}" for number in range(2, 103)), days=800)
    await page.goto("/console")
    await page.locator("#filters").get_by_role("link", name="Waiting for the shop").click()
    rows = page.locator("#waits .row")
    await expect(rows).to_have_count(100)
    await expect(rows.first.locator(".said")).to_have_text("Waiting for the shop to update <b>RET-1</b>")
    await expect(rows.first).to_contain_text("Waited 900 d")
    await rows.first.click()
    await expect(page.locator(".awaited")).to_contain_text("return_updated <b>RET-1</b>")
    await page.go_back()
    await page.locator("[rel=next]").click()
    await expect(rows.first).to_contain_text("Waited 800 d")
    await expect(page.locator("#paging")).to_contain_text("101")
    await page.locator("[data-language]").click()
    await expect(rows.first).to_contain_text("已等 800 天")
    await rig.reset(talk.customer, crowd.customer)
