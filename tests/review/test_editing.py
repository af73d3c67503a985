import pytest

from finance.errors import BadInput, Refused
from finance.facts import Place, Statement
from finance.sources import Passage
from review import changes, integrity
from review.claims import Stance, Verdict
from review.imprint import imprinted
from review.versions import Action, State
from tests.stock import fact, shelve
from tests.workflows.office import Office, person

REWORDED = "Brindlemoor took in revenue of $4.2 billion in FY2023."


@pytest.fixture
def trend(office):
    """A request whose draft has several claims, a table and a chart."""
    profits = [
        fact("Net income", 10**8 * (year - 2020), year, item="net_income", statement=Statement.INCOME)
        for year in (2022, 2023)
    ]
    table = Passage("Net income | 300000000 | 200000000", Place(1), is_table=True)
    shelve(office.library, "profit.pdf", [table], profits)
    return office.request("How did Brindlemoor's revenue and net income develop from 2022 to 2023? Chart it.")


def test_a_reviewers_rewording_needs_a_second_person(office):
    edited = office.edit(office.draft(), "bo", 1, REWORDED)
    assert REWORDED in edited.sealed.text
    with pytest.raises(Refused, match="needs a second person"):
        office.decide(edited, "bo")
    assert office.decide(edited, "cy").state is State.RELEASED
    assert integrity.faults(office.library) == []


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


@pytest.mark.parametrize("words", ["Brindlemoor is about to go bankrupt.", "Brindlemoor即将破产。", REWORDED])
def test_new_words_are_their_authors_own_with_no_citation_or_confidence(office, words):
    edited = office.edit(office.draft(), "bo", 1, words)
    released = office.decide(edited, "cy")
    claim = released.sealed.draft.claims[0]
    assert (claim.author, claim.words, claim.stance) == ("bo", words, Stance.OPINION)
    assert (claim.verdict, claim.confidence, claim.evidence) == (Verdict.UNVERIFIED, 0, ())
    [line] = [line for line in imprinted(released).splitlines() if words[-8:] in line]
    assert "own words, not checked" in line and "confidence" not in line and "[^" not in line
    assert released.sealed.draft.answer is None


def test_one_changed_word_beside_right_figures_is_not_verified(office):
    draft = office.draft()
    claim = office.edit(draft, "bo", 1, f"Disappointingly, {draft.sealed.draft.claims[0].text}").sealed.draft.claims[0]
    assert (claim.author, claim.evidence) == ("bo", ())
    assert [figure.quantity.value for figure in claim.figures] == [4_200_000_000]


def test_a_figure_written_another_way_keeps_its_citation(office):
    draft = office.draft()
    old = draft.sealed.draft.claims[0]
    new = office.edit(draft, "bo", 1, old.text.replace("$4,200 million", "$4.2 billion")).sealed.draft.claims[0]
    assert "$4.2 billion" in new.text
    assert (new.author, new.verdict, new.evidence) == ("", Verdict.SUPPORTED, old.evidence)


def told(version, reader=None):
    return [changes.told(edit, "en") for edit in changes.edits_to_show(version, reader and person(reader))]


def test_the_second_person_is_shown_every_edit_that_they_have_not_accepted(office):
    twice = office.edit(office.edit(office.draft(), "bo", text="Orders look thin."), "cy", text="Prices look firm.")
    assert told(twice, "ana") == ["bo added “Orders look thin.”", "cy added “Prices look firm.”"]
    thrice = office.edit(office.decide(twice, "ana", Action.ACCEPT), "bo", text="Costs look high.")
    assert told(thrice, "ana") == ["bo added “Costs look high.”"]
    assert len(told(thrice, "cy")) == 3 and thrice.unseconded == ("bo",)


def test_requesting_changes_keeps_strikes_rewordings_and_views(office, trend):
    first = office.draft(trend)
    struck = first.sealed.draft.claims[-1].text
    edited = office.edit(first, "bo", len(first.sealed.draft.claims))
    edited = office.edit(office.edit(edited, "bo", 1, REWORDED), "cy", text="Orders look thin.")
    office.decide(office.edit(edited, "bo", chart=1), "cy", Action.REQUEST_CHANGES, "use a bar chart")
    redraft = office.draft(trend)
    texts = [claim.text for claim in redraft.sealed.draft.claims]
    assert struck not in texts and not redraft.sealed.draft.charts
    assert (texts[0], texts[-1]) == (f"bo: {REWORDED}", "cy: Orders look thin.")
    assert redraft.unseconded == ("bo", "cy") and len(told(redraft)) == 4


def test_an_edit_that_no_longer_fits_the_redraft_is_said_to_have_lapsed(office, trend):
    edited = office.edit(office.draft(trend), "bo", text="Net income of $300 million in 2023 is a start.")
    office.decide(edited, "cy", Action.REQUEST_CHANGES, "drop net income")
    redraft = office.draft(trend)
    assert "is a start" not in redraft.sealed.text and redraft.unseconded == ()
    assert "no longer fits the redraft" in " ".join(changes.summary(edited.sealed, redraft.sealed))


def test_a_tables_figure_row_or_whole_can_be_struck(office, trend):
    draft = office.draft(trend)
    [table] = draft.sealed.draft.exhibits
    [without_figure] = (draft := office.edit(draft, "bo", table=1, row=1, column=2)).sealed.draft.exhibits
    assert without_figure.rows[0] == (table.rows[0][0], "—", *table.rows[0][2:])
    [without_row] = (draft := office.edit(draft, "bo", table=1, row=1)).sealed.draft.exhibits
    assert without_row.rows == table.rows[1:]
    for wrong, message in (({"row": 9}, "no such table"), ({"row": 1, "text": "Hm."}, "cannot be reworded")):
        with pytest.raises(BadInput, match=message):
            office.edit(draft, "bo", table=1, **wrong)
    assert office.decide(office.edit(draft, "bo", table=1), "bo").sealed.draft.exhibits == []
