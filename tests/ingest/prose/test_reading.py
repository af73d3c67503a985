from decimal import Decimal

import pytest

from finance.facts import Aspect, Basis, Measure
from finance.periods import Part
from finance.sources import Kind
from tests.ingest.filings import INCOME, MILLION, printed, read, when


def test_respectively_pairs_figures_with_years():
    report = read(
        "Advertising expense was $4.0 billion, $3.9 billion and $3.5 billion in 2024, 2023 and 2022, respectively."
    )
    assert [(fact.item, fact.period.fiscal_year) for fact in report.facts] == [
        ("advertising_expense", year) for year in (2024, 2023, 2022)
    ]
    assert printed(report, "$3.5 billion").quantity.value == 3500 * MILLION


def test_a_list_that_cannot_be_paired_gives_nothing():
    assert not read("Rent was $4.0 million, $3.9 million and $3.5 million in 2024 and 2023.").facts


def test_what_is_compared_with_has_its_own_period():
    report = read("Net income fell 15% to $44 million, compared with $52 million, or $1.05 per share, for 2023.")
    change = printed(report, "15%")
    assert (change.aspect, change.quantity.value, change.period.fiscal_year) == (Aspect.CHANGE, -15, 2024)
    assert (printed(report, "$44 million").aspect, when(printed(report, "$44 million"))[0]) == (Aspect.LEVEL, 2024)
    assert when(printed(report, "$52 million"))[0] == when(printed(report, "$1.05"))[0] == 2023


def test_headcount_is_the_count_that_is_employed():
    report = read("As of December 31, 2024, we employed about 9,800 people, of which 3,700 employees are in unions.")
    assert (printed(report, "9,800").item, printed(report, "9,800").period.instant) == ("employees", True)
    assert printed(report, "3,700").item is None


def test_chinese_figures_keep_their_subject_across_commas():
    report = read("2024年前三季度公司实现营业收入219.9亿元，同比增长11.4%；归母净利润23.5亿元，同比下降20.5%。")
    assert [(fact.item, fact.aspect, fact.quantity.value) for fact in report.facts] == [
        ("revenue", Aspect.LEVEL, Decimal("219.9e8")),
        ("revenue", Aspect.CHANGE, Decimal("11.4")),
        ("net_income_attributable", Aspect.LEVEL, Decimal("23.5e8")),
        ("net_income_attributable", Aspect.CHANGE, Decimal("-20.5")),
    ]
    assert {when(fact) for fact in report.facts} == {(2024, Part.NINE_MONTHS)}


def test_the_ten_shares_of_a_dividend_plan_are_no_figure():
    [fact] = read("公司拟向全体股东每10股派发现金红利4.5元。").facts
    assert "每10股派发现金红利" in fact.label


def test_a_sentence_keeps_its_item_only_where_the_statements_agree():
    report = read(INCOME, "Net sales were $4.2 billion in 2024.", "Net sales were $1.2 billion in 2024.")
    assert (printed(report, "$4.2 billion").item, printed(report, "$4.2 billion").checked) == ("revenue", True)
    assert printed(report, "$1.2 billion").item is None


def test_a_list_of_expectations_is_guidance_for_the_year_that_introduces_it():
    release = read(
        "For 2025, the company expects:",
        "• Capital expenditures of $400 million to $450 million.",
        kind=Kind.EARNINGS_RELEASE,
    )
    [fact] = release.facts
    assert (fact.item, fact.basis, when(fact)) == ("capex", Basis.FORECAST, (2025, Part.YEAR))
    assert (fact.forecast.low, fact.forecast.high) == (400 * MILLION, 450 * MILLION)


def test_a_speaker_who_turns_to_a_segment_speaks_of_it_until_turning_back():
    call = read(
        "Revenue was $900 million. Now to Power Tools. Revenue was $610 million, up 8% and 9% in constant currency.",
        "Now back to total company results. Operating income was $130 million. We expect revenue of $950 million.",
        kind=Kind.TRANSCRIPT,
        part=Part.Q1,
        speaker="Chief Financial Officer",
    )
    assert [printed(call, text).segment for text in ("$900 million", "$610 million", "$130 million")] == [
        None,
        "Power Tools",
        None,
    ]
    assert (printed(call, "8%").measure, printed(call, "9%").measure) == (Measure.STATUTORY, Measure.CONSTANT_CURRENCY)
    assert (when(printed(call, "$950 million")), printed(call, "$950 million").basis) == (
        (2024, Part.Q2),
        Basis.FORECAST,
    )


def labels(sentence):
    return [fact.label for fact in read(sentence).facts]


def test_an_amount_that_is_a_verbs_object_is_named_by_the_words_after_it():
    assert labels("We had $7 billion of undistributed earnings and $3.2 billion of unused credit lines.") == [
        "undistributed earnings",
        "unused credit lines",
    ]
    [fact] = read("In total, $4.1 billion remained available for repurchases.").facts
    assert (fact.label, fact.section) == ("remained available", "for repurchases")


