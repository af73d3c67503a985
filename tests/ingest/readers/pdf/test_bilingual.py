from datetime import date

from tests.ingest.filings import printed, read
from tests.pdfs import tables, texts

ROWS = (
    ("Pendapatan dari pelanggan", "4.200", "2f,21", "3.900", "Revenue"),
    ("Beban pokok", "(2.500)", "22", "(2.400)", "Cost of sales"),
    ("Laba bruto", "1.700", "", "1.500", "Gross profit"),
    ("", "", "", "", "General and administrative"),
    ("Beban umum dan administrasi", "(400)", "23", "(380)", "expenses"),
    ("Laba untuk tahun berjalan", "1.300", "", "1.120", "Profit for the year"),
)


def page(pdf, rows):
    pdf.put(170, "LAPORAN LABA RUGI KONSOLIDASIAN", align="centre")
    pdf.line("CONSOLIDATED INCOME STATEMENT", 430, align="centre")
    pdf.y += 20
    for local, *cells, english in (("", "2024", "Catatan/Notes", "2023", ""), *rows):
        pdf.put(545, english, align="right")
        pdf.row(local, *cells, edges=(260, 335, 400))
    return pdf.read()


def test_an_indonesian_statement_is_one_table_with_its_english_labels_and_title(pdf):
    document = page(pdf, ROWS)
    assert texts(document) == ["CONSOLIDATED INCOME STATEMENT"]
    assert tables(document) == [
        [
            "|2024|Catatan/Notes|2023",
            "Revenue|4.200||3.900",
            "Cost of sales|(2.500)|22|(2.400)",
            "Gross profit|1.700||1.500",
            "General and administrative expenses|(400)|23|(380)",
            "Profit for the year|1.300||1.120",
        ]
    ]


def test_a_moved_label_is_cited_where_it_is_printed(pdf):
    label = page(pdf, ROWS).blocks[-1].rows[1].cells[0]
    assert (label.text, round(label.place.box[2])) == ("Revenue", 545)


def test_an_english_table_with_remarks_after_its_figures_keeps_its_labels(pdf):
    rows = [(english, first, "", second, "As planned") for _, first, _, second, english in ROWS[:3]]
    assert tables(page(pdf, rows))[0][-1] == "Gross profit|1.700|1.500|As planned"


def test_a_date_in_both_languages_heads_the_companys_own_column():
    report = read(
        """
        | (in millions) | 31 Desember/December 31, 2024 | 30 Juni/June 30, 2024 (Tidak Diaudit/Unaudited) |
        |---|---|---|
        | Total assets | 4,200 | 3,900 |
        """
    )
    assets = printed(report, "4,200")
    assert (assets.item, assets.segment, assets.period.end) == ("total_assets", None, date(2024, 12, 31))
