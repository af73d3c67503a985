from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from finance.printing import show
from finance.quantities import Dimension, Quantity, Unit
from finance.quantity_text import find_quantities, parse_cell
from finance.units import WORDS, read_unit
from tests.properties import seeded

PIECES = [
    *"0123456789,.()-–%$£ /'年月日万亿元成分之两十百点Qqm",
    "FY",
    "20",
    "bn",
    " to ",
    "Dec ",
    "half",
    "倍",
    *"²٣１①İſ～±",
    *("US$", "bp", " per share", " weeks ended ", "TTM", "季度", "单位：", "外，"),
    "0" * 30,
]
JUMBLE = st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.text(max_size=60)


def figures(text, currency=None):
    return [(one.quantity.value, one.quantity.unit.code) for one in find_quantities(text, currency)]


@pytest.mark.parametrize(
    ("text", "value", "unit", "step"),
    [
        ("deposits of $2.4tn", "2.4e12", "USD", "1e11"),
        ("sales were A$14.7bn.", "14.7e9", "AUD", "1e8"),
        ("RMB82.3bn", "82.3e9", "CNY", "1e8"),
        ("28bp lower", "0.28", "pp", "0.01"),
        ("研发费用12,255万元", "122550000", "CNY", "1e4"),
        ("回落3.5个百分点", "3.5", "pp", "0.1"),
        ("收入669.5亿美元", "66.95e9", "USD", "1e7"),
        ("同比提升3.8pct", "3.8", "pp", "0.1"),
        ("收入9.12億港元", "9.12e8", "HKD", "1e6"),
        ("EPS of 73.3 cps", "0.733", "USD/share", "0.001"),
        ("同比-1.2%", "-1.2", "%", "0.1"),
        ("同比＋１１.４％", "11.4", "%", "0.1"),
        ("a loss of $(5) million", "-5e6", "USD", "1e6"),
        ("a charge ($5 million)", "5e6", "USD", "1e6"),
        ("$4.75 per diluted share", "4.75", "USD/share", "0.01"),
        ("45 cents a share", "0.45", "USD/share", "0.01"),
        ("每股派现27.99元", "27.99", "CNY/share", "0.01"),
        ("about 117,100 people", "117100", "", "1"),
        ("增长三成", "30", "%", "10"),
        ("净利润为负2亿元", "-2e8", "CNY", "1e8"),
        ("误差正负2%", "2", "%", "1"),
        ("约两亿元", "2e8", "CNY", "1e8"),
        ("fell by more than a quarter in 2015", "25", "%", "4"),
        ("sales doubled", "2", "x", "0.3"),
        ("$2019 million", "2019e6", "USD", "1e6"),
        ("营收2024万元", "20240000", "CNY", "1e4"),
    ],
)
def test_shorthand_is_read_in_base_units_with_its_precision(text, value, unit, step):
    (found,) = find_quantities(text)
    assert (found.quantity.value, found.quantity.unit.code, found.quantity.step) == (
        Decimal(value),
        unit,
        Decimal(step),
    )
    assert text[found.start : found.end] == found.quantity.as_printed


@pytest.mark.parametrize(
    "text",
    [
        "3M's 2018 10-K",
        "3M days inventory",
        "F-35s on 7nm, and COVID-19",
        "600519.SH 与 002099 的8英寸产线",
        "see Note 4 on page 60 of ACME_2018_10K.pdf",
        "(1) first; 2) second",
        "as of December 31, 2019, in the first half of FY20",
        "2025年1-9月，25Q3，17-19三年",
        "the S&P 500",
        "paid once a quarter, as a quarter ago",
    ],
)
def test_years_tickers_names_and_list_numbers_are_not_figures(text):
    assert figures(text) == []


def test_the_lower_end_of_a_range_shares_the_unit_of_the_upper():
    assert figures("$5.0 to $5.5 billion, or 4-6%") == [(5e9, "USD"), (5.5e9, "USD"), (4, "%"), (6, "%")]
    assert figures("fell in 2022 to $5.6bn") == [(Decimal("5.6e9"), "USD")]


def test_a_list_shares_the_unit_of_its_last_number():
    assert figures("Q1/Q2营收分别68/79亿元，同比-6/+16pp") == [(68e8, "CNY"), (79e8, "CNY"), (-6, "pp"), (16, "pp")]


