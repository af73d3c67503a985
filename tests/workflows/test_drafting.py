from contextlib import contextmanager
from dataclasses import replace

import pytest

from finance.companies import Company
from finance.errors import BadInput, Refused, Unavailable
from review import changes
from review.requests import Asked, Progress, Purpose
from review.versions import Action, State
from tests.scripted_model import ScriptedModel, call, serving
from tests.stock import shelve
from tests.workflows.office import QUESTION, Office, person, revenue
from workflows import deciding, exporting, intake, records


def test_a_version_is_sealed_with_its_sources_plan_steps_and_code(office):
    sealed = office.draft().sealed
    assert "$4,200 million" in sealed.text
    assert [source.name for source in sealed.snapshot.sources] == ["brindlemoor-2023.pdf"]
    assert sealed.snapshot.plan and sealed.snapshot.steps and sealed.snapshot.code.startswith("0.")
    assert sealed.draft.figures[0].facts[0].fact.quantity.value == 4_200_000_000


def test_a_repeated_delivery_is_one_request(office):
    asked = Asked(question=QUESTION, requester=person("ana"))
    assert intake.submit(office.services, "key", asked).id == intake.submit(office.services, "key", asked).id


def test_a_job_that_runs_again_makes_no_second_version(office):
    request = office.request()
    assert office.draft(request).digest == office.draft(request).digest


@pytest.mark.parametrize(("question", "message"), [(" ", "Say what you want"), ("x" * 20_000, "at most")])
def test_an_empty_or_endless_request_is_refused_and_not_stored(office, question, message):
    with pytest.raises(BadInput, match=message):
        office.request(question)
    assert records.recent(office.services, 1) == []


@pytest.mark.parametrize("stocked", [True, False])
def test_what_the_library_cannot_answer_goes_to_no_reviewer(library, stocked):
    office = Office(library)
    if stocked:
        office.stock()
    request = office.request("What was Harrowgate Mills Inc.'s revenue in 2023?")
    assert office.draft(request) is None
    declined = records.request_of(office.services, request.id)
    assert declined.state is Progress.DECLINED
    assert "add" in " ".join(declined.outcome["missing"]).lower()
    assert records.trace_of(office.services, request.id)["steps"][0]["agent"] == "planner"


def test_a_comment_changes_the_next_version_and_the_difference_is_shown(office):
    request = office.request("What was Brindlemoor's revenue in 2022?")
    first = office.draft(request)
    office.decide(first, "bo", Action.REQUEST_CHANGES, "add 2023")
    second = office.draft(request).sealed
    assert not second.unheeded
    assert any(line.startswith("Added") and "4,200" in line for line in changes.summary(first.sealed, second))


@pytest.mark.parametrize("comment", ["make it sing", "Add what they said about the weather on Mars."])
def test_a_comment_that_cannot_be_followed_asks_back_and_makes_no_version(office, comment):
    request = office.request()
    first = office.draft(request)
    with pytest.raises(BadInput, match="What should be added"):
        office.decide(first, "bo", Action.REQUEST_CHANGES, comment)
    latest = records.latest_of(office.services, request.id)
    assert (latest.id, latest.state, latest.comments) == (first.id, State.IN_REVIEW, ())


def test_a_cancelled_request_is_never_drafted(office):
    request = office.request()
    with pytest.raises(Refused, match="Only the person who asked"):
        deciding.cancel(office.services, request.id, person("bo"))
    deciding.cancel(office.services, request.id, person("ana"))
    assert office.draft(request) is None


def test_a_cancelled_draft_cannot_be_approved(office):
    draft = office.draft()
    deciding.cancel(office.services, draft.sealed.request_id, person("ana"))
    with pytest.raises(Refused, match="withdrawn"):
        office.decide(draft, "bo")


def test_a_draft_that_cites_private_material_waits_for_its_asker(library):
    office = Office(library)
    office.stock(conversation="@ana")
    assert office.draft(office.request(channel="C1")) is None
    assert office.draft(office.request(channel="@ana", private=True)).state is State.HELD


