"""An admin exports and erases a customer."""

import json

from playwright.async_api import expect

from handrail.store import disposals
from starter.api.app import create_app
from starter.api.server import listen, serving
from starter.client import privacy
from starter.stack import rig as rigs
from tests.starter.console.browsing import button, visit
from tests.support import TOKENS, Talk

POST = """(action) => fetch(`/console/privacy/${action}`, {
  method: "POST", body: JSON.stringify({customer: "emma", kind: "account"}),
  headers: {"Content-Type": "application/json", "X-CSRF-Token": document.body.dataset.csrf},
}).then((answer) => answer.status)"""


async def test_an_admin_exports_and_erases_and_gives_up_only_the_writes_shown(agent, servers, monkeypatch):
    monkeypatch.setattr(privacy, "SETTLE_SECONDS", 0.3)
    async with (
        rigs.rig(servers, embedding_model="off", **TOKENS) as rig,
        serving(create_app(rig.conversations), listen("127.0.0.1", 0)) as url,
    ):
        talk, other, store = Talk(rig, "emma"), Talk(rig, "demo"), rig.conversations.store
        await other.say("你好")
        await talk.say("Return the water bottle from order #W2375011 because it leaks")
        clerk, page = (
            await agent("ann", "approver", on=(rig, url)),
            await agent("boss", "admin", on=(rig, url)),
        )
        await visit(talk.id, clerk, page)
        assert [await clerk.evaluate(POST, action) for action in ("export", "erase")] == [403, 403]
        assert (await clerk.goto("/console/privacy?customer=emma")).status == 403

        await page.get_by_role("link", name="Export or erase this customer").click()
        async with page.expect_download() as saved:
            await button(page, "Export").click()
        [held] = json.loads((await (await saved.value).path()).read_text())["conversations"]
        assert held["id"] == talk.id and "it leaks" in held["messages"][0]["text"] and held["audit"]
        await expect(page.locator("#history li")).to_contain_text("boss")

        assert "RET-1001" in await talk.say("yes")  # a return now waits, which the page has not shown
        erase = button(page, "Erase for good")
        await page.fill("#again", "emm")
        await expect(erase).to_be_disabled()
        await page.fill("#again", "emma")
        await erase.click()
        await expect(page.locator("#toast")).to_contain_text("Nothing was erased")
        await expect(page.locator("#unsettled")).to_contain_text("18.50 USD")
        await page.fill("#again", "emma")
        await expect(erase).to_be_disabled()
        await page.get_by_label("Give it up").check()
        await erase.click()
        await expect(page.locator("#erased")).to_contain_text("#W2375011")

        assert (
            not await store.redis.exists(store.key("transcript", talk.id)) and (await other.view()).messages
        )
        record = await disposals.history(store, "emma")
        assert [(it.action, it.agent, it.dropped, it.finished) for it in record] == [
            ("erase", "boss", 1, True),
            ("export", "boss", 0, True),
        ]
        assert "emma" not in str(await store.redis.hgetall(store.key("disposals")))
