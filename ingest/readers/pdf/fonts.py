"""Reads fonts that have no Unicode map: OCR votes on each distinct glyph a few times, and the rest is looked up."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from string import digits

import numpy as np
import pypdfium2 as pdfium

from ingest.readers.pdf.drawing import without_unseen
from ingest.readers.pdf.glyphs import BLANKS, words_of
from ingest.readers.pdf.lines import cleaned
from ingest.readers.pdf.ocr import Picture, read_lines
from ingest.readers.pdf.page import Page
from ingest.readers.pdf.unmapped import SPACE, Glyph, PageGlyphs, Shape

_LEAD = 3  # votes over all other readings, which settle a glyph
_MOST_TRIES = 8  # for one glyph
_MOST_SAMPLES = 120  # from one page
_REACH = 9  # glyphs on either side of the one that a sample is for
_SURE = 0.85  # a sample with a lower score has no vote
_SCALE, _LONG_SIDE = 4, 3_400  # pixels to the point, and of the page
_MOST_DOUBT = 0.01  # of a page's glyphs
_UNKNOWN = "\ufffd"
_LIGATURES = {unicodedata.normalize("NFKC", chr(code)): chr(code) for code in range(0xFB00, 0xFB05)}
_QUOTES = str.maketrans("‘’“”", "''\"\"")  # OCR does not tell them apart reliably
_OF_NUMBERS = frozenset(digits + ",.()")
# An unknown glyph against a digit may be a sign or a separator, and these letters within a number are misread digits.
_DOUBTFUL_NUMBER = re.compile(rf"\d{_UNKNOWN}|{_UNKNOWN}\d|\d[,.]?[OoIl]+[,.]?\d")


class Fonts:
    """`learn` is shown every page of one PDF before `decode` is given any."""

    def __init__(self) -> None:
        self._shapes: dict[Glyph, Shape] = {}
        self._drawn: dict[Glyph, str] = {}  # spaces, bullets and dashes, which OCR drops, are known by their shape
        self._votes: dict[Glyph, Counter[str]] = defaultdict(Counter)
        self._tries: Counter[Glyph] = Counter()
        self._sampled: set[tuple[Glyph, ...]] = set()
        self._space_widths: dict[bytes, float] = {}

    def learn(self, source: pdfium.PdfPage) -> None:
        with closing(source.get_textpage()) as text:
            page = PageGlyphs(source, text)
            self._measure(page)
            page.restore_dropped(self._space_widths)
            if samples := list(self._samples(page)):
                scale = min(_SCALE, _LONG_SIDE / max(source.get_size()))
                bitmap = source.render(scale, rotation=-page.frame.turns % 4 * 90, grayscale=True)
                picture = np.array(bitmap.to_pil().convert("L"))
                pictures = [_cut(picture, scale, page, sample) for sample in samples]
                for sample, (read, score) in zip(samples, read_lines(pictures), strict=True):
                    if score >= _SURE:
                        self._vote([page.glyphs[at] for at in sample], read)

    def decode(self, source: pdfium.PdfPage, garbled: Page) -> Page | None:
        """None where a number is in doubt, or much of the text."""
        with closing(source.get_textpage()) as text:
            page = PageGlyphs(source, text)
            page.restore_dropped(self._space_widths)
            used = Counter(page.glyphs)
            letters = {glyph: self._table.get(glyph, _UNKNOWN) if glyph[0] else chr(glyph[1]) for glyph in used}
            unknown = [glyph for glyph in used if letters[glyph] == _UNKNOWN]
            decoded = "".join([letters[glyph] for glyph in page.glyphs])
            if (
                page.has_unknown_font
                or any(map(self._may_be_digit, unknown))
                or any(letters[glyph] in _OF_NUMBERS for glyph in used if glyph[0] and glyph[1] == SPACE)
                or sum(used[glyph] for glyph in unknown) > 3 * _MOST_DOUBT * len(decoded)
            ):
                return None
            codes = np.frombuffer(decoded.encode("utf-32-le", "replace"), np.uint32)
            inked = ~np.isin(codes, BLANKS)
            words = words_of(codes[inked], page.indices[inked], page.boxes[:, inked], garbled.frame, page.styles)
        if any(_DOUBTFUL_NUMBER.search(word.text) for word in words):
            return None
        words = [replace(word, text="•") if word.text == _UNKNOWN else word for word in words]
        read_once = sum(count for glyph, count in used.items() if self._votes[glyph].total() == 1)
        words = cleaned(without_unseen(words, source, garbled.frame, page.to_frame))
        return replace(garbled, words=words, scanned=garbled.scanned or read_once > 5 * _MOST_DOUBT * len(decoded))

    def _measure(self, page: PageGlyphs) -> None:
        for glyph, at in {glyph: at for at, glyph in enumerate(page.glyphs)}.items():
            if glyph[0] and glyph not in self._shapes and (shape := page.shape(at)):
                self._shapes[glyph] = shape
                if drawn := _by_shape(shape):
                    self._drawn[glyph] = drawn
                if glyph[1] == SPACE and not shape.is_blank:
                    size = page.styles.at(int(page.indices[at]))[1]
                    self._space_widths[glyph[0]] = (page.boxes[2, at] - page.boxes[0, at]) / size

    def _lead(self, glyph: Glyph) -> int:
        votes = self._votes[glyph]
        return 2 * max(votes.values(), default=0) - votes.total()

    def _samples(self, page: PageGlyphs) -> Iterator[range]:
        """Short stretches of a line, each around a glyph that is not yet settled."""
        wanted = {
            glyph: _LEAD - self._lead(glyph)
            for glyph in set(page.glyphs)
            if glyph in self._shapes and glyph not in self._drawn and self._tries[glyph] < _MOST_TRIES
        }
        left, top, right, bottom = page.boxes
        height = (bottom - top)[1:]
        apart = (right[:-1] - left[1:] > 0.5 * height) | (np.abs(np.diff(bottom)) > 0.15 * height)
        breaks, taken, done = [0, *(np.flatnonzero(apart) + 1).tolist(), len(left)], 0, 0
        for at, glyph in enumerate(page.glyphs):
            if at < done or wanted.get(glyph, 0) <= 0 or taken == _MOST_SAMPLES:
                continue
            line = int(np.searchsorted(breaks, at, "right"))
            sample = self._around(page, at, breaks[line - 1], breaks[line])
            glyphs = tuple(page.glyphs[sample.start : sample.stop])
            is_shown = left[sample.start] > 0 and right[sample[-1]] < page.frame.width
            is_shown = is_shown and top[at] > 0 and bottom[at] < page.frame.height
            if is_shown and glyphs not in self._sampled and page.styles.at(int(page.indices[sample.start]))[1]:
                self._sampled.add(glyphs)  # the same words would only be misread in the same way
                self._tries[glyph] += 1
                for one in wanted.keys() & glyphs:
                    wanted[one] -= 1
                taken, done = taken + 1, sample.stop
                yield sample

    def _around(self, page: PageGlyphs, at: int, first: int, end: int) -> range:
        """Whole words where they are short enough, since OCR tells "l" from "I" by the word."""
        near = range(max(first, at - _REACH), min(end, at + _REACH + 1))
        spaces = [index for index in near if self._drawn.get(page.glyphs[index]) == " "]
        start = near.start if near.start == first else next((one + 1 for one in spaces if one < at), near.start)
        stop = near.stop if near.stop == end else next((one for one in reversed(spaces) if one > at), near.stop)
        return range(start, stop)

    def _vote(self, glyphs: list[Glyph], read: str) -> None:
        """A reading counts only if it has one letter for each glyph, or for each but a ligature."""
        glyphs = [glyph for glyph in glyphs if glyph not in self._drawn and (glyph[0] or glyph[1] not in BLANKS)]
        read = re.sub(r"[\s_\-–—−•·]", "", unicodedata.normalize("NFKC", read)).translate(_QUOTES)
        letters = list(read) if len(read) == len(glyphs) else re.findall("ff[il]|f[fil]|.", read)
        if len(letters) == len(glyphs):
            for glyph, letter in set(zip(glyphs, letters, strict=True)):
                if glyph in self._shapes:
                    self._votes[glyph][_as_shaped(_LIGATURES.get(letter, letter), self._shapes[glyph])] += 1

    @cached_property
    def _table(self) -> dict[Glyph, str]:
        """A digit needs a clear lead, or its place in the font's run of digits, and no rival for its value."""
        table = {glyph: votes.most_common(1)[0][0] for glyph, votes in self._votes.items() if self._lead(glyph) > 0}
        figures = {glyph: int(letter) for glyph, letter in table.items() if letter in digits}
        runs = Counter((font, code - value) for (font, code), value in figures.items())
        in_run = {glyph for glyph, value in figures.items() if runs[glyph[0], glyph[1] - value] >= 3}
        claims = Counter((font, value) for (font, _), value in figures.items())
        for glyph, value in figures.items():
            if glyph not in in_run and (self._lead(glyph) < _LEAD or claims[glyph[0], value] > 1):
                del table[glyph]
        # "O" or "l" in the place of a digit is a misread digit.
        for (font, zero), length in runs.items():
            for glyph in ((font, zero + value) for value in (0, 1) if length >= 3 and not claims[font, value]):
                if table.get(glyph, "?") in "OoIl":
                    del table[glyph]
        return table | self._drawn

    def _may_be_digit(self, glyph: Glyph) -> bool:
        """Or a bracket or a currency's sign, which are as tall and narrow."""
        shape = self._shapes.get(glyph)  # none if it is never upright, and such text is not read
        is_read_so = any(letter in digits for letter in self._votes[glyph])
        return is_read_so or bool(shape and shape.high - shape.low > 0.4 and shape.width < 0.66)


