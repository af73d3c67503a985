import pytest

from graph.research import research
from graph.runs import Brief
from storage.library import Library
from storage.settings import StorageSettings
from tests.graph.drafting import material


@pytest.fixture(scope="package")
def stocked(tmp_path_factory):
    """A library that no test changes."""
    library = Library(StorageSettings(home=tmp_path_factory.mktemp("stocked")))
    material.stock(library)
    yield library
    library.close()


@pytest.fixture
def own(tmp_path):
    """Harbor's two annual reports, in a library that the test may change."""
    library = Library(StorageSettings(home=tmp_path))
    for year in (2022, 2023):
        material.harbor_annual(library, year)
    yield library
    library.close()


@pytest.fixture
def run(stocked):
    def run(question, library=stocked, **brief):
        return research(Brief(question=question, **brief), library.shelf())

    return run
