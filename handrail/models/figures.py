"""The links, ids, dates and numbers in a text, in one form however they were written.

Digits are read in any script, and the names of months, spans of time and currencies come from Babel. Number
words are read in Chinese and English. Other languages' are left to the small model.
"""

import re
import unicodedata
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

import cn2an
from babel import Locale
from babel.core import get_global, parse_locale
from babel.dates import get_month_names
from babel.numbers import get_currency_name, get_currency_symbol, get_decimal_symbol, get_territory_currencies
from babel.units import format_unit

from handrail import locales
from handrail.domain.base import Language
from handrail.domain.languages import COMMON, cldr
from handrail.language.text import ascii_digits, normalise

# Chinese has no space after a link. Any other letter continues it, as a look-alike would.
_LETTER = r"[^\W\u3000-\u9fff]"
_TAIL = r"(?:[^\s\"'()<>\[\]“”«»\u3000-\u9fff]|\[[^\s\[\]]*\])"  # as in ?f[size]=M
_LINK = re.compile(
    rf"[a-z][a-z0-9+]{{1,15}}://{_TAIL}*|\b(?:mailto|tel|javascript):{_TAIL}+"
    rf"|(?<!{_LETTER})(?<!-)(?:[a-z0-9._+-]{{1,64}}@)?(?:(?:{_LETTER}|-){{1,63}}\.){{1,8}}"
    rf"[a-z]{{2,}}(?:[/?#:]{_TAIL}*)?"
)
_CODE = re.compile(r"[a-z0-9]+(?:[-_][a-z0-9]+)*")
# An id has three digits or more, and a letter before one of them. "128gb" and "30-day" are quantities.
_ID = re.compile(r"(?=(?:\D*\d){3}).*[a-z][-_]?\d.*")

CURRENCIES = {
    "cny": r"¥|cny|rmb|yuan(?:es)?|人民币|(?<![美欧港日])元|块",
    "usd": r"(?<!hk)\$|usd|d[oó]ll?ar(?:e?s)?|bucks|美元|美金",
    "eur": r"€|eur|euros?|欧元",
    "gbp": r"£|gbp|pounds?|英镑",
    "hkd": r"hk\$|hkd|港元|港币",
    "jpy": r"jpy|yen|日元",
    "brl": r"r\$|brl",
    "inr": r"₹|inr|rs\.?|rupees?",
}
_UNITS = CURRENCIES | {
    "cents": r"cents?|[毛角]钱?",
    "clock": r"[ap]\.? ?m|o'clock|点",
    "percent": r"%|per ?cent",
    "tenths": r"折",
    "minutes": r"minutes?|mins?|分钟",
    "hours": r"hours?|hrs?|个?小时",
    "days": r"(?:business |working |calendar )?days?|个?(?:工作|自然)?[天日]",
    "weeks": r"weeks?|周|个?星期",
    "months": r"months?|个月",
    "years": r"years?|年",
}
_SPANS = ("minute", "hour", "day", "week", "month", "year")
_COUNTS = (1, 2, 3, 11, 100)  # which between them bring out each plural form
_UNIT = "|".join(_UNITS.values())
_SCALES = dict.fromkeys(["k", "千", "thousand", "grand"], 1000)
_SCALES |= {"w": 10**4, "万": 10**4, "million": 10**6, "亿": 10**8}
_SAME_SPAN = {"weeks": (7, "days"), "years": (12, "months"), "days": (24, "hours"), "hours": (60, "minutes")}
_NUMBER = (
    r"[1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+(?:\.\d+)?|(?:[.'’]\d{3})+(?:[.,]\d\d?)?)(?!\d)"  # 1,234.5  1.234,5
    r"|[1-9]\d{0,2}(?: \d{3})+(?:,\d\d?(?!\d)|(?= ?(?:[€$£¥](?! ?\d)|euro|doll?ar)))"  # 1 234,50
    r"|0,\d+|\d+(?:\.\d+|,\d\d?(?!\d))?"
)
# Arabic has marks of its own, and French groups digits with a space that does not break.
_SEPARATORS = re.compile(r"(?<=\d)[\u066c\u202f\xa0](?=\d{3}(?!\d))")
_ARABIC_MARKS = str.maketrans("\u066b\u066a\u060c\u061b\u061f", ".%，；？")
_PHONE = re.compile(r"(?<![\w.,-])\(?\d{1,4}\)?(?:[- ]\d{3,4}){2,4}(?![.,]?\d)", re.ASCII)
_CLOCK = re.compile(r"(?<![\d:])([012]?\d)(?:[:点时h]| h )([0-5]\d|半)(?::\d\d)?(?!\d)(?:分| ?[ap]\.? ?m\b)?")

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TEENS = "sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(f"{_SMALL} {_TEENS}".split())}
_WORDS |= {word: 10 * value for value, word in enumerate(_TENS.split(), start=2)}
_TIMES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6}
_WORD = "|".join([*_WORDS, *_TIMES])
_ENGLISH = re.compile(
    rf"(?<!\d )\b(?:{_WORD})(?:(?:[ -]|(?<=hundred) and |(?<=thousand) and )(?:{_WORD}))*\b"
    rf"|(?<!days )(?<!hours )\ban?(?= (?:hour|(?:business |working )?day|week|month|year|dollar)\b)"
)
_CHINESE = re.compile(
    r"(?<![\d.])(?<!\d )[零〇一二两三四五六七八九十壹贰叁肆伍陆柒捌玖拾百佰千]"
    r"[零〇一二两三四五六七八九十壹贰叁肆伍陆柒捌玖拾百佰千仟万亿]*(?:点[零一二三四五六七八九]+(?!点)万?)?"
)
# Chinese words that contain a numeral but state no quantity, such as 十分 ("very").
_IDIOMS = re.compile(
    r"十分(?!钟)|千万(?=[不别要记])|万一|一一|(?<![上下]午)(?<![十零])一点一?(?!钟)|零[件售食部配钱]|百[货度科搭]|[大登着]陆|陆续|收拾|二[维手]|第三方"
    r"|两[者款]|一块儿|五金|四[处周]围|(?:周|星期|礼拜)[一二三四五六]|[的这那每同哪]一[天周年]|[上下]一?周|[万千]分|百分百"
)

