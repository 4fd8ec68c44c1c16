"""Terms: the business's own numbers, such as a return window. A pack declares them, and the lead edits them.

A value is plain JSON, like any other that a flow sees. `handrail.domain.money` says why that is exact.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, Literal, Self

from babel.numbers import get_currency_precision, is_currency
from pydantic import Field, model_validator

from handrail.domain.base import Json, Model
from handrail.domain.hours import Hours
from handrail.domain.money import decimal
from handrail.domain.schema import Schema, Text

HOURS = "hours"  # answers and the history treat them as one more term, so none may have this name
LARGEST = 10**11  # with four decimals, as many digits as a float spells exactly
MAX_CURRENCIES = 50

Number = int | float
Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,63}$")]
_CAUSES = {
    "number": "it should be a number",
    "whole": "it should be a whole number",
    "decimals": "it may have at most {limit} decimals",
    "least": "it should be at least {limit}",
    "most": "it should be at most {limit}",
    "map": 'it should map at most {limit} currencies to amounts, as in {{"USD": 100}}',
    "currency": "{limit} is not a currency's code, such as USD",
    "hours": "{limit}",
}


class BadValue(ValueError):
    def __init__(self, cause: str, limit: object = "") -> None:
        super().__init__(_CAUSES[cause].format(limit=limit))
        self.cause = cause


class Term(Schema):
    title: Text
    type: Literal["integer", "number", "money"]  # money is a map from currency to amount
    value: Number | dict[str, Number]  # until the lead changes it
    min: Number = 0  # for money, of each amount
    max: Number | None = None

    @model_validator(mode="after")
    def _value_fits(self) -> Self:
        try:
            self.checked(self.value)
        except BadValue as error:
            raise ValueError(f"its `value` is wrong: {error}") from None
        return self

    def checked(self, value: Any) -> Any:
        """The value as it is stored. Raises `BadValue`."""
        if self.type != "money":
            return self._number(value, 0 if self.type == "integer" else 4)
        if not isinstance(value, dict) or len(value) > MAX_CURRENCIES:
            raise BadValue("map", MAX_CURRENCIES)
        for code in value:
            if not is_currency(code):
                raise BadValue("currency", repr(str(code)[:20]))
        return {code: self._number(amount, get_currency_precision(code)) for code, amount in value.items()}

    def _number(self, value: Any, decimals: int) -> Number:
        if type(value) not in (int, float) or value != value:
            raise BadValue("number")
        if value < (least := max(self.min, -LARGEST)):
            raise BadValue("least", least)
        if value > (most := LARGEST if self.max is None else min(self.max, LARGEST)):
            raise BadValue("most", most)
        if decimal(value).scaleb(decimals) % 1:
            raise BadValue("decimals", decimals) if decimals else BadValue("whole")
        return int(value) if value == int(value) else float(value)


class Edited(Model):
    """What the lead has set, above the pack's own values."""

    values: Json = {}
    hours: Hours | None = None
    version: int = 0  # rises with each change
    lost: bool = False  # Redis lost these and nothing could rebuild them, so they may be out of date

    def over(self, declared: Mapping[str, Term]) -> Json:
        """Every term's value. One that the pack has since ruled out gives way to the pack's."""
        values = {name: term.checked(term.value) for name, term in declared.items()}
        for name in values.keys() & self.values.keys():
            with suppress(BadValue):
                values[name] = declared[name].checked(self.values[name])
        return values
