"""How each of the core's jobs runs as an activity."""

from datetime import timedelta
from typing import Any, cast

from temporalio import workflow
from temporalio.common import RetryPolicy
from temporalio.exceptions import ActivityError, ApplicationError, FailureError

from workflows.released.v1.base import Model
from workflows.released.v1.events import RESULTS, Failure, Job
from workflows.released.v1.options import Options
from workflows.released.v1.records import Commit, Committed
from workflows.released.v1.tools import ToolCall

IN_REDIS = ("load", "sync")
LOCAL = (*IN_REDIS, "understand", "match")
SECOND = timedelta(seconds=1)
# Nothing may go on without Redis, so these never give up.
PATIENT = RetryPolicy(initial_interval=SECOND / 4, maximum_interval=4 * SECOND)


async def in_redis(name: str, request: Model, result: type[Model]) -> Any:
    return await workflow.execute_local_activity(
        name,
        request,
        result_type=result,
        start_to_close_timeout=5 * SECOND,
        retry_policy=PATIENT,
        local_retry_threshold=SECOND,
        summary=f"{name} (Redis)",
    )


async def store(commit: Commit) -> Committed:
    # A local activity runs before its workflow task is in history. If that task is lost, the next one may
    # see more signals and decide otherwise. So whatever a customer will read goes by a regular activity.
    if commit.journal.sends:
        stored = await workflow.execute_activity(
            "record",
            commit,
            result_type=Committed,
            start_to_close_timeout=3 * SECOND,
            retry_policy=PATIENT,
            summary="queue the reply",
        )
    else:
        stored = await in_redis("record", commit, Committed)
    return cast(Committed, stored)


async def perform(job: Job, options: Options) -> Model:
    try:
        if job.kind in IN_REDIS:
            result = await in_redis(job.kind, job.request, RESULTS[job.kind])
        elif job.kind in LOCAL:
            result = await workflow.execute_local_activity(
                job.kind,
                job.request,
                result_type=RESULTS[job.kind],
                start_to_close_timeout=15 * SECOND,
                retry_policy=RetryPolicy(initial_interval=SECOND / 10, maximum_attempts=2),
                summary=job.kind,
            )
        else:
            seconds, attempts = _bounds(job, options)
            result = await workflow.execute_activity(
                job.kind,
                job.request,
                result_type=RESULTS[job.kind],
                schedule_to_close_timeout=seconds * SECOND,
                heartbeat_timeout=2 * SECOND,
                retry_policy=RetryPolicy(initial_interval=SECOND / 2, maximum_attempts=attempts),
                summary=job.label or job.kind,
            )
    except FailureError as error:
        return Failure(cause=_cause(error.cause if isinstance(error, ActivityError) else error))
    return cast(Model, result)


def _bounds(job: Job, options: Options) -> tuple[float, int]:
    """The seconds that all attempts may take, and how many there may be."""
    if isinstance(job.request, ToolCall):
        if job.kind == "lookup":
            return 2 * options.tool_seconds + 2, 4
        # Attempts bound a write's wait. The time is long so that it outlasts a restart of every worker.
        return 600, 5 if job.request.idempotent else 1
    return options.extraction_seconds if job.kind == "extract" else options.answer_seconds, 3


def _cause(error: BaseException | None) -> str:
    if isinstance(error, ApplicationError):
        return error.type or "error"
    return _cause(error.__cause__) if error and error.__cause__ else "timeout"
