"""Taking a past conversation's personal details out of any text that comes of it."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from handrail.authoring.rehearsal.past import Past
from handrail.domain import postal
from handrail.domain.events import Finished
from handrail.domain.pack import Pack, ValueSlot
from handrail.domain.tools import ToolResult
from handrail.language.masking import Disguise, Kind

PERSONAL: dict[str, Kind] = {"name": "name", "address": "address", "phone": "phone", "email": "email"}
FIELDS: dict[str, Kind] = {"name": "name", "phone": "phone", "postcode": "number"}
CONTACTS: tuple[Kind, ...] = ("email", "phone", "address")


def hider(past: Past, pack: Pack, disguise: Disguise, public: str = "") -> Callable[[str], str]:
    """A bare name or address is known only by the slot that it filled, or by the shop's field that held it.

    The shop's values and ids that occur in `public` are nobody's.
    """
    known: dict[str, str] = {}
    for kind, real in _in_results(past):
        if real not in public:
            known[real] = disguise.invent(kind, real)
    for key in (key for step in past.steps for key in step.after.past.records if key):
        known[key] = key if key in public else disguise.invent("id", key)
    for kind, real in _in_slots(past, pack):
        known[real] = disguise.invent(kind, real)
    # A write's arguments are shown as JSON.
    known = {json.dumps(real, ensure_ascii=False)[1:-1]: new for real, new in known.items()} | known
    patterns = [(_whole(real), known[real]) for real in sorted(known, key=len, reverse=True)]

    def hide(text: str) -> str:
        for pattern, new in patterns:
            if pattern.search(text):
                return new.join(map(hide, pattern.split(text)))
        return disguise(text)

    return hide


def _whole(value: str) -> re.Pattern[str]:
    """The id 12 is no part of the price 12.50, nor the name Ann of "Annual"."""
    start = r"(?<!\d)(?<!\d\.)" if value[0].isdigit() else r"\b" if _latin(value[0]) else ""
    end = r"(?!\.?\d)" if value[-1].isdigit() else r"\b" if _latin(value[-1]) else ""
    return re.compile(start + re.escape(value) + end, re.ASCII)


def _latin(character: str) -> bool:
    return character.isascii() and character.isalpha()


def _telling(value: str) -> bool:
    return len(value) > 2 or not value.isascii()


def _in_slots(past: Past, pack: Pack) -> Iterator[tuple[Kind, str]]:
    for state in (step.after for step in past.steps):
        for name, value in [
            *(it for task in state.tasks for it in task.slots.items()),
            *state.memory.items(),
        ]:
            slot = pack.slots.get(name.partition("#")[0])
            if isinstance(slot, ValueSlot) and slot.type in PERSONAL and isinstance(value, str) and value:
                yield PERSONAL[slot.type], value
            elif slot and slot.type == "postal_address" and (address := postal.of(value))["text"]:
                yield "address", address["text"]
                for field, it in address["fields"].items():  # each may have been typed on its own
                    if _telling(it):
                        yield FIELDS.get(field, "address"), it


def _in_results(past: Past) -> Iterator[tuple[Kind, str]]:
    for event in (event for step in past.steps for event in step.events):
        if isinstance(event, Finished) and isinstance(event.result, ToolResult):
            yield from _in_record(event.result.data)


def _contact(field: str) -> Kind | None:
    return next((kind for kind in CONTACTS if kind in field.lower()), None)


def _in_record(value: Any, kind: Kind | None = None) -> Iterator[tuple[Kind, str]]:
    """A name is a person's only beside a way to reach them, since products have names too."""
    if isinstance(value, dict):
        personal = kind or any(map(_contact, value))
        for field, it in value.items():
            named = personal and isinstance(it, str) and "name" in field.lower()
            yield from _in_record(it, _contact(field) or ("name" if named else kind))
    elif isinstance(value, list):
        for it in value:
            yield from _in_record(it, kind)
    elif kind and isinstance(value, str):
        parts = value.split() if kind == "name" else []  # a reply may greet them by one
        yield from ((kind, each) for each in (value, *parts) if _telling(each))
