"""The links, dates and numbers in a text, in one form however they were written."""

import re
from dataclasses import dataclass, field
from decimal import Decimal

import cn2an

from handrail.language.text import normalise

_LINK = re.compile(
    r"(?:[a-z][a-z0-9+]{1,15}://|(?:mailto|tel|javascript):)[!#-&*-;=?-Z_a-z~]+"
    r"|(?<![a-z0-9.@+_-])(?:[a-z0-9._+-]+@)?(?:[a-z0-9-]+\.)+[a-z]{2,}(?:[/?#:][!#-&*-;=?-Z_a-z~]*)?"
)

CURRENCIES = {
    "cny": r"¥|cny|rmb|yuan|人民币|(?<![美欧港日])元|块",
    "usd": r"(?<!hk)\$|usd|dollars?|bucks|美元|美金",
    "eur": r"€|eur|euros?|欧元",
    "gbp": r"£|gbp|pounds?|英镑",
    "hkd": r"hk\$|hkd|港元|港币",
    "jpy": r"jpy|yen|日元",
    "inr": r"₹|inr|rs\.?|rupees?",
}
_UNITS = CURRENCIES | {
    "cents": r"cents?|[毛角]钱?",
    "clock": r"[ap]\.?m|o'clock|点",
    "ordinal": r"st|nd|rd|th|号",
    "percent": r"%|per ?cent",
    "tenths": r"折",
    "minutes": r"minutes?|mins?|分钟",
    "hours": r"hours?|hrs?|个?小时",
    "days": r"(?:business |working |calendar )?days?|个?(?:工作|自然)?[天日]",
    "weeks": r"weeks?|周|个?星期",
    "months": r"months?|个月",
    "years": r"years?|年",
}
_UNIT = "|".join(_UNITS.values())
_CURRENCY = "|".join(CURRENCIES.values())
_SCALES = dict.fromkeys(["k", "千", "thousand", "grand"], 1000)
_SCALES |= {"w": 10**4, "万": 10**4, "million": 10**6, "亿": 10**8}
_QUANTITY = re.compile(
    rf"(?:(?P<before>(?<![a-z])(?:{_CURRENCY})|[$¥]) ?)?(?P<value>\d+(?:\.\d+)?)"
    rf"(?: ?(?P<scale>{'|'.join(_SCALES)})(?![a-z]|[米瓦克]))?(?:多?[ -]?(?P<after>{_UNIT})(?![a-z]))?"
)

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TEENS = "sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(f"{_SMALL} {_TEENS}".split())}
_WORDS |= {word: 10 * value for value, word in enumerate(_TENS.split(), start=2)}
_TIMES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6}
_WORD = "|".join([*_WORDS, *_TIMES])
_ENGLISH = re.compile(
    rf"(?<!\d )\b(?:{_WORD})(?:(?:[ -]|(?<=hundred) and |(?<=thousand) and )(?:{_WORD}))*\b"
    rf"|\ban?(?= (?:hour|(?:business |working )?day|week|month|year|dollar)\b)"
)
_CHINESE = re.compile(
    r"(?<![\d.])(?<!\d )[零〇一二两三四五六七八九十壹贰叁肆伍陆柒捌玖拾百佰千]"
    r"[零〇一二两三四五六七八九十壹贰叁肆伍陆柒捌玖拾百佰千仟万亿]*(?:点[零一二三四五六七八九]+(?!点)万?)?"
)
# Chinese words that contain a numeral but state no quantity, such as 十分 ("very").
_IDIOMS = re.compile(
    r"十分(?!钟)|千万(?=[不别要记])|万一|一一|(?<![上下]午)(?<![十零])一点一?(?!钟)|零[件售食部配钱]|百[货度科搭]|[大登着]陆|陆续|收拾|二[维手]|第三方"
    r"|两[者款]|一块儿|五金|四[处周]围"
)

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = (
    r"\b(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"(?<!\d)(?P<day>\d\d?)(?:st|nd|rd|th)?\b"
_YEAR = r"(?:,? (?P<year>\d{4})\b)?"
_DATES = [
    re.compile(pattern)
    for pattern in (
        r"(?<!\d)(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)",
        r"(?<!\d)(?:(?P<year>\d{4}) ?年 ?)?(?P<month>\d\d?) ?月(?: ?(?P<day>\d\d?) ?[日号]?)?",
        rf"{_MONTH} {_DAY}{_YEAR}",
        rf"{_DAY} (?:of )?{_MONTH}{_YEAR}",
        rf"\b(?:in|by|until|from|of|early|late|mid)[ -]{_MONTH}{_YEAR}",
        r"(?<![\d/])(?!24/7)(?P<month>\d\d?)/(?P<day>\d\d?)(?:/(?P<year>\d{4}))?(?!\d)",
    )
]
_WEEKDAYS = zip(
    ["mon", "tues", "wednes", "thurs", "fri", "satur", "sun"], [*"一二三四五六", "[日天]"], strict=True
)
_NAMED_DAYS = {
    english: rf"\b{english}days?\b|(?:周|星期|礼拜){chinese}" for english, chinese in _WEEKDAYS
} | {
    "today": r"(?<!help you )(?<!help with )\btoday\b|\btonight\b|今[天日晚]",
    "tomorrow": r"\btomorrow\b|明[天日早晚]",
    "in two days": r"后天",
    "this week": r"\bthis week|[本这]个?(?=周|星期)",
    "next week": r"\bnext week|下个?(?=周|星期)",
    "next month": r"\bnext month|下个?月",
}
_FREE = re.compile(
    r"(?<!feel )(?<!-)\bfree\b(?! to)|\bno (?:extra )?(?:charge|cost|fee)|免费|免运费|包邮|不收[费取]"
)

Date = tuple[int | None, int, int | None]  # year, month, day


@dataclass
class Figures:
    links: set[str] = field(default_factory=set)
    dates: set[Date] = field(default_factory=set)
    days: set[str] = field(default_factory=set)  # weekdays, "tomorrow" and the like
    quantities: set[tuple[Decimal, str | None]] = field(default_factory=set)  # each with its unit
    currencies: set[str] = field(default_factory=set)
    free: bool = False


def find(text: str) -> Figures:
    found = Figures()
    text = normalise(text)
    found.links = {link.rstrip(".,;:!?/").removeprefix("https://") for link in _LINK.findall(text)}
    text = _LINK.sub(" ", text)
    found.free = bool(_FREE.search(text))
    found.currencies = {
        name for name, sign in CURRENCIES.items() if re.search(rf"(?<![a-z])(?:{sign})(?![a-z])", text)
    }
    found.days = {name for name, pattern in _NAMED_DAYS.items() if re.search(pattern, text)}
    text = _in_digits(re.sub("|".join(_NAMED_DAYS.values()), " ", text))
    for pattern in _DATES:
        found.dates |= {_date(match) for match in pattern.finditer(text)}
        text = pattern.sub(" ", text)
    for match in _QUANTITY.finditer(text):
        sign = match["before"] or match["after"] or ""
        unit = next((name for name, pattern in _UNITS.items() if re.fullmatch(pattern, sign)), None)
        found.quantities.add((Decimal(match["value"]) * _SCALES.get(match["scale"], 1), unit))
    return found


def _in_digits(text: str) -> str:
    text = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text)
    text = re.sub(r"(?<=\d):00(?!\d)(?: ?[ap]\.?m\b)?", "点", text)
    text = re.sub(r"半价|half[ -]price", " 50% ", text)
    text = re.sub(r"半(?=年|个?月|个?小时|天)|\bhalf an?\b", " 0.5 ", text)
    text = re.sub(r"百分之([\d.零一二三四五六七八九十百点]+)", r"\1%", _IDIOMS.sub(" ", text))
    return _CHINESE.sub(_chinese, _ENGLISH.sub(_english, text))


