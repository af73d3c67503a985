"""From a file to everything that is learnt from it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from finance.companies import Company
from finance.periods import DRIFT_DAYS, Period
from finance.sources import Identity, Kind
from finance.vocabulary import Vocabulary
from ingest.context import Context
from ingest.dating import Dating
from ingest.estimates.cells import entries_in
from ingest.estimates.facts import with_estimates
from ingest.extraction import Extraction
from ingest.identity import identify
from ingest.interpret import interpret
from ingest.passages import paragraphs_of
from ingest.readers import read
from ingest.scenarios import with_scenarios
from ingest.series import identity_of, read_series
from ingest.trailing_labels import with_english_labels


def extract(
    path: Path,
    name: str,
    vocabulary: Vocabulary,
    company: str | None = None,
    progress: Callable[[int, int], None] | None = None,
    corrections: Mapping[str, Any] | None = None,
    by_paragraph: bool = False,
) -> Extraction:
    """`company` says whose file it is. `corrections` replace fields of its identity before any figure is dated.

    `by_paragraph` gives each paragraph as a passage of its own, and reads no facts.
    """
    estimates = entries_in(path, name)
    if not estimates and (series := read_series(path, name, Company(company) if company else None)) is not None:
        return Extraction(replace(identity_of(series), **corrections or {}), series=series)
    document = with_english_labels(read(path, name, progress))
    said: dict[str, Any] = {"company": Company(company) if company else None, **(corrections or {})}
    said = {"kind": Kind.TEAM_NOTE} | said if estimates else said
    identity = identify(document, name, Identity(**said))
    if given := said.get("period"):
        stated = identify(document, name, replace(Identity(**said), period=None)).period
        identity = replace(identity, overruled_period=stated if stated and _differ(stated, given) else None)
    said["company"] = identity.company
    identity = replace(identity, **said)
    if by_paragraph:
        return Extraction(identity, document.pages, paragraphs_of(document))
    extraction = with_scenarios(interpret(document, identity, vocabulary), document, vocabulary)
    if estimates and identity.kind is Kind.TEAM_NOTE:
        extraction = with_estimates(extraction, estimates, Context(identity, Dating.of(document, identity), vocabulary))
    extraction.quarantined += document.unread
    return extraction


def _differ(stated: Period, given: Period) -> bool:
    """Only their ends count, since a quarter's report also covers the year to date."""
    if stated.dated:
        return abs((stated.end - given.end).days) > DRIFT_DAYS
    return stated.fiscal_year not in (given.fiscal_year, given.end.year)
