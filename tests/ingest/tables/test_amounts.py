from decimal import Decimal

import pytest

from finance.facts import Aspect
from tests.ingest.filings import INCOME, MILLION, printed, read, read_fragment


def amount(fact):
    return fact.quantity.value, fact.quantity.unit.code


def test_amounts_and_share_counts_are_scaled_and_earnings_per_share_are_not():
    report = read(INCOME)
    assert amount(printed(report, "2,500")) == (2500 * MILLION, "USD")
    assert amount(printed(report, "$2.45")) == (Decimal("2.45"), "USD/share")
    assert amount(printed(report, "408")) == (408 * MILLION, "shares")


@pytest.mark.parametrize(
    ("caption", "header", "label", "expected"),
    [
        ("Debt was as follows (in thousands):", "2024", "Bonds", (1_250_000, "USD")),
        ("", "2024 £m", "Bonds", (1250 * MILLION, "GBP")),
        ("", "2024", "Sales (€ millions)", (1250 * MILLION, "EUR")),
        ("Tabular dollars are in millions.\n\n# Debt", "2024", "Total debt", (1250 * MILLION, "USD")),
        ("单位：万元 币种：人民币 主要会计数据", "2024年", "营业收入", (12_500_000, "CNY")),
        ("公司的主要会计数据", "2024年", "营业收入（百万美元）", (1250 * MILLION, "USD")),
    ],
)
def test_a_unit_is_found_wherever_it_is_stated(caption, header, label, expected):
    report = read(f"{caption}\n\n| | {header} |\n|---|---|\n| {label} | 1,250 |")
    assert amount(printed(report, "1,250")) == expected


def test_earnings_per_share_in_pence_are_hundredths_of_a_pound():
    table = "| | 2024 £m |\n|---|---|\n| Earnings per share (pence) | |\n| Basic | 41.0 |\n| Diluted | 40.6p |"
    assert [amount(fact) for fact in read(table).facts] == [
        (Decimal("0.41"), "GBP/share"),
        (Decimal("0.406"), "GBP/share"),
    ]


def test_share_counts_take_the_scale_at_which_they_give_earnings_per_share():
    statement = INCOME.replace("except per share amounts", "except share data").replace(
        "| 400 | 399", "| 400,000 | 399,000"
    )
    assert amount(printed(read(statement), "400,000")) == (400 * MILLION, "shares")


def test_a_count_is_not_scaled_with_the_amounts_around_it():
    table = "| ($ in millions) | 2024 |\n|---|---|\n| Net sales | $900 |\n| Number of stores | 445 |"
    assert amount(printed(read(table), "445")) == (445, "")


def test_a_percent_sign_on_the_first_line_serves_the_lines_below():
    report = read("""
        | As a percentage of net sales | 2024 |
        |---|---|
        | Net sales | 100.0% |
        | Cost of sales | 59.5 |
    """)
    cost = printed(report, "59.5")
    assert (cost.item, cost.aspect, amount(cost)) == ("cost_of_revenue", Aspect.SHARE, (Decimal("59.5"), "%"))


def test_a_line_without_a_sign_among_signed_rates_is_no_rate():
    fragment = read_fragment("""
        | | 2024 |
        |---|---|
        | Volatility | 27.4% |
        | Risk-free rate | 1.7% |
        | Expected life of options | 4.5 |
    """)
    assert amount(printed(fragment, "4.5")) == (Decimal("4.5"), "")


def test_the_footnote_of_one_table_does_not_scale_the_next():
    report = read("""
        | | Change |
        |---|---|
        | Assets held for sale | $1.8 |

        (a) In billions.

        # Directors' fees

        | | 2024 |
        |---|---|
        | Chair | $7,618.50 |
    """)
    assert amount(printed(report, "$1.8"))[0] == 1800 * MILLION
    assert amount(printed(report, "$7,618.50"))[0] == Decimal("7618.50")


def test_a_table_with_no_unit_takes_the_scale_at_which_it_repeats_the_statements():
    summary = "# Highlights\n\n| | 2024 | 2023 | 2022 |\n|---|---|---|---|\n| Net sales | 4.2 | 3.9 | 3.6 |"
    earliest = printed(read(summary, INCOME), "3.6")
    assert (earliest.item, earliest.quantity.value) == ("revenue", 3600 * MILLION)


