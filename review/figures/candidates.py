"""The facts, of any period, that are the thing that a want names."""

from collections.abc import Sequence

from finance.facts import Aspect, Basis, Fact, Form, Measure, Scope, Statement
from finance.quantities import Dimension, Quantity
from finance.sources import StoredFact
from review.figures.dating import has_dateline
from review.figures.fitting import Fitting, fit
from review.figures.initials import as_initials, written_out
from review.figures.inquiry import Inquiry
from review.figures.terms import Term, name_term
from review.figures.wants import Want
from review.figures.wordings import wording_of

_MOST_WORDS_SOUGHT = 3


def candidates(want: Want, inquiry: Inquiry, aspect: Aspect = Aspect.LEVEL) -> list[Fitting]:
    terms = inquiry.terms(want)
    key = (want.company and want.company.id, terms, want.basis is Basis.FORECAST)
    if key not in inquiry.fittings:
        fittings = _fitted(want, [terms, *as_initials(want, inquiry)], inquiry)
        if not any(fitting.fact.form is not Form.PROSE for fitting in fittings):
            fittings += _fitted(want, written_out(want, inquiry), inquiry)
        found = _borne_out(fittings)
        inquiry.fittings[key] = _without_false_stand_ins(found, inquiry.head(want), inquiry)
    dimension = want.dimension
    if want.company and aspect is Aspect.LEVEL and not dimension:
        dimension = _implied_dimension(terms, inquiry)
    return [
        fitting
        for fitting in inquiry.fittings[key]
        if fitting.fact.aspect is aspect
        and inquiry.source in (None, fitting.stored.source.fingerprint)
        and _is_like(fitting.fact, want, inquiry)
        and _is_in(fitting.fact, dimension, want.currency)
    ]


def _fitted(want: Want, spellings: list[tuple[Term, ...]], inquiry: Inquiry) -> list[Fitting]:
    company = want.company
    own_name = name_term((company.name, *company.short_names), inquiry.lexicon) if company else None
    fittings = {
        stored.id: fitting
        for terms in reversed(spellings)
        for stored in _sought(want, terms, inquiry)
        if not (company and _is_misdated(stored, inquiry))
        if (fitting := fit(terms, stored, inquiry.lexicon, own_name))
    }
    return list(fittings.values())


def _is_misdated(stored: StoredFact, inquiry: Inquiry) -> bool:
    """A balance may stand on the day of a call, but no span of the accounts ends on it."""
    item = inquiry.lexicon.item(stored.fact.item)
    flows = not stored.fact.period.instant or (item is not None and not item.balance)
    return flows and has_dateline(stored)


def _implied_dimension(terms: Sequence[Term], inquiry: Inquiry) -> Dimension | None:
    """That of the metric with which the words end; "dividend per ten shares" and "R&D staff" are not money."""
    marks = wording_of(" ".join(term.text for term in terms), inquiry.lexicon).marks
    if "per_share" in marks:
        return Dimension.PER_SHARE
    last = next((term for term in reversed(terms) if not term.optional), None)
    dimension = inquiry.lexicon.dimension(last.metric) if last else None
    if last and "counted" in wording_of(last.text[-2:], inquiry.lexicon).marks:
        return Dimension.NUMBER
    return dimension or (Dimension.MONEY if "paying" in marks and not (last and last.metric) else None)


def _sought(want: Want, terms: Sequence[Term], inquiry: Inquiry) -> list[StoredFact]:
    shelf, lexicon = inquiry.shelf, inquiry.lexicon
    if not want.company and shelf.access.names:
        return shelf.facts(None)
    required = [term for term in terms if not term.optional]
    words = [term for term in required if not term.metric]
    if not words and len(required) > 1:
        words = required[:-1]
    items = [item.key for term in required[-1:] if (item := lexicon.item(term.metric))]
    forecast = want.basis is Basis.FORECAST  # Its words may name the author, by which no fact is indexed.
    known = shelf.facts(want.company, lexicon.stand_ins(items[0])) if items and (forecast or not words) else []
    known = [stored for stored in known if not (want.company and stored.fact.segment)]
    if not (words or forecast) and any(stored.fact.statement for stored in known):
        return known
    longest = sorted(words or required, key=lambda term: -len(term.text.encode()))[:_MOST_WORDS_SOUGHT]
    groups = [_spellings(term, inquiry) for term in longest]
    labelled = shelf.facts_labelled(want.company, groups) if groups else []
    return list({stored.id: stored for stored in (*known, *labelled)}.values())


def _spellings(term: Term, inquiry: Inquiry) -> list[str]:
    synonyms = [phrase for concept in term.concepts for phrase in inquiry.lexicon.synonyms.get(concept[1:], ())]
    names = [inquiry.lexicon.name(term.metric, language) for language in ("en", "zh")] if term.metric else []
    return [term.text if term.text.isascii() else term.stems[0], *synonyms, *names]


