from dataclasses import replace
from io import BytesIO

import pytest
from formualizer import load_workbook_bytes
from openpyxl import load_workbook

from finance.errors import BadInput
from finance.facts import Form, Measure, Statement
from finance.quantities import Dimension
from tests.query.books import LANXI, file, line, row, segment, stock, value
from workflows.workbook.making import workbook

NINE, Q1, H1 = (2023, "9M"), (2023, "Q1"), (2023, "H1")


class Book:
    """A company's workbook, with its formulas worked out afresh."""

    def __init__(self, library, name="Halden", language="en"):
        shelf = library.shelf()
        [company] = [each for each in shelf.companies.all() if name in each.name]
        content = workbook(shelf, company, language, "https://desk.example")
        self.sheets, self.saved = load_workbook(BytesIO(content)), load_workbook(BytesIO(content), data_only=True)
        self.engine = load_workbook_bytes(content)
        self.engine.evaluate_all()

    def cells(self, sheet, label):
        page = self.sheets[sheet]
        [cells] = [cells for cells in page.iter_rows(min_row=5) if cells[0].value == label]
        return {page.cell(3, cell.column).value: cell for cell in cells[2:] if cell.value is not None}

    def values(self, sheet, label):
        cells = self.cells(sheet, label).items()
        return {name: round(self.engine.get_value(sheet, cell.row, cell.column), 6) for name, cell in cells}

    def labels(self, sheet):
        return [cell.value for cell in self.sheets[sheet]["A"][4:] if cell.value]


def thousands(values):
    return {when: amount * 1000 for when, amount in values.items()}


def printed(label, values, statement=Statement.INCOME, **fields):
    return row(label, thousands(values), statement=statement, table=1, **fields)


def test_every_formula_computes_to_the_executors_value(library):
    stock(library)
    book = Book(library)
    formulas = [(page.title, cell) for page in book.sheets for cells in page for cell in cells if cell.data_type == "f"]
    assert len(formulas) > 20
    for sheet, cell in formulas:
        saved = book.saved[sheet][cell.coordinate].value
        assert book.engine.get_value(sheet, cell.row, cell.column) == pytest.approx(saved), cell.value
    assert book.values("Ratios", "Return on equity") == {"FY2023": float(value(library, "roe")) / 100}
    assert book.values("Ratios", "Free cash flow") == {"FY2022": 0.1, "FY2023": 0.18}


def test_a_ratio_follows_a_change_to_its_input(library):
    stock(library)
    book = Book(library)
    sales = book.cells("Income", "Net sales")["FY2023"]
    book.engine.set_value("Income", sales.row, sales.column, 1.4)
    book.engine.evaluate_all()
    assert book.values("Ratios", "Gross margin")["FY2023"] == 0.5


def test_rows_keep_their_order_and_are_followed_across_filings_as_last_restated(library):
    old = line("revenue", thousands({2021: 80, 2022: 100}), "Sales"), printed("Dry dock", {2021: -3})
    file(library, "2022.pdf", *old, printed("Salvage", {2021: 1, 2022: 2}), year=2022)
    new = line("revenue", thousands({2022: 100, 2023: 120}), "Net sales"), printed("Salvage", {2022: 3, 2023: 4})
    file(library, "2023.pdf", *new)
    book = Book(library)
    assert book.labels("Income") == ["Net sales", "Dry dock", "Salvage"]
    assert book.values("Income", "Net sales") == {"FY2021": 80, "FY2022": 100, "FY2023": 120}
    assert book.values("Income", "Salvage") == {"FY2021": 1, "FY2022": 3, "FY2023": 4}


def test_rows_of_one_item_that_differ_in_label_and_figure_stay_apart(library):
    file(library, "report.pdf", line("interest_expense", thousands({2022: 15, 2023: 29}), "Interest expense"))
    file(library, "release.pdf", line("interest_expense", thousands({2023: 26}), "Interest expense, net"))
    book = Book(library)
    assert book.values("Income", "Interest expense")["FY2023"] == 29
    assert book.values("Income", "Interest expense, net")["FY2023"] == 26


