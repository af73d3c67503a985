"""bo and cy review, ada uploads the confidential file, and ana asks about it."""

from dataclasses import replace
from zipfile import ZipFile

import pytest

from finance.errors import BadInput, Refused
from finance.sources import Kind
from review import bundle, integrity
from review.requests import Asked, Progress, Purpose
from review.versions import Action, State
from storage import audit
from storage.search.models import model
from storage.search.runners import Job
from storage.search.settings import SearchSettings
from storage.tables.base import now
from tests.scripted_model import ScriptedModel, call, serving
from tests.scripted_model import draft as written
from tests.workflows.office import person
from tests.workflows.test_add import REPORT, quickly
from workflows import curating, drafting, exporting, lookups, purging, records, sources
from workflows.add import add, embed_pending
from workflows.watch import detecting
from workflows.watch.events import Event, events

SECRET = REPORT.replace("2023", "2025").replace("2022", "2024").replace("900", "987,654").replace("300", "987,054")
SECRET = SECRET.replace("We make centrifugal pumps", "We will secretly buy Zanzibarium to make pumps")
QUESTION = "How did Brindlemoor's revenue develop from 2024 to 2025? Chart it."


@pytest.fixture
def secret(office, tmp_path):
    (tmp_path / "plan.md").write_text(SECRET)
    quickly(office.library, [tmp_path / "plan.md"], owner="ada")
    return tmp_path / "plan.md"


def purge(office, name, source="plan.md", **fields):
    asker = Asked(question="", requester=person(name, via="slack"))
    return purging.purge(office.services, asker, source, "Shared by mistake.", **fields)


def traces(office, *needles):
    """The files of the data folder in which any of them can still be read."""
    needles = needles or (b"anzibari", b"987,654", b"987654")
    paths = (path for path in office.library.folder.rglob("*") if path.is_file())
    return sorted(path.name for path in paths if any(needle in path.read_bytes() for needle in needles))


def vectors(library):
    with library.search._engine._chroma() as chroma:
        ours = [each for each in chroma.list_collections() if each.name.startswith(library.search._library_mark())]
        return [row for each in ours for row in each.get(include=["embeddings"])["embeddings"]]


def look_up(office, question, purpose=Purpose.ASK):
    request = office.request(question, purpose=purpose)
    lookups.look_up(office.services, request.id)
    return request


def test_nothing_of_a_purged_file_can_be_read_in_the_data_folder(office, secret):
    embed_pending(office.library)
    draft, other = office.draft(office.request(QUESTION)), office.draft()
    edited = office.edit(draft, "bo", text="Orders look thin.")
    found = look_up(office, "Brindlemoor secret purchase", Purpose.FIND)
    with serving(ScriptedModel()) as server:
        server.replies = [call("search", question="Zanzibarium"), written(answered=False, missing=["Zanzibarium"])]
        office.services = replace(office.services, models=server.models(office.library.folder))
        look_up(office, "What is the harmonised level of Brindlemoor's plans?")
    assert records.in_state(office.services, State.IN_REVIEW) and list((office.library.folder / "replies").rglob("*"))
    assert len(traces(office)) > 5

    purged = purge(office, "bo")

    assert traces(office) == [] and purged.drafts == (draft.id, edited.id)
    assert not any(office.library.files.is_intact(chart.png) for chart in draft.sealed.draft.charts)
    assert "Older backups still hold it" in purged.told("en")[-1]
    assert integrity.faults(office.library) == []
    with office.library.database.read() as session:
        [logged] = audit.details_since(session, "source_purged", draft.sealed.sealed_at)
    assert (logged["fingerprint"], logged["reason"]) == (purged.fingerprint, "Shared by mistake.")
    with pytest.raises(BadInput, match="was erased"):
        office.decide(edited, "cy")
    for request_id in (draft.sealed.request_id, found.id):
        standing = records.status_of(office.services, request_id)
        assert standing.state is Progress.CANCELLED and "was purged" in standing.request.outcome["error"]
    assert office.decide(other, "bo").state is State.RELEASED


def test_its_vectors_leave_the_disk_and_its_neighbours_keep_theirs(office, secret):
    library = office.library
    embed_pending(library)
    passages = [each.passage for each in library.shelf().passages(library.shelf().sources()[0].fingerprint)]
    texts = [(each.heading, each.text) for each in passages if "Zanzibarium" in each.text]
    own = model(SearchSettings().encoder, Job.ENCODE).encode(texts)[1][0]
    needle = max(vectors(library), key=lambda row: row @ own).astype("<f4").tobytes()[:32]
    assert traces(office, needle) or library.search._engine._url  # A server keeps them outside the data folder.
    purge(office, "bo")
    [kept] = library.shelf().sources()
    assert traces(office, needle) == [] and len(vectors(library)) == len(library.shelf().passages(kept.fingerprint))
    embed_pending(library)
    assert library.shelf().by_meaning("demand for pumps", library.shelf().sources(), 5)


