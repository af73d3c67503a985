"""Choose, among the facts that fit, the one that answers: by period, by rank of source, and by basis."""

from collections.abc import Sequence
from datetime import date

from finance.facts import Aspect, Basis, Form, Measure, Statement
from finance.periods import SHAPES, Part, Period
from finance.printing import show, show_period
from finance.quantities import Dimension, Quantity
from finance.sources import Kind, Source
from review.claims import Figure, Match
from review.figures.candidates import candidates
from review.figures.fitting import Fitting
from review.figures.inquiry import Inquiry, calendar_of
from review.figures.naming import name_of
from review.figures.signs import signed
from review.figures.terms import wording_of
from review.figures.wants import Lack, Want

# All on the scale of Fitting.cost.
_RANKS = {
    Kind.TRANSCRIPT: 0.5,
    Kind.OTHER: 0.5,
    Kind.BROKER_NOTE: 1.5,
    Kind.TEAM_NOTE: 1.5,
    Kind.POLICY: 1.5,
    Kind.NEWS: 3,
}
_FORMS = {Form.TAG: 0.15, Form.TABLE: 0.3, Form.PROSE: 0.6}
_TIE, _SAME_LINE, _NEARLY = 0.02, 0.22, 0.5
_DRIFT_DAYS = 7
_MOST_LISTED = 6


def printed(want: Want, inquiry: Inquiry, aspect: Aspect = Aspect.LEVEL) -> Figure:
    """The figure as a source states it."""
    fittings = closest(candidates(want, inquiry, aspect))
    if not fittings and want.currency:
        for other in candidates(want.model_copy(update={"currency": None}), inquiry, aspect)[:1]:
            stored = other.fact.quantity.unit.currency
            raise inquiry.missing(Lack.UNLIKE, "currency", want, stored=stored, asked=want.currency)
    if not fittings:
        raise inquiry.missing(Lack.METRIC, "metric", want)
    least = min(fitting.cost for fitting in fittings)
    period = want.period or latest([fitting.fact.period for fitting in fittings if fitting.cost <= least + 0.2])
    scored = sorted(
        (
            (fitting.cost + distance + _standing(fitting, want, inquiry), fitting.stored.id, fitting)
            for fitting in fittings
            if (distance := _distance(period, fitting.fact.period, want)) is not None
        ),
    )
    if not scored and not periods_of(fittings):
        raise inquiry.missing(Lack.METRIC, "metric", want)
    if not scored:
        held = [show_period(one, inquiry.language, dates=False) for one in periods_of(fittings)[-_MOST_LISTED:]]
        asked = show_period(period, inquiry.language, dates=False)
        raise inquiry.missing(
            Lack.PERIOD, "period", want, period=asked, held=inquiry.say("list").join(dict.fromkeys(held))
        )
    scores = [(score, fitting) for score, _, fitting in scored]
    chosen = _chosen(scores, want, inquiry)
    notes = _notes(chosen, scores, want, inquiry)
    return as_figure(chosen, want, inquiry).model_copy(
        update={
            "match": _match(chosen, scores),
            "notes": notes,
            "restated": bool(notes),
            "guesses": int(not want.period and len({fitting.fact.period.key for fitting in fittings}) > 1),
        }
    )


def as_figure(fitting: Fitting, want: Want, inquiry: Inquiry) -> Figure:
    return Figure(
        quantity=signed(fitting.stored, want, inquiry),
        company=inquiry.company(want),
        metric=name_of(fitting, want, inquiry),
        period=fitting.fact.period,
        support=fitting.stored,
    )


def closest(fittings: list[Fitting]) -> list[Fitting]:
    """Where the very thing is stored for other periods, its neighbour must not answer for this one."""
    rows = [fitting.unasked for fitting in fittings if fitting.fact.form is not Form.PROSE and not fitting.loose]
    return [fitting for fitting in fittings if not rows or fitting.unasked < min(rows) + 0.75]


def periods_of(fittings: Sequence[Fitting]) -> list[Period]:
    periods = {fitting.fact.period.key: fitting.fact.period for fitting in fittings if fitting.fact.period.fiscal_year}
    return sorted(periods.values(), key=lambda period: (period.end, period.months))


def latest(periods: Sequence[Period]) -> Period:
    """Of those that end last, the year before its last quarter, and a quarter before the year to date."""
    regular = [period for period in periods if period.part in SHAPES] or periods
    return max(regular, key=lambda period: (period.end, period.part is Part.YEAR, period.months == 3))


