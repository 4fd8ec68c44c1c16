"""Handrail with the widget on, and a shop's site on another origin that embeds it."""

import html
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import httpx2
import jwt
import pytest
from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from playwright.async_api import expect

from starter.api.app import create_app
from starter.api.server import listen, serving
from starter.client.conversations import Conversations
from starter.stack.rig import Rig

SECRET = "a-secret-for-tests-that-is-long-enough"
# All the tests come from one address.
ROOMY = {f"widget_{what}_per_hour": 100_000 for what in ("sessions", "messages", "photos")}


def sign(customer, seconds=3600, secret=SECRET):
    return jwt.encode({"sub": customer, "exp": int(time.time() + seconds)}, secret, "HS256")


@dataclass
class Host:
    """The shop's site."""

    url: str = ""
    pages: list = field(default_factory=list)

    def page(self, markup, headers=None):
        """Serve this HTML, and give its address."""
        self.pages.append(HTMLResponse(markup, headers=headers))
        return f"{self.url}/{len(self.pages) - 1}"


@dataclass
class Widget:
    rig: Rig
    url: str  # Handrail's
    host: Host
    sign = staticmethod(sign)

    def page(self, body="", lang="en", headers=None, **data):
        """The address of a page with the widget on it. `identity=...` becomes `data-identity`, and so on."""
        attributes = "".join(f' data-{name}="{html.escape(value)}"' for name, value in data.items() if value)
        return self.host.page(
            f'<!doctype html><html lang="{lang}"><meta charset="utf-8"><title>Shop</title>'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f'<main><h1>Shop</h1>{body}</main><script src="{self.url}/widget.js"{attributes} async></script>',
            headers,
        )


@pytest.fixture(scope="session")
async def host():
    made, app = Host(), FastAPI()

    @app.get("/{number:int}")
    async def page(number: int):
        return made.pages[number]

    async with serving(app, listen("127.0.0.1", 0)) as made.url:
        yield made


@pytest.fixture(scope="session")
def serve_widget(shared_rig, host):
    """`async with serve_widget() as widget` is one more web server on the shared rig, or on another.

    Give the `port` of one that has stopped to restart it. Other keywords are settings.
    """

    @asynccontextmanager
    async def serve(rig=shared_rig, port=0, **settings):
        own = {"widget_origins": [host.url], "widget_secret": SECRET, **ROOMY}
        settings = type(rig.settings)(**dict(rig.settings) | own | settings)
        desk = Conversations(settings, rig.conversations.temporal, rig.conversations.store)
        async with serving(create_app(desk), listen("127.0.0.1", port)) as url:
            yield Widget(rig, url, host)

    return serve


@pytest.fixture(scope="session")
async def shared_widget(serve_widget):
    async with serve_widget() as running:
        yield running


@pytest.fixture
async def widget(shared_widget, rig):
    """The shop is as first seeded, and its customers have no conversation in the widget yet."""
    store = rig.conversations.store
    await store.redis.delete(*(store.key("visits", customer) for customer in ("demo", "emma")))
    return shared_widget


@pytest.fixture
async def http(widget):
    async with httpx2.AsyncClient(base_url=widget.url, timeout=30) as client:
        yield client


@pytest.fixture
def visit(new_page, widget):
    """`await visit("emma")` is a browser of its own on the shop's page, with the chat open."""

    async def arrive(customer=None, on=widget, options=None, **page):
        made = await new_page(on.host.url, **{"reduced_motion": "reduce"} | (options or {}))
        await made.goto(on.page(**{"identity": customer and on.sign(customer)} | page))
        await made.locator(".launcher").click()
        await expect(made.get_by_role("dialog")).to_be_visible()
        return made

    return arrive
