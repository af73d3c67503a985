"""A draft as Markdown: the text that is sealed."""

import re
from collections.abc import Iterator

from review.drafts import Draft
from review.layout import Grid, Line, Part, lay_out

_MARKUP = re.compile(r"[\\`*\[\]<>|#~]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)")


def markdown(draft: Draft, disclosure: str = "") -> str:
    layout = lay_out(draft)
    blocks = [f"# {escape(layout.title)}" if layout.title else "", *(b for part in layout.parts for b in _part(part))]
    if layout.notes:
        notes = (f"{n.number}. {escape(n.place)}, `{n.fingerprint}`: “{escape(n.quote)}”" for n in layout.notes)
        blocks += [f"## {layout.notes_heading}", "\n".join(notes)]
    if disclosure:
        blocks += ["---", escape(disclosure)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def escape(text: str) -> str:
    """Text from people and documents stays text, on one line."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _part(part: Part) -> Iterator[str]:
    yield f"## {escape(part.heading)}" if part.heading else ""
    yield "\n".join(f"- {_line(line)}" for line in part.lines)
    yield "\n>\n".join(f"> {escape(line)}" for line in part.background)
    yield from map(_table, part.grids)
    yield from (f"![{escape(picture.title)}]({picture.file})" for picture in part.pictures)


def _table(grid: Grid) -> str:
    rule = ["---", *["---" if grid.prose else "---:"] * (len(grid.header) - 1)]
    rows = [map(escape, grid.header), rule, *(map(_line, row) for row in grid.rows)]
    return "\n".join([f"**{escape(grid.title)}**\n", *(f"| {' | '.join(row)} |" for row in rows)])


def _line(line: Line) -> str:
    marks = f"[{', '.join(map(str, line.notes))}]" if line.notes else ""
    return " ".join(filter(None, [escape(line.text), marks, line.remark and f"*({escape(line.remark)})*"]))
