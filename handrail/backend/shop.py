"""The business's tools, over MCP or REST. Each call is one attempt, with a time limit."""

from collections.abc import Callable
from functools import cache, partial
from typing import Self

from mcp.types import Tool
from pydantic_core import to_json

from handrail.backend.mcp_server import McpServer
from handrail.backend.reading import read
from handrail.backend.rest.api import Api
from handrail.domain.base import Json
from handrail.domain.pack import Pack
from handrail.domain.tools import BAD_RESULT, MAX_RESULT_BYTES, ToolCall, ToolResult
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
        self._backend = (
            Api(settings, pack or (lambda: source().current())) if settings.openapi else McpServer(settings)
        )

    async def __aenter__(self) -> Self:
        self._backend.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._backend.close()

    async def tools(self) -> dict[str, Tool]:
        """Raises Problem if they cannot be listed."""
        return await self._backend.tools()

    async def lookup(self, call: ToolCall) -> ToolResult:
        return _bounded(call, await read(partial(self._backend.call, writes=False), call, self._seconds))

    async def write(self, call: ToolCall) -> ToolResult:
        result = _bounded(call, await self._backend.call(call, writes=True))
        return result.model_copy(update={"acknowledged": isinstance(self._backend, Api)})


def _bounded(call: ToolCall, data: Json) -> ToolResult:
    if len(to_json(data)) > MAX_RESULT_BYTES:
        raise CallFailed(BAD_RESULT, f"{call.tool}: the result is over 256 KB")
    return ToolResult(data=data)