def _distance(wanted: Period, held: Period, want: Want) -> float | None:
    """None where they are different periods."""
    if wanted.key == held.key:
        return 0
    if not (wanted.fiscal_year and held.fiscal_year):
        return None
    calendar = calendar_of(want)
    same_day = held.dated and abs((wanted.end - held.end).days) <= _DRIFT_DAYS
    if held.instant and (same_day or calendar.closing(wanted).key == held.key):
        return 0
    if wanted.instant and not held.instant and (same_day or calendar.closing(held).key == wanted.key):
        return 0.01 * (12 - held.months)
    if same_day and wanted.months == held.months:
        return 0
    if want.company and held.part in SHAPES:
        return None
    # With no calendar to go by, or for a figure dated between closes, a year is any day in it.
    yearly = held.instant or held.months == 12 or (want.company and held.part is Part.OTHER)
    if wanted.part is Part.YEAR and yearly and wanted.fiscal_year in (held.fiscal_year, held.end.year):
        return None if want.company and held.instant and wanted.instant else 0.4
    if wanted.months == 1 and wanted.start and wanted.start <= held.end <= wanted.end:
        return 0.1
    if not want.company and not held.dated and held.part is Part.YEAR and wanted.months in (0, 12):
        return 0.3 if wanted.end.year == held.fiscal_year else None
    return None


def _standing(fitting: Fitting, want: Want, inquiry: Inquiry) -> float:
    fact = fitting.fact
    item = inquiry.lexicon.item(fact.item)
    standing = _RANKS.get(fitting.stored.source.identity.kind, 0) + (0 if fact.statement else _FORMS[fact.form])
    if fact.statement and fact.statement not in (want.statement or (item and item.statement) or fact.statement,):
        standing += 0.1
    standing += 0.1 * (fact.statement is Statement.EQUITY)  # Its lines only echo those of the others.
    # Asked for a year, a note's "excise tax" is the expense before it is the balance owed.
    standing += 0.15 * bool(fact.period.instant and not (item or fact.statement) and want.period and want.period.start)
    standing -= 0.35 * (fact.basis is Basis.RESTATED)
    standing += 0.3 * (fact.measure is not want.measure and want.measure is Measure.STATUTORY)
    each = fact.quantity.unit.dimension is Dimension.PER_SHARE  # A reconciliation repeats a charge's label, per share.
    standing += 0.3 * (each and not item and "per_share" not in wording_of(fact.label, inquiry.lexicon).marks)
    # A row is often printed both as an amount and as a percentage of its total.
    return standing + 0.1 * (fact.quantity.unit.dimension is Dimension.PERCENT)


def _age(source: Source) -> tuple[date, bool, date]:
    identity = source.identity
    covers = identity.period.end if identity.period else identity.published or date.min
    return covers, identity.amendment, identity.published or covers


def _same(one: Fitting, other: Fitting) -> bool:
    first, second = abs(one.fact.quantity), abs(other.fact.quantity)
    return Quantity(first.value, second.unit, step=first.step).agrees_with(second)


def _chosen(scores: list[tuple[float, Fitting]], want: Want, inquiry: Inquiry) -> Fitting:
    least = scores[0][0]
    first_reported = want.basis is Basis.REPORTED
    reach = 0.35 if first_reported else _SAME_LINE
    leaders = [
        (score, fitting) for score, fitting in scores if score <= least + reach and _is_line_of(fitting, scores[0][1])
    ]
    leaders = _of_one_size(leaders)
    source = (min if first_reported else max)((fitting.stored.source for _, fitting in leaders), key=_age)
    own = [(score, fitting) for score, fitting in scores if fitting.stored.source == source]
    tie = _tie(own[0][1], want)
    tied = [fitting for score, fitting in own if score <= own[0][0] + tie and fitting.fact.form is own[0][1].fact.form]
    filed = max(fitting.fact.filed or date.min for fitting in tied)  # One file of tagged data holds many filings.
    tied = [fitting for fitting in tied if (fitting.fact.filed or date.min) == filed]
    votes = [sum(_same(fitting, other) for score, other in scores if score <= least + _NEARLY) for fitting in tied]
    best = tied[votes.index(max(votes))]
    divided = any(count == max(votes) and not _same(best, fitting) for fitting, count in zip(tied, votes, strict=True))
    if better := _better_attested(best, own) if want.company else []:
        divided, tied = True, [best, *better[:1]]
    if divided:
        rivals = tuple(as_figure(fitting, want, inquiry) for fitting in tied)
        places = [f"{_located(fitting)} {show(fitting.fact.quantity, inquiry.language)}" for fitting in tied]
        raise inquiry.missing(Lack.AMBIGUOUS, "ambiguous", want, rivals, places=inquiry.say("list").join(places[:3]))
    # Where nothing was restated, the period's own filing is the one to cite.
    alike = [
        fitting
        for score, fitting in leaders
        if abs(fitting.fact.quantity.value) == abs(best.fact.quantity.value) and score <= own[0][0] + _TIE
    ]
    return min(alike or [best], key=lambda fitting: _age(fitting.stored.source))


def _better_attested(best: Fitting, scores: list[tuple[float, Fitting]]) -> list[Fitting]:
    """A sentence is no likelier for being short: a figure that the filing repeats casts doubt on one said once."""
    if best.fact.form is not Form.PROSE or best.fact.item:
        return []
    exact = [one for _, one in scores if one.fact.form is Form.PROSE and not one.loose]
    return [
        one for one in exact if sum(_same(one, two) for two in exact) > max(sum(_same(best, two) for two in exact), 1)
    ]


