"""Reading an OpenAPI document, and the files beside it that its `$ref`s name."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urldefrag, urljoin, urlsplit
from urllib.request import url2pathname

from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from handrail.domain.base import Json
from handrail.errors import Problem

MAX_BYTES = 32 * 1024 * 1024  # of all its files together
MAX_FILES, MAX_NODES, MAX_HOPS = 500, 3_000_000, 20


class Document:
    """Every `$ref` in it is absolute, so a node can be read without knowing which file it came from."""

    def __init__(self, uri: str, files: dict[str, Any]) -> None:
        self.uri = uri
        self.root: Json = files[uri]
        registry: Registry[Any] = Registry()
        self._resolver = registry.with_resources(
            (at, Resource.opaque(it)) for at, it in files.items()
        ).resolver()

    def follow(self, node: Any) -> Json | None:
        """The object that a node stands for. None if it refers to something missing or on another host."""
        for _ in range(MAX_HOPS):
            if not isinstance(node, dict):
                return None
            if not isinstance(ref := node.get("$ref"), str):
                return node
            try:
                target = self._resolver.lookup(ref).contents
            except (Unresolvable, ValueError, TypeError):
                return None
            beside = {name: it for name, it in node.items() if name != "$ref"}
            node = target | beside if isinstance(target, dict) else None
        return None


def is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


async def load(source: str, fetch: Callable[[str], Awaitable[bytes]]) -> Document:
    """`source` is a URL or a path. Raises Problem."""
    uri = urldefrag(source).url if is_url(source) else Path(source).expanduser().resolve().as_uri()
    files: dict[str, Any] = {}
    waiting, size = {uri}, 0
    while waiting:
        at = waiting.pop()
        raw = await fetch(at) if is_url(at) else await asyncio.to_thread(_read, at)
        if (size := size + len(raw)) > MAX_BYTES or len(files) >= MAX_FILES:
            raise Problem(f"it is over {MAX_BYTES >> 20} MB or {MAX_FILES} files")
        files[at], named = await asyncio.to_thread(_parse, raw, at)
        if at == uri:
            _require_version(files[at])
        waiting |= {each for each in named if each not in files and _beside(each, uri)}
    return Document(uri, files)


def _beside(other: str, uri: str) -> bool:
    """A document may send Handrail to its own host, or to files in its own folder, and nowhere else."""
    if is_url(uri):
        return urlsplit(other)[:2] == urlsplit(uri)[:2]
    return other.startswith("file:///") and _path(other).resolve().is_relative_to(_path(uri).parent)


def _path(uri: str) -> Path:
    return Path(url2pathname(urlsplit(uri).path))


def _read(uri: str) -> bytes:
    try:
        with _path(uri).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Problem(f"{_path(uri)}: {error.strerror}") from None


def _require_version(root: Any) -> None:
    if isinstance(root, dict) and "swagger" in root:
        raise Problem("it is Swagger 2; convert it to OpenAPI 3")
    if not isinstance(root, dict) or not str(root.get("openapi")).startswith("3."):
        raise Problem(
            "it does not say `openapi: 3.x`; give the JSON or YAML file, not the page that shows it"
        )


def _parse(raw: bytes, uri: str) -> tuple[Any, set[str]]:
    """The file as plain JSON, and the files that it refers to."""
    named: set[str] = set()
    budget: Iterator[int] = iter(range(MAX_NODES))  # a few YAML aliases can stand for billions of nodes

    def plain(node: Any) -> Any:
        if next(budget, None) is None:
            raise Problem("it has too many parts")
        if isinstance(node, list):
            return [plain(each) for each in node]
        if not isinstance(node, dict):
            return node if node is None or isinstance(node, str | int | float) else str(node)  # YAML's dates
        found = {str(name): plain(each) for name, each in node.items()}
        if isinstance(ref := found.get("$ref"), str):
            file, _, pointer = ref.partition("#")
            named.add(file := urljoin(uri, file) if file else uri)
            found["$ref"] = f"{file}#{pointer}"
        return found

    try:
        try:
            content = json.loads(raw)
        except ValueError:
            content = YAML(typ="safe").load(raw)
        return plain(content), named
    except (YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f" (line {mark.line + 1})" if mark else ""
        raise Problem(f"{_path(uri).name or 'it'} is neither JSON nor YAML{where}") from None
