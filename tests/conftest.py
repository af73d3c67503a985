from contextlib import closing

import pytest

from storage.library import Library
from storage.settings import StorageSettings


@pytest.fixture
def library(tmp_path):
    with closing(Library(StorageSettings(home=tmp_path / "home"))) as library:
        yield library
