"""How a language writes plurals, lists and counted things. Babel knows what a locale does not say."""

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


PLAIN = Formats()


def formats_in(context: Context) -> Formats:
    found: Formats = context.get("_formats", PLAIN)
    return found


def locale_in(context: Context) -> Locale:
    return cldr(context.get("language", COMMON))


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
