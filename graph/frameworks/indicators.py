"""The company's own key figures: the rows of its first tables that its prose goes on to discuss."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from finance.companies import Company
from finance.facts import Aspect, Basis, Fact, Form, Scope
from finance.labels import reduce_label
from finance.periods import Period
from finance.quantities import MONETARY, Dimension
from finance.quantity_text import find_quantities
from finance.sources import Source, StoredFact
from graph.quoting.phrasing import any_of, phrases
from graph.quoting.sentences import length
from graph.writing.rows import clean_label
from query import Query, find
from query.cells.lines import column_name, row_name
from query.figures import Figure
from query.metrics import metric_of
from storage.shelf import Shelf

_TABLES = 45  # with figures for the period; later ones are notes
_FIRST = 8  # tables; the prose must repeat the figure of a row in any later one
_FADING = 4  # tables
_AFTER = 140  # characters after a label in which prose gives its figure
_MENTIONS = 12  # that are read
_LEAST = 3.2  # merit
# Key figures that a note's main table works out for itself, or that only restate one of its lines.
_ELSEWHERE = re.compile("reported_(effective_tax_rate|gross_margin|operating_margin)|recurring_")
_LABEL_LENGTHS = range(5, 66)


def indicators(
    company: Company, period: Period, filings: Sequence[Source], about: tuple[str, ...], shelf: Shelf
) -> list[Query]:
    """Best first. With `about`, any row whose label has one of those words."""
    found: dict[str, tuple[float, StoredFact]] = {}
    for source in filings:
        passages = shelf.passages(source.fingerprint)
        prose = " ".join(" ".join(one.passage.text for one in passages if not one.passage.is_table).split()).lower()
        for place, stored in _rows(company, period, source, shelf):
            label = clean_label(row_name(stored.fact))
            if length(label) in _LABEL_LENGTHS and (any_of(about).search(label) if about else place < _TABLES):
                merit = _merit(stored.fact, label.lower(), place, prose)
                key = stored.fact.item or reduce_label(label)
                if merit >= (0 if about else _LEAST) and merit > found.get(key, (-1,))[0]:
                    found[key] = merit, stored
    known = {one.fact.quantity.value for _, one in found.values() if one.fact.item}
    return [
        _query_for(one, company, period, shelf)
        for _, one in sorted(found.values(), key=lambda pair: -pair[0])
        if one.fact.item or one.fact.quantity.value not in known
    ]


def _query_for(stored: StoredFact, company: Company, period: Period, shelf: Shelf) -> Query:
    """By its metric, unless that gives another value: a bank annualises a quarter's return, and a formula does not."""
    fact = stored.fact
    query = Query(company=company, period=period, metric=metric_of(fact.item or ""), measure=fact.measure)
    found = find(query, shelf, "en") if fact.item else None
    same = isinstance(found, Figure) and abs(found.quantity).agrees_with(abs(fact.quantity))
    return query if same else Query(company=company, period=period, row=stored.id)


def _rows(company: Company, period: Period, source: Source, shelf: Shelf) -> Iterator[tuple[int, StoredFact]]:
    """For each row outside the statements that has a comparative: its table's rank, and its cell for the period."""
    rows: dict[tuple[int | None, int | None], list[StoredFact]] = defaultdict(list)
    for stored in shelf.facts(company, source=source.fingerprint):
        fact = stored.fact
        if fact.form is Form.TABLE and fact.scope is Scope.CONSOLIDATED and fact.basis is not Basis.FORECAST:
            rows[fact.table, fact.row].append(stored)
    own = period.key, company.calendar.closing(period).key
    stated = {reduce_label(cells[0].fact.label) for cells in rows.values() if cells[0].fact.statement}
    places: dict[int | None, int] = {}
    for (table, _), cells in rows.items():
        now = [one for one in cells if one.fact.period.key in own and one.fact.aspect is Aspect.LEVEL]
        if not now or len({one.fact.quantity.value for one in now}) > 1 or len(now) == len(cells):
            continue
        fact = now[0].fact
        item = shelf.vocabulary.items.get(fact.item or "")
        if fact.statement or column_name(fact):
            continue
        place = places.setdefault(table, len(places))
        if any_of(phrases("housekeeping")).search(f"{fact.section} {fact.label}"):
            continue
        if not ((item and (item.statement or _ELSEWHERE.match(item.key))) or reduce_label(fact.label) in stated):
            yield place, now[0]


def _merit(fact: Fact, label: str, place: int, prose: str) -> float:
    """Negative where its unit is in doubt: a table's scale may have been taken for that of a ratio or a count."""
    name = re.sub(r"^total | ?[(（].*", "", label)
    ends = [found.end() for found in re.finditer(rf"(?<![a-z]){re.escape(name)}", prose)] if name else []
    said = (one.quantity for end in ends[:_MENTIONS] for one in find_quantities(prose[end : end + _AFTER])[:3])
    quantity = abs(fact.quantity)
    echoes = {
        one.unit.dimension
        for one in said
        if abs(abs(one.value) - quantity.value) * 2 <= one.step + quantity.step < quantity.value / 5
    }
    dimension = quantity.unit.dimension
    money, signed = dimension in MONETARY, not quantity.as_printed.lstrip("(-")[:1].isdigit()
    echoed = bool(echoes.intersection(MONETARY)) if money else dimension in echoes
    doubtful = not (echoed or signed or fact.item) if money else Dimension.PERCENT in echoes and not echoed
    if doubtful or not quantity.value:
        return -1
    if name == "total" or (place > _FIRST and not (echoed or fact.item)):
        return 0
    mentioned = 0 if name.isascii() and " " not in name and not echoed else math.log1p(min(len(ends), _MENTIONS))
    return 1.5 * echoed + 0.6 * mentioned + 2 * math.exp(-place / _FADING) + (not money) + bool(fact.item)