def _by_shape(shape: Shape) -> str:
    if shape.is_blank:
        return " "
    thickness = shape.high - shape.low
    if 0.2 < thickness < 0.4 and abs(shape.width - thickness) < 0.02 and 0.12 < shape.low < 0.28:
        return "•"
    if thickness > 0.17 or shape.width < 1.7 * thickness or shape.low > 0.4:
        return ""
    return "_" if shape.high < 0.05 else "-" if shape.width < 0.42 else "–" if shape.width < 0.75 else "—"


def _as_shaped(letter: str, shape: Shape) -> str:
    """A point and a comma change a number a thousand times, and only the comma hangs below the line."""
    if letter in ",.。" and shape.high < 0.3:
        return "," if shape.low < -0.06 else letter.replace(",", ".")
    return letter


def _cut(picture: Picture, scale: float, page: PageGlyphs, sample: range) -> Picture:
    """The sample alone, with a margin of its own background. Gaps are closed, as OCR cannot read a lone "$"."""
    baseline, size, *_ = page.styles.at(int(page.indices[sample.start]))
    top, bottom = (max(round((baseline + ems * size) * scale), 0) for ems in (-0.87, 0.26))
    lefts, _, rights, _ = np.maximum(page.boxes[:, sample.start : sample.stop] * scale, 0).round().astype(int)
    shown = np.zeros(picture.shape[1], bool)
    for left, right, following in zip(lefts, rights, [*lefts[1:], 0], strict=True):
        shown[left : max(right + 1, min(following, right + round(0.3 * size * scale)))] = True
    cut, margin = picture[top : bottom + 1, shown], round(0.12 * size * scale)
    padded = np.pad(cut, ((margin, margin), (2 * margin, 2 * margin)), constant_values=np.median(cut))
    return np.dstack([padded] * 3)
