"""Set a writer's figures out as a table. Code writes every label, so no figure can stand under another's."""

from collections.abc import Sequence
from math import isclose

from finance.errors import BadInput
from finance.language import Language
from finance.printing import show_period
from graph.team.wording import say
from graph.writing.sentences import forecast_of, printed_move, title_of
from graph.writing.wording import capitalised
from query.figures import Calculation, Figure
from review.drafts import Exhibit
from review.exports.spans import span_of

Place = tuple[str, str]  # a row and a column


def laid_out(figures: Sequence[Figure], language: Language) -> Exhibit:
    """A row for each line and a column for each period. Companies with one period each get a column each."""
    companies = {one.company for one in figures}
    several = len(companies) > 1
    periods = [_column(one, figures, language) for one in figures]
    dated = {(one.company, period) for one, period in zip(figures, periods, strict=True)}
    across = several and len(dated) == len(companies) and len({one.metric.lower() for one in figures}) > 1
    rows: dict[str, str] = {}  # the first spelling of each name
    cells: dict[Place, Figure] = {}
    moves = set[Place]()
    for figure, period in zip(figures, periods, strict=True):
        move = None if across else _moved(figure, figures)
        line = move[1] if move else figure
        name = _row(line, several and not across)
        place = rows.setdefault(name.lower(), name), f"{figure.company} {period}".strip() if across else period
        if move:
            first, last = (_column(one, figures, language) for one in move)
            beside = place[0], say("against", language, first=first, last=last)
            if beside in cells:  # A line may have both a change and a growth.
                place = _row(figure, several), period
            else:
                place, figure = beside, printed_move(figure, language)
                moves.add(place)
        if cells.setdefault(place, figure).quantity.value != figure.quantity.value:
            raise BadInput(f"Two figures would stand at {', '.join(place)}.")
    ordered = cells if across else sorted(cells, key=lambda place: (place in moves, cells[place].period.end))
    columns = dict.fromkeys(column for _, column in ordered)
    return Exhibit(
        title=title_of([cells[place] for place in cells if place not in moves], language),
        header=("", *columns),
        rows=tuple(
            (row, *(cells.get((row, column), "") for column in columns)) for row in dict.fromkeys(r for r, _ in cells)
        ),
    )


def _row(figure: Figure, with_company: bool) -> str:
    forecast = forecast_of(figure)
    name = [figure.company * with_company, figure.metric, f"({forecast.author})" if forecast else ""]
    return capitalised(" ".join(filter(None, name)))


def _column(figure: Figure, table: Sequence[Figure], language: Language) -> str:
    """A balance stands under the period that it closes. A sum or a growth over several periods has its whole span."""
    period, first = figure.period, span_of(figure).first
    if period.instant and first == period:
        closed = (one.period for one in table if one.period.end == period.end and not one.period.instant)
        first = period = max(closed, key=lambda one: one.months, default=period)
    start, end = (show_period(one, language, dates=False) for one in (first, period))
    return end if start == end else say("span", language, first=start, last=end)


def _moved(figure: Figure, table: Sequence[Figure]) -> tuple[Figure, Figure] | None:
    """For the change or growth of one of the table's lines: where it starts, and that line's figure."""
    inputs = figure.support.inputs.values() if isinstance(figure.support, Calculation) else ()
    ends = sorted(inputs, key=lambda one: one.period.end)
    if len(ends) != 2 or ends[0].metric.lower() != ends[1].metric.lower() or ends[0].period.end == ends[1].period.end:
        return None
    line = next((one for one in table if one.support == ends[1].support), None)
    first, last = (float(one.quantity.value) for one in ends)
    moves = [last - first, *([100 * (last / first - 1)] if first else [])]
    return (ends[0], line) if line and any(isclose(figure.quantity.value, one, rel_tol=1e-6) for one in moves) else None