def test_a_quarter_is_a_formula_with_the_printed_sign_and_never_of_a_balance(library):
    for part, when, capex, closing, eps in (("9M", NINE, -70, 30, "1.5"), ("FY", 2023, -120, 45, "2.1")):
        rows = (
            line("capex", thousands({when: capex}), "Purchases of vessels"),
            printed("Cash at end of period", {when: closing}, Statement.CASH_FLOW),
            line("eps_diluted", {when: eps}, "Diluted"),
        )
        file(library, f"{part}.pdf", *rows, part=part)
    book = Book(library)
    assert book.values("Cash flow", "Purchases of vessels") == {"FY2023": -120, "Q4 FY2023": -50, "9M FY2023": -70}
    assert book.cells("Cash flow", "Purchases of vessels")["Q4 FY2023"].value == "=C5-G5"
    assert book.values("Cash flow", "Cash at end of period") == {"FY2023": 45, "9M FY2023": 30}
    assert book.values("Income", "Diluted") == {"FY2023": 2.1, "9M FY2023": 1.5}


def test_no_quarter_is_derived_across_a_recast(library):
    file(library, "2022.pdf", line("revenue", thousands({2022: 1000})), year=2022)
    file(library, "9m.pdf", line("revenue", thousands({NINE: 900, (2022, "9M"): 700})), part="9M")
    file(library, "2023.pdf", line("revenue", thousands({2022: 800, 2023: 1000})))
    sales = Book(library).values("Income", "revenue")
    assert "Q4 FY2023" not in sales and (sales["FY2022"], sales["Q4 FY2022"]) == (800, 300)


def test_no_quarter_is_derived_from_filings_that_classify_income_differently(library):
    third = (2023, "Q3")
    annual = (
        line("gross_profit", thousands({2023: 720})),
        line("operating_income", thousands({2023: 180})),
        line("net_income", thousands({2023: 99})),
        row("Gross profit", thousands({third: 190}), "gross_profit", form=Form.TAG, table=None),
        row("Net income", thousands({third: 36}), "net_income", form=Form.TAG, table=None),
    )
    file(library, "2023.htm", *annual)
    later = (
        line("gross_profit", thousands({third: 210, NINE: 550})),
        line("operating_income", thousands({third: 78, NINE: 187})),
        line("net_income", thousands({third: 36, NINE: 82})),
    )
    file(library, "2024-q3.htm", *later, year=2024, part="Q3")
    book = Book(library)
    assert "Q4 FY2023" not in book.values("Income", "operating income")
    assert book.values("Income", "net income")["Q4 FY2023"] == 17


def test_a_chinese_balance_sheet_has_one_row_for_opening_and_closing_columns(library):
    cells = line("inventory", thousands({2022: 5, 2023: 6}), "存货", currency="CNY")
    headed = [replace(cell, column=name) for cell, name in zip(cells, ("期初余额", "期末余额"), strict=True)]
    file(library, "lanxi.pdf", headed, company=LANXI)
    assert Book(library, "澜溪", "zh").values("资产负债表", "存货") == {"2022年度": 5, "2023年度": 6}


def test_tagged_figures_fill_a_statement_that_no_table_prints(library):
    file(library, "facts.json", row("Revenues", thousands({Q1: 20, H1: 50}), "revenue", form=Form.TAG, table=None))
    assert Book(library).values("Income", "revenue") == {"Q1 FY2023": 20, "Q2 FY2023": 30, "H1 FY2023": 50}


def test_a_table_of_one_charge_by_segment_is_not_the_segments_profit(library):
    def table(number, item, europe, asia):
        parts = (("Europe", europe), ("Asia", asia))
        return [cell for name, amount in parts for cell in segment(name, thousands({2023: amount}), item, table=number)]

    totals = line("revenue", thousands({2023: 900})), line("operating_income", thousands({2023: 100}))
    tables = table(3, "operating_income", -7, -2), table(8, "revenue", 600, 300), table(9, "operating_income", 70, 30)
    file(library, "2023.pdf", *totals, *tables)
    rows = Book(library).sheets["Segments"].iter_rows(min_row=5, values_only=True)
    assert [(name, amount) for name, _, amount in rows] == [
        *(("Revenue", None), ("Europe", 600), ("Asia", 300)),
        *(("Operating income", None), ("Europe", 70), ("Asia", 30)),
    ]


