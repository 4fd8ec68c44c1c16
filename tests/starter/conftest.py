"""Chromium, and pages in it that are logged in."""

import os
import shutil
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import async_playwright, expect

from handrail.store import accounts
from starter import console
from starter.api.auth import COOKIE

# The first is the same engine with no window around it, and opens a page at a quarter of the cost.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
async def browser():
    found = next(filter(None, map(shutil.which, BROWSERS)), None)
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("neither Chromium nor Chrome is on PATH")
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=found)


@pytest.fixture
async def new_page(browser):
    """Each has cookies of its own. A script error, or anything that the security policy blocks, fails."""
    faults = []

    async def make(url, **options):
        context = await browser.new_context(**{"base_url": url, "locale": "en"} | options)
        await contexts.enter_async_context(context)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and faults.append(line.text)
        )
        return await context.new_page()

    async with AsyncExitStack() as contexts:
        yield make
    assert not faults


@pytest.fixture
async def page(new_page, rig, base_url):
    """Logged in as an admin."""
    made = await new_page(base_url)
    await made.request.get(await console.login_link(rig.conversations, base_url), max_redirects=0)
    return made


@pytest.fixture(scope="session")
def sessions():
    """Kept from test to test, because hashing a password is slow."""
    return {}


@pytest.fixture
def agent(new_page, sessions, rig, base_url):
    """`await agent("ann")` is a page logged in to that account, which is made on first use.

    `on` is another rig and its address, and `options` are those of Playwright's `new_context`.
    """

    async def log_in(name, role="agent", on=(rig, base_url), **options):
        store, url = on[0].conversations.store, on[1]
        if not await accounts.whose(store, sessions.get((url, name), "")):
            await accounts.add(store, name, role, "correct horse")
            sessions[url, name] = await accounts.log_in(store, name, "correct horse", "tests")
        await accounts.change(store, name, role)
        made = await new_page(url, **options)
        await made.context.add_cookies([{"name": COOKIE, "value": sessions[url, name], "url": url}])
        return made

    return log_in
