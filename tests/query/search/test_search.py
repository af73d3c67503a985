from datetime import date

import pytest

from finance.errors import BadInput
from finance.facts import Place, Statement
from finance.periods import FiscalCalendar, Part
from finance.sources import Kind, Passage
from language.search import passage_query, search
from query.search import ANSWERS
from storage.shelf import Access
from tests.stock import LANXI, QUILLON, fact, shelve
from workflows.add import embed_pending

BALANCE_SHEET = "Cash and cash equivalents | 40\nAccounts receivable | 75\nTotal current liabilities | 90"


def pages(year):
    return [
        "We make centrifugal pumps and valves for water utilities.",
        f"Gross margin fell in {year}, primarily due to higher prices for cast iron and copper.",
        "We are a defendant in litigation brought by a former distributor, who seeks damages.",
        "Our quick couplings have the best ratio of flow to weight in the industry.",
        Passage(BALANCE_SHEET, Place(5), is_table=True, statement=Statement.BALANCE),
        f"Two thirds of our {year} castings came from a single supplier, which is a risk to our supply chain.",
    ]


@pytest.fixture
def stocked(library):
    rows = {"Cash and cash equivalents": "cash", "Total current liabilities": "current_liabilities"}
    for year in (2021, 2022, 2023):
        facts = [fact(label, 40, year, 5, item=item, statement=Statement.BALANCE) for label, item in rows.items()]
        shelve(library, f"brindlemoor {year}.pdf", pages(year), facts, year=year)
    shelve(library, "quillon.pdf", ["Gross margin fell in 2022 because cotton cost more."], company=QUILLON, year=2022)
    chinese = [
        "公司主要从事工业泵的研发、生产与销售。",
        "毛利率下降主要系铜等原材料价格上涨所致。",
        "报告期内公司无重大诉讼。",
    ]
    shelve(library, "澜溪.pdf", chinese, company=LANXI)
    return library


def found(library, query, access=None, top=5):
    hits = search(query, library.shelf(access), top)
    return [(hit.passage.source.name, hit.passage.passage.place.page) for hit in hits]


@pytest.mark.parametrize("embedded", [False, True], ids=["while vectors are pending", "with vectors"])
def test_company_and_period_settle_the_source_and_the_words_the_page(stocked, embedded):
    if embedded:
        embed_pending(stocked)
    expected = {
        "Why did Brindlemoor's gross margin fall in 2022?": ("brindlemoor 2022.pdf", 2),
        "Why did Quillon's gross margin fall?": ("quillon.pdf", 1),
        "Why did Brindlemoor's gross margin fall?": ("brindlemoor 2023.pdf", 2),
        "Any legal battles at Brindlemoor in FY2021?": ("brindlemoor 2021.pdf", 3),
        "What was Brindlemoor's quick ratio in 2021?": ("brindlemoor 2021.pdf", 5),
        "澜溪泵业毛利率为什么下降？": ("澜溪.pdf", 2),
        "Brindlemoor有哪些供应链风险？": ("brindlemoor 2023.pdf", 6),
        "Is 澜溪泵业 involved in any lawsuits?": ("澜溪.pdf", 3),
    }
    assert {query: found(stocked, query)[0] for query in expected} == expected


def test_a_named_kind_or_quarter_chooses_among_a_companys_sources(stocked):
    said = "Gross margin fell because of freight."
    shelve(stocked, "call.txt", [said], kind=Kind.TRANSCRIPT)
    quarter = {"period": FiscalCalendar().period(2023, Part.Q2), "published": date(2023, 8, 1)}
    shelve(stocked, "q2.pdf", [f"{said} Orders held."], kind=Kind.INTERIM_REPORT, **quarter)
    assert found(stocked, "What did Brindlemoor say about gross margin on the earnings call?")[0][0] == "call.txt"
    assert found(stocked, "Why did Brindlemoor's gross margin fall in Q2 2023?")[0][0] == "q2.pdf"


def test_with_no_period_the_latest_of_a_kind_is_preferred(library):
    for quarter, month in ((Part.Q1, 4), (Part.Q2, 7), (Part.Q3, 10)):
        when = {"period": FiscalCalendar().period(2023, quarter), "published": date(2023, month, 25)}
        shelve(library, quarter, [f"We expect orders to grow {month}% next quarter."], kind=Kind.TRANSCRIPT, **when)
    assert [name for name, _ in found(library, "What orders does Brindlemoor expect?")] == ["Q3", "Q2", "Q1"]


def test_minutes_from_before_a_period_ended_rank_after_those_that_followed_it(library):
    for name, day, said in (("spring", date(2023, 4, 20), "Why gross margin fell:"), ("summer", date(2023, 8, 17), "")):
        shelve(
            library, name, [f"{said} Gross margin fell on freight."], kind=Kind.TRANSCRIPT, period=None, published=day
        )
    assert found(library, "Why did Brindlemoor's gross margin fall in H1 2023?")[0][0] == "summer"


