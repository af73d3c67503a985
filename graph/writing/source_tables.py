"""Write up a table that was asked for."""

from collections.abc import Sequence

from finance.language import Language
from finance.printing import show_period
from graph.tasks import Finding, Task
from graph.writing import sentences
from graph.writing.pieces import Piece
from graph.writing.wording import capitalised, say
from query.figures import Figure
from query.tables import Table
from review.drafts import Exhibit


def write_tables(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    tables = [finding.table for finding in findings if finding.table]
    return Piece(
        exhibits=tuple(exhibit_of(table, language) for table in tables),
        missing=() if task.optional else tuple(finding.gap for finding in findings if finding.gap),
        notes=tuple(sentences.remarks([figure for table in tables for figure in table.parts], language)),
    )


def exhibit_of(table: Table, language: Language) -> Exhibit:
    def shown(place: int, value: Figure | str | None) -> Figure | str:
        if not isinstance(value, Figure):
            return value or say("blank", language)
        return (sentences.printed_move if place in table.moves else sentences.printed)(value, language)

    figures = table.figures
    own = figures[0].facts[0].source.identity.period
    current = [one for one in figures if not own or one.period.end <= own.end]  # A schedule's rows are later years.
    last = [max(current, key=lambda one: one.period.end)] if current else []
    span = sentences.span_of(last, language) if last else show_period(own or figures[0].period, language, dates=False)
    what = capitalised(table.title)
    title = say("title", language, companies=figures[0].company, what=what, span=span)
    return Exhibit(
        title=title if figures[0].company else say("title_alone", language, what=what, span=span),
        header=table.header,
        rows=tuple(tuple(shown(*one) for one in enumerate(row)) for row in table.rows),
    )
