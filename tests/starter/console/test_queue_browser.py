"""The queue's views, search and desktop notifications, with several agents at once."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.async_api import expect

from handrail.domain.base import Mode
from handrail.domain.payloads import Commit, Journal
from handrail.domain.records import Handoff, View, Wait
from handrail.store.journal import record
from starter.api.app import create_app
from starter.api.server import listen, serving
from starter.stack import rig as rigs

# The desktop is out of a test's sight, so each notification is also written to the browser's console.
OVERHEAR = """
window.Notification = class extends Notification {
  static permission = "granted"; // the headless shell has no desktop, and says "denied" whatever was granted
  constructor(title, options) { super(title, options); console.info(`${title}: ${options.body}`); }
};
"""


@pytest.fixture
async def on(servers):
    """An empty queue, with no worker."""
    async with (
        rigs.rig(servers, work=False) as own,
        serving(create_app(own.conversations), listen("127.0.0.1", 0)) as url,
    ):
        yield own, url


async def put(on, name, kind=None, holder=None, minutes=0):
    at = datetime.now(UTC) - timedelta(minutes=minutes)
    handoff = holder and Handoff(reason="TAKEOVER", status="active", agent=holder, at=at)
    waits = [Wait(kind=kind, since=at)] if kind else []
    view = View(id=name, mode=Mode.AI_AUTO, waits=waits, handoff=handoff)
    await record(on[0].conversations.store, Commit(view=view, journal=Journal()))


def names(page, region="queue"):
    return page.locator(f"#{region} .who b")


async def test_each_agent_has_views_that_are_complete_behind_a_backlog(agent, on):
    for number in range(510):
        await put(on, f"old-{number}", "handoff", minutes=1000 - number)
    await put(on, "refund", "approval")
    await put(on, "ann's", "reply", "ann")
    await put(on, "answered", holder="ann")
    ann, bob = await agent("ann", on=on), await agent("bob", on=on)
    await ann.goto("/console?who=mine")
    await expect(ann.locator("#views a")).to_have_text(["Mine 1", "Unassigned 511", "All 512"])
    await expect(names(ann)).to_have_text(["ann's"])
    await expect(names(ann, "also_yours")).to_have_text(["answered"])

    await bob.goto("/console?who=unassigned&page=99")
    await expect(bob.locator("#paging small")).to_have_text("501–511 of 511")
    await bob.get_by_role("link", name="Previous").click()
    await expect(names(bob).first).to_have_text("old-400")
    await bob.get_by_role("link", name="Approvals 1").click()
    await expect(bob.locator("#views a")).to_have_text(["Mine 0", "Unassigned 1", "All 1"])
    await expect(bob.locator("#queue .row")).to_have_attribute(
        "href", "/console/conversations/refund?who=unassigned&only=approvals"
    )

    await put(on, "refund", "approval", "ann")
    await expect(bob.locator("#queue")).to_have_text("Nobody is waiting in this view.")
    await expect(names(ann)).to_have_text(["ann's", "refund"])


async def test_a_colleague_finds_what_was_said_and_noted_and_sees_it_as_text(agent, rig, cid):
    number, said = f"ZX{cid[:8]}", "包裹被<b class=planted>雨水泡坏</b>了"
    await rig.say(cid, "人工")
    await rig.say(cid, f"{said}，单号{number}")
    await rig.say(cid, "在吗")
    ann, bob = await agent("ann"), await agent("bob")
    await ann.goto(f"/console?q={number.lower()}")
    await expect(ann.locator("#found .said")).to_have_text(f"{said}，单号{number}")
    await expect(ann.locator("mark")).to_have_text(number)

    await bob.goto(f"/console?q=courier {cid[:8]}x")
    await expect(bob.locator("#found")).to_contain_text("Nothing was found")
    note = {"message_id": "1", "text": f"Rang the Courier, case {cid[:8]}x"}
    headers = {"X-CSRF-Token": await ann.get_attribute("body", "data-csrf")}
    assert (await ann.request.post(f"/console/notes/{cid}", data=note, headers=headers)).ok
    await bob.reload()
    await expect(bob.locator("#found .said")).to_have_text(f"Note {note['text']}")

    await bob.fill("#search", "雨水泡坏")
    await bob.keyboard.press("Enter")
    await expect(bob.locator("#found .row", has_text=cid).locator("mark")).to_have_text("雨水泡坏")
    assert await bob.locator(".planted").count() == 0


async def test_new_work_is_announced_once_and_only_to_an_agent_who_asked(agent, on):
    await put(on, "already waiting", "handoff")
    heard, pages = {"ann": [], "bob": []}, {}
    for name, lines in heard.items():
        pages[name] = page = await agent(name, on=on, permissions=["notifications"])
        await page.context.add_init_script(OVERHEAR)
        page.context.on("console", lambda line, lines=lines: line.type == "info" and lines.append(line.text))
        await page.goto("/console/report")
    ann = pages["ann"]
    tabs = [ann, await ann.context.new_page()]
    await tabs[1].goto("/console?q=nothing")
    await ann.locator("#notify").click()
    for tab in tabs:
        await expect(tab.locator("#notify")).to_have_attribute("aria-pressed", "true")

    async def announced(*arrival):
        async with ann.context.expect_console_message(lambda line: line.type == "info"):
            await put(on, *arrival)

    await put(on, "bob's", "reply", "bob")
    await announced("new", "draft")
    await announced("passed to ann", "reply", "ann")
    for tab in tabs:  # each has had the chance to repeat it
        await tab.wait_for_event("requestfinished", lambda request: request.url.endswith("/news"))
    assert heard == {
        "ann": [f"New work in Handrail: Yours: {mine}. Unassigned: 2." for mine in (0, 1)],
        "bob": [],
    }
