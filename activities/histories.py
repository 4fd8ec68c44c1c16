"""Reading the history of a run of format 1 or 2 as data."""

import json
from collections.abc import Sequence
from datetime import UTC
from typing import Any

from temporalio.api.common.v1 import Payload
from temporalio.client import Client, WorkflowHandle
from temporalio.service import RPCError, RPCStatusCode

from handrail.adoption.remains import Call, OldRun
from handrail.domain import signals
from handrail.domain.base import Json, digest
from handrail.domain.events import Cancelled, Received

# While one of these ran as a regular activity, the workflow's loop waited, and signals only queued up.
BLOCKING = ("load", "sync", "record")


class Sealed(Exception):
    """A payload is encrypted with a key that this process lacks."""


async def opened(client: Client, payloads: Sequence[Payload]) -> list[bytes]:
    codec = client.data_converter.payload_codec
    return [each.data for each in (await codec.decode(payloads) if codec else payloads)]


async def is_old(handle: WorkflowHandle[Any, Any]) -> bool:
    """A run that no worker has touched is of no format yet. Today's sets its memo before anything else."""
    async for event in handle.fetch_history_events(page_size=20):
        match (event.WhichOneof("attributes") or "").removesuffix("_event_attributes"):
            case "workflow_execution_started":
                began = event.workflow_execution_started_event_attributes
                if began.continued_execution_run_id:
                    return not signals.MEMO.keys() & began.memo.fields.keys()
            case "workflow_properties_modified":
                return False
            case "marker_recorded" | "activity_task_scheduled":
                return True
    return False


async def old_run(client: Client, conversation_id: str, run_id: str) -> OldRun:
    handle = client.get_workflow_handle(signals.WORKFLOW_PREFIX + conversation_id, run_id=run_id)
    run, scheduled, blocking = OldRun(conversation_id, run_id), dict[int, Call](), set[int]()
    started = place = before = 0

    async def value(payloads: Sequence[Payload]) -> Json | None:
        try:
            found: Json | None = json.loads(b"".join(await opened(client, payloads[:1])) or "null")
        except ValueError as error:
            raise Sealed from error
        return found

    try:
        events = (await handle.fetch_history()).events
    except RPCError as error:
        if error.status is not RPCStatusCode.NOT_FOUND:
            raise
        events = []  # it is past the namespace's retention, so only Redis knows of it
    for event in events:
        name = event.WhichOneof("attributes") or ""
        it, at = getattr(event, name), event.event_time.ToDatetime(UTC)
        match name.removesuffix("_event_attributes"):
            case "workflow_execution_started":
                carry = await value(it.input.payloads) or {}
                run.nonce, run.setup = it.first_execution_run_id, carry.get("setup")
                run.carried = carry.get("conversation") or carry.get("state") or {}
                run.format = 2 if "conversation" in carry else 1
            case "workflow_execution_completed" | "workflow_execution_canceled":
                run.closed = True
            case "workflow_execution_terminated":
                run.terminated = it.reason
            case "workflow_task_started":
                started = event.event_id
            case "workflow_task_completed":
                place, before = started, run.handled
                run.handled = run.handled if blocking else place
            case "workflow_execution_signaled":
                signal = signals.parse(it.signal_name, await opened(client, it.input.payloads))
                run.signals.append((event.event_id, Received(signal, at)))
            case "workflow_execution_update_accepted":  # written after the task that took it
                asked = it.accepted_request
                signal = signals.parse(asked.input.name, await opened(client, asked.input.args.payloads))
                run.signals.append((place, Received(signal, at, digest(asked.meta.update_id))))
            case "workflow_execution_cancel_requested":
                run.signals.append((event.event_id, Cancelled()))
            case "activity_task_scheduled":
                call = Call(place, it.activity_type.name, await value(it.input.payloads) or {})
                run.calls.append(scheduled.setdefault(event.event_id, call))
                blocking |= {event.event_id} if call.activity in BLOCKING else set()
                if call.activity in ("load", "sync"):  # Redis was down, so this task stored nothing
                    run.handled = before
            case "activity_task_completed":
                scheduled[it.scheduled_event_id].result = await value(it.result.payloads)
                blocking.discard(it.scheduled_event_id)
            case "marker_recorded" if it.marker_name == "core_patch":
                run.format = 2
            case "marker_recorded" if not it.HasField("failure"):
                activity = json.loads(it.details["data"].payloads[0].data)["activity_type"]
                run.calls.append(Call(place, activity, result=await value(it.details["result"].payloads)))
    run.setup = [run.setup, *(loaded["setup"] for loaded in run.results("load"))][-1]
    return run
