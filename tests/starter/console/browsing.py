"""What the browser tests have in common."""

import asyncio
from contextlib import asynccontextmanager

from playwright.async_api import expect

from handrail.domain import signals


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def visit(cid, *pages, query=""):
    await asyncio.gather(*(page.goto(f"/console/conversations/{cid}{query}") for page in pages))


async def outgoing(rig, cid):
    return [m for m in (await rig.conversations.snapshot(cid)).messages if m.role != "customer"]


async def staff_texts(rig, cid):
    return [m.text for m in await outgoing(rig, cid) if m.role == "staff"]


async def waits(rig, cid):
    return [wait.kind for wait in (await rig.conversations.view(cid)).waits]


async def open_draft(page, rig, cid, text):
    await rig.say(cid, "你好")
    await rig.conversations.act(cid, signals.SetMode(mode="AI_ASSIST"))
    await rig.say(cid, text)
    await visit(cid, page)
    return (await rig.conversations.view(cid)).draft


async def leave_question(rig, cid, text):
    await rig.say(cid, text)
    if offered := (await outgoing(rig, cid))[-1].choices:
        await rig.say(cid, offered[-1].label, choice_id=offered[-1].id)  # none of these
    await rig.say(cid, "退货运费谁承担？")  # or the next miss would be the second in a row


async def at_rest(page):
    """Wait until the page's action has been answered, and its buttons take clicks and keys again."""
    await expect(page.locator("body.busy, [aria-disabled=true]")).to_have_count(0)


async def reply(page, text):
    await page.fill("#reply", text)
    await page.keyboard.press("Control+Enter")
    await expect(page.locator("body.busy")).to_have_count(0)


def answer_next_question(page, agree):
    """A future for the words of the page's next question."""
    asked = asyncio.get_running_loop().create_future()

    async def answer(dialog):
        await (dialog.accept() if agree else dialog.dismiss())
        asked.set_result(dialog.message)

    page.once("dialog", answer)
    return asyncio.wait_for(asked, 20)


@asynccontextmanager
async def held_up(page, pattern):
    """Keep the page's requests for those addresses waiting until the block ends."""
    released = asyncio.Event()

    async def hold(route):
        await released.wait()
        await route.continue_()

    await page.route(pattern, hold)
    try:
        yield
    finally:
        released.set()


def no_news(page):
    """The page learns nothing in this block, as if all of it fell between two polls."""
    return held_up(page, "**/console/conversations/*")
