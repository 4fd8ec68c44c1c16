"""The check by code: each figure, id and link of a reply must come from its evidence.

It asks only where a token came from. Whether the sentence around it is true is for the small model to say.
So a reply may repeat what the customer gave, as in "I can't find order W999" or "it was $149, not $19.99".
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

from handrail.domain import arithmetic
from handrail.domain.vetting import DATE, ID, LINK, NUMBER, PRICE, Draft
from handrail.models import figures
from handrail.models.figures import CURRENCIES, Date, Quantity

FEW = 5  # so many of anything can be counted with no list to count
FACTOR = 100  # a calculation may bring whole numbers up to this of its own: a count, months, per cent

_PLAIN = re.compile(r"-?\d{1,30}(?:\.\d+)?")
_LIST_NUMBER = re.compile(r"(?m)^\s*\d\d?(?:[.)] |、)")


def check(draft: Draft) -> list[str]:
    said, known = figures.find(_LIST_NUMBER.sub("", draft.text), draft.language), Known(draft)
    unfounded = [next(iter(it)) for it in said.quantities if not any(map(known.has_quantity, it))]
    faults = {
        PRICE: any(it.unit in CURRENCIES for it in unfounded),
        NUMBER: any(it.unit not in CURRENCIES for it in unfounded),
        DATE: any(not any(map(known.has_date, readings)) for readings in said.dates),
        ID: not all(map(known.has_id, said.ids)),
        LINK: not said.links <= known.links,
    }
    return [finding for finding, found in faults.items() if found]


class Known:
    """The figures of a draft's evidence."""

    def __init__(self, draft: Draft) -> None:
        theirs = "\n".join([*(line.text for line in draft.lines if line.role == "customer"), draft.message])
        claimed = figures.find(theirs, draft.language)
        leaves = list(dict.fromkeys(_leaves(draft.records)))
        # A request's reason is in the records, but it is the customer's own sentence.
        texts = [it for it in leaves if not _PLAIN.fullmatch(it) and not (it in theirs and _is_prose(it))]
        text = "\n".join([*draft.passages, *texts, str(draft.today or "")])
        written = figures.find(text)
        # A record's number has its unit in the field's name, so it supports any unit.
        # One that the model passed to a lookup may be the customer's, as a budget is, unless it is an id.
        echoed = {it for it in _numbers(_leaves(draft.arguments)) if it < 10**7}
        self._bare = _numbers(leaves) - echoed
        self._written = {it for readings in written.quantities for it in readings}
        self._claimed = {it for readings in claimed.quantities for it in readings}
        self._dates = {it for readings in (*written.dates, *claimed.dates) for it in readings}
        self._currencies = written.currencies
        self._ids = written.ids | claimed.ids
        self._digits = set(re.findall(r"\d{7,}", " ".join([*self._ids, *map(str, self._values())])))
        self._countable = max([FEW, *_lengths(draft.records).values()])
        # An address that is a whole field is the customer's own, or the shop's. It leads nowhere by a tap.
        addresses = [it for it in leaves if re.fullmatch(r"[\w.+-]+@[\w.-]+", it)]
        self.links = figures.find("\n".join([*draft.passages, *draft.links, *addresses])).links
        for each in draft.calculations:
            if self._rests_on_evidence(each.expression):
                self._add_result(each.result)

    def has_quantity(self, said: Quantity) -> bool:
        value, unit = said
        if unit in CURRENCIES:
            # Passages often give a large or a fractional price with no currency, as in 24.98万.
            unmarked = Quantity(value) in self._written and (value >= 10_000 or value != int(value))
            in_ours = unit in self._currencies or not self._currencies
            theirs = said in self._claimed or Quantity(value) in self._claimed
            return said in self._written or theirs or (in_ours and (value in self._bare or unmarked))
        told = self._written | self._claimed
        if unit:
            share = unit == "percent" and value / 100 in self._bare
            return said in told or Quantity(value) in self._written or value in self._bare or share
        if value in self._values() or any(it.value == value for it in told):
            return True
        # A count of things, or the end of a long number: "the card ending in 4242".
        in_part = value >= 100 and any(digits.endswith(str(value)) for digits in self._digits)
        return in_part or (value == int(value) and value <= self._countable)

    def has_date(self, said: Date) -> bool:
        return any(
            said.month == it.month
            and said.day in (None, it.day)
            and (not it.year or said.year in (None, it.year))
            for it in self._dates
        )

    def has_id(self, said: str) -> bool:
        return any(it.endswith(said) for it in self._ids) or any(
            said.lstrip("abcdefghijklmnopqrstuvwxyz") == it for it in map(str, self._bare)
        )

    def _values(self) -> set[Decimal]:
        parts = {Decimal(part) for date in self._dates for part in date if part}
        return self._bare | parts | {it.value for it in self._written}

    def _rests_on_evidence(self, expression: str) -> bool:
        """Or any figure could be made true by calculating it."""
        dates = [Date(*map(int, it.split("-"))) for it in re.findall(arithmetic.DAY, expression)]
        if not all(map(self.has_date, dates)):
            return False
        operands, values = _numbers(re.findall(r"\d+(?:\.\d+)?", expression)), self._values()
        shares = {it.value / 100 for it in self._written if it.unit == "percent"}
        shares |= {it / 100 for it in self._bare if it <= 100} | {it for it in self._bare if it < 1}
        rest = operands - values - shares - {1 + sign * share for share in shares for sign in (1, -1)}
        prices = {it.value for it in self._claimed if it.unit in CURRENCIES}
        counts = {Decimal(it) for it in range(FACTOR + 1)} | {it.value for it in self._claimed}
        factors = {it for it in counts - prices if it == int(it)}
        return rest <= factors and (rest != operands or max(operands, default=0) <= self._countable)

    def _add_result(self, result: str) -> None:
        exact = _numbers([result])
        self._bare |= exact | {Decimal(int(it * 100 + Decimal("0.5"))) / 100 for it in exact}
        if not exact:
            found = figures.find(result)
            self._written.update(*found.quantities)
            self._dates.update(*found.dates)


def _is_prose(leaf: str) -> bool:
    return sum(map(str.isalpha, leaf)) > len("USD")


def _numbers(leaves: Iterable[str]) -> set[Decimal]:
    return {Decimal(leaf.lstrip("-")) for leaf in leaves if _PLAIN.fullmatch(leaf)}


def _leaves(value: Any) -> Iterator[str]:
    """The values, and the keys too, since a record may be filed under its id."""
    if isinstance(value, dict):
        yield from (key for key in value if not key.isalpha())
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _leaves(item)
    elif value is not None:
        yield str(value)


def _lengths(value: Any, name: str = "") -> Counter[str]:
    """How many entries there are under each name, over all of the records."""
    if isinstance(value, dict):
        return sum((_lengths(item, key) for key, item in value.items()), Counter())
    if isinstance(value, list):
        return sum((_lengths(item) for item in value), Counter({name: len(value)}))
    return Counter()
