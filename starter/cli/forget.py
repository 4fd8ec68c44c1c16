"""`handrail forget`: erasing a customer from Temporal and Redis."""

from __future__ import annotations

import asyncio
import re
import time
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from handrail.domain.machines import TaskState
from handrail.domain.signals import WORKFLOW_PREFIX
from handrail.errors import Problem
from starter.cli.options import DataDirOption, PackOption, at_desk

if TYPE_CHECKING:
    from temporalio.client import Client

    from handrail.store import Store
    from handrail.store.footprint import Footprint, Kind
    from starter.client.conversations import Conversations

app = typer.Typer()
SETTLE_SECONDS = 5  # an activity that was under way may write to Redis for this long
DELETE_SECONDS = 180
UNSETTLED = {
    TaskState.AWAITING_APPROVAL: "waits for approval",
    TaskState.DISPATCHING_MCP: "is under way",
    TaskState.WAITING: "waits for the shop",
    TaskState.OUTCOME_UNKNOWN: "has no known outcome",
}
KINDS = "Whether CUSTOMER is the shop's account or a channel's user. By default the account, if there is one."
Run = tuple[str, str]  # a workflow's id and the run's


@app.command("forget")
def command(
    customer: Annotated[str, typer.Argument(help="The shop's id for them, or a channel's.")],
    force: Annotated[
        bool, typer.Option("--force", help="Even while a write waits, or has no known outcome.")
    ] = False,
    kind: Annotated[
        Literal["account", "channel"] | None, typer.Option(case_sensitive=False, help=KINDS)
    ] = None,
    pack: PackOption = None,
    data_dir: DataDirOption = None,
) -> None:
    """Erase a customer's conversations and profile from Redis and Temporal. This cannot be undone."""

    async def erase(desk: Conversations) -> None:
        conversations, runs = await forget(desk, customer, force, kind)
        if not conversations:
            typer.echo("No conversation has that customer id. What else was stored under it is erased.")
            return
        typer.echo(f"Erased {len(conversations)} conversation(s) from Redis. Waiting for Temporal...")
        await until_deleted(desk.temporal, runs)
        typer.echo(f"Erased {len(runs)} run(s) from Temporal.")

    at_desk(pack, data_dir, erase)


async def forget(
    desk: Conversations, customer: str, force: bool = False, kind: Kind | None = None
) -> tuple[set[str], set[Run]]:
    """Gives the conversations erased, and the runs that Temporal has undertaken to delete."""
    from handrail.store import erasure, footprint, integrity

    await integrity.check(desk.store)  # or it would miss the conversations that only Temporal has
    kind, found = await _identify(desk.store, customer, kind)
    if (unsettled := _unsettled(found)) and not force:
        raise Problem(
            f"nothing was erased: {'; '.join(unsettled)}. Settle that in the console, or add --force"
        )
    runs = await _delete_runs(desk.temporal, found.conversations, set())
    if runs:
        await asyncio.sleep(SETTLE_SECONDS)
    # A turn that was under way may have filed a write or made a profile since the first look.
    since = await footprint.of(desk.store, customer, kind)
    found.conversations |= since.conversations
    found.profiles, found.writes = found.profiles | since.profiles, since.writes
    for each in _unsettled(found):
        typer.echo(f"Dropped: {each}. Follow it up in the shop.")
    await erasure.erase(desk.store, found)
    # A gateway's ack may have reopened a conversation meanwhile. With the outbox erased, none can now.
    while late := await _delete_runs(desk.temporal, found.conversations, runs):
        runs |= late
        await asyncio.sleep(SETTLE_SECONDS)
        await erasure.erase(desk.store, found)
    return set(found.conversations), runs


async def _identify(store: Store, customer: str, kind: Kind | None) -> tuple[Kind, Footprint]:
    from handrail.store import footprint

    if kind:
        found = await footprint.of(store, customer, kind)
    else:
        account, user = [await footprint.of(store, customer, each) for each in ("account", "channel")]
        kind, found = (
            ("account", account) if account and (account.certain or not user.certain) else ("channel", user)
        )
        if others := user.conversations.keys() - found.conversations.keys():
            typer.echo(
                f"A channel's user also has the id {customer}, with {len(others)} conversation(s). "
                "They are another person and are kept. `--kind channel` erases them."
            )
        if not found:
            raise Problem(f"nothing was erased: no customer has the id {customer!r}. It must match exactly")
    if not found:
        raise Problem(f"nothing was erased: no customer of the kind {kind} has the id {customer!r}")
    return kind, found


def _unsettled(found: Footprint) -> list[str]:
    """The writes that nobody would learn the end of, in words."""
    # The list of open writes outlasts a conversation that was terminated, whose view says nothing more.
    writes = {
        write.id: (write.flow, write.records, write.conversation_id, UNSETTLED[TaskState.OUTCOME_UNKNOWN])
        for _, write in found.writes
        if write.stage in ("writing", "unknown") and not write.released_by
    }
    for name, view in found.conversations.items():
        for task in view.tasks if view else ():
            if task.state in UNSETTLED and task.proposal:
                stands = UNSETTLED[task.state]
                if task.rest:
                    stands += f", and the customer is still promised: “{' '.join(task.rest)}”"
                write_id = task.proposal.id.partition(".")[0]  # without a later call's revision
                writes[write_id] = (task.flow, task.proposal.records, name, stands)
    return [
        f"{' '.join([flow, *records])} in conversation {name} {stands}"
        for flow, records, name, stands in writes.values()
    ]


async def _delete_runs(client: Client, conversations: Iterable[str], but: set[Run]) -> set[Run]:
    from temporalio.api.common.v1 import WorkflowExecution
    from temporalio.api.workflowservice.v1 import DeleteWorkflowExecutionRequest
    from temporalio.service import RPCError, RPCStatusCode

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
    from temporalio.service import RPCError, RPCStatusCode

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
