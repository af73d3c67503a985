"""Say which period each figure of a sentence belongs to."""

from dataclasses import dataclass, replace

from finance.facts import Aspect
from finance.language import HAN
from finance.periods import Part, Period, PeriodMention
from ingest.cues import cue, says
from ingest.dating import Dating
from ingest.prose.figures import Figure, is_list_of_things

_FURTHEST = 70  # characters between a figure and the period that follows it


@dataclass(frozen=True, slots=True)
class _Dated:
    start: int
    end: int
    period: Period
    base: bool  # what something is compared with, or runs until


def date_figures(
    figures: list[Figure], text: str, mentions: list[PeriodMention], dating: Dating, context: Period
) -> Period:
    """Sets the period of each figure that has one, and gives the period that the next sentence may assume."""
    dated = _dated(mentions, text, dating, context)
    own = [one.period for one in dated if not one.base]
    runs: list[list[Figure]] = []
    for figure in figures:
        if figure.continues_list and not figure.constant_currency:
            runs[-1].append(figure)
        else:
            runs.append([figure])
    for run, following in zip(runs, (*runs[1:], None), strict=False):
        heading = [one for one in dated if one.base and says("heads_a_figure", text[one.end : run[0].start])]
        if heading and len(run) == 1:
            run[0].periods = [heading[-1].period]
        elif len(run) > 1:
            _date_list(run, dated, text, context)
        elif run[0].compared:
            run[0].periods = _base_periods(run[0], figures, dated, text, context)
        else:
            limit = following[0].start if following else len(text)
            bases = [
                period for one in figures if one.compared and run[0].aspect is Aspect.CHANGE for period in one.periods
            ]
            others = [one for one in dated if one.period not in bases or one.start > run[0].start]
            run[0].periods = _periods_of(run[0], limit, others, text, context)
    return max((period for period in own if period.part is not Part.OTHER), key=lambda one: one.end, default=context)


def _periods_of(figure: Figure, limit: int, dated: list[_Dated], text: str, context: Period) -> list[Period]:
    following = [one for one in dated if figure.end <= one.start < limit]
    if following and says("both_periods", text[figure.end : following[0].start][:20]):
        return [one.period for one in following if not one.base]
    dated = [one for one in dated if not _is_of_a_reason(one, text[figure.end : one.start], context)]
    period = _own_period(figure, limit, dated, text) or context
    if says("earlier_value", text[: figure.start][-8:]):
        return [period.year_earlier()]
    if figure.origin and not following:
        # "Raised from $2 billion to $3 billion" does not say when it was $2 billion.
        return [period.year_earlier()] if period.fiscal_year and says("year_before", text) else []
    return [period]


def _is_of_a_reason(one: _Dated, gap: str, context: Period) -> bool:
    """In "fell $9 million due to a gain in Q1 2023", the fall is not of that quarter."""
    return one.period.part is not Part.YEAR and one.period.end != context.end and says("reason", gap)


def _dated(mentions: list[PeriodMention], text: str, dating: Dating, context: Period) -> list[_Dated]:
    year = next((mention.year for mention in mentions if mention.year), context.fiscal_year or None)
    dated = []
    for mention in mentions:
        year = mention.year if mention.year and HAN.search(text) else year  # Chinese names it before its days
        whole = mention if mention.year else replace(mention, year=_year_of(mention, mentions, text, context) or year)
        is_range = mention.until and not whole.day
        periods = dating.calendar.expand(whole) if is_range else list(filter(None, [dating.resolve(whole)]))
        base = says("against", text[max(mention.start - 24, 0) : mention.start]) or _heads_comparative(mention, text)
        dated += [_Dated(mention.start, mention.end, period, base) for period in periods]
    return dated


def _year_of(mention: PeriodMention, mentions: list[PeriodMention], text: str, context: Period) -> int | None:
    """In "rose in Q1 to $5 billion from $4 billion in Q1 2024", the first quarter named is not of 2024."""
    dated = next((one for one in mentions if one.year), None)
    gap = text[mention.end : dated.start] if dated and mention.part else ""
    return context.fiscal_year if dated and says("set_against", gap) else None


def _heads_comparative(mention: PeriodMention, text: str) -> bool:
    """Whether the period opens a comparative, as in "(2023: $870 million)"."""
    return text[: mention.start].endswith(("(", "（", "; ", "；")) and text[mention.end :].lstrip().startswith(
        (":", "：", "–")
    )


def _date_list(run: list[Figure], dated: list[_Dated], text: str, context: Period) -> None:
    """As many figures as periods, in the same order, or several things in one period. Otherwise none can be placed."""
    period_first = bool(HAN.search(text))
    after = [one.period for one in dated if one.start >= run[-1].end][: len(run)]
    before = [one.period for one in dated if one.end <= run[0].start][-len(run) :]
    periods = before if period_first or len(after) < len(run) else after
    if len({period.key for period in periods}) == len(run):
        for figure, period in zip(run, periods, strict=True):
            figure.periods = [period]
    elif len({one.period.key for one in dated}) < 2 and not run[0].compared and is_list_of_things(run, text):
        for figure in run:
            figure.periods = [next((one.period for one in dated if not one.base), context)]


def _own_period(figure: Figure, limit: int, dated: list[_Dated], text: str) -> Period | None:
    """The period that follows within its clause, else the last one before it, else the sentence's only one."""
    own = [one for one in dated if not one.base]
    for one in own:
        gap = text[figure.end : one.start]
        # Chinese puts the period first.
        is_close = len(gap) < _FURTHEST and gap.isascii() and not cue("clause_break").search(gap)
        if figure.end <= one.start < limit and is_close and not says("comparing", gap):
            return one.period
    if before := [one.period for one in own if one.end <= figure.start]:
        return before[-1]
    own = [one for one in own if not says("comparing", text[figure.end : one.start])]
    is_settled = len({one.period.key for one in own}) == 1 or (own and figure.aspect is Aspect.CHANGE)
    return own[0].period if is_settled else None


def _base_periods(
    figure: Figure, figures: list[Figure], dated: list[_Dated], text: str, context: Period
) -> list[Period]:
    """The period of a comparative figure, which is never that of the figure it is compared with."""
    subject = next(one for one in reversed(figures) if one.end <= figure.start and not one.compared)
    others = [one for one in dated if one.start >= subject.end and one.period not in subject.periods]
    if others:
        return [min(others, key=lambda one: abs(one.start - figure.end)).period]
    period = next(iter(subject.periods), context)
    return [period.year_earlier()] if period.fiscal_year and says("year_before", text[subject.end :]) else []
