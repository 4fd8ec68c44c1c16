"""In Chromium: a request that the business opens, and one that needs a photo."""

import base64

from playwright.async_api import expect

from handrail.store import visits
from starter.console import login_link
from starter.stack import rig as rigs
from tests.handrail.domain.test_photos import with_damage_flow
from tests.starter.api.test_notices import CANCEL, LATE, notify
from tests.starter.console.browsing import button
from tests.starter.widget.test_widget_browser import DRAW_PHOTO, rows, say
from tests.support import TOKENS


async def test_a_customer_who_was_away_finds_the_notice_and_agrees(visit, widget, http, cid):
    earlier = await visit("emma")
    await say(earlier, "hello")
    await earlier.close()
    assert await notify(http, cid, channel="widget", **CANCEL) == 202
    assert await notify(http, cid, channel="widget", customer_id="demo", message_id="other") == 409
    stranger = await visit("demo")
    await say(stranger, "hello")
    await expect(rows(stranger)).not_to_contain_text(LATE)

    page = await visit("emma")
    await expect(rows(page)).to_contain_text(LATE)
    await expect(page.locator(".proposal.open")).to_contain_text("Cancel all of order #W2378190")
    await button(page, "Yes, go ahead").click()
    await expect(rows(page)).to_contain_text("Order #W2378190 is cancelled")
    assert len(await widget.rig.writes(cid)) == 1


async def test_the_approver_sees_the_photo_that_the_flow_asked_for(
    visit, serve_widget, servers, new_page, tmp_path
):
    pack = str(with_damage_flow(tmp_path, "staff"))
    async with rigs.rig(servers, pack=pack, **TOKENS) as rig, serve_widget(rig) as widget:
        page = await visit("emma", on=widget)
        await say(page, "write off order #W2378190")
        await expect(button(page, "I can't send a photo")).to_be_visible()
        photo = base64.b64decode(await page.evaluate(DRAW_PHOTO))
        file = {"name": "a.png", "mimeType": "image/png", "buffer": photo}
        await page.locator("input[type=file]").set_input_files(file)
        await say(page, "here it is")
        await expect(page.locator(".proposal.open")).to_contain_text("Photos: 1")
        await button(page, "Yes, go ahead").click()
        await expect(page.locator(".proposal.filed")).to_be_visible()

        [cid] = await visits.of_account(rig.conversations.store, "emma")
        console = await new_page(widget.url)
        await console.request.get(await login_link(rig.conversations, widget.url), max_redirects=0)
        await console.goto(f"/console/conversations/{cid}")
        await expect(console.locator(".card.approval img")).to_have_js_property("naturalWidth", 300)
        await button(console, "Approve").click()
        await expect(rows(page)).to_contain_text("Written off.")
