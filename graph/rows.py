"""Findings grouped as a reader sees them: one company's one metric, period by period."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from finance.quantities import Dimension
from graph.tasks import Finding
from review.claims import Figure
from review.figures import Operation, Want


@dataclass(slots=True)
class Row:
    want: Want  # the first that asked for it
    figures: list[Figure] = field(default_factory=list)  # oldest first
    move: Figure | None = None  # from the first figure to the last

    @property
    def last(self) -> Figure:
        return self.figures[-1]

    @property
    def topic(self) -> tuple[object, ...]:
        """Equal for the rows that show one thing of different companies."""
        return self.want.metric, self.want.qualifier, self.want.operation, self.want.measure

    @property
    def is_rate(self) -> bool:
        return self.last.quantity.unit.dimension in (Dimension.PERCENT, Dimension.POINTS)

    @property
    def is_amount(self) -> bool:
        """Whether its move is best told as growth, where a ratio's is told as a difference."""
        ratios = (Dimension.MULTIPLE, Dimension.DAYS)
        return not self.is_rate and self.last.quantity.unit.dimension not in ratios


def rows_of(findings: Iterable[Finding]) -> list[Row]:
    """In the order in which they were asked for."""
    rows: dict[object, Row] = {}
    for finding in findings:
        want = finding.need
        if not isinstance(want, Want) or not finding.figures:
            continue
        figure = finding.figures[0]
        operation = Operation.LEVEL if finding.derived else want.operation
        subject = (want.company, want.metric, want.qualifier, want.expression, want.scope, want.basis, want.measure)
        row = rows.setdefault((*subject, operation), Row(want))
        if finding.derived:
            row.move = figure
        elif all(figure.period.key != other.period.key for other in row.figures):
            row.figures.append(figure)
    for row in rows.values():
        row.figures.sort(key=lambda figure: figure.period.end)
    return list(rows.values())
