"""Setting the sample reports as PDF."""

import io
from collections.abc import Sequence
from pathlib import Path
from xml.sax.saxutils import escape

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from noto_cjk_sans_otc import FONT_PATH
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, PageBreak, Paragraph, SimpleDocTemplate, Table

_WIDTH, _FIGURE_WIDTH = 440, 80


class Report:
    """In the American manner, or with `chinese` (the text to be set) in the mainland's, whose tables are ruled."""

    def __init__(self, footer: str, chinese: str = "") -> None:
        self._footer, self._chinese = footer, bool(chinese)
        self._font, self._bold = (_chinese_font(chinese),) * 2 if chinese else ("Times-Roman", "Times-Bold")
        self._story: list[Flowable] = []

    def cover(self, *lines: str, size: int = 11) -> None:
        self._add(lines, fontName=self._bold if size > 11 else self._font, fontSize=size, alignment=1)

    def heading(self, text: str) -> None:
        self._add([text], fontName=self._bold, fontSize=12, spaceBefore=12, keepWithNext=True)

    def text(self, *paragraphs: str) -> None:
        self._add(paragraphs, fontName=self._font, fontSize=10)

    def table(self, rows: Sequence[Sequence[str]], figure_width: int = _FIGURE_WIDTH) -> None:
        figures = len(rows[0]) - 1
        style = [("FONT", (0, 0), (-1, -1), self._font, 9), ("ALIGN", (1, 0), (-1, -1), "RIGHT")]
        style += [
            ("GRID", (0, 0), (-1, -1), 0.4, "black") if self._chinese else ("LINEBELOW", (1, 0), (-1, 0), 0.5, "black")
        ]
        widths = [_WIDTH - figures * figure_width, *[figure_width] * figures]
        self._story.append(Table([list(row) for row in rows], widths, style=style, spaceAfter=14))

    def new_page(self) -> None:
        self._story.append(PageBreak())

    def save(self, path: Path) -> None:
        document = SimpleDocTemplate(str(path), pagesize=A4 if self._chinese else LETTER, invariant=True)
        document.build(self._story, onFirstPage=self._foot, onLaterPages=self._foot)

    def _add(self, paragraphs: Sequence[str], **style: object) -> None:
        looks = ParagraphStyle("", spaceAfter=9, wordWrap="CJK" if self._chinese else None, **style)
        looks.leading = 1.35 * looks.fontSize
        self._story += [Paragraph(escape(paragraph), looks) for paragraph in paragraphs]

    def _foot(self, canvas: Canvas, document: SimpleDocTemplate) -> None:
        canvas.setFont(self._font, 8)
        canvas.drawCentredString(document.pagesize[0] / 2, 36, f"{self._footer} | {document.page}")


def _chinese_font(text: str) -> str:
    """ReportLab embeds only TrueType outlines, so the characters in use are redrawn as such."""
    fonts = TTCollection(FONT_PATH, lazy=True).fonts
    font = next(font for font in fonts if font["name"].getDebugName(4) == "Noto Sans CJK SC")
    cutter = subset.Subsetter(subset.Options(layout_features=[]))
    cutter.populate(text=text + "".join(map(chr, range(32, 127))))
    cutter.subset(font)
    outlines, glyphs = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, 1, reverse_direction=True))
        glyphs[name] = pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(font.getGlyphOrder())
    builder.setupCharacterMap(font.getBestCmap())
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(font["hmtx"].metrics)
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.setupNameTable({"familyName": "Sample Sans", "styleName": "Regular", "psName": "SampleSans"})
    builder.setupOS2(sTypoAscender=880, sTypoDescender=-120, fsType=0)
    builder.setupPost()
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    builder.save(drawn := io.BytesIO())
    drawn.seek(0)
    pdfmetrics.registerFont(ttfonts.TTFont("SampleSans", drawn))
    return "SampleSans"
