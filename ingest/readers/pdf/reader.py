"""A whole PDF into a `Document`."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pypdfium2 as pdfium

from ingest.document import Document
from ingest.readers.pdf.continuation import Flow
from ingest.readers.pdf.drawing import read_drawing
from ingest.readers.pdf.glyphs import read_words, upright
from ingest.readers.pdf.layout import lay_out, usual_size
from ingest.readers.pdf.lines import cleaned
from ingest.readers.pdf.margins import strip_margins
from ingest.readers.pdf.opening import opened
from ingest.readers.pdf.page import Page

_BATCH = 250  # pages held at once, which bounds memory and is plenty to tell what is a running header


def read_pdf(path: Path, progress: Callable[[int, int], None] | None = None) -> Document:
    """`progress` is told the pages done and their total."""
    flow = Flow()
    margins: list[str] = []
    scanned: set[int] = set()
    with opened(path) as pdf:
        count = len(pdf)
        batches = -(-count // _BATCH)
        for batch in range(batches):
            pages = []
            for index in range(batch * count // batches, (batch + 1) * count // batches):
                pages.append(_read_page(pdf, index))
                if progress:
                    progress(index + 1, count)
            margins += strip_margins(pages)
            scanned.update(page.frame.number for page in pages if page.scanned)
            body_size = usual_size(pages)
            for page in pages:
                flow.add_page(page.frame, lay_out(page, body_size))
    return Document(flow.blocks, count, list(dict.fromkeys(margins)), frozenset(scanned))


def _read_page(pdf: pdfium.PdfDocument, index: int) -> Page:
    with closing(pdf[index]) as page, closing(page.get_textpage()) as text:
        frame, to_frame = upright(page, text, index + 1)
        return Page(frame, cleaned(read_words(text, frame, to_frame)), read_drawing(page, to_frame))
