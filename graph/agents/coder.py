"""The coder computes what no source states: formulas, price statistics, moves between periods, and charts."""

from collections.abc import Iterator
from dataclasses import replace

from langgraph.runtime import Runtime

from finance.language import Language
from graph.agents.researcher import find_figure, is_stated
from graph.markets.wants import MarketWant
from graph.state import Assignment, State
from graph.tasks import Finding, Form, Plot, Task
from graph.tools import Bench, draw_chart, measure_prices
from graph.turns import Context, Turn
from graph.writing.rows import Row, rows_of
from graph.writing.sentences import title_of
from graph.writing.template import template_of
from review.figures import Operation, Want

_MOST_CHARTS = 4  # for a request; a framework's question has one


def has_work(task: Task) -> bool:
    return bool(task.plot) or _has_moves(task) or not all(map(is_stated, task.needs))


def compute(state: Assignment, runtime: Runtime[Context]) -> State:
    number, outline = state["number"], state["outline"]
    task = outline.tasks[number]
    turn = Turn("coder", runtime.context, number)
    bench = Bench(state["shelf"], outline.language)

    markets = [need for need in task.needs if isinstance(need, MarketWant)]
    findings = [find_figure(need, turn, bench) for need in task.needs if isinstance(need, Want) and not is_stated(need)]
    findings += [_measure(want, turn, bench) for want in markets]
    rows = rows_of(task.in_order(template_of(bench.shelf).termed([*state["findings"], *findings])))
    if _has_moves(task):
        findings += [replace(find_figure(want, turn, bench), derived=True) for want in _moves(rows, task)]

    if task.plot is Plot.PRICES:
        findings.append(turn.call(draw_chart, replace(bench, markets=markets), None, kind=Plot.PRICES.value))
    elif task.plot:
        for kind, group in list(_plots(task.plot, rows))[: 1 if task.title else _MOST_CHARTS]:
            plotted = replace(bench, plotted=[row.figures for row in group])
            findings.append(
                turn.call(draw_chart, plotted, None, kind=kind.value, title=_title(group, outline.language))
            )
    return {"findings": findings, "worked": {("coder", number)}, "steps": [turn.step()]}


def _has_moves(task: Task) -> bool:
    return task.form in (Form.FIGURES, Form.RESULTS, Form.CHANGES) and len(task.needs) > 1


def _measure(want: MarketWant, turn: Turn, bench: Bench) -> Finding:
    dates = want.model_dump(mode="json", include={"start", "end"})
    bench = replace(bench, markets=[want])
    return turn.call(measure_prices, bench, want, instrument=want.company.name, statistic=want.statistic, **dates)


def _moves(rows: list[Row], task: Task) -> Iterator[Want]:
    """How far each row went, where its two ends are spans of one length. A result may state its own growth."""
    for row in rows:
        first, last = row.figures[0].period, row.last.period
        over = (first,) if len(row.figures) > 1 else ()
        if (
            (over or task.form is Form.RESULTS)
            and row.want.operation is Operation.LEVEL
            and first.months == last.months
        ):
            operation = Operation.GROWTH if row.is_amount else Operation.CHANGE
            yield row.want.model_copy(update={"operation": operation, "period": last, "over": over})


def _plots(plot: Plot, rows: list[Row]) -> Iterator[tuple[Plot, list[Row]]]:
    """Which rows share a chart. An axis has one unit, so unlike currencies are never drawn against each other."""
    if len({row.last.company for row in rows}) > 1:
        for group in _grouped(rows, by_metric=True):
            over_time = plot is not Plot.PEERS and all(len(row.figures) > 1 for row in group)
            if len(group) > 1 and (over_time or plot is not Plot.LINE):
                yield (Plot.LINE, group) if over_time else (Plot.PEERS, [Row(row.want, [row.last]) for row in group])
        return
    groups = [group for group in _grouped(rows) if len(group) > 1 or len(group[0].figures) > 1]
    if plot is not Plot.FITTING:  # A framework's chart is of the first few metrics that have a history.
        groups = [group[:3] for group in _grouped([row for row in rows if len(row.figures) > 1])]
    amounts = next((group for group in groups if group[0].is_amount), None)
    rates = next((group for group in groups if group[0].is_rate), None)
    if amounts and rates and plot in (Plot.FITTING, Plot.BAR_AND_LINE):
        yield Plot.BAR_AND_LINE, amounts + rates if plot is Plot.FITTING else [amounts[0], rates[0]]
        groups = [group for group in groups if group is not amounts and group is not rates]
    for group in groups:
        fitting = Plot.BAR if group[0].is_amount or len(group[0].figures) == 1 else Plot.LINE
        yield (plot if plot in (Plot.LINE, Plot.BAR) else fitting), group


def _grouped(rows: list[Row], by_metric: bool = False) -> list[list[Row]]:
    groups: dict[object, list[Row]] = {}
    for row in rows:
        groups.setdefault((row.last.quantity.unit, by_metric and row.topic), []).append(row)
    return list(groups.values())


def _title(rows: list[Row], language: Language) -> str:
    return title_of([figure for row in rows for figure in row.figures], language)
