"""Requests as text for whoever answers them. What that reader has been shown already is only named."""

import json
from typing import Any

from handrail.domain.base import Json, digest

SHORT = 60  # characters of a value that is as quickly repeated as named


def dump(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class Printer:
    def __init__(self, memory: Json) -> None:
        """`memory` is JSON that this changes, and that the caller keeps for the next print."""
        self._names: dict[str, str] = memory.setdefault("names", {})  # of fixed parts, by digest
        self._earlier: dict[str, Json] = memory.setdefault("earlier", {})  # by conversation, and then field

    def request(self, label: str, conversation: str, request: Json) -> str:
        fixed = [("INSTRUCTIONS", text) for text in request["system"]]
        fixed += [("TOOLS", "\n".join(map(dump, request["tools"])))] * bool(request["tools"])
        fixed += [("SCHEMA", dump(request["schema"]))] * bool(request["schema"])
        lines, used = [], []
        for kind, text in fixed:
            if (name := self._names.get(digest(text))) is None:
                count = sum(each.startswith(kind) for each in self._names.values())
                name = self._names[digest(text)] = f"{kind}-{count + 1}"
                lines += [f"=== {name}", text]
            used.append(name)
        lines.append(f"=== REQUEST {label} uses {', '.join(used)}")
        earlier = self._earlier.setdefault(conversation, {})
        for name, value in _fields(request).items():
            lines.append(_field(name, value, earlier.get(name)))
            earlier[name] = {"label": label, "value": value}
        return "\n".join(lines) + "\n\n"


def _fields(request: Json) -> Json:
    """Those of the JSON object that is its only message, or else its messages as one list."""
    first, *rest = request["messages"]
    if request["schema"] and not rest and isinstance(first["content"], str):
        try:
            return dict(json.loads(first["content"]))
        except (ValueError, TypeError):
            return {"user": first["content"]}
    return {"messages": [item for message in request["messages"] for item in _items(message)]}


def _items(message: Json) -> list[Json]:
    content, found = message["content"], []
    for block in [{"type": "text", "text": content}] if isinstance(content, str) else content:
        if block["type"] == "text":
            found.append({message["role"]: block["text"]})
        elif block["type"] == "tool_use":
            found.append({"called": block["name"], "input": block["input"]})
        elif block["type"] == "tool_result":
            try:  # JSON within a JSON string is hard to read
                found.append({"result": json.loads(block["content"])})
            except (ValueError, TypeError):
                found.append({"result": block["content"]})
    return found


def _field(name: str, value: Any, earlier: Json | None) -> str:
    if len(dump(value)) <= SHORT:
        return f"{name}: {dump(value)}"
    old = earlier["value"] if earlier else None
    if value == old:
        return f"{name}: as in {earlier['label']}"
    if isinstance(value, dict) and isinstance(old, dict):
        parts = (_field(f"{name}.{k}", v, earlier | {"value": old.get(k)}) for k, v in value.items())
        return "\n".join(parts)
    if not isinstance(value, list):
        return f"{name}: {dump(value)}"
    old = old if isinstance(old, list) else []
    kept = next((n for n in range(len(old), 0, -1) if old[-n:] == value[:n]), 0)
    lines = [f"{name}:"]
    if kept:
        lines = [
            f"{name}: {'as' if kept == len(old) else f'the last {kept}'} in {earlier['label']}, and then"
        ]
    for item in value[kept:]:
        same = item in old and len(dump(item)) > 4 * SHORT
        lines.append(f"  item {old.index(item) + 1} in {earlier['label']}" if same else f"  {dump(item)}")
    return "\n".join(lines)
