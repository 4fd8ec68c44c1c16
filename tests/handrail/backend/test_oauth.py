"""OAuth client credentials, on both kinds of backend."""

import asyncio
import base64
import logging
import time
from contextlib import asynccontextmanager
from types import SimpleNamespace
from urllib.parse import parse_qsl

import pytest
from fastapi import FastAPI
from fastapi.responses import JSONResponse, Response
from mcp.server.mcpserver import MCPServer

from handrail.backend import credentials
from handrail.backend.shop import Shop
from handrail.domain.pack import Pack
from handrail.domain.tools import NOT_ALLOWED, NOT_SENT, ToolCall
from handrail.errors import CallFailed, Problem
from handrail.settings import Settings
from starter.api.server import listen, serving
from tests.standins.api import recording

PAY = ToolCall(tool="pay", arguments={})
FLOW = {"title": "Pay", "steps": [{"write": "pay", "summary": "?", "done": "!"}]}
PACK = Pack(name="till", wording={}, flows={"pay": FLOW})
CLIENT = {"oauth_client_id": "handrail", "oauth_client_secret": "hush", "oauth_scope": "read write"}


@pytest.fixture(scope="module")
async def servers():
    world, mcp = SimpleNamespace(), MCPServer("till", log_level="CRITICAL")
    inner = mcp.streamable_http_app(json_response=True)
    app = FastAPI(lifespan=lambda _: mcp.session_manager.run())

    @mcp.tool()
    @app.post("/pay", operation_id="pay")
    def pay() -> dict[str, bool]:
        world.paid += 1
        return {"ok": True}

    @app.middleware("http")
    async def guard(request, proceed):
        known = request.url.path == "/openapi.json" or request.headers.get("Authorization") in world.valid
        return await proceed(request) if known else Response(status_code=401)

    app.mount("/", inner)
    async with recording() as world.issuer, serving(app, listen("127.0.0.1", 0)) as world.url:
        yield world


@pytest.fixture(params=[("openapi", "/openapi.json"), ("mcp_url", "/mcp")], ids=["rest", "mcp"])
def world(servers, request, monkeypatch, caplog):
    def issue(_):
        token = f"token-{len(servers.issuer.seen)}"
        servers.valid.add(f"Bearer {token}")
        return JSONResponse({"access_token": token, "token_type": "bearer", "expires_in": 3600})

    @asynccontextmanager
    async def shop(**more):
        name, path = request.param
        given = {name: servers.url + path, "oauth_token_url": f"{servers.issuer.url}/token", **CLIENT}
        async with Shop(Settings(**given | {"tool_seconds": 30} | more), lambda: PACK) as it:
            yield it

    servers.issuer.reset()
    servers.issuer.answer, servers.shop, servers.valid, servers.paid, servers.later = issue, shop, set(), 0, 0
    monkeypatch.setattr(
        credentials, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + servers.later)
    )
    caplog.set_level(logging.DEBUG)
    yield servers
    logged = "\n".join(it.getMessage() for it in caplog.get_records("call"))
    assert "hush" not in logged and "token-1" not in logged


async def test_one_token_serves_every_call_until_it_expires_or_is_rejected(world):
    async with world.shop(oauth_parameters={"audience": "till"}) as shop:
        await asyncio.gather(*(shop.write(PAY) for _ in range(3)))
        (asked,) = world.issuer.seen
        assert asked.headers["Authorization"] == f"Basic {base64.b64encode(b'handrail:hush').decode()}"
        form = {"grant_type": "client_credentials", "scope": "read write", "audience": "till"}
        assert dict(parse_qsl(asked.state.body.decode())) == form
        world.later = 3601
        await shop.write(PAY)
        assert len(world.issuer.seen) == 2
        world.valid.clear()
        await asyncio.gather(*(shop.write(PAY) for _ in range(3)))
    assert (len(world.issuer.seen), world.paid) == (3, 7)


async def test_a_token_that_is_still_good_outlasts_a_failed_renewal(world):
    async with world.shop(oauth_secret_in="body") as shop:
        await shop.write(PAY)
        assert b"client_secret=hush" in world.issuer.seen[0].state.body
        renewing = asyncio.Event()
        world.later, world.issuer.answer = 3550, lambda _: renewing.set() or Response(status_code=503)
        await shop.write(PAY)
        await asyncio.wait_for(renewing.wait(), 10)
        await shop.write(PAY)
    assert world.paid == 3


@pytest.mark.parametrize(
    ("status", "body", "kind", "cause"),
    [
        (200, {"access_token": "token-1"}, NOT_ALLOWED, "HTTP 401"),
        (401, {"error": "invalid_client", "error_description": "hush"}, NOT_ALLOWED, "invalid_client"),
        (503, {"error": "hush"}, NOT_SENT, "no OAuth token"),
    ],
)
async def test_a_write_with_no_good_token_never_ran(world, status, body, kind, cause):
    world.issuer.answer = lambda _: JSONResponse(body, status)
    async with world.shop() as shop:
        with pytest.raises(CallFailed, match=cause) as caught:
            await shop.write(PAY)
    assert (caught.value.kind, world.paid) == (kind, 0)
    assert len(world.issuer.seen) <= 2 and "hush" not in str(caught.value)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"oauth_client_id": "handrail"}, "needs all of"),
        (CLIENT | {"oauth_token_url": "auth.example"}, "should look like"),
        (CLIENT | {"oauth_token_url": "https://auth.example", "api_authorization": "x"}, "not both"),
        ({"api_headers": {"X-Key": "a\nb"}}, "one line"),
        ({"mcp_command": "server"}, "not both"),
    ],
)
def test_settings_that_cannot_work_are_refused_at_once(given, cause):
    with pytest.raises(Problem, match=cause):
        Shop(Settings(openapi="api.yaml", **given))
