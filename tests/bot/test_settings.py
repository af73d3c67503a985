import os

import pytest

from bot.settings import read_settings
from finance.errors import BadInput


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("COUNTERSIGN_", "SLACK_"))]:
        monkeypatch.delenv(name)
    return tmp_path


def test_one_env_file_holds_every_groups_settings_and_other_programs_too(folder, monkeypatch):
    lines = ["SLACK_BOT_TOKEN=xoxb-1", "COUNTERSIGN_REVIEWERS=U1, U2  # two", "COUNTERSIGN_MODEL=", "OTHER=1"]
    (folder / ".env").write_text("\n".join([*lines, "COUNTERSIGN_REVIEW_CHANNEL=C1"]))
    monkeypatch.setenv("COUNTERSIGN_REVIEW_CHANNEL", "C2")
    settings, slack = read_settings()
    assert (settings.reviewers, settings.review_channel, settings.model) == (("U1", "U2"), "C2", None)
    assert slack.bot_token.get_secret_value() == "xoxb-1"


def test_a_bad_value_is_named(monkeypatch):
    monkeypatch.setenv("COUNTERSIGN_LEVEL", "L3")
    with pytest.raises(BadInput, match="COUNTERSIGN_LEVEL"):
        read_settings()
