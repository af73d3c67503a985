"""Find the figures of one sentence, and the words that each is attached to."""

import re
from dataclasses import dataclass
from functools import cache

from finance.facts import Aspect
from finance.periods import Period, PeriodMention
from finance.quantities import NUMBER, Dimension, Quantity
from finance.quantity_text import QuantityMention, find_quantities
from ingest.cues import cue, says, without

_COUNTED = re.compile(r"\s*([^\W\d][^\s,;:()，。；、（）]*(?: [^\s,;:()]+){0,4})")
_LISTED = re.compile(r"[\s,、/和及与]*(?:and)?\s*")
_LONGEST_LABEL = 160


@dataclass(slots=True)
class Figure:
    quantity: Quantity
    start: int
    end: int
    high: Quantity | None = None  # where it is a range
    label: str = ""
    subject: str = ""  # the part of the label that stands before the figure
    described_to: int = 0  # where the words end that follow the figure and say what it is of
    aspect: Aspect = Aspect.LEVEL
    continues_list: bool = False  # the second or third of "$4.0 billion, $3.9 billion and $3.5 billion"
    compared: bool = False  # it follows "compared with"
    constant_currency: bool = False
    period: Period | None = None


def figures_of(text: str, periods: list[PeriodMention], currency: str | None, expected: bool) -> list[Figure]:
    figures: list[Figure] = []
    for mention in find_quantities(text, currency):
        if figures and (mention.range_end or (expected and _ends_guidance(figures[-1], mention, text))):
            figures[-1].high, figures[-1].end = mention.quantity, mention.end
        elif not mention.in_words and not says("per", text[max(mention.start - 10, 0) : mention.start]):
            figures.append(Figure(mention.quantity, mention.start, mention.end))
    timeless = text
    for period in periods:
        timeless = timeless[: period.start] + "\0" * (period.end - period.start) + timeless[period.end :]
    for earlier, figure, later in zip((None, *figures), figures, (*figures[1:], None), strict=False):
        _attach(figure, earlier, timeless, later.start if later else len(text))
    _add_following_words(figures, timeless)
    return figures


def _ends_guidance(low: Figure, mention: QuantityMention, text: str) -> bool:
    """ "From $28 billion to $29 billion" is two figures, and "we expect $28 billion to $29 billion" is one."""
    before = text[: low.start]
    is_close = low.quantity.value < mention.quantity.value < low.quantity.value * 2
    is_range = text[low.end : mention.start] == " to " and low.quantity.unit == mention.quantity.unit and is_close
    return is_range and not before.endswith("from ")


def trimmed(words: str, lead: str = "linking") -> str:
    """Without the words that only link a subject to its figure."""
    words = " ".join(words.split())
    while found := _edges(lead).search(words):
        words = words[: found.start()] + words[found.end() :]
    return words


@cache
def _edges(lead: str) -> re.Pattern[str]:
    marks = r"[\s,.。/、“”\"+-]"
    return re.compile(
        rf"^(?:{marks}|[)）]|{cue(lead).pattern})|(?:{marks}|[(（]|{cue('linking').pattern})$", re.I | re.A
    )


def _attach(figure: Figure, earlier: Figure | None, text: str, limit: int) -> None:
    gap = text[earlier.end if earlier else 0 : figure.start]
    figure.continues_list = bool(earlier and _LISTED.fullmatch(gap))
    figure.constant_currency = says("in_constant_currency", text[figure.end : figure.end + 40])
    before = cue("in_constant_currency").sub("", gap.replace("\0", ""))
    clause = cue("clause_break").split(before)[-1]
    if earlier:
        starts_anew = says("new_statement", before)
        figure.compared = not starts_anew and (earlier.compared or says("comparing", before))
    _read_movement(figure, earlier, clause, text)
    subject = (
        without(before, "relative_clause") if says("verb_first", clause) else clause
    )  # "Revenue, which includes services, was"
    words = trimmed(without(subject, "rise", "fall", "earlier_value"))
    is_amount = figure.aspect is Aspect.LEVEL and figure.quantity.unit.dimension in (Dimension.MONEY, Dimension.NUMBER)
    is_next = False
    if earlier and earlier.described_to and is_amount and not (figure.compared or figure.continues_list):
        rest = text[earlier.described_to : figure.start]
        subject = cue("clause_break").split(rest.replace("\0", ""))[-1]
        is_next = says("next_object", rest)
        words = earlier.subject if is_next else trimmed(subject)
    figure.subject = words
    is_object = says("takes_object", subject) or is_next or not (words or earlier or says("apposed", subject))
    if figure.quantity.unit.dimension is Dimension.NUMBER:
        figure.label = _counted(figure, earlier, text[:limit])
    elif is_amount and is_object and (own := _object(figure, text[:limit])):
        figure.label = f"{words} {own}".strip()
    else:
        figure.label = words or (earlier.label if earlier else trimmed(before))
    if earlier and says("share_of_earlier", figure.label):
        figure.label = f"{earlier.label} {figure.label}"
    if (sequential := cue("sequential").search(clause)) and sequential[0] not in figure.label:
        figure.label += f" {sequential[0]}"
    if len(figure.label) > _LONGEST_LABEL:
        figure.label = figure.label[-_LONGEST_LABEL:].partition(" ")[2] or figure.label[-_LONGEST_LABEL:]


