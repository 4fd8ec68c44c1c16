"""An OpenAPI schema as a JSON Schema that stands alone, with no `$ref`, `allOf` or `nullable`."""

from collections import deque
from typing import Any

from handrail.backend.rest.document import Document
from handrail.domain.base import Json

# In a large API nearly every schema leads to every other. The nearest are kept, and the rest allow anything.
MAX_NODES = 1500
LISTS, SINGLES = ("allOf", "anyOf", "oneOf", "prefixItems"), ("items", "additionalProperties")
DROPPED = ("discriminator", "xml", "externalDocs", "$defs", "$id", "$schema", "not", "patternProperties")


def standalone(document: Document, schema: Any) -> Json:
    root: Json = {}
    made: list[Json] = []
    waiting: deque[tuple[Json, Any, tuple[str, ...]]] = deque([(root, schema, ())])

    def later(node: Any, within: tuple[str, ...]) -> Json:
        blank: Json = {}
        waiting.append((blank, node, within))
        return blank

    while waiting and len(made) < MAX_NODES:
        into, node, within = waiting.popleft()
        if isinstance(node, dict) and isinstance(ref := node.get("$ref"), str):
            node, within = None if ref in within else node, (*within, ref)
        for name, value in (document.follow(node) or {}).items():
            if name == "properties" and isinstance(value, dict):
                into[name] = {field: later(each, within) for field, each in value.items()}
            elif name in LISTS and isinstance(value, list):
                into[name] = [later(each, within) for each in value]
            elif name in SINGLES and isinstance(value, dict):
                into[name] = later(value, within)
            elif name not in (*DROPPED, *LISTS, "properties", "items") and not name.startswith("x-"):
                into[name] = value
        made.append(into)
    for each in reversed(made):  # a schema's parts come before it
        _simplify(each)
    return root


def _simplify(schema: Json) -> None:
    if isinstance(named := schema.pop("required", None), list):  # a common slip: `required: true` on a field
        schema["required"] = [name for name in named if isinstance(name, str)]
    for part in schema.pop("allOf", []):
        properties = part.get("properties", {}) | schema.get("properties", {})
        required = list(dict.fromkeys([*part.get("required", []), *schema.get("required", [])]))
        schema.update(part | schema)
        schema.update({name: it for name, it in (("properties", properties), ("required", required)) if it})
    if "oneOf" in schema:
        schema.setdefault("anyOf", schema.pop("oneOf"))
    if "properties" in schema:
        schema.setdefault("type", "object")
    if schema.pop("nullable", False) and isinstance(schema.get("type"), str):
        schema["type"] = [schema["type"], "null"]
    for flag, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if isinstance(schema.get(flag), bool) and schema.pop(flag) and bound in schema:  # 3.0's way
            schema[flag] = schema.pop(bound)
