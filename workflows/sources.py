"""List, correct, retire and publish sources, and rebuild their indexes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import TypeVar

from finance.calendars import calendar_of
from finance.companies import Company
from finance.errors import BadInput, Refused
from finance.period_text import find_periods
from finance.periods import FiscalCalendar, Period
from finance.sources import Kind, Quarantined, Source
from review import summaries
from storage import contents, corrections, removals, resaves
from storage.library import Library
from storage.removals import Removal
from storage.shelf import Access, Shelf
from storage.uploads import Corrections, Upload
from workflows.add import AddSettings, embed_pending, read_again
from workflows.add.progress import Listener
from workflows.companies import one_company
from workflows.doubts import in_words
from workflows.wording import say

_SHORTEST_FINGERPRINT = 6

File = TypeVar("File", Source, Upload, Removal)


class NoSuchSource(BadInput):
    pass


@dataclass(frozen=True, slots=True)
class Listed:
    source: Source
    facts: int
    quarantined: list[Quarantined]
    unplaced: list[str]  # corrections whose cells its present reading does not have
    replaces: str | None  # the fingerprint of the file of which it is a corrected version


def list_sources(shelf: Shelf, company: str | None = None) -> list[Listed]:
    return [listing(shelf, source) for source in sources_of(shelf, company)]


def sources_of(shelf: Shelf, company: str | None) -> list[Source]:
    """Newest first."""
    return shelf.sources(one_company(shelf, company) if company else None)


def listing(shelf: Shelf, source: Source) -> Listed:
    facts, quarantined = shelf.fact_count(source.fingerprint), shelf.quarantined(source.fingerprint)
    return Listed(source, facts, quarantined, unplaced(shelf, source), resaves.replaced(shelf, source))


def unplaced(shelf: Shelf, source: Source) -> list[str]:
    conversation = shelf.access.conversation if source.private else None
    with shelf.database.read() as session:
        rows = corrections.unplaced(session, shelf.reading_of(source), source.fingerprint, conversation)
        return [corrections.describe(session, row) for row in rows]


def find_source(shelf: Shelf, reference: str) -> Source:
    """Find a source by any of the names under which it was added, or by its fingerprint."""
    return one_named(shelf.narrowed(names=(reference,)).sources() or shelf.sources(), reference)


def one_named(files: Sequence[File], reference: str) -> File:
    """The one file with this name, or whose fingerprint starts with it."""
    found = {file.fingerprint: file for file in files if file.name == reference}
    if not found and len(reference) >= _SHORTEST_FINGERPRINT:
        found = {file.fingerprint: file for file in files if file.fingerprint.startswith(reference.lower())}
    if not found:
        raise NoSuchSource(say("none_so_called", "en", name=reference))
    if len(found) > 1:
        choices = ", ".join(fingerprint[:12] for fingerprint in found)
        raise BadInput(say("several_so_called", "en", count=len(found), name=reference, choices=choices))
    return next(iter(found.values()))


def removed(library: Library) -> list[Removal]:
    with library.database.read() as session:
        return removals.listed(session)


def correct(
    library: Library,
    reference: str,
    actor: str,
    *,
    conversation: str | None = None,
    company: str | None = None,
    kind: Kind | None = None,
    period: str | None = None,
    published: date | None = None,
    settings: AddSettings | None = None,
) -> Source:
    """Read a source again with the identity that a person gives it. The caller must run `embed_pending`."""
    source, upload = _upload(library, reference, conversation)
    mentions = library.shelf(Access(conversation)).companies.find(company or "")
    whose = next((found for mention in mentions for found in mention.candidates), source.identity.company)
    offered = {in_words(one): one for one in source.identity.possible_periods}
    dated = offered.get(period) or _period(period, whose) if period else None
    said = Corrections(company=company, kind=kind, period=dated, published=published)
    added = read_again(library, replace(upload, actor=actor, corrections=said), settings or AddSettings())
    if not added.source:
        raise BadInput(added.error)
    return added.source


def retire(
    library: Library, reference: str, actor: str, *, conversation: str | None = None, reason: str = ""
) -> Source:
    """Stop using a source. Its bytes and facts are kept, for the reports that cite them."""
    source, upload = _upload(library, reference, conversation)
    library.uploads.retire(upload.fingerprint, upload.conversation, actor, reason.replace("\0", "").strip())
    return source


def publish(library: Library, reference: str, actor: str, *, conversation: str) -> Source:
    """Add a private upload to the firm's library."""
    source = find_source(library.shelf(Access(conversation)), reference)
    if not source.private:
        return source
    uploads = library.uploads.of(source.fingerprint, conversation)
    own = [upload for upload in uploads if upload.conversation and upload.owner == actor]
    if not own:
        raise Refused(say("not_your_file", "en", name=source.name))
    return library.source_of(library.uploads.publish(own[0]))


def reindex(library: Library, progress: Listener | None = None) -> None:
    """Rebuild the indexes from the database and the stored files. No fact changes."""
    contents.rebuild_keywords(library.database)
    summaries.forget(library.files)
    library.search.forget()
    embed_pending(library, progress)


def _upload(library: Library, reference: str, conversation: str | None) -> tuple[Source, Upload]:
    source = find_source(library.shelf(Access(conversation)), reference)
    uploads = library.uploads.of(source.fingerprint, conversation if source.private else None)
    return source, next((upload for upload in uploads if upload.name == source.name), uploads[0])


def _period(text: str, company: Company | None) -> Period:
    """Parse one period. "The year ended 30 June 2024" also sets the year end, where the company has none yet."""
    mentions, calendar = find_periods(text), company.calendar if company else FiscalCalendar()
    named = calendar.resolve(mentions[0]) if mentions else None
    if named and named.months == 12 and mentions[0].month and not (company and company.calendar_basis):
        calendar = calendar_of(named.end, 4)
    period = calendar.resolve(mentions[0]) if len(mentions) == 1 and not mentions[0].until else None
    if period is None:
        raise BadInput(say("not_a_period", "en", text=text))
    return calendar.to_date(period) if period.instant else period
