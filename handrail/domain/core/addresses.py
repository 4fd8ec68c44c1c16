"""Asking for a `postal_address`: the whole of it, or only the fields that it lacks."""

from typing import Any

from handrail.domain import postal
from handrail.domain.base import FormField, Json
from handrail.domain.core import menus
from handrail.domain.core.descriptions import Asking
from handrail.domain.core.run import Run
from handrail.domain.languages import UNNAMED
from handrail.domain.pack import Pack, ValueSlot
from handrail.domain.speech import Part
from handrail.domain.understanding import SetSlot


def is_cue(value: Any) -> bool:
    """Whether it only names a known value, as "my default address" does. The walk then looks that up."""
    return isinstance(value, dict) and value.keys() == {"cue"}


def as_text(command: SetSlot, before: Any) -> SetSlot:
    """For a slot of type `address`. The newest pack reads the message, but a task may be on an older one."""
    if not isinstance(value := command.value, dict):
        return command
    address = postal.of(value)
    if {"line1", "city"} & set(address["missing"]) or (address["missing"] and address["text"] == before):
        return command.model_copy(update={"value": None, "flaw": "unclear_address"})
    return command.model_copy(update={"value": address["text"]})


def held(run: Run, asking: Asking, slot: ValueSlot, value: Any) -> Json | None:
    if is_cue(value):
        source = asking.step.known.cues.get(value["cue"]) if asking.step.known else None
        if not (value := source and run.evaluate(source, asking.values)):
            run.answer(run.wording("address_unknown"))
            asking.task.slots.pop(asking.name, None)
    return postal.of(value, slot.countries) if value else None


def for_flows(pack: Pack, address: Json) -> Json:
    """Templates also get `labelled`, which shows the customer how it was split, and `plain`."""
    given = {name: it for name, it in address["fields"].items() if it}
    labelled = {
        language: "\n".join(
            f"{pack.wording[f'address_{name}'].of(language)}: {it}" for name, it in given.items()
        )
        for language in dict.fromkeys([*pack.languages, *UNNAMED])
    }
    return address | {"labelled": labelled, "plain": postal.is_plain(address)}


def form(run: Run, address: Json | None) -> list[FormField]:
    """Empty, on a channel that cannot draw one."""
    return [
        FormField(
            name=name,
            label=run.wording(f"address_{name}"),
            value=address["fields"][name] if address else "",
            needed=name in (address["missing"] if address else ("line1", "city")),
        )
        for name in postal.FIELDS
        if run.state.channel_can.shows_forms
    ]


def ask_for_missing(run: Run, asking: Asking, address: Json) -> Part:
    """With a street and a town, it can also go as it is: the customer may know better than the rules."""
    labels = [run.wording(f"address_{name}").lower() for name in address["missing"]]
    text, menu = run.wording("address_missing", address=address["text"], fields=labels), None
    if not {"line1", "city"} & set(address["missing"]):
        keep = SetSlot(slot=asking.step.ask, value=address | {"missing": []})
        offers = [menus.offer(run.wording("address_as_written"), commands=[keep])]
        menu = menus.build(text, offers, task=asking.task.id, slot=asking.name, words=address["text"])
    return Part(kind="prompt", text=menu.text if menu else text, menu=menu, form=form(run, address))
