"""A pack's wording and expressions, run in Jinja's sandbox. Values are never parsed as templates.

A field that the data lacks is a fault. `default`, `is defined` and `is blank` mark a field as optional.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, cast

from jinja2 import (
    ChainableUndefined,
    StrictUndefined,
    Template,
    Undefined,
    UndefinedError,
    meta,
    nodes,
    pass_context,
)
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic_core import to_jsonable_python

from handrail.domain import formats, moments, money
from handrail.domain.base import Json
from handrail.domain.languages import COMMON, cldr


class PackFault(Exception):
    """A template or expression failed on the data that it was given."""


class _Environment(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(money.OPERATORS)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        return money.calculate(operator, left, right)

    def getattr(self, obj: Any, attribute: str) -> Any:
        # A shop's field called `items` or `values` must win over the dict method of that name.
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


class _Missing(ChainableUndefined, StrictUndefined):
    """Any use of it fails, but `a.b.c | default(0)` works whichever of the two fields is absent."""

    __slots__ = ()


class _Noted(_Missing):
    """Reads as empty, and notes each use that is a fault when a flow runs."""

    __slots__ = ()

    def _note(self, *_: Any) -> Any:
        if notes := MISSING.get():
            notes[-1][1].append((self._undefined_obj, str(self._undefined_name)))
        return False

    _fail_with_undefined_error = __bool__ = __contains__ = __eq__ = _note
    __lt__ = __le__ = __gt__ = __ge__ = _note
    __hash__ = Undefined.__hash__  # type: ignore[assignment]

    def __ne__(self, other: object) -> bool:  # type: ignore[override]
        return not self._note()

    def __str__(self) -> str:  # type: ignore[override]
        return self._note() or ""

    def __len__(self) -> int:  # type: ignore[override]
        return int(self._note())

    def __iter__(self) -> Iterator[Any]:  # type: ignore[override]
        return iter(self._note() or ())

    @property
    def _undefined_message(self) -> str:  # as arithmetic is about to raise
        self._note()
        return super()._undefined_message


# While `handrail check` sets this to a list, the list gets each source that is run, with the fields that it
# needed and did not find: what lacks each one, and its name.
MISSING: ContextVar[list[tuple[str, list[tuple[Any, str]]]] | None] = ContextVar("missing", default=None)
# `handrail check` sets this for a second walk, which goes past one missing field to find those after it.
PAST_MISSING: ContextVar[bool] = ContextVar("past_missing", default=False)


def _present(value: Any) -> Any:
    if isinstance(value, _Missing):
        value._fail_with_undefined_error()
    return value


@pass_context
def _units(context: Context, parts: Iterable[Json], key: str, among: Iterable[Json] = ()) -> str:
    """Parts, counted by kind. One that reads like another kind `among` the rest also shows its key."""

    def looks(part: Json) -> tuple[str, str]:
        options = [str(value) for value in (part.get("options") or {}).values() if value is not None]
        return part.get("name") or str(part[key]), ", ".join(options)

    parts = list(parts)
    kinds = {part[key]: looks(part) for part in [*among, *parts]}
    alike, written, said = Counter(kinds.values()), formats.formats_in(context), []
    for kind, count in Counter(part[key] for part in parts).items():
        name, details = kinds[kind]
        if alike[name, details] > 1:
            details = f"{details}, {kind}".removeprefix(", ")
        unit = written.unit.format(count=count, name=name)
        said.append(written.unit_details.format(unit=unit, details=details) if details else unit)
    return written.between_units.join(formats.kept_whole(context, it) for it in said)


def _not_null(value: Any) -> Any:
    if value is None:
        raise UndefinedError("a value that it shows is null")
    return value


def _of_present(test: Callable[..., bool]) -> Callable[..., bool]:
    """Jinja's tests, such as `is none`, would answer False for a misspelt field."""

    @wraps(test)
    def guarded(*arguments: Any, **named: Any) -> bool:
        return test(*map(_present, arguments), **named)

    return guarded