def _add_following_words(figures: list[Figure], text: str) -> None:
    """In "gains of $250 million on A and $225 million on B", what follows each amount tells them apart."""
    stem = None
    for earlier, figure, following in zip(figures, figures[1:], (*figures[2:], None), strict=False):
        gap = text[earlier.end : figure.start]
        own = _description(text[figure.end : following.start if following else None])
        is_pair = own and figure.quantity.unit == earlier.quantity.unit != NUMBER
        if (
            is_pair
            and not earlier.described_to
            and says("described_after", gap)
            and _description(gap)
            and not says("new_statement", gap)
        ):
            if stem is None:
                stem, earlier.label = earlier.label, f"{earlier.label} {_description(gap)}".strip()
            figure.label = f"{stem} {own}".strip()
            continue
        if says("part_of_earlier", gap) and figure.label == earlier.label:
            figure.label = own and f"{earlier.label} {own}"
        stem = None


def _description(following: str) -> str:
    """With its preposition, as far as the clause or a period."""
    clause = cue("clause_break").split(following)[0].partition("\0")[0]
    words = trimmed(clause)
    return " ".join(clause.split()).partition(words)[0] + words[:_LONGEST_LABEL] if words else ""


def _read_movement(figure: Figure, earlier: Figure | None, clause: str, text: str) -> None:
    """ "Fell 3%" and "a 3% decrease" are changes of -3%; "fell to 3%" is a level."""
    near, after = clause[-40:], text[figure.end : figure.end + 12]
    falls = says("fall", near) or says("fall_after", after)
    moves = (says("rise", near) or says("fall", near)) and not says("reaching", near)
    if (
        earlier
        and earlier.aspect is Aspect.CHANGE
        and (figure.continues_list or (clause.strip() == "or" and not figure.high))
    ):
        signed = earlier.quantity.as_printed[:1] in "+-("
        moves, falls = True, earlier.quantity.value < 0 and not signed
    if moves or says("rise_after", after) or says("fall_after", after):
        figure.aspect = Aspect.CHANGE
        if falls and figure.quantity.value > 0:
            figure.quantity = figure.quantity.negated()


def _object(figure: Figure, text: str) -> str:
    """What follows the amount in "we had $7 billion of undistributed earnings"."""
    following = text[figure.end :].partition("\0")[0]
    own = cue("object_end").split(cue("clause_break").split(following)[0])[0]
    if not own.isascii() or not trimmed(own):
        return ""
    figure.described_to = figure.end + len(own)
    return trimmed(own)


def _counted(figure: Figure, earlier: Figure | None, text: str) -> str:
    """A count is of the words that follow it. Without them, only a number written as an amount is a figure."""
    following = _COUNTED.match(text, figure.end)
    said = cue("noun_end").split(following[1].partition("\0")[0])[0] if following else ""
    if following and (noun := trimmed(said)):
        end = following.start(1) + len(said)
        further = cue("after_noun").match(text, end)
        figure.described_to = further.end() if further else end
        return f"{figure.subject} {noun}{further[0].rstrip(' .') if further else ''}".strip()
    if earlier and (figure.continues_list or (figure.compared and earlier.described_to)):
        return earlier.label
    is_amount = figure.quantity.step != 1 or "," in figure.quantity.as_printed
    return figure.subject if is_amount else ""
