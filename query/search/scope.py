"""Choose the sources to search, by company, period, kind and issuer."""

from datetime import date, timedelta

from finance.periods import FiscalCalendar, Part, Period
from finance.sources import Kind, Source
from query.search.queries import PassageQuery
from storage.shelf import Shelf
from storage.visibility import dated

LIKELY = 1.0
"""The penalty under which a source is as good as the best."""

# Penalties, in the log-odds that a source holds the answer.
_OTHER_KIND = 4.0
_NOT_ITS_OWN = 1.5  # it is about no company, and may mention this one
_EARLIER_ASKED = 1.5  # it reports one of the asked periods, but not the last, whose report has them all
_A_YEAR_LATER, _A_YEAR_EARLIER = 2.0, 3.5
_A_YEAR_OLDER, _OLDEST = 0.3, 2.0  # where no period is named
_SUPERSEDED = 1.1  # by a year, by a source of its own kind
_OTHER_ISSUER = 3.0
_TOO_SOON = 2.5  # it came out before the period ended
_UNDATED = 1.5
_SECOND_HAND = {Kind.BROKER_NOTE: 0.3, Kind.TEAM_NOTE: 0.3, Kind.NEWS: 0.6}
_FURTHEST = 4.0  # behind the best, beyond which a source is not searched

_SAME_CLOSE = timedelta(days=27)
_REPORTING_DAYS = 90
_SAME_EVENT = timedelta(days=5)


def settle(query: PassageQuery, shelf: Shelf) -> dict[Source, float]:
    """The sources worth searching, each with its penalty: 0 for the likeliest of each company."""
    sources = [source for source in shelf.sources() if source.identity.kind is not Kind.SERIES]
    asked = {company.id for company in query.companies}
    groups: dict[int | None, list[Source]] = {}
    for source in sources:
        company = source.identity.company
        if not asked or company is None or company.id in asked:
            groups.setdefault(company.id if company and asked else None, []).append(source)
    settled: dict[Source, float] = {}
    for company_id, group in groups.items():
        newest = {source.identity.kind: dated(source) for source in sorted(group, key=dated)}
        by_issuer = {source for source in group if query.names_issuer(source.identity.issuer)}
        penalties = {
            source: _of_period(query, source, newest)
            + _of_kind(query, source)
            + (_OTHER_ISSUER if by_issuer and source not in by_issuer else 0)
            for source in group
        }
        least = min(penalties.values()) - (_NOT_ITS_OWN if asked and company_id is None else 0)
        settled |= {source: penalty - least for source, penalty in penalties.items() if penalty - least < _FURTHEST}
    return settled


def periods_asked(query: PassageQuery, source: Source) -> list[Period]:
    """In the calendar of the source's company, oldest first."""
    calendar = source.identity.company.calendar if source.identity.company else FiscalCalendar()
    dated_mention = next((mention for mention in query.periods if mention.year), None)
    if dated_mention is None:
        return []
    mentions = (mention if mention.year else mention.completed_by(dated_mention) for mention in query.periods)
    return sorted((period for said in mentions for period in calendar.expand(said)), key=lambda period: period.end)


def _of_kind(query: PassageQuery, source: Source) -> float:
    kind = source.identity.kind
    if query.kinds:
        return 0 if kind in query.kinds else _OTHER_KIND
    return _SECOND_HAND.get(kind, 0)


def _of_period(query: PassageQuery, source: Source, newest: dict[Kind, date]) -> float:
    periods = periods_asked(query, source)
    if dated(source) == date.min:
        return _UNDATED
    if not periods:
        behind_all, behind_its_kind = (
            (day - dated(source)).days / 365 for day in (max(newest.values()), newest[source.identity.kind])
        )
        return min(_OLDEST, _A_YEAR_OLDER * behind_all + _SUPERSEDED * behind_its_kind**0.5)
    last = periods[-1]
    return min(_distance(period, source) + (0 if period.end == last.end else _EARLIER_ASKED) for period in periods)


def _distance(asked: Period, source: Source) -> float:
    identity = source.identity
    if asked.instant and asked.part is Part.OTHER and identity.published:  # a day on which something happened
        delay = identity.published - asked.end
        if timedelta(0) <= delay <= _SAME_EVENT:
            return delay.days / 10 - 2
    if identity.period is None or identity.kind is Kind.CURRENT_REPORT:
        late = (dated(source) - asked.end).days
        if late >= 0:
            return 0.5 + _A_YEAR_LATER * max(late - _REPORTING_DAYS, 0) / 365
        return _TOO_SOON + _A_YEAR_EARLIER * max(((asked.start or asked.end) - dated(source)).days, 0) / 365
    years = (identity.period.end - asked.end).days / 365
    if abs(identity.period.end - asked.end) <= _SAME_CLOSE:
        return 0
    return 1 + (_A_YEAR_LATER * years**0.5 if years > 0 else _A_YEAR_EARLIER * -years)
