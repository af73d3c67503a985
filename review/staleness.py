"""Whether a released report still stands: wrong where what it cites has changed, overtaken by a newer period."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date

from finance.companies import Company
from finance.facts import Basis
from finance.periods import Period
from finance.sources import RESULTS, Kind, Source, StoredFact
from query.figures import Evidence
from review.claims import Claim, Stance
from review.sealing import Sealed
from storage import resaves
from storage.search.terms import spelling
from storage.shelf import Shelf
from storage.staleness import change_in_resave, changed_since, in_its_cell

REPORTING = (*RESULTS, Kind.COMPANY_FACTS)


@dataclass(frozen=True)
class Fault:
    """One thing that a report cites, and that no longer holds."""

    cause: str  # "restated", "corrected" or "retired"
    evidence: Evidence
    claims: tuple[str, ...]  # none where only a table or chart rests on it
    was: StoredFact | None = None  # None: a whole source was retired
    now: StoredFact | None = None

    @property
    def key(self) -> str:
        """The same when a second filing repeats the new value."""
        if self.was is None:
            return self.evidence.fingerprint
        return f"{self.was.id}:{abs(self.now.fact.quantity.value).normalize() if self.now else ''}"


def faults(sealed: Sealed, shelf: Shelf) -> Iterator[Fault]:
    draft, cited = sealed.draft, sealed.draft.facts
    # A series is replaced by its next edition every day, and the prices that were cited stay true.
    series = {source.fingerprint for source in sealed.snapshot.sources if source.identity.kind is Kind.SERIES}
    gone = {item.fingerprint: item for item in reversed(draft.evidence) if not shelf.source(item.fingerprint)}
    resaved = {key: newer for key in gone if (newer := resaves.successor(shelf, key))}
    for fingerprint in sorted(gone.keys() - series):
        said = (*draft.claims, *draft.quotations)
        resting = [claim for claim in said if any(item.fingerprint == fingerprint for item in claim.evidence)]
        if fingerprint in resaved:
            resting = _misquoted(resting, fingerprint, resaved[fingerprint], shelf)
        if resting or fingerprint not in resaved:
            yield Fault("retired", gone[fingerprint], tuple(claim.text for claim in resting))
    changes = changed_since([one for one in cited if one.source.fingerprint not in gone], sealed.sealed_at, shelf)
    newcomers = shelf.added_since(sealed.sealed_at)
    for one in (one for one in cited if one.source.fingerprint in resaved):
        changes += filter(None, [change_in_resave(one, resaved[one.source.fingerprint], shelf, newcomers)])
    for change in changes:
        was, now = change.cited, change.by or _corrected(change.cited, shelf)
        if now and change.kind == "restated" and any(_repeats(now, other) for other in cited if other != was):
            continue  # It showed the figure as first reported beside the restated one.
        claims = (
            claim.text
            for claim in draft.claims
            if claim.stance is not Stance.QUOTATION and any(was in figure.facts for figure in claim.figures)
        )
        yield Fault(change.kind, Evidence.of_fact(was), tuple(dict.fromkeys(claims)), was, now)


def overtaken_by(sealed: Sealed, shelf: Shelf, newcomers: Collection[str]) -> tuple[Source, Period] | None:
    """Results that came after it was sealed, for a later period than any that the library had then."""
    fingerprints = dict.fromkeys(item.fingerprint for item in sealed.draft.evidence)
    cited = [source for fingerprint in fingerprints if (source := resaves.successor(shelf, fingerprint))]
    newcomers = set(newcomers) - {source.fingerprint for source in cited}
    documents = (source.identity for source in cited if source.identity.kind is not Kind.SERIES)
    for company in dict.fromkeys(identity.company for identity in documents if identity.company):
        sources = shelf.sources(company)
        if not any(source.fingerprint in newcomers for source in sources):
            continue
        covered = [(source, period) for source in sources if (period := reported_period(source, company, shelf))]
        actual = [
            stored.fact.period.end
            for stored in sealed.draft.facts
            if shelf.source(stored.source.fingerprint) in sources and stored.fact.basis is not Basis.FORECAST
        ]
        known = [period.end for source, period in covered if source.fingerprint not in newcomers]
        # Before any results are stored, a call or a note still tells how far the report had got.
        last = max(known or actual, default=date.max)
        newer = [(source, period) for source, period in covered if (period.end - last).days > 45]
        if newer:
            return max(newer, key=lambda pair: pair[1].end)
    return None


def reported_period(source: Source, company: Company, shelf: Shelf) -> Period | None:
    """The latest period for which the source gives the company's own results."""
    if source.identity.kind is not Kind.COMPANY_FACTS:
        return source.identity.period if source.identity.kind in RESULTS else None
    facts = shelf.facts(company, ["revenue", "net_income_attributable"], source=source.fingerprint)
    periods = (stored.fact.period for stored in facts)
    return max(periods, key=lambda period: (period.end, period.months == 12, -period.months), default=None)


def _corrected(was: StoredFact, shelf: Shelf) -> StoredFact | None:
    """The other amount that now stands in the same cell, for the same period."""
    now = in_its_cell(was, shelf)
    if now is None or now.fact.period.key != was.fact.period.key:
        return None
    old, new = was.fact.quantity, now.fact.quantity
    return now if (old.value, old.unit) != (new.value, new.unit) else None


def _misquoted(claims: list[Claim], fingerprint: str, newer: Source, shelf: Shelf) -> list[Claim]:
    """Those that quote words of a file which its corrected version no longer has. Figures are compared as facts."""
    text = spelling(" ".join(stored.passage.text for stored in shelf.passages(newer.fingerprint)))

    def quotes(claim: Claim) -> Iterator[str]:
        of_figures = [item for figure in claim.figures for item in figure.evidence]
        return (item.quote for item in claim.evidence if item.fingerprint == fingerprint and item not in of_figures)

    return [claim for claim in claims if any(spelling(quote) not in text for quote in quotes(claim))]


def _repeats(one: StoredFact, other: StoredFact) -> bool:
    first, second = one.fact, other.fact
    same_line = (first.item or first.label, first.period.key) == (second.item or second.label, second.period.key)
    return same_line and first.quantity.agrees_with(second.quantity)
