import pytest

from bot.settings import read_settings
from bot.wiring import wire
from graph.models.settings import Tier
from tests.bot.test_settings import folder  # noqa: F401


@pytest.fixture(autouse=True)
def other_programs_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("COUNTERSIGN_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("OPENAI_API_KEY", "unused")
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:9/v1")


def test_with_no_model_named_no_role_has_one():
    with wire(*read_settings()) as services:
        assert services.models is None and services.web.web_search_url is None


def test_a_local_model_serves_every_role(monkeypatch):
    monkeypatch.setenv("COUNTERSIGN_MODEL", "a-folder")
    with wire(*read_settings()) as services:
        settings = services.models.settings
    assert ({settings.name_for(tier) for tier in Tier}, settings.model_url) == ({"a-folder"}, None)
