"""Cut a document into the passages that are searched and quoted."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from finance.facts import Place
from finance.sentences import sentence_spans
from finance.sources import Passage
from ingest.document import Document, Row, Table, Text
from ingest.tables.grid import DEEPEST_HEADER, row_text
from ingest.tables.schedules import Schedule

_LENGTH = 1000  # characters
_SHORTEST = 300  # a heading starts a new passage only once the one before is this long
_TABLE_LENGTH = 1800  # figures take room and add little to search


def passages_of(document: Document, schedules: Sequence[Schedule]) -> list[Passage]:
    first_panels = {schedule.number: schedule for schedule in reversed(schedules)}
    passages: list[Passage] = []
    pending: list[Text] = []
    heading = opening_heading = ""
    tables = 0

    def flush() -> None:
        if pending:
            text = "\n".join(block.text for block in pending)
            passages.append(
                Passage(text, _around(block.place for block in pending), opening_heading, pending[0].speaker)
            )
            pending.clear()

    for block in document.blocks:
        if isinstance(block, Table):
            schedule = first_panels.get(tables)
            tables += 1
            if schedule and all(text.text in _top(schedule) for text in pending):
                pending.clear()
            flush()
            passages += _table_passages(block, schedule, heading)
            continue
        for piece in _pieces(block):
            if pending and _starts_anew(piece, pending):
                flush()
            heading = piece.text if piece.heading else heading
            opening_heading = heading if all(text.heading for text in pending) else opening_heading
            pending.append(piece)
    flush()
    return passages


def paragraphs_of(document: Document) -> list[Passage]:
    """Each paragraph whole and with its own lines, for checking a text assertion by assertion."""
    passages, heading = [], ""
    for block in document.blocks:
        if isinstance(block, Text):
            heading = block.text if block.heading else heading
            passages.append(Passage(block.text, block.place, heading, block.speaker))
    return passages


def _starts_anew(block: Text, pending: list[Text]) -> bool:
    length = sum(len(text.text) for text in pending)
    if block.place.page != pending[0].place.page or block.speaker != pending[0].speaker:
        return True
    return length >= _SHORTEST and (block.heading or length + len(block.text) > _LENGTH)


def _pieces(block: Text) -> Iterator[Text]:
    """A long paragraph is cut between sentences, into pieces of about one length."""
    if len(block.text) <= _LENGTH * 1.2:
        yield block
        return
    target = len(block.text) / -(-len(block.text) // _LENGTH)
    start = 0
    for _, end in sentence_spans(block.text):
        if end - start >= target * 0.85 and len(block.text) - end > _SHORTEST / 2:
            yield Text(block.text[start:end].strip(), block.place, False, block.speaker)
            start = end
    yield Text(block.text[start:].strip(), block.place, False, block.speaker)


def _top(schedule: Schedule) -> str:
    caption = schedule.caption
    others = [text for text in (*caption.titles, caption.unit.printed) if text not in caption.title]
    return "\n".join(dict.fromkeys((caption.title, *others))).strip()


def _table_passages(table: Table, schedule: Schedule | None, heading: str) -> Iterator[Passage]:
    """Every passage of a table repeats its title and header, so that it can be read alone."""
    first_line = schedule.panel.lines[0].number if schedule else 0
    header = max(first_line - DEEPEST_HEADER, 0)
    top = [_top(schedule) if schedule else "", *map(row_text, table.rows[header:first_line])]
    rows = [row for row in (*table.rows[:header], *table.rows[first_line:]) if row_text(row)]
    for _, on_page in groupby(rows, key=lambda row: _place_of(row).page):
        for run in _runs(list(on_page)):
            yield Passage(
                "\n".join(filter(None, (*top, *map(row_text, run)))),
                _around(cell.place for row in run for cell in row.cells if cell.text),
                heading,
                is_table=True,
                statement=schedule.statement if schedule else None,
            )


def _runs(rows: list[Row]) -> Iterator[list[Row]]:
    length = sum(len(cell.text) + 3 for row in rows for cell in row.cells)
    size = -(-len(rows) // -(-length // _TABLE_LENGTH))
    return (rows[start : start + size] for start in range(0, len(rows), size))


def _place_of(row: Row) -> Place:
    return next(cell.place for cell in row.cells if cell.text)


def _around(places: Iterable[Place]) -> Place:
    first, *rest = places
    on_page = [place for place in (first, *rest) if place.page == first.page]
    lines = [line for place in on_page for line in place.lines or ()]
    boxes = [place.box for place in on_page if place.box]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True) if boxes else ((), (), (), ())
    box = (min(lefts), min(tops), max(rights), max(bottoms)) if boxes else None
    return Place(first.page, (min(lines), max(lines)) if lines else None, box, first.address)
