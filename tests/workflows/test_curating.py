"""Nobody undoes a reviewer by adding a file. bo reviews, and ada and dee upload."""

import os
from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import text

from finance.errors import Refused
from finance.sources import Kind
from review.requests import Asked
from storage.library import Library
from storage.settings import StorageSettings
from storage.tables.base import now
from tests.workflows.office import Office, person
from tests.workflows.test_add import REPORT, quickly, sales
from tests.workflows.test_corrections import correct, millions
from workflows import curating, sources
from workflows.watch import feeds


@pytest.fixture
def report(tmp_path):
    (tmp_path / "inbox").mkdir()
    (tmp_path / "inbox/report.md").write_text(REPORT)
    return tmp_path / "inbox/report.md"


@pytest.fixture
def services(library):
    return Office(library, reviewers="bo").services


def by(name):
    return Asked(question="", requester=person(name))


def whose(library):
    return [source.identity.company.name for source in library.shelf().sources()]


@pytest.mark.parametrize("owner", ["ada", "dee"])
def test_naming_a_company_on_upload_does_not_overwrite_a_correction(library, report, owner):
    quickly(library, [report], owner="ada")
    sources.correct(library, "report.md", "bo", company="Quillon Textiles")
    [added] = quickly(library, [report], company="Tarnwick Steel", owner=owner)
    assert "already in the library as Quillon Textiles's, and stays so" in added.error
    assert whose(library) == ["Quillon Textiles"]
    assert quickly(library, [report], company="Quillon Textiles", owner=owner)[0].known


def test_only_its_uploader_can_name_another_company_for_an_uncorrected_file(library, report):
    quickly(library, [report], owner="ada")
    assert quickly(library, [report], company="Tarnwick Steel", owner="dee")[0].error
    assert not quickly(library, [report], company="Tarnwick Steel", owner="ada")[0].error
    assert whose(library) == ["Tarnwick Steel"]


def test_no_route_brings_back_a_retired_source(services, library, report):
    quickly(library, [report], owner="dee", conversation="D1")
    quickly(library, [report], owner="ada")
    curating.retire(services, by("bo"), "report.md", "A draft.")
    for place in ({}, {"company": "Brindlemoor"}, {"conversation": "D2"}):
        assert "A reviewer can reinstate it" in quickly(library, [report], **place)[0].error
    with pytest.raises(Refused, match="was retired"):
        sources.publish(library, "report.md", "dee", conversation="D1")
    feed = feeds.add_feed(services, "folder", str(report.parent), None, "bo", now())
    os.utime(report, (0, 0))  # A feed passes over a file that may still be being written.
    assert feeds.poll(services, feed.id, now()) == []
    assert sales(library) == sales(library, "D2") == []
    memo = report.with_name("memo.md")
    memo.write_text("# Memo\n\nOrders were firm in the spring.\n")
    os.utime(memo, (0, 0))
    assert [one.name for one in feeds.poll(services, feed.id, now())] == ["memo.md"]


def test_a_reviewer_reinstates_a_source_with_all_its_corrections(services, library, report):
    quickly(library, [report], owner="ada")
    sources.correct(library, "report.md", "bo", kind=Kind.EARNINGS_RELEASE)
    correct(library, sales(library)[0], "960")
    before = sales(library)
    curating.retire(services, by("bo"), "report.md", "A draft.")
    [listed] = curating.removed(services, person("ada"))
    assert (listed.name, listed.actor, listed.reason) == ("report.md", "bo", "A draft.")
    with pytest.raises(Refused, match="Only a reviewer"):
        curating.reinstate(services, by("ada"), "report.md")
    curating.reinstate(services, by("bo"), "report.md")
    assert sales(library) == before and millions(library) == {2023: 960, 2022: 800}
    assert curating.removed(services, person("bo")) == []


def test_a_private_file_that_is_shared_again_keeps_its_corrections(services, library, report):
    quickly(library, [report], owner="ada", conversation="D1")
    sources.correct(library, "report.md", "ada", conversation="D1", kind=Kind.TEAM_NOTE)
    curating.retire(services, by("ada").model_copy(update={"channel": "D1", "private": True}), "report.md")
    assert quickly(library, [report], owner="ada", conversation="D1")[0].source.identity.kind is Kind.TEAM_NOTE


def test_what_was_retired_under_the_first_schema_stays_retired(services, library, report):
    edition = report.with_name("edition.md")
    edition.write_text(REPORT + "Second edition.")
    _, spare = quickly(library, [report, edition])
    sources.retire(library, "report.md", "bo", reason="A draft.")
    library.uploads.retire(spare.source.fingerprint, None, "feed", "A newer edition.", bar=False)
    [before] = sources.removed(library)
    with library.database.write() as session:
        for table in ("removals", "picks", "slack_changes"):
            session.execute(text(f"DROP TABLE {table}"))
        for column in ("reader", "digest", "first_reading", "calendar", "failed_reader", "failures", "failure"):
            session.execute(text(f"ALTER TABLE sources DROP COLUMN {column}"))
        session.execute(text("ALTER TABLE uploads DROP COLUMN replaced_by"))
        session.execute(text("UPDATE alembic_version SET version_num = '0001'"))
    url = library.database.engine.url.render_as_string(hide_password=False)
    with closing(Library(StorageSettings(home=library.folder, database_url=url))) as upgraded:
        [after] = sources.removed(upgraded)
    assert replace(after, at=before.at) == before and abs(after.at - before.at).total_seconds() < 5
    curating.reinstate(services, by("bo"), "report.md")
    assert millions(library) == {2023: 900, 2022: 800}
