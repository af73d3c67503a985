"""Arithmetic over quantities that keeps their units, and the library of formulas that is written in it."""

import ast
from collections.abc import Callable, Mapping
from decimal import Decimal, DecimalException
from functools import lru_cache
from math import inf

from pydantic import BaseModel, ConfigDict, ValidationError

from finance.errors import BadInput
from finance.language import Language, packaged_yaml
from finance.quantities import DAYS, MULTIPLE, NUMBER, PERCENT, POINTS, RATES, Dimension, Quantity, Unit

_PLAIN = (Dimension.NUMBER, Dimension.MULTIPLE)
_LONGEST = 2000


class Undefined(ArithmeticError):
    """The expression has no value for these inputs."""


class Unlike(Undefined):
    """The inputs are in currencies or units that cannot be combined."""


def evaluate(expression: str, values: Mapping[str, Quantity]) -> Quantity:
    """The value of `+ - * / **`, `abs`, `percent`, `days` and `pounds` over numbers and the names in `values`."""
    try:
        return _value(parse(expression), values)
    except DecimalException as error:
        raise Undefined(f"{expression} has no value here") from error


@lru_cache(maxsize=1024)
def parse(expression: str) -> ast.expr:
    if len(expression) > _LONGEST:
        raise Undefined(f"an expression may have {_LONGEST} characters at most")
    try:
        return ast.parse(expression.strip(), mode="eval").body
    except (SyntaxError, ValueError) as error:
        raise Undefined(f"{expression} is not arithmetic") from error


def names_in(expression: str) -> list[str]:
    """The values that it refers to."""
    nodes = list(ast.walk(parse(expression)))
    functions = [node.func for node in nodes if isinstance(node, ast.Call)]
    return list(dict.fromkeys(node.id for node in nodes if isinstance(node, ast.Name) and node not in functions))


def _value(node: ast.expr, values: Mapping[str, Quantity]) -> Quantity:
    match node:
        case ast.Constant(value=int() | float() as number) if number < inf:
            return Quantity(Decimal(str(number)), NUMBER)
        case ast.Name(id=name) if name in values:
            return Quantity(values[name].value, values[name].unit)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            inner = _value(operand, values)
            return Quantity(-inner.value, inner.unit)
        case ast.BinOp(left=left, op=ast.Div(), right=ast.Constant() as count):
            total = _value(left, values)
            return Quantity(_divide(total, _value(count, values)).value, total.unit)
        case ast.BinOp(left=left, op=operator, right=right) if type(operator) in _OPERATORS:
            return _OPERATORS[type(operator)](_value(left, values), _value(right, values))
        case ast.Call(func=ast.Name(id=name), args=[argument], keywords=[]) if name in _FUNCTIONS:
            return _FUNCTIONS[name](_value(argument, values))
    raise Undefined(f"{ast.unparse(node)} is not a number, a known name or arithmetic")


def _currency(left: Quantity, right: Quantity) -> str | None:
    first, second = left.unit.currency, right.unit.currency
    if first and second and first != second:
        raise Unlike(f"{first} and {second} cannot be combined")
    return first or second


def _fraction(quantity: Quantity) -> Decimal:
    return quantity.value / 100 if quantity.unit.dimension in RATES else quantity.value


def _add(left: Quantity, right: Quantity) -> Quantity:
    first, second = left.unit.dimension, right.unit.dimension
    if first in RATES and second in RATES:
        return Quantity(left.value + right.value, PERCENT if PERCENT in (left.unit, right.unit) else POINTS)
    if {first, second} <= {*RATES, *_PLAIN} and first != second:
        return Quantity(_fraction(left) + _fraction(right), MULTIPLE)
    # A table often prints its currency sign on some rows only, so a bare number takes the other's unit.
    if first != second and Dimension.NUMBER not in (first, second):
        raise Unlike(f"{first} and {second} cannot be added")
    return Quantity(left.value + right.value, Unit(second if left.unit == NUMBER else first, _currency(left, right)))


