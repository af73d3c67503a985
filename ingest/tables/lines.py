"""What each line of a table means: its line item, and the segment or period that it stands for."""

from collections import defaultdict
from dataclasses import dataclass

from finance.facts import Aspect, Statement
from finance.periods import Period
from finance.quantities import Dimension
from finance.vocabulary import LineItem, Naming, Vocabulary
from ingest.cues import QUALIFIERS, cue, says, substance, without
from ingest.dating import Dating, said_in
from ingest.tables.grid import Line
from ingest.tables.schedules import Schedule


@dataclass(slots=True)
class Meaning:
    line: Line
    label: str
    section: str
    item: LineItem | None = None
    rank: float = 0
    segment: str | None = None
    aspect: Aspect = Aspect.LEVEL
    subject: "Meaning | None" = None  # the line that this one is the change or share of
    whole: bool = False  # it names nothing but a total, a period or a measure
    period: Period | None = None  # of a movement between two dated balances


def name_in(
    vocabulary: Vocabulary, text: str, kind: Statement | None = None, section: str = "", percent: bool = False
) -> Naming | None:
    """The line item that the words name, whatever they add about its measure, period or unit."""
    bare = without(said_in(text).rest, *QUALIFIERS, "segment_prefix", "unit_note").strip(" ,-–—")
    for dimension in (Dimension.PERCENT, None) if percent else (None,):
        for words in dict.fromkeys((text, bare)):
            if naming := vocabulary.naming(words, kind, section, dimension):
                return naming
    return None


def read_lines(schedule: Schedule, vocabulary: Vocabulary, dating: Dating) -> list[Meaning]:
    meanings: list[Meaning] = []
    for line in schedule.panel.lines:
        meanings.append(_meaning(line, meanings, schedule, vocabulary))
    _segments_over_items(meanings, schedule)
    if schedule.kind in (None, Statement.INCOME):
        _segments_under_items(meanings, schedule, vocabulary)
    if schedule.statement and schedule.statement is not Statement.EQUITY:
        _one_line_for_each_item(meanings, schedule)
    for meaning in meanings:
        if subject := meaning.subject:
            meaning.item, meaning.segment = subject.item, subject.segment
    _date_movements(meanings, schedule, dating)
    return meanings


def _meaning(line: Line, above: list[Meaning], schedule: Schedule, vocabulary: Vocabulary) -> Meaning:
    rest = said_in(line.label).rest
    heading = line.sections[-1] if line.sections else ""
    meaning = Meaning(line, line.label, line.section, whole=not substance(rest, *QUALIFIERS, "whole"))
    first = next((value for value in line.values.values() if value.step), None)
    percent = first is not None and first.unit.dimension is Dimension.PERCENT
    naming = name_in(vocabulary, line.label, schedule.kind, line.section, percent or "%" in line.label)
    if not line.label and any(one.total == line.number for one in schedule.sums.found):
        meaning.label = f"Total {heading}".strip()
    if (
        naming is None
        and meaning.whole
        and heading
        and (meaning.label or not above or above[-1].section != line.section)
    ):
        naming = name_in(vocabulary, f"Total {heading}", schedule.kind, "", percent)
    if naming and naming.item.dimension is Dimension.PER_SHARE and first and first.step >= 1 and heading:
        # The amounts from which it is computed stand under "Earnings per share" too.
        naming = name_in(vocabulary, line.label, schedule.kind)
    if naming is None and (percent or "%" in line.label):
        naming, meaning.aspect = _rate_of_item(line.label, vocabulary)
    if naming and not schedule.kind and says("deferred_tax", heading) and not says("deferred_tax", meaning.label):
        naming = None  # "Inventories" is then the tax on them
    if naming:
        meaning.item, meaning.rank = naming.item, naming.rank
    elif above and (aspect := _aspect_alone(rest, percent)):
        subject = next((one for one in reversed(above) if one.aspect is Aspect.LEVEL), above[-1])
        meaning.subject, meaning.aspect = subject, aspect
        meaning.section = " > ".join((*line.sections, subject.label))
    return meaning


def _rate_of_item(label: str, vocabulary: Vocabulary) -> tuple[Naming | None, Aspect]:
    """ "Revenue growth", "R&D as a % of sales"."""
    for name, aspect in (("share", Aspect.SHARE), ("change", Aspect.CHANGE)):
        if says(name, label) and (naming := name_in(vocabulary, without(label, name))):
            return naming, aspect
    return None, Aspect.LEVEL


def _aspect_alone(label: str, percent: bool) -> Aspect | None:
    """ "% of net sales" and "同比" speak of the line above them."""
    if says("share", label) and not substance(label, "share"):
        return Aspect.SHARE
    is_change = says("change", label) and not substance(label, "change") and (percent or "%" in label)
    return Aspect.CHANGE if is_change else None


