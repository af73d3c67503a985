"""A sheet before it is written: rows of figures by period."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from finance.language import Catalogue
from finance.periods import QUARTERS, SHAPES, Part, Period
from finance.sources import StoredFact
from query.figures import Figure

say = Catalogue("workflows", "workbook/wording.yaml")

Column = tuple[int, Part]  # a fiscal year, and a part of it
_ON_A_PAGE = 7


@dataclass(frozen=True)
class Cell:
    figure: Figure
    sign: int = 1  # -1 where the statement prints it with the other sign, as it does an outflow


@dataclass(frozen=True)
class Row:
    name: str
    cells: dict[Column, Cell]
    heading: str = ""
    total: bool = False


@dataclass(frozen=True)
class Sheet:
    key: str  # of its name in the catalogue
    rows: list[Row] = field(default_factory=list)

    @property
    def columns(self) -> list[Column]:
        """Years, then quarters, then halves and nine months; each oldest first."""
        held = {column for row in self.rows for column in row.cells}
        return sorted(held, key=lambda column: (group_of(column), column[0], SHAPES[column[1]]))

    @property
    def latest_columns(self) -> list[Column]:
        """As many as a page has room for, newest first."""
        return sorted(self.columns, key=lambda column: (column[0], SHAPES[column[1]]), reverse=True)[:_ON_A_PAGE]

    @property
    def printed(self) -> "Sheet":
        """The sheet without its derived figures."""
        rows = (
            replace(
                row, cells={at: cell for at, cell in row.cells.items() if isinstance(cell.figure.support, StoredFact)}
            )
            for row in self.rows
        )
        return Sheet(self.key, [row for row in rows if row.cells])

    def period(self, column: Column) -> Period:
        """The dates of a column, as a source prints them where one does."""
        figures = [row.cells[column].figure for row in self.rows if column in row.cells]
        own = [figure for figure in figures if column_of(figure.period) == column] or figures
        return min(own, key=lambda figure: (figure.period.instant, figure.printed != [figure])).period


def group_of(column: Column) -> int:
    return 0 if column[1] is Part.YEAR else 1 if column[1] in QUARTERS else 2


def column_of(period: Period) -> Column:
    return period.fiscal_year, period.part


def is_regular(period: Period) -> bool:
    return period.part in SHAPES and bool(period.fiscal_year)


def with_derivable(columns: Iterable[Column]) -> set[Column]:
    """The columns, plus the year, quarters and half that may be derived in each year that has several."""
    held = set(columns)
    wanted = set(held)
    for year in {year for year, _ in held}:
        parts = {part for other, part in held if other == year}
        if len(parts) > 1:
            halves = [Part.H2] if parts.isdisjoint(QUARTERS) else []
            wanted |= {(year, part) for part in (Part.YEAR, *QUARTERS, *halves)}
    return wanted
