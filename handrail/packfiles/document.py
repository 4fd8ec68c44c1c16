"""YAML as plain data that remembers the file and line of each value.

Every scalar stays a string and the schema converts it, so `no`, `09:00` and `010` mean what was typed.
"""

import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer, ComposerError, MaxDepthExceededError
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError

from handrail.errors import Problem

MAX_BYTES = 1024 * 1024
MAX_DEPTH = 32
MAX_VALUES = 50_000

Trail = tuple[str | int, ...]  # the keys and indexes that lead to a value


class Mistake(NamedTuple):
    file: Path
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class PackError(Problem):
    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = sorted(set(mistakes))
        super().__init__("\n".join(["the pack has mistakes:", *map(str, self.mistakes)]))


@dataclass
class Document:
    """Several files, merged by top-level key."""

    main: Path  # where a mistake is reported if it belongs to no file, such as a missing key
    data: dict[str, Any] = field(default_factory=dict)
    places: dict[Trail, tuple[Path, int]] = field(default_factory=dict)
    mistakes: list[Mistake] = field(default_factory=list)
    # The size so far. A YAML alias counts each time that it is used, so a small file cannot expand hugely.
    values: int = 0
    characters: int = 0

    @property
    def exhausted(self) -> bool:
        return self.values > MAX_VALUES or self.characters > MAX_BYTES

    def mistake(self, trail: Trail, cause: str) -> Mistake:
        """A mistake at this value or, if it is absent, at the nearest one around it."""
        while trail and trail not in self.places:
            trail = trail[:-1]
        return Mistake(*self.places.get(trail, (self.main, 1)), cause)

    def add(self, file: Path, under: Trail = ()) -> None:
        """Merge in a file, as the value at `under`."""
        reader = _Reader(self, file)
        try:
            value = reader.read(under)
        except PackError as error:
            self.mistakes += error.mistakes
            return
        for key in reversed(under):
            value = {key: value}
        for key, new in value.items():
            if key not in self.data:
                self.data[key] = new
                continue
            old = self.data[key]
            twice: list[Trail] = [(key,)]
            if isinstance(old, dict) and isinstance(new, dict):
                twice = []
                for name, part in new.items():
                    if key == "flows" and _complement(old.get(name), part):  # as examples apart from steps
                        part = old[name] | part
                    elif name in old:
                        twice.append((key, name))
                    old[name] = part
            for trail in twice:
                first = self.mistake(trail, "")
                cause = f"{dotted(trail)} is already defined at {first.file.name}:{first.line}"
                self.mistakes.append(Mistake(*reader.places.get(trail, (file, 1)), cause))
        self.places = reader.places | self.places


def _complement(one: Any, other: Any) -> bool:
    return isinstance(one, dict) and isinstance(other, dict) and not one.keys() & other.keys()


def dotted(trail: Trail) -> str:
    return ".".join(map(str, trail))


class _BoundedComposer(Composer):
    """Stops parsing at `MAX_VALUES`, because a megabyte of tiny values would take many seconds to finish."""

    values = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        self.values += 1
        if self.values > MAX_VALUES:
            raise ComposerError(
                None, None, f"over {MAX_VALUES:,} values", self.parser.peek_event().start_mark
            )
        return super().compose_node(parent, index)


@functools.lru_cache(maxsize=128)
def _parsed(text: str) -> Any:
    """Parsing is most of the time that a pack takes to load, and a process loads its pack several times."""
    yaml = YAML(typ="safe", pure=True)
    yaml.Composer = _BoundedComposer
    yaml.max_depth = MAX_DEPTH
    try:
        return yaml.compose(text)
    except (AssertionError, OverflowError, ValueError) as error:  # an odd %YAML version or \U escape
        raise ComposerError(None, None, str(error), yaml.reader.get_mark()) from error


