"""Find the unit that the text around a table states, for that table or for all that follow."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from finance.sentences import sentence_spans
from finance.units import UnitNote, half_width, read_unit
from ingest.cues import content_words, cue, says
from ingest.dating import said_in
from ingest.document import Document, Table, Text

_SHORT = 170  # characters in a line that is there to state a unit
_UNDER_THE_TITLE = 4  # blocks after "Notes to the financial statements"
_RUNNING = 4  # pages that a line must open to be their running header


@lru_cache(maxsize=8192)
def stated_unit(text: str, currency: str | None) -> UnitNote:
    """ "(in millions)" and "Debt, €m" state a unit. "Serving millions" and "$5 million notes" do not."""
    if not says("may_state_unit", text) or says("named_million", text):
        return UnitNote()
    notes = [read_unit(found[0], currency) for found in cue("unit_note").finditer(half_width(text))]
    if len(text) < _SHORT:
        whole = read_unit(text, currency)
        is_caption = whole.currency and not text.endswith((".", "。")) and not says("amount_in_words", text)
        if is_caption or not content_words(text):
            notes = [replace(note, currency=note.currency or whole.currency) for note in notes] or [whole]
    return next((note for note in reversed(notes) if note.scale), UnitNote())


def own_unit(before: Sequence[Text], table: Table, after: Sequence[Text | Table], currency: str | None) -> UnitNote:
    """From the nearest text above it that states one, or else a line beneath that says nothing more."""
    texts = [text.text for text in reversed(before)]
    if after and isinstance(beneath := after[0], Text) and is_unit_line(beneath.text):
        heads_another = len(after) > 1 and isinstance(after[1], Table) and not says("footnote", beneath.text)
        if not heads_another and beneath.place.page == table.rows[-1].cells[0].place.page:
            texts.append(beneath.text)
    note = next(filter(None, (stated_unit(text, currency) for text in texts)), UnitNote())
    named = (read_unit(text, currency).currency for text in texts[:3] if says("currency_line", text))
    return note if note.currency else replace(note, currency=next(filter(None, named), None))


def standing_units(document: Document, currency: str | None) -> list[UnitNote]:
    """For each block, the unit that was last stated for all that follows."""
    margins = [text for text in document.margins if says("throughout", text) or is_unit_line(text)]
    standing = next(filter(None, (stated_unit(text, currency) for text in margins)), UnitNote())
    running = _running_headers(document)
    units, notes_began = [], -_UNDER_THE_TITLE
    for at, block in enumerate(document.blocks):
        if isinstance(block, Text):
            notes_began = at if len(block.text) < _SHORT and says("notes_title", block.text) else notes_began
            if stated_unit(block.text, currency):
                heads_the_notes = at - notes_began < _UNDER_THE_TITLE and len(block.text) < _SHORT
                heads_a_table = any(isinstance(one, Table) for one in document.blocks[at + 1 : at + 2])
                is_general = block.text in running or (heads_the_notes and not heads_a_table)
                standing = (stated_unit if is_general else _for_all)(block.text, currency) or standing
        units.append(standing)
    return units


def _for_all(text: str, currency: str | None) -> UnitNote:
    sentences = (text[start:end] for start, end in sentence_spans(text))
    notes = (stated_unit(sentence, currency) for sentence in sentences if says("throughout", sentence))
    return next(filter(None, notes), UnitNote())


def _running_headers(document: Document) -> set[str]:
    """Short lines that open many pages, and stand over text and not only over tables."""
    blocks, opening = document.blocks, Counter[str]()
    for at, block in enumerate(blocks[:-1]):
        is_at_top = block.place.page and (
            at < _UNDER_THE_TITLE or blocks[at - _UNDER_THE_TITLE].place.page != block.place.page
        )
        if is_at_top and isinstance(block, Text) and isinstance(blocks[at + 1], Text) and len(block.text) < _SHORT:
            opening[block.text] += 1
    return {text for text, count in opening.items() if count >= _RUNNING}


def is_unit_line(text: str) -> bool:
    return (
        len(text) < _SHORT
        and says("may_state_unit", text)
        and not content_words(said_in(text).rest, "unit_note", "footnote")
    )
