"""Write up figures that were asked for: one number, a trend, a comparison, or statistics of prices."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from finance.language import Language
from finance.printing import show_period
from graph.tasks import Finding, Task
from graph.writing import sentences
from graph.writing.pieces import Line, Piece
from graph.writing.rows import Row, rows_of
from graph.writing.tables import cell, tabulate
from graph.writing.wording import capitalised, listed, say
from query import Query, conflicts
from query.figures import Calculation, Figure
from query.statistics.queries import MarketQuery
from review.claims import Claim
from review.drafts import Exhibit

_WORTH_A_TABLE = 3  # figures


def write_figures(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    rows = list({_as_shown(row): row for row in rows_of(findings)}.values())
    figures = [figure for row in rows for figure in row.figures]
    # A framework's question has a title. It asks for many figures, and tells its definitions once, among the notes.
    told = rows[: task.told]
    compared = len({row.last.company for row in rows}) > 1
    lines = list(_comparisons(rows, task, language)) if compared else []
    in_comparisons = {id(figure) for line in lines for figure in line.gist}
    for row in told:
        if len(row.figures) > 1 or id(row.last) not in in_comparisons:
            unmatched = task.title and compared and len(row.figures) == 1  # It has no peer to be set against.
            lines += _row_lines(row, 0 if unmatched else task.weight, language, dates=compared or row is rows[0])
        lines += disagreements(row.figures, language, follows=True)

    table = _worth_a_table(rows, task)
    if table and task.title:
        lines = [replace(line, tabled=bool(line.gist)) for line in lines]
    worked = [] if task.title else [row.last for row in told if len(row.figures) == 1 and not compared]
    lines += as_lines(sentences.working(figure, language) for figure in worked)
    asked = [] if task.title else [row.last for row in told]
    lines += as_lines(sentences.in_its_sentence(figure, language) for figure in asked)
    defined = [
        definition
        for row in rows
        for definition in (sentences.inner_definitions if row.last in worked else sentences.definitions)(
            row.last, language
        )
    ]
    return Piece(
        lines=(*lines, *disagreements([one for row in rows[task.told :] for one in row.figures], language)),
        exhibits=(tabulate(rows, language, task.title),) if table else (),
        missing=(*gaps_of(task, findings), *(row.cut for row in rows if row.cut)),
        notes=(*defined, *sentences.as_printed(asked, language), *sentences.remarks(figures, language)),
    )


def write_markets(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    found = [
        (finding.need, figure)
        for finding in findings
        for figure in finding.figures
        if isinstance(finding.need, MarketQuery)
    ]
    figures = [figure for _, figure in found]
    lines = [
        Line(
            sentences.level(figure, language, latest=query.end is None and query.start is None), task.weight, (figure,)
        )
        for query, figure in found[: task.told]
    ]
    rows = [
        (one.company, capitalised(one.metric), show_period(one.period, language, dates=False), cell(one, language))
        for one in figures
    ]
    header = ("", say("statistic", language), say("period", language), say("value", language))
    table = Exhibit(title=task.title or say("statistics", language), header=header, rows=tuple(rows))
    if task.title and len(figures) >= _WORTH_A_TABLE:
        lines = [replace(line, tabled=True) for line in lines]
    worked = figures if len(figures) < _WORTH_A_TABLE and not task.title else []
    defined = [sentences.definitions(figure, language)[0] for figure in figures if figure not in worked]
    return Piece(
        lines=(*lines, *as_lines(sentences.working(figure, language) for figure in worked)),
        exhibits=(table,) if len(figures) >= _WORTH_A_TABLE else (),
        missing=gaps_of(task, findings),
        notes=(*defined, *sentences.remarks(figures, language)),
    )


def as_lines(claims: Iterable[Claim | None]) -> list[Line]:
    return [Line(claim) for claim in claims if claim]


def disagreements(figures: Iterable[Figure], language: Language, follows: bool = False) -> list[Line]:
    """Two sources that disagree are both shown, and never averaged."""
    others = {
        (other.metric, other.period.key, other.quantity.value): other for one in figures for other in conflicts(one)
    }
    return [Line(sentences.disagreement(other, language), follows=follows) for other in others.values()]


def gaps_of(task: Task, findings: Sequence[Finding]) -> tuple[str, ...]:
    """Each thing that a person asked for and did not get.

    A framework asks for more than any one company has, so it names only a company for which it got nothing.
    """
    asked = [
        (one.need.company, one) for one in findings if isinstance(one.need, Query | MarketQuery) and not one.derived
    ]
    if not task.title:
        return tuple(finding.gap for _, finding in asked if finding.gap)
    served = {company for company, finding in asked if finding.figures}
    first_gaps = {company: finding.gap for company, finding in reversed(asked) if company not in served}
    return () if task.optional else tuple(reversed(first_gaps.values()))


def _as_shown(row: Row) -> object:
    """Equal for two queries that found the same line."""
    return tuple((one.company, one.metric, one.period.key, one.quantity.value) for one in row.figures)


def _worth_a_table(rows: Sequence[Row], task: Task) -> bool:
    if not task.told:  # It is there for the long view, which two periods do not give.
        return any(len(row.figures) >= _WORTH_A_TABLE for row in rows)
    return sum(len(row.figures) for row in rows) >= _WORTH_A_TABLE - bool(task.plot)


def _row_lines(row: Row, weight: float, language: Language, dates: bool) -> list[Line]:
    if len(row.figures) == 1 and row.query.over and isinstance(row.last.support, Calculation):
        return [Line(sentences.spanning(row.last, language), weight, (row.last,))]
    if len(row.figures) == 1 or sentences.forecast_of(row.last):
        latest = row.query.period is None
        return [Line(sentences.level(one, language, latest, dates or latest), weight, (one,)) for one in row.figures]
    return [Line(sentences.moved(row, language, dates), weight, (row.last, row.figures[0]))]


def _comparisons(rows: Sequence[Row], task: Task, language: Language) -> Iterator[Line]:
    """For each thing that several companies have, who leads. Amounts in unlike currencies are not ranked."""
    topics: dict[object, list[Figure]] = {}
    companies = {need.company for need in task.needs if isinstance(need, Query)}
    for row in rows:
        topics.setdefault((row.topic, row.last.quantity.unit), []).append(row.last)
    for figures in list(topics.values())[: task.told]:
        ranked = sorted(figures, key=lambda figure: -figure.quantity.value)
        if len(ranked) < 2 or ranked[0].quantity.value == ranked[1].quantity.value:
            continue
        # Where the years end on one day, the period is said once.
        alike = len({figure.period.end for figure in ranked}) == 1
        leader, *others = (sentences.parts_of(one, language, dates=not (alike and task.title)) for one in ranked)
        rest = listed((say("rival" if alike else "rival_when", language, **one) for one in others), language)
        key = "leads_one" if len(ranked) == 2 and ranked[1].quantity.value >= 0 else "leads_all"  # a loss is no size
        text = say(key if len(ranked) >= len(companies) else "leads_some", language, others=rest, **leader)
        claim = sentences.claim_of(text, [sentences.printed(figure, language) for figure in ranked])
        yield Line(claim, task.weight, tuple(ranked))
