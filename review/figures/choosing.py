"""Choose, among the facts that fit, the one that answers: by period, by rank of source, and by basis."""

from datetime import date

from finance.facts import Aspect, Basis, Form, Measure, Statement
from finance.periods import Period
from finance.printing import show, show_period
from finance.quantities import Dimension
from review.claims import Figure
from review.figures.candidates import candidates
from review.figures.corroborating import NEARLY, RANKS, Scores, age, is_line_of, match_of, restatement_notes, same
from review.figures.dating import distance, latest, periods_of
from review.figures.fitting import Fitting
from review.figures.inquiry import Inquiry, Missing
from review.figures.naming import name_of
from review.figures.signs import signed
from review.figures.wants import Lack, Want
from review.figures.wordings import wording_of

# On the scale of Fitting.cost.
_FORMS = {Form.TAG: 0.15, Form.TABLE: 0.3, Form.PROSE: 0.6}
_TIE, _SAME_LINE = 0.02, 0.22
_MOST_LISTED = 6


def printed(want: Want, inquiry: Inquiry, aspect: Aspect = Aspect.LEVEL) -> Figure:
    """The figure as a source states it."""
    fittings = closest(candidates(want, inquiry, aspect))
    if not fittings:
        raise _not_stored(want, inquiry, aspect)
    least = min(fitting.cost for fitting in fittings)
    period = want.period or latest([fitting.fact.period for fitting in fittings if fitting.cost <= least + 0.2])
    scores = [
        (fitting.cost + apart + _standing(fitting, want, inquiry), fitting)
        for fitting in fittings
        if (apart := distance(period, fitting.stored, want, inquiry.lexicon.item(fitting.fact.item))) is not None
    ]
    if not scores:
        raise _not_for(period, periods_of(fittings), want, inquiry)
    scores.sort(key=lambda scored: (scored[0], scored[1].stored.id))
    chosen = _chosen(scores, want, inquiry)
    notes = restatement_notes(chosen, scores, want, inquiry)
    guessed = not want.period and len({fitting.fact.period.key for fitting in fittings}) > 1
    return as_figure(chosen, want, inquiry).model_copy(
        update={"match": match_of(chosen, scores), "notes": notes, "restated": bool(notes), "guesses": int(guessed)}
    )


def _not_stored(want: Want, inquiry: Inquiry, aspect: Aspect) -> Missing:
    if want.currency and (others := candidates(want.model_copy(update={"currency": None}), inquiry, aspect)):
        stored = others[0].fact.quantity.unit.currency
        return inquiry.missing(Lack.UNLIKE, "currency", want, stored=stored, asked=want.currency)
    return inquiry.missing(Lack.METRIC, "metric", want)


