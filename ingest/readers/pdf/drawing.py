"""The rules drawn on a page, and whether its text could be in a picture."""

import ctypes
from collections.abc import Iterator
from itertools import pairwise, repeat
from typing import Any

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ingest.readers.pdf.page import Drawing, Frame, Rule, Word, box_of, joined_rules

_THICKEST_RULE = 2.6
_PREVIEW, _PAPER = 1200, 250  # pixels on the longer side, and the shade above which one is white
_MOST_SEGMENTS = 4_000  # beyond this a path is a map or lettering
_MOST_RULES = 2_000  # beyond this a page is a plan or a pattern

# Some producers make an object of every glyph, and plain addresses make skipping those three times faster.
_OBJECT = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)(
    ctypes.cast(raw.FPDFPage_GetObject, ctypes.c_void_p).value or 0
)
_KIND = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.c_void_p)(
    ctypes.cast(raw.FPDFPageObj_GetType, ctypes.c_void_p).value or 0
)

Point = tuple[float, float]
Graphic = tuple[int, Any, pdfium.PdfMatrix]  # a path, an image or a gradient, and the matrix that places it


def read_drawing(page: pdfium.PdfPage, to_frame: pdfium.PdfMatrix) -> Drawing:
    pen = _Pen()
    for kind, thing, matrix in _graphics(page, to_frame):
        if kind == raw.FPDF_PAGEOBJ_PATH:
            pen.trace(thing, matrix)
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            pen.add(*pen.bounds(thing, matrix))  # Word draws a dotted border as a row of tiny pictures
    across, down = joined_rules(pen.across), joined_rules(pen.down)
    return Drawing(across, down) if len(across) + len(down) <= _MOST_RULES else Drawing()


def without_unseen(words: list[Word], page: pdfium.PdfPage, frame: Frame, to_frame: pdfium.PdfMatrix) -> list[Word]:
    """Drops white words that stand on bare paper, such as old figures that were left in to keep a row's height."""
    if not any(word.white for word in words):
        return words
    pen = _Pen()
    grounds = [
        pen.bounds(thing, matrix)
        for kind, thing, matrix in _graphics(page, to_frame)
        if kind != raw.FPDF_PAGEOBJ_PATH or not pen.is_white(thing)
    ]
    left, top, right, bottom = np.array(grounds).reshape(-1, 4).T
    doubtful = [
        word
        for word in words
        if word.white
        and not ((left < word.right) & (word.left < right) & (top < word.middle) & (word.middle < bottom)).any()
    ]
    unseen = set(_on_white(doubtful, page, frame)) if doubtful else set()
    return [word for word in words if word not in unseen]


def _on_white(words: list[Word], page: pdfium.PdfPage, frame: Frame) -> Iterator[Word]:
    """A gradient reports its colour as white too, so only the rendered page can tell."""
    scale = _PREVIEW / max(page.get_size())
    shades = page.render(scale=scale, grayscale=True).to_numpy()
    for word in words:
        left, top, right, bottom = (max(int(edge * scale), 0) for edge in frame.displayed(box_of([word])))
        ground = shades[top : bottom + 1, left : right + 1]
        if not ground.size or np.median(ground) > _PAPER:
            yield word


def most_pixels(page: pdfium.PdfPage) -> int:
    """Of the page's largest picture, without decoding it."""
    sizes = (image.get_px_size() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    return int(max((width * height for width, height in sizes), default=0))


def may_picture_text(page: pdfium.PdfPage) -> bool:
    """A scan covers much of the page, and letters turned into outlines are thousands of strokes."""
    pen, pictured, strokes = _Pen(), 0.0, 0
    for kind, thing, matrix in _graphics(page, pdfium.PdfMatrix()):
        if kind == raw.FPDF_PAGEOBJ_IMAGE:
            left, top, right, bottom = pen.bounds(thing, matrix)
            pictured += (right - left) * (bottom - top) / (page.get_width() * page.get_height())
        elif kind == raw.FPDF_PAGEOBJ_PATH and (count := raw.FPDFPath_CountSegments(thing)) > 8:
            strokes += count
    return pictured > 0.3 or strokes > _MOST_SEGMENTS


def _graphics(page: pdfium.PdfPage, matrix: pdfium.PdfMatrix) -> Iterator[Graphic]:
    handle = ctypes.cast(page.raw, ctypes.c_void_p).value
    for index, kind in enumerate(map(_KIND, map(_OBJECT, repeat(handle), range(raw.FPDFPage_CountObjects(page))))):
        if kind != raw.FPDF_PAGEOBJ_TEXT:
            yield from _unpacked(kind, raw.FPDFPage_GetObject(page.raw, index), matrix)


def _unpacked(kind: int, thing: Any, matrix: pdfium.PdfMatrix) -> Iterator[Graphic]:
    if kind in (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_SHADING):
        yield kind, thing, matrix
    elif kind == raw.FPDF_PAGEOBJ_FORM:
        inner = _placed(thing, matrix)
        for index in range(raw.FPDFFormObj_CountObjects(thing)):
            child = raw.FPDFFormObj_GetObject(thing, index)
            yield from _unpacked(raw.FPDFPageObj_GetType(child), child, inner)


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
        # Pale fills are the stripes behind rows, which come in slivers nearly as thin as rules.
        lightness = 0.3 * red.value + 0.59 * green.value + 0.11 * blue.value
        if not alpha.value or lightness > (250 if stroked else 224):
            return
        segments = raw.FPDFPath_CountSegments(path)
        if not stroked and segments <= 5:
            self.add(*self.bounds(path, matrix))
        elif segments <= _MOST_SEGMENTS:
            for outline in self._outlines(path, _placed(path, matrix), segments, bool(stroked)):
                for points in pairwise(outline) if stroked else [outline]:
                    xs, ys = zip(*points, strict=True)
                    self.add(min(xs), min(ys), max(xs), max(ys))

    def is_white(self, path: Any) -> bool:
        raw.FPDFPageObj_GetFillColor(path, *self._colour)
        return all(channel.value == 255 for channel in self._colour[:3])

    def bounds(self, thing: Any, matrix: pdfium.PdfMatrix) -> tuple[float, float, float, float]:
        left, bottom, right, top = self._floats
        raw.FPDFPageObj_GetBounds(thing, left, bottom, right, top)
        (x0, y0), (x1, y1) = matrix.on_point(left.value, top.value), matrix.on_point(right.value, bottom.value)
        return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)

    def _outlines(self, path: Any, matrix: pdfium.PdfMatrix, segments: int, stroked: bool) -> list[list[Point]]:
        x, y = self._floats[:2]
        outlines: list[list[Point]] = []
        for index in range(segments):
            segment = raw.FPDFPath_GetPathSegment(path, index)
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            kind = raw.FPDFPathSegment_GetType(segment)
            if kind == raw.FPDF_SEGMENT_BEZIERTO and not stroked:
                return []  # a seal or a logo, whose straight edges are no rules
            if not outlines or kind != raw.FPDF_SEGMENT_LINETO:
                outlines.append([])
            outlines[-1].append(matrix.on_point(x.value, y.value))
        return outlines

    def add(self, left: float, top: float, right: float, bottom: float) -> None:
        width, height = right - left, bottom - top
        if height <= _THICKEST_RULE and width >= height:
            self.across.append(Rule((top + bottom) / 2, left, right))
        elif width <= _THICKEST_RULE:
            self.down.append(Rule((left + right) / 2, top, bottom))