def test_a_bare_dollar_is_the_sources_own_dollar_and_no_other_currency():
    assert figures("$5 and US$5", "AUD") == [(5, "AUD"), (5, "USD")]
    assert figures("$5", "CNY") == [(5, "USD")]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("(1,577)", "-1577"),
        ("$ (1,577)", "-1577"),
        ("(3.5) %", "-3.5"),
        ("130,000 (1)", "130000"),
        ("1.234,5", "1234.5"),
    ],
)
def test_a_cell_is_read_as_printed(text, value):
    assert parse_cell(text).value == Decimal(value)


@pytest.mark.parametrize("text", ["", "—", "n/a", "Revenue", "12 - 15", "2019-12-31", "3M"])
def test_a_cell_that_is_not_one_number_gives_none(text):
    assert parse_cell(text) is None


@pytest.mark.parametrize(
    ("caption", "cell", "value", "unit"),
    [
        ("($ in millions, except per share)", "(1,577)", "-1577e6", "USD"),
        ("(Except per share data, in millions)", "12", "12e6", ""),
        ("单位：万元 币种：人民币", "12.5", "125000", "CNY"),
        ("单位：元币种：人民币", "12.5", "12.5", "CNY"),
        ("All figures in USD ‘000, except per share", "3", "3000", "USD"),
        ("人民幣百萬元", "3", "3e6", "CNY"),
        ("£m", "3", "3e6", "GBP"),
        ("US$’000", "3", "3000", "USD"),
        ("(S$ million)", "$3", "3e6", "SGD"),
        ("£m", "4.5%", "4.5", "%"),
        ("£000", "£1.2m", "1.2e6", "GBP"),
        ("基本每股收益（元/股）", "1.5", "1.5", "CNY/share"),
        ("% change", "7", "7", "%"),
    ],
)
def test_a_caption_gives_its_cells_their_unit(caption, cell, value, unit):
    quantity = read_unit(caption).apply(parse_cell(cell))
    assert (quantity.value, quantity.unit.code) == (Decimal(value), unit)


@pytest.mark.parametrize(
    ("caption", "scale", "share_scale"),
    [
        ("OPERATIONS - USD ($) shares in Thousands, $ in Millions", 10**6, 10**3),
        ("$ in Millions, shares in Thousands", 10**6, 10**3),
        ("USD ($) $ / shares in Units, $ in Thousands", 10**3, None),
        ("USD ($) shares in Millions", None, 10**6),
        ("(Dollars and shares in millions)", 10**6, 10**6),
        (
            "(In millions, except number of shares, which are reflected in thousands, and per-share amounts)",
            10**6,
            10**3,
        ),
    ],
)
def test_counts_of_shares_may_have_a_scale_of_their_own(caption, scale, share_scale):
    note = read_unit(caption)
    assert (note.scale, note.share_scale, note.dimension) == (scale, share_scale, None)


def test_a_row_in_yuan_per_share_escapes_the_tables_scale():
    assert read_unit("每股收益（元/股）").over(read_unit("单位：万元")).apply(parse_cell("1.5")).value == Decimal("1.5")


@pytest.mark.parametrize("text", ["多元化", "Europe", "Cadence of orders", "2000"])
def test_ordinary_words_state_no_unit(text):
    assert not read_unit(text)


@seeded
@given(
    value=st.decimals(-(10**13), 10**13, places=3),
    dimension=st.sampled_from([Dimension.MONEY, Dimension.PERCENT, Dimension.POINTS, Dimension.SHARES, Dimension.DAYS]),
    currency=st.sampled_from(sorted(WORDS["currencies"])),
    language=st.sampled_from(["en", "zh"]),
)
def test_what_is_printed_reads_back_as_the_same_quantity(value, dimension, currency, language):
    quantity = Quantity(value, Unit(dimension, currency if dimension is Dimension.MONEY else None))
    (found,) = find_quantities(show(quantity, language))
    assert found.quantity.agrees_with(quantity)


@seeded
@given(JUMBLE)
def test_no_text_crashes_the_readers_or_yields_overlapping_figures(text):
    parse_cell(text), read_unit(text)
    found = find_quantities(text)
    edges = [edge for one in found for edge in (one.start, one.end)]
    assert edges == sorted(edges)
    assert all(show(one.quantity, "en") for one in found)


def test_a_result_of_any_size_can_be_shown():
    assert show(Quantity(Decimal("1e30"), Unit(Dimension.PERCENT)), "en").startswith("1" + ",000" * 10)


