"""Which line item each line of a table is."""

from dataclasses import dataclass

from finance.facts import Aspect, Statement
from finance.language import HAN
from finance.quantities import Dimension
from finance.vocabulary import LineItem, Naming, Vocabulary
from ingest.cues import QUALIFIERS, content_words, says, without
from ingest.dating import said_in
from ingest.naming import name_in, rate_named_in
from ingest.tables.grid import Line
from ingest.tables.row_labels import unlettered
from ingest.tables.schedules import Schedule


@dataclass(slots=True, eq=False)
class Meaning:
    line: Line
    label: str
    section: str
    whole: bool  # it names nothing but a total, a period or a measure
    item: LineItem | None = None
    rank: float = 0
    segment: str | None = None
    aspect: Aspect = Aspect.LEVEL
    subject: "Meaning | None" = None  # the line that this one is the change or share of


def read_lines(schedule: Schedule, vocabulary: Vocabulary) -> list[Meaning]:
    totals = {one.total for one in schedule.sums.found}
    meanings: list[Meaning] = []
    for line in schedule.panel.lines:
        rest = said_in(line.label).rest
        label = line.label or (_total_of(line) if line.number in totals else "")
        meaning = Meaning(line, label, line.section, whole=not content_words(rest, *QUALIFIERS, "whole"))
        is_alone = not meanings or meanings[-1].line.sections != line.sections
        naming = _naming(meaning, is_alone, schedule, vocabulary)
        if naming is None and line.is_rate:
            naming, meaning.aspect = rate_named_in(vocabulary, line.label)
        if naming:
            meaning.item, meaning.rank = naming.item, naming.rank
        elif meanings and (aspect := _aspect_alone(rest, line)):
            meaning.subject, meaning.aspect = meanings[-1].subject or meanings[-1], aspect
            meaning.section = " > ".join((*line.sections, meaning.subject.label))
        meanings.append(meaning)
    _unname_subtotals(meanings, schedule)
    return meanings


def _unname_subtotals(meanings: list[Meaning], schedule: Schedule) -> None:
    """An unlabelled sum is not its heading's total if a later line is labelled so, or includes it and is that total."""
    by_number = {meaning.line.number: meaning for meaning in meanings}
    into = {part: one.total for one in schedule.sums.found for part in one.parts if one.total > part}
    for at, meaning in enumerate(meanings):
        labelled = (one.item for one in meanings[at + 1 :] if schedule.is_main and says("total", one.line.label))
        if meaning.item and not meaning.line.label and meaning.item in labelled:
            meaning.item, meaning.label = None, ""
        number = meaning.line.number
        while meaning.item and not meaning.line.label and number in into:
            number = into[number]
            if (total := by_number.get(number)) and total.item is meaning.item:
                meaning.item, meaning.label = None, ""


def _naming(meaning: Meaning, is_alone: bool, schedule: Schedule, vocabulary: Vocabulary) -> Naming | None:
    line = meaning.line
    if not schedule.kind and says("deferred_tax", line.heading) and not says("deferred_tax", meaning.label):
        return None  # "Inventories" is then the tax on them
    naming = name_in(vocabulary, line.label, schedule.kind, line.section, line.is_rate)
    if naming is None and schedule.kind is Statement.CASH_FLOW:
        naming = name_in(vocabulary, unlettered(line.label), schedule.kind, line.section, line.is_rate)
    if naming is None and schedule.kind:
        naming = vocabulary.naming_of_code(line.code, schedule.kind)
    is_interim = schedule.kind is Statement.CASH_FLOW and says("subtotal", line.label)  # before interest and tax
    is_shared = says("attribution", line.heading)  # its total is of the owners' and the minorities' shares together
    if (
        naming is None
        and meaning.whole
        and line.heading
        and (meaning.label or is_alone)
        and not (is_interim or is_shared)
    ):
        naming = name_in(vocabulary, _total_of(line), schedule.kind, "", line.is_rate)
    if naming is None and not line.heading and line is schedule.panel.lines[-1] and meaning.whole:
        naming = _last_total(line, schedule, vocabulary)
    has_no_cents = all(value.step >= 1 for value in line.values.values())
    if naming and naming.item.dimension is Dimension.PER_SHARE and has_no_cents:
        # The amounts from which it is computed stand under "Earnings per share" too.
        return name_in(vocabulary, line.label, schedule.kind)
    return naming


def _total_of(line: Line) -> str:
    """A label for a bare total, from its headings: "Total Current Assets" under "Assets" and "Current"."""
    words = " ".join(reversed(line.sections[-2:])) if says("term_alone", line.heading) else line.heading
    return f"{words}合计" if HAN.search(words) else f"Total {words}".strip()


def _last_total(line: Line, schedule: Schedule, vocabulary: Vocabulary) -> Naming | None:
    """Name a bare last total by the key figure in the title, or by the balance sheet's side in the corner."""
    if schedule.kind is Statement.BALANCE:
        return vocabulary.naming(f"Total {content_words(schedule.panel.corner)}", schedule.kind)
    named = (name_in(vocabulary, content_words(without(text, "numbering"))) for text in schedule.names)
    return next((one for one in named if one and not one.item.statement and says("bare_total", line.label)), None)


def _aspect_alone(words: str, line: Line) -> Aspect | None:
    """The aspect of a line that says only "% of net sales" or "同比", and so refers to the line above."""
    if says("share", words) and not content_words(words, "share"):
        return Aspect.SHARE
    return Aspect.CHANGE if line.is_rate and says("change", words) and not content_words(words, "change") else None
