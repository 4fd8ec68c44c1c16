"""What a tool's output schema says about one value in its result.

A schema is only trusted to rule a field out. Where it is silent, open or malformed, any field may exist.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from handrail.domain.base import Json

_COMBINATIONS = ("anyOf", "oneOf", "allOf")
# Each of these can allow fields that `properties` does not name.
_OPENINGS = (
    "additionalProperties",
    "unevaluatedProperties",
    "patternProperties",
    "dependentSchemas",
    "if",
    "$dynamicRef",
)


@dataclass(frozen=True)
class Shape:
    """The schema of one value. It is resolved one field at a time, so a recursive schema cannot loop."""

    tool: str = ""
    root: Json | None = None  # the whole schema, which `$ref` points into
    schemas: tuple[Any, ...] = ({},)  # the value fits one of these
    path: tuple[str, ...] = ()  # the fields that lead here from the result

    @classmethod
    def of(cls, tool: str, schema: Json | None) -> Shape:
        return cls(tool, schema, (schema,))

    def __str__(self) -> str:
        within = f"`{'.'.join(self.path)}` in " if self.path else ""
        return f"{within}the result of {self.tool!r}"

    @property
    def names(self) -> set[str]:
        return {name for branch in self._typed("object") for name in _properties(branch)}

    def says(self, keyword: str) -> list[Any]:
        """What each of its schemas gives for a keyword, such as `type` or `enum`."""
        return [branch[keyword] for branch in self._branches if keyword in branch]

    def lacks(self, name: str) -> bool:
        objects = self._typed("object")
        return bool(objects) and not any(_allows(branch, name) for branch in objects)

    def field(self, name: str) -> Shape:
        found = [_properties(branch).get(name) for branch in self._typed("object") if _allows(branch, name)]
        return replace(self, schemas=tuple(found), path=(*self.path, name))

    def with_field(self, name: str) -> Shape:
        """With a field that the pack computes, and that may hold anything."""
        branches = self._typed("object")
        more = [
            it | {"properties": _properties(it) | {name: {}}} if _properties(it) else it for it in branches
        ]
        plain = [
            {key: value for key, value in it.items() if key not in ("$ref", *_COMBINATIONS)} for it in more
        ]
        return replace(self, schemas=tuple(plain))

    def element(self) -> Shape:
        found = [None if "prefixItems" in branch else branch.get("items") for branch in self._typed("array")]
        return replace(self, schemas=tuple(found))

    def listed(self) -> Shape:
        """A list of such values."""
        return replace(self, schemas=tuple({"type": "array", "items": each} for each in self.schemas))

    def grouped(self) -> Shape:
        """This list's shape after Jinja's `groupby`: pairs of a key and a `list` of the same elements."""
        pairs = [{"properties": {"list": each}, "additionalProperties": True} for each in self.schemas]
        return replace(self, schemas=tuple(pairs)).listed()

    def members(self) -> Shape:
        """The list of elements in one pair that `groupby` gives."""
        return replace(self.field("list"), path=self.path)

    def _typed(self, kind: str) -> list[Json]:
        def fits(types: Any) -> bool:
            return kind in types if isinstance(types, list) else types == kind

        return [branch for branch in self._branches if fits(branch.get("type", kind))]

    @cached_property
    def _branches(self) -> list[Json]:
        """The plain schemas behind references and combinations. `{}` stands for one that allows anything."""
        branches: list[Json] = []
        waiting, seen = list(self.schemas), set()
        while waiting:
            schema = waiting.pop()
            if not isinstance(schema, dict):
                branches.append({})
            elif id(schema) not in seen:  # references can go round in a circle
                seen.add(id(schema))
                lists = [schema[key] for key in _COMBINATIONS if isinstance(schema.get(key), list)]
                inner = [each for choices in lists for each in choices]
                if "$ref" in schema:
                    inner.append(self._target(str(schema["$ref"])))
                if not inner or schema.keys() & {"properties", "items"} or _is_open(schema):
                    branches.append(schema)
                waiting += inner
        return branches

    def _target(self, reference: str) -> Any:
        """A reference to another document is never fetched."""
        start, *steps = reference.split("/")
        target: Any = self.root if start == "#" else None
        for step in steps:
            key = step.replace("~1", "/").replace("~0", "~")
            target = target.get(key) if isinstance(target, dict) else None
        return target


UNKNOWN = Shape()


def _properties(schema: Json) -> Json:
    properties = schema.get("properties")
    return properties if isinstance(properties, dict) else {}


def _is_open(schema: Json) -> bool:
    return any(schema.get(key, False) is not False for key in _OPENINGS)


def _allows(schema: Json, name: str) -> bool:
    named, required = _properties(schema), schema.get("required")
    return not named or name in named or _is_open(schema) or (isinstance(required, list) and name in required)
