"""Calls to a shop's tools."""

from typing import Any

from workflows.released.v1.base import Json, Model

# The type of the error that a write fails with when it certainly never reached the shop.
NOT_SENT = "NotSent"


class ToolCall(Model):
    tool: str
    arguments: Json
    idempotent: bool = True
    # Anything in the result that has one of these fields is removed unless the field is `customer_id`.
    owners: list[str] = []
    customer_id: str | None = None


class ToolResult(Model):
    data: Json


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
