"""The one prompt builder.

A prompt is a fixed part, which only the pack and its terms change, and one JSON object of data.
Whatever a customer, a knowledge file or a tool wrote is a JSON value in that object, so it cannot close or
forge a section.
"""

import json
from dataclasses import dataclass
from datetime import date
from typing import Any

from handrail.domain.base import Json, Language, Line
from handrail.domain.knowledge import Passage, ToolUse
from handrail.domain.languages import cldr, near

MAX_TOKENS = 2048  # of one answer
TURNS = 5

# The most characters that each section takes, as JSON. A list's cap is shared by its items. A section that is
# not here is short by nature, or the core has bounded it.
CAPS = {
    "role": 1000,
    "stage": 60,
    "remembered": 2000,
    "tasks": 12_000,
    "finished": 3000,
    "listed": 8000,
    "summary": 800,
    "profile": 400,
    "turns": 8000,
    "older_turns": 16_000,
    "passages": 9000,
    "results": 60_000,
    "coming": 4000,
    "message": 8000,
}
LIST_CAP = 120_000


@dataclass(frozen=True)
class Prompt:
    fixed: str
    data: str
    schema: Json
    max_tokens: int  # thinking counts towards it


def build(fixed: str, schema: Json, **sections: Any) -> Prompt:
    data = {
        name: fit(value, CAPS[name]) if name in CAPS else value for name, value in sections.items() if value
    }
    return Prompt(fixed, _dump(data), schema, MAX_TOKENS)


def closed(**properties: Json) -> Json:
    """The schema of an object, as structured outputs need it."""
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


def array(items: Json) -> Json:
    return {"type": "array", "items": items}


def one_of(*names: str) -> Json:
    return {"type": "string", "enum": list(dict.fromkeys(names))}


def day(today: date) -> str:
    return f"{today:%A} {today.isoformat()}"


def language(tag: Language) -> str:
    """Its name in English, in which every prompt is written. One that Babel lacks goes by its tag."""
    known = cldr(tag)
    return (near(tag, [known.language]) and known.english_name) or tag


def spoken(lines: list[Line]) -> list[Json]:
    return [{line.role: line.text} for line in lines]


def turns(lines: list[Line]) -> list[Json]:
    """The latest turns: each is a customer's message and what answered it."""
    lines = lines[-2 * TURNS :]
    starts = [index for index, line in enumerate(lines) if line.role == "customer"]
    return spoken(lines[starts[-TURNS] :] if len(starts) > TURNS else lines)


def passages(found: list[Passage]) -> list[Json]:
    fields = {"id", "question", "answer", "url"}
    return [
        it.model_dump(include=fields, exclude_none=True) | {"approved": not (it.excerpt or it.foreign)}
        for it in found
    ]


def tool_results(calls: list[ToolUse], owners: list[str]) -> list[Json]:
    return [
        {
            "tool": call.tool,
            "arguments": {name: value for name, value in call.arguments.items() if name not in owners},
            "result": "failed" if call.result is None else call.result,
        }
        for call in calls
    ]


def fit(value: Any, cap: int) -> Any:
    """The value, cut until its JSON takes at most `cap` characters. Each cut is marked with an ellipsis."""
    if _size(value) <= cap:
        return value
    if isinstance(value, list | dict):
        items = list(value.values()) if isinstance(value, dict) else value
        sizes = [_size(item) for item in items]
        share = _share(sizes, room=cap - (_size(value) - sum(sizes)))
        # Items cut shorter than this would be useless. In that case the whole value is cut as one text, which
        # keeps its first few items complete.
        if share >= 100:
            items = [fit(item, share) for item in items]
            return dict(zip(value, items, strict=True)) if isinstance(value, dict) else items
    text = (value if isinstance(value, str) else _dump(value))[:cap]
    while (over := _size(text + "…") - cap) > 0:
        text = text[: -max(1, over // 6)]  # an escaped character takes up to six
    # Half of a number would read as another number.
    return (text.rstrip("0123456789.,") or text) + "…"


def _share(sizes: list[int], room: int) -> int:
    """The size to cut the large items to, so that all fit in `room` and the small ones stay whole."""
    for index, size in enumerate(sorted(sizes)):
        if size > (share := room // (len(sizes) - index)):
            return share
        room -= size
    return room


def _dump(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _size(value: Any) -> int:
    return len(_dump(value))
