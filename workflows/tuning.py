"""How a worker is tuned. The speed benchmark's floor is given the same."""

import gc
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Any

from temporalio.client import Client
from temporalio.worker import Worker

from handrail.settings import Settings


@asynccontextmanager
async def polling(
    settings: Settings, client: Client, workflow: type, activities: Sequence[Callable[..., Any]]
) -> AsyncIterator[None]:
    """Runs a worker. Enter it once all that the process keeps for good has been loaded."""
    worker = Worker(
        client,
        task_queue=settings.task_queue,
        workflows=[workflow],
        activities=activities,
        max_cached_workflows=settings.cached_conversations,
        # A task's timeout runs from when it is taken. A busy worker that took every one would time
        # them all out and start them again; left in Temporal's queue, they only wait.
        max_concurrent_workflow_tasks=12,
        # How soon another worker has a dead one's conversations.
        sticky_queue_schedule_to_start_timeout=timedelta(seconds=settings.heartbeat_seconds / 2),
        max_heartbeat_throttle_interval=timedelta(seconds=settings.heartbeat_seconds / 4),
        graceful_shutdown_timeout=timedelta(seconds=2 * settings.tool_seconds),
    )
    thresholds = gc.get_threshold()
    # Or each full collection would stop every turn, to walk through the libraries, the pack and the models.
    gc.freeze()
    gc.set_threshold(10_000)  # a turn makes thousands of objects, and nearly all go with it
    try:
        async with worker:
            yield
    finally:
        gc.set_threshold(*thresholds)
        gc.unfreeze()
