"""The business's tools, over MCP or REST. Each call is one attempt, with a time limit."""

import asyncio
from collections.abc import Callable, Mapping
from functools import cache
from typing import Self

from mcp.types import Tool
from pydantic_core import to_json

from handrail.backend.calls import Failed
from handrail.backend.mcp_server import McpServer
from handrail.backend.read_only import only_reads
from handrail.backend.reading import read
from handrail.backend.rest.api import Api
from handrail.domain.base import Json
from handrail.domain.pack import Pack
from handrail.domain.tools import BAD_RESULT, MAX_RESULT_BYTES, TOOL_ERROR, ToolCall, ToolResult
from handrail.errors import CallFailed, Problem
from handrail.packfiles import PackSource, find_pack
from handrail.settings import Settings


class Shop:
    def __init__(self, settings: Settings, pack: Callable[[], Pack] | None = None) -> None:
        """`pack` gives the pack as it is now, by default the settings' own. REST calls only what it names."""
        if settings.openapi and (settings.mcp_url or settings.mcp_command):
            raise Problem("set HANDRAIL_OPENAPI or an MCP server, not both")
        self.configured = settings.has_backend
        self._seconds = settings.tool_seconds
        source = cache(lambda: PackSource(find_pack(settings.pack)))
        self._pack = pack or (lambda: source().current())
        self._backend = Api(settings, self._pack) if settings.openapi else McpServer(settings)

    async def __aenter__(self) -> Self:
        self._backend.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._backend.close()

    async def tools(self) -> Mapping[str, Tool]:
        """Look only at those that are needed: see `Listing`. Raises Problem if they cannot be listed."""
        return await self._backend.tools()

    async def lookup(self, call: ToolCall) -> ToolResult:
        if call.by_model:
            await self._require_read_only(call)
        return _bounded(call, await read(self._backend.read, call, self._seconds))

    async def write(self, call: ToolCall) -> ToolResult:
        body = await self._backend.write(call)
        return ToolResult(data={}, acknowledged=True) if body is None else _bounded(call, body)

    async def _require_read_only(self, call: ToolCall) -> None:
        """By what the backend and the pack say now, whatever the model was offered."""
        try:
            tool = await self._backend.tool(call.tool)
        except Failed as failure:
            raise failure.of(call, writes=False) from None
        if not (tool and only_reads(tool, await asyncio.to_thread(self._pack))):
            raise CallFailed(TOOL_ERROR, f"{call.tool}: not called, since it is not known to be read-only")


def _bounded(call: ToolCall, data: Json) -> ToolResult:
    if len(to_json(data)) > MAX_RESULT_BYTES:
        raise CallFailed(BAD_RESULT, f"{call.tool}: the result is over 256 KB")
    return ToolResult(data=data)
