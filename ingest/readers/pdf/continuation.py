"""Mend tables at page breaks: move a stranded header to its rows, and join the parts of a table into one."""

import re
from dataclasses import replace
from itertools import pairwise, takewhile

from finance.facts import Place
from ingest.document import Cell, Row, Table, Text
from ingest.readers.pdf.bodies import has_amounts
from ingest.readers.pdf.grid import Column, Entry, Grid, cell_text, holds_amounts
from ingest.readers.pdf.lines import Line, lines_of, unwrapped
from ingest.readers.pdf.page import Frame, Page, overlap
from ingest.readers.pdf.tokens import ITEM_NUMBER, YEAR, is_unclosed, is_value
from ingest.readers.pdf.wrapping import is_wrapped_number

_REST_OF_NUMBER = re.compile(r"(?:(?:[mb]illion|trillion|percent)\b|[万亿]+[美港]?元|亿|元(?=[，。；])|%)[.,，。]?\s*")
_MOST_HEADINGS = 3  # between the last row of one page and the first of the next
_NOT_A_ROW = re.compile(r"[.。]$|^[(（\d]|\b(?:notes?|follows?|following|statements?|sheets?)\b|表|单位", re.IGNORECASE)
_FOOTER = re.compile(r"(?:see|the)\b.{0,20}\bnotes\b.{0,110}|[A-Z]-\d+|\(?continued\b.{0,30}", re.IGNORECASE)
_DEPTH = 7  # lines on either side of the break
_ENDED = re.compile(r"\b(?:ended|ending)\b", re.IGNORECASE)


def carry_headers_over(pages: list[Page]) -> None:
    for page, following in pairwise(pages):
        header = _stranded(page) if following.frame.number == page.frame.number + 1 else []
        top = _outer_lines(following, 1) if header else []
        lead = list(takewhile(lambda line: not has_amounts(line), top))
        if len(lead) == len(top) or any(_is_prose(line, following) for line in lead):
            continue
        if any(_heads_columns(line, following) for line in lead) and any(YEAR.search(line.text) for line in header):
            continue  # it is printed again
        shift = top[0].baseline - 1.4 * top[0].size - header[-1].baseline
        moved = {word for line in header for word in line.words}
        rules = [rule for rule in page.drawing.across if rule.at > header[0].baseline]
        following.drawing.across[:0] = [rule._replace(at=rule.at + shift) for rule in rules]
        following.words[:0] = [word for word in page.words if word in moved]
        page.words = [word for word in page.words if word not in moved]
        for word in moved:
            word.baseline += shift


def _stranded(page: Page) -> list[Line]:
    """From the first line of headings to the page's end, if they name periods and no figures follow them."""
    foot = _outer_lines(page, -1)
    loose = list(takewhile(lambda line: not has_amounts(line) and not _is_prose(line, page), foot))[::-1]
    first = next((at for at, line in enumerate(loose) if _heads_columns(line, page)), len(loose))
    dated = any(_ENDED.search(line.text) or len(YEAR.findall(line.text)) > 1 for line in loose[first:])
    return loose[first:] if dated else []


def _outer_lines(page: Page, direction: int) -> list[Line]:
    """From the top down, or from the foot up."""
    baselines = set(sorted({round(word.baseline) for word in page.words})[::direction][:_DEPTH])
    return lines_of(word for word in page.words if round(word.baseline) in baselines)[::direction]


def _heads_columns(line: Line, page: Page) -> bool:
    return line.phrases[-1].left > 0.45 * page.frame.width


def _is_prose(line: Line, page: Page) -> bool:
    width = page.frame.width
    return any(phrase.left < 0.4 * width and phrase.right > 0.55 * width for phrase in line.phrases)


class Flow:
    def __init__(self) -> None:
        self.blocks: list[Text | Table] = []
        self._open: Grid | None = None  # the latest part of the latest table
        self._header: list[list[str]] = []
        self._since: list[Text] = []
        self._page = 0

    def add_page(self, frame: Frame, blocks: list[Text | Grid]) -> None:
        if frame.number != self._page + 1:  # the page between could not be read
            self._open, self._since = None, []
        self._page = frame.number
        first = next((block for block in blocks if isinstance(block, Grid)), None)
        for block in blocks:
            if isinstance(block, Text):
                self._add_text(block)
                continue
            if block is not first or not self._extend(frame, block):
                self.blocks.append(Table(_rows(block.rows, frame), frame.place(block.words)))
                self._open, self._header = block, _texts(_header(block))
            self._since = []
        if first is None and not (self._since and all(map(_is_footer, self._since))):
            self._open = None

    def _add_text(self, text: Text) -> None:
        """A page or column break between "$6.7" and "billion" must not leave a smaller number behind."""
        last = self._since[-1] if self._since else None
        if last and last.text[-1] in "0123456789万亿" and (rest := _REST_OF_NUMBER.match(text.text)):
            self.blocks[-1] = self._since[-1] = replace(last, text=unwrapped([last.text, rest[0].strip()]))
            text = replace(text, text=text.text[rest.end() :])
        if text.text:
            self.blocks.append(text)
            self._since.append(text)

    def _extend(self, frame: Frame, grid: Grid) -> bool:
        before, since = self._open, self._since
        footers = [] if _header(grid) else list(takewhile(_is_footer, since))
        headings = since[len(footers) :]
        if before is None or (headings and not _are_row_headings(headings, grid)):
            return False
        table = self.blocks[-1 - len(since)]
        assert isinstance(table, Table)
        if grid.ruled and len(self._header) == len(table.rows) and len(before.columns) < len(grid.columns):
            before, table = _subdivided(before, table, grid.columns)
        places = _matched_columns(before, grid)
        if places is None:
            return False
        width = len(before.columns)
        rows = [[row[places[index]] if index in places else Entry() for index in range(width)] for row in grid.rows]
        pairs = zip(_texts(rows), self._header, strict=False)
        rows = rows[len(list(takewhile(lambda pair: pair[0] == pair[1], pairs))) :]
        if not rows or (_opens_with_header(rows) and any(map(holds_amounts, before.rows))):
            return False
        old = table.rows + tuple(_heading_row(text, width) for text in headings)
        new = _rows(rows, frame, shift=grid.columns[0].left - before.columns[0].left if grid.ruled else 0)
        if grid.ruled and before.ruled and _was_cut(before.rows[-1], rows[0], before.columns):
            old, new = (*old[:-1], _mended(old[-1], new[0])), new[1:]
        self.blocks[-1 - len(since) :] = [replace(table, rows=old + new), *footers]
        self._open = Grid(rows, before.columns, grid.ruled)
        return True


