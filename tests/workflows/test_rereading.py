"""A better reader reaches an old library, and undoes nobody's work."""

import json
import subprocess
import sys
from dataclasses import replace
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path

import pytest

from finance.companies import CalendarBasis, Company, Listing
from finance.errors import Refused
from finance.facts import Place
from finance.periods import FiscalCalendar
from finance.sources import Kind
from review import integrity
from review.requests import Asked
from storage import audit, companies, contents
from storage.reader_version import reader_files, reader_version
from storage.rereading import TRIES
from storage.search.models import Model
from storage.staleness import changed_since
from storage.tables.base import now
from storage.tables.library import FactRow, SourceRow
from tests.local_slack import LocalSlack
from tests.local_slack.workspace import words
from tests.workflows.office import person
from tests.workflows.old_reader import outdate, scaled, stored_long_ago, worded_otherwise
from tests.workflows.test_add import REPORT, count, events, quickly, sales
from tests.workflows.test_corrections import correct, millions
from tests.workflows.watch.clockwork import Clockwork
from workflows import corrections, curating, exporting, purging, rereading, sources
from workflows.add import embed_pending
from workflows.companies import teach
from workflows.watch import watchlists

MONDAY = datetime(2025, 3, 3, 12, tzinfo=UTC)
BRINDLE, QUILLON = "Brindlemoor Pumps Inc.", "Quillon Textiles Inc."
MODEL = "In millions of US dollars\n\n| | FY2021 | FY2020 |\n|---|---|---|\n| Net sales | 7 | 6 |"
COSTS = "What was Brindlemoor's cost of sales in 2023?"


@pytest.fixture
def firm(library):
    return Clockwork(library, MONDAY)


def reread(firm):
    """As `serve` does."""
    with firm.library.database.write() as session:
        rereading.start(firm.services, session)
    firm.work()


@pytest.fixture(autouse=True)
def without_vectors(request, monkeypatch):
    if "embedded" not in request.node.name:
        monkeypatch.setattr(rereading, "embed_pending", lambda *_, **__: None)


def stale(firm):
    return [(one.id, one.kind) for one in firm.digest().stale]


def registry(library):
    with library.database.read() as session:
        return {company.name: company for company in companies.load(session)}


def by_auditor(ticker, **fields):
    return {"company": Company("Harrow & Finch LLP", ("Harrow",), listings=(Listing(ticker, "NYSE"),), **fields)}


def listed(ticker, name=BRINDLE, year=2023):
    cover = f"{name} (NYSE: {ticker}) makes centrifugal"
    text = REPORT.replace(BRINDLE, name).replace("We make centrifugal", cover)
    return text.replace("2023", str(year)).replace("| 2022", f"| {year - 1}")


def test_the_version_covers_all_that_a_parser_imports_and_nothing_that_only_answers():
    listing = (
        "import sys, ingest.parsing; print(*(getattr(m, '__file__', '') for m in sys.modules.values()), sep='\\n')"
    )
    imported = subprocess.run([sys.executable, "-c", listing], capture_output=True, text=True, check=True).stdout
    root = Path(__file__).parents[2]
    packages = tuple(f"{root / name}/" for name in ("ingest", "finance", "storage"))
    ours = {Path(line) for line in imported.splitlines() if line.startswith(packages)}
    assert root / "ingest/extract.py" in ours
    assert {path.name for path in ours - set(reader_files())} <= {"__init__.py"}
    assert root / "finance/line_items/income.yaml" in reader_files()
    assert {"edgar.py", "formulas.yaml", "shelf.py"}.isdisjoint(path.name for path in reader_files())
    assert reader_version({}) != reader_version({"revenue": {"labels": ["takings"]}})


def test_a_misread_figure_is_read_again_once(firm, library):
    stored_long_ago(library, "report.md", REPORT, scaled("Net sales"))
    assert millions(library)[2023] == Decimal("0.9")
    reread(firm)
    assert millions(library) == {2023: 900, 2022: 800}
    reread(firm)
    assert events(library) == [("source_added", "local"), ("source_reread", "countersign")]


def test_a_reader_that_finds_the_same_stores_nothing(firm, library, tmp_path):
    (tmp_path / "report.md").write_text(REPORT)
    quickly(library, [tmp_path / "report.md"])
    assert library.rereading.outdated() == []
    before = sales(library)
    outdate(library)
    reread(firm)
    assert sales(library) == before and count(library, SourceRow) == 1 and library.rereading.outdated() == []


