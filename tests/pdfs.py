"""Draws PDFs for tests, in points from the top left of an A4 page."""

from itertools import pairwise

import pypdfium2 as pdfium
from reportlab.lib.pagesizes import A4
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas

from ingest.document import Table, Text
from ingest.readers.pdf import read_pdf

pdfmetrics.registerFont(UnicodeCIDFont("STSong-Light"))

MARGIN = 50


def font_of(text, bold=False):
    return "STSong-Light" if max(text, default=" ") >= "\u2e80" else "Helvetica-Bold" if bold else "Helvetica"


class Pdf:
    """Text goes on the current line, `y`, which `line`, `row` and `grid` move down."""

    def __init__(self, path, size=A4, password=None):
        self.path, self.height, self.y = path, size[1], 80
        self.canvas = Canvas(str(path), size, invariant=True, encrypt=password)

    def put(self, x, text, *, align="left", size=9, bold=False, rise=0):
        font = font_of(text, bold)
        width = pdfmetrics.stringWidth(text, font, size)
        left = x - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        self.canvas.setFont(font, size)
        self.canvas.drawString(left, self.height - self.y + rise, text)
        return left + width

    def line(self, text="", x=MARGIN, **style):
        self.put(x, text, **style)
        self.y += 1.4 * style.get("size", 9)

    def row(self, label, *cells, edges=(330, 400, 470, 540), x=MARGIN, align="right"):
        for edge, cell in zip(edges[len(edges) - len(cells) :], cells, strict=True):
            self.put(edge, cell, align=align)
        self.line(label, x)

    def rule(self, left, right):
        """Under the last line."""
        self.canvas.line(left, self.height - self.y + 9.6, right, self.height - self.y + 9.6)

    def grid(self, rows, edges):
        """A ruled table. A cell of "<" joins the one on its left and "^" the one above; "\\n" wraps."""
        for row in rows:
            top, depth = self.y, 11 * max(cell.count("\n") + 1 for cell in row) + 6
            high, low = self.height - top, self.height - top - depth
            for (left, right), cell in zip(pairwise(edges), row, strict=True):
                if cell != "<":
                    self.canvas.line(left, high, left, low)
                if cell != "^":
                    self.canvas.line(left, high, right, high)
                lines = [] if cell in ("<", "^") else cell.split("\n")
                for number, text in enumerate(lines):
                    self.y = top + (depth - 11 * len(lines)) / 2 + 11 * number + 8.5
                    self.put(left + 4, text)
            self.canvas.line(edges[-1], high, edges[-1], low)
            self.y = top + depth
        self.canvas.line(edges[0], self.height - self.y, edges[-1], self.height - self.y)
        self.y += 20

    def turn_page(self):
        self.canvas.showPage()
        self.y = 80

    def save(self):
        self.canvas.save()
        return self.path

    def read(self):
        return read_pdf(self.save())


def scan(path, degrees=0):
    """Replaces a PDF with a picture of its first page, turned anticlockwise."""
    with pdfium.PdfDocument(path.read_bytes()) as pdf:
        picture = pdf[0].render(200 / 72).to_pil().convert("RGB")
    picture.rotate(degrees, resample=3, expand=degrees % 90 == 0, fillcolor="white").save(path, resolution=200)
    return path


def tables(document):
    """Each table as its rows, with a bar between cells."""
    found = [block for block in document.blocks if isinstance(block, Table)]
    return [["|".join(cell.text for cell in row.cells) for row in table.rows] for table in found]


def texts(document):
    return [block.text for block in document.blocks if isinstance(block, Text)]
