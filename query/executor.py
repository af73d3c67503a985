"""Find the number that a query names: as printed, from other spans, by a formula, or by the asker's own arithmetic."""

from weakref import WeakKeyDictionary

from finance.facts import Basis, Form
from finance.language import Language
from finance.periods import Period
from finance.sources import StoredFact
from query.arithmetic.banks import whole_revenue
from query.arithmetic.calculating import calculated
from query.arithmetic.cumulative import stated
from query.arithmetic.deriving import derived
from query.arithmetic.likeness import fits_earnings, on_one_basis
from query.arithmetic.operations import operated
from query.arithmetic.prices import is_trading_day
from query.arithmetic.totals import total_under_heading, unprinted_total
from query.cells.candidates import candidates
from query.cells.choosing import as_figure
from query.figures import Calculation, Figure
from query.lookup import Candidate, Lookup, Missing, say
from query.metrics import metrics_of
from query.periods import latest, periods_of
from query.queries import Gap, Lack, Operation, Query
from storage.shelf import Shelf

# A request asks one shelf for the same line many times: to plan it, for each period, and for its growth.
_SOUGHT: WeakKeyDictionary[Shelf, dict[tuple[object, ...], list[Candidate]]] = WeakKeyDictionary()


def find(query: Query, shelf: Shelf, language: Language) -> Figure | Gap:
    if not shelf.source_ids:
        return Gap(lack=Lack.LIBRARY, text=say("library", language))
    lookup = _lookup(shelf, language)
    try:
        figure = on_one_basis(lookup.figure(query), query, lookup)
    except Missing as missing:
        return missing.gap
    return figure.model_copy(update={"understood": query.understood})


def calculate(expression: str, inputs: dict[str, Figure], name: str, shelf: Shelf, language: Language) -> Figure | Gap:
    """Arithmetic over figures already found, under the same rules as a query's."""
    sources = (shelf.source(one.fingerprint) for figure in inputs.values() for one in figure.evidence)
    companies = {source.identity.company for source in sources if source}
    query = Query(company=companies.pop() if len(companies) == 1 else None, title=name, expression=expression)
    lookup = _lookup(shelf, language)
    covered = max((figure.period for figure in inputs.values()), key=lambda one: (one.end, not one.instant))
    try:
        figure = calculated(expression, inputs, query, lookup, name=name, period=covered)
        return on_one_basis(figure, query, lookup) if query.company else figure
    except Missing as missing:
        return missing.gap


def forecasts(query: Query, shelf: Shelf, language: Language) -> list[Figure]:
    """Each author's latest forecast for each period, or for the query's period where it has one."""
    lookup = _lookup(shelf, language)
    query = query.model_copy(update={"basis": Basis.FORECAST})
    newest = {source.fingerprint: place for place, source in enumerate(shelf.sources())}
    ranked = sorted(
        candidates(query, lookup),
        key=lambda candidate: (
            newest[candidate.stored.source.fingerprint],
            candidate.cost,
            candidate.fact.table is None,
        ),
    )
    chosen = {}
    for candidate in reversed(ranked):
        fact = candidate.fact
        if query.period is None or query.period.key[:2] == fact.period.key[:2]:
            author = fact.forecast.author if fact.forecast else candidate.stored.source.name
            chosen[fact.period.end, fact.period.months, author] = candidate
    return [as_figure(chosen[key], query, lookup) for key in sorted(chosen)]


def conflicts(figure: Figure) -> list[Figure]:
    """The figures that other sources give in place of the facts behind this one."""
    if isinstance(figure.support, Calculation):
        return [other for part in figure.support.inputs.values() for other in conflicts(part)]
    if not figure.match or not isinstance(figure.support, StoredFact):
        return []
    turned = figure.quantity.value != figure.support.fact.quantity.value
    return [
        Figure(
            quantity=abs(other.fact.quantity) if turned and figure.quantity.value > 0 else other.fact.quantity,
            company=figure.company,
            metric=figure.metric,
            period=other.fact.period,
            support=other,
        )
        for other in figure.match.conflicts
    ]


def periods_held(query: Query, shelf: Shelf) -> list[Period]:
    """The periods for which a query's line is stored, oldest first."""
    return _held(query, _lookup(shelf, "en"))


def metric_name(key: str, shelf: Shelf, language: Language) -> str | None:
    metrics = metrics_of(shelf)
    return metrics.name(key, language) if metrics.knows(key) else None


