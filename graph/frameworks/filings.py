"""What to look for in a period's own filings: its breakdowns of revenue, and the reasons given for a move."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from finance.companies import Company
from finance.facts import Aspect, Basis, Measure, Scope
from finance.periods import Period
from finance.sources import Source
from graph.quoting.phrasing import phrases
from graph.tasks import Need, Scan
from review.figures import Want, metric_name
from review.reading import items_behind
from storage.shelf import Shelf

_CANDIDATES = 10  # sentences, among which the writer looks for the one whose figures are those of the move


def year_on_year(wants: Sequence[Want], filings: Sequence[Source], shelf: Shelf) -> list[Need]:
    """For one company and period: each figure, that of a year earlier, and what the filings give as the cause."""
    company, period = wants[0].company, wants[0].period
    assert company and period
    segments = sorted({name for table in segment_tables(company, period, filings, shelf) for name in table})
    needs: list[Need] = []
    for want in wants:
        needs += [want, want.model_copy(update={"period": period.year_earlier()})]
        if filings and want.measure is Measure.STATUTORY:
            scan = Scan(
                sources=tuple(source.fingerprint for source in filings),
                about=names_for(want.metric, shelf),
                cues=phrases("causes"),
                unless=(*segments, *phrases("segments"), *phrases("prospects")),
                prefer=(str(period.fiscal_year),),
                most=_CANDIDATES,
                explains=want.metric,
            )
            needs.append(scan)
    return needs


def segment_tables(
    company: Company, period: Period, filings: Sequence[Source], shelf: Shelf
) -> list[dict[str, Decimal]]:
    tables: dict[object, dict[str, Decimal]] = defaultdict(dict)
    for source in filings:
        for stored in shelf.facts(company, ["revenue"], source=source.fingerprint):
            fact = stored.fact
            plain = (
                fact.aspect is Aspect.LEVEL and fact.measure is Measure.STATUTORY and fact.basis is not Basis.FORECAST
            )
            if fact.scope is Scope.SEGMENT and fact.segment and plain and fact.period.key == period.key:
                tables[source.fingerprint, fact.table][fact.segment] = fact.quantity.value
    return list(tables.values())


def names_for(key: str, shelf: Shelf) -> tuple[str, ...]:
    """What a filing may call the metric. A ratio to revenue is also explained by what is said of its other term."""
    behind = items_behind(key, shelf)
    keys = [key, f"reported_{key}", *(one for one in behind if "revenue" in behind and one != "revenue")]
    items = [shelf.vocabulary.items[one] for one in keys if one in shelf.vocabulary.items]
    labels = [label for item in items for label in (*item.names.values(), *item.labels) if "*" not in label]
    names = [metric_name(key, shelf, language) or key for language in ("en", "zh")]
    return tuple(dict.fromkeys(name.lower() for name in (*names, *labels)))
