"""A whole PDF into a `Document`."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

import pypdfium2 as pdfium

from ingest.document import Document
from ingest.readers.pdf.continuation import Flow
from ingest.readers.pdf.drawing import read_drawing
from ingest.readers.pdf.glyphs import is_invisible, read_words, upright
from ingest.readers.pdf.layout import lay_out, usual_size
from ingest.readers.pdf.lines import cleaned
from ingest.readers.pdf.margins import strip_margins
from ingest.readers.pdf.opening import opened
from ingest.readers.pdf.page import Page
from ingest.readers.pdf.scans import lacks_text_layer, looks_like_print
from ingest.readers.pdf.stranded import carry_headers_over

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
            indices = range(batch * count // batches, (batch + 1) * count // batches)
            pages = []
            for page in _read_pages(pdf, indices):
                pages.append(page)
                if progress:
                    progress(indices.start + len(pages), count)
            pages.sort(key=lambda page: page.frame.number)
            margins += strip_margins(pages)
            carry_headers_over(pages)
            scanned.update(page.frame.number for page in pages if page.scanned)
            body_size = usual_size(pages)
            for page in pages:
                flow.add_page(page.frame, lay_out(page, body_size))
        saved = _saved(pdf)
    return Document(flow.blocks, count, list(dict.fromkeys(margins)), frozenset(scanned), saved=saved)


def _saved(pdf: pdfium.PdfDocument) -> date | None:
    with suppress(ValueError):
        stamp = pdf.get_metadata_value("ModDate") or pdf.get_metadata_value("CreationDate")
        return date.fromisoformat(stamp.removeprefix("D:")[:8])
    return None


def _read_pages(pdf: pdfium.PdfDocument, indices: range) -> Iterator[Page]:
    """Pictures come last: in a scan each is a page of text, and in a report most are only pictures."""
    pictures: dict[int, Page] = {}
    for index in indices:
        with closing(pdf[index]) as source:
            page = _from_text_layer(source, index + 1)
            if lacks_text_layer(source, page.words):
                pictures[index] = page
            else:
                yield page
    for index, page in pictures.items():
        with closing(pdf[index]) as source:
            if 2 * len(pictures) >= len(indices) or looks_like_print(source):
                from ingest.readers.pdf.ocr import read_scan

                yield read_scan(source, index + 1)
            else:
                yield page


def _from_text_layer(source: pdfium.PdfPage, number: int) -> Page:
    with closing(source.get_textpage()) as text:
        frame, to_frame = upright(source, text, number)
        words = cleaned(read_words(text, frame, to_frame))
        return Page(frame, words, read_drawing(source, to_frame), scanned=bool(words) and is_invisible(text))
