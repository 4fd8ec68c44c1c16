"""The days on which the customer says that a record was made."""

import re
from calendar import monthrange
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from handrail.language.matching.numbers import HAN_NUMBER, NUMBER, number

Period = tuple[date, date]

MONTHS = [
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
]  # fmt: skip
WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
MONTH = rf"\b({'|'.join(f'{month[:3]}(?:{month[3:]})?' for month in MONTHS)}|sept)\b\.?"
DAY = r"(\d{1,2})(?:st|nd|rd|th)?\b"
N = rf"(\d{{1,2}}|{HAN_NUMBER})"
DAYS_AGO = {
    "大前天": (3, 3),
    "前天|day before yesterday": (2, 2),
    "昨[天日晚儿]|yesterday|last night": (1, 1),
    "今[天日早晚][上中下午早晚刚才]*[的那下买拍订]|today's|this morning's|^(?:今天|today)\\W*$": (0, 0),
    "(?:from|placed|ordered|bought|made)(?: it)?(?: earlier)? (?:today|this morning)": (0, 0),
    "前[几两]天|几天前|(?:a few|a couple of) days ago|the other day": (1, 7),
}
HOURS = {
    "[上早][午上晨](?!好)|(?<!good )morning": range(4, 12),
    "下午(?!好)|(?<!good )afternoon": range(12, 18),
    "晚上(?!好)|[昨今]晚|(?<!good )(?:evening|night)": range(18, 24),
}
# The day on which something else happened says nothing of the day on which the record was made.
OTHER_EVENT = re.compile(
    r"\b(?:arriv\w+|received?|delivered|came|broke|stopped|said|told|called|by|until|since)\b|收到|到货|到的"
    r"|签收|坏|说|之前"
)
MADE = re.compile(r"\b(?:bought|placed|ordered|made|from)\b|[买拍订]|下的?单|[天周日号]的|'s")


def moment_of(stamp: object, zone: ZoneInfo) -> datetime | None:
    try:
        moment = datetime.fromisoformat(str(stamp))
    except ValueError:
        return None
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


def hours(text: str) -> range | None:
    return next((span for words, span in HOURS.items() if re.search(words, text)), None)


def period(text: str, today: date) -> Period | None:
    for clause in re.split(r"[,;。!?\n](?! ?\d{4})|\b(?:but|because|and)\b|因为", text):
        if not OTHER_EVENT.search(clause) or MADE.search(clause):
            try:
                if found := next(_periods(clause, today), None):
                    return found
            except ValueError:  # the 31st of February
                continue
    return None


def _latest(today: date, month: int, day: int) -> Period:
    found = date(today.year - ((month, day) > (today.month, today.day)), month, day)
    return found, found


def _month(year: int, month: int) -> Period:
    return date(year, month, 1), date(year, month, monthrange(year, month)[1])


def _month_number(word: str) -> int:
    return [month[:3] for month in MONTHS].index(word[:3]) + 1


def _periods(text: str, today: date) -> Iterator[Period]:
    """The most exact reading comes first."""

    def ago(first: int, last: int) -> Period:
        return today - timedelta(last), today - timedelta(first)

    if found := re.search(r"(?<![\w-])(20\d\d)[-/.年](\d{1,2})[-/.月](\d{1,2})(?!\d)", text, re.ASCII):
        day = date(*map(int, found.groups()))
        yield day, day
    if found := re.search(rf"{N}月{N}(?:[日号]|(?!\w))", text):
        yield _latest(today, number(found[1]), number(found[2]))
    if found := re.search(rf"{MONTH} (?:the )?{DAY}", text):
        yield _latest(today, _month_number(found[1]), int(found[2]))
    if found := re.search(rf"\b{DAY} (?:of )?{MONTH}", text):
        yield _latest(today, _month_number(found[2]), int(found[1]))
    if found := re.search(
        r"\b(?:on|from) (\d{1,2})/(\d{1,2})\b|(\d{1,2})[/.](\d{1,2}) ?(?:[号日]|那|[下买]的)", text
    ):
        month, number_of_day = (int(part) for part in found.groups() if part)
        yield _latest(today, *((month, number_of_day) if month <= 12 else (number_of_day, month)))
    before = today.replace(day=1) - timedelta(1)
    if found := re.search(
        rf"(?<![\d路街道巷弄]){N}[号日](?:那天)?[下买拍]|\b(?:on|from) the (\d{{1,2}})(?:st|nd|rd|th)(?! \w)",
        text,
    ):
        wanted = number(found[1] or found[2])
        day = (today if wanted <= today.day and "上个月" not in text else before).replace(day=wanted)
        yield day, day
    if found := re.search(rf"({NUMBER}) ?(?:天前|days? ago)", text):
        yield ago(number(found[1]), number(found[1]))
    for words, days in DAYS_AGO.items():
        if re.search(words, text):
            yield ago(*days)
    weekday = today.weekday()
    if found := re.search(r"(上*)个?(?:周|星期|礼拜)([一二三四五六日天])", text):
        back = weekday - min("一二三四五六日天".index(found[2]), 6)
        back = back + 7 * len(found[1]) if found[1] else back % 7
        yield ago(back, back)
    if found := re.search(rf"(last )?({'|'.join(WEEKDAYS)})", text):
        back = (weekday - WEEKDAYS.index(found[2])) % 7 or (7 if found[1] else 0)
        yield ago(back, back)
    if found := re.search(rf"({NUMBER}|\ba) ?个?(?:(?:周|星期)前|weeks? ago)", text):
        back = 7 * (number(found[1]) if found[1] != "a" else 1)
        yield ago(back - 3, back + 3)
    if found := re.search(r"(上+)个?(?:周|星期|礼拜)|last week", text):
        weeks = len(found[1] or "上")
        yield ago(weekday + 7 * weeks - 6, weekday + 7 * weeks)
    if re.search(
        r"[这本]个?(?:周|星期|礼拜)[的下买]|(?:from|placed|ordered|bought) this week|this week's", text
    ):
        yield ago(0, weekday)
    if re.search(r"上个?月|last month", text):
        yield _month(before.year, before.month)
    if re.search(r"[这本]个?月|this month", text):
        yield _month(today.year, today.month)
    if found := re.search(rf"{N}月份?[的下买]|\b(?:in|from) {MONTH}", text):
        month = number(found[1]) if found[1] else _month_number(found[2])
        yield _month(today.year - (month > today.month), month)
