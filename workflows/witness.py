"""Temporal's copy of Redis's mark, from which a new process can tell that Redis has lost data.

`handrail.store.integrity` explains the mark. The copy is the memo of a workflow whose start is delayed for
ever, so reading it needs no worker, and there is no workflow code to replay. A new mark replaces the run.
With no such workflow, this is a first install or an upgrade, and whatever Redis holds is right.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

from redis.exceptions import RedisError
from temporalio.api.common.v1 import WorkflowExecution
from temporalio.api.workflowservice.v1 import DeleteWorkflowExecutionRequest
from temporalio.client import Client
from temporalio.common import WorkflowIDConflictPolicy
from temporalio.service import RPCError, RPCStatusCode

from activities.packs import NEVER, unencrypted
from handrail.settings import Settings
from handrail.store import Store, integrity
from handrail.store.connection import stop

log = logging.getLogger(__name__)

ADVANCE_SECONDS = 60  # and at once when a write has started
REMIND_SECONDS = 60
TIMEOUT = timedelta(seconds=4)


class Witness:
    def __init__(self, settings: Settings, client: Client, store: Store) -> None:
        self._client, self._store, self._queue = unencrypted(client), store, settings.task_queue
        self._id = f"redis-witness/{settings.task_queue}/{settings.redis_prefix}"
        self._run_id: str | None = None
        self._mark = 0  # the latest that Temporal is known to have

    async def recall(self) -> None:
        """From here on, this process's scripts refuse a Redis that is older than Temporal's mark."""
        try:
            run = await self._client.get_workflow_handle(self._id).describe(rpc_timeout=TIMEOUT)
        except RPCError as error:
            if error.status is not RPCStatusCode.NOT_FOUND:
                raise
        else:
            self._run_id, self._mark = run.run_id, await run.memo_value("mark", 0)
            self._store.saw(self._mark)

    async def advance(self) -> None:
        """Make every backup of Redis until now recognisable as old."""
        await self.recall()  # or a process that missed a mark could put a newer one on old data
        mark = await integrity.advance(self._store)
        await self._client.start_workflow(
            "RedisWitness",
            id=self._id,
            task_queue=self._queue,
            start_delay=NEVER,
            memo={"mark": mark},
            static_summary="Tells Handrail when Redis has lost data. It never runs; leave it open.",
            id_conflict_policy=WorkflowIDConflictPolicy.TERMINATE_EXISTING,
            rpc_timeout=TIMEOUT,
        )
        self._mark = mark
        if self._run_id:  # or one a minute would crowd the list of workflows
            replaced = WorkflowExecution(workflow_id=self._id, run_id=self._run_id)
            with suppress(RPCError):
                await self._client.workflow_service.delete_workflow_execution(
                    DeleteWorkflowExecutionRequest(
                        namespace=self._client.namespace, workflow_execution=replaced
                    ),
                    timeout=TIMEOUT,
                )

    @asynccontextmanager
    async def watching(self, advancing: bool = False) -> AsyncIterator[None]:
        """Follow the mark, and log what is wrong with Redis. Workers also keep it `advancing`."""
        await self.recall()
        await self._look(advancing)
        task = asyncio.create_task(self._watch(advancing))
        try:
            yield
        finally:
            await stop(task)

    async def _watch(self, advancing: bool) -> None:
        told, quiet = None, 0
        while True:
            await asyncio.sleep(1)
            fault, quiet = await self._look(advancing), quiet + 1
            if fault and (fault != told or quiet >= REMIND_SECONDS):
                log.error(integrity.CAUSES[fault])
                quiet = 0
            told = fault

    async def _look(self, advancing: bool) -> integrity.Fault | None:
        with suppress(RedisError, RPCError):  # an outage is reported by whatever it stops
            if fault := await integrity.fault(self._store):
                return fault
            if advancing:
                reading = await integrity.check(self._store)
                if reading.pressing or reading.now - self._mark >= ADVANCE_SECONDS * 1000:
                    await self.advance()
        return None
