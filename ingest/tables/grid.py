"""Sort a table's rows into headers, section headings and lines of figures."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import lru_cache, partial

from finance.language import HAN
from finance.quantities import NUMBER, PERCENT, Dimension, Quantity
from finance.quantity_text import find_quantities, parse_cell
from finance.units import read_unit
from ingest.cues import content_words, says
from ingest.dating import said_in
from ingest.document import Cell, Row, Table
from ingest.tables.digit_groups import with_decimal_comma, with_point
from ingest.tables.row_labels import closed_up, has_codes, is_bilingual, split_languages
from ingest.tables.sections import Sections

DEEPEST_HEADER = 20  # rows; what stands above them is a table of words

_YEAR = re.compile(r"(?:19[6-9]\d|20[0-6]\d)\s?(?:\(\w\)|\*+|[1-9])*(?:[A-Z]{3}|US\$)?")
_GROUPED_DIGITS = re.compile(r"\d,\d{3}")
_RANGE = re.compile(r"\S*\d\S*(?: [a-z]+)?\s?(?:[-–—~至]|to)\s?\S*\d\S*(?: [a-z]+)?")


@dataclass(slots=True)
class Line:
    """A row of figures, by column, not yet scaled."""

    number: int
    row: Row
    label: str
    values: dict[int, Quantity]
    sections: tuple[str, ...]
    unit: str  # from a column of units, or a unit line within the table
    spreads: dict[int, Decimal]  # half the width of each range; its value is the midpoint
    code: str = ""  # its account's, where the table has a column of them
    translation: str = ""  # of the label into Chinese, in a table that is printed in both languages

    @property
    def section(self) -> str:
        return " > ".join(self.sections)

    @property
    def heading(self) -> str:
        return self.sections[-1] if self.sections else ""

    @property
    def is_rate(self) -> bool:
        first = next((value for value in self.values.values() if value.step), None)
        return "%" in self.label or (first is not None and first.unit.dimension is Dimension.PERCENT)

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

    @property
    def corner(self) -> str:
        return " ".join(dict.fromkeys(row[0] for row in self.header if row[0]))

    def has_rates(self, column: int) -> bool:
        return any("%" in line.values[column].as_printed for line in self.lines if column in line.values)


def row_text(row: Row) -> str:
    """The row's cells joined by bars, with a cell that spans columns given once."""
    pairs = zip(row.cells, (None, *row.cells), strict=False)
    return " | ".join(cell.text for cell, left in pairs if cell.text and (cell != left or _figure(cell.text, None)))


def panels_of(table: Table, currency: str | None, above: Sequence[Row] = (), commas: bool = False) -> list[Panel]:
    """`above` are rows of its header that were read as a table of their own. `commas` are its decimal marks."""
    rows = [(number, row) for number, row in enumerate(table.rows) if any(cell.text for cell in row.cells)]
    firsts = [row.cells[0].text for _, row in rows[1:]]
    if firsts and all(_GROUPED_DIGITS.search(text) and _figure(text, currency) for text in firsts):  # it has no labels
        rows = [(number, Row((Cell("", row.cells[0].place), *row.cells))) for number, row in rows]
    layout = _Layout([row for _, row in rows], currency, commas)
    for row in above:
        label, *headings = (cell.text for cell in row.cells)
        width = len(rows[0][1].cells) - 1 if rows else 0
        layout.panels[0].header.append([label, *([""] * width + headings)[len(headings) :]])
    for number, row in rows:
        layout.take(number, row)
    for panel in layout.panels:
        _drop_years(panel)
        _drop_note_numbers(panel)
    return [panel for panel in layout.panels if panel.columns]


@lru_cache(maxsize=4096)
def _figure(text: str, currency: str | None) -> Quantity | None:
    if quantity := text and parse_cell(text, currency):
        return quantity
    if says("nil", text):
        return Quantity(Decimal(0), PERCENT if "%" in text else NUMBER, text)
    if says("worded_change", text) and len(found := find_quantities(text.replace(" ", ""))) == 1:
        return replace(found[0].quantity.negated() if says("fall", text) else found[0].quantity, as_printed=text)
    ends = _range(text, currency)
    return ends and replace(ends[0], value=(ends[0].value + ends[1].value) / 2, as_printed=text)


