from datetime import timedelta

import pytest
from sqlalchemy import delete

from bot.settings import SlackSettings
from bot.slack.blocks import simple
from bot.slack.client import connect
from bot.slack.poster import Poster, Thread
from finance.errors import Unavailable
from storage.jobs import Jobs
from storage.outbox import Outbox
from storage.tables.base import now
from storage.tables.outbox import PostRow
from tests.local_slack import LocalSlack
from tests.local_slack.server import BOT_TOKEN
from tests.local_slack.workspace import BOT_ID


@pytest.fixture
def slack():
    with LocalSlack() as slack:
        yield slack


@pytest.fixture
def poster(slack, library):
    client = connect(SlackSettings(bot_token=BOT_TOKEN, api_url=f"{slack.url}/api"), patient=True)
    return Poster(client, Outbox(library.database, Jobs(library.database)), BOT_ID, None, lambda _: False)


@pytest.mark.parametrize("in_thread", [False, True])
def test_a_post_whose_reply_was_lost_is_found_and_not_repeated(slack, poster, in_thread):
    where = poster.post("root", simple("root"), Thread("CREVIEW")) if in_thread else Thread("CREVIEW")
    for number in range(4):
        poster.post(f"before {number}", simple("other"), where)
    slack.faults["chat.postMessage"].append("drop")
    with pytest.raises(Unavailable):
        poster.post("key", simple("once"), where)
    for number in range(4):
        poster.post(f"after {number}", simple("other"), where)
    slack.faults["conversations.replies" if in_thread else "conversations.history"] += [None, "drop"]
    poster.post("key", simple("once"), where)
    assert len(slack.posted("CREVIEW", "once")) == 1


def test_a_whisper_whose_reply_was_lost_is_not_sent_there_again_and_is_not_lost(slack, poster):
    slack.faults["chat.postEphemeral"].append("drop")
    with pytest.raises(Unavailable):
        poster.whisper("key", simple("the answer"), Thread("CREVIEW"), "UREVIEWER")
    for _ in range(2):
        poster.whisper("key", simple("the answer"), Thread("CREVIEW"), "UREVIEWER")
    note, copy = slack.posted("DUREVIEWER")
    assert len(slack.whispers) == 1
    assert "did not confirm" in note["text"] and (copy["text"], copy["thread_ts"]) == ("the answer", note["ts"])


def test_a_whisper_that_slack_refuses_goes_directly_and_once(slack, poster):
    for _ in range(2):
        poster.whisper("key", simple("the answer"), Thread("CUNKNOWN"), "UREVIEWER")
    assert [message["text"] for message in slack.posted("DUREVIEWER")] == ["the answer"]


def test_a_rate_limit_is_waited_out(slack, poster):
    slack.faults["chat.postMessage"].append("rate_limit")
    poster.post("key", simple("once"), Thread("CREVIEW"))
    assert len(slack.posted("CREVIEW", "once")) == 1


@pytest.mark.parametrize("method", ["files.getUploadURLExternal", "files.completeUploadExternal"])
def test_an_interrupted_upload_arrives_once(slack, poster, method):
    slack.scan_seconds = 0
    slack.faults[method].append("drop")
    with pytest.raises(Unavailable):
        poster.upload("key", "a.png", "A", b"png", Thread("CREVIEW"))
    poster.upload("key", "a.png", "A", b"png", Thread("CREVIEW"))
    assert [file["content"] for file in slack.uploaded("CREVIEW", ".png")] == [b"png"]


def test_a_file_that_is_still_being_scanned_is_not_sent_again(slack, poster):
    slack.scan_seconds = 60
    slack.faults["files.completeUploadExternal"].append("drop")
    for _ in range(2):
        with pytest.raises(Unavailable):
            poster.upload("key", "a.png", "A", b"png", Thread("CREVIEW"))
    assert len(slack.uploaded("CREVIEW", ".png")) == 1


def test_after_a_restore_it_looks_in_slack_before_sending(slack, poster, library):
    def deliver():
        poster.upload("file", "a.png", "A", b"png", poster.post("key", simple("once"), Thread("CREVIEW")))

    deliver()
    with library.database.write() as session:
        session.execute(delete(PostRow))
    poster.unsure_since = now() - timedelta(hours=1)
    deliver()
    assert len(slack.posted("CREVIEW")) == 2
