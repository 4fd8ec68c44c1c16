"""Expressions that several flows share. A step `let: NAME` stands for the pack's `lets` of that name."""

from typing import Any

from handrail.domain.base import strings_in
from handrail.packfiles.checks import suggestion
from handrail.packfiles.document import Document, Trail


def expand(document: Document) -> None:
    """Put each where it is used. A mistake in one is still reported where it was written."""
    shared = document.data.get("lets")
    shared = shared if isinstance(shared, dict) else {}
    for trail, name in list(strings_in(document.data.get("flows"), ("flows",))):
        if trail[-1] != "let" or trail[-3:-2] != ("steps",):
            continue
        if not isinstance(shared.get(name), dict):
            cause = f"`lets` has no expressions called {name!r}{suggestion(name, shared)}"
            document.mistakes.append(document.mistake(trail, cause))
            continue
        _at(document.data, trail[:-1])["let"] = shared[name]
        document.places |= {(*trail, key): document.places["lets", name, key] for key in shared[name]}


def _at(data: Any, trail: Trail) -> Any:
    return _at(data[trail[0]], trail[1:]) if trail else data
