"""Test a stated number against the library: find the figure that its words name, and compare."""

from collections.abc import Sequence
from dataclasses import dataclass

from finance.language import Language
from finance.sources import Kind
from review.claims import Evidence, Figure, Verdict
from review.confidence import chance, signals_of
from review.figures import Gap, Lack, Operation, Want, find, forecasts
from review.reading.lexicon import Lexicon, lexicon_of
from review.verifier.meaning import range_of
from review.verifier.objections import Objection, doubt
from review.verifier.statements import Role, Stated
from review.verifier.values import against_trend, against_value
from review.verifier.wanted import readings
from storage.shelf import Shelf

_SURE = 0.7  # the confidence that a figure needs before it may contradict someone


@dataclass(frozen=True, slots=True)
class Outcome:
    figure: Figure | None = None
    objection: Objection | None = None
    sentence: Evidence | None = None  # a source's own words, where they settle it in place of a figure


def look_up(stated: Stated, said: str, shelf: Shelf, language: Language) -> Outcome:
    """It holds if any fair reading of its words does. Otherwise the plainest reading that has a figure decides."""
    if objection := _unanswerable(stated, said):
        return Outcome(objection=objection)
    lexicon = lexicon_of(shelf)
    failed: list[Objection] = []
    gaps: list[Gap] = []
    for want, found in ((fair, one) for fair in readings(stated) for one in _found(fair, stated, shelf, language)):
        if isinstance(found, Gap):
            gaps.append(found)
        elif stated.role is Role.TREND:
            return Outcome(found, against_trend(stated, found, lexicon, said))
        elif objection := against_value(stated, found, lexicon):
            # A looser word for the metric may confirm a number, and never refute one.
            loose = bool(stated.subject.keys) and lexicon.knows(want.metric) and want.metric not in stated.subject.keys
            failed.append(doubt("maybe_other", said, found) if loose and objection.kind != "unit" else objection)
        elif not _is_segment(found) and any(_is_segment(other.figure) for other in failed):
            return Outcome(found, doubt("of_the_whole", said, found))
        else:
            return Outcome(found)
    if "guidance" in stated.says:
        return Outcome(objection=doubt("forecast", said))
    if failed:
        plainest = min(failed, key=lambda one: (one.kind, one.verdict) == ("unit", Verdict.UNVERIFIED))
        return Outcome(plainest.figure, _softened(plainest, stated))
    return _among_rivals(stated, said, gaps, lexicon)


def _unanswerable(stated: Stated, said: str) -> Objection | None:
    if stated.says & {"negation", "unclear"}:
        return doubt("unclear", said)
    if stated.company and len(stated.company.candidates) != 1:
        return doubt("which_company" if stated.company.candidates else "unknown_company", said)
    if "guidance" not in stated.says and ("forecast" in stated.says or (stated.period and stated.period.forecast)):
        return doubt("forecast", said)
    return None if stated.subject or stated.subject.soft else doubt("unnamed", said)


def _among_rivals(stated: Stated, said: str, gaps: list[Gap], lexicon: Lexicon) -> Outcome:
    """Where several rows fit its words equally well, a number is right if one gives it, and wrong if none does."""
    if not gaps:
        return Outcome(objection=doubt("no_period", said))
    gap = min(gaps, key=lambda gap: gap.lack is Lack.METRIC)
    rivals = gap.rivals if stated.role is Role.LEVEL else ()
    objections = [against_value(stated, rival, lexicon) for rival in rivals]
    if None in objections:
        return Outcome(rivals[objections.index(None)].model_copy(update={"guesses": 1}))
    against = [one for one in objections if one and one.verdict is Verdict.CONTRADICTED]
    if stated.subject.keys and not stated.subject.firm and against and against == objections:
        return Outcome(rivals[0], _softened(against[0], stated))
    return Outcome(objection=doubt("gap", gap.text))


def _is_segment(figure: Figure | None) -> bool:
    return figure is not None and any(stored.fact.segment for stored in figure.facts)


def _softened(objection: Objection, stated: Stated) -> Objection:
    """To call a claim wrong, both its meaning and the figure must be beyond doubt."""
    figure, number = objection.figure, stated.number
    assert figure is not None and number is not None
    if objection.verdict is Verdict.UNVERIFIED:
        return objection
    if stated.period is None:
        kind = "undated"
    elif stated.subject.carried and not _is_segment(figure):
        kind = "maybe_part"
    elif chance(signals_of(figure)) < _SURE or (
        stated.subject.odd and abs(number.quantity.value) < abs(figure.quantity.value)
    ):
        kind = "maybe_other"
    else:
        return objection
    return doubt(kind, objection.said, figure)


def _found(want: Want, stated: Stated, shelf: Shelf, language: Language) -> Sequence[Figure | Gap]:
    """That a company gave some guidance is a fact, and the only kind of forecast that can be confirmed."""
    if "guidance" not in stated.says:
        found = find(want, shelf, language)
        # A looser word for the metric must not be loosened again by the look-up's own stand-ins.
        loose = want.metric in shelf.vocabulary.items and want.metric not in stated.subject.keys
        stood_in = loose and isinstance(found, Figure) and any(one.fact.item != want.metric for one in found.facts)
        return [] if stood_in else [found]
    guided = forecasts(want, shelf, language) if want.operation is Operation.LEVEL else []
    own = [one for one in guided if one.facts[0].source.identity.kind not in (Kind.BROKER_NOTE, Kind.TEAM_NOTE)]
    return [end for figure in own for end in (figure, *range_of(figure))]
