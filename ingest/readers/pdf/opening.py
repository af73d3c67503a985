"""Opens a PDF, or says why it cannot be."""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from noto_cjk_sans_otc import FONT_PATH

from finance.errors import BadInput
from ingest.wording import say

MOST_PAGES = 5_000

# PDFium crashes when two threads use it, even on different files.
_ONE_AT_A_TIME = threading.RLock()

_FONT_FOLDERS = (ctypes.c_char_p * 4)(
    bytes(Path(FONT_PATH).parent), b"/usr/share/fonts", b"/usr/local/share/fonts", None
)

# Chinese filings often name a font without embedding it. With none to put in its place PDFium draws nothing and
# drops some of the text, and it takes font folders only as it starts, which pypdfium2 has already made it do.
raw.FPDF_DestroyLibrary()
raw.FPDF_InitLibraryWithConfig(
    raw.FPDF_LIBRARY_CONFIG(
        version=2, m_pUserFontPaths=ctypes.cast(_FONT_FOLDERS, ctypes.POINTER(ctypes.POINTER(ctypes.c_char)))
    )
)

_NO_PREFERENCES = (
    b"%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R/ViewerPreferences<<>>>>endobj\n"
    b"2 0 obj<</Type/Pages/Count 1/Kids[3 0 R]>>endobj\n3 0 obj<</Type/Page>>endobj\ntrailer<</Root 1 0 R>>"
)


@contextmanager
def opened(path: Path) -> Iterator[pdfium.PdfDocument]:
    with _ONE_AT_A_TIME:
        try:
            with pdfium.PdfDocument(path) as pdf:
                if len(pdf) > MOST_PAGES:
                    raise BadInput(say("many_pages", "en", pages=len(pdf), limit=MOST_PAGES))
                _read_left_to_right(pdf)
                yield pdf
        except pdfium.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise BadInput(say("locked_pdf", "en")) from error
            raise BadInput(say("bad_pdf", "en")) from error


def _read_left_to_right(pdf: pdfium.PdfDocument) -> None:
    """A Chinese report may be bound on the right. PDFium then reverses its lines and brackets, as for Arabic."""
    if raw.FPDF_VIEWERREF_GetName(pdf, b"Direction", None, 0):
        with pdfium.PdfDocument(_NO_PREFERENCES) as plain:
            raw.FPDF_CopyViewerPreferences(pdf, plain)
