"""The list of requests that wait for the shop."""

import math

from fastapi import APIRouter, Request, Response

from handrail.store import waits
from starter.api.auth import Desk
from starter.console.pages import Me, Page, render_for
from starter.console.polling import Seen, stamp_of

router = APIRouter(prefix="/console", route_class=Page)

LISTED = 100


@router.get("/waits")
async def listing(request: Request, desk: Desk, me: Me, seen: Seen = "", page: int = 1) -> Response:
    if (stamp := await stamp_of(desk)) == seen:
        return Response(status_code=204)
    total = await waits.count(desk.store)
    page = max(1, min(page, math.ceil(total / LISTED)))  # the last page may have emptied under its reader
    first = (page - 1) * LISTED
    listed = await waits.page(desk.store, LISTED, first)
    values = {"page": page, "first": first, "last": min(first + LISTED, total), "total": total}
    return await render_for(me, request, "waits.html", stamp=stamp, listed=listed, **values)
