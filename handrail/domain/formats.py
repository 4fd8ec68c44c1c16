"""How a language writes plurals, lists and counted things, and which way it runs."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any, Literal

from babel import Locale
from babel.lists import format_list
from jinja2 import pass_context
from jinja2.runtime import Context

from handrail.domain.languages import COMMON, LanguageTag, cldr
from handrail.domain.schema import Schema


class Formats(Schema):
    """A locale's `formats`. en.yaml explains each."""

    day: str | None = None
    day_with_year: str | None = None
    lists_as: LanguageTag | None = None
    unit: str = "{count} × {name}"
    unit_details: str = "{unit} ({details})"
    between_units: str = ", "
    before_id: list[str] = []
    before_ordinal: list[str] = []


PLAIN = Formats()
# Among a template's values, whether a customer will read the result. An expression's may go to a tool.
PROSE = "_prose"

_WORD = r"[0-9A-Za-z\u00c0-\u024f]+"
_LEFT_TO_RIGHT = re.compile(rf"[#$+-]?{_WORD}(?:(?:[.,:/_#+-]|[,.]? #?){_WORD})*")
_LEFT_ALONE = re.compile(
    r"(\u2066[^\u2069]*\u2069|https?://[!-~]+|[\w.+-]{1,64}@[!-~]+)"
)  # marked, or a link


def _has_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(it) in ("R", "AL") for it in text)


def kept_whole(context: Context, text: str) -> str:
    """Marks a phrase as one run. Amid Arabic, "2 × Lamp (red)" would show as "(red) 2 × Lamp"."""
    amid = context.get(PROSE) and locale_in(context).text_direction == "rtl"
    return f"\u2066{text}\u2069" if amid and not _has_right_to_left(text) else text


def isolated(text: str) -> str:
    """Marks ids, amounts and dates as left to right. Amid Arabic, #W12-34 would show as 34-W12#."""

    def marked(found: re.Match[str]) -> str:
        safe = found[0].isalnum() or found[0].replace(" ", "").isalpha()
        return found[0] if safe else f"\u2066{found[0]}\u2069"

    if not _has_right_to_left(text):
        return text
    pieces = _LEFT_ALONE.split(text)
    pieces[::2] = [_LEFT_TO_RIGHT.sub(marked, it) for it in pieces[::2]]
    return "".join(pieces)


def unmarked(text: str) -> str:
    """Without the marks, which come along when a customer copies an id."""
    return text.replace("\u2066", "").replace("\u2069", "")


def formats_in(context: Context) -> Formats:
    found: Formats = context.get("_formats", PLAIN)
    return found


def locale_in(context: Context) -> Locale:
    return cldr(context.get("language") or COMMON)


@pass_context
def _plural(context: Context, count: Any, *, other: str, **forms: str) -> str:
    """The form for this count, by CLDR's names for them. `#` stands for the count."""
    return forms.get(locale_in(context).plural_form(count), other).replace("#", str(count))


@pass_context
def _listed(context: Context, things: Iterable[Any], joint: Literal["and", "or"] = "and") -> str:
    like = formats_in(context).lists_as
    style: Literal["standard", "or"] = "or" if joint == "or" else "standard"
    return format_list([str(it) for it in things], style, cldr(like) if like else locale_in(context))


FILTERS: dict[str, Callable[..., Any]] = {"plural": _plural, "listed": _listed}
