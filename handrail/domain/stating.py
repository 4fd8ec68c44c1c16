"""Terms in words, for answers and the model.

An answer is no template. `{{ terms.NAME }}` and `{{ terms.NAME.USD }}` are replaced, and the rest is text.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from difflib import get_close_matches
from itertools import groupby

from babel.dates import format_date, get_day_names
from babel.lists import format_list
from babel.numbers import is_currency

from handrail.domain.base import Language
from handrail.domain.hours import WEEK, Hours
from handrail.domain.money import decimal, money
from handrail.domain.pack import Pack
from handrail.domain.templates import render_wording
from handrail.domain.terms import HOURS, Edited

MENTION = re.compile(r"\{\{\s*terms\.([^{}]{0,200}?)\s*\}\}")
HOLIDAYS_STATED = 4  # runs of days


class UnknownTerm(ValueError):
    def __init__(self, written: str, pack: Pack) -> None:
        known = [*pack.terms, HOURS]
        close = get_close_matches(written, known, n=1)
        hint = f"did you mean {close[0]!r}?" if close else f"the terms are {', '.join(known)}"
        super().__init__(f"unknown term {written!r}; {hint}")
        self.written, self.known = written, known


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
            return self._opening(self._hours)
        value = self._values[name]
        if not isinstance(value, dict):
            return f"{decimal(value):f}"
        amounts = [money(value.get(code, 0), code) for code in ([currency] if currency else value)]
        return format_list(amounts, "or", self._language) or "0"

    def _opening(self, hours: Hours | None) -> str:
        values = {}
        if hours:
            names, language = get_day_names(locale=self._language), self._language
            days = _runs(WEEK.index(day) for day in hours.days)
            coming = _runs(day.toordinal() for day in hours.holidays if day >= self._today)
            values = {
                "every_day": len(set(hours.days)) == len(WEEK),
                "days": [[names[day] for day in run] for run in days],
                "open": f"{hours.open:%H:%M}",
                "close": f"{hours.close:%H:%M}",
                "breaks": [[f"{it.start:%H:%M}", f"{it.end:%H:%M}"] for it in hours.breaks],
                "holidays": [
                    [format_date(date.fromordinal(day), "long", language) for day in run] for run in coming
                ][:HOLIDAYS_STATED],
            }
        return render_wording(self._pack.wording["opening_hours"].of(self._language), values)


def _runs(numbers: Iterable[int]) -> Iterator[list[int]]:
    """Each run of numbers that follow one another, as its first and its last, or its only one."""
    for _, group in groupby(enumerate(sorted(set(numbers))), lambda it: it[1] - it[0]):
        run = [number for _, number in group]
        yield sorted({run[0], run[-1]})