_DAY = r"(?<![\d.,$€£¥])(?P<day>\d\d?)(?:st|nd|rd|th|er|\.?o)?\b(?![.,:]\d)"
_YEAR = r"(?:,? (?:del? )?(?P<year>\d{4})\b)?"


@dataclass(frozen=True)
class _Names:
    """What a language calls months and units, beside what any text may call them."""

    months: dict[str, int]
    units: dict[str, str]  # a pattern for each
    dates: list[re.Pattern[str]]
    quantity: re.Pattern[str]
    decimal_comma: bool
    number_words: bool  # Spanish "ten" is no number


@lru_cache(maxsize=64)
def _names(language: Language | None) -> _Names:
    """Short names are read in English and in this language alone, since Portuguese October is "out"."""
    own, every = cldr(language or COMMON), [cldr(it) for it in (*locales.shipped(), language or COMMON)]
    named = [get_month_names("abbreviated", locale=it) for it in (own, cldr(COMMON))]
    named += [get_month_names("wide", locale=it) for it in every]
    months = {normalise(name): number for names in named for number, name in names.items()} | {"sept": 9}
    months = {name: number for name, number in months.items() if not name[0].isdigit()}
    units = dict(_UNITS)
    for span in _SPANS:
        said = {format_unit(count, f"duration-{span}", locale=it) for it in every for count in _COUNTS}
        units[f"{span}s"] = _either({re.sub(r"\d", "", it) for it in said}, units[f"{span}s"])
    for code in CURRENCIES:
        called = {get_currency_name(code.upper(), count, it) for it in every for count in _COUNTS}
        units[code] = _either(called, units[code])
    if (home := _currency_of(own)) in CURRENCIES:
        units[home] = _either({get_currency_symbol(home.upper(), own)}, units[home])
    currency = "|".join(CURRENCIES.values())
    quantity = re.compile(
        rf"(?:(?P<before>(?<![a-z])(?:{currency})|[$¥]) ?)?(?P<value>{_NUMBER})"
        rf"(?: ?(?P<scale>{'|'.join(_SCALES)})(?![a-z]|[米瓦克]))?"
        rf"(?:多?[ -]?(?P<after>(?:us)?\$|{'|'.join(units.values())})(?![^\W\d\u3000-\u9fff]))?"
    )
    dates = _date_patterns(rf"\b(?P<month>{_either(set(months))})(?!\w)\.?")
    number_words = not language or "parser" in locales.locale(language).get("about", {})
    return _Names(months, units, dates, quantity, get_decimal_symbol(own) == ",", number_words)


def _either(names: set[str], pattern: str = "") -> str:
    longest_first = sorted({normalise(it).strip() for it in names}, key=lambda it: (-len(it), it))
    return "|".join(filter(None, [*map(re.escape, longest_first), pattern]))


def _currency_of(locale: Locale) -> str:
    """That of the country where the language is mostly spoken."""
    country = locale.territory or parse_locale(get_global("likely_subtags").get(locale.language, "und"))[1]
    return next(iter(get_territory_currencies(country or "")), "").lower()


def _date_patterns(month: str) -> list[re.Pattern[str]]:
    patterns = (
        r"(?<![a-z\d-])(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)t?",
        r"(?<!\d)(?:(?P<year>\d{4}) ?年 ?)?(?P<month>\d\d?) ?月(?: ?(?P<day>\d\d?) ?[日号]?)?",
        rf"{_DAY}\.? (?:of |de )?{month}(?! \d\d?\b){_YEAR}",
        rf"{month} (?:the )?{_DAY}{_YEAR}",
        r"(?<![\d/.-])(?P<either>\d\d?)[-/.](?P<other>\d\d?)[-/.](?P<year>\d{4})(?!\d)",
        r"(?<![\d/.])(?!24/7)(?P<either>\d\d?)/(?P<other>\d\d?)(?:/(?P<year>\d\d))?(?!\d)",
    )
    return list(map(re.compile, patterns))


