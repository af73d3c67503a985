"""Read a number that extraction missed, from the row or sentence that someone points at."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from finance.errors import BadInput
from finance.quantities import COUNTED, MONETARY, Dimension, Quantity
from finance.quantity_text import find_quantities, parse_cell
from finance.sources import Passage
from finance.spans import without
from finance.units import half_width, has_own_scale, read_unit
from query.figures import Pointed
from storage.shelf import Shelf

_CAPTION = 200  # characters
_EACH = re.compile(r"\bper\b|average|price|[/每均价]", re.I)


def numbers_like(number: str, line: str, currency: str | None) -> list[Quantity]:
    """The line's whole numbers with those digits, each with the sign, currency and scale that is printed on it."""
    found = []
    for cell in line.split("|"):
        whole = parse_cell(cell, currency)
        found += [whole] if whole else list(_in_prose(cell, number, currency))
    alike = [one for one in found if _digits(one.as_printed) == _digits(number)]
    return list(dict.fromkeys([one for one in alike if squeezed(one.as_printed) == squeezed(number)] or alike))


def _in_prose(text: str, number: str, currency: str | None) -> Iterator[Quantity]:
    """The numbers in a sentence. "(£5m)" is negative only if it was pointed at with its brackets."""
    plain = half_width(text)
    for one in find_quantities(text, currency):
        before, quantity = plain[: one.start], one.quantity
        bracketed = before.endswith("(") and plain[one.end :].startswith(")") and quantity.value > 0
        if bracketed and squeezed(number).startswith("("):
            quantity = replace(quantity.negated(), as_printed=f"({quantity.as_printed})")
        yield quantity


def quantity_of(pointed: Pointed) -> Quantity:
    """In base units. Raises BadInput where the row or sentence does not have exactly one such number."""
    numbers = numbers_like(pointed.number, pointed.evidence.quote, pointed.currency)
    if len({(one.value, one.unit) for one in numbers}) != 1:
        raise BadInput(f"Give {pointed.number} exactly as it is printed, with any sign or unit on it.")
    note, wanted = read_unit(pointed.unit_words, pointed.currency), pointed.dimension
    currency = note.currency or pointed.currency if wanted in MONETARY else None
    scale = note.scale if wanted in COUNTED else None
    quantity = replace(note, dimension=wanted, currency=currency, scale=scale).apply(numbers[0])
    if wanted is Dimension.SHARES and quantity.unit.dimension is Dimension.NUMBER:
        quantity = replace(quantity, unit=replace(quantity.unit, dimension=wanted))
    if quantity.unit.dimension is not wanted:
        raise BadInput(f"{numbers[0].as_printed} is printed as {quantity.unit.dimension}, and not as {wanted}.")
    return quantity


def is_in_source(pointed: Pointed, shelf: Shelf) -> bool:
    """Whether the row or sentence is on its page, and its unit is the nearest that is printed over it."""
    at, words = pointed.evidence, squeezed(pointed.unit_words)
    passages = [one.passage for one in shelf.passages(at.fingerprint)]
    held = [place for place, one in enumerate(passages) if one.place.page == at.page and at.quote in one.text]
    if not held:
        return False
    own = next((place for place in held if passages[place].place == at.place), held[0])
    passage, printed = passages[own], False
    scale = read_unit(pointed.unit_words, pointed.currency).scale
    numbers = numbers_like(pointed.number, at.quote, pointed.currency)
    unscaled = pointed.dimension not in COUNTED or any(map(has_own_scale, numbers))
    # In a table, an amount that is no price or average has the table's scale, whether or not that was given.
    free = not scale and (pointed.dimension is not Dimension.MONEY or not passage.is_table or _EACH.search(at.quote))
    for above in _over(passage, passages[:own], words):
        printed = printed or words in squeezed(f"{above.heading} {above.text}")
        if printed and (unscaled or free):
            return True
        if not (unscaled or free) and (scales := _scales(above, words)):
            return printed and (scale or 1) in scales
    return printed and not scale


def _over(passage: Passage, earlier: list[Passage], words: str) -> Iterator[Passage]:
    """The passages that may give a number's unit, nearest first.

    A table may take it from the page before, or from a note on the section's amounts. A sentence never takes a table's.
    """
    yield passage
    for one in reversed(earlier):
        pages = (passage.place.page or 0) - (one.place.page or 0)
        noted = not one.is_table and bool(words) and words in squeezed(one.text)
        if (pages <= 1 or noted) if passage.is_table else (noted and not pages):
            yield one


def _scales(passage: Passage, words: str) -> set[Decimal]:
    """The scales in a passage's captions and headers. The "billion" of "$4.2 billion" does not count."""
    texts = [passage.heading, *re.split(r"[|\n]", passage.text)]
    captions = (one for one in texts if len(one) <= _CAPTION or (words and words in squeezed(one)))
    notes = (read_unit(without(one, find_quantities(one))) for one in captions)
    return {scale for note in notes for scale in (note.scale, note.share_scale) if scale}


def squeezed(text: str) -> str:
    return "".join(half_width(text).lower().split())


def _digits(text: str) -> str:
    found = re.search(r"\d[\d,. ]*", half_width(text))
    return re.sub(r"[, ]", "", found[0]).rstrip(".") if found else text
