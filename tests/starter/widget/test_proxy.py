"""The console and the widget behind nginx and TLS, with the blocks that the guides give."""

import os
import re
import shutil
import socket
import ssl

import httpx2
import pytest
from playwright.async_api import expect

from handrail.processes.server import HOST, Server, free_port
from handrail.store import accounts
from starter.api.auth import COOKIE
from tests.certificates import issue
from tests.docs.pages import Page
from tests.starter.console.browsing import button, reply, visit
from tests.starter.widget.conftest import Widget
from tests.starter.widget.visitor import PNG, Visitor

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
SESSIONS = 2
# Every address of 127.0.0.0/8 is this machine's. The first four stand for the office.
OFFICE = "127.0.0.0/30"


class Proxy(Server):
    def __init__(self, folder, upstream):
        self.port, self.files = free_port(), issue(folder)
        super().__init__("nginx", folder, [self.port])
        self.url = f"https://{HOST}:{self.port}"
        here = {
            "http://127.0.0.1:8000": upstream,
            "listen 443": f"listen {HOST}:{self.port}",
            "/etc/nginx/handrail.pem": self.files.certificate,
            "/etc/nginx/handrail.key": self.files.key,
            "/etc/nginx/": f"{folder}/",
            "10.0.0.0/8": OFFICE,
        }
        for page, name in (("widget", "handrail-widget.conf"), ("deploying", "site.conf")):
            [block] = re.findall(r"^```nginx\n(.*?)^```", Page(f"guides/{page}.md").text, re.M | re.S)
            for documented, actual in here.items():
                block = block.replace(documented, str(actual))
            (folder / name).write_text(block)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {} "
            "http { access_log off; include site.conf; "
            + " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
            + "}"
        )

    def _command(self):
        return [NGINX, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def _answers(self):
        socket.create_connection((HOST, self.port)).close()
        return True

    def client(self, address, **headers):
        trusting = ssl.create_default_context(cafile=self.files.authority)
        transport = httpx2.AsyncHTTPTransport(verify=trusting, local_address=address)
        return httpx2.AsyncClient(base_url=self.url, transport=transport, headers=headers, timeout=30)


@pytest.fixture(scope="module")
async def proxy(serve_widget, tmp_path_factory):
    if NGINX is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx is not installed")
    async with serve_widget(widget_sessions_per_hour=SESSIONS) as behind:
        with Proxy(tmp_path_factory.mktemp("nginx"), behind.url) as running:
            yield running


async def test_staff_log_in_and_answer_a_customer_in_the_widget(proxy, new_page, rig, host, cid):
    await accounts.add(rig.conversations.store, cid, "agent", "correct horse")
    staff = await new_page(proxy.url, ignore_https_errors=True)
    await staff.goto("/console/")  # its redirects must lead back through the proxy
    await staff.fill("[name=name]", cid)
    await staff.fill("[name=password]", "correct horse")
    await button(staff, "Log in").click()
    await expect(staff).to_have_url(f"{proxy.url}/console")
    [cookie] = [each for each in await staff.context.cookies() if each["name"] == COOKIE]
    assert cookie["secure"] and cookie["httpOnly"]

    widget = Widget(rig, proxy.url, host)
    customer = await new_page(host.url, ignore_https_errors=True, reduced_motion="reduce")
    async with customer.expect_response("**/v1/widget/session") as session:
        await customer.goto(widget.page(identity=widget.sign(cid)))
        await customer.locator(".launcher").click()
    await customer.fill(".composer textarea", "hello")
    await customer.keyboard.press("Enter")
    await expect(customer.locator(".message.ai")).to_have_count(2)
    await visit((await (await session.value).json())["conversation_id"], staff)
    await reply(staff, "This is a person.")
    await expect(customer.get_by_text("This is a person.").first).to_be_visible()


async def test_events_arrive_while_the_stream_is_open_and_the_largest_photo_passes(proxy, rig):
    async with proxy.client("127.0.0.10") as http:
        visitor = await Visitor.arrive(http)
        async with visitor.listening() as stream:
            assert await stream.opened()
            await visitor.send("你好")
            assert await stream.until(lambda it: any(each["role"] == "ai" for each in it.messages))
        photo = PNG.ljust(rig.settings.widget_photo_bytes, b"\0")
        assert (await visitor.post("photos", content=photo)).is_success


async def test_limits_count_the_callers_own_address_whatever_it_claims(proxy):
    async def arrive(address, claimed):
        async with proxy.client(address, **{"X-Forwarded-For": claimed}) as http:
            return (await http.post("/v1/widget/session", json={})).status_code

    statuses = [await arrive("127.0.0.11", f"192.0.2.{number}") for number in range(SESSIONS + 1)]
    assert statuses == [200] * SESSIONS + [429]
    assert await arrive("127.0.0.12", "127.0.0.11") == 200


async def test_only_the_office_reaches_the_console_and_only_from_its_own_pages(proxy, cid):
    async with proxy.client("127.0.0.13") as outside:
        for path in ("/console/login", "/healthz", "/docs", "/v1/outbox/claim"):
            assert (await outside.get(path)).status_code == 403
        assert (await outside.get("/widget.js")).status_code == 200
        assert (await outside.post("/v1/shop/webhook")).headers["Content-Type"] == "application/json"
        other_site = {"Origin": "https://elsewhere.example"}
        assert (await outside.post("/v1/widget/session", json={}, headers=other_site)).status_code == 403
    async with proxy.client("127.0.0.2") as office:
        form = {"name": cid, "password": "wrong"}
        assert (await office.post("/console/login", data=form, headers=other_site)).status_code == 403
        # With no Sec-Fetch-Site, as from an old browser, the origin is compared with the Host.
        own = await office.post("/console/login", data=form, headers={"Origin": proxy.url})
        assert own.status_code == 401
