"""The HTTP client that reaches a backend, and reading an answer of bounded size."""

from collections.abc import Awaitable, Callable
from typing import Any

import httpx2

from handrail.errors import Problem
from handrail.settings import Settings

LOOPBACK = ("127.0.0.1", "localhost", "::1")
AGENT = {"User-Agent": "Handrail"}  # common firewalls refuse a request that names none


class TooLarge(Exception):
    """The answer is longer than the caller will read."""


def address(url: str, advice: str) -> httpx2.URL:
    """`advice` is the error's message, since the URL itself may hold a secret."""
    try:
        found = httpx2.URL(url.strip())
    except httpx2.InvalidURL:
        raise Problem(advice) from None
    if found.scheme not in ("http", "https") or not found.host:
        raise Problem(advice)
    return found


def same_origin(one: httpx2.URL, other: httpx2.URL) -> bool:
    return (one.scheme, one.netloc) == (other.scheme, other.netloc)


def client_for(
    url: httpx2.URL, settings: Settings, **hooks: list[Callable[[Any], Awaitable[None]]]
) -> httpx2.AsyncClient:
    """It follows no redirect, which could repeat a write or carry credentials elsewhere."""
    return httpx2.AsyncClient(
        # Connecting times out before the whole attempt does. Its error proves that nothing was sent,
        # whereas the attempt's timeout would leave a write's outcome unknown.
        timeout=httpx2.Timeout(None, connect=settings.tool_seconds / 2),
        # Servers commonly close an idle socket after 5 s. A write sent just as that happens would have an
        # unknown outcome, so idle sockets are dropped here first.
        limits=httpx2.Limits(max_connections=None, max_keepalive_connections=20, keepalive_expiry=2),
        trust_env=url.host not in LOOPBACK,  # no proxy for the local stack
        headers=AGENT,
        event_hooks=hooks,
    )


async def read(response: httpx2.Response, limit: int) -> bytes:
    """The body of a streamed response, which is then closed."""
    body = bytearray()
    try:
        async for chunk in response.aiter_bytes():
            body += chunk
            if len(body) > limit:
                raise TooLarge
    finally:
        await response.aclose()
    return bytes(body)
