from datetime import date

import pytest

from finance.facts import Place
from finance.period_text import find_periods
from finance.periods import FiscalCalendar, Part
from finance.sources import Kind, Passage
from graph.changes.comparing import differences
from graph.changes.outline import two_documents
from graph.research import research
from graph.runs import Brief
from graph.tasks import Compare, Difference
from graph.tools.comparing import CompareDocuments
from graph.tools.ledger import Ledger
from language.periods import completed
from review.claims import Verdict
from review.drafts import Draft, Status
from review.layout import lay_out
from review.verifier.prose import against_quotation
from tests.stock import LANXI, shelve

CHIEF, ANALYST = "Ines Valdo, Chief Executive Officer", "Tom Reyl--Analyst"
FILLER = " ".join(f"We thank the teams at our {city} works for all that they did." for city in ["Leeds", "Porto"] * 20)
FIRST = [
    (CHIEF, "This quarter, revenue was $410 million, up 9%, driven by strong demand for dredging pumps."),
    (CHIEF, "Valve Systems revenue increased 12%, driven by refinery upgrades."),
    (CHIEF, "We expect full-year free cash flow of at least $150 million."),
    (CHIEF, FILLER),
    (ANALYST, "Can you talk about freight costs, and whether freight costs have peaked?"),
    (CHIEF, "Freight costs fell 5% in the quarter as container rates eased."),
]
SECOND = [
    (CHIEF, "This quarter, revenue was $395 million, down 2%, driven by weaker demand for dredging pumps."),
    (CHIEF, "Valve Systems revenue decreased 4%, driven by postponed refinery upgrades."),
    (CHIEF, "We recorded a $35 million impairment charge on the closure of our Gdansk foundry."),
    (CHIEF, FILLER),
    (ANALYST, "How large is the tariff exposure, and can you pass the tariff exposure on?"),
    (CHIEF, "Our tariff exposure reduced operating income by $6 million in the quarter."),
]
RISKS = {
    "steel": "Higher steel prices could reduce our margins.\nSteel is our largest input. We buy it under short "
    "contracts and cannot always raise our own prices in time.",
    "retitled": "Dearer raw materials may harm profitability.\nSteel is our largest input. We buy it under short "
    "contracts and cannot always raise our own prices in time.",
    "virus": "A pandemic could close our foundries.\nOutbreaks have kept workers at home before. Quarantine orders may "
    "halt casting for weeks on end without warning.",
    "cyber": "Ransomware attacks could disrupt our order systems.\nHackers have targeted makers like us. A breach "
    "might expose customer drawings and delay shipments.",
}


def call(library, part, turns):
    period = FiscalCalendar().period(2023, part)
    passages = [Passage(words, Place(lines=(n, n)), speaker=who) for n, (who, words) in enumerate(turns, 1)]
    published = date.fromordinal(period.end.toordinal() + 25)
    return shelve(library, f"{part}.txt", passages, kind=Kind.TRANSCRIPT, period=period, published=published)


def annual(library, year, *risks):
    pages = ["Item 1A. Risk Factors", *(RISKS[key] for key in risks), "Item 2. Properties\nWe own three foundries."]
    return shelve(library, f"{year}.pdf", pages if risks else ["We make pumps."], year=year)


def minutes(library, day, *pages):
    return shelve(library, f"{day}.pdf", pages, company=LANXI, kind=Kind.TRANSCRIPT, period=None, published=day)


def found(library, sources, part, **fields):
    earlier, later = (one.fingerprint for one in sources)
    return differences(Compare(earlier=earlier, later=later, part=part, **fields), library.shelf())


@pytest.fixture
def calls(library):
    return call(library, Part.Q1, FIRST), call(library, Part.Q2, SECOND)


def test_two_calls_are_set_side_by_side_by_topic_with_each_quotation_verified(library, calls):
    draft = research(
        Brief(question="What changed between Brindlemoor's last two calls?", report=True), library.shelf()
    ).draft
    assert draft.title == "Brindlemoor: what changed from the Q1 FY2023 call to the Q2 FY2023 call"
    assert [claim.text for claim in draft.claims[:2]] == [
        f"Revenue, Q1 FY2023: “{FIRST[0][1]}”",
        f"Revenue, Q2 FY2023: “{SECOND[0][1]}”",
    ]
    (row,) = next(one for one in draft.exhibits if one.title == "Old beside new").rows
    assert row[0].startswith("Valve Systems")
    assert [(cell.evidence[0].source, cell.verdict) for cell in row[1:]] == [
        ("Q1.txt", Verdict.SUPPORTED),
        ("Q2.txt", Verdict.SUPPORTED),
    ]
    assert Draft.model_validate_json(draft.model_dump_json()) == draft
    assert all(cell.notes for part in lay_out(draft).parts for grid in part.grids for cell in grid.rows[0][1:])


