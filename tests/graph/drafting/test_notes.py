"""A note says what mattered: the company's own measures and causes, of the right part and period."""

from contextlib import closing
from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from finance.facts import Fact, Place, Scope
from finance.periods import Part
from finance.quantities import PERCENT, Dimension, Quantity, Unit
from finance.sources import Identity, Kind, Passage
from graph.frameworks.catalogue import shipped
from graph.frameworks.industry import industry_of
from graph.frameworks.schema import Risk
from graph.frameworks.subject import Subject
from graph.quoting.subjects import Subjects
from graph.research import research
from graph.runs import Brief
from graph.tools.ledger import Ledger
from graph.tools.reading import WhatMattered
from graph.writing.quotations import tidied
from graph.writing.rows import clean_label
from ingest.extraction import Extraction
from language.parser import parse_request
from review.claims import Verdict
from review.markdown import markdown
from review.rendering import cell_text
from review.verifier import verify
from review.verifier.prose import holds_quotation
from storage.library import Library
from storage.settings import StorageSettings
from tests.graph.drafting import material
from tests.graph.drafting.material import CALENDAR, HARBOR

QUARTER = CALENDAR.period(2024, Part.Q2)
PERIODS = (QUARTER.year_earlier(), CALENDAR.previous(QUARTER), QUARTER)
LINES = {"revenue": (1000, 1100, 1210), "cost_of_revenue": (600, 650, 700), "net_income": (100, 120, 90)}
SEGMENTS = {"Saws": (700, 760, 900), "Drills": (300, 340, 310)}
PROSE = {
    "Results of Operations": [
        "Comparable sales increased 7.5% in the second quarter of 2024, driven by a 6% increase in transactions.",
        "In the second quarter of 2024, we recorded a pre-tax impairment charge of $45 million on the Ohio plant.",
        "Revenue increased 3% in the first quarter of 2022, driven by a mild winter.",
        "Revenue increased 55% to $80 million, driven by one order from a sawmill.",
    ],
    "Saws": ["Revenue increased primarily due to higher prices for cordless models."],
    "Year-to-date results": ["Rental fees were $130 million, up 12%, driven by longer hires at building sites."],
    "Outlook": ["We expect full-year 2024 revenue of $4.8 billion to $4.9 billion."],
}


def unnamed(label, value, unit, period, row, printed):
    quantity = Quantity(Decimal(value), unit, printed, Decimal("0.1") if unit == PERCENT else Decimal(10**6))
    return Fact(label, quantity, period, Place(page=2), f"{label} {printed}", section="Key data", table=0, row=row)


def file_quarter(library):
    usd, compared = Unit(Dimension.MONEY, "USD"), PERIODS[::2]
    facts = []
    for period, growth, cover in zip(compared, ("2.5", "7.5"), (110, 112), strict=True):
        facts.append(unnamed("Comparable sales (a)", growth, PERCENT, period, 1, f"{growth}%"))
        facts.append(unnamed("Liquidity cover", cover * 10**6, usd, period, 2, str(cover)))  # a ratio read as millions
    for item, amounts in LINES.items():
        facts += [material.fact(library, item, n, one) for n, one in zip(amounts, PERIODS, strict=True)]
    for name, amounts in SEGMENTS.items():
        fields = {"scope": Scope.SEGMENT, "segment": name, "statement": None, "table": 2, "title": "Segment results"}
        facts += [material.fact(library, "revenue", n, one, **fields) for n, one in zip(amounts, PERIODS, strict=True)]
    passages = [Passage(text, Place(page=1), heading) for heading, texts in PROSE.items() for text in texts]
    rows = "\n".join(f"{one.label} | {one.quantity.as_printed}" for one in facts)
    passages.append(Passage(rows, Place(page=2), is_table=True))
    identity = Identity(Kind.INTERIM_REPORT, HARBOR, QUARTER, date(2024, 7, 30))
    library.store("harbor-q2.pdf", b"q2", Extraction(identity, 2, passages, facts))