def _subtract(left: Quantity, right: Quantity) -> Quantity:
    total = _add(left, Quantity(-right.value, right.unit))
    return Quantity(total.value, POINTS) if left.unit == right.unit == PERCENT else total


def _multiply(left: Quantity, right: Quantity) -> Quantity:
    dimensions = {left.unit.dimension, right.unit.dimension}
    if dimensions == {Dimension.PER_SHARE, Dimension.SHARES}:
        return Quantity(left.value * right.value, Unit(Dimension.MONEY, _currency(left, right)))
    for kinds in ((Dimension.NUMBER,), _PLAIN, RATES):
        for factor, other in ((left, right), (right, left)):
            if factor.unit.dimension in kinds:
                return Quantity(_fraction(factor) * other.value, other.unit)
    raise Unlike(f"{left.unit.dimension} and {right.unit.dimension} cannot be multiplied")


def _divide(left: Quantity, right: Quantity) -> Quantity:
    first, second = left.unit.dimension, right.unit.dimension
    currency = _currency(left, right)
    if not right.value:
        raise Undefined("the divisor is zero")
    if first == second or (first in RATES and second in RATES):
        return Quantity(left.value / right.value, MULTIPLE)
    if second in _PLAIN or second in RATES:
        return Quantity(left.value / _fraction(right), left.unit)
    if (first, second) == (Dimension.MONEY, Dimension.SHARES):
        return Quantity(left.value / right.value, Unit(Dimension.PER_SHARE, currency))
    if first is Dimension.NUMBER:
        return Quantity(left.value / right.value, MULTIPLE)
    raise Unlike(f"{first} cannot be divided by {second}")


def _power(base: Quantity, exponent: Quantity) -> Quantity:
    if not {base.unit.dimension, exponent.unit.dimension} <= set(_PLAIN):
        raise Unlike("only a plain number has a power")
    if not base.value and exponent.value < 0:
        raise Undefined("the divisor is zero")
    return Quantity(base.value**exponent.value, base.unit)


_OPERATORS: dict[type[ast.operator], Callable[[Quantity, Quantity], Quantity]] = {
    ast.Add: _add,
    ast.Sub: _subtract,
    ast.Mult: _multiply,
    ast.Div: _divide,
    ast.Pow: _power,
}
_FUNCTIONS: dict[str, Callable[[Quantity], Quantity]] = {
    "abs": lambda quantity: Quantity(abs(quantity.value), quantity.unit),
    "percent": lambda quantity: Quantity(_fraction(quantity) * 100, PERCENT),
    "pounds": lambda quantity: Quantity(quantity.value, Unit(quantity.unit.dimension, "GBP")),
    "days": lambda quantity: Quantity(quantity.value, DAYS),
}


class Formula(BaseModel):
    """One entry of formulas.yaml; docs/extending.md describes the fields."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    en: tuple[str, ...]
    zh: tuple[str, ...] = ()
    expression: str
    not_for_banks: bool = False
    prefer_printed: bool = False
    non_gaap: bool = False

    def name(self, language: Language) -> str:
        return (self.zh if language == "zh" and self.zh else self.en)[0]


def load_formulas(team: Mapping[str, object]) -> dict[str, Formula]:
    """The built-in formulas, with a team's own added or put in their place."""
    built_in = packaged_yaml("finance", "formulas.yaml")
    assert isinstance(built_in, dict)
    formulas = {}
    for key, entry in {**built_in, **team}.items():
        try:
            formulas[key] = Formula.model_validate(entry)
            parse(formulas[key].expression)
        except (ValidationError, Undefined) as error:
            raise BadInput(
                f"The formula {key} in knowledge/formulas.yaml needs a list of names under `en` "
                "and an arithmetic `expression`. Compare it with docs/extending.md."
            ) from error
    return formulas
