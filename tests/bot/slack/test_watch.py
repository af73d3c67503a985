"""The watch through a running `countersign serve`."""

import os

from tests.bot.slack.firm import running_firm
from tests.local_slack.workspace import words

STORY = """# Quillon cuts its revenue outlook

LONDON (Reuters) - Quillon said on Monday that revenue would fall short of its plan.
"""


def test_a_channel_watches_is_alerted_and_starts_research_from_the_alert(install, tmp_path):
    with running_firm(install, "http") as firm:
        channel, say = firm.slack.add_channel(), firm.users.command
        assert "Watching Quillon" in say("watch Quillon", channel)["text"]
        assert "(Asia/Tokyo)" in say("watch timezone=Asia/Tokyo", channel)["text"]
        assert "Watching" not in say("watch Quillon", channel, "UGUEST")["text"]
        assert "Quillon" in say("watching", channel)["text"]
        _, controls = firm.request(channel=channel)
        firm.users.click(controls, "approve", "UREVIEWER")

        (story := tmp_path / "story.md").write_text(STORY)
        os.utime(story, (0, 0))
        for command in (("add", "folder", tmp_path), ("poll",)):
            assert firm.installation.run("feed", *command).returncode == 0
        alert = firm.with_button(channel, "research_this")
        assert "would fall short of its plan" in words(alert)
        seen = len(firm.slack.messages)
        firm.users.click(alert, "research_this", "UCOLLEAGUE")
        firm.with_button("CREVIEW", "approve", since=seen)

        say("digest", channel)
        assert "1 draft awaits review" in words(firm.whispered("UANALYST", "Digest for")[0])
        assert "No longer" in say("unwatch quillon", channel)["text"]
