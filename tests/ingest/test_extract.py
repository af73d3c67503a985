from textwrap import dedent

import pytest

from finance.companies import Company
from finance.periods import FiscalCalendar
from ingest.extract import extract
from tests.brought import extracted
from tests.ingest.filings import INCOME, MILLION, VOCABULARY, printed


def write(tmp_path, name, text):
    path = tmp_path / name
    path.write_text(dedent(text), encoding="utf-8")
    return path


def test_a_file_gives_facts_for_the_company_that_is_named(tmp_path):
    extraction = extract(write(tmp_path, "income.md", INCOME), "income.md", VOCABULARY, company="Harrowgate")
    assert extraction.identity.company.name == "Harrowgate"
    assert printed(extraction, "$4,200").quantity.value == 4200 * MILLION


def test_a_corrected_calendar_dates_the_figures_anew(tmp_path):
    path = write(tmp_path, "sales.md", "| | FY2024 |\n|---|---|\n| Net sales | $900 |")
    company = Company("Harrowgate", calendar=FiscalCalendar(6))
    extraction = extract(path, path.name, VOCABULARY, corrections={"company": company})
    assert printed(extraction, "$900").period.end.isoformat() == "2024-06-30"


def test_by_paragraph_each_paragraph_keeps_its_own_line(tmp_path):
    path = write(tmp_path, "note.md", "Sales rose.\n\nMargins fell.")
    passages = extract(path, path.name, VOCABULARY, by_paragraph=True).passages
    assert [(passage.text, passage.place.lines) for passage in passages] == [
        ("Sales rose.", (1, 1)),
        ("Margins fell.", (3, 3)),
    ]


def test_a_price_file_gives_a_series_and_no_facts(tmp_path):
    rows = "\n".join(f"2024-03-{day:02},10,11,9,10.5,1000" for day in (4, 5, 6, 7, 8))
    path = write(tmp_path, "HGTL.csv", f"Date,Open,High,Low,Close,Volume\n{rows}\n")
    extraction = extract(path, path.name, VOCABULARY)
    assert (len(extraction.series), extraction.facts) == (1, [])


def test_text_on_one_long_line_is_not_taken_for_broken_csv(tmp_path):
    path = write(tmp_path, "note.txt", "Demand held up well. " * 7000 + "Net sales were $4.2 billion in 2024.")
    assert printed(extract(path, path.name, VOCABULARY), "$4.2 billion").item == "revenue"


@pytest.mark.parametrize(("name", "offered"), [("青岚茶业利润表.csv", ("青岚茶业",)), ("合并利润表.csv", ())])
def test_an_export_that_names_no_company_offers_the_one_in_its_file_name(tmp_path, name, offered):
    rows = "报告日,20230930,20230630\n营业收入,11436426.77,7935749.56\n营业成本,9436426.12,6935749.31\n"
    identity = extracted(tmp_path, name, rows).identity
    assert (identity.company, identity.possible_companies) == (None, offered)
