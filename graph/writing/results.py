"""Write up a period's results against a year earlier, with the company's own account of each large move."""

from collections.abc import Sequence
from dataclasses import replace

from finance.facts import Measure
from finance.language import Language
from finance.period_text import find_periods
from finance.quantities import Dimension
from finance.quantity_text import find_quantities
from graph.quoting.phrasing import any_of, phrases
from graph.tasks import Finding, Quote, Scan, Task
from graph.writing import sentences
from graph.writing.figures import disagreements, gaps_of
from graph.writing.pieces import Line, Piece
from graph.writing.quotations import quotation
from graph.writing.rows import Row, rows_of
from graph.writing.tables import tabulate
from graph.writing.wording import listed, say
from review.claims import Calculation
from review.figures import Operation, Want

_LARGE_GROWTH, _LARGE_POINTS = 10, 1  # per cent for an amount, and percentage points for a rate
_OPENING = len("The increase in our ")
_MINOR = 20  # a segment this many times smaller than the largest moves nothing


def write_results(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    current = [finding.figures[0] for finding in findings if finding.figures and _is_current(finding, task)]
    rows = _without_echoes([row for row in rows_of(findings) if row.last in current and _is_as_asked(row)])
    if not rows:
        return Piece(missing=gaps_of(task, [finding for finding in findings if _is_current(finding, task)]))

    lines: list[Line] = []
    unexplained = []
    tabled = len(rows) > 1
    for place, row in enumerate(_told(rows, task)):
        lines.append(
            Line(sentences.moved(row, language, dates=not place), _weight(row, place, task), (row.last,), tabled)
        )
        for twin in rows:
            if twin.want.measure is not Measure.STATUTORY and twin.want.metric == row.want.metric:
                lines.append(Line(sentences.moved(twin, language, dates=False), 0, (twin.last,), tabled, follows=True))
        if scanned := _scan_for(row, findings):
            scan, quotes = scanned
            wanted = _size(row) >= 1 or not task.title  # A person's question has no title, and may be about any move.
            if quote := next((quote for quote in quotes if _accounts_for(quote, row, scan.about, wanted)), None):
                topic = say("explanation", language, metric=row.last.metric)
                lines.append(replace(quotation(quote, language, topic), follows=True))
            elif wanted:
                unexplained.append(row.last.metric)

    figures = [figure for row in rows for figure in row.figures]
    return Piece(
        lines=(*lines, *disagreements(figures, language)),
        exhibits=(tabulate(rows, language, task.title),) if tabled or not lines else (),
        uncovered=say("unexplained", language, metrics=listed(unexplained[: task.told], language))
        if unexplained
        else "",
        notes=(
            *(definition for row in rows for definition in sentences.definitions(row.last, language)),
            *sentences.remarks(figures, language),
        ),
    )


def _is_current(finding: Finding, task: Task) -> bool:
    period = next(need.period for need in task.needs if isinstance(need, Want))
    return isinstance(finding.need, Want) and finding.need.period == period and not finding.derived


def _is_as_asked(row: Row) -> bool:
    """Organic growth is the company's own rate. Worked out from two adjusted levels, it would be something else."""
    adjusted_rate = row.want.operation is Operation.GROWTH and row.want.measure is not Measure.STATUTORY
    return not (adjusted_rate and isinstance(row.last.support, Calculation))


def _without_echoes(rows: list[Row]) -> list[Row]:
    """Two names that lead to one figure, as net income does with no minorities, make one row."""
    distinct: dict[object, Row] = {}
    for row in rows:
        distinct.setdefault((row.last.quantity.value, row.last.quantity.unit, row.want.qualifier), row)
    return list(distinct.values())


def _told(rows: list[Row], task: Task) -> list[Row]:
    """The first few, and then the large moves among the rest, the largest first."""
    reported = [row for row in rows if row.want.measure is Measure.STATUTORY]
    least = rows[0].last.quantity.value / _MINOR
    rest = [
        row
        for row in reported[task.told :]
        if _size(row) >= 1 and (not row.want.qualifier or row.last.quantity.value > least)
    ]
    return [*reported[: task.told], *sorted(rest, key=_size, reverse=True)] if task.told else []


def _size(row: Row) -> float:
    """Its move, as a multiple of the smallest that counts as large."""
    if row.move is None or not (row.is_rate or row.is_amount):
        return 0
    return float(abs(row.move.quantity.value)) / (_LARGE_POINTS if row.is_rate else _LARGE_GROWTH)


def _weight(row: Row, place: int, task: Task) -> float:
    """The framework's own order leads. The rest rank by how far they moved."""
    return task.weight * (1 - 0.04 * place if place < task.told else 0.6 + 0.03 * min(_size(row), 5))


def _scan_for(row: Row, findings: Sequence[Finding]) -> tuple[Scan, tuple[Quote, ...]] | None:
    for finding in findings:
        if isinstance(finding.need, Scan) and finding.need.explains == row.want.metric:
            return finding.need, finding.quotes
    return None


def _accounts_for(quote: Quote, row: Row, names: tuple[str, ...], wanted: bool) -> bool:
    """A sentence with the metric's name may be about a segment or another year. Its own figures tell.

    One with no figures is taken only where a reason is `wanted`, and must open with one of `names`.
    """
    text = quote.evidence.quote
    first, last = row.figures[0].quantity, row.last.quantity
    ours = [abs(last), *([abs(row.move.quantity)] if row.move else [])]
    stated = [
        abs(mention.quantity)
        for mention in find_quantities(text)
        if mention.quantity.unit.dimension is not Dimension.NUMBER
    ]
    change = abs(last.value - first.value)
    agreeing = [
        one
        for one in stated
        for value in (*(quantity.value for quantity in ours), change)
        if value and abs(one.value - value) * 2 <= one.step + last.step * (value == change)
    ]
    opening = any_of(names).search(text)
    opens = bool(opening and opening.start() <= _OPENING and any_of(phrases("moves")).search(text))
    if stated:  # One digit agrees by chance too often to be enough alone.
        return any(opens or one.value >= 10 * one.step for one in agreeing)
    years = {mention.year for mention in find_periods(text) if mention.year}
    return opens and wanted and (not years or max(years) == row.last.period.fiscal_year)
