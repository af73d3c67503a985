"""A feed brings a whole price file again each day. Only the last few editions stay on the shelf."""

from collections.abc import Iterable

from finance.sources import Kind, Source
from review import versions
from review.versions import State
from storage.library import Library
from storage.series import series_of

_KEPT = 2  # the newest, and the one that a draft under way may be reading


def retire_earlier_editions(library: Library, arrived: Iterable[Source]) -> None:
    """Never one that holds days which the newest lacks, or that a draft awaiting a decision cites."""
    shelf, spare = library.shelf(), set()
    for source in arrived:
        if source.identity.kind is Kind.SERIES and (company := source.identity.company):
            editions = [
                stored
                for stored in series_of(shelf, company)
                if (stored.source.name, stored.source.origin) == (source.name, source.origin)
            ]
            days = set(editions[-1].series.days.tolist()) if editions else set()
            spare |= {old.source.fingerprint for old in editions[:-_KEPT] if days >= set(old.series.days.tolist())}
    if not spare:
        return
    with library.database.read() as session:
        for version in versions.in_state(session, library.files, State.HELD, State.IN_REVIEW):
            spare -= set(version.sealed.files)
    for fingerprint in sorted(spare):
        library.uploads.retire(fingerprint, None, "feed", "A newer edition holds all of its days.", bar=False)
