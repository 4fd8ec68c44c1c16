"""The route to which a shop's platform posts its news. Only the connector can tell whether it is signed."""

import base64
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

from fastapi import APIRouter, FastAPI, HTTPException, Request
from pydantic import ValidationError

from handrail.backend.shop import Shop
from handrail.domain.base import Model
from handrail.domain.tools import ToolCall
from handrail.errors import CallFailed
from handrail.store import allowances
from handrail.store.waits import Event
from starter.api.auth import Desk
from starter.api.gateway import Done
from starter.client import events
from starter.client.conversations import NotFound, Unavailable
from starter.widget.origins import address_of

log = logging.getLogger(__name__)


class _Reading(Model):
    authentic: bool
    events: list[Event] = []


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    # A platform waits only a few seconds for its answer, so the connector is started before the first.
    async with app.state.console.shop if app.state.conversations.settings.shop else nullcontext():
        yield


router = APIRouter(prefix="/v1", tags=["shop"], lifespan=_lifespan)


@router.post("/shop/webhook")
async def shop_webhook(request: Request, desk: Desk) -> Done:
    """News from the platform that HANDRAIL_SHOP names. It takes that platform's signature, and no token."""
    if not desk.settings.shop:
        raise NotFound("HANDRAIL_SHOP is not set")
    await allowances.count_webhook(desk.store, address_of(request), desk.settings.events_per_minute)
    shop: Shop = request.app.state.console.shop
    body = base64.b64encode(await request.body()).decode()
    call = ToolCall(tool="read_webhook", arguments={"headers": dict(request.headers), "body_base64": body})
    try:
        reading = _Reading.model_validate((await shop.lookup(call)).data)
    except (CallFailed, ValidationError) as error:
        cause = error if isinstance(error, CallFailed) else "the connector's answer is malformed"
        log.warning("A webhook was not read: %s", cause)
        raise Unavailable("the shop's connector is unavailable; try again") from None
    if not reading.authentic:
        raise HTTPException(401, "the signature is missing or wrong")
    for event in reading.events:
        await events.announce(desk, event)
    return Done()
