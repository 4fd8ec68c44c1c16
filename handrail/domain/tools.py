"""Calls to a shop's tools."""

from datetime import timedelta
from typing import Any

from handrail.domain.base import Json, Model

MAX_RESULT_BYTES = 256 * 1024

# The causes that a call fails with. Any other, such as a worker's death, counts as UNAVAILABLE.
NOT_SENT = "NotSent"  # it certainly never ran, and may get through later
NOT_ALLOWED = "NotAllowed"  # it certainly never ran, and waiting is unlikely to help
TOOL_ERROR = "ToolError"  # the tool answered with an error, or with text that is not JSON
BAD_RESULT = "BadResult"  # the tool answered with more than can be taken
UNAVAILABLE = "ToolUnavailable"  # no answer came, and the tool may have run
NEVER_RAN = (NOT_SENT, NOT_ALLOWED)
ANSWERED = (TOOL_ERROR, BAD_RESULT)


class ToolCall(Model):
    tool: str
    arguments: Json
    idempotent: bool = True
    # Anything in the result that has one of these fields is removed unless the field is `customer_id`.
    owners: list[str] = []
    customer_id: str | None = None


class ToolResult(Model):
    data: Json


class Failure(Model):
    """How any job failed."""

    cause: str
    text: str = ""  # a tool's own words, which may hold personal data


class Attempts(Model):
    """How the attempts at one write ended."""

    last: ToolResult | Failure
    in_doubt: bool = False  # an earlier one may have arrived


def only_owned(value: Any, call: ToolCall) -> Any:
    """Make other customers' records read like missing ones."""

    def foreign(item: Any) -> bool:
        return isinstance(item, dict) and any(
            field in item and str(item[field]) != call.customer_id for field in call.owners
        )

    if foreign(value):
        return None
    if isinstance(value, dict):
        return {name: only_owned(item, call) for name, item in value.items()}
    if isinstance(value, list):
        return [only_owned(item, call) for item in value if not foreign(item)]
    return value


def next_attempt(
    call: ToolCall, results: list[ToolResult | Failure], seconds_left: float
) -> Attempts | timedelta:
    """Given a write's attempts so far: how it ended, or how long to wait before trying it again.

    "Nothing was changed" is true only if every attempt certainly never ran. A tool that is not idempotent
    may be tried again only after such an attempt.
    """
    *earlier, last = results
    in_doubt = any(isinstance(each, Failure) and each.cause not in NEVER_RAN for each in earlier)
    ended = Attempts(last=last, in_doubt=in_doubt)
    if isinstance(last, ToolResult) or last.cause in ANSWERED:
        return ended
    if not call.idempotent and last.cause not in NEVER_RAN:
        return ended
    pause = min(2 ** min(len(results), 6) / 4, 10)
    hopeless = last.cause == NOT_ALLOWED or pause > seconds_left
    # Three attempts are made even past the deadline, which may have gone by while no worker ran.
    return ended if hopeless and len(results) >= 3 else timedelta(seconds=pause)