def test_a_file_that_can_no_longer_be_read_is_served_as_it_was_and_given_up(firm, library):
    stored_long_ago(library, "other.md", REPORT.replace(BRINDLE, QUILLON), scaled("Net sales"))
    broken = stored_long_ago(library, "report.md", REPORT)
    library.files.path(broken.fingerprint).unlink()
    reread(firm)
    reread(firm)
    assert [event for event, _ in events(library)].count("reread_failed") == TRIES
    assert [stored.fact.quantity.value for stored in sales(library)] == [900_000_000, 800_000_000] * 2
    [failed] = rereading.reread_all(firm.services)
    assert failed.source == broken and failed.error
    library.files.put(REPORT.encode())
    assert [each.error for each in rereading.reread_all(firm.services)] == [None]


def test_a_crash_before_the_switch_changes_nothing_and_is_made_up_for(firm, library, monkeypatch):
    stored_long_ago(library, "report.md", listed("BRND"), scaled("Net sales"), said=by_auditor("BRND"))
    before, known = sales(library), registry(library)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(audit, "record", lambda *_, **__: 1 / 0)
        reread(firm)
    assert (sales(library), registry(library)) == (before, known)
    reread(firm)
    assert millions(library) == {2023: 900, 2022: 800}


@pytest.mark.parametrize("meanwhile", ["reread", "retired", "purged", "corrected"])
def test_what_happens_to_a_source_while_it_is_being_reread_stands(firm, library, monkeypatch, meanwhile):
    stored_long_ago(library, "report.md", REPORT, scaled("Net sales"))
    [reading], write = library.rereading.outdated(), contents.write

    def interrupted(database, fingerprint, packed):
        monkeypatch.setattr(contents, "write", write)
        source_id = write(database, fingerprint, packed)
        {
            "reread": lambda: library.rereading.replace(reading, packed),
            "retired": lambda: sources.retire(library, "report.md", "bo"),
            "purged": lambda: purging.purge(
                firm.services, Asked(question="", requester=person("bo")), "report.md", "X"
            ),
            "corrected": lambda: sources.correct(library, "report.md", "bo", company=QUILLON),
        }[meanwhile]()
        return source_id

    monkeypatch.setattr(contents, "write", interrupted)
    reread(firm)
    shown, readings = {"reread": ([BRINDLE], 2), "retired": ([], 1), "purged": ([], 0), "corrected": ([QUILLON], 2)}[
        meanwhile
    ]
    assert [source.identity.company.name for source in library.shelf().sources()] == shown
    assert count(library, SourceRow) == readings and bool(count(library, FactRow)) == bool(readings)


def test_a_worker_with_another_reader_leaves_the_job(firm, library):
    stored_long_ago(library, "report.md", REPORT)
    rereading.reread_next(firm.services, "another")
    assert library.rereading.outdated() and not firm.waiting


def test_a_retired_source_stays_retired_and_is_reread_when_it_is_reinstated(firm, library):
    stored_long_ago(library, "report.md", REPORT, scaled("Net sales"))
    sources.retire(library, "report.md", "bo")
    reread(firm)
    assert sales(library) == []
    curating.reinstate(firm.services, Asked(question="", requester=person("bo")), "report.md")
    firm.work()
    assert millions(library) == {2023: 900, 2022: 800}


def test_a_private_source_stays_private_and_keeps_its_own_correction(firm, library, tmp_path):
    stored_long_ago(library, "report.md", REPORT, worded_otherwise)
    quickly(library, [tmp_path / "report.md"], company="Falcon Target Ltd", conversation="D1")
    stored_long_ago(library, "deal.md", REPORT.replace(BRINDLE, QUILLON), scaled("Net sales"), conversation="D2")
    reread(firm)

    def seen(conversation):
        return {one.source.identity.company.name: one.fact.quantity.value for one in sales(library, conversation)}

    assert seen(None) == {BRINDLE: 800_000_000}
    assert seen("D1") == {"Falcon Target Ltd": 800_000_000}
    assert seen("D2") == {BRINDLE: 800_000_000, QUILLON: 800_000_000}
    assert registry(library)[QUILLON].conversation == "D2"