class _Reader:
    def __init__(self, document: Document, file: Path) -> None:
        self.document = document
        self.file = file
        self.text = ""
        self.places: dict[Trail, tuple[Path, int]] = {}

    def read(self, under: Trail) -> Any:
        self.places[under] = (self.file, 1)
        root = self._compose()
        if root is None or _is_blank(root):
            return {}
        if not isinstance(root, MappingNode):
            raise self._error(_line(root), "expected `name: value` lines at the top of the file")
        return self._value(root, under)

    def _compose(self) -> Any:
        try:
            self.text = self.file.read_text(encoding="utf-8-sig")
            return _parsed(self.text)
        except OSError as error:
            raise self._error(1, f"cannot be read: {error.strerror}") from error
        except UnicodeDecodeError as error:
            line = error.object[: error.start].count(b"\n") + 1
            raise self._error(line, "this is not UTF-8 text; save the file as UTF-8") from error
        except ReaderError as error:
            line = self.text[: error.position].count("\n") + 1
            raise self._error(line, f"YAML forbids the character U+{error.character:04X}") from error
        except MaxDepthExceededError as error:
            raise self._error(error.problem_mark.line + 1, f"nested more than {MAX_DEPTH} deep") from error
        except MarkedYAMLError as error:
            cause = f"bad YAML: {error.problem}"
            if error.context_mark:
                cause += f" ({error.context}, from line {error.context_mark.line + 1})"
            raise self._error(error.problem_mark.line + 1, cause) from error

    def _value(self, node: Node, trail: Trail) -> Any:
        self._count(node, len(trail))
        if str(node.tag).startswith("!"):
            raise self._error(_line(node), "put quotes around text that starts with `!`")
        if isinstance(node, ScalarNode):
            if re.search(r"[\ud800-\udfff]", node.value):
                raise self._error(_line(node), r"write the character itself, in place of its \ud... escapes")
            return None if str(node.tag).endswith(":null") else node.value
        if _is_text_with_colon(node, trail):
            return self.text[node.start_mark.index : node.value[0][1].end_mark.index]
        if isinstance(node, SequenceNode):
            items = [item for item in node.value if not _is_blank(item)]
            return [self._child(item, item, (*trail, index)) for index, item in enumerate(items)]
        return {name: self._child(*pair, (*trail, name)) for name, pair in self._pairs(node, 0).items()}

    def _child(self, start: Node, node: Node, trail: Trail) -> Any:
        self.places[trail] = (self.file, _line(start))
        return self._value(node, trail)

    def _pairs(self, node: Node, depth: int) -> dict[str, tuple[Node, Node]]:
        """A mapping's keys and values, including those merged in with `<<`. Its own keys win."""
        if not isinstance(node, MappingNode):
            raise self._error(_line(node), "`<<` needs a mapping")
        own: dict[str, tuple[Node, Node]] = {}
        merged: dict[str, tuple[Node, Node]] = {}
        for key, value in node.value:
            self._count(key, depth)
            if not isinstance(key, ScalarNode):
                raise self._error(_line(key), "put quotes around text that starts with `{{`")
            if key.value == "<<":
                for other in value.value if isinstance(value, SequenceNode) else [value]:
                    self._count(other, depth)
                    merged = self._pairs(other, depth + 1) | merged
            elif key.value in own:
                cause = f"{key.value} is already defined on line {_line(own[key.value][0])}"
                self.document.mistakes.append(Mistake(self.file, _line(key), cause))
            elif not _is_blank(value):
                own[key.value] = (key, value)
            elif node.flow_style:  # `{en: Hello, world}` would otherwise lose its second half
                cause = f"`{key.value}` has no value; inside {{ }}, put quotes around text with a comma"
                self.document.mistakes.append(Mistake(self.file, _line(key), cause))
        return merged | own

    def _count(self, node: Node, depth: int) -> None:
        document = self.document
        document.values += 1
        document.characters += len(node.value) if isinstance(node, ScalarNode) else 0
        if depth > MAX_DEPTH:
            raise self._error(_line(node), f"nested more than {MAX_DEPTH} deep")
        if document.exhausted:
            cause = f"with its aliases expanded, the pack is over {MAX_VALUES:,} values or 1 MB"
            raise self._error(_line(node), cause)

    def _error(self, line: int, cause: str) -> PackError:
        return PackError([Mistake(self.file, line, cause)])


def _line(node: Node) -> int:
    return int(node.start_mark.line) + 1


def _is_blank(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.value == "" and str(node.tag).endswith(":null")


def _is_text_with_colon(node: Node, trail: Trail) -> bool:
    """Whether a list item is text that YAML took for a mapping, such as `- order number: 12`.

    In a pack, only the list `steps` really holds mappings, and a suggestion may be `- text: NAME`.
    """
    listed = len(trail) > 1 and isinstance(trail[-1], int) and trail[-2] != "steps"
    if not (listed and isinstance(node, MappingNode) and not node.flow_style and len(node.value) == 1):
        return False
    if trail[-2] == "suggestions" and trail[0] != "demo" and node.value[0][0].value == "text":
        return False
    return bool(node.value[0][1].end_mark.line == node.start_mark.line)
