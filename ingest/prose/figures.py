"""Find the figures of one sentence, and whether each is a level, a change or what another is compared with."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from finance.facts import Aspect
from finance.labels import in_simplified
from finance.periods import Period
from finance.quantities import NUMBER, Dimension, Quantity
from finance.quantity_text import QuantityMention, find_quantities
from finance.units import WORDS
from ingest.cues import cue, says
from ingest.dating import said_in

MASK = "\0"  # stands for each character of a period's name

_WAYS = ("rise", "fall")
_LISTED = re.compile(r"[\s,、/和及与]*(?:and)?\s*")
_BARE = re.compile(r"\d{1,4}|\d{0,2}(\.\d{1,2})+")
_OFTEN = 3
_NAME = r"(?:[A-Z][\w&-]*(?: [A-Z][\w&-]*)*|[a-z][a-z-]+)"
_ENGLISH = re.compile(rf"\b{_NAME}(?:, {_NAME})*,? and {_NAME}\b")
_JOINT = re.compile(r",? and |, ")
_CHINESE = re.compile(r"[\u3400-\u9fff](?:、[\u3400-\u9fff]+)*[和及与與][\u3400-\u9fff]")


@dataclass(slots=True)
class Figure:
    quantity: Quantity
    start: int
    end: int
    high: Quantity | None = None  # where it is a range
    aspect: Aspect = Aspect.LEVEL
    continues_list: bool = False  # the second or third of "$4.0 billion, $3.9 billion and $3.5 billion"
    compared: bool = False  # it follows "compared with"
    origin: bool = False  # the first of "fell from 85% to 84%"
    constant_currency: bool = False
    periods: list[Period] = field(default_factory=list)  # several for "in both 2024 and 2023"


def figures_of(text: str, masked: str, currency: str | None, expected: bool, products: set[str]) -> list[Figure]:
    figures: list[Figure] = []
    for mention in find_quantities(text, currency):
        if figures and (mention.range_end or (expected and _ends_guidance(figures[-1], mention, text))):
            figures[-1].high, figures[-1].end = mention.quantity, mention.end
        elif not (mention.in_words or is_a_name(mention, text, products)):
            figures.append(Figure(mention.quantity, mention.start, mention.end))
    figures = sorted((*figures, *_counts_in_words(text)), key=lambda one: one.start)
    for at, figure in enumerate(figures):
        _relate(figure, figures[:at], masked)
    return figures


def _counts_in_words(text: str) -> Iterator[Figure]:
    for found in cue("counted_in_words").finditer(text):
        if (word := found["count"]) in WORDS["counts"]:
            yield Figure(Quantity(Decimal(WORDS["counts"].index(word)), NUMBER, word, Decimal(1)), *found.span("count"))


def last_clause(words: str) -> str:
    return cue("clause_break").split(cue("in_constant_currency").sub("", words.replace(MASK, "")))[-1]


def _ends_guidance(low: Figure, mention: QuantityMention, text: str) -> bool:
    """Whether an amount ends a range: in "we expect $28 billion to $29 billion", but not after "from"."""
    before = text[: low.start]
    is_close = low.quantity.value < mention.quantity.value < low.quantity.value * 2
    is_range = text[low.end : mention.start] == " to " and low.quantity.unit == mention.quantity.unit and is_close
    return is_range and not before.endswith("from ")


def _relate(figure: Figure, previous: list[Figure], text: str) -> None:
    earlier = previous[-1] if previous else None
    gap = text[earlier.end if earlier else 0 : figure.start]
    before, after = cue("in_constant_currency").sub("", gap.replace(MASK, "")), text[figure.end : figure.end + 60]
    if says("negative", before) and figure.quantity.value > 0:
        figure.quantity = figure.quantity.negated()
    figure.continues_list = bool(earlier and _LISTED.fullmatch(gap) and _are_alike(earlier, figure))
    figure.constant_currency = says("in_constant_currency", after)
    has_moved = any(says(name, text[: figure.start]) or says(name, after[:12]) for name in ("rise", "fall"))
    figure.origin = has_moved and says("origin", before) and says("destination", after)
    _read_movement(
        figure, _change_carried_on(figure, previous, last_clause(gap)), last_clause(gap), after, bool(earlier)
    )
    if earlier and not (figure.origin or earlier.origin or says("new_statement", before)):
        # In "compared with $5 billion, an increase of 8%", the increase is of this period again.
        figure.compared = (earlier.compared and figure.aspect is earlier.aspect) or says("comparing", before)


def _are_alike(one: Figure, other: Figure) -> bool:
    """In "for $85 million and 285,000 shares were", the shares begin a clause of their own."""
    dimensions = {one.quantity.unit.dimension, other.quantity.unit.dimension}
    return len(dimensions) == 1 or not dimensions & {Dimension.MONEY, Dimension.PERCENT}


def _change_carried_on(figure: Figure, previous: list[Figure], clause: str) -> Figure | None:
    """The change whose verb this figure may share: "fell $4 million, or 3%", "cut sales by 3% and profit by 5%"."""
    if says("likewise_by", clause):
        return next((one for one in reversed(previous) if one.aspect is Aspect.CHANGE), None)
    if not previous or (earlier := previous[-1]).aspect is not Aspect.CHANGE:
        return None
    return earlier if figure.continues_list or (clause.strip() == "or" and not figure.high) else None


def _read_movement(figure: Figure, carried: Figure | None, clause: str, after: str, follows: bool) -> None:
    """ "Fell 3%" and "a 3% decrease" are changes of -3%; "fell to 3%" is a level. The nearest word gives the sign."""
    near = cue("offsetting").split(clause)[-1]
    near = cue("next_subject").split(near)[-1] if follows else near
    near = near if says("likewise_by", near) else near[-40:]
    rise, fall = (max((found.end() for found in cue(name).finditer(in_simplified(near))), default=0) for name in _WAYS)
    if says("rise_after", after) or says("fall_after", after):
        falls = says("fall_after", after)
    elif (rise or fall) and not says("reaching", near):
        falls = fall >= rise or (fall > 0 and near[:rise].endswith("growth"))  # "cut growth by 2 points"
    elif carried and not says("offsetting", clause):
        falls = carried.quantity.value < 0 and carried.quantity.as_printed[:1] not in "+-("
    else:
        return
    figure.aspect = Aspect.CHANGE
    if falls and figure.quantity.value > 0:
        figure.quantity = figure.quantity.negated()


def product_numbers(texts: Iterable[str]) -> set[str]:
    """Numbers that name a product, as in "the 737", so that "737 deliveries" is not read as a count."""
    counts = Counter(found["number"] for text in texts for found in cue("the_number").finditer(text))
    return {number for number, count in counts.items() if count >= _OFTEN}


def is_a_name(figure: QuantityMention, text: str, products: set[str]) -> bool:
    printed = figure.quantity.as_printed
    before, after = text[max(figure.start - 40, 0) : figure.start], text[figure.end : figure.end + 80]
    if says("per", before[-10:]) or says("coupon", printed[-1] + after[:40]):
        return True
    if figure.quantity.unit.dimension is not Dimension.NUMBER or not _BARE.fullmatch(printed):
        return False
    if printed in products or (not before and says("heading_after_number", after)):
        return True
    if says("han_after_number", after):
        return "." not in printed and not says("measure_word", after)
    return says("name_before_number", before) or (says("name_after_number", after) and not says("counted", after))


def is_list_of_things(run: Sequence[Figure], text: str) -> bool:
    """Whether the sentence lists as many things, and so the figures are not for periods that it leaves unnamed."""
    words = _without(run, text)
    if says("unnamed_periods", words) or said_in(words).relative in ("opening", "before", "closing_before"):
        return False
    is_listed = any(found[0].count("、") + 2 == len(run) for found in _CHINESE.finditer(words))
    return is_listed or bool(_lists(run, words))


def things_of(run: Sequence[Figure], text: str) -> list[str]:
    """What each is of, in "federal and state losses of $9 million and $7 million". Nothing where two lists would do."""
    lists = _lists(run, _without(run, text))
    return lists[0] if len(lists) == 1 else []


def _without(run: Sequence[Figure], text: str) -> str:
    return f"{text[: run[0].start]};{text[run[-1].end :]}"


def _lists(run: Sequence[Figure], words: str) -> list[list[str]]:
    lists = (_JOINT.split(found[0]) for found in _ENGLISH.finditer(words))
    return [names[-len(run) :] for names in lists if len(names) >= len(run) and not said_in(names[-1]).mention]
