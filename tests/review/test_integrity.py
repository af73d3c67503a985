import os
from pathlib import Path

import pytest
from sqlalchemy import text

from finance.errors import Refused
from review import integrity, versions
from review.sealing import charts_in
from storage import audit
from storage.audit import HEADS


@pytest.fixture
def released(office):
    """The record has been audited once, which must not make a later audit trust it."""
    version = office.decide(office.draft(office.request("Chart Brindlemoor's revenue from 2022 to 2023")), "bo")
    assert integrity.faults(office.library) == []
    return version


def tamper(office, *statements):
    with office.library.database.write() as session:
        for statement in statements:
            assert session.execute(text(statement)).rowcount


def test_an_untouched_record_passes(office, released):
    assert integrity.faults(office.library, full=True) == []


@pytest.mark.parametrize(
    ("statement", "fault"),
    [
        ("UPDATE audit_log SET actor = 'cy' WHERE event = 'approve'", "was altered"),
        ("DELETE FROM audit_log WHERE event = 'sealed'", "are missing"),
        ("DELETE FROM audit_log WHERE event = 'approve'", "cut short"),
        ("UPDATE decisions SET name = 'cy'", "decision at log entry"),
        ("UPDATE requests SET asked = '{}'", "Request"),
        ("DELETE FROM decisions", "decision at log entry"),
        ("UPDATE versions SET state = 'in_review'", "digest or state"),
    ],
)
def test_any_change_to_the_database_fails_the_audit(office, released, statement, fault):
    tamper(office, statement)
    assert fault in " ".join(integrity.faults(office.library))


def test_writing_on_after_a_cut_does_not_hide_it(office, released):
    tamper(office, "DELETE FROM audit_log WHERE event = 'approve'")
    office.request()
    office.request()
    assert "cut short" in " ".join(integrity.faults(office.library))


def test_losing_the_file_of_heads_fails_the_audit(office, released):
    (office.library.folder / HEADS).unlink()
    assert HEADS in integrity.faults(office.library)[0]


def flip_a_byte(path):
    """Its size and its times stay as they were."""
    before, content = path.stat(), path.read_bytes()
    path.write_bytes(content[:-1] + bytes([content[-1] ^ 1]))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize("damage", [flip_a_byte, Path.unlink])
def test_one_changed_byte_of_a_report_source_or_chart_fails_either_audit(office, released, damage):
    [source], [chart] = released.sealed.snapshot.sources, released.sealed.draft.charts
    for name in (released.digest, source.fingerprint, chart.png):
        content = office.library.files.read(name)
        damage(office.library.files.path(name))
        for full in (False, True):
            assert integrity.faults(office.library, full=full) == [f"Stored file {name} was altered or is missing."]
        office.library.files.put(content)


def test_only_a_full_audit_parses_sealed_versions(office, released):
    unreadable = released.sealed.model_copy(update={"number": 2, "disclosure": None})
    with office.library.database.write() as session:
        versions.store(session, office.library.files, unreadable, versions.State.HELD)
    assert integrity.faults(office.library) == []
    [fault] = integrity.faults(office.library, full=True)
    assert fault.startswith(unreadable.id) and "cannot open" in fault


def test_text_that_looks_like_a_chart_is_not_taken_for_one(released):
    draft = released.sealed.draft.model_copy(update={"question": f'"png":"{"a" * 64}","snapshot":{{'})
    content = released.sealed.model_copy(update={"draft": draft}).model_dump_json().encode()
    assert charts_in(content) == [chart.png for chart in draft.charts]


def test_a_request_made_during_an_audit_is_no_fault(office, released, monkeypatch):
    entries = audit.entries

    def entries_and_then_a_request(session):
        yield from entries(session)
        office.request()

    monkeypatch.setattr(audit, "entries", entries_and_then_a_request)
    assert integrity.faults(office.library) == []


def test_an_altered_draft_can_be_neither_read_nor_approved(office):
    draft = office.draft()
    path = office.library.files.path(draft.digest)
    path.write_bytes(path.read_bytes().replace(b"4,200", b"4,300"))
    with pytest.raises(Refused, match="altered"):
        office.decide(draft, "bo")
