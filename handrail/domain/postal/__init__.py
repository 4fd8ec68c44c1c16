"""The value of a `postal_address` slot.

    {"text": "9 Elm St, Reno NV 89501", "fields": {"line1": "9 Elm St", "city": "Reno", ...}, "missing": []}

`fields` has all of `FIELDS`, with "" for those not given, and `country` is an ISO code. `text` is the address
on one line, as it was typed where it can be. `missing` names the fields that are still to be asked for.

A slot may also be given a plain string, such as an address that the shop has. That is taken as it is written.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from handrail.domain.base import Json
from handrail.domain.postal import countries
from handrail.domain.postal.splitting import split

FIELDS = ("name", "phone", "line1", "line2", "city", "region", "postcode", "country")


def from_text(text: str, usual: Sequence[str] = ()) -> Json:
    """`usual` are the countries that most of the shop's addresses are in."""
    return from_fields(split(text, usual), usual, text)


def from_fields(given: Mapping[str, str], usual: Sequence[str] = (), text: str = "") -> Json:
    """Without a `text`, the address is written as its country writes it."""
    fields = {name: " ".join(given.get(name, "").split()) for name in FIELDS}
    named = fields["country"]
    fields["country"] = (countries.code_of(named) or named) if named else countries.shown_by(fields, usual)
    text = text or countries.written(fields, named)
    return {"text": text, "fields": fields, "missing": countries.missing(fields, usual, text)}


def of(value: Any, usual: Sequence[str] = ()) -> Json:
    """Whatever a slot holds, as a value."""
    if isinstance(value, dict) and "fields" in value:
        return value
    return from_text(value, usual) | {"missing": []} if isinstance(value, str) else from_fields({})


def changed(held: Json, changes: Mapping[str, str], usual: Sequence[str] = ()) -> Json:
    """The address with some fields replaced. The rest of its text stays as typed, if it can."""
    old, text = held["fields"], held["text"]
    changes = {name: it for name, it in changes.items() if it != old[name]}
    # A country that was only worked out from the other fields is worked out again.
    stated = countries.as_named_in(text, old["country"])
    fields = old | {"country": stated} | changes
    for name, new in changes.items():
        was = rf"(?<![A-Za-z\d]){re.escape(stated if name == 'country' else old[name])}(?![A-Za-z\d])"
        around = re.split(was, text) if old[name] and new else []
        text = new.join(around) if len(around) == 2 else ""
    value = from_fields(fields, usual, text)
    done_without = set() if held["missing"] else set(countries.missing(old, usual, held["text"]))
    return value | {"missing": [it for it in value["missing"] if it not in done_without]}


def is_plain(address: Json) -> bool:
    """Whether a label printed from its fields has just the words of its text, in their order."""
    text, fields = address["text"], address["fields"]
    label = countries.written(fields, countries.as_named_in(text, fields["country"]))
    return list(filter(str.isalnum, label.casefold())) == list(filter(str.isalnum, text.casefold()))


def text_of(value: Any) -> Any:
    """An address's text. Any other slot's value is given back as it is."""
    return value["text"] if isinstance(value, dict) and value.keys() >= {"text", "fields"} else value
