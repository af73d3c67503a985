"""The rules drawn on a page, and whether its text could be in a picture."""

import ctypes
from collections.abc import Iterator
from itertools import pairwise, repeat
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ingest.readers.pdf.page import Drawing, Rule, joined_rules

_THICKEST_RULE = 2.6
_MOST_SEGMENTS = 4_000  # beyond this a path is a map or lettering

# Some producers make an object of every glyph, and plain addresses make skipping those three times faster.
_OBJECT = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)(
    ctypes.cast(raw.FPDFPage_GetObject, ctypes.c_void_p).value or 0
)
_KIND = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.c_void_p)(
    ctypes.cast(raw.FPDFPageObj_GetType, ctypes.c_void_p).value or 0
)

Point = tuple[float, float]


def read_drawing(page: pdfium.PdfPage, to_frame: pdfium.PdfMatrix) -> Drawing:
    pen = _Pen()
    for path, matrix in _objects(page, raw.FPDF_PAGEOBJ_PATH, to_frame):
        pen.trace(path, matrix)
    return Drawing(joined_rules(pen.across), joined_rules(pen.down))


def may_picture_text(page: pdfium.PdfPage) -> bool:
    """A scan covers much of the page, and letters turned into outlines are thousands of strokes."""
    pen = _Pen()
    boxes = [pen.bounds(image, matrix) for image, matrix in _objects(page, raw.FPDF_PAGEOBJ_IMAGE, pdfium.PdfMatrix())]
    area: float = page.get_width() * page.get_height()
    if sum((right - left) * (bottom - top) for left, top, right, bottom in boxes) > 0.3 * area:
        return True
    paths = _objects(page, raw.FPDF_PAGEOBJ_PATH, pdfium.PdfMatrix())
    strokes: list[int] = [raw.FPDFPath_CountSegments(path) for path, _ in paths]
    return sum(count for count in strokes if count > 8) > _MOST_SEGMENTS


def _objects(page: pdfium.PdfPage, kind: int, matrix: pdfium.PdfMatrix) -> Iterator[tuple[Any, pdfium.PdfMatrix]]:
    handle = ctypes.cast(page.raw, ctypes.c_void_p).value
    addresses = list(map(_OBJECT, repeat(handle), range(raw.FPDFPage_CountObjects(page))))
    for index, found in enumerate(map(_KIND, addresses)):
        if found == kind:
            yield raw.FPDFPage_GetObject(page.raw, index), matrix
        elif found == raw.FPDF_PAGEOBJ_FORM:
            yield from _nested(raw.FPDFPage_GetObject(page.raw, index), kind, matrix)


def _nested(form: Any, kind: int, outer: pdfium.PdfMatrix) -> Iterator[tuple[Any, pdfium.PdfMatrix]]:
    matrix = _placed(form, outer)
    for index in range(raw.FPDFFormObj_CountObjects(form)):
        child = raw.FPDFFormObj_GetObject(form, index)
        found = raw.FPDFPageObj_GetType(child)
        if found == kind:
            yield child, matrix
        elif found == raw.FPDF_PAGEOBJ_FORM:
            yield from _nested(child, kind, matrix)


def _placed(thing: Any, outer: pdfium.PdfMatrix) -> pdfium.PdfMatrix:
    own = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(thing, own)
    return pdfium.PdfMatrix.from_raw(own).multiply(outer)


class _Pen:
    def __init__(self) -> None:
        self.across: list[Rule] = []
        self.down: list[Rule] = []
        self._floats = [ctypes.c_float() for _ in range(4)]
        self._colour = [ctypes.c_uint() for _ in range(4)]
        self._filled, self._stroked = ctypes.c_int(), ctypes.c_int()

    def trace(self, path: Any, matrix: pdfium.PdfMatrix) -> None:
        raw.FPDFPath_GetDrawMode(path, self._filled, self._stroked)
        stroked = self._stroked.value
        (raw.FPDFPageObj_GetStrokeColor if stroked else raw.FPDFPageObj_GetFillColor)(path, *self._colour)
        red, green, blue, alpha = self._colour
        # Pale fills are the stripes behind rows, which come in slivers as thin as rules.
        if not alpha.value or 0.3 * red.value + 0.59 * green.value + 0.11 * blue.value > (250 if stroked else 224):
            return
        segments = raw.FPDFPath_CountSegments(path)
        if not stroked and segments <= 5:
            self._add(*self.bounds(path, matrix))
        elif segments <= _MOST_SEGMENTS:
            for outline in self._outlines(path, _placed(path, matrix), segments):
                for points in pairwise(outline) if stroked else [outline]:
                    xs, ys = zip(*points, strict=True)
                    self._add(min(xs), min(ys), max(xs), max(ys))

    def bounds(self, thing: Any, matrix: pdfium.PdfMatrix) -> tuple[float, float, float, float]:
        left, bottom, right, top = self._floats
        raw.FPDFPageObj_GetBounds(thing, left, bottom, right, top)
        (x0, y0), (x1, y1) = matrix.on_point(left.value, top.value), matrix.on_point(right.value, bottom.value)
        return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)

    def _outlines(self, path: Any, matrix: pdfium.PdfMatrix, segments: int) -> list[list[Point]]:
        x, y = self._floats[:2]
        outlines: list[list[Point]] = []
        for index in range(segments):
            segment = raw.FPDFPath_GetPathSegment(path, index)
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            if not outlines or raw.FPDFPathSegment_GetType(segment) != raw.FPDF_SEGMENT_LINETO:
                outlines.append([])
            outlines[-1].append(matrix.on_point(x.value, y.value))
        return outlines

    def _add(self, left: float, top: float, right: float, bottom: float) -> None:
        width, height = right - left, bottom - top
        if height <= _THICKEST_RULE and width >= height:
            self.across.append(Rule((top + bottom) / 2, left, right))
        elif width <= _THICKEST_RULE:
            self.down.append(Rule((left + right) / 2, top, bottom))
