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

_REMOTE, _BEYOND_DOUBT, _LEAST_LEFT = 4, 0.97, 0.3
_NEAR = Decimal("0.25")  # as a share of a figure: how far another definition may move it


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
    signed = any(marks & set(pair) == {pair[ask.says("loss")]} for pair in sides)
    sure = sure and (objection.kind != "sign" or signed or not unsigned)
    open_ended = ask.says("cagr") and len(ask.periods) + len(ask.base) < 2 and not any(one.until for one in ask.periods)
    if not sure or open_ended or any(one.source.identity.scanned for one in figure.facts):
        return doubt("maybe_other", objection.said, figure)
    if ask.number and objection.kind == "value" and reading.query.metric in CUES["many_definitions"]:
        apart, size = abs(abs(ask.number.quantity.value) - abs(figure.quantity.value)), abs(figure.quantity.value)
        if isinstance(figure.support, Calculation) and (is_move(ask) or apart <= size * _NEAR):
            return doubt("definition", objection.said, figure)
    return objection


def is_remote(ask: Ask, reading: Reading) -> bool:
    """Many times too large or too small, and not by a slip of scale. The words then more likely mean another line."""
    of_value = reading.objection and reading.objection.kind == "value"
    if not (ask.number and of_value) or is_move(ask) or reading.link.probability > _BEYOND_DOUBT:
        return False
    powers = _powers_apart(ask.number.quantity, reading.figure.quantity)
    return powers > log10(_REMOTE) and abs(powers - round(powers)) > 0.03


def _powers_apart(said: Quantity, true: Quantity) -> float:
    return abs(log10(abs(float(said.value / (true.value or 1))) or 1))


def is_a_slip(ask: Ask, reading: Reading, links: Links, translation: Translation) -> bool:
    """The stated digits are the line's with another sign, scale, currency or year, or are elsewhere in its table."""
    if not (ask.number and reading.objection):
        return False
    powers = _powers_apart(ask.number.quantity, reading.figure.quantity)
    if reading.objection.kind in ("sign", "direction", "currency") or (
        powers > 0.9 and abs(powers - round(powers)) < 0.004
    ):
        return True
    tables = {(one.source, one.fact.table) for one in reading.figure.facts if one.fact.table is not None}
    printing = (translation.shelf.fact(query.row or 0) for query in links.printing)
    if any(one and (one.source, one.fact.table) in tables for one in printing):
        return True
    earlier = reading.query.model_copy(update={"period": reading.figure.period.year_earlier(), "over": ()})
    found = find(earlier, translation.shelf, "en")
    return isinstance(found, Figure) and not against_value(ask, found)


def is_named_better(ask: Ask, reading: Reading, links: Links, translation: Translation) -> bool:
    """Another row has the stated number, and more of the statement's words than the row that differs."""
    said, cells = words_in(ask.measure.words), (translation.shelf.fact(one.row or 0) for one in links.printing)
    own = said & words_in(reading.figure.metric)
    others = (said & words_in(one.fact.label) for one in cells if one and one.fact.period == reading.figure.period)
    return not reading.query.metric and any(own < other for other in others)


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


def holds_if_misread(ask: Ask, reading: Reading, said: str, translation: Translation) -> bool:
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


def unless_confirmed(outcome: Outcome, confirmed: Sequence[Figure | None]) -> Outcome:
    """A figure that bears out one number of a sentence does not refute another, which is then of something else."""
    against, supports = outcome.objection, [one.support for one in confirmed if one]
    if against and against.kind == "value" and outcome.figure and outcome.figure.support in supports:
        return replace(outcome, objection=doubt("maybe_other", against.said, outcome.figure))
    return outcome
