"""A demo storefront with the widget on it. It signs anyone in as anyone, so only the local stack has it."""

import re
import uuid
from functools import cache
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.responses import FileResponse, HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from handrail import locales
from handrail.data import read_data
from handrail.domain.base import Language
from handrail.domain.languages import COMMON, cldr, nearest
from handrail.packfiles import PackSource
from handrail.packfiles.pictures import demo_pictures
from handrail.processes.demo_shop import DemoShop
from handrail.store.waits import Event
from starter.api.auth import Desk
from starter.client.events import announce
from starter.console.pages import pack_of, refuse_other_sites
from starter.widget.identity import sign

HERE = Path(__file__).parent
STATIC = {file.name: file for file in (HERE / "static").iterdir()}
WORDING = {file.stem: file for file in sorted((HERE / "wording").glob("*.yaml"))}
LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?")
IDENTITY_SECONDS = 12 * 3600
PAGE_HEADERS = {
    # A card's picture is at whatever address the shop's server gives.
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src * blob: data:; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
# An SVG file that is opened by itself could run a script, and this origin is also the console's.
FILE_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}

_templates = Environment(loader=FileSystemLoader(HERE), autoescape=True, undefined=StrictUndefined)


@cache
def _words(language: Language) -> dict[str, str]:
    words: dict[str, str] = read_data(WORDING[language])
    return words


async def _from_this_machine(request: Request) -> None:
    """Any client can forge Host, and a site that points its name at 127.0.0.1 has a local peer. So both."""
    try:
        near = ip_address(request.client.host if request.client else "").is_loopback
    except ValueError:  # a proxy may report anything as the peer
        near = False
    if not (near and LOOPBACK.fullmatch(request.headers.get("Host", ""))):
        raise HTTPException(403, "the demo storefront answers only at localhost")


router = APIRouter(prefix="/chat", dependencies=[Depends(_from_this_machine)], include_in_schema=False)
Customer = Annotated[str, Query(max_length=200)]


@router.get("")
async def page(
    request: Request,
    desk: Desk,
    customer: Customer = "",
    guest: bool = False,
    language: Annotated[str, Query(max_length=40)] = "",
) -> Response:
    refuse_other_sites(request)
    pack = pack_of(request)
    shop = desk.settings.shop  # a real one, which has neither the demo's customers nor its goods
    demo = None if shop else pack.demo
    language = nearest(language or request.headers.get("Accept-Language"), pack.languages, pack.language)
    about = locales.section("about", pack)
    customers = demo.customers(language) if demo else {} if shop else {"demo": []}
    signed_in = desk.settings.widget_secret and not guest
    customer = (customer.strip() or next(iter(customers), "")) if signed_in else ""
    markup = _templates.get_template("page.html").render(
        pack=pack,
        demo=demo,
        shop=shop,
        language=language,
        direction=cldr(language).text_direction,
        languages={it: about.get(it, {}).get("name", it) for it in pack.languages},
        t=_words(COMMON) | _words(nearest(language, WORDING)),
        customer=customer,
        customers=customers,
        happenings=pack.demo.happenings if pack.demo and request.app.state.demo else {},
        identity=customer and sign(desk.settings, customer, IDENTITY_SECONDS),
        suggestions=customers.get(customer) or [each.of(language) for each in pack.widget.suggestions],
    )
    return HTMLResponse(markup, headers=PAGE_HEADERS)


@router.post("/happenings/{name}")
async def happen(name: str, request: Request, desk: Desk, customer: Customer) -> dict[str, bool]:
    """Has the demo shop do it, and delivers its events as POST /v1/events would."""
    refuse_other_sites(request)
    shop: DemoShop | None = request.app.state.demo
    if shop is None:
        raise HTTPException(404, "this stack does not run the pack's demo shop")
    events = await shop.happen(name, customer)
    for event in events:
        await announce(desk, Event(event_id=uuid.uuid4().hex, name=event.name, key=event.key))
    return {"happened": bool(events)}


def _file(files: dict[str, Path], name: str) -> Response:
    """A name is only ever looked up in a listing, and never joined to a path."""
    if name not in files:
        raise HTTPException(404, "no such file")
    return FileResponse(files[name], headers=FILE_HEADERS)


@router.get("/static/{name}")
async def static_file(name: str) -> Response:
    return _file(STATIC, name)


@router.get("/pictures/{name}")
def picture(name: str, request: Request) -> Response:
    packs: PackSource = request.app.state.console.packs
    return _file(demo_pictures(packs.folder), name)
