"""Write up one breakdown of a figure: its parts, and which of them lead and lag."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from finance.language import Language
from graph.tasks import Finding, Task
from graph.writing import note, sentences
from graph.writing.explanations import explanation
from graph.writing.figures import gaps_of
from graph.writing.pieces import Line, Piece
from graph.writing.results import current_rows, reason_lines
from graph.writing.rows import Row, clean_label
from graph.writing.tables import cell, tabulate
from graph.writing.wording import capitalised, listed, say
from query import Query
from query.figures import Figure
from review.drafts import Exhibit


def write_segments(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    """Leaders and laggards are named only if every part was found."""
    every = current_rows(task, findings)
    main = next((need.metric for need in task.needs if isinstance(need, Query)), "")
    rows = [row for row in every if row.query.metric == main]
    asked = dict.fromkeys(need.segment for need in task.needs if isinstance(need, Query))
    if not rows:
        return Piece(missing=gaps_of(task, findings) if asked else (say("no_breakdown", language, title=task.title),))
    lacking = [name for name in asked if all(row.query.segment != name for row in rows)]
    places: dict[int, tuple[Row, list[str]]] = {}
    for row, name in () if lacking else _places(rows, task.places, language):
        places.setdefault(id(row), (row, []))[1].append(name)
    lines = []
    for row, names in places.values():
        claim = note.told([row], language, dated=True)
        label = say("placed", language, places=listed(names, language).capitalize())
        lines.append(Line(claim.model_copy(update={"text": label + claim.text}), task.weight, (row.last,)))
        lines += reason_lines(explanation(row, findings), language)
    notes = sentences.notes_on(rows, language)
    unmoved = [row.query.segment for row in rows if not sentences.move_of(row)]
    if unmoved and not lacking and {"strongest", "weakest"} & set(task.places):
        notes += (say("moves_lacking", language, title=task.title, parts=listed(unmoved, language)),)
    gap = "parts_lacking" if task.places else "parts_left_out"
    gaps = (say(gap, language, title=task.title, parts=listed(lacking, language)),) if lacking else ()
    return Piece(
        lines=tuple(lines),
        exhibits=(_table(rows, [row for row in every if row not in rows], task.title, language),),
        missing=gaps if task.places else (),
        notes=notes if task.places else notes + gaps,
    )


def _table(rows: list[Row], others: list[Row], title: str, language: Language) -> Exhibit:
    """Each part by its name alone, with the first other measure that nearly all of them have."""
    table = tabulate(rows, language, title)
    kinds: dict[object, dict[str, Row]] = {}
    for row in others:
        kinds.setdefault((row.query.metric, row.query.measure), {})[row.query.segment] = row
    beside = next((held for held in kinds.values() if len(held) >= max(len(rows) - 1, 2)), {})
    columns: dict[str, dict[str, Figure]] = {}
    for part, row in beside.items():
        first = next(iter(beside.values()))
        name = capitalised(first.last.metric.replace(first.query.segment, "").strip())
        columns.setdefault(name, {})[part] = sentences.printed(row.last, language)
        if move := sentences.move_of(row):
            columns.setdefault(say("year_on_year", language), {})[part] = note.rounded_move(move, language)
    blank, parts = cell(None, language), [row.query.segment for row in rows]
    body = (
        (clean_label(part), *cells[1:], *(column.get(part, blank) for column in columns.values()))
        for part, cells in zip(parts, table.rows, strict=True)
    )
    return Exhibit(title=title, header=(*table.header, *columns), rows=tuple(body))


def _places(rows: list[Row], wanted: Sequence[str], language: Language) -> Iterator[tuple[Row, str]]:
    """Each row that holds a place, with the words for it. Every row of the table takes part, however small."""
    levels, moves = [row.last for row in rows], [sentences.move_of(row) for row in rows]
    sizes = all(row.is_amount and row.last.quantity.value >= 0 for row in rows)  # a rate or a loss is no size
    for place, other, top in (("largest", "highest", True), ("smallest", "lowest", False)):
        holders = _at_the_end(rows, levels, top) if place in wanted else []
        yield from ((row, _named(place if sizes else other, len(holders), language)) for row, _ in holders)
    for place, top in (("strongest", True), ("weakest", False)):
        holders = _at_the_end(rows, moves, top) if place in wanted else []
        for row, move in holders:
            way = "fall" if move < 0 else "growth" if row.is_amount else "rise"
            yield row, _named(f"{place}_{way}", len(holders), language) if move else say("no_move", language)


def _at_the_end(rows: list[Row], figures: Sequence[Figure | None], top: bool) -> list[tuple[Row, Decimal]]:
    """The rows with the highest figure, or the lowest. None where one has no like figure, or all are equal."""
    quantities = [figure.quantity for figure in figures if figure]
    values = [quantity.value for quantity in quantities]
    if len(values) < len(rows) or len({quantity.unit for quantity in quantities}) > 1 or len(set(values)) < 2:
        return []
    end = max(values) if top else min(values)
    return [(row, value) for row, value in zip(rows, values, strict=True) if value == end]


def _named(key: str, holders: int, language: Language) -> str:
    return say("joint", language, place=say(key, language)) if holders > 1 else say(key, language)
