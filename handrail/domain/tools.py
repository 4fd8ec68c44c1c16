"""Calls to a shop's tools."""

from typing import Any

from domain.base import Json, Model

# The types of the errors that a call fails with. Any other means that no answer came.
NOT_SENT = "NotSent"  # it certainly never ran, and may get through later
NOT_ALLOWED = "NotAllowed"  # it certainly never ran, and waiting is unlikely to help
TOOL_ERROR = "ToolError"  # the tool answered with an error, or with text that is not JSON
BAD_RESULT = "BadResult"  # the tool answered with more than can be taken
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