def _not_for(period: Period, held: list[Period], want: Want, inquiry: Inquiry) -> Missing:
    if not held:
        return inquiry.missing(Lack.METRIC, "metric", want)
    asked, *others = (show_period(one, inquiry.language, dates=False) for one in (period, *held[-_MOST_LISTED:]))
    return inquiry.missing(
        Lack.PERIOD, "period", want, period=asked, held=inquiry.say("list").join(dict.fromkeys(others))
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


def _standing(fitting: Fitting, want: Want, inquiry: Inquiry) -> float:
    fact = fitting.fact
    item = inquiry.lexicon.item(fact.item)
    standing = RANKS.get(fitting.stored.source.identity.kind, 0) + (0 if fact.statement else _FORMS[fact.form])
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


def _chosen(scores: Scores, want: Want, inquiry: Inquiry) -> Fitting:
    """The newest source that prints the likeliest line decides, or the oldest for a figure as first reported."""
    least, likeliest = scores[0]
    first_reported = want.basis is Basis.REPORTED
    reach = least + (0.35 if first_reported else _SAME_LINE)
    leaders = _of_one_size([(score, one) for score, one in scores if score <= reach and is_line_of(one, likeliest)])
    source = (min if first_reported else max)((fitting.stored.source for _, fitting in leaders), key=age)
    own = [(score, fitting) for score, fitting in scores if fitting.stored.source == source]
    best = _best_of(own, [fitting for score, fitting in scores if score <= least + NEARLY], want, inquiry)
    # Where nothing was restated, the period's own filing is the one to cite.
    alike = [
        fitting
        for score, fitting in leaders
        if abs(fitting.fact.quantity.value) == abs(best.fact.quantity.value) and score <= own[0][0] + _TIE
    ]
    return min(alike or [best], key=lambda fitting: age(fitting.stored.source))


def _best_of(own: Scores, voters: list[Fitting], want: Want, inquiry: Inquiry) -> Fitting:
    """Of one source's facts that fit equally, the value that is printed most often."""
    least, first = own[0]
    tied = [one for score, one in own if score <= least + _tie(first, want) and one.fact.form is first.fact.form]
    filed = max(fitting.fact.filed or date.min for fitting in tied)  # One file of tagged data holds many filings.
    tied = [fitting for fitting in tied if (fitting.fact.filed or date.min) == filed]
    votes = [sum(same(fitting, other) for other in voters) for fitting in tied]
    best = tied[votes.index(max(votes))]
    if want.company and (better := _better_attested(best, own)):
        raise _ambiguous([best, better[0]], want, inquiry)
    if any(count == max(votes) and not same(best, fitting) for fitting, count in zip(tied, votes, strict=True)):
        raise _ambiguous(tied, want, inquiry)
    # A sentence rounds what a table prints in full.
    rows = (one for _, one in own if one.fact.form is Form.TABLE and not one.loose and same(best, one))
    return next(rows, best) if want.company and best.fact.form is Form.PROSE else best


def _ambiguous(tied: list[Fitting], want: Want, inquiry: Inquiry) -> Missing:
    rivals = tuple(as_figure(fitting, want, inquiry) for fitting in tied)
    places = [f"{_located(fitting)} {show(fitting.fact.quantity, inquiry.language)}" for fitting in tied]
    return inquiry.missing(Lack.AMBIGUOUS, "ambiguous", want, rivals, places=inquiry.say("list").join(places[:3]))


def _better_attested(best: Fitting, scores: Scores) -> list[Fitting]:
    """A sentence is no likelier for being short: a figure that the filing repeats casts doubt on one said once."""
    if best.fact.form is not Form.PROSE or best.fact.item:
        return []
    exact = [one for _, one in scores if one.fact.form is Form.PROSE and not one.loose]
    return [
        one for one in exact if sum(same(one, two) for two in exact) > max(sum(same(best, two) for two in exact), 1)
    ]


def _tie(best: Fitting, want: Want) -> float:
    """How far behind another fact may be and still be as likely."""
    if best.fact.form is Form.TABLE and best.unasked >= NEARLY and not best.fact.segment:
        return 2 * NEARLY  # Where both have words that were not asked for, fewer of them is no reason to choose.
    return _SAME_LINE / 2 if want.company and not best.fact.statement else _TIE


def _of_one_size(leaders: Scores) -> Scores:
    """Notes reuse a label for other things, so a later one restates only a figure of about the most usual size."""
    first = leaders[0][1].fact
    if first.statement or first.quantity.unit.dimension in (Dimension.PER_SHARE, Dimension.SHARES):
        return leaders
    fittings = sorted((fitting for _, fitting in leaders), key=lambda fitting: age(fitting.stored.source))
    usual = max(fittings, key=lambda fitting: sum(same(fitting, other) for other in fittings))
    size = abs(usual.fact.quantity.value)
    return [(score, one) for score, one in leaders if size / 2 <= abs(one.fact.quantity.value) <= size * 2]


def _located(fitting: Fitting) -> str:
    fact = fitting.fact
    return " / ".join(filter(None, (fact.section or fact.title[:40], fact.label, fact.column)))
