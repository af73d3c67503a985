"""Follow the headings within a table, so that each line knows which it stands under."""

import re
from dataclasses import dataclass

from finance.language import HAN
from ingest.cues import content_words, says
from ingest.dating import said_in

_DEEPEST = 12  # a longer run of rows without figures is a list, and no nest of headings


@dataclass(slots=True)
class _Heading:
    text: str
    indent: float
    lines: int = 0
    indented: bool = False  # its lines stand further in than it does


class Sections:
    def __init__(self) -> None:
        self._open: list[_Heading] = []

    def unused(self) -> list[str]:
        """The headings that have no line under them yet."""
        return [heading.text for heading in self._open if not heading.lines]

    def open(self, text: str, indent: float) -> None:
        if says("han_top_level", text):
            self._open.clear()
        while self._open and self._open[-1].lines and self._open[-1].indent >= indent:
            if _is_period(self._open[-1].text) and text.endswith(":") and not said_in(text).mention:
                break  # a year's block has headings of its own, often at the same indent
            closed = self._open.pop()
            if closed.indent == indent and not any(_are_siblings(outer.text, text) for outer in self._open):
                break
        self._open = [*self._open, _Heading(text, indent)][-_DEEPEST:]

    def place(self, label: str, indent: float) -> tuple[str, tuple[str, ...]]:
        """A line's whole label, which may have begun on the row above, and its headings from the outermost in."""
        if self._open and not self._open[-1].lines and _runs_on(self._open[-1].text, label):
            first = self._open.pop()
            label, indent = f"{first.text} {label}", first.indent
        if says("han_top_level", label):
            self._open.clear()
        is_total = not label or says("total", label)
        while self._open and not is_total and self._open[-1].indented and indent <= self._open[-1].indent:
            if _is_net_per_share(label, self._open[-1].text):
                break
            self._open.pop()
        for heading in self._open:
            if not heading.lines:
                is_outer = heading is not self._open[-1] and (_is_period(heading.text) or heading.text.isupper())
                # A Chinese heading between a period and its first line is often taken for an empty line item.
                is_outer = is_outer or (_is_period(heading.text) and bool(HAN.search(heading.text)))
                heading.indented = indent > heading.indent + 1 and not is_outer
            heading.lines += 1
        sections = tuple(heading.text.rstrip(":： ") for heading in self._open)
        if is_total and self._open and _closes(label, self._open[-1].text):
            self._open.pop()
        return label, sections


def _is_period(text: str) -> bool:
    return said_in(text).years == 1 and not content_words(said_in(text).rest)


def _is_net_per_share(label: str, heading: str) -> bool:
    """ "Net income" sums up the indented lines of "Earnings per share"."""
    return says("per_share_result", heading) and says("net", label) and not says("per_share", label)


def _are_siblings(one: str, other: str) -> bool:
    """With no indents to go by, a heading ends an outer one only if both name periods or are in capitals."""
    return (one.isupper() and other.isupper()) or bool(said_in(one).years and said_in(other).years)


def _runs_on(above: str, label: str) -> bool:
    if above.endswith(":"):
        return False
    # "Net income attributable to" heads "Owners" and "Minorities", but "...to shareowners of" can only run on.
    return (label[:2].isalpha() and label[:2].islower()) or (says("unfinished", above) and not says("lead_in", above))


def _closes(total: str, heading: str) -> bool:
    """ "Total current assets" ends "Current assets"; "Total inventories" within it does not."""
    return not said_in(heading).years and _words(content_words(total, "total")) <= _words(heading) | {"net"}


def _words(text: str) -> set[str]:
    return {word.rstrip("s") for word in re.findall(r"\w+", text.lower())}
