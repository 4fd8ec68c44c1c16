"""Calling an MCP server's tools. Each call is one attempt, with a time limit."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

import httpx2
from mcp import Client, MCPError
from mcp.shared.exceptions import ConnectionClosedError, SessionNotFoundError
from mcp.types import INVALID_PARAMS, METHOD_NOT_FOUND, CallToolResult, TextContent, Tool

from handrail.backend import mcp_results
from handrail.backend.calls import RECONNECT_SECONDS, Failed, Read, is_digits, wants_number
from handrail.backend.credentials import ERRORS
from handrail.backend.link import Link, TurnedAway, Unreachable, describe
from handrail.domain.base import Json
from handrail.domain.tools import ToolCall
from handrail.errors import Problem
from handrail.settings import Settings

BARRED = (
    "HTTP 401",
    "HTTP 403",
    f"MCP error {METHOD_NOT_FOUND}",
    *(f"no OAuth token: {it}" for it in ERRORS),
)

T = TypeVar("T")


class McpServer:
    def __init__(self, settings: Settings) -> None:
        self._configured = bool(settings.shop or settings.mcp_url or settings.mcp_command)
        self._seconds = settings.tool_seconds
        self._link = Link(settings)
        self._known: dict[str, Tool] = {}

    def open(self) -> None:
        if self._configured:
            self._link.connect()  # in the background: the server may be down just now

    async def close(self) -> None:
        await self._link.close()

    async def tools(self) -> dict[str, Tool]:
        try:
            return await self._attempt(_list_tools, repeatable=True)
        except Failed as failure:
            raise Problem(f"cannot list the MCP server's tools: {failure}") from None

    async def tool(self, name: str) -> Tool | None:
        return (await self._attempt(_list_tools, repeatable=True)).get(name)

    async def read(self, call: ToolCall) -> Read:
        return Read(mcp_results.of_read(call, await self._call(call, writes=False)))

    async def write(self, call: ToolCall) -> Json:
        return mcp_results.of_write(call, await self._call(call, writes=True))

    async def _call(self, call: ToolCall, *, writes: bool) -> CallToolResult:
        # An error's message is logged, so it carries no arguments, server text or chained cause.
        async def request(client: Client) -> CallToolResult:
            try:
                return await client.call_tool(call.tool, arguments)
            except MCPError as error:
                if not _is_answer(error):
                    raise
                return CallToolResult(content=[TextContent(type="text", text=error.message)], is_error=True)

        try:
            arguments = await self._typed(call)
            return await self._attempt(request, repeatable=not writes)
        except Failed as failure:
            raise failure.of(call, writes=writes) from None

    async def _typed(self, call: ToolCall) -> Json:
        """Ids are text within Handrail. A tool whose schema asks for a number is given one."""
        digits = [name for name, value in call.arguments.items() if is_digits(value)]
        if digits and call.tool not in self._known:
            with suppress(Failed):  # the call itself will say what is wrong
                self._known = await self._attempt(_list_tools, repeatable=True)
        tool = self._known.get(call.tool)
        schemas = tool.input_schema.get("properties", {}) if tool else {}
        numbers = [name for name in digits if isinstance(it := schemas.get(name), dict) and wants_number(it)]
        return call.arguments | {name: int(call.arguments[name]) for name in numbers}

    async def _attempt(self, request: Callable[[Client], Awaitable[T]], *, repeatable: bool) -> T:
        """Unless `repeatable`, the request is made again only if it certainly never left."""
        if not self._configured:
            raise Failed(
                "none of HANDRAIL_SHOP, HANDRAIL_MCP_URL, HANDRAIL_MCP_COMMAND and HANDRAIL_OPENAPI is set",
                sent=False,
            )
        clock = asyncio.get_running_loop().time
        deadline = clock() + self._seconds
        last_try = clock() + min(RECONNECT_SECONDS, self._seconds / 3)
        while True:
            sent = False
            try:
                # The deadline is applied twice. If it passes during the handshake, the connection goes on
                # opening for a later call. If it passes during the request, the client is replaced.
                async with asyncio.timeout_at(deadline) as opening, self._link.client() as client:
                    opening.reschedule(None)
                    async with asyncio.timeout_at(deadline):
                        sent = True
                        return await request(client)
            except TimeoutError:
                raise Failed(f"no answer in {self._seconds:g} s", sent=sent) from None
            except Exception as error:
                sent = sent and not _never_left(error)
                stale = isinstance(error, ConnectionClosedError)
                if clock() >= last_try or (sent and not (repeatable and stale)):
                    cause = str(error) if isinstance(error, Unreachable) else describe(error)
                    what = "the call failed" if sent else "could not connect"
                    raise Failed(f"{what} ({cause})", sent=sent, barred=cause in BARRED) from None
            await asyncio.sleep(min(0.1, self._seconds / 10))


async def _list_tools(client: Client) -> dict[str, Tool]:
    pages = [await client.list_tools()]
    while cursor := pages[-1].next_cursor:
        pages.append(await client.list_tools(cursor=cursor))
    return {tool.name: tool for page in pages for tool in page.tools}


def _is_answer(error: MCPError) -> bool:
    """Whether the server itself rejected the arguments. The client also raises MCPError if a call breaks."""
    return type(error) is MCPError and error.code == INVALID_PARAMS


def _never_left(error: Exception) -> bool:
    cause = error.__cause__
    if isinstance(cause, TurnedAway) or isinstance(error, SessionNotFoundError) or describe(error) in BARRED:
        return True
    # Only a POST counts. A GET resumes the answer to a request that the server has already received.
    return isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout) and cause.request.method == "POST"
