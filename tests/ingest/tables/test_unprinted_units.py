"""Statements that print no scale, as where it stands in a picture."""

from decimal import Decimal

import pytest

from finance.vocabulary import Vocabulary
from ingest.extract import extract
from tests.pdfs import Pdf

INCOME = (
    "Revenue|4,218,305|3,904,118",
    "Cost of sales|(2,511,240)|(2,402,007)",
    "Gross profit|1,707,065|1,502,111",
    "Profit before tax|1,306,414|1,120,530",
    "Income tax|(300,102)|(250,219)",
    "Profit for the year|1,006,312|870,311",
)
BALANCE = (
    "Cash and cash equivalents|812,406|790,113",
    "Inventories|1,330,217|1,204,550",
    "Total assets|2,142,623|1,994,663",
    "Total liabilities|1,418,102|1,301,447",
    "Share capital|724,521|693,216",
    "Total equity|724,521|693,216",
)
NOTE = ("Wages and salaries|211,407|198,332", "Pension costs|31,118|29,504")


def report(tmp_path, sentence="", currency="", note=NOTE):
    pdf = Pdf(tmp_path / "report.pdf")
    for text in ("Harrowgate Tools Limited", "Annual Report for the year ended 31 December 2024"):
        pdf.line(text, bold=True, size=14)
    parts = {"Consolidated Income Statement": INCOME, "Consolidated Balance Sheet": BALANCE, "Staff costs": note}
    for title, rows in parts.items():
        pdf.y += 30
        pdf.line(title, bold=True)
        for row in (f"|2024 {currency}|2023 {currency}", *rows):
            pdf.row(*row.split("|"))
    pdf.y += 30
    pdf.line(sentence)
    return extract(pdf.save(), "report.pdf", Vocabulary())


def worth(extraction, as_printed):
    return [fact.quantity.value for fact in extraction.facts if fact.quantity.as_printed == as_printed]


def test_figures_quoted_from_one_statement_give_the_scale_of_every_table(tmp_path):
    read = report(tmp_path, "Share capital rose from EGP 693,216 thousand to EGP 724,521 thousand.")
    assert (worth(read, "4,218,305"), worth(read, "211,407")) == ([4_218_305_000], [211_407_000])


def test_a_note_that_states_its_scale_does_not_hide_that_of_the_statements(tmp_path):
    note = ("Wages (EGP millions)|211|198", "Pension costs (EGP millions)|31|29")
    read = report(tmp_path, "Share capital rose from EGP 693,216 thousand to EGP 724,521 thousand.", note=note)
    assert worth(read, "4,218,305") == [4_218_305_000]


def test_statements_with_no_sign_of_a_unit_are_withheld_with_the_reason(tmp_path):
    read = report(tmp_path, "The group must keep EGP 5 million in reserve.")
    assert worth(read, "4,218,305") == worth(read, "211,407") == []
    assert "units, thousands or millions" in read.quarantined[0].reason


@pytest.mark.parametrize(
    ("sentence", "currency"), [("", "$"), ("Revenue rose from $3,904,118 to $4,218,305 in the year.", "")]
)
def test_a_currency_alone_or_figures_quoted_as_they_stand_mean_whole_units(tmp_path, sentence, currency):
    assert worth(report(tmp_path, sentence, currency), "4,218,305") == [Decimal(4_218_305)]
