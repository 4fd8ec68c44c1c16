"""Turning a call's arguments into a request. An argument is data: it never chooses where the request goes."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from typing import Any
from urllib.parse import quote, unquote, urlencode

import httpx2
from pydantic_core import to_json

from handrail.backend.calls import is_digits, kinds_of, wants_number
from handrail.backend.rest.operations import FORM, VARIABLE, Argument, Operation
from handrail.domain.base import Json

MAX_SEGMENT = 500  # characters
SEPARATORS = {"spaceDelimited": " ", "pipeDelimited": "|"}


class Unfit(Exception):
    """The arguments do not fit the operation. The message names no value."""


class NoSuchPath(Unfit):
    """A value cannot stand in the path, so it is the id of nothing."""


def build(operation: Operation, base: httpx2.URL, arguments: Json, paths: Collection[str]) -> httpx2.Request:
    """`paths` are all of the document's, so that no value can turn this operation's into another."""
    inputs, query, fields = operation.inputs, list(base.params.multi_items()), {}
    body: Any = None
    for name, value in arguments.items():
        if (it := inputs.arguments.get(name)) is None:
            if not inputs.open:
                raise Unfit("it was given an argument that it does not take")
            it = Argument(name, "field", {}, False)
        if value is None and not (it.required and it.place == "field"):
            continue
        if it.place == "query":
            query += _query(it, value)
        elif it.place == "field":
            fields[it.name] = _fitted(value, it.schema)
        elif it.place == "body":
            body = _fitted(value, it.schema)
    for name, it in inputs.arguments.items():
        # Without its filter, a list of one customer's records would be a list of everyone's.
        if it.required and it.place == "query" and arguments.get(name) is None:
            raise Unfit(f"it needs the argument {name!r}")
    path = base.raw_path.decode().partition("?")[0].rstrip("/") + _path(operation.path, arguments, paths)
    headers = {"Accept": "application/json, */*;q=0.1"} | dict(_constant_headers(operation))
    content = None
    if inputs.media and (body is not None or fields or inputs.needs_body):
        headers["Content-Type"] = inputs.media
        content = _encoded(fields if body is None else body, inputs.media)
    try:
        url = base.copy_with(raw_path=f"{path}?{urlencode(query, quote_via=quote)}".rstrip("?").encode())
    except (httpx2.InvalidURL, UnicodeError):
        raise Unfit("its arguments cannot go in a URL") from None
    return httpx2.Request(operation.method, url, headers=headers, content=content)


def _path(template: str, arguments: Json, paths: Collection[str]) -> str:
    template = template.partition("#")[0]  # some documents tell two operations on one path apart this way
    pieces = VARIABLE.split(template)  # every second one is a variable's name
    path = "".join(
        quote(_segment(arguments.get(piece)), safe="") if index % 2 else quote(piece, safe="/:@,;=$()'%")
        for index, piece in enumerate(pieces)
    )
    # With the id "export", /orders/{id} would be /orders/export.
    fixed, plain = len(VARIABLE.sub("", template.rstrip("/"))), unquote(path).rstrip("/")
    for other in paths if len(pieces) > 1 else ():
        literals = VARIABLE.split(other.rstrip("/"))[::2]
        rival = other.rstrip("/").count("/") == plain.count("/") and len("".join(literals)) > fixed
        if rival and re.fullmatch("[^/]+".join(map(re.escape, literals)), plain, re.IGNORECASE):
            raise NoSuchPath("a value would make its path another operation's")
    return path


def _segment(value: Any) -> str:
    """Escaping is not enough: many servers and proxies undo it, some twice, before they choose a route."""
    text = _text(value) if isinstance(value, str | int | float) else ""
    seen = unicodedata.normalize("NFKC", text)
    unsafe = any(it in "/\\;" or unicodedata.category(it) in ("Cc", "Cs", "Zl", "Zp") for it in seen)
    if unsafe or not seen.strip(". ") or unquote(seen) != seen or len(text) > MAX_SEGMENT:
        raise NoSuchPath("a value cannot stand in its path")
    return text


def _constant_headers(operation: Operation) -> Iterator[tuple[str, str]]:
    """Required headers whose value the document itself gives, such as an API's version."""
    for it in operation.inputs.headers:
        only = it.schema["enum"][0] if len(it.schema.get("enum", [])) == 1 else None
        if it.required and (value := it.schema.get("const", it.schema.get("default", only))) is not None:
            yield it.name, _text(value)


def _query(it: Argument, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        # Each name becomes a parameter, so an undeclared one could override another, such as the customer.
        if it.style != "deepObject" and not value.keys() <= it.schema.get("properties", {}).keys():
            raise Unfit(f"the argument {it.name!r} has a field that it does not take")
        for name, each in value.items():
            yield from _bracketed(f"{it.name}[{name}]" if it.style == "deepObject" else name, each)
    elif isinstance(value, list) and not it.explode:
        yield it.name, SEPARATORS.get(it.style, ",").join(map(_text, value))
    else:
        yield from ((it.name, _text(each)) for each in (value if isinstance(value, list) else [value]))


def _bracketed(name: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _bracketed(f"{name}[{key}]" if name else key, each)
    elif isinstance(value, list):
        for index, each in enumerate(value):
            yield from _bracketed(f"{name}[{index}]" if isinstance(each, dict) else name, each)
    elif value is not None:
        yield name, _text(value)


def _encoded(body: Any, media: str) -> bytes:
    try:
        if "json" in media:
            return to_json(body)
        if media.startswith(FORM):
            return urlencode(list(_bracketed("", body))).encode()
        if media.startswith("text/") and isinstance(body, str):
            return body.encode()
    except ValueError:
        raise Unfit("its arguments are not valid text") from None
    raise Unfit(f"it takes {media}, and Handrail sends only JSON, forms and text")


def _fitted(value: Any, schema: Json) -> Any:
    """Ids are text within Handrail, and counts are numbers. The API is given the type that it asks for."""
    schema = next((it for it in schema.get("anyOf", []) if it.keys() & {"items", "properties"}), schema)
    if isinstance(value, list):
        return [_fitted(each, schema.get("items", {})) for each in value]
    if isinstance(value, dict):
        return {
            name: _fitted(each, schema.get("properties", {}).get(name, {})) for name, each in value.items()
        }
    if is_digits(value) and wants_number(schema):
        return int(value)
    return _text(value) if type(value) in (int, float) and kinds_of(schema) == {"string"} else value


def _text(value: Any) -> str:
    return value if isinstance(value, str) else to_json(value).decode()
