import pickle

import pytest

from finance.errors import BadInput
from finance.facts import Statement
from finance.quantities import Dimension
from finance.vocabulary import Vocabulary

VOCABULARY = Vocabulary()


@pytest.mark.parametrize(
    ("label", "item"),
    [
        ("NET OPERATING REVENUES", "revenue"),
        ("其中：营业收入", "revenue"),
        ("一、营业总收入", "total_operating_revenue"),
        ("Net earnings (loss) (Note 4)", "net_income"),
        ("Profit for the year", "net_income"),
        ("五、净利润（净亏损以“－”号填列）", "net_income"),
        ("Net income attributable to Harrowgate Tools, Inc.", "net_income_attributable"),
        ("1.归属于母公司股东的净利润（净亏损以“-”号填列）", "net_income_attributable"),
        ("归属于上市公司股东的扣除非经常性损益的净利润", "net_income_recurring"),
        ("Less: Net income attributable to noncontrolling interests", "net_income_noncontrolling"),
        ("Accounts receivable, net of allowances of $95 and $103", "receivables"),
        ("Total Harrowgate stockholders’ equity", "equity_attributable"),
        ("Total liabilities and stockholders’ equity", "liabilities_and_equity"),
        ("Net cash provided by (used in) operating activities", "operating_cash_flow"),
        ("Net cash provided by operating activities of discontinued operations", None),
        ("Diluted earnings per share from continuing operations", None),
        ("Cost of services", None),
        ("Revenue (Europe)", None),
        ("Net surplus for the period", "net_income"),
        ("Surplus before taxation", "pretax_income"),
        ("Capital surplus", "paid_in_capital"),
        ("Surplus", None),
    ],
)
def test_a_label_names_the_item_that_an_analyst_would(label, item):
    assert VOCABULARY.item_for(label) == item


def test_inventories_in_a_cash_flow_statement_are_the_change_in_them():
    assert VOCABULARY.item_for("Inventories", Statement.BALANCE) == "inventory"
    assert VOCABULARY.item_for("Inventories", Statement.CASH_FLOW) == "change_in_inventory"


def test_the_heading_says_what_diluted_is():
    assert VOCABULARY.item_for("Diluted", section="Earnings per share") == "eps_diluted"
    assert VOCABULARY.item_for("Diluted", section="Shares used in computing earnings per share") == "shares_diluted"
    assert VOCABULARY.item_for("Diluted") is None


def test_gross_margin_is_an_amount_or_a_rate():
    assert VOCABULARY.item_for("Gross margin") == "gross_profit"
    assert VOCABULARY.item_for("Gross margin", dimension=Dimension.PERCENT) == "reported_gross_margin"


def test_every_item_has_both_names_and_stands_in_for_a_real_one():
    for item in VOCABULARY.items.values():
        assert set(item.names) == {"en", "zh"}
        assert item.otherwise is None or item.otherwise in VOCABULARY.items


def test_no_tag_belongs_to_two_items():
    tags = [tag for item in VOCABULARY.items.values() for tag in item.tags]
    assert len(tags) == len(set(tags))
    assert VOCABULARY.item_for_tag("us-gaap:InventoryNet") == "inventory"


def test_a_team_adds_labels_and_items_without_losing_the_shipped_ones():
    own = {"revenue": {"labels": ["Billings recognised"]}, "arr": {"labels": ["Annual recurring revenue"]}}
    vocabulary = pickle.loads(pickle.dumps(Vocabulary(own)))
    assert vocabulary.item_for("Billings recognised") == vocabulary.item_for("Net sales") == "revenue"
    assert vocabulary.item_for("Annual recurring revenue") == "arr"
    assert VOCABULARY.item_for("Billings recognised") is None


@pytest.mark.parametrize("entry", [{"labels": "ARR"}, {"lables": ["ARR"]}, {"dimension": "furlongs"}, "ARR"])
def test_a_mistake_in_a_teams_entry_names_the_entry(entry):
    with pytest.raises(BadInput, match="'arr'"):
        Vocabulary({"arr": entry})
