"""A Word document."""

from io import BytesIO

import docx
from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Cm, Pt, RGBColor
from docx.text.paragraph import Paragraph

from review.exports.edition import Edition, printable
from review.layout import Grid, Line
from review.versions import Version
from storage.files import Files


def write(version: Version, files: Files) -> bytes:
    edition, document = Edition.of(version), docx.Document()
    layout = edition.layout
    document.core_properties.title = printable(layout.title)[:255]
    document.core_properties.author, document.core_properties.comments = "Countersign", edition.seal
    document.sections[0].header.paragraphs[0].text = printable(edition.banner)
    _aside(document.sections[0].footer.paragraphs[0], edition.disclosure)
    document.add_heading(printable(layout.title), 0)
    document.add_paragraph().add_run(printable(edition.banner)).bold = True
    for part in layout.parts:
        if part.heading:
            document.add_heading(printable(part.heading), 1)
        for line in part.lines:
            _line(document.add_paragraph(style="List Bullet"), line)
        for recalled in part.background:
            document.add_paragraph(printable(recalled), style="Quote")
        for grid in part.grids:
            _table(document, grid)
        for picture in part.pictures:
            document.add_picture(BytesIO(files.read(picture.png)), width=Cm(15))
    document.add_heading(layout.notes_heading, 1)
    for note in layout.notes:
        _aside(document.add_paragraph(), f"{note.number}. {note.place}, {note.fingerprint}: “{note.quote}”")
    _aside(document.add_paragraph(), f"{edition.disclosure}\n{edition.seal}")
    document.save(saved := BytesIO())
    return saved.getvalue()


def _table(document: Document, grid: Grid) -> None:
    document.add_paragraph(printable(grid.title), style="Caption")
    table = document.add_table(rows=0, cols=len(grid.header), style="Light List Accent 1")
    for row in (tuple(map(Line, grid.header)), *grid.rows):
        for column, (cell, line) in enumerate(zip(table.add_row().cells, row, strict=False)):
            _line(cell.paragraphs[0], line)
            cell.paragraphs[0].alignment = (
                WD_ALIGN_PARAGRAPH.RIGHT if column and not grid.prose else WD_ALIGN_PARAGRAPH.LEFT
            )


def _line(paragraph: Paragraph, line: Line) -> None:
    paragraph.add_run(printable(line.text))
    paragraph.add_run(",".join(map(str, line.notes))).font.superscript = True
    if line.remark:
        _aside(paragraph, f" {line.remark}")


def _aside(paragraph: Paragraph, text: str) -> None:
    font = paragraph.add_run(printable(text)).font
    font.size, font.color.rgb = Pt(8), RGBColor(0x66, 0x70, 0x85)
