"""From "which of our companies…" to conditions. Each measure is linked once, whatever the size of the library."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from finance.companies import Company
from finance.quantities import NUMBER, RATES, Quantity
from finance.quantity_text import QuantityMention
from finance.spans import blanked, overlaps, touches, without
from finance.units import WORDS
from language.labels import CHOICES
from language.markets import market_queries
from language.names import names_of
from language.parses import Ask, Parse, Wording
from language.queries import SURE, Translation, Unlinked, basis_of, say
from query import Gap, Lack, Operation, Query
from query.metrics import metrics_of
from query.statistics.queries import MarketQuery
from storage.companies import CompanyMention
from storage.search.terms import terms
from storage.shelf import Shelf

_TRIED = 3  # companies on which words that name no metric are linked
_RELATIONS = {"share": "percent(a / b)", "ratio": "a / b", "minus": "a - b", "plus": "a + b"}
_HAN_COUNTS = dict(zip("两二三四五六七八九十", (2, *range(2, 11)), strict=True))
_COUNT_WORD = re.compile(
    rf"\b(?:{'|'.join(WORDS['counts'][2:])})\b(?![- ](?:years?|quarters?|months?)\b)"
    r"|(?<=[前后後])[两二三四五六七八九十](?![年季个個月])|[两三四五六七八九十](?=[家名只])",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Condition:
    """One column of a screen. With no limit and no order, it is only shown."""

    query: Query | MarketQuery  # its company is replaced by each in turn
    ask: Ask  # says for which period
    low: Quantity | None = None
    high: Quantity | None = None
    descending: bool | None = None  # where it ranks the companies


@dataclass(frozen=True, slots=True)
class Screen:
    conditions: tuple[Condition, ...]
    count: int | None = None  # of "the top five"
    text: str = ""  # the request
    unused: tuple[str, ...] = ()  # numbers that no condition took


def screen_of(parse: Parse, companies: Sequence[Company], shelf: Shelf) -> Screen | Gap:
    asks = [_without_false_bound(ask, parse) for ask in parse.asks if ask.says("figure", "market")]
    aside = [extent for tag in ("chat", "unused", "rate") for extent in parse.spans.get(tag, ())]
    numbers = [one for one in parse.quantities if not (touches(one, aside) or overlaps(one, parse.periods))]
    limits = _limits([ask for ask in asks if ask.says("at_least", "at_most")], numbers)
    spare = [one for one in numbers if one not in limits.values() and not touches(one, _extents(asks))]
    conditions = []
    for ask in asks:
        try:
            query = _query(ask, parse, companies, shelf)
        except Unlinked as error:
            return error.gap
        conditions.append(_condition(ask, query, limits.get(id(ask))))
    count = None
    if any(one.descending is not None for one in conditions):
        counts = [one for one in spare if one.quantity.unit == NUMBER and one.quantity.value in range(1, 1000)]
        spare = [one for one in spare if one not in counts[:1]]
        rest = without(blanked(parse.text, *aside, *_extents(asks)), [*parse.periods, *limits.values()])
        count = int(counts[0].quantity.value) if counts else _count_in(rest)
    unused = (parse.text[one.start : one.end] for one in spare if one.quantity.unit != NUMBER)
    return Screen(tuple(conditions), count, parse.text, tuple(unused))


def _without_false_bound(ask: Ask, parse: Parse) -> Ask:
    """In "top 3 by ROE", the bare number before a measure that ranks is a count."""
    start = min((start for start, _ in ask.measure.extents), default=0)
    counted = any(one.quantity.unit == NUMBER and one.end <= start for one in parse.quantities)
    ranks = ask.says("up", "down") and not ask.says("growth", "change")
    return replace(ask, labels=ask.labels - {"at_least", "at_most"}) if ranks and counted else ask


def _extents(asks: Sequence[Ask]) -> list[tuple[int, int]]:
    return [extent for ask in asks for extent in (*ask.measure.extents, *ask.other.extents)]


def _limits(asks: Sequence[Ask], numbers: Sequence[QuantityMention]) -> dict[int, QuantityMention]:
    """Each threshold's number, by the id of its ask. With as many of each they pair in order, else by nearness."""
    if len(asks) == len(numbers):
        return {id(ask): number for ask, number in zip(asks, numbers, strict=True)}

    def distance(ask: Ask, number: QuantityMention) -> int:
        # A threshold mostly follows its measure.
        gaps = (
            number.start - end if number.start >= end else 2 * (start - number.end) for start, end in _extents([ask])
        )
        return min(gaps, default=0)

    limits: dict[int, QuantityMention] = {}
    for ask, number in sorted(((a, n) for a in asks for n in numbers), key=lambda pair: distance(*pair)):
        if id(ask) not in limits and number not in limits.values():
            limits[id(ask)] = number
    return limits


