"""The researcher finds what sources state: reported figures, forecasts and sentences."""

from collections.abc import Callable
from functools import cache

from langgraph.runtime import Runtime

from finance.formulas import load_formulas
from graph.state import Assignment, State
from graph.tasks import Compare, Forecasts, Need, Scan, Search, Task
from graph.tools.built_in import (
    Result,
    compare_sources,
    list_forecasts,
    look_up,
    read_table,
    scan_sources,
    search_passages,
    track_guidance,
)
from graph.turns import Context, ToolTurn
from query import Operation, Query
from query.guidance import GuidanceQuery
from query.tables import TableQuery

_TOOLS: dict[type, Callable[..., Result]] = {
    Query: look_up,
    Forecasts: list_forecasts,
    GuidanceQuery: track_guidance,
    TableQuery: read_table,
    Search: search_passages,
    Scan: scan_sources,
    Compare: compare_sources,
}


@cache
def _formulas() -> frozenset[str]:
    return frozenset(load_formulas({}))


def is_stated(need: Need) -> bool:
    """Whether a source would state it, as against its having to be computed."""
    if isinstance(need, Query):
        return need.operation is Operation.LEVEL and not need.expression and need.metric not in _formulas()
    return type(need) in _TOOLS


def has_work(task: Task) -> bool:
    return any(map(is_stated, task.needs))


def research(state: Assignment, runtime: Runtime[Context]) -> State:
    number, turn = state["number"], ToolTurn("researcher", runtime.context, state)
    findings = [turn.call(_TOOLS[type(need)], need) for need in state["outline"].tasks[number].needs if is_stated(need)]
    return {"findings": findings, "worked": {("researcher", number)}, "steps": [turn.step()]}
