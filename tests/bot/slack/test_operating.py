import json

import pytest

from bot.slack.checkup import PANE_SCOPE, SCOPES
from tests.bot.slack.firm import FIGURE, running_firm
from tests.local_slack.workspace import MANIFEST, words
from tests.scripted_model import ScriptedModel, call, serving


@pytest.fixture(scope="module")
def alone(install):
    with running_firm(install, "http") as firm:
        yield firm


def test_what_was_acknowledged_survives_kill_9_at_each_stage(alone):
    channel = alone.slack.add_channel()
    alone.users.command(FIGURE, channel)
    alone.installation.kill()
    alone.installation.start()
    controls = alone.with_button("CREVIEW", "approve")
    alone.posted(channel, "with the reviewers")
    alone.installation.kill()
    alone.installation.start()

    alone.slack.faults["chat.postMessage"].append("hang")
    alone.users.click(controls, "approve", "UREVIEWER")
    alone.posted(channel, "approved by")
    alone.installation.kill()
    alone.installation.start()

    alone.posted(channel, "Approved and released")
    assert len(alone.slack.posted(channel, "approved by")) == len(alone.slack.posted(channel, "asked:")) == 1
    assert len(alone.slack.posted("CREVIEW", "Draft `")) == 1
    assert alone.installation.run("audit").returncode == 0


@pytest.mark.parametrize("forgery", [{"secret": "guessed"}, {"age": 400}])
def test_a_request_that_slack_did_not_just_sign_is_refused(alone, forgery):
    assert alone.users.post("slash_commands", {"command": "/research", "text": "help"}, **forgery).status_code == 401


def test_a_second_server_on_one_data_folder_is_refused(alone):
    assert "already running" in alone.installation.run("serve", "--port", 1).stderr


def test_the_doctor_names_each_fault_and_its_remedy(alone, monkeypatch):
    monkeypatch.setattr(alone.slack, "scopes", alone.slack.scopes - {"files:write"})
    monkeypatch.setitem(alone.slack.channels["CREVIEW"], "is_member", False)
    done = alone.installation.run("doctor", "--json")
    faults = {each["subject"]: each["text"] for each in json.loads(done.stdout)["findings"] if not each["ok"]}
    assert done.returncode == 1
    assert list(faults) == ["Bot token and scopes", "Review channel", "Reviewers in Slack", "Desk link"]
    assert "COUNTERSIGN_DESK_URL" in faults["Desk link"]
    assert "files:write" in faults["Bot token and scopes"] and "/invite" in faults["Review channel"]


def test_the_manifest_asks_for_just_the_scopes_that_the_doctor_expects():
    assert MANIFEST["oauth_config"]["scopes"]["bot"] == sorted([*SCOPES, PANE_SCOPE])


def test_a_model_reads_a_comment_after_the_form_closes_and_asks_back_in_a_direct_message(install):
    verdicts = [call("judge_comment", can_follow=False), call("judge_comment", can_follow=True)]
    with (
        serving(ScriptedModel("", triage=verdicts)) as model,
        running_firm(install, "http", COUNTERSIGN_MODEL="scripted", COUNTERSIGN_MODEL_URL=model.url) as firm,
    ):
        _, controls = firm.request()
        assert not firm.give_reason(controls, "request_changes", "Hmm, I am not sure about this one.")
        assert "not sure about this one" in words(firm.posted("DUREVIEWER", "would change nothing")[0])
        assert not firm.slack.posted("CREVIEW", "asked for changes")
        firm.give_reason(controls, "request_changes", "Hmm, I am really not sure about this one.")
        assert firm.posted("CREVIEW", "asked for changes")
