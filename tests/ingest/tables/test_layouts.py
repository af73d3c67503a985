"""Layouts that can cost a file its statements, or give a note the wrong period or currency."""

from datetime import date
from decimal import Decimal

import pytest

from finance.companies import Company
from finance.facts import Place
from finance.periods import FiscalCalendar, Part
from finance.sources import Identity, Kind
from ingest.document import Cell, Document, Row, Table, Text
from ingest.interpret import interpret
from query.cells.lines import column_name, section_name
from tests.ingest.filings import INCOME, MILLION, VOCABULARY, printed, read, when


def laid_out(title, table, part=Part.YEAR, currency="USD"):
    """From rows of cells between bars. Spaces before a label are its indent."""
    lines = [line.removeprefix(" " * 8) for line in table.strip("\n").rstrip().split("\n")]
    rows = [
        Row(tuple(Cell(text.strip(), Place(1)) for text in line.split("|")), 5 * (len(line) - len(line.lstrip())))
        for line in lines
    ]
    blocks = [*(Text(text, Place(1), heading=True) for text in title.split("\n")), Table(tuple(rows), Place(1))]
    kind = Kind.ANNUAL_REPORT if part is Part.YEAR else Kind.INTERIM_REPORT
    identity = Identity(kind, Company("Harrowgate Tools"), FiscalCalendar().period(2024, part), currency=currency)
    return interpret(Document(blocks, 1), identity, VOCABULARY)


def values(report, item):
    return [fact.quantity.value for fact in report.facts if fact.item == item]


def test_basic_and_diluted_is_the_basic_figure_too():
    report = read(INCOME.replace("    | Basic | $2.50 | $2.18 |\n", "").replace("Diluted | $", "Basic and diluted | $"))
    assert values(report, "eps_basic") == values(report, "eps_diluted") == [Decimal("2.45"), Decimal("2.12")]


def test_diluted_alone_is_not_basic():
    assert not values(read(INCOME.replace("    | Basic | $2.50 | $2.18 |\n", "")), "eps_basic")


def test_a_chinese_heading_of_earnings_per_share_needs_no_colon():
    table = """
        |113年度|112年度
        營業收入|9,100|8,200
        營業成本|6,000|5,500
        稅前淨利|3,100|2,700
        所得稅費用|600|500
        本期淨利|2,500|2,200
        每股盈餘（附註二十）||
          基本|$1.25|$1.10
    """
    report = laid_out("合併綜合損益表\n單位：新台幣仟元", table, currency="TWD")
    assert values(report, "eps_basic") == [Decimal("1.25"), Decimal("1.10")]


def test_net_income_under_indented_amounts_per_share_is_their_total():
    table = """
        |2024|2023
        Revenues|910|820
        Cost of sales|600|550
        Income before taxes|310|270
        Net income|250|220
        Earnings per share, basic:||
          Continuing operations|2.40|2.30
          Discontinued operations|0.10|(0.10)
        Net income|2.50|2.20
    """
    report = laid_out("Consolidated Statements of Income\n(in millions, except per share)", table)
    assert values(report, "eps_basic") == [Decimal("2.50"), Decimal("2.20")]
    assert values(report, "net_income") == [250 * MILLION, 220 * MILLION]


def test_a_half_years_block_in_a_quarters_report_keeps_its_period():
    table = """
        |零售|物流
        113年1月1日至6月30日||
        收入||
          外部收入|9,100|820
        部門損益|640|55
    """
    report = laid_out("部門資訊\n單位：新台幣仟元", table, Part.Q2, "TWD")
    assert when(printed(report, "640")) == (2024, Part.H1)


def test_each_balance_of_a_roll_forward_has_its_own_day():
    report = read(
        """
        | | Number of options |
        |---|---|
        | Options outstanding - December 31, 2022 | 5,000 |
        | Granted | 700 |
        | Options outstanding - December 31, 2023 | 5,700 |
        | Granted | 200 |
        | Options outstanding - December 31, 2024 | 5,900 |
        """
    )
    ends = [printed(report, amount).period.end.year for amount in ("5,000", "700", "5,700", "200", "5,900")]
    assert ends == [2022, 2023, 2023, 2024, 2024]


def test_days_on_which_notes_fall_due_date_no_lines():
    rows = "| Notes due December 31, 2026 | $500 |\n| Notes due December 31, 2028 | $700 |"
    report = read(f"| (in millions) | Principal |\n|---|---|\n{rows}")
    assert printed(report, "$500").period.end == date(2024, 12, 31)


