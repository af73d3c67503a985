"""PDF files, read from the coordinates of their glyphs and rules.

glyphs, ocr ─▶ words ─▶ lines ─▶ margins ─▶ spacing, codes ─▶ ruled ─▶ columns ─▶ unruled, paragraphs ─▶ continuation

Glyphs that have no Unicode map (unmapped) are recognised once for each font (fonts).
An unruled table is found in three steps: bodies (which lines and columns), headers, and rows.
A page that sets its figures between two languages is first rewritten in English (bilingual).
"""

from ingest.readers.pdf.reader import read_pdf

__all__ = ["read_pdf"]
