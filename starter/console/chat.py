"""The customer's side, for the local stack only: it asks for no login."""

import re
import secrets
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, HTTPException, Path, Query, Request, Response
from fastapi.responses import RedirectResponse

from handrail.domain import signals
from handrail.store import outbox
from starter.api.auth import Desk
from starter.api.staff import NewReply
from starter.console.pages import Page, pack_of, refuse_other_sites, render
from starter.conversations import NotFound

CHANNEL = "webchat"
LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?")


async def _from_this_machine(request: Request) -> None:
    # Guard against DNS rebinding: a site that points its own name at 127.0.0.1 passes an origin check.
    if not LOOPBACK.fullmatch(request.headers.get("Host", "")):
        raise HTTPException(403, "the chat page answers only at localhost")
    if request.method != "GET":
        refuse_other_sites(request)


async def _customer(request: Request, customer: Annotated[str, Query(max_length=200)] = "") -> str:
    demo = pack_of(request).demo
    return customer.strip() or (demo.customer if demo else "demo")


router = APIRouter(prefix="/chat", route_class=Page, dependencies=[Depends(_from_this_machine)])
Id = Annotated[str, Path(pattern=r"^web-[0-9a-f]{12}$")]  # so that it opens no other conversation
Customer = Annotated[str, Depends(_customer)]


class Said(NewReply):
    proposal_id: signals.Id | None = None
    choice_id: signals.Id | None = None


@router.get("")
async def begin(customer: Customer) -> Response:
    return RedirectResponse(f"/chat/web-{secrets.token_hex(6)}?{urlencode({'customer': customer})}", 303)


@router.get("/{id}")
async def page(id: Id, request: Request, desk: Desk, customer: Customer) -> Response:
    view = None
    with suppress(NotFound):
        view = await desk.snapshot(id)
    demo = pack_of(request).demo
    suggestions = demo.suggestions if demo and demo.customer == customer else []
    shown = [each for each in view.messages if each.status in ("received", "sent")] if view else []
    # Choices stand until a person writes or newer ones come, so a reminder does not take them away.
    latest = next((each for each in reversed(shown) if each.choices or each.role != "ai"), None)
    return render(
        request,
        "chat.html",
        id=id,
        c=view,
        customer=customer,
        shown=shown,
        latest=latest,
        suggestions=suggestions,
    )


@router.post("/{id}")
async def collect(id: Id, request: Request, desk: Desk, customer: Customer) -> Response:
    """Mark the conversation's outgoing messages as sent, and return the page that shows them."""
    await desk.collect(id, CHANNEL)
    return await page(id, request, desk, customer)


@router.post("/{id}/messages", status_code=202)
async def say(id: Id, body: Said, desk: Desk, customer: Customer) -> None:
    await outbox.mark_online(desk.store, CHANNEL)
    await desk.deliver(id, signals.CustomerMessage(customer_id=customer, channel=CHANNEL, **dict(body)))
