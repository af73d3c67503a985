import json
from datetime import date
from decimal import Decimal

from finance.facts import Basis
from finance.periods import FiscalCalendar, Part
from finance.sources import Kind
from tests.pdfs import tables


def context(id, member=None):
    axis, name = member or ("", "")
    slice_ = f'<xbrldi:explicitMember dimension="{axis}">{name}</xbrldi:explicitMember>' if member else ""
    dates = "<xbrli:startDate>2022-01-30</xbrli:startDate><xbrli:endDate>2023-01-28</xbrli:endDate>"
    return f'<xbrli:context id="{id}">{slice_}<xbrli:period>{dates}</xbrli:period></xbrli:context>'


def tagged(label, printed, where="all", tag="Revenues", more='scale="6"'):
    value = f'<ix:nonFraction name="us-gaap:{tag}" contextRef="{where}" unitRef="usd" {more}>{printed}</ix:nonFraction>'
    return f"<tr><td>{label}</td><td>{value}</td></tr>"


COVER = {
    "DocumentType": "10-K/A",
    "EntityRegistrantName": "Brindle Stores, Inc.",
    "TradingSymbol": "BRND",
    "DocumentPeriodEndDate": "January 28, 2023",
    "DocumentFiscalYearFocus": "2022",
    "DocumentFiscalPeriodFocus": "FY",
}
FILING = f"""<?xml version="1.0" encoding="ASCII"?><html><body><div style="display:none"><ix:header>
{"".join(f'<ix:nonNumeric name="dei:{name}">{value}</ix:nonNumeric>' for name, value in COVER.items())}
{context("all")}{context("web", ("srt:ProductOrServiceAxis", "brnd:ECommerceMember"))}
{context("equity", ("us-gaap:StatementEquityComponentsAxis", "us-gaap:RetainedEarningsMember"))}
<xbrli:unit id="usd"><xbrli:measure>iso4217:USD</xbrli:measure></xbrli:unit></ix:header></div><table>
{tagged("eCommerce (1)", "476", "web")}{tagged("Net sales", "2,741.5")}{tagged("Net sales", "2,741.5")}
{tagged("Net loss", "12", tag="NetIncomeLoss", more='scale="3" sign="-"')}{tagged("Net loss", "9", "equity")}
{tagged("Interest", "—", tag="InterestExpense", more='format="ixt:fixed-zero"')}
</table></body></html>"""


def test_spacer_columns_go_and_detached_symbols_join_their_numbers(reading):
    html = """<table>
    <tr><td rowspan=2>(in millions)<td><td colspan=7>Year ended June 30,
    <tr><td><td colspan=3>2024<td><td colspan=3>2023
    <tr><td>Net sales<sup>1</sup><td><td>$<td>2,741<td><td>&nbsp;<td>$<td>2,485<td>
    <tr><td style="padding-left:12pt">Other<td><td colspan=2>(12<td>)<td><td><td><td>
    <tr><td>Margin<td><td><td>18.7<td>%<td><td><td>(1.5<td>)%</table>"""
    document = reading("a.htm", html)
    assert tables(document) == [
        [
            "(in millions)|Year ended June 30,|Year ended June 30,",
            "|2024|2023",
            "Net sales (1)|$2,741|$2,485",
            "Other|(12)|",
            "Margin|18.7%|(1.5)%",
        ]
    ]
    assert [row.indent for row in document.blocks[0].rows[2:]] == [0, 12, 0]


def test_only_what_a_reader_sees_is_read_and_bullets_in_a_table_are_text(reading):
    html = """<script>var x</script><p hidden>secret</p><h2>Outlook.</h2><div>Sales <b>ro</b>se.<p>Costs fell.</p></div>
    <table><tr><td>•<td>Prices rose 3%.<tr><td>•<td>Volume fell.</table>"""
    texts = [block.text for block in reading("a.html", html).blocks]
    assert texts == ["Outlook.", "Sales rose.", "Costs fell.", "• Prices rose 3%.", "• Volume fell."]


def test_a_line_that_recurs_at_page_breaks_is_a_margin(reading):
    bodies = ["Sales rose.", "Costs fell.", "Debt was repaid.", "Cash grew."]
    pages = (
        f'<p>{body}</p><p>Brindle | {page}</p><hr style="page-break-after:always">' for page, body in enumerate(bodies)
    )
    document = reading("a.html", "".join(pages))
    assert ([block.text for block in document.blocks], document.margins) == (bodies, ["Brindle | 3"])