@pytest.fixture(scope="module")
def harbor(tmp_path_factory):
    with closing(Library(StorageSettings(home=tmp_path_factory.mktemp("harbor")))) as library:
        file_quarter(library)
        yield library


@pytest.fixture(scope="module")
def note(harbor):
    return research(Brief(question="earnings review of Harbor Q2 2024", report=True), harbor.shelf()).draft


def said(note, words):
    return [claim.text for claim in note.claims if words in claim.text]


def rows(note):
    return {cell_text(row[0]): list(map(cell_text, row[1:])) for table in note.exhibits[::-1] for row in table.rows}


def test_a_note_opens_with_a_headline_in_analysts_style(note):
    assert note.claims[0].text == (
        "In Q2 FY2024, revenue grew 21.0% to $1.21bn; net income fell 10.0% to $90m; gross margin rose 215bp to 42.1%."
    )


def test_a_quarter_is_shown_on_the_year_and_on_the_quarter(note):
    assert note.exhibits[0].header == ("$m", "Q2 FY2023", "Q2 FY2024", "YoY", "QoQ")
    assert rows(note)["Revenue"] == ["1,000", "1,210", "+21.0%", "+10.0%"]


def test_the_companys_own_measure_is_shown_and_one_of_doubtful_unit_is_not(note):
    assert rows(note)["Comparable sales"][:2] == ["2.5%", "7.5%"]
    assert "Liquidity cover" not in rows(note)


def test_a_cause_with_no_figures_follows_the_move_of_its_own_segment(note):
    assert said(note, "cordless") == [f"Saws revenue grew 28.6% to $900m: “{PROSE['Saws'][0]}”"]


def test_a_heading_that_names_more_than_a_segment_is_not_that_segments(harbor):
    shelf = harbor.shelf()
    subjects = Subjects(shelf.companies.find("Harbor")[0].candidates[0], QUARTER, shelf.sources(), shelf, "en")
    assert [subjects.part_named(one) for one in ("Saws segment", "Lathes & Saws segment")] == ["Saws", ""]


def test_a_sentence_of_another_period_or_with_a_parts_revenue_is_left_out(note):
    assert said(note, "winter") == said(note, "sawmill") == []


def test_a_sentence_on_the_year_to_date_says_so(note):
    assert said(note, "Rental fees")[0].startswith("H1 FY2024, Saws: “")


def test_a_large_charge_and_the_outlook_are_in_the_summary(note):
    summary = " ".join(claim.text for claim in note.sections[0].claims)
    assert "$45 million" in summary and "$4.8 billion" in summary


def test_a_report_prints_only_a_low_confidence(note):
    doubted = note.sections[0].model_copy(update={"claims": (note.claims[0].model_copy(update={"confidence": 0.6}),)})
    assert "confidence 0.9" not in markdown(note)
    assert "(confidence 0.60" in markdown(note.model_copy(update={"sections": (doubted,)}))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_risks_title_has_a_number_that_the_verifier_would_refuse(harbor, note, language):
    risks = [one for framework in shipped().values() for one in framework.questions if isinstance(one, Risk)]
    claims = (note.claims[0].model_copy(update={"text": risk.title(language)}) for risk in risks if not risk.says)
    assert [one.text for one in claims if verify(one, harbor.shelf(), language).verdict is not Verdict.SUPPORTED] == []


def test_a_model_gets_what_mattered_as_passages_that_it_can_cite(harbor):
    ledger = Ledger(harbor.shelf(), "en")
    lines = WhatMattered(company="Harbor").run(ledger).splitlines()
    handle = lines[lines.index(PROSE["Results of Operations"][1]) - 1].split()
    assert handle[0] == "one_off:" and "$45 million" in ledger.items[handle[1]].passage.text


@pytest.mark.parametrize(
    ("printed", "clean"),
    [
        ("三、减值损失前营业利润", "减值损失前营业利润"),
        ("其中：利息收入（元）", "利息收入"),
        ("投资收益（损失以“－”号填列）", "投资收益"),
        ("Backlog (a)", "Backlog"),
        ("Sales (constant currency)", "Sales (constant currency)"),
    ],
)
def test_a_label_loses_its_numbering_and_marks(printed, clean):
    assert clean_label(printed) == clean


