"""A question about why a figure moved is answered as an earnings review would: the move, then the company's reason."""

from finance.sources import EARNINGS_MATERIAL
from graph.frameworks.filings import income_lines, year_on_year
from graph.frameworks.questions import tasks_for
from graph.frameworks.schema import Segments, Text
from graph.frameworks.subject import Subject, latest
from graph.plan import Plan
from graph.quoting.phrasing import phrases
from graph.tasks import Form, Outline, Search, Task
from graph.writing.explanations import drivers_of
from graph.writing.template import SUMMARY
from language.parser import parse_request
from query import Operation, Query, metric_name
from storage.shelf import Shelf

_ON_THE_YEAR = (Operation.LEVEL, Operation.CHANGE, Operation.GROWTH)
_DIVIDED = ("revenue", "operating_income")  # what companies report, and explain, segment by segment


def explaining(outline: Outline, plan: Plan, shelf: Shelf) -> Outline:
    """Replace each such search with results tasks, and drop the look-ups that those repeat."""
    tasks: list[Task] = []
    for task in outline.tasks:
        search = next(iter(task.needs), None)
        moves = _explained(search, plan, shelf) if isinstance(search, Search) and search.asked else []
        placed = {"section": task.section, "weight": task.weight} if task.section == SUMMARY else {}
        tasks += [one.model_copy(update=placed) for one in moves] or [task]
    results = [task for task in tasks if task.form is Form.RESULTS and plan.searches and not task.title]
    told = [need for task in results for need in task.needs if isinstance(need, Query)]
    kept = []
    for task in tasks:
        if task.form is Form.FIGURES and told:
            rest = [need for need in task.needs if not (isinstance(need, Query) and _is_told(need, told))]
            if not rest and not plan.chart:
                continue
        kept.append(task)
    return outline.model_copy(update={"tasks": tuple(kept)})


def _explained(search: Search, plan: Plan, shelf: Shelf) -> list[Task]:
    """No tasks, unless the search asks why a company-wide figure moved year on year."""
    parse = parse_request(search.query, shelf)
    companies = {one for mention in parse.companies for one in mention.candidates} or set(plan.companies)
    keys = [key for key in parse.keys if metric_name(key, shelf, "en")]
    if not parse.measures:  # In "revenue, and why did it rise?" the other part of the request names it.
        keys = list(dict.fromkeys(one.metric for one in plan.queries if one.metric and not one.segment))[-1:]
    plain = all(one.key for one in parse.measures) and not parse.says("qoq", "parent", "adjusted", "forecast", "share")
    if not (parse.says("why") and keys and plain and len(companies) == 1):
        return []
    company = companies.pop()
    mentions = [mention for ask in parse.asks for mention in (*ask.periods, *ask.base)]
    named = [period for mention in mentions for period in company.calendar.expand(mention)] or plan.periods
    periods = [company.calendar.to_date(one) if one.instant else one for one in named] or latest([company], shelf)
    period = max(periods, key=lambda one: one.end, default=None)
    subject = Subject(shelf, plan.language, parse, (company,), tuple(periods))
    filings = subject.sources(EARNINGS_MATERIAL, "period", company, period) if period else []
    if not filings:
        return []
    drivers = [one for key in keys for one in drivers_of(key) if one not in plan.dropped]
    queries = [Query(company=company, metric=key, period=period) for key in dict.fromkeys([*keys, *drivers])]
    needs = tuple(year_on_year(queries, filings, shelf))
    tasks = [Task(form=Form.RESULTS, section="financials", needs=needs, told=len(keys), fallback=search)]
    if "revenue" in drivers or "gross_margin" in drivers:
        lines = income_lines(company, period, phrases("unusual"), shelf)
        tasks += [Task(form=Form.LINES, section="financials", needs=tuple(lines), optional=True)] if lines else []
    if keys[0] in _DIVIDED:
        parts = Segments(
            kind="segments", title=Text(en=keys[0]), section="financials", named=True, optional=True, weight=1
        )
        tasks += tasks_for(parts, subject)
    return tasks


def _is_told(query: Query, told: list[Query]) -> bool:
    def key(one: Query) -> object:
        return one.company, one.metric, one.segment, one.row, one.scope, one.measure, one.period and one.period.end

    return query.operation in _ON_THE_YEAR and any(
        key(one) == key(query if query.period else query.model_copy(update={"period": one.period})) for one in told
    )