def test_a_dash_is_zero_in_a_list_of_amounts_but_not_in_a_chinese_summary():
    english = read("| (in millions) | 2024 | 2023 |\n|---|---|---|\n| Litigation | — | $(12) |")
    assert [fact.quantity.value for fact in english.facts] == [0, -12 * MILLION]
    chinese = read("| 项目 | 2024年 | 2023年 |\n|---|---|---|\n| 经营活动产生的现金流量净额（元） | — | 1,500.25 |")
    assert [fact.period.fiscal_year for fact in chinese.facts] == [2023]


def test_a_row_of_mobile_phones_is_no_telephone_number():
    report = read("| 产品 | 2024年 | 2023年 |\n|---|---|---|\n| 智能手机 | 27.8% | 26.7% |\n| 电脑 | 72.2% | 73.3% |")
    assert printed(report, "27.8%").label == "智能手机"


def test_a_column_of_shares_beside_their_amount_is_no_money():
    report = read(
        """
        (In thousands, except number of shares)

        | | Common stock Shares | Common stock Amount |
        |---|---|---|
        | Exercise of stock options | 24,413,821 | $82,438 |
        """
    )
    assert [amount(fact) for fact in report.facts] == [(24_413_821, "shares"), (82_438_000, "USD")]


def test_a_percentage_to_net_sales_is_a_share():
    report = read("| (in millions) | 2024 | % to Net Sales |\n|---|---|---|\n| Cost of sales | 2,500 | 59.5 |")
    share = printed(report, "59.5")
    assert (share.aspect, share.segment, amount(share)[1]) == (Aspect.SHARE, None, "%")


@pytest.mark.parametrize(
    "label",
    ["Common stock, $0.50 par value: 574 million shares issued", "Common stock, no par value", "Excess over par value"],
)
@pytest.mark.parametrize("title", ["Consolidated Balance Sheets", "Capitalization"])
def test_excepting_par_value_leaves_share_capital_in_the_scale_of_its_table(title, label):
    report = read(
        f"""
        # {title}
        (In millions, except par value and average rent)

        | December 31, | 2024 | 2023 |
        |---|---|---|
        | {label} | $287 | $301 |
        | Retained earnings | 1,500 | 1,400 |
        | Total equity | 1,787 | 1,701 |
        """
    )
    assert amount(printed(report, "$287")) == (287 * MILLION, "USD")


def test_weighted_average_stock_is_a_count_whatever_it_is_used_for():
    report = read(
        INCOME,
        """
        | | 2024 | 2023 |
        |---|---|---|
        | Income available to common stockholders | $99,605,986 | $80,100,200 |
        | Weighted average of common stock outstanding for earnings per share | 49,802,993 | 48,100,250 |
        """,
    )
    assert amount(printed(report, "49,802,993")) == (49_802_993, "shares")


@pytest.mark.parametrize(
    ("column", "label", "unit"),
    [
        ("Outstanding at March 21, 2025", "Common Stock, $0.50 par value", "shares"),
        ("Total Shares Delivered", "Q1 2024", "shares"),
        ("2024", "Deferred shares granted to non-employee directors", "shares"),
        ("2024", "Unvested restricted stock units and awards", "shares"),
        ("Unrecognized cost", "Unvested restricted stock units", "USD"),
        ("Outstanding at March 21, 2025", "Term loan", "USD"),
    ],
)
def test_shares_that_a_note_counts_are_no_money(column, label, unit):
    report = read(f"(In thousands)\n\n| | {column} |\n|---|---|\n| {label} | 64,353 |")
    assert amount(printed(report, "64,353"))[1] == unit


def test_thousands_of_dollars_do_not_scale_the_counts_beside_them():
    report = read(
        """
        | | 2024 Homes | 2024 Dollar Value |
        |---|---|---|
        | Backlog ($ in thousands): | | |
        | Coast | 174 | $91,051 |
        | Inland | 57 | 11,598 |
        """
    )
    count = printed(report, "174").quantity
    assert (count.value, count.unit.currency, printed(report, "11,598").quantity.value) == (174, None, 11_598_000)
