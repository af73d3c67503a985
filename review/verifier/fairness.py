"""To call a claim wrong, both its meaning and the stored figure must be beyond doubt."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from math import log10

from finance.quantities import MONETARY, Dimension, Quantity
from finance.sources import StoredFact
from language.labels import DIRECTIONS
from language.lines import words_in
from language.linker import Links
from language.parses import Ask
from language.queries import Translation
from query import find
from query.cells.labels import marks_of
from query.figures import Calculation, Figure
from review.claims import Verdict
from review.verifier.objections import CUES, Objection, Outcome, doubt
from review.verifier.readings import Reading, reading_of, same_words
from review.verifier.values import against_value, is_move
from review.verifier.weighing import BY_CHANCE, BY_CHANCE_IF_ROUND, is_pointed_to, may_be_narrower, words_of

_CONTRADICTS, _AGREES = 0.7, 0.08  # the least chance of the lines that differ, and the most of those that agree
_OF_RIGHT_SIZE = ("sign", "direction", "currency")  # which bears out how the statement was read
_REMOTE, _BEYOND_DOUBT, _LEAST_LEFT = 4, 0.97, 0.3
_NEAR = Decimal("0.25")  # as a share of a figure: how far another definition may move it


def is_surely_wrong(
    ask: Ask,
    agreeing: Sequence[Reading],
    differing: Sequence[Reading],
    links: Links,
    said: str,
    translation: Translation,
) -> bool:
    """Whether the words surely mean the first of the lines that differ. Both lists are likeliest first."""
    agree, differ = (sum(one.link.probability for one in group) for group in (agreeing, differing))
    plainest = differing[0]
    if _has_its_digits(ask, plainest, translation):
        differ /= differ + agree + BY_CHANCE * (1 - differ - agree)
    elif _is_named_better(ask, plainest, links, bool(agreeing)):
        return False
    elif _is_beside_it(plainest, links):
        differ /= differ + agree + BY_CHANCE_IF_ROUND * (1 - differ - agree)
    elif _is_remote(ask, plainest) or may_be_narrower(ask, plainest):
        return False
    is_right_size = plainest.objection and plainest.objection.kind in _OF_RIGHT_SIZE
    return (
        differ * (1 if is_right_size else ask.probability) * ask.firmness >= _CONTRADICTS
        and agree < _AGREES
        and all(is_pointed_to(ask, plainest, one) for one in agreeing[:1])
        and not _holds_if_misread(ask, plainest, said, translation)
    )


def softened(objection: Objection, ask: Ask, reading: Reading, sure: bool) -> Objection:
    """The objection, or a doubt in its place."""
    figure = reading.figure
    if objection.verdict is Verdict.UNVERIFIED:
        return objection
    if not (ask.periods or ask.says("latest_quarter", "latest_year")):
        return doubt("undated", objection.said, figure)
    unsigned = ask.number and ask.number.quantity.as_printed[:1] not in "+-−("
    if objection.kind == "direction" and unsigned and not ask.says(*DIRECTIONS):
        return doubt("which_way", objection.said, figure)
    # A missed "loss" is likelier than a wrong sign, unless the words themselves say which it is.
    marks, sides = marks_of(ask.measure.words), (("gain", "loss"), ("charge", "relief"))
    signed = ask.sure_of_sign or any(marks & set(pair) == {pair[ask.says("loss")]} for pair in sides)
    sure = sure and (objection.kind != "sign" or signed or not unsigned)
    if (
        not sure
        or (ask.says("cagr") and is_open_ended(ask))
        or any(one.source.identity.scanned for one in figure.facts)
    ):
        return doubt("maybe_other", objection.said, figure)
    if ask.number and objection.kind == "value" and reading.query.metric in CUES["many_definitions"]:
        apart, size = abs(abs(ask.number.quantity.value) - abs(figure.quantity.value)), abs(figure.quantity.value)
        if isinstance(figure.support, Calculation) and (is_move(ask) or apart <= size * _NEAR):
            return doubt("definition", objection.said, figure)
    return objection


def is_open_ended(ask: Ask) -> bool:
    """It names no span. "FY2024 (year ended 31 December 2024)" is two mentions of one end."""
    return len({one.year for one in (*ask.periods, *ask.base)}) < 2 and not any(one.until for one in ask.periods)


def _is_remote(ask: Ask, reading: Reading) -> bool:
    """Many times too large or too small, and not by a slip of scale. The words then more likely mean another line."""
    of_value = reading.objection and reading.objection.kind == "value"
    if not (ask.number and of_value) or is_move(ask) or reading.link.probability > _BEYOND_DOUBT:
        return False
    powers = _powers_apart(ask.number.quantity, reading.figure.quantity)
    return powers > log10(_REMOTE) and abs(powers - round(powers)) > 0.03


def _powers_apart(said: Quantity, true: Quantity) -> float:
    return abs(log10(abs(float(said.value / (true.value or 1))) or 1))


def _has_its_digits(ask: Ask, reading: Reading, translation: Translation) -> bool:
    """The stated number is the line's own with another sign, currency, scale or year."""
    if not (ask.number and reading.objection):
        return False
    powers = _powers_apart(ask.number.quantity, reading.figure.quantity)
    if reading.objection.kind in _OF_RIGHT_SIZE or (powers > 0.9 and abs(powers - round(powers)) < 0.004):
        return True
    periods = (reading.figure.period.year_earlier(years) for years in (1, -1))
    queries = (reading.query.model_copy(update={"period": period, "over": ()}) for period in periods)
    found = (find(query, translation.shelf, "en") for query in queries)
    return any(isinstance(one, Figure) and not against_value(ask, one) for one in found)


