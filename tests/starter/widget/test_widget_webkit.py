"""The widget's main dialogue in WebKit, the engine of Safari and of every browser on an iPhone.

Playwright drives only its own build of WebKit, so this speaks WebDriver to the system's.
"""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager

import httpx2
import pytest

from handrail.packfiles import find_pack, load_pack
from tests.support import until

ENTER = "\ue007"
FIND = "return [...document.querySelector('handrail-chat')?.shadowRoot.querySelectorAll(arguments[0]) ?? []]"


class Page:
    def __init__(self, http, session):
        self.http, self.session = http, session

    async def do(self, command, **body):
        answer = await self.http.post(f"/session/{self.session}/{command}", json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    async def texts(self, selector):
        """Of the widget's elements that match and can be seen."""
        script = f"{FIND}.filter(it => it.checkVisibility()).map(it => it.innerText)"
        return await self.do("execute/sync", script=script, args=[selector])

    async def act(self, selector, command, **body):
        found = await until(lambda: self.do("execute/sync", script=FIND, args=[selector]))
        [element] = found[-1].values()
        await self.do(f"element/{element}/{command}", **body)

    async def say(self, text):
        before = len(await until(lambda: self.texts(".message.ai")))
        await self.act(".composer textarea", "value", text=text + ENTER)
        await until(lambda: self.texts(".message.ai"), lambda replies: len(replies) > before)
        await until(lambda: self.texts(".typing"), lambda dots: not dots)


@contextmanager
def running(*command, **how):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **how) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def driver(tmp_path):
    """The address of WebKit's driver, which has a screen of its own."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("WebKitWebDriver or Xvfb is not on PATH")
    with ExitStack() as stack:
        screen = stack.enter_context(running("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"))
        own = {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(tmp_path), "LANG": "C.UTF-8"}
        own |= {"PATH": os.environ["PATH"], "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}  # there is no GPU
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        stack.enter_context(running("WebKitWebDriver", f"--port={port}", env=own))
        yield f"http://127.0.0.1:{port}"


@pytest.fixture
async def page(driver):
    patient = httpx2.AsyncHTTPTransport(retries=6)  # until the driver listens
    async with httpx2.AsyncClient(base_url=driver, transport=patient, timeout=60) as http:
        answer = await http.post("/session", json={"capabilities": {}})
        assert answer.is_success, answer.text
        made = Page(http, answer.json()["value"]["sessionId"])
        yield made
        await http.delete(f"/session/{made.session}")


async def test_the_seed_dialogue_under_a_strict_security_policy_with_a_reload(page, widget, http):
    policy = f"default-src 'none'; script-src {widget.url}; connect-src {widget.url}; "
    policy += f"img-src {widget.url}; require-trusted-types-for 'script'"
    identity = widget.sign("demo")
    headers = {"Content-Security-Policy": policy}
    await page.do("url", url=widget.page(lang="zh-CN", headers=headers, identity=identity))
    await page.act(".launcher", "click")
    address, which, exchange, _, question = load_pack(find_pack("retail")).demo.suggestions
    for text in (address, which, exchange, "浙江省杭州市西湖区文三路 100 号", "确认"):
        await page.say(text)
    [done] = await until(lambda: page.texts(".proposal.done"))
    assert "文三路 100 号" in done

    await until(lambda: page.texts(".proposal.open"))
    await page.do("refresh")
    await page.act(".proposal.open .primary:enabled", "click")
    await until(lambda: page.texts(".proposal.done"), lambda cards: len(cards) == 2)
    session = await http.post("/v1/widget/session", json={"identity": identity})
    writes = await widget.rig.writes(session.json()["conversation_id"])
    assert [write.arguments["order_id"] for write in writes] == ["ORD-20261009"] * 2

    await page.say(question)
    await page.act(".source summary", "click")
    [source] = await until(lambda: page.texts(".source[open] p"))
    assert "运费" in source
