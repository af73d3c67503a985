import shutil
from contextlib import closing
from pathlib import Path

import pytest

from storage.library import Library
from storage.settings import StorageSettings
from tests.installation import Installation
from tests.workflows.office import Office

SAMPLES = Path(__file__).parents[1] / "examples/library"


@pytest.fixture
def library(tmp_path):
    with closing(Library(StorageSettings(home=tmp_path / "home"))) as library:
        yield library


@pytest.fixture
def office(library):
    office = Office(library)
    office.stock()
    return office


@pytest.fixture(scope="session")
def install(tmp_path_factory):
    """Makes installations whose data folders already hold the sample material, fully indexed."""
    indexed = Installation(tmp_path_factory.mktemp("indexed") / "home")
    assert not indexed.json("add", SAMPLES)["errors"]

    def make(**settings):
        home = shutil.copytree(indexed.home, tmp_path_factory.mktemp("installed") / "home")
        return Installation(home, **settings)

    return make
