"""Word documents."""

import zipfile
from collections.abc import Iterator
from pathlib import Path

from docx import Document as open_docx
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn
from docx.oxml.xmlchemy import BaseOxmlElement as Element
from lxml.etree import XMLSyntaxError

from finance.errors import BadInput
from finance.facts import Place
from ingest.document import Document, Table, Text
from ingest.readers.archives import refuse_oversized
from ingest.readers.plain import reads_as_heading
from ingest.readers.tabulation import Span, squeezed, tabulate
from ingest.readers.transcripts import with_speakers

_PARAGRAPH, _TABLE, _RUN = map(qn, ("w:p", "w:tbl", "w:r"))
_TWIPS_PER_POINT = 20


def read_word(path: Path) -> Document:
    refuse_oversized(path)
    try:
        with path.open("rb") as file:
            document = open_docx(file)
    except (zipfile.BadZipFile, OpcError, KeyError, ValueError, XMLSyntaxError) as error:
        raise BadInput(
            "The document is damaged or has a password. Save it again as .docx with no password, and add that."
        ) from error
    headings = {style.style_id for style in document.styles if (style.name or "").startswith(("Heading", "Title"))}
    blocks: list[Text | Table] = []
    tables = paragraphs = 0
    for element in _contents(document.element.body):
        if element.tag == _TABLE:
            tables += 1
            blocks += tabulate(_rows(element, f"table {tables}"), Place(address=f"table {tables}"))
        elif text := squeezed(_text(element)):
            paragraphs += 1
            heading = element.style in headings or (
                element.find(f".//{qn('w:numPr')}") is None and reads_as_heading(text)
            )
            blocks.append(Text(text, Place(address=f"paragraph {paragraphs}"), heading))
    return Document(with_speakers(blocks))


def _contents(parent: Element) -> Iterator[Element]:
    """Paragraphs and tables, through content controls and through tables that only hold other tables."""
    for child in parent:
        if child.tag == _PARAGRAPH or (child.tag == _TABLE and child.find(f".//{_TABLE}") is None):
            yield child
        else:
            yield from _contents(child)


def _rows(table: Element, address: str) -> Iterator[list[Span]]:
    for number, row in enumerate(table.iter(qn("w:tr")), 1):
        spans, column = [], row.grid_before
        for cell in row.iter(qn("w:tc")):
            text = " ".join(map(_text, cell.iter(_PARAGRAPH)))
            indent = cell.find(f".//{qn('w:ind')}")
            twips = indent.get(qn("w:left"), "") if indent is not None else ""
            points = (int(twips) / _TWIPS_PER_POINT if twips.isdigit() else 0) + len(text) - len(text.lstrip())
            place = Place(address=f"{address}, row {number}")
            spans.append(Span(text, column, column + cell.grid_span - 1, place, points))
            column += cell.grid_span
        yield spans


def _text(paragraph: Element) -> str:
    """As it reads with tracked changes accepted, and without footnote marks, which would join onto numbers."""
    runs = (run for run in paragraph.iter(_RUN) if run.getparent().tag != qn("w:moveFrom"))
    return "".join(
        run.text for run in runs if not (run.rPr is not None and run.rPr.superscript and not run.text.isalpha())
    )