def _lookup(shelf: Shelf, language: Language) -> Lookup:
    return Lookup(shelf, language, metrics_of(shelf), _resolve, _SOUGHT.setdefault(shelf, {}))


def _resolve(query: Query, lookup: Lookup) -> Figure:
    if query.operation is not Operation.LEVEL:
        return operated(query, lookup)
    if query.expression:
        return _by_definition(query, lookup)
    if own := query.defined.get(query.metric):
        others = {key: other for key, other in query.defined.items() if other is not own}
        return lookup.figure(own, period=query.period, defined=others)
    formula = lookup.metrics.formulas.get(query.metric)
    if formula is None:
        total = unprinted_total(query, lookup) or total_under_heading(query, lookup) or whole_revenue(query, lookup)
        figure = total or stated(query, lookup)
        if query.metric == "shares_outstanding" and not fits_earnings(figure, query, lookup):
            raise lookup.missing(Lack.METRIC, "metric", query)
        return figure
    printed_first = formula.prefer_printed or (formula.non_gaap and query.own_measures)
    routes = [lambda: _by_formula(query, lookup), lambda: stated(query, lookup)]
    if query.closing or query.defined.keys() & lookup.metrics.names_behind(query.metric):
        return routes[0]()  # What is printed does not rest on the asker's inputs.
    found, misses = [], []
    for route in reversed(routes) if printed_first else routes:
        try:
            found.append(route())
        except Missing as missing:
            misses.append(missing)
        if found and _is_firm(found[-1], query, lookup):
            return found[-1]
    if found:  # Figures in different sentences may rest on different definitions, so a stated result is safer.
        in_prose = any(stored.fact.form is Form.PROSE for stored in found[-1].facts + found[0].facts)
        return min(found, key=lambda figure: in_prose and isinstance(figure.support, Calculation))
    raise min(misses, key=lambda missing: (missing.gap.lack is Lack.METRIC, missing.gap.lack is Lack.PERIOD))


def _is_firm(figure: Figure, query: Query, lookup: Lookup) -> bool:
    """False for a figure from prose, which is rounded, or for a statement's line found only in a note, which may be a
    part."""
    if any(stored.fact.form is Form.PROSE for stored in figure.facts):
        return False
    item = lookup.metrics.items.get(query.metric)
    if isinstance(figure.support, StoredFact) and item and item.statement and query.company and not query.segment:
        return bool(figure.support.fact.statement) or figure.support.fact.form is Form.TAG
    return True


def _by_formula(query: Query, lookup: Lookup) -> Figure:
    held = [query.period] if query.period else _held(query, lookup)
    if query.period and is_trading_day(query.metric, query.period, lookup):
        held = [period for period in _held(query, lookup) if period.end <= query.period.end] or held
    if not held:
        raise lookup.missing(Lack.METRIC, "metric", query)
    return derived(query.metric, query, latest(held), lookup)


def _by_definition(query: Query, lookup: Lookup) -> Figure:
    held = [query.period] if query.period else _held(query, lookup)
    period = latest(held) if query.company and held else query.period
    shared = {"defined": query.defined, "basis": query.basis, "scope": query.scope}
    inputs = {
        name: lookup.figure(part, company=part.company or query.company, period=part.period or period, **shared)
        for name, part in query.inputs.items()
    }
    if not inputs or len({str(figure.support) for figure in inputs.values()}) < len(
        {str(part) for part in query.inputs.values()}
    ):
        raise lookup.missing(Lack.AMBIGUOUS, "metric", query)
    covered = max((figure.period for figure in inputs.values()), key=lambda one: (one.end, not one.instant))
    figure = calculated(query.expression, inputs, query, lookup, name=lookup.name(query), period=covered)
    assert isinstance(figure.support, Calculation)
    return figure if query.metric or query.title else figure.model_copy(update={"metric": figure.support.definition})


def _held(query: Query, lookup: Lookup) -> list[Period]:
    if query.expression:
        return next(
            (_held(part.model_copy(update={"company": query.company}), lookup) for part in query.inputs.values()), []
        )
    own = periods_of(candidates(query, lookup))
    if query.metric not in lookup.metrics.formulas:
        return own
    items = sorted(lookup.metrics.behind(query.metric), key=lambda key: lookup.metrics.items[key].balance)
    parts = (query.model_copy(update={"metric": key, "dimension": None}) for key in items)
    return next(filter(None, (periods_of(candidates(part, lookup)) for part in parts)), own)