def _borne_out(fittings: list[Fitting]) -> list[Fitting]:
    """A row that disagrees with its own filing's statement is an investee's, a pro forma or a part, in every column."""
    stated = {
        (fitting.stored.source.fingerprint, *_cell(fitting.fact)): fitting.fact.quantity
        for fitting in fittings
        if fitting.fact.statement
    }

    def belied(fitting: Fitting) -> bool:
        quantity = stated.get((fitting.stored.source.fingerprint, *_cell(fitting.fact)))
        return quantity is not None and not abs(quantity).agrees_with(abs(fitting.fact.quantity))

    def row(fitting: Fitting) -> tuple[object, ...]:
        fact = fitting.fact
        place = fitting.stored.id if fact.table is None else (fact.table, fact.row)
        return fitting.stored.source.fingerprint, place, fact.segment, fact.aspect, fact.measure

    doubtful = {row(fitting) for fitting in fittings if not fitting.fact.statement and belied(fitting)}
    return [fitting for fitting in fittings if row(fitting) not in doubtful]


def _without_false_stand_ins(fittings: list[Fitting], head: str | None, inquiry: Inquiry) -> list[Fitting]:
    """Net income stands in for the part attributable to shareholders only where the two are never seen to differ."""
    item = inquiry.lexicon.item(head)
    if item is None or item.dimension is not Dimension.MONEY:
        return fittings
    others = inquiry.lexicon.stand_ins(item.key)[1:]
    own = [one for one in fittings if one.fact.item == item.key and one.fact.form is not Form.PROSE]

    def cell(one: Fitting) -> tuple[object, ...]:
        return one.stored.source.fingerprint, one.fact.period.key, one.fact.scope, one.fact.segment, one.fact.aspect

    values: dict[tuple[object, ...], list[Quantity]] = {}
    for one in own:
        values.setdefault(cell(one), []).append(one.fact.quantity)
    differing = {
        one.fact.item
        for one in fittings
        if one.fact.item in others
        and cell(one) in values
        and not any(value.agrees_with(one.fact.quantity) for value in values[cell(one)])
    }
    return [one for one in fittings if one.fact.item not in differing or _has_no_minorities(one, inquiry)]


def _has_no_minorities(fitting: Fitting, inquiry: Inquiry) -> bool:
    """Once they are bought out, a balance sheet prints shareholders' equity and no other total."""
    fact, source = fitting.fact, fitting.stored.source
    if fact.item != "equity_attributable" or fact.statement is not Statement.BALANCE:
        return False
    lines = ["total_equity", "noncontrolling_interests"]
    others = inquiry.shelf.facts(source.identity.company, lines, source=source.fingerprint)
    return not any(other.fact.statement and other.fact.period.key == fact.period.key for other in others)


def _cell(fact: Fact) -> tuple[object, ...]:
    return fact.item or fact.label, fact.period.key, fact.scope, fact.segment, fact.basis, fact.measure, fact.aspect


def _is_like(fact: Fact, want: Want, inquiry: Inquiry) -> bool:
    if (fact.basis is Basis.FORECAST) != (want.basis is Basis.FORECAST):
        return False
    if want.basis is Basis.REPORTED and fact.basis is Basis.RESTATED:
        return False
    if want.statement and want.company and fact.form is Form.PROSE:
        return False
    if want.standard and fact.standard not in (None, want.standard):
        return False
    if (fact.scope is Scope.PARENT) != (want.scope is Scope.PARENT):
        return False
    if want.measure is Measure.STATUTORY:
        lenient = inquiry.names_measure(want) or not want.company or _is_only_non_gaap(fact, want, inquiry)
        return fact.measure is Measure.STATUTORY or lenient
    context = wording_of(f"{fact.section} {fact.label} {fact.column}", inquiry.lexicon)
    return fact.measure is want.measure or (fact.measure is Measure.STATUTORY and want.measure in context.marks)


def _is_only_non_gaap(fact: Fact, want: Want, inquiry: Inquiry) -> bool:
    """Net debt is non-GAAP by nature, and that label makes it no adjusted net debt."""
    formula = inquiry.lexicon.formulas.get(want.metric)
    if not (formula and formula.non_gaap and want.own_measures and fact.measure is Measure.ADJUSTED):
        return False
    return (
        "adjustment"
        not in wording_of(" ".join((fact.title, fact.section, fact.label, fact.column)), inquiry.lexicon).marks
    )


def _is_in(fact: Fact, dimension: Dimension | None, currency: str | None) -> bool:
    unit = fact.quantity.unit
    if currency and unit.currency not in (None, currency):
        return False
    if dimension is Dimension.NUMBER:
        return unit.dimension in (Dimension.NUMBER, Dimension.SHARES)
    if dimension is Dimension.MONEY and unit.dimension is Dimension.NUMBER:
        return fact.table is not None
    return dimension in (None, unit.dimension)
