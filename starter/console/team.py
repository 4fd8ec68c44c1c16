"""The Team page: the accounts, and the names that customers see."""

from fastapi import APIRouter, HTTPException, Request, Response

from handrail.domain import signals
from handrail.errors import Problem
from handrail.store import accounts
from starter.api.auth import Desk
from starter.console.pages import Me, Page, render_for

router = APIRouter(prefix="/console", route_class=Page)


class Naming(signals.Payload):
    name: signals.Id
    display_name: str


@router.get("/team")
async def listing(request: Request, desk: Desk, me: Me) -> Response:
    team = await accounts.everyone(desk.store)
    display_names = await accounts.display_names(desk.store, (each.name for each in team))
    return await render_for(me, request, "team.html", place="team", team=team, display_names=display_names)


@router.post("/team", status_code=204)
async def set_display_name(body: Naming, desk: Desk, me: Me) -> None:
    if body.name != me.name and me.role != "admin":
        raise HTTPException(403, "this needs the admin role")
    try:
        await accounts.set_display_name(desk.store, body.name, body.display_name)
    except Problem as problem:
        raise HTTPException(400, str(problem)) from None
