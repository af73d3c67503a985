import pytest

from tests.bot.desk.visits import Desk


@pytest.fixture
def desk(office):
    return Desk(office.services)