def test_what_people_said_a_source_is_carries_over(firm, library):
    stored_long_ago(library, "report.md", REPORT)
    sources.correct(library, "report.md", "bo", company=QUILLON, kind=Kind.TEAM_NOTE, published=date(2024, 5, 6))
    before = library.shelf().sources()
    outdate(library)
    reread(firm)
    assert library.shelf().sources() == before and library.rereading.outdated() == []


def test_corrected_retired_and_disputed_figures_carry_over_to_cells_that_read_differently(firm, library):
    stored_long_ago(library, "report.md", REPORT, worded_otherwise)
    this_year, last_year = sales(library)
    correct(library, this_year, "960")
    correct(library, sales(library)[-1], "990")
    correct(library, last_year, None)
    profit = library.shelf().facts(this_year.source.identity.company, ["gross_profit"])[0]
    proposed = corrections.propose(library, library.shelf(), profit.id, "310", "ada", "Misread.")
    [result] = rereading.reread_all(firm.services)
    assert millions(library) == {2023: 990} and result.unplaced == []
    confirmed = corrections.confirm(library, library.shelf(), proposed.id, "bo")
    assert (confirmed.fact.fact.label, confirmed.fact.fact.column) == ("Gross profit", "2023")


@pytest.mark.parametrize(("typed", "expected"), [("960", 960), ("900,000", 900), ("960 million", 960)])
def test_a_correction_follows_its_cells_scale_unless_it_made_up_for_it(firm, library, typed, expected):
    stored_long_ago(library, "report.md", REPORT, scaled("Net sales"))
    correct(library, sales(library)[0], typed)
    reread(firm)
    assert millions(library) == {2023: expected, 2022: 800}


def test_a_correction_whose_cell_is_gone_is_reported_and_put_on_no_other(firm, library):
    def of_no_cell(fact):
        return replace(fact, label="Sundry", place=Place(lines=(2, 2))) if fact.label == "Net sales" else fact

    source = stored_long_ago(library, "report.md", REPORT, of_no_cell)
    correct(library, sales(library)[0], "960")
    [result] = rereading.reread_all(firm.services)
    assert result.unplaced == ["Sundry, 2023: 900 → 960 (ada: Misread.)"]
    assert millions(library) == {2023: 900, 2022: 800}
    assert sources.listing(library.shelf(), source).unplaced == result.unplaced
    with library.database.read() as session:
        assert json.loads(list(audit.entries(session))[-1].details)["unplaced"] == [1]


def test_companies_that_were_filed_under_their_auditor_part_and_leave_no_ghost(firm, library):
    june = {"calendar": FiscalCalendar(6), "calendar_basis": CalendarBasis.STATED}
    for year in (2022, 2023):
        stored_long_ago(library, f"b{year}.md", listed("BRND", year=year), said=by_auditor("BRND", **june))
        stored_long_ago(library, f"q{year}.md", listed("QLTX", QUILLON, year), said=by_auditor("QLTX"))
    assert list(registry(library)) == ["Harrow & Finch LLP"]
    reread(firm)
    found = registry(library)
    assert {name: [one.ticker for one in company.listings] for name, company in found.items()} == {
        BRINDLE: ["BRND"],
        QUILLON: ["QLTX"],
    }
    assert all(company.calendar == FiscalCalendar() and "Harrow" not in company.names for company in found.values())
    assert [len(library.shelf().sources(company)) for company in found.values()] == [2, 2]


def test_a_company_loses_the_alias_and_calendar_of_a_file_that_was_not_its_own(firm, library, tmp_path):
    wrong = Company(BRINDLE, ("Quillon",), calendar=FiscalCalendar(6), calendar_basis=CalendarBasis.STATED)
    stored_long_ago(library, "report.md", REPORT.replace(BRINDLE, QUILLON), said={"company": wrong})
    (tmp_path / "model.md").write_text(MODEL)
    quickly(library, [tmp_path / "model.md"], company=BRINDLE)
    teach(library, BRINDLE, "bo", ["The Pump House"], ["NYSE:BRND"], None)
    assert {stored.fact.period.end.month for stored in sales(library) if stored.source.name == "model.md"} == {6}
    reread(firm)
    brindle = registry(library)[BRINDLE]
    assert brindle.short_names == ("The Pump House",) and brindle.listings == (Listing("BRND", "NYSE"),)
    assert {stored.fact.period.end.month for stored in sales(library)} == {12}


