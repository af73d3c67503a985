from datetime import date

from finance.facts import Aspect, Basis
from finance.periods import FiscalCalendar, Part
from finance.sources import Kind
from tests.ingest.filings import INCOME, MILLION, printed, read, read_fragment, when


def test_the_quarter_and_the_year_to_date_are_told_apart():
    report = read(
        """
        | (in millions) | Three months ended June 30, | | | Six months ended June 30, | | |
        |---|---|---|---|---|---|---|
        | | 2023 | 2024 | Change | 2023 | 2024 | Change |
        | Net sales | $1,000 | $1,100 | 10% | $2,000 | $2,300 | 15% |
        """,
        kind=Kind.INTERIM_REPORT,
        part=Part.Q2,
    )
    assert when(printed(report, "$1,000")) == (2023, Part.Q2)
    assert when(printed(report, "$2,300")) == (2024, Part.H1)
    growth = printed(report, "15%")
    assert (when(growth), growth.aspect, growth.item, growth.checked) == (
        (2024, Part.H1),
        Aspect.CHANGE,
        "revenue",
        True,
    )


def test_chinese_columns_count_from_the_reports_own_period():
    report = read(
        """
        | | 本报告期 | 上年同期 | 上年同期 | 年初至报告期末 | 上年同期 | 年初至报告期末比上年同期增减 |
        |---|---|---|---|---|---|---|
        | | | 调整前 | 调整后 | | 调整后 | 调整后 |
        | 营业收入（元） | 710.00 | 560.00 | 570.00 | 2,200.00 | 2,000.00 | 10.00% |
        | | 本报告期末 | 上年度末 | | | | |
        | 总资产（元） | 5,600.00 | 4,000.00 | | | | |
        """,
        kind=Kind.INTERIM_REPORT,
        part=Part.Q3,
    )
    assert when(printed(report, "710.00")) == (2024, Part.Q3)
    assert (when(printed(report, "560.00")), printed(report, "560.00").basis) == ((2023, Part.Q3), Basis.REPORTED)
    assert printed(report, "570.00").basis is Basis.RESTATED
    assert when(printed(report, "2,000.00")) == (2023, Part.NINE_MONTHS)
    assert when(printed(report, "10.00%")) == (2024, Part.NINE_MONTHS)
    assert printed(report, "4,000.00").period.end == date(2023, 12, 31)


def test_a_column_for_two_periods_gives_a_balance_one_and_a_flow_the_other():
    table = "| 项目 | 上年度末/上年同期 |\n|---|---|\n| 应收账款 | 1.00 |\n| 财务费用 | 2.00 |\n| 预收租金 | 3.00 |"
    report = read(table, kind=Kind.INTERIM_REPORT, part=Part.Q1)
    assert when(printed(report, "1.00")) == (2023, Part.YEAR)
    assert when(printed(report, "2.00")) == (2023, Part.Q1)
    assert not printed(report, "3.00").period.dated


def test_a_retailers_year_keeps_its_own_label():
    table = "| | 52 Weeks Ended February 1, 2025 |\n|---|---|\n| Net sales | $900 |"
    period = printed(read(table, calendar=FiscalCalendar(1, -1)), "$900").period
    assert (period.fiscal_year, period.part, period.end) == (2024, Part.YEAR, date(2025, 2, 1))


def test_each_year_takes_its_own_date_from_a_caption_that_lists_them():
    report = read("""
        Fiscal years ended December 28, 2024 and December 30, 2023

        | | 2024 | 2023 |
        |---|---|---|
        | Net sales | $900 | $800 |
    """)
    assert printed(report, "$800").period.end == date(2023, 12, 30)


def test_a_bare_year_in_a_note_ends_when_the_statements_year_does():
    statement = INCOME.replace("December 31, | 2024 | 2023", "| December 28, 2024 | December 30, 2023")
    report = read(statement, "# Note 3\n\n| (in millions) | 2024 |\n|---|---|\n| Rent | $77 |")
    assert printed(report, "$77").period.end == date(2024, 12, 28)


def test_periods_may_run_down_the_rows():
    fragment = read_fragment("""
        | | Revenue | Net income |
        |---|---|---|
        | Fiscal 2023 | | |
        | First quarter | $410 | $41 |
        | Second quarter | $420 | $42 |
    """)
    fact = printed(fragment, "$42")
    assert (fact.item, fact.segment, when(fact)) == ("net_income", None, (2023, Part.Q2))


def test_a_quarters_date_under_a_fiscal_year_may_lie_in_the_calendar_year_before():
    table = "| Quarter ended | September 30 |\n|---|---|\n| Fiscal year 2024 | |\n| Revenue | $900 |"
    fact = printed(read(table, calendar=FiscalCalendar(6)), "$900")
    assert (when(fact), fact.period.end, fact.basis) == ((2024, Part.Q1), date(2023, 9, 30), Basis.REPORTED)


