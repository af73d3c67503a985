"""A whole PDF into a `Document`."""

import logging
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path

import pypdfium2 as pdfium

from finance.errors import BadInput
from ingest.document import Document
from ingest.readers.pdf.continuation import Flow, carry_headers_over
from ingest.readers.pdf.drawing import most_pixels, read_drawing, without_unseen
from ingest.readers.pdf.glyphs import is_invisible, read_words, upright
from ingest.readers.pdf.layout import lay_out, usual_size
from ingest.readers.pdf.lines import cleaned
from ingest.readers.pdf.margins import strip_margins
from ingest.readers.pdf.opening import opened
from ingest.readers.pdf.page import Page, PastLimit
from ingest.readers.pdf.scans import has_unmapped_glyphs, is_garbled, is_scan, lacks_text_layer, looks_like_print
from ingest.wording import say

_BATCH = 250  # pages held at once, which bounds memory and is plenty to tell what is a running header
_MOST_CHARACTERS = 60_000  # on one page; a spread of small print has a third of that
_MOST_PIXELS = 150_000_000  # in one picture; A3 at 600 to the inch has half of that
_MOST_SCANS = 300  # pages of one file that go through OCR, at several seconds each
_log = logging.getLogger(__name__)


def read_pdf(path: Path, progress: Callable[[int, int], None] | None = None) -> Document:
    """`progress` is told the pages done and their total."""
    flow = Flow()
    margins: list[str] = []
    scanned: set[int] = set()
    unread: set[int] = set()
    with opened(path) as pdf:
        total, recognised = len(pdf), count(1)
        _refuse_a_long_scan(pdf)
        batches = -(-total // _BATCH)
        for batch in range(batches):
            indices = range(batch * total // batches, (batch + 1) * total // batches)
            numbers, pages = range(indices.start + 1, indices.stop + 1), []
            for page in _read_pages(pdf, indices, unread, recognised):
                pages += [page] if page else []
                if progress:
                    progress(indices.start + len(pages) + len(unread.intersection(numbers)), total)
            pages.sort(key=lambda page: page.frame.number)
            margins += strip_margins(pages)
            carry_headers_over(pages)
            scanned.update(page.frame.number for page in pages if page.scanned)
            body_size = usual_size(pages)
            for page in pages:
                with _guarding(page.frame.number, unread):
                    flow.add_page(page.frame, lay_out(page, body_size))
        saved = _saved(pdf)
    if unread and not flow.blocks:
        raise BadInput(say("no_readable_page", "en"))
    return Document(
        flow.blocks, total, list(dict.fromkeys(margins)), frozenset(scanned), frozenset(unread), saved=saved
    )


def _refuse_a_long_scan(pdf: pdfium.PdfDocument) -> None:
    """Count the scanned pages before any time is spent on OCR."""
    scans = 0
    for index in range(len(pdf)) if len(pdf) > _MOST_SCANS else ():
        with suppress(pdfium.PdfiumError), closing(pdf[index]) as page:
            scans += is_scan(page)
        if scans > _MOST_SCANS:
            raise BadInput(say("long_scan", "en", pages=_MOST_SCANS))


def _saved(pdf: pdfium.PdfDocument) -> date | None:
    with suppress(ValueError):
        stamp = pdf.get_metadata_value("ModDate") or pdf.get_metadata_value("CreationDate")
        return date.fromisoformat(stamp.removeprefix("D:")[:8])
    return None


@contextmanager
def _guarding(number: int, unread: set[int]) -> Iterator[None]:
    """An error in reading a page, such as running out of memory, costs only that page."""
    try:
        yield
    except Exception as error:
        _log.warning("Page %d could not be read: %r", number, error)
        unread.add(number)


def _read_pages(
    pdf: pdfium.PdfDocument, indices: range, unread: set[int], recognised: Iterator[int]
) -> Iterator[Page | None]:
    """Pictures come last: in a scan each is a page of text, and in a report most are only pictures.

    None marks progress that has finished no page. `recognised` numbers the file's pages that go through OCR.
    """
    pictures: dict[int, Page] = {}
    unmapped: dict[int, Page] = {}
    for index in indices:
        with _guarding(index + 1, unread), closing(pdf[index]) as source:
            page = _from_text_layer(source, index + 1)
            if lacks_text_layer(source, page.words) and not is_garbled(page.words):
                pictures[index] = page
            elif has_unmapped_glyphs(page.words):
                unmapped[index] = page
            else:
                yield page
    if any(is_garbled(page.words) for page in unmapped.values()):
        yield from _decoded(pdf, unmapped)
    pictures |= {index: page for index, page in unmapped.items() if is_garbled(page.words)}
    yield from (page for index, page in unmapped.items() if index not in pictures)
    for index, page in pictures.items():
        with _guarding(index + 1, unread), closing(pdf[index]) as source:
            if most_pixels(source) > _MOST_PIXELS:
                raise PastLimit("a picture is too large")
            if 2 * len(pictures) >= len(indices) or is_garbled(page.words) or looks_like_print(source):
                if next(recognised) > _MOST_SCANS:
                    raise PastLimit("too many pages need OCR")
                from ingest.readers.pdf.ocr import read_scan

                yield read_scan(source, index + 1)
            else:
                yield page


def _decoded(pdf: pdfium.PdfDocument, pages: dict[int, Page]) -> Iterator[Page | None]:
    """Takes out of `pages` those that can be read by recognising their fonts. The others are left for OCR."""
    from ingest.readers.pdf.fonts import Fonts

    fonts, failed = Fonts(), set[int]()
    for index in pages:
        with _guarding(index + 1, failed), closing(pdf[index]) as source:
            if most_pixels(source) <= _MOST_PIXELS:
                fonts.learn(source)
        yield None
    for index in list(pages):
        with _guarding(index + 1, failed), closing(pdf[index]) as source:
            if (page := fonts.decode(source, pages[index])) and not is_garbled(page.words):
                del pages[index]
                yield page


def _from_text_layer(source: pdfium.PdfPage, number: int) -> Page:
    with closing(source.get_textpage()) as text:
        if text.count_chars() > _MOST_CHARACTERS:
            raise PastLimit("too much text")
        frame, to_frame = upright(source, text, number)
        words = cleaned(without_unseen(read_words(text, frame, to_frame), source, frame, to_frame))
        return Page(frame, words, read_drawing(source, to_frame), scanned=bool(words) and is_invisible(text))
