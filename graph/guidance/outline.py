"""Outline a request about guidance, by the questions of the framework `guidance_check`."""

from finance.printing import show_period
from graph.frameworks.catalogue import frameworks_of
from graph.frameworks.questions import tasks_for
from graph.frameworks.schema import Expectations
from graph.frameworks.subject import subject_of
from graph.guidance.asking import guidance_wanted
from graph.guidance.printing import say
from graph.outlining.plain import shelf_for
from graph.plan import Plan
from graph.planner import plan
from graph.runs import Brief
from graph.tasks import Form, Outline, Search, Task
from graph.writing.wording import listed, set_off
from graph.writing.wording import say as say_in_general
from language.parses import Parse
from query import forecasts
from query.guidance import Track, track
from storage.shelf import Shelf

_KEY = "guidance_check"


def outline_guidance(parse: Parse, brief: Brief, shelf: Shelf) -> tuple[Plan, Outline] | None:
    """None where the request names no one stored company."""
    framework, planned = frameworks_of(shelf)[_KEY], plan(brief, shelf).model_copy(update={"sources": ()})
    language, within = planned.language, shelf_for(planned, shelf)
    alone = (planned.model_copy(update={"companies": (company,)}) for company in planned.companies)
    subjects = [one for each in alone if not planned.choices and (one := subject_of(framework, each, parse, within))]
    tasks: list[Task] = []
    found: list[Track] = []
    for subject in subjects:
        questions = [one for one in framework.questions if isinstance(one, Expectations)]
        wanted = (query for question in questions for query in guidance_wanted(question, subject))
        found += (own := [one for query in wanted for one in track(query, within, language)])
        # The reasons for beats and misses are wanted only with results, and not for one line.
        explained = any(one.actual for one in own) and not parse.measures
        for question in framework.questions if explained else questions:
            for task in tasks_for(question, subject):
                name = subject.company.called(language) if subject.company and subjects[1:] else ""
                tasks.append(task.model_copy(update={"optional": True, "heading": name}))
    if not subjects or not (found or parse.says("guidance")):
        return None
    names = set_off(listed((company.called(language) for company in planned.companies), language), language)
    period = show_period(subjects[0].period, language, dates=False) if subjects[0].period else ""
    reported = any(one.actual for one in found)
    title = (
        framework.title(language, company=names, period=period) if reported else say("title", language, company=names)
    )
    notes = [
        say_in_general("holds_when", language, condition=one(language)) for one in framework.holds_when if reported
    ]
    # Guidance that is put too loosely to be tracked may still be found and quoted.
    sources = tuple(one.fingerprint for company in planned.companies for one in within.sources(company))
    said = Task(
        form=Form.QUOTES, section="outlook", needs=(Search(query=brief.question, sources=sources),), optional=True
    )
    missing: tuple[str, ...] = () if found else (say("no_guidance", language),)
    asked = subjects[0].period if parse.periods else None
    if found and asked and not any(abs((one.period.end - asked.end).days) < 31 for one in found):
        missing = (say("none_for_period", language, period=period),)
    outline = Outline(
        language=language,
        tasks=tuple(tasks) if found else (said,),
        title=title,
        framework=_KEY,
        missing=missing,
        notes=tuple(notes),
    )
    return planned, outline


def outline_forecast(parse: Parse, brief: Brief, shelf: Shelf) -> tuple[Plan, Outline] | None:
    """Outline a question about a forecast that is not a plain number: one in words, or growth on the quarter."""
    if not all(ask.says("forecast") and ask.says("figure") for ask in parse.asks):
        return None
    planned = plan(brief, shelf)
    is_plain = any(forecasts(query, shelf_for(planned, shelf), planned.language) for query in planned.queries)
    return None if is_plain else outline_guidance(parse, brief, shelf)
