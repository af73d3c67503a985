"""The two ways in which a place is shown."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Picture:
    png: bytes
    focus: tuple[float, float] | None  # the highlight's centre, as shares of the picture's width and height


@dataclass(frozen=True, slots=True)
class Line:
    """A line of text is a row of one cell."""

    cells: tuple[str, ...]
    number: int | None = None
    cited: bool = False
    marks: tuple[tuple[int, int, int], ...] = ()  # the cell, and the start and end within it


Excerpt = tuple[Line, ...]
