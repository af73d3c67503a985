from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from finance.formulas import Undefined, evaluate
from finance.printing import show
from finance.quantities import MULTIPLE, NUMBER, PERCENT, SHARES, Dimension, Quantity, Unit
from tests.properties import seeded

NAMES = ("a", "b", "c")
UNITS = [Unit(Dimension.MONEY, "USD"), Unit(Dimension.MONEY, "CNY"), Unit(Dimension.PER_SHARE, "USD")]
UNITS += [PERCENT, NUMBER, MULTIPLE, SHARES, Unit(Dimension.DAYS)]


def expressions(leaves, operators, functions):
    def compound(inner):
        joined = st.builds("({} {} {})".format, inner, st.sampled_from(operators), inner)
        return joined | st.builds("{}({})".format, st.sampled_from(functions), inner)

    return st.recursive(st.sampled_from(leaves), compound, max_leaves=6)


def values(numbers, units):
    return st.fixed_dictionaries(dict.fromkeys(NAMES, st.builds(Quantity, numbers, st.sampled_from(units))))


@seeded
@given(
    expressions(
        [*NAMES, "0", "2", "0.5", "365", "1e308", "999999", "True", "'s'", "1j", "unknown"],
        ["+", "-", "*", "/", "**", "%", ","],
        ["-", "percent", "days", "abs", "max", "positive", "open"],
    ),
    values(st.decimals(-(10**13), 10**13, places=2), UNITS),
)
def test_any_expression_has_a_value_that_can_be_shown_or_is_undefined(expression, quantities):
    with suppress(Undefined):
        result = evaluate(expression, quantities)
        assert result.value.is_finite()
        assert show(result, "en")


@seeded
@given(expressions(NAMES, ["+", "-", "*"], ["-"]), values(st.integers(-9999, 9999).map(Decimal), [NUMBER]))
def test_arithmetic_on_plain_numbers_is_exact(expression, quantities):
    exact = eval(expression, {name: Fraction(one.value) for name, one in quantities.items()})
    assert evaluate(expression, quantities).value == exact


@pytest.mark.parametrize("expression", ["0 ** -2", "1 / 0 ** -2", "1e999", "1 / 1e999"])
def test_nothing_is_infinite(expression):
    with pytest.raises(Undefined):
        evaluate(expression, {})
