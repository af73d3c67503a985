"""A PDF page with a cell, a sentence or a figure in a sentence highlighted."""

import ctypes
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from finance.facts import Box
from ingest.readers.pdf.opening import opened
from ingest.readers.pdf.render import render_page
from ingest.showing.marking import find_printed, find_quote
from ingest.showing.views import Picture

_FINENESS = 16  # PDFium converts to whole device units
_SLACK = 4  # points


def picture(path: Path, number: int, box: Box | None, quote: str, printed: str, crop: bool) -> Picture:
    if box is None:
        return Picture(render_page(path, number), None)
    with opened(path) as pdf:
        page = pdf[number - 1]
        (width, height), box = page.get_size(), _narrowed(page, box, quote, printed)
    focus = (box[0] + box[2]) / 2 / width, (box[1] + box[3]) / 2 / height
    return Picture(render_page(path, number, box, crop=crop), focus)


def _narrowed(page: pdfium.PdfPage, box: Box, quote: str, printed: str) -> Box:
    """The place of prose is its whole paragraph. Where the page's own text allows, close in on the words."""
    glyphs = page.get_textpage()
    codes = (raw.FPDFText_GetUnicode(glyphs, index) for index in range(glyphs.count_chars()))
    text = "".join(chr(code) if 32 < code < 0xD800 or 0xE000 <= code < 0xFFFE else " " for code in codes)
    for start, end in find_quote(text, quote):
        figures = find_printed(text[start:end], printed)
        if len(figures) == 1:
            start, end = start + figures[0][0], start + figures[0][1]
        edges = [glyphs.get_charbox(index) for index in range(start, end) if not text[index].isspace()]
        xs, ys = zip(*(_displayed(page, *corner) for edge in edges for corner in (edge[:2], edge[2:])), strict=True)
        found = min(xs), min(ys), max(xs), max(ys)
        if max(box[0] - found[0], box[1] - found[1], found[2] - box[2], found[3] - box[3]) <= _SLACK:
            return found
    return box


def _displayed(page: pdfium.PdfPage, x: float, y: float) -> tuple[float, float]:
    width, height = (round(side * _FINENESS) for side in page.get_size())
    across, down = ctypes.c_int(), ctypes.c_int()
    raw.FPDF_PageToDevice(page, 0, 0, width, height, 0, x, y, across, down)
    return across.value / _FINENESS, down.value / _FINENESS
