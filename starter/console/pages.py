"""What every page shares: templates, static files, security headers and error pages."""

import re
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote, urlencode

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, RedirectResponse
from fastapi.routing import APIRoute
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from handrail.backend.shop import Shop
from handrail.channels.base import numbered
from handrail.domain.base import digest
from handrail.domain.pack import Pack
from handrail.domain.signals import MAX_TEXT
from handrail.packfiles import PackSource
from handrail.store import desk, ingress, integrity, mail, outbox
from handrail.store.accounts import Staff
from starter.api.auth import csrf_token, logged_in
from starter.client.conversations import OUTAGES, NotFound
from starter.console.words import Words, language_of

HERE = Path(__file__).parent
STATIC = {file.name: file for file in sorted((HERE / "static").iterdir())}
VERSION = digest([file.read_bytes() for file in STATIC.values()])[:10]
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}

Me = Annotated[Staff, Depends(logged_in)]
PAGE = 30
Number = Annotated[int, Query(ge=1)]


@dataclass(frozen=True)
class Site:
    packs: PackSource
    shop: Shop
    local: bool


def pack_of(request: Request) -> Pack:
    site: Site = request.app.state.console
    return site.packs.current()


def paged(items: list[Any], page: int) -> dict[str, Any]:
    pages = max(1, -(-len(items) // PAGE))
    page = min(page, pages)
    return {
        "items": items[(page - 1) * PAGE : page * PAGE],
        "total": len(items),
        "page": page,
        "pages": pages,
    }


def is_own_path(url: str) -> bool:
    """Browsers read `//host` and `/\\host` as another site, and skip tabs and line breaks in them."""
    return bool(re.fullmatch(r"/(?![/\\])[^\x00-\x1f]*", url))


def _linkable(url: str) -> bool:
    return url.lower().startswith(("http://", "https://")) or is_own_path(url)


def refuse_other_sites(request: Request) -> None:
    """Refuse a cross-site request. This protects routes that have no session, and so no CSRF token."""
    if site := request.headers.get("Sec-Fetch-Site"):
        own = site in ("same-origin", "none")
    else:  # browsers send that header only over HTTPS and to this machine
        origin = request.headers.get("Origin")
        own = origin is None or origin.partition("://")[2] == request.headers.get("Host")
    if not own:
        raise HTTPException(403, "this request came from another site")


_templates = Environment(
    loader=FileSystemLoader(HERE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {"static": f"/console/static/{VERSION}", "max_text": MAX_TEXT}
_templates.filters["segment"] = lambda text: quote(text, safe="")
_templates.filters["numbered"] = numbered
_templates.tests |= {"linkable": _linkable, "own_path": is_own_path}


def render(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    shared = {"t": Words(language_of(request)), "local": request.app.state.console.local}
    return HTMLResponse(_templates.get_template(template).render(shared | values), status)


async def render_for(me: Staff, request: Request, template: str, **values: Any) -> HTMLResponse:
    """A page under the staff's top bar."""
    store = request.app.state.conversations.store
    return render(
        request,
        template,
        me=me,
        csrf=csrf_token(request),
        pack=pack_of(request),
        paused_by=await outbox.paused_by(store),
        fault=await integrity.fault(store),
        has_worker=await ingress.has_worker(store),
        mailbox_down=await mail.mailbox_down(store),
        waiting_count=await desk.count_waiting(store),
        **values,
    )


def _failure(request: Request, error: Exception) -> Response:
    if isinstance(error, NotFound):
        return render(request, "error.html", 404, problem="not_found")
    if not isinstance(error, HTTPException):
        return render(request, "error.html", 503, problem=integrity.fault_of(error) or "outage")
    if error.status_code != 401:
        raise error
    here = f"{quote(request.scope['path'])}?{request.query_params}".rstrip("?")
    return RedirectResponse(f"/console/login?{urlencode({'next': here})}", 303)


class Page(APIRoute):
    """Adds the security headers, and answers a person with a page where the API would give JSON."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def handle(request: Request) -> Response:
            try:
                response = await handler(request)
            except (HTTPException, NotFound, *OUTAGES) as error:
                if request.method != "GET":
                    raise
                response = _failure(request, error)
            for name, value in HEADERS.items():
                response.headers.setdefault(name, value)
            return response

        return handle


router = APIRouter(route_class=Page)


@router.get("/console/static/{version}/{name}")
async def static_file(version: str, name: str) -> Response:
    if name not in STATIC:
        raise NotFound("no such file")
    # During an upgrade an old process may be asked for a new page's files. Those must not be kept.
    lasting = {"Cache-Control": "max-age=31536000, immutable"} if version == VERSION else None
    return FileResponse(STATIC[name], headers=lasting)
