"""Each number of a statement is read apart. This reconciles the readings."""

from collections.abc import Sequence
from dataclasses import replace

from language.labels import CHOICES, DIRECTIONS
from language.parses import Ask, Parse, Wording

_APART = {"change", "growth", "prior"}
_MANNER = {*DIRECTIONS, "about", "loss"}


def in_agreement(asks: Sequence[Ask], parse: Parse) -> tuple[Ask, ...]:
    """A move or an earlier figure has the whole measure of the figure that it goes with.

    And nobody gives one thing two values: in "to $9bn from $8bn", the second is the earlier.
    """
    asks = _respectively([_of_its_company(_dated_once(ask, asks), asks, parse) for ask in asks], parse)
    agreed: list[Ask] = []
    for ask in asks:
        kin = [one for one in asks if one is not ask and _overlap(ask.measure, one.measure) and not one.says("skip")]
        related = [one for one in kin if one.periods != ask.periods or one.labels & _APART != ask.labels & _APART]
        related = [one for one in related if one.measure.extents[-1][0] <= max(ask.place, ask.measure.extents[-1][0])]
        if related and ask.says("figure"):
            fullest = max([ask, *related], key=lambda one: len(one.measure.words)).measure
            ask = replace(ask, measure=replace(fullest, number=ask.measure.number))
        if ask.number and not ask.says("skip", "forecast") and any(_repeats(ask, one) for one in agreed):
            ask = replace(ask, labels=ask.labels | {"prior"}, firmness=0)
        agreed.append(ask)
    return tuple(agreed)


def unheard(faint: Sequence[Ask], asks: Sequence[Ask]) -> list[Ask]:
    """Of words that only may state a direction, those that add one to a sentence of figures. They accuse no one."""
    stated = [one for one in asks if not one.says("skip")]
    directed = [one.measure for one in stated if one.says(*DIRECTIONS)]
    return [
        replace(ask, firmness=0)
        for ask in faint
        if stated and not ask.says("skip", "nothing")
        if ask.says("minus") or not any(_overlap(ask.measure, one) for one in directed)
    ]


def _dated_once(ask: Ask, asks: Sequence[Ask]) -> Ask:
    """A level is of one period. In "from $8bn in 2021" that is named, so it is not also the year before."""
    dated = [one for one in ask.periods if one.year]
    if not (ask.number and ask.says("level") and dated):
        return ask
    numbers = (one.place for one in asks if one.number and one.place > ask.place)
    until = min(numbers, default=float("inf"))
    own = next((one for one in dated if ask.place < one.start < until), None)
    elsewhere = any(one.periods and own not in one.periods for one in asks)
    if own and len(dated) == len(ask.periods) and (len(dated) > 1 or (ask.says("prior") and elsewhere)):
        return replace(ask, periods=(own,), labels=ask.labels - set(CHOICES["shift"]))
    # In "to $9bn from $8bn in 2021", the year may be that of either.
    if not ask.says("prior") and dated[0].start > until and any(one.says("prior") for one in asks):
        return replace(ask, labels=ask.labels - {"next"}, firmness=0)
    return ask


def _respectively(asks: list[Ask], parse: Parse) -> list[Ask]:
    """A list of one measure's levels goes in order with a list of as many periods."""
    if len(asks) < 2 or len(asks) != len(parse.periods) or len({one.measure.words for one in asks}) > 1:
        return asks
    listed = all(one.number and one.says("level") and not one.says(*DIRECTIONS) for one in asks)
    apart = all(one.year and not asks[0].place < one.start < asks[-1].place for one in parse.periods)
    if not (listed and apart and len({one.start < asks[0].place for one in parse.periods}) == 1):
        return asks
    pairs = zip(asks, parse.periods, strict=True)
    return [replace(ask, periods=(period,), labels=ask.labels - {"prior"}) for ask, period in pairs]


def _of_its_company(ask: Ask, asks: Sequence[Ask], parse: Parse) -> Ask:
    """A number that comes straight after a company of which nothing else is said is that company's."""
    taken = [company for one in asks for company in (*one.companies, one.rival)]
    after = max((one.place for one in asks if one.number and one.place < ask.place), default=0)
    last = [one for one in parse.companies if after <= one.start < ask.place][-1:]
    if ask.number and ask.says("level") and last and last[0] not in taken:
        return replace(ask, companies=tuple(last), firmness=0)
    return ask


def _overlap(one: Wording, other: Wording) -> bool:
    """Whether the words of one are all among the other's."""
    mine, its = ({at for start, end in side.extents for at in range(start, end)} for side in (one, other))
    return bool(mine and its) and (mine <= its or its <= mine)


def _repeats(ask: Ask, earlier: Ask) -> bool:
    # "FY2023 (year ended 31 December 2023)" is two mentions of one period.
    years = [{one.year for one in side.periods} for side in (ask, earlier)]
    dated_alike = ask.periods == earlier.periods or (
        years[0] == years[1] and ask.periods[:1] == earlier.periods[:1] and not any(one.part for one in ask.periods)
    )
    same = dated_alike and (ask.measure.words, ask.companies) == (earlier.measure.words, earlier.companies)
    alike = ask.number and earlier.number and ask.number.quantity.unit == earlier.number.quantity.unit
    return bool(same and alike) and ask.labels - _MANNER == earlier.labels - _MANNER and ask.says("level")
