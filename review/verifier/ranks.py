"""Tests a remark against the other parts of its figure's total: a rank, a comparison or a share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from finance.facts import Aspect, Form
from finance.quantities import COUNTED
from finance.sources import StoredFact
from language.names import spelling
from language.remarks import PACES, Remark, unfamiliar
from query import Operation, Query
from query.cells.labels import marks_of
from query.cells.lines import column_name, row_name
from query.cells.naming import printed_name
from query.figures import Figure
from query.lookup import say
from query.metrics import metric_of, metrics_of
from query.tables import breakdowns
from query.tables.views import filings_for
from review.verifier.findings import Finding, Subject, above, every, fairly, over_half
from review.verifier.objections import CUES
from review.verifier.values import is_move

_NO_PART = {"total", "sum", "residual"}


@dataclass(frozen=True, slots=True)
class _Group:
    """Cells that add up to a total. Only that shows them to be of one kind, with none left out or counted twice."""

    parts: tuple[StoredFact, ...]
    total: StoredFact | Figure
    across: bool = False  # they are a row's columns
    subtotals: frozenset[int] = frozenset()  # the ids of parts that are sums themselves
    outermost: bool = True

    def name(self, part: StoredFact) -> str:
        """What tells it from the others."""
        segments = {one.fact.segment for one in self.parts}
        own = len(segments) > 1 and part.fact.segment
        return own or (column_name(part.fact) if self.across else row_name(part.fact))


def among_parts(remark: Remark, subject: Subject, own: set[str]) -> Finding | None:
    """`own` has the words for the subject itself. Any other name in the remark must be a part's."""
    level = subject.find()
    if not level:
        return None
    if remark.kind == "source":
        return _source(remark, subject, level, own)
    if not isinstance(cell := level.support, StoredFact):
        return None
    groups = list(_groups_of(cell, subject))
    if remark.kind == "versus":
        return next(filter(None, (_versus(remark, subject, cell, one, own) for one in groups)), None)
    if remark.kind == "share":
        totals = [one for group in groups for one in _totals(group, subject)]
        named = [one for one in totals if remark.names <= own | set(spelling(one.metric).split())]
        return fairly([over_half(_figure(cell, subject), one, remark.sense == "high") for one in named])
    readings = [_rank(remark, subject, cell, one, own) for one in groups]
    if cell.fact.segment and cell.fact.item != "revenue":  # Segments are sized by revenue unless it says otherwise.
        sales = Query(company=subject.query.company, metric="revenue", segment=cell.fact.segment, period=level.period)
        readings.append(among_parts(remark, replace(subject, query=sales), own) if subject.query != sales else None)
    return fairly(readings)


def _rank(remark: Remark, subject: Subject, cell: StoredFact, group: _Group, own: set[str]) -> Finding | None:
    total = _figure(group.total, subject)
    whole = set(spelling(total.metric).split())
    if remark.sense not in ("high", "low", *PACES) or not remark.names <= own | whole:
        return None
    others = [one for one in group.parts if one.id != cell.id and not marks_of(group.name(one)) & {"residual"}]
    sign = 1 if remark.sense in ("high", "faster") else -1
    by_growth = remark.sense in PACES or is_move(subject.ask)
    if remark.sense not in PACES and by_growth and subject.figure.quantity.value < 0:
        return None
    mine, findings = _value(cell, subject, by_growth), []
    for other in others:
        found = above(mine, _value(other, subject, by_growth), sign * (1 if by_growth else _sign(cell)))
        findings.append(found if found and (found.holds or _is_rival(other, cell, group)) else None)
    # "Its largest asset" is more than the largest of its current assets.
    said = set(spelling(remark.words).split()) | own
    is_all = group.outermost and (bool(cell.fact.segment) or whole - {"total", "合", "计", "总"} <= said)
    found = every(findings, is_all and remark.count in (None, len(others) + 1))
    return None if found and not found.holds and "open" in remark.flags else found


