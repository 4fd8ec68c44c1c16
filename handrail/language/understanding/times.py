"""A time of day. One that does not say which half of the day it is in has two readings."""

import re
from typing import NamedTuple

from handrail.language.understanding.numbers import SPELT, whole
from handrail.language.understanding.words import Span, Unclear, blank, ruled_out

# The hours of the day that each word can stand beside. Past 24 is the small hours.
_PERIODS = {
    word: hours
    for hours, words in {
        range(12): "am morning", range(12, 24): "pm", range(12, 19): "afternoon 下午", range(7): "凌晨",
        range(4, 12): "早上 早晨 清晨 明早 今早", range(5, 13): "上午", range(11, 15): "中午",
        range(17, 25): "evening tonight 傍晚 晚上 今晚 明晚", range(19, 29): "night 夜里 半夜",
    }.items()
    for word in words.split()
}  # fmt: skip
_ZH = r"(?:\d{1,2}|[零一二两三四五六七八九十]{1,3})"
_BEFORE = rf"(?:(?P<before>{'|'.join(_PERIODS.keys() - {'am', 'pm'})})(?: at|的)? ?)?"
_AFTER = (
    r"(?: ?(?P<after>[ap]\.?m\b\.?)"
    r"| (?:in the |at |this |tomorrow )?(?P<part>morning|afternoon|evening|(?:to)?night))"
)
_START = r"(?<![a-z\d:./$¥€£#])"
_HOUR = rf"(?:(?P<off>half past|(?:a )?quarter (?:past|to)) )?(?P<hour>\d\d?|{SPELT})"
_MINUTES = r"(?:[:.](?P<minute>\d\d)| (?P<spelt>fifteen|thirty|forty[ -]five))?"
_PHRASES = [
    rf"{_BEFORE}(?<![\d.第])(?P<hour>{_ZH}) ?[点时](?!点)"
    rf"(?:(?P<off>半|一刻|三刻)|(?P<minute>{_ZH})分?|[整钟])?",
    rf"{_START}{_HOUR}{_MINUTES}(?: o'?clock)?{_AFTER}",
    rf"{_BEFORE}{_START}(?P<hour>\d\d?)(?P<colon>:)(?P<minute>\d\d)(?::00)?(?![\d:])",
    r"\b(?:12 )?(?P<named>noon|midday|midnight)\b",
    rf"{_BEFORE}(?:\bat |(?<=at )|\b(?=half|(?:a )?quarter|\w+ o'?clock))"
    rf"{_HOUR}{_MINUTES}(?: o'?clock)?(?![\w/-]|\.\d)",
]
_BARE = rf"^ *{_HOUR}{_MINUTES}[ .!]*$"
_OFFSETS = {"半": 30, "一刻": 15, "三刻": 45, "half past": 30, "quarter past": 15, "quarter to": -15}
# What moves or widens a time, which stands here as a NUL.
_MODIFIER = re.compile(
    r"\b(?:after|before|by|until|from|between|past|than|\w+ (?:minutes|mins) to|(?:five|ten|twenty|\d) to) \0"
    r"|\d ?(?:or|[或到至~-]) ?\0|差.{1,4}\0"
    r"|\0 ?(?:[之以]?[前后]|多|[差过\d]|or\b|[或到至~-]|utc|gmt|[ecmp][sd]?t\b)"
)


class Named(NamedTuple):
    readings: list[str]  # as HH:MM
    span: Span


def times_in(text: str, *, asked: bool = False) -> list[Named]:
    """Raises `Unclear` for a time that no clock shows."""
    found = []
    for pattern in [*_PHRASES, *([_BARE] if asked else [])]:
        for match in re.finditer(pattern, text):
            if match[0] in ("一点", "一时") and text.strip() != match[0]:  # 早一点 is "a bit earlier"
                continue
            try:
                found.append(Named(_readings(match.groupdict()), match.span()))
            except ValueError:
                raise Unclear("unclear_time") from None
            text = blank(text, [match.span()])
    return found


def find_time(text: str, *, asked: bool) -> tuple[str, Span] | None:
    named = times_in(text, asked=asked)
    if not named:
        return None
    meant = [it for it in named if not ruled_out(text, it.span)]
    if not meant or any(it.readings != meant[0].readings for it in meant):
        raise Unclear("unclear_time")
    readings, (start, end) = meant[0]
    if _MODIFIER.search(f"{text[:start]}\0{text[end:]}"):
        raise Unclear("unclear_time")
    if len(readings) > 1:
        raise Unclear("am_or_pm")
    return readings[0], (start, end)


def _readings(parts: dict[str, str]) -> list[str]:
    if named := parts.get("named"):
        return ["00:00" if named == "midnight" else "12:00"]
    hour, minute = whole(parts["hour"]), whole(parts.get("minute") or parts.get("spelt") or "0")
    period = (parts.get("after") or parts.get("part") or parts.get("before") or "").replace(".", "")
    hours = [hour % 12, hour % 12 + 12] if 1 <= hour <= 12 else [hour]
    if period:
        hours = [it for it in hours if it in _PERIODS[period] or it + 24 in _PERIODS[period]]
    elif (
        hour == 12
        or (parts["hour"].isdigit() and parts["hour"][0] == "0")
        or (parts.get("colon") and hour > 9)
    ):
        hours = [hour]  # written as a 24-hour clock shows it
    if not hours or hour > 23 or minute > 59:
        raise ValueError("no such time")
    minute += _OFFSETS.get((parts.get("off") or "").removeprefix("a "), 0)
    return ["{:02}:{:02}".format(*divmod((it * 60 + minute) % 1440, 60)) for it in hours]