def test_a_count_keeps_its_own_noun_and_place_and_not_those_of_the_count_before():
    assert labels("We hold 7,370 issued patents and 2,935 applications in Canada.") == [
        "hold issued patents",
        "hold applications in Canada",
    ]


def test_headcount_goes_by_many_words_but_never_by_a_part_of_the_world():
    for whole in (
        "We had approximately 83,700 employees worldwide.",
        "We had 1,138 stores and approximately 83,700 employees.",
        "We employed approximately 83,700 associates.",
        "We had a skilled workforce made up of approximately 83,700 employees.",
        "公司在职员工总数为83,700人。",
    ):
        assert printed(read(whole), "83,700").item == "employees"
    assert printed(read("We had 26,000 employees in the United States."), "26,000").segment == "United States"


def test_a_write_down_is_no_fall():
    [fact] = read("We recorded an inventory write-down of $65 million.").facts
    assert (fact.aspect, fact.quantity.value) == (Aspect.LEVEL, 65 * MILLION)


def test_a_section_number_and_a_products_name_are_no_figures():
    text = "2.5.2 Deliveries rose. We build the 737. The 737 is popular. In the 737 program, 737 deliveries rose 4%."
    assert [fact.quantity.as_printed for fact in read(text).facts] == ["4%"]


def test_the_markets_revenue_is_not_the_companys():
    [fact] = read("The global market for tools had revenue of $90 billion in 2024.").facts
    assert fact.item is None


@pytest.mark.parametrize(
    ("sentence", "figure", "change"),
    [
        ("These decreases were partly offset by a 3% increase in our average price to $41 thousand.", "3%", 3),
        ("Lower freight rates increased margins 3%.", "3%", 3),
        ("Tariffs reduced sales growth by 3%.", "3%", -3),
        ("Sales were 12.5% up on last year.", "12.5%", Decimal("12.5")),
        ("Sales were 4% down on last year.", "4%", -4),
        ("Orders showed a 9% year-over-year decrease.", "9%", -9),
        ("Royalties declined $120 million, or 80%, to $30 million.", "80%", -80),
        ("We reduced the average length of a repair in our workshops by 6%.", "6%", -6),
        ("The strike cut into output, with decreases in sales by 7% to $9 million and profit by 8%.", "8%", -8),
    ],
)
def test_a_change_has_the_sign_of_its_own_words(sentence, figure, change):
    fact = printed(read(sentence), figure)
    assert (fact.aspect, fact.quantity.value) == (Aspect.CHANGE, change)


def test_a_share_after_a_word_of_growth_is_no_change():
    report = read("Of our spending, 30% was for plant improvements and 45% was for software.")
    assert printed(report, "45%").aspect is Aspect.LEVEL


def test_brackets_in_a_values_place_make_it_negative_and_those_of_an_aside_do_not():
    report = read("Operating profit was (£5m) (2023: (£2m)). Spending on tools (£7m) was steady.")
    assert [(fact.quantity.value / MILLION, fact.period.fiscal_year) for fact in report.facts] == [
        (-5, 2024),
        (-2, 2023),
        (7, 2024),
    ]


@pytest.mark.parametrize(
    ("sentence", "years"),
    [
        ("Cash was $72 million at December 31, 2024 and $90 million December, 31 2023.", [2024, 2023]),
        ("The unused 2024 tax losses of $1,948,400 (2023: $900,000) are not recognised.", [2024, 2023]),
        ("Profit rose for Q4 to $51 million from $39 million in Q4 2023.", [2024, 2023]),
        ("There were 740,000 shares available under the 2020 Plan.", [2024]),
        ("Other income fell $9 million due to a gain in the first quarter of 2023.", [2024]),
        ("In 2023 we built a foundry for $8 million. During the reporting period, rent was $2 million.", [2023, 2024]),
    ],
)
def test_a_figure_does_not_take_the_year_of_a_comparative_a_name_or_a_reason(sentence, years):
    assert [fact.period.fiscal_year for fact in read(sentence).facts] == years


def test_a_small_workforce_may_be_counted_in_words():
    [fact] = read("We only have five employees. One of them is part-time.").facts
    assert (fact.item, fact.quantity.value) == ("employees", 5)


def test_circa_is_neither_a_decimal_point_nor_a_part_of_the_name():
    report = read("Revenue grew c.5%. Assets under management were c.£950m (2023: c.£900m).")
    assert [(fact.item, fact.quantity.value) for fact in report.facts] == [
        ("revenue", 5),
        ("assets_under_management", 950 * MILLION),
        ("assets_under_management", 900 * MILLION),
    ]


def test_amounts_that_are_written_in_full_are_not_scaled_by_the_unit_of_the_statements():
    told = ["Rent was $255,000.", "Audit fees were $853,000.", "Donations were $12,000."]
    report = read(INCOME.replace("in millions", "in thousands").replace("$4,200", "$4,200,000"), *told)
    assert printed(report, "$12,000").quantity.value == 12_000
