from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from finance.companies import Company
from finance.errors import BadInput
from finance.facts import Form
from finance.sources import Kind
from storage.shelf import Access
from tests.stock import BRINDLE, QUILLON, fact, shelve

STORY = (
    "Brindlemoor Pumps will close its foundry in the spring and move casting to two suppliers, the company said on "
    "Tuesday. About four hundred people work at the site, and most will be offered jobs at the assembly plant nearby. "
    "The union said that it had not been consulted and would ballot its members next month."
)


def labels(facts):
    return [stored.fact.label for stored in facts]


def test_a_fact_comes_back_exactly_as_it_was_stored(library):
    exact = fact("Net sales", "12345678901234567890.123456789", item="revenue", table=2, row=0, checked=True)
    company = shelve(library, "a.pdf", facts=[exact]).identity.company
    [stored] = library.shelf().facts(company)
    assert stored.fact == exact
    assert stored.fact.quantity.value == Decimal("12345678901234567890.123456789")
    assert library.shelf().fact(stored.id) == stored


def test_facts_are_read_by_item_table_and_page_within_one_company(library):
    facts = [fact("Sales", 9, item="revenue", table=0), fact("Cash", 2, page=2, item="cash", table=1)]
    source = shelve(library, "a.pdf", facts=facts)
    shelve(library, "b.pdf", facts=[fact("Turnover", 5, item="revenue")], company=QUILLON)
    shelve(library, "c.pdf", facts=[fact("Takings", 5, item="revenue")], company=None)
    shelf, company = library.shelf(), source.identity.company
    assert labels(shelf.facts(company, ["revenue"])) == ["Sales"]
    assert labels(shelf.facts(company, source=source.fingerprint, table=0)) == ["Sales"]
    assert labels(shelf.facts(company, source=source.fingerprint, page=2)) == ["Cash"]
    assert labels(shelf.facts(None)) == ["Takings"]
    assert shelf.facts(Company("Never Stored Inc.")) == []


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ([["valve"], ["sale", "revenue"]], ["Valves"]),
        ([["VALVES"]], ["Valves", "Valves"]),
        ([["直销"], ["收入"]], ["直销渠道"]),
        ([["backlog"]], ["orders"]),
        ([["valve"], ["goodwill"]], []),
        ([["%"], ["_"]], []),
    ],
)
def test_labelled_facts_have_a_word_of_every_group(library, words, found):
    prose = replace(fact("orders", 7, form=Form.PROSE), quote="Our backlog held orders of $7.")
    facts = [
        fact("Valves", 9, title="Net sales"),
        fact("Valves", 3, title="Assets"),
        fact("直销渠道", 4, column="营业收入"),
    ]
    company = shelve(library, "a.pdf", facts=[*facts, prose]).identity.company
    assert labels(library.shelf().facts_labelled(company, words)) == found


def test_a_private_upload_and_its_company_are_seen_only_from_its_conversation(library):
    source = shelve(
        library, "falcon.pdf", ["Quillon is for sale."], [fact("Sales", 9)], company=QUILLON, conversation="D1"
    )
    inside = library.shelf(Access("D1"))
    [stored] = inside.facts(source.identity.company)
    assert source.private
    for outside in (library.shelf(), library.shelf(Access("D2"))):
        assert outside.sources() == outside.companies.all() == outside.passages(source.fingerprint) == []
        assert (
            outside.facts(source.identity.company) == outside.facts_labelled(source.identity.company, [["sales"]]) == []
        )
        assert outside.fact(stored.id) is None
        assert outside.passages_by_id([inside.passages(source.fingerprint)[0].id]) == []
        assert outside.by_keywords({"sale": 1}, [source], 5) == {}


def test_the_name_of_a_private_copy_stays_private_when_the_firm_gets_the_same_bytes(library):
    private = shelve(library, "takeover target.pdf", ["Results."], conversation="D1")
    firms = shelve(library, "annual.pdf", ["Results."])
    assert private.fingerprint == firms.fingerprint
    assert [source.name for source in library.shelf().sources()] == ["annual.pdf"]
    assert library.shelf(Access(names=("takeover target.pdf",))).sources() == []
    assert [source.private for source in library.shelf(Access("D1")).sources()] == [False]


