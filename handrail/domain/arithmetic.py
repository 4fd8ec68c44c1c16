"""The model's `calculate`: sums in decimal, so that 0.1 + 0.2 is 0.3, and days to or from a date."""

import ast
import operator
import re
from collections.abc import Callable
from datetime import date, timedelta
from decimal import Decimal

from handrail.domain.base import Json

MAX_LENGTH = 400
DAY = r"\d{4}-\d\d-\d\d(?![\d.])"
_ON_DATES = re.compile(rf"({DAY}) *(?:- *({DAY})|([+-]) *(\d+)(?: *days?)?)")
_OPERATORS: dict[type, Callable[[Decimal, Decimal], Decimal]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def _on_dates(source: str) -> str:
    if not (match := _ON_DATES.fullmatch(source)):
        raise ValueError(source)
    start = date.fromisoformat(match[1])
    if match[2]:
        return str((start - date.fromisoformat(match[2])).days)
    return (start + timedelta(days=int(match[3] + match[4]))).isoformat()


def calculate(expression: str) -> Json:
    source = expression.strip()

    def value(node: ast.expr) -> Decimal:
        match node:
            case ast.Constant(value=int() | float()):
                return Decimal(ast.get_source_segment(source, node) or "")
            case ast.UnaryOp(op=ast.USub()):
                return -value(node.operand)
            case ast.BinOp() if type(node.op) in _OPERATORS:
                return _OPERATORS[type(node.op)](value(node.left), value(node.right))
        raise ValueError(source)

    try:
        if len(source) > MAX_LENGTH:
            raise ValueError(source)
        if re.search(DAY, source):  # or 2026-10-19 would be two subtractions
            return {"value": _on_dates(source)}
        result = value(ast.parse(source, mode="eval").body)
        return {"value": f"{min(result, round(result, 6), key=lambda it: len(f'{it:f}')):f}"}
    except (SyntaxError, ValueError, ArithmeticError, RecursionError):
        forms = "numbers with + - * / and brackets, YYYY-MM-DD + or - N days, or a date minus a date"
        return {"error": f"give {forms}, in at most {MAX_LENGTH} characters"}
