"""The editor reads a report's verified pieces for coverage, evidence and format, and sends gaps back."""

from dataclasses import replace

from langgraph.runtime import Runtime

from graph.outlining.revising import without
from graph.state import State
from graph.tasks import Form, Task
from graph.turns import Context, Turn
from graph.writing.pieces import Piece
from review.claims import Stance

_SENT_BACK = 3  # each costs a search, the slowest thing in a report


def edit(state: State, runtime: Runtime[Context]) -> State:
    turn = Turn("editor", runtime.context)
    outline = state["outline"]
    said: set[object] = set()
    pieces = {
        number: _tidied(without(outline.dropped, piece), said, turn)
        for number, piece in sorted(state["pieces"].items())
    }

    uncovered = [number for number, piece in pieces.items() if piece.empty or piece.uncovered]
    turn.record(uncovered=[outline.tasks[number].title for number in uncovered])
    tasks, again = list(outline.tasks), list[Task]()
    for number in () if state.get("edits") else uncovered:
        task = outline.tasks[number]
        if task.fallback and len(again) < _SENT_BACK:
            again.append(task.model_copy(update={"form": Form.QUOTES, "needs": (task.fallback,), "fallback": None}))
            pieces[number] = replace(pieces[number], uncovered="")  # The second attempt speaks for both.
            if not (task.title or state["brief"].report):  # A move with no reason does not answer "why".
                tasks[number] = task.model_copy(update={"optional": True})
            turn.record(sent_back=number, query=task.fallback.query)
    return {
        "outline": outline.model_copy(update={"tasks": (*tasks, *again)}),
        "pieces": pieces,
        "edits": state.get("edits", 0) + 1,
        "steps": [turn.step()],
    }


def _tidied(piece: Piece, said: set[object], turn: Turn) -> Piece:
    """Drop the lines that cite nothing, or that repeat an earlier piece."""
    lines = []
    for line in piece.lines:
        claim = line.claim
        values = frozenset((one.company, one.period.key, one.quantity.value) for one in claim.figures)
        values = frozenset() if claim.stance is Stance.QUOTATION else values
        substance = claim.text if claim.stance is Stance.INFERENCE else values or (claim.evidence, line.tabled)
        if claim.evidence and substance not in said:
            lines.append(line)
        else:
            turn.record(cut=claim.text, reason="repeated" if claim.evidence else "uncited")
        said.add(substance)
    return replace(piece, lines=tuple(lines))
