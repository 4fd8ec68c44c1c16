"""What both kinds of backend share: how an attempt fails, and how values fit a tool's schema."""

import re
from collections.abc import Mapping
from datetime import timedelta
from typing import Any, NamedTuple

from handrail.domain.base import Json
from handrail.domain.tools import NOT_ALLOWED, NOT_SENT, UNAVAILABLE, ToolCall
from handrail.errors import CallFailed

MAX_ERROR = 1000  # characters
RECONNECT_SECONDS = 1.0


class Read(NamedTuple):
    """What a read was answered. Only paging sees the headers and links, so they never enter history."""

    data: Json
    headers: Mapping[str, str] = {}
    links: Mapping[str, Json] = {}  # the query parameters of each `Link`, by its `rel`


class Failed(Exception):
    """The message is logged, so it carries no arguments, server text or secret."""

    def __init__(
        self, cause: str, *, sent: bool, barred: bool = False, wait: timedelta | None = None
    ) -> None:
        super().__init__(cause)
        self.sent = sent  # whether the tool may have run
        self.barred = barred  # the server turned Handrail away, so waiting is unlikely to help
        self.wait = wait  # how long the server asked to be left alone

    def of(self, call: ToolCall, *, writes: bool) -> CallFailed:
        kind = UNAVAILABLE if self.sent or not writes else NOT_ALLOWED if self.barred else NOT_SENT
        return CallFailed(kind, f"{call.tool}: {self}", wait=self.wait)


def is_digits(value: Any) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"0|[1-9][0-9]{0,18}", value))


def kinds_of(schema: Json) -> set[str]:
    """The JSON types that a schema allows, other than null. "None" stands for one that it leaves open."""
    listed = [each.get("type") for each in schema.get("anyOf", [schema]) if isinstance(each, dict)]
    return {str(kind) for each in listed for kind in (each if isinstance(each, list) else [each])} - {"null"}


def wants_number(schema: Json) -> bool:
    return bool(kinds := kinds_of(schema)) and kinds <= {"integer", "number"}
