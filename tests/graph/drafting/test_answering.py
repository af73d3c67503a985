from datetime import date

import pytest

from finance.sources import Identity, Kind
from review.drafts import Status
from tests.graph.drafting.material import CALENDAR, QUILLON, store

RECALL = (
    "In March we recalled our folding ladders after reports of a faulty hinge. The recall covered 40,000 units. "
    "It cost $12 million, of which insurers paid $5 million."
)
YEARS = {
    2022: ["We closed our foundry in Leeds because energy prices had made it unprofitable."],
    2023: [RECALL, "Our delivery fleet now has 80 electric vans, and we plan to add more.", "We lease our offices."],
}


@pytest.fixture
def library(own):
    for year, words in YEARS.items():
        identity = Identity(Kind.ANNUAL_REPORT, QUILLON, CALENDAR.period(year), date(year + 1, 2, 20))
        store(own, f"quillon-{year}.pdf", identity, words=words)
    return own


def test_an_answer_goes_on_to_the_sentences_that_carry_its_figures(run, library):
    draft = run("What did Quillon say about the ladder recall in 2023?", library).draft
    assert draft.status is Status.ANSWERED
    assert [claim.evidence[0].quote for claim in draft.claims] == [RECALL]


def test_a_passage_on_a_neighbouring_subject_is_marked_as_no_answer(run, library):
    draft = run("What did Quillon say about hydrogen trucks in its delivery fleet in 2023?", library).draft
    assert draft.status is Status.INSUFFICIENT
    assert [claim.text.startswith("Not an answer") for claim in draft.claims] == [True]


def test_another_years_filing_does_not_answer_for_the_year_asked(run, library):
    assert run("What did Quillon say about the ladder recall in 2023?", library).draft.status is Status.ANSWERED
    draft = run("What did Quillon say about the ladder recall in 2022?", library).draft
    assert draft.status is Status.INSUFFICIENT
    assert all("hinge" not in claim.text for claim in draft.claims)
