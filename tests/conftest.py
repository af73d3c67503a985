from contextlib import closing

import pytest

from storage.library import Library
from storage.settings import StorageSettings
from tests.workflows.office import Office


@pytest.fixture
def library(tmp_path):
    with closing(Library(StorageSettings(home=tmp_path / "home"))) as library:
        yield library


@pytest.fixture
def office(library):
    office = Office(library)
    office.stock()
    return office
