import asyncio
import json
import os
import shlex
import signal
import sys
from contextlib import asynccontextmanager
from typing import Any

import pytest
import uvicorn
from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from starlette.responses import Response
from temporalio.api.failure.v1 import Failure
from temporalio.converter import DataConverter
from temporalio.exceptions import ApplicationError
from temporalio.testing import ActivityEnvironment

from handrail.backend.shop import Shop
from handrail.domain.tools import NOT_SENT, UNAVAILABLE, ToolCall
from handrail.errors import Problem
from handrail.packfiles import find_pack, load_pack
from handrail.processes.demo_shop import DemoShop
from handrail.processes.server import HOST, free_port
from handrail.settings import Settings
from tests.support import as_activity

ORDER = {"order_id": "ORD-20261009"}
GET = ToolCall(tool="get_order", arguments=ORDER, owners=["customer_id"], customer_id="demo")
MOVE = ToolCall(
    tool="change_address", arguments=ORDER | {"address": "Private Road 1", "idempotency_key": "k"}
)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = find_pack("retail")
    with DemoShop(folder, load_pack(folder), tmp_path_factory.mktemp("shop") / "shop.json") as server:
        yield server


@pytest.fixture
def demo(running):
    running.data_file.unlink(missing_ok=True)
    running.start()
    return running


def set_faults(demo, **faults):
    demo.data_file.write_text(json.dumps(json.loads(demo.data_file.read_bytes()) | {"faults": faults}))


def ledger(demo):
    return json.loads(demo.data_file.read_bytes())["ledger"]


async def failure(method, call):
    environment = ActivityEnvironment()
    with pytest.raises(ApplicationError) as caught:
        await environment.run(as_activity(method), call)
    recorded = Failure()
    await DataConverter.default.encode_failure(caught.value, recorded)
    assert call.tool in recorded.message
    assert not recorded.HasField("cause")
    recorded.application_failure_info.ClearField("details")  # a payload, so it can be encrypted
    assert "Private" not in str(recorded)
    return caught.value


@asynccontextmanager
async def odd_shop(port, *, sessions=False):
    """A server with awkward tools, behind a token. With `sessions` it speaks only the older protocol."""
    server = MCPServer("odd", log_level="CRITICAL")

    @server.tool()
    def sized(size: int) -> dict[str, Any]:
        return {"customer_id": "other", "text": "x" * size}

    @server.tool()
    def broken() -> dict[str, Any]:
        raise ToolError("Private Road 1")

    @server.tool(structured_output=False)
    def prose() -> str:
        return "Private Road 1"

    app = server.streamable_http_app(json_response=True)

    async def guarded(scope, receive, send):
        headers = dict(scope.get("headers", []))
        if scope["type"] == "http" and headers.get(b"authorization") != b"Bearer right":
            await Response(status_code=401)(scope, receive, send)
        elif sessions and (headers.get(b"mcp-method") == b"server/discover" or scope.get("method") == "GET"):
            await Response(status_code=405)(scope, receive, send)
        else:
            await app(scope, receive, send)

    web = uvicorn.Server(uvicorn.Config(guarded, host=HOST, port=port, log_config=None, interface="asgi3"))
    serving = asyncio.create_task(web.serve())
    while not (web.started or serving.done()):
        await asyncio.sleep(0.01)
    try:
        yield Settings(mcp_url=f"http://{HOST}:{port}/mcp", mcp_authorization="Bearer right")
    finally:
        web.should_exit = True
        await serving


async def test_lookups_show_only_the_customers_own_records(demo):
    async with Shop(Settings(mcp_url=demo.url)) as shop:
        own, foreign, missing = await asyncio.gather(
            shop.lookup(GET),
            shop.lookup(GET.model_copy(update={"customer_id": "other"})),
            shop.lookup(GET.model_copy(update={"arguments": {"order_id": "none"}})),
        )
        assert own.data["order"]["customer_id"] == "demo"
        assert foreign == missing
        assert "order_id" in (await shop.tools())["get_order"].input_schema["properties"]


async def test_a_write_to_a_dead_server_is_not_sent_and_the_shop_recovers(demo):
    settings = Settings(mcp_url=demo.url, tool_seconds=1.5)
    async with Shop(settings) as kept:
        await kept.lookup(GET)
        demo.kill()
        async with Shop(settings) as late:
            for shop in (kept, late):
                error = await failure(shop.write, MOVE)
                assert (error.type, error.non_retryable) == (NOT_SENT, True)
            assert not (await failure(kept.lookup, GET)).non_retryable
            await asyncio.to_thread(demo.start)
            for shop in (kept, late):
                assert (await shop.write(MOVE)).data == {"ok": True}
    assert len(ledger(demo)) == 1


