"""Data as it comes: reading a thing's fields where a pack names them by expression.

A pack says `owner: customer_id` or `owner: customer.id`. An expression is evaluated once, where the thing
arrives, and its value is kept under the expression's own text. From then on `thing[slot.owner]` reads both.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any

from jinja2 import TemplateSyntaxError

from handrail.domain.base import Json
from handrail.domain.templates import PackFault, evaluate, names_in

ABSENT: Any = object()


@lru_cache(maxsize=1024)
def variables(source: str) -> frozenset[str]:
    """The fields that an expression starts from. A field's own name, such as `order-id`, has none."""
    if set(source) & set(".[|~( "):
        with suppress(TemplateSyntaxError, RecursionError):
            return frozenset(names_in(f"{{% set _ = {source} %}}"))
    return frozenset()


def value_of(thing: Json, source: str) -> Any:
    """A field of that very name wins, however odd the name. ABSENT if there is neither field nor value."""
    if source in thing:
        return thing[source]
    return computed(thing, source) if not variables(source).isdisjoint(thing) else ABSENT


def computed(thing: Json, expression: str) -> Any:
    try:
        return evaluate(expression, thing)
    except PackFault:
        return ABSENT


def shaped(thing: Any, sources: Iterable[str | None]) -> Any:
    """The thing, with each of these expressions as a field."""
    if not isinstance(thing, dict):
        return thing
    values = {source: value_of(thing, source) for source in sources if source}
    return thing | {source: value for source, value in values.items() if value is not ABSENT}


def wanted(data: Json, source: str) -> Any:
    """What a call's `result` names, or None. With no `result`, it is all that the tool answered."""
    if not source:
        return data["result"] if data.keys() == {"result"} else data
    found = value_of({"result": data} | data if variables(source) else data, source)
    return None if found is ABSENT else found
