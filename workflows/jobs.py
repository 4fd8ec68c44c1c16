"""How each of the core's jobs runs as an activity."""

from datetime import timedelta
from typing import Any, cast

from temporalio import workflow
from temporalio.common import RetryPolicy
from temporalio.exceptions import ActivityError, ApplicationError, FailureError

from domain.base import Model
from domain.events import RESULTS, Job
from domain.options import Options
from domain.records import Commit, Committed
from domain.tools import ANSWERED, NEVER_RAN, NOT_ALLOWED, Attempts, Failure, ToolCall, ToolResult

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
    return await (_write(job, options) if job.kind == "write" else _run(job, options))


async def _write(job: Job, options: Options) -> Attempts:
    """Each attempt is an activity of its own.

    A retry policy reports only the last failure. "Nothing was changed" is true only if every attempt
    certainly never ran, and a tool that is not idempotent may be tried again only after such an attempt.
    """
    assert isinstance(job.request, ToolCall)
    deadline, in_doubt, count = workflow.now() + options.write_deadline * SECOND, False, 0
    while True:
        last, count = cast(ToolResult | Failure, await _run(job, options)), count + 1
        if isinstance(last, ToolResult) or last.cause in ANSWERED:
            break
        pause = min(2**count / 4, 10) * SECOND
        hopeless = last.cause == NOT_ALLOWED or workflow.now() + pause > deadline
        # Three attempts are made even past the deadline, which may have gone by while no worker ran.
        if (hopeless and count >= 3) or not (job.request.idempotent or last.cause in NEVER_RAN):
            break
        in_doubt = in_doubt or last.cause not in NEVER_RAN
        await workflow.sleep(pause, summary=f"before trying {job.label} again")
    return Attempts(last=last, in_doubt=in_doubt)


async def _run(job: Job, options: Options) -> Model:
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
                "lookup" if job.kind == "check" else job.kind,
                job.request,
                result_type=RESULTS[job.kind],
                schedule_to_close_timeout=seconds * SECOND,
                heartbeat_timeout=2 * SECOND,
                retry_policy=RetryPolicy(initial_interval=SECOND / 2, maximum_attempts=attempts),
                summary=job.label or job.kind,
            )
    except FailureError as error:
        return _failure(error.cause if isinstance(error, ActivityError) else error)
    return cast(Model, result)


def _bounds(job: Job, options: Options) -> tuple[float, int]:
    """The seconds that all attempts may take, and how many there may be."""
    if job.kind == "write":
        return 600, 1  # long, so that it can wait out a restart of every worker
    if isinstance(job.request, ToolCall):
        return 2 * options.tool_seconds + 2, 4
    return options.extraction_seconds if job.kind == "extract" else options.answer_seconds, 3


def _failure(error: BaseException | None) -> Failure:
    if isinstance(error, ApplicationError):
        return Failure(cause=error.type or "error", text="".join(map(str, error.details[:1])))
    return _failure(error.__cause__) if error and error.__cause__ else Failure(cause="timeout")
