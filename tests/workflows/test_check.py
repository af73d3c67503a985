import pytest

from finance.errors import BadInput
from finance.sources import Identity, Kind
from review.claims import Verdict
from storage.library import Library
from storage.settings import StorageSettings
from tests.review.verifier.conftest import HALDEN, add, fill
from workflows.add import AddSettings
from workflows.check import MOST_CHARACTERS, check, check_text

NOTE = """\
# Halden Tools Inc. (NYSE: HLDN)

Halden's 2023 revenue was $8.42bn.

Its backlog was $3,200 million at the end of 2023.

| ($ in millions) | 2023A | 2024E |
|---|---|---|
| Operating income | 1,574 | 1,700 |
| Net income | 1,077 | 1,200 |
"""


@pytest.fixture
def library(tmp_path):
    library = fill(Library(StorageSettings(home=tmp_path / "home")))
    yield library
    library.close()


def test_a_file_is_checked_line_by_line_and_never_supports_itself(library, tmp_path):
    add(library, "note.md", NOTE, Identity(Kind.TEAM_NOTE, HALDEN, currency="USD"))
    (path := tmp_path / "renamed.md").write_text(NOTE)
    found = {one.place.lines[0]: one.claim for one in check(str(path), library.shelf(), AddSettings())}
    assert {line: found[line].verdict for line in (3, 5, 9, 10)} == {
        3: Verdict.SUPPORTED,
        5: Verdict.UNVERIFIED,
        9: Verdict.CONTRADICTED,
        10: Verdict.SUPPORTED,
    }
    assert {cited.source for claim in found.values() for cited in claim.evidence} == {"halden-2023.md"}


def test_text_from_elsewhere_is_never_opened_as_a_path(library, tmp_path):
    (path := tmp_path / "note.md").write_text(NOTE)
    assert not any(one.claim.evidence for one in check_text(str(path), library.shelf()))


@pytest.mark.parametrize(
    ("given", "message"),
    [("  ", "nothing to check"), ("missing.pdf", "no file missing.pdf"), ("x" * (MOST_CHARACTERS + 1), "one part")],
    ids=["empty", "missing", "long"],
)
def test_bad_input_names_its_cause(given, message, library):
    with pytest.raises(BadInput, match=message):
        check(given, library.shelf(), AddSettings())


def test_a_file_that_cannot_be_read_is_named(library, tmp_path):
    (path := tmp_path / "broken.pdf").write_bytes(b"%PDF-1.7 and no more")
    with pytest.raises(BadInput, match=r"broken\.pdf"):
        check(str(path), library.shelf(), AddSettings())
