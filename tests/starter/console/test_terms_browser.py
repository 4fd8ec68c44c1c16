"""The lead changes terms and hours in the console. It has a rig of its own, since they reach everyone."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.async_api import expect

from starter.api.app import create_app
from starter.api.server import listen, serving
from starter.stack import rig as rigs
from tests.standins.shop import REFUND
from tests.starter.console.browsing import button
from tests.support import TOKENS, Talk, admin_client

LIMIT = "Do refunds need approval?"


@pytest.fixture(scope="module")
async def on(servers, naive_url):
    async with (
        rigs.rig(servers, mcp_url=naive_url, embedding_model="off", **TOKENS) as own,
        serving(create_app(own.conversations), listen("127.0.0.1", 0)) as url,
    ):
        yield own, url


async def test_both_the_answer_and_the_rule_follow_a_change(agent, on, naive, cid):
    page, talk = await agent("boss", "admin", on=on), Talk(on[0], cid)
    naive.order["status"] = "pending"  # each of its items cost 400 CNY
    assert "500 CNY or 100 USD" in await talk.say(LIMIT)
    await page.goto("/console/terms")
    card = page.locator("#term-refund_limit")
    for use in ("Refund", "Exchange", LIMIT, "退款需要审核吗？"):
        await expect(card.locator(".uses")).to_contain_text(use)

    await card.get_by_label("Amount").first.fill("399.995")
    await button(card, "Save").click()
    await expect(card.get_by_role("alert")).to_have_text("It may have at most 2 decimals.")
    await card.get_by_label("Amount").first.fill("399.99")
    await button(card, "Save").click()
    await expect(card.locator("mark").first).to_have_text("399.99 CNY or 100 USD")
    await expect(page.locator(".change")).to_contain_text("500 CNY or 100 USD → 399.99 CNY or 100 USD")
    await expect(page.locator(".change time")).not_to_be_empty()

    assert "399.99 CNY or 100 USD" in await talk.say(LIMIT)
    assert "399.99 CNY 或 100 USD" in await on[0].say("in-chinese", "退款需要审核吗？")
    assert "399.99 CNY" in await (await page.request.get("/console/answers?q=approval")).text()
    assert "CNY: 399.99," in await (await page.request.get("/console/terms/export")).text()
    await talk.say(REFUND)
    await talk.say("yes")
    assert (await talk.view()).task.state == "AWAITING_APPROVAL" and naive.arrived == []

    await button(page, "Undo").click()
    await expect(page.locator(".change")).to_have_count(2)
    assert "500 CNY or 100 USD" in await talk.say(LIMIT)
    await talk.say(REFUND.replace("kettle", "lamp"))
    await talk.say("yes")
    assert naive.refunded == ["lamp"]


async def test_a_holiday_reaches_the_answer_and_the_handoff(agent, on):
    page, talk, today = await agent("boss", "admin", on=on), Talk(on[0]), datetime.now(UTC).date()
    await page.goto("/console/terms")
    card = page.locator("#term-hours")
    await button(card, "+ Add a break").click()
    await card.get_by_label("Break starts").fill("12:00")
    await card.get_by_label("Break ends").fill("13:00")
    await button(card, "+ Add a holiday").click()
    await card.get_by_label("First day off").fill(str(today))
    await card.get_by_label("Last day off").fill(str(today + timedelta(days=3)))
    await button(card, "Save").click()
    await expect(card.get_by_role("status")).to_be_visible()
    assert "21:00, except 12:00 to 13:00 (closed " in await talk.say("What are your opening hours?")
    back = today + timedelta(days=4)
    assert f"{back:%A, %B} {back.day} at 9:00\u202fAM" in await talk.say("I want to talk to a human")
    await page.fill("#term-return_days [name=number]", "30")
    await button(page.locator("#term-return_days"), "Save").click()
    await expect(page.locator("#term-return_days mark").first).to_have_text("30")


async def test_the_routes_refuse_what_they_should(agent, on):
    async with admin_client(on[0]) as http:
        for name, body, status in [
            ("exchange_days", {"value": "30"}, 422),
            ("exchange_days", {"value": 366}, 422),
            ("exchange_days", {}, 422),
            ("hours", {"value": {"days": []}}, 422),
            ("exchange_day", {"value": 30}, 404),
            ("exchange_days", {"value": 30, "was": 14}, 409),
            ("exchange_days", {"value": 20}, 200),
        ]:
            assert (await http.put(f"/v1/terms/{name}", json=body)).status_code == status, body
    page = await agent("ann", "approver", on=on)
    await page.goto("/console/terms")
    await expect(page.locator("#term-exchange_days [name=number]")).to_be_disabled()
    headers = {"X-CSRF-Token": await page.locator("body").get_attribute("data-csrf")}
    assert (
        await page.request.put("/v1/terms/exchange_days", data={"value": 1}, headers=headers)
    ).status == 403
    assert (await (await page.request.get("/v1/terms")).json())["terms"]["exchange_days"]["value"] == 20
    form = {"questions": "How long?", "answer": "{{ terms.return_day }} days"}
    refused = await page.request.post("/console/knowledge/save", data=form, headers=headers)
    assert "unknown term 'return_day'; did you mean 'return_days'?" in await refused.text()
