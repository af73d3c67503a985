"""Opens a PDF, or says why it cannot be."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from finance.errors import BadInput

MOST_PAGES = 5_000

# PDFium crashes when two threads use it, even on different files.
_ONE_AT_A_TIME = threading.RLock()


@contextmanager
def opened(path: Path) -> Iterator[pdfium.PdfDocument]:
    with _ONE_AT_A_TIME:
        try:
            with pdfium.PdfDocument(path) as pdf:
                if len(pdf) > MOST_PAGES:
                    raise BadInput(
                        f"The PDF has {len(pdf):,} pages and the limit is {MOST_PAGES:,}. Split it and add the parts."
                    )
                yield pdf
        except pdfium.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise BadInput(
                    "The PDF is locked with a password. Open it, save a copy without the password and add that."
                ) from error
            raise BadInput("The PDF is damaged or incomplete. Download or export it again and add it.") from error
