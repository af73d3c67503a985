"""Write up a test for a risk: what it found, the figures, and a suggested action."""

from collections.abc import Sequence

from finance.language import Language
from finance.quantities import PERCENT
from graph.tasks import Finding, Task
from graph.writing import note, sentences
from graph.writing.pieces import Line, Piece
from graph.writing.rows import Row
from graph.writing.wording import capitalised, say
from query import Operation, Query
from query.figures import Calculation, Figure
from query.statistics.queries import MarketQuery
from review.claims import Stance


def write_risk(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    """A test whose figures are not all there, or mean nothing, is neither raised nor cleared."""
    assert task.signal and task.action
    signal = task.signal
    overriding = [figure for finding in findings if finding.need == signal.unless for figure in finding.figures]
    findings = [finding for finding in findings if finding.need != signal.unless]
    figures = [figure for finding in findings for figure in finding.figures]
    if not figures or len(figures) < len(findings):
        return Piece()
    if any(map(_grows_from_a_deficit, figures)) or len({one.quantity.unit.currency for one in figures} - {None}) > 1:
        return Piece()
    for tested in (figures[0], *overriding):
        excess = float(tested.quantity.value - sum(other.quantity.value for other in figures[1:]))
        if not (excess > signal.margin if signal.above else excess < signal.margin):
            return Piece(cleared=task.title)
    if signal.positive is not None and figures[signal.positive].quantity.value <= 0:
        return Piece()
    if isinstance(task.needs[0], MarketQuery):
        levels = (sentences.level(figure, language, dates=False).text for figure in figures)
        grounds = sentences.claim_of(" ".join(levels), [sentences.printed(one, language) for one in figures])
    else:
        grounds = note.told([_row(finding) for finding in findings], language)
    says = signal.says or say("label", language, topic=capitalised(task.title)).strip()
    repeats = len(figures) == 1 and task.title.lower().startswith(grounds.figures[0].metric.lower())
    says = "" if repeats and not signal.says else says
    text = say("risk", language, says=says, grounds=grounds.text, action=say(task.action, language)).strip()
    claim = grounds.model_copy(update={"text": text, "stance": Stance.INFERENCE if signal.says else Stance.FACT})
    notes = [definition for figure in figures for definition in sentences.inner_definitions(figure, language)]
    return Piece(lines=(Line(claim, task.weight),), notes=tuple(notes))


def _grows_from_a_deficit(figure: Figure) -> bool:
    """Growth from a negative amount has the opposite sign to the move."""
    earlier = figure.support.inputs.get("earlier") if isinstance(figure.support, Calculation) else None
    return earlier is not None and figure.quantity.unit == PERCENT and earlier.quantity.value < 0


def _row(finding: Finding) -> Row:
    """A move is told as one: "inventories grew 8%", where its own name would be "inventories growth"."""
    figure, query = finding.figures[0], finding.need
    moves = isinstance(query, Query) and query.operation in (Operation.GROWTH, Operation.CHANGE)
    if not (moves and isinstance(figure.support, Calculation)):
        return Row(Query(), [figure])
    return Row(Query(), sorted(figure.support.inputs.values(), key=lambda one: one.period.end), figure)
