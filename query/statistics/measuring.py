"""From a query to a figure that can be computed again."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date

from dateutil.relativedelta import relativedelta

from finance.adjustments import is_as_paid
from finance.companies import Company, Listing
from finance.jumps import Cause
from finance.language import Language
from finance.periods import Part, Period
from finance.quantities import Dimension, Quantity
from finance.series import Nature
from finance.statistics import OF_GROWTH, OF_READINGS, OF_RETURNS, ON_ONE_DAY, RELATIVE, TRADING_DAYS, Conventions
from finance.trading.venues import venue_of
from query.figures import Figure, Statistic
from query.statistics import descriptions, values
from query.statistics.queries import StatisticQuery
from query.statistics.windows import Declined, Unsound, Window, is_year_on_year, sampled, sampling_of, window_for
from storage.shelf import Shelf

_PER_YEAR = {"daily": TRADING_DAYS, "weekly": 52, "monthly": 12, "quarterly": 4}
_FEWEST_RETURNS = 5
_SETTINGS = ("risk_free", "window", "per_year", "sampling", "logarithmic", "dividends")


def figure_for(query: StatisticQuery, shelf: Shelf, language: Language, screened: bool = True) -> Figure:
    """Raises Declined."""
    windows = windows_for(query, shelf, language, screened)
    sampling = sampling_of(windows[0].series.spacing)
    if query.statistic in OF_RETURNS:
        windows, sampling = sampled(windows, query.sampling)
        if len(windows[0].rows) <= _FEWEST_RETURNS:
            raise Declined("too_few", query.company, language)
    conventions = Conventions(query.per_year or _PER_YEAR[sampling], float(query.risk_free) / 100, query.logarithmic)
    try:
        result = _result(query.statistic, windows, conventions)
    except ZeroDivisionError:
        raise Declined("meaningless", query.company, language) from None
    except KeyError:
        raise Declined("no_column", query.company, language) from None
    own, *benchmarks = windows
    settings = query.model_dump(mode="json", include=set(_SETTINGS), exclude_defaults=True)
    support = Statistic(
        name=query.statistic,
        definition=descriptions.definition_of(query, windows, result.marked, conventions, sampling, language),
        series=tuple(window.stored.source.fingerprint for window in windows),
        parameters={
            **{
                role: str(one.series.instrument.id)
                for role, one in zip(("company", "benchmark"), windows, strict=False)
            },
            **{setting: str(value) for setting, value in settings.items()},
        },
        evidence=(
            *descriptions.evidence_of(own, query.statistic, result.marked),
            *(item for window in benchmarks for item in descriptions.evidence_of(window)),
        ),
    )
    return Figure(
        quantity=result.quantity,
        company=query.company.called(language),
        metric=descriptions.name_of(query, windows, language),
        period=_period(query.statistic, own),
        support=support,
        notes=tuple(dict.fromkeys(note for one in windows for note in descriptions.notes_on(query, one, language))),
    )


def windows_for(query: StatisticQuery, shelf: Shelf, language: Language, screened: bool = True) -> list[Window]:
    """The instrument's window and, for a relative statistic, the benchmark's for the same period."""
    own = window_for(query, query.company, shelf, language, screened)
    if query.statistic not in RELATIVE:
        return [own]
    benchmark = query.benchmark or _market_index(own.series.instrument, shelf)
    if benchmark is None:
        raise Declined("no_benchmark", query.company, language)
    if query.end is None:  # "the latest" is the last day that both have
        latest = window_for(StatisticQuery(company=benchmark, statistic="level"), benchmark, shelf, language).end
        return windows_for(query.model_copy(update={"end": min(own.end, latest)}), shelf, language)
    same_start = query.model_copy(update={"start": None if query.since else own.start})
    other = window_for(same_start, benchmark, shelf, language, screened)
    if other.start != own.start:
        later = query.model_copy(update={"start": max(own.start, other.start), "since": None})
        return windows_for(later, shelf, language, screened)
    return [own, other]


def last_close(company: Company, shelf: Shelf, language: Language, on: date | None = None) -> Figure | None:
    """A share's price as it was paid, on the last trading day by `on`. The figure's period is that day."""
    query = StatisticQuery(company=company, statistic="level", end=on)
    with suppress(Declined):
        window = window_for(query, company, shelf, language)
        if window.series.nature is Nature.SHARE and is_as_paid(window.series, window.rows[-1]):
            return figure_for(query, shelf, language)
    return None


def price_fault(
    company: Company, shelf: Shelf, language: Language, on: date | None = None, beside: Iterable[Figure] = ()
) -> str | None:
    """Why a share's close cannot be used in a multiple: it looks wrong, or a split lies between it and `beside`."""
    try:
        window = window_for(StatisticQuery(company=company, statistic="level", end=on), company, shelf, language)
    except Declined as declined:
        return str(declined) if isinstance(declined, Unsound) else None
    splits = [*window.track.rebased, *(row for row, cause in window.track.breaks.items() if cause is Cause.SPLIT)]
    days = (window.end, *_share_dates(beside))
    row = max((row for row in splits if min(days) < window.series.day(row) <= max(days)), default=None)
    return None if row is None else str(Unsound("shares_changed", window.stored, row, language))


