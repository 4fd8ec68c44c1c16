"""One conversation's page."""

from datetime import UTC, datetime
from urllib.parse import quote

from fastapi import APIRouter, Request, Response

from handrail.domain.signals import WORKFLOW_PREFIX
from handrail.store import desk as lists
from handrail.store.channels import channel_facts
from starter.api.auth import Desk
from starter.api.staff import Limit, NewReply
from starter.console.pages import Me, Page, render_for
from starter.console.polling import Seen, stamp_of

router = APIRouter(prefix="/console", route_class=Page)

BESIDE = 30


def _workflow_url(desk: Desk, conversation_id: str) -> str | None:
    if not desk.settings.temporal_ui_url:
        return None
    namespace, workflow = quote(desk.temporal.namespace), quote(WORKFLOW_PREFIX + conversation_id, safe="")
    return f"{desk.settings.temporal_ui_url.rstrip('/')}/namespaces/{namespace}/workflows/{workflow}"


@router.get("/conversations/{id:path}")
async def conversation(
    id: str, request: Request, desk: Desk, me: Me, seen: Seen = "", limit: Limit = 200
) -> Response:
    """`limit` is how many of the latest messages and audit events are shown."""
    if (stamp := await stamp_of(desk, id)) == seen:
        return Response(status_code=204)
    view = await desk.snapshot(id, limit)
    first_event = max(0, view.audit_count - limit)
    queue = await lists.waiting(desk.store, BESIDE)
    ids = [each.id for each in queue]
    onward = ids[ids.index(id) + 1 :] + ids[: ids.index(id)] if id in ids else ids
    return await render_for(
        me,
        request,
        "conversation.html",
        stamp=stamp,
        c=view,
        channel=await channel_facts(desk.store, id),
        limit=limit,
        notes=await lists.notes(desk.store, id),
        audit=await desk.audit(id, first_event, limit),
        queue=await lists.rows(desk.store, queue),
        following=onward[0] if onward else None,
        workflow_url=_workflow_url(desk, id),
    )


@router.post("/notes/{id:path}", status_code=204)
async def add_note(id: str, body: NewReply, desk: Desk, me: Me) -> None:
    await desk.view(id)
    note = lists.Note(id=body.message_id, agent=me.name, text=body.text, at=datetime.now(UTC))
    await lists.add_note(desk.store, id, note)
