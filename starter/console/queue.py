"""The queue, and search."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from handrail.domain.records import View
from handrail.store import desk as lists
from handrail.store import writes
from starter.api.auth import Desk
from starter.console.pages import Me, Page, render_for
from starter.console.polling import Seen, stamp_of

router = APIRouter(prefix="/console", route_class=Page)

COUNTED, LISTED, RECENT = 500, 100, 20
GROUPS = {
    "handoffs": {"handoff", "reply"},
    "drafts": {"draft"},
    "approvals": {"approval"},
    "failures": {"unknown_write", "failed_send", "unknown_send"},
}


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
    if (stamp := await stamp_of(desk)) == seen:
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