def test_movements_belong_to_the_year_between_two_balances():
    report = read("""
        | (in millions) | Tools | Total |
        |---|---|---|
        | Balance at December 31, 2022 | $500 | $900 |
        | Acquired | 30 | 45 |
        | Balance at December 31, 2023 | $530 | $945 |
    """)
    assert when(printed(report, "45")) == (2023, Part.YEAR)
    assert not printed(report, "45").period.instant
    assert printed(report, "$900").period.end == date(2022, 12, 31)


def test_a_fragment_with_bare_years_claims_no_dates():
    fact = printed(read_fragment("| | 2019 | 2018 |\n|---|---|---|\n| Widgets | 12 | 11 |"), "11")
    assert (fact.label, fact.period.fiscal_year, fact.period.dated) == ("Widgets", 2018, False)


def test_a_fragments_year_ends_when_its_header_says():
    fact = printed(read_fragment("| | Year ended June 30, 2019 |\n|---|---|\n| Widgets | 12 |"), "12")
    assert when(fact) == (2019, Part.YEAR)


def test_an_estimate_is_its_authors_forecast():
    table = "| 指标 | 2023A | 2024E |\n|---|---|---|\n| 营业收入（百万元） | 900 | 990 |"
    note = read("# 盈利预测", "相关研究（2024-03-19）", table, kind=Kind.BROKER_NOTE, part=Part.Q3, issuer="澄江证券")
    assert printed(note, "900").basis is Basis.REPORTED
    assert (when(printed(note, "990")), printed(note, "990").forecast.author) == ((2024, Part.YEAR), "澄江证券")


def test_a_guidance_range_keeps_both_ends():
    table = "| (in millions) | Fiscal 2025 |\n|---|---|\n| Net sales | $4,400 - $4,600 |"
    fact = printed(read(table, kind=Kind.EARNINGS_RELEASE), "$4,400 - $4,600")
    assert (fact.forecast.low, fact.quantity.value, fact.forecast.high) == (
        4400 * MILLION,
        4500 * MILLION,
        4600 * MILLION,
    )


def test_a_years_block_lasts_through_the_headings_within_it():
    rows = ["2023 | |", "Net sales: | |", "&emsp;&emsp;Third party | 510 | 620", "Total net sales | 510 | 620"]
    rows += ["Capital expenditures | 71 | 84"]
    report = read("| (in millions) | Tools | Garden |\n|---|---|---|\n" + "".join(f"| {row} |\n" for row in rows))
    assert when(printed(report, "71"))[0] == 2023


def test_adjustments_between_two_measures_of_a_year_are_of_that_year():
    report = read(
        """
        | (in millions) | Operating income | Net income |
        |---|---|---|
        | Year ended December 31, 2022 GAAP | 2,588 | 1,701 |
        | Litigation costs | 205 | 160 |
        | Year ended December 31, 2022 adjusted | 2,793 | 1,861 |
        """
    )
    assert when(printed(report, "205"))[0] == 2022


def test_december_in_a_header_is_no_decrease_and_hides_no_change():
    report = read(
        """
        | (in millions) | Year ended Dec. 31, | Year ended Dec. 31, | Year ended Dec. 31, |
        |---|---|---|---|
        | | 2024 | 2023 | Inc/(Dec) |
        | Charges under the 2021 plan | | | |
        | Net sales | 4,200 | 3,900 | 7.7% |
        """
    )
    assert [(fact.aspect, when(fact)[0]) for fact in report.facts] == [
        (Aspect.LEVEL, 2024),
        (Aspect.LEVEL, 2023),
        (Aspect.CHANGE, 2024),
    ]


def test_a_change_with_no_year_over_it_is_not_of_the_earlier_year_beside_it():
    report = read(
        "| | 2024 | 2023 | |\n|---|---|---|---|\n| | | (Note 2) | % Change |\n| Net sales | 4,200 | 3,900 | 7.7 |"
    )
    assert when(printed(report, "7.7"))[0] == 2024


def test_guidance_is_the_current_column_and_is_not_for_the_year_that_is_reported():
    rows = "| | Current Guidance | Previous Guidance |\n|---|---|---|\n| Net sales | $4.4B – $4.6B | $4.1B – $4.3B |"
    [fact] = read("# Outlook", rows, kind=Kind.EARNINGS_RELEASE).facts
    assert (fact.item, fact.segment, fact.quantity.value, when(fact)) == (
        "revenue",
        None,
        4500 * MILLION,
        (2025, Part.YEAR),
    )


