"""What a number does in its clause: whether it is a level, a change or a share, and which way it points."""

import re
from dataclasses import replace
from itertools import dropwhile, takewhile

from finance.language import HAN
from finance.periods import PeriodMention
from finance.quantities import Dimension
from review.reading import MetricMention, Word
from review.reading.lexicon import Lexicon
from review.verifier.marks import Token, any_has, has, kinds_of
from review.verifier.statements import SHIFTS, Role, Stated
from review.verifier.subjects import Subject
from review.verifier.zones import COMPARING, DIRECTIONS, PACES, Zone, is_naming

_BY = re.compile(r"\bby (?:[a-z]+ ){0,2}$")
BOUNDS = frozenset({"about", "at_least", "at_most"})


def direction_of(token: Token | None) -> str | None:
    return next((kind for kind in ("better", "worse", "flat", "fall", "rise") if token and has(token, kind)), None)


def without_bound(zone: Zone, previous: Stated | None) -> tuple[Zone, list[Token]]:
    """ "Above $4bn" is a bound, unless it sets the number before it against $4bn."""
    trailing = [one for one in zone.after[:1] if has(one, *BOUNDS) and not has(one, *COMPARING)]
    if not (zone.near and has(last := zone.near[-1], *BOUNDS)):
        return replace(zone, after=zone.after[len(trailing) :]), trailing
    alike = previous is not None and previous.dimension is zone.dimension
    if alike and has(last, "than") and not any(is_naming(one) or has(one, *DIRECTIONS) for one in zone.near[:-1]):
        return zone, trailing
    return replace(zone, near=zone.near[:-1]), [last]


def direction_word(zone: Zone, text: str) -> Token | None:
    """The word that makes the number a change: "rose 5%" and "5% higher", but not "rose to 5%"."""
    place = max((index for index, token in enumerate(zone.near) if has(token, *DIRECTIONS)), default=None)
    if place is not None:
        rest = zone.near[place:]
        settled = any_has(rest[1:], "is") or (any(map(is_naming, rest)) and has(rest[-1], "of"))
        by = _BY.search(text, 0, zone.number.start) and not any(map(is_naming, rest))  # "beat last year by $2bn"
        if by or not (settled or any_has(rest, "to", "flat", *COMPARING)):
            return rest[0]
    after = [token for token in zone.after if not has(token, "narrative", *SHIFTS)]
    if not any(map(is_naming, zone.near)) and not any_has(after, *COMPARING):  # "a 3% sales decline"
        after = list(dropwhile(is_naming, after)) if zone.dimension is Dimension.PERCENT else after
    first = next(iter(after), None)
    if not (first and has(first, *DIRECTIONS)):
        return None
    is_verb = has(first, "verb") or text[: first.end].endswith("ed") or HAN.match(text, first.start)
    alone = (
        not zone.near and len(zone.far) == 1 and any_has(zone.after[1:2], "on", *COMPARING, *SHIFTS)
    )  # "..., 28% up on 2021"
    alone |= any_has(zone.lead, "is") and text.startswith(" on ", first.end)  # "was 28% up on 2021"
    return None if is_verb and not alone else first


def unknown_verb(zone: Zone, subject: Subject, text: str) -> str:
    """The "galloped" of "sales galloped to $5bn", where no other word gives the direction."""
    before = [*zone.far, *zone.near]
    last = next((text[one.start : one.end] for one in reversed(before) if is_naming(one)), "")
    moved = last in subject.soft and any_has(zone.lead[:2], "moved") and not any_has(zone.lead, "margin", "growth")
    return last if moved and not any_has([*before, *zone.after], *DIRECTIONS) else ""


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
    says, dimension = kinds_of(zone.own), zone.dimension
    percent, word = dimension is Dimension.PERCENT, direction_word(zone, text)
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
    again = (
        percent
        and not any(map(is_naming, zone.own))
        and not says & {"margin", "to"}
        and previous is not None
        and (previous.dimension is Dimension.MONEY or _is_of_an_amount(previous, lexicon))
    )
    goes_on = again or (of_an_amount and not any_has(zone.lead, "is", "of", *COMPARING))
    rivals = percent and not of_a_rate and previous is not None and previous.dimension is dimension
    goes_on |= (
        rivals
        and any(map(is_naming, zone.own))
        and "margin" not in says
        and any_has(zone.near, "than", "versus", *PACES)
    )  # "grew 8%, ahead of exports at 7%"
    if goes_on and previous and previous.role is Role.CHANGE:
        return Role.CHANGE, previous.direction  # "sales grew 5% and profit 7%", "rose $2bn, or 5%", "grew 5% after 3%"
    return Role.LEVEL, None


def _is_of_an_amount(stated: Stated, lexicon: Lexicon) -> bool:
    return any(lexicon.dimension(key) is Dimension.MONEY for key in stated.subject.keys)


def _is_bare_change(zone: Zone, previous: Stated | None, of_a_rate: bool, of_an_amount: bool) -> bool:
    """With no word for its direction: "同比+11%", "(+4%)", "30bp", "doubled"."""
    number, says = zone.number, kinds_of(zone.own)
    dimension = zone.dimension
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
