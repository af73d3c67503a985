"""A running `countersign serve`, its Slack workspace and the people in it."""

from contextlib import contextmanager

from tests.local_slack import LocalSlack, Users, eventually
from tests.local_slack.workspace import buttons

TREND = "How did Quillon's revenue and operating margin develop from 2022 to 2024? Chart it."
FIGURE = "What was Quillon's revenue in 2024?"


class Firm:
    def __init__(self, slack, installation, mode):
        self.slack, self.installation = slack, installation
        self.users = Users(slack, installation.url if mode == "http" else None)

    def request(self, question=FIGURE, channel=None):
        """Returns the asker's channel, and the message that holds the draft's buttons."""
        channel = channel or self.slack.add_channel()
        receipt = self.users.command(question, channel)["text"]
        assert "`" in receipt, receipt
        version = f"`{receipt.split('`')[1]}-v1`"
        return channel, eventually(
            lambda: [m for m in self.slack.posted("CREVIEW", version) if "approve" in buttons(m)]
        )[0]

    def with_button(self, channel, action, since=0):
        def look():
            return [m for m in self.slack.messages[since:] if m["channel"] == channel and action in buttons(m)]

        return eventually(look)[0]

    def posted(self, channel, containing):
        return eventually(lambda: self.slack.posted(channel, containing))

    def whispered(self, user, containing):
        return eventually(lambda: self.slack.whispered(user, containing))

    def give_reason(self, controls, action, reason, user="UREVIEWER"):
        self.users.click(controls, action, user)
        return self.users.fill_in(self.slack.views.pop(), reason)


@contextmanager
def running_firm(install, mode, **settings):
    with LocalSlack() as slack:
        installation = install(
            **slack.environment(mode),
            COUNTERSIGN_REVIEW_CHANNEL="CREVIEW",
            COUNTERSIGN_REVIEWERS="UANALYST,UREVIEWER,USECOND,UGUEST,UOUTSIDER,UROBOT",
            COUNTERSIGN_REQUESTS_PER_MINUTE="1000",
            **settings,
        )
        installation.start()
        try:
            yield Firm(slack, installation, mode)
        finally:
            installation.kill()
        assert slack.malformed == [], slack.malformed
