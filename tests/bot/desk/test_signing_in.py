from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import select

from bot.settings import SlackSettings
from bot.slack.workspace import SlackWorkspace
from finance.errors import Refused
from review.people import Standing
from storage.tables.base import now
from storage.tables.passes import PassRow
from tests.bot.desk.visits import PAGE, Desk
from tests.local_slack import LocalSlack
from tests.workflows.office import person
from workflows import signing_in
from workflows.settings import DeskSettings


def test_a_link_survives_being_fetched_and_signs_in_once(desk):
    key, scanner, owner, latecomer = desk.key("bo"), desk.stranger(), desk.stranger(), desk.stranger()
    assert "Continue as bo" in scanner.words(f"/sign-in?key={key}")
    assert scanner.get("/").status_code == 401
    assert owner.post("/sign-in", data={"key": key, "to": "/library"}).headers["location"] == "/library"
    assert owner.get("/").status_code == 200
    assert latecomer.post("/sign-in", data={"key": key}).status_code == 401
    assert latecomer.get(f"/sign-in?key={key}").status_code == 401
    assert owner.get(f"/sign-in?key={key}&to=/archive").headers["location"] == "/archive"


def test_a_link_is_spent_when_its_owner_is_already_signed_in(desk):
    key = desk.key("bo")
    assert desk.browser("bo").get(f"/sign-in?key={key}&to=/archive").headers["location"] == "/archive"
    assert desk.stranger().post("/sign-in", data={"key": key}).status_code == 401


def test_another_persons_used_link_says_who_is_still_signed_in(desk):
    key = desk.key("bo")
    desk.stranger().post("/sign-in", data={"key": key})
    response = desk.browser("cy").get(f"/sign-in?key={key}", headers=PAGE)
    assert response.status_code == 401 and "still signed in as cy" in response.text


def test_links_sessions_and_tokens_expire(desk, monkeypatch):
    key, browser, program = desk.key("bo"), desk.browser("bo"), desk.program("bo")

    def after(**time):
        monkeypatch.setattr(signing_in, "now", lambda: now() + timedelta(**time))
        link = desk.stranger().get(f"/sign-in?key={key}")
        return link.status_code, browser.get("/").status_code, program.get("/api/v1/queue").status_code

    assert after(minutes=9) == (200, 200, 200)
    assert after(minutes=11) == (401, 200, 200)
    assert after(hours=13) == (401, 401, 200)
    assert after(hours=25) == (401, 401, 401)


def test_no_secret_is_stored_and_none_serves_as_another_kind(desk, library):
    key, session = desk.key("bo"), desk.browser("bo").cookies["countersign_session"]
    with library.database.read() as database:
        stored = repr(database.execute(select(PassRow.__table__)).all())
    assert key not in stored and session not in stored
    for secret in (key, session):
        assert desk.stranger().get("/api/v1/queue", headers={"authorization": f"Bearer {secret}"}).status_code == 401
    assert desk.stranger().get("/", headers={"cookie": f"countersign_session={key}"}).status_code == 401


def test_signing_out_and_revoking_end_access(desk):
    leaver, other, program, colleague = desk.browser("bo"), desk.browser("bo"), desk.program("bo"), desk.browser("cy")
    cookie = {"cookie": f"countersign_session={leaver.cookies['countersign_session']}"}
    leaver.submit("/sign-out")
    assert desk.stranger().get("/", headers=cookie).status_code == 401
    assert signing_in.revoke(desk.services, "BO") == 2
    assert (other.get("/").status_code, program.get("/api/v1/queue").status_code) == (401, 401)
    assert colleague.get("/").status_code == 200


@pytest.mark.parametrize("to", ["https://other.example", "//other.example", "/\\other.example", "/\t/other.example"])
def test_a_link_leads_only_to_the_desk(desk, to):
    assert desk.stranger().post("/sign-in", data={"key": desk.key("bo"), "to": to}).headers["location"] == "/"


def test_another_site_cannot_sign_a_visitor_in(desk):
    elsewhere = {"origin": "https://other.example", "sec-fetch-site": "cross-site"}
    assert desk.stranger().post("/sign-in", data={"key": desk.key("bo")}, headers=elsewhere).status_code == 403


def test_links_use_the_public_address_or_else_the_servers(desk):
    signing_in.note_address(desk.services, "0.0.0.0", 8123)
    assert signing_in.link(desk.services, person("bo")).startswith("http://127.0.0.1:8123/sign-in?")
    public = Desk(replace(desk.services, desk=DeskSettings(desk_url="https://desk.example/")))
    assert signing_in.link(public.services, person("bo")).startswith("https://desk.example/sign-in?")
    cookie = public.stranger().post("/sign-in", data={"key": public.key("bo")}).headers["set-cookie"].lower()
    assert all(flag in cookie for flag in ("secure", "httponly", "samesite=lax"))


def test_a_guest_gets_no_link(desk):
    with pytest.raises(Refused, match="full members"):
        desk.key(person("gil", standing=Standing.GUEST))


def test_standing_in_slack_is_checked_again_on_each_use(desk):
    from_before_slack = desk.browser("bo").cookies
    with LocalSlack() as slack:
        settings = {name.removeprefix("SLACK_").lower(): value for name, value in slack.environment("http").items()}
        workspace = SlackWorkspace(SlackSettings(**settings))
        connected = Desk(replace(desk.services, workspace=workspace))
        browser = connected.browser(workspace.person("UCOLLEAGUE"))
        assert browser.get("/archive").status_code == 200
        slack.users["UCOLLEAGUE"]["is_restricted"] = True
        assert browser.get("/archive").status_code == 403
        browser.cookies = from_before_slack
        assert browser.get("/archive").status_code == 401
