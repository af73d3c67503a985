from contextlib import closing

import pandas as pd
import pytest

from storage.library import Library
from storage.settings import StorageSettings
from tests.price_files import bars, store, three_years


@pytest.fixture(scope="package")
def shelf(tmp_path_factory):
    with closing(Library(StorageSettings(home=tmp_path_factory.mktemp("home")))) as library:
        for seed, ticker in enumerate(("QLLN", "BRLS", "^GSPC", "青岚茶业609901")):
            store(library, f"{ticker}.csv", bars(*three_years(seed)))
        months = pd.date_range("2015-01-01", "2023-12-01", freq="MS").date
        rows = [f"{month},{100 + count}" for count, month in enumerate(months)]
        store(library, "CPIAUCSL.csv", "\n".join(["observation_date,CPIAUCSL", *rows]))
        yield library.shelf()