def test_a_private_upload_teaches_the_firm_no_name(library):
    shelve(library, "annual.pdf")
    shelve(library, "deal.pdf", company=replace(BRINDLE, short_names=("Zephyrine",)), conversation="D1")
    assert "Zephyrine" not in library.shelf().companies.all()[0].short_names


def test_the_same_bytes_are_one_source_under_any_of_their_names(library):
    shelve(library, "a.pdf", facts=[fact("Sales", 9)])
    company = shelve(library, "b.pdf", facts=[fact("Sales", 9)]).identity.company
    assert len(library.shelf().facts(company)) == 1
    assert [source.name for source in library.shelf().sources()] == ["a.pdf"]
    assert [source.name for source in library.shelf(Access(names=("b.pdf",))).sources()] == ["b.pdf"]


def test_workers_that_store_the_same_file_at_once_make_one_source_of_one_company(library):
    with ThreadPoolExecutor(6) as pool:
        stored = list(pool.map(lambda _: shelve(library, "a.pdf", ["Pumps\0."], [fact("Sa\0les", 9)]), range(6)))
    shelf = library.shelf()
    assert set(stored) == set(shelf.sources()) and len(shelf.companies.all()) == 1
    assert labels(shelf.facts(stored[0].identity.company)) == ["Sa\0les"]
    assert shelf.reading() == shelf.narrowed(names=("\0",)).reading() == []


def test_a_fingerprint_picks_one_of_two_files_with_the_same_name(library):
    first = shelve(library, "a.pdf", year=2022)
    shelve(library, "a.pdf", year=2023)
    assert library.shelf(Access(names=(first.fingerprint,))).sources() == [first]


def test_a_replay_sees_just_its_own_sources_even_if_they_are_retired_or_private(library):
    retired, private = shelve(library, "a.pdf"), shelve(library, "b.pdf", company=QUILLON, conversation="D1")
    shelve(library, "other.pdf", year=2022)
    library.uploads.retire(retired.fingerprint, None, "ada", "")
    shelf = library.as_sealed([retired.fingerprint, private.fingerprint]).narrowed(as_of=date(2030, 1, 1))
    assert set(shelf.sources()) == {retired, private} and len(shelf.companies.all()) == 2


def test_an_as_of_date_hides_what_was_published_later_or_at_an_unknown_time(library):
    shelve(library, "2022.pdf", year=2022)
    shelve(library, "2023.pdf", year=2023)
    shelve(library, "undated.pdf", year=2020, published=None)
    assert [source.name for source in library.shelf(Access(as_of=date(2023, 6, 30))).sources()] == ["2022.pdf"]


def test_an_as_of_date_cuts_a_collection_of_filings_fact_by_fact(library):
    facts = [fact("First", 9, filed=date(2022, 2, 1)), fact("Revised", 8, filed=date(2024, 2, 1))]
    company = shelve(library, "facts.json", facts=facts, kind=Kind.COMPANY_FACTS).identity.company
    assert labels(library.shelf(Access(as_of=date(2023, 1, 1))).facts(company)) == ["First"]


def test_an_excluded_source_cannot_support_itself(library):
    source = shelve(library, "note.pdf", facts=[fact("Sales", 9)])
    assert library.shelf().narrowed(exclude=(source.fingerprint,)).facts(source.identity.company) == []


def test_one_story_from_two_outlets_is_one_source_of_support(library):
    news = {"kind": Kind.NEWS, "period": None}
    wire = shelve(library, "wire.txt", [STORY], published=date(2024, 3, 5), **news)
    reprint = shelve(
        library, "paper.txt", [f"From our wire desk. {STORY} Subscribe."], published=date(2024, 3, 6), **news
    )
    other = shelve(
        library, "other.txt", ["Brindlemoor won a large desalination order."], published=date(2024, 3, 6), **news
    )
    assert wire.story == reprint.story != other.story


def test_two_years_of_the_same_boilerplate_are_two_stories(library):
    assert shelve(library, "a.pdf", [STORY], year=2022).story != shelve(library, "b.pdf", [STORY], year=2023).story


def test_broken_team_knowledge_is_named(library):
    (library.folder / "knowledge").mkdir()
    (library.folder / "knowledge" / "topics.yaml").write_text("topics: [unclosed")
    with pytest.raises(BadInput, match=r"topics\.yaml is not valid YAML"):
        library.knowledge("topics")
