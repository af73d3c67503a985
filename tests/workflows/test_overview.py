import shutil

import pytest

from finance.errors import Refused
from review import summaries
from review.versions import Action
from tests.stock import shelve
from tests.workflows.office import QUESTION, person, revenue
from workflows import overview, sources
from workflows.access import Viewer


def queue(office, name="bo"):
    return overview.queue(Viewer(office.services, person(name)))


def archive(office, words=""):
    return [each.id for each in overview.archive(Viewer(office.services, person("cy")), words)]


def test_the_archive_holds_what_was_released_with_the_latest_decision_first(office):
    first, second, cancelled, _waiting = (office.draft() for _ in range(4))
    office.decide(second, "bo"), office.decide(first, "bo"), office.decide(cancelled, "ana", Action.CANCEL)
    assert archive(office) == archive(office, "Brindlemoor revenues") == [first.id, second.id]
    assert archive(office, "brindle") == []


def test_lists_do_not_read_the_sealed_files(office):
    waiting, released = office.draft(), office.decide(office.draft(), "bo")
    summaries.summary_of.cache_clear()
    for version in (waiting, released):
        office.library.files.path(version.digest).unlink()
    assert [each.version.id for each in queue(office).yours] == [waiting.id]
    assert archive(office) == [released.id]


@pytest.mark.parametrize("damage", [lambda path: shutil.rmtree(path.parent), lambda path: path.write_text("{")])
def test_a_lost_or_damaged_summary_is_made_again(office, damage):
    version = office.draft()
    damage(office.library.folder / "summaries" / f"{version.digest}.json")
    summaries.summary_of.cache_clear()
    assert [each.version.sealed.question for each in queue(office).yours] == [QUESTION]


def test_an_altered_summary_does_not_let_a_requester_approve(office):
    version = office.draft()
    path = office.library.folder / "summaries" / f"{version.digest}.json"
    path.write_text(path.read_text().replace('"ana"', '"cy"'))
    summaries.summary_of.cache_clear()
    with pytest.raises(Refused, match="someone else must decide"):
        office.decide(version, "ana")


@pytest.mark.parametrize(
    ("happen", "changed"),
    [
        (lambda library: shelve(library, "call.txt", ["Pumps sold well."]), False),
        (lambda library: shelve(library, "amended.pdf", ["Restated."], [revenue(4_100_000_000)]), True),
        (lambda library: sources.retire(library, "brindlemoor-2023.pdf", "bo"), True),
    ],
)
def test_the_queue_marks_a_draft_only_when_a_cited_fact_has_changed(office, happen, changed):
    office.draft()
    assert [each.changed for each in queue(office).yours] == [False]
    happen(office.library)
    assert [each.changed for each in queue(office).yours] == [changed]