def _is_rival(other: StoredFact, cell: StoredFact, group: _Group) -> bool:
    """Not a sum, a remainder or a deduction, nor the cost of sales, which "largest expense" often leaves aside."""
    name = group.name(other)
    summed = (other.id in group.subtotals and cell.id not in group.subtotals) or marks_of(name) & _NO_PART
    rest = any(f" {spelling(word)} " in f" {spelling(name)} " for word in CUES["remainders"])
    of_sales = other.fact.item == "cost_of_revenue" != cell.fact.item
    return not (summed or rest or of_sales or _sign(other) != _sign(cell))


def _versus(remark: Remark, subject: Subject, cell: StoredFact, group: _Group, own: set[str]) -> Finding | None:
    other = _named(remark, [one for one in group.parts if one.id != cell.id], group, own)
    if not other or is_move(subject.ask) or _sign(other) != _sign(cell) or remark.sense not in ("high", "low"):
        return None
    sign = (1 if remark.sense == "high" else -1) * _sign(cell)
    now = above(_figure(cell, subject), _figure(other, subject), sign)
    if not (now and now.holds and "overtook" in remark.flags):
        return now
    before = (subject.find(_row(one, subject), period=one.fact.period.year_earlier()) for one in (other, cell))
    then = above(next(before), next(before), sign)
    return every([now, then]) if then and then.holds else None  # It may have overtaken in some earlier year.


def _source(remark: Remark, subject: Subject, level: Figure, own: set[str]) -> Finding | None:
    groups = list(_breakdowns(level, subject))
    names = sorted(remark.names - own)
    cells = subject.shelf.facts_labelled(subject.query.company, [[word] for word in names]) if names else []
    for cell in (one for one in cells if one.fact.period.key == level.period.key):
        summed = (one for one in _in_table(cell, subject) if isinstance(one.total, StoredFact))
        groups += [one for one in summed if abs(_figure(one.total, subject).quantity).reproduces(abs(level.quantity))]
    findings = []
    for group in groups:
        if part := _named(remark, group.parts, group, own):
            found = over_half(_figure(part, subject), _figure(group.total, subject), True)
            largest = abs(part.fact.quantity.value) >= max(abs(one.fact.quantity.value) for one in group.parts)
            findings.append(None if found and not found.holds and largest and "open" in remark.flags else found)
    return fairly(findings)


def _named(remark: Remark, parts: Sequence[StoredFact], group: _Group, own: set[str]) -> StoredFact | None:
    """The one part that the remark names, with or without an ending such as "segment" or "revenue"."""
    said, spelt = f" {spelling(remark.words)} ", {one.id: spelling(group.name(one)).split() for one in parts}
    found = []
    for part in parts:
        words = spelt[part.id]
        length = next((n for n in range(len(words), 0, -1) if f" {' '.join(words[:n])} " in said), 0)
        if length and remark.names <= own.union(words) and unfamiliar(words[length:], ["parts"]) <= own:
            found.append((length, " ".join(words[:length]), part))
    if not found:
        return None
    _, name, part = max(found, key=lambda one: one[0])
    return part if sum(f" {name} " in f" {' '.join(words)} " for words in spelt.values()) == 1 else None


def _groups_of(cell: StoredFact, subject: Subject) -> Iterator[_Group]:
    """One for its column and one for its row. A segment whose table does not add up may be in a breakdown that does."""
    own = [one for one in _in_table(cell, subject) if cell in one.parts]
    yield from own
    fact = cell.fact
    if not own and fact.item and fact.segment:
        whole = subject.find(metric=metric_of(fact.item), segment="", row=None)
        for group in _breakdowns(whole, subject) if whole else ():
            if twin := next((one for one in group.parts if _is_twin(one, cell)), None):
                yield replace(group, parts=tuple(cell if one is twin else one for one in group.parts))
                return


