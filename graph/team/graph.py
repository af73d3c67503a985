"""The order in which a model's agents work."""

from functools import cache

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Send

from graph.team import agents
from graph.team.state import Context, State

_DRAFTS = 2


@cache
def team() -> CompiledStateGraph[State, Context, State, State]:
    graph = StateGraph(State, context_schema=Context)
    graph.add_node("planner", agents.plan)
    graph.add_node("supervisor", lambda state: {})
    graph.add_node("researcher", agents.research)
    graph.add_node("coder", agents.compute)
    graph.add_node("writer", agents.write)
    graph.add_node("judge", agents.judge)
    graph.add_node("editor", agents.review)

    graph.add_conditional_edges(START, _first, ["planner", "writer"])
    graph.add_conditional_edges("supervisor", _next, ["researcher", "coder", "writer", END])
    graph.add_conditional_edges("writer", _checkers, ["judge", "editor", END])
    for agent in ("planner", "researcher", "coder", "judge", "editor"):
        graph.add_edge(agent, "supervisor")
    return graph.compile()


def _first(state: State, runtime: Runtime[Context]) -> str:
    return "planner" if runtime.context.in_full else "writer"


def _next(state: State, runtime: Runtime[Context]) -> str | list[Send]:
    """Open questions first, then what is computed from their answers, then words. A low budget goes to the words."""
    context, questions, drafts = runtime.context, state.get("questions", []), state.get("drafts", 0)
    if (context.in_full and "questions" not in state) or (drafts and (not state["composed"] or context.budget.is_low)):
        return END
    if not context.budget.is_low:
        unanswered = [
            Send("researcher", {"number": number, "question": question, "late": drafts > 0, "ledger": state["ledger"]})
            for number, question in enumerate(questions)
            if number not in state["notes"]
        ]
        if unanswered or state.get("to_compute"):
            return unanswered or "coder"
    return "writer" if not drafts or (drafts < _DRAFTS and (state["faults"] or state["edits"])) else END


def _checkers(state: State, runtime: Runtime[Context]) -> list[str]:
    """The editor reads the first draft of a report, while the judge does."""
    if state["composed"] is None:
        return [END]
    return ["judge", "editor"] if runtime.context.in_full and state["drafts"] == 1 else ["judge"]
