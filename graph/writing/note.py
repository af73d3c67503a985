"""The style of a note on one company: $bn and bp, clean labels, and no name or source in each sentence."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import cast

from finance.language import HAN, Language, packaged_yaml
from finance.printing import show, show_period
from finance.quantities import PERCENT, POINTS, Dimension
from finance.sources import Kind, StoredFact
from graph.quoting.sentences import SHORT, length
from graph.tasks import Finding, Quote, Task
from graph.writing.pieces import Line, Piece
from graph.writing.quotations import described, tidied
from graph.writing.rows import Row, clean_label
from graph.writing.sentences import claim_of, move_of, printed, printed_move, when
from graph.writing.wording import capitalised, say
from query import Query
from query.cells.lines import row_name
from query.figures import Figure
from review.claims import Claim, Stance
from review.verifier.prose import advice_in

_SCALES = {" million": "m", " billion": "bn", " trillion": "tn"}
_SCALE = re.compile("|".join(_SCALES))
_SHORT_NAMES = cast(dict[str, str], packaged_yaml("graph.writing", "short_names.yaml"))
_WORTH_LEADING, _MOST_MERIT = 0.55, 1.2
_WHOLE_NAME = 4  # Chinese characters; a shorter label may need its heading
_IN_BASIS_POINTS = 5  # percentage points; a larger move reads better as it is


def abbreviated(text: str) -> str:
    return _SCALE.sub(lambda word: _SCALES[word[0]], text)


def rounded(figure: Figure, language: Language) -> Figure:
    """An amount to about three digits, as in "$94.0bn". A table has it in full."""
    quantity, size = figure.quantity, abs(figure.quantity.value)
    if language == "zh" or quantity.unit.dimension is not Dimension.MONEY or size < 10**6:
        return printed(figure, language)
    step = max(quantity.step, Decimal(1).scaleb(min(size.adjusted() - 2, 8 if size < 10**12 else 10)))
    return figure.model_copy(update={"shown": abbreviated(show(replace(quantity, step=step), language))})


def rounded_move(move: Figure, language: Language, signed: bool = True) -> Figure:
    """A rate's move in basis points. Chinese notes give every move to two decimals."""
    quantity = move.quantity if signed else abs(move.quantity)
    if language == "zh" and quantity.unit in (PERCENT, POINTS) and not quantity.step:
        shown = show(replace(quantity, step=Decimal("0.01")), language, signed)
    elif language == "en" and quantity.unit == POINTS and Decimal("0.005") <= abs(quantity.value) < _IN_BASIS_POINTS:
        shown = f"{quantity.value * 100:{'+' * signed}.0f}bp"
    else:
        return printed_move(move, language, signed)
    return move.model_copy(update={"shown": shown})


def briefly(row: Row) -> Row:
    """The row under its short name, without figures in another currency."""
    name, support = row.last.metric, row.last.support
    if isinstance(support, StoredFact) and row.query.row:
        label = clean_label(row_name(support.fact))
        name = label if " " in label or len(HAN.findall(label)) >= _WHOLE_NAME else name
    name = _shortened(name)
    return replace(row, figures=[one.model_copy(update={"metric": name}) for one in row.in_one_unit().figures])


def _shortened(name: str) -> str:
    for long, short in _SHORT_NAMES.items():
        name = name.replace(long, short)
    return name


def told(rows: Sequence[Row], language: Language, dated: bool = False) -> Claim:
    """Each row's move on the year, in one sentence."""
    clauses = [_clause(row, language) for row in rows]
    text = say("semicolon", language).join(words for words, _ in clauses)
    text = say("note_dated", language, when=when(rows[0].last.period, language, False), text=text) if dated else text
    figures = [figure for _, own in clauses for figure in own]
    return claim_of(say("note_sentence", language, text=capitalised(text)), figures)


def _clause(row: Row, language: Language) -> tuple[str, list[Figure]]:
    last, move = rounded(row.last, language), move_of(row)
    parts = {"metric": _shortened(last.metric), "value": last.shown}
    if move and move.quantity.value and move.quantity.unit.dimension is not Dimension.MULTIPLE:
        size = rounded_move(move, language, signed=False)
        verb = say("fell" if move.quantity.value < 0 else "grew" if row.is_amount else "rose", language)
        return say("note_moved", language, verb=verb, size=size.shown, **parts), [last, size]
    if move and not move.quantity.value:
        return say("note_flat", language, **parts), [last]
    if len(row.figures) == 1:
        return say("note_level", language, **parts), [last]
    first = rounded(row.figures[0], language)
    return say("note_against", language, earlier=first.shown, **parts), [last, first]


def write_story(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    """Each question's best sentences compete for the summary by their merit."""
    named = len(task.needs) > 1  # There is a scan for each company.
    lines = [
        Line(_quoted(quote, language, named), task.weight * _summary_merit(quote) * (place < task.told))
        for finding in findings
        for place, quote in enumerate(finding.quotes)
    ]
    return Piece(
        tuple(lines), uncovered="" if lines or task.optional else say("nothing_on", language, question=task.title)
    )


def _summary_merit(quote: Quote) -> float:
    """A short remark with no figure makes sense only beside the rest of its section."""
    alone = (
        quote.moved
        or quote.merit > _MOST_MERIT
        or any(map(str.isdigit, quote.words))
        or length(quote.words) > 2 * SHORT
    )
    return min(quote.merit, _MOST_MERIT) if alone and quote.merit >= _WORTH_LEADING else 0


def _quoted(quote: Quote, language: Language, named: bool) -> Claim:
    """The quotation, after the figures that it explains or the name of its subject."""
    identity = quote.source.identity
    lead, figures = clean_label(quote.row or quote.part), list[Figure]()
    if quote.moved:
        lead, figures = _clause(Row(Query(), [quote.moved[0]], quote.moved[1]), language)
    named = named or bool(advice_in(quote.words))  # What may read as advice passes only with its author's name.
    who = identity.company.called(language) if named and identity.company else ""
    if identity.kind is Kind.BROKER_NOTE:
        who = described(quote.source, language)
    period = show_period(quote.period, language, dates=False) if quote.period else ""
    speaker = (quote.speaker or "").partition(",")[0]
    before = say("pause", language).join(filter(None, [who, speaker, period, lead]))
    text = say(
        "quotation" if before else "bare_quotation", language, who=capitalised(before), words=tidied(quote.words)
    )
    return claim_of(text, figures, Stance.QUOTATION, [quote.evidence])