def _tie(best: Fitting, want: Want) -> float:
    """How far behind another fact may be and still be as likely."""
    if best.fact.form is Form.TABLE and best.unasked >= _NEARLY:
        return 2 * _NEARLY  # Where both have words that were not asked for, fewer of them is no reason to choose.
    return _SAME_LINE / 2 if want.company and not best.fact.statement else _TIE


def _of_one_size(leaders: list[tuple[float, Fitting]]) -> list[tuple[float, Fitting]]:
    """Notes reuse a label for other things, so a later one restates only a figure of about the most usual size."""
    first = leaders[0][1].fact
    if first.statement or first.quantity.unit.dimension in (Dimension.PER_SHARE, Dimension.SHARES):
        return leaders
    fittings = sorted((fitting for _, fitting in leaders), key=lambda fitting: _age(fitting.stored.source))
    usual = max(fittings, key=lambda fitting: sum(_same(fitting, other) for other in fittings))
    size = abs(usual.fact.quantity.value)
    return [(score, one) for score, one in leaders if size / 2 <= abs(one.fact.quantity.value) <= size * 2]


def _is_line_of(fitting: Fitting, other: Fitting) -> bool:
    return fitting.fact.item == other.fact.item and abs(fitting.unasked - other.unasked) < _NEARLY


def _located(fitting: Fitting) -> str:
    fact = fitting.fact
    return " / ".join(filter(None, (fact.section or fact.title[:40], fact.label, fact.column)))


def _match(chosen: Fitting, scores: list[tuple[float, Fitting]]) -> Match:
    source = chosen.stored.source
    least = next(score for score, fitting in scores if fitting is chosen)
    others = [(score, fitting) for score, fitting in scores if fitting is not chosen]
    agreeing = [fitting.stored.source for _, fitting in others if _same(chosen, fitting)]
    differing = [(score, fitting) for score, fitting in others if not _same(chosen, fitting)]
    stories = {other.story or other.fingerprint for other in agreeing} - {source.story or source.fingerprint}
    agreed = {other.fingerprint for other in (source, *agreeing)}
    conflicts = {
        fitting.stored.source.fingerprint: fitting.stored
        for _, fitting in reversed(differing)
        if fitting.stored.source.fingerprint not in agreed and _conflicts(chosen, fitting)
    }
    rivals = {
        fitting.fact.quantity.value
        for score, fitting in differing
        if score < least + _NEARLY
        and fitting.stored.source == source
        and (fitting.fact.basis, bool(fitting.fact.statement)) == (chosen.fact.basis, bool(chosen.fact.statement))
        and not (chosen.fact.statement and chosen.fact.item)
    }
    return Match(
        fit=chosen.fit,
        unasked=round(chosen.unasked),
        loose=chosen.loose,
        rivals=len(rivals),
        corroborating=len(stories),
        repeats=agreeing.count(source),
        conflicts=tuple(conflicts.values()),
    )


def _conflicts(chosen: Fitting, other: Fitting) -> bool:
    """A company that changes a figure in a later filing or an amendment restates it; anything else is a conflict."""
    one, two = chosen.fact, other.fact
    like = (one.quantity.unit, one.basis, one.measure) == (two.quantity.unit, two.basis, two.measure)
    if not like or not _is_line_of(chosen, other) or other.loose or len({one.standard, two.standard} - {None}) > 1:
        return False
    first, second = chosen.stored.source, other.stored.source
    if second.identity.kind in _RANKS:
        return True
    same_filing = _age(first)[:2] == _age(second)[:2]
    return same_filing and bool(one.statement) == bool(two.statement) and one.form is two.form


def _notes(chosen: Fitting, scores: list[tuple[float, Fitting]], want: Want, inquiry: Inquiry) -> tuple[str, ...]:
    fact, source = chosen.fact, chosen.stored.source
    earlier = [
        fitting
        for _, fitting in scores
        if _is_line_of(fitting, chosen)
        and fitting.stored.source.identity.kind not in _RANKS
        and (fitting.fact.statement, fitting.fact.form) == (fact.statement, fact.form)
        and fitting.fact.quantity.unit == fact.quantity.unit
        and (_age(fitting.stored.source)[:2] < _age(source)[:2] or fact.basis is Basis.RESTATED)
        and fitting.fact.basis is Basis.REPORTED
    ]
    values = {
        "metric": name_of(chosen, want, inquiry),
        "period": show_period(fact.period, inquiry.language, dates=False),
        "source": source.name,
    }
    if earlier and not any(
        _same(chosen, fitting) for fitting in earlier if fitting.stored.source == earlier[0].stored.source
    ):
        first = show(signed(earlier[0].stored, want, inquiry), inquiry.language)
        return (inquiry.say("restated", first=first, **values),)
    return (inquiry.say("marked_restated", **values),) if fact.basis is Basis.RESTATED else ()
