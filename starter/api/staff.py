"""The routes that staff use. An action answers once it has taken effect, or 409 if it does not apply."""

from typing import Annotated, Literal

from fastapi import APIRouter, Header, Query, Response

from handrail.domain import signals
from handrail.domain.base import Mode, Model
from handrail.domain.records import AuditEvent, Snapshot
from handrail.store import Store, accounts, outbox, photos, writes
from starter.api.auth import Admin, AnyStaff, Approver, Desk
from starter.api.gateway import Done, PathId
from starter.client.conversations import Conflict, NotFound

router = APIRouter(prefix="/v1", tags=["staff"])
Limit = Annotated[int, Query(ge=1, le=5000)]
Offset = Annotated[int, Query(ge=0, le=10**9)]
Key = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key", max_length=200, description="Repeat it in a retry, which then acts once."
    ),
]


class Audit(Model):
    events: list[AuditEvent]
    next: int | None  # the `offset` of the next page


class Blocks(Model):
    blocks: list[writes.Block]


class HandBack(signals.Payload):
    holder: signals.Known | None = None


class NewMode(Model):
    mode: Mode
    holder: signals.Known | None = None


class NewReply(signals.Payload):
    message_id: signals.Id
    text: signals.Words
    seen: signals.Known | None = None
    holder: signals.Known | None = None


class Assignment(signals.Payload):
    to: signals.Id | None = None
    holder: signals.Known | None = None


class Rejection(Model):
    reason: signals.Words | None = None


class Edit(Model):
    text: signals.Words | None = None


class Automation(Model):
    paused: bool
    by: str | None = None


@router.get("/conversations/{id}")
async def conversation(
    id: PathId, desk: Desk, _: AnyStaff, limit: Limit = 1000, skip: Offset = 0
) -> Snapshot:
    """The conversation, with its latest `limit` messages but for the very latest `skip`."""
    return await desk.snapshot(id, limit, skip)


@router.get("/conversations/{id}/audit")
async def audit(id: PathId, desk: Desk, _: AnyStaff, offset: Offset = 0, limit: Limit = 1000) -> Audit:
    events = await desk.audit(id, offset, limit + 1)
    return Audit(events=events[:limit], next=offset + limit if len(events) > limit else None)


async def photo_response(store: Store, conversation_id: str, photo_id: str) -> Response:
    data = await photos.read(store, conversation_id, photo_id)
    if not data:
        raise NotFound("no such photo")
    # A stranger chose these bytes, and staff open them on the console's own origin.
    headers = {
        "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
        "X-Content-Type-Options": "nosniff",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Cache-Control": "no-store",
    }
    return Response(data, media_type=photos.type_of(data), headers=headers)


@router.get("/conversations/{id}/photos/{photo}", response_class=Response)
async def photo(id: PathId, photo: PathId, desk: Desk, _: AnyStaff) -> Response:
    """A photo that the customer attached in the widget or to a mail."""
    return await photo_response(desk.store, id, photo)


@router.post("/conversations/{id}/takeover")
async def takeover(id: PathId, desk: Desk, caller: AnyStaff, key: Key = None) -> Done:
    await desk.act(id, signals.Takeover(agent=caller.name), key)
    return Done()


@router.post("/conversations/{id}/assign")
async def assign(id: PathId, body: Assignment, desk: Desk, caller: AnyStaff, key: Key = None) -> Done:
    """Pass it to a colleague or take it from one. With no `to`, it goes back to everyone."""
    if body.to not in (None, caller.name, *(each.name for each in await accounts.everyone(desk.store))):
        raise Conflict(f"there is no account called {body.to}")
    await desk.act(id, signals.Assign(agent=caller.name, **dict(body)), key)
    return Done()


@router.post("/conversations/{id}/resume")
async def resume(
    id: PathId, desk: Desk, caller: AnyStaff, body: HandBack | None = None, key: Key = None
) -> Done:
    await desk.act(id, signals.Resume(agent=caller.name, **dict(body or HandBack())), key)
    return Done()


@router.post("/conversations/{id}/mode")
async def set_mode(id: PathId, body: NewMode, desk: Desk, caller: AnyStaff, key: Key = None) -> Done:
    await desk.act(id, signals.SetMode(agent=caller.name, **dict(body)), key)
    return Done()


@router.post("/conversations/{id}/replies")
async def reply(id: PathId, body: NewReply, desk: Desk, caller: AnyStaff, key: Key = None) -> Done:
    await desk.act(id, signals.StaffReply(agent=caller.name, **dict(body)), key)
    return Done()


@router.post("/conversations/{id}/drafts/{draft}/{action}")
async def decide_draft(
    id: PathId,
    draft: PathId,
    action: Literal["send", "discard", "told"],
    desk: Desk,
    caller: AnyStaff,
    body: Edit | None = None,
    key: Key = None,
) -> Done:
    """An outcome cannot be discarded. `told` says that the agent gave it to the customer in another way."""
    text = body.text if body else None
    await desk.act(id, signals.DecideDraft(agent=caller.name, draft=draft, action=action, text=text), key)
    return Done()


@router.post("/conversations/{id}/proposals/{proposal}/{action}")
async def decide_proposal(
    id: PathId,
    proposal: PathId,
    action: Literal["approve", "reject", "done", "not_done"],
    desk: Desk,
    caller: Approver,
    body: Rejection | None = None,
    key: Key = None,
) -> Done:
    """`done` and `not_done` settle a write whose outcome was unknown. The customer is told a `reason`."""
    reason = body.reason if body else None
    decision = signals.DecideProposal(agent=caller.name, proposal=proposal, action=action, reason=reason)
    await desk.act(id, decision, key)
    return Done()


@router.post("/conversations/{id}/deliveries/{message}/{action}")
async def decide_delivery(
    id: PathId,
    message: PathId,
    action: Literal["retry", "sent", "dismiss"],
    desk: Desk,
    caller: AnyStaff,
    key: Key = None,
) -> Done:
    """Settle a send that failed, or whose outcome is unknown."""
    await desk.act(id, signals.DecideDelivery(agent=caller.name, id=message, action=action), key)
    return Done()


@router.get("/blocks")
async def blocks(desk: Desk, _: AnyStaff, limit: Limit = 1000) -> Blocks:
    """The writes of unknown outcome, oldest first. No other write may start on their records."""
    return Blocks(blocks=await writes.blocks(desk.store, limit))


@router.post("/blocks/{proposal}/release")
async def release(proposal: PathId, desk: Desk, caller: Approver) -> Done:
    """Let other writes go ahead, without settling this one."""
    await desk.release(proposal, caller.name)
    return Done()


@router.get("/automation")
async def automation(desk: Desk, _: AnyStaff) -> Automation:
    agent = await outbox.paused_by(desk.store)
    return Automation(paused=agent is not None, by=agent)


@router.post("/automation/pause")
async def pause(desk: Desk, caller: AnyStaff) -> Done:
    """Turn all automation to drafts, queued sends included. Anyone may stop it; only an admin restarts it."""
    await desk.pause(caller.name)
    return Done()


@router.post("/automation/resume")
async def unpause(desk: Desk, _: Admin) -> Done:
    await desk.pause(None)
    return Done()
