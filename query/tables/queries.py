"""A table that is asked for, and the table that answers."""

from dataclasses import dataclass
from enum import StrEnum

from finance.companies import Company
from finance.periods import Period
from query.figures import Figure, Record


class By(StrEnum):
    """What a breakdown is by. Each is also a label of the parser, and a list in labels.yaml."""

    SEGMENT = "by_segment"
    REGION = "by_region"
    PRODUCT = "by_product"


class TableQuery(Record):
    """`rows` alone are shown as printed. With `metric` they are its parts, which are found if none is given."""

    company: Company | None = None
    rows: tuple[int, ...] = ()  # the id of one fact in each
    metric: str = ""
    by: By | None = None
    periods: tuple[Period, ...] = ()  # oldest first; none: the latest
    understood: float = 1  # the probability that it is the table that the asker's words meant


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    header: tuple[str, ...]
    rows: tuple[tuple[Figure | str | None, ...], ...]  # each starts with its label
    moves: frozenset[int] = frozenset()  # the columns of changes, which are printed with their signs
    parts: tuple[Figure, ...] = ()  # of a metric, in the last period

    @property
    def figures(self) -> tuple[Figure, ...]:
        return tuple(cell for row in self.rows for cell in row if isinstance(cell, Figure))
