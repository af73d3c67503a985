"""Which lines of a table belong to a segment, product or region."""

from collections import defaultdict

from finance.facts import Aspect, Statement
from finance.vocabulary import LineItem, Vocabulary
from ingest.cues import QUALIFIERS, content_words, says
from ingest.dating import said_in
from ingest.naming import name_in, subject_of_title
from ingest.tables.grid import Line
from ingest.tables.lines import Meaning
from ingest.tables.positions import COMPOSITE, settle_lines
from ingest.tables.schedules import Schedule


def mark_segments(meanings: list[Meaning], schedule: Schedule, vocabulary: Vocabulary) -> None:
    levels = [meaning for meaning in meanings if meaning.aspect is Aspect.LEVEL]
    _headings_as_segments(levels, schedule, vocabulary)
    if schedule.kind in (None, Statement.INCOME):
        _lines_as_segments(levels, schedule, vocabulary)
    if schedule.is_main:
        settle_lines(levels, schedule, vocabulary)
    for meaning in meanings:
        if meaning.subject:
            meaning.item, meaning.segment = meaning.subject.item, meaning.subject.segment


def _segment_heading(line: Line, vocabulary: Vocabulary) -> str:
    """The nearest heading that is not a period, a measure or a line item."""
    for text in reversed(line.sections):
        is_a_name = content_words(said_in(text).rest, *QUALIFIERS, "share") and not says("change", text)
        if is_a_name and not says("kind_of_data", text) and not name_in(vocabulary, text):
            return text
    return ""


def _headings_as_segments(meanings: list[Meaning], schedule: Schedule, vocabulary: Vocabulary) -> None:
    """Where revenue or profit is printed under several headings, each heading is a segment."""
    printed: dict[str, dict[str, Line]] = defaultdict(dict)
    for meaning in meanings:
        if meaning.item and meaning.item.divisible and not meaning.whole and not meaning.line.is_rate:
            printed[meaning.item.key].setdefault(_segment_heading(meaning.line, vocabulary), meaning.line)
    names: set[str] = set()
    for lines in printed.values():
        first = next(iter(lines.values()))
        differing = [name for name, line in lines.items() if line.values != first.values]
        # In a statement the first is the group's, and the others are slices that a spreadsheet lists below it.
        names.update(differing if schedule.statement or not differing else lines)
    for meaning in meanings if names else ():
        name = _segment_heading(meaning.line, vocabulary)
        if name in names and content_words(name, "whole"):
            meaning.segment = name.partition(" | ")[0]


def _lines_as_segments(meanings: list[Meaning], schedule: Schedule, vocabulary: Vocabulary) -> None:
    """The unknown lines under "Net sales:", or that add up to it, are its parts."""
    by_number = {meaning.line.number: meaning for meaning in meanings}
    sums = {number: one for one in reversed(schedule.sums.found) if one.plain for number in one.parts}
    titles = () if schedule.statement else (*schedule.names, schedule.caption.lead)
    titled = next((naming.item for text in titles if (naming := subject_of_title(vocabulary, text))), None)
    amounts = (one.item for one in meanings if one.item and one.item.divisible and not one.line.sections)
    if titled and titled.key not in COMPOSITE and any(item.key != titled.key and item.statement for item in amounts):
        titled = None  # it reconciles that item to another, and the lines between are no parts of either
    for meaning in reversed(meanings):  # totals before their parts
        if meaning.item or meaning.segment or not meaning.label:
            continue
        within = sums.get(meaning.line.number)
        total = within and by_number.get(within.total)
        parts = [by_number[number] for number in within.parts if number in by_number] if within else []
        item = _divided(total, parts) if total else None
        if item is None and not (schedule.is_main and _is_worked_into_another(meaning, meanings, schedule)):
            item = _headed(meaning.line, titled, vocabulary)
        if schedule.is_main and item and item.key == "revenue" and _is_below_costs(meaning, meanings):
            continue
        # In a statement, the lines that come to a profit are its income and costs.
        if item and item.divisible and not (schedule.is_main and "revenue" in item.at_most):
            meaning.item = item
            meaning.segment = _segment_heading(meaning.line, vocabulary) or None if meaning.whole else meaning.label


def _is_worked_into_another(meaning: Meaning, meanings: list[Meaning], schedule: Schedule) -> bool:
    """Under "Revenues", premiums ceded are a step to premiums earned, and no part of the revenue."""
    totals = {one.total for one in schedule.sums.found if meaning.line.number in one.parts}
    beside = (one for one in meanings if one.line.number in totals and one.line.sections == meaning.line.sections)
    return any(one.item and one.item.key not in COMPOSITE and "revenue" not in one.item.at_most for one in beside)


def _is_below_costs(meaning: Meaning, meanings: list[Meaning]) -> bool:
    """Whether a line follows the costs, and so is no revenue even under an unclosed "Revenue" heading."""
    above = (one for one in meanings[: meanings.index(meaning)] if one.line.sections == meaning.line.sections)
    return any(one.item and (one.item.key == "cost_of_revenue" or "revenue" in one.item.at_most) for one in above)


def _divided(total: Meaning, parts: list[Meaning]) -> LineItem | None:
    """The item of which these parts are segments. None for a result, whose parts are revenue and costs."""
    is_result = any(part.item and not part.segment for part in parts)
    return total.item if total.item and (not is_result or total.item.key in COMPOSITE) else None


def _headed(line: Line, titled: LineItem | None, vocabulary: Vocabulary) -> LineItem | None:
    """The item that its headings name, or its table's where they say nothing else."""
    for text in reversed(line.sections):
        if naming := name_in(vocabulary, text):
            return naming.item
    says_nothing = all(says("breakdown", text) or not content_words(said_in(text).rest) for text in line.sections)
    return titled if says_nothing else None