def _is_twin(one: StoredFact, other: StoredFact) -> bool:
    return one.fact.segment == other.fact.segment and one.fact.quantity.agrees_with(other.fact.quantity)


def _breakdowns(whole: Figure, subject: Subject) -> Iterator[_Group]:
    company, shelf, stored = subject.query.company, subject.shelf, whole.support
    if company and isinstance(stored, StoredFact) and stored.fact.item and not stored.fact.segment:
        filings = filings_for(company, whole.period, shelf)
        for one in breakdowns(company, metric_of(stored.fact.item), whole.period, filings, shelf):
            if one.cells[0].fact.item == stored.fact.item:
                yield _Group(one.cells, whole)


def _in_table(cell: StoredFact, subject: Subject) -> Iterator[_Group]:
    """The sums that the cell is in, the innermost first. A total may stand after its parts or before them."""
    fact = cell.fact
    if fact.form is not Form.TABLE or fact.aspect is not Aspect.LEVEL or fact.quantity.unit.dimension not in COUNTED:
        return
    table = subject.shelf.facts(subject.query.company, source=cell.source.fingerprint, table=fact.table)
    kind = (fact.period.key, fact.aspect, fact.quantity.unit)
    alike = [one for one in table if (one.fact.period.key, one.fact.aspect, one.fact.quantity.unit) == kind]
    column = [one for one in alike if one.fact.column == fact.column]
    for across, cells in enumerate((column, [one for one in alike if one.fact.row == fact.row])):
        for ordered in (cells, cells[::-1]):
            sums, inner, found = _sums(ordered), cell, []
            totals = frozenset(total.id for _, total in sums)
            for parts, total in sums:
                if inner in parts:
                    found.append(_Group(parts, total, bool(across), totals, outermost=False))
                    inner = total
            if found:
                yield from (*found[:-1], replace(found[-1], outermost=True))
                break


def _sums(cells: Sequence[StoredFact]) -> list[tuple[tuple[StoredFact, ...], StoredFact]]:
    """Each run of cells that the next one adds up, with that total, which then stands for them."""
    open_: list[StoredFact] = []
    found = []
    for cell in cells:
        total = cell.fact.quantity
        for first in reversed(range(len(open_) - 1)):
            values = [one.fact.quantity.value for one in open_[first:]]
            # A profit is no total of the revenue and costs above it.
            gross = sum(map(abs, values)) <= 2 * abs(total.value) and sum(map(bool, values)) > 1
            if gross and abs(sum(values) - total.value) <= min(total.step * len(values) / 2, abs(total.value) / 100):
                found.append((tuple(open_[first:]), cell))
                del open_[first:]
                break
        open_.append(cell)
    return found


def _totals(group: _Group, subject: Subject) -> list[Figure]:
    """The widest first."""
    if group.outermost or not isinstance(group.total, StoredFact):
        return [_figure(group.total, subject)]
    wider = [one for one in _in_table(group.total, subject) if one.across == group.across]
    return [_figure(one.total, subject) for one in (*reversed(wider), group)]


def _value(cell: StoredFact, subject: Subject, by_growth: bool) -> Figure | None:
    return subject.find(_row(cell, subject), operation=Operation.GROWTH) if by_growth else _figure(cell, subject)


def _row(cell: StoredFact, subject: Subject) -> Query:
    return Query(company=subject.query.company, row=cell.id, period=cell.fact.period)


def _figure(cell: StoredFact | Figure, subject: Subject) -> Figure:
    """With its sign as printed, which is how its table adds up."""
    if isinstance(cell, Figure):
        return cell
    fact, shelf, language = cell.fact, subject.shelf, subject.language
    name = printed_name(fact, metrics_of(shelf), language, lambda key, **values: say(key, language, **values))
    return Figure(quantity=fact.quantity, company=subject.figure.company, metric=name, period=fact.period, support=cell)


def _sign(cell: StoredFact) -> int:
    return -1 if cell.fact.quantity.value < 0 else 1
