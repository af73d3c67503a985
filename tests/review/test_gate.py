from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date

import pytest

from finance.errors import BadInput, Refused
from finance.facts import Basis
from review import gate, versions
from review.claims import Verdict
from review.gate import Ruling
from review.people import Standing
from review.versions import Action, State
from storage import audit
from tests.stock import shelve
from tests.workflows.office import Office, person, revenue
from workflows import sources


def test_a_second_persons_approval_releases_the_version(office):
    released = office.decide(office.draft(), "bo")
    assert released.state is State.RELEASED
    assert [(each.name, each.via, each.digest) for each in released.approvals] == [("bo", "local", released.digest)]


@pytest.mark.parametrize("name", ["ana", "ANA", " Ana ", "ａｎａ"])
def test_the_requester_cannot_approve_however_they_spell_their_name(office, name):
    draft = office.draft()
    with pytest.raises(Refused, match="someone else must decide"):
        office.decide(draft, name)
    assert office.state(draft) is State.IN_REVIEW


@pytest.mark.parametrize("action", [Action.APPROVE, Action.REJECT, Action.REQUEST_CHANGES])
def test_only_a_listed_reviewer_decides(office, action):
    with pytest.raises(Refused, match="not listed"):
        office.decide(office.draft(), "dee", action, "because")


@pytest.mark.parametrize("standing", [each for each in Standing if each is not Standing.MEMBER])
def test_being_listed_does_not_let_a_guest_bot_or_outsider_decide(office, standing):
    with pytest.raises(Refused, match="only full members"):
        office.decide(office.draft(), person("bo", standing=standing))


def test_a_refusal_is_logged(office):
    with pytest.raises(Refused):
        office.decide(office.draft(), "dee")
    with office.library.database.read() as session:
        last = list(audit.entries(session))[-1]
    assert (last.event, last.actor) == ("refused", "dee")


@pytest.mark.parametrize(
    "review",
    [{"reviewers": ""}, {"reviewers": "ana"}, {"reviewers": "bo", "compliance": "bo"}, {"compliance": "Ana"}],
)
def test_a_request_that_nobody_could_approve_is_refused_at_once(library, review):
    with pytest.raises(Refused, match="Nobody could approve"):
        Office(library, **review).request()


def test_approving_an_old_version_releases_nothing(office):
    request = office.request()
    first = office.draft(request)
    office.decide(first, "bo", Action.REQUEST_CHANGES, "add 2022")
    second = office.draft(request)
    with pytest.raises(Refused, match="superseded"):
        office.decide(first, "bo")
    with pytest.raises(Refused, match="not the stored content"):
        office.decide(second, "bo", digest=first.digest)
    assert (office.state(first), office.state(second)) == (State.SUPERSEDED, State.IN_REVIEW)


def test_simultaneous_decisions_take_effect_once(office):
    draft = office.draft()

    def attempt(ruling):
        try:
            return office.decide(draft, *ruling)
        except Refused:
            return None

    rulings = [("bo",), ("cy",), ("bo", Action.REJECT, "no"), ("cy",)] * 2
    with ThreadPoolExecutor(len(rulings)) as pool:
        [decided] = filter(None, pool.map(attempt, rulings))
    assert len(decided.decisions) == 1


def test_a_decision_on_a_stale_reading_loses_the_race(office):
    draft = office.draft()
    office.decide(draft, "cy", Action.REJECT, "no")
    ruling, shelf = Ruling(person("bo"), Action.APPROVE, draft.digest), office.library.shelf()
    with pytest.raises(Refused, match="a moment before you"), office.library.database.write() as session:
        gate.decide(session, draft, ruling, office.services.policy(None), shelf)


@pytest.mark.parametrize("action", [Action.REJECT, Action.REQUEST_CHANGES])
def test_turning_a_draft_down_needs_a_reason(office, action):
    with pytest.raises(BadInput, match="Give a reason"):
        office.decide(office.draft(), "bo", action, "  ")


def test_a_draft_with_a_contradicted_figure_cannot_be_approved(office):
    sealed = office.draft().sealed
    section = sealed.draft.sections[0]
    claims = (section.claims[0].model_copy(update={"verdict": Verdict.CONTRADICTED}),)
    draft = sealed.draft.model_copy(update={"sections": (section.model_copy(update={"claims": claims}),)})
    with office.library.database.write() as session:
        doubted = sealed.model_copy(update={"draft": draft, "number": 2})
        version = versions.store(session, office.library.files, doubted, State.IN_REVIEW)
    with pytest.raises(Refused, match="contradict"):
        office.decide(version, "bo")


def test_approval_is_refused_once_a_cited_source_is_retired(office):
    draft = office.draft()
    sources.retire(office.library, "brindlemoor-2023.pdf", "cy")
    with pytest.raises(Refused, match="retired since"):
        office.decide(draft, "bo")


def test_approval_is_refused_once_a_cited_fact_is_restated(office):
    draft = office.draft()
    restated = replace(revenue(4_100_000_000), basis=Basis.RESTATED)
    shelve(office.library, "amended.pdf", ["Restated."], [restated], amendment=True, published=date(2024, 6, 1))
    with pytest.raises(Refused, match="corrected or restated"):
        office.decide(draft, "bo")


def test_two_stages_need_two_different_people_in_order(library):
    office = Office(library, reviewers="bo,cy", compliance="cy,dee")
    office.stock()
    draft = office.draft()
    with pytest.raises(Refused, match="not listed"):
        office.decide(draft, "dee")
    assert office.decide(draft, "cy").state is State.IN_REVIEW
    for name, refusal in (("cy", "someone else"), ("bo", "not listed")):
        with pytest.raises(Refused, match=refusal):
            office.decide(draft, name)
    assert office.decide(draft, "dee").state is State.RELEASED


def test_the_restricted_list_is_checked_again_at_release(office):
    draft = office.draft()
    office.set_policy("all:\n  restricted: [Brindlemoor Pumps]\n")
    with pytest.raises(Refused, match="restricted list"):
        office.decide(draft, "bo")
    with pytest.raises(Refused, match="restricted list"):
        office.request()


def test_a_previewed_draft_reaches_reviewers_only_when_its_requester_submits_it(office):
    office.set_policy("all:\n  preview: true\n")
    draft = office.draft()
    for action in (Action.APPROVE, Action.SUBMIT):
        with pytest.raises(Refused):
            office.decide(draft, "bo", action)
    office.decide(draft, "ana", Action.SUBMIT)
    assert office.decide(draft, "bo").state is State.RELEASED


def test_a_withdrawn_report_keeps_its_content_and_its_approval(office):
    released = office.decide(office.draft(), "bo")
    withdrawn = office.decide(released, "cy", Action.WITHDRAW, "wrong year")
    assert (withdrawn.state, withdrawn.digest) == (State.WITHDRAWN, released.digest)
    assert [decision.action for decision in withdrawn.decisions] == [Action.APPROVE, Action.WITHDRAW]
