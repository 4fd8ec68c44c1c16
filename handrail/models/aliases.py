"""Names that every provider accepts, for tools and arguments such as `orders.list` and `filter[status]`.

One name that a provider dislikes makes it reject the whole request.
"""

import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from handrail.domain.base import Json
from handrail.domain.knowledge import ToolUse
from handrail.models.arguments import each_changed, within

_ACCEPTED = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")


class Aliases:
    def __init__(self, tools: list[Json]) -> None:
        names = dict.fromkeys(name for tool in tools for name in _names(tool))
        self._shown: dict[str, str] = {}
        self._real: dict[str, str] = {}
        for name in names:
            if not _ACCEPTED.fullmatch(name):
                alias = next(each for each in _aliases(name) if each not in names and each not in self._real)
                self._shown[name], self._real[alias] = alias, name
        self.tools = [
            self._noted(tool["name"], dict(tool))
            | {
                "name": self._shown.get(tool["name"], tool["name"]),
                "input_schema": each_changed(tool["input_schema"], self._renamed),
            }
            for tool in tools
        ]

    def restored(self, use: ToolUse) -> ToolUse:
        tool = self._real.get(use.tool, use.tool)
        return use.model_copy(update={"tool": tool, "arguments": self._restored(use.arguments)})

    def _restored(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self._real.get(name, name): self._restored(item) for name, item in value.items()}
        return [self._restored(item) for item in value] if isinstance(value, list) else value

    def _renamed(self, schema: Json) -> Json:
        if properties := schema.get("properties"):
            shown = {
                self._shown.get(name, name): self._noted(name, each) for name, each in properties.items()
            }
            schema = schema | {"properties": shown}
        if isinstance(required := schema.get("required"), list):
            schema = schema | {"required": [self._shown.get(name, name) for name in required]}
        return schema

    def _noted(self, name: str, described: Any) -> Any:
        """The real name may be all that says what the thing is, and an alias drops any Chinese."""
        if name in self._shown and isinstance(described, dict):
            described["description"] = f"({name}) {described.get('description', '')}".strip()
        return described


def _names(tool: Json) -> Iterator[str]:
    yield tool["name"]
    for schema in within(tool["input_schema"]):
        yield from schema.get("properties", {})


def _aliases(name: str) -> Iterator[str]:
    plain = "_".join(re.findall(r"[A-Za-z0-9]+", name))
    stem = (plain if plain[:1].isalpha() else f"_{plain}")[:60]
    yield stem
    yield from (f"{stem}_{number}" for number in count(2))
