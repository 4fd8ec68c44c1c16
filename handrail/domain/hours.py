"""A pack's business hours."""

from datetime import datetime, timedelta
from typing import get_args
from zoneinfo import ZoneInfo

from handrail.domain.pack import Pack, Weekday


def local(pack: Pack, moment: datetime) -> datetime:
    return moment.astimezone(ZoneInfo(pack.timezone))


def clock(pack: Pack, moment: datetime) -> dict[str, str]:
    """The time, for templates. It moves by the minute, or a lookup that takes `now` would never settle."""
    now = local(pack, moment).replace(second=0, microsecond=0)
    return {"today": now.date().isoformat(), "now": now.isoformat(), "_zone": pack.timezone}


def staff_return(pack: Pack, now: datetime) -> datetime | None:
    """When staff are next at work, or None if they are now."""
    if (hours := pack.hours) is None:
        return None
    now = local(pack, now)
    for offset in range(-1, 8):  # yesterday's shift may run past midnight
        day = now.date() + timedelta(days=offset)
        if get_args(Weekday)[day.weekday()] in hours.days:
            last_day = day + timedelta(days=hours.close <= hours.open)
            opens = datetime.combine(day, hours.open, now.tzinfo)
            if now < datetime.combine(last_day, hours.close, now.tzinfo):
                return opens if now < opens else None
    return None
