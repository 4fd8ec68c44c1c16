import json
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handrail.domain.templates import PackFault, evaluate, render


@pytest.mark.parametrize(
    ("source", "as_json"),
    [
        ("0.1 + 0.2", "0.3"),
        ("'19.99' | number * 3", "59.97"),
        ("[33.1, 33.2, 33.7] | sum <= 100", "true"),
        ("[{'price': 1.1}, {'price': 2.2}] | sum('price')", "3.3"),
        ("21.99 - 19.99", "2.0"),
        ("0.3 / 0.1", "3.0"),
        ("100.0 / 3 * 3", "100.0"),
        ("2.675 | round(2)", "2.68"),
        ("1.1 | round(2, 'ceil')", "1.1"),
        ("4.35 | round(2, 'floor')", "4.35"),
        ("[59, 29] | map('number') | sum | round(2)", "88"),
        ("'59' | number", "59.0"),
        ("[[1], [2]] | sum(start=[]) + [3] * 2", "[1, 2, 3, 3]"),
        ("{'paid': 0, 'price': 59} | first_number('paid', 'price')", "0"),
        ("{'paid': none, 'price': '5.5'} | first_number('paid', 'price')", "5.5"),
    ],
)
def test_arithmetic_is_decimal_and_keeps_its_json_type(source, as_json):
    assert json.dumps(evaluate(source, {})) == as_json


@given(st.lists(st.decimals(-(10**9), 10**9, places=3), max_size=20))
def test_no_error_creeps_in_between_steps(prices):
    total = 0
    for price in prices:
        stored = json.dumps(evaluate("total + price | number", {"total": total, "price": str(price)}))
        total = json.loads(stored)
    assert Decimal(str(total)) == sum(prices)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("1234.5 | money", "1,234.50"),
        ("99.0 | money", "99"),
        ("1.005 | money", "1.01"),
        ("-0.001 | money", "0"),
        ("'100.00' | money('usd')", "100 USD"),
        ("1499.5 | money('JPY')", "1,500 JPY"),
        ("12.5 | money('KWD')", "12.500 KWD"),
        ("12.5 | money('points')", "12.50 POINTS"),
    ],
)
def test_money_has_its_currencys_own_decimals(source, said):
    assert render(f"{{{{ {source} }}}}", {}) == said


@pytest.mark.parametrize("value", [None, True, "free", "nan", "1e999", [1]])
@pytest.mark.parametrize("source", ["x | number", "x | money('USD')", "{'paid': x} | first_number('paid')"])
def test_what_is_no_number_is_a_fault(source, value):
    with pytest.raises(PackFault):
        evaluate(source, {"x": value})