@pytest.mark.parametrize(
    "header",
    [
        "|Millions of yen|Millions of yen|\n|2023|2024|Thousands of U.S. dollars 2024",
        "|Thousands of|Thousands of|Thousands of\n|Millions of yen|Millions of yen|\n"
        "|U.S. dollars|U.S. dollars|U.S. dollars\n|2023|2024|2024",
        f"{'|Thousands of Millions of yen' * 3}\n|2023|2024|U.S. dollars 2024",
    ],
)
def test_a_translations_unit_stays_with_its_own_column(header):
    report = laid_out("Borrowings", f"{header}\nBonds|5,200|6,100|49,880", currency="JPY")
    amounts = [(fact.quantity.value, fact.quantity.unit.currency) for fact in report.facts]
    assert amounts == [(5_200 * MILLION, "JPY"), (6_100 * MILLION, "JPY"), (49_880_000, "USD")]
    assert column_name(printed(report, "6,100")) == ""


@pytest.mark.parametrize(
    "header, name",
    [
        ("Thousands of U.S. dollars Year ended December 31, 2024", ""),
        ("(in thousands, except percentages) For the year ended December 31, 2024", ""),
        ("Millions of yen Fair value at December 31, 2024", "Fair value"),
        ("Non-U.S. (in millions) 2024", "Non-U.S."),
    ],
)
def test_a_columns_name_keeps_no_scraps_of_its_unit_or_date(header, name):
    assert column_name(printed(read(f"| | {header} |\n|---|---|\n| Bonds | $610 |"), "$610")) == name


def test_a_heading_that_is_only_a_date_names_no_section():
    report = read("| (in millions) | Rating 4 |\n|---|---|\n| At December 31, 2024: | |\n| Whole loans | $610 |")
    assert section_name(printed(report, "$610")) == ""


BRITISH = """
    | £000 | 2024 | 2023 |
    |---|---|---|
    | Fixed assets | | |
    | Intangible assets | 610 | 670 |
    | Tangible assets | 460 | 360 |
    | | 1,070 | 1,030 |
    | Current assets | | |
    | Debtors | 900 | 850 |
    | Cash | 490 | 495 |
    | | 1,390 | 1,345 |
    | Net assets | 1,190 | 1,140 |
"""


def test_british_fixed_assets_are_not_all_property():
    report = read("# Consolidated balance sheet", BRITISH)
    assert (printed(report, "1,070").item, printed(report, "460").item) == ("noncurrent_assets", "ppe")


def test_a_title_that_is_read_into_the_headers_still_names_the_statement():
    table = """
        |STATEMENTS OF FINANCIAL POSITION Group|Company
        |31/12/2024|31/12/2024
        Property, plant and equipment|610|210
        Inventories|300|100
        Cash and cash equivalents|90|40
        Total assets|1,000|350
        Total liabilities|420|130
        Total equity|580|220
    """
    total = printed(laid_out("(in millions)", table), "1,000")
    assert (total.statement, total.item, total.scope) == ("balance", "total_assets", "consolidated")


def test_the_letters_of_cash_flow_totals_are_no_part_of_their_names():
    table = """
        |2024|2023
        Profit before tax|310|270
        Depreciation|40|30
        Net cash from operating activities A|350|300
        Purchase of equipment|(120)|(80)
        Net cash from investing activities B|(120)|(80)
        Dividends paid|(60)|(50)
        Net cash used in financing activities C|(60)|(50)
        Net increase in cash A+B+C|170|170
    """
    report = laid_out("Cash Flow Statement\n(in millions)", table)
    assert values(report, "operating_cash_flow") == [350 * MILLION, 300 * MILLION]


def test_one_columns_day_does_not_date_the_columns_that_have_their_own():
    table = """
        |||Three months ended June 30, Average|Three months ended June 30, Average
        |December 31,|December 31,|December 31,|December 31,
        (in millions)|June 30, 2024|2023|2024|2023
        Paper issued|$116|$125|$110|$195
    """
    ends = [fact.period.end for fact in laid_out("Funding", table, Part.Q2).facts]
    assert ends == [date(2024, 6, 30), date(2023, 12, 31), date(2024, 6, 30), date(2023, 6, 30)]


def test_words_of_the_running_header_name_no_column():
    lines = ["|Originally issued in Arabic|", "(in millions)|2024|2023", "Net interest income|5,540|3,242"]
    table = Table(tuple(Row(tuple(Cell(text, Place(1)) for text in line.split("|"))) for line in lines), Place(1))
    document = Document([table], 1, margins=["Notes Originally issued in Arabic"])
    facts = interpret(document, Identity(currency="EGP"), VOCABULARY).facts
    assert [(fact.column, fact.segment) for fact in facts] == [("2024", None), ("2023", None)]
