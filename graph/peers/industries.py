"""Narrow a screen to the industries that its request names, as in "which banks…"."""

from collections.abc import Sequence
from dataclasses import dataclass

from finance.companies import Company
from finance.spans import blanked, without
from graph.frameworks.catalogue import frameworks_of
from graph.frameworks.industry import industry_of
from graph.frameworks.subject import Subject
from graph.quoting.phrasing import any_of, phrases
from language.parses import Parse
from storage.shelf import Shelf

_REACH = 6  # characters between "excluding" and an industry's name: room for "the"
_JUDGED: dict[object, tuple[str, ...]] = {}  # what each company counts among, since that takes a reading of its filings


@dataclass(frozen=True, slots=True)
class Narrowed:
    companies: list[Company]
    words: tuple[str, ...]  # for the industries, as the request has them
    excluded: bool  # the companies are those outside them


def by_industry(companies: Sequence[Company], parse: Parse, shelf: Shelf) -> Narrowed | None:
    """None where no industry is named outside the measures, so "bank loans" narrows nothing."""
    frameworks = frameworks_of(shelf)
    measures = (extent for one in parse.measures for extent in one.extents)
    text = without(blanked(parse.text, *measures), (one for one in parse.companies if one.candidates))
    named = [(one, found) for one in frameworks.values() if (found := any_of(one.members, whole=True).search(text))]
    if not named:
        return None
    first = min(found.start() for _, found in named)
    excluded = any(0 <= first - one.end() <= _REACH for one in any_of(phrases("exclusions"), whole=True).finditer(text))

    marks = hash(tuple((one.members, one.lines, one.recognised_by) for one in frameworks.values()))

    def belongs(company: Company) -> bool:
        if any(any_of(one.members, whole=True).search(company.name) for one, _ in named):
            return True
        key = company.name, marks, *(source.fingerprint for source in shelf.sources(company))
        if key not in _JUDGED:
            own = industry_of(Subject(shelf, parse.language, parse, (company,), ()), frameworks)
            _JUDGED[key] = own.members if own else ()
        return any(_JUDGED[key] == one.members for one, _ in named)

    kept = [company for company in companies if belongs(company) != excluded]
    return Narrowed(kept, tuple(found[0] for _, found in named), excluded)
