"""The panel beside a conversation: the customer's records, and their other conversations."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

from mcp.server.mcpserver import MCPServer
from playwright.async_api import expect

from handrail.domain.base import Mode
from handrail.domain.payloads import Commit, Journal
from handrail.domain.records import View
from handrail.store.journal import record
from starter import console
from starter.api.app import create_app
from starter.api.server import listen, serving
from starter.stack import rig as rigs


def give_orders(rig, customer, count):
    """They are called `CUSTOMER-0` and so on, oldest first."""
    data = rig.shop_data()
    for day in range(count):
        own = {"order_id": f"{customer}-{day}", "customer_id": customer, "address": "<b class=planted>"}
        data["orders"].append(data["orders"][0] | own | {"placed_at": f"2026-01-{day + 1:02}T10:00:00+08:00"})
    rig.set_shop_data(data)


@asynccontextmanager
async def console_for(servers, shop_url):
    """A console as `serve` runs it, with a conversation `c` of the customer `demo`."""
    async with rigs.rig(servers, work=False, mcp_url="unused") as own:
        own.settings.mcp_url = shop_url
        view = View(id="c", mode=Mode.AI_AUTO, customer_id="demo", account="demo")
        await record(own.conversations.store, Commit(view=view, journal=Journal()))
        async with serving(create_app(own.conversations), listen("127.0.0.1", 0)) as url:
            yield own, url


async def test_an_agent_sees_the_customers_own_records_and_other_conversations(page, rig, cid):
    customer = f"k{cid[:8]}"
    give_orders(rig, customer, 12)
    await rig.say(f"{cid}-before", "退货运费谁承担？", customer)
    await rig.say(cid, "人工", customer)
    await page.goto(f"/console/conversations/{cid}")
    labels = page.locator(".record summary")
    await expect(labels).to_contain_text([f"{customer}-{day} |" for day in range(11, 1, -1)])
    await expect(page.locator("#own_records")).to_contain_text("and 2 more")

    # The AI reads nothing while staff have the conversation. Another customer's order is never listed.
    await rig.say(cid, f"是 {customer.upper()}-０，还有 ORD-20261010", customer)
    await expect(labels.first).to_contain_text(f"{customer}-0 |")
    await expect(labels).to_have_count(10)
    await expect(page.locator("#own_records")).not_to_contain_text("ORD-20261010")
    await expect(page.locator(".record[open] li")).to_contain_text(["2 × "])
    await expect(page.locator(".record[open] dd")).to_contain_text(["<b class=planted>", "2026-01-01 10:00"])

    await expect(page.locator(".past span")).to_have_text(["退货运费谁承担？"])
    await page.locator(".past").click()
    await page.wait_for_url(f"**/{cid}-before")


async def test_an_unverified_visitor_is_not_the_customer_of_the_same_id(page, rig, cid):
    await rig.say(f"{cid}-known", "你好", cid)
    give_orders(rig, cid, 1)
    await rig.say(cid, "人工", cid, anonymous=True)
    await page.goto(f"/console/conversations/{cid}")
    await expect(page.locator("#own_records")).to_contain_text("has not proved who they are")
    await expect(page.locator("#other_conversations")).to_contain_text("has no others")


async def test_a_slow_or_failing_shop_holds_up_nothing_and_is_never_taken_for_an_empty_one(agent, servers):
    shop, answers = MCPServer("shop", log_level="WARNING"), asyncio.Queue()

    @shop.tool()
    async def list_orders(customer_id: str) -> dict:
        return await answers.get()

    shop_running = AsyncExitStack()
    app = shop.streamable_http_app(stateless_http=True, json_response=True)
    shop_url = await shop_running.enter_async_context(serving(app, listen("127.0.0.1", 0)))
    async with shop_running, console_for(servers, f"{shop_url}/mcp") as on:
        page = await agent("ann", on=on)
        await page.goto("/console/conversations/c")
        panel = page.locator("#own_records")
        await expect(page.locator("#other_conversations")).to_contain_text("has no others")
        await on[0].conversations.pause("bob")
        await expect(page.locator("#paused")).to_be_visible()
        await expect(panel).to_contain_text("Loading…")

        answers.put_nowait({"error": "the database is locked"})
        await expect(panel).to_contain_text("answered with an error")
        orders = [{"order_id": "OURS", "customer_id": "demo"}, {"order_id": "THEIRS", "customer_id": "emma"}]
        answers.put_nowait({"orders": [*orders, {"order_id": "NOBODY'S"}]})
        await panel.get_by_role("button").click()
        await expect(panel.locator("summary")).to_have_text(["OURS"])
        answers.put_nowait({"orders": []})
        await panel.get_by_role("button").click()
        await expect(panel).to_contain_text("has none for this customer")

        await shop_running.aclose()
        await panel.get_by_role("button").click()
        await expect(panel).to_contain_text("is not answering")


async def test_a_console_with_no_backend_settings_says_so(new_page, servers):
    async with console_for(servers, None) as (own, url):
        page = await new_page(url)
        await page.request.get(await console.login_link(own.conversations, url), max_redirects=0)
        await page.goto("/console/conversations/c")
        await expect(page.locator("#own_records")).to_contain_text("is not connected to the shop")
