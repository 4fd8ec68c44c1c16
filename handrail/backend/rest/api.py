"""Calling a REST API's operations. Each call is one attempt, with a time limit."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from contextvars import Context
from dataclasses import dataclass

import httpx2
from mcp.types import Tool

from handrail.backend import http
from handrail.backend.calls import RECONNECT_SECONDS, Failed, Read
from handrail.backend.credentials import Credentials
from handrail.backend.rest import answers, document, requests
from handrail.backend.rest.operations import CHANGING, Listing, Operation, operations
from handrail.domain.base import Json
from handrail.domain.pack import Pack
from handrail.domain.templates import PackFault, evaluate
from handrail.domain.tools import BAD_RESULT, NO_ROUTE, TOOL_ERROR, ToolCall
from handrail.errors import CallFailed, Problem
from handrail.settings import Settings

MAX_BODY_BYTES = 8 * 1024 * 1024
DOCUMENT_SECONDS = 30  # longer than a call may take, so a slow document is ready for a later attempt
REREAD_SECONDS = 10  # how often an operation that the document lacks has it read again
KEY = re.compile(r"[A-Za-z0-9_.:-]{1,200}")
NO_BASE = "the OpenAPI document names no server, so set HANDRAIL_API_URL, such as https://HOST/v1"
ELSEWHERE = "credentials go only to HANDRAIL_API_URL or to the host that serves the OpenAPI document"
WRONG_BASE = "and nothing shows that the API is at this address; check HANDRAIL_API_URL"
NOBODY = "0"  # a made-up customer's id


@dataclass
class _Progress:
    sent: bool = False  # whether the operation may have run

    async def trace(self, event: str, info: Json) -> None:
        if event.endswith("send_request_headers.started") and info["request"].method != b"CONNECT":
            self.sent = True


class Api:
    def __init__(self, settings: Settings, pack: Callable[[], Pack]) -> None:
        self._settings, self._pack = settings, pack
        self._source = (settings.openapi or "").strip()
        if document.is_url(self._source):
            http.address(
                self._source, "HANDRAIL_OPENAPI should be a path, or look like https://HOST/openapi.json"
            )
        advice = "HANDRAIL_API_URL should look like https://HOST/v1"
        self._base = http.address(settings.api_url, advice) if settings.api_url else None
        fixed = {"Authorization": settings.api_authorization, **(settings.api_headers or {})}
        self._credentials = Credentials(settings, fixed)
        self._clients: dict[str, httpx2.AsyncClient] = {}
        self._operations: dict[str, Operation] = {}
        self._reading: asyncio.Task[str | None] | None = None
        self._read_at = 0.0
        self._proven: set[httpx2.URL] = set()  # the base URLs at which the API has answered
        # Names are only ever added, since an open task goes on with the pack as it was when it began.
        self._allowed: set[tuple[str, bool]] = set()
        self._keys: set[tuple[str, str]] = set()

    def open(self) -> None:
        """Start reading the document, in the background: its server may be down just now."""
        if self._reading is None or self._reading.done():
            self._reading = asyncio.create_task(self._read(), context=Context())

    async def close(self) -> None:
        if self._reading:
            self._reading.cancel()
            await asyncio.wait([self._reading])
        await self._credentials.close()
        while self._clients:
            await self._clients.popitem()[1].aclose()

    async def tools(self) -> Mapping[str, Tool]:
        try:
            async with asyncio.timeout(self._settings.tool_seconds):
                await self._know(None)
        except TimeoutError:
            raise Problem("cannot read the OpenAPI document: no answer in time") from None
        except Failed as failure:
            raise Problem(str(failure)) from None
        return await asyncio.to_thread(self._tools)

    def _tools(self) -> Mapping[str, Tool]:
        pack = self._note_pack()
        tools = Listing(self._operations, lambda operation: self._as_called(operation, pack))
        for name in pack.read_tools | {step.write for step in pack.write_steps}:
            tools.get(name)  # expanded in this thread, so that the event loop need not do it
        return tools

    def _as_called(self, operation: Operation, pack: Pack) -> Tool:
        """With the pack's idempotency key as an argument, and the reason if it is never called."""
        tool = operation.tool
        for name, key in self._keys:
            if name == operation.name and (header := _key_header(operation, key, pack)):
                schema = tool.input_schema
                schema = schema | {"properties": {key: {"type": "string"}} | schema["properties"]}
                schema["required"] = [key if it == header else it for it in schema["required"]]
                tool = tool.model_copy(update={"input_schema": schema})
        if cause := self._misdirected(operation):
            tool = tool.model_copy(update={"meta": {**(tool.meta or {}), "barred": cause}})
        return tool

    async def tool(self, name: str) -> Tool | None:
        await self._know(name)
        return self._operations[name].tool if name in self._operations else None

    async def read(self, call: ToolCall) -> Read:
        async with self._attempt(call, writes=False) as (pack, progress):
            try:
                request = await self._request(call, pack, writes=False)
            except requests.NoSuchPath:
                return Read({})
            answer = await self._exchange(request, progress, repeatable=True)
            base = self._base_of(self._operations[call.tool])
            if answer.status < 300:
                self._proven.add(base)
            elif answer.status in answers.MISSING and base not in self._proven:
                if not await self._serves(base, request, pack, call.customer_id):
                    raise CallFailed(NO_ROUTE, f"{call.tool}: HTTP {answer.status}, {WRONG_BASE}")
                self._proven.add(base)
            return answers.of_read(call, answer)

    async def write(self, call: ToolCall) -> Json | None:
        async with self._attempt(call, writes=True) as (pack, progress):
            request = await self._request(call, pack, writes=True)
            answer = await self._exchange(request, progress, repeatable=False)
            return answers.of_write(call, answer, pack.rest.statuses)

    async def _serves(
        self, base: httpx2.URL, missed: httpx2.Request, pack: Pack, customer: str | None
    ) -> bool:
        """Whether the API is at this address. A wrong address answers 404 too, as for a missing record."""
        probes, values = [], {"customer_id": customer or NOBODY}
        for listing in (slot.all for slot in pack.records.values()):
            with suppress(PackFault, requests.Unfit):
                arguments = {name: evaluate(source, values) for name, source in listing.args.items()}
                probe = await self._request(
                    ToolCall(tool=listing.tool, arguments=arguments), pack, writes=False
                )
                probes += [probe] if self._base_of(self._operations[listing.tool]) == base else []
        for probe in probes:
            status = (await self._exchange(probe, _Progress(), repeatable=True)).status
            if status < 300 or status in (400, 422):  # which finds fault with the made-up customer's id
                return True
        if probes:
            return False
        # With no list to ask for, ask the route itself. One that exists names its methods.
        asking = httpx2.Request("OPTIONS", missed.url, headers=http.AGENT)
        asking.headers.update(await self._credentials.headers())
        with suppress(httpx2.HTTPError):
            response = await self._client(missed.url).send(asking, stream=True)
            await response.aclose()
            return "allow" in response.headers
        return False

    @asynccontextmanager
    async def _attempt(self, call: ToolCall, *, writes: bool) -> AsyncIterator[tuple[Pack, _Progress]]:
        """Keeps the time, and turns whatever goes wrong into a `CallFailed`."""
        progress, seconds = _Progress(), self._settings.tool_seconds
        try:
            async with asyncio.timeout(seconds):
                yield await asyncio.to_thread(self._note_pack), progress
            return
        except requests.Unfit as unfit:
            if not writes:
                raise CallFailed(TOOL_ERROR, f"{call.tool}: {unfit}", str(unfit)) from None
            failure = Failed(str(unfit), sent=False, barred=True)
        except http.TooLarge:
            cause = f"the answer is over {MAX_BODY_BYTES >> 20} MB"
            raise CallFailed(BAD_RESULT, f"{call.tool}: {cause}", cause) from None
        except TimeoutError:
            failure = Failed(f"no answer in {seconds:g} s", sent=progress.sent)
        except Problem as problem:
            failure = Failed(str(problem), sent=progress.sent, barred=True)
        except Failed as failed:
            failure = failed
        raise failure.of(call, writes=writes)

    def _note_pack(self) -> Pack:
        pack = self._pack()
        self._allowed |= {(name, False) for name in pack.read_tools}
        self._allowed |= {(step.write, True) for step in pack.write_steps}
        self._keys = self._keys | {(it.write, it.idempotency) for it in pack.write_steps if it.idempotency}
        return pack

    async def _request(self, call: ToolCall, pack: Pack, *, writes: bool) -> httpx2.Request:
        if (call.tool, writes) not in self._allowed:
            raise requests.Unfit(f"the pack does not name it as a {'write' if writes else 'read'}")
        await self._know(call.tool)
        if (operation := self._operations.get(call.tool)) is None:
            raise requests.Unfit("the OpenAPI document has no such operation")
        if not writes and operation.method in CHANGING:  # a read has no consent behind it
            raise requests.Unfit(f"a {operation.method} cannot serve as a read")
        arguments, headers = dict(call.arguments), {}
        for name in call.arguments if writes and call.idempotent else ():
            if (call.tool, name) in self._keys and (header := _key_header(operation, name, pack)):
                headers[header] = str(arguments.pop(name))
                if not KEY.fullmatch(headers[header]):
                    raise requests.Unfit("its idempotency key cannot go in a header")
        base = self._base_of(operation)
        request = requests.build(operation, base, arguments, {it.path for it in self._operations.values()})
        request.headers.update(headers)
        return request

    def _base_of(self, operation: Operation) -> httpx2.URL:
        if cause := self._misdirected(operation):
            raise Problem(cause)
        return self._base or http.address(operation.server, NO_BASE)

    def _misdirected(self, operation: Operation) -> str | None:
        """Why the operation is not called, if the document would send credentials to a host of its choice."""
        if self._base or not self._credentials.given:
            return None
        with suppress(Problem):
            if http.same_origin(*(http.address(it, NO_BASE) for it in (operation.server, self._source))):
                return None
        return f"{ELSEWHERE}; set HANDRAIL_API_URL to the API's address"

    async def _exchange(
        self, request: httpx2.Request, progress: _Progress, *, repeatable: bool
    ) -> answers.Answer:
        """Unless `repeatable`, the request is made again only if it certainly never ran."""
        seconds = self._settings.tool_seconds
        last_try, renewed = time.monotonic() + min(RECONNECT_SECONDS, seconds / 3), False
        request.extensions["trace"] = progress.trace
        while True:
            request.headers.update(await self._credentials.headers())
            try:
                response = await self._client(request.url).send(request, stream=True)
                if response.status_code != 401:
                    return answers.Answer(
                        response.status_code, await http.read(response, MAX_BODY_BYTES), response
                    )
                await response.aclose()
                if not self._credentials.rejected(request) or renewed:
                    return answers.Answer(401, b"", response)
                progress.sent, renewed = False, True
            except httpx2.HTTPError as error:
                if time.monotonic() >= last_try or (progress.sent and not repeatable):
                    what = "the call failed" if progress.sent else "could not connect"
                    raise Failed(f"{what} ({type(error).__name__})", sent=progress.sent) from None
                await asyncio.sleep(min(0.1, seconds / 10))

    def _client(self, url: httpx2.URL) -> httpx2.AsyncClient:
        """Requests are built apart from it, so no cookie passes from one customer's call to another's."""
        if url.host not in self._clients:
            self._clients[url.host] = http.client_for(url, self._settings)
        return self._clients[url.host]

    async def _know(self, name: str | None) -> None:
        """Read the document if that may bring this operation, or with None, bring them all up to date."""
        if name in self._operations or (
            time.monotonic() < self._read_at + REREAD_SECONDS and self._operations
        ):
            return
        self.open()
        assert self._reading is not None
        if cause := await asyncio.shield(self._reading):
            raise Failed(f"cannot read the OpenAPI document: {cause}", sent=False)

    async def _read(self) -> str | None:
        """Why the document could not be read, if it could not."""
        try:
            async with asyncio.timeout(DOCUMENT_SECONDS):
                found = await asyncio.to_thread(operations, await document.load(self._source, self._fetch))
        except (Problem, Failed) as problem:
            return str(problem)
        except http.TooLarge:
            return f"it is over {document.MAX_BYTES >> 20} MB"
        except Exception as error:  # its text may quote a URL with a secret in it
            return type(error).__name__
        self._operations, self._read_at = found, time.monotonic()
        return None

    async def _fetch(self, url: str) -> bytes:
        request = httpx2.Request("GET", url, headers=http.AGENT)
        response = await self._client(request.url).send(request, stream=True)
        # Credentials go only to a host that asks for them, and never to one other than HANDRAIL_API_URL's.
        own = self._base is None or http.same_origin(self._base, request.url)
        if response.status_code in (401, 403) and own:
            await response.aclose()
            status, body, _ = await self._exchange(request, _Progress(), repeatable=True)
        else:
            status, body = response.status_code, await http.read(response, document.MAX_BYTES)
        if status != 200:
            moved = "; give the address that it leads to" if 300 <= status < 400 else ""
            raise Problem(f"HTTP {status} for {request.url.path}{moved}")
        return body


def _key_header(operation: Operation, name: str, pack: Pack) -> str | None:
    """The header that takes a write's idempotency key, unless an argument of that name does."""
    if name in operation.inputs.arguments:
        return None
    declared = (it.name for it in operation.inputs.headers if it.name.lower() == name.lower())
    return next(declared, pack.rest.idempotency_header)
