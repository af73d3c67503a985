"""Ways of printing a heading or a sentence that once gave a figure the wrong period, unit or subject."""

from datetime import date

import pytest
from openpyxl import Workbook

from finance.facts import Basis
from finance.periods import Part
from finance.quantities import Dimension
from finance.sources import Kind
from ingest.extract import extract
from ingest.identity import identify
from ingest.readers.html import parse_html
from ingest.readers.markdown import parse_markdown
from tests.ingest.filings import INCOME, MILLION, VOCABULARY, printed, read, when


def headed(later, earlier):
    return INCOME.replace("Years ended December 31, | 2024 | 2023", f" | {later} | {earlier}")


@pytest.mark.parametrize(
    ("heading", "part"), [("Three Months", Part.Q2), ("Quarter", Part.Q2), ("YTD", Part.H1), ("Year to Date", Part.H1)]
)
def test_a_length_over_a_bare_year_ends_where_the_report_does(heading, part):
    extraction = read(headed(f"{heading} 2024", f"{heading} 2023"), kind=Kind.INTERIM_REPORT, part=Part.Q2)
    assert [when(printed(extraction, cell)) for cell in ("$4,200", "$3,900")] == [(2024, part), (2023, part)]


def test_a_statement_whose_columns_read_as_one_period_is_quarantined():
    extraction = read(headed("June 30, 2024", "June 30, 2024"), kind=Kind.INTERIM_REPORT, part=Part.Q2)
    assert "same period" in extraction.quarantined[0].reason
    assert not extraction.facts


def test_a_unit_in_the_title_does_not_make_a_statement_a_summary():
    titled = INCOME.replace(
        "Income\n    (in millions, except per share amounts)", "Income (in millions, except share data)"
    )
    sales = printed(read(titled), "$4,200")
    assert (sales.statement, sales.quantity.value) == ("income", 4200 * MILLION)


def test_share_capital_in_yuan_is_no_count_of_shares():
    extraction = read(
        "单位：千元 币种：人民币\n\n| 项目 | 期初余额 | 期末余额 |\n|---|---|---|\n| 股份总数 | 225,508 | 226,350 |"
    )
    capital = printed(extraction, "226,350")
    assert (capital.item, capital.quantity.unit.dimension) == (None, Dimension.MONEY)


def test_a_table_of_changes_in_shares_holds_no_money():
    extraction = read(
        "The following table shows the changes in shares of common stock (in thousands):",
        "| | 2024 | 2023 |\n|---|---|---|\n| Common stock repurchased | (499,372) | (471,419) |",
    )
    assert printed(extraction, "(499,372)").quantity.unit.dimension is Dimension.SHARES


def test_words_that_follow_each_amount_belong_to_it():
    facts = read("We had gains of $250 million on the sale of Bolt and $225 million on the sale of Flex.").facts
    assert [fact.label.split()[-1] for fact in facts] == ["Bolt", "Flex"]


def test_a_part_does_not_take_the_label_of_its_whole():
    facts = read("obligations of $44.1 billion, with $43.8 billion payable within 12 months.").facts
    assert [fact.label for fact in facts] == ["obligations", "obligations payable within 12 months"]


def test_a_figure_of_the_year_before_is_dated_so_when_it_comes_first():
    extraction = read("销量由上年的586.7万片增加至本年的802.1万片。")
    assert [fact.period.fiscal_year for fact in extraction.facts] == [2023, 2024]


@pytest.mark.parametrize(
    ("title", "name"), [("Our estimates: Harrowgate", "Harrowgate"), ("Team notes: Market Outlook", None)]
)
def test_a_team_note_is_about_the_company_in_its_title(title, name):
    identity = identify(parse_markdown(f"# {title}\n\nDate: March 3, 2023\n\nWe expect growth."), "note.md")
    assert (identity.company and identity.company.name, identity.published) == (name, date(2023, 3, 3))


def test_an_article_has_the_headline_that_it_states():
    page = """<head><meta property="og:title" content="Harrowgate cuts outlook"></head>
        <p>NEW YORK (Reuters) - Harrowgate said so.</p>"""
    assert identify(parse_html(page), "story.html").title == "Harrowgate cuts outlook"


def test_the_years_of_a_model_that_had_not_ended_when_it_was_saved_are_forecasts(tmp_path):
    workbook = Workbook()
    for row in (["USD millions", "FY2020", "FY2060"], ["Revenue", 4200, 9900]):
        workbook.active.append(row)
    workbook.save(tmp_path / "model.xlsx")
    facts = extract(tmp_path / "model.xlsx", "model.xlsx", VOCABULARY).facts
    assert [fact.basis for fact in facts] == [Basis.REPORTED, Basis.FORECAST]


def test_a_dateline_is_no_part_of_the_announcers_name():
    release = "# Harrowgate Inc. Reports 2024 Year Results\n\nMay 20, 2025. Harrowgate Inc. today announced it."
    assert identify(parse_markdown(release), "release.md").company.name == "Harrowgate Inc."
