"""Gather a company's forecasts into tracks: one for each line and period."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from finance.facts import Aspect, Form
from finance.language import Language
from finance.periods import SHAPES
from finance.sources import Kind, StoredFact
from query.figures import Figure
from query.guidance.actuals import Actuals, reports_on
from query.guidance.lines import line_of, name_of, words_of
from query.guidance.records import GuidanceQuery, Guide, Track
from query.metrics import Metrics, metric_of, metrics_of
from storage.shelf import Shelf
from storage.visibility import dated

_ESTIMATORS = (Kind.BROKER_NOTE, Kind.TEAM_NOTE, Kind.OTHER)

_SECOND_HAND = (Kind.BROKER_NOTE, Kind.NEWS)
_DRIFT = timedelta(days=26)
_ONE_OCCASION = timedelta(days=21)  # a release, its call, its filing and the notes on them give the same guidance
# Of a broker's or the team's model, these are set against results unless others are asked for.
_ESTIMATED = (
    "revenue",
    "gross_margin",
    "operating_income",
    "ebitda",
    "net_income",
    "net_income_attributable",
    "eps",
    "eps_diluted",
)


def track(query: GuidanceQuery, shelf: Shelf, language: Language) -> list[Track]:
    """A company's tracks, by period.

    Within a period, the main lines come first, then the rest in the company's order.
    """
    metrics, actuals = metrics_of(shelf), Actuals(query.company, shelf, language)
    groups: dict[tuple[object, ...], list[StoredFact]] = defaultdict(list)
    for stored in shelf.forecasts(query.company):
        fact = stored.fact
        if fact.forecast and _is_wanted(stored, query, metrics):
            kind = fact.aspect, fact.measure, fact.quantity.unit, fact.forecast.sequential
            groups[line_of(fact, metrics), fact.period.key[:2], *kind].append(stored)
    tracks = (_track(facts, query, actuals, metrics, language) for facts in groups.values())
    return sorted(filter(None, tracks), key=lambda one: (one.period.end, one.period.months, _rank(one)))


def is_an_estimate(stored: StoredFact) -> bool:
    """Whether it is a broker's or the team's forecast, and not company guidance that their note repeats."""
    forecast = stored.fact.forecast
    return bool(forecast and not forecast.guidance) and stored.source.identity.kind in _ESTIMATORS


def _is_wanted(stored: StoredFact, query: GuidanceQuery, metrics: Metrics) -> bool:
    fact, source = stored.fact, stored.source
    # A year of 52 weeks ends within days of the month's end that its guidance is dated by.
    if (query.after and fact.period.end <= query.after + _DRIFT) or (
        query.before and fact.period.end >= query.before - _DRIFT
    ):
        return False
    if fact.period.part not in SHAPES:
        return False
    if query.periods and fact.period.key[:2] not in {period.key[:2] for period in query.periods}:
        return False
    if query.given_by and source.identity.period and source.identity.period.end > query.given_by + _DRIFT:
        return False
    if not (fact.forecast and fact.forecast.guidance) and not (
        _is_listed(stored) or (fact.item and is_an_estimate(stored))
    ):
        return False
    if not (query.metrics or query.names):
        return True
    line = set(line_of(fact, metrics))
    named = (words_of(metrics.name(key, "en")) for key in query.metrics if metrics.knows(key))
    kin = {metric_of(key) for key in metrics.stand_ins(fact.item)} if fact.item in metrics.items else set()
    is_metric = not kin.isdisjoint(query.metrics) or any(set(words) == line for words in named)
    return is_metric or any(
        words and set(words) <= line | set(words_of(fact.label)) for words in map(words_of, query.names)
    )


def _track(
    facts: list[StoredFact], query: GuidanceQuery, actuals: Actuals, metrics: Metrics, language: Language
) -> Track | None:
    def guide(stored: StoredFact) -> Guide:
        fact = stored.fact
        assert fact.forecast
        item = metrics.item(fact.item)
        quantity = abs(fact.quantity) if item and item.spending and fact.aspect is Aspect.LEVEL else fact.quantity
        company = query.company.called(language)
        figure = Figure(quantity=quantity, company=company, metric=name, period=fact.period, support=stored)
        return Guide(stored=stored, figure=None if fact.forecast.words else figure)

    own = [one for one in facts if one.fact.forecast and one.fact.forecast.guidance]
    first = (own or facts)[-1]
    fact, name = first.fact, name_of(first.fact, metrics, language)
    is_listed = any(map(_is_listed, facts))
    is_whole = not fact.segment and fact.aspect is Aspect.LEVEL
    if not (own or is_listed or (is_whole and (query.metrics or metric_of(fact.item or "") in _ESTIMATED))):
        return None
    guidance, disputed = _history([guide(one) for one in own])
    estimates = _estimates([guide(one) for one in facts if one not in own])
    last = guidance[-1].stored if guidance else first
    actual = None if query.given_by else actuals.of(last)
    recast = actual and actuals.recast(last, actual)
    if actual:  # What a broker "forecasts" once the results are out is only a copy of them.
        known = min(dated(one.source) for one in actual.facts)
        estimates = [one for one in estimates if _came_before(one.stored, actual, known)]
    if not (guidance or (estimates and (actual or is_listed))):
        return None
    return Track(
        name=name,
        period=fact.period,
        aspect=fact.aspect,
        line=line_of(fact, metrics),
        guidance=tuple(guidance),
        disputed=tuple(disputed),
        estimates=tuple(estimates),
        actual=actual.model_copy(update={"metric": name}) if actual and not recast else None,
        recast=recast,
    )


def _is_listed(stored: StoredFact) -> bool:
    """Whether it is from a sheet of estimates, all of whose lines are tracked."""
    return "estimates" in stored.source.identity.topics


def _came_before(stored: StoredFact, actual: Figure, known: date) -> bool:
    source, quantity = stored.source, stored.fact.quantity
    # A sheet's past columns often hold the results themselves. Nobody estimates four digits exactly.
    is_a_copy = (
        abs(quantity.value) >= 1000 * quantity.step and abs(quantity.value - actual.quantity.value) * 2 <= quantity.step
    )
    if is_a_copy or any(one.source == source for one in actual.facts):
        return False
    return source.identity.kind is not Kind.BROKER_NOTE or not (
        reports_on(source, actual.period) or dated(source) >= known > actual.period.end
    )


def _history(guides: list[Guide]) -> tuple[list[Guide], list[Guide]]:
    """The guidance of each occasion, and the accounts of the last occasion that disagree with it."""
    history: list[Guide] = []
    disputed: list[Guide] = []
    for occasion in _occasions(guides):
        for recalled in (True, False):
            accounts = sorted((one for one in occasion if one.forecast.recalled is recalled), key=_standing)
            if accounts and not (recalled and history and history[-1].ends == accounts[0].ends):
                best = accounts[0]
                rivals = (one for one in accounts if _standing(one)[:2] == _standing(best)[:2] and _differ(one, best))
                history, disputed = [*history, best], list({one.ends: one for one in rivals}.values())
    return history, disputed


def _differ(one: Guide, other: Guide) -> bool:
    step = max(guide.stored.fact.quantity.step for guide in (one, other))
    return any(a != b and abs(a - b) * 2 > step for a, b in zip(one.ends, other.ends, strict=True))


def _occasions(guides: list[Guide]) -> Iterator[list[Guide]]:
    """Group guidance by when it was given.

    A release, its call and notes on them within three weeks are one occasion.
    """
    occasion: list[Guide] = []
    for guide in sorted(guides, key=lambda one: one.day):
        is_later = occasion and guide.day - occasion[0].day > _ONE_OCCASION
        is_news = occasion and guide.day > occasion[-1].day and not _standing(guide)[0] and not guide.forecast.recalled
        if is_later or (is_news and all(_differ(guide, one) for one in occasion)):
            yield occasion
            occasion = []
        occasion.append(guide)
    yield occasion


def _standing(guide: Guide) -> tuple[bool, ...]:
    """Sort key: the company's own words before a broker's, numbers before words, and a table before a sentence."""
    stored = guide.stored
    return stored.source.identity.kind in _SECOND_HAND, guide.figure is None, stored.fact.form is not Form.TABLE


def _estimates(guides: Sequence[Guide]) -> list[Guide]:
    ranked = sorted(
        guides, key=lambda one: (one.forecast.made_on or one.day, one.stored.fact.form is Form.TABLE, -one.stored.id)
    )
    return list({guide.forecast.author: guide for guide in ranked}.values())


def _rank(one: Track) -> tuple[object, ...]:
    stored = (one.guidance or one.estimates)[-1].stored
    key = metric_of(stored.fact.item or "")
    is_main = key in _ESTIMATED and not stored.fact.segment
    is_amount = one.aspect is Aspect.LEVEL and bool(one.latest and one.latest.figure)
    return not is_main, not (is_amount and key == "revenue"), not (one.latest and one.latest.figure), stored.id
