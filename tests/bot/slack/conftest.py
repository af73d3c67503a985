import pytest

from tests.bot.slack.firm import running_firm


@pytest.fixture(scope="package", params=["http", "socket"])
def served(request, install):
    with running_firm(install, request.param, COUNTERSIGN_PEOPLE="rev=UREVIEWER,ana=UANALYST") as firm:
        yield firm


@pytest.fixture
def firm(served):
    served.slack.whispers.clear()
    return served