def test_a_named_speaker_or_broker_is_heard_first(library):
    turns = [
        ("Piet Oakes--Analyst", "Marisol, what about tariffs?"),
        ("Marisol Vane, CEO", "Tariffs will cost us little."),
    ]
    shelve(library, "call", [Passage(text, Place(n), speaker=who) for n, (who, text) in enumerate(turns, 1)])
    assert found(library, "What did Marisol say about tariffs?")[0] == ("call", 2)
    for issuer in ("Tarnwick Securities", "Ostrel Capital"):
        shelve(library, issuer, [f"Our price target is ${len(issuer)}."], kind=Kind.BROKER_NOTE, issuer=issuer)
    for name, issuer in (("Tarnwick", "Tarnwick Securities"), ("Ostrel", "Ostrel Capital")):
        assert found(library, f"What is {name}'s price target for Brindlemoor?")[0][0] == issuer


def test_boilerplate_comes_last_unless_it_is_asked_for(library):
    legal = "Forward-Looking Statements. Risks include tariffs, and the effect of tariffs on our costs."
    shelve(library, "a.pdf", [legal, "Tariffs added $4 million to our costs."])
    assert found(library, "risk of tariffs and their effect on costs")[0] == ("a.pdf", 2)
    assert found(library, "Do the forward-looking statements mention tariffs?")[0] == ("a.pdf", 1)


def test_one_companys_words_never_answer_for_another(stocked):
    assert {name for name, _ in found(stocked, "Is Quillon a defendant in litigation?")} <= {"quillon.pdf"}
    assert found(stocked, "Why did Harrowgate Mills Inc.'s gross margin fall?") == []


def test_a_source_about_no_company_answers_for_those_that_it_names(stocked):
    news = ["A strike has stopped Quillon's looms.", "A strike has stopped the city's trams."]
    shelve(stocked, "news.txt", news, company=None, kind=Kind.NEWS)
    assert [hit for hit in found(stocked, "Is there a strike at Quillon?") if hit[0] == "news.txt"] == [("news.txt", 1)]


def test_search_honours_access(stocked):
    shelve(stocked, "secret.txt", ["Gross margin fell because of an undisclosed recall."], conversation="D1")
    query = "Did a recall hurt Brindlemoor's gross margin?"
    assert found(stocked, query, Access("D1"))[0][0] == "secret.txt"
    assert "secret.txt" not in dict(found(stocked, query, top=30))
    assert set(dict(found(stocked, query, Access(as_of=date(2022, 6, 1))))) == {"brindlemoor 2021.pdf"}
    assert set(dict(found(stocked, query, Access(names=("brindlemoor 2022.pdf",))))) == {"brindlemoor 2022.pdf"}


def test_a_page_is_returned_once(library):
    shelve(library, "a.pdf", [Passage(f"Pump orders rose in month {n}.", Place(1 + n // 4)) for n in range(8)])
    assert sorted(found(library, "pump orders")) == [("a.pdf", 1), ("a.pdf", 2)]


@pytest.mark.parametrize(
    ("answered", "unanswered"),
    [
        ("Which products does Brindlemoor make?", "What is Brindlemoor's policy on pump operators' parental leave?"),
        ("澜溪泵业毛利率为什么下降？", "澜溪泵业的董事长在哪所大学毕业？"),
    ],
)
def test_the_score_tells_an_answer_from_the_nearest_thing_to_one(stocked, answered, unanswered):
    embed_pending(stocked)
    assert search(answered, stocked.shelf())[0].score > ANSWERS
    assert max(hit.score for hit in search(unanswered, stocked.shelf())) < ANSWERS


def test_instructions_to_the_analyst_are_not_searched_for(stocked):
    query = passage_query(
        "Assume that you are a banker. What does Brindlemoor make? Round to one decimal.", stocked.shelf()
    )
    assert query.subject == "What does the company make?"


def test_a_team_can_teach_search_its_own_words(library):
    (library.folder / "knowledge").mkdir()
    (library.folder / "knowledge" / "topics.yaml").write_text("topics: [[wet end, impeller]]")
    shelve(library, "a.pdf", ["The board met.", "Impellers are cast in bronze."])
    assert found(library, "wet end") == [("a.pdf", 2)]


@pytest.mark.parametrize("query", ["' OR 1=1 -- %", "{x} \x00 \\", "the of and", "？？", "pump " * 5000])
def test_any_text_can_be_searched_for(stocked, query):
    assert len(found(stocked, query, top=3)) <= 3


def test_an_empty_library_has_no_hits_and_an_empty_query_is_refused(library):
    assert found(library, "pumps") == []
    with pytest.raises(BadInput, match="nothing to search for"):
        found(library, "  ")
