"""Test a stated number against the library: find the figure that its words name, and compare."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from finance.companies import Company
from finance.facts import Basis
from finance.language import Language
from finance.periods import FiscalCalendar, Period
from finance.quantities import Dimension
from review.claims import Figure, Verdict
from review.figures import Gap, Lack, Operation, Want, find, forecasts
from review.figures.spoken import settings_of
from review.reading.lexicon import lexicon_of
from review.verifier.marks import KNOWLEDGE
from review.verifier.objections import Objection, doubt
from review.verifier.statements import Role, Stated
from review.verifier.subjects import Subject
from review.verifier.values import against_trend, against_value
from storage.shelf import Shelf


@dataclass(frozen=True, slots=True)
class Outcome:
    figure: Figure | None = None
    objection: Objection | None = None


def look_up(stated: Stated, said: str, shelf: Shelf, language: Language) -> Outcome:
    """It holds if any fair reading of its words does. Otherwise the plainest reading that has a figure decides."""
    if objection := _unanswerable(stated, said):
        return Outcome(objection=objection)
    lexicon = lexicon_of(shelf)
    failed: list[Outcome] = []
    gaps: list[Gap] = []
    for want in _readings(stated):
        for figure in _figures(want, stated, shelf, language, gaps):
            if stated.role is Role.TREND:
                return Outcome(figure, against_trend(stated, figure, lexicon, said))
            objection = against_value(stated, figure, lexicon)
            if objection is None:
                return Outcome(figure)
            failed.append(Outcome(figure, objection))
    if stated.says & {"forecast", "guidance"} or (stated.period and stated.period.forecast):
        return Outcome(objection=doubt("forecast", said))
    failed.sort(
        key=lambda outcome: (
            outcome.objection is not None
            and outcome.objection.kind == "unit"
            and outcome.objection.verdict is Verdict.UNVERIFIED
        )
    )
    if failed:
        return _softened(failed[0], stated)
    gaps.sort(key=lambda gap: gap.lack is Lack.METRIC)
    return Outcome(objection=doubt("gap", gaps[0].text) if gaps else doubt("no_period", said))


def _unanswerable(stated: Stated, said: str) -> Objection | None:
    if stated.says & {"negation", "unclear"}:
        return doubt("unclear", said)
    if stated.company and len(stated.company.candidates) != 1:
        return doubt("which_company" if stated.company.candidates else "unknown_company", said)
    if "guidance" not in stated.says and ("forecast" in stated.says or (stated.period and stated.period.forecast)):
        return doubt("forecast", said)
    return None if stated.subject or stated.subject.soft else doubt("unnamed", said)


def _softened(outcome: Outcome, stated: Stated) -> Outcome:
    """To call a claim wrong, both its meaning and the figure must be beyond doubt."""
    assert outcome.figure is not None and outcome.objection is not None
    if outcome.objection.verdict is Verdict.CONTRADICTED and stated.period is None:
        return replace(outcome, objection=doubt("undated", outcome.objection.said, outcome.figure))
    return outcome


def _figures(want: Want, stated: Stated, shelf: Shelf, language: Language, gaps: list[Gap]) -> list[Figure]:
    if "guidance" in stated.says:
        return forecasts(want, shelf, language)
    found = find(want, shelf, language)
    if isinstance(found, Gap):
        gaps.append(found)
    return [] if isinstance(found, Gap) else [found]


def _readings(stated: Stated) -> Iterator[Want]:
    """The plainest first."""
    company = stated.company.candidates[0] if stated.company else None
    periods = _periods(stated, company.calendar if company else FiscalCalendar())
    if periods is None:
        return
    wants = [
        want
        for level in _levels(stated.subject, company, periods[-1] if periods else None)
        for want in _operated(level, stated, periods[:-1])
    ]
    yield from wants
    if stated.number and stated.number.quantity.unit.currency:
        yield from (want.model_copy(update={"currency": stated.number.quantity.unit.currency}) for want in wants[:1])
    if "restated" not in stated.subject.manners:
        yield from (want.model_copy(update={"basis": Basis.REPORTED}) for want in wants[:1])


def _periods(stated: Stated, calendar: FiscalCalendar) -> list[Period] | None:
    """Those that it is measured over, ending with its own. Empty for the latest, and None where it cannot be told."""
    if stated.period is None:
        return None if stated.shifted else []
    periods = calendar.expand(stated.period)
    if not periods:
        return None
    last = periods[-1]
    if last.months == 1:  # "ended June 2023 with"
        periods[-1] = last = calendar.closing(last) if calendar.closing(last).part != last.part else last
    before = last.year_earlier()
    if "qoq" in stated.says:
        before = calendar.previous(last)
    elif "since_opening" in stated.says:
        before = calendar.opening(calendar.to_date(last))
    if stated.shifted:
        return [before]
    if stated.role in (Role.LEVEL, Role.SHARE):
        return periods if len(periods) == 1 or stated.says & {"average", "sum", "total"} else None
    if stated.base:
        named = calendar.resolve(stated.base)
        return [named, last] if named else None
    return [periods[0] if len(periods) > 1 else before, last]


def _levels(subject: Subject, company: Company | None, period: Period | None) -> Iterator[Want]:
    blank = Want(company=company, period=period).model_copy(update=settings_of(sorted(subject.manners)))
    firm, everything = " ".join(subject.firm), " ".join((*subject.firm, *subject.soft))
    if len(subject.keys) == 2:
        parts = {
            name: blank.model_copy(update={"metric": key, "qualifier": firm})
            for name, key in zip("ab", subject.keys, strict=True)
        }
        yield blank.model_copy(update={"expression": "a + b", "inputs": parts})
        return
    keys = [*subject.keys, *(other for key in subject.keys for other in KNOWLEDGE["loosely"].get(key, ()))]
    if not keys and "margin" in subject.manners:
        keys = KNOWLEDGE["loosely"]["margin"]
    named = [(key, words) for words in dict.fromkeys((everything, firm)) for key in keys]
    labels = [(words, "") for words in (subject.label, *(() if keys else (everything, firm))) if words]
    carried = subject.label and subject.label == firm  # its key is from an earlier clause
    for metric, qualifier in dict.fromkeys([*labels, *named] if carried else [*named, *labels]):
        yield blank.model_copy(update={"metric": metric, "qualifier": qualifier})


def _operated(level: Want, stated: Stated, over: list[Period]) -> Iterator[Want]:
    def as_(operation: Operation) -> Want:
        return level.model_copy(update={"operation": operation, "over": tuple(over)})

    dimension = stated.number.quantity.unit.dimension if stated.number else None
    if stated.role is Role.SHARE or "of_share" in stated.says:
        yield from _shares(level, stated, over)
    elif stated.role is Role.LEVEL:
        yield as_(Operation.AVERAGE if "average" in stated.says else Operation.SUM) if over else level
        if not over and dimension in (Dimension.PERCENT, Dimension.PER_SHARE, Dimension.MONEY):
            yield level.model_copy(update={"dimension": dimension})
    elif stated.role is Role.CAGR and over and level.period and over[0].key != level.period.year_earlier().key:
        yield as_(Operation.CAGR)
    elif dimension in (Dimension.PERCENT, Dimension.MULTIPLE):
        if stated.subject.loss and over:
            yield _between(level, over[0], "percent(later / earlier - 1)")
        yield as_(Operation.GROWTH)
    else:
        yield as_(Operation.CHANGE)


def _shares(level: Want, stated: Stated, over: list[Period]) -> Iterator[Want]:
    whole, part = stated.whole, level.model_copy(update={"period": None})
    share = level.model_copy(update={"operation": Operation.SHARE})
    wants = [share, level.model_copy(update={"dimension": Dimension.PERCENT})]
    if whole.keys or whole.firm:
        total = next(_levels(whole if whole.keys else replace(whole, keys=stated.subject.keys), level.company, None))
        ratio = level.model_copy(
            update={
                "expression": "percent(part / whole)",
                "inputs": {"part": part, "whole": total},
                "metric": "",
                "qualifier": "",
            }
        )
        wants = [ratio, *(wants if whole.keys in (stated.subject.keys, ("revenue",)) and not whole.firm else ())]
    yield from (_between(want, over[0], "later - earlier") for want in wants) if over else wants


def _between(want: Want, earlier: Period, expression: str) -> Want:
    inputs = {"later": want, "earlier": want.model_copy(update={"period": earlier})}
    return Want(company=want.company, period=want.period, expression=expression, inputs=inputs)