def _share_dates(figures: Iterable[Figure]) -> Iterator[date]:
    """The dates whose share count the figures use. A filing restates per-share figures for splits before its date."""
    for stored in (stored for figure in figures for stored in figure.facts):
        fact, dimension = stored.fact, stored.fact.quantity.unit.dimension
        if dimension in (Dimension.PER_SHARE, Dimension.SHARES):
            yield fact.filed or stored.source.identity.published or fact.period.end
        if dimension is Dimension.SHARES and fact.period.instant:
            yield fact.period.end


def recompute(figure: Figure, shelf: Shelf) -> Quantity | None:
    """Compute a sealed statistic again. None if its files are missing, or give another company, name or period.

    The rows are not screened again, since a sealed figure must replay even if the screening rules change.
    """
    support = figure.support
    if not isinstance(support, Statistic):
        return None
    stored = {str(company.id): company for company in shelf.companies.all()}
    named = {role: stored.get(id) for role, id in support.parameters.items() if role in ("company", "benchmark")}
    if not (named and all(named.values()) and all(map(shelf.source, support.series))):
        return None
    dates = {"start": figure.period.start, "end": figure.period.end}
    query = StatisticQuery.model_validate({**support.parameters, **named, **dates, "statistic": support.name})
    others = tuple(source.fingerprint for source in shelf.sources() if source.fingerprint not in support.series)
    cited = shelf.narrowed(exclude=(*shelf.access.exclude, *others))
    for language in ("en", "zh"):
        with suppress(Declined):
            again = figure_for(query, cited, language, screened=False)
            if (again.company, again.metric, again.period) == (figure.company, figure.metric, figure.period):
                return again.quantity
    return None


def _result(statistic: str, windows: list[Window], conventions: Conventions) -> values.Result:
    own = windows[0]
    if statistic in OF_READINGS and not (statistic == "yoy" and is_year_on_year(own.series)):
        return values.change(own)
    if statistic not in OF_GROWTH:
        return values.of_levels(statistic, own)
    if statistic != "return" and any(one.series.nature is Nature.RATE or one.values.min() <= 0 for one in windows):
        raise ZeroDivisionError
    return values.of_growth(statistic, windows, conventions)


def _market_index(company: Company, shelf: Shelf) -> Company | None:
    venue = venue_of(company)
    index = venue and Listing.parse(venue.index)
    return next((other for other in shelf.companies.all() if index in other.listings), None)


def _period(statistic: str, window: Window) -> Period:
    """Calendar dates: markets do not keep a company's fiscal year."""
    start, end = window.start, window.end
    if statistic in (*ON_ONE_DAY, *OF_READINGS, "moving_average"):
        if window.series.spacing < 28:
            return Period(None, end, end.year, Part.OTHER)
        months = round(window.series.spacing / 30)
        start = end.replace(day=1) - relativedelta(months=0 if end.day == 1 else months - 1)
        end = start + relativedelta(months=months, days=-1)
    return Period(start, end, end.year, Part.OTHER)
