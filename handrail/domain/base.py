"""Types that every part of the domain shares."""

import hashlib
import json
from collections.abc import Iterator
from enum import StrEnum
from typing import Any, Literal

from pydantic import BaseModel

Language = str  # a BCP 47 tag
Json = dict[str, Any]
Role = Literal["customer", "ai", "staff"]


class Model(BaseModel):
    """Stored in histories and Redis: add fields with defaults, and never rename one."""


class Line(Model):
    role: Role
    text: str


class Choice(Model):
    """One answer that a customer can give with a tap."""

    id: str  # at most 32 letters, digits and `-`, which every channel accepts
    label: str


class Card(Model):
    """How a channel that can may draw a choice that is one of the shop's things."""

    lines: list[str]  # the first is its title
    picture: str | None = None  # an address
    kind: int | None = None  # if set, cards of different kinds can be chosen together, by their numbers


class FormField(Model):
    """One input of a form. The answer is an ordinary message, with "label: value" on each line."""

    name: str
    label: str
    value: str = ""
    needed: bool = False


class Mode(StrEnum):
    AI_ASSIST = "AI_ASSIST"
    AI_AUTO = "AI_AUTO"
    HUMAN_ONLY = "HUMAN_ONLY"


def digest(*parts: object) -> str:
    """A short stable name for JSON values; it fits every channel's rules for a message id."""
    text = json.dumps(parts, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def strings_in(value: Any, trail: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """Each string in some JSON, with the keys that lead to it."""
    if isinstance(value, str):
        yield trail, value
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from strings_in(inner, (*trail, key))
