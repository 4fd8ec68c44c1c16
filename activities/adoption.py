"""Replacing the open runs of formats 1 and 2, which today's workflow cannot replay.

A sweep names each in Redis, terminates it, and starts a new run. The history is then final, so a signal is
either in it or reaches the new run. That run's first advance finds the name, and reads the history as data.
Every step can be repeated, by any number of workers at once.
"""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime

from redis.exceptions import RedisError
from temporalio.client import Client
from temporalio.service import RPCError, RPCStatusCode

from activities import histories
from activities.signalling import signal
from handrail.adoption import conversation, remains
from handrail.adoption.tasks import SENT_TO_SHOP
from handrail.domain import signals
from handrail.domain.events import Event
from handrail.domain.payloads import Setup
from handrail.domain.state import Carry
from handrail.loop import Progress
from handrail.settings import Settings
from handrail.store import Store, reading, restoring, writes

log = logging.getLogger(__name__)

REASON = "Handrail was upgraded. The conversation goes on in the next run."
AT_ONCE = 16


async def read(
    client: Client, store: Store, conversation_id: str, run_id: str, setup: Setup, now: datetime
) -> tuple[remains.Remains, Carry, list[Event]]:
    left = await remains.gather(store, await histories.old_run(client, conversation_id, run_id))
    listed = await writes.listed(store, left.view.account) if left.view and left.view.account else []
    watched = [it.id for it in listed if (it.conversation_id, it.stage) == (conversation_id, "watched")]
    return left, *conversation.as_stored(left, setup, now, watched)


async def adopt(
    client: Client, store: Store, conversation_id: str, run_id: str, setup: Setup, now: datetime
) -> Progress:
    left, carry, events = await read(client, store, conversation_id, run_id, setup, now)
    if left.lost and left.view:
        await restoring.conversation(store, carry)
    return conversation.adopted(left, carry, events, now)


async def name(store: Store, conversation_id: str, run_id: str) -> None:
    """From now on, a new run of the conversation goes on from this one."""
    await store.run("adopt", conversation=conversation_id, run=run_id)


async def _block(client: Client, store: Store, conversation_id: str, run_id: str, setup: Setup) -> None:
    """Format 1 listed no open writes. No other conversation may write before this one lists its own."""
    tasks = [task for view in await reading.views(store, [conversation_id]) for task in view.tasks]
    if any(task.state in SENT_TO_SHOP and task.proposal and not task.proposal.records for task in tasks):
        _, carry, _ = await read(client, store, conversation_id, run_id, setup, datetime.now(UTC))
        await restoring.open_writes(store, {conversation_id: restoring.statement(carry)})


async def sweep(settings: Settings, client: Client, store: Store, setup: Setup) -> bool:
    """Says whether it got through. The list of runs lags, so it must be repeated for a while."""
    query = f"WorkflowType = '{signals.WORKFLOW}' AND ExecutionStatus = 'Running'"
    room = asyncio.Semaphore(AT_ONCE)

    async def find(workflow_id: str, run_id: str) -> None:
        async with room:
            if await histories.is_old(client.get_workflow_handle(workflow_id, run_id=run_id)):
                conversation_id = workflow_id.removeprefix(signals.WORKFLOW_PREFIX)
                await _block(client, store, conversation_id, run_id, setup)
                await name(store, conversation_id, run_id)

    async def replace(conversation_id: str, run_id: str) -> None:
        async with room:
            try:
                handle = client.get_workflow_handle(signals.WORKFLOW_PREFIX + conversation_id, run_id=run_id)
                await handle.terminate(reason=REASON)
            except RPCError as error:
                if error.status is not RPCStatusCode.NOT_FOUND:  # or it has ended already
                    raise
            await signal(client, settings, conversation_id, signals.Refresh())
            await store.redis.hdel(store.key("adopting"), conversation_id)

    with suppress(RedisError, RPCError):
        runs = [
            (run.id, run.run_id)
            async for run in client.list_workflows(query)
            if run.task_queue == settings.task_queue
            and not signals.MEMO.keys() & run.raw_info.memo.fields.keys()
        ]
        await asyncio.gather(*(find(*each) for each in runs))
        if named := await store.redis.hgetall(store.key("adopting")):
            log.info("Adopting %d conversation(s) that an earlier release left open", len(named))
            await asyncio.gather(*(replace(*each) for each in named.items()))
        return True
    return False


async def keep_sweeping(settings: Settings, client: Client, store: Store, setup: Setup) -> None:
    seconds = 1
    while True:
        await asyncio.sleep(seconds)
        seconds = min(2 * seconds, 3600) if await sweep(settings, client, store, setup) else 1
