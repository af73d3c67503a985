"""Outline a screen. The companies are tested here; the agents then find, cite and verify the rows that are shown."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from finance.companies import Company
from finance.language import Language
from finance.printing import show
from graph.outlining.plain import shelf_for
from graph.peers.industries import by_industry
from graph.peers.screening import Screened, is_descending, leading_column, run_screen, universe
from graph.peers.wording import say
from graph.plan import Plan
from graph.planner import plan
from graph.runs import Brief
from graph.tasks import Form, Outline, Plot, Scan, Task
from graph.writing.wording import listed
from language.companies import subjects_of
from language.parses import Parse
from language.screens import Screen, screen_of
from query import Gap
from storage.search.terms import spelling, terms
from storage.shelf import Shelf

_MOST_ROWS, _RANKED, _NEAREST = 40, 10, 3
_MOST_NAMED = 100
_MOST_QUOTED, _PASSAGES = 12, 3000


def outline_screen(parse: Parse, brief: Brief, shelf: Shelf) -> tuple[Plan, Outline] | None:
    """None where it names one company, and so is an ordinary question."""
    planned = plan(brief, shelf, lambda ask: False)
    shelf, language = shelf_for(planned, shelf), planned.language
    parse = replace(parse, language=language)
    named, absent = subjects_of(parse, shelf) if any(one.candidates for one in parse.companies) else ([], [])
    companies = named or universe(shelf, with_prices=parse.says("market"))
    if len(named) == 1 or planned.choices or not companies:
        return None
    planned = planned.model_copy(update={"gaps": (), "searches": (), "unused": tuple(parse.marked("unused"))})
    outline = Outline(language=language, title=say("screen", language), missing=tuple(gap.text for gap in absent))
    total = len(companies)
    if narrowed := None if named else by_industry(companies, parse, shelf):
        companies, words = narrowed.companies, listed(narrowed.words, language)
        if not companies:
            return planned, outline.model_copy(update={"missing": (say("no_members", language, words=words),)})
        key = "outside" if narrowed.excluded else "members"
        scope = say(key, language, words=words, count=len(companies), total=total, names=_names(companies, language))
        outline = outline.model_copy(update={"notes": (scope,)})
    screen = screen_of(parse, companies, shelf)
    if isinstance(screen, Gap):
        return planned, outline.model_copy(update={"missing": (screen.text,)})
    topics = [ask.measure.words for ask in parse.asks if ask.measure and not ask.says("figure", "market")]
    if not screen.conditions:
        return planned, _mentioning(topics, companies, outline, shelf)
    screened = run_screen(screen, companies, shelf, language)
    limited = any(one.low or one.high for one in screen.conditions)
    count = min(screen.count or (_MOST_ROWS if limited else _RANKED), _MOST_ROWS)
    shown = screened.passing[:count] or screened.failing[:_NEAREST]
    leading = leading_column(screen)
    queries = [(one.query, one.ask.periods) for one in screen.conditions]  # "Between" is two conditions on one column.
    order = list(dict.fromkeys(queries.index(query) for query in (queries[leading], *queries)))
    ranks = screen.conditions[leading].descending is not None or not limited
    way = "highest" if is_descending(screen.conditions[leading]) else "lowest"
    task = Task(
        form=Form.SCREEN,
        section="summary",
        needs=tuple(one.queries[at] for one in shown for at in order),
        places=("none" if not screened.passing else way if ranks else "passing",),
        plot=Plot.PEERS if parse.says("chart", "bar") else None,
    )
    missing = [
        say(f"untested_{reason}", language, names=_names(own, language)) for reason, own in screened.untested.items()
    ]
    if not limited and screen.conditions[leading].descending is None:
        missing.insert(0, say("no_threshold", language))
    tested = len(screened.passing) + len(screened.failing)
    scope = say("tested_members" if narrowed else "tested", language, tested=tested, total=total)
    notes = [*outline.notes, scope, *_notes(screen, screened, language)]
    if limited and not screen.count and (rest := screened.passing[count:]):
        notes.append(say("also_passing", language, names=_names([one.company for one in rest], language)))
    changes = {"tasks": (task,) if shown else (), "missing": (*outline.missing, *missing), "notes": tuple(notes)}
    unused = (*planned.unused, *screen.unused, *topics)
    planned = planned.model_copy(update={"companies": tuple(one.company for one in shown), "unused": unused})
    return planned, outline.model_copy(update=changes)


def _notes(screen: Screen, screened: Screened, language: Language) -> Iterator[str]:
    """How the request was read, so that a misread threshold is seen."""
    tested = [*screened.passing, *screened.failing]
    if not tested:
        return
    conditions = [
        say(key if limit.value else at_zero, language, metric=figure.metric, limit=show(limit, language))
        for condition, figure in zip(screen.conditions, tested[0].figures, strict=True)
        for limit, key, at_zero in (
            (condition.low, "at_least", "above_zero"),
            (condition.high, "at_most", "below_zero"),
        )
        if limit and figure
    ]
    if conditions:
        yield say("passed", language, conditions=listed(conditions, language), passed=len(screened.passing))
    relative = ("market", "latest_quarter", "trailing", "ytd", "single_quarter")
    if not any(one.ask.periods or one.ask.says(*relative) for one in screen.conditions):
        yield say("latest_years", language)


def _mentioning(topics: Sequence[str], companies: Sequence[Company], outline: Outline, shelf: Shelf) -> Outline:
    """Screen for companies whose sources use some words, and quote a sentence from each."""
    language = outline.language
    if not topics:
        return outline.model_copy(update={"missing": (say("no_condition", language),)})
    sources = [source for company in companies for source in shelf.sources(company)]
    tasks, notes, missing = [], list(outline.notes), []
    for words in topics:
        ids = shelf.by_keywords(dict.fromkeys(terms(words), 1.0), sources, _PASSAGES)
        using: dict[Company, set[str]] = {}
        for one in sorted(shelf.passages_by_id(list(ids)), key=lambda one: -ids[one.id]):
            if one.source.identity.company and spelling(words) in spelling(one.passage.text):
                using.setdefault(one.source.identity.company, set()).add(one.source.fingerprint)
        if not using:
            missing.append(say("no_mention", language, words=words))
            continue
        scans = tuple(
            Scan(
                sources=tuple([one.fingerprint for one in shelf.sources(company) if one.fingerprint in own][:2]),
                about=(words.lower().removesuffix("s"),),
                most=1,
            )
            for company, own in list(using.items())[:_MOST_QUOTED]
        )
        tasks.append(Task(form=Form.QUOTES, section="statements", needs=scans, optional=True))
        notes.append(
            say(
                "mentions",
                language,
                found=len(using),
                total=len(companies),
                words=words,
                names=_names(list(using), language),
            )
        )
    return outline.model_copy(update={"tasks": tuple(tasks), "notes": tuple(notes), "missing": tuple(missing)})


def _names(companies: Sequence[Company], language: Language) -> str:
    names = listed((company.called(language) for company in companies[:_MOST_NAMED]), language)
    return (
        say("and_more", language, names=names, count=len(companies) - _MOST_NAMED) if companies[_MOST_NAMED:] else names
    )
