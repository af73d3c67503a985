"""The coder computes what no source states: formulas, price statistics, moves between periods, and charts."""

from dataclasses import replace

from langgraph.runtime import Runtime

from finance.language import Language
from graph.agents.researcher import is_stated
from graph.state import Assignment, State
from graph.tasks import Plot, Task
from graph.tools.built_in import chart_prices, draw_chart, look_up, measure_prices
from graph.turns import Context, ToolTurn
from graph.writing.plots import has_moves, moves, plots
from graph.writing.rows import Row, rows_of
from graph.writing.sentences import title_of
from graph.writing.template import template_of
from query import Query
from query.statistics.queries import MarketQuery

_MOST_CHARTS = 4  # for a request; a framework's question has one


def has_work(task: Task) -> bool:
    return bool(task.plot) or has_moves(task) or not all(map(is_stated, task.needs))


def compute(state: Assignment, runtime: Runtime[Context]) -> State:
    number, outline = state["number"], state["outline"]
    task = outline.tasks[number]
    turn = ToolTurn("coder", runtime.context, state)

    markets = [need for need in task.needs if isinstance(need, MarketQuery)]
    findings = [turn.call(look_up, need) for need in task.needs if isinstance(need, Query) and not is_stated(need)]
    findings += [turn.call(measure_prices, query) for query in markets]

    def rows() -> list[Row]:
        return rows_of(task.in_order(template_of(turn.shelf).termed([*state["findings"], *findings])))

    if has_moves(task):
        findings += [replace(turn.call(look_up, query), derived=True) for query in moves(rows(), task)]

    if task.plot is Plot.PRICES:
        findings.append(turn.call(chart_prices, None, markets))
    elif task.plot:
        for kind, group in list(plots(task.plot, rows()))[: 1 if task.title else _MOST_CHARTS]:
            series = [row.figures for row in group]
            findings.append(turn.call(draw_chart, None, kind.value, _title(group, outline.language), series))
    return {"findings": findings, "worked": {("coder", number)}, "steps": [turn.step()]}


def _title(rows: list[Row], language: Language) -> str:
    return title_of([figure for row in rows for figure in row.figures], language)
