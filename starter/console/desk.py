"""The queue and the conversation page.

A browser polls each with a stamp, which is a digest of the copy that it has. If nothing has changed, the
answer is 204 and nothing is rendered.
"""

import time
from datetime import UTC, datetime
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Header, Query, Request, Response

from handrail.domain.records import View
from handrail.domain.signals import WORKFLOW_PREFIX
from handrail.store import desk as lists
from handrail.store import writes
from handrail.store.channels import channel_facts
from starter.api.auth import Desk
from starter.api.staff import Limit, NewReply
from starter.console.pages import Me, Page, render_for

router = APIRouter(prefix="/console", route_class=Page)
Seen = Annotated[str, Header(alias="X-Stamp")]

COUNTED, LISTED, RECENT, BESIDE = 500, 100, 20, 30
# Pages are redrawn this often even if the data in their stamp is unchanged, because a stamp does not cover
# the queue beside a conversation, or a gateway's claim.
REDRAW_SECONDS = 5
GROUPS = {
    "handoffs": {"handoff", "reply"},
    "drafts": {"draft"},
    "approvals": {"approval"},
    "failures": {"unknown_write", "failed_send", "unknown_send"},
}


async def _stamp(desk: Desk, conversation_id: str | None = None) -> str:
    """Read it before the page's data, so that a change in between is fetched again."""
    return f"{await lists.stamp(desk.store, conversation_id)}-{time.time() // REDRAW_SECONDS:.0f}"


def _waits_on(view: View, kinds: set[str]) -> bool:
    return any(wait.kind in kinds for wait in view.waits)


@router.get("")
async def queue(
    request: Request,
    desk: Desk,
    me: Me,
    seen: Seen = "",
    q: Annotated[str, Query(max_length=200)] = "",
    only: str = "",
) -> Response:
    store, q = desk.store, q.strip()
    if (stamp := await _stamp(desk)) == seen:
        return Response(status_code=204)
    if q:
        found = await lists.rows(store, await lists.search(store, q, LISTED))
        return await render_for(me, request, "search.html", stamp=stamp, q=q, found=found)
    waiting = await lists.waiting(store, COUNTED)
    groups = {name: [view for view in waiting if _waits_on(view, kinds)] for name, kinds in GROUPS.items()}
    return await render_for(
        me,
        request,
        "queue.html",
        stamp=stamp,
        only=only if only in groups else "",
        groups=groups,
        blocks=await writes.blocks(store, LISTED),
        capped=len(waiting) == COUNTED,
        queue=await lists.rows(store, groups.get(only, waiting)[:LISTED]),
        recent=await lists.rows(store, await lists.recent(store, RECENT)),
    )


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
    if (stamp := await _stamp(desk, id)) == seen:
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
