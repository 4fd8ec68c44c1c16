"""A day, as people name one when they make an appointment. Weeks start on Monday."""

import re
from datetime import date, timedelta

import cn2an

_NEAR = {
    "大后天": 3, "后天": 2, "明天": 1, "明日": 1, "明早": 1, "明晚": 1, "今天": 0, "今日": 0, "今晚": 0,
    "昨天": -1, "前天": -2, "day after tomorrow": 2, "tomorrow": 1, "today": 0, "tonight": 0,
    "tmrw": 1, "this afternoon": 0, "yesterday": -1,
}  # fmt: skip
_DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_N = r"(?:\d{1,2}|[一二两三四五六七八九十]{1,3})"
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?\b"
_YEAR = r"(?:,? (?P<year>20\d\d)\b)?"
_CALENDAR = [
    r"(?<![a-z\d-])(?P<year>20\d\d)[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?![\d-])",
    rf"(?:(?P<year>20\d\d) ?年 ?)?(?<!\d)(?P<month>{_N}) ?月 ?(?P<day>{_N})(?!\d)",
    rf"\b{_MONTH} (?:the )?{_DAY}{_YEAR}",
    rf"\b{_DAY} (?:of )?{_MONTH}{_YEAR}",
    rf"(?P<following>下)个?月 ?(?P<day>{_N}) ?[号日]",
    rf"(?:这个?|本)月 ?(?P<day>{_N}) ?[号日]",
]
# These could be a house number, a price or a choice, unless a date was asked for.
_BARE = [
    r"(?<![\d./-])(?P<month>\d\d?)[/.-](?P<day>\d\d?)(?![\d./万k-])",
    rf"(?<![\d月])(?P<day>{_N}) ?[号日]",
    r"\b(?P<day>\d\d?)(?:st|nd|rd|th)\b",
]
_WEEKDAY = re.compile(
    r"(?P<zh_week>下下|下|这|本|上)?个?(?:周|星期|礼拜)(?P<zh>[一二三四五六日天末1-7])|"
    r"\b(?:(?P<week>next|last|this)(?: week,?(?: on)?)? )?(?P<en>"
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|weekend"
    r"|(?<=next )sat|(?<=this )sat)\b(?P<after> next week)?"
)
_AHEAD = re.compile(
    rf"(?P<zh>{_N}) ?(?P<weeks>天|周|个?星期)[以之]?后"
    r"|\bin (?P<en>\d\d?|a|one|two|three) (?P<unit>day|week)s?\b"
)
_RULED_OUT = re.compile(
    r"^[^,;。]{0,4}?(?:不行|没空|不方便|有事|改[成到为])|^ (?:doesn't|won't|is no good|is not|isn't)"
)


def find_date(text: str, today: date, asked: bool) -> date | None:
    """The first day not ruled out, calendar dates first. None for one that is impossible or ambiguous."""
    rules = [(re.compile(pattern), _on_calendar) for pattern in _CALENDAR]
    rules += [(_WEEKDAY, _weekday), (re.compile("|".join(_NEAR)), _near), (_AHEAD, _ahead)]
    rules += [(re.compile(pattern), _on_calendar) for pattern in _BARE if asked]
    for pattern, resolve in rules:
        for match in pattern.finditer(text):
            if _RULED_OUT.search(text[match.end() :]) or re.search(
                r"(?:不是|\bnot )$", text[: match.start()]
            ):
                continue
            try:
                return resolve(match, today)
            except ValueError:
                return None
    return None


def in_week_of(held: date, day: date, text: str) -> date:
    """With next Saturday agreed, "make it Sunday" is the day after it."""
    named = _WEEKDAY.search(text)
    if not named or named["zh_week"] or named["week"] or named["after"] or re.search(r"\d", text):
        return day
    return max(day, held + timedelta(days=day.weekday() - held.weekday()))


def _number(written: str) -> int:
    if written[:3] in _MONTHS:
        return _MONTHS.index(written[:3]) + 1
    return int(written) if written.isdigit() else int(cn2an.cn2an(written, "smart"))


def _on_calendar(match: re.Match[str], today: date) -> date:
    """With no year or month, the next such day."""
    parts = match.groupdict()
    day = _number(parts["day"])
    if not parts.get("month"):
        later = parts.get("following") or day < today.day
        return ((today.replace(day=28) + timedelta(days=4)) if later else today).replace(day=day)
    month = _number(parts["month"])
    if match.re.pattern == _BARE[0]:
        if "/" in match[0] and month != day and max(month, day) <= 12:
            raise ValueError("the month could be either number")
        if month > 12:
            month, day = day, month
    year = parts.get("year") or today.year + ((month, day) < (today.month, today.day))
    return date(int(year), month, day)


def _weekday(match: re.Match[str], today: date) -> date:
    if name := match["zh"]:
        day = int(name) - 1 if name.isdigit() else {"天": 6, "末": 5}.get(name, "一二三四五六日".find(name))
    else:
        day = next((n for n, full in enumerate(_DAYS) if full.startswith(match["en"])), 5)
    week = "next" if match["after"] else match["zh_week"] or match["week"]
    if weeks := {"下下": 2, "下": 1, "next": 1, "上": -1, "last": -1}.get(week):
        return today + timedelta(days=day - today.weekday(), weeks=weeks)
    return today + timedelta(days=(day - today.weekday()) % 7)


def _near(match: re.Match[str], today: date) -> date:
    return today + timedelta(days=_NEAR[match[0]])


def _ahead(match: re.Match[str], today: date) -> date:
    written = match["zh"] or match["en"]
    count = {"a": 1, "one": 1, "two": 2, "three": 3}.get(written) or _number(written)
    return today + timedelta(days=count * (1 if (match["weeks"] or match["unit"]) in ("天", "day") else 7))
