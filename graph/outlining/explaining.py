"""A question about why a figure moved is answered as an earnings review would: the move, then the company's reason."""

from finance.facts import Scope
from graph.frameworks.filings import year_on_year
from graph.frameworks.schema import FILINGS
from graph.frameworks.subject import Subject
from graph.plan import Plan
from graph.quoting.phrasing import any_of, phrases
from graph.tasks import Form, Outline, Search, Task
from review.figures import Operation, metric_name
from review.reading import read
from storage.shelf import Shelf

_ON_THE_YEAR = (Operation.LEVEL, Operation.CHANGE, Operation.GROWTH)


def explaining(outline: Outline, plan: Plan, shelf: Shelf) -> Outline:
    """The outline as it is, unless it asks just that, of whole-company figures in one period."""
    subjects = {(want.company, want.period) for want in plan.wants}
    plain = all(
        want.operation in _ON_THE_YEAR
        and want.scope is Scope.CONSOLIDATED
        and not (want.qualifier or want.over or want.expression)
        and metric_name(want.metric, shelf, plan.language)
        for want in plan.wants
    )
    if not (
        plain
        and len(subjects) == len(plan.searches) == 1
        and any_of(phrases("why"), whole=True).search(plan.searches[0])
    ):
        return outline
    (company, period), reading = subjects.pop(), read(plan.searches[0], shelf)
    subject = Subject(shelf, plan.language, reading, plan.companies, plan.periods)
    filings = subject.sources(FILINGS, "period", company, period) if company and period else []
    if not filings or reading.words or reading.says("qoq") or plan.markets or plan.chart:
        return outline
    levels = {
        (want.metric, want.measure): want.model_copy(update={"operation": Operation.LEVEL}) for want in plan.wants
    }
    needs = year_on_year(list(levels.values()), filings, shelf)
    task = Task(
        form=Form.RESULTS, section="financials", needs=tuple(needs), fallback=Search(query=plan.searches[0], most=2)
    )
    return outline.model_copy(update={"tasks": (task,)})
