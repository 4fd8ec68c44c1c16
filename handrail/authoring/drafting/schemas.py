"""JSON Schemas for a pack's files, so that an editor can complete and check them.

`python -m handrail.authoring.drafting.schemas docs/schemas` renews the published ones.
"""

import json
import sys
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from handrail.authoring.scenarios.files import Exchange, Scenario
from handrail.data import read_data
from handrail.domain.base import Json
from handrail.domain.options import Options
from handrail.domain.pack import Flow, Let, Pack, Text
from handrail.packfiles.examples import Examples

SCALAR = ["string", "number", "boolean"]


class _AsWritten(GenerateJsonSchema):
    """The files as people write them, which is looser than the models that they become."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._described = read_data(Path(__file__).with_name("descriptions.yaml"))

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": SCALAR}  # the loader takes `12` or `true` as text

    def time_schema(self, schema: core_schema.TimeSchema) -> JsonSchemaValue:
        return {"type": "string", "pattern": r"^\d?\d:\d\d"}

    def tagged_union_schema(self, schema: core_schema.TaggedUnionSchema) -> JsonSchemaValue:
        return {"anyOf": super().tagged_union_schema(schema)["oneOf"]}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        model, found = schema["cls"], super().model_schema(schema)
        for name, field in found.setdefault("properties", {}).items():
            for owner in model.__mro__[::-1]:
                if description := self._described.get(owner.__name__, {}).get(name):
                    field["description"] = description
            if model is Exchange and field.get("items") == {"type": SCALAR}:
                field["type"] = ["array", *SCALAR]
            elif field.get("items") == {"type": SCALAR}:
                # The loader also takes `- order number: 12` as text, which YAML calls a mapping.
                field["items"] = {"type": [*SCALAR, "object"], "maxProperties": 1}
        if model is Text:
            found["type"] = ["object", *SCALAR]
            found["properties"]["text"] = {"type": "string", "description": self._described["Text"]["text"]}
        if model is Let:
            found["properties"]["let"]["type"] = ["object", "string"]
        if model is Scenario:
            found["anyOf"] = [{"required": ["turns"]}, {"required": ["goal"]}]
            found["properties"]["facts"]["items"]["type"] = ["array", *SCALAR]
            found["properties"]["settings"]["propertyNames"] = {"enum": list(Options.model_fields)}
        return found


def _schema(model: type[BaseModel]) -> Json:
    found = model.model_json_schema(schema_generator=_AsWritten, ref_template="#/definitions/{model}")
    found["definitions"] = found.pop("$defs")
    if model is Pack:  # its keys, and a flow's, may be split over several files
        del found["required"], found["definitions"]["Flow"]["required"]
    return {"$schema": "http://json-schema.org/draft-07/schema#"} | found  # the draft that editors know best


def files() -> dict[str, str]:
    """Each schema's text, by the name of its file."""
    models: dict[str, type[BaseModel]] = {"pack.json": Pack, "flow.json": Flow, "scenario.json": Scenario}
    models["example.json"] = Examples
    return {name: json.dumps(_schema(it), indent=1, ensure_ascii=False) + "\n" for name, it in models.items()}


if __name__ == "__main__":
    for file_name, text in files().items():
        Path(sys.argv[1], file_name).write_text(text, encoding="utf-8")
