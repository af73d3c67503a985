"""How a statement fares against one line that its words may mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from finance.facts import Basis
from language.labels import DIRECTIONS
from language.linker import Link, is_printed_change
from language.parses import Ask, Parse
from language.queries import Translation, Unlinked
from query import Gap, Lack, Operation, Query, find
from query.cells.labels import marks_of
from query.figures import Figure
from query.metrics import metric_of, metrics_of
from review.verifier.objections import CUES, Objection, doubt, say
from review.verifier.values import against_trend, against_value, is_move
from storage.shelf import Shelf

_SIZE_OF_LOSS = "0 - a"


@dataclass(frozen=True, slots=True)
class Reading:
    """One line that the words may mean, and how the statement fares against it."""

    link: Link
    query: Query
    figure: Figure
    objection: Objection | None


def reading_of(ask: Ask, link: Link, said: str, translation: Translation) -> Reading | Gap:
    """It holds if any fair reading does. Otherwise the plainest decides."""
    try:
        queries = translation.queries(ask, link)
    except Unlinked as error:
        return error.gap
    query, failed = _nearest(queries, ask, translation), list[Reading | Gap]()
    for fair in _fair_readings(query, ask):
        found = find(fair, translation.shelf, translation.parse.language)
        rivals = found.rivals if isinstance(found, Gap) and fair.operation is Operation.LEVEL else ()
        for figure in (found, *rivals):
            if isinstance(figure, Gap):
                failed.append(figure)
                continue
            is_cost = _is_cost(fair, figure, translation.shelf) or fair.expression == _SIZE_OF_LOSS
            objection = against_value(ask, figure, is_cost) if ask.number else against_trend(ask, figure, is_cost, said)
            if not objection:
                return Reading(link, fair, figure, None)
            failed.append(Reading(link, fair, figure, objection))
    failed.sort(key=lambda one: isinstance(one, Gap) and one.lack is Lack.MEANINGLESS)
    slip = (one for one in failed if isinstance(one, Reading) and one.objection and one.objection.kind == "currency")
    return next(slip, failed[0])


def _nearest(queries: Sequence[Query], ask: Ask, translation: Translation) -> Query:
    """One number is of one period. Where the parser gave it several, it is of the one that is named nearest to it."""
    mention = min(ask.periods, key=lambda one: abs(one.start - ask.place), default=None)
    year = mention and (mention.until or mention).year
    of_year = [one for one in queries if one.period and one.period.fiscal_year == year]
    parts = {one.part for one in translation.parse.periods}  # "The same quarter of 2021" names all four.
    return next((one for one in of_year if one.period and one.period.part in parts), (of_year or queries[::-1])[0])


def _fair_readings(query: Query, ask: Ask) -> Iterator[Query]:
    """A note may be older than a restatement, or give a report's convenience translation, or our own formula."""
    yield query
    if not ask.number:
        return
    if query.operation is Operation.GROWTH and ask.says("loss"):  # "The loss narrowed 19%" is said of its size.
        level = query.model_copy(update={"operation": Operation.LEVEL, "period": None, "over": ()})
        yield query.model_copy(update={"expression": _SIZE_OF_LOSS, "inputs": {"a": level}, "metric": "", "row": None})
    if query.basis is None and not ask.says("restated"):
        yield query.model_copy(update={"basis": Basis.REPORTED})
    if currency := ask.number.quantity.unit.currency:
        yield query.model_copy(update={"currency": currency})
    if query.metric == "eps":  # Unqualified, it is the diluted figure to some and the basic to others.
        yield query.model_copy(update={"metric": "eps_basic"})
    if query.metric and query.own_measures:
        yield query.model_copy(update={"own_measures": False})


def _is_cost(query: Query, figure: Figure, shelf: Shelf) -> bool:
    key = query.metric or next((metric_of(one.fact.item) for one in figure.facts if one.fact.item), "")
    item, marks = metrics_of(shelf).item(key), marks_of(figure.metric)
    by_name = not key and ("spending" in marks or ("loss" in marks and "gain" not in marks))
    return key in CUES["lower_is_better"] or bool(item and item.spending) or by_name


def against_its_move(ask: Ask, reading: Reading, translation: Translation) -> Objection | None:
    """ "Rose to $5bn" also says that the figure rose: from the sentence's own earlier figure, or on the year."""
    if is_move(ask) or not ask.says(*DIRECTIONS) or is_printed_change(reading.figure):
        return None
    parse, shelf, period = translation.parse, translation.shelf, reading.figure.period
    siblings = [one for one in same_words(ask, parse) if one.place != ask.place]
    moving = replace(ask, labels=ask.labels - {"level"} | {"change"})
    earlier = [translation.blank(one).period for one in (moving, *siblings) if not one.says("change", "growth")]
    earlier += [translation.blank(replace(ask, periods=ask.base)).period] if ask.base else []
    over = [one for one in earlier if one and one.end < period.end][-1:]
    if not over and any(one.says("qoq", "opening") for one in (ask, *siblings)):
        calendar = translation.calendar
        opens = any(one.says("opening") for one in (ask, *siblings))
        over = [calendar.opening(calendar.closing(period)) if opens else calendar.previous(period)]
    level = reading.query.model_copy(update={"period": None})
    if level.operation is not Operation.LEVEL:
        level = Query(company=level.company, expression="a", inputs={"a": level})
    move = {"operation": Operation.CHANGE, "period": reading.query.period or period, "over": tuple(over)}
    said = say(f"direction_{ask.label_among(DIRECTIONS)}", parse.language)
    for operation in (Operation.CHANGE, Operation.GROWTH):  # A source may print only the rate.
        change = find(level.model_copy(update=move | {"operation": operation}), shelf, parse.language)
        if isinstance(change, Figure):
            return against_trend(moving, change, _is_cost(reading.query, reading.figure, shelf), said)
    return doubt("no_base", said)


def same_words(ask: Ask, parse: Parse) -> list[Ask]:
    return [one for one in parse.asks if one.measure.words == ask.measure.words]
