"""A whole PDF into a `Document`."""

import re
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pypdfium2 as pdfium

from ingest.document import Document
from ingest.readers.pdf.continuation import Flow
from ingest.readers.pdf.drawing import may_picture_text, read_drawing
from ingest.readers.pdf.glyphs import is_invisible, read_words, upright
from ingest.readers.pdf.layout import lay_out, usual_size
from ingest.readers.pdf.lines import cleaned
from ingest.readers.pdf.margins import strip_margins
from ingest.readers.pdf.opening import opened
from ingest.readers.pdf.page import Page, Word

_FEWEST_LETTERS = 120
_UNMAPPED = re.compile(r"[\x00-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")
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
        words = read_words(text, frame, to_frame)
        if not _is_legible(words) and _shows_more(page, words):
            from ingest.readers.pdf.ocr import read_scan

            scan = read_scan(page, index + 1)
            if len(scan.words) > 1 or not words:
                return replace(scan, scanned=bool(scan.words))
        return Page(frame, cleaned(words), read_drawing(page, to_frame), scanned=bool(words) and is_invisible(text))


def _is_legible(words: list[Word]) -> bool:
    """More than the page number or running header that is stamped on a scan, in fonts that say what they show."""
    letters = "".join([word.text for word in words])
    return len(letters) >= _FEWEST_LETTERS and not _is_garbled(letters)


def _is_garbled(letters: str) -> bool:
    return len(_UNMAPPED.findall(letters)) > 0.2 * len(letters)


def _shows_more(page: pdfium.PdfPage, words: list[Word]) -> bool:
    return _is_garbled("".join([word.text for word in words])) or may_picture_text(page)
