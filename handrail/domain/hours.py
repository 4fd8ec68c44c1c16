"""When staff work, and the time where the business is."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, get_args
from zoneinfo import ZoneInfo

from babel.dates import format_date, format_skeleton, format_time
from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, model_validator

from handrail.domain.base import Language
from handrail.domain.languages import cldr
from handrail.domain.schema import Schema

if TYPE_CHECKING:
    from handrail.domain.pack import Pack

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEK: tuple[Weekday, ...] = get_args(Weekday)
MAX_BREAKS, MAX_HOLIDAYS = 6, 366
DAY = timedelta(days=1)


def _padded(value: Any) -> Any:
    """People write 9:00, and pydantic wants 09:00. It would take the number 9 for seconds."""
    if isinstance(value, int | float):
        raise ValueError("write a time as HH:MM")
    return re.sub(r"^\d:", r"0\g<0>", value) if isinstance(value, str) else value


def _local(at: time) -> time:
    if at.tzinfo:
        raise ValueError("a time is in the pack's `timezone`, so write it as HH:MM")
    return at


def _written(at: time) -> str:
    return at.isoformat().removesuffix(":00")


Time = Annotated[time, BeforeValidator(_padded), AfterValidator(_local), PlainSerializer(_written)]


class Break(Schema):
    start: Time
    end: Time


class Hours(Schema):
    days: list[Weekday] = Field(min_length=1)
    open: Time
    close: Time  # at or before `open`, it is on the next day
    breaks: list[Break] = Field(default=[], max_length=MAX_BREAKS)
    holidays: list[date] = Field(default=[], max_length=MAX_HOLIDAYS)  # no shift begins on these

    @model_validator(mode="after")
    def _breaks_fit(self) -> Self:
        if any(end <= start for start, end in self._spans()):
            raise ValueError("a break must end after it starts, within the hours and apart from others")
        return self

    def _spans(self) -> list[tuple[timedelta, timedelta]]:
        """The stretches between breaks, measured from the opening."""

        def after_opening(at: time) -> timedelta:
            return (datetime.combine(date.min, at) - datetime.combine(date.min, self.open)) % DAY

        breaks = sorted((after_opening(it.start), after_opening(it.end)) for it in self.breaks)
        if any(end <= start for start, end in breaks):
            return breaks
        edges = [timedelta(), *(edge for it in breaks for edge in it), after_opening(self.close) or DAY]
        return list(zip(edges[::2], edges[1::2], strict=True))

    def _shifts(self, day: date, zone: ZoneInfo) -> Iterator[tuple[datetime, datetime]]:
        """From that day on, without end."""
        while True:
            if WEEK[day.weekday()] in self.days and day not in self.holidays:
                opens = datetime.combine(day, self.open, zone)
                yield from ((opens + start, opens + end) for start, end in self._spans())
            day += DAY

    def staff_return(self, zone: str, now: datetime) -> datetime | None:
        """When staff are next at work, or None if they are now."""
        now = now.astimezone(place := ZoneInfo(zone))
        shifts = self._shifts(now.date() - DAY, place)  # yesterday's may run past midnight
        start = next(start for start, end in shifts if now < end)
        return start if now < start else None


def local(pack: "Pack", moment: datetime) -> datetime:
    return moment.astimezone(ZoneInfo(pack.timezone))


def in_words(moment: datetime, language: Language) -> dict[str, str]:
    """The parts of a moment that is near, as a person says them in its own zone."""
    return {
        "weekday": format_date(moment, "EEEE", cldr(language)),
        "day": format_skeleton("MMMMd", moment, locale=cldr(language)),
        "time": format_time(moment, "short", locale=cldr(language)),
    }


def clock(pack: "Pack", moment: datetime) -> dict[str, str]:
    """The time, for templates. It moves by the minute, or a lookup that takes `now` would never settle."""
    now = local(pack, moment).replace(second=0, microsecond=0)
    return {"today": now.date().isoformat(), "now": now.isoformat(), "_zone": pack.timezone}
