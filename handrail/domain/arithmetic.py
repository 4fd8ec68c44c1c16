"""The model's `calculate`: sums in decimal, so that 0.1 + 0.2 is 0.3."""

import ast
import operator
from collections.abc import Callable
from decimal import Decimal

from handrail.domain.base import Json

MAX_LENGTH = 400
_OPERATORS: dict[type, Callable[[Decimal, Decimal], Decimal]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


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
        result = value(ast.parse(source, mode="eval").body)
        return {"value": f"{min(result, round(result, 6), key=lambda it: len(f'{it:f}')):f}"}
    except (SyntaxError, ValueError, ArithmeticError, RecursionError):
        return {"error": f"give only numbers, + - * / and brackets, in at most {MAX_LENGTH} characters"}
