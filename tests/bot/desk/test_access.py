"""ana asks, bo and cy review, and dee is any other member of the firm."""

import pytest

from bot.desk import companies, downloads, drafts, evidence_pages, library, public, requests, uploads
from bot.desk.api import routes as api
from finance.companies import Company
from review.requests import Purpose
from review.versions import Action
from tests.stock import shelve
from tests.workflows.office import revenue
from workflows import corrections, lookups, records

ROUTES = [
    (method, route.path)
    for module in (api, companies, downloads, drafts, public, evidence_pages, library, requests, uploads)
    for route in module.router.routes
    for method in route.methods
]
OPEN = {"/sign-in", "/language/{language}", "/static/{name}", "/api/docs"}
GUARDED = [(method, path) for method, path in ROUTES if path not in OPEN]
PRIVATE = {"channel": "@ana", "private": True}


def private_filing(office):
    figure = revenue(1_234_000, 2024)
    return shelve(
        office.library, "secret.pdf", [f"Revenue fell.\n{figure.quote}"], [figure], year=2024, conversation="@ana"
    )


@pytest.fixture
def visit(office):
    """Calls any route, with a well-formed body, on things that are ana's alone."""
    source = private_filing(office)
    version = office.draft(office.request("What was Brindlemoor's revenue in 2024?", **PRIVATE))
    shelf = office.library.shelf().narrowed(conversation="@ana")
    fact = version.sealed.draft.figures[0].support
    hidden = {"company": Company("Topsecret Valves Inc."), "conversation": "@ana"}
    names = {
        **dict.fromkeys(("version_id", "draft_id"), version.id),
        "request_id": version.sealed.request_id,
        "fingerprint": source.fingerprint,
        "png": source.fingerprint,
        "correction_id": corrections.propose(office.library, shelf, fact.id, "5", "ana", "Misread.").id,
        "reference": "f0",
        "format": "md",
        "choice": 0,
        "company_id": shelve(office.library, "secret-deal.pdf", ["Text."], [revenue(7)], **hidden).identity.company.id,
        "company": "Topsecret Valves",
        "item": "revenue",
        "column": "2023-FY",
    }
    form = {
        "digest": version.digest,
        "action": "submit",
        "choice": 0,
        "confirm": "true",
        "reason": "Why",
        "text": "Hm.",
    }
    bodies = {
        "decisions": {"digest": version.digest, "action": "submit"},
        "edits": {"digest": version.digest, "edits": [{"text": "Hm."}]},
        "corrections": {"reason": "Why"},
        "purge": {"reason": "Why"},
        "{correction_id}": {"confirm": True},
    }

    def call(client, method, path):
        if path.startswith("/api/"):
            return client.request(method, path.format(**names), json=bodies.get(path.rpartition("/")[2], {}))
        return client.request(method, path.format(**names), data={"token": client.token, "purpose": "ask", **form})

    call.version = version
    return call


def test_a_stranger_on_loopback_gets_nothing_from_any_route(desk, visit):
    stranger = desk.stranger()
    assert {route: visit(stranger, *route).status_code for route in GUARDED} == dict.fromkeys(GUARDED, 401)


def test_the_wrong_person_gets_nothing_from_any_route(desk, office, visit):
    named = [(method, path) for method, path in GUARDED if "{" in path]
    for name in ("bo", "dee"):
        browser, program = desk.browser(name), desk.program(name)
        answers = {route: visit(program if "/api/" in route[1] else browser, *route).status_code for route in named}
        assert answers == dict.fromkeys(named, 404)
        for method, path in set(GUARDED) - set(named):
            if method == "GET":
                listing = visit(program if "/api/" in path else browser, method, path)
                assert listing.status_code == 200
                assert "secret" not in listing.text and visit.version.id not in listing.text
    assert office.state(visit.version) == "held"
    assert visit(desk.browser("ana"), "GET", "/evidence/{draft_id}/{reference}").status_code != 404


def test_no_form_is_taken_without_its_own_sessions_token(desk, office, visit):
    forms = [(method, path) for method, path in GUARDED if method != "GET" and "/api/" not in path]
    ana = desk.browser("ana")
    for ana.token in ("", desk.browser("ana").token):
        assert {route: visit(ana, *route).status_code for route in forms} == dict.fromkeys(forms, 403)
    calls = [route for route in GUARDED if "/api/" in route[1]]
    assert {visit(ana, *route).status_code for route in calls} == {401}
    assert office.state(visit.version) == "held"


@pytest.fixture
def who_sees(desk):
    programs = {name: desk.program(name) for name in ("ana", "bo", "cy", "dee")}

    def look(version, path="/api/v1/drafts/{}"):
        return " ".join(name for name, program in programs.items() if program.get(path.format(version.id)).is_success)

    return look


