"""The dates and times that a shop sends, as they fall in the pack's zone."""

import re
from collections.abc import Callable
from datetime import date, datetime
from email.utils import parsedate_to_datetime
from typing import Any
from zoneinfo import ZoneInfo

from babel.dates import format_date, format_skeleton
from jinja2 import pass_context
from jinja2.runtime import Context

from handrail.domain.formats import formats_in, locale_in

_EPOCH = re.compile(r"\d{9,13}(\.\d+)?")  # eight digits are a date, as in 20270105
_MILLISECONDS_FROM = 1e11  # as seconds, this would be the year 5138
_ZONE_NAME = re.compile(r"\[[\w/+-]+\]$")  # which Java puts after the offset


def read(stamp: Any, zone: ZoneInfo) -> datetime:
    """One with no offset is in that zone already. Raises ValueError if it is no moment."""
    text = str(stamp).strip()
    if _EPOCH.fullmatch(text):
        count = float(text)
        return datetime.fromtimestamp(count / 1000 if count >= _MILLISECONDS_FROM else count, zone)
    try:
        iso = _ZONE_NAME.sub("", text).replace("/", "-").replace(" UTC", "Z").replace(" GMT", "Z")
        moment = datetime.fromisoformat(iso.upper())
    except ValueError:
        moment = parsedate_to_datetime(text.replace(" -0000", " +0000"))  # it would read that as no offset
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


def _in_zone(context: Context, stamp: Any) -> datetime:
    return read(stamp, ZoneInfo(context["_zone"]))


@pass_context
def _local(context: Context, stamp: Any) -> str:
    return _in_zone(context, stamp).isoformat(timespec="seconds")


@pass_context
def _day(context: Context, stamp: Any) -> str:
    """A date as people say it, with the year only if it is not this one."""
    day = read(stamp, ZoneInfo(context.get("_zone", "UTC"))).date()
    formats, locale = formats_in(context), locale_in(context)
    this_year = day.year == date.fromisoformat(context["today"]).year
    pattern, skeleton = (formats.day, "MMMEd") if this_year else (formats.day_with_year, "yMMMEd")
    return format_date(day, pattern, locale) if pattern else format_skeleton(skeleton, day, locale=locale)


@pass_context
def _days_since(context: Context, stamp: Any) -> int:
    return (date.fromisoformat(context["today"]) - _in_zone(context, stamp).date()).days


@pass_context
def _hours_until(context: Context, stamp: Any) -> float:
    """Negative once it has passed."""
    return (_in_zone(context, stamp) - datetime.fromisoformat(context["now"])).total_seconds() / 3600


FILTERS: dict[str, Callable[..., Any]] = {
    "local": _local,
    "day": _day,
    "days_since": _days_since,
    "hours_until": _hours_until,
}
