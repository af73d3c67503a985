import io
import zipfile
from datetime import date
from decimal import Decimal

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from finance.errors import BadInput
from finance.periods import FiscalCalendar, Part
from ingest.readers import archives, sheets
from ingest.readers.workbooks.number_formats import displayed
from tests.pdfs import tables, texts

STATEMENT = ["|2024-12-31|2023-12-31", "Cash|1638.5|547.25", "Debt|-120.5|98"]


def saved(document):
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def workbook(*rows, title="Income"):
    book = openpyxl.Workbook()
    book.active.title = title
    for row in rows:
        book.active.append(row)
    return book


@pytest.mark.parametrize(
    "text",
    [
        ",2024-12-31,2023-12-31\nCash,1638.5,547.25\nDebt,-120.5,98",
        "Balance sheet\n\n\t2024-12-31\t2023-12-31\n\nCash\t1638.5\t547.25\n\nDebt\t-120.5\t98\n\n",
        "sep=;\n;2024-12-31;2023-12-31\nCash;1638,5;547,25\nDebt;-120,5;98",
        ";2024-12-31;2023-12-31;;\nCash;1 638,5;547,25;;\nDebt;-120,5;98;;",
        ",45657,45291\nCash,1.6385E+03,547.25\nDebt,-120.5,98",
        "2024-12-31,2023-12-31,\n1638.5,547.25,Cash\n-120.5,98,Debt",
    ],
    ids=["plain", "tabs, title and blank rows", "decimal commas", "grouped", "serial dates", "labels last"],
)
def test_a_csv_as_people_save_it_gives_the_same_table(reading, text):
    assert tables(reading("a.csv", text)) == [STATEMENT]


def test_a_csv_that_does_not_show_its_decimal_mark_is_refused_naming_the_line(reading):
    with pytest.raises(BadInput, match=r"Line 2 has 1\.234"):
        reading("a.csv", ";2024;2023\nCash;1.234;987\nDebt;12;15")


def test_a_header_after_a_blank_row_starts_another_table(reading):
    text = "Income\n,2024,2023\nSales,9,8\nCosts,5,4\n\nBalance\n,2024,2023\nCash,3,2\n"
    document = reading("a.csv", text)
    assert [len(table) for table in tables(document)] == [3, 2]
    assert document.blocks[2].text == "Balance"


def test_a_workbook_gives_cells_as_shown_with_their_addresses(reading):
    book = workbook(
        [None, "Year ended"], [None, date(2024, 12, 31), 2025], ["Sales", 2741, 3010], ["Margin", 0.187, 0.19]
    )
    sheet = book.active
    sheet.merge_cells("B1:C1")
    sheet["C2"].number_format, sheet["B4"].number_format, sheet["C4"].number_format = '0"E"', "0.0%", "0%"
    hidden = book.create_sheet("Scratch")
    hidden.sheet_state, hidden["A1"] = "hidden", "Do not use"
    document = reading("model.xlsx", saved(book))
    assert tables(document) == [
        ["|Year ended|Year ended", "|2024-12-31|2025E", "Sales|2741|3010", "Margin|18.7%|19.0%"]
    ]
    assert document.blocks[-1].rows[2].cells[2].place.address == "Income!C3"


@pytest.mark.parametrize(
    "value, number_format, shown",
    [
        ("2741500", "#,##0,", "2741.500"),
        ("-12.5", '_("$"* #,##0_);[Red]\\("$"#,##0\\)', "-$12.5"),
        ("12", "[$€-407] #,##0.00", "€12"),
        ("18.7", '0.0"%"', "18.7%"),
        ("3.456", '0.0"x"', "3.456x"),
        ("3.456", "General", "3.456"),
    ],
)
def test_a_cell_format_adds_its_symbols_and_scale(value, number_format, shown):
    assert displayed(Decimal(value), number_format) == shown


