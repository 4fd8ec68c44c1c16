"""The check by code: each figure, id and link of a reply must come from its evidence."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from handrail.domain.vetting import DATE, LINK, NUMBER, PRICE, Draft
from handrail.models import figures


def check(draft: Draft) -> list[str]:
    # Invisible characters could split a word or a number that the reader sees whole.
    text = "".join(character for character in draft.text if unicodedata.category(character) != "Cf")
    passages = draft.passages
    # The numbering of a list is removed first, because it states no fact.
    said = figures.find(re.sub(r"(?m)^\s*[1-9](?:[.)] |、)", "", text))
    results = [*_leaves(draft.records), *(each.result for each in draft.calculations)]
    known = figures.find("\n".join([*passages, *results]))
    units = _unfounded_units(said, known, draft, results)
    dates = [date for date in said.dates if not any(_same_day(date, other) for other in known.dates)]
    faults = {
        PRICE: units & figures.CURRENCIES.keys() or (said.free and not known.free),
        DATE: dates or said.days - known.days,
        NUMBER: units - figures.CURRENCIES.keys(),
        LINK: said.links - figures.find("\n".join([*passages, *draft.links])).links,
    }
    return [reason for reason, found in faults.items() if found]


def _unfounded_units(
    said: figures.Figures, known: figures.Figures, draft: Draft, results: list[str]
) -> set[str | None]:
    """The unit of each quantity in `said` that the evidence does not support. None means a plain number."""
    # A tool returns plain numbers, with the unit in the field's name, so such a number supports any unit. The
    # exception is a number that the model passed to the tool: it may be the customer's own figure.
    given = _numbers([*_leaves(draft.arguments)])
    bare = _numbers(results) - given
    written = figures.find("\n".join(draft.passages)).quantities
    values = ({value for value, _ in known.quantities} - given) | {value for value, _ in written}
    values |= {Decimal(part) for date in known.dates for part in date if part}

    def founded(value: Decimal, unit: str | None) -> bool:
        if unit is None:
            return value in values
        if (value, unit) in known.quantities:
            return True
        if unit not in figures.CURRENCIES:
            return value in bare
        # Passages often give a large price with no currency, as in 24.98万.
        unmarked = value >= 10_000 and (value, None) in written
        return (value in bare or unmarked) and (unit in known.currencies or not known.currencies)

    return {unit for value, unit in said.quantities if not founded(value, unit)}


def _same_day(said: figures.Date, known: figures.Date) -> bool:
    return all(part is None or part == other for part, other in zip(said, known, strict=True))


def _numbers(leaves: list[str]) -> set[Decimal]:
    return {Decimal(leaf) for leaf in leaves if re.fullmatch(r"\d+(?:\.\d+)?", leaf)}


def _leaves(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _leaves(item)
    elif value is not None:
        yield str(value)
