"""Which moves are worked out from rows of figures, and which rows share a chart."""

from collections.abc import Iterator

from graph.tasks import Form, Plot, Task
from graph.writing.rows import Row
from query import Operation, Query

_ON_THE_YEAR = (Form.RESULTS, Form.SEGMENTS)
_MOST_LINES = 3
_VISIBLE = 1000  # times smaller than the largest on its axis


def has_moves(task: Task) -> bool:
    return task.form in (Form.FIGURES, Form.CHANGES, *_ON_THE_YEAR) and len(task.needs) > 1


def moves(rows: list[Row], task: Task) -> Iterator[Query]:
    """Queries for each row's growth or change, where its first and last periods are of one length."""
    for row in rows:
        first, last = row.figures[0].period, row.last.period
        over = (first,) if len(row.figures) > 1 else ()
        if (
            (over or task.form in _ON_THE_YEAR)
            and row.query.operation is Operation.LEVEL
            and first.months == last.months
        ):
            operations = [Operation.GROWTH if row.is_amount else Operation.CHANGE]
            if row.is_amount and row.years > 1 and first.part is last.part:
                operations.append(Operation.CAGR)
            for operation in operations:
                yield row.query.model_copy(update={"operation": operation, "period": last, "over": over})
            if task.form in _ON_THE_YEAR and task.title and last.months == 3 and row.query.company:
                before = (row.query.company.calendar.previous(last),)
                yield row.query.model_copy(update={"operation": operations[0], "period": last, "over": before})


def plots(plot: Plot, rows: list[Row]) -> Iterator[tuple[Plot, list[Row]]]:
    """Which rows share a chart. An axis has one unit, so unlike currencies are never drawn against each other."""
    rows = [row.in_one_unit() for row in rows]
    if len({row.last.company for row in rows}) > 1:
        for group in _grouped(rows, by_metric=True):
            over_time = plot is not Plot.PEERS and all(len(row.figures) > 1 for row in group)
            if len(group) > 1 and (over_time or plot is not Plot.LINE):
                yield (Plot.LINE, group) if over_time else (Plot.PEERS, [Row(row.query, [row.last]) for row in group])
        return
    groups = [group for group in _grouped(rows) if len(group) > 1 or len(group[0].figures) > 1]
    if plot is not Plot.FITTING:  # A framework's chart is of the first few metrics that have a history.
        least = 3 if plot is Plot.BAR_AND_LINE and all(len(row.figures) < 3 for row in rows) else 2
        groups = [group[:_MOST_LINES] for group in _grouped([row for row in rows if len(row.figures) >= least])]
    amounts = next((group for group in groups if group[0].is_amount), None)
    rates = next((group for group in groups if group[0].is_rate), None)
    if amounts and rates and plot in (Plot.FITTING, Plot.BAR_AND_LINE):
        yield Plot.BAR_AND_LINE, amounts + rates if plot is Plot.FITTING else [amounts[0], rates[0]]
        groups = [group for group in groups if group is not amounts and group is not rates]
    for group in groups:
        fitting = Plot.BAR if group[0].is_amount or len(group[0].figures) == 1 else Plot.LINE
        yield (plot if plot in (Plot.LINE, Plot.BAR) else fitting), group


def _grouped(rows: list[Row], by_metric: bool = False) -> list[list[Row]]:
    """By unit. An amount too small to show on the axis of the largest is drawn apart."""
    groups: dict[object, list[Row]] = {}
    for row in rows:
        unit = row.last.quantity.unit
        largest = max(abs(one.last.quantity.value) for one in rows if one.last.quantity.unit == unit)
        lost = not by_metric and max(abs(one.quantity.value) for one in row.figures) * _VISIBLE < largest
        groups.setdefault((unit, by_metric and row.topic, lost), []).append(row)
    return list(groups.values())
