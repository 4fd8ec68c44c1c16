"""All that a walk can reach of the business: its reads, each made once."""

from collections.abc import Mapping

from mcp.types import Tool

from handrail.backend.read_only import declared
from handrail.backend.shop import Shop
from handrail.domain.pack import Pack
from handrail.domain.tools import TOOL_ERROR, ToolCall, ToolResult
from handrail.errors import CallFailed


class Reads:
    """Stands in for the `Shop`. It has no `write`, so no walk can make one."""

    def __init__(self, shop: Shop, pack: Pack, tools: Mapping[str, Tool]) -> None:
        self._shop, self._pack, self._tools = shop, pack, tools
        self._seen: dict[str, ToolResult | CallFailed] = {}
        self.withheld: str | None = None  # the last tool that was asked for, and not called
        self.outage: str | None = None  # why the last call that got no usable answer got none

    def _may_write(self, name: str) -> bool:
        """A `lookup` that names a write by mistake must not be how a check changes something."""
        if any(step.write == name for step in self._pack.write_steps):
            return True
        if (tool := self._tools.get(name)) is None:
            return False
        posts = (tool.meta or {}).get("method") == "POST"
        return declared(tool) is False or (posts and name not in self._pack.read_only)

    async def lookup(self, call: ToolCall) -> ToolResult:
        if self._may_write(call.tool):
            self.withheld = call.tool
            raise CallFailed(TOOL_ERROR, f"{call.tool}: not called, since it may write")
        if (name := call.model_dump_json()) not in self._seen:
            try:
                self._seen[name] = await self._shop.lookup(call)
            except CallFailed as failure:  # kept too, or every walk would wait for a dead server
                self._seen[name] = failure
        if isinstance(found := self._seen[name], CallFailed):
            self.outage = self.outage if found.kind == TOOL_ERROR else str(found)
            raise found
        return found.model_copy(deep=True)
