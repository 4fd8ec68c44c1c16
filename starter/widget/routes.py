"""The routes that the widget's script calls. A token writes in one conversation, which it names itself."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated, Self

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import Field, StringConstraints, model_validator
from starlette.requests import ClientDisconnect

from handrail.domain import signals
from handrail.domain.base import Model
from handrail.domain.payloads import Inbound
from handrail.store import photos, ratings, reading, visits
from handrail.store.allowances import Allowance, Place
from starter.api.auth import Bearer, Desk
from starter.api.gateway import Done, PathId
from starter.api.staff import photo_response
from starter.client.conversations import OUTAGES, Conflict, NotFound
from starter.widget import earlier, feed, identity, origins, shown

UPLOADS = f"{origins.PREFIX}/photos"  # it has a size limit of its own
MAX_COMMENT = 1000

router = APIRouter(prefix=origins.PREFIX, tags=["widget"])


async def _token(bearer: Bearer) -> str:
    if bearer is None:
        raise visits.NoSession("this needs the token from POST /v1/widget/session")
    return bearer.credentials


Token = Annotated[str, Depends(_token)]


async def _visit(token: Token, desk: Desk) -> visits.Visit:
    return await visits.whose(desk.store, token)


Visit = Annotated[visits.Visit, Depends(_visit)]


class Arrival(Model):
    identity: str | None = Field(default=None, max_length=8000)
    token: str | None = Field(default=None, max_length=8000)


class Session(Model):
    token: str
    conversation_id: str


class Said(signals.Payload):
    message_id: signals.Id
    text: str = Field(default="", max_length=signals.MAX_TEXT)
    seen: signals.Known | None = None
    choice_id: signals.Id | None = None
    photos: list[signals.Id] = Field(default=[], max_length=10)
    language: signals.Wish | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.text.strip() or self.photos or self.choice_id):
            raise ValueError("text is empty")
        return self


class Uploaded(Model):
    id: str


class Opinion(Model):
    score: int = Field(ge=1, le=5, strict=True)
    comment: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_COMMENT)] | None = None


@router.post("/session")
async def session(request: Request, desk: Desk, body: Arrival | None = None) -> Session:
    """An anonymous session's `token` alone resumes it. With an `identity`, it signs that visitor in."""
    body = body or Arrival()
    account = identity.account_of(desk.settings, body.identity) if body.identity else None
    allowance = Allowance("sessions", origins.address_of(request), desk.settings.widget_sessions_per_hour)
    started = await visits.start(desk.store, account, body.token, allowance)
    if started.linked:
        with suppress(*OUTAGES):  # the workflow reads it with their next message anyway
            await desk.signal(started.conversation_id, signals.Refresh())
    return Session(token=started.token, conversation_id=started.conversation_id)


@router.post("/end")
async def end(token: Token, desk: Desk) -> Done:
    """The token opens nothing from now on. It is no error if it has already ended."""
    await visits.end(desk.store, token)
    return Done()


@router.post("/messages", status_code=202)
async def say(body: Said, request: Request, token: Token, visit: Visit, desk: Desk) -> Done:
    """202 once Temporal has the message. A repeated `message_id` is one message."""
    allowance = Allowance("messages", origins.address_of(request), desk.settings.widget_messages_per_hour)
    attached = list(dict.fromkeys(body.photos))
    await visits.before_saying(desk.store, token, body.message_id, attached, allowance)
    message = signals.CustomerMessage(
        message_id=body.message_id,
        text=body.text,
        seen=body.seen,
        choice_id=body.choice_id,
        language=body.language,
        attachments=[photos.attachment(visit.id, each) for each in attached],
        customer_id=visit.customer,
        anonymous=visit.anonymous,
        channel=signals.WIDGET_CHANNEL,
    )
    await desk.deliver(visit.id, message)
    copy = Inbound(**dict(message), at=datetime.now(UTC), receipt="").transcribed()
    await visits.accept(desk.store, visit.id, copy)
    return Done()


@router.get("/messages", response_model_exclude_defaults=True)
async def messages(token: Token, desk: Desk, response: Response) -> shown.Update:
    """The latest 200 messages that the customer wrote or was sent. They count as delivered."""
    response.headers["Cache-Control"] = "no-store"
    return await feed.Feed(desk, token).read()


@router.get("/events", response_class=Response)
async def events(request: Request, token: Token, visit: Visit, desk: Desk) -> Response:
    """Server-sent events. The first is what `GET /messages` gives, and later ones have only new messages."""
    place = Place(desk.store, origins.address_of(request))
    await place.take(desk.settings.widget_streams_per_address)
    return feed.Stream(feed.events(desk, token, visit.id, place, request.app.state.stopping), place)


@router.get("/earlier")
async def earlier_list(visit: Visit, desk: Desk, response: Response) -> shown.Earlier:
    """A signed-in customer's other conversations, newest first. Anyone else has none."""
    response.headers["Cache-Control"] = "no-store"
    return await earlier.listed(desk.store, visit)


@router.get("/earlier/{id}", response_model_exclude_defaults=True)
async def earlier_one(id: PathId, visit: Visit, desk: Desk, response: Response) -> shown.Past:
    """The latest 200 messages of one of those. 404 for any other."""
    response.headers["Cache-Control"] = "no-store"
    return await earlier.read(desk.store, visit, id)


@router.post("/photos")
async def upload(request: Request, visit: Visit, desk: Desk) -> Uploaded:
    """The body is the photo's bytes. It expires in an hour unless a message names it."""
    settings = desk.settings
    data = await _body(request, settings.widget_photo_bytes)
    if photos.type_of(data) is None:
        raise HTTPException(415, "a photo must be a JPEG, PNG, WebP or GIF")
    allowance = Allowance("photos", origins.address_of(request), settings.widget_photos_per_hour)
    limit = settings.widget_photos_per_conversation
    return Uploaded(id=await photos.add(desk.store, visit.id, data, limit, allowance))


async def _body(request: Request, limit: int) -> bytes:
    too_large = HTTPException(413, f"a photo may have at most {limit:,} bytes")
    if int(request.headers.get("Content-Length", 0)) > limit:
        raise too_large
    data = bytearray()
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > limit:
                raise too_large
    except ClientDisconnect as error:
        raise HTTPException(400, "the upload was cut short") from error
    return bytes(data)


@router.get("/photos/{id}", response_class=Response)
async def photo(id: PathId, visit: Visit, desk: Desk) -> Response:
    threads = [] if visit.locked else [each.id for each in (visit, *visit.earlier)]
    for thread in threads + await visits.others(desk.store, visit):
        with suppress(NotFound):
            return await photo_response(desk.store, thread, id)
    raise NotFound("no such photo")


@router.post("/rating")
async def rate(body: Opinion, visit: Visit, desk: Desk) -> Done:
    """A conversation is rated once. A second rating is 409."""
    if visit.locked:
        raise Conflict("this chat is locked")
    view = await reading.view(desk.store, visit.id, desk.settings.mode)
    rating = ratings.Rating(
        conversation_id=visit.id,
        score=body.score,
        comment=body.comment or "",
        staffed=view is not None and view.staffed,
        at=datetime.now(UTC),
    )
    match await ratings.add(desk.store, rating):
        case "repeated":
            raise Conflict("this conversation has already been rated")
        case "early":
            raise Conflict("there is nothing to rate yet")
    return Done()
