import pytest
from sqlalchemy import text

from finance.errors import Refused
from storage.audit import HEADS
from workflows import records


@pytest.fixture
def released(office):
    return office.decide(office.draft(), "bo")


def tamper(office, *statements):
    with office.library.database.write() as session:
        for statement in statements:
            assert session.execute(text(statement)).rowcount


def test_an_untouched_record_passes(office, released):
    assert records.audit(office.services) == []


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
    assert fault in " ".join(records.audit(office.services))


def test_writing_on_after_a_cut_does_not_hide_it(office, released):
    tamper(office, "DELETE FROM audit_log WHERE event = 'approve'")
    office.request()
    office.request()
    assert "cut short" in " ".join(records.audit(office.services))


def test_losing_the_file_of_heads_fails_the_audit(office, released):
    (office.library.folder / HEADS).unlink()
    assert HEADS in records.audit(office.services)[0]


@pytest.mark.parametrize(
    "damage", [lambda path: path.write_bytes(path.read_bytes() + b" "), lambda path: path.unlink()]
)
@pytest.mark.parametrize("pick", [lambda version: version.digest, lambda version: version.sealed.files[0]])
def test_one_changed_byte_of_a_report_or_source_fails_the_audit(office, released, pick, damage):
    damage(office.library.files.path(pick(released)))
    assert records.audit(office.services) == [f"Stored file {pick(released)} was altered or is missing."]


def test_an_altered_draft_can_be_neither_read_nor_approved(office):
    draft = office.draft()
    path = office.library.files.path(draft.digest)
    path.write_bytes(path.read_bytes().replace(b"4,200", b"4,300"))
    with pytest.raises(Refused, match="altered"):
        office.decide(draft, "bo")
