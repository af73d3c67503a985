"""The ways in which a period's filings break the company's revenue down."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from finance.companies import Company
from finance.facts import Aspect, Basis, Fact, Measure, Scope
from finance.periods import Period
from finance.sources import Source
from graph.quoting.phrasing import any_of, phrases
from storage.shelf import Shelf

KINDS = BY_SEGMENT, BY_REGION, BY_PRODUCT = "by_segment", "by_region", "by_product"
"""Each is a list of phrases, and a title in the writer's wording."""

_NEAR = Decimal("0.05")  # segments may miss the whole by this share of it, for eliminations and currency
_EXACT = Decimal("0.005")  # other rows would come that near by chance
_MANY = 12  # parts
_ROUNDING = Decimal("0.001")

Parts = list[tuple[str, Decimal]]


@dataclass(frozen=True, slots=True)
class Breakdown:
    kinds: tuple[str, ...]  # segments may also be regions
    parts: tuple[str, ...]  # the largest first


def breakdowns(
    company: Company, period: Period, whole: Decimal, filings: Sequence[Source], shelf: Shelf
) -> list[Breakdown]:
    """Those whose parts make up the whole, the reported segments first. None has the same part as another."""
    found = []
    for facts in _tables(company, period, filings, shelf):
        of_segments = any(any_of(phrases(BY_SEGMENT)).search(fact.title) for fact in facts)
        for run in _runs(_outermost(facts, whole), whole, _NEAR if of_segments else _EXACT):
            parts = {name: value for name, value in run if value and not any_of(phrases("residuals")).search(name)}
            if len(parts) > 1 and max(parts.values()) < whole:
                found.append((_kinds([fact for fact in facts if fact.segment in parts]), parts))
    found.sort(key=lambda pair: (BY_SEGMENT not in pair[0], len(pair[1]) > _MANY, -min(len(pair[1]), 3)))
    chosen: list[tuple[tuple[str, ...], dict[str, Decimal]]] = []
    for kinds, parts in found:
        if all(kinds != others and set(parts.values()).isdisjoint(held.values()) for others, held in chosen):
            chosen.append((kinds, parts))
    return [Breakdown(kinds, tuple(sorted(parts, key=parts.__getitem__, reverse=True))) for kinds, parts in chosen]


def _tables(company: Company, period: Period, filings: Sequence[Source], shelf: Shelf) -> Iterator[list[Fact]]:
    """Each table, and then each page, as a wide table is printed in two halves."""
    tables: dict[object, list[Fact]] = defaultdict(list)
    pages: dict[object, list[Fact]] = defaultdict(list)
    for source in filings:
        for stored in shelf.facts(company, ["revenue"], source=source.fingerprint):
            fact = stored.fact
            plain = (
                fact.aspect is Aspect.LEVEL and fact.measure is Measure.STATUTORY and fact.basis is not Basis.FORECAST
            )
            if fact.scope is Scope.SEGMENT and fact.segment and plain and fact.period.key == period.key:
                tables[source.fingerprint, fact.table].append(fact)
                if fact.table is not None and fact.place.page:
                    pages[source.fingerprint, fact.place.page].append(fact)
    yield from pages.values()
    yield from tables.values()


def _outermost(facts: Sequence[Fact], whole: Decimal) -> Parts:
    """Without totals, and with a named subtotal in place of the rows that it sums."""
    names = {fact.segment or "" for fact in facts}
    # What follows several parts' names is another measure of them, such as "Retail Pre-provision profit".
    endings = Counter(name.removeprefix(f"{part} ") for name in names for part in names if name.startswith(f"{part} "))
    measures = tuple(ending for ending, count in endings.items() if count > 1)
    parts: Parts = []
    for fact in facts:
        name, value = fact.segment or "", fact.quantity.value
        if any_of(phrases("totals")).search(name) or name.endswith(measures):
            continue
        for first in reversed(range(len(parts) - 1)):
            summed = abs(sum(one for _, one in parts[first:]) - value) <= _ROUNDING * value
            if summed and value < whole * (1 - _NEAR):
                del parts[first:]
                break
        parts.append((name, value))
    return parts


def _runs(parts: Parts, whole: Decimal, slack: Decimal) -> Iterator[Parts]:
    """Consecutive rows that come nearest to the whole. One table may break it down in several ways."""
    first = 0
    while first < len(parts):
        misses = {
            last: abs(sum(value for _, value in parts[first:last]) - whole) for last in range(len(parts), first, -1)
        }
        to_the_end = not first and misses[len(parts)] <= slack * whole
        last = len(parts) if to_the_end else min(misses, key=misses.__getitem__)
        fits = misses[last] <= (_EXACT if first else slack) * whole and len(dict(parts[first:last])) == last - first
        if fits:
            yield parts[first:last]
        first = last if fits else first + 1


def _kinds(facts: Sequence[Fact]) -> tuple[str, ...]:
    """Regions are known by their names. A title that speaks of both products and regions says nothing of these rows."""
    by_segment, by_region, by_product = (any_of(phrases(kind)) for kind in KINDS)
    titles, sections = (" ".join(said) for said in zip(*((fact.title, fact.section) for fact in facts), strict=True))
    regional = 2 * sum(bool(by_region.search(fact.segment or "")) for fact in facts) >= len(facts)
    products = by_product.search(sections) or (by_product.search(titles) and not by_region.search(titles))
    countries = any(any_of(phrases("countries")).search(fact.segment or "") for fact in facts)
    tests = (by_segment.search(titles) and not (products or countries), regional, products and not regional)
    return tuple(kind for kind, holds in zip(KINDS, tests, strict=True) if holds)