def test_the_full_year_over_a_change_is_no_segment():
    rows = "| | Q4 | Q4 | Full Year | Full Year |\n|---|---|---|---|---|\n| | 2024 | % Change | 2024 | % Change |\n"
    change = printed(read("(in millions)", rows + "| Net sales | 1,100 | 4.4% | 4,200 | 7.7% |"), "7.7%")
    assert (change.segment, when(change)) == (None, (2024, Part.YEAR))


def test_a_bare_year_is_the_day_that_the_caption_gives_in_it():
    report = read(
        """
        The following table shows our securities as of September 30, 2024 and December 31, 2023:

        | (in millions) | 2024 | 2023 |
        |---|---|---|
        | Municipal bonds | $610 | $540 |
        """,
        kind=Kind.INTERIM_REPORT,
        part=Part.Q3,
    )
    facts = [printed(report, "$610"), printed(report, "$540")]
    assert [(fact.period.end, fact.forecast) for fact in facts] == [
        (date(2024, 9, 30), None),
        (date(2023, 12, 31), None),
    ]


def test_the_year_in_a_loans_name_is_no_period():
    table = "| (in millions) | December 31, 2024 2027 Notes |\n|---|---|\n| Principal | $575 |"
    assert when(printed(read(table), "$575")) == (2024, Part.YEAR)


def test_a_day_keeps_its_year_under_the_label_of_a_later_fiscal_year():
    table = "| (in millions) | Fiscal 2024 Q2 (13 Weeks) Oct. 31, 2023 |\n|---|---|\n| Sales | $731 |"
    fact = printed(read(table, calendar=FiscalCalendar(4)), "$731")
    assert (fact.period.end, when(fact)) == (date(2023, 10, 31), (2024, Part.Q2))


def test_a_year_may_be_written_f_y():
    table = "| (in millions) | F.Y. 2023-24 | F.Y. 2022-23 |\n|---|---|---|\n| Revenue | $731 | $690 |"
    fact = printed(read(table, calendar=FiscalCalendar(3)), "$731")
    assert (fact.segment, when(fact)) == (None, (2024, Part.YEAR))


def test_shareholdings_counted_after_the_years_end_are_no_forecast():
    table = "Holders as at 15 April 2025 are as follows:\n\n| Holder | Shares |\n|---|---|\n| Tern Ltd | 91,400 |"
    fact = printed(read(table), "91,400")
    assert (fact.period.end, fact.basis) == (date(2025, 4, 15), Basis.REPORTED)


def test_the_title_of_a_rule_makes_no_forecast_of_the_table_under_it():
    report = read(
        "公司需遵守《监管指引第3号》的披露要求\n\n| 单位：元 | 营业收入 |\n|---|---|\n| 染料 | 5,120,300.25 |"
    )
    fact = printed(report, "5,120,300.25")
    assert (fact.basis, when(fact)) == (Basis.REPORTED, (2024, Part.YEAR))


def test_a_column_repeated_after_each_year_is_of_that_year():
    table = "| (in millions) | 2024 | Margin % | 2023 | Margin % |\n|---|---|---|---|---|\n"
    report = read(table + "| Homes | $162 | 18.4% | $201 | 22.1% |")
    assert [when(printed(report, text))[0] for text in ("18.4%", "22.1%")] == [2024, 2023]


def test_a_year_named_for_its_opening_is_dated_by_its_closing_day_and_so_is_the_table_under_it():
    report = read(
        """
        FY2022: Year ended March 31, 2023

        | Millions of yen | Drills | Saws | Consolidated |
        |---|---|---|---|
        | Revenue | 691,201 | 141,468 | 832,669 |

        Other items

        | Millions of yen | Drills | Saws | Consolidated |
        |---|---|---|---|
        | Capital expenditures | 27,266 | 8,078 | 35,344 |
        """,
        calendar=FiscalCalendar(3),
    )
    assert {printed(report, cell).period.end for cell in ("141,468", "8,078")} == {date(2023, 3, 31)}


def test_a_column_headed_one_year_v_another_is_a_change():
    report = read(
        """
        | (in millions) | 2024 | 2023 | 2022 | 2024 v 2023 | 2023 v 2022 |
        |---|---|---|---|---|---|
        | Net sales | $1,210 | $1,100 | $880 | 10.0% | 25.0% |
        """
    )
    change = printed(report, "25.0%")
    assert (change.aspect, change.item, when(change)) == (Aspect.CHANGE, "revenue", (2023, Part.YEAR))


def test_dates_side_by_side_in_the_line_above_head_the_columns():
    report = read(
        """
        (in thousands)

        Particulars 31st December, 2024 31st December, 2023

        | Rent | 6.20 | 5.40 |
        |---|---|---|
        | Repairs | 3.56 | 2.75 |
        """
    )
    assert (when(printed(report, "3.56"))[0], when(printed(report, "2.75"))[0]) == (2024, 2023)
