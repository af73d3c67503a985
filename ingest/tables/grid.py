"""Sort a table's rows into headers, section headings and lines of figures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal

from finance.language import HAN
from finance.quantities import NUMBER, Quantity
from finance.quantity_text import find_quantities, parse_cell
from finance.units import read_unit
from ingest.cues import says, substance
from ingest.dating import said_in
from ingest.document import Row, Table

_YEAR = re.compile(r"(?:19[6-9]\d|20[0-6]\d)\s?(?:\(\w\)|\*+|[1-9])*")
_GROUPED_DIGITS = re.compile(r"\d,\d{3}")
_WORDED_CHANGE = re.compile(r"(增加|增长|上升|提高|提升)|(减少|下降|降低)")


@dataclass(slots=True)
class Line:
    """A row of figures, by column, not yet scaled."""

    number: int
    row: Row
    label: str
    values: dict[int, Quantity]
    sections: tuple[str, ...] = ()
    unit: str = ""  # from a column of units, or a unit line within the table

    @property
    def section(self) -> str:
        return " > ".join(self.sections)

    @property
    def quote(self) -> str:
        return row_text(self.row)


@dataclass(slots=True)
class Panel:
    """Lines under one header. A table has several where its header is printed again with other words."""

    header: list[list[str]] = field(default_factory=list)
    banners: list[str] = field(default_factory=list)  # rows above the figures that speak for the whole table
    lines: list[Line] = field(default_factory=list)

    @property
    def columns(self) -> list[int]:
        return sorted({column for line in self.lines for column in line.values})

    def has_rates(self, column: int) -> bool:
        return any("%" in line.values[column].as_printed for line in self.lines if column in line.values)

    @property
    def corner(self) -> str:
        return " ".join(dict.fromkeys(row[0] for row in self.header if row[0]))


def row_text(row: Row) -> str:
    """A cell that spans columns is said once."""
    kept = [
        cell
        for cell, before in zip(row.cells, (None, *row.cells), strict=False)
        if cell != before or _figure(cell.text)
    ]
    return " | ".join(cell.text for cell in kept if cell.text)


def panels_of(table: Table, currency: str | None) -> list[Panel]:
    rows = [(number, row) for number, row in enumerate(table.rows) if any(cell.text for cell in row.cells)]
    layout = _Layout(currency, _label_columns([row for _, row in rows]))
    for number, row in rows:
        layout.take(number, row)
    panels = [panel for panel in layout.panels if panel.lines]
    for panel in panels:
        _drop_years(panel)
    return [panel for panel in panels if panel.columns]


def _drop_years(panel: Panel) -> None:
    """A column of maturities holds no figures."""
    for column in panel.columns:
        cells = [line.values[column] for line in panel.lines if column in line.values and line.values[column].step]
        if len(cells) > 1 and all(_YEAR.fullmatch(cell.as_printed) for cell in cells):
            for line in panel.lines:
                line.values.pop(column, None)


def _figure(text: str, currency: str | None = None) -> Quantity | None:
    if not text:
        return None
    if quantity := parse_cell(text, currency):
        return quantity
    if says("nil", text):
        return Quantity(Decimal(0), NUMBER, text)
    worded = _WORDED_CHANGE.match(text)
    if worded and len(text) < 20 and len(found := find_quantities(text.replace(" ", ""))) == 1:
        return replace(found[0].quantity.negated() if worded[2] else found[0].quantity, as_printed=text)
    return None


def _label_columns(rows: list[Row]) -> int:
    """How many columns on the left hold words rather than figures."""
    with_figures = [
        row for row in rows if any(parse_cell(cell.text) and not _YEAR.fullmatch(cell.text) for cell in row.cells[1:])
    ]
    width = min((len(row.cells) for row in with_figures), default=0)
    for column in range(1, width):
        texts = [row.cells[column].text for row in with_figures]
        noted = any(says("note_column", row.cells[column].text) for row in rows[:4])
        if not noted and sum(bool(_figure(text)) for text in texts) * 2 > sum(map(bool, texts)) - 0.5:
            return column
    return 1


@dataclass(slots=True)
class _Heading:
    text: str
    indent: float
    lines: int = 0
    indented: bool = False  # its lines stand further in than it does


class _Layout:
    def __init__(self, currency: str | None, label_columns: int) -> None:
        self.currency, self.label_columns = currency, label_columns
        self.panels = [Panel()]
        self.headings: list[_Heading] = []
        self.unit = ""

    def take(self, number: int, row: Row) -> None:
        texts = [" ".join(cell.text.split()) for cell in row.cells]
        rest = {column: text for column, text in enumerate(texts) if column >= self.label_columns and text}
        values = {column: figure for column, text in rest.items() if (figure := _figure(text, self.currency))}
        words = [text for column, text in rest.items() if column not in values and not says("no_value", text)]
        label = self._label(texts)
        if len(set(filter(None, texts))) == 1 and texts[0] and not (values and _YEAR.fullmatch(texts[0]) is None):
            self._lone(texts[0], row, spans=bool(rest))
        elif self._is_header(label, values, words, list(rest.values())):
            self._header(texts)
        elif values:
            self._line(Line(number, row, label, values, unit=self._unit(texts)))
        elif label and not rest:
            self._lone(label, row, spans=False)

    def _named(self, name: str, column: int) -> bool:
        return any(says(name, row[column]) for row in self.panels[-1].header if column < len(row))

    def _label(self, texts: list[str]) -> str:
        columns = range(min(self.label_columns, len(texts)))
        kept = (
            texts[at] for at in columns if not self._named("note_column", at) and not self._named("unit_column", at)
        )
        return " ".join(dict.fromkeys(filter(None, kept)))

    def _unit(self, texts: list[str]) -> str:
        own = (texts[at] for at in range(1, self.label_columns) if self._named("unit_column", at))
        return next((f"({text})" for text in own if text), self.unit)

    def _is_header(self, label: str, values: dict[int, Quantity], words: list[str], rest: list[str]) -> bool:
        started = bool(self.panels[-1].lines)
        figures = [
            value.as_printed for value in values.values() if value.step and not read_unit(value.as_printed).scale
        ]
        if figures:
            years = sorted({int(text[:4]) for text in figures if _YEAR.fullmatch(text)})
            if not all(map(_YEAR.fullmatch, figures)):
                return False
            in_a_run = len(years) > 1 and years[-1] - years[0] < len(years)
            return not started or in_a_run or not substance(said_in(label).rest)
        if not words and not values:
            return not started and "%" in rest
        if not words:
            return any(value.step for value in values.values()) and not any(value.value for value in values.values())
        if not started:
            return not (label and values)
        dated = any(said.mention or said.relative for said in map(said_in, words))
        return not values and (
            not label or (len(set(words)) > 1 and dated) or all(map(read_unit, words)) or self._repeats(words)
        )

    def _repeats(self, words: list[str]) -> bool:
        return any(set(words) <= set(row) for row in self.panels[-1].header)

    def _header(self, texts: list[str]) -> None:
        if self.panels[-1].lines:
            pending = [heading for heading in self.headings if not heading.lines]
            self.panels.append(Panel(banners=[heading.text for heading in pending]))
        else:
            self.panels[-1].banners += [heading.text for heading in self.headings]
        self.headings, self.unit = [], ""
        self.panels[-1].header.append(texts)

    def _lone(self, text: str, row: Row, spans: bool) -> None:
        panel = self.panels[-1]
        if read_unit(text).scale and not substance(said_in(text).rest, "unit_note") and not said_in(text).years:
            if panel.lines:
                self.unit = text
            else:
                panel.banners.append(text)
        elif _GROUPED_DIGITS.search(text):  # the tail of a label: "Shares outstanding: 576,575,168"
            return
        elif spans or not HAN.search(text) or says("han_heading", text) or not panel.header:
            self._open(_Heading(text, row.indent))

    def _open(self, heading: _Heading) -> None:
        if says("han_top_level", heading.text):
            self.headings.clear()
        while self.headings and self.headings[-1].lines and self.headings[-1].indent >= heading.indent:
            closed = self.headings.pop()
            if closed.indent == heading.indent and not self._is_sibling(heading):
                break
        self.headings.append(heading)

    def _is_sibling(self, heading: _Heading) -> bool:
        """With no indents to go by, a heading ends an outer one only if both name periods or are in capitals."""
        return any(
            (outer.text.isupper() and heading.text.isupper())
            or (said_in(outer.text).years and said_in(heading.text).years)
            for outer in self.headings
        )

    def _line(self, line: Line) -> None:
        last = self.headings[-1] if self.headings else None
        if last and not last.lines and _runs_on(last.text, line.label):
            line.label = f"{self.headings.pop().text} {line.label}"  # a label that wrapped
        if says("han_top_level", line.label):
            self.headings.clear()
        total = not line.label or says("total", line.label)
        while (
            self.headings and not total and self.headings[-1].indented and line.row.indent <= self.headings[-1].indent
        ):
            self.headings.pop()
        for heading in self.headings:
            heading.indented = heading.indented or (not heading.lines and line.row.indent > heading.indent + 1)
            heading.lines += 1
        line.sections = tuple(heading.text.rstrip(":： ") for heading in self.headings)
        self.panels[-1].lines.append(line)
        if total and self.headings and self._closes(line, self.headings[-1]):
            self.headings.pop()

    @staticmethod
    def _closes(total: Line, heading: _Heading) -> bool:
        """ "Total current assets" ends "Current assets"; "Total inventories" within it does not."""
        own, over = (set(_words(text)) for text in (substance(total.label, "total"), heading.text))
        return not said_in(heading.text).years and own <= over | {"net"}


def _runs_on(above: str, label: str) -> bool:
    return not above.endswith(":") and (
        (label[:2].isalpha() and label[:2].islower()) or (says("unfinished", above) and not says("lead_in", above))
    )


def _words(text: str) -> Iterator[str]:
    return (word.rstrip("s") for word in re.findall(r"\w+", text.lower()))
