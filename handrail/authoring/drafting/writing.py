"""Writing a drafted pack's files. A server's words go in as values, so they can never become syntax."""

import io
import json
import textwrap
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import LiteralScalarString

from handrail.packfiles.marks import MARK

# Jinja would read these as its own, in `it.in`.
RESERVED = {"and", "else", "false", "if", "in", "is", "none", "not", "or", "true"}


@dataclass(frozen=True)
class Marked:
    """A value that a person must look at, with what they should do."""

    value: Any
    todo: str


def plain(text: Any, limit: int = 160) -> str:
    """One line of a server's text, which means nothing more in a template, a comment or a terminal."""
    kept = "".join(it if it.isprintable() and it not in "{}" else " " for it in str(text)[: 10 * limit])
    line = " ".join(kept.split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def literal(text: str) -> str:
    """A Jinja string. Its braces are escaped, so that it cannot end the `{{ }}` around it."""
    return json.dumps(text, ensure_ascii=False).replace("{", r"\x7b").replace("}", r"\x7d")


def is_name(text: str) -> bool:
    return text.isascii() and text.isidentifier() and text.lower() not in RESERVED


def reach(start: str, *path: str) -> str:
    """The expression for a field of the variable `start`."""
    return start + "".join(f".{name}" if is_name(name) else f"[{literal(name)}]" for name in path)


def to_yaml(data: dict[str, Any]) -> str:
    yaml, text = YAML(), io.StringIO()
    yaml.width = 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(_commented(data, 0), text)
    return text.getvalue()


def _commented(value: Any, indent: int) -> Any:
    if isinstance(value, str) and "\n" in value:
        return LiteralScalarString(value)
    if not isinstance(value, dict | list):
        return value
    node: Any = CommentedMap(value) if isinstance(value, dict) else CommentedSeq(value)
    for key, inner in list(value.items() if isinstance(value, dict) else enumerate(value)):
        if isinstance(inner, Marked):
            note = "\n".join(textwrap.wrap(f"{MARK}: {plain(inner.todo, 400)}", 108 - indent))
            node.yaml_set_comment_before_after_key(key, before=note, indent=indent)
            inner = inner.value
        node[key] = _commented(inner, indent + 2)
    return node
