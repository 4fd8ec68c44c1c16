"""Exporting one customer, and erasing them from Temporal and Redis, for the console and the commands."""

import asyncio
import re
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from temporalio.api.common.v1 import WorkflowExecution
from temporalio.api.workflowservice.v1 import DeleteWorkflowExecutionRequest
from temporalio.client import Client
from temporalio.service import RPCError, RPCStatusCode

from handrail.domain.machines import TaskState
from handrail.domain.signals import WORKFLOW_PREFIX
from handrail.errors import Problem
from handrail.store import Store, disposals, dossier, erasure, footprint, integrity
from handrail.store.footprint import Footprint, Kind
from starter.client.conversations import Conflict, Conversations, NotFound

SETTLE_SECONDS = 5  # an activity that was under way may write to Redis for this long
DELETE_SECONDS = 180
UNSETTLED = {
    TaskState.AWAITING_APPROVAL: "waits for approval",
    TaskState.DISPATCHING_MCP: "is under way",
    TaskState.WAITING: "waits for the shop",
    TaskState.OUTCOME_UNKNOWN: "has no known outcome",
}
Run = tuple[str, str]  # a workflow's id and the run's


@dataclass(frozen=True)
class Customer:
    id: str
    kind: Kind
    found: Footprint
    namesakes: int  # conversations of another person, whose id of the other kind is spelled the same


@dataclass(frozen=True)
class Unsettled:
    """A write that nobody would learn the end of, once its customer is erased."""

    id: str
    flow: str
    records: list[str]
    conversation_id: str
    state: TaskState
    promised: str = ""  # the agreed calls that are still to be made

    def __str__(self) -> str:
        what = " ".join([self.flow, *self.records])
        owed = f", and the customer is still promised: “{self.promised}”" if self.promised else ""
        return f"{what} in conversation {self.conversation_id} {UNSETTLED[self.state]}{owed}"


class Blocked(Conflict):
    def __init__(self, writes: list[Unsettled]) -> None:
        super().__init__(f"nothing was erased: {'; '.join(map(str, writes))}")


@dataclass(frozen=True)
class Erased:
    conversations: set[str]
    runs: set[Run]  # that Temporal has undertaken to delete
    dropped: list[Unsettled]


async def identify(store: Store, customer: str, kind: Kind | None = None) -> Customer:
    """With no `kind`, it is the account if there is one, and otherwise the channel's user."""
    await integrity.check(store)  # or it would miss the conversations that only Temporal has
    account, user = [await footprint.of(store, customer, each) for each in ("account", "channel")]
    chosen = kind or ("account" if account and (account.certain or not user.certain) else "channel")
    found, other = (account, user) if chosen == "account" else (user, account)
    if not found:
        which = f"no customer of the kind {kind}" if kind else "no customer"
        raise NotFound(f"{which} has the id {customer!r}. It must match exactly")
    return Customer(customer, chosen, found, len(other.conversations.keys() - found.conversations.keys()))


def unsettled(found: Footprint) -> list[Unsettled]:
    # The list of open writes outlasts a conversation that was terminated, whose view says nothing more.
    writes = {
        it.id: Unsettled(it.id, it.flow, it.records, it.conversation_id, TaskState.OUTCOME_UNKNOWN)
        for _, it in found.writes
        if it.stage in ("writing", "unknown") and not it.released_by
    }
    for name, view in found.conversations.items():
        for task in view.tasks if view else ():
            if task.state in UNSETTLED and task.proposal:
                write_id = task.proposal.id.partition(".")[0]  # without a later call's revision
                writes[write_id] = Unsettled(
                    write_id, task.flow, task.proposal.records, name, task.state, " ".join(task.rest)
                )
    return list(writes.values())


async def export(store: Store, customer: Customer, agent: str) -> str:
    """What Redis holds of them, as JSON."""
    held = await dossier.read(store, customer.id, customer.kind, customer.found)
    await disposals.save(store, _record(customer, agent, action="export"))
    return held.model_dump_json(indent=1)


