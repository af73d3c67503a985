"""Find the number that a want names: as printed, from other spans, by a formula, or by the asker's own arithmetic."""

from weakref import WeakKeyDictionary

from finance.facts import Basis, Form
from finance.language import Language
from finance.periods import Period
from finance.sources import StoredFact
from review.claims import Calculation, Figure
from review.figures.banks import whole_revenue
from review.figures.calculating import calculated
from review.figures.candidates import candidates
from review.figures.choosing import as_figure, closest
from review.figures.cumulative import stated
from review.figures.dating import latest, periods_of
from review.figures.deriving import derived
from review.figures.fitting import Fitting
from review.figures.inquiry import Inquiry, Missing, say
from review.figures.likeness import fits_earnings, on_one_basis
from review.figures.operations import operated
from review.figures.prices import is_trading_day
from review.figures.totals import total_under_heading, unprinted_total
from review.figures.wants import Gap, Lack, Operation, Want
from review.figures.wordings import wording_of
from review.reading.lexicon import lexicon_of
from storage.shelf import Shelf

# A request asks one shelf for the same line many times: to plan it, for each period, and for its growth.
_FITTINGS: WeakKeyDictionary[Shelf, dict[tuple[object, ...], list[Fitting]]] = WeakKeyDictionary()


def find(want: Want, shelf: Shelf, language: Language) -> Figure | Gap:
    if not shelf.source_ids:
        return Gap(lack=Lack.LIBRARY, text=say("library", language))
    inquiry = _inquiry(shelf, language)
    try:
        return on_one_basis(inquiry.figure(want), want, inquiry)
    except Missing as missing:
        return missing.gap


def forecasts(want: Want, shelf: Shelf, language: Language) -> list[Figure]:
    """Each author's latest forecast for each period, or for the want's period where it has one."""
    inquiry = _inquiry(shelf, language)
    want = want.model_copy(update={"basis": Basis.FORECAST})
    newest = {source.fingerprint: place for place, source in enumerate(shelf.sources())}
    ranked = sorted(
        closest(candidates(want, inquiry)),
        key=lambda fitting: (newest[fitting.stored.source.fingerprint], fitting.cost, fitting.fact.table is None),
    )
    chosen = {}
    for fitting in reversed(ranked):
        fact = fitting.fact
        if want.period is None or want.period.key[:2] == fact.period.key[:2]:
            author = fact.forecast.author if fact.forecast else fitting.stored.source.name
            chosen[fact.period.end, fact.period.months, author] = fitting
    return [as_figure(chosen[key], want, inquiry) for key in sorted(chosen)]


def conflicts(figure: Figure) -> list[Figure]:
    """What other sources say in place of the facts that it rests on."""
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


def periods_held(want: Want, shelf: Shelf) -> list[Period]:
    """Oldest first."""
    return _held(want, _inquiry(shelf, "en"))


def is_printed(want: Want, shelf: Shelf) -> bool:
    """Whether some row or column goes by these very words, cues and conjunctions included."""
    rows = [fitting for fitting in candidates(want, _inquiry(shelf, "en")) if fitting.fact.form is not Form.PROSE]
    return any(row.in_name if want.company else not row.loose and "label" in row.met for row in rows)


def metric_name(key: str, shelf: Shelf, language: Language) -> str | None:
    lexicon = lexicon_of(shelf)
    return lexicon.name(key, language) if lexicon.knows(key) else None


def _inquiry(shelf: Shelf, language: Language) -> Inquiry:
    return Inquiry(shelf, language, lexicon_of(shelf), _resolve, _FITTINGS.setdefault(shelf, {}))