def _segments_over_items(meanings: list[Meaning], schedule: Schedule) -> None:
    """Where revenue or profit is printed under several headings, each heading is a segment."""
    headings: dict[str, set[str]] = defaultdict(set)
    for meaning in meanings:
        if meaning.item and meaning.item.divisible and not meaning.whole and (name := _segment_heading(meaning)):
            headings[meaning.item.key].add(name)
    names = {name for found in headings.values() if len(found) > 1 for name in found}
    if schedule.statement is None:
        for meaning in meanings:
            name = _segment_heading(meaning)
            if name in names and substance(name, "whole"):
                meaning.segment = name


def _segment_heading(meaning: Meaning) -> str:
    named = (
        text
        for text in reversed(meaning.line.sections)
        if substance(said_in(text).rest, *QUALIFIERS, "change", "share")
    )
    return next(named, "")


def _segments_under_items(meanings: list[Meaning], schedule: Schedule, vocabulary: Vocabulary) -> None:
    """The unknown lines under "Net sales:", or that add up to it, are its segments or products."""
    by_number = {meaning.line.number: meaning for meaning in meanings}
    subjects = (*schedule.names, schedule.caption.lead)
    titled = next((naming for text in subjects if (naming := _broken_down(text, vocabulary))), None)
    parts = {number: by_number[one.total] for one in reversed(schedule.sums.found) if one.plain for number in one.parts}
    for meaning in reversed(meanings):
        if meaning.item or meaning.segment or meaning.aspect is not Aspect.LEVEL:
            continue
        total = parts.get(meaning.line.number)
        headed = (name_in(vocabulary, text) for text in reversed(meaning.line.sections))
        naming = next(filter(None, headed), titled if _under_title(meaning) and not schedule.statement else None)
        item = (
            total.item
            if total and total.item and not _is_a_result(total, by_number, schedule)
            else naming and naming.item
        )
        if item and item.divisible and meaning.label:
            meaning.item = item
            if not meaning.whole:
                meaning.segment = meaning.label
            elif (heading := _segment_heading(meaning)) and not name_in(vocabulary, heading):
                meaning.segment = heading


def _under_title(meaning: Meaning) -> bool:
    """No heading of its own says what the line is."""
    return all(says("breakdown", text) or not substance(said_in(text).rest) for text in meaning.line.sections)


def _broken_down(title: str, vocabulary: Vocabulary) -> Naming | None:
    """The item of a title such as "Net sales" or "The table shows net sales by region"."""
    breakdown = cue("breakdown").search(title)
    if breakdown is None:
        return name_in(vocabulary, title)
    words = title[: breakdown.start()].split()
    longest = next((naming for at in range(-6, 0) if (naming := name_in(vocabulary, " ".join(words[at:])))), None)
    return None if any(says(name, title) for name in ("remainder", "adjusted", "not_the_item")) else longest


def _is_a_result(total: Meaning, by_number: dict[int, Meaning], schedule: Schedule) -> bool:
    """Operating income is the sum of revenue and signed costs too, and those are not its segments."""
    summed = next(one.parts for one in schedule.sums.found if one.total == total.line.number)
    parts = [number for number in summed if not by_number[number].segment]
    others = {item.key for number in parts if (item := by_number[number].item)}
    # Revenue may be made of known lines, such as net sales and premiums. A profit or a balance then is not segmented.
    return bool(others) and not (total.item and total.item.key in ("revenue", "cost_of_revenue"))


def _one_line_for_each_item(meanings: list[Meaning], schedule: Schedule) -> None:
    """Of "Net sales" and "Total revenues" in one statement, only the second is revenue."""
    best: dict[str, Meaning] = {}
    named = [meaning for meaning in meanings if meaning.item and not meaning.segment and meaning.aspect is Aspect.LEVEL]
    for meaning in sorted(named, key=lambda meaning: meaning.rank):
        assert meaning.item is not None
        if best.setdefault(meaning.item.key, meaning) is not meaning:
            if meaning.item.divisible and any(
                meaning.line.number in one.parts and one.total == best[meaning.item.key].line.number
                for one in schedule.sums.found
            ):
                meaning.segment = meaning.label
            else:
                meaning.item = None


def _date_movements(meanings: list[Meaning], schedule: Schedule, dating: Dating) -> None:
    """In a roll-forward, the lines between two dated balances belong to the time between them."""
    if any(column.said.years for column in schedule.header.columns):
        return
    opening: Period | None = None
    pending: list[Meaning] = []
    for meaning in meanings:
        said = said_in(meaning.label)
        is_balance = said.mention and said.mention.day and (says("balance_row", meaning.label) or meaning.whole)
        closing = dating.resolve(said.mention) if is_balance else None
        if closing is None:
            pending.append(meaning)
            continue
        if opening and 20 < (closing.end - opening.end).days < 380:
            span = dating.calendar.ending(closing.end, round((closing.end - opening.end).days / 30.4))
            for movement in pending:
                movement.period = span
        opening, pending = closing, []
