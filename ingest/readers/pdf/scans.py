"""Which pages are worth the seconds that OCR takes."""

import re
from contextlib import closing

import numpy as np
import pypdfium2 as pdfium

from ingest.readers.pdf.drawing import may_picture_text
from ingest.readers.pdf.page import Word

_FEWEST_LETTERS = 120  # more than the page number and running header that are stamped on a scan
_FEWEST_LINES = 14
_CONTROL = re.compile(r"[\x00-\x07]")
_UNMAPPED = re.compile(r"[\x00-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")


def lacks_text_layer(page: pdfium.PdfPage, words: list[Word]) -> bool:
    """The page shows more than its text layer says, or its fonts do not say which letters they draw."""
    return is_garbled(words) or (sum([len(word.text) for word in words]) < _FEWEST_LETTERS and may_picture_text(page))


def is_scan(page: pdfium.PdfPage) -> bool:
    """Like `lacks_text_layer`, but quick: it counts the page's characters without reading them."""
    with closing(page.get_textpage()) as text:
        return text.count_chars() < _FEWEST_LETTERS and may_picture_text(page)


def is_garbled(words: list[Word]) -> bool:
    """Where glyph numbers stand in for letters, most look like other letters, but the space is a control code."""
    letters = "".join([word.text for word in words])
    size = max(len(letters), _FEWEST_LETTERS)
    return len(_UNMAPPED.findall(letters)) > 0.2 * size or len(_CONTROL.findall(letters)) > 0.06 * size


def has_unmapped_glyphs(words: list[Word]) -> bool:
    return bool(_UNMAPPED.search("".join([word.text for word in words])))


def looks_like_print(page: pdfium.PdfPage) -> bool:
    """Dark lines on light paper, whichever way up, as against a photograph or a chart."""
    ink = np.array(page.render(800 / max(page.get_size()), grayscale=True).to_pil().convert("L")) < 190
    if ink.mean() > 0.35:
        return False
    strips = [strip for turned in (ink, ink.T) for strip in np.array_split(turned, 4, axis=1)]
    for strip in strips:
        edges = np.flatnonzero(np.diff(strip.mean(axis=1) > 0.06, prepend=False, append=False))
        heights = edges[1::2] - edges[::2]
        if np.count_nonzero((heights >= 4) & (heights <= 16)) >= _FEWEST_LINES:
            return True
    return False
