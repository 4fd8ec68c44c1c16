"""An OpenAPI document in which, as in Stripe's, every schema leads to every other."""

import random

from handrail.domain.base import Json

FIELDS, LINKS = 40, 12
NAMED = ("order", "payment", "invoice", "subscription", "shipment")  # what the pack uses


def _ref(noun: str) -> Json:
    return {"$ref": f"#/components/schemas/{noun}"}


def _content(schema: Json) -> Json:
    return {"content": {"application/json": {"schema": schema}}}


def _operation(name: str, place: str, argument: str, answer: Json) -> Json:
    parameter = {"name": argument, "in": place, "required": True, "schema": {"type": "string"}}
    return {"operationId": name, "parameters": [parameter], "responses": {"200": _content(answer)}}


def document(resources: int, chance: random.Random) -> Json:
    """Each resource can be listed, fetched, updated and cancelled."""
    nouns = [*NAMED, *(f"thing{n}" for n in range(resources - len(NAMED)))]
    text = {"type": "string", "maxLength": 5000, "description": ""}
    schemas, paths = {}, {}
    for noun in nouns:
        fields: Json = dict.fromkeys(
            ["id", "customer", "status", *(f"field{n}" for n in range(FIELDS))], text
        )
        for other in chance.sample(nouns, LINKS):
            fields[other] = {"anyOf": [text, _ref(other)], "nullable": True}
        schemas[noun] = {"type": "object", "properties": fields}
        page = {"properties": {"data": {"type": "array", "items": _ref(noun)}}}
        body = {"requestBody": _content({"properties": {f"field{n}": text for n in range(FIELDS)}})}
        paths[f"/{noun}s"] = {"get": _operation(f"list_{noun}s", "query", "customer", page)}
        paths[f"/{noun}s/{{id}}"] = {
            "get": _operation(f"get_{noun}", "path", "id", _ref(noun)),
            "post": _operation(f"update_{noun}", "path", "id", _ref(noun)) | body,
        }
        paths[f"/{noun}s/{{id}}/cancel"] = {"post": _operation(f"cancel_{noun}", "path", "id", _ref(noun))}
    return {"openapi": "3.0.0", "paths": paths, "components": {"schemas": schemas}}
