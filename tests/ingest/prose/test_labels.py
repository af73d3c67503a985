import pytest

from finance.facts import Aspect
from tests.ingest.filings import INCOME, printed, read, when


@pytest.mark.parametrize(
    ("sentence", "described"),
    [
        (
            "We received cash of $321 million in connection with a note and proceeds of $98 million from a sale.",
            [("received cash", "in connection with a note"), ("proceeds", "from a sale")],
        ),
        ("The Company recognized a $2.3 billion gain on the sale of Bolt.", [("gain", "on the sale of Bolt")]),
        (
            "The Company announced that its Board of Directors had authorized a buyback of up to $9 billion.",
            [("authorized a buyback", "its Board of Directors")],
        ),
        (
            "The Company paid $0.6 million and $0.5 million in commitment fees in 2024 and 2023, respectively.",
            [("paid commitment fees", "")] * 2,
        ),
        (
            "The exit charge consisted of $4 million of severance and related benefits and $2 million of lease costs.",
            [("severance and related benefits", "exit charge"), ("lease costs", "exit charge")],
        ),
        ("Purchase obligations, for terms over one year, total $24.5 billion.", [("Purchase obligations", "")]),
        (
            "We recorded a settlement charge of $205 million ($158 million after-tax).",
            [("settlement charge", ""), ("settlement charge after-tax", "")],
        ),
        ("We contributed $250 million to our U.S. pension plans.", [("contributed our U.S. pension plans", "")]),
        (
            "Revenue fell 16% as a result of a 27% decrease in unit shipments.",
            [("Revenue", ""), ("unit shipments", "")],
        ),
        ("We issued $750 million of 5.25% senior notes.", [("issued 5.25% senior notes", "")]),
    ],
)
def test_a_figure_is_named_by_its_own_words_and_not_by_its_neighbours(sentence, described):
    assert [(fact.label, fact.section) for fact in read(sentence).facts] == described


def test_a_price_after_an_aside_is_the_main_clauses():
    report = read("We completed the sale of Bolt, of which a subsidiary owned a 50% interest, for $328 million.")
    assert printed(report, "$328 million").label == "completed the sale of Bolt"


def test_what_something_includes_is_not_the_whole_line_item():
    [fact] = read("Cost of sales includes advertising expense of $50 million.").facts
    assert (fact.label, fact.item) == ("advertising expense", None)


@pytest.mark.parametrize(
    ("sentence", "years"),
    [
        ("The loss ratio fell from 85.0% to 84.0% in 2024 compared to the prior year.", [2023, 2024]),
        ("Occupancy improved from 91.2% in 2022 to 93.8% in 2024.", [2022, 2024]),
        ("We increased the facility from $2 billion to $5 billion in 2024.", [2024]),
        ("Rent was $3.5 million in both 2024 and 2023 and $3.0 million in 2022.", [2024, 2023, 2022]),
        ("We had a $22 million benefit from insurance and a charge of $57 million.", [2024, 2024]),
        ("We had 23.4 million subscribers, up from 19.8 million at the end of 2023.", [2024, 2023]),
        ("Freight was $912 million in 2024 (2023: $870 million).", [2024, 2023]),
        ("Rent was $54 million, compared with $50 million in 2023, an increase of 8%.", [2024, 2023, 2024]),
        ("截至2024年12月31日，银行借款人民币17,000万元(2023年12月31日：人民币20,100万元)。", [2024, 2023]),
    ],
)
def test_an_earlier_value_is_never_given_the_period_of_the_later_one(sentence, years):
    assert [when(fact)[0] for fact in read(sentence).facts] == years


def test_a_change_is_carried_on_by_by_and_a_limit_is_none():
    report = read("Sales fell for drills by $58 million and saws by $19 million.", "We may pay up to $650 million.")
    assert [(fact.aspect, fact.quantity.value > 0) for fact in report.facts] == [
        (Aspect.CHANGE, False),
        (Aspect.CHANGE, False),
        (Aspect.LEVEL, True),
    ]


def test_under_a_segments_heading_a_figure_that_the_group_also_has_is_the_segments():
    segments = """
        | (in millions) | 2024 | 2023 |
        |---|---|---|
        | Net sales: | | |
        | Power Tools | 3,000 | 2,800 |
        | Garden | 1,200 | 1,100 |
        | Operating income: | | |
        | Power Tools | 1,000 | 900 |
        | Garden | 300 | 220 |
    """
    told = "We recorded an inventory write-down of ${} million."
    report = read(INCOME, "# Segments", segments, told.format(65), "# Garden", told.format(13), "We sold 9,100 mowers.")
    assert [printed(report, text).segment for text in ("$65 million", "$13 million", "9,100")] == [None, "Garden", None]
