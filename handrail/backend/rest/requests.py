"""Turning a call's arguments into a request. An argument is data: it never chooses where the request goes."""

import math
import re
import unicodedata
from collections.abc import Collection, Iterator
from typing import Any
from urllib.parse import quote, unquote, urlencode

import httpx2
from pydantic_core import to_json

from handrail.backend.calls import is_digits, kinds_of, wants_number
from handrail.backend.http import AGENT
from handrail.backend.rest.operations import FORM, VARIABLE, Argument, Inputs, Operation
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
    segments: Json = {}
    for name, value in arguments.items():
        if (it := inputs.arguments.get(name)) is None:
            if not inputs.open:
                raise Unfit("it was given an argument that it does not take")
            it = Argument(name, "field", {}, False)
        if value is None and not (it.required and it.place == "field"):
            continue
        value = _fitted(value, it.schema)
        if it.place == "path":
            segments[name] = value
        elif it.place == "query":
            query += _styled(it, value)
        elif it.place == "field":
            fields[it.name] = value
        elif it.place == "body":
            body = value
    for name, it in inputs.arguments.items():
        # Without its filter, a list of one customer's records would be a list of everyone's.
        if it.required and it.place == "query" and arguments.get(name) is None:
            raise Unfit(f"it needs the argument {name!r}")
    path = base.raw_path.decode().partition("?")[0].rstrip("/") + _path(operation.path, segments, paths)
    headers = AGENT | {"Accept": "application/json, */*;q=0.1"} | dict(_constant_headers(operation))
    content = None
    if inputs.media and (body is not None or fields or inputs.needs_body):
        headers["Content-Type"] = inputs.media
        content = _encoded(fields if body is None else body, inputs, inputs.media)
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


def _styled(it: Argument, value: Any) -> Iterator[tuple[str, str]]:
    """A query's parameter, or a form's field, in the style that the document gives it."""
    if it.style == "deepObject":
        yield from _bracketed(it.name, value, "[]")
    elif isinstance(value, dict):
        # Each name becomes a parameter, so an undeclared one could override another, such as the customer.
        if not value.keys() <= it.schema.get("properties", {}).keys():
            raise Unfit(f"the argument {it.name!r} has a field that it does not take")
        for name, each in value.items():
            yield from _bracketed(name, each)
    elif isinstance(value, list) and not it.explode:
        yield it.name, SEPARATORS.get(it.style, ",").join(map(_text, value))
    else:
        yield from ((it.name, _text(each)) for each in (value if isinstance(value, list) else [value]))


def _form(body: Any, inputs: Inputs) -> Iterator[tuple[str, str]]:
    if not isinstance(body, dict):
        raise Unfit("it takes a form, and was not given one's fields")
    schemas = {it.name: it.schema for it in inputs.arguments.values() if it.place == "field"}
    for name, value in body.items():
        how = inputs.encoding.get(name)
        if value is None or not isinstance(how, dict):
            yield from _bracketed(name, value)
        elif how.keys() & {"style", "explode"}:
            style = how.get("style", "form")
            explode = bool(how.get("explode", style == "form"))
            yield from _styled(Argument(name, "field", schemas.get(name, {}), False, style, explode), value)
        else:
            yield from _bracketed(name, _text(value) if "json" in str(how.get("contentType")) else value)


def _bracketed(name: str, value: Any, mark: str = "") -> Iterator[tuple[str, str]]:
    """`mark` ends the name of each plain value in a list."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _bracketed(f"{name}[{key}]", each, mark)
    elif isinstance(value, list):
        for index, each in enumerate(value):
            stem = name.removesuffix(mark)
            yield from _bracketed(f"{stem}[{index}]" if isinstance(each, dict) else stem + mark, each, mark)
    elif value is not None:
        yield name, _text(value)


def _encoded(body: Any, inputs: Inputs, media: str) -> bytes:
    try:
        if "json" in media:
            return to_json(body)
        if media.startswith(FORM):
            return urlencode(list(_form(body, inputs))).encode()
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
    kinds = kinds_of(schema)
    if kinds & {"integer", "number"} == {"integer"} and _is_whole(value, as_text="string" not in kinds):
        return round(float(value))
    return _text(value) if type(value) in (int, float) and kinds == {"string"} else value


def _is_whole(value: Any, *, as_text: bool) -> bool:
    """Such as a price in cents, which comes as 1999.0, as "1999.00", or from floats as 1998.9999999999998."""
    if isinstance(value, float):
        return math.isfinite(value) and math.isclose(value, round(value), rel_tol=1e-14)
    return as_text and isinstance(value, str) and bool(re.fullmatch(r"-?[0-9]{1,15}\.0+", value))


def _text(value: Any) -> str:
    return value if isinstance(value, str) else to_json(value).decode()
