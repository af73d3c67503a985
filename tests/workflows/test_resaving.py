"""A corrected file replaces its uploader's older one of the same name, and nothing else ever does."""

from datetime import UTC, datetime

import pytest

from review import integrity
from review.requests import Asked
from storage import resaves
from storage.shelf import Access
from tests.workflows.office import person
from tests.workflows.test_add import REPORT, events, quickly, sales
from tests.workflows.test_corrections import correct, millions
from tests.workflows.watch.clockwork import Clockwork
from workflows import curating, exporting, sources

CORRECTED = REPORT.replace("900", "960").replace("600", "660")
HEAD = "In millions of US dollars\n\n| | FY2023 | FY2022 |\n|---|---|---|\n"
FORM = HEAD + "| Net sales | {} | {} |\n| Net income | {} | {} |"
BALANCES = REPORT.partition("##")[0] + FORM.format(5, 6, 7, 8).replace("Net sales", "Cash").replace(
    "Net income", "Debt"
)
NOTE = "# Brindlemoor Pumps Inc.\n\n{}"
PRICES = "Date,Close\n" + "".join(f"2024-03-{day:02},{50 + day}\n" for day in (4, 5, 6, 7, 8))


@pytest.fixture
def save(library, tmp_path):
    def save(text, name="report.md", **upload):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return quickly(library, [tmp_path / name], **{"owner": "ada"} | upload)[0]

    return save


@pytest.fixture
def firm(library):
    return Clockwork(library, datetime(2025, 3, 3, 12, tzinfo=UTC))


def shown(library, conversation=None):
    return {source.fingerprint for source in library.shelf(Access(conversation)).sources()}


@pytest.mark.parametrize("conversation", [None, "D1"])
def test_a_corrected_file_replaces_the_older_one(library, save, conversation):
    old, new = (save(text, conversation=conversation).source for text in (REPORT, CORRECTED))
    assert shown(library, conversation) == {new.fingerprint} and millions(library, conversation)[2023] == 960
    assert resaves.replaced(library.shelf(Access(conversation)), new) == old.fingerprint
    assert events(library)[-1] == ("source_replaced", "ada") and library.files.is_intact(old.fingerprint)


@pytest.mark.parametrize(
    ("first", "second", "upload"),
    [
        (FORM.format(70, 60, 9, 8), FORM.format(75, 65, 10, 7), {"company": "Brindlemoor Pumps Inc."}),
        (FORM.format(70, 60, 9, 8), FORM.format(75, 60, 9, 8), {}),
        (REPORT, REPORT.replace("millions", "thousands"), {}),
        (REPORT, REPORT + "| Operating income | 90 | 70 |\n", {}),
    ],
    ids=["every figure", "one figure, with no company", "its unit", "a new row"],
)
def test_these_are_corrections(library, save, first, second, upload):
    save(first, **upload)
    assert {save(second, **upload).source.fingerprint} == shown(library)


@pytest.mark.parametrize(
    ("first", "second", "upload"),
    [
        (REPORT, REPORT.replace("Brindlemoor Pumps", "Quillon Textiles"), {}),
        (REPORT, REPORT.replace("2023", "2024").replace("2022", "2023"), {}),
        (REPORT, BALANCES, {}),
        (REPORT, REPORT.partition("##")[0], {}),
        (FORM.format(70, 60, 9, 8), FORM.format(412, 388, 51, 47), {}),
        (FORM.format(70, 60, 9, 8), FORM.format(70, 60, 9, 8).replace("2023", "2021"), {}),
        (NOTE.format("Orders for pumps are slowing."), NOTE.format("We met the new head of sales in Leeds."), {}),
        (REPORT, CORRECTED, {"owner": "dee"}),
        (REPORT, CORRECTED, {"name": "report (1).md"}),
        (REPORT, CORRECTED, {"conversation": "D1"}),
    ],
    ids=[
        "another company",
        "another year",
        "another statement",
        "cut short",
        "the same form for an unnamed company",
        "the same form for another year",
        "another note",
        "another person",
        "another name",
        "a private upload",
    ],
)
def test_these_replace_nothing(library, save, first, second, upload):
    both = {save(first).source.fingerprint, save(second, **upload).source.fingerprint}
    assert shown(library, upload.get("conversation")) == both and sources.removed(library) == []


