"""Requests as text for whoever answers them. What that reader has been shown already is only named."""

import json
from typing import Any

from handrail.domain.base import Json, digest

SHORT = 240  # characters of a value that is as quickly repeated as named


def dump(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class Printer:
    def __init__(self, memory: Json) -> None:
        """`memory` is JSON that this changes, and that the caller keeps for the next print."""
        self._names: dict[str, str] = memory.setdefault("names", {})  # of fixed parts, by digest
        self._lists: dict[str, Json] = memory.setdefault("lists", {})  # the latest of each that may grow
        self._places: dict[str, str] = memory.setdefault("places", {})  # where each long value was shown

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
        for name, value in _fields(request).items():
            if not isinstance(value, list):
                lines.append(f"{name}: {self._text(value, name, label, conversation)}")
                continue
            place = f"{conversation} {used[0]} {name}"
            old = self._lists.get(place, {"items": []})
            kept = next((n for n in range(len(old["items"]), 0, -1) if old["items"][-n:] == value[:n]), 0)
            which = "as" if kept == len(old["items"]) else f"the last {kept}"
            more = ", and then" * (kept < len(value))
            lines.append(f"{name}: {which} in {old['label']}{more}" if kept else f"{name}:")
            for index, item in enumerate(value[kept:], kept):
                lines.append(f"  {self._text(item, f'{name}[{index}]', label, conversation)}")
            self._lists[place] = {"label": label, "items": value}
        return "\n".join(lines) + "\n\n"

    def _text(self, value: Any, path: str, label: str, conversation: str) -> str:
        """JSON, but for the long parts that this conversation has shown already."""
        if len(text := dump(value)) <= SHORT:
            return text
        if place := self._places.get(key := digest(conversation, value)):
            return f"<as {place}>"
        self._places[key] = f"{path} in {label}"
        if isinstance(value, dict):
            parts = (
                f"{dump(k)}:{self._text(v, f'{path}.{k}', label, conversation)}" for k, v in value.items()
            )
            return f"{{{','.join(parts)}}}"
        if isinstance(value, list):
            parts = (self._text(v, f"{path}[{i}]", label, conversation) for i, v in enumerate(value))
            return f"[{','.join(parts)}]"
        return text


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