@pytest.mark.parametrize(
    ("labels", "revenue", "industry"),
    [
        (
            ["Premiums earned", "Loss adjustment expenses", "Reinsurance", "Unearned premiums", "Combined ratio"],
            900,
            "insurers",
        ),
        (
            ["Voyage revenues", "Vessel operating expenses", "Time charter hire", "Drydocking", "Charter hire"],
            900,
            "shipping",
        ),
        (["Vessel hire"], 900, None),
        (["Research"], 1, "pre_revenue"),
    ],
)
def test_the_industry_is_chosen_from_the_filings_own_lines(library, labels, revenue, industry):
    year = CALENDAR.period(2023)
    facts = [material.fact(library, "revenue", revenue, year), material.fact(library, "net_income", -50, year)]
    facts += [replace(facts[0], label=label, item=None) for label in labels]
    material.store(library, "harbor.pdf", Identity(Kind.ANNUAL_REPORT, HARBOR, year, date(2024, 2, 1)), facts)
    shelf = library.shelf()
    company = shelf.companies.find("Harbor")[0].candidates[0]
    subject = Subject(shelf, "en", parse_request("Harbor", shelf), (company,), (year,))
    assert industry_of(subject, shipped()) is shipped().get(industry)


def test_a_word_inside_another_does_not_choose_the_industry(library):
    year = CALENDAR.period(2023)
    facts = [material.fact(library, "revenue", 900, year)]
    facts += [replace(facts[0], label="Selling efforts", item=None)]
    words = ["We reiterate our plan, and reiterated it to each lieutenant."] * 12
    material.store(library, "harbor.pdf", Identity(Kind.ANNUAL_REPORT, HARBOR, year, date(2024, 2, 1)), facts, words)
    shelf = library.shelf()
    company = shelf.companies.find("Harbor")[0].candidates[0]
    assert industry_of(Subject(shelf, "en", parse_request("Harbor", shelf), (company,), (year,)), shipped()) is None


def test_a_segments_share_of_a_metric_is_its_own_part_of_that_metric(library):
    year = CALENDAR.period(2023)
    parts = [
        material.fact(library, item, amount, year, scope=Scope.SEGMENT, segment=name, statement=None, table=table)
        for table, (item, amounts) in enumerate({"revenue": (4000, 2000), "operating_income": (945, 315)}.items(), 2)
        for name, amount in zip(SEGMENTS, amounts, strict=True)
    ]
    material.annual(library, "harbor.pdf", HARBOR, 2023, material.HARBOR_YEARS, more=parts)
    comment = "I'd rather see how much of the operating profit is Saws."
    brief = Brief(question="Harbor revenue for 2023", report=True, comments=(comment,))
    shares = [one for one in research(brief, library.shelf()).draft.figures if one.quantity.unit == PERCENT]
    assert {one.quantity.value for one in shares} == {75}


def reviewed(library, year, prose, facts=()):
    """Files an annual report with these sentences under their headings, and reviews it."""
    period = CALENDAR.period(year)
    facts = [material.fact(library, "revenue", 5000, period), *facts]
    passages = [Passage(text, Place(page=1), heading) for heading, texts in prose.items() for text in texts]
    rows = "\n".join(f"{one.label} | {one.quantity.as_printed}" for one in facts)
    passages.append(Passage(rows, Place(page=2), is_table=True))
    identity = Identity(Kind.ANNUAL_REPORT, HARBOR, period, date(year + 1, 2, 20))
    library.store(f"harbor-{year}.pdf", str(year).encode(), Extraction(identity, 2, passages, facts))
    return research(Brief(question=f"earnings review of Harbor FY{year}", report=True), library.shelf()).draft


