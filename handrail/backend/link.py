"""One long-lived MCP client, which is replaced when it fails."""

import asyncio
import shlex
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import Context

import httpx2
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from handrail.backend import connector
from handrail.backend.calls import Failed
from handrail.backend.credentials import Credentials
from handrail.backend.http import address, client_for
from handrail.settings import Settings

# This is longer than a call may take, so a stdio server that starts slowly is ready for a later attempt.
HANDSHAKE_SECONDS = 30


class Unreachable(Exception):
    """No connection could be opened, so nothing was sent to the server."""


class TurnedAway(httpx2.RequestError):
    """The tool never ran: the server's HTTP status shows it, or there was no token to call it with."""


class Link:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        fixed = {"Authorization": settings.mcp_authorization, **(settings.mcp_headers or {})}
        self._credentials = Credentials(settings, fixed)
        self._http = self._http_client(settings.mcp_url) if settings.mcp_url else None
        self._refusal: int | None = None  # the last HTTP error status, which the MCP client hides
        self._current: _Connection | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def connect(self) -> "_Connection":
        """The present connection, which may still be opening."""
        if self._current is None or self._current.retired:
            self._current = _Connection(self._new_client)
            self._tasks.add(self._current.task)
            self._current.task.add_done_callback(self._tasks.discard)
        return self._current

    @asynccontextmanager
    async def client(self) -> AsyncIterator[Client]:
        """After an error in the block, later callers get a new client; present ones finish on this one."""
        connection = self.connect()
        await connection.settled.wait()
        if connection.client is None:
            raise Unreachable(f"HTTP {self._refusal}" if self._refusal else connection.failure)
        with connection.in_use():
            yield connection.client

    async def close(self) -> None:
        if self._current:
            self._current.retire()
            if not self._current.settled.is_set():
                self._current.task.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=self._settings.tool_seconds + 5)
        for task in self._tasks:
            task.cancel()
        await self._credentials.close()
        if self._http:
            await self._http.aclose()

    def _new_client(self) -> Client:
        self._refusal = None
        # Validating a result costs a second request, whose failure would hide that a write was made.
        if url := self._settings.mcp_url:
            transport = streamable_http_client(url, http_client=self._http, keep_open_on_network_error=True)
            return Client(transport, validate_tool_results=False, cache=None)
        if self._settings.shop:
            return Client(connector.process(self._settings), validate_tool_results=False, cache=None)
        command, *args = shlex.split(self._settings.mcp_command or "")
        return Client(
            StdioServerParameters(command=command, args=args), validate_tool_results=False, cache=None
        )

    def _http_client(self, url: str) -> httpx2.AsyncClient:
        # Only a POST starts a call. A GET resumes the answer to a call that has already run.
        async def sign(request: httpx2.Request) -> None:
            try:
                request.headers.update(await self._credentials.headers())
            except Failed as failure:
                raise (TurnedAway if request.method == "POST" else httpx2.RequestError)(
                    str(failure)
                ) from None

        async def note_status(response: httpx2.Response) -> None:
            self._refusal = response.status_code if response.is_error else None
            if response.status_code == 401:
                self._credentials.rejected(response.request)
            if response.status_code in (401, 403, 429) and response.request.method == "POST":
                raise TurnedAway(f"HTTP {response.status_code}")

        at = address(url, "HANDRAIL_MCP_URL should look like https://HOST/mcp")
        return client_for(at, self._settings, request=[sign], response=[note_status])


class _Connection:
    """A client lives in a task of its own, since its failures cancel the task that entered it."""

    def __init__(self, new_client: Callable[[], Client]) -> None:
        self.client: Client | None = None
        self.failure = "the connection closed"
        self.retired = False
        self.settled = asyncio.Event()
        self._users = 0
        self._unwanted = asyncio.Event()
        self.task = asyncio.create_task(self._hold(new_client), context=Context())

    @contextmanager
    def in_use(self) -> Iterator[None]:
        self._users += 1
        try:
            yield
        except Exception:
            self.retired = True
            raise
        finally:
            self._users -= 1
            if self.retired:
                self.retire()

    def retire(self) -> None:
        self.retired = True
        if not self._users:
            self._unwanted.set()

    async def _hold(self, new_client: Callable[[], Client]) -> None:
        try:
            async with asyncio.timeout(HANDSHAKE_SECONDS) as deadline, new_client() as client:
                deadline.reschedule(None)
                self.client = client
                self.settled.set()
                await self._unwanted.wait()
                self.client = None
        except Exception as error:
            self.failure = describe(error)
        finally:
            self.client, self.retired = None, True
            self.settled.set()


def describe(error: BaseException) -> str:
    """The kind of a failure, without its text, which may quote a customer or a secret."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error.__cause__, httpx2.RequestError):
        error = error.__cause__
    if isinstance(error, TurnedAway):
        return str(error)
    return f"MCP error {error.code}" if type(error) is MCPError else type(error).__name__
