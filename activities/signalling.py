"""Signalling a conversation, and starting it if need be, as both the starter and a worker do."""

from datetime import timedelta
from typing import Any

from temporalio.client import Client

from handrail.domain import signals
from handrail.settings import Settings


def start_options(settings: Settings, conversation_id: str) -> dict[str, Any]:
    return {
        "id": signals.WORKFLOW_PREFIX + conversation_id,
        "task_queue": settings.task_queue,
        "task_timeout": timedelta(seconds=settings.workflow_task_seconds),
    }


async def signal(client: Client, settings: Settings, conversation_id: str, signal: signals.Signal) -> None:
    """Returns once Temporal has stored it."""
    await client.start_workflow(
        signals.WORKFLOW,
        **start_options(settings, conversation_id),
        start_signal=signals.NAMES[type(signal)],
        start_signal_args=[signal],
        rpc_timeout=timedelta(seconds=4),
    )
