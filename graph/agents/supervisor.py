"""The supervisor decides who works next. It does no work itself, and no worker sees its reasons."""

from langgraph.graph import END
from langgraph.runtime import Runtime
from langgraph.types import Send

from graph.agents import coder, researcher
from graph.state import Assignment, State
from graph.turns import Context
from graph.writing.pieces import Stage

EDITS = 2  # the editor sends gaps back once, and reads the result


def count_round(state: State) -> State:
    return {"rounds": state.get("rounds", 0) + 1}


def next_agent(state: State, runtime: Runtime[Context]) -> str | list[Send]:
    """Facts first, then what is computed from them, then words. Past the budget, only what was found is written."""
    outline, pieces = state["outline"], state["pieces"]
    within_budget = state["rounds"] <= runtime.context.budget
    for agent, has_work in (("researcher", researcher.has_work), ("coder", coder.has_work)):
        assignments = [
            Send(agent, _assignment(number, state))
            for number, task in enumerate(outline.tasks)
            if (agent, number) not in state["worked"] and has_work(task)
        ]
        if assignments and within_budget:
            return assignments
    if len(pieces) < len(outline.tasks) or any(piece.stage is Stage.RETURNED for piece in pieces.values()):
        return "writer"
    edited = outline.framework or any(task.fallback for task in outline.tasks)
    if edited and within_budget and state.get("edits", 0) < EDITS:
        return "editor"
    return END


def _assignment(number: int, state: State) -> Assignment:
    findings = [finding for finding in state["findings"] if finding.task == number]
    return {"number": number, "shelf": state["shelf"], "outline": state["outline"], "findings": findings}
