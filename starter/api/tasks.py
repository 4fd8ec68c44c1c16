"""The routes by which staff run a flow for a customer."""

import time
from collections.abc import Callable

from fastapi import APIRouter, HTTPException, Request

from handrail.domain import signals
from handrail.domain.base import Json, Model
from handrail.domain.core import given
from handrail.domain.core.run import Refused
from handrail.domain.machines import TaskState
from handrail.domain.records import ProposalView, TaskView, View
from starter.api.auth import AnyStaff, Desk
from starter.api.gateway import Done, PathId
from starter.api.staff import Key
from starter.client.conversations import Conflict, Unavailable
from starter.console.pages import pack_of

router = APIRouter(prefix="/v1/conversations/{id}", tags=["staff"])

WALK_SECONDS = 15


class NewTask(signals.Payload):
    flow: signals.Id
    slots: Json = {}
    task: signals.Id | None = None
    holder: signals.Known | None = None


class Agreement(signals.Payload):
    seen: signals.Known | None = None
    holder: signals.Known | None = None


class Started(Model):
    task: TaskView
    proposal: ProposalView | None = None


async def _view_when(desk: Desk, id: str, holds: Callable[[View], bool]) -> View | None:
    deadline = time.monotonic() + WALK_SECONDS
    with desk.store.watching(f"conversation:{id}") as watch:
        while not holds(view := await desk.view(id)):
            if time.monotonic() >= deadline:
                return None
            await watch.changed(min(1, deadline - time.monotonic()))
    return view


def _walked(view: View) -> bool:
    return not any(task.form and task.form.walking for task in view.tasks)


@router.post("/tasks")
async def run_flow(
    id: PathId, body: NewTask, request: Request, desk: Desk, caller: AnyStaff, key: Key = None
) -> Started:
    """Take the conversation over, and walk a flow with these slots. 409 gives a guard's refusal."""
    try:
        given.checked(pack_of(request), body.flow, body.slots)
    except Refused as refusal:
        raise HTTPException(422, str(refusal)) from None
    action = signals.RunFlow(agent=caller.name, **dict(body))
    await desk.act(id, action, key)
    if (view := await _view_when(desk, id, _walked)) is None:
        raise Unavailable("the shop is slow to answer; the request is open, so ask again")
    found = (
        it for it in [*view.tasks, *view.attempts[::-1]] if it.form and it.form.request == action.request
    )
    if (task := next(found, None)) is None or task.form is None:
        raise Conflict("a colleague has just changed that request")
    if task.ended and task.state is not TaskState.RESOLVED:
        left = task.form.handoff and f"the flow leaves this case to people: {task.form.handoff}"
        raise Conflict("\n".join(task.form.said) or left or task.ended)
    return Started(task=task, proposal=task.proposal)


@router.post("/proposals/{proposal}/agree")
async def agree(
    id: PathId, proposal: PathId, desk: Desk, caller: AnyStaff, body: Agreement | None = None, key: Key = None
) -> Done:
    """Agree for the customer. The records are then read again, and the write starts or waits for approval."""
    await desk.act(id, signals.Agree(agent=caller.name, proposal=proposal, **dict(body or Agreement())), key)
    await _view_when(desk, id, lambda view: view.proposals.get(proposal) is not TaskState.AWAITING_CONFIRM)
    return Done()


@router.post("/tasks/{task}/drop")
async def drop(id: PathId, task: PathId, desk: Desk, caller: AnyStaff, key: Key = None) -> Done:
    """Close a request, unless one of its calls is under way or of unknown outcome."""
    await desk.act(id, signals.DropTask(agent=caller.name, task=task), key)
    return Done()


@router.post("/resolve")
async def resolve(
    id: PathId, desk: Desk, caller: AnyStaff, body: Agreement | None = None, key: Key = None
) -> Done:
    """Hand back with nothing left to answer or to ask again. Writes that were agreed to go on."""
    await desk.act(id, signals.Resume(agent=caller.name, settled=True, **dict(body or Agreement())), key)
    return Done()
