"""An MCP tool's result as a JSON object. Any other value is wrapped as `{"result": value}`, as SDKs do."""

from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from mcp.types import CallToolResult, EmbeddedResource, TextContent, TextResourceContents
from pydantic_core import from_json, to_json

from handrail.backend.calls import MAX_ERROR
from handrail.domain.base import Json
from handrail.domain.shaping import shaped
from handrail.domain.tools import TOOL_ERROR, ToolCall, reports_error
from handrail.errors import CallFailed


def of_read(call: ToolCall, result: CallToolResult) -> Json:
    values = _values(call, result)
    if result.structured_content is None and _is_list(call, values):
        return {"result": values}
    return _object(values) if call.read_as == "text" else _unquoted(_object(values))


def of_write(call: ToolCall, result: CallToolResult) -> Json:
    data = _object(_values(call, result))
    return _unquoted(data) | data  # a step may look for its evidence in the string itself


def _values(call: ToolCall, result: CallToolResult) -> list[Any]:
    """The structured content, or else the JSON in each text block, or else in each embedded resource."""
    texts = [block.text for block in result.content if isinstance(block, TextContent) and block.text.strip()]
    if not result.is_error:
        if result.structured_content is not None:
            return [result.structured_content]
        for sources in (texts, _resources(result)):
            with suppress(ValueError):
                if values := [from_json(it, allow_inf_nan=False) for it in sources]:
                    return values
        if not texts and all(isinstance(block, TextContent) for block in result.content):
            return []
    said = "\n".join(texts) or to_json(result.structured_content).decode()
    message = f"{call.tool}: the tool answered with an error, or with no JSON"
    raise CallFailed(TOOL_ERROR, message, said[:MAX_ERROR])


def _resources(result: CallToolResult) -> Iterator[str | bytes]:
    for it in (block.resource for block in result.content if isinstance(block, EmbeddedResource)):
        yield it.text if isinstance(it, TextResourceContents) else b64decode(it.blob)


def _is_list(call: ToolCall, values: list[Any]) -> bool:
    """The Python SDK sends a block for each item, so only the pack can tell a list of one from an object."""
    listing = call.records if call.records and call.records.many else None
    whole = listing and listing.all.result.partition("|")[0].strip() in ("", "result")
    if not (whole or call.read_as == "list"):
        return False
    match values:
        case [dict(one)] if listing:
            return listing.key in shaped(one, [listing.key]) or (
                listing.key in listing.fields and "result" not in one and not reports_error(one)
            )
        case [dict(one)]:
            return "result" not in one and not reports_error(one)
        case [one]:
            return bool(listing and listing.all.ids) and isinstance(one, int)
    return True


def _object(values: list[Any]) -> Json:
    found = values if len(values) > 1 else values[0] if values else {}
    return found if isinstance(found, dict) else {"result": found}


def _unquoted(data: Json) -> Json:
    """A tool that returns JSON in a string has it wrapped as a string. An id such as "42" stays one."""
    if data.keys() == {"result"} and isinstance(data["result"], str):
        with suppress(ValueError):
            if isinstance(value := from_json(data["result"], allow_inf_nan=False), dict | list | None):
                return _object([value])
    return data
