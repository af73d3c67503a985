"""The ways in which a period's filings break one of the company's figures down."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from finance.companies import Company
from finance.facts import Aspect, Basis, Fact, Measure, Scope
from finance.periods import Period
from finance.sources import Source, StoredFact
from query.cells.labels import marks_of
from query.executor import find
from query.figures import Figure
from query.queries import Query
from query.tables.queries import By
from storage.shelf import Shelf

_NEAR = Decimal("0.05")  # segments may miss the whole by this share of it, for eliminations and currency
_EXACT = Decimal("0.005")  # other rows would come that near by chance
_MANY = 12  # parts
_ROUNDING = Decimal("0.001")

Cells = list[StoredFact]


@dataclass(frozen=True, slots=True)
class Breakdown:
    kinds: tuple[By, ...]  # segments may also be regions
    cells: tuple[StoredFact, ...]  # the largest first

    @property
    def parts(self) -> tuple[str, ...]:
        return tuple(map(_name, self.cells))


def breakdowns(
    company: Company, metric: str, period: Period, filings: Sequence[Source], shelf: Shelf
) -> list[Breakdown]:
    """The breakdowns that add up to the total, reported segments first. No two share a part."""
    total = find(Query(company=company, metric=metric, period=period), shelf, "en")
    if not isinstance(total, Figure) or (whole := total.quantity.value) <= 0:
        return []
    found = []
    for cells in _tables(company, metric, total.period, filings, shelf):
        of_segments = any(By.SEGMENT in marks_of(one.fact.title) for one in cells)
        for run in _runs(_outermost(cells, whole), whole, _NEAR if of_segments else _EXACT):
            parts = [one for one in run if _value(one) and "residual" not in marks_of(_name(one))]
            if len(parts) > 1 and max(map(_value, parts)) < whole:
                ranked = tuple(sorted(parts, key=_value, reverse=True))
                found.append(Breakdown(kinds_of([one.fact for one in parts]), ranked))
    found.sort(key=lambda one: (By.SEGMENT not in one.kinds, len(one.cells) > _MANY, -min(len(one.cells), 3)))
    chosen: list[Breakdown] = []
    for one in found:
        values = set(map(_value, one.cells))
        if all(one.kinds != other.kinds and values.isdisjoint(map(_value, other.cells)) for other in chosen):
            chosen.append(one)
    return chosen


def is_part(fact: Fact) -> bool:
    """Whether it is a segment's, region's or product's reported level of a line item."""
    plain = fact.aspect is Aspect.LEVEL and fact.measure is Measure.STATUTORY and fact.basis is not Basis.FORECAST
    return bool(fact.item and fact.scope is Scope.SEGMENT and fact.segment and plain)


def kinds_of(facts: Sequence[Fact]) -> tuple[By, ...]:
    """Whether the rows are segments, regions or products, by their names and headings."""
    titles = frozenset().union(*(_nearest_marks(fact.title) for fact in facts))
    sections = frozenset().union(*(marks_of(fact.section) for fact in facts))
    names = [marks_of(fact.segment or fact.label) for fact in facts]
    regional = 2 * sum(By.REGION in marks for marks in names) >= len(facts) or By.REGION in sections
    regional = regional or titles == {By.REGION}
    products = By.PRODUCT in sections or (By.PRODUCT in titles and By.REGION not in titles)
    countries = any("countries" in marks for marks in names)
    tests = (By.SEGMENT in titles | sections and not (products or countries), regional, products and not regional)
    return tuple(kind for kind, holds in zip(By, tests, strict=True) if holds)


def _nearest_marks(title: str) -> frozenset[str]:
    """A mainland filing heads one table with every kind, and each block of it with its own."""
    levels = [marks_of(level) & set(By) for level in title.split(" — ")]
    own = next((marks for marks in reversed(levels) if marks), frozenset())
    return own if any(len(marks) == len(By) for marks in levels) else marks_of(title) & set(By)


def _name(stored: StoredFact) -> str:
    return stored.fact.segment or ""


def _value(stored: StoredFact) -> Decimal:
    return stored.fact.quantity.value


def _tables(company: Company, metric: str, period: Period, filings: Sequence[Source], shelf: Shelf) -> Iterator[Cells]:
    """The parts grouped by page, as a wide table may be printed in two halves, and then by table."""
    tables: dict[object, Cells] = defaultdict(list)
    pages: dict[object, Cells] = defaultdict(list)
    for source in filings:
        for stored in shelf.facts(company, [metric], source=source.fingerprint):
            fact = stored.fact
            if is_part(fact) and fact.period.key == period.key:
                tables[source.fingerprint, fact.table].append(stored)
                if fact.table is not None and fact.place.page:
                    pages[source.fingerprint, fact.place.page].append(stored)
    yield from pages.values()
    yield from tables.values()


def _outermost(cells: Cells, whole: Decimal) -> Cells:
    """Without totals, and with a named subtotal in place of the rows that it sums."""
    names = set(map(_name, cells))
    # What follows several parts' names is another measure of them, such as "Retail Pre-provision profit".
    endings = Counter(name.removeprefix(f"{part} ") for name in names for part in names if name.startswith(f"{part} "))
    measures = tuple(ending for ending, count in endings.items() if count > 1)
    parts: Cells = []
    for cell in cells:
        name, value = _name(cell), _value(cell)
        if "sum" in marks_of(name) or name.endswith(measures):
            continue
        for first in reversed(range(len(parts) - 1)):
            summed = abs(sum(map(_value, parts[first:])) - value) <= _ROUNDING * value
            if summed and value < whole * (1 - _NEAR):
                del parts[first:]
                break
        parts.append(cell)
    return parts


def _runs(parts: Cells, whole: Decimal, slack: Decimal) -> Iterator[Cells]:
    """Consecutive rows that come nearest to the whole. One table may break it down in several ways."""
    first = 0
    while first < len(parts):
        misses = {last: abs(sum(map(_value, parts[first:last])) - whole) for last in range(len(parts), first, -1)}
        to_the_end = not first and misses[len(parts)] <= slack * whole
        last = len(parts) if to_the_end else min(misses, key=misses.__getitem__)
        distinct = len(set(map(_name, parts[first:last]))) == last - first
        fits = misses[last] <= (_EXACT if first else slack) * whole and distinct
        if fits:
            yield parts[first:last]
        first = last if fits else first + 1
