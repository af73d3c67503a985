"""From what a sentence asks of one company to typed queries."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import ndiff
from functools import cache

from finance.companies import Company
from finance.facts import Basis, Measure, Scope
from finance.language import Catalogue, Language
from finance.periods import FiscalCalendar, Period
from finance.quantities import RATES, Dimension
from finance.sources import StoredFact
from finance.spans import blanked
from finance.units import CURRENCY_WORD, SIGN, meanings_of
from language.arithmetic import arithmetic
from language.labels import CHOICES
from language.linker import Link, Links, is_printed_change, link
from language.names import names_of, spelling
from language.parser import parse_request
from language.parses import Ask, Parse, Wording
from language.periods import completed, named, periods_of
from language.picks import Picks
from query import Gap, Lack, Operation, Query, find, periods_held
from query.figures import Figure
from query.metrics import metrics_of
from storage.shelf import Shelf

say = Catalogue("language", "wording.yaml")

SURE = 0.7
"""The probability at which a link is taken for what the words mean."""
_SURE_OF_A_FIGURE = 0.78  # to be given as an answer. Between the two, one in five is wrong, so it is offered instead.
_SURE_OF_A_TOTAL = 0.82  # where the parser takes the words for something narrower than the metric
_WORTH_OFFERING = 0.1
_SHORTEST_RESPELT = 7  # letters: EBITA is no slip for EBITDA
_RELATIONS = {"share": "percent(a / b)", "ratio": "a / b", "minus": "a - b", "gap": "abs(a - b)", "plus": "a + b"}
_UNITS: dict[Dimension | None, str] = {Dimension.PERCENT: "percent", Dimension.DAYS: "days"}
_MOVES = (Operation.GROWTH, Operation.CHANGE)
_CURRENCY = re.compile(rf"(?<![A-Za-z])(?:{CURRENCY_WORD}|{SIGN})(?![A-Za-z]| ?\d)", re.I)
_LAST_CURRENCY = re.compile(rf"[, ]+(?:in )?({CURRENCY_WORD}|{SIGN})$", re.I)
_IN_PERCENT = re.compile(r"%|percent(?!age[- ]points?)|per cent|百分之", re.I)


class Unlinked(Exception):
    """The words name no one figure. `links` are those that they may mean, and `near` the closest that is stored."""

    def __init__(self, gap: Gap, wording: Wording, links: Sequence[Link] = (), near: StoredFact | None = None) -> None:
        self.gap, self.wording, self.links, self.near = gap, wording, links, near


@dataclass(frozen=True)
class Translation:
    parse: Parse
    shelf: Shelf
    company: Company | None
    picks: Picks

    @property
    def calendar(self) -> FiscalCalendar:
        return self.company.calendar if self.company else FiscalCalendar()

    def links(self, ask: Ask) -> Links:
        return self._links(
            _in_full(ask.measure, self.shelf) if ask.number else ask.measure, hint_of(ask), self.blank(ask)
        )

    def _links(self, wording: Wording, hint: str, blank: Query) -> Links:
        """By the asker's words, or where those are not sure, by the team's synonym that fits best."""
        links = link(wording, hint, blank, self.shelf, self.parse.language, self.picks)
        if _surety(links) >= SURE:
            return links
        others = [_reworded(wording, words) for words in names_of(self.shelf).reworded(wording.words)]
        return max(
            [links, *(link(one, hint, blank, self.shelf, self.parse.language, {}) for one in others)], key=_surety
        )

    def queries(self, ask: Ask, meant: Link | None = None) -> list[Query]:
        """One for each figure, on the given line or else the one that the words mean. Raises Unlinked."""
        level, operation = self._level(ask, meant)
        periods = periods_of(ask, self.parse.text, self.calendar, cache(lambda: periods_held(level, self.shelf)))
        if operation in (*_MOVES, Operation.CAGR) and ask.base and len(periods) == 1:
            periods = [*named(completed(ask.base, ask.periods), self.calendar)[:1], *periods]
            periods.sort(key=lambda period: period.end)
        return list(_spread(level, operation, periods, ask))

    def _level(self, ask: Ask, meant: Link | None) -> tuple[Query, Operation]:
        """The figure with no period, and what is left to do with it over time."""
        operation, relation = Operation(ask.label_among(CHOICES["operation"])), ask.label_among(CHOICES["relation"])
        blank = self.blank(ask)
        if not ask.measure and self.parse.spans.get("def"):
            return self._arithmetic(self.parse.spans["def"][0], blank.model_copy(update={"period": None})), operation
        if not meant and (printed := self._printed_whole(ask, blank)):
            return self._level(replace(ask, labels=ask.labels - {"minus"}), printed)
        try:
            first = meant or self.linked(ask.measure, hint_of(ask), blank)
        except Unlinked:
            if not (extent := self._definition_of(ask.measure)):
                raise
            whole = blank.model_copy(update={"period": None, "title": ask.measure.words})
            return self._arithmetic(extent, whole), operation
        query, is_rate = self._defined(first, ask), _is_rate(first.found)
        if operation in _MOVES and is_printed_change(first.found):
            return query, Operation.LEVEL
        if relation and (ask.other or ask.rival or ask.base) and not (relation == "share" and is_rate):
            query, is_rate = self._related(query, ask, blank), relation == "share"
            if self._compares_growth(ask):
                sides = {name: one.model_copy(update={"operation": operation}) for name, one in query.inputs.items()}
                query, operation = query.model_copy(update={"inputs": sides}), Operation.LEVEL
        elif relation == "share" and not is_rate:
            share = query.model_copy(update={"operation": Operation.SHARE})
            query, is_rate = blank.model_copy(update={"expression": "a", "inputs": {"a": share}, "period": None}), True
            query = share if operation is Operation.LEVEL else query
        in_percent = _IN_PERCENT.search(self._outside(ask))
        if operation is Operation.GROWTH and is_rate and not in_percent:
            operation = Operation.CHANGE
        elif operation is Operation.CHANGE and in_percent and not (is_rate or self.parse.says("statement")):
            operation = Operation.GROWTH
        return query.model_copy(update={"understood": _least(query) * ask.probability}), operation

    def blank(self, ask: Ask) -> Query:
        """All but what the measure names, for the last period that is asked about."""
        of_company = Query(company=self.company, metric="revenue")
        periods = periods_of(ask, self.parse.text, self.calendar, cache(lambda: periods_held(of_company, self.shelf)))
        currencies = [meanings_of(found[0]) for found in _CURRENCY.finditer(self._outside(ask))]
        currencies += [meanings_of(found[1]) for found in _LAST_CURRENCY.finditer(ask.measure.words)]
        return Query(
            company=self.company,
            period=periods[-1] if periods else None,
            currency=next((one[0] for one in currencies if len(one) == 1), None)
            if self.company and not ask.number
            else None,
            own_measures=len(self.parse.companies) < 2 and not (ask.says("statutory") or self.parse.spans.get("def")),
            closing=ask.says("closing"),
            year_days=360 if ask.says("days360") else 365,
        ).model_copy(update=basis_of(ask))

    def linked(self, wording: Wording, hint: str, blank: Query) -> Link:
        """The one line that the words mean, even if it is not stored for the period. Raises Unlinked."""
        links = self._links(_respelt(_without_currency(wording, blank), self.shelf), hint, blank)
        best, absent = links.best, links.absent
        if best and best.probability >= (
            _SURE_OF_A_TOTAL if _is_a_total(best.query) and not wording.key else _SURE_OF_A_FIGURE
        ):
            return best
        if absent and absent.probability >= SURE and isinstance(gap := absent.found, Gap):
            # Its rate may still be printed, and guidance in words. Otherwise the closest that is stored is shown.
            if hint or gap.lack is not Lack.METRIC or blank.basis is Basis.FORECAST or self.parse.spans.get("def"):
                return absent
            raise Unlinked(gap, wording, near=links.near)
        offered = [one for one in links.values if one.probability >= _WORTH_OFFERING and isinstance(one.found, Figure)]
        close = sum(one.probability for one in offered) >= 0.5
        language = self.parse.language
        of = say("of", language, name=self.company.called(language)) if self.company else ""
        text = say("close_call" if close else "unlinked", language, of=of, words=wording.words or self.parse.text)
        raise Unlinked(
            Gap(lack=Lack.AMBIGUOUS if close else Lack.METRIC, text=text), wording, offered * close, links.near
        )

    def _compares_growth(self, ask: Ask) -> bool:
        """ "Sales grew faster than costs" is of two rates, and "sales excluding fuel grew" of one."""
        apart = ask.rival or (ask.other and set(ask.measure.extents).isdisjoint(ask.other.extents))
        return bool(apart) and self.parse.says("statement") and ask.says("minus") and ask.says("growth")

    def _printed_whole(self, ask: Ask, blank: Query) -> Link | None:
        """ "Sales excluding fuel" may be a row of its own, which comes before working it out."""
        if not (ask.says("minus") and set(ask.measure.extents) & set(ask.other.extents)):
            return None
        edges = [edge for extent in (*ask.measure.extents, *ask.other.extents) for edge in extent]
        words = self.parse.text[min(edges) : max(edges)]
        best = link(Wording(words, words), "", blank, self.shelf, self.parse.language, self.picks).best
        return best if best and best.query.row and best.probability >= SURE else None

    def _outside(self, ask: Ask) -> str:
        return blanked(self.parse.text, *ask.measure.extents, *((one.start, one.end) for one in self.parse.companies))

    def _related(self, first: Query, ask: Ask, blank: Query) -> Query:
        """The other side has words, a company or a period of its own."""
        rival = ask.rival.candidates[0] if ask.rival and ask.rival.candidates else self.company
        its = replace(self, company=rival)
        dated = bool(ask.base) and not ask.says("change", "growth")
        side = its.blank(replace(ask, periods=tuple(completed(ask.base, ask.periods))) if dated else ask)
        if ask.other:  # Few adjusted measures have an adjusted revenue to go with them.
            side = side.model_copy(update={"measure": Measure.STATUTORY}) if ask.other.key == "revenue" else side
        second = _undated(other := its.linked(ask.other or ask.measure, "", side))
        if ask.other and _is_same(first, other, blank, self.shelf):  # One side's words were misread.
            text = say("close_call", self.parse.language, of="", words=ask.measure.words)
            raise Unlinked(Gap(lack=Lack.AMBIGUOUS, text=text), ask.measure)
        if dated or rival is not self.company:
            second = second.model_copy(update={"period": side.period})
        expression = _RELATIONS[ask.label_among(CHOICES["relation"])]
        return blank.model_copy(update={"expression": expression, "inputs": {"a": first, "b": second}, "period": None})

    def _defined(self, linked: Link, ask: Ask) -> Query:
        """Where the asker gives a definition, theirs wins."""
        query, metrics, defined = _undated(linked), metrics_of(self.shelf), {}
        for extent in self.parse.spans.get("def", ()):
            key = self._term_before(extent[0]) or query.metric
            if key not in metrics.names_behind(query.metric):
                continue
            own = self._arithmetic(extent, query.model_copy(update={"metric": key, "row": None}))
            unit = _UNITS.get(metrics.dimension(key))
            expression = f"{unit}({own.expression})" if unit and not own.expression.startswith(unit) else own.expression
            defined[key] = own.model_copy(update={"expression": expression, "title": ask.measure.words})
        return defined.pop(query.metric, query).model_copy(update={"defined": defined})

    def _definition_of(self, wording: Wording) -> tuple[int, int] | None:
        """A name that the asker coins needs no stored line. Its definition is the only one, and is of no other term."""
        found, terms = self.parse.spans.get("def", []), set(map(spelling, self.parse.marked("term")))
        alone = len(found) == len(self.parse.asks) == 1 and terms <= {spelling(wording.words)}
        return found[0] if alone else None

    def _term_before(self, place: int) -> str | None:
        terms = [self.parse.text[start:end] for start, end in self.parse.spans["term"] if end <= place]
        return (
            names_of(self.shelf).key_of(terms[-1]) or next(iter(parse_request(terms[-1], self.shelf).keys), None)
            if terms
            else None
        )

    def _arithmetic(self, extent: tuple[int, int], whole: Query) -> Query:
        """A definition that cannot be read ends in a gap, never in the usual formula."""

        def operand(words: str) -> Query:
            parse = parse_request(words, self.shelf)
            ask = next(iter(parse.asks), Ask())
            *_, query = replace(self, parse=parse).queries(
                ask if ask.measure else replace(ask, measure=Wording(words, words))
            )
            return query.model_copy(update={"segment": query.segment or whole.segment}) if query.metric else query

        if (read := arithmetic(self.parse, extent, operand)) is None:
            words = self.parse.text[slice(*extent)]
            text = say("no_arithmetic", self.parse.language, words=words)
            raise Unlinked(Gap(lack=Lack.METRIC, text=text), Wording(words))
        return whole.model_copy(update={"expression": read[0], "inputs": read[1]})


def query_named(words: str, blank: Query, shelf: Shelf, language: Language) -> Query | Gap:
    """For a caller that has only the words of a measure left to read."""
    parse = replace(parse_request(words, shelf), language=language)
    key = names_of(shelf).key_of(words)
    metrics = {key: 1.0} if key else next(iter(parse.measures), Wording()).metrics
    try:
        linked = Translation(parse, shelf, blank.company, {}).linked(
            Wording(words, words, metrics, bool(key)), "", blank
        )
    except Unlinked as error:
        return error.gap
    return linked.query.model_copy(update={"understood": linked.probability})


def basis_of(ask: Ask) -> dict[str, object]:
    """The fields of a query that its labels set."""
    fields: dict[str, object] = {"scope": Scope.PARENT} if ask.says("parent") else {}
    if measure := ask.label_among(CHOICES["measure"]):
        fields["measure"] = Measure(measure)
    if basis := ask.label_among(CHOICES["basis"]):
        fields["basis"] = {"first_reported": Basis.REPORTED, "forecast": Basis.FORECAST}.get(basis)
    return fields


def hint_of(ask: Ask) -> str:
    return "share" if ask.says("share") else "growth" if ask.says("growth", "change") else ""


def placed(level: Query, operation: Operation, periods: Sequence[Period]) -> Query:
    """The operation over those periods, which are oldest first. A change has only its two ends."""
    over = periods[:-1] if operation in (Operation.AVERAGE, Operation.SUM) else periods[:-1][:1]
    operation = level.operation if operation is Operation.LEVEL else operation
    return level.model_copy(
        update={"operation": operation, "period": periods[-1] if periods else None, "over": tuple(over)}
    )


def _spread(level: Query, operation: Operation, periods: list[Period], ask: Ask) -> Iterator[Query]:
    if operation is Operation.SUM and len(periods) < 2:
        operation = Operation.LEVEL
    if any(part.period for part in level.inputs.values()) and operation is Operation.LEVEL:
        periods = periods[-1:]
    if operation is Operation.LEVEL or ask.says("with_level"):
        yield from [placed(level, Operation.LEVEL, [period]) for period in periods] or [level]
    if operation in _MOVES and ask.says("each", "series", "quarterly") and len(periods) > 1 + ask.says("series"):
        for period in periods[ask.says("series") :]:
            yield placed(level, operation, [_before(period, level), period] if ask.says("qoq") else [period])
    elif operation is not Operation.LEVEL:
        yield placed(level, operation, periods)


def _is_a_total(query: Query) -> bool:
    return bool(query.metric) and not query.segment


def _surety(links: Links) -> float:
    return links.best.probability if links.best else 0


def _without_currency(wording: Wording, blank: Query) -> Wording:
    """The "in yen" of "sales in yen" is in the query already, and would read as a segment."""
    words, context = (_LAST_CURRENCY.sub("", text) for text in (wording.words, wording.context))
    return replace(wording, words=words, context=context) if blank.currency else wording


def _reworded(wording: Wording, words: str) -> Wording:
    return replace(wording, words=words, context=wording.context.replace(wording.words, words))


def _respelt(wording: Wording, shelf: Shelf) -> Wording:
    """Words that the parser takes for a metric, and that are one slip from its name, are that name."""
    metrics = metrics_of(shelf)
    if not (wording.key and metrics.knows(wording.key)) or names_of(shelf).key_of(wording.words):
        return wording
    name, said = metrics.name(wording.key, "en"), wording.words.lower()
    edits = [line[0] for line in ndiff(name.lower(), said)]
    if len(name) < _SHORTEST_RESPELT or max(edits.count("+"), edits.count("-")) > 1:
        return wording
    return _reworded(wording, name)


def _in_full(wording: Wording, shelf: Shelf) -> Wording:
    """After "operating income", "the margin" is the operating margin. Only the parser sees that."""
    metrics, key = metrics_of(shelf), wording.key
    if not (key and metrics.knows(key) and wording.metrics[key] >= _SURE_OF_A_TOTAL):
        return wording
    name = metrics.name(key, "en")
    is_short = name.endswith(f" {wording.words.lower()}") and not names_of(shelf).key_of(wording.words)
    return _reworded(wording, name) if is_short else wording


def _is_same(first: Query, other: Link, blank: Query, shelf: Shelf) -> bool:
    found = find(first.model_copy(update={"period": blank.period}), shelf, "en")
    return (
        isinstance(found, Figure)
        and isinstance(other.found, Figure)
        and found.quantity.agrees_with(other.found.quantity)
    )


def _before(period: Period, level: Query) -> Period:
    return (level.company.calendar if level.company else FiscalCalendar()).previous(period)


def _undated(linked: Link) -> Query:
    return linked.query.model_copy(update={"period": None, "understood": linked.probability})


def _least(query: Query) -> float:
    return min([query.understood, *map(_least, query.inputs.values())])


def _is_rate(found: Figure | Gap) -> bool:
    return isinstance(found, Figure) and found.quantity.unit.dimension in RATES
