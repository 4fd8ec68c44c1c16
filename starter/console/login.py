"""Logging in and out."""

from math import ceil
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response
from fastapi.responses import RedirectResponse

from handrail.store import accounts, integrity
from handrail.store.allowances import Exhausted
from starter.api.auth import COOKIE, Desk
from starter.console.pages import Me, Page, is_own_path, refuse_other_sites, render

router = APIRouter(prefix="/console", route_class=Page)
Field = Annotated[str, Form()]


def _enter(request: Request, token: str, place: str) -> Response:
    response = RedirectResponse(place if is_own_path(place) else "/console", 303)
    # Behind a proxy that ends TLS, only the browser knows the scheme.
    secure = request.headers.get("Origin", str(request.url)).startswith("https:")
    response.set_cookie(COOKIE, token, accounts.SESSION_SECONDS, secure=secure, httponly=True, samesite="lax")
    return response


@router.get("/login")
async def form(request: Request, desk: Desk, next: str = "") -> Response:
    # Accounts are lost with the rest, so this may be the only page that staff can see.
    fault = await integrity.fault(desk.store)
    return render(request, "login.html", next=next, fault=fault)


@router.post("/login", dependencies=[Depends(refuse_other_sites)])
async def log_in(
    request: Request, desk: Desk, name: Field = "", password: Field = "", next: Field = ""
) -> Response:
    address = request.client.host if request.client else ""
    try:
        token = await accounts.log_in(desk.store, name, password, address)
    except Exhausted as refusal:
        problem = ("too_many_attempts", ceil(refusal.seconds / 60))
        response = render(request, "login.html", 429, problem=problem, name=name, next=next)
        response.headers["Retry-After"] = str(refusal.seconds)
        return response
    if token is None:
        return render(request, "login.html", 401, problem=("wrong_password",), name=name, next=next)
    return _enter(request, token, next)


@router.get("/login/{ticket}")
async def follow_link(ticket: str, request: Request, desk: Desk) -> Response:
    if token := await accounts.redeem(desk.store, ticket):
        return _enter(request, token, "/console")
    if await accounts.whose(desk.store, request.cookies.get(COOKIE, "")):
        return RedirectResponse("/console", 303)
    return render(request, "login.html", 401, problem=("used_link",), next="")


@router.post("/logout")
async def log_out(request: Request, desk: Desk, _: Me) -> Response:
    await accounts.log_out(desk.store, request.cookies[COOKIE])
    response = Response(status_code=204)
    response.delete_cookie(COOKIE)
    return response
