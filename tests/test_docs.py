import re
import shlex
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest
from typer.main import get_command

from bot.cli.app import app
from bot.settings import Settings, SlackSettings
from finance.language import packaged_yaml
from finance.vocabulary import LineItem
from graph.frameworks.catalogue import frameworks_of
from graph.frameworks.schema import AnyQuestion, Framework
from graph.paper.mandates import mandate_from
from graph.writing.template import default_template, template_of
from language.names import names_of
from language.topics import topics_of
from query.metrics import metrics_of

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text() for page in PAGES)
PACKAGES = ("bot", "workflows", "graph", "review", "language", "query", "ingest", "storage", "finance")
CODE = [path for package in PACKAGES for path in (ROOT / package).rglob("*") if path.suffix in (".py", ".yaml")]
PAGE = re.compile(r"docs/[\w-]+\.md")


def test_every_setting_is_in_the_manual():
    names = [name.upper() for kind in (Settings, SlackSettings) for name in kind.model_fields]
    assert [name for name in names if not re.search(rf"(`|COUNTERSIGN_|SLACK_){name}\b", MANUAL)] == []


def test_every_command_is_in_the_manual():
    assert [name for name in get_command(app).commands if not re.search(rf"(`|countersign ){name}\b", MANUAL)] == []


def test_every_command_in_an_example_exists_with_its_options():
    blocks = "".join(re.findall(r"```sh\n(.*?)```", MANUAL, re.S))
    lines = re.findall(r"(?:^| )countersign (.+)", blocks, re.M)
    assert len(lines) > 30
    for line in lines:
        command, words = get_command(app), shlex.split(line, comments=True)
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        options = {name for parameter in command.params for name in parameter.opts}
        assert {word for word in words if word.startswith("--")} <= options, line


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_its_heading(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings], name


def test_every_page_that_the_code_names_exists():
    named = {name for path in (*CODE, *(ROOT / "deploy").glob("*.yaml")) for name in PAGE.findall(path.read_text())}
    assert named and [name for name in named if not (ROOT / name).exists()] == []


def test_every_file_that_the_architecture_names_exists():
    names = re.findall(r"`([\w/]+(?:\.py|\.yaml|/))`", (ROOT / "docs/architecture.md").read_text())
    folders = [ROOT, *(ROOT / package for package in PACKAGES)]
    assert [name for name in names if not any((folder / name).exists() for folder in folders)] == []


def test_every_field_that_a_team_may_write_is_in_the_manual():
    page = (ROOT / "docs/extending.md").read_text()
    names = {name for kind in (Framework, *get_args(AnyQuestion)) for name in kind.model_fields}
    names |= {field.name for field in fields(LineItem)} - {"key"}
    assert sorted(name for name in names if not re.search(rf"`{name}\b", page)) == []


def test_the_knowledge_files_in_the_manual_load(library):
    examples = re.findall(r"```yaml\n# (knowledge/\S+)\n(.*?)```", MANUAL, re.S)
    (library.folder / "knowledge").mkdir(exist_ok=True)
    for name, text in examples:
        (library.folder / name).write_text(text)
    shelf = library.shelf()
    assert metrics_of(shelf).knows("arr") and metrics_of(shelf).knows("reinvestment")
    assert names_of(shelf).key_of("gross takings") == "revenue"
    assert list(topics_of(shelf).groups_in("impeller"))
    assert "debt_check" in frameworks_of(shelf)
    assert template_of(shelf) != default_template()
    assert mandate_from(shelf.knowledge("paper"), tickers=["QLLN"]) == mandate_from({}, tickers=["QLLN"])


@pytest.mark.parametrize("package", PACKAGES)
def test_all_wording_exists_in_both_languages(package):
    for path in (ROOT / package).rglob("*.yaml"):
        entries = packaged_yaml(package, str(path.relative_to(ROOT / package)))
        worded = {key: value for key, value in entries.items() if isinstance(value, dict) and "en" in value}
        assert [key for key, value in worded.items() if "zh" not in value] == [], path


def test_no_install_hint_names_a_package_of_the_projects_name():
    """On PyPI, that name is somebody else's."""
    hint = re.compile(r"(pipx?|uv) (install|add)[^`\n]*countersign", re.IGNORECASE)
    assert [path.name for path in (*PAGES, *CODE) if hint.search(path.read_text())] == []