def _figure_with_commas(text: str, currency: str | None) -> Quantity | None:
    quantity = _figure(with_point(text), currency)
    return quantity and with_decimal_comma(replace(quantity, as_printed=text))


def _range(text: str, currency: str | None) -> tuple[Quantity, Quantity] | None:
    """The two ends of a range such as "$2.95 - $3.05". One with no unit, such as "1-3", is a header."""
    ends = [mention.quantity for mention in find_quantities(text, currency)] if _RANGE.fullmatch(text) else []
    is_range = len(ends) == 2 and ends[0].unit == ends[1].unit != NUMBER and ends[0].value < ends[1].value
    return (ends[0], ends[1]) if is_range and ends[0].unit.dimension is not Dimension.DAYS else None


def _label_columns(rows: list[Row], figure: Callable[[str], Quantity | None]) -> int:
    """How many columns on the left hold words rather than figures."""
    with_figures = [
        row for row in rows if any(figure(cell.text) and not _YEAR.fullmatch(cell.text) for cell in row.cells[1:])
    ]
    for column in range(1, min((len(row.cells) for row in with_figures), default=0)):
        texts = [text for row in with_figures if (text := row.cells[column].text)]
        is_notes = any(says("note_column", cell.text) for row in rows[:4] for cell in row.cells[column : column + 1])
        if not is_notes and 2 * sum(bool(figure(text)) for text in texts) >= len(texts):
            return column
    return 1


def _drop_note_numbers(panel: Panel) -> None:
    """Drop an unheaded first column of note references: a few small numbers, beside columns that are full."""
    if len(panel.columns) < 3:
        return
    first, second, *_ = panel.columns
    cells = [line.values[first].as_printed for line in panel.lines if first in line.values]
    is_sparse = len(cells) < 0.8 * sum(second in line.values for line in panel.lines)
    heads = {row[first] for row in panel.header if len(row) > second and row[first] != row[second]}
    is_unheaded = heads == {""} or (is_sparse and not heads)
    if is_unheaded and all(says("note_number", text) for text in cells) and (is_sparse or len(cells) < 3):
        for line in panel.lines:
            line.values.pop(first, None)
        panel.lines = [line for line in panel.lines if line.values]


def _drop_years(panel: Panel) -> None:
    """Drop a column that holds only years, such as maturities. If it is headed "Year", use it to date the lines."""
    for column in panel.columns:
        cells = [line.values[column] for line in panel.lines if column in line.values and line.values[column].step]
        if len(cells) > 1 and all(_YEAR.fullmatch(cell.as_printed) for cell in cells):
            dates = says("year_column", " ".join(text for row in panel.header for text in row[column : column + 1]))
            label = ""
            for line in panel.lines:
                year = line.values.pop(column, None)
                if dates and year and year.step:
                    label = line.label = line.label or label
                    line.sections = (*line.sections, year.as_printed[:4])


