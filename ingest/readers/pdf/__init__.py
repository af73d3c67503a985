"""PDF files, read from the coordinates of their glyphs and rules.

glyphs, ocr ─▶ words ─▶ lines ─▶ margins ─▶ ruled ─▶ columns ─▶ unruled, paragraphs ─▶ continuation
"""

from ingest.readers.pdf.reader import read_pdf

__all__ = ["read_pdf"]