def test_guidance_that_is_not_repeated_and_a_new_charge_are_found(library, calls):
    assert [one.words for one in found(library, calls, Difference.DROPPED)] == [FIRST[2][1]]
    assert found(library, calls, Difference.ADDED)[0].words == SECOND[2][1]


def test_analysts_new_question_comes_with_its_answer_and_the_old_one_is_named(library, calls):
    question, answer = found(library, calls, Difference.ASKED)
    assert (question.heading, question.words, answer.words) == ("tariff exposure", SECOND[4][1], SECOND[5][1])
    assert question.new
    assert [one.words for one in found(library, calls, Difference.NOT_ASKED)] == [FIRST[4][1]]


def test_a_topic_that_is_asked_for_leaves_out_the_others(library, calls):
    quotes = found(library, calls, Difference.REWORDED, about=("refinery upgrades",))
    assert [one.words for one in quotes] == [FIRST[1][1], SECOND[1][1]]


def test_a_line_that_each_segment_has_is_not_paired_across_segments(library):
    def turns(*amounts):
        lines = [f"Operating income increased {amount}%, driven by pricing." for amount in amounts]
        return [(CHIEF, "Good morning to you all, and thank you for joining."), *((CHIEF, one) for one in lines)]

    both = call(library, Part.Q1, turns(4, 9)), call(library, Part.Q2, turns(30, 2))
    assert found(library, both, Difference.REWORDED) == ()


def test_risk_factors_are_new_or_dropped_and_one_that_is_retitled_is_neither(library):
    both = annual(library, 2022, "steel", "virus"), annual(library, 2023, "retitled", "cyber")
    titles = [[one.words for one in found(library, both, part)] for part in ("risks_added", "risks_dropped")]
    assert titles == [[RISKS["cyber"].partition("\n")[0]], [RISKS["virus"].partition("\n")[0]]]


def test_a_filing_with_no_risk_section_does_not_make_every_factor_new(library):
    both = annual(library, 2022), annual(library, 2023, "steel", "cyber")
    assert found(library, both, Difference.RISKS_ADDED) is None


def test_minutes_are_paired_by_the_topic_that_opens_each_paragraph_and_across_a_page(library):
    before = minutes(
        library, date(2024, 8, 20), "海外业务方面，上半年实现收入12.4亿元，同比增长18.2%，东南亚需求旺盛。"
    )
    after = minutes(
        library,
        date(2024, 10, 25),
        "海外业务方面，三季度实现收入5.1亿元，同比下降3.6%，主要由于东南亚客户推",
        "迟了提货。",
    )
    old, new = found(library, (before, after), Difference.REWORDED)
    assert (old.heading, new.words[-8:]) == ("海外业务", "客户推迟了提货。")
    assert [one.page for one in (new.evidence, *new.continued)] == [1, 2]
    assert against_quotation(new.words, (new.evidence, *new.continued), library.shelf()) is None
    assert against_quotation(new.words, (new.evidence,), library.shelf())


@pytest.mark.parametrize(
    ("words", "months"),
    [
        ("", (8, 10)),
        ("2024年4月和10月", (4, 10)),
        ("2024年8月", (4, 8)),
        ("2024年三季度", (8, 10)),
        ("2024年6月", None),
    ],
)
def test_the_documents_compared_are_those_of_the_periods_named(library, words, months):
    for month in (4, 8, 10):
        minutes(library, date(2024, month, 20), f"{month}月的交流。")
    shelf = library.shelf()
    pair = two_documents(shelf.companies.all()[0], [], [], completed(find_periods(words)), shelf)
    assert (pair and tuple(one.identity.published.month for one in pair)) == months


def test_one_call_alone_is_declined_with_what_is_stored(library):
    call(library, Part.Q1, FIRST)
    draft = research(Brief(question="What changed between Brindlemoor's last two calls?"), library.shelf()).draft
    assert draft.status is Status.INSUFFICIENT and "Stored: the Q1 FY2023 call" in draft.missing[0]


def test_a_model_is_given_each_difference_with_a_handle_to_cite(library, calls):
    ledger = Ledger(library.shelf(), "en")
    line = next(
        one for one in CompareDocuments(earlier="Q1.txt", later="Q2.txt").run(ledger).split("\n") if "Gdansk" in one
    )
    assert line.startswith("added, later, q") and "Gdansk" in ledger.line(line.split()[2])
