"""The business's tools, over MCP. An attempt is bounded here, and Temporal does the retries."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Self, TypeVar

import httpx2
from mcp import Client
from mcp.shared.exceptions import ConnectionClosedError, SessionNotFoundError
from mcp.types import Tool
from pydantic_core import to_json
from temporalio import activity
from temporalio.exceptions import ApplicationError

from activities.errors import Problem
from activities.heartbeat import heartbeating
from activities.settings import Settings
from activities.shop_link import Link, Unreachable, describe
from domain.base import Json
from domain.tools import NOT_SENT, ToolCall, ToolResult, only_owned

MAX_RESULT_BYTES = 256 * 1024
RECONNECT_SECONDS = 1.0

T = TypeVar("T")


class _Failed(Exception):
    def __init__(self, cause: str, *, sent: bool) -> None:
        super().__init__(cause)
        self.sent = sent  # whether the request may have reached the server


class Shop:
    def __init__(self, settings: Settings) -> None:
        self.configured = bool(settings.mcp_url or settings.mcp_command)
        self._seconds = settings.tool_seconds
        self._link = Link(settings)

    async def __aenter__(self) -> Self:
        if self.configured:
            self._link.connect()  # in the background: the server may be down just now
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._link.close()

    async def tools(self) -> dict[str, Tool]:
        async def list_all(client: Client) -> dict[str, Tool]:
            pages = [await client.list_tools()]
            while cursor := pages[-1].next_cursor:
                pages.append(await client.list_tools(cursor=cursor))
            return {tool.name: tool for page in pages for tool in page.tools}

        try:
            return await self._attempt(list_all, repeatable=True)
        except _Failed as failure:
            raise Problem(f"cannot list the MCP server's tools: {failure}") from None

    @activity.defn(name="lookup")
    async def lookup(self, call: ToolCall) -> ToolResult:
        return _bounded(call, only_owned(await self._call(call, writes=False), call) or {})

    @activity.defn(name="write")
    async def write(self, call: ToolCall) -> ToolResult:
        return _bounded(call, await self._call(call, writes=True))

    async def _call(self, call: ToolCall, *, writes: bool) -> Json:
        # Errors enter history and logs unencrypted, so they carry no arguments, server text or chained cause.
        try:
            async with heartbeating():
                result = await self._attempt(
                    lambda client: client.call_tool(call.tool, call.arguments), repeatable=not writes
                )
        except _Failed as failure:
            # After the first attempt, an earlier one may have arrived.
            first = not activity.in_activity() or activity.info().attempt == 1
            if writes and first and not failure.sent:
                raise ApplicationError(f"{call.tool}: {failure}", type=NOT_SENT, non_retryable=True) from None
            raise ApplicationError(f"{call.tool}: {failure}", type="ToolUnavailable") from None
        if result.is_error:
            raise ApplicationError(f"{call.tool}: the tool reported an error", type="ToolError")
        if not isinstance(result.structured_content, dict):
            raise _bad_result(call, "the result has no structured content")
        return result.structured_content

    async def _attempt(self, request: Callable[[Client], Awaitable[T]], *, repeatable: bool) -> T:
        """Unless `repeatable`, the request is made again only if it certainly never left."""
        if not self.configured:
            raise _Failed("neither HANDRAIL_MCP_URL nor HANDRAIL_MCP_COMMAND is set", sent=False)
        clock = asyncio.get_running_loop().time
        deadline = clock() + self._seconds
        last_try = clock() + min(RECONNECT_SECONDS, self._seconds / 3)
        while True:
            sent = False
            try:
                # Two timeouts: a slow handshake is left to go on, but a silent client is replaced.
                async with asyncio.timeout_at(deadline) as opening, self._link.client() as client:
                    opening.reschedule(None)
                    async with asyncio.timeout_at(deadline):
                        sent = True
                        return await request(client)
            except TimeoutError:
                raise _Failed(f"no answer in {self._seconds:g} s", sent=sent) from None
            except Exception as error:
                sent = sent and not _never_left(error)
                stale = isinstance(error, ConnectionClosedError | SessionNotFoundError)
                if clock() >= last_try or (sent and not (repeatable and stale)):
                    cause = str(error) if isinstance(error, Unreachable) else describe(error)
                    what = "the call failed" if sent else "could not connect"
                    raise _Failed(f"{what} ({cause})", sent=sent) from None
            await asyncio.sleep(min(0.1, self._seconds / 10))


def _never_left(error: Exception) -> bool:
    cause = error.__cause__
    # A GET that cannot connect is the client resuming the answer to a request that did leave.
    return isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout) and cause.request.method == "POST"


def _bounded(call: ToolCall, data: Json) -> ToolResult:
    if len(to_json(data)) > MAX_RESULT_BYTES:
        raise _bad_result(call, "the result is over 256 KB")
    return ToolResult(data=data)


def _bad_result(call: ToolCall, cause: str) -> ApplicationError:
    return ApplicationError(f"{call.tool}: {cause}", type="BadResult", non_retryable=True)