class Date(NamedTuple):
    year: int | None
    month: int
    day: int | None


class Quantity(NamedTuple):
    value: Decimal
    unit: str | None = None


@dataclass
class Figures:
    """A date or a quantity is the set of its readings, since 3/4 and 1.234 each have two."""

    links: set[str] = field(default_factory=set)
    ids: set[str] = field(default_factory=set)  # letters and digits only
    dates: list[set[Date]] = field(default_factory=list)
    quantities: list[set[Quantity]] = field(default_factory=list)
    currencies: set[str] = field(default_factory=set)


def find(text: str, language: Language | None = None) -> Figures:
    """With no `language`, the text may be in any, or in several."""
    found, names = Figures(), _names(language)
    # Invisible characters could split a link or a number that the reader sees whole.
    text = "".join(character for character in text if unicodedata.category(character) != "Cf")
    text = _SEPARATORS.sub("", ascii_digits(text)).translate(_ARABIC_MARKS)
    text = normalise(re.sub("([，；！？])", r"\1 ", text))  # or 399，2件 would read as 399,2
    found.links = {link.rstrip(".,;:!?/*。").removeprefix("https://") for link in _LINK.findall(text)}
    text = _LINK.sub(" ", text)
    found.currencies = {
        name for name in CURRENCIES if re.search(rf"(?<![a-z])(?:{names.units[name]})(?![a-z])", text)
    }
    text = _in_digits(text) if names.number_words else text
    for pattern in names.dates:
        found.dates += (_dates(it, names) for it in pattern.finditer(text))
        text = pattern.sub(" ", text)
    found.quantities += map(_time, _CLOCK.finditer(text))
    text = _CLOCK.sub(" ", text)
    found.ids = {re.sub("[-_]", "", code) for code in _CODE.findall(text) if _is_id(code, names)}
    text = _CODE.sub(lambda code: " " if _is_id(code[0], names) else code[0], text)
    text = _PHONE.sub(lambda number: re.sub(r"\D", "", number[0]), text)
    found.quantities += (_quantities(it, names) for it in names.quantity.finditer(text))
    return found


def _is_id(code: str, names: _Names) -> bool:
    return bool(_ID.fullmatch(code[:200])) and not names.quantity.fullmatch(code)


def _time(match: re.Match[str]) -> set[Quantity]:
    """As on a dial, so that 21:00 is 9pm."""
    hour, minutes = int(match[1]), Decimal(match[2].replace("半", "30")) / 100
    return {Quantity(hour % 12 + minutes, "clock"), Quantity(hour + minutes, "clock")}


def _quantities(match: re.Match[str], names: _Names) -> set[Quantity]:
    sign = (match["before"] or match["after"] or "").replace("us$", "$")
    units = [name for name, pattern in names.units.items() if re.fullmatch(pattern, sign)]  # ¥ may be two
    values = {it * _SCALES.get(match["scale"], 1) for it in _values(match["value"], names.decimal_comma)}
    unit = next(iter(units), None)
    found = {Quantity(value, it) for value in values for it in (unit, *units)}
    if unit == "clock":
        return found | {Quantity(it.value % 12, unit) for it in found if it.value <= 24}
    if unit in _SAME_SPAN:
        times, smaller = _SAME_SPAN[unit]
        return found | {Quantity(it.value * times, smaller) for it in found}
    return found


def _values(written: str, decimal_comma: bool) -> set[Decimal]:
    """Whatever the language, a figure may have been copied from evidence in another."""
    *groups, last = re.split(r"[,.'’ ]", written)
    if not groups:
        return {Decimal(last)}
    grouped, fraction = Decimal("".join([*groups, last])), Decimal(f"{''.join(groups)}.{last}")
    if len(last) != 3 or not grouped // 1000:
        return {fraction}
    return {grouped, fraction} if written[-4] == "." or (decimal_comma and written[-4] == ",") else {grouped}


def _in_digits(text: str) -> str:
    text = re.sub(r"半(?=年|个?月|个?小时|天)|\bhalf an?\b", " 0.5 ", text)
    text = re.sub(r"百分之([\d.零一二三四五六七八九十百点]+)", r"\1%", _IDIOMS.sub(" ", text))
    text = _CHINESE.sub(_chinese, _ENGLISH.sub(_english, text))
    text = re.sub(r"(?<=\d)([块元])(\d)(?:[毛角](?:(\d)分?)?|(\d)?(?![\d\u4e00-\u9fff]))", r".\2\3\4\1", text)
    return re.sub(r"(\d) dollars?(?: and)? (\d\d?) cents?", lambda it: f"{it[1]}.{it[2]:0>2} dollars", text)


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


def _dates(match: re.Match[str], names: _Names) -> set[Date]:
    parts = {name: names.months.get(it) or int(it) for name, it in match.groupdict().items() if it}
    year = parts.get("year")
    year = year + 2000 if year and year < 100 else year
    if "either" in parts:
        return {Date(year, parts["either"], parts["other"]), Date(year, parts["other"], parts["either"])}
    return {Date(year, parts["month"], parts.get("day"))}