def _is_footer(text: Text) -> bool:
    """ "See accompanying notes" stands under each page of a statement, and may spill onto a sheet of its own."""
    return bool(_FOOTER.fullmatch(text.text))


def _are_row_headings(texts: list[Text], grid: Grid) -> bool:
    """Lines such as "Operating expenses:" beside a page break, above rows with no header of their own."""
    if grid.ruled or len(grid.columns) < 3 or len(texts) > _MOST_HEADINGS or _header(grid):
        return False
    return all(len(text.text) < 110 and not _NOT_A_ROW.search(text.text) for text in texts)


def _heading_row(text: Text, width: int) -> Row:
    empty = Cell("", Place(text.place.page))
    return Row((Cell(text.text, text.place), *[empty] * (width - 1)), text.place.box[0] if text.place.box else 0)


def _rows(rows: list[list[Entry]], frame: Frame, shift: float = 0) -> tuple[Row, ...]:
    return tuple(
        Row(
            tuple([Cell(entry.text, frame.place(entry.words)) for entry in row]),
            round(row[0].phrases[0].left - shift, 1) if row[0].phrases else 0,
        )
        for row in rows
    )


def _texts(rows: list[list[Entry]]) -> list[list[str]]:
    return [["".join(entry.text.split()) for entry in row] for row in rows]


def _header(grid: Grid) -> list[list[Entry]]:
    return list(takewhile(lambda row: not holds_amounts(row) and any(entry.phrases for entry in row[1:]), grid.rows))


def _opens_with_header(rows: list[list[Entry]]) -> bool:
    cells = [entry.text for entry in rows[0][1:] if entry.phrases and entry is not rows[0][0]]
    if holds_amounts(rows[0]) or not cells:
        return False
    return any(YEAR.search(cell) for cell in cells) or 2 * len(cells) > len(rows[0]) - 1


def _subdivided(grid: Grid, table: Table, columns: list[Column]) -> tuple[Grid, Table]:
    """The top of a header, left alone at the foot of a page, lacks the divisions of the rows under it."""
    widest = [max(range(len(grid.columns)), key=lambda old: overlap(grid.columns[old], new)) for new in columns]
    rows = tuple(Row(tuple(row.cells[old] for old in widest), row.indent) for row in table.rows)
    return Grid([[row[old] for old in widest] for row in grid.rows], columns, ruled=True), replace(table, rows=rows)


def _matched_columns(before: Grid, grid: Grid) -> dict[int, int] | None:
    """For each earlier column, the one that continues it. A column that is empty on this page has none."""
    if len(before.columns) == len(grid.columns):
        shift = grid.columns[-1].right - before.columns[-1].right
        pairs = zip(before.columns[1:], grid.columns[1:], strict=True)
        if abs(shift) < 45 and all(abs(new.right - shift - old.right) < 25 for old, new in pairs):
            return {index: index for index in range(len(grid.columns))}
    places = {0: 0}
    for index, column in enumerate(grid.columns[1:], 1):
        met = [old for old in range(1, len(before.columns)) if overlap(before.columns[old], column) > 3]
        if not met and index == 1 and not grid.ruled and all(len(row[1].text) < 7 for row in grid.rows):
            continue  # references to notes, of which the page before had none
        if len(met) != 1 or met[0] in places:
            return None
        places[met[0]] = index
    return places


def _was_cut(last: list[Entry], first: list[Entry], columns: list[Column]) -> bool:
    """Whether a page break fell inside a row: every cell that goes on had filled its last line."""
    if ITEM_NUMBER.match(first[0].text) and not is_value(first[0].text):
        return False
    unclosed = is_unclosed(last[0].text)
    both = [
        (above, below, column)
        for above, below, column in zip(last, first, columns, strict=True)
        if above.phrases and below.phrases
    ]
    for above, below, column in both:
        end = above.phrases[-1]
        if is_value(above.text) and above is not last[0]:
            if not is_wrapped_number([above.text, below.text]):
                return False
        elif not (unclosed and above is last[0]) and end.right < column.right - 1.1 * end.size - 6:
            return False
    return bool(both) and (unclosed or not holds_amounts(first) or len(both) > 1)


def _mended(last: Row, first: Row) -> Row:
    cells = [
        Cell(cell_text([above.text, below.text]), above.place)
        if above.text and below.text
        else above
        if above.text
        else below
        for above, below in zip(last.cells, first.cells, strict=True)
    ]
    return Row(tuple(cells), last.indent)