def test_watchers_and_taught_names_follow_a_source_to_its_right_company(firm, library):
    stored_long_ago(library, "report.md", listed("BRND"), said=by_auditor("BRND"))
    teach(library, "BRND", "bo", ["The Pump House"], [], 12)
    firm.watch("BRND")
    reread(firm)
    [company] = registry(library).values()
    assert company.name == BRINDLE and "The Pump House" in company.names
    assert company.calendar_basis is CalendarBasis.BY_HAND
    assert [one.companies for one in watchlists.watchlists(firm.services)] == [[company]]


def test_a_file_dated_by_its_companys_calendar_is_never_shown_by_a_guess(firm, library, tmp_path):
    (tmp_path / "model.md").write_text(MODEL)
    quickly(library, [tmp_path / "model.md"], company=BRINDLE)
    stored_long_ago(library, "report.md", REPORT.replace("December 31", "June 30"))
    rereading.reread_all(firm.services)
    cited, sealed_at = sales(library), now()
    assert {stored.fact.period.end.month for stored in cited} == {6}
    outdate(library)
    for _ in range(2):
        rereading.reread_next(firm.services, library.reader)
        assert changed_since(cited, sealed_at, library.shelf()) == []
    assert library.rereading.outdated() == library.rereading.misdated() == []


def test_only_the_report_whose_figure_was_misread_is_flagged_and_all_replay(firm, library):
    stored_long_ago(library, "report.md", REPORT, scaled("Cost of sales"), worded_otherwise)
    right, wrong = firm.release(), firm.release(COSTS)
    assert stale(firm) == []
    reread(firm)
    assert stale(firm) == [(wrong.id, "wrong")]
    assert "and is corrected to $600 million" in firm.digest().text()
    assert all(each.holds for report in (wrong, right) for each in exporting.replayed(firm.services, report.id))
    assert integrity.faults(firm.library) == []


def test_a_draft_can_be_approved_after_a_reread_only_if_its_figures_are_unchanged(firm, library):
    stored_long_ago(library, "report.md", REPORT, scaled("Cost of sales"), worded_otherwise)
    right, wrong = firm.draft(), firm.draft(firm.request(COSTS))
    reread(firm)
    firm.decide(right, "bo")
    assert firm.state(right) == "released"
    with pytest.raises(Refused, match="Cost of sales"):
        firm.decide(wrong, "bo")


def test_a_report_that_gave_the_figures_to_the_auditor_is_wrong(firm, library):
    stored_long_ago(library, "report.md", listed("BRND"), said=by_auditor("BRND"))
    report = firm.release("What was BRND's revenue in 2023?")
    reread(firm)
    assert stale(firm) == [(report.id, "wrong")]
    assert all(each.holds for each in exporting.replayed(firm.services, report.id))


def test_a_reread_is_not_news(library):
    with LocalSlack() as slack:
        slack.scan_seconds, firm, channel = 0, Clockwork(library, MONDAY, slack), slack.add_channel()
        stored_long_ago(library, "2023.md", REPORT, scaled("Cost of sales"), worded_otherwise)
        stored_long_ago(library, "2024.md", listed("BRND", year=2024).replace("250", "300"), worded_otherwise)
        firm.watch("Brindlemoor", channel)
        firm.release(channel=channel)
        firm.tick()
        said, digest = list(map(words, slack.messages)), firm.digest(channel).text()
        sealed_at = now()
        reread(firm)
        firm.tick()
        assert library.rereading.outdated() == [] and library.shelf().added_since(sealed_at) == set()
        assert list(map(words, slack.messages)) == said and firm.digest(channel).text() == digest


def test_unchanged_passages_are_not_embedded_again(firm, library, monkeypatch):
    source = stored_long_ago(library, "report.md", REPORT, scaled("Net sales"))
    embed_pending(library)
    [before] = library.shelf().by_meaning("water utilities", [source], 1).values()
    with monkeypatch.context() as patch:
        patch.setattr(Model, "encode", lambda *_: pytest.fail("It was embedded again."))
        reread(firm)
    [(id, after)] = library.shelf().by_meaning("water utilities", [source], 1).items()
    assert after == pytest.approx(before) and "water" in library.shelf().passages_by_id([id])[0].passage.text
