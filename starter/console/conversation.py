"""One conversation's page."""

from datetime import UTC, datetime, timedelta
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Header, Request, Response

from handrail.domain import postal, signals
from handrail.domain.base import digest
from handrail.domain.machines import TaskState
from handrail.domain.records import Approved, TaskView, View
from handrail.store import accounts, presence, queue, ratings, reading, saved, translations, waits
from handrail.store import desk as lists
from handrail.store.channels import channel_facts
from starter.api.auth import Desk
from starter.api.staff import Assignment, Key, Limit, NewReply, assign
from starter.console.filters import filter_of, query_of
from starter.console.pages import Me, Page, pack_of, render_for
from starter.console.polling import Seen, stamp_of
from starter.console.translating import languages_of

router = APIRouter(prefix="/console", route_class=Page)

BESIDE = 30
OUTCOME_STAYS = timedelta(minutes=10)
# Where the conversation stood in the queue when its page was opened.
Place = Annotated[int | None, Header(alias="X-Place", ge=0, lt=2**53)]


class Passing(Assignment):
    message_id: signals.Id | None = None
    text: signals.Words | None = None  # a note that goes with it


def _workflow_url(desk: Desk, conversation_id: str) -> str | None:
    if not desk.settings.temporal_ui_url:
        return None
    namespace = quote(desk.temporal.namespace)
    workflow = quote(signals.WORKFLOW_PREFIX + conversation_id, safe="")
    return f"{desk.settings.temporal_ui_url.rstrip('/')}/namespaces/{namespace}/workflows/{workflow}"


def _just_ended(view: View) -> Approved | None:
    if not (last := view.approved) or datetime.now(UTC) - last.at >= OUTCOME_STAYS:
        return None
    waiting = any(task.flow == last.flow and task.state is TaskState.WAITING for task in view.tasks)
    return last if waiting or last.state is not TaskState.WAITING else None


def _last_attempt(view: View) -> TaskView | None:
    """How the latest flow that staff ran has ended, unless another card says that, or they run another."""
    running = any(task.form and task.state is not TaskState.WAITING for task in view.tasks)
    last = view.attempts[-1] if view.attempts and not running else None
    if not (last and last.ended_at) or (last.proposal and last.proposal.approved_by):
        return None
    return last if datetime.now(UTC) - last.ended_at < OUTCOME_STAYS else None


@router.get("/conversations/{id:path}")
async def conversation(
    id: str,
    request: Request,
    desk: Desk,
    me: Me,
    seen: Seen = "",
    place: Place = None,
    limit: Limit = 200,
    who: str = "",
    only: str = "",
    writing: str = "",
) -> Response:
    """`limit` is how many messages and audit events are shown. `who` and `only` filter the queue."""
    store = desk.store
    others = await presence.look(store, id, me.name)
    if (stamp := digest(await stamp_of(desk, id), others)) == seen:
        return Response(status_code=204)
    view = await desk.snapshot(id, limit)
    filter = filter_of(me, who, only)
    staff = [each.name for each in await accounts.everyone(store)]
    return await render_for(
        me,
        request,
        "conversation.html",
        stamp=stamp,
        c=view,
        ended=_just_ended(view),
        since_filing=await reading.written_since_filing(store, view),
        address_fields=postal.FIELDS,
        attempt=_last_attempt(view),
        channel=await channel_facts(store, id),
        awaited=await waits.of(store, view),
        limit=limit,
        noting=writing == "note",
        notes=await lists.notes(store, id),
        rating=await ratings.of(store, id),
        audit=await desk.audit(id, max(0, view.audit_count - limit), limit),
        others=others,
        colleagues=[name for name in staff if name not in (me.name, queue.holder(view))],
        queue=await lists.rows(store, await queue.page(store, filter, BESIDE)),
        keep=query_of(filter),
        place=queue.place(view),
        following=await queue.following(store, filter, id, place or queue.place(view)),
        workflow_url=_workflow_url(desk, id),
        translates=languages_of(pack_of(request)) if await translations.is_offered(store) else [],
        max_title=saved.MAX_TITLE,
    )


@router.post("/leave/{id:path}", status_code=204)
async def leave(id: str, desk: Desk, me: Me) -> None:
    await presence.leave(desk.store, id, me.name)


async def _note(desk: Desk, id: str, me: Me, note_id: str, text: str) -> None:
    note = lists.Note(id=note_id, agent=me.name, text=text, at=datetime.now(UTC))
    await lists.add_note(desk.store, id, note)


@router.post("/notes/{id:path}", status_code=204)
async def add_note(id: str, body: NewReply, desk: Desk, me: Me) -> None:
    await desk.view(id)
    await _note(desk, id, me, body.message_id, body.text)


@router.post("/pass/{id:path}", status_code=204)
async def pass_on(id: str, body: Passing, desk: Desk, me: Me, key: Key = None) -> None:
    """The note is stored second, so that a pass which is refused leaves none."""
    await assign(id, Assignment(to=body.to, holder=body.holder), desk, me, key)
    if body.text:
        text = f"@{body.to} {body.text}" if body.to else body.text
        await _note(desk, id, me, body.message_id or digest(text), text)
