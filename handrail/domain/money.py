"""Money, and the arithmetic of a pack's expressions.

Every calculation is made in `Decimal`. Between calculations a value is a plain JSON number, since it is
stored and sent to tools. That loses nothing: a float spells a decimal of up to 15 digits exactly, and it is
always read back by that spelling.
"""

import math
import operator
from collections.abc import Callable, Iterable
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Context, Decimal
from functools import partial, reduce
from typing import Any

from babel.numbers import format_decimal, get_currency_precision
from jinja2 import Environment, Undefined, UndefinedError, pass_context, pass_environment, runtime
from jinja2.filters import make_attrgetter

from handrail.domain.base import Language
from handrail.domain.formats import PROSE
from handrail.domain.languages import COMMON, cldr

_CARRIED = Context(prec=15)
OPERATORS: dict[str, tuple[Callable[..., Any], Callable[[Decimal, Decimal], Decimal]]] = {
    "+": (operator.add, _CARRIED.add),
    "-": (operator.sub, _CARRIED.subtract),
    "*": (operator.mul, _CARRIED.multiply),
    "/": (operator.truediv, operator.truediv),  # its spare digits let `100 / 3 * 3` come back to 100
}
_ROUNDING = {"common": ROUND_HALF_UP, "ceil": ROUND_CEILING, "floor": ROUND_FLOOR}


def decimal(value: Any) -> Decimal:
    """Jinja's own `float` reads anything else as 0, which would slip under every limit."""
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    if isinstance(value, bool) or not math.isfinite(float(value)):
        raise ValueError
    return Decimal(str(value))


def calculate(sign: str, left: Any, right: Any) -> Any:
    plain, exact = OPERATORS[sign]
    if {type(left), type(right)} in ({float}, {float, int}):
        return float(exact(Decimal(str(left)), Decimal(str(right))))
    return plain(left, right)


def _rounded(value: Any, digits: int, method: str = "common") -> Decimal:
    return decimal(value).quantize(Decimal(1).scaleb(-digits), _ROUNDING[method]) + 0  # never -0


def minor_units(amount: Any, currency: str) -> int:
    digits = get_currency_precision(currency.upper())
    return int(_rounded(amount, digits).scaleb(digits))


def from_minor_units(units: int, currency: str) -> Decimal:
    return Decimal(units).scaleb(-get_currency_precision(currency.upper()))


def money(amount: Any, currency: str = "", language: Language = COMMON) -> str:
    """With no currency, two decimals and no code. A whole amount has none."""
    digits = get_currency_precision(code := currency.upper())
    rounded = _rounded(amount, digits)
    pattern = "#,##0" if rounded == int(rounded) else "#,##0." + "0" * digits
    return f"{format_decimal(rounded, pattern, cldr(language))} {code}".rstrip()


@pass_context
def _money(context: runtime.Context, amount: Any, currency: str = "") -> str:
    return money(amount, currency, context.get("language", COMMON) if context.get(PROSE) else COMMON)


def _number(value: Any) -> Any:
    exact = decimal(value)
    return value if isinstance(value, int) else float(exact)


def _first_number(thing: dict[str, Any], *fields: str) -> Any:
    for name in fields:
        if thing.get(name) not in (None, ""):
            return _number(thing[name])
    raise UndefinedError(f"it has no {' or '.join(map(repr, fields))}")


@pass_environment
def _sum(jinja: Environment, things: Iterable[Any], attribute: str | None = None, start: Any = 0) -> Any:
    return reduce(partial(calculate, "+"), map(make_attrgetter(jinja, attribute), things), start)


def _round(value: Any, precision: int = 0, method: str = "common") -> Any:
    rounded = _rounded(value, precision, method)
    return int(rounded) if isinstance(value, int) and method == "common" else float(rounded)


FILTERS: dict[str, Callable[..., Any]] = {
    "money": _money,
    "number": _number,
    "first_number": _first_number,
    "sum": _sum,
    "round": _round,
}
