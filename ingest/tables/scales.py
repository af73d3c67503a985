"""Find the scale of a table that states none, or that was given another's."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from finance.facts import Fact
from finance.quantities import Dimension
from ingest.tables.anchors import Anchors, is_plain
from ingest.tables.schedules import Schedule

_SCALES = tuple(Decimal(10) ** power for power in (0, 3, 4, 6, 8, 9))
_SHARE_FACTORS = tuple(Decimal(10) ** power for power in (-6, -3, 3, 6))
_NEAR = 2  # pages, or tables where there are no pages


def carry_units(schedules: Sequence[Schedule]) -> None:
    """A statement need not repeat the unit of the one before it, nor its second page that of its first."""
    for earlier, schedule in pairwise(schedule for schedule in schedules if schedule.statement):
        if not schedule.unit.scale and _is_near(schedule, earlier):
            schedule.unit = earlier.unit


def find_scale(schedule: Schedule, facts: list[Fact], anchors: Anchors, stated: Schedule | None) -> bool:
    """Take the scale at which it repeats the statements, or with none of its own that of `stated`, just before it."""
    amounts = [fact for fact in facts if fact.quantity.unit.dimension is Dimension.MONEY and fact.quantity.value]
    named = [fact for fact in amounts if anchors.agrees(fact) is not None]
    if not amounts or any(anchors.agrees(fact) for fact in named):
        return False
    now = schedule.unit.scale or schedule.caption.standing_unit.scale or Decimal(1)
    for scale in _SCALES:
        if sum(bool(anchors.agrees(fact, scale / now)) for fact in named) > 1:
            schedule.unit = replace(schedule.unit, scale=scale, printed="")
            return True
    is_bare = all(fact.quantity.step <= 1 for fact in amounts) and not schedule.unit.scale and now == 1
    if is_bare and stated and _is_near(schedule, stated) and _looks_like(amounts, stated):
        schedule.unit = schedule.unit.over(stated.unit)
        return True
    return False


def find_share_scale(schedule: Schedule, facts: list[Fact]) -> bool:
    """Under "except share data" shares may be in units or in thousands. Profit over earnings per share says which."""
    figures = {(fact.item, fact.period.key): fact.quantity for fact in facts if is_plain(fact) and fact.quantity.value}
    for (item, period), shares in figures.items():
        profit = figures.get(("net_income_attributable", period)) or figures.get(("net_income", period))
        each = figures.get(("eps_basic", period)) or figures.get(("eps_diluted", period))
        if item in ("shares_basic", "shares_diluted") and profit and each:
            ratio = abs(profit.value / each.value / shares.value)
            factor = next((factor for factor in _SHARE_FACTORS if factor / 2 < ratio < factor * 2), None)
            if factor is None:
                return False
            unit, exceptions = schedule.unit, schedule.unit.exceptions - {Dimension.SHARES}
            now = (unit.share_scale or (unit.scale if exceptions == unit.exceptions else None)) or Decimal(1)
            schedule.unit = replace(unit, share_scale=now * factor, exceptions=exceptions)
            return True
    return False


def _is_near(schedule: Schedule, stated: Schedule) -> bool:
    if schedule.place.page and stated.place.page:
        return schedule.place.page - stated.place.page <= _NEAR
    return schedule.number - stated.number <= _NEAR


def _looks_like(amounts: list[Fact], stated: Schedule) -> bool:
    """Share prices have more decimals than amounts in millions do, and salaries more digits."""
    cells = [cell for line in stated.panel.lines for cell in line.values.values() if cell.step]
    steps = {cell.step for cell in cells if cell.unit.dimension in (Dimension.MONEY, Dimension.NUMBER)}
    alike = [fact for fact in amounts if fact.quantity.step == max(steps, default=None)]
    largest = max((abs(cell.value) for cell in cells), default=Decimal(0))
    return len(alike) * 2 > len(amounts) and max(abs(fact.quantity.value) for fact in alike) < max(
        largest * 100, Decimal(50_000)
    )
