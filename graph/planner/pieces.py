"""A stretch of a request as the pieces that it is made of, from which the planner takes what it has understood."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from finance.companies import Company
from finance.periods import PeriodMention
from finance.quantities import Quantity
from finance.quantity_text import QuantityMention
from review.reading import Reading
from review.reading.lexicon import Lexicon
from review.reading.tokens import fold, tokens_of

CONTENT = ("metric", "word", "number", "stranger")
_CLIPPED = ("incl", "excl", "adj", "avg", "op", "intl", "cont", "disc")  # written with a stop, within a sentence


@dataclass(frozen=True, slots=True)
class Piece:
    start: int
    end: int
    kind: str  # "company", "stranger" (an unknown company), "period", "number", "metric", "word" or a kind of cue
    key: str = ""
    companies: tuple[Company, ...] = ()
    period: PeriodMention | None = None
    quantity: Quantity | None = None


@dataclass(frozen=True, slots=True)
class Stretch:
    whole: str  # the request, with all that was taken blanked out
    start: int
    end: int
    pieces: tuple[Piece, ...]

    @classmethod
    def of(cls, reading: Reading) -> "Stretch":
        pieces = [
            *(
                Piece(one.start, one.end, "company" if one.candidates else "stranger", companies=tuple(one.candidates))
                for one in reading.companies
            ),
            *(Piece(one.start, one.end, "period", period=one) for one in reading.periods),
            *(piece for one in reading.quantities for piece in _number(one, reading.text)),
            *(Piece(one.start, one.end, "metric", one.key) for one in reading.metrics),
            *(Piece(one.start, one.end, one.kind) for one in reading.cues),
            *(Piece(one.start, one.end, "word") for one in reading.words),
        ]
        pieces.sort(key=lambda piece: (piece.start, piece.end))
        return cls(fold(reading.text), 0, len(reading.text), tuple(pieces))

    @property
    def text(self) -> str:
        return " ".join(self.whole[self.start : self.end].split())

    @property
    def content(self) -> list[Piece]:
        return self.all(*CONTENT)

    def said(self, piece: Piece) -> str:
        return self.whole[piece.start : piece.end]

    def all(self, *kinds: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.kind in kinds]

    def first(self, *kinds: str) -> Piece | None:
        return next((piece for piece in self.pieces if piece.kind in kinds), None)

    def around(self, cues: list[Piece]) -> list[Piece]:
        """Those that stand before or after all that it names, and so apply to the whole."""
        return [cue for cue in cues if cue.end <= self.content[0].start or cue.start >= self.content[-1].end]

    def cut(self, start: int | None = None, end: int | None = None) -> "Stretch":
        start, end = self.start if start is None else start, self.end if end is None else end
        return Stretch(self.whole, start, end, tuple(p for p in self.pieces if start <= p.start and p.end <= end))

    def without(self, taken: "Iterable[Piece | Stretch]") -> "Stretch":
        whole, pieces = self.whole, self.pieces
        for gone in taken:
            whole = whole[: gone.start] + " " * (gone.end - gone.start) + whole[gone.end :]
            if isinstance(gone, Piece) and gone.start == gone.end:
                pieces = tuple(piece for piece in pieces if piece != gone)
            else:
                pieces = tuple(p for p in pieces if p.start == p.end or p.end <= gone.start or p.start >= gone.end)
        return replace(self, whole=whole, pieces=pieces)

    def drop(self, *kinds: str) -> "Stretch":
        return self.without(self.all(*kinds))

    def between(self, marks: "Iterable[Piece]") -> "Iterator[Stretch]":
        start = self.start
        for mark in marks:
            yield self.cut(start, mark.start)
            start = mark.end
        yield self.cut(start)

    def marks(self, signs: str) -> list[Piece]:
        """Where those punctuation marks stand outside brackets and other pieces. A stop needs a space after it."""
        marks, depth = [], 0
        for place in range(self.start, self.end):
            sign = self.whole[place]
            depth = max(depth + (sign in "([") - (sign in ")]"), 0)
            if sign not in signs or depth or any(piece.start <= place < piece.end for piece in self.pieces):
                continue
            abbreviated = any(piece.end == place and self._is_abbreviation(piece) for piece in self.pieces)
            if sign != "." or (not self.whole[place + 1 : place + 2].strip() and not abbreviated):
                marks.append(Piece(place, place + 1, sign))
        return marks

    def marked(self, mark: str, lexicon: Lexicon) -> list[Piece]:
        """The phrases with that mark in phrases.yaml, other than those within a metric, a period or a name."""
        taken = self.all("metric", "period", "company")
        tokens = tokens_of(" " * self.start + self.whole[self.start : self.end])
        return [
            Piece(phrase.start, phrase.end, mark)
            for first, token in enumerate(tokens)
            if not any(piece.start <= token.start < piece.end for piece in taken)
            for phrase in lexicon.starting(tokens, first)
            if mark in phrase.meaning.marks
        ]

    def opens_with(self, mark: str, lexicon: Lexicon) -> bool:
        return any(not self.cut(end=piece.start).text for piece in self.marked(mark, lexicon)[:1])

    def reading(self, piece: Piece, as_piece: Piece) -> "Stretch":
        """With one piece taken for another."""
        return replace(self, pieces=tuple(as_piece if other is piece else other for other in self.pieces))

    def joining(self, piece: Piece) -> "Stretch":
        """With that piece in place of all that it covers."""
        pieces = sorted((*self.without([piece]).pieces, piece), key=lambda one: (one.start, one.end))
        return replace(self, pieces=tuple(pieces))

    @property
    def affirmed(self) -> "Stretch":
        """What is said before any "not"."""
        return self.cut(end=denial.start) if (denial := self.first("not")) else self

    def followed_by(self, later: "Stretch") -> "Stretch":
        """The two as one, with nothing between them."""
        whole = self.whole[: self.end].ljust(later.start) + later.whole[later.start :]
        return Stretch(whole, self.start, later.end, self.pieces + later.pieces)

    def brackets(self) -> "Iterator[Stretch]":
        """The outermost ones, each with its signs."""
        depth = start = 0
        for piece in self.all("open", "close"):
            if piece.kind == "open":
                start, depth = start if depth else piece.start, depth + 1
            elif depth:
                depth -= 1
                if not depth:
                    yield self.cut(start, piece.end)

    def _is_abbreviation(self, piece: Piece) -> bool:
        said = self.said(piece).lower()
        return piece.kind in ("versus", "define") or said in _CLIPPED or (piece.kind == "word" and "." in said)


def _number(mention: QuantityMention, text: str) -> Iterator[Piece]:
    """In a request, the x of "365 x inventory" multiplies."""
    times = text[mention.end - 1] in "x×"
    yield Piece(mention.start, mention.end - times, "number", quantity=mention.quantity)
    if times:
        yield Piece(mention.end - 1, mention.end, "times")