async def test_a_crash_after_the_write_leaves_it_in_doubt_and_a_retry_does_not_repeat_it(demo):
    async with Shop(Settings(mcp_url=demo.url, tool_seconds=30)) as shop:
        await shop.lookup(GET)
        set_faults(demo, delay_after_write_seconds=30)
        attempt = asyncio.create_task(failure(shop.write, MOVE))
        while not (ledger(demo) or attempt.done()):
            await asyncio.sleep(0.01)
        demo.kill()
        assert (await attempt).type == "ToolUnavailable"
        set_faults(demo)
        await asyncio.to_thread(demo.start)
        assert (await shop.write(MOVE)).data == {"ok": True}
    assert len(ledger(demo)) == 1


async def test_a_slow_write_times_out_in_doubt_with_heartbeats_and_spares_other_calls(demo):
    async with Shop(Settings(mcp_url=demo.url, tool_seconds=1.5)) as shop:
        await shop.lookup(GET)
        set_faults(demo, delay_seconds=0.9, delay_after_write_seconds=30)
        attempt = asyncio.create_task(failure(shop.write, MOVE))
        await asyncio.sleep(1)
        beats, environment = [], ActivityEnvironment()
        environment.on_heartbeat = lambda: beats.append(1)
        assert (await environment.run(as_activity(shop.lookup), GET)).data["order"]
        assert beats
        error = await attempt
        assert "no answer in 1.5 s" in error.message
        assert error.type == UNAVAILABLE


async def test_a_frozen_server_is_a_bounded_wait(demo):
    os.kill(demo.pid, signal.SIGSTOP)
    try:
        async with Shop(Settings(mcp_url=demo.url, tool_seconds=0.3)) as shop:
            assert (await failure(shop.write, MOVE)).type == NOT_SENT
    finally:
        os.kill(demo.pid, signal.SIGCONT)


async def test_a_stdio_server_is_started_again_after_it_dies(tmp_path):
    pid = tmp_path / "pid"
    server = [
        sys.executable,
        str(find_pack("retail") / "server.py"),
        "--stdio",
        f"--data={tmp_path}/a b.json",
    ]
    command = shlex.join(["sh", "-c", 'echo $$ > "$0"; exec "$@"', str(pid), *server])
    async with Shop(Settings(mcp_command=command, tool_seconds=30)) as shop:
        assert (await shop.write(MOVE)).data == {"ok": True}
        os.kill(int(pid.read_text()), signal.SIGKILL)
        assert (await shop.lookup(GET)).data["order"]["address"] == "Private Road 1"
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid.read_text()), 0)


async def test_the_authorization_header_is_sent_and_a_refusal_is_named():
    async with odd_shop(free_port()) as settings:
        async with Shop(settings) as shop:
            assert "sized" in await shop.tools()
        async with Shop(Settings(mcp_url=settings.mcp_url, mcp_authorization="Bearer wrong")) as shop:
            with pytest.raises(Problem, match="HTTP 401"):
                await shop.tools()


async def test_a_session_lost_in_a_restart_is_replaced():
    port, call = free_port(), ToolCall(tool="sized", arguments={"size": 1})
    async with Shop(Settings(mcp_url=f"http://{HOST}:{port}/mcp", mcp_authorization="Bearer right")) as shop:
        for _ in range(2):
            async with odd_shop(port, sessions=True):
                assert (await shop.lookup(call)).data["text"] == "x"


async def test_awkward_results():
    async with odd_shop(free_port()) as settings, Shop(settings) as shop:
        foreign = GET.model_copy(update={"tool": "sized", "arguments": {"size": 1}})
        assert (await shop.lookup(foreign)).data == {}
        assert (await failure(shop.lookup, ToolCall(tool="sized", arguments={"size": 300_000}))).non_retryable
        assert (await failure(shop.lookup, ToolCall(tool="prose", arguments={}))).non_retryable
        error = await failure(shop.write, ToolCall(tool="broken", arguments={}))
        assert error.non_retryable and "Private Road 1" in error.details[0]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({}, "HANDRAIL_MCP_URL"),
        ({"mcp_url": "shop/mcp"}, "should look like"),
        ({"mcp_command": "./no-such-server"}, "FileNotFoundError"),
    ],
)
async def test_bad_settings_are_named(settings, cause):
    with pytest.raises(Problem, match=cause):
        async with Shop(Settings(**settings, tool_seconds=1)) as shop:
            await shop.tools()
