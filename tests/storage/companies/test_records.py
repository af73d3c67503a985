from itertools import permutations

import pytest

from finance.companies import CalendarBasis, Company, Listing
from finance.errors import BadInput
from finance.periods import FiscalCalendar
from finance.sources import Identity
from ingest.extraction import Extraction
from storage.companies import amend, load, register
from storage.shelf import Access
from workflows.sources import publish


def listed(name, *tickers, **more):
    return Company(name, listings=tuple(map(Listing.parse, tickers)), **more)


@pytest.fixture
def session(library):
    with library.database.write() as session:
        yield session


def stored(session, *companies):
    for company in companies:
        register(session, company)
    return load(session)


FILING = listed(
    "Brindle Stores, Inc.", "NYSE:BRND", calendar=FiscalCalendar(1, -1), calendar_basis=CalendarBasis.STATED
)


@pytest.mark.parametrize("order", list(permutations([FILING, listed("BRND", "BRND"), Company("Brindle Stores")])))
def test_a_filing_a_price_file_and_a_note_are_one_company_in_any_order(library, order):
    for index, subject in enumerate(order):
        library.store(f"{index}.txt", bytes([index]), Extraction(Identity(company=subject)))
    shelf = library.shelf()
    [company] = shelf.companies.all()
    assert len(shelf.sources(company)) == 3
    assert (company.name, company.listings, company.calendar) == (FILING.name, FILING.listings, FILING.calendar)


def test_a_renamed_company_is_one_company_with_both_names(session):
    old, new = (
        listed("Brindle Inc.", "NYSE:BRND", tax_id="12-3456789"),
        listed("Tessel Inc.", "NYSE:TSSL", tax_id="12-3456789"),
    )
    [company] = stored(session, old, new)
    assert {"Brindle Inc.", "Tessel Inc."} <= set(company.names)
    assert {listing.ticker for listing in company.listings} == {"BRND", "TSSL"}


@pytest.mark.parametrize(
    "one, other",
    [
        (listed("000001", "000001.SZ"), listed("000001", "000001.SH")),
        (listed("Brindle plc", "LSE:BRND"), listed("Tessel Inc.", "NYSE:BRND")),
        (listed("Brindle Inc.", "BRND", tax_id="11-1111111"), listed("Tessel Inc.", "BRND", tax_id="22-2222222")),
        (Company("Brindle Corporation", ("Brindle",)), Company("Brindle Group Inc.", ("Brindle",))),
        (Company("Brindle Inc.", cik=1), Company("Brindle Inc.", cik=2)),
    ],
    ids=["one code on two exchanges", "one ticker in two markets", "a ticker used again", "one short name", "one name"],
)
def test_different_companies_stay_apart(session, one, other):
    assert len(stored(session, one, other)) == 2


def test_a_short_name_that_fits_two_companies_joins_neither(session):
    rivals = [Company(name, ("Brindle",)) for name in ("Brindle Corporation", "Brindle Group Inc.")]
    assert len(stored(session, *rivals, Company("Brindle"), Company("Brindle"))) == 3


def test_a_private_upload_teaches_the_registry_nothing(session):
    before = register(session, FILING)
    assert register(session, listed("Project Heron", "NYSE:BRND"), "D1") == before
    assert load(session) == [before]


def test_the_directory_joins_a_ticker_to_a_name_in_the_other_language(session):
    [company] = stored(session, listed("NVDA", "NVDA"), Company("英伟达"))
    assert (company.called("en"), company.called("zh"), company.calendar) == ("NVIDIA", "英伟达", FiscalCalendar(1))


def test_the_directory_does_not_rename_another_holder_of_a_ticker(session):
    [company] = stored(session, listed("Brindle Inc.", "NASDAQ:NVDA"))
    assert company.names == ("Brindle Inc.",)


def test_what_is_set_by_hand_outlasts_later_documents(session):
    amend(session, register(session, FILING), ["布林德"], [Listing.parse("9871.HK")], FiscalCalendar(2))
    company = register(session, FILING)
    assert (company.called("zh"), company.listings[1], company.calendar) == (
        "布林德",
        Listing("9871", "HKEX"),
        FiscalCalendar(2),
    )


def test_a_ticker_cannot_be_given_to_a_second_company(session):
    _, other = stored(session, FILING, Company("Tessel Inc."))
    with pytest.raises(BadInput, match="belongs to Brindle"):
        amend(session, other, listings=[Listing("BRND")])


def shared(library, name, company, conversation=None):
    library.store(name, name.encode(), Extraction(Identity(company=company)), conversation=conversation, owner="ada")


def names_seen(library, conversation=None):
    return [company.names for company in library.shelf(Access(conversation)).companies.all()]


SECRET = listed("Brindle Stores, Inc.", "NYSE:BRND", short_names=("Project Heron",))


def test_names_from_a_private_upload_stay_unseen_when_the_firm_adds_that_company(library):
    shared(library, "deal.txt", SECRET, "D1")
    shared(library, "note.txt", FILING, "D2")
    assert names_seen(library, "D2") == [FILING.names]
    shared(library, "annual.txt", FILING)
    assert names_seen(library) == names_seen(library, "D1") == names_seen(library, "D2") == [FILING.names]
    inside = library.shelf(Access("D1"))
    assert len(inside.sources(inside.companies.all()[0])) == 2


def test_publishing_one_private_file_gives_away_no_name_from_another(library):
    shared(library, "deal.txt", SECRET, "D1")
    shared(library, "annual.txt", FILING, "D1")
    publish(library, "annual.txt", "ada", conversation="D1")
    assert names_seen(library) == [FILING.names]
