import pytest

from bot.settings import SlackSettings
from bot.slack.user_changes import UserChanges
from bot.slack.workspace import SlackWorkspace
from review.people import Standing
from tests.local_slack import LocalSlack
from tests.local_slack.server import BOT_TOKEN


@pytest.fixture
def slack():
    with LocalSlack() as slack:
        yield slack


@pytest.fixture
def workspace(slack):
    return SlackWorkspace(SlackSettings(bot_token=BOT_TOKEN, api_url=f"{slack.url}/api"))


@pytest.fixture
def crowd(slack):
    members = [f"U{number}" for number in range(25)]
    slack.users |= {user: {} for user in members}
    return slack.add_channel(members=members), members


@pytest.fixture
def processes(slack, library):
    """`serve`, which hears Slack's events, and a separate worker."""
    settings = SlackSettings(bot_token=BOT_TOKEN, api_url=f"{slack.url}/api")
    return [SlackWorkspace(settings, UserChanges(library.database)) for _ in range(2)]


def test_a_worker_looks_up_a_large_channel_once_and_then_only_newcomers_and_changes(slack, crowd, processes):
    (channel, members), (serve, worker) = crowd, processes
    with serve.changes.listening(lambda: True):
        assert worker.strangers(channel) == []
        members.append("UGUEST")
        slack.users["U3"] = {"is_restricted": True}
        serve.forget("U3")
        assert worker.strangers(channel) == ["U3", "UGUEST"]
    assert slack.calls.count("users.info") == 27 and "users.list" not in slack.calls


def test_nobody_is_remembered_across_a_time_when_no_event_could_be_heard(slack, crowd, processes):
    (channel, _), (serve, worker) = crowd, processes
    assert worker.strangers(channel) == []
    slack.users["U3"] = {"is_restricted": True}
    assert worker.strangers(channel) == ["U3"]
    slack.users["U4"] = {"is_restricted": True}
    with serve.changes.listening(lambda: True):
        assert worker.strangers(channel) == ["U3", "U4"]


@pytest.mark.parametrize(
    ("ours", "theirs", "fields", "standing"),
    [
        ("E1", "E1", {}, Standing.MEMBER),
        ("E1", "E1", {"is_restricted": True}, Standing.GUEST),
        ("E1", "E2", {}, Standing.OUTSIDER),
        (None, None, {}, Standing.OUTSIDER),
    ],
)
def test_a_sibling_workspace_of_the_same_enterprise_is_not_outside(slack, workspace, ours, theirs, fields, standing):
    slack.enterprise = ours
    slack.users["UFAR"] = {"team_id": "T2", "enterprise_user": {"enterprise_id": theirs, "teams": ["T2"]}, **fields}
    assert workspace.person("UFAR", "T2").standing is standing
