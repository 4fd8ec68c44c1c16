"""A pack's terms and hours as they are in force: as values, and in words for answers and the model.

An answer is no template. `{{ terms.NAME }}` and `{{ terms.NAME.USD }}` are replaced, and the rest is text.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from difflib import get_close_matches
from itertools import groupby
from typing import Any

from babel.dates import format_date, get_day_names
from babel.numbers import get_decimal_symbol, is_currency
from pydantic import ValidationError

from handrail.domain.base import Json, Language
from handrail.domain.hours import WEEK, Hours
from handrail.domain.languages import cldr
from handrail.domain.money import decimal, money
from handrail.domain.pack import Pack
from handrail.domain.templates import render_wording
from handrail.domain.terms import HOURS, BadValue, Edited

MENTION = re.compile(r"\{\{\s*terms\.([^{}]{0,200}?)\s*\}\}")
HOLIDAYS_STATED = 4  # runs of days


class UnknownTerm(ValueError):
    def __init__(self, written: str, pack: Pack) -> None:
        known = [*pack.terms, HOURS]
        close = get_close_matches(written, known, n=1)
        hint = f"did you mean {close[0]!r}?" if close else f"the terms are {', '.join(known)}"
        super().__init__(f"unknown term {written!r}; {hint}")


def values(pack: Pack, edited: Edited) -> Json:
    """Each term's, and the hours."""
    hours = edited.hours or pack.hours
    return edited.over(pack.terms) | {HOURS: hours and hours.model_dump(mode="json")}


def with_value(pack: Pack, edited: Edited, name: str, value: Any) -> Edited:
    """The pack's own value ends an edit, so the term follows the pack again.

    Raises `UnknownTerm` or `BadValue`.
    """
    if name == HOURS:
        try:
            hours = None if value is None and pack.hours is None else Hours.model_validate(value)
        except ValidationError as error:
            first = error.errors()[0]
            place, cause = ".".join(map(str, first["loc"])), first["msg"].removeprefix("Value error, ")
            raise BadValue("hours", f"{place}: {cause}" if place else cause) from None
        return edited.model_copy(update={"hours": None if hours == pack.hours else hours})
    if (term := pack.terms.get(name)) is None:
        raise UnknownTerm(name, pack)
    others = {other: it for other, it in edited.values.items() if other != name}
    own = {} if (value := term.checked(value)) == term.value else {name: value}
    return edited.model_copy(update={"values": others | own})


def mentioned(answer: str) -> set[str]:
    return {written.partition(".")[0] for written in MENTION.findall(answer)}


def check(answer: str, pack: Pack) -> None:
    """Raises `UnknownTerm`."""
    for written in MENTION.findall(answer):
        name, dot, currency = written.partition(".")
        term = pack.terms.get(name)
        if not (term and term.type == "money" and is_currency(currency) if dot else term or name == HOURS):
            raise UnknownTerm(written, pack)


class Stated:
    """The terms in force on one day, in one language."""

    def __init__(self, pack: Pack, edited: Edited, language: Language, today: date) -> None:
        self._pack, self._language, self._today = pack, language, today
        self._values, self._hours = edited.over(pack.terms), edited.hours or pack.hours

    def fill(self, answer: str) -> str:
        """Raises `UnknownTerm`."""
        check(answer, self._pack)
        return MENTION.sub(lambda mention: self.words(mention[1]), answer)

    def words(self, written: str) -> str:
        name, _, currency = written.partition(".")
        if name == HOURS:
            return self._opening(self._hours, HOLIDAYS_STATED)
        value = self._values[name]
        return self.value_in_words(name, {currency: value.get(currency, 0)} if currency else value)

    def value_in_words(self, name: str, value: Any) -> str:
        """Any value that the term has had, in full."""
        if name == HOURS:
            return self._opening(value and Hours.model_validate(value))
        if not isinstance(value, dict):
            return f"{decimal(value):f}".replace(".", get_decimal_symbol(cldr(self._language)))
        amounts = [money(amount, code, self._language) for code, amount in value.items()]
        return self._wording("amounts", {"amounts": amounts})

    def listed(self) -> list[str]:
        """For the model, a line for each."""
        titles = {name: term.title.of(self._language) for name, term in self._pack.terms.items()}
        lines = [f"{title}: {self.words(name)}" for name, title in titles.items()]
        return lines + ([f"Staff work {self.words(HOURS)} ({self._pack.timezone})"] if self._hours else [])

    def _opening(self, hours: Hours | None, holidays: int | None = None) -> str:
        parts = {}
        if hours:
            locale = cldr(self._language)
            names = get_day_names(locale=locale)
            days = _runs(WEEK.index(day) for day in hours.days)
            coming = runs_of_days(day for day in hours.holidays if day >= self._today)[:holidays]
            parts = {
                "every_day": len(set(hours.days)) == len(WEEK),
                "days": [[names[day] for day in run] for run in days],
                "open": f"{hours.open:%H:%M}",
                "close": f"{hours.close:%H:%M}",
                "breaks": [[f"{it.start:%H:%M}", f"{it.end:%H:%M}"] for it in hours.breaks],
                "holidays": [[format_date(day, "long", locale) for day in run] for run in coming],
            }
        return self._wording("opening_hours", parts)

    def _wording(self, name: str, values: dict[str, Any]) -> str:
        source = self._pack.wording[name].of(self._language)
        return render_wording(source, values | self._pack.speaking(self._language))


def runs_of_days(days: Iterable[date]) -> list[list[date]]:
    return [list(map(date.fromordinal, run)) for run in _runs(map(date.toordinal, days))]


def _runs(numbers: Iterable[int]) -> Iterator[list[int]]:
    """Each run of numbers that follow one another, as its first and its last, or its only one."""
    for _, group in groupby(enumerate(sorted(set(numbers))), lambda it: it[1] - it[0]):
        run = [number for _, number in group]
        yield sorted({run[0], run[-1]})
