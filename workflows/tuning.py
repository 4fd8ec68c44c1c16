"""How a worker is tuned. The speed benchmark's floor is given the same."""

from datetime import timedelta
from typing import Any

from handrail.settings import Settings


def worker_options(settings: Settings) -> dict[str, Any]:
    return {
        "task_queue": settings.task_queue,
        "max_cached_workflows": settings.cached_conversations,
        # A task's timeout runs from when it is taken. A busy worker that took every one would time
        # them all out and start them again; left in Temporal's queue, they only wait.
        "max_concurrent_workflow_tasks": 12,
        # How soon another worker has a dead one's conversations.
        "sticky_queue_schedule_to_start_timeout": timedelta(seconds=settings.heartbeat_seconds / 2),
        "max_heartbeat_throttle_interval": timedelta(seconds=settings.heartbeat_seconds / 4),
        "graceful_shutdown_timeout": timedelta(seconds=2 * settings.tool_seconds),
    }
