"""The routes that read and change the business's terms and hours."""

from typing import Any

from fastapi import APIRouter, HTTPException, Request
from pydantic import Field

from handrail.domain import signals, stating
from handrail.domain.base import Model
from handrail.domain.hours import Hours
from handrail.domain.languages import nearest
from handrail.domain.terms import HOURS, BadValue
from handrail.store import terms
from starter.api.auth import Admin, AnyStaff, Desk
from starter.client import terms as changing
from starter.client.conversations import NotFound
from starter.console.pages import pack_of

router = APIRouter(prefix="/v1", tags=["staff"])


class Value(Model):
    value: Any


class Titled(Value):
    title: str


class Terms(Model):
    terms: dict[str, Titled]
    hours: Hours | None
    lost: bool


class NewValue(signals.Payload):
    value: Any
    was: Any = Field(default=None, description="If given and no longer the value, the answer is 409.")


@router.get("/terms")
async def listing(request: Request, desk: Desk, _: AnyStaff) -> Terms:
    """Those in force. Titles follow `Accept-Language`."""
    pack, edited = pack_of(request), await terms.read(desk.store)
    language = nearest(request.headers.get("Accept-Language"), pack.languages, pack.language)
    titled = {
        name: Titled(value=value, title=pack.terms[name].title.of(language))
        for name, value in edited.over(pack.terms).items()
    }
    return Terms(terms=titled, hours=edited.hours or pack.hours, lost=edited.lost)


@router.put("/terms/{name}")
async def change(name: str, body: NewValue, request: Request, desk: Desk, caller: Admin) -> Value:
    """The name `hours` changes the opening hours."""
    pack, blind = pack_of(request), "was" not in body.model_fields_set
    if name not in (HOURS, *pack.terms):
        raise NotFound(str(stating.UnknownTerm(name, pack)))
    try:
        stored = await changing.change(
            desk, pack, caller.name, name, body.value, lambda now: blind or now == body.was
        )
    except BadValue as error:
        raise HTTPException(
            422, [{"loc": ["body", "value"], "msg": str(error), "type": error.cause}]
        ) from None
    return Value(value=stored)
