"""A calculation as a spreadsheet formula."""

import ast
from collections.abc import Callable
from decimal import Decimal

from finance.formulas import parse
from finance.quantities import RATES, Dimension, Unit
from query.figures import Calculation, Figure

_SIGNS = {ast.Add: ("+", 1), ast.Sub: ("-", 1), ast.Mult: ("*", 2), ast.Div: ("/", 2), ast.Pow: ("^", 3)}
_TIGHTEST = 4
SCALED = (Dimension.MONEY, Dimension.SHARES)


def divisor(unit: Unit, scale: int) -> Decimal:
    """What a value is divided by for its cell.

    Amounts share one scale and rates are fractions, so formulas need no factors.
    """
    return Decimal(scale if unit.dimension in SCALED else 100 if unit.dimension in RATES else 1)


def formula(figure: Figure, reference: Callable[[Figure], str | None], scale: int, outer: int = 0) -> str:
    """Without the "=". `reference` names the cell of an input; one that has no cell is worked out in place."""
    assert isinstance(figure.support, Calculation)
    inputs = figure.support.inputs
    # A bare number may be a count or an amount that lost its currency, so such arithmetic is done in base units.
    mixed = any(one.quantity.unit.dimension is Dimension.NUMBER for one in inputs.values())

    def named(name: str, binding: int) -> str:
        one = inputs[name]
        unscaled = mixed and one.quantity.unit.dimension in SCALED
        text = reference(one) or formula(one, reference, scale, _TIGHTEST if unscaled else binding)
        return f"({text}*{scale})" if unscaled else text

    node = parse(figure.support.expression)
    if mixed and figure.quantity.unit.dimension in SCALED:
        return f"(({_written(node, named, 0)})/{scale})"
    return _written(node, named, outer)


def _written(node: ast.expr, named: Callable[[str, int], str], outer: int) -> str:
    match node:
        case ast.Name(id=name):
            return named(name, outer)
        case ast.BinOp(left=left, op=operator, right=right):
            sign, binding = _SIGNS[type(operator)]
            text = f"{_written(left, named, binding + (binding == 3))}{sign}{_written(right, named, binding + 1)}"
            return f"({text})" if binding < outer else text
        case ast.UnaryOp(operand=operand):
            return f"(-{_written(operand, named, _TIGHTEST)})"
        case ast.Call(func=ast.Name(id="abs"), args=[argument]):
            return f"ABS({_written(argument, named, 0)})"
        case ast.Call(args=[argument]):  # The other functions only name the unit.
            return _written(argument, named, outer)
    return ast.unparse(node)
