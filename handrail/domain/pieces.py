"""The form in which a workflow holds its conversation: named pieces of JSON, which it never reads.

Each decision records only the pieces that changed. A field of the state is a piece under its own name.
What is large or long-lived, such as a lookup's result or a message, is a piece under its digest.
So it enters a run's history once, and the fields refer to it by that key. The pack is kept apart from
any conversation, so here the `definition` of the setup is only its key.
"""

import hashlib
from collections.abc import Callable
from typing import Any

from pydantic_core import to_json

from handrail.domain.base import Json
from handrail.domain.payloads import Setup
from handrail.domain.state import Carry, State

FORMAT = 3


class OtherFormat(Exception):
    """The conversation waits, unchanged, for a worker that can read it."""


def split(carry: Carry, pack_key: str) -> Json:
    pieces: Json = {}

    def keep(value: Any) -> str:
        key = "#" + hashlib.blake2b(to_json(value), digest_size=8).hexdigest()
        pieces[key] = value
        return key

    setup = carry.setup.model_dump(mode="json") | {"definition": pack_key}
    fields = _swapped(carry.conversation.model_dump(mode="json"), keep)
    return {"format": FORMAT, "setup": setup} | fields | pieces


def join(pieces: Json) -> Carry:
    """When the state's shape changes, raise `FORMAT`, and here convert the `fields` of the one before."""
    if pieces["format"] != FORMAT:
        raise OtherFormat(f"the conversation is in format {pieces['format']}, and this is format {FORMAT}")
    fields = _swapped(pieces, pieces.__getitem__)
    return Carry(conversation=State.model_validate(fields), setup=Setup.model_validate(pieces["setup"]))


def changes(before: Json, after: Json) -> tuple[Json, list[str]]:
    """The pieces that are new or different, and the names of those that are gone."""
    changed = {
        name: piece
        for name, piece in after.items()
        # As text, because in Python 1 equals True, and the order of a map does not count.
        if name not in before or (name[0] != "#" and to_json(piece) != to_json(before[name]))
    }
    return changed, [name for name in before if name not in after]


def _swapped(fields: Json, swap: Callable[[Any], Any]) -> Json:
    """The fields, with each part that is kept by itself swapped for its key, or back."""

    def task(it: Json) -> Json:
        if sequel := it.get("sequel"):  # so that a poll records little more than when the next is due
            kept = sequel | {name: swap(sequel[name]) for name in ("definition", "steps")}
            it = it | {"sequel": kept} | {name: swap(it[name]) for name in ("values", "proposal", "hints")}
        return it | {"facts": {name: swap(fact) for name, fact in it["facts"].items()}}

    tasks = {name: [task(it) for it in fields[name]] for name in ("tasks", "watched")}
    return fields | tasks | {name: [swap(it) for it in fields[name]] for name in ("recent", "inbox")}
