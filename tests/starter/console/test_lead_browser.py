"""What a lead relies on: the pause switch does what it says, and the report counts what was delivered."""

import re
from functools import partial
from zoneinfo import ZoneInfo

import pytest
from playwright.async_api import expect

from handrail.domain import signals
from handrail.store import report
from starter.api.app import create_app
from starter.api.server import listen, serving
from starter.stack import rig as rigs
from tests.support import Talk, until


@pytest.fixture(scope="module")
async def on(servers):
    """A rig of its own, since a pause and the report cover every conversation. Drafts are soon overdue."""
    async with (
        rigs.rig(servers, draft_seconds=0.3) as own,
        serving(create_app(own.conversations), listen("127.0.0.1", 0)) as url,
    ):
        yield own, url


def overdue(view):
    return any(wait.overdue for wait in view.waits)


async def test_the_report_counts_neither_a_failed_reply_nor_a_voided_one(agent, on):
    late, failed, voided = (Talk(on[0]) for _ in range(3))
    await late.post("你好")
    await failed.post("你好")
    await failed.receive("failed")
    await voided.post("你好")
    await voided.act(signals.Takeover(agent="bob"))
    await voided.until(lambda view: "voided" in [message.status for message in view.messages])
    # The page is drawn once, so it is opened only when Redis has all that it is to show.
    stored = partial(report.read, on[0].conversations.store, report.Period(2, ZoneInfo("UTC")))
    await until(stored, lambda it: (it.whole.decisions.total(), it.whole.handoffs.total()) == (3, 2))
    page = await agent("lead", "admin", on=on)
    await page.goto("/console/report")
    await expect(page.locator("#automation > p")).to_contain_text("0%0 of 3 turns")
    await expect(page.locator("#first_reply > p")).to_contain_text("Nothing in this period")

    await late.receive()
    await until(stored, lambda it: it.whole.automatic and it.whole.first_replies)
    await page.reload()
    await expect(page.locator("#automation > p")).to_have_text(
        "33%1 of 3 turns had an automatic reply delivered. Not delivered, so not counted: 2"
    )
    await expect(page.locator("#automation rect title")).to_contain_text([": 33%"])
    await expect(page.locator("#first_reply small")).to_contain_text("Median of 1 ")
    await expect(page.locator("#first_reply b")).to_have_text(re.compile(r"^[\d.]+ (s|min)$"))


async def test_a_pause_says_what_it_holds_and_reassures_only_a_customer_who_wrote(agent, on):
    silent, writer = Talk(on[0]), Talk(on[0])
    await silent.say("两台键盘都退了，因为手感不好")
    await silent.say("确认")
    told = len((await silent.view()).messages)
    ann, lead = await agent("ann", on=on), await agent("lead", "admin", on=on)
    await lead.goto(f"/console/conversations/{silent.id}")
    await ann.goto("/console")

    asked = []
    ann.on("dialog", lambda dialog: asked.append(dialog.message) or dialog.accept())
    await ann.get_by_role("button", name="Pause automation").click()
    await expect(lead.locator("#paused")).to_contain_text("ann paused automation.")
    await expect(ann.locator("#paused")).to_contain_text("An admin can turn it on again.")
    await lead.locator("#paused summary").click()
    held, spared = await lead.locator("#paused p").all_inner_texts()
    assert "needs approval" in held and "we have your message" in spared
    assert asked[0].endswith(f"{held}\n\n{spared}")

    # The news of the refund is held as a draft, which turns overdue though the customer has written nothing.
    await lead.get_by_role("button", name="Approve", exact=True).click()
    await writer.post("退货运费谁承担？")
    await expect(ann.locator("#queue .row", has_text=silent.id)).to_contain_text("Overdue")
    assert len((await silent.until(overdue)).messages) == told
    assert "您的消息已收到" in await writer.receive()
    assert [message.kind for message in (await writer.view()).messages] == [None, "notice"]

    await lead.get_by_role("button", name="Turn it on again").click()
    await expect(lead.locator("#paused")).to_have_count(0)
