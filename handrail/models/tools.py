"""The read-only tools that the model may ask for. It never sees or chooses whose records it reads."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Mapping
from typing import TYPE_CHECKING

from handrail.backend.read_only import only_reads
from handrail.domain.base import Json
from handrail.domain.calls import customer_arguments
from handrail.domain.knowledge import ToolUse
from handrail.domain.pack import Pack
from handrail.domain.talk import CALCULATE, SEARCH
from handrail.errors import Problem
from handrail.models import arguments, prompt

if TYPE_CHECKING:
    from mcp.types import Tool

    from handrail.backend.shop import Shop

log = logging.getLogger(__name__)

FRESH_SECONDS = 300
DESCRIPTION_CAP = 500
NO_SUCH_TOOL = "(a call that is not allowed)"
MAX_ARGUMENTS = 2000  # characters, of one call
OWN = {
    SEARCH: ("query", "Finds the business's policies and answers. Give one plain question, in `language`."),
    CALCULATE: ("expression", "Exact + - * / with brackets. Also YYYY-MM-DD + N days, or date - date."),
}


class Catalogue:
    """The shop's tool definitions, kept for a while."""

    def __init__(self, shop: Shop | None, seconds: float) -> None:
        self._shop = shop
        self._seconds = seconds
        self._tools: Mapping[str, Tool] = {}
        self._stale_at = 0.0

    async def allowed(self, pack: Pack) -> dict[str, Tool]:
        """The tools that the pack lists and that only read."""
        if not self._shop or not pack.answer_tools:
            return {}
        if time.monotonic() >= self._stale_at:
            try:
                async with asyncio.timeout(self._seconds):
                    self._tools = await self._shop.tools()
            except (Problem, TimeoutError):  # the passages alone may be enough for an answer
                log.warning("Answering without tools: the shop did not list them.")
                return {}
            self._stale_at = time.monotonic() + FRESH_SECONDS
        return {
            name: self._tools[name]
            for name in pack.answer_tools
            if name in self._tools and name not in OWN and only_reads(self._tools[name], pack)
        }


def definitions(tools: dict[str, Tool], pack: Pack) -> list[Json]:
    own = [
        {
            "name": name,
            "description": text,
            "input_schema": arguments.flat(prompt.closed(**{it: {"type": "string"}})),
        }
        for name, (it, text) in OWN.items()
    ]
    return own + [
        {
            "name": name,
            "description": prompt.fit(tool.description or name, DESCRIPTION_CAP),
            "input_schema": arguments.flat(tool.input_schema, hidden=customer_arguments(pack, tool.name)),
        }
        for name, tool in tools.items()
    ]


def requested(asked: list[ToolUse], tools: dict[str, Tool], pack: Pack) -> list[ToolUse]:
    """The calls that the model asked for.

    An argument that names the customer is set to None. The conversation fills it in, so that the model cannot
    read another customer's records.
    """
    calls = []
    for use in asked:
        if len(str(use.arguments)) > MAX_ARGUMENTS or use.tool not in tools.keys() | OWN.keys():
            calls.append(ToolUse(id=use.id, tool=NO_SUCH_TOOL, arguments={}))
        elif use.tool in OWN:
            calls.append(use)
        elif tool := tools.get(use.tool):
            owners = customer_arguments(pack, tool.name)
            given = {key: value for key, value in use.arguments.items() if key not in owners}
            blank = {key: None for key in owners if key in arguments.flat(tool.input_schema)["properties"]}
            calls.append(ToolUse(id=use.id, tool=tool.name, arguments=given | blank))
    return calls