def test_tagged_values_have_their_scale_sign_and_segment_and_come_once(reading):
    facts = reading("a.htm", FILING).tagged
    assert [(fact.column, fact.segment, fact.quantity.value) for fact in facts] == [
        ("us-gaap:Revenues", "eCommerce", 476_000_000),
        ("us-gaap:Revenues", None, 2_741_500_000),
        ("us-gaap:NetIncomeLoss", None, -12_000),
        ("us-gaap:InterestExpense", None, 0),
    ]
    assert (facts[1].quantity.step, facts[1].quantity.unit.code, facts[1].quote) == (
        100_000,
        "USD",
        "Net sales 2,741.5",
    )


def test_the_tagged_cover_gives_the_companys_own_label_for_its_year(reading):
    document = reading("a.htm", FILING)
    declared = document.declared
    assert (declared.kind, declared.amendment, declared.company.calendar) == (
        Kind.ANNUAL_REPORT,
        True,
        FiscalCalendar(1, -1),
    )
    assert {(fact.period.fiscal_year, fact.period.part) for fact in document.tagged} == {(2022, Part.YEAR)}


def company_facts(*values):
    rows = [
        {"start": start, "end": end, "val": value, "filed": filed, "accn": filed, "fy": int(filed[:4]), "form": form}
        for start, end, value, filed, form in values
    ]
    revenue = {"Revenue": {"label": None, "units": {"EUR": rows}}}
    return json.dumps({"cik": "0009900002", "entityName": "Tessel N.V.", "facts": {"ifrs-full": revenue}})


def test_company_facts_keep_the_first_value_and_each_real_change_with_its_filing_date(reading):
    year = ("2021-02-01", "2022-01-31")
    document = reading(
        "facts.json",
        company_facts(
            (*year, 64_575_000, "2023-03-20", "20-F"),
            (*year, 64_574_656, "2022-03-20", "20-F"),
            (*year, 64_575, "2023-05-01", "DEF 14A"),
            (*year, 61_200_000, "2024-03-20", "20-F"),
            ("2022-02-01", "2023-01-31", 70_000_100, "2023-03-20", "20-F"),
            ("2023-02-01", "2024-01-31", 80_000_100, "2024-03-20", "20-F"),
        ),
    )
    history = [
        (fact.quantity.value, fact.basis, fact.filed) for fact in document.tagged if fact.period.fiscal_year == 2022
    ]
    assert history == [(64_574_656, Basis.REPORTED, date(2022, 3, 20)), (61_200_000, Basis.RESTATED, date(2024, 3, 20))]
    declared = document.declared
    assert (declared.company.cik, declared.currency, declared.standard) == (9900002, "EUR", "IFRS")


def test_a_quarter_and_the_year_to_date_that_end_together_are_two_facts(reading):
    values = [
        ("2023-04-01", "2023-06-30", 6.5, "2023-08-01", "10-Q"),
        ("2023-01-01", "2023-06-30", 12, "2023-08-01", "10-Q"),
    ]
    facts = reading("facts.json", company_facts(*values)).tagged
    assert {fact.period.part: fact.quantity.value for fact in facts} == {Part.Q2: Decimal("6.5"), Part.H1: 12}


def test_a_figure_that_a_later_filing_rounds_in_prose_is_not_restated(reading):
    year = ("2023-01-01", "2023-12-31")
    text = company_facts((*year, 22_038_000_000, "2024-02-01", "10-K"), (*year, 22_000_000_000, "2025-02-01", "10-K"))
    assert [fact.quantity.value for fact in reading("facts.json", text).tagged] == [22_038_000_000]


def test_a_rate_among_company_facts_is_a_percentage(reading):
    text = company_facts(("2023-01-01", "2023-12-31", 0.241, "2024-02-01", "10-K"))
    [fact] = reading("facts.json", text.replace("Revenue", "AverageEffectiveTaxRate").replace("EUR", "pure")).tagged
    assert (fact.quantity.value, fact.quantity.unit.code) == (Decimal("24.1"), "%")