def test_edgars_workbook_declares_its_filing(reading):
    cover = {
        "Document Type": "10-Q",
        "Entity Registrant Name": "Brindle Stores, Inc.",
        "Entity Central Index Key": "0009900001",
    }
    cover |= {"Document Period End Date": "May 20, 2023", "Current Fiscal Year End Date": "--02-03"}
    cover |= {"Document Fiscal Year Focus": "2023", "Document Fiscal Period Focus": "Q1"}
    document = reading("Financial_Report.xlsx", saved(workbook(*cover.items(), title="Cover")))
    company, period = document.declared.company, document.declared.period
    assert (company.cik, company.calendar) == (9900001, FiscalCalendar(1, -1))
    assert (period.fiscal_year, period.part) == (2023, Part.Q1)
    assert tables(document) == []


def test_a_word_document_keeps_its_order_spans_and_loses_footnote_marks(reading):
    word = docx.Document()
    word.add_heading("Results for the year.")
    paragraph = word.add_paragraph("Sales were $2,741")
    paragraph.add_run("1").font.superscript = True
    table = word.add_table(3, 5)
    for row, printed in zip(
        table.rows[1:], (["Sales", "$", "2,741", "$", "2,485"], ["Costs", "", "(12)", "", "30"]), strict=True
    ):
        for cell, text in zip(row.cells, printed, strict=True):
            cell.text = text
    for first, year in ((1, "2024"), (3, "2023")):
        table.cell(0, first).merge(table.cell(0, first + 1)).text = year
    document = reading("a.docx", saved(word))
    assert [(block.text, block.heading) for block in document.blocks[:2]] == [
        ("Results for the year.", True),
        ("Sales were $2,741", False),
    ]
    assert tables(document) == [["|2024|2023", "Sales|$2,741|$2,485", "Costs|(12)|30"]]


@pytest.mark.parametrize("name", ["a.xlsx", "a.docx"])
def test_an_archive_that_unpacks_past_the_limit_is_refused(reading, monkeypatch, name):
    monkeypatch.setattr(archives, "MOST_UNPACKED_MB", 1)
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", " " * 3_000_000)
    with pytest.raises(BadInput, match="unpacks to 3 MB, and the limit is 1 MB"):
        reading(name, buffer.getvalue())


def test_figures_that_a_workbook_holds_as_text_may_have_decimal_commas_and_trailing_minuses(reading):
    book = workbook(["", "FY2024", "FY2023"], ["Cash", "1.638,5", 547.25], ["Debt", "120,5-", "98-"])
    assert tables(reading("a.xlsx", saved(book))) == [["|FY2024|FY2023", "Cash|1,638.5|547.25", "Debt|-120.5|-98"]]


def test_text_in_a_workbook_whose_decimal_mark_is_unclear_is_refused_with_its_cell(reading):
    book = workbook(["", "FY2024", "FY2023"], ["Cash", "1.638", "547"])
    with pytest.raises(BadInput, match=r"Income!B2 has 1\.638"):
        reading("a.xlsx", saved(book))


def test_a_sheet_with_too_many_cells_is_refused(reading, monkeypatch):
    monkeypatch.setattr(sheets, "MOST_CELLS", 7)
    with pytest.raises(BadInput, match="8 filled cells, and the limit is 7"):
        reading("a.csv", ",2024,2023\nCash,1,2\nDebt,3,4")


def test_a_figure_in_word_is_read_as_it_is_seen(reading):
    document = docx.Document()
    paragraph = document.add_paragraph("Net income was ")
    paragraph.add_run("4,100").font.strike = True
    figure = paragraph.add_run("4,200")
    figure.element.insert(0, parse_xml(f'<w:sym {nsdecls("w")} w:font="Symbol" w:char="F02D"/>'))
    paragraph.add_run("77").font.hidden = True
    paragraph.add_run(" in all.").font.strike = False
    assert texts(reading("a.docx", saved(document))) == ["Net income was -4,200 in all."]


def test_a_table_that_is_set_with_tabs_in_word_is_a_table(reading):
    document = docx.Document()
    for row in STATEMENT:
        document.add_paragraph(row.replace("|", "\t"))
    assert tables(reading("a.docx", saved(document))) == [STATEMENT]