def _resolve(want: Want, inquiry: Inquiry) -> Figure:
    if want.operation is not Operation.LEVEL:
        return operated(want, inquiry)
    if want.expression:
        return _by_definition(want, inquiry)
    formula = _as_formula(want, inquiry)
    if own := want.defined.get(inquiry.head(want) or ""):
        others = {key: other for key, other in want.defined.items() if other is not own}
        return inquiry.figure(own, period=want.period, defined=others)
    if formula is None and want.company and _is_printed_as_growth(want, inquiry):
        growth = {"operation": Operation.GROWTH, "metric": want.metric if inquiry.head(want) else "revenue"}
        return inquiry.figure(want, **growth, qualifier=want.qualifier if inquiry.head(want) else want.metric)
    if formula is None:
        total = unprinted_total(want, inquiry) or total_under_heading(want, inquiry) or whole_revenue(want, inquiry)
        figure = total or stated(want, inquiry)
        if want.metric == "shares_outstanding" and not fits_earnings(figure, want, inquiry):
            raise inquiry.missing(Lack.METRIC, "metric", want)
        return figure
    # A page that the asker is looking at is answered from the page.
    known = inquiry.lexicon.formulas[formula.metric]
    printed_first = known.prefer_printed or (known.non_gaap and want.own_measures) or not want.company
    routes = [lambda: _by_formula(formula, inquiry), lambda: stated(want, inquiry)]
    if want.closing or want.defined.keys() & inquiry.lexicon.names_behind(formula.metric):
        return routes[0]()  # What is printed does not rest on the asker's inputs.
    found, misses = [], []
    for route in reversed(routes) if printed_first else routes:
        try:
            found.append(route())
        except Missing as missing:
            misses.append(missing)
        if found and _is_firm(found[-1], formula, inquiry):
            return found[-1]
    if found:  # Figures in different sentences may rest on different definitions, so a stated result is safer.
        in_prose = any(stored.fact.form is Form.PROSE for stored in found[-1].facts + found[0].facts)
        return min(found, key=lambda figure: in_prose and isinstance(figure.support, Calculation))
    raise min(misses, key=lambda missing: (missing.gap.lack is Lack.METRIC, missing.gap.lack is Lack.PERIOD))


def _is_printed_as_growth(want: Want, inquiry: Inquiry) -> bool:
    """ "Comps" and "same-store sales" mean their growth, where no amount goes by that name."""
    marks = wording_of(f"{want.qualifier} {want.metric}", inquiry.lexicon).marks
    return "like_for_like" in marks and inquiry.head(want) in (None, "revenue") and not candidates(want, inquiry)


def _is_firm(figure: Figure, want: Want, inquiry: Inquiry) -> bool:
    """Prose rounds its figures, and a statement's line that is met only in a note may be a part of it."""
    if any(stored.fact.form is Form.PROSE for stored in figure.facts):
        return False
    item = inquiry.lexicon.items.get(want.metric)
    if isinstance(figure.support, StoredFact) and item and item.statement and want.company and not want.qualifier:
        return bool(figure.support.fact.statement) or figure.support.fact.form is Form.TAG
    return True


def _as_formula(want: Want, inquiry: Inquiry) -> Want | None:
    """The want with a formula's key as its metric, and all its other words as the qualifier."""
    key = inquiry.head(want)
    if key not in inquiry.lexicon.formulas:
        return None
    words = [term.text for term in inquiry.terms(want) if term.metric != key and not term.optional]
    return want.model_copy(update={"metric": key, "qualifier": " ".join(words)})


def _by_formula(want: Want, inquiry: Inquiry) -> Figure:
    held = [want.period] if want.period else _held(want, inquiry)
    if want.period and is_trading_day(want.metric, want.period, inquiry):
        held = [period for period in _held(want, inquiry) if period.end <= want.period.end] or held
    if not held:
        raise inquiry.missing(Lack.METRIC, "metric", want)
    return derived(want.metric, want, latest(held), inquiry)


def _by_definition(want: Want, inquiry: Inquiry) -> Figure:
    held = [want.period] if want.period else _held(want, inquiry)
    period = latest(held) if want.company and held else want.period
    shared = {"defined": want.defined, "basis": want.basis, "scope": want.scope}
    inputs = {
        name: inquiry.figure(part, company=part.company or want.company, period=part.period or period, **shared)
        for name, part in want.inputs.items()
    }
    if not inputs or len({str(figure.support) for figure in inputs.values()}) < len(
        {str(part) for part in want.inputs.values()}
    ):
        raise inquiry.missing(Lack.AMBIGUOUS, "metric", want)
    covered = max((figure.period for figure in inputs.values()), key=lambda one: (one.end, not one.instant))
    figure = calculated(want.expression, inputs, want, inquiry, name=inquiry.name(want), period=covered)
    assert isinstance(figure.support, Calculation)
    return figure if want.metric else figure.model_copy(update={"metric": figure.support.definition})


def _held(want: Want, inquiry: Inquiry) -> list[Period]:
    if want.expression:
        return next(
            (_held(part.model_copy(update={"company": want.company}), inquiry) for part in want.inputs.values()), []
        )
    formula = _as_formula(want, inquiry)
    own = periods_of(closest(candidates(want, inquiry)))
    if formula is None or (own and not want.company):
        return own
    items = sorted(inquiry.lexicon.behind(formula.metric), key=lambda key: inquiry.lexicon.items[key].balance)
    parts = (formula.model_copy(update={"metric": key, "dimension": None}) for key in items)
    return next(filter(None, (periods_of(closest(candidates(part, inquiry))) for part in parts)), own)