class _Layout:
    def __init__(self, rows: list[Row], currency: str | None, commas: bool) -> None:
        self.panels = [Panel()]
        self._figure = partial(_figure_with_commas if commas else _figure, currency=currency)
        self._currency, self._label_columns = currency, _label_columns(rows, self._figure)
        self._is_coded, self._is_bilingual = has_codes(rows), is_bilingual(rows)
        self._sections, self._unit = Sections(), ""

    def take(self, number: int, row: Row) -> None:
        texts = [closed_up(cell.text) for cell in row.cells]
        code = ""
        if self._is_coded and says("account_code", texts[0]):
            code, texts[0] = texts[0], ""
        if self._label_columns > 1 and self._headed("note_column", 0) and says("note_number", texts[0]):
            texts[0] = ""
        first = self._first_figure(texts)
        label = " ".join(dict.fromkeys(text for at, text in enumerate(texts[:first]) if text and self._is_label(at)))
        label, translation = split_languages(label) if self._is_bilingual else (label, "")
        last = first + 1 if first < self._label_columns else len(texts)
        rest = {column: text for column, text in enumerate(texts[:last]) if column >= first and text}
        values = {column: figure for column, text in rest.items() if (figure := self._figure(text))}
        words = [text for column, text in rest.items() if column not in values and not says("no_value", text)]
        if set(filter(None, texts)) == {texts[0]} and (not values or _YEAR.fullmatch(texts[0])):
            self._lone(label if self._is_bilingual else texts[0], row, spans=bool(rest))
        elif self._is_header(label, list(values.values()), words) or self._is_percent_signs(list(rest.values())):
            self._header(texts)
        elif values:
            label, sections = self._sections.place(label, row.indent)
            ranges = {column: ends for column in values if (ends := _range(rest[column], self._currency))}
            spreads = {column: (high.value - low.value) / 2 for column, (low, high) in ranges.items()}
            line = Line(number, row, label, values, sections, self._unit_of(texts), spreads, code, translation)
            self.panels[-1].lines.append(line)
        elif label and not rest:
            self._lone(label, row, spans=False)

    def _first_figure(self, texts: list[str]) -> int:
        """The column where a row's figures start: in a form, "Shareholders | 62,201" may start among the labels."""
        early = (at for at, text in enumerate(texts[: self._label_columns]) if at and _GROUPED_DIGITS.search(text))
        return next((at for at in early if self._figure(texts[at])), self._label_columns)

    def _headed(self, name: str, column: int) -> bool:
        return any(says(name, text) for row in self.panels[-1].header for text in row[column : column + 1])

    def _is_notes(self, column: int) -> bool:
        """Whether a column holds note references. "Notes" over the first column may be a stray heading."""
        return self._headed("note_column", column) and (column > 0 or self._headed("row_number", column))

    def _is_label(self, column: int) -> bool:
        return not self._is_notes(column) and not self._headed("unit_column", column)

    def _unit_of(self, texts: list[str]) -> str:
        own = (text for at, text in enumerate(texts[: self._label_columns]) if at and self._headed("unit_column", at))
        return next((f"({text})" for text in own if text), self._unit)

    def _is_percent_signs(self, texts: list[str]) -> bool:
        return not self.panels[-1].lines and "%" in texts and not any(self._figure(text) for text in texts)

    def _is_header(self, label: str, values: list[Quantity], words: list[str]) -> bool:
        panel = self.panels[-1]
        units = [value for value in values if not value.value and read_unit(value.as_printed).scale]  # "$000"
        figures = [value.as_printed for value in values if value.step and value not in units]
        if figures:
            if not all(map(_YEAR.fullmatch, figures)):
                return False
            years = sorted({int(text[:4]) for text in figures})
            in_a_run = len(years) > 1 and years[-1] - years[0] < len(years)
            return not panel.lines or in_a_run or not content_words(said_in(label).rest)
        if not words:
            return bool(units)
        if not panel.lines:
            return not (label and values)
        dated = len(set(words)) > 1 and any(said.mention or said.relative for said in map(said_in, words))
        repeated = any(set(words) <= set(row) for row in panel.header)
        return not values and (not label or dated or repeated or all(map(read_unit, words)))

    def _header(self, texts: list[str]) -> None:
        if self.panels[-1].lines:
            self.panels.append(Panel())
        self.panels[-1].banners += self._sections.unused()
        self.panels[-1].header = [*self.panels[-1].header, texts][-DEEPEST_HEADER:]
        self._sections, self._unit = Sections(), ""

    def _lone(self, text: str, row: Row, spans: bool) -> None:
        """Take a row without figures as a unit line or a heading. In Chinese it may be just an empty line item."""
        panel, said = self.panels[-1], said_in(text)
        if self._is_bilingual and HAN.search(text):  # the second half of the label above
            if panel.lines and not panel.lines[-1].translation and not self._sections.unused():
                panel.lines[-1].translation = text
            return
        if read_unit(text).scale and not content_words(said.rest, "unit_note") and not said.years:
            if panel.lines:
                self._unit = text
            else:
                panel.banners.append(text)
        elif _GROUPED_DIGITS.search(text):  # the tail of a label: "Shares outstanding: 576,575,168"
            return
        elif (
            spans
            or (said.years and not said.rest)
            or not HAN.search(text)
            or says("han_heading", text)
            or says("per_share_result", text)
            or not panel.header
        ):
            self._sections.open(text, row.indent)
