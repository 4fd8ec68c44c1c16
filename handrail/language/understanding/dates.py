"""A day, as people name one when they make an appointment. Weeks start on Monday.

Every phrase that is known is read and struck out. If words about the calendar are left over, or the phrases
name different days, the date is unclear: a part of it would be a wrong day that looks right.

dateparser 1.5 does not parse 下周六, 月底 or 28号, and its search reads part of a phrase.
"""

import re
from calendar import monthrange
from datetime import date, timedelta

import cn2an

from handrail.language.understanding.words import Span, Unclear, any_of, ruled_out

_NEAR = {
    "大后天": 3, "后天": 2, "明天": 1, "明日": 1, "明早": 1, "明晚": 1, "今天": 0, "今日": 0, "今晚": 0,
    "昨天": -1, "前天": -2, "day after tomorrow": 2, "tomorrow": 1, "today": 0, "tonight": 0,
    "tmrw": 1, "tmr": 1, "this afternoon": 0, "yesterday": -1,
}  # fmt: skip
_FEASTS = {
    "元旦": (1, 1), "new year's day": (1, 1), "new years day": (1, 1), "new year's eve": (12, 31),
    "圣诞节": (12, 25), "christmas day": (12, 25), "christmas eve": (12, 24),
}  # fmt: skip
_DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3}
_N = r"(?:(?<![a-z\d])\d{1,2}|[一二两三四五六七八九十]{1,3})"
_MONTH_NAME = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?\b"
_Y = r"(?:19|20)\d\d"
_YEAR = rf"(?:,? (?P<year>{_Y})\b)?"
_SHIFT = r"(?P<shift>下{1,4}|上{1,4}|这|本)个?"
_PHRASES = [
    rf"(?<![a-z\d-])(?P<year>{_Y})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?![\d-])",
    rf"(?:(?P<year>{_Y}|(?:一九|二[〇零])[〇零一二三四五六七八九]{{2}}|今|明) ?年 ?)?"
    rf"(?P<month>{_N}) ?月 ?(?:(?P<day>{_N})(?!\d) ?[号日]?|[底末])",
    rf"\b(?P<month>{_MONTH_NAME})\.? (?:the )?{_DAY}{_YEAR}",
    rf"\b{_DAY} (?:of )?(?P<month>{_MONTH_NAME}){_YEAR}",
    rf"{_SHIFT}月的? ?(?:(?P<day>{_N}) ?[号日]|月?[底末])|月[底末]",
    rf"\b(?:{_DAY}|end|last day) (?:of )?(?P<shift>next|this|the) month",
    rf"(?P<feast>{any_of(_FEASTS)})",
    rf"(?:{_SHIFT})?(?:周|星期|礼拜)(?P<weekday>[一二三四五六日天末1-7])",
    r"\b(?:(?P<shift>next|last|this)(?: week,?(?: on)?)? )?(?P<weekday>(?:mon|tues|wednes|thurs|fri"
    r"|satur|sun)day"
    r"|weekend|fri|tues?|thu(?:rs)?|(?:(?<=next )|(?<=this )|(?<=on )|^)(?:mon|wed|sat"
    r"|sun))\b(?P<next> next week)?",
    rf"(?P<near>{any_of(_NEAR)})",
    rf"(?P<count>{_N}) ?(?P<unit>天|周|个?星期)[以之]?后",
    r"\bin (?P<count>\d\d?|a|one|two|three) (?P<unit>day|week)s?\b",
    r"\b(?P<following>the (?:day after|next day))(?: that)?(?! \w)",
]
_YEAR_LAST = rf"(?<![a-z\d./-])(?P<first>\d\d?)[-/.](?P<second>\d\d?)[-/.](?P<year>{_Y})(?![\d-])"
_RUN_TOGETHER = rf"(?<![a-z\d#-])(?P<year>{_Y})(?P<month>[01]\d)(?P<day>[0-3]\d)(?![a-z\d-])"
# Where 3/4/1989 has one meaning. Elsewhere the customer is asked.
_MONTH_FIRST = {"US"}
_DAY_FIRST = {
    "GB", "IE", "AU", "NZ", "IN", "SG", "HK", "FR", "DE",
    "AT", "CH", "NL", "BE", "ES", "PT", "IT", "BR", "MX",
}  # fmt: skip
# These could be a house number, a price or a choice, unless a date was asked for.
_BARE = [
    r"(?<![\d./-])(?<!at )(?P<month>\d\d?)(?P<mark>[/.-])(?P<day>\d\d?)(?:/(?P<year>20\d\d))?"
    r"(?![\d./万k点-]| ?[ap]m)",
    rf"(?P<day>{_N}) ?[号日]",
    r"\b(?P<day>\d\d?)(?:st|nd|rd|th)\b",
]
_CALENDAR_WORD = re.compile(
    r"[下上这本个\d一二两三四五六七八九十正腊][月周]|星期|礼拜|月[初中]|[明后\d]年|年[前后底初]"
    r"|[农阴]历|初[一二三四五六七八九十]"
    r"|春节|过年|除夕|元宵|清明|五一|端午|中秋|国庆|圣诞|[几两]天|\d ?[号日](?!线)"
    rf"|\b(?:weeks?|months?|fortnight|(?:next|new) year|christmas|easter|\d\d?(?:st|nd|rd|th)"
    rf"|(?!may){_MONTH_NAME})\b"
)
# What moves or widens a phrase, which stands here as a NUL.
_MODIFIER = re.compile(
    r"\0(?:[之以]?[前后]|的?[前后第次]|过后|[一二三四五六日\d](?![\d点:个人早起大]| ?[ap]m)"
    r"|[或到至、~-]\D?[一二三四五六日\d](?!\d?点))"
    r"|[下上大每]个?\0|\b(?:after|before|from|next|following|every|until|first|second|third|last) (?:the )?\0"
    r"|\0 (?:after (?:next|that)|or (?:the )?\d)|\d ?(?:or|to|[或到至、~-]) ?\0"
)


