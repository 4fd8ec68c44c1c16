"""A pack's wording and expressions, run in Jinja's sandbox. Values are never parsed as templates."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from jinja2 import ChainableUndefined, Template, Undefined, meta
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic_core import to_jsonable_python


class PackFault(Exception):
    """A template or expression failed on the data that it was given."""


class _Environment(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        # A shop's field called `items` or `values` must win over the dict method of that name.
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


def _money(amount: float) -> str:
    return f"{amount:,.2f}".removesuffix(".00")


_JINJA = _Environment(undefined=ChainableUndefined, trim_blocks=True, lstrip_blocks=True)
_JINJA.filters["money"] = _money
del _JINJA.filters["random"], _JINJA.globals["lipsum"]  # they would break replay


@lru_cache(maxsize=2048)
def _template(source: str) -> Template:
    return _JINJA.from_string(source)


@lru_cache(maxsize=2048)
def _expression(source: str) -> Callable[..., Any]:
    return _JINJA.compile_expression(source)


def render(source: str, values: Mapping[str, Any]) -> str:
    try:
        return _template(source).render(values).strip()
    except Exception as error:
        raise PackFault(f"{source[:80]!r}: {type(error).__name__}") from error


def _absent(value: object) -> None:
    if not isinstance(value, Undefined):
        raise TypeError(type(value).__name__)


def evaluate(source: str, values: Mapping[str, Any]) -> Any:
    """The expression's value as JSON, so that it can be stored and sent. What is undefined is None."""
    try:
        return to_jsonable_python(_expression(source)(values), fallback=_absent)
    except Exception as error:
        raise PackFault(f"{source[:80]!r}: {type(error).__name__}") from error


def names_in(template: str) -> set[str]:
    """The variables that a template reads. Raises Jinja's TemplateSyntaxError."""
    return meta.find_undeclared_variables(_JINJA.parse(template))