def test_a_file_in_another_conversation_is_not_replaced(library, save):
    old = save(REPORT, conversation="D1").source
    save(CORRECTED, conversation="D2")
    save(CORRECTED)
    assert old.fingerprint in shown(library, "D1")


def test_a_resave_that_cannot_be_read_replaces_nothing(library, save):
    old = save(REPORT).source
    assert save(b"").error and shown(library) == {old.fingerprint}


def test_a_growing_price_file_keeps_its_editions(library, save):
    editions = {save(text, "BRND.csv").source.fingerprint for text in (PRICES, PRICES + "2024-03-11,59\n")}
    assert shown(library) == editions and len(editions) == 2


def test_files_that_are_added_together_all_stay(library, tmp_path):
    for folder, text in (("bull", CORRECTED), ("bear", REPORT)):
        (tmp_path / "cases" / folder).mkdir(parents=True)
        (tmp_path / "cases" / folder / "report.md").write_text(text)
    quickly(library, [tmp_path / "cases"])
    (tmp_path / "cases/bull/report.md").write_text(CORRECTED.replace("water", "gas"))
    bear, bull = quickly(library, [tmp_path / "cases"])
    assert shown(library) == {bear.source.fingerprint, bull.source.fingerprint}


def test_a_file_that_someone_else_added_too_stays(library, save):
    old = save(REPORT).source
    save(REPORT, owner="dee")
    new = save(CORRECTED).source
    assert old.fingerprint in shown(library) and resaves.replaced(library.shelf(), new) is None


def test_a_version_that_the_library_already_has_replaces_too(library, save):
    save(REPORT)
    save(CORRECTED, "from dee.md", owner="dee")
    assert {save(CORRECTED).source.fingerprint} == shown(library)


def test_a_private_resave_replaces_the_firms_file_once_it_is_published(library, save):
    save(REPORT)
    new = save(CORRECTED, conversation="D1").source
    sources.publish(library, new.fingerprint, "ada", conversation="D1")
    assert shown(library) == {new.fingerprint}


def test_the_older_file_comes_back_if_it_is_saved_again_or_reinstated(firm, library, save):
    old, new = save(REPORT).source, save(CORRECTED).source
    save(REPORT)
    assert shown(library) == {old.fingerprint}
    assert [each.fingerprint for each in sources.removed(library)] == [new.fingerprint]
    curating.reinstate(firm.services, Asked(question="", requester=person("bo")), "report.md")
    save(REPORT)
    assert shown(library) == {old.fingerprint, new.fingerprint} and sources.removed(library) == []


def test_a_resave_keeps_the_corrections_of_cells_that_it_has_not_changed(library, save):
    save(REPORT)
    this_year, last_year = sales(library)
    correct(library, this_year, "910")
    correct(library, last_year, "810")
    new = save(CORRECTED).source
    assert millions(library) == {2023: 960, 2022: 810} and sources.listing(library.shelf(), new).unplaced == []


def test_only_reports_that_cite_a_changed_figure_go_stale(firm, library, save):
    save(REPORT)
    same, changed = firm.release(), firm.release("What was Brindlemoor's cost of sales in 2023?")
    corrected = REPORT.replace("600", "590").replace("300", "310")
    save(corrected)
    save(corrected.replace("We make", "Founded in Leeds.\n\nWe make"))
    digest = firm.digest()
    assert [(one.id, one.kind) for one in digest.stale] == [(changed.id, "wrong")]
    assert "$600 million" in digest.text() and "$590 million" in digest.text()
    assert all(each.holds for each in exporting.replayed(firm.services, changed.id))
    assert integrity.faults(firm.library) == []
    save(REPORT.partition("|")[0].replace("2023", "2024") + "| | 2024 |\n|---|---|\n| Net sales | 990 |", "2024.md")
    assert (same.id, "overtaken") in [(one.id, one.kind) for one in firm.digest().stale]
