"""The parts of a draft that a person can strike or reword, by their position."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count

from query.figures import Evidence, Figure
from review.claims import Claim
from review.drafts import Cell, Draft, Exhibit, Section
from review.edits import Position
from review.rendering import cell_text, table_name
from review.wording import say

STRUCK = "—"  # in place of a table's figure


@dataclass(frozen=True)
class Part:
    text: str
    subject: str  # the same in a redraft that words it differently, or adds a period to its table
    evidence: tuple[Evidence, ...]


def parts_of(draft: Draft) -> dict[Position, Part]:
    parts = {Position(claim=number): _claim(claim) for number, claim in enumerate(draft.claims, 1)}
    for number, exhibit in enumerate(draft.exhibits, 1):
        parts |= _table(number, exhibit, draft)
    for number, chart in enumerate(draft.charts, 1):
        text = say("chart", draft.language, title=chart.title)
        parts[Position(chart=number)] = Part(text, _subject("chart", chart.figures) or text, chart.evidence)
    return parts


def with_changes(draft: Draft, changes: Mapping[Position, Claim | None]) -> tuple[Section, ...]:
    """Its sections, with each named claim replaced and each part that maps to None struck."""
    claim_numbers, table_numbers, chart_numbers = count(1), count(1), count(1)
    sections = []
    for section in draft.sections:
        claims = (changes.get(Position(claim=next(claim_numbers)), claim) for claim in section.claims)
        exhibits = (_without(exhibit, next(table_numbers), changes) for exhibit in section.exhibits)
        charts = (chart for chart in section.charts if Position(chart=next(chart_numbers)) not in changes)
        kept = {"claims": claims, "exhibits": exhibits, "charts": charts}
        sections.append(section.model_copy(update={name: tuple(filter(None, each)) for name, each in kept.items()}))
    return tuple(one for one in sections if one.claims or one.exhibits or one.charts or one.background)


def _claim(claim: Claim) -> Part:
    stated = sorted(f"{figure.period.end} {figure.quantity.value:.6e}" for figure in claim.figures)
    subject = f"{claim.stance} {stated}" if stated and not claim.author else claim.text
    return Part(claim.text, subject, (*claim.evidence, *_evidence(claim.figures)))


def _table(number: int, exhibit: Exhibit, draft: Draft) -> Iterator[tuple[Position, Part]]:
    text = table_name(exhibit, draft.language)
    figures = _figures(cell for row in exhibit.rows for cell in row)
    yield (
        Position(table=number),
        Part(text, _subject("table", figures) or text, _evidence([*figures, *exhibit.quotations])),
    )
    for row, cells in enumerate(exhibit.rows, 1):
        label, figures = cell_text(cells[0]), _figures(cells)
        text = say("row", draft.language, cells=" · ".join(filter(None, map(cell_text, cells))))
        yield Position(table=number, row=row), Part(text, _subject(label, figures[:1]) or text, _evidence(cells))
        for column, (heading, cell) in enumerate(zip(exhibit.header, cells, strict=False), 1):
            if isinstance(cell, Figure):
                text = say("cell", draft.language, row=label, column=heading, figure=cell.shown)
                subject = _subject(f"{cell.period.start} {cell.period.end}", [cell])
                yield Position(table=number, row=row, column=column), Part(text, subject, _evidence([cell]))


def _without(exhibit: Exhibit, table: int, struck: Mapping[Position, object]) -> Exhibit | None:
    rows = tuple(
        tuple(STRUCK if Position(None, table, row, column) in struck else cell for column, cell in enumerate(cells, 1))
        for row, cells in enumerate(exhibit.rows, 1)
        if Position(table=table, row=row) not in struck
    )
    emptied = rows != exhibit.rows and all(isinstance(cell, str) for row in rows for cell in row)
    return None if emptied or Position(table=table) in struck else exhibit.model_copy(update={"rows": rows})


def _subject(kind: str, figures: Iterable[Figure]) -> str:
    measures = sorted({f"{figure.company} {figure.metric}" for figure in figures})
    return f"{kind} {measures}" if measures else ""


def _figures(cells: Iterable[Cell]) -> list[Figure]:
    return [cell for cell in cells if isinstance(cell, Figure)]


def _evidence(cells: Iterable[Cell]) -> tuple[Evidence, ...]:
    return tuple(item for cell in cells if not isinstance(cell, str) for item in cell.evidence)
