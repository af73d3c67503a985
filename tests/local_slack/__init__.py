"""A strict stand-in for Slack on loopback: its Web API, its limits, its faults and its deliveries."""

from tests.local_slack.server import LocalSlack
from tests.local_slack.users import Users
from tests.local_slack.waiting import eventually

__all__ = ["LocalSlack", "Users", "eventually"]
