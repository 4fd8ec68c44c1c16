"""Reading conversations' pasts out of Temporal's histories."""

import asyncio
import json
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence
from datetime import UTC, datetime

from pydantic import ValidationError
from temporalio.api.history.v1 import HistoryEvent
from temporalio.client import Client
from temporalio.service import RPCError, RPCStatusCode

from activities.contract import ADVANCE, RECORD, Call, Cancel, Decision, Ended, Heard, News, unpacked
from activities.histories import is_old, opened
from activities.news import event_of, job_of, name_of
from activities.packs import Packs
from handrail.authoring.rehearsal.findings import Gap
from handrail.authoring.rehearsal.past import Past, Step
from handrail.authoring.rehearsal.turns import opened_by
from handrail.domain import pieces, signals
from handrail.domain.base import Json
from handrail.domain.payloads import Synced
from workflows.conversation import failure_of

AT_ONCE = 16
EARLIER = "an earlier release ran it"
EXPIRED = "Temporal no longer has its history, or all of it"
UNREADABLE = "this version of Handrail cannot read its record"


async def pasts(client: Client, ids: Sequence[str], since: datetime) -> AsyncIterator[Past | Gap]:
    """Each past that has a turn since then, and a gap for each that cannot be read."""
    recent = f"ExecutionStatus != 'Running' AND CloseTime >= '{since.isoformat()}'"
    runs = [it async for it in client.list_workflows(f"WorkflowType = '{signals.WORKFLOW}' AND {recent}")]
    closed, packs = defaultdict(list), Packs(client)
    for run in sorted(runs, key=lambda it: it.start_time, reverse=True):
        closed[run.id.removeprefix(signals.WORKFLOW_PREFIX)].append(run.run_id)
    for start in range(0, len(ids), AT_ONCE):
        reads = [_pasts(client, packs, each, closed[each], since) for each in ids[start : start + AT_ONCE]]
        for found in await asyncio.gather(*reads):
            for each in found:
                yield each


async def _pasts(
    client: Client, packs: Packs, conversation_id: str, closed: list[str], since: datetime
) -> list[Past | Gap]:
    found: list[Past | Gap] = []
    seen: set[str] = set()
    for run_id in [None, *closed]:  # the list lags, so the latest run is asked for by itself
        steps, why = list[Step](), None
        try:
            while run_id != "" and run_id not in seen:
                handle = client.get_workflow_handle(signals.WORKFLOW_PREFIX + conversation_id, run_id=run_id)
                events = (await handle.fetch_history()).events
                began = events[0].workflow_execution_started_event_attributes
                seen.add(began.original_execution_run_id)
                if events[-1].event_time.ToDatetime(UTC) < since:
                    break
                if await is_old(handle):
                    why = EARLIER
                else:
                    steps[:0] = _steps(*await _read(client, events))
                run_id = began.continued_execution_run_id
        except (pieces.OtherFormat, ValidationError):
            why = UNREADABLE
        except RPCError as error:
            if error.status is not RPCStatusCode.NOT_FOUND:
                raise
            why = EXPIRED
        for step in steps:
            step.setup.definition = await packs.fetch(step.setup.definition)
        if any(step.now >= since and any(map(opened_by, step.events)) for step in steps):
            found.append(Past(conversation_id, steps))
        if why:
            found.append(Gap(conversation_id=conversation_id, reason=why))
    return found[::-1]


async def _read(client: Client, events: Sequence[HistoryEvent]) -> tuple[Json, list[Decision], list[News]]:
    """What a run began with, what it decided, and all the news that came to it."""
    carried: Json = {}
    decisions, news, unseen = list[Decision](), list[News](), list[Heard]()
    calls, scheduled = dict[str, Call](), dict[int, Call | None]()
    now = events[0].event_time.ToDatetime(UTC)

    def decided(result: list[bytes]) -> None:
        decisions.append(decision := Decision.model_validate(unpacked(result[0])))
        calls.update({f"job {call.id}": call for call in decision.calls})

    for event in events:
        name = event.WhichOneof("attributes") or ""
        it = getattr(event, name)
        match name.removesuffix("_event_attributes"):
            case "workflow_execution_started" if it.continued_execution_run_id:
                carried = unpacked((await opened(client, it.input.payloads))[0])
            case "workflow_task_started":
                now = event.event_time.ToDatetime(UTC)
            case "workflow_task_completed":  # a workflow hears a signal at the time of its next task
                news += [each.model_copy(update={"at": now}) for each in unseen]
                unseen = []
            case "workflow_execution_signaled":
                payloads = await opened(client, it.input.payloads)
                unseen.append(Heard(name=it.signal_name, payloads=payloads, at=now))
            case "workflow_execution_update_accepted":  # written after the task that took it
                asked = it.accepted_request
                payloads = await opened(client, asked.input.args.payloads)
                news.append(
                    Heard(name=asked.input.name, payloads=payloads, at=now, update_id=asked.meta.update_id)
                )
            case "workflow_execution_cancel_requested":
                news.append(Cancel())
            case "marker_recorded" if "result" in it.details and not it.HasField("failure"):
                decided(await opened(client, it.details["result"].payloads))
            case "activity_task_scheduled" if it.activity_type.name != ADVANCE:
                stores = it.activity_type.name == RECORD
                scheduled[event.event_id] = decisions[-1].store if stores else calls[it.activity_id]
            case "activity_task_completed":
                result = await opened(client, it.result.payloads)
                if not (call := scheduled.get(it.scheduled_event_id)):
                    decided(result)
                elif value := json.loads(result[0] or "null"):
                    news.append(Ended(call=call, result=value))
            case "activity_task_failed" | "activity_task_timed_out":
                if call := scheduled.get(it.scheduled_event_id):
                    error = await client.data_converter.decode_failure(it.failure)
                    news.append(Ended(call=call, failure=failure_of(error)))
    return carried, decisions, news


def _steps(held: Json, decisions: list[Decision], news: list[News]) -> Iterator[Step]:
    waiting = defaultdict(list)
    for each in news:
        waiting[name_of(each)].append(each)
    carry = pieces.join(held) if held else None
    for decision in decisions:
        held = {name: it for name, it in (held | decision.changed).items() if name not in decision.dropped}
        before, carry = carry, pieces.join(held)
        events = [event_of(waiting[name].pop(0)) for name in decision.heard]
        if before:  # a conversation's first decision only loads it
            yield Step(
                now=decision.at,
                before=before.conversation,
                after=carry.conversation,
                setup=carry.setup,
                events=events,
                refused=[events[place] for place in decision.refusals],
                synced=[Synced.model_validate(each) for each in decision.synced],
                jobs=[job_of(call) for call in decision.calls],
                due=decision.at if decision.again else decision.timer.at if decision.timer else None,
                draining=decision.draining,
                late=decision.late,
            )