def _environment(strict: bool) -> _Environment:
    jinja = _Environment(
        undefined=_Missing if strict else ChainableUndefined,
        finalize=_not_null if strict else lambda value: "" if value is None else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters |= money.FILTERS | moments.FILTERS | formats.FILTERS | {"units": _units}
    del jinja.filters["random"], jinja.globals["lipsum"]  # they would break replay
    tests: dict[str, Any] = jinja.tests
    for name in tests.keys() - {"defined", "undefined"}:
        tests[name] = _of_present(tests[name])
    tests["blank"] = lambda value: isinstance(value, Undefined) or not value
    return jinja


_JINJA = {strict: _environment(strict) for strict in (False, True)}
_NOTING = _JINJA[False].overlay(undefined=_Noted)


@lru_cache(maxsize=2048)
def _template(source: str, strict: bool) -> Template:
    return _JINJA[strict].from_string(source)


@lru_cache(maxsize=2048)
def _expression(source: str, strict: bool) -> Callable[..., Any]:
    return _JINJA[strict].compile_expression(source, undefined_to_none=False)


def _fault(source: str, error: Exception) -> PackFault:
    # Other errors' messages may quote a customer's data.
    cause = error.message if isinstance(error, UndefinedError) else type(error).__name__
    return PackFault(f"{source[:80]!r}: {cause}")


@lru_cache(maxsize=2048)
def _noting(source: str, is_text: bool) -> Callable[..., Any]:
    if is_text:
        return _NOTING.from_string(source).render
    return _NOTING.compile_expression(source, undefined_to_none=False)


def _note_missing(source: str, values: Mapping[str, Any], *, is_text: bool) -> None:
    if (notes := MISSING.get()) is not None:
        notes.append((source, []))
        with suppress(Exception):  # the run that counts comes next, and raises it again
            _plain(_noting(source, is_text)(values))


def render(source: str, values: Mapping[str, Any]) -> str:
    return _rendered(source, values, strict=not PAST_MISSING.get())


def render_wording(source: str, values: Mapping[str, Any]) -> str:
    """For the engine's sentences, which decide nothing, and are given only the values that apply."""
    return _rendered(source, values, strict=False)


def _rendered(source: str, values: Mapping[str, Any], *, strict: bool) -> str:
    _note_missing(source, values, is_text=True)
    try:
        text = _template(source, strict).render({formats.PROSE: True, **values}).strip()
    except Exception as error:
        raise _fault(source, error) from error
    right_to_left = cldr(values.get("language") or COMMON).text_direction == "rtl"
    return formats.isolated(text) if right_to_left else text


def _plain(value: Any) -> Any:
    if isinstance(_present(value), Undefined):
        return None
    if isinstance(value, dict):
        return {name: _plain(each) for name, each in value.items()}
    listed = isinstance(value, Iterable) and not isinstance(value, str)
    return [_plain(each) for each in value] if listed else value


def evaluate(source: str, values: Mapping[str, Any]) -> Any:
    """The expression's value as JSON, so that it can be stored and sent."""
    return _evaluated(source, values, strict=not PAST_MISSING.get())


def evaluate_optional(source: str, values: Mapping[str, Any]) -> Any:
    """For what a thing may simply not have, such as a picture or a next page. That is None."""
    return _evaluated(source, values, strict=False)


def _evaluated(source: str, values: Mapping[str, Any], *, strict: bool) -> Any:
    _note_missing(source, values, is_text=False)
    try:
        return to_jsonable_python(_plain(_expression(source, strict)(values)))
    except Exception as error:
        raise _fault(source, error) from error


def over_limit(condition: str, values: Mapping[str, Any]) -> tuple[str, str] | None:
    """A value and the limit that it is over, if the condition has such a test: `amount <= 100`."""
    jinja = _JINJA[False]
    for test in jinja.parse(f"{{{{ {condition} }}}}").find_all(nodes.Compare):
        sides = [test.expr, test.ops[0].expr]
        if len(test.ops) == 1 and test.ops[0].op in ("lteq", "lt"):
            with suppress(Exception):  # it was never reached, or its sides are not numbers
                trees = (nodes.Template([nodes.Output([side])]).set_environment(jinja) for side in sides)
                value, limit = (
                    float(jinja.from_string(cast(nodes.Template, it)).render(values)) for it in trees
                )
                if value > limit:
                    return money.money(value), money.money(limit)
    return None


def values_read(expression: str, values: Json) -> Json:
    """Those that an expression reads. Of a record that it reads only by field, just those fields."""
    tree = _JINJA[False].parse(f"{{{{ {expression} }}}}")
    fields = {id(it.node): it.attr for it in tree.find_all(nodes.Getattr)}
    found: Json = {}
    for name in sorted(meta.find_undeclared_variables(tree) & values.keys()):
        value, read = (
            values[name],
            {fields.get(id(it)) for it in tree.find_all(nodes.Name) if it.name == name},
        )
        by_field = isinstance(value, dict) and read <= value.keys()
        found[name] = {key: it for key, it in value.items() if key in read} if by_field else value
    return found


def names_in(template: str) -> set[str]:
    """The variables that a template reads. Raises Jinja's TemplateSyntaxError."""
    return set(_names_in(template))


@lru_cache(maxsize=4096)
def _names_in(template: str) -> frozenset[str]:
    """Each step asks this of a flow's texts in every language, and parsing is slow."""
    return frozenset(meta.find_undeclared_variables(_JINJA[False].parse(template)))