def test_the_reported_line_of_a_reconciliation_is_no_adjusted_measure(library):
    adjusted = (("net_income", 50), ("operating_income", 90))
    rows = [row(item, thousands({2023: amount}), item, measure=Measure.ADJUSTED) for item, amount in adjusted]
    file(library, "2023.pdf", line("net_income", {2023: 50_000}), line("operating_income", {2023: 70_000}), *rows)
    assert Book(library).labels("KPIs") == ["Operating income (non-GAAP)"]


def test_a_number_links_to_its_evidence_and_a_label_stays_text(library):
    file(library, "=2023.pdf", printed("=1+1", {2023: 7}, section="=A1"))
    book = Book(library)
    sheet, address = book.cells("Income", "=1+1")["FY2023"].hyperlink.location.split("!")
    evidence = book.sheets[sheet][book.sheets[sheet][address].row]
    assert [evidence[at].value for at in (0, 2, 4, 6, 7)] == ["=1+1", 7, "7000", "=2023.pdf", "1"]
    assert evidence[10].hyperlink.target.startswith("https://desk.example/companies/")
    assert not [cell for page in book.sheets for cells in page for cell in cells if cell.data_type == "f"]


def test_a_company_without_figures_gets_an_error_and_no_empty_file(library):
    file(library, "letter.pdf")
    with pytest.raises(BadInput, match="Add an annual or interim report"):
        Book(library)


def noted(label, values, **fields):
    """Under headers that are only dates."""
    return [replace(fact, column="") for fact in row(label, values, **fields)]


def rate(label, values, **fields):
    return noted(label, values, dimension=Dimension.PERCENT, **{"title": "Fleet statistics", "table": 3} | fields)


def test_the_companys_own_kpi_is_followed_through_its_filings_and_no_quarter_of_it_is_derived(library):
    def statistics(uptime, fare):
        return rate("Berth occupancy", uptime), noted("Average fare", fare, title="Fleet statistics", table=3)

    file(
        library,
        "2022.pdf",
        line("revenue", {2022: 900}),
        *statistics({2021: 70, 2022: 75}, {2021: 8, 2022: 9}),
        year=2022,
    )
    file(library, "9m.pdf", *statistics({(2022, "9M"): 74, NINE: 79}, {(2022, "9M"): 9, NINE: 10}), part="9M")
    file(library, "2023.pdf", line("revenue", {2023: 990}), *statistics({2022: 75, 2023: 81}, {2022: 9, 2023: 11}))
    book = Book(library)
    held = {"FY2021": 0.7, "FY2022": 0.75, "FY2023": 0.81, "9M FY2022": 0.74, "9M FY2023": 0.79}
    assert book.values("KPIs", "Berth occupancy") == held
    assert book.values("KPIs", "Average fare").keys() == held.keys()


def test_like_named_kpis_of_two_segments_are_not_joined_across_filings(library):
    for year, (ferries, cargo) in {2022: (60, 90), 2023: (62, 91)}.items():
        first = rate("Berth occupancy", {year - 1: ferries - 2, year: ferries})
        second = rate("Berth occupancy", {year - 1: cargo - 1, year: cargo}, table=9)
        file(library, f"{year}.pdf", line("revenue", {year: 900}), first, second, year=year)
    page = Book(library).sheets["KPIs"]
    rows = [[cell.value for cell in cells[2:]] for cells in page.iter_rows(min_row=5) if cells[1].value]
    assert rows == [[0.6, 0.62], [0.9, 0.91]]


def test_a_note_that_adds_up_to_a_line_is_its_breakdown_with_quarters_as_formulas(library):
    for name, part, now, before, amounts in (
        ("9m", "9M", NINE, (2022, "9M"), (60, 30)),
        ("fy", "FY", 2023, 2022, (85, 45)),
    ):
        parts = zip(("Port fees", "Agents' commissions", "Total"), (*amounts, sum(amounts)), strict=True)
        note = (noted(label, thousands({before: 1, now: amount}), title="Selling costs") for label, amount in parts)
        file(library, f"{name}.pdf", line("selling_expense", thousands({now: sum(amounts)})), *note, part=part)
    book = Book(library)
    assert book.labels("Breakdowns")[1:] == ["Port fees", "Agents' commissions"]
    assert book.cells("Breakdowns", "Port fees")["Q4 FY2023"].data_type == "f"
    assert book.values("Breakdowns", "Port fees")["Q4 FY2023"] == 25
