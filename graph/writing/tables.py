"""Rows of figures as tables."""

from collections.abc import Sequence

from finance.language import Language
from finance.periods import Period
from finance.printing import show_period
from graph.rows import Row
from graph.writing.sentences import printed, span_of, title_of
from graph.writing.wording import capitalised, say
from review.claims import Figure
from review.drafts import Exhibit


def tabulate(rows: Sequence[Row], language: Language, title: str = "") -> Exhibit:
    """Periods run across. Where each company has one period, the companies run across instead."""
    figures = [figure for row in rows for figure in row.figures]
    title = (
        say("titled", language, title=title, detail=span_of(figures, language))
        if title
        else title_of(figures, language)
    )
    companies = list(dict.fromkeys(row.last.company for row in rows))
    if len(companies) > 1 and all(len(row.figures) == 1 for row in rows):
        return _by_company(rows, title, language)
    return _by_period(rows, title, language, named=len(companies) > 1)


def cell(figure: Figure | None, language: Language, signed: bool = False) -> Figure | str:
    return printed(figure, language, signed) if figure else say("blank", language)


def _by_period(rows: Sequence[Row], title: str, language: Language, named: bool) -> Exhibit:
    figures = sorted((figure for row in rows for figure in row.figures), key=lambda figure: figure.period.end)
    flows = {figure.period.key: figure.period for figure in figures if not figure.period.instant}
    # A balance stands under the span that it closes, so that a year is one column.
    closed = {period.end: key for key, period in flows.items()}

    def column(period: Period) -> object:
        return closed.get(period.end, period.key) if period.instant else period.key

    columns = {column(figure.period): flows.get(column(figure.period), figure.period) for figure in figures}
    has_moves = any(row.move for row in rows)
    body = []
    for row in rows:
        held = {column(figure.period): figure for figure in row.figures}
        label = (
            say("row", language, company=row.last.company, metric=row.last.metric)
            if named
            else capitalised(row.last.metric)
        )
        on_the_year = len(held) == 1 and len(columns) <= 2
        spans_all = on_the_year or held.keys() >= {next(iter(columns)), next(reversed(columns))}
        move = [cell(row.move if spans_all else None, language, signed=True)] if has_moves else []
        body.append((label, *(cell(held.get(key), language) for key in columns), *move))
    labels = [show_period(period, language, dates=period.instant and not named) for period in columns.values()]
    return Exhibit(title=title, header=("", *labels, *[say("change", language)] * has_moves), rows=tuple(body))


def _by_company(rows: Sequence[Row], title: str, language: Language) -> Exhibit:
    periods: dict[str, Period] = {}
    topics: dict[object, dict[str, Figure]] = {}
    for row in sorted(rows, key=lambda row: row.last.period.instant):
        periods.setdefault(row.last.company, row.last.period)
    for row in rows:
        topics.setdefault(row.topic, {})[row.last.company] = row.last
    header = [
        say("row", language, company=company, metric=show_period(period, language))
        for company, period in periods.items()
    ]
    body = [
        (capitalised(next(iter(held.values())).metric), *(cell(held.get(company), language) for company in periods))
        for held in topics.values()
    ]
    return Exhibit(title=title, header=("", *header), rows=tuple(body))
