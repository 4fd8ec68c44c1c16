"""How each of the core's jobs runs as an activity: where, for how long, and how often."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

from temporalio import workflow
from temporalio.common import RetryPolicy
from temporalio.exceptions import ActivityError, ApplicationError, FailureError

from activities.contract import Activities
from handrail.domain.base import Model
from handrail.domain.events import Job
from handrail.domain.finding import Lineup, Search
from handrail.domain.knowledge import Brief, Query, Recap
from handrail.domain.options import Options
from handrail.domain.payloads import Commit, Committed, Load, Origin, Sync
from handrail.domain.tools import Attempts, Failure, ToolCall, ToolResult, next_attempt
from handrail.domain.understanding import Scene

Request = TypeVar("Request", bound=Model)
Result = TypeVar("Result", bound=Model)
Activity = Callable[[Activities, Request], Awaitable[Result]]

SECOND = timedelta(seconds=1)
REDIS_TIMEOUT = 5 * SECOND
WRITE_SECONDS = 600  # long, so that an attempt can wait out a restart of every worker


async def perform(job: Job, options: Options) -> Model:
    async def remote(
        activity: Activity[Request, Result], request: Request, seconds: float, tries: int
    ) -> Model:
        return await _or_failure(_remote(activity, request, seconds, tries, job.label or job.kind, options))

    match job.kind, job.request:
        case "load", Load() as load:
            return await in_redis(Activities.load, load)
        case "sync", Sync() as sync:
            return await in_redis(Activities.sync, sync.model_copy(update={"origin": _origin()}))
        case "understand", Scene() as scene:
            return await _or_failure(_local(Activities.understand, scene, 15 * SECOND))
        case "match", Search() as search:
            return await _or_failure(_local(Activities.match, search, 15 * SECOND))
        case "lookup" | "check", ToolCall() as call:
            return await remote(
                Activities.lookup, call, 2 * options.tool_seconds + options.heartbeat_seconds, 4
            )
        case "write", ToolCall() as call:
            return await _write(call, options)
        case "extract", Scene() as scene:
            return await remote(Activities.read, scene, options.extraction_seconds, 3)
        case "pick", Lineup() as lineup:
            return await remote(Activities.pick, lineup, options.extraction_seconds, 3)
        case "retrieve", Query() as query:
            return await remote(Activities.retrieve, query, options.answer_seconds, 3)
        case "compose", Brief() as brief:
            return await remote(Activities.compose, brief, options.answer_seconds, 3)
        case "summarise", Recap() as recap:
            return await remote(Activities.summarise, recap, options.answer_seconds, 3)
    raise AssertionError(f"no activity does {job.kind}")


def _origin() -> Origin:
    info = workflow.info()
    began = info.workflow_start_time.timestamp()
    return Origin(run=info.run_id, began=began, events=info.get_current_history_length())


async def store(commit: Commit, options: Options) -> Committed:
    commit = commit.model_copy(update={"origin": _origin()})
    # A local activity runs before its workflow task is in history. If that task is lost, the next one may
    # see more signals and decide otherwise. So whatever a customer will read goes by a regular activity.
    if commit.journal.sends:
        timeout = (options.heartbeat_seconds + 1) * SECOND
        return await _until_done(Activities.record, commit, timeout, "queue the reply")
    return await in_redis(Activities.record, commit)


async def in_redis(activity: Activity[Request, Result], request: Request) -> Result:
    """Nothing may go on without Redis, so this never gives up.

    A local activity is quick, but retrying one adds to the history, and a long outage would fill it. The
    server retries a regular activity with no new events, so that takes over after two attempts.
    """
    try:
        return await _local(activity, request, REDIS_TIMEOUT)
    except FailureError:
        return await _until_done(activity, request, REDIS_TIMEOUT, "waiting for Redis")


async def _write(call: ToolCall, options: Options) -> Attempts:
    """Each attempt is an activity of its own, because a retry policy would report only the last failure."""
    deadline = workflow.now() + options.write_deadline * SECOND
    results: list[ToolResult | Failure] = []
    while True:
        results.append(
            await _or_failure(_remote(Activities.write, call, WRITE_SECONDS, 1, call.tool, options))
        )
        following = next_attempt(call, results, (deadline - workflow.now()).total_seconds())
        if isinstance(following, Attempts):
            return following
        await workflow.sleep(following, summary=f"before trying {call.tool} again")


async def _local(activity: Activity[Request, Result], request: Request, timeout: timedelta) -> Result:
    return await workflow.execute_local_activity_method(
        activity,
        request,
        start_to_close_timeout=timeout,
        retry_policy=RetryPolicy(initial_interval=SECOND / 10, maximum_attempts=2),
    )


async def _remote(
    activity: Activity[Request, Result],
    request: Request,
    seconds: float,
    tries: int,
    label: str,
    options: Options,
) -> Result:
    return await workflow.execute_activity_method(
        activity,
        request,
        schedule_to_close_timeout=seconds * SECOND,
        heartbeat_timeout=options.heartbeat_seconds * SECOND,
        retry_policy=RetryPolicy(initial_interval=SECOND / 2, maximum_attempts=tries),
        summary=label,
    )


async def _until_done(
    activity: Activity[Request, Result], request: Request, timeout: timedelta, label: str
) -> Result:
    return await workflow.execute_activity_method(
        activity,
        request,
        start_to_close_timeout=timeout,
        retry_policy=RetryPolicy(initial_interval=SECOND / 4, maximum_interval=4 * SECOND),
        summary=label,
    )


async def _or_failure(running: Awaitable[Result]) -> Result | Failure:
    try:
        return await running
    except FailureError as error:
        return failure_of(error.cause if isinstance(error, ActivityError) else error)


def failure_of(error: BaseException | None) -> Failure:
    if isinstance(error, ApplicationError):
        return Failure(cause=error.type or "error", text="".join(map(str, error.details[:1])))
    return failure_of(error.__cause__) if error and error.__cause__ else Failure(cause="timeout")
