"""A tool's input schema as one plain object, which is all that model providers accept at the top level.

The result may allow more than the tool does. The tool still checks its own arguments.
"""

from collections.abc import Collection
from typing import Any

from handrail.domain.base import Json

MAX_DEPTH = 4  # of references within references; beyond it, any value is allowed


def flat(schema: Json, hidden: Collection[str] = ()) -> Json:
    properties, required = _merged(_inlined(schema, schema, ()))
    shown = {name: value for name, value in properties.items() if name not in hidden}
    return {"type": "object", "properties": shown, "required": [name for name in shown if name in required]}


def _merged(schema: Any) -> tuple[Json, set[str]]:
    """The arguments of every branch, and the names that are required whichever branch is taken."""
    if not isinstance(schema, dict):
        return {}, set()
    properties, required = dict(schema.get("properties", {})), set(schema.get("required", []))
    for keyword in ("allOf", "anyOf", "oneOf"):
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