async def forget(
    desk: Conversations,
    customer: Customer,
    agent: str,
    may_drop: Callable[[Unsettled], bool] = lambda _: False,
) -> Erased:
    store, found = desk.store, customer.found
    if blocking := [each for each in unsettled(found) if not may_drop(each)]:
        raise Blocked(blocking)
    record = _record(customer, agent, action="erase", finished=False)
    await disposals.save(store, record)
    runs = await _delete_runs(desk.temporal, found.conversations, set())
    if runs:
        await asyncio.sleep(SETTLE_SECONDS)
    # A turn that was under way may have filed a write or made a profile since the first look.
    since = await footprint.of(store, customer.id, customer.kind)
    found.conversations |= since.conversations
    found.profiles, found.writes = found.profiles | since.profiles, since.writes
    await erasure.erase(store, found)
    # A gateway's ack may have reopened a conversation meanwhile. With the outbox erased, none can now.
    while late := await _delete_runs(desk.temporal, found.conversations, runs):
        runs |= late
        await asyncio.sleep(SETTLE_SECONDS)
        await erasure.erase(store, found)
    dropped = unsettled(found)
    ended = {"finished": True, "dropped": len(dropped), "conversations": len(found.written)}
    await disposals.save(store, record.model_copy(update=ended))
    await erasure.rewrite_file(store)
    return Erased(set(found.conversations), runs, dropped)


def _record(
    customer: Customer, agent: str, action: disposals.Action, finished: bool = True
) -> disposals.Disposal:
    return disposals.Disposal(
        action=action,
        agent=agent,
        at=datetime.now(UTC),
        subject=disposals.subject(customer.id),
        kind=customer.kind,
        conversations=len(customer.found.written),
        finished=finished,
    )


async def _delete_runs(client: Client, conversations: Iterable[str], but: set[Run]) -> set[Run]:
    runs: set[Run] = set()
    for workflow_id in (WORKFLOW_PREFIX + each for each in conversations):
        # Temporal's stores escape differently, so an id goes into the query only as far as it is plain.
        plain = re.split(r"[^\w /.:@+=-]", workflow_id, flags=re.ASCII)[0]
        query = f"WorkflowId {'=' if plain == workflow_id else 'STARTS_WITH'} '{plain}'"
        runs |= {(run.id, run.run_id) async for run in client.list_workflows(query) if run.id == workflow_id}
        if latest := await _run_id(client, workflow_id):  # the list lags behind
            runs.add((workflow_id, latest))
    for workflow_id, run_id in runs - but:
        execution = WorkflowExecution(workflow_id=workflow_id, run_id=run_id)
        request = DeleteWorkflowExecutionRequest(namespace=client.namespace, workflow_execution=execution)
        try:
            await client.workflow_service.delete_workflow_execution(request, retry=True)
        except RPCError as error:
            if error.status is not RPCStatusCode.NOT_FOUND:
                raise
    return runs - but


async def _run_id(client: Client, workflow_id: str, run_id: str | None = None) -> str | None:
    """The id of that run or of the latest, if Temporal has it."""
    try:
        return (await client.get_workflow_handle(workflow_id, run_id=run_id).describe()).run_id
    except RPCError as error:
        if error.status is RPCStatusCode.NOT_FOUND:
            return None
        raise


async def until_deleted(client: Client, runs: set[Run]) -> None:
    """Temporal deletes in the background, and takes about a minute over a run that has just closed."""
    deadline = time.monotonic() + DELETE_SECONDS
    while runs := {run for run in runs if await _run_id(client, *run)}:
        if time.monotonic() > deadline:
            left = ", ".join(sorted(run_id for _, run_id in runs))
            raise Problem(f"Temporal has accepted the deletion of these runs, and not yet done it: {left}")
        await asyncio.sleep(0.5)