def _count_in(text: str) -> int | None:
    found = _COUNT_WORD.search(text)
    return _HAN_COUNTS.get(found[0]) or WORDS["counts"].index(found[0].lower()) if found else None


def _condition(ask: Ask, query: Query | MarketQuery, number: QuantityMention | None) -> Condition:
    """A threshold with no number is zero: "negative", "rising". A fall of at least 5% is growth of at most -5%."""
    if not ask.says("at_least", "at_most"):
        return Condition(query, ask, descending=ask.says("up", "better") if ask.says(*CHOICES["direction"]) else None)
    limit, least = number.quantity if number else Quantity(Decimal(0), NUMBER), ask.says("at_least")
    if ask.says("down") and ask.says("growth", "change") and limit.value > 0:
        return Condition(query, ask, high=limit.negated()) if least else Condition(query, ask, low=limit.negated())
    return Condition(query, ask, low=limit) if least else Condition(query, ask, high=limit)


def _query(ask: Ask, parse: Parse, companies: Sequence[Company], shelf: Shelf) -> Query | MarketQuery:
    if ask.says("market"):
        of_one = replace(ask, companies=(CompanyMention(0, 0, (companies[0],)),))
        return market_queries(of_one, parse, shelf)[-1]
    query = _line(ask.measure, ask, parse, companies, shelf)
    is_rate = metrics_of(shelf).dimension(query.metric) in RATES
    relation = ask.label_among(tuple(_RELATIONS))
    if relation and ask.other:
        inputs = {"a": query, "b": _line(ask.other, Ask(), parse, companies, shelf)}
        query, is_rate = Query(expression=_RELATIONS[relation], inputs=inputs), relation == "share"
    operation = Operation(ask.label_among(CHOICES["operation"]) or "level")
    operation = Operation.CHANGE if operation is Operation.GROWTH and is_rate else operation
    return query.model_copy(update={"operation": operation})


def _line(wording: Wording, ask: Ask, parse: Parse, companies: Sequence[Company], shelf: Shelf) -> Query:
    """A metric, or else one company's row, which stands for the rows of that name at the others. Raises Unlinked."""
    blank = Query().model_copy(update=basis_of(ask))
    sure = wording.key if wording.metrics.get(wording.key or "", 0) >= SURE else None
    if (key := names_of(shelf).key_of(wording.words) or sure) and metrics_of(shelf).knows(key):
        return blank.model_copy(update={"metric": key})
    for company in _using(wording.words, companies, shelf):
        try:
            own = blank.model_copy(update={"company": company})
            link = Translation(parse, shelf, company, {}).linked(wording, "", own)
        except Unlinked:
            continue
        return link.query.model_copy(update={"period": None, "understood": link.probability})
    text = say("unlinked", parse.language, of="", words=wording.words or parse.text)
    raise Unlinked(Gap(lack=Lack.METRIC, text=text), wording)


def _using(words: str, companies: Sequence[Company], shelf: Shelf) -> Iterator[Company]:
    """The few whose sources match the words best."""
    sources = [source for company in companies for source in shelf.sources(company)]
    ids = shelf.by_keywords(dict.fromkeys(terms(words), 1.0), sources, 10 * _TRIED)
    found = sorted(shelf.passages_by_id(list(ids)), key=lambda one: (not one.passage.is_table, -ids[one.id]))
    yield from [*dict.fromkeys(filter(None, (*(one.source.identity.company for one in found), *companies)))][:_TRIED]
