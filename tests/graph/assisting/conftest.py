import pytest

from graph.assisting.assistance import assisted
from graph.research import research
from graph.runs import Brief
from tests.graph.drafting.conftest import own, stocked  # noqa: F401
from tests.scripted_model import ScriptedModel, serving


@pytest.fixture
def server():
    with serving(ScriptedModel()) as server:
        yield server


@pytest.fixture
def run(stocked, server, tmp_path):  # noqa: F811
    """The built-in run of a question, and the same with a model that gives these replies."""

    def run(question, *replies, library=stocked, models=None, **brief):
        server.replies, brief, shelf = list(replies), Brief(question=question, **brief), library.shelf()
        built_in = research(brief, shelf)
        return built_in, assisted(built_in, brief, shelf, models or server.models(tmp_path), None)

    return run
