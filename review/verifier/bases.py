"""Which figure a sentence compares with, and so which periods a change runs between."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from finance.periods import PeriodMention
from review.verifier.marks import any_has, has
from review.verifier.setting import Setting
from review.verifier.statements import SHIFTS, Role, Stated
from review.verifier.subjects import Subject
from review.verifier.zones import COMPARING, DIRECTIONS, Zone


def is_earlier(zone: Zone, own: Subject, previous: Stated | None, same: bool) -> bool:
    """Whether it is the figure that is compared with: "from $4bn", "against $4bn a year ago".

    `same`: it has the company and metric of the number before it.
    """
    opened = list(takewhile(lambda token: not has(token, "to", "is"), zone.lead))
    if previous and zone.restates and not own:
        return previous.earlier
    if previous and (not same or own.firm not in ((), previous.subject.firm)):
        return any_has(opened, "from")
    opening = previous and any_has(zone.own, "since_opening") and not any_has(zone.own, *DIRECTIONS)
    if (opening or any_has(zone.own, "year_before")) and not any_has(zone.lead, "to"):
        return True
    if previous is None:
        return any_has(opened, "from")
    dated = any(isinstance(one, PeriodMention) and one != previous.period for one in zone.own)
    compared = any_has(opened, *COMPARING) or (dated and any_has(zone.near, "versus"))  # "against 2022 sales of $4bn"
    return compared or (previous.role is Role.CHANGE and any_has(opened, "on"))


def of_later_period(stated: Stated, bound: Sequence[Stated], setting: Setting) -> Stated:
    """In "rose 4% from $8bn in 2020 to $9bn in 2021" the nearest period to the 4% is not its own."""
    passed = [one.period for one in bound if one.earlier and not one.shifted]
    if not (stated.period and stated.period in passed):
        return stated
    own = next((one.period for one in bound if one.period not in passed), setting.period_at(stated.place))
    if own or stated.period.year is None:
        return stated if stated.earlier else replace(stated, period=own or stated.period)
    period = replace(stated.period, year=stated.period.year + (not stated.earlier))
    return replace(stated, period=period, says=stated.says | {"either_year"})  # "rose to $9bn from $8bn in 2021"


def with_base(stated: Stated, bound: Sequence[Stated]) -> Stated:
    """A change is measured from the earlier figure of its subject, and that figure lies as far back as it says."""
    kin = [one for one in bound if one.subject.keys == stated.subject.keys and one.company == stated.company]
    if stated.shifted:
        if named := next((one.base for one in kin if one.base), None):
            return replace(stated, period=named, shifted=False)
        period = next((one.period for one in kin if not one.earlier), stated.period)
        return replace(stated, period=period, says=stated.says.union(*(one.says & SHIFTS for one in kin)))
    if stated.role is Role.LEVEL and stated.period and stated.period.until and any(one.shifted for one in kin):
        return replace(stated, period=stated.period.until)  # "between 2020 and 2022, from $8bn to $6bn"
    levels = [one for one in kin if one.earlier and one.role is not stated.role]
    if stated.role in (Role.LEVEL, Role.SHARE) or stated.base or stated.says & SHIFTS or not levels:
        return stated
    level = min(levels, key=lambda one: abs(one.place - stated.place))
    return replace(stated, base=None if level.shifted else level.period, says=stated.says | level.says & SHIFTS)
