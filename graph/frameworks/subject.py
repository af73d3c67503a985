"""The companies and periods that a framework is applied to, and the sources about them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from finance.companies import Company
from finance.language import Language
from finance.period_text import find_periods
from finance.periods import QUARTERS, SHAPES, FiscalCalendar, Period, PeriodMention
from finance.series import Nature
from finance.sources import EARNINGS_MATERIAL, OF_A_PERIOD, Kind, Source
from finance.spans import without
from graph.frameworks.schema import Framework
from graph.markets import instruments
from graph.plan import Plan
from graph.runs import Released
from language.parses import Parse
from query import Query, periods_held
from storage.search.terms import terms
from storage.series import series_of
from storage.shelf import Shelf

_SAME_DAY = timedelta(days=10)  # a 52/53-week year ends within a week of its month
_WEEKEND = timedelta(days=3)  # Friday evening's news moves Monday's price
_CURRENT, _OLDEST = timedelta(days=400), timedelta(days=3 * 366)
_MOST_SOURCES = 6
_OPENING = 4  # passages


@dataclass(frozen=True, slots=True)
class Subject:
    shelf: Shelf
    language: Language
    parse: Parse  # of the request, less what the framework has taken on
    companies: tuple[Company, ...]
    periods: tuple[Period, ...]  # as named, or else the latest; none for prices up to the last stored day
    asked: str = ""  # the request, whole
    rest: str = ""  # and without the words that called for the framework
    last: Released | None = None  # the last report on it
    without: tuple[str, ...] = ()  # metrics that mean nothing in its industry

    @property
    def company(self) -> Company | None:
        return self.companies[0] if self.companies else None

    @property
    def period(self) -> Period | None:
        return self.periods[-1] if self.periods else None

    def period_of(self, company: Company, years_back: int = 0) -> Period | None:
        """The period that has the same label in that company's own calendar."""
        period = self.period
        if period is None or period.part not in SHAPES:
            return period and period.year_earlier(years_back)
        return company.calendar.period(period.fiscal_year - years_back, period.part)

    def sources(self, kinds: Sequence[Kind], when: str, company: Company | None, period: Period | None) -> list[Source]:
        """In the order of `kinds`, and the newest first within each."""
        held = [source for source in self.shelf.sources(company) if source.identity.kind in kinds]
        if company is None:
            held = self._on_topic([source for source in held if source.identity.company is None])
        if period and when != "any":
            held = _for_period(held, period, when, self.shelf)
        return sorted(held, key=lambda source: kinds.index(source.identity.kind))[:_MOST_SOURCES]

    def story_sources(self, company: Company) -> tuple[str, ...]:
        """The company's own account of the period, and what brokers wrote of it."""
        held = self.sources((*OF_A_PERIOD, Kind.BROKER_NOTE), "period", company, self.period_of(company))
        return tuple(one.fingerprint for one in held)

    def last_days(self) -> dict[Company, date]:
        """For each that has a series, its last stored day."""
        days = {one: [stored.series.day(-1) for stored in series_of(self.shelf, one)] for one in self.companies}
        return {company: max(held) for company, held in days.items() if held}

    def _on_topic(self, sources: list[Source]) -> list[Source]:
        """Those whose titles have the request's words, where any has."""
        words = set(terms(without(self.rest, find_periods(self.rest))))
        titled = [
            one
            for one in sources
            if words.intersection(terms(" ".join([one.name, one.identity.title, *one.identity.topics])))
        ]
        return titled or sources


def subject_of(framework: Framework, plan: Plan, parse: Parse, shelf: Shelf) -> Subject | None:
    """None if the request does not name the kind of subject that the framework needs."""
    companies = plan.companies or tuple(dict.fromkeys(query.company for query in plan.markets))
    subject = Subject(shelf, plan.language, parse, companies, plan.periods)
    if framework.subject == "topic":
        return None if companies else subject
    if framework.subject == "macro":
        stored = instruments(shelf, Nature.MACRO)
        companies = companies or (() if parse.companies else tuple(stored))
        return replace(subject, companies=companies) if set(companies) & set(stored) else None
    if framework.subject == "instruments":
        companies = companies or (() if parse.companies else tuple(instruments(shelf, Nature.INDEX)))
        return replace(subject, companies=companies) if set(companies) & set(instruments(shelf)) else None
    if not companies or (len(companies) > 1) != (framework.subject == "companies"):
        return None
    calendar = companies[0].calendar
    periods = [calendar.to_date(period) if period.instant else period for period in plan.periods]
    months = 3 if parse.says("latest_quarter") else 12 if framework.period == "annual" else None
    return replace(subject, periods=tuple(periods or latest(companies, shelf, months)))


def latest(companies: Sequence[Company], shelf: Shelf, months: int | None = None) -> list[Period]:
    """The latest period that all of them have reported, of that length if there is one."""
    reported = []
    for company in companies:
        periods = [one.identity.period for one in shelf.sources(company) if one.identity.kind in EARNINGS_MATERIAL]
        # A broker may quote results that the company's own stored filings do not yet have.
        filed = max((period.end for period in periods if period), default=date.max - _SAME_DAY) + _SAME_DAY
        periods += [one for one in periods_held(Query(company=company, metric="revenue"), shelf) if one.end <= filed]
        reported.append({period.key: period for period in periods if period and period.part in SHAPES and period.start})
    shared = [period for key, period in reported[0].items() if all(key in others for others in reported)]
    fitting = [period for period in shared if period.months == months]
    # At a year's end the year is the news, and in between, the quarter.
    ranked = sorted(fitting or shared, key=lambda period: (period.end, period.months == 12, -period.months))
    return ranked[-1:]


def _for_period(sources: list[Source], period: Period, when: str, shelf: Shelf) -> list[Source]:
    if when == "published":
        earliest = (period.start or period.end) - _WEEKEND
        return [
            source
            for source in sources
            if source.identity.published and earliest <= source.identity.published <= period.end
        ]
    ends = {source.fingerprint: covered.end for source in sources if (covered := period_covered(source, shelf))}
    dated = [source for source in sources if source.fingerprint in ends]
    if when == "period":
        start = period.start if period.start and period.part not in SHAPES else period.end - _SAME_DAY
        return [source for source in dated if start <= ends[source.fingerprint] <= period.end + _SAME_DAY]
    newest: dict[Kind, Source] = {}
    for source in sorted(dated, key=lambda source: ends[source.fingerprint]):
        if period.end - _OLDEST <= ends[source.fingerprint] <= period.end + _SAME_DAY:
            newest[source.identity.kind] = source
    # A quotation carries its date, so an old filing is better than none.
    current = [source for source in newest.values() if period.end - ends[source.fingerprint] <= _CURRENT]
    return current or list(newest.values())


def period_covered(source: Source, shelf: Shelf | None = None) -> Period | None:
    """The source's stated period, else the one in its title or a call's opening, else its publication date."""
    identity = source.identity
    if identity.period:
        return identity.period
    calendar = identity.company.calendar if identity.company else FiscalCalendar()
    year = PeriodMention(year=identity.published.year if identity.published else None)
    opening = shelf.passages(source.fingerprint)[:_OPENING] if shelf and identity.kind is Kind.TRANSCRIPT else []
    dated = [
        one for stored in opening for one in find_periods(stored.passage.text) if one.year and one.part in QUARTERS
    ]
    for mention in [*find_periods(f"{identity.title} {source.name}"), *dated]:
        if mention.part in SHAPES and (period := calendar.resolve(mention.completed_by(year))):
            return period
    return calendar.ending(identity.published) if identity.published else None
