"""How the campaign's people call the HTTP API, and wait."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

import httpx2

from handrail.domain.base import Json

PATIENCE = 120  # seconds without a reply, after which a customer gives up


async def insist(
    api: httpx2.AsyncClient,
    method: str,
    path: str,
    body: Json | None = None,
    headers: dict[str, str] | None = None,
) -> httpx2.Response:
    """The same request again and again, until the answer is not an outage."""
    while True:
        with suppress(httpx2.TransportError):
            answer = await api.request(method, path, json=body, headers=headers)
            if not answer.is_server_error:
                return answer
        await asyncio.sleep(0.3)


async def until(holds: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not (held := holds()) and time.monotonic() < deadline:
        await asyncio.sleep(0.01)
    return bool(held)
