"""Write up how the wording on one topic has changed from one period's sources to the next's."""

from collections.abc import Sequence
from dataclasses import replace

from finance.language import Language
from graph.changes.similarity import bag_of, index_of
from graph.tasks import Finding, Quote, Task
from graph.writing.pieces import Line, Piece
from graph.writing.quotations import quotation, write_quotes
from graph.writing.wording import say


def write_wording(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    """The new clauses lead. The body has the later sentence whole, after the earlier one that is most like it."""
    earlier, later = (finding.quotes for finding in findings)
    if not later:
        return write_quotes(task, [replace(findings[0], quotes=earlier[:1])], language)
    now = later[0]
    likeness = index_of(quote.words for quote in earlier).cosines(bag_of(now.words))
    before = earlier[likeness.argmax()] if earlier else None

    def line(quote: Quote, what: str) -> Line:
        return quotation(quote, language, say("of_topic", language, topic=task.title, what=say(what, language)))

    if before is None:
        return Piece(lines=(replace(line(now, "only_later"), weight=task.weight * 0.8),))
    if not now.new:
        return Piece(lines=(replace(line(now, "unchanged_wording"), weight=task.weight * 0.8),))
    added = line(replace(now, words=say("ellipsis", language).join(now.new)), "new_wording")
    return Piece(lines=(line(before, "before"), line(now, "after"), replace(added, weight=task.weight, tabled=True)))