@pytest.mark.parametrize(
    ("line", "currency", "power"),
    [
        *((line, "USD", 3) for line in ("$000s", "$000’", "($000's)", "US$'000", "USD ‘000", "$K", "USD 1,000")),
        *((line, "EUR", 3) for line in ("TEUR", "kEUR", "in T€", "€k", "(x € 1,000)", "EUR x 1.000", "EUR thousand")),
        *((line, "EUR", 6) for line in ("€m", "MEUR", "EURm", "M€", "in Mio. EUR", "x € 1 million", "2024 € million")),
        *((line, "INR", 7) for line in ("(₹ in crore)", "Rs. Cr.", "(` in crores)", "INR Crs")),
        *((line, "INR", 5) for line in ("(Rs. in lakhs)", "₹ lacs")),
        *((line, "TWD", 3) for line in ("單位：新台幣仟元", "（除另註明外，金額以新臺幣千元為單位）", "NT$ thousands")),
        *((line, "HKD", 3) for line in ("千港元", "港幣千元", "HK$’000")),
        *((line, "GBP", 3) for line in ("£'000", "£000’s", "in thousands of pounds")),
        ("($mm)", "USD", 6),
        ("$’m", "USD", 6),
        ("RMB'000", "CNY", 3),
        ("CHF000", "CHF", 3),
        ("NOK 1 000", "NOK", 3),
        ("SEKm", "SEK", 6),
        ("RM'000", "MYR", 3),
        ("Rm", "ZAR", 6),
        ("R’000", "ZAR", 3),
        ("Millions of yen", "JPY", 6),
        ("(Expressed in thousands of United States dollars)", "USD", 3),
        ("(Expressed in millions of Rupiah, unless otherwise stated)", "IDR", 6),
    ],
)
def test_every_spelling_of_a_unit_line_is_read(line, currency, power):
    note = read_unit(line)
    assert (note.currency, note.scale) == (currency, 10**power)


@pytest.mark.parametrize("text", ["$1,000", "Over 100 000", "File number 000-22873", "Paper mill", "Maud", "Per cent"])
def test_numbers_and_names_state_no_scale(text):
    note = read_unit(text)
    assert not (note.scale or note.cents)


@pytest.mark.parametrize(
    ("text", "usual", "value", "unit"),
    [
        ("Rs 1,245 crore", None, "1245e7", "INR"),
        ("Rs. 1,24,560 lakh", None, "124560e5", "INR"),
        ("₹2.5 lakh crore", None, "2.5e12", "INR"),
        ("of ` 1,245 crore", None, "1245e7", "INR"),
        ("Rs. 40 million", "LKR", "40e6", "LKR"),
        ("TEUR 1,250", None, "1250e3", "EUR"),
        ("rose to 1 250 MSEK", None, "1250e6", "SEK"),
        ("SEK 1 250 million", None, "1250e6", "SEK"),
        ("EUR 1.250,5 million", None, "1250.5e6", "EUR"),
        ("€12,5 million", None, "12.5e6", "EUR"),
        ("CHF 1'250.5 million", None, "1250.5e6", "CHF"),
        ("R1 250 million", None, "1250e6", "ZAR"),
        ("up 4,5%", None, "4.5", "%"),
        ("¥5.5 billion", "JPY", "5.5e9", "JPY"),
        ("37,425仟元", "TWD", "37425e3", "TWD"),
        ("新台幣2兆1,617億元", None, "21617e8", "TWD"),
        ("1亿2,000万元", None, "1.2e8", "CNY"),
        ("港幣5百萬元", None, "5e6", "HKD"),
        ("45 cents", "EUR", "0.45", "EUR"),
        ("12.5c", "AUD", "0.125", "AUD"),
        ("HK12.5 cents", "CNY", "0.125", "HKD"),
        ("RMB12.5 cents", "HKD", "0.125", "CNY"),
    ],
)
def test_an_amount_is_read_as_its_own_market_writes_it(text, usual, value, unit):
    assert figures(text, usual) == [(Decimal(value), unit)]


@pytest.mark.parametrize(
    ("text", "value"),
    [("1,24,560", "124560"), ("(12,34,567.80)", "-1234567.8"), ("1’234.5", "1234.5"), ("1 234,5", "1234.5")],
)
def test_a_cell_may_group_its_digits_in_any_way(text, value):
    assert parse_cell(text).value == Decimal(value)


@pytest.mark.parametrize("text", ["15.6万亿元", "12,345.67亿元", "94.8万"])
def test_a_rounded_chinese_number_keeps_its_scale_word(text):
    assert show(find_quantities(text, "CNY")[0].quantity, "zh") == text
