"""Reading conversations' tapes out of Temporal's histories."""

import asyncio
import json
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Sequence
from datetime import UTC, datetime, timedelta

from temporalio.api.common.v1 import Payload
from temporalio.api.failure.v1 import Failure as Failed
from temporalio.api.history.v1 import HistoryEvent, MarkerRecordedEventAttributes
from temporalio.client import Client
from temporalio.service import RPCError, RPCStatusCode
from workflows.jobs import failure_of

from handrail.authoring.rehearsal.tape import Moment, NotJudged, Reel, Result, Tape
from handrail.domain import signals
from handrail.domain.base import digest
from handrail.domain.events import Cancelled, Received
from handrail.domain.tools import Failure

AT_ONCE = 16
FIRST_RELEASE = "the first release began this run"
IN_REDIS = ("load", "sync", "record")  # when one fails as a local activity, a regular one takes over


async def tapes(client: Client, ids: Sequence[str], since: datetime) -> AsyncIterator[Tape | tuple[str, str]]:
    """Each tape that has a signal since then, or else a conversation's id and why some of it has no tape."""
    recent = f"ExecutionStatus != 'Running' AND CloseTime >= '{since.isoformat()}'"
    closed = defaultdict(list)
    async for run in client.list_workflows(f"WorkflowType = '{signals.WORKFLOW}' AND {recent}"):
        closed[run.id.removeprefix(signals.WORKFLOW_PREFIX)].append(run)
    for start in range(0, len(ids), AT_ONCE):
        reads = [
            _tapes(
                client, each, [it.run_id for it in sorted(closed[each], key=lambda it: it.start_time)], since
            )
            for each in ids[start : start + AT_ONCE]
        ]
        for found in await asyncio.gather(*reads):
            for each in found:
                yield each


async def _tapes(
    client: Client, conversation_id: str, closed: list[str], since: datetime
) -> list[Tape | tuple[str, str]]:
    found: list[Tape | tuple[str, str]] = []
    seen: set[str] = set()
    for last in [None, *reversed(closed)]:  # the list lags, so the latest run is asked for by itself
        reels: list[Reel] = []
        run_id = last
        try:
            while run_id != "" and run_id not in seen:
                events = await _history(client, conversation_id, run_id)
                began = events[0].workflow_execution_started_event_attributes
                seen.add(began.original_execution_run_id)
                if events[-1].event_time.ToDatetime(UTC) < since:
                    break
                reels.insert(0, await _reel(client, events))
                run_id = began.continued_execution_run_id
        except NotJudged as reason:
            found.append((conversation_id, str(reason)))
        if any(moment.signals and moment.at >= since for reel in reels for moment in reel.moments):
            found.append(Tape(conversation_id, reels))
    return found[::-1]


async def _history(client: Client, conversation_id: str, run_id: str | None) -> Sequence[HistoryEvent]:
    handle = client.get_workflow_handle(signals.WORKFLOW_PREFIX + conversation_id, run_id=run_id)
    try:
        return (await handle.fetch_history()).events
    except RPCError as error:
        if error.status is RPCStatusCode.NOT_FOUND:
            raise NotJudged("Temporal no longer has its history, or all of it") from error
        raise


async def _open(client: Client, payloads: Sequence[Payload]) -> list[bytes]:
    codec = client.data_converter.payload_codec
    return [each.data for each in (await codec.decode(payloads) if codec else payloads)]


async def _failure(client: Client, failed: Failed) -> Failure:
    return failure_of(await client.data_converter.decode_failure(failed))


async def _reel(client: Client, events: Sequence[HistoryEvent]) -> Reel:
    """A workflow learns of events when its next task starts, and its `now` is that task's time."""
    began = events[0].workflow_execution_started_event_attributes
    carried = next((it for it in await _open(client, began.input.payloads) if it not in (b"", b"null")), None)
    moments: list[Moment] = []
    task = coming = Moment(events[0].event_time.ToDatetime(UTC), 0)
    heard: list[signals.Signal | signals.Malformed | Cancelled] = []
    scheduled: dict[int, Result] = {}
    started: Counter[str] = Counter()
    patched = False
    for event in events:
        name = event.WhichOneof("attributes") or ""
        it = getattr(event, name)
        match name.removesuffix("_event_attributes"):
            case "workflow_task_started":
                coming.at, coming.length = event.event_time.ToDatetime(UTC), event.event_id
                coming.crowded = it.suggest_continue_as_new
            case "workflow_task_completed":
                task, coming = coming, Moment(coming.at, 0)
                task.at = max(task.at, moments[-1].at) if moments else task.at
                task.signals = [e if isinstance(e, Cancelled) else Received(e, task.at) for e in heard]
                moments.append(task)
                heard = []
            case "workflow_execution_signaled":
                heard.append(signals.parse(it.signal_name, await _open(client, it.input.payloads)))
            case "workflow_execution_cancel_requested":
                heard.append(Cancelled())
            case "workflow_execution_update_accepted":  # written after the task that took it
                asked = it.accepted_request
                signal = signals.parse(asked.input.name, await _open(client, asked.input.args.payloads))
                task.signals.append(Received(signal, task.at, digest(asked.meta.update_id)))
            case "timer_fired":
                coming.rang = True
            case "activity_task_scheduled":
                activity, request = it.activity_type.name, (await _open(client, it.input.payloads))[0]
                scheduled[event.event_id] = Result(activity, b"", json.loads(request), started[activity])
                started[activity] += 1
            case "activity_task_completed":
                coming.results.append(result := scheduled[it.scheduled_event_id])
                result.value = (await _open(client, it.result.payloads))[0]
            case "activity_task_failed" | "activity_task_timed_out":
                coming.results.append(result := scheduled[it.scheduled_event_id])
                result.value = await _failure(client, it.failure)
            case "marker_recorded" if it.marker_name == "core_patch":
                patched |= any(b"format-2" in each.data for d in it.details.values() for each in d.payloads)
            case "marker_recorded" if it.marker_name == "core_local_activity":
                if local := await _local(client, it):
                    at = max(local[0], moments[-1].at)
                    moments.append(Moment(at, task.length, task.crowded, results=[local[1]]))
    if moments and (not patched or (carried and "conversation" not in json.loads(carried))):
        raise NotJudged(FIRST_RELEASE)
    return Reel(began.first_execution_run_id, carried, moments)


async def _local(client: Client, marker: MarkerRecordedEventAttributes) -> tuple[datetime, Result] | None:
    about = json.loads(marker.details["data"].payloads[0].data)
    activity, time = about["activity_type"], about["complete_time"]
    at = datetime.fromtimestamp(time["seconds"], UTC) + timedelta(microseconds=time["nanos"] // 1000)
    if not marker.HasField("failure"):
        return at, Result(activity, (await _open(client, marker.details["result"].payloads))[0])
    if activity in IN_REDIS or about.get("backoff"):
        return None
    return at, Result(activity, await _failure(client, marker.failure))
