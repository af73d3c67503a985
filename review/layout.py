"""A draft as it is set on a page, whatever the format: parts in order, with a numbered note for each citation."""

from collections.abc import Iterable
from dataclasses import dataclass

from query.figures import Evidence
from review.claims import Claim
from review.drafts import Cell, Draft, Exhibit, Section
from review.rendering import assurance, cell_text, chart_file, cite, is_doubtful, shorten, stated
from review.wording import say

_LONGEST_QUOTE = 240


@dataclass(frozen=True)
class Line:
    text: str
    notes: tuple[int, ...] = ()
    remark: str = ""


@dataclass(frozen=True)
class Grid:
    title: str
    header: tuple[str, ...]
    rows: tuple[tuple[Line, ...], ...]
    prose: bool = False  # its cells are sentences, and are set from the left


@dataclass(frozen=True)
class Picture:
    title: str
    file: str
    png: str


@dataclass(frozen=True)
class Part:
    heading: str
    lines: tuple[Line, ...]
    background: tuple[str, ...] = ()
    grids: tuple[Grid, ...] = ()
    pictures: tuple[Picture, ...] = ()
    minor: bool = False  # it may be set in small type


@dataclass(frozen=True)
class Note:
    number: int
    place: str
    fingerprint: str
    quote: str


@dataclass(frozen=True)
class Layout:
    title: str
    parts: tuple[Part, ...]
    notes_heading: str
    notes: tuple[Note, ...]


def lay_out(draft: Draft) -> Layout:
    numbers, language = _numbered(draft), draft.language
    closing = {
        "choices": [f"{choice.label}: {choice.question}" for choice in draft.choices],
        "missing": draft.missing,
        "method": draft.notes,
    }
    return Layout(
        title=draft.title,
        parts=(
            *(_part(section, draft, numbers) for section in draft.sections),
            *(
                Part(say(heading, language), tuple(map(Line, lines)), minor=heading == "method")
                for heading, lines in closing.items()
                if lines
            ),
        ),
        notes_heading=say("sources", language),
        notes=tuple(
            Note(number, cite(item, language), item.fingerprint[:12], shorten(item.quote, _LONGEST_QUOTE))
            for number, item in {number: item for item, number in numbers.items()}.items()
        ),
    )


def _numbered(draft: Draft) -> dict[Evidence, int]:
    """Cells of one row share a note."""
    rows: dict[tuple[str, int | None, str], int] = {}
    return {item: rows.setdefault((item.fingerprint, item.page, item.quote), len(rows) + 1) for item in draft.evidence}


def _part(section: Section, draft: Draft, numbers: dict[Evidence, int]) -> Part:
    def notes(evidence: Iterable[Evidence]) -> tuple[int, ...]:
        return tuple(sorted({numbers[item] for item in evidence}))

    def cell(value: Cell) -> Line:
        return Line(cell_text(value), () if isinstance(value, str) else notes(value.evidence))

    def grid(exhibit: Exhibit) -> Grid:
        rows = tuple(tuple(map(cell, row)) for row in exhibit.rows)
        return Grid(exhibit.title, exhibit.header, rows, prose=bool(exhibit.quotations))

    def line(claim: Claim) -> Line:
        # A report shows only a low confidence. Its record keeps every one.
        remark = assurance(claim, language) if not draft.title or claim.author or is_doubtful(claim) else ""
        if claim.author and (behind := notes(item for figure in claim.figures for item in figure.evidence)):
            remark = say("only_figures_checked", language, sources=", ".join(map(str, behind)))
        return Line(stated(claim, language), notes(claim.evidence), remark)

    language = draft.language
    return Part(
        heading=section.heading,
        lines=tuple(map(line, section.claims)),
        background=(say("background", language), *section.background) if section.background else (),
        grids=tuple(map(grid, section.exhibits)),
        pictures=tuple(Picture(chart.title, chart_file(chart), chart.png) for chart in section.charts),
    )
