"""Which two documents a request compares, and the tasks of that comparison."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from finance.companies import Company
from finance.language import Language
from finance.periods import QUARTERS, Part, Period, PeriodMention
from finance.sources import EARNINGS_MATERIAL, FILINGS, RESULTS, Kind, Source
from graph.changes.comparing import RISKS
from graph.changes.similarity import has_topic, words_of
from graph.changes.wording import say
from graph.changes.writing import name_of
from graph.outlining.plain import shelf_for
from graph.plan import Plan
from graph.planner import plan
from graph.runs import Brief
from graph.tasks import Compare, Difference, Form, Outline, Task
from graph.writing.wording import listed
from language.parses import Parse, Wording
from language.periods import completed
from language.topics import topics_of
from query import Query
from query.metrics import metrics_of
from storage.shelf import Shelf

FRAMEWORK = "what_changed"

# For each part: its heading, how many it shows, how many of those may lead the summary, and their weight there.
PARTS = {
    Difference.REWORDED: ("reworded", 12, 1, 3.0),
    Difference.ADDED: ("added", 5, 2, 2.0),
    Difference.DROPPED: ("dropped", 3, 1, 2.5),
    Difference.RISKS_ADDED: ("risks", 12, 2, 2.8),
    Difference.RISKS_DROPPED: ("risks", 12, 1, 2.2),
    Difference.RISKS_REWORDED: ("risks", 4, 0, 0.0),
    Difference.ASKED: ("asked", 8, 0, 0.0),
    Difference.NOT_ASKED: ("asked", 3, 0, 0.0),
}
_QUESTIONS = (Difference.ASKED, Difference.NOT_ASKED)
_KEY_FIGURES = ("revenue", "gross_margin", "operating_income", "net_income_attributable", "operating_cash_flow")
_COMPARABLE = (*EARNINGS_MATERIAL, Kind.CURRENT_REPORT, Kind.PRESENTATION, Kind.LETTER, Kind.PROXY, Kind.OTHER)
_MOST_COMPANIES, _LISTED = 3, 6


def outline_changes(parse: Parse, brief: Brief, shelf: Shelf) -> tuple[Plan, Outline] | None:
    """Outline a comparison. None if the request names neither a company nor two files."""
    planned = plan(brief, shelf, lambda ask: False)
    files = [source for source in shelf.sources() if "." in source.name and source.name in parse.text]
    # A filing that is named is one side of the comparison, and does not rule out the other.
    planned = planned.model_copy(update={"sources": (), "searches": (), "unused": ()})
    shelf, language = shelf_for(planned, shelf), planned.language
    companies = planned.companies if parse.companies or not files else (files[0].identity.company,)
    if planned.choices or not (len(files) > 1 or any(companies)):
        return None
    outline = Outline(language=language, framework=FRAMEWORK, notes=(say("method", language),))
    tasks, missing, titles = list[Task](), list[str](), list[str]()
    for company in companies[: 1 if files else _MOST_COMPANIES] or (None,):
        owner = company.called(language) if company else files[0].identity.issuer or ""
        kinds = list(topics_of(shelf).kinds_in(parse.text).values())
        pair = two_documents(company, files, kinds, () if files else completed(parse.periods), shelf)
        if pair is None:
            stored = [name_of(one, language) for one in shelf.sources(company) if one.identity.kind in _COMPARABLE]
            names = listed(stored[:_LISTED], language) if stored else say("none", language)
            missing.append(say("needs_two", language, company=owner, stored=names))
            continue
        earlier, later = (name_of(one, language) for one in pair)
        titles.append(say("title", language, owner=owner, earlier=earlier, later=later).lstrip(":： "))
        topics = [ask.measure for ask in parse.asks if ask.measure]
        absent = [one for one in topics if not _is_used(one, pair, shelf)]
        missing += [say("nothing_on", language, words=one.words) for one in absent]
        for task in _tasks(*pair, [one for one in topics if one not in absent], parse, shelf, language):
            heading = say("of_company", language, company=owner, heading=task.heading)
            tasks.append(task.model_copy(update={"heading": heading}) if len(companies) > 1 else task)
    strangers = [gap.text for gap in planned.gaps if parse.companies]
    changes = {"tasks": tuple(tasks), "missing": (*missing, *strangers), "title": "; ".join(titles)}
    return planned, outline.model_copy(update=changes)


def two_documents(
    company: Company | None,
    files: Sequence[Source],
    kinds: Sequence[Kind],
    periods: Sequence[PeriodMention],
    shelf: Shelf,
) -> tuple[Source, Source] | None:
    """The earlier and the later document. If one is named, it and the one before; if none, the last two."""
    if len(files) > 1:
        first, *_, last = sorted(files, key=_age)
        return first, last
    held = sorted((one for one in shelf.sources(company) if one.identity.kind in _COMPARABLE), key=_age)
    kinds = [one.identity.kind for one in files] or list(dict.fromkeys(kinds))
    groups = [[one for one in held if one.identity.kind in own] for own in ([kinds] if kinds else zip(_COMPARABLE))]
    ends = [end for one in periods for end in (replace(one, until=None), one.until) if end]
    pairs = []
    for group in groups:
        named = [next((one for one in reversed(group) if _is_of(one, end)), None) for end in ends]
        chosen = sorted({one.fingerprint: one for one in (*files, *named) if one}.values(), key=_age) or group[-1:]
        if None in named or not chosen:
            continue
        before = [one for one in group if _age(one)[0] < _age(chosen[0])[0] and not one.identity.amendment]
        if len(chosen) > 1 or before:
            pairs.append((chosen[0] if len(chosen) > 1 else before[-1], chosen[-1]))
        elif chosen[0] is not group[-1]:  # "Since the first call"
            pairs.append((chosen[0], group[-1]))
    return max(pairs, key=lambda pair: (pair[1].identity.kind in EARNINGS_MATERIAL, _age(pair[1])), default=None)


def _age(source: Source) -> tuple[date, date]:
    identity = source.identity
    published = identity.published or date.min
    return identity.period.end if identity.period else published, published


def _is_of(source: Source, said: PeriodMention) -> bool:
    """Whether a source is of a named period. A month matches its publication or its period's end.

    A source with no period, such as minutes, is of the last quarter that closed before it.
    """
    identity, covered = source.identity, _covered(source)
    if said.month:
        days = filter(None, (identity.published, identity.period.end if identity.period else None))
        return any(day.month == said.month and said.year in (None, day.year) for day in days)
    if covered is None or not identity.company:
        return False
    calendar = identity.company.calendar
    asked = calendar.resolve(replace(said, year=said.year or covered.fiscal_year))
    if said.part in (None, Part.YEAR) and not identity.period:
        return bool(identity.published and identity.published.year == said.year)
    return asked is not None and calendar.closing(asked).key == calendar.closing(covered).key


def _covered(source: Source) -> Period | None:
    identity = source.identity
    if identity.period or not (identity.published and identity.company):
        return identity.period
    calendar, day = identity.company.calendar, identity.published
    quarters = (calendar.period(year, part) for year in range(day.year - 2, day.year + 2) for part in QUARTERS)
    return max((one for one in quarters if one.end < day), key=lambda one: one.end)


def parts_for(later: Source) -> list[Difference]:
    kind = later.identity.kind
    unfit = (*(() if kind in FILINGS else RISKS), *(() if kind is Kind.TRANSCRIPT else _QUESTIONS))
    return [part for part in PARTS if part not in unfit]


def _tasks(
    earlier: Source, later: Source, topics: Sequence[Wording], parse: Parse, shelf: Shelf, language: Language
) -> Iterator[Task]:
    """One task for each kind of difference. Named topics narrow every task, and "risks" selects the risk factors."""
    own = parts_for(later)
    risks = [one for one in topics if _names(one, "risk_words") and RISKS[0] in own]
    others = [one for one in topics if one not in risks]
    parts = [part for part in own if not topics or (risks if part in RISKS else others)]
    about = tuple(dict.fromkeys(words for topic in others for words in _synonyms(topic, shelf)))
    if not topics and (queries := _key_figures(earlier, later)):
        heading = say("figures", language)
        yield Task(
            form=Form.FIGURES,
            section="financials",
            heading=heading,
            title=heading,
            needs=queries,
            told=1,
            weight=0,
            optional=True,
        )
    for part in parts:
        heading, most, told, weight = PARTS[part]
        wanted = Compare(
            earlier=earlier.fingerprint,
            later=later.fingerprint,
            part=part,
            about=about,
            outlook=any(_names(one, "outlook_words") for one in others),
            most=max(most // 2, 1) if parse.says("shorter") else most,
        )
        yield Task(
            form=Form.DIFFERENCES,
            section="changes",
            heading=say(heading, language),
            needs=(wanted,),
            told=told,
            weight=weight,
        )


def _is_used(topic: Wording, sources: Sequence[Source], shelf: Shelf) -> bool:
    passages = (set(words_of(one.passage.text)) for source in sources for one in shelf.passages(source.fingerprint))
    about = _synonyms(topic, shelf)
    return (
        _names(topic, "risk_words") or _names(topic, "outlook_words") or any(has_topic(one, about) for one in passages)
    )


def _names(topic: Wording, key: str) -> bool:
    return not set(words_of(topic.words)).isdisjoint(words_of(" ".join(say.entries[key].values())))


def _synonyms(topic: Wording, shelf: Shelf) -> list[str]:
    metrics = metrics_of(shelf)
    names = [metrics.name(topic.key, one) for one in ("en", "zh")] if topic.key and metrics.knows(topic.key) else []
    return [topic.words, *names, *(phrase for group in topics_of(shelf).groups_in(topic.words) for phrase in group)]


def _key_figures(earlier: Source, later: Source) -> tuple[Query, ...]:
    """Queries for the main figures, if both documents print statements for periods of one length."""
    before, now = earlier.identity.period, later.identity.period
    if not (later.identity.kind in RESULTS and before and now and before.months == now.months and before != now):
        return ()
    company = later.identity.company
    return tuple(Query(company=company, metric=key, period=one) for key in _KEY_FIGURES for one in (before, now))
