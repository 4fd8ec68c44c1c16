"""What is known of a conversation's customer. Each part is fetched apart, so the page never waits for it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from fastapi import APIRouter, FastAPI, Request, Response

from handrail.backend import records
from handrail.backend.shop import Shop
from handrail.domain.pack import RecordSlot
from handrail.domain.templates import PackFault
from handrail.domain.tools import ANSWERED
from handrail.errors import CallFailed
from handrail.store import desk as lists
from starter.api.auth import Desk
from starter.console.pages import Me, Page, pack_of, render
from starter.console.words import language_of

log = logging.getLogger(__name__)

EARLIER = 5
MESSAGES = 20  # the latest, in which a record that the customer names counts as under discussion


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    # The shop is not entered, so nothing connects, or starts a stdio server, until staff ask for records.
    async with AsyncExitStack() as exits:
        exits.push_async_exit(app.state.console.shop)
        yield


router = APIRouter(prefix="/console", route_class=Page, lifespan=_lifespan)


@router.get("/records/{id:path}")
async def own_records(id: str, request: Request, desk: Desk, _: Me) -> Response:
    shop: Shop = request.app.state.console.shop
    pack, talk = pack_of(request), await desk.snapshot(id, MESSAGES)

    async def read(slot: RecordSlot) -> records.Listing | str:
        """The records, or the wording that says why there are none to show."""
        if talk.account is None:
            return "records_unverified"
        if not shop.configured:
            return "records_no_shop"
        try:
            return await records.listing(shop, pack, slot, talk, language_of(request))
        except (CallFailed, PackFault) as error:
            log.warning("The console could not list a customer's records: %s", error)
            answered = isinstance(error, PackFault) or error.kind in ANSWERED
            return "records_unreadable" if answered else "records_shop_down"

    found = await asyncio.gather(*map(read, pack.records.values()))
    return render(request, "records.html", pack=pack, found=dict(zip(pack.records, found, strict=True)))


@router.get("/earlier/{id:path}")
async def earlier(id: str, request: Request, desk: Desk, me: Me) -> Response:
    view = await desk.view(id)
    others = await lists.earlier(desk.store, view, EARLIER + 1)
    shown, more = others[:EARLIER], len(others) > EARLIER
    return render(request, "earlier.html", pack=pack_of(request), me=me, c=view, others=shown, more=more)
