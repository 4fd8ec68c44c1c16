"""The queue, search, and news of new work."""

import math
import re
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from handrail.store import desk as lists
from handrail.store import queue as queues
from handrail.store import waits, writes
from handrail.store.queue import Filter, Group, Who
from handrail.store.search import search
from starter.api.auth import Desk
from starter.console.filters import filter_of, query_of
from starter.console.pages import Me, Page, render_for
from starter.console.polling import Seen, stamp_of

router = APIRouter(prefix="/console", route_class=Page)

LISTED, RECENT = 100, 20


def _link(who: Who, only: Group, page: int = 1) -> str:
    parts = [query_of(Filter(who, only)), f"page={page}" if page > 1 else ""]
    return f"/console?{'&'.join(filter(None, parts))}".rstrip("?")


@router.get("")
async def queue(
    request: Request,
    desk: Desk,
    me: Me,
    seen: Seen = "",
    q: Annotated[str, Query(max_length=200)] = "",
    who: str = "all",
    only: str = "",
    page: int = 1,
) -> Response:
    store, q = desk.store, q.strip()
    if (stamp := await stamp_of(desk)) == seen:
        return Response(status_code=204)
    if q:
        return await _search(request, desk, me, stamp, q)
    shown = filter_of(me, who, only)
    counts = await queues.counts(store, shown)
    total = counts.who[shown.who]
    page = max(1, min(page, math.ceil(total / LISTED)))  # the last page may have emptied under its reader
    first = (page - 1) * LISTED
    if shown.who == "mine":
        below = await queues.held(store, me.name, counts.groups[""] + LISTED)
    else:
        below = await lists.recent(store, RECENT)
    return await render_for(
        me,
        request,
        "queue.html",
        stamp=stamp,
        shown=shown,
        counts=counts,
        link=_link,
        keep=query_of(shown),
        page=page,
        first=first,
        last=min(first + LISTED, total),
        total=total,
        most=LISTED,
        queue=await lists.rows(store, await queues.page(store, shown, LISTED, first)),
        awaited=await waits.count(store),
        blocks=await writes.blocks(store, LISTED),
        below=await lists.rows(store, [view for view in below if not view.waits]),
    )


async def _search(request: Request, desk: Desk, me: Me, stamp: str, q: str) -> Response:
    hits = await search(desk.store, q, LISTED)
    rows = await lists.rows(desk.store, [hit.view for hit in hits])
    # Splitting on this leaves the searched words at the odd places, which the page marks.
    words = re.compile(f"({'|'.join(map(re.escape, q.split()))})", re.IGNORECASE)
    found = [(row, hit, words.split(hit.snippet)) for row, hit in zip(rows, hits, strict=True)]
    return await render_for(me, request, "search.html", stamp=stamp, q=q, found=found, most=LISTED)


@router.get("/news")
async def news(desk: Desk, me: Me) -> dict[str, dict[str, int]]:
    """For desktop notifications. It holds only numbers, since they can show on a locked screen."""
    waiting = (await queues.counts(desk.store, Filter(agent=me.name))).who
    return {
        each.who: {"waiting": waiting[each.who], "newest": await queues.newest(desk.store, each)}
        for each in (Filter("mine", agent=me.name), Filter("unassigned"))
    }