def test_a_channel_can_be_limited_to_look_ups_or_switched_off(office):
    office.set_policy("C0:\n  level: L0\nC1:\n  level: L1\n")
    for channel, message in (("C0", "switched off"), ("C1", "only look-ups")):
        with pytest.raises(Refused, match=message):
            office.request(channel=channel)
    assert office.request(channel="C2").state is Progress.QUEUED


def test_one_person_cannot_flood_the_queue(library):
    office = Office(library, requests_per_minute=2)
    office.request(channel="C1")
    office.request(channel="C1")
    with pytest.raises(Refused, match="which is the limit"):
        office.request(channel="C1")
    assert office.request(by="bo", channel="C1")


def recalled(office, **fields):
    return " ".join(office.draft(office.request(**fields)).sealed.draft.sections[0].background)


def test_a_draft_recalls_the_last_release_on_its_own_company(office):
    shelve(office.library, "other.pdf", ["Revenue | 9000000"], [revenue(9_000_000)], company=Company("Tarnwick Inc."))
    first, second, other = office.draft(), office.draft(), office.draft(office.request("Tarnwick revenue in 2023"))
    for version in (second, first, other):
        office.decide(version, "bo")
    assert recalled(office).startswith(f"Report {first.id},")


def test_a_report_from_a_private_conversation_is_recalled_only_there(office):
    here = {"channel": "CPRIVATE", "private": True}
    version = office.decide(office.draft(office.request(**here)), "bo")
    assert version.id in recalled(office, **here)
    assert recalled(office) == recalled(office, channel="COTHER", private=True) == ""


def test_a_withdrawn_report_is_no_longer_quoted_as_released(office):
    first = office.decide(office.draft(), "bo")
    released, waiting = office.decide(office.draft(), "bo"), office.draft()
    assert first.id in released.sealed.text and released.id in waiting.sealed.text
    office.decide(first, "bo", Action.WITHDRAW, "Wrong.")
    for format in ("md", "html"):
        text = exporting.export(office.services, released.id, format).decode()
        assert f"Report {first.id}, released" not in text and "has since been withdrawn" in text
    office.decide(released, "bo", Action.WITHDRAW, "Wrong too.")
    with pytest.raises(Refused, match=f"quotes report {released.id}, which has been withdrawn"):
        office.decide(waiting, "bo")
    assert recalled(office) == ""


def test_a_check_that_is_too_long_is_refused_and_not_cut(office):
    with pytest.raises(BadInput, match="Nothing was checked: this has 12,001 characters"):
        office.request("x" * 12_001, purpose=Purpose.CHECK)


VAGUE = "Hmm, I am not sure about this one."


@contextmanager
def triaged_by(office, tmp_path, reply):
    with serving(ScriptedModel(triage=[reply])) as server:
        office.services = replace(office.services, models=server.models(tmp_path))
        yield server


def test_a_comment_that_would_change_nothing_is_answered_with_a_question(office):
    version = office.draft()
    with pytest.raises(BadInput, match="would change nothing"):
        office.decide(version, "bo", Action.REQUEST_CHANGES, VAGUE)
    assert office.state(version) is State.IN_REVIEW


@pytest.mark.parametrize(
    ("reply", "error"), [(call("judge_comment", can_follow=False), BadInput), ("No idea.", Unavailable)]
)
def test_a_comment_that_the_model_cannot_follow_either_makes_no_version(office, tmp_path, reply, error):
    version = office.draft()
    with triaged_by(office, tmp_path, reply) as server, pytest.raises(error, match="still in review"):
        office.decide(version, "bo", Action.REQUEST_CHANGES, VAGUE)
    assert server.seen[0].data["reviewer_comments"] == [VAGUE] and server.seen[0].data["previous_version"]
    assert records.latest_of(office.services, version.sealed.request_id).state is State.IN_REVIEW


def test_a_comment_that_only_the_model_can_follow_is_accepted(office, tmp_path):
    version = office.draft()
    with triaged_by(office, tmp_path, call("judge_comment", can_follow=True)):
        assert office.decide(version, "bo", Action.REQUEST_CHANGES, VAGUE).state is State.SUPERSEDED
