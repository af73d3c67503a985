"""Find what came of a forecast: the same line, period, measure and currency, as first reported."""

import re
from datetime import date, timedelta

from finance.companies import Company
from finance.facts import Aspect, Basis, Fact, Form, Measure, Scope
from finance.language import Language
from finance.periods import SHAPES, Period
from finance.quantities import RATES, Dimension
from finance.sentences import sentence_spans
from finance.sources import OF_A_PERIOD, Kind, Source, StoredFact
from query.executor import find
from query.figures import Evidence, Figure
from query.guidance.lines import NAMES_ITS_MEASURE, is_same_part, line_of, say_of_guidance, words_of
from query.metrics import metric_of, metrics_of
from query.queries import Operation, Query
from storage.shelf import Shelf
from storage.visibility import dated

_SEQUENTIAL = re.compile(r"sequential|\bqoq\b|环比", re.I)
_RECAST = re.compile(
    r"^(?=.*(segment|分部)).*(recast|realign|reorgani[sz]|changes? (to|in) the composition|重新划分|重分类|口径调整)",
    re.I,
)
_RECAST_WORDS = (
    "recast realigned reorganized reorganised composition 重新划分 重分类 口径调整"  # to find the passages to test
)
_FURTHEST = 3  # times larger or smaller than a guided revenue; beyond that, one of the two is a part of the other