def _counts(match: re.Match[str]) -> bool:
    """A lone "one" is mostly grammar, as in 一下 and "which one". With a unit it is a number."""
    return bool(re.match(rf"[ -]?(?:{_UNIT}|月)(?![a-z])", match.string[match.end() :]))


def _english(match: re.Match[str]) -> str:
    if match[0] in ("a", "an", "one"):
        return "1" if _counts(match) else match[0]
    total = part = 0
    for word in re.split(r" and |[ -]", match[0]):
        if word in _WORDS:
            part += _WORDS[word]
        elif _TIMES[word] < 1000:
            part = (part or 1) * _TIMES[word]
        else:
            total, part = total + (part or 1) * _TIMES[word], 0
    return str(total + part)


def _chinese(match: re.Match[str]) -> str:
    if match[0] == "一" and not _counts(match) and not match.string[: match.start()].endswith("月"):
        return match[0]
    numeral, scale = (match[0][:-1], "万") if re.search("点.*万", match[0]) else (match[0], "")
    numeral = re.sub("^(?=[百千])", "一", numeral)
    try:
        return f"{Decimal(str(cn2an.cn2an(numeral, 'smart'))).normalize():f}{scale}"
    except (ValueError, KeyError):
        return " 999999999999 "  # a numeral that cannot be read matches no evidence


def _date(match: re.Match[str]) -> Date:
    year, month, day = (match.groupdict().get(name) for name in ("year", "month", "day"))
    number = int(month) if month and month.isdigit() else _MONTHS.index(match["month"][:3]) + 1
    return int(year) if year else None, number, int(day) if day else None
