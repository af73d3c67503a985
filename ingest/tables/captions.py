"""What the text before a table says about it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from finance.sentences import sentence_spans
from finance.units import UnitNote
from ingest.cues import content_words, says, without_units
from ingest.dating import said_in
from ingest.document import Document, Row, Table, Text
from ingest.outline import Outline, plain_title
from ingest.tables.unit_lines import own_unit, standing_units

_SHORT = 130  # characters in a title
_DEEPEST_STRAY_HEADER = 4  # rows
_REACH = 12  # blocks before a table that may speak of it


@dataclass(frozen=True, slots=True)
class Caption:
    heading: str  # the nearest heading above, however far
    headings: tuple[str, ...]  # all those since the table before
    titles: tuple[str, ...]  # the short lines directly above
    lead: str  # the sentence that introduces the table
    unit: UnitNote  # stated for this table
    standing_unit: UnitNote  # stated once for all the tables that follow
    chapter: str  # the last heading that said whether what follows is the group's or the parent's
    follows_table: bool  # nothing but a unit or a title stands between it and the table before
    header: tuple[Row, ...]  # its header, where that was read as a table of its own
    title: str  # its note, its heading, its titles and its lead, without what says nothing


def captioned(document: Document, currency: str | None) -> Iterator[tuple[Table, Caption]]:
    blocks, standing = document.blocks, standing_units(document, currency)
    heading = chapter = ""
    before: list[Text] = []
    first, outline = True, Outline(document)
    header: tuple[Row, ...] = ()
    for position, (block, following) in enumerate(zip(blocks, (*blocks[1:], None), strict=False)):
        if isinstance(block, Text):
            before.append(block)
            outline.passes(block)
            if block.heading and is_telling(block.text) and not outline.is_furniture(block.text):
                heading = block.text
            if len(block.text) < _SHORT and says("chapter", block.text):
                chapter = block.text
            continue
        near = [text for text in before[-_REACH:] if (block.place.page or 0) - (text.place.page or 0) <= 1]
        titles = _titles(near)
        lead = _lead(near[: len(near) - len(titles)], titles)
        above = near if first else _since_heading(near, titles)
        unit = own_unit(above, block, blocks[position + 1 : position + 3], currency)
        headed = [at for at, text in enumerate(titles) if text.heading]
        own = next((at for at in headed if titles[at].place.page == block.place.page), min(headed, default=0))
        shown = tuple(
            text.text
            for text in _joined(titles[own:])
            if not says("formality", text.text) and not text.text.endswith("。")
        )
        headings = tuple(text.text for text in before if text.heading)
        named = [text for text in shown if is_telling(text) and not outline.is_furniture(text)]
        named = named if any(heading in text for text in named) else [heading, *named[-2:]]
        title = " — ".join(dict.fromkeys(filter(None, map(plain_title, (outline.note, *named[-3:], lead)))))
        follows_table = len(titles) == len(before)
        for_all = standing[position]
        yield block, Caption(heading, headings, shown, lead, unit, for_all, chapter, follows_table, header, title)
        header = block.rows if isinstance(following, Table) and _is_only_a_header(block, following) else ()
        if not header:
            before, first = [], False


def is_telling(text: str) -> bool:
    """Whether a line says more than a period or a unit, and so is worth keeping in a title."""
    return bool(content_words(without_units(said_in(text).rest), "unit_note", "says_nothing")) and not says(
        "formality", text
    )


def _is_only_a_header(table: Table, following: Table) -> bool:
    texts = [[said_in(cell.text) for cell in row.cells[1:]] for row in (*table.rows, *following.rows[:2])]
    own, below = (
        [said for row in rows for said in row] for rows in (texts[: len(table.rows)], texts[len(table.rows) :])
    )
    is_dated = any(said.years for said in own) and not any(said.years for said in below)
    has_figures = any(says("figure", said.rest) for said in own)
    return len(table.rows) <= _DEEPEST_STRAY_HEADER and is_dated and not has_figures


def _joined(texts: list[Text]) -> list[Text]:
    """A title may be set on two lines: "Statement" over "of cash flows"."""
    joined: list[Text] = []
    for text in texts:
        are_headings = joined and text.heading and joined[-1].heading
        if are_headings and (says("carries_on", text.text) or says("breaks_off", joined[-1].text)):
            text = replace(text, text=f"{joined.pop().text} {text.text}")
        joined.append(text)
    return joined


def _titles(near: list[Text]) -> list[Text]:
    count = 0
    for text in reversed(near[-6:]):
        if len(text.text) > _SHORT or (text.text.endswith((".", "。")) and not text.heading and len(text.text) > 50):
            break
        count += 1
    return near[len(near) - count :]


def _lead(prose: list[Text], titles: list[Text]) -> str:
    if any(text.heading for text in titles):
        return ""
    for text in reversed(prose):
        for sentence in reversed(_sentences(text.text)):
            if says("introduction", sentence):
                return sentence[-400:]
        if text.heading:
            break
    return ""


def _since_heading(near: list[Text], titles: list[Text]) -> list[Text]:
    """The text since the last heading, since what is above that belongs to the previous table."""
    start = max((at for at, text in enumerate(near[: len(near) - len(titles) + 1]) if text.heading), default=0)
    if any(text.heading for text in titles):
        start = len(near) - len(titles)
    return [text for text in near[start:] if not says("footnote", text.text) or text is near[-1]]


def _sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]
