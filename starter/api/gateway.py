"""The routes that a messaging gateway uses."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from pydantic import Field, field_validator
from pydantic.json_schema import SkipJsonSchema

from handrail.domain import signals
from handrail.domain.base import Choice, Model
from handrail.store.outbox import Item
from handrail.store.waits import Event
from starter.api.auth import Desk, gateway
from starter.client import events
from starter.client.notices import notify

router = APIRouter(prefix="/v1", tags=["gateway"], dependencies=[Depends(gateway)])
PathId = Annotated[str, Path(max_length=200, pattern=r"^[^\x00-\x1f\x7f]+$")]


class Incoming(signals.CustomerMessage):
    channel: signals.Channel = "api"
    sender: SkipJsonSchema[None] = None

    @field_validator("sender", mode="before")
    @classmethod
    def _is_no_letter(cls, _: object) -> None:
        """A gateway may have a field of this name, which must not pass for a proof of identity."""


class SentMessage(Model):
    id: str
    text: str
    proposal_id: str | None = None
    choices: list[Choice] = []


class Replies(Model):
    replies: list[SentMessage] = []


class Claim(Model):
    channel: signals.Channel
    limit: int = Field(default=10, ge=1, le=1000)
    lease_seconds: float = Field(default=30, gt=0, le=3600)
    wait_seconds: float = Field(default=0, ge=0, le=300)


class Items(Model):
    items: list[Item]


class Ack(Model):
    lease: signals.Id
    outcome: signals.SendOutcome


class Done(Model):
    ok: bool = True


@router.post("/conversations/{id}/messages", status_code=202, responses={200: {"model": Replies}})
async def send_message(
    id: PathId,
    message: Incoming,
    desk: Desk,
    response: Response,
    wait: Annotated[float, Query(ge=0, le=300, description="Seconds to wait for the replies.")] = 0,
) -> Replies:
    """202 once Temporal has the message. With `wait`, 200 and the replies if the turn settles in time."""
    incoming = signals.CustomerMessage(**dict(message))
    if not wait:
        await desk.deliver(id, incoming)
    elif (replies := await desk.converse(id, incoming, wait)) is not None:
        response.status_code = 200
        return Replies(replies=[SentMessage(**dict(reply)) for reply in replies])
    return Replies()


@router.post("/conversations/{id}/notices", status_code=202)
async def send_notice(id: PathId, notice: signals.Notice, desk: Desk) -> Done:
    """The business speaks first, and may open a request. A repeated `message_id` is one message."""
    await notify(desk, id, notice)
    return Done()


@router.post("/events", status_code=202)
async def send_event(event: Event, desk: Desk) -> Done:
    """Have the task that waits for this name and key read the shop now. 202 also if none does."""
    await events.announce(desk, event)
    return Done()


@router.post("/outbox/claim", response_model_exclude_none=True)
async def claim(body: Claim, desk: Desk, request: Request) -> Items:
    """Lease a channel's outgoing messages. An expired lease offers the same id again."""
    return Items(items=await desk.claim(**dict(body), gone=request.is_disconnected))


@router.post("/outbox/{id}/ack")
async def ack(id: PathId, body: Ack, desk: Desk) -> Done:
    """Say how a send ended. 409 if another lease has since been given."""
    await desk.ack(id, body.lease, body.outcome)
    return Done()
