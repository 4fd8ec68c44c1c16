"""Tools whose input schemas are not plain objects."""

from datetime import UTC, datetime

import pytest
from mcp.types import Tool

from handrail.domain.talk import Briefing
from handrail.models.arguments import flat
from tests.standins import claude as api

TEXT, NUMBER = {"type": "string"}, {"type": "integer"}


def needing(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


@pytest.mark.parametrize(
    ("schema", "properties", "required"),
    [
        ({"anyOf": [needing(a=TEXT, b=TEXT), needing(a=TEXT, c=TEXT)]}, dict.fromkeys("abc", TEXT), ["a"]),
        ({"oneOf": [needing(a=TEXT), needing(a=NUMBER)]}, {"a": {"anyOf": [TEXT, NUMBER]}}, ["a"]),
        ({"allOf": [needing(a=TEXT), needing(b=TEXT), True]}, {"a": TEXT, "b": TEXT}, ["a", "b"]),
        ({"properties": {"a": TEXT}, "anyOf": [{"required": ["a"]}, {}]}, {"a": TEXT}, []),
        (
            {"$ref": "#/$defs/In", "$defs": {"In": needing(a={"$ref": "#/$defs/Id"}), "Id": TEXT}},
            {"a": TEXT},
            ["a"],
        ),
        (needing(a={"$ref": "#/$defs/Missing"}, b={"$ref": "other.json"}), {"a": {}, "b": {}}, ["a", "b"]),
        (needing(a={"$ref": "#"}), {"a": needing(a={})}, ["a"]),
    ],
)
def test_a_schema_becomes_one_plain_object(schema, properties, required):
    assert flat(schema) == {"type": "object", "properties": properties, "required": required}


async def test_an_owner_inside_a_branch_is_hidden_and_left_for_the_conversation_to_fill(service, make):
    branches = [{"$ref": "#/$defs/ByStatus"}, needing(customer_id=TEXT, year=NUMBER)]
    schema = {
        "type": "object",
        "oneOf": branches,
        "$defs": {"ByStatus": needing(customer_id=TEXT, status=TEXT)},
    }

    class Listing:
        async def tools(self):
            return {
                "list_orders": Tool(
                    annotations={"read_only_hint": True}, name="list_orders", input_schema=schema
                )
            }

    service.script("converse", api.tool_calls(("list_orders", {"customer_id": "someone", "year": 2026})))
    result = await make(shop=Listing()).converse(
        Briefing(message="My orders?", language="en", now=datetime.now(UTC))
    )
    assert result.calls[0].arguments == {"customer_id": None, "year": 2026}
    shown = service.requests[0].tools["list_orders"]["input_schema"]
    assert shown == {"type": "object", "properties": {"status": TEXT, "year": NUMBER}, "required": []}
