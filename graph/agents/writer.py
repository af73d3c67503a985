"""The writer words each sub-question from its own findings, and sees no other's."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from langgraph.runtime import Runtime

from finance.language import Language
from graph.changes.writing import write_differences
from graph.guidance.writing import write_expectations
from graph.peers.writing import write_leaders, write_peers, write_screen
from graph.state import State
from graph.tasks import Finding, Form, Task
from graph.turns import Context, Turn
from graph.writing.figures import write_figures, write_markets
from graph.writing.forecasts import write_estimates
from graph.writing.note import write_story
from graph.writing.pieces import Line, Piece, Stage
from graph.writing.quotations import write_quotes
from graph.writing.results import write_lines, write_results
from graph.writing.rewording import write_wording
from graph.writing.risks import write_risk
from graph.writing.segments import write_segments
from graph.writing.sentences import plainly
from graph.writing.source_tables import write_tables
from graph.writing.template import template_of
from graph.writing.updates import write_changes
from graph.writing.wording import say
from review.claims import Verdict
from storage.shelf import Shelf

_FORMS: dict[Form, Callable[[Task, Sequence[Finding], Language], Piece]] = {
    Form.FIGURES: write_figures,
    Form.TABLE: write_tables,
    Form.MARKETS: write_markets,
    Form.QUOTES: write_quotes,
    Form.STORY: write_story,
    Form.RESULTS: write_results,
    Form.EXPECTATIONS: write_expectations,
    Form.ESTIMATES: write_estimates,
    Form.RISK: write_risk,
    Form.CHANGES: write_changes,
    Form.LINES: write_lines,
    Form.SEGMENTS: write_segments,
    Form.WORDING: write_wording,
    Form.LEADERS: write_leaders,
    Form.PEERS: write_peers,
    Form.SCREEN: write_screen,
    Form.DIFFERENCES: write_differences,
}


def write(state: State, runtime: Runtime[Context]) -> State:
    turn = Turn("writer", runtime.context)
    outline, language = state["outline"], state["outline"].language
    pieces = {}
    for number, task in enumerate(outline.tasks):
        written = state["pieces"].get(number)
        if written is None:
            findings = task.in_order(finding for finding in state["findings"] if finding.task == number)
            piece = turn.attempt(partial(_write, task, findings, state["shelf"], language))
            pieces[number] = piece or Piece(missing=(say("step_failed", language, step="writer", cause=turn.error),))
        elif written.stage is Stage.RETURNED:
            pieces[number] = _rewrite(written, language)
        else:
            continue
        turn.record(task=number, wrote=[line.claim.text for line in pieces[number].lines])
    return {"pieces": pieces, "steps": [turn.step()]}


def _write(task: Task, findings: list[Finding], shelf: Shelf, language: Language) -> Piece:
    findings = template_of(shelf).termed(findings)
    piece = _FORMS[task.form](task, findings, language)
    charts = tuple(chart for finding in findings for chart in finding.charts)
    missing = (*piece.missing, *(finding.gap for finding in findings if finding.failed))
    if sum(finding.need is not None and not finding.derived for finding in findings) < len(task.needs):
        what = task.title or say(f"about_{task.form}", language)
        return replace(piece, charts=charts, missing=(say("out_of_steps", language, what=what),), uncovered="")
    return replace(piece, charts=charts, missing=missing)


def _rewrite(piece: Piece, language: Language) -> Piece:
    """Replace each refused sentence with plain statements of its figures. One with no figures is left to be dropped."""
    lines: list[Line] = []
    for line in piece.lines:
        if line.claim.verdict is Verdict.SUPPORTED or not line.gist:
            lines.append(line)
        else:
            lines += [replace(line, claim=plainly(figure, language), gist=(figure,)) for figure in line.gist]
    return replace(piece, lines=tuple(lines), stage=Stage.REWRITTEN)
