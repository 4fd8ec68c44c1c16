"""Each version of a pack is kept in Temporal once, and conversations refer to it by key.

A task keeps the flow that it began with, through any number of runs, and carrying the pack into each would be
most of a history. So it is the input of a workflow whose start is delayed for ever. Reading that needs no
worker, and there is no code to replay.
"""

from contextlib import suppress
from datetime import timedelta

from temporalio.client import Client
from temporalio.converter import DataConverter
from temporalio.exceptions import WorkflowAlreadyStartedError

from handrail.domain.base import digest

NEVER = timedelta(days=100 * 365)


def unencrypted(client: Client) -> Client:
    """For what holds nothing of a customer's, and must outlast any key."""
    config = client.config()
    config["data_converter"] = DataConverter.default
    return Client(**config)


class Packs:
    def __init__(self, client: Client) -> None:
        self._client = unencrypted(client)
        self._definitions: dict[str, str] = {}
        self._keys: dict[str, str] = {}  # of those that this process has seen kept

    async def keep(self, definition: str) -> str:
        if definition not in self._keys:
            key = f"pack/{digest(definition)}"
            with suppress(WorkflowAlreadyStartedError):
                await self._client.start_workflow(
                    "Pack",
                    definition,
                    id=key,
                    task_queue="handrail-packs",
                    start_delay=NEVER,
                    static_summary="A version of a pack, for the tasks that began on it. Leave it open.",
                )
            self._keys[definition], self._definitions[key] = key, definition
        return self._keys[definition]

    async def fetch(self, key: str) -> str:
        if key not in self._definitions:
            first = await anext(self._client.get_workflow_handle(key).fetch_history_events(page_size=1))
            payloads = first.workflow_execution_started_event_attributes.input.payloads
            [self._definitions[key]] = await self._client.data_converter.decode(payloads)
        return self._definitions[key]
