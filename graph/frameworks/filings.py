"""What to look for in a period's own filings: the reasons given for a move, and the lines that do not recur."""

from collections.abc import Sequence

from finance.companies import Company
from finance.facts import Measure, Scope, Statement
from finance.periods import Period
from finance.sources import Source, StoredFact
from graph.quoting.phrasing import any_of, phrases
from graph.tasks import Need, Scan
from language.search import names_for
from query import Query, find
from query.arithmetic.banks import is_bank
from query.figures import Figure
from storage.shelf import Shelf

_CANDIDATES = 60  # sentences, among which the writer looks for the one whose figures are those of the move


def year_on_year(queries: Sequence[Query], filings: Sequence[Source], shelf: Shelf) -> list[Need]:
    """For one company and period: each figure, that of a year earlier, and what the filings give as the cause."""
    period = queries[0].period
    assert period
    earlier = period.year_earlier()
    needs: list[Need] = [one for query in queries for one in (query, query.model_copy(update={"period": earlier}))]
    for metric in dict.fromkeys(query.metric for query in queries if filings and query.measure is Measure.STATUTORY):
        scan = Scan(
            sources=tuple(source.fingerprint for source in filings),
            about=names_for(metric, shelf),
            cues=phrases("causes"),
            unless=phrases("prospects"),
            prefer=(str(period.fiscal_year),),
            most=_CANDIDATES,
            explains=metric,
        )
        needs.append(scan)
    return needs


def revenue_of(company: Company | None, period: Period | None, shelf: Shelf) -> Figure | None:
    """Revenue, by which other amounts are judged large or small."""
    found = find(Query(company=company, metric="revenue", period=period), shelf, "en") if company and period else None
    return found if isinstance(found, Figure) else None


def income_lines(company: Company | None, period: Period | None, about: tuple[str, ...], shelf: Shelf) -> list[Query]:
    """The income statement's rows that have one of the words, and reach 1% of revenue in either year."""
    revenue = revenue_of(company, period, shelf)
    if not (period and revenue and isinstance(revenue.support, StoredFact)):
        return []
    periods = (period, period.year_earlier())
    facts = shelf.facts(company, source=revenue.support.source.fingerprint)
    lines = [one for one in facts if one.fact.statement is Statement.INCOME and one.fact.scope is Scope.CONSOLIDATED]
    usual = "credit_loss_provision" if is_bank(company, shelf) else ""
    # Other comprehensive income follows the profit, and is no part of it.
    profits = [_place(one) for one in lines if one.fact.item == "net_income" and one.fact.table is not None]
    rows = {
        stored.fact.label: stored.id
        for stored in lines
        if (not profits or _place(stored) < min(profits))
        and stored.fact.item != usual
        and stored.fact.period.key in [one.key for one in periods]
        and abs(stored.fact.quantity.value) * 100 >= revenue.quantity.value
        and any_of(about).search(stored.fact.label)
        and not any_of(phrases("subtotals")).search(any_of(about).sub("", stored.fact.label))
    }
    return [Query(company=company, row=row, period=one) for row in rows.values() for one in periods]


def _place(stored: StoredFact) -> tuple[int, int]:
    return stored.fact.table or 0, stored.fact.row or 0
