from datetime import date

from tests.brought import extracted, millions, page_of
from tests.pdfs import texts

HEADER = """<SEC-DOCUMENT>0009900002-25-000001.txt : 20250204
<SEC-HEADER>0009900002-25-000001.hdr.sgml : 20250204
CONFORMED SUBMISSION TYPE:\t{form}
FILED AS OF DATE:\t\t20250204

{role}:

\tCOMPANY DATA:\t
\t\tCOMPANY CONFORMED NAME:\t\t\tMARLWICK VALVES INC /DE/
\t\tCENTRAL INDEX KEY:\t\t\t0009900002
\t\tIRS NUMBER:\t\t\t\t991234567
\t\tFISCAL YEAR END:\t\t\t0930

\tFORMER COMPANY:\t
\t\tFORMER CONFORMED NAME:\tOLD TAPS CORP

FILED BY:

\tCOMPANY DATA:\t
\t\tCOMPANY CONFORMED NAME:\t\t\tHARROWGATE CAPITAL LP
\t\tCENTRAL INDEX KEY:\t\t\t0009900003
</SEC-HEADER>
"""
COVER = "<html><body><p>The company announced its results.</p></body></html>"


def submission(*parts, form="8-K", role="FILER"):
    documents = (
        f"<DOCUMENT>\n<TYPE>{kind}\n<SEQUENCE>1\n<TEXT>\n{text}\n</TEXT>\n</DOCUMENT>\n" for kind, text in parts
    )
    return HEADER.format(form=form, role=role) + "".join(documents) + "</SEC-DOCUMENT>"


def test_the_header_says_whose_filing_it_is_and_when_it_was_filed(tmp_path):
    identity = extracted(
        tmp_path, "a.txt", submission(("SC 13D", COVER), form="SC 13D", role="SUBJECT COMPANY")
    ).identity
    company = identity.company
    assert (company.name, company.cik, company.tax_id) == ("MARLWICK VALVES INC", 9900002, "99-1234567")
    assert (company.former_names, company.calendar.year_end_month) == (("OLD TAPS CORP",), 9)
    assert identity.published == date(2025, 2, 4)


def test_an_exhibits_figures_are_cited_by_exhibit(tmp_path):
    found = extracted(tmp_path, "a.txt", submission(("8-K", COVER), ("EX-99.1", f"<html>{page_of()}</html>")))
    assert millions(found, "revenue") == {None: [1250.5]}
    assert found.facts[0].place.address == "EX-99.1, table 1, row 5"


def test_binaries_and_the_files_that_edgar_makes_are_skipped(reading):
    binary = "begin 644 a.pdf\nM_]C_X  02D9)1@ ! 0$ 8 !@  #_VP!#\nend"
    parts = [
        ("GRAPHIC", binary),
        ("EX-99.2", f"<PDF>\n{binary}\n</PDF>"),
        ("XML", COVER),
        ("EX-101.LAB", "<a>Label</a>"),
    ]
    assert texts(reading("a.txt", submission(("8-K", COVER), *parts))) == ["The company announced its results."]


def test_a_filing_in_plain_text_is_cited_by_the_lines_of_the_file(reading):
    table = "<TABLE>\n<CAPTION>\n                 1998      1997\n<S>           <C>       <C>\n"
    table += "Net sales         900       800\nNet income         90        80\n</TABLE>"
    text = submission(("10-K", table), form="10-K")
    row = reading("a.txt", text).blocks[-1].rows[1]
    assert [cell.text for cell in row.cells] == ["Net sales", "900", "800"]
    assert text.split("\n")[row.cells[0].place.lines[0] - 1].startswith("Net sales")


def test_the_accounts_of_a_business_that_was_bought_are_not_the_filers(tmp_path):
    theirs = page_of().replace("Marlwick Valves, Inc. (NYSE: MRLW)", "Tapworth Ltd") + "<p>Balance Sheets</p>"
    found = extracted(
        tmp_path, "a.txt", submission(("8-K/A", COVER), ("EX-99.1", f"<html>{theirs}</html>"), form="8-K/A")
    )
    assert (found.facts, [one.title for one in found.quarantined]) == ([], ["EX-99.1"])


def test_the_company_that_a_filing_is_about_may_come_after_the_one_that_filed_it(tmp_path):
    text = submission(("4", COVER), form="4", role="REPORTING-OWNER").replace("FILED BY:", "ISSUER:")
    company = extracted(tmp_path, "a.txt", text).identity.company
    assert (company.cik, company.former_names) == (9900003, ())


def test_a_statement_typed_in_paragraphs_of_a_typewriter_face_is_a_table(tmp_path):
    lines = (
        "                  CONSOLIDATED STATEMENTS OF OPERATIONS",
        "                                    Years ended September 30,",
        "                                       2024          2023",
        "                                  ---------     ---------",
        "Revenue                         $ 1,250,500   $ 1,100,200",
        "Cost of revenue                     750,300       680,100",
        "Gross profit                        500,200       420,100",
        "Income tax                          100,000        80,000",
        "Net income                         $400,200      $340,100",
    )
    page = "".join(f'<p style="font-family:Courier New">{line.replace(" ", "&nbsp;")}</p>' for line in lines)
    wrapped = "\n".join(page[at : at + 1023] for at in range(0, len(page), 1023))
    extraction = extracted(tmp_path, "a.txt", submission(("10-K", wrapped), form="10-K"))
    assert millions(extraction, "revenue") == {None: [1.2505]}
    assert millions(extraction, "net_income", 2023) == {None: [0.3401]}
