import shutil
from contextlib import closing
from pathlib import Path

import pytest

from storage.library import Library
from storage.search.settings import SearchSettings
from storage.settings import StorageSettings
from tests.installation import Installation
from tests.servers import chroma_server, postgres_server
from tests.workflows.office import Office

SAMPLES = Path(__file__).parents[1] / "examples/library"


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="Use PostgreSQL and a Chroma server, started on loopback.")


@pytest.fixture(scope="session")
def stores(request):
    """Makes the settings for a new, empty database."""
    if not request.config.getoption("--postgres"):
        yield dict
        return
    with postgres_server() as postgres, chroma_server() as chroma_url:
        yield lambda: {"database_url": postgres.new_database(), "chroma_url": chroma_url}


@pytest.fixture
def library(tmp_path, stores):
    where = stores()
    with closing(Library(StorageSettings(home=tmp_path / "home", **where), SearchSettings(**where))) as library:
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
