"""The Privacy page, where an admin exports or erases a customer, and sees who has done so."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response

from handrail.domain.signals import Payload
from handrail.store import desk as lists
from handrail.store import disposals, dossier, reading
from handrail.store.accounts import Staff
from handrail.store.footprint import Kind
from starter.api.auth import Admin, Desk
from starter.client import privacy
from starter.client.conversations import Conversations, NotFound
from starter.console.pages import Me, Number, Page, paged, render, render_for

router = APIRouter(prefix="/console/privacy", route_class=Page)
LISTED = 10  # conversations, by which the admin can tell that it is the right person


class Whom(Payload):
    customer: str
    kind: Kind


class Erasing(Whom):
    drop: list[str] = []  # the unsettled writes that the admin has seen and given up. Any other blocks it.


async def _held(desk: Conversations, found: privacy.Customer) -> dict[str, Any]:
    latest = await reading.latest_first(desk.store, list(found.found.conversations))
    return {
        "counts": await dossier.count(desk.store, found.found),
        "rows": await lists.rows(desk.store, await reading.views(desk.store, latest[:LISTED])),
        "unsettled": privacy.unsettled(found.found),
    }


async def _page(
    request: Request,
    desk: Conversations,
    me: Staff,
    customer: str,
    page: int = 1,
    found: privacy.Customer | None = None,
    erased: privacy.Erased | None = None,
) -> Response:
    return await render_for(
        me,
        request,
        "privacy.html",
        place="privacy",
        customer=customer,
        found=found,
        erased=erased,
        **(await _held(desk, found) if found else {}),
        **paged(await disposals.history(desk.store, customer), page),
    )


@router.get("")
async def page(
    request: Request, desk: Desk, me: Me, customer: str = "", kind: Kind | None = None, page: Number = 1
) -> Response:
    if me.role != "admin":
        return render(request, "error.html", 403, problem="privacy_admins")
    found = None
    with suppress(NotFound):
        found = await privacy.identify(desk.store, customer, kind) if customer else None
    if found and found.found.is_only_a_session(desk.store, customer):
        found = None
    return await _page(request, desk, me, customer, page, found)


@router.post("/export")
async def export(body: Whom, desk: Desk, me: Admin) -> Response:
    found = await privacy.identify(desk.store, body.customer, body.kind)
    return Response(await privacy.export(desk.store, found, me.name), media_type="application/json")


@router.post("/erase")
async def erase(body: Erasing, request: Request, desk: Desk, me: Admin) -> Response:
    """Answers with the page, since what was dropped can be told only now."""
    found = await privacy.identify(desk.store, body.customer, body.kind)
    erased = await privacy.forget(desk, found, me.name, lambda write: write.id in body.drop)
    return await _page(request, desk, me, body.customer, erased=erased)
