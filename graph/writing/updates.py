"""Write up what has changed since the last report. Both sides are cited from sources, never from that report."""

from collections.abc import Sequence

from finance.language import Language
from graph.tasks import Finding, Task
from graph.writing import sentences
from graph.writing.pieces import Line, Piece
from graph.writing.rows import rows_of
from graph.writing.wording import listed, say


def write_changes(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    rows = {id(row.query): row for row in rows_of(findings)}
    lines: list[Line] = []
    unchanged, gone = [], []
    for query, recalled in task.recalled:
        row = rows.get(id(query))
        if row is None:
            gone.append(recalled.metric)
            continue
        then = row.figures[0]
        revised = not then.quantity.agrees_with(recalled.quantity)
        if revised:
            text = say("revised", language, **sentences.parts_of(then, language))
            lines.append(Line(sentences.claim_of(text, [sentences.printed(then, language)]), 2 * task.weight, (then,)))
        own = [
            one
            for one in rows.values()
            if (one.query.metric, one.query.measure, one.query.segment) == (query.metric, query.measure, query.segment)
        ]
        if later := next((one for one in own if one.last.period.end > then.period.end), None):
            lines.append(Line(sentences.moved(later, language, dates=not lines), task.weight, (later.last,)))
        elif not revised:
            unchanged.append(then.metric)
    missing = [
        say(key, language, metrics=listed(names, language))
        for key, names in (("unchanged", unchanged), ("gone", gone))
        if names
    ]
    return Piece(lines=tuple(lines), missing=tuple(missing))