def _is_beside_it(reading: Reading, links: Links) -> bool:
    """The stated number is elsewhere in the line's table."""
    tables = {(one.source, one.fact.table) for one in reading.figure.facts if one.fact.table is not None}
    return any((one.source, one.fact.table) in tables for one in links.printing)


def _is_named_better(ask: Ask, reading: Reading, links: Links, is_likely: bool) -> bool:
    """Another row has the stated number, and a word of the statement that the row which differs lacks.

    It must have more of them too, unless the linker thinks it at all likely.
    """
    said = words_in(ask.measure.words)
    own = said & words_of(reading)
    others = (said & words_in(one.fact.label) for one in links.printing if one.fact.period == reading.figure.period)
    return any(other - own and len(other) + is_likely > len(own) for other in others)


def in_its_unit(readings: list[Reading]) -> list[Reading]:
    """A line in another unit than the stated number was not meant, so the others share its probability."""
    other = [one for one in readings if one.objection and one.objection.kind == "unit"]
    if len(other) == len(readings):
        return readings
    left = max(1 - sum(one.link.probability for one in other), _LEAST_LEFT)
    kept = (one for one in readings if one not in other)
    return [replace(one, link=replace(one.link, probability=one.link.probability / left)) for one in kept]


def can_refute(reading: Reading, ask: Ask) -> bool:
    """Not a figure in another unit, an amount of money against a bare count, or a zero, which may be a blank."""
    true = reading.figure.quantity
    bare = ask.number and ask.number.quantity.unit.dimension is Dimension.NUMBER
    blank = isinstance(reading.figure.support, StoredFact) and not true.value
    other_unit = reading.objection and reading.objection.kind == "unit"
    return not (other_unit or blank or (bare and true.unit.dimension in MONETARY))


def _holds_if_misread(ask: Ask, reading: Reading, said: str, translation: Translation) -> bool:
    """Whether the number is right for the same line, with one label changed that the parser may have got wrong."""
    period, others = reading.query.period, []
    if ask.says("change", "growth") and period and period.months == 3 and not (ask.base or ask.says("qoq")):
        others.append(ask.labels | {"qoq"})  # A quarter's change that names no base may be on the quarter before.
    if ask.number and ask.says("level") and ask.says("up", "down"):
        others.append(ask.labels - {"level"} | {"change"})
    if ask.says("prior") and not any(
        one.says("level") for one in same_words(ask, translation.parse) if one.place != ask.place
    ):
        others.append(ask.labels - {"prior"})
    tested = (reading_of(replace(ask, labels=labels), reading.link, said, translation) for labels in others)
    return any(isinstance(one, Reading) and not one.objection for one in tested)


def in_its_sentence(ask: Ask, outcome: Outcome, others: Sequence[tuple[Ask, Outcome]]) -> Outcome:
    """A contradiction becomes a doubt where the sentence's other numbers show that another line may be meant."""
    against, figure = outcome.objection, outcome.figure
    if not (against and figure and against.verdict is Verdict.CONTRADICTED):
        return outcome
    confirmed = [other.figure for _, other in others if other.line and other.figure]
    # A figure that bears out one number does not refute another, which is then of something else.
    elsewhere = against.kind == "value" and any(one.support == figure.support for one in confirmed)
    # A move or an earlier figure is of the line that has the sentence's level.
    levels = [other for it, other in others if it.number and it.place != ask.place and _leads(it, ask)]
    apart = any(not _is_of_line(figure, level, ask) for level in levels[:1])
    return replace(outcome, objection=doubt("maybe_other", against.said, figure)) if elsewhere or apart else outcome


def _leads(level: Ask, ask: Ask) -> bool:
    same = level.measure.words == ask.measure.words and level.companies == ask.companies
    return same and not (is_move(level) or level.says("prior")) and (is_move(ask) or ask.says("prior"))


def _is_of_line(figure: Figure, level: Outcome, ask: Ask) -> bool:
    if not level.figure or (not level.line and level.objection and level.objection.verdict is Verdict.UNVERIFIED):
        return False
    return is_move(ask) or (figure.metric, type(figure.support)) == (level.figure.metric, type(level.figure.support))
