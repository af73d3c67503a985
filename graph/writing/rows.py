"""Findings grouped as a reader sees them: one company's one metric, period by period."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from finance.facts import Form
from finance.quantities import RATES, Dimension
from finance.sources import StoredFact
from graph.quoting.phrasing import any_of, phrases
from graph.tasks import Finding
from query import Lack, Operation, Query
from query.figures import Calculation, Figure

# A printed label's numbering, lead-in and footnote marks.
_CLUTTER = re.compile(
    r"(?:^|(?<= ))(?:[一二三四五六七八九十]+、|[（(][一二三四五六七八九十\d]+[)）][、.]?"
    r"|\d{1,2}、|(?:其中|加|减)[：:]|[–—-] )\s*"
    r"|[（(](?:[a-z]|\d|注\d?|%|[^()（）]{0,6}元|元[/／]股|[^()（）]*号填列)[)）]|[*®™•◦●▪]"
)


@dataclass(slots=True)
class Row:
    query: Query  # the first that asked for it
    figures: list[Figure] = field(default_factory=list)  # oldest first
    move: Figure | None = None  # from the first figure to the last
    on_quarter: Figure | None = None  # its last quarter's move on the quarter before
    pace: Figure | None = None  # that move as a yearly rate, where it took several years
    cut: str = ""  # why its earlier figures were left out

    @property
    def last(self) -> Figure:
        return self.figures[-1]

    @property
    def years(self) -> int:
        return round((self.last.period.end - self.figures[0].period.end).days / 365)

    @property
    def topic(self) -> tuple[object, ...]:
        """Equal for the rows that show one thing of different companies."""
        return self.query.metric or self.last.metric, self.query.segment, self.query.operation, self.query.measure

    @property
    def is_rate(self) -> bool:
        return self.last.quantity.unit.dimension in RATES

    @property
    def is_amount(self) -> bool:
        """Whether its move is best told as growth, where a ratio's is told as a difference."""
        ratios = (Dimension.MULTIPLE, Dimension.DAYS)
        return not self.is_rate and self.last.quantity.unit.dimension not in ratios

    def in_one_unit(self) -> "Row":
        """Without earlier figures in another currency or unit than the last."""
        return replace(self, figures=[one for one in self.figures if one.quantity.unit == self.last.quantity.unit])


def clean_label(label: str) -> str:
    return " ".join(_CLUTTER.sub("", label).split()) or label


def rows_of(findings: Iterable[Finding]) -> list[Row]:
    """In the order in which they were asked for. Where one name led to two line items, each has its own row."""
    rows: dict[object, Row] = {}
    for finding in findings:
        query = finding.need
        if isinstance(query, Query) and finding.derived and finding.lack is Lack.UNLIKE:
            _cut_at_split(rows.values(), query, finding.gap)
        if not isinstance(query, Query) or not finding.figures:
            continue
        figure = finding.figures[0]
        figure = figure.model_copy(update={"metric": clean_label(figure.metric)})
        if finding.derived:
            for row in rows.values():
                own = _subject(row.query) == _subject(query) and row.query.operation is Operation.LEVEL
                if not own or row.last.period != query.period:
                    continue
                if query.over and query.over[0].key != row.figures[0].period.key:
                    row.on_quarter = figure if row.last.quantity.value > 0 else None
                elif _is_move_of(row, figure):
                    _moved(row, figure, query.operation)
            continue
        row = rows.setdefault((_subject(query), query.operation, figure.metric), Row(query))
        if all(figure.period.key != other.period.key for other in row.figures):
            row.figures = sorted([*row.figures, figure], key=lambda one: one.period.end)
    for row in rows.values():
        # A column headed only "Change" may be on the quarter, which shows when the two moves are equal.
        printed = row.move if len(row.figures) == 1 else None
        if printed and row.on_quarter and printed.quantity.agrees_with(row.on_quarter.quantity):
            row.move = None
    return list(rows.values())


def _cut_at_split(rows: Iterable[Row], move: Query, why: str) -> None:
    """Per-share figures on two share counts would read as a rise or a fall, even with no growth rate beside them."""
    for row in rows:
        if _subject(row.query) == _subject(move) and row.last.quantity.unit.dimension is Dimension.PER_SHARE:
            row.figures, row.cut = [row.last], row.cut or why


def _moved(row: Row, move: Figure, operation: Operation) -> None:
    """Attach a move unless it crosses zero. The row's ends become the move's inputs, which share one basis."""
    if row.is_amount and row.figures[0].quantity.value * row.last.quantity.value < 0:
        return
    if operation is Operation.CAGR:
        row.pace = move
        return
    row.move = move
    inputs = move.support.inputs.values() if isinstance(move.support, Calculation) else ()
    ends = {figure.period.key: figure for figure in inputs}
    for place in (0, -1):
        own = row.figures[place]
        row.figures[place] = ends.get(own.period.key, own).model_copy(update={"metric": own.metric})


def _is_move_of(row: Row, move: Figure) -> bool:
    """With no earlier figure, accept a printed change only from the same source, line and segment."""
    if len(row.figures) > 1:
        return True
    level, change = row.last.support, move.support
    if not (isinstance(level, StoredFact) and isinstance(change, StoredFact)):
        return False
    said = change.fact.quote if change.fact.form is Form.PROSE else ""
    if any_of(phrases("on_the_quarter")).search(said) and not any_of(phrases("on_the_year")).search(said):
        return False
    return (level.source, level.fact.item, level.fact.segment) == (change.source, change.fact.item, change.fact.segment)


def _subject(query: Query) -> tuple[object, ...]:
    line = query.metric, query.segment, query.row, query.expression, *map(_subject, query.inputs.values())
    return query.company, *line, query.scope, query.basis, query.measure
