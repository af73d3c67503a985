"""What a number does in its clause: whether it is a level, a change or a share."""

from itertools import dropwhile, takewhile

from finance.language import HAN
from finance.periods import PeriodMention
from finance.quantities import Dimension
from review.reading import MetricMention, Word
from review.reading.lexicon import Lexicon
from review.verifier.directions import direction_of, direction_word
from review.verifier.marks import Token, any_has, has, kinds_of
from review.verifier.statements import Role, Stated
from review.verifier.zones import COMPARING, DIRECTIONS, PACES, Zone, is_naming


def is_growth(zone: Zone) -> bool:
    """Named so by a noun. In "growth fell to 5%" the 5% is a rise."""
    named = any(has(token, "growth", "cagr") and not has(token, *DIRECTIONS) for token in zone.own)
    return named and zone.dimension is Dimension.PERCENT


def is_of_whole(zone: Zone, text: str) -> bool:
    """ "5% of sales", "a 5% slice of sales"."""
    link = next((one for one in zone.after[:2] if not (isinstance(one, Word) and one.text.islower())), None)
    return link is not None and text[link.start : link.end] in ("of", "的")


def multiplied(zone: Zone, text: str) -> list[Token]:
    """What the number is a multiple of: the EBITDA of "2.5x EBITDA", "twice its EBITDA" and EBITDA的2.5倍."""
    number = zone.number
    if zone.dimension is not Dimension.MULTIPLE or number.quantity.as_printed.endswith(("ed", "ing")):
        return []
    if text.endswith("的", 0, number.start):
        return list(takewhile(is_naming, reversed(zone.near[:-1])))[::-1]
    return list(takewhile(is_naming, dropwhile(lambda one: isinstance(one, PeriodMention), zone.after)))


def role_of(zone: Zone, previous: Stated | None, text: str, lexicon: Lexicon) -> tuple[Role, str | None]:
    """With the direction of a change."""
    says = kinds_of(zone.own)
    percent, word = zone.dimension is Dimension.PERCENT, direction_word(zone, text)
    if multiplied(zone, text):
        return Role.SHARE, None
    if word or is_growth(zone):
        return Role.CAGR if percent and says & {"cagr", "yearly"} else Role.CHANGE, direction_of(word)
    kinds = {lexicon.dimension(token.key) for token in zone.own if isinstance(token, MetricMention)}
    of_a_rate = Dimension.PERCENT in kinds
    of_an_amount = percent and bool(kinds - {None}) and not of_a_rate
    if _is_bare_change(zone, previous, of_a_rate, of_an_amount):
        return Role.CHANGE, None
    of_a_whole = is_of_whole(zone, text) and (of_an_amount or not HAN.match(text, zone.number.end))  # not 5%的税率
    if percent and (says & {"share", "share_of"} or of_a_whole):
        return Role.SHARE, None
    if previous and previous.role is Role.CHANGE and _goes_on(zone, previous, of_a_rate, of_an_amount, lexicon):
        return Role.CHANGE, previous.direction
    return Role.LEVEL, None


def _goes_on(zone: Zone, change: Stated, of_a_rate: bool, of_an_amount: bool, lexicon: Lexicon) -> bool:
    """Whether it is another change, with the verb of the one before left unsaid."""
    if zone.dimension is not Dimension.PERCENT:
        return zone.restates and zone.dimension is Dimension.PER_SHARE  # "rose $2bn, or $0.50 a share"
    if of_an_amount and not any_has(zone.lead, "is", "of", *COMPARING):
        return True  # "sales grew 5% and profit 7%"
    if any_has(zone.own, "margin"):
        return False
    if any(map(is_naming, zone.own)):  # "grew 8%, ahead of exports at 7%"
        return not of_a_rate and change.dimension is zone.dimension and any_has(zone.near, "than", "versus", *PACES)
    measures = {change.dimension, *map(lexicon.dimension, change.subject.keys)}
    return Dimension.MONEY in measures and not any_has(zone.own, "to")  # "rose $2bn, or 5%", "grew 5% after 3%"


def _is_bare_change(zone: Zone, previous: Stated | None, of_a_rate: bool, of_an_amount: bool) -> bool:
    """With no word for its direction: "同比+11%", "(+4%)", "30bp", "doubled"."""
    number, dimension, says = zone.number, zone.dimension, kinds_of(zone.own)
    if dimension is Dimension.POINTS or (
        dimension is Dimension.MULTIPLE and number.in_words and number.quantity.step < 1
    ):
        return True
    signed = number.quantity.as_printed[:1] in "+-＋－−–"
    rate = dimension is Dimension.PERCENT and not any_has(zone.lead, "to", *COMPARING)
    if says & {"yoy", "qoq", "since_opening"}:
        return signed or (rate and not of_a_rate)
    if "change" in says:
        return not any_has(zone.lead, "to", *COMPARING)
    return signed and rate and (of_an_amount or (previous is not None and not any(map(is_naming, zone.own))))
