from datetime import UTC, datetime

import pytest

from tests.local_slack import LocalSlack
from tests.workflows.watch.clockwork import Clockwork

MONDAY = datetime(2025, 3, 3, 12, tzinfo=UTC)


@pytest.fixture
def slack():
    with LocalSlack() as slack:
        slack.scan_seconds = 0
        yield slack
        assert slack.malformed == []


@pytest.fixture
def firm(library, slack):
    firm = Clockwork(library, MONDAY, slack)
    firm.stock()
    return firm


@pytest.fixture
def alone(library):
    """With no Slack."""
    firm = Clockwork(library, MONDAY)
    firm.stock()
    return firm
