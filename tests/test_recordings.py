import json
from contextlib import closing
from pathlib import Path

import pytest

from graph.research import research
from graph.runs import Brief
from graph.team.leading import research_with_model
from storage.library import Library
from storage.settings import StorageSettings
from tests.recorded import RecordedModel, stock
from tests.scripted_model import serving

RECORDINGS = sorted((Path(__file__).parent / "recordings").glob("*.json"))


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    with closing(Library(StorageSettings(home=tmp_path_factory.mktemp("samples")))) as library:
        stock(library)
        yield library.shelf()


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.stem)
def test_a_recorded_run_gives_the_same_draft(path, shelf, tmp_path):
    recording, draft = json.loads(path.read_text(encoding="utf-8")), None
    for version in recording["versions"]:
        brief = Brief(question=recording["request"], report=True, comments=version["comments"], previous=draft)
        with serving(RecordedModel(version)) as server:
            draft = research_with_model(research(brief, shelf), brief, shelf, server.models(tmp_path)).draft
        assert draft.written_by and [claim.text for claim in draft.claims] == version["says"]
        assert [len(draft.exhibits), len(draft.charts)] == [version["tables"], version["charts"]]
        assert not any(server.left.values())
