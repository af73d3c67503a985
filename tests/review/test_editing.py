import pytest

from finance.errors import BadInput, Refused
from review.claims import Stance
from review.versions import Action, State
from tests.workflows.office import Office
from workflows import records

REWORDED = "Brindlemoor took in revenue of $4.2 billion in FY2023."


def test_a_reviewers_rewording_needs_a_second_person(office):
    edited = office.edit(office.draft(), "bo", 1, REWORDED)
    assert REWORDED in edited.sealed.text
    with pytest.raises(Refused, match="needs a second person"):
        office.decide(edited, "bo")
    assert office.decide(edited, "cy").state is State.RELEASED
    assert records.audit(office.services) == []


def test_the_requesters_acceptance_countersigns_a_rewording(office):
    edited = office.edit(office.draft(), "bo", 1, REWORDED)
    with pytest.raises(Refused, match="Only the person who asked"):
        office.decide(edited, "bo", Action.ACCEPT)
    office.decide(edited, "ana", Action.ACCEPT)
    assert office.decide(edited, "bo").state is State.RELEASED


def test_a_further_edit_does_not_launder_a_reviewers_words(office):
    edited = office.edit(office.edit(office.draft(), "bo", 1, REWORDED), "cy", text="The order book looks thin.")
    for author in ("bo", "cy"):
        with pytest.raises(Refused, match="needs a second person"):
            office.decide(edited, author)


def test_striking_adds_no_words_so_the_same_reviewer_may_approve(office):
    with_view = office.edit(office.draft(), "ana", text="The order book looks thin.")
    view = with_view.sealed.draft.claims[-1]
    assert (view.stance, view.text) == (Stance.OPINION, "ana: The order book looks thin.")
    struck = office.edit(with_view, "bo", len(with_view.sealed.draft.claims))
    assert "order book" not in struck.sealed.text
    assert office.decide(struck, "bo").state is State.RELEASED


@pytest.mark.parametrize(
    ("claim", "text"),
    [
        (1, REWORDED.replace("4.2", "4.8")),
        (1, REWORDED.replace("2023", "2022")),
        (None, "Revenue should reach $9 billion."),
        (None, "We recommend buying the shares."),
    ],
)
def test_an_edit_that_the_verifier_does_not_support_changes_nothing(office, claim, text):
    draft = office.draft()
    with pytest.raises(BadInput, match="verifier does not support"):
        office.edit(draft, "bo", claim, text)
    assert office.state(draft) is State.IN_REVIEW


def test_an_edit_voids_earlier_approvals(library):
    office = Office(library, reviewers="bo", compliance="cy")
    office.stock()
    draft = office.decide(office.draft(), "bo")
    edited = office.edit(draft, "ana", 1, REWORDED)
    for version in (draft, edited):
        with pytest.raises(Refused):
            office.decide(version, "cy")


def test_only_the_requester_edits_a_preview_and_it_stays_private(office):
    office.set_policy("all:\n  preview: true\n")
    draft = office.draft()
    with pytest.raises(Refused, match="Only the person who asked"):
        office.edit(draft, "bo", 1, REWORDED)
    assert office.edit(draft, "ana", 1, REWORDED).state is State.HELD


def test_someone_who_is_neither_requester_nor_reviewer_cannot_edit(office):
    with pytest.raises(Refused, match="not listed"):
        office.edit(office.draft(), "dee", 1, REWORDED)
