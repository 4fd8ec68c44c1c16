"""A workbook's cell as Excel shows it. openpyxl gives the value and its format, but does not apply it."""

import calendar
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

TOKEN = re.compile(
    r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|上午/下午|[#0?,]*\.?[#0?]+,*|y+|m+|d+|h+|s+|.', re.IGNORECASE
)
# Chinese Excel refers to these by number alone, and openpyxl takes their dates for plain numbers.
CHINESE = {31: "yyyy年m月d日", 32: "h时mm分", 33: "h时mm分ss秒", 57: "yyyy年m月", 58: "m月d日"}
# These two follow the reader's country, so they are written in the one order that nobody misreads.
LOCAL = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
WHITE = ("FFFFFF", 0.0)
EPOCH = datetime.fromisoformat("1899-12-30")


def is_unseen(cell: Any) -> bool:
    """Whether all that it holds is struck out, or made invisible by its format or its colour."""
    if cell.value is None:
        return False
    if isinstance(cell.value, list):
        return not _unstruck(cell).strip()
    sections = cell.number_format.split(";")
    blanked = len(sections) > 3 and not sections[3] if isinstance(cell.value, str) else not any(sections)
    return bool(cell.font.strike) or blanked or _is_camouflaged(cell)


def _is_camouflaged(cell: Any) -> bool:
    if not cell.font.color or cell.fill.tagname != "patternFill":
        return False
    paper = _colour(cell.fill.fgColor) if cell.fill.patternType == "solid" else WHITE
    return _colour(cell.font.color) == paper


def _colour(colour: Any) -> tuple[object, float]:
    if (colour.type, colour.value) in (("theme", 0), ("indexed", 1), ("indexed", 9)):
        return WHITE[0], colour.tint
    return colour.value[-6:].upper() if colour.type == "rgb" else (colour.type, colour.value), colour.tint


def _unstruck(cell: Any) -> str:
    """A cell in several fonts is a list of pieces. One with no font of its own has the cell's."""
    text = ""
    for piece in cell.value:
        font = getattr(piece, "font", cell.font)
        if not font.strike:  # 10² must not read as 102
            text += "^" * (font.vertAlign == "superscript" and str(piece).isdigit()) + str(piece)
    return text


def shown(cell: Any) -> str:
    """Text that is struck out is left out, unless that is all of it: see `is_unseen`."""
    value, code = cell.value, LOCAL.get(cell.number_format, cell.number_format)
    if isinstance(value, int | float) and cell.has_style and cell._style.numFmtId in CHINESE:
        value, code = EPOCH + timedelta(days=value), CHINESE[cell._style.numFmtId]
    match value:
        case None:
            return ""
        case list() if _unstruck(cell).strip():
            value = _unstruck(cell)
        case bool():
            return str(value).upper()
        case int() | float():
            return _number(value, code)
        case datetime():
            return _moment(value, code)
        case date():
            return _moment(datetime.combine(value, time()), code)
        case time():
            return _moment(datetime.combine(EPOCH, value), code)
        case timedelta():
            return _moment(EPOCH + value, code)
    # Excel writes a carriage return inside a cell this way.
    return str(value).replace("_x000D_", "").replace("\xa0", " ")


def _sections(code: str) -> list[list[str]]:
    """A format has up to four parts: for positive numbers, negative ones, zero and text."""
    sections: list[list[str]] = [[]]
    for token in TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency with its country, such as [$¥-804]
        return token[2:-1].partition("-")[0]
    return "" if token[0] in "[_*" else token.removeprefix("\\").strip('"')


def _number(value: float, code: str) -> str:
    sections = _sections(code)
    at = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    tokens = sections[at]
    digits = [token for token in tokens if token[0] in "#0?,." and token.strip(",.")]
    plain = str(abs(value)) if isinstance(value, int) else f"{abs(value):.15g}"
    if any(token.startswith(("[<", "[>", "[=")) for token in sections[0]):
        return "-" * (value < 0) + plain
    if len(digits) > 1:
        # A telephone number's format has a place for each digit. Fractions and exponents are left plain.
        places = "".join(digits)
        if places.strip("0#") or len(places) != len(plain) or not plain.isdigit() or value < 0:
            return "-" * (value < 0) + plain
        each = iter(plain)
        return "".join("".join(next(each) for _ in it) if it in digits else _literal(it) for it in tokens)
    number = Decimal(plain) * 100 ** tokens.count("%")
    parts = [
        _digits(number, it) if it in digits else plain if it.lower() in ("general", "@") else _literal(it)
        for it in tokens
    ]
    # A format may mark a negative number by its colour alone, which text cannot show.
    signed = value >= 0 or (at == 1 and any(mark in part for part in parts for mark in "-(−"))
    return ("" if signed else "-") + "".join(parts).strip()


def _digits(number: Decimal, pattern: str) -> str:
    if not pattern.strip("?"):
        return f"{number:.0f}" if number else ""
    bare = pattern.rstrip(",")
    whole, _, fraction = bare.partition(".")
    number /= 1000 ** (len(pattern) - len(bare))
    number = number.quantize(Decimal(10) ** -len(fraction), context=Context(400, ROUND_HALF_UP))
    before, _, after = format(number, ",f" if "," in whole else "f").partition(".")
    after = after.rstrip("0").ljust(fraction.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _moment(value: datetime, code: str) -> str:
    value += timedelta(milliseconds=500)  # 18:00 may be stored as 17:59:59.999
    tokens = _sections(code)[0]
    keys = [token.lower() for token in tokens]
    hour = (value.hour % 12 or 12) if {"am/pm", "上午/下午"} & set(keys) else value.hour
    elapsed = int((value - EPOCH).total_seconds())
    fields = {"yy": f"{value:%y}", "yyyy": value.year, "ddd": f"{value:%a}", "dddd": f"{value:%A}"}
    fields |= {"mmm": calendar.month_abbr[value.month], "mmmm": calendar.month_name[value.month]}
    fields |= {"am/pm": "AM" if value.hour < 12 else "PM", "上午/下午": "上午" if value.hour < 12 else "下午"}
    for letter, number in {"m": value.month, "d": value.day, "h": hour, "s": value.second}.items():
        fields |= {letter: number, letter * 2: f"{number:02}"}
    for letter, seconds in {"h": 3600, "m": 60, "s": 1}.items():
        fields |= {f"[{letter}]": elapsed // seconds, f"[{letter * 2}]": f"{elapsed // seconds:02}"}
    units = [(at, key.strip("[")[0]) for at, key in enumerate(keys) if key in fields]
    parts = [str(fields.get(key, _literal(token))) for key, token in zip(keys, tokens, strict=True)]
    for (_, before), (at, _), (_, after) in zip(
        [(0, ""), *units], units, [*units[1:], (0, "")], strict=False
    ):
        if keys[at] in ("m", "mm") and (before == "h" or after == "s"):  # minutes, and not the month
            parts[at] = str(value.minute).zfill(len(keys[at]))
    return "".join(parts).strip()