def test_a_new_risk_comes_before_a_standing_one_and_a_generic_one_is_left_out(library):
    old = "One supplier in Taiwan provides 60% of our motors, and losing it could adversely affect our results."
    new = "In 2023, new tariffs of 25% on imported steel raised our costs, and could adversely affect our margins."
    generic = "Competition in our industry is intense and could adversely affect our business and results."
    assert said(reviewed(library, 2022, {"Item 1A. Risk Factors": [old]}), "Taiwan")
    note = reviewed(library, 2023, {"Item 1A. Risk Factors": [old, generic, new]})
    assert said(note, "adversely") == [f"“{new}”", f"“{old}”"]


def test_a_stated_doubt_about_going_on_is_a_risk_and_a_supposed_one_is_not(library):
    stated = "Our losses and our debts raise substantial doubt about our ability to continue as a going concern."
    supposed = "Management evaluates whether conditions raise substantial doubt about the ability to continue."
    note = reviewed(library, 2023, {"Liquidity": [stated, supposed]})
    assert said(note, "substantial doubt") == [f"“{stated}”"]


def test_a_second_move_of_one_line_is_not_told_as_the_whole_companys(library):
    whole = "Rental fees increased 14% in 2023, primarily due to longer hires at building sites."
    part = "Rental fees increased 3% in 2023, primarily due to a strong currency and higher daily prices."
    note = reviewed(library, 2023, {"Results of Operations": [whole], "Overseas": [part]})
    assert said(note, "Rental fees") == [f"“{whole}”"]


def test_comprehensive_income_is_no_one_off(library):
    year = CALENDAR.period(2023)
    profit = material.fact(library, "net_income", 400, year, row=5)
    charge = replace(material.fact(library, "net_income", 90, year, row=3), label="Plant impairment", item=None)
    other = replace(material.fact(library, "net_income", 70, year, row=7), label="Gain on hedges", item=None)
    note = reviewed(library, 2023, {}, [profit, charge, other])
    assert said(note, "lant impairment") and not said(note, "hedges")


@pytest.mark.parametrize(
    ("printed", "quoted"),
    [
        ("Other income. Other income was $31 million.", "Other income was $31 million."),
        ("Revenues––Revenues increased 23%.", "Revenues increased 23%."),
        ("4. CEMENT The gain came from prices.", "The gain came from prices."),
        ("“Loan growth was healthy.", "Loan growth was healthy."),
        ("注2： 收入增 长2.61%， 达 75 万元。", "收入增长2.61%，达75万元。"),
        ("Sales rose. Costs fell.", "Sales rose. Costs fell."),
        ("EBITDA rose on the “Apex” line.", "EBITDA rose on the “Apex” line."),
    ],
)
def test_a_quotation_loses_what_the_layout_left_in_it(printed, quoted):
    assert tidied(printed) == quoted and holds_quotation(printed, quoted)


def test_a_move_keeps_the_cause_that_the_next_sentence_gives(library):
    move = "Rental fees increased $190 million, or 23%, to $1.0 billion in 2023, including a currency loss of 7%."
    both = f"{move} The operational increase was primarily driven by growth from Apex saws."
    assert said(reviewed(library, 2023, {"Results of Operations": [both]}), "Rental fees") == [f"“{both}”"]


def test_an_investees_profit_for_another_twelve_months_does_not_head_a_note(library):
    year, other = CALENDAR.period(2023), CALENDAR.ending(date(2023, 9, 30), 12)
    facts = [
        material.fact(library, "net_income", 410, year),
        material.fact(library, "net_income_noncontrolling", 10, year),
        material.fact(library, "net_income_attributable", 37, other, statement=None, table=9),
    ]
    headline = reviewed(library, 2023, {}, facts).claims[0]
    assert "net income came to $410m" in headline.text and "$37" not in headline.text


def test_a_segments_cause_does_not_explain_the_whole_companys_move(library):
    words = ["Revenue and margin in our Saws segment increased, primarily due to a mild winter."]
    material.annual(library, "harbor.pdf", HARBOR, 2023, material.HARBOR_YEARS, words)
    draft = research(Brief(question="Why did Harbor's revenue rise in 2023?"), library.shelf()).draft
    assert said(draft, "$6,000 million") and not said(draft, "company's explanation")
