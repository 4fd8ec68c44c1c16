"""The demo storefront over HTTP."""

import json
import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import httpx2
import pytest
from markupsafe import escape

from handrail import locales
from starter.api.app import create_app
from starter.stack import rig as rigs

SITE = "http://localhost:8000"
WIDGET = {"widget_secret": "s" * 40, "widget_origins": [SITE]}
PLAIN = "name: tiny_firm\nflows: {hello: {title: Hello, steps: [{say: Hi}]}}\n"


def visitor(app, peer="127.0.0.1"):
    return httpx2.AsyncClient(transport=httpx2.ASGITransport(app, client=(peer, 1)), base_url=SITE)


@asynccontextmanager
async def storefront(servers, pack="retail"):
    async with rigs.rig(servers, work=False, pack=pack, mcp_command="unused", **WIDGET) as rig:
        yield create_app(rig.conversations, local=True)


@pytest.fixture(scope="module")
async def app(servers):
    async with storefront(servers) as made:
        yield made


def identity(page):
    found = re.search(r'<script src="/widget.js" data-identity="(.+?)"', page.text)
    return found and found[1]


async def test_the_switcher_signs_identities_that_the_widget_takes(app):
    async with visitor(app) as web:

        async def conversation(url):
            session = await web.post("/v1/widget/session", json={"identity": identity(await web.get(url))})
            return session.raise_for_status().json()["conversation_id"]

        default, demo, emma = [await conversation(f"/chat?customer={id}") for id in ("", "demo", "emma")]
        assert default == demo != emma
        assert identity(await web.get("/chat?guest=1")) is None
        assert "Where is my desk lamp?</button>" in (await web.get("/chat?customer=emma")).text
        assert "机械键盘</b>" in (await web.get("/chat?language=zh")).text


async def test_it_answers_only_this_machine_and_this_site_and_never_under_serve(app):
    async with visitor(app) as web:
        assert "frame-ancestors 'none'" in (await web.get("/chat")).headers["Content-Security-Policy"]
        for headers in (
            {"Host": "localhost.example.com"},
            {"Origin": "http://example.com"},
            {"Sec-Fetch-Site": "cross-site"},
            {"Sec-Fetch-Site": "same-site"},
        ):
            assert (await web.get("/chat", headers=headers)).status_code == 403
    for peer in ("192.0.2.1", "unknown"):
        async with visitor(app, peer) as web:
            assert (await web.get("/chat")).status_code == 403
    async with visitor(create_app(app.state.conversations)) as web:
        for path in ("/chat", "/chat/pictures/lamp-white.svg"):
            assert (await web.get(path)).status_code == 404


async def test_pictures_cannot_run_scripts_and_no_other_file_is_served(app):
    async with visitor(app) as web:
        picture = await web.get("/chat/pictures/lamp-white.svg")
        assert picture.headers["Content-Type"] == "image/svg+xml"
        assert "sandbox" in picture.headers["Content-Security-Policy"]
        for name in ("..%2Fshop.yaml", "%2E%2E", "%00.svg", "x" * 5000):
            assert (await web.get(f"/chat/pictures/{name}")).status_code == 404


async def test_a_pack_with_no_demo_gets_a_page_and_texts_stay_text(servers, tmp_path):
    markup = '"><img src=x>'
    (tmp_path / "pack.yaml").write_text(f"{PLAIN}widget: {json.dumps({'suggestions': [markup]})}")
    async with storefront(servers, str(tmp_path)) as app, visitor(app) as web:
        page = await web.get("/chat", params={"customer": markup})
    assert "Tiny Firm" in page.text and identity(page)
    assert f"<b>{escape(markup)}</b>" in page.text and f"{escape(markup)}</button>" in page.text
    assert "<img src=x" not in page.text


async def test_the_page_is_in_the_nearest_of_the_packs_languages(servers, tmp_path):
    (tmp_path / "pack.yaml").write_text(f"{PLAIN}language: en\nlanguages: [en, fa]")
    (tmp_path / "locales").mkdir()
    shutil.copy(Path(locales.__file__).with_name("en.yaml"), tmp_path / "locales/fa.yaml")
    async with storefront(servers, str(tmp_path)) as app, visitor(app) as web:
        persian = await web.get("/chat", headers={"Accept-Language": "fa-IR,en;q=0.5"})
        other = await web.get("/chat?language=zh")
    assert '<html lang="fa" dir="rtl"' in persian.text and '<html lang="en" dir="ltr"' in other.text
    assert re.findall(r'<li><a href="[^"]*language=(\w+)"', other.text) == ["en", "fa"]