class Actuals:
    def __init__(self, company: Company, shelf: Shelf, language: Language) -> None:
        self._company, self._shelf, self._language, self._metrics = company, shelf, language, metrics_of(shelf)
        self._reported: dict[object, list[StoredFact]] = {}
        self._recasts: dict[str, Evidence | None] = {}

    def of(self, expected: StoredFact) -> Figure | None:
        fact, shelf = expected.fact, self._shelf
        assert fact.forecast
        # A source that recalls guidance sets its own result beside it, under one accounting standard.
        shelves = [shelf.narrowed(names=(expected.source.fingerprint,))] * fact.forecast.recalled + [shelf]
        if not self._has_ended(fact.period):
            return None
        # Growth on the quarter that is printed is in the currency that was guided, as one worked out may not be.
        found = self._by_words(fact, fact.measure) if fact.forecast.sequential else None
        found = found or next(filter(None, (self._by_item(fact, one) for one in shelves)), None)
        found = found or self._by_words(fact, fact.measure) or self._where_currency_made_no_difference(fact)
        if found is None or found.quantity.unit != fact.quantity.unit or any(one.fact.forecast for one in found.facts):
            return None
        is_revenue = fact.item == "revenue" and fact.aspect is Aspect.LEVEL
        low, high = sorted((found.quantity.value, fact.quantity.value))
        return None if is_revenue and low * _FURTHEST < high else found

    def recast(self, expected: StoredFact, actual: Figure) -> Evidence | None:
        """The sentence in the actual's source that says that the segments changed, unless the forecast's source has one
        too."""
        if not expected.fact.segment or self._recast_in(expected.source):
            return None
        return self._recast_in(actual.facts[0].source)

    def _has_ended(self, period: Period) -> bool:
        days = (dated(source) for source in self._shelf.sources(self._company))
        return any(day == date.min or day > period.end - timedelta(days=31) for day in days)

    def _recast_in(self, source: Source) -> Evidence | None:
        if source.fingerprint not in self._recasts:
            likely = self._shelf.by_keywords(dict.fromkeys(words_of(_RECAST_WORDS), 1.0), [source], 8)
            passages = self._shelf.passages_by_id(likely)
            said = ((one, one.passage.text[a:b]) for one in passages for a, b in sentence_spans(one.passage.text))
            found = (Evidence.at(source, one.passage.place, text) for one, text in said if _RECAST.search(text))
            self._recasts[source.fingerprint] = next(found, None)
        return self._recasts[source.fingerprint]

    def _by_item(self, fact: Fact, shelf: Shelf) -> Figure | None:
        if not fact.item:
            return None
        parts = {one.fact.segment for one in shelf.facts(self._company, [fact.item]) if not one.fact.forecast}
        names = sorted(name for name in parts if name and fact.segment and is_same_part(fact.segment, name))
        queries = (
            self._query(fact, metric=metric_of(fact.item), segment=name) for name in (names if fact.segment else [""])
        )
        found = (find(query, shelf, self._language) for query in queries)
        return next((one for one in found if isinstance(one, Figure)), None)

    def _query(self, fact: Fact, **line: object) -> Query:
        assert fact.forecast
        is_growth = fact.quantity.unit.dimension is Dimension.PERCENT
        change = Operation.GROWTH if is_growth else Operation.CHANGE
        return Query(
            company=self._company,
            period=fact.period,
            operation=change if fact.aspect is Aspect.CHANGE else Operation.LEVEL,
            over=(self._company.calendar.previous(fact.period),) if fact.forecast.sequential else (),
            basis=Basis.REPORTED,
            measure=fact.measure,
            currency=fact.quantity.unit.currency,
            own_measures=True,
        ).model_copy(update=line)

    def _by_words(self, fact: Fact, measure: Measure) -> Figure | None:
        """Find the actual by its label, for a line that is not tied to a line item."""
        assert fact.forecast
        lines = {line_of(fact, self._metrics), *([words_of(fact.label)] if not fact.segment else [])}
        alike = [
            one
            for one in self._facts_for(fact.period)
            if one.fact.measure is measure and line_of(one.fact, self._metrics) in lines
        ]
        same = [
            one
            for one in alike
            if one.fact.quantity.unit == fact.quantity.unit
            and (
                one.fact.aspect is fact.aspect
                or (
                    one.fact.form is Form.TABLE
                    and not fact.item
                    and fact.aspect is Aspect.CHANGE
                    and one.fact.aspect is Aspect.LEVEL
                    and fact.quantity.unit.dimension in RATES
                )
            )
            and bool(_SEQUENTIAL.search(one.fact.label)) == fact.forecast.sequential
        ]
        if not same or not all(one.fact.quantity.agrees_with(same[0].fact.quantity) for one in same):
            return None
        stored = min(same, key=lambda one: one.fact.quantity.step)
        return Figure(
            quantity=stored.fact.quantity,
            company=self._company.called(self._language),
            metric=stored.fact.label,
            period=stored.fact.period,
            support=stored,
        )

    def _where_currency_made_no_difference(self, fact: Fact) -> Figure | None:
        """The reported rate, where a speaker gives constant-currency rates for other lines but only one rate for
        this."""
        if fact.measure is not Measure.CONSTANT_CURRENCY or NAMES_ITS_MEASURE.search(fact.label):
            return None
        found = self._by_words(fact, Measure.STATUTORY)
        spoken = [one for one in self._facts_for(fact.period) if one.fact.form is Form.PROSE]
        if not found or found.facts[0] not in spoken or "constant" in found.evidence[0].quote:
            return None
        pairs = [one for one in spoken if one.source == found.facts[0].source and one.fact.measure is fact.measure]
        note = say_of_guidance("one_rate", self._language, metric=found.metric)
        return found.model_copy(update={"notes": (note,)}) if len(pairs) > 2 else None

    def _facts_for(self, period: Period) -> list[StoredFact]:
        """The actual facts for a period, from the sources that report on it."""
        if period.key not in self._reported:
            sources = (one for one in self._shelf.sources(self._company) if reports_on(one, period))
            self._reported[period.key] = [
                stored
                for source in sources
                for stored in self._shelf.facts(self._company, source=source.fingerprint)
                if stored.fact.period.key == period.key
                and not stored.fact.forecast
                and stored.fact.scope is not Scope.PARENT
            ]
        return self._reported[period.key]


def reports_on(source: Source, period: Period) -> bool:
    own = source.identity.period
    return bool(
        own
        and source.identity.kind in (*OF_A_PERIOD, Kind.BROKER_NOTE)
        and own.part in SHAPES
        and _closing(own) == _closing(period)
    )


def _closing(period: Period) -> tuple[int, int]:
    return period.fiscal_year, SHAPES[period.part][0]