def test_a_draft_is_seen_by_more_people_as_it_moves_on(office, who_sees):
    office.set_policy("C1: {preview: true, reviewers: bo}")
    held = office.draft(office.request(channel="C1"))
    edited = office.edit(held, "ana", text="Demand looks firm.")
    assert who_sees(edited) == "ana"
    office.decide(edited, "ana", Action.SUBMIT)
    assert who_sees(edited) == "ana bo"
    office.decide(edited, "bo")
    assert who_sees(edited) == "ana bo cy dee"
    assert who_sees(held) == "ana"
    office.decide(edited, "bo", Action.WITHDRAW, "Wrong.")
    assert who_sees(edited) == "ana bo cy dee"


def test_what_was_never_released_stays_with_those_who_saw_it(office, who_sees):
    first, rejected = office.draft(), office.draft()
    office.edit(first, "ana", text="Demand looks firm.")
    office.decide(rejected, "bo", Action.REJECT, "No.")
    assert who_sees(first) == who_sees(rejected) == "ana bo cy"
    office.set_policy("all: {preview: true}")
    cancelled = office.decide(office.draft(), "ana", Action.CANCEL)
    assert who_sees(cancelled) == "ana"


def test_a_release_shows_colleagues_nothing_of_what_was_struck_or_said_before_it(desk, office, who_sees):
    request = office.request()
    office.decide(office.draft(request), "bo", Action.REQUEST_CHANGES, "Add 2022. The tone is too gloomy.")
    viewed = office.edit(office.draft(request), "ana", text="The auditor looks nervous.")
    released = office.decide(office.edit(viewed, "bo", len(viewed.sealed.draft.claims)), "bo")
    for path in ("/api/v1/drafts/{}/trace", "/files/drafts/{}/bundle"):
        assert who_sees(released, path) == "ana bo cy"
        assert who_sees(office.decide(office.draft(), "bo"), path) == "ana bo cy dee"
    pages = [f"/drafts/{released.id}{tab}" for tab in ("", "/changes", "/trace")]
    pages += [f"/files/drafts/{released.id}/{format}" for format in ("md", "html")]
    calls = [f"/api/v1/drafts/{released.id}{part}" for part in ("", "/changes")]
    for name in ("cy", "dee"):
        browser, program = desk.browser(name), desk.program(name)
        read = " ".join(response.text for response in (*map(browser.get, pages), *map(program.get, calls)))
        assert ("nervous" in read, "too gloomy" in read) == (name == "cy",) * 2


def test_a_report_from_a_private_conversation_is_not_the_firms(desk, office, who_sees):
    released = office.decide(office.draft(office.request(**PRIVATE)), "bo")
    assert who_sees(released) == "ana bo cy"
    assert released.id in desk.browser("bo").words("/archive")
    assert released.id not in desk.browser("dee").words("/archive")


def test_submitting_shares_a_private_uploads_citations_and_no_more(desk, office, visit, who_sees):
    version = office.decide(visit.version, "ana", Action.SUBMIT)
    assert who_sees(version, "/api/v1/evidence/{}/f0") == "ana bo cy"
    assert who_sees(version, "/api/v1/drafts/{}/trace") == who_sees(version, "/files/drafts/{}/bundle") == "ana"
    assert who_sees(version, f"/files/sources/{version.sealed.draft.evidence[0].fingerprint}") == "ana"
    assert desk.browser("bo").get(f"/drafts/{version.id}/trace").status_code == 404
    assert len(desk.program("bo").get("/api/v1/corrections").json()["corrections"]) == 1


def test_a_look_up_is_its_askers_alone(office, who_sees):
    request = office.request(purpose=Purpose.ASK)
    lookups.look_up(office.services, request.id)
    assert who_sees(request, "/api/v1/requests/{}") == who_sees(request, "/api/v1/evidence/{}/f0") == "ana"


def test_a_chart_route_gives_no_other_stored_file(desk, office):
    version = office.draft()
    assert (
        desk.browser("ana").get(f"/files/charts/{version.id}/{private_filing(office).fingerprint}").status_code == 404
    )


def test_one_persons_key_does_not_fetch_anothers_request(desk):
    asked = {"question": "What was Brindlemoor's revenue in 2023?", "key": "k"}
    first, again, other = (desk.program(n).post("/api/v1/requests", json=asked).json() for n in ("ana", "ana", "dee"))
    assert first["id"] == again["id"] != other["id"]
    assert len(records.recent(desk.services, 10)) == 2
