from datetime import date
from decimal import Decimal

import openpyxl
import pytest

from finance.facts import Basis
from finance.vocabulary import Vocabulary
from ingest.extract import extract
from tests.stock import BRINDLE, QUILLON, shelve
from workflows.add import add

VOCABULARY = Vocabulary()
BOTH = {
    ("Consensus", "revenue", "FY", 2025): (Decimal("4410.5e6"), "USD"),
    ("Consensus", "eps", "FY", 2025): (Decimal("3.12"), "USD/share"),
    ("Our estimate", "revenue", "FY", 2025): (Decimal("4520e6"), "USD"),
    ("Our estimate", "eps", "FY", 2025): (Decimal("3.30"), "USD/share"),
}
LAYOUTS = {
    "by_author": """Brindlemoor Pumps Inc. FY2025 estimates
USD millions

Metric,Consensus,High,Low,# of estimates,Our estimate,Diff %
Revenue,"4,410.5","4,600","4,300",12,"4,520",2.5%
EPS,3.12,3.40,2.90,14,3.30,5.8%
""",
    "in_sections": """Brindlemoor Pumps Inc.,,
US$ m,FY24A,FY25E
Consensus,,
Revenue,4100,4410.5
EPS,2.80,3.12
,,
Our estimates,,
Revenue,4100,4520
EPS,2.80,3.30
""",
    "two_headers": """Brindlemoor Pumps Inc. ($ in millions)
,FY2025,
,Street,House
Revenue,4410.5,4520
EPS,3.12,3.30
""",
    "one_a_row": """Company;Metric;Year;Source;Unit;Value;As of
Brindlemoor;Revenue;2025;Consensus;USD m;4.410,5;2025-01-15
;;2025;Our estimate;USD m;4.520,0;2025-01-15
;EPS;2025;Consensus;USD;3,12;2025-01-15
;;2025;Our estimate;USD;3,30;2025-01-15
""",
    "metrics_across": """Period,Source,Revenue ($m),EPS ($)
FY2025,Consensus,4410.5,3.12
FY2025,Our estimate,4520,3.30
""",
}


def read(tmp_path, text, name="sheet.csv"):
    (path := tmp_path / name).write_text(text, encoding="utf-8")
    return extract(path, name, VOCABULARY, "Brindlemoor Pumps Inc.")


def estimates(facts):
    assert all(fact.basis is Basis.FORECAST for fact in facts)
    return {
        (one.forecast.author, one.item, one.period.part, one.period.fiscal_year): (
            one.quantity.value,
            one.quantity.unit.code,
        )
        for one in facts
    }


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_estimates_and_no_actuals(tmp_path, layout):
    assert estimates(read(tmp_path, LAYOUTS[layout]).facts) == BOTH


def test_a_chinese_sheet_is_read_with_its_scale_and_date(tmp_path):
    text = "澜溪泵业 一致预期（2025年3月10日）\n单位：百万元,2024A,2025E\n营业收入,900,1050\n毛利率,31.0%,32.5%\n"
    facts = read(tmp_path, text).facts
    assert estimates(facts) == {
        ("一致预期", "revenue", "FY", 2025): (1_050_000_000, "CNY"),
        ("一致预期", "reported_gross_margin", "FY", 2025): (Decimal("32.5"), "%"),
    }
    assert facts[0].forecast.made_on == date(2025, 3, 10)


def test_a_workbook_has_a_sheet_for_each_author(tmp_path):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, revenue, eps in (("Consensus", 4410.5, 3.12), ("Our forecasts", 4520, 3.3)):
        sheet = book.create_sheet(title)
        for row in (["USD millions", "FY2025"], ["Revenue", revenue], ["EPS", eps]):
            sheet.append(row)
    book.save(tmp_path / "numbers.xlsx")
    facts = extract(tmp_path / "numbers.xlsx", "numbers.xlsx", VOCABULARY, "Brindlemoor Pumps Inc.").facts
    assert estimates(facts) == BOTH
    assert facts[0].place.address == "Consensus!B2"


def test_an_amount_with_no_scale_is_not_guessed(tmp_path):
    found = read(tmp_path, "Consensus,FY2025\nRevenue,4410\nEPS ($),3.12\n")
    assert [fact.item for fact in found.facts] == ["eps"]
    assert "Revenue | 4410" in found.quarantined[0].reason and "USD millions" in found.quarantined[0].reason


def test_statements_with_a_column_of_estimates_keep_their_reported_figures(tmp_path):
    text = "Income statement (USD millions)\n,2022,2023,2024 estimate\nRevenue,3800,4100,4400\nNet income,300,340,380\n"
    assert {fact.period.fiscal_year for fact in read(tmp_path, text).facts if not fact.forecast} >= {2022, 2023}


def test_a_sheet_for_several_companies_is_filed_under_each(library, tmp_path):
    for company in (BRINDLE, QUILLON):
        shelve(library, f"{company.name}.pdf", ["Results."], company=company)
    text = "Consensus (USD m)\nCompany,Metric,FY2025,FY2026\nBrindlemoor,Revenue,4410,4700\nQuillon,Revenue,880,910\n"
    (path := tmp_path / "coverage.csv").write_text(text)
    added = add(library, [path], wait_for_vectors=False)
    assert [one.name for one in added] == ["coverage - Brindlemoor.csv", "coverage - Quillon.csv"]
    shelf = library.shelf()
    assert len(shelf.companies.all()) == 2
    assert estimates([one.fact for one in shelf.forecasts(added[1].source.identity.company)]) == {
        ("Consensus", "revenue", "FY", 2025): (880_000_000, "USD"),
        ("Consensus", "revenue", "FY", 2026): (910_000_000, "USD"),
    }
