"""A sum of money, or a range of sums. price-parser 0.5 reads "300k" as 300, and 25到30万 as 25."""

import re

import cn2an
from pydantic import JsonValue

from handrail.language.understanding.words import Span, Unclear, any_of, blank, ruled_out

_DOLLARS = "USD CAD AUD NZD SGD HKD TWD"
# Each way to write a currency, and the currencies that it may stand for.
_CURRENCIES = {
    word: codes
    for codes, words in {
        "CNY": "人民币 rmb cny yuan", "CNY JPY": "¥", "CNY HKD TWD": "元 块 块钱", "JPY": "日元 jpy yen",
        _DOLLARS: "$ dollar dollars bucks 刀", "USD": "美元 美金 usd us$", "HKD": "港币 港元 hkd hk$",
        "EUR": "€ 欧元 eur euro euros", "GBP": "£ 英镑 gbp pounds quid", "CAD": "加元 加币 cad",
        "AUD": "澳元 aud", "SGD": "新币 sgd", "TWD": "台币 twd", "INR": "₹ inr rupees", "KRW": "₩ 韩元 krw",
        "CHF": "chf francs",
    }.items()
    for word in words.split()
}  # fmt: skip
_CURRENCY = any_of(_CURRENCIES).replace("a-z0-9", "a-z")  # a code may touch its figure
_SCALES = {"万": 1e4, "w": 1e4, "千": 1e3, "k": 1e3, "thousand": 1e3, "grand": 1e3, "million": 1e6, "m": 1e6}
_SCALE = r"(?:[万千]|(?:[wkm]|thousand|grand|million)(?![a-z]))"
_DIGIT = "[一二两三四五六七八九]"
_NUMBER = rf"(?:\d++(?:[,.]\d++| \d{{3}}\b)*+|(?:{_DIGIT}|十)(?:{_DIGIT}|[零十百]|[点千](?={_DIGIT}|零))*+)"
_AMOUNT = re.compile(
    rf"(?:(?P<sign>{_CURRENCY}) ?|(?<![a-z\d.#几数-]))"
    rf"(?:(?P<low>{_NUMBER}) ?(?P<low_scale>{_SCALE})? ?(?:到|至|-|~|to|and) ?[$¥€£]?)?"
    rf"(?P<high>{_NUMBER})(?P<odd>[多来几])?(?: ?(?P<scale>{_SCALE}))?"
    rf"(?P<rest>(?<=[万千w])(?:{_DIGIT}|\d)(?![\d年个人])千?)?(?: ?(?P<unit>{_CURRENCY}))?"
)
_MEASURE = re.compile(r"[a-z]| ?(?:公里|km|miles|seat|people|kids|year|[年月号日天个人口座点台辆下些起])")
_BUDGET = re.compile(r"预算|价位|budget|spend|afford")
_AT_MOST = re.compile(
    r"不要?超过|最多|低于|不到|\b(?:under|below|up to|at most|(?:no more|less) than|within|max\w*)\b"
)
_AT_MOST_AFTER = re.compile(r"以[内下]|之内|封顶| ?(?:or less|max|tops)")
# What would change the sum if it were read: more of the number, a lower limit, or a period.
_UNREAD = re.compile(
    r"\0[\d零一二两三四五六七八九十]|\0 ?(?:[百千万亿]|以上|起步|hundred|billion|lakh|or more|(?:a|per"
    r"|/) ?(?:mo|week|year)|/月)"
    r"|(?:至少|最少|月供|每个?月|at least|(?<!no )more than|(?<!not )over|hundred(?: and)?|\d (?:or"
    r"|或者?)) ?\0"
)
_SPELT_OUT = re.compile(r"\b(?:hundred|thousand|million|grand)\b|几[十百千]?万")


def find_amount(text: str, *, asked: bool, currency: str | None) -> tuple[JsonValue, Span] | None:
    """A single figure is its own minimum and maximum. An upper limit starts at zero."""
    sums = [match for match in _AMOUNT.finditer(text) if _is_money(match, asked)]
    sums = [match for match in sums if _BUDGET.search(_before(match))] or sums
    if not sums:
        if (asked or _BUDGET.search(text)) and _SPELT_OUT.search(text):
            raise Unclear("unclear_amount")
        return None
    match = sums[0]
    start, end = match.span()
    named = [match["sign"], match["unit"], *re.findall(_CURRENCY, blank(text, [(0, end)])[: end + 12])]
    if currency and any(currency not in _CURRENCIES[word] for word in named if word):
        raise Unclear("other_currency")
    if len({each[0] for each in sums}) > 1 or _UNREAD.search(f"{text[:start]}\0{text[end:]}"):
        raise Unclear("unclear_amount")
    try:
        low, high = _range(match, text[end:])
    except ValueError:
        raise Unclear("unclear_amount") from None
    if not match["low"] and (_AT_MOST.search(_before(match)) or _AT_MOST_AFTER.match(text, end)):
        low = 0
    return {"min": _tidy(low), "max": _tidy(high)}, (start, end)


def _before(match: re.Match[str]) -> str:
    return re.split("[,;。]", match.string[max(0, match.start() - 20) : match.start()])[-1]


def _is_money(match: re.Match[str], asked: bool) -> bool:
    if _MEASURE.match(match.string, match.end()) and not match["unit"] and not match["sign"]:
        return False
    if match[0] == "一块" or ruled_out(match.string, match.span()):  # 一块 is also "together"
        return False
    expected = (asked or _BUDGET.search(_before(match))) and len(match["high"]) > 1
    return bool(match["scale"] or match["sign"] or match["unit"] or expected)


def _range(match: re.Match[str], after: str) -> tuple[float, float]:
    scale = _SCALES.get(match["scale"], 1)
    low, high = _figures(match["high"])
    if match["rest"]:  # 二十万五
        low = high = high + _figures(match["rest"][0])[0] / 10
    if match["odd"] or re.match(r"多|出头", after):  # 二十多万 runs up to thirty
        high += 10 ** (len(str(int(high))) - len(str(int(high)).rstrip("0")))
    low *= scale
    if match["low"]:
        low = _figures(match["low"])[0] * _SCALES.get(match["low_scale"], scale)
    if not 0 <= low <= high * scale or not high:
        raise ValueError("not a range")
    return low, high * scale


def _figures(written: str) -> tuple[float, float]:
    if len(written) > 15:
        raise ValueError("no amount is that long")
    if written[0].isdigit():
        if not re.fullmatch(r"(?:\d+|\d{1,3}(?:[, ]\d{3})+)(?:\.\d\d?)?", written):
            raise ValueError("45.000 is one sum in Berlin and another in Boston")
        return (float(re.sub("[, ]", "", written)),) * 2
    if rough := re.fullmatch(rf"([^点]*?)({_DIGIT})({_DIGIT})([十百]?)", written):  # 二三十, 十五六
        low, high = (cn2an.cn2an(rough[1] + rough[n] + rough[4], "smart") for n in (2, 3))
        return float(low), float(high)
    return (float(cn2an.cn2an(written, "smart")),) * 2


def _tidy(number: float) -> int | float:
    number = round(number, 2)
    return int(number) if number == int(number) else number
