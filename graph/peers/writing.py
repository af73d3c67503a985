"""Write up a peer table, with the companies across, and a screen, with the companies down."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from finance.companies import Company
from finance.language import Language
from finance.periods import Period
from finance.printing import show_period
from graph.peers.aligning import is_estimate, topic_of
from graph.peers.wording import say
from graph.tasks import Finding, Task
from graph.writing import sentences
from graph.writing.figures import write_figures
from graph.writing.pieces import Line, Piece
from graph.writing.wording import capitalised, listed
from query import Operation, Query
from query.figures import Figure
from query.statistics.queries import MarketQuery
from review.drafts import Cell, Exhibit

_SAME_CLOSE = 10  # days
_NAMED = 5  # companies in a screen's sentence


def write_leaders(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    """Write the sentences of a comparison without its table, and mark calendarised estimates as such."""
    found = [(topic_of(one.need), one) for one in findings if isinstance(one.need, Query)]
    estimated = {topic for topic, finding in found if any(map(is_estimate, finding.figures))}

    def marked(figure: Figure) -> Figure:
        return figure.model_copy(update={"metric": say("calendarised", language, metric=figure.metric)})

    named = [
        replace(one, figures=tuple(map(marked, one.figures))) if topic in estimated else one for topic, one in found
    ]
    return replace(write_figures(task, named, language), exhibits=())


def write_peers(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    """Columns and rows are in the order in which they were asked for, whatever is missing."""
    queries = [need for need in task.needs if isinstance(need, Query) and need.company]
    topics: dict[object, dict[Company | None, Figure]] = {topic_of(query): {} for query in queries}
    for finding in findings:
        if isinstance(finding.need, Query) and finding.figures:
            topics[topic_of(finding.need)][finding.need.company] = _shown(finding.need, finding.figures[0], language)
    companies = list(dict.fromkeys(query.company for query in queries if query.company))
    columns = {company: _usual([row[company] for row in topics.values() if company in row]) for company in companies}
    rows = [
        (_label(held, columns, language), *(held.get(company, say("blank", language)) for company in companies))
        for held in topics.values()
        if held
    ]
    header = []
    for company, period in columns.items():
        name = company.called(language)
        name = say("column", language, company=name, period=show_period(period, language, False)) if period else name
        estimated = any(is_estimate(row[company]) for row in topics.values() if company in row)
        header.append(say("estimated", language, column=name) if estimated else name)
    currencies = {figure.quantity.unit.currency for row in topics.values() for figure in row.values()} - {None}
    return Piece(
        exhibits=(Exhibit(title=say("peers", language), header=("", *header), rows=tuple(rows)),) if rows else (),
        notes=(say("currencies", language),) if len(currencies) > 1 else (),
    )


def write_screen(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    """Write a screen's sentence and table. Each company's first need is the figure that orders the companies."""
    cells: dict[Company | None, list[Figure | None]] = {}
    for finding in findings:
        if isinstance(need := finding.need, Query | MarketQuery):
            figure = _shown(need, finding.figures[0], language) if finding.figures else None
            cells.setdefault(need.company, []).append(figure)
    table = [(own[0], own) for own in cells.values() if own[0]]
    if not table:
        return Piece()
    columns = [next(filter(None, column), None) for column in zip(*(own for _, own in table), strict=True)]
    rows: list[tuple[Cell, ...]] = [
        (
            first.company,
            listed((show_period(one, language, dates=False) for one in _periods(own)), language),
            *(figure or say("blank", language) for figure, column in zip(own, columns, strict=True) if column),
        )
        for first, own in table
    ]
    header = say("company", language), say("period", language), *(capitalised(one.metric) for one in columns if one)
    (outcome,) = task.places
    named = [first for first, _ in table[:_NAMED]]
    entries = (
        say("entry", language, company=one.company, value=one.shown, period=show_period(one.period, language, False))
        for one in named
    )
    key = "lead_passing_more" if outcome == "passing" and table[_NAMED:] else f"lead_{outcome}"
    text = say(key, language, metric=named[0].metric, entries=listed(entries, language))
    title = say({"passing": "passing", "none": "nearest"}.get(outcome, "ranking"), language)
    figures = [figure for _, own in table for figure in own if figure]
    defined = (sentences.definitions(one, language)[:1] for one in columns if one)
    return Piece(
        lines=(Line(sentences.claim_of(text, named), task.weight, tuple(named)),),
        exhibits=(Exhibit(title=title, header=header, rows=tuple(rows)),),
        notes=(*(one for each in defined for one in each), *sentences.remarks(figures, language)),
    )


def _shown(query: Query | MarketQuery, figure: Figure, language: Language) -> Figure:
    moves = isinstance(query, Query) and query.operation in (Operation.GROWTH, Operation.CHANGE)
    return (sentences.printed_move if moves else sentences.printed)(figure, language)


def _periods(figures: Iterable[Figure | None]) -> list[Period]:
    """The distinct periods of some figures. A balance's date is left out if one of the spans ends on it."""
    periods = sorted((figure.period for figure in figures if figure), key=lambda period: period.instant)
    return [one for at, one in enumerate(periods) if not any(_covers(other, one) for other in periods[:at])]


def _usual(figures: Sequence[Figure]) -> Period | None:
    return max(_periods(figures), key=lambda period: sum(_covers(period, one.period) for one in figures), default=None)


def _covers(column: Period | None, period: Period) -> bool:
    return (
        column is not None
        and abs((column.end - period.end).days) <= _SAME_CLOSE
        and period.months in (0, column.months)
    )


def _label(held: Mapping[Company | None, Figure], columns: Mapping[Company, Period | None], language: Language) -> str:
    """A row's label, with the dates of any cells that are not of their column's period."""
    label = capitalised(next(iter(held.values())).metric)
    others = {
        figure.company: show_period(figure.period, language, dates=False)
        for company, figure in held.items()
        if company and not _covers(columns[company], figure.period)
    }
    if not others:
        return label
    dates = [say("column", language, company=company, period=period) for company, period in others.items()]
    if len(others) == len(held) and len(set(others.values())) == 1:
        dates = list(others.values())[:1]
    return say("other_dates", language, label=label, dates=say("semicolon", language).join(dates))
