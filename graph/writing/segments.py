"""Write up one breakdown of a figure: its parts, and which of them lead and lag."""

from collections.abc import Iterator, Sequence

from finance.language import Language
from graph.tasks import Finding, Task
from graph.writing import sentences
from graph.writing.explanations import explanation
from graph.writing.figures import gaps_of
from graph.writing.pieces import Line, Piece
from graph.writing.results import current_rows, reason_lines
from graph.writing.rows import Row
from graph.writing.tables import tabulate
from graph.writing.wording import listed, say
from review.figures import Want

_MINOR = 25  # a part this many times smaller than the largest moves nothing


def write_segments(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    """Nothing is ranked unless every part was found."""
    rows = current_rows(task, findings)
    asked = dict.fromkeys(need.qualifier for need in task.needs if isinstance(need, Want))
    if not rows:
        return Piece(missing=gaps_of(task, findings) if asked else (say("no_breakdown", language, title=task.title),))
    lacking = [name for name in asked if all(row.want.qualifier != name for row in rows)]
    places: dict[int, tuple[Row, list[str]]] = {}
    for place, row in () if lacking else _places(rows):
        if place in task.places:
            places.setdefault(id(row), (row, []))[1].append(say(place, language))
    lines = []
    for row, names in places.values():
        claim = sentences.moved(row, language, dates=False)
        label = say("label", language, topic=listed(names, language).capitalize())
        lines.append(Line(claim.model_copy(update={"text": label + claim.text}), task.weight, (row.last,)))
        lines += reason_lines(explanation(row, findings), language)
    return Piece(
        lines=tuple(lines),
        exhibits=(tabulate(rows, language, task.title),),
        missing=(say("parts_lacking", language, title=task.title, parts=listed(lacking, language)),) if lacking else (),
        notes=sentences.notes_on(rows, language),
    )


def _places(rows: list[Row]) -> Iterator[tuple[str, Row]]:
    by_size = sorted(rows, key=lambda row: row.last.quantity.value)
    yield from (("largest", by_size[-1]), ("smallest", by_size[0]))
    least = by_size[-1].last.quantity.value / _MINOR
    sizeable = [row for row in rows if all(abs(one.quantity.value) >= least for one in row.figures)]
    moves = [(row.move.quantity.value, row) for row in sizeable if row.move]
    if len(moves) == len(sizeable) > 1:
        moves.sort(key=lambda pair: pair[0])
        yield from (("strongest", moves[-1][1]), ("weakest", moves[0][1]))
