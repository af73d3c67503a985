"""Show where a figure or a quotation stands in its source, from the stored bytes, even once the source is retired.

Nothing here asks who is looking: `workflows.access` gives out the draft, and these show only what it cites.
"""

import re
from functools import lru_cache

from finance.errors import BadInput, Refused, Unavailable
from finance.sources import StoredFact
from ingest.isolated import Child, Died
from ingest.readers.formats import SHEETS
from ingest.showing.excerpts import of_passages
from ingest.showing.views import Excerpt, Picture
from query.figures import Calculation, Evidence, Figure, Pointed, Statistic
from review.drafts import Draft
from storage import corrections
from storage.files import Files
from workflows.records import is_purged
from workflows.services import Services
from workflows.wording import say

Cited = Figure | Evidence

_REFERENCE = re.compile(r"[fe]\d{1,5}(\.\d{1,4}){0,12}", re.ASCII)
_drawer = Child(["ingest.showing.pages:picture", "ingest.showing.excerpts:of_sheet"], memory_mb=2048, stall_seconds=20)
warm = _drawer.start


def cited(draft: Draft, reference: str) -> Cited:
    """`f3` is `draft.figures[3]`, `f3.1` is the second of its parts, and `e0` is `draft.evidence[0]`."""
    found: list[Cited] = [*draft.figures] if reference.startswith("f") else [*draft.evidence]
    try:
        *path, last = map(int, reference[1:].split(".") if _REFERENCE.fullmatch(reference) else [])
        for index in path:
            found = parts(found[index])
        return found[last]
    except (IndexError, ValueError):
        raise BadInput(say("no_such_reference", "en")) from None


def parts(item: Cited) -> list[Cited]:
    """A calculation's inputs, or the rows behind a statistic."""
    support = item.support if isinstance(item, Figure) else None
    if isinstance(support, Calculation):
        return [*support.inputs.values()]
    return [*support.evidence] if isinstance(support, Statistic) else []


def conflicts(draft: Draft, item: Cited) -> list[StoredFact]:
    """The facts that disagree with a figure or its inputs, except private ones that the draft does not cite."""
    own = item.match.conflicts if isinstance(item, Figure) and item.match else ()
    shared = [
        fact
        for fact in own
        if not fact.source.private or any(fact.source.fingerprint == each.fingerprint for each in draft.evidence)
    ]
    return [*shared, *(fact for part in parts(item) for fact in conflicts(draft, part))]


def place_of(item: Cited) -> Evidence | None:
    """Where it is printed. None for a calculation or a statistic."""
    if isinstance(item, Evidence):
        return item
    return item.evidence[0] if isinstance(item.support, StoredFact | Pointed) else None


def misread_as(services: Services, item: Cited) -> str | None:
    """The value first read from the page, if a person has since corrected it."""
    if not (isinstance(item, Figure) and isinstance(item.support, StoredFact)):
        return None
    with services.library.database.read() as session:
        return corrections.misreading(session, item.support)


def picture(services: Services, item: Cited, *, crop: bool = False) -> Picture | None:
    """The page with the place highlighted, or None where the source has no pages."""
    at = place_of(item)
    if at is None or at.page is None or is_purged(services, at.fingerprint):
        return None
    arguments = at.source, at.page, at.place.box, at.quote, _printed(item), crop
    shown = _from_file(services.library.files, at.fingerprint, "picture", *arguments)
    assert isinstance(shown, Picture | None)
    return shown


def excerpt(services: Services, item: Cited) -> Excerpt:
    """The lines or rows around the place, for a source with no pages."""
    at = place_of(item)
    if at is None or is_purged(services, at.fingerprint):
        return ()
    if at.source.lower().endswith(SHEETS):
        rows = _from_file(services.library.files, at.fingerprint, "of_sheet", at.source, at.place, _printed(item))
        if isinstance(rows, tuple) and rows:
            return rows
    passages = [stored.passage for stored in services.library.as_sealed([at.fingerprint]).passages(at.fingerprint)]
    return of_passages(passages, at.place, at.quote, _printed(item))


def _printed(item: Cited) -> str:
    support = item.support if isinstance(item, Figure) else None
    if isinstance(support, Pointed):
        return support.number
    return support.fact.quantity.as_printed if isinstance(support, StoredFact) else ""


@lru_cache(96)
def _from_file(files: Files, fingerprint: str, view: str, *arguments: object) -> object:
    if not files.is_intact(fingerprint):
        raise Refused(say("source_altered", "en"))
    try:
        return _drawer.call(view, files.path(fingerprint).absolute(), *arguments)
    except Died:
        raise Unavailable(say("page_not_drawn", "en")) from None
