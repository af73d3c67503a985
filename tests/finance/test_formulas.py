from decimal import Decimal

import pytest

from finance.errors import BadInput
from finance.formulas import Undefined, Unlike, evaluate, load_formulas, names_in
from finance.quantities import PERCENT, SHARES, Dimension, Quantity, Unit
from finance.vocabulary import Vocabulary

VALUES = {
    "sales": Quantity(Decimal(200), Unit(Dimension.MONEY, "USD")),
    "profit": Quantity(Decimal(50), Unit(Dimension.MONEY, "USD")),
    "yuan": Quantity(Decimal(50), Unit(Dimension.MONEY, "CNY")),
    "shares": Quantity(Decimal(20), SHARES),
    "high": Quantity(Decimal(30), PERCENT),
    "low": Quantity(Decimal(20), PERCENT),
}


@pytest.mark.parametrize(
    ("expression", "value", "unit"),
    [
        ("sales - profit", "150", "USD"),
        ("sales / profit", "4", "x"),
        ("percent(profit / sales)", "25", "%"),
        ("high - low", "10", "pp"),
        ("(high + low) / 2", "25", "%"),
        ("profit * (1 - low)", "40", "USD"),
        ("profit / shares", "2.5", "USD/share"),
        ("days(365 * profit / sales)", "91.25", "days"),
        ("percent((sales / profit) ** (1 / 2) - 1)", "100", "%"),
        ("low * (sales / profit)", "80", "%"),
    ],
)
def test_a_result_has_the_unit_that_follows_from_its_inputs(expression, value, unit):
    result = evaluate(expression, VALUES)
    assert (result.value, result.unit.code) == (Decimal(value), unit)


@pytest.mark.parametrize("expression", ["sales + yuan", "yuan / sales", "sales + shares", "sales * profit"])
def test_unlike_quantities_do_not_combine(expression):
    with pytest.raises(Unlike):
        evaluate(expression, VALUES)


@pytest.mark.parametrize(
    "expression",
    ["sales / 0", "sales.value", "open('x')", "unknown + 1", "sales +", "9 ** 9 ** 9", "(0 - 1) ** 0.5", "1+" * 2000],
)
def test_anything_but_arithmetic_with_a_value_is_refused(expression):
    with pytest.raises(Undefined):
        evaluate(expression, VALUES)


def test_every_formula_rests_on_line_items_and_other_formulas():
    formulas = load_formulas({})
    known = {*Vocabulary().items, *formulas, "price", "period_days"}
    assert {name for formula in formulas.values() for name in names_in(formula.expression)} <= known
    assert all(formula.zh for formula in formulas.values())


def test_a_teams_broken_formula_is_named():
    with pytest.raises(BadInput, match="rule_of_40"):
        load_formulas({"rule_of_40": {"en": ["rule of 40"], "expression": "revenue +"}})
