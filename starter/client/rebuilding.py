"""Rebuilding Redis from the state that each conversation's workflow holds."""

import asyncio
import time
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from temporalio.client import Client, WorkflowQueryFailedError
from temporalio.service import RPCError, RPCStatusCode

from activities import adoption, histories
from handrail.domain import signals
from handrail.domain.base import Json
from handrail.domain.payloads import Setup, Statement
from handrail.domain.state import Carry
from handrail.domain.terms import Edited
from handrail.errors import Problem
from handrail.packfiles import find_pack, load_pack
from handrail.store import Store, desk, ingress, integrity, restoring, writes
from starter.client import terms
from starter.client.codec import MissingKey, restore_key_ids
from starter.client.conversations import Conversations

AT_ONCE = 8  # each query has a worker replay a history
QUERY_TIMEOUT = timedelta(seconds=30)
WORKER_SECONDS = 3  # for one to announce itself in an empty Redis


@dataclass
class Rebuilt:
    open: int = 0
    closed: int = 0
    waiting: int = 0  # for staff
    blocking: int = 0  # writes that hold or block their records
    terms_lost: bool = False
    unread: dict[str, str] = field(default_factory=dict)  # conversation -> why


async def rebuild(conversations: Conversations, agent: str, force: bool = False) -> Rebuilt:
    """Conversations wait meanwhile, so no state moves on. If this is cut short, it is safe to start over."""
    settings, client, store = conversations.settings, conversations.temporal, conversations.store
    await _await_worker(store)
    held = await integrity.hold(store)
    await restore_key_ids(settings, store)
    done, runs = Rebuilt(), await _runs(client, settings.task_queue)
    statements: dict[str, Statement] = {}
    recalled: list[str] = []
    seen: dict[int, Edited] = {}

    async def restore(mending: Store) -> None:
        while runs:
            name, run_ids = runs.popitem()
            try:
                carry = await _state(conversations, mending, name, run_ids)
            except (RPCError, WorkflowQueryFailedError) as error:
                done.unread[name] = str(error)
                continue
            if carry:
                if await restoring.conversation(mending, carry):
                    recalled.append(name)
                statements[name] = restoring.statement(carry)
                seen[carry.conversation.terms.version] = carry.conversation.terms
                done.closed += carry.conversation.closed

    async with Store(settings, mending=True) as mending:
        await asyncio.gather(*(restore(mending) for _ in range(AT_ONCE)))
        await restoring.open_writes(mending, statements)
        await writes.doubt_totals(mending)
        done.terms_lost = await terms.restore(conversations, mending, seen.values())
    if done.unread and not force:
        name, why = next(iter(done.unread.items()))
        raise Problem(
            f"{len(done.unread)} conversation(s) could not be read, such as {name}: {why}. Conversations "
            "still wait. Check the workers and run this again, or add --force to go on without those"
        )
    await integrity.mend(store, held)
    await conversations.pause(agent)
    await conversations.refresh(recalled)
    done.open, done.waiting = len(statements) - done.closed, await desk.count_waiting(store)
    done.blocking = sum(w.stage in ("writing", "unknown") for s in statements.values() for w in s.writes)
    return done


async def _await_worker(store: Store) -> None:
    if await integrity.fault(store) == "redis_full":
        raise Problem(integrity.CAUSES["redis_full"])
    deadline = time.monotonic() + WORKER_SECONDS
    while time.monotonic() < deadline:
        if await ingress.has_worker(store):
            return
        await asyncio.sleep(0.1)
    raise Problem("nothing was rebuilt: only a worker can read the workflows; run `handrail worker` first")


async def _runs(client: Client, task_queue: str) -> dict[str, list[str]]:
    """The runs that Temporal still keeps of each conversation, latest first."""
    found = defaultdict(list)
    async for run in client.list_workflows(f"WorkflowType = '{signals.WORKFLOW}'"):
        if run.task_queue == task_queue:
            found[run.id.removeprefix(signals.WORKFLOW_PREFIX)].append((run.start_time, run.run_id))
    return {name: [run_id for _, run_id in sorted(each, reverse=True)] for name, each in found.items()}


async def _state(
    desk: Conversations, mending: Store, conversation_id: str, run_ids: list[str]
) -> Carry | None:
    """A run that began after the loss has no state yet, and will start from that of the run before."""
    for run_id in (None, *run_ids):  # the list lags, and may lack the very latest
        handle = desk.temporal.get_workflow_handle(signals.WORKFLOW_PREFIX + conversation_id, run_id=run_id)
        try:
            if await histories.is_old(handle):
                return await _old_state(desk, mending, conversation_id, (await handle.describe()).run_id)
            carried: Json | None = await handle.query("state", rpc_timeout=QUERY_TIMEOUT)
        except (KeyError, histories.Sealed) as error:  # Redis no longer knows the key either
            raise MissingKey(
                "conversations are encrypted with a key that HANDRAIL_ENCRYPTION_KEYS lacks here. They still "
                "wait. Give this command the workers' keys, and run it again"
            ) from error
        except RPCError as error:
            if error.status is not RPCStatusCode.NOT_FOUND:  # it has been deleted since it was listed
                raise
            continue
        if carried:
            return Carry.model_validate(carried)
    return None


async def _old_state(desk: Conversations, mending: Store, conversation_id: str, run_id: str) -> Carry:
    """No worker can replay a run of format 1 or 2, so its history is read as data."""
    pack = load_pack(find_pack(desk.settings.pack))
    setup = Setup(version="", definition=pack.definition(), options=desk.settings.options())
    left, carry, _ = await adoption.read(
        desk.temporal, mending, conversation_id, run_id, setup, datetime.now(UTC)
    )
    if left.run.terminated == adoption.REASON:  # Redis lost its name before the next run had adopted it
        await adoption.name(mending, conversation_id, run_id)
    return carry
