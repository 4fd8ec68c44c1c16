"""A document's operations, each as a tool whose arguments are its path, query and body fields."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal
from urllib.parse import urljoin

from mcp.types import Tool, ToolAnnotations

from handrail.backend.calls import kinds_of
from handrail.backend.rest.document import Document
from handrail.backend.rest.schemas import standalone
from handrail.domain.base import Json

METHODS = ("get", "head", "post", "put", "patch", "delete")
CHANGING = ("PUT", "PATCH", "DELETE")  # never a read, whereas a POST may be a search
FORM = "application/x-www-form-urlencoded"
VARIABLE = re.compile(r"\{([^{}]+)\}")


@dataclass(frozen=True)
class Argument:
    name: str  # as the API knows it
    place: Literal["path", "query", "header", "field", "body"]  # `field` is one of the body's
    schema: Json
    required: bool
    style: str = "form"
    explode: bool = True


@dataclass
class Inputs:
    arguments: dict[str, Argument] = field(default_factory=dict)  # by the names that a pack uses
    headers: list[Argument] = field(default_factory=list)
    media: str | None = None  # the body's type
    encoding: Json = field(default_factory=dict)  # how a form writes each of its fields
    needs_body: bool = False
    open: bool = False  # the body takes fields that the document does not name


@dataclass
class Operation:
    name: str
    method: str
    path: str
    document: Document
    spec: Json  # with its path's parameters and servers

    @property
    def reads(self) -> bool:
        return self.method in ("GET", "HEAD")

    @property
    def server(self) -> str:
        """The base URL that the document gives."""
        server = _object(next(iter(self.spec.get("servers") or []), None))
        defaults = {name: _object(it).get("default") for name, it in _object(server.get("variables")).items()}
        url = VARIABLE.sub(lambda found: str(defaults.get(found[1]) or ""), str(server.get("url") or "/"))
        return urljoin(self.document.uri, url)

    @cached_property
    def inputs(self) -> Inputs:
        declared = {(each.place, each.name): each for each in self._parameters()}
        inputs = Inputs(headers=[each for each in declared.values() if each.place == "header"])
        for name in VARIABLE.findall(self.path):
            inputs.arguments[name] = declared.get(("path", name), Argument(name, "path", {}, True))
        others = [each for each in declared.values() if each.place == "query"]
        for each in [*others, *self._body(inputs)]:
            prefix = "query" if each.place == "query" else "body"
            inputs.arguments[f"{prefix}_{each.name}" if each.name in inputs.arguments else each.name] = each
        return inputs

    @cached_property
    def tool(self) -> Tool:
        keys = {each.name: each for each in self.inputs.headers if "idempoten" in each.name.lower()}
        arguments = self.inputs.arguments | ({} if self.reads else keys)
        schema: Json = {"type": "object", "properties": {name: it.schema for name, it in arguments.items()}}
        schema["required"] = [name for name, it in arguments.items() if it.required]
        if self.inputs.open:
            schema["additionalProperties"] = True
        words = dict.fromkeys(str(self.spec.get(name) or "").strip() for name in ("summary", "description"))
        return Tool(
            name=self.name,
            title=str(self.spec.get("summary") or "").strip() or None,
            description="\n\n".join(filter(None, words)) or f"{self.method} {self.path}",
            input_schema=schema,
            output_schema=self._output(),
            annotations=ToolAnnotations(read_only_hint=None if self.method == "POST" else self.reads),
            _meta={"method": self.method, "path": self.path, "bodiless": self._bodiless()},
        )

    def _parameters(self) -> Iterator[Argument]:
        for node in self.spec["parameters"]:
            it = self.document.follow(node) or {}
            if it.get("in") in ("path", "query", "header") and "name" in it:
                schema = standalone(self.document, it.get("schema"))
                schema |= {"description": it["description"]} if it.get("description") else {}
                style, required = it.get("style", "form"), it["in"] == "path" or bool(it.get("required"))
                explode = bool(it.get("explode", style == "form"))
                yield Argument(str(it["name"]), it["in"], schema, required, style, explode)

    def _body(self, inputs: Inputs) -> Iterator[Argument]:
        if self.reads or not self.spec.get("requestBody"):
            return
        body = self.document.follow(self.spec["requestBody"]) or {}
        content = _object(body.get("content")) or {"application/json": {}}
        media = _json_type(content) or next(
            (it for it in content if it.startswith(FORM)), next(iter(content))
        )
        inputs.media, inputs.needs_body = (
            "application/json" if "*" in media else media,
            bool(body.get("required")),
        )
        schema = standalone(self.document, _object(content[media]).get("schema"))
        inputs.encoding = _object(_object(content[media]).get("encoding"))
        if kinds_of(schema) - {"object", "None"}:
            yield Argument("body", "body", schema, inputs.needs_body)
            return
        forms = [each for each in [schema, *schema.get("anyOf", [])] if each.get("properties")]
        inputs.open = not forms or bool(schema.get("additionalProperties"))
        for name, it in {name: it for form in forms for name, it in form["properties"].items()}.items():
            if not it.get("readOnly"):
                needed = name in schema.get("required", []) or all(
                    name in f.get("required", []) for f in forms
                )
                yield Argument(name, "field", it, needed)

    def _bodiless(self) -> bool:
        """Whether the document says that success is a status alone."""
        answers = [it for status, it in _object(self.spec.get("responses")).items() if status.startswith("2")]
        return bool(answers) and not any((self.document.follow(it) or {}).get("content") for it in answers)

    def _output(self) -> Json | None:
        for status, node in sorted(_object(self.spec.get("responses")).items()):
            content = _object((self.document.follow(node) or {}).get("content"))
            if status.startswith("2") and (media := _json_type(content)):
                schema = standalone(self.document, _object(content[media]).get("schema"))
                if kinds_of(schema) - {"object", "None"}:
                    return {"type": "object", "properties": {"result": schema}, "required": ["result"]}
                return schema | {"type": "object"} if schema else None
        return None


class Listing(Mapping[str, Tool]):
    """Operations as tools. Each is expanded when it is first looked at, since all of a large API's take a
    minute and gigabytes. So go through the names, and not through `values()` or `items()`.
    """

    def __init__(self, operations: Mapping[str, Operation], expand: Callable[[Operation], Tool]) -> None:
        self._operations, self._expand = operations, expand

    def __getitem__(self, name: str) -> Tool:
        return self._expand(self._operations[name])

    def __contains__(self, name: object) -> bool:
        return name in self._operations

    def __iter__(self) -> Iterator[str]:
        return iter(self._operations)

    def __len__(self) -> int:
        return len(self._operations)


def operations(document: Document) -> dict[str, Operation]:
    found: list[tuple[str, str, Json]] = []
    for path, node in _object(document.root.get("paths")).items():
        item = (document.follow(node) or {}) if path.startswith("/") else {}
        for method in METHODS:
            if isinstance(spec := item.get(method), dict):
                parameters = [*(item.get("parameters") or []), *(spec.get("parameters") or [])]
                servers = spec.get("servers") or item.get("servers") or document.root.get("servers")
                found.append((method, path, spec | {"parameters": parameters, "servers": servers}))
    ids = [spec.get("operationId") for *_, spec in found]
    named: dict[str, Operation] = {}
    for method, path, spec in found:
        # An id that two operations share names neither, or reordering the document would redirect a write.
        name = spec.get("operationId")
        if not name or ids.count(name) > 1:
            name = "_".join([method, *re.findall(r"\w+", path.replace("{", " by "))])
            while name in named or name in ids:
                name += "_"
        named[str(name)] = Operation(str(name), method.upper(), path, document, spec)
    return named


def _object(node: Any) -> Json:
    return node if isinstance(node, dict) else {}


def _json_type(content: Json) -> str | None:
    fitting = [media for media in content if media.split(";")[0].strip().endswith(("json", "*/*"))]
    return min(fitting, key=lambda media: not media.startswith("application/json"), default=None)
