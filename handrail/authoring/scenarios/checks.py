"""Comparing what happened in an exchange with what the scenario expects."""

from collections.abc import Iterator
from typing import Any

from handrail.authoring.scenarios.files import Exchange
from handrail.domain.base import Choice
from handrail.domain.records import Message, View
from handrail.domain.tools import ToolCall
from handrail.errors import Problem


def unmet(turn: Exchange, replies: list[Message], view: View, writes: list[ToolCall]) -> Iterator[str]:
    """Each expectation that failed, in words that follow "expected"."""
    reply, choices = "\n".join(each.text for each in replies), offered(replies)
    yield from (f'the reply to contain "{text}"' for text in turn.reply if text not in reply)
    yield from (f'the reply not to contain "{text}"' for text in turn.never if text in reply)
    for text in turn.choices:
        if not any(text in choice.label for choice in choices):
            yield f'a choice that contains "{text}", but the reply offers {_labels(choices)}'
    yield from differences(view.model_dump(mode="json"), turn.state, "state")
    if turn.write and len(writes) == 1:
        yield from differences(writes[0].model_dump(include={"tool", "arguments"}), turn.write, "write")
    elif turn.write or writes:
        wanted = f"one write ({plain(turn.write)})" if turn.write else "no write"
        yield f"{wanted}, but the turn made {' and '.join(call.tool for call in writes) or 'none'}"


def offered(replies: list[Message]) -> list[Choice]:
    return next((reply.choices for reply in reversed(replies) if reply.choices), [])


def chosen(text: str, choices: list[Choice]) -> Choice:
    """A whole label wins, or "1 × Lamp" could never be told from "11 × Lamp"."""
    fitting = [each for each in choices if text == each.label] or [e for e in choices if text in e.label]
    if len(fitting) != 1:
        count = f"{len(fitting)} choices contain" if fitting else "no choice contains"
        raise Problem(f'{count} "{text}": the last reply offers {_labels(choices)}')
    return fitting[0]


def _labels(choices: list[Choice]) -> str:
    return ", ".join(f'"{choice.label}"' for choice in choices) or "none"


def differences(actual: Any, expected: Any, path: str = "") -> Iterator[str]:
    """`expected` may leave out any of an object's fields, but none of a list's items."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        for name, value in expected.items():
            yield from differences(actual.get(name), value, f"{path}.{name}")
    elif isinstance(expected, list) and isinstance(actual, list) and len(actual) == len(expected):
        for index, pair in enumerate(zip(actual, expected, strict=True)):
            yield from differences(pair[0], pair[1], f"{path}[{index}]")
    elif isinstance(expected, dict | list) or (actual != expected and str(actual) != str(expected)):
        yield f"{path} to be {plain(expected)}, but it is {plain(actual, depth=1)}"


def plain(value: Any, depth: int = 9) -> str:
    """A value much as a scenario would spell it. Whatever lies deeper than `depth` is left out."""
    if not isinstance(value, dict | list):
        return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    if value and not depth:
        return "..."
    if isinstance(value, list):
        return f"[{', '.join(_nested(item, depth) for item in value)}]"
    return ", ".join(f"{name}: {_nested(item, depth - 1)}" for name, item in value.items()) or "empty"


def _nested(value: Any, depth: int) -> str:
    text = plain(value, depth)
    return f"({text})" if isinstance(value, dict) else text
