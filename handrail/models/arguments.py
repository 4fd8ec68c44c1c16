"""A tool's input schema in the forms that model providers accept.

The result may allow more than the tool does. The tool still checks its own arguments.
"""

import json
from collections.abc import Callable, Collection, Iterator
from typing import Any

from handrail.domain.base import Json

MAX_DEPTH = 4  # of references within references; beyond it, any value is allowed
_BRANCHES = ("allOf", "anyOf", "oneOf")
_NARROW = {"type", "description", "properties", "required", "items", "anyOf", "enum", "minimum", "maximum"}


def flat(schema: Json, hidden: Collection[str] = ()) -> Json:
    """One plain object, which is all that providers accept at the top level."""
    properties, required = _merged(_inlined(schema, schema, ()))
    shown = {name: value for name, value in properties.items() if name not in hidden}
    whole = {"type": "object", "properties": shown, "required": [name for name in shown if name in required]}
    # OpenAI rejects an array that says nothing of its items.
    return each_changed(whole, lambda part: {"items": {}} | part if part.get("type") == "array" else part)


def narrow(schema: Json, also: Collection[str] = ()) -> Json:
    """With only the keywords that Gemini knows. Its enums hold only texts, and no empty one."""

    def narrowed(part: Json) -> Json:
        kept = {keyword: value for keyword, value in part.items() if keyword in _NARROW or keyword in also}
        if isinstance(kinds := part.get("type"), list):
            kept["type"] = next((kind for kind in kinds if kind != "null"), "string")
            kept["nullable"] = "null" in kinds
        if "oneOf" in part:
            kept["anyOf"] = part["oneOf"]
        values = [part["const"]] if "const" in part else kept.pop("enum", [])
        if values and all(value and isinstance(value, str) for value in values):
            return kept | {"type": "string", "enum": values}
        if values:
            kept["description"] = f"{part.get('description', '')} One of {json.dumps(values)}.".strip()
        return kept

    return each_changed(schema, narrowed)


def within(schema: Any) -> Iterator[Json]:
    """The schema, and each one inside it."""
    if isinstance(schema, dict):
        yield schema
        branches = [branch for keyword in _BRANCHES for branch in schema.get(keyword, [])]
        values = [schema.get("items"), schema.get("additionalProperties")]
        for part in (*schema.get("properties", {}).values(), *branches, *values):
            yield from within(part)


def each_changed(schema: Json, change: Callable[[Json], Json]) -> Json:
    copy: Json = json.loads(json.dumps(schema))  # unlike deepcopy, this parts a schema that is used twice
    for part in list(within(copy)):
        changed = dict(change(part))
        part.clear()
        part.update(changed)
    return copy


def _merged(schema: Any) -> tuple[Json, set[str]]:
    """The arguments of every branch, and the names that are required whichever branch is taken."""
    if not isinstance(schema, dict):
        return {}, set()
    properties, required = dict(schema.get("properties", {})), set(schema.get("required", []))
    for keyword in _BRANCHES:
        branches = [_merged(branch) for branch in schema.get(keyword, [])]
        needs = [names for _, names in branches] or [set()]
        required |= set.union(*needs) if keyword == "allOf" else set.intersection(*needs)
        for name in dict.fromkeys(name for found, _ in branches for name in found):
            forms = [found[name] for found, _ in branches if name in found]
            alike = all(form == forms[0] for form in forms)
            properties.setdefault(name, forms[0] if alike else {keyword.replace("one", "any"): forms})
    return properties, required


def _inlined(value: Any, root: Json, followed: tuple[str, ...]) -> Any:
    """The value with each `$ref` replaced by what it points at, unless that would go round in a circle."""
    if isinstance(value, list):
        return [_inlined(item, root, followed) for item in value]
    if not isinstance(value, dict):
        return value
    rest = {
        key: _inlined(item, root, followed) for key, item in value.items() if key not in ("$ref", "$defs")
    }
    reference = value.get("$ref")
    if not isinstance(reference, str) or reference in followed or len(followed) >= MAX_DEPTH:
        return rest
    target = _inlined(_pointed_at(reference, root), root, (*followed, reference))
    return {"allOf": [target, rest]} if "properties" in rest else target | rest


def _pointed_at(reference: str, root: Json) -> Json:
    """Nothing, if the reference leads out of the schema."""
    found: Any = root if reference.startswith("#") else None
    for step in reference.split("/")[1:]:
        found = found.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(found, dict) else None
    return found if isinstance(found, dict) else {}