def find_date(
    text: str, today: date, *, asked: bool, held: date | None, past: bool = False, region: str = ""
) -> tuple[date, Span] | None:
    named: list[tuple[re.Match[str], date]] = []
    rest = text
    for pattern in [_YEAR_LAST, *_PHRASES, *([_RUN_TOGETHER, *_BARE] if asked else [])]:
        for match in re.finditer(pattern, rest):
            try:
                parts = _in_order(match.groupdict(), region)
                day = _day(parts, today, named[-1][1] if named else None, held)
                named.append((match, _looking_back(parts, day, today) if past else day))
            except ValueError:
                raise Unclear("unclear_date") from None
            rest = rest[: match.start()] + "\0" * len(match[0]) + rest[match.end() :]
    meant = [(match, day) for match, day in named if not ruled_out(text, match.span())]
    if _CALENDAR_WORD.search(rest) or _MODIFIER.search(re.sub("\0+", "\0", rest)) or (named and not meant):
        raise Unclear("unclear_date")
    if not meant:
        return None
    # In "Saturday 9 January" the weekday only has to agree.
    day = next((day for match, day in meant if not _bare_weekday(match.groupdict())), meant[0][1])
    for match, other in meant:
        if other != day and not (_bare_weekday(match.groupdict()) and other.weekday() == day.weekday()):
            raise Unclear("unclear_date")
    return day, (min(match.start() for match, _ in meant), max(match.end() for match, _ in meant))


def _in_order(parts: dict[str, str], region: str) -> dict[str, str]:
    if "first" not in parts:
        return parts
    month, day = parts["first"], parts["second"]
    if int(month) != int(day) and max(int(month), int(day)) <= 12 and region not in _MONTH_FIRST | _DAY_FIRST:
        # A date with no `when` has no region. It may be in a released conversation, which lacks this flaw.
        raise Unclear("day_or_month" if region else "unclear_date")
    if int(month) > 12 or (int(day) <= 12 and region in _DAY_FIRST):
        month, day = day, month
    return {"year": parts["year"], "month": month, "day": day}


def _looking_back(parts: dict[str, str], day: date, today: date) -> date:
    """A weekday is the last such day. No year is supplied, because a birth date's could be any."""
    if _bare_weekday(parts):
        return today - timedelta(days=(today.weekday() - day.weekday()) % 7)
    if ("day" in parts or "feast" in parts) and not parts.get("year") and not parts.get("shift"):
        raise Unclear("no_year")
    return day


def _bare_weekday(parts: dict[str, str]) -> bool:
    return bool(parts.get("weekday")) and not parts["shift"] and not parts.get("next")


def _day(parts: dict[str, str], today: date, other: date | None, held: date | None) -> date:
    shift = "next" if parts.get("next") else parts.get("shift") or ""
    ahead = shift.count("下") - shift.count("上") + (shift == "next") - (shift == "last")
    if name := parts.get("weekday"):
        weekday = {"日": 6, "天": 6, "末": 5, "weekend": 5}.get(name) or _number(name, _DAYS) - 1
        if ahead:
            return today + timedelta(days=weekday - today.weekday(), weeks=ahead)
        soonest = today + timedelta(days=(weekday - today.weekday()) % 7)
        # With next Saturday agreed, "make it Sunday" is the day after it.
        return (
            max(soonest, held + timedelta(days=weekday - held.weekday())) if held and not shift else soonest
        )
    if "near" in parts:
        return today + timedelta(days=_NEAR[parts["near"]])
    if "count" in parts:
        count = _COUNTS.get(parts["count"]) or _number(parts["count"], [])
        return today + timedelta(days=count * (1 if parts["unit"] in ("天", "day") else 7))
    if "following" in parts:
        if not other:
            raise ValueError("after which day?")
        return other + timedelta(days=1)
    return _on_calendar(parts, today, ahead)


def _on_calendar(parts: dict[str, str], today: date, ahead: int) -> date:
    """With no year or month, the next such day. With no day, the month's last."""
    day = _number(parts["day"], []) if parts.get("day") else None
    if "feast" in parts:
        month, day = _FEASTS[parts["feast"]]
    elif "month" in parts:
        month = _number(parts["month"], _MONTHS)
    else:
        ahead += "shift" not in parts and (day or 31) < today.day
        years, month = divmod(today.month - 1 + ahead, 12)
        return _date(today.year + years, month + 1, day)
    if parts.get("mark") == "/" and day and month != day:
        if max(month, day) <= 12:
            raise ValueError("the month could be either number")
        month, day = sorted((month, day))
    year = {"今": today.year, "明": today.year + 1}.get(parts.get("year", "")) or parts.get("year")
    year = str(year).translate(str.maketrans("〇零一二三四五六七八九", "00123456789")) if year else None
    return _date(int(year or today.year + ((month, day or 31) < (today.month, today.day))), month, day)


def _date(year: int, month: int, day: int | None) -> date:
    return date(year, month, monthrange(year, month)[1] if day is None else day)


def _number(written: str, names: list[str]) -> int:
    if written[:3] in names:
        return names.index(written[:3]) + 1
    return int(written) if written.isdigit() else int(cn2an.cn2an(written, "smart"))
