"""Tests a remark beside a right number against the stored facts. history.py, ranks.py and named_lines.py do so."""

from collections.abc import Sequence

from finance.facts import Basis
from language.linker import is_printed_change
from language.masking import Extent
from language.names import names_of, spelling
from language.parses import Ask, Parse
from language.remarks import AMONG_PARTS, PACES, Remark, read_remark
from query import Operation, find
from query.cells.labels import marks_of
from query.figures import Figure
from query.metrics import metric_of, metrics_of
from review.verifier.findings import Finding, Subject, agreed
from review.verifier.history import over_time
from review.verifier.named_lines import against_named_line
from review.verifier.objections import Outcome, contradiction
from review.verifier.ranks import among_parts
from review.verifier.values import is_move
from storage.shelf import Shelf

_RELATIONS = ("share", "ratio", "minus", "gap", "plus", "cagr", "average", "sum")


def outcomes_of_remark(parse: Parse, extent: Extent, stated: Sequence[Outcome], shelf: Shelf) -> list[Outcome]:
    """The figures that confirm or refute it, or none. `stated` has the outcome of each figure in the sentence.

    It may be about any of those, so the facts must say the same whichever it is.
    """
    asks = sorted((ask for ask in parse.asks if not ask.says("skip")), key=lambda ask: ask.place)
    remark = read_remark(parse, extent)
    if not remark or len(asks) != len(stated) or any(one.objection for one in stated):
        return []
    subjects = [_subject(ask, outcome, remark, parse, shelf) for ask, outcome in zip(asks, stated, strict=True)]
    known = [one for one in subjects if one]
    if len(known) < len(subjects) or (remark.kind == "source" and any(ask.says("up", "down") for ask in asks)):
        return []  # "Rose to $5bn, most of it from Asia" may be about the rise.
    findings = [_finding(remark, one) for one in known]
    found = agreed(findings)
    if not found and extent[0] > asks[-1].place:  # An earlier year's figure is there for comparison.
        last = max(one.figure.period.end for one in known)
        found = agreed([it for one, it in zip(known, findings, strict=True) if one.figure.period.end == last])
        found = found if found and found.holds else None
    if not found:
        return []
    understood = remark.probability * min(one.figure.understood for one in known)
    outcomes = [Outcome(one.model_copy(update={"understood": understood})) for one in found.figures]
    if not found.holds:
        outcomes[-1] = Outcome(
            found.figures[-1], contradiction("remark", parse.text[slice(*extent)], found.figures[-1])
        )
    return outcomes


def _subject(ask: Ask, outcome: Outcome, remark: Remark, parse: Parse, shelf: Shelf) -> Subject | None:
    """None unless what was confirmed is one line's level, or its move on the year."""
    figure, line = outcome.figure, outcome.line
    if not (figure and line):
        return None
    level = line.model_copy(update={"period": figure.period, "operation": Operation.LEVEL, "over": ()})
    if ask.says(*_RELATIONS):  # A part has the same rank by its share as by its size.
        by_share = ask.says("share") and remark.kind == "rank" and remark.sense not in PACES
        return Subject(ask, level, figure, shelf, parse.language) if by_share and not ask.rival else None
    for query in (level, level.model_copy(update={"basis": Basis.REPORTED})):
        own = find(query, shelf, parse.language)
        if isinstance(own, Figure) and (is_printed_change(own) or "change" in marks_of(own.metric)):
            return None
        operation = Operation.GROWTH if ask.says("growth") else Operation.CHANGE
        operations = (operation, Operation.GROWTH, Operation.CHANGE) if is_move(ask) else (Operation.LEVEL,)
        again = (find(query.model_copy(update={"operation": one}), shelf, parse.language) for one in operations)
        if any(isinstance(one, Figure) and one.quantity.reproduces(figure.quantity) for one in again):
            return Subject(ask, query, figure, shelf, parse.language)
    return None


def _finding(remark: Remark, subject: Subject) -> Finding | None:
    own = _own_words(remark, subject)
    if remark.kind in AMONG_PARTS:
        found = among_parts(remark, subject, own)
        return found or (None if remark.kind == "rank" else against_named_line(remark, subject))
    return over_time(remark, subject) if remark.names <= own else None


def _own_words(remark: Remark, subject: Subject) -> set[str]:
    """The words of the figure's own names, with which a remark names nothing else."""
    query, shelf = subject.query, subject.shelf
    keys = {query.metric} if query.metric else {metric_of(one.fact.item or "") for one in subject.figure.facts}
    names = [subject.ask.measure.words, *(metrics_of(shelf).name(key, subject.language) for key in keys - {""})]
    words = spelling(remark.words).split()
    runs = (" ".join(words[start : start + size]) for start in range(len(words)) for size in range(1, 5))
    names += [run for run in runs if names_of(shelf).key_of(run) in keys]
    return {word for name in names for word in spelling(name).split()}
