"""Which sites may call the widget's routes, and which network address a call is counted against."""

from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from fastapi import Request
from fastapi.responses import JSONResponse
from pydantic import HttpUrl, ValidationError
from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from handrail.errors import Problem
from handrail.settings import Settings

PREFIX = "/v1/widget"
LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


def listed(settings: Settings) -> list[str]:
    """The listed sites, each spelt as a browser spells it."""
    return [_origin(each) for each in settings.widget_origins]


def _origin(written: str) -> str:
    try:
        url = str(HttpUrl(written))
    except ValidationError:
        url = ""
    parts = urlsplit(url)
    origin = f"{parts.scheme}://{parts.netloc}"
    if url != f"{origin}/" or "*" in origin or "@" in origin:
        raise Problem(
            f"HANDRAIL_WIDGET_ORIGINS: {written!r} is not an origin. "
            "Write each site like https://shop.example, with no path and no wildcard"
        )
    return origin


class Guard:
    """CORS for the widget's routes alone, so that a listed site can call nothing else.

    CORS only keeps an answer from another site's page. This refuses the request too, before it has any cost.
    """

    def __init__(self, app: ASGIApp, listed: list[str], local: bool) -> None:
        self._app, self._listed, self._local = app, listed, local
        self._shared = CORSMiddleware(
            app,
            allow_origins=listed,
            allow_methods=["GET", "POST"],
            allow_headers=["Authorization"],
            expose_headers=["Retry-After"],
            max_age=7200,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app
        if scope["type"] == "http" and scope["path"].startswith(f"{PREFIX}/"):
            refusal = {"detail": "this site is not in HANDRAIL_WIDGET_ORIGINS"}
            answer = self._shared if self._allows(Headers(scope=scope)) else JSONResponse(refusal, 403)
        await answer(scope, receive, send)

    def _allows(self, headers: Headers) -> bool:
        origin, host = headers.get("Origin"), headers.get("Host", "")
        # By name, because a site that points its own name at 127.0.0.1 would have the same origin too.
        storefront = self._local and (host in LOOPBACK or host.rpartition(":")[0] in LOOPBACK)
        return origin is None or origin in self._listed or (storefront and origin == f"http://{host}")


def address_of(request: Request) -> str:
    """One IPv6 subscriber has a whole /64 to choose from, so that is what counts."""
    host = request.client.host if request.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
