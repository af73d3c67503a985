"""The researcher finds what sources state: reported figures, forecasts and sentences."""

from dataclasses import replace
from functools import cache

from langgraph.runtime import Runtime
from pydantic import JsonValue

from finance.formulas import load_formulas
from finance.printing import show_period
from graph.state import Assignment, State
from graph.tasks import Finding, Forecasts, Need, Scan, Search, Task
from graph.tools import Bench, list_forecasts, look_up, scan_sources, search_passages
from graph.turns import Context, Turn
from review.figures import Operation, Want


@cache
def _formulas() -> frozenset[str]:
    return frozenset(load_formulas({}))


def is_stated(need: Need) -> bool:
    """Whether a source would state it, as against its having to be computed."""
    if isinstance(need, Want):
        return need.operation is Operation.LEVEL and not need.expression and need.metric not in _formulas()
    return isinstance(need, Forecasts | Search | Scan)


def has_work(task: Task) -> bool:
    return any(map(is_stated, task.needs))


def research(state: Assignment, runtime: Runtime[Context]) -> State:
    number, outline = state["number"], state["outline"]
    turn = Turn("researcher", runtime.context, number)
    bench = Bench(state["shelf"], outline.language)
    findings = [_find(need, turn, bench) for need in outline.tasks[number].needs if is_stated(need)]
    return {"findings": findings, "worked": {("researcher", number)}, "steps": [turn.step()]}


def find_figure(want: Want, turn: Turn, bench: Bench) -> Finding:
    arguments = {**_arguments(want), "operation": want.operation.value, "qualifier": want.qualifier}
    return turn.call(look_up, replace(bench, want=want), want, **arguments)


def _find(need: Need, turn: Turn, bench: Bench) -> Finding:
    if isinstance(need, Want):
        return find_figure(need, turn, bench)
    if isinstance(need, Forecasts):
        return turn.call(list_forecasts, replace(bench, want=need.want), need, **_arguments(need.want))
    if isinstance(need, Scan):
        words = need.model_dump(mode="json", include=set(scan_sources.args))
        return turn.call(scan_sources, replace(bench, scan=need), need, **words)
    return turn.call(search_passages, bench, need, **need.model_dump(mode="json"))


def _arguments(want: Want) -> dict[str, JsonValue]:
    return {
        "company": want.company.name if want.company else "",
        "metric": want.metric,
        "period": show_period(want.period, "en", dates=False) if want.period else "",
    }
