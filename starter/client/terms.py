"""Changing the terms, and restoring them after Redis has lost data.

Temporal has a copy, as the input of a workflow whose start is delayed for ever. Conversations have one too,
but none of them need have seen the latest change.
"""

import secrets
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta
from typing import Any

from temporalio.common import WorkflowIDConflictPolicy
from temporalio.service import RPCError, RPCStatusCode

from activities.packs import NEVER
from handrail.domain import stating
from handrail.domain.pack import Pack
from handrail.domain.terms import Edited
from handrail.store import Store, terms
from starter.client.codec import MissingKey
from starter.client.conversations import Conflict, Conversations

TIMEOUT = timedelta(seconds=4)
CHANGED = "someone changed this term after the page was loaded"
Plan = Callable[[Edited], tuple[Edited, terms.Change | None]]


async def change(
    desk: Conversations,
    pack: Pack,
    author: str,
    name: str,
    value: Any,
    expected: Callable[[Any], bool] = lambda _: True,
    undoes: str | None = None,
) -> Any:
    """Gives the value as it is stored. `expected` is asked about the one that it replaces.

    Raises `UnknownTerm` or `BadValue`.
    """

    def plan(old: Edited) -> tuple[Edited, terms.Change | None]:
        new = stating.with_value(pack, old, name, value)
        before, after = (stating.values(pack, it)[name] for it in (old, new))
        if before == after:
            return new, None
        if not expected(before):
            raise Conflict(CHANGED)
        made = {"id": secrets.token_hex(8), "author": author, "at": datetime.now(UTC), "undoes": undoes}
        return new, terms.Change.model_validate(made | {"name": name, "before": before, "after": after})

    return stating.values(pack, await _store(desk, plan))[name]


async def undo(desk: Conversations, pack: Pack, author: str, change_id: str) -> None:
    latest = {it.name: it for it in reversed(await terms.history(desk.store))}
    last = next((it for it in latest.values() if it.id == change_id), None)
    if last is None:
        raise Conflict(CHANGED)
    await change(desk, pack, author, last.name, last.before, lambda now: now == last.after, last.id)


async def confirm(desk: Conversations) -> None:
    """The lead has looked over terms that were lost, and they are right."""
    await _store(desk, lambda old: (old.model_copy(update={"lost": False}), None))


async def _store(desk: Conversations, plan: Plan) -> Edited:
    while True:
        new, noted = plan(old := await terms.read(desk.store))
        if new == old or await terms.replace(desk.store, old, new, noted):
            await _copy(desk)  # even with no change, since this may be a retry after Temporal was down
            return new


def _copy_id(desk: Conversations) -> str:
    return f"terms/{desk.settings.task_queue}/{desk.settings.redis_prefix}"


async def _copy(desk: Conversations) -> None:
    """Until Redis has nothing newer, or a slow process could put an old copy over another's."""
    copied = Edited()
    while (latest := await terms.read(desk.store)) != copied:
        await desk.temporal.start_workflow(
            "Terms",
            latest.model_dump_json(),
            id=_copy_id(desk),
            task_queue=desk.settings.task_queue,
            start_delay=NEVER,
            static_summary="A copy of the edited terms, for `handrail rebuild`. Leave it open.",
            id_conflict_policy=WorkflowIDConflictPolicy.TERMINATE_EXISTING,
            rpc_timeout=TIMEOUT,
        )
        copied = latest


async def _copied(desk: Conversations) -> Edited | None:
    """None if there is a copy that no key opens."""
    try:
        first = await anext(desk.temporal.get_workflow_handle(_copy_id(desk)).fetch_history_events())
        payloads = first.workflow_execution_started_event_attributes.input.payloads
        [stored] = await desk.temporal.data_converter.decode(payloads)
        return terms.parsed(stored)
    except (KeyError, MissingKey):
        return None
    except RPCError as error:
        if error.status is not RPCStatusCode.NOT_FOUND:
            raise
        return Edited()


async def restore(desk: Conversations, mending: Store, seen: Iterable[Edited]) -> bool:
    """`seen` are those that conversations last read. Says whether the result may be out of date."""
    kept, copy = await terms.read(mending), await _copied(desk)
    newest = max([kept, copy or Edited(), *seen], key=lambda it: it.version)
    lost = newest.lost or copy is None or copy.version < newest.version
    if (restored := newest.model_copy(update={"lost": lost})) != kept:
        await terms.put_back(mending, restored)
    return lost
