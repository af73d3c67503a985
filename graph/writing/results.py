"""Write up a period's results against a year earlier, with the company's own account of each large move."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from finance.facts import Measure
from finance.language import Language
from graph.quoting.phrasing import any_of, phrases
from graph.tasks import Finding, Quote, Scan, Task
from graph.writing import note, sentences
from graph.writing.explanations import drivers_of, explanation
from graph.writing.figures import disagreements, gaps_of
from graph.writing.pieces import Line, Piece
from graph.writing.quotations import quotation
from graph.writing.rows import Row, rows_of
from graph.writing.tables import tabulate
from graph.writing.wording import listed, say
from query import Operation, Query
from query.figures import Calculation, Figure

_LARGE_GROWTH, _LARGE_POINTS = 10, 1  # per cent for an amount, and percentage points for a rate
_NOTABLE = 0.3  # of a large move: enough to be told, if the company explains it
_MINOR = 50  # an amount this many times smaller than the first moves nothing
_MOST_OTHERS = 4


def write_results(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    rows = [_in_its_own_words(row) for row in current_rows(task, findings)]
    rows = [note.briefly(row) for row in rows] if task.title else rows
    if not rows:
        return Piece(missing=gaps_of(task, [finding for finding in findings if _is_current(finding, task)]))
    reported = [row for row in rows if row.query.measure is Measure.STATUTORY]
    reasons = {id(row): quote for row in reported if (quote := explanation(row, findings))}
    told = _told(reported, task, reasons)

    lines: list[Line] = []
    if task.headline and (leading := reported[: task.told]):
        told = []
        lines.append(Line(note.told(leading, language, dated=True), task.weight, tuple(one.last for one in leading)))
    for place, row in enumerate(told):
        twins = [one for one in rows if one not in reported and one.query.metric == row.query.metric]
        claim = (
            note.told([row, *twins], language, not place) if task.title else sentences.moved(row, language, not place)
        )
        gist = (row.last, *(twin.last for twin in twins))
        lines.append(Line(claim, _weight(row, place, task), gist, tabled=len(rows) > 1 and bool(task.title)))
        lines += reason_lines(reasons.get(id(row)), language)

    searched = any(isinstance(need, Scan) for need in task.needs)
    unexplained = list(_unexplained(told[: task.told], reported, reasons, task)) if searched else []
    return Piece(
        lines=(*lines, *disagreements([figure for row in rows for figure in row.figures], language)),
        exhibits=(tabulate(rows, language, task.title),) if len(rows) > 1 or not lines else (),
        uncovered=say("unexplained", language, metrics=listed(unexplained, language)) if unexplained else "",
        notes=sentences.notes_on(rows, language),
    )


def write_lines(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    """One-off rows, with both years' amounts and no growth rate."""
    rows = [
        Row(row.query, _as_said(note.briefly(row).figures if task.title else row.figures))
        for row in current_rows(task, findings)
    ]
    rows.sort(key=lambda row: -max(abs(one.quantity.value) for one in row.figures))
    lines = (
        Line(
            note.told([row], language) if task.title else sentences.moved(row, language, dates=False),
            0 if place and task.title else task.weight,
            tuple(row.figures),
        )
        for place, row in enumerate(rows)
    )
    return Piece(lines=tuple(lines))


def current_rows(task: Task, findings: Sequence[Finding]) -> list[Row]:
    """The rows that have the period asked for. Two metrics with the same value make one row."""
    current = {one.period.key for finding in findings if _is_current(finding, task) for one in finding.figures}
    distinct: dict[object, Row] = {}
    for row in rows_of(findings):
        if row.last.period.key in current and _is_as_asked(row):
            key = row.last.quantity.value, row.last.quantity.unit, row.query.segment
            distinct.setdefault(key if row.last.quantity.value else row.query.metric, row)
    return list(distinct.values())


def reason_lines(quote: Quote | None, language: Language) -> list[Line]:
    return [replace(quotation(quote, language, say("explanation", language)), follows=True, label="")] if quote else []


def _in_its_own_words(row: Row) -> Row:
    """ "Organic" and "core" say more than "adjusted" does."""
    printed = " ".join(f"{one.fact.label} {one.fact.column} {one.fact.section}" for one in row.last.facts)
    word = any_of(phrases("adjustments"), whole=True).search(printed)
    if row.query.measure is not Measure.ADJUSTED or not word:
        return row
    name = row.last.metric.replace(Measure.ADJUSTED, word[0].lower())
    return replace(row, figures=[one.model_copy(update={"metric": name}) for one in row.figures])


def _as_said(figures: list[Figure]) -> list[Figure]:
    """A gain that is printed among expenses has their opposite sign. Where the signs differ, one year had a loss."""
    label = figures[-1].metric
    gain = any_of(phrases("gains")).search(label) and not any_of(phrases("losses")).search(label)
    turned = gain and all(one.quantity.value <= 0 for one in figures)
    name = label[0].lower() + label[1:] if label.split()[0].istitle() else label
    return [
        one.model_copy(update={"metric": name, "quantity": abs(one.quantity) if turned else one.quantity})
        for one in figures
    ]


def _is_current(finding: Finding, task: Task) -> bool:
    period = next(need.period for need in task.needs if isinstance(need, Query))
    return isinstance(finding.need, Query) and finding.need.period == period and not finding.derived


def _is_as_asked(row: Row) -> bool:
    """Organic growth is the company's own rate. Worked out from two adjusted levels, it would be something else."""
    adjusted_rate = row.query.operation is Operation.GROWTH and row.query.measure is not Measure.STATUTORY
    return not (adjusted_rate and isinstance(row.last.support, Calculation))


def _told(reported: list[Row], task: Task, reasons: dict[int, Quote]) -> list[Row]:
    """The first few, and then the largest moves among the rest, of which the explained come first."""
    if not (task.told and reported):
        return []
    least = abs(reported[0].last.quantity.value) / _MINOR
    rest = [
        row
        for row in reported[task.told :]
        if _size(row) >= (_NOTABLE if id(row) in reasons else 1)
        and (
            not row.is_amount
            or abs(row.last.quantity.value) >= least
            or row.last.quantity.unit != reported[0].last.quantity.unit
        )
    ]
    rest.sort(key=lambda row: (id(row) not in reasons, -_size(row)))
    return [*reported[: task.told], *rest[:_MOST_OTHERS]]


def _unexplained(told: list[Row], rows: list[Row], reasons: dict[int, Quote], task: Task) -> Iterator[str]:
    """A move whose drivers are explained counts as explained, and one that follows from another is not named again."""
    explained = {row.query.metric for row in rows if id(row) in reasons}
    # A person's question has no title, and may be about any move.
    large = [row for row in told if _size(row) >= 1 or not task.title]
    for row in large:
        drivers = set(drivers_of(row.query.metric))
        follows = any(other.query.metric in drivers for other in large)
        if not (follows or explained & {row.query.metric, *drivers}):
            yield row.last.metric


def _size(row: Row) -> float:
    """Its move, as a multiple of the smallest that counts as large."""
    if row.move is None or not (row.is_rate or row.is_amount):
        return 0
    return float(abs(row.move.quantity.value)) / (_LARGE_POINTS if row.is_rate else _LARGE_GROWTH)


def _weight(row: Row, place: int, task: Task) -> float:
    """The framework's own order leads. The rest rank by how far they moved."""
    return task.weight * (1 - 0.04 * place if place < task.told else 0.6 + 0.03 * min(_size(row), 5))
