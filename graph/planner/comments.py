"""Act on a reviewer's comment: add or drop a period, metric, company or chart, or change the basis."""

from collections.abc import Callable

from finance.companies import Company
from finance.periods import SHAPES, FiscalCalendar, Period
from graph.plan import Plan
from graph.planner.pieces import Stretch
from graph.planner.timing import completed, named
from review.figures import Operation, Want
from review.figures.spoken import settings_of
from review.reading import read
from storage.shelf import Shelf

_BASES = ("first_reported", "restated", "adjusted", "statutory", "constant_currency", "parent", "consolidated")


def revised(plan: Plan, comment: str, shelf: Shelf, plan_of: Callable[[str], Plan]) -> Plan:
    """Each clause is acted on alone, and one that changes nothing is reported."""
    whole = Stretch.of(read(comment, shelf))
    verbs = [piece for piece in whole.all("and") if (after := whole.cut(piece.end).pieces) and _is_verb(after[0].kind)]
    commas = [mark for mark in whole.marks(",") if (after := whole.cut(mark.end).pieces) and _is_verb(after[0].kind)]
    clauses = list(whole.between(sorted([*whole.marks(".;!?。\n"), *verbs, *commas], key=lambda mark: mark.start)))
    clauses = [clause for clause in clauses if clause.text]
    unheeded = []
    for clause in clauses:
        changed = _heeded(plan, clause, plan_of)
        if changed == plan:
            unheeded.append(clause.text)
        plan = changed
    missed = (comment,) if len(unheeded) == len(clauses) else tuple(unheeded)
    return plan.model_copy(update={"unheeded": plan.unheeded + missed, "single": plan.single and len(plan.wants) < 2})


def _is_verb(kind: str) -> bool:
    return kind in ("add", "remove", "fall", "using", "compare", "chart")


def _heeded(plan: Plan, clause: Stretch, plan_of: Callable[[str], Plan]) -> Plan:
    opener = clause.pieces[0] if clause.pieces else None
    # "Drop" and "no" remove only where they lead.
    if clause.first("remove") or (opener and (opener.kind == "not" or clause.said(opener).lower() in ("drop", "no"))):
        return _removed(plan, clause)
    if denial := clause.first("not"):
        return _swapped(plan, clause, denial.start, denial.end, plan_of)
    return _added(plan, clause, plan_of)


def _swapped(plan: Plan, clause: Stretch, start: int, end: int, plan_of: Callable[[str], Plan]) -> Plan:
    """ "Use 2017 instead of 2016"."""
    added = _added(plan, clause.cut(end=start), plan_of)
    return plan if added == plan else _removed(added, clause.cut(end))


def _periods(plan: Plan, clause: Stretch) -> list[Period]:
    calendar = plan.companies[0].calendar if plan.companies else FiscalCalendar()
    return named(completed(clause.all("period")), calendar)


def _removed(plan: Plan, clause: Stretch) -> Plan:
    if clause.first("chart"):
        markets = tuple(want.model_copy(update={"picture": None}) for want in plan.markets)
        return plan.model_copy(update={"chart": False, "markets": markets})
    keys = {piece.key for piece in clause.all("metric")}
    periods = {period.key[:2] for period in _periods(plan, clause)}
    companies = {company for piece in clause.all("company") for company in piece.companies}

    def is_named(want: Want) -> bool:
        tests = ((keys, want.metric), (periods, want.period and want.period.key[:2]), (companies, want.company))
        return any(said for said, _ in tests) and all(own in said for said, own in tests if said)

    wants = tuple(want for want in plan.wants if not is_named(want))
    if not wants or wants == plan.wants:
        return plan
    return _with(plan, wants, plan.companies, plan.periods)


def _added(plan: Plan, clause: Stretch, plan_of: Callable[[str], Plan]) -> Plan:
    asks = clause.first("add", "compare", "versus", "using", "chart", "why") or not clause.all("word", "number")
    if not asks:
        return plan
    if clause.first("chart"):
        plan = plan.model_copy(update={"chart": True})
    if settings := settings_of([piece.kind for piece in clause.all(*_BASES)]) if not clause.all("metric") else {}:
        plan = plan.model_copy(update={"wants": tuple(want.model_copy(update=settings) for want in plan.wants)})
    if clause.all("metric", "why") and not clause.all("number"):
        return _with_part(plan, plan_of(clause.text))
    companies = [piece.companies[0] for piece in clause.all("company") if len(piece.companies) == 1]
    periods = _periods(plan, clause)
    wants = list(plan.wants)
    if not clause.all("metric", "word"):
        wants += [_moved(want, want.company, period) for want in wants for period in periods if _is_yearly(want)]
        wants += [_moved(want, company, want.period) for want in wants for company in companies]
    if (periods or companies) and (wants != list(plan.wants) or not plan.wants):
        return _with(plan, tuple(wants), (*plan.companies, *companies), (*plan.periods, *periods))
    return plan


def _is_yearly(want: Want) -> bool:
    return want.operation is Operation.LEVEL or not want.over


def _moved(want: Want, company: Company | None, period: Period | None) -> Want:
    def relabelled(one: Period) -> Period:
        moves = company and company != want.company and one.part in SHAPES
        return company.calendar.period(one.fiscal_year, one.part) if company and moves else one

    over = tuple(map(relabelled, want.over))
    return want.model_copy(update={"company": company, "period": period and relabelled(period), "over": over})


def _with_part(plan: Plan, part: Plan) -> Plan:
    merged = _with(plan, plan.wants + part.wants, plan.companies + part.companies, plan.periods)
    searches = tuple(dict.fromkeys(plan.searches + part.searches))
    return merged.model_copy(update={"searches": searches, "markets": plan.markets + part.markets})


def _with(plan: Plan, wants: tuple[Want, ...], companies: tuple[Company, ...], periods: tuple[Period, ...]) -> Plan:
    distinct = list({want.model_dump_json(): want for want in wants}.values())
    groups = list(dict.fromkeys((want.company, want.metric, want.qualifier, want.operation) for want in distinct))
    distinct.sort(
        key=lambda want: (
            groups.index((want.company, want.metric, want.qualifier, want.operation)),
            want.period.end.toordinal() if want.period else 0,
        )
    )
    used = {period.key[:2] for want in distinct for period in (want.period, *want.over) if period}
    kept = {period.key: period for period in periods if not wants or period.key[:2] in used}
    named_companies = tuple(one for one in dict.fromkeys(companies) if not wants or one in {w.company for w in wants})
    return plan.model_copy(
        update={
            "wants": tuple(distinct),
            "companies": named_companies,
            "periods": tuple(sorted(kept.values(), key=lambda period: period.end)),
            "comparison": len(named_companies) > 1,
        }
    )
