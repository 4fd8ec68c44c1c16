"""Logs for a process that talks to Temporal: `handrail.logs`, and which run and activity a line is about."""

import logging
import re
from contextlib import suppress
from typing import Any

from redis.exceptions import RedisError
from temporalio import activity, runtime
from temporalio.exceptions import ApplicationError
from temporalio.service import RPCError

from handrail import logs
from handrail.settings import Settings


class Formatter(logs.Formatter):
    def context(self, record: logging.LogRecord) -> dict[str, Any]:
        if activity.in_activity():
            info = activity.info()
            return {"activity": info.activity_type, "attempt": info.attempt, "run_id": info.workflow_run_id}
        core = getattr(record, "temporal_log", None)
        run_id = re.search(logs.UUID, str(core.fields.get("run_id") if core else record.args))
        return {"run_id": run_id[0]} if run_id else {}

    def detail(self, error: BaseException) -> str | None:
        if isinstance(error, ApplicationError):
            return error.type
        return error.status.name if isinstance(error, RPCError) else super().detail(error)

    def describe(self, error: BaseException) -> dict[str, Any]:
        """Each waiting conversation meets an outage every few seconds. The stacks would bury its cause."""
        return super().describe(error) | ({"stack": []} if isinstance(error, RedisError) else {})


def configure(settings: Settings) -> None:
    """Call it before connecting to Temporal, whose native core would otherwise print for itself."""
    logs.install(Formatter(settings))
    activity.logger.activity_info_on_message = False
    forwarding = runtime.LogForwardingConfig(
        logging.getLogger("temporalio.core"),
        append_target_to_name=False,
        prepend_target_on_message=False,
        append_log_fields_to_message=False,
    )
    config = runtime.LoggingConfig(runtime.LoggingConfig.default.filter, forwarding)
    with suppress(RuntimeError):  # this process has connected already
        runtime.Runtime.set_default(runtime.Runtime(telemetry=runtime.TelemetryConfig(logging=config)))