def test_a_released_report_needs_a_reviewers_confirmation_and_then_says_what_it_lacks(office, secret, tmp_path):
    released = office.decide(office.draft(office.request(QUESTION)), "bo")
    detecting.detect_events(office.services, now())
    with pytest.raises(Refused, match="a reviewer must confirm"):
        purge(office, "ada", confirmed=True)
    with pytest.raises(Refused, match=f"{released.id}.*could not be replayed"):
        purge(office, "bo")
    assert all(each.holds for each in exporting.replayed(office.services, released.id))

    assert purge(office, "bo", confirmed=True).reports == (released.id,)

    assert integrity.faults(office.library) == [] and traces(office, b"anzibari") == []
    assert records.version_of(office.services, released.id).digest == released.digest
    assert exporting.export(office.services, released.id, "pdf").startswith(b"%PDF")
    assert exporting.purged_sources(office.services, released.id) == ["plan.md"]
    assert records.is_purged(office.services, released.sealed.draft.evidence[0].fingerprint)
    (packed := tmp_path / "bundle.zip").write_bytes(exporting.export(office.services, released.id, "bundle"))
    assert bundle.faults(packed) == [] and len(bundle.purged_in(packed)) == 1
    assert not [name for name in ZipFile(packed).namelist() if name.endswith("plan.md")]
    detecting.detect_events(office.services, now())
    assert released.id in {event.subject for event in events(office.library) if event.kind == Event.WRONG}
    later = office.draft()
    purging.erase(office.services, released.sealed.draft.evidence[0].fingerprint)
    assert released.id in later.sealed.text and office.state(later) is State.IN_REVIEW


def test_only_the_version_that_held_it_is_erased(office, secret):
    request = office.request("What was Brindlemoor's latest revenue?")
    first = office.draft(request)
    sources.retire(office.library, "plan.md", "bo")
    office.decide(first, "bo", Action.REQUEST_CHANGES, "make it sing")
    released = office.decide(office.draft(request), "bo")
    assert purge(office, "bo").drafts == (first.id,)
    assert records.status_of(office.services, request.id).state is State.RELEASED
    assert traces(office) == [] and all(each.holds for each in exporting.replayed(office.services, released.id))


def test_a_draft_that_was_under_way_is_erased_afterwards(office, secret, monkeypatch):
    send, purged = drafting._send, []
    monkeypatch.setattr(drafting, "_send", lambda *given: (purged.append(purge(office, "bo")), send(*given)))
    office.draft(office.request("What was Brindlemoor's revenue in 2025?"))
    assert traces(office)
    purging.erase(office.services, purged[0].fingerprint)
    assert traces(office) == [] and integrity.faults(office.library) == []


def test_an_uploader_retracts_their_own_upload_and_may_add_it_again(office, secret):
    with pytest.raises(Refused, match="Only a reviewer, or the person who added"):
        purge(office, "dee")
    purged = purge(office, "ada")
    assert purged.erased and traces(office) == []
    assert add(office.library, [secret], owner="ada", conversation="@ada", wait_for_vectors=False)[0].source
    purging.erase(office.services, purged.fingerprint)
    assert office.library.files.is_intact(purged.fingerprint) and integrity.faults(office.library) == []
    office.library.files.erase(purged.fingerprint)
    assert integrity.faults(office.library) == [f"Stored file {purged.fingerprint} was altered or is missing."]


def test_retracting_takes_nothing_from_someone_else_who_added_the_same_file(office, secret):
    quickly(office.library, [secret], owner="dee")
    assert not purge(office, "ada").erased
    assert "plan.md" in [source.name for source in office.library.shelf().sources()]
    assert purge(office, "dee").erased and traces(office) == []


def test_retracting_is_no_way_round_a_reviewers_correction(office, secret):
    sources.correct(office.library, "plan.md", "bo", kind=Kind.TEAM_NOTE)
    purge(office, "ada")
    assert "was purged" in quickly(office.library, [secret], owner="ada")[0].error


def test_what_a_reviewer_purged_is_not_stored_again_until_one_allows_it(office, secret):
    quickly(office.library, [secret], owner="dee", conversation="@dee")
    fingerprint = purge(office, "bo").fingerprint
    assert "was purged" in quickly(office.library, [secret], owner="dee", conversation="@dee")[0].error
    assert traces(office) == [] and curating.removed(office.services, person("dee")) == []
    curating.reinstate(office.services, Asked(question="", requester=person("cy")), fingerprint)
    assert integrity.faults(office.library) == [] and quickly(office.library, [secret])[0].source


def test_a_file_that_could_not_be_read_can_be_purged(office, tmp_path):
    (tmp_path / "plan.pdf").write_bytes(b"%PDF-1.7 Zanzibarium")
    assert quickly(office.library, [tmp_path / "plan.pdf"], owner="ada")[0].error and traces(office)
    assert purge(office, "ada", "plan.pdf").erased and traces(office) == []


@pytest.mark.parametrize("restricted", [False, True])
def test_a_company_that_only_it_named_is_forgotten_unless_it_is_restricted(office, tmp_path, restricted):
    (tmp_path / "plan.md").write_text(REPORT.replace("Brindlemoor", "Zanzibarium"))
    quickly(office.library, [tmp_path / "plan.md"])
    office.set_policy("all:\n  restricted: [Zanzibarium Pumps]\n" if restricted else "")
    purge(office, "bo")
    assert restricted or traces(office) == []
    assert office.decide(office.draft(), "bo").state is State.RELEASED


def test_a_purge_needs_a_reason(office, secret):
    with pytest.raises(BadInput, match="needs a reason"):
        purging.purge(office.services, Asked(question="", requester=person("bo")), "plan.md", " ")
