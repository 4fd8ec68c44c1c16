"""A model is offered, and can call, only tools that are known to change nothing."""

from typing import Any

import pytest
from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations

from handrail.authoring.check import check_pack
from handrail.backend.shop import Shop
from handrail.domain import calls
from handrail.errors import CallFailed
from handrail.models.tools import Catalogue
from handrail.packfiles import load_pack
from handrail.settings import Settings
from starter.api.server import listen, serving

HINTS = {"declared": True, "silent": None, "denied": False}
PACK = """\
name: shop
answer_tools: [declared, silent, denied]
flows: {help: {title: help, steps: [{handoff: HELP}]}}
"""
CALLED = []


@pytest.fixture(scope="module")
async def url():
    server = MCPServer("hints", log_level="CRITICAL")

    def add(name, hint):
        @server.tool(name, annotations=ToolAnnotations(read_only_hint=hint))
        def tool() -> dict[str, Any]:
            CALLED.append(name)
            return {}

    for each in HINTS.items():
        add(*each)
    app = server.streamable_http_app(json_response=True, stateless_http=True)
    async with serving(app, listen("127.0.0.1", 0)) as address:
        yield f"{address}/mcp"


def written(folder, more=""):
    (folder / "pack.yaml").write_text(PACK + more)
    return folder


@pytest.mark.parametrize(
    ("more", "allowed"), [("", ["declared"]), ("read_only: [silent, denied]", ["declared", "silent"])]
)
async def test_a_model_reaches_only_what_is_positively_read_only(url, tmp_path, more, allowed):
    pack, refused = load_pack(written(tmp_path, more)), []
    CALLED.clear()
    async with Shop(Settings(mcp_url=url), lambda: pack) as shop:
        for name in HINTS:  # as if it had been offered them all
            try:
                await shop.lookup(calls.for_model(pack, name, {}, "ann"))
            except CallFailed:
                refused.append(name)
        assert allowed == CALLED and len(refused) == len(HINTS) - len(allowed)
        assert list(await Catalogue(shop, 30).allowed(pack)) == allowed


async def test_check_says_which_tools_the_model_cannot_have(url, tmp_path):
    denied, silent = sorted(
        it.cause for it in (await check_pack(written(tmp_path), Settings(mcp_url=url))).mistakes
    )
    assert "'denied' has `readOnlyHint: false`" in denied
    assert "not offered 'silent'" in silent and "list it under `read_only`" in silent


async def test_a_tool_that_a_write_names_cannot_be_vouched_for(url, tmp_path):
    (tmp_path / "flows").mkdir()
    (tmp_path / "flows/pay.yaml").write_text("title: pay\nsteps: [{write: pay, summary: x, done: x}]")
    [mistake] = (await check_pack(written(tmp_path, "read_only: [pay]"), Settings())).mistakes
    assert "'pay' writes" in mistake.cause
