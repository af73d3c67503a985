"""Tools that compare: two documents, a few companies, the whole library, or guidance with results."""

from typing import Literal

from pydantic import Field

from finance.errors import BadInput
from finance.period_text import find_periods
from finance.printing import show_period
from finance.quantities import Quantity
from finance.quantity_text import find_quantities
from graph.changes.comparing import differences
from graph.changes.outline import PARTS, parts_for
from graph.guidance.printing import day_of, shown
from graph.models.forms import Form
from graph.peers.aligning import aligned
from graph.peers.screening import run_screen, universe
from graph.tasks import Compare, Quote
from graph.tools.built_in import look_up
from graph.tools.ledger import Ledger, Tool, paged, passage_at, periods_in
from graph.tools.reading import CompanyName, Part, SourceId
from language.parses import Ask
from language.screens import Condition, Screen
from query import Operation, Query
from query.guidance import GuidanceQuery, Guide, Track, track

_MOST_NAMED = 100
_MOST_TRACKS = 40


class CompareDocuments(Tool):
    """Set two calls, minutes, filings or policy papers side by side: like statements old and new, what only one of
    them says, new and dropped risk factors, and analysts' questions. Call it first for "what changed"."""

    earlier: SourceId
    later: SourceId
    topic: str = Field("", description="Only what uses these words; empty for all")
    part: Part = 1

    def run(self, ledger: Ledger) -> str:
        earlier, later = ledger.source(self.earlier), ledger.source(self.later)
        both = {"earlier": earlier.fingerprint, "later": later.fingerprint, "about": (self.topic,) * bool(self.topic)}
        lines = [
            f"{part}, {'earlier' if quote.source == earlier else 'later'}, {_handles(quote, ledger)}"
            f" {quote.heading}: {quote.words}"
            for part in parts_for(later)
            for quote in differences(Compare(**both, part=part, most=PARTS[part][1]), ledger.shelf) or ()
        ]
        return paged(lines, self.part, ledger)


class Measure(Form):
    metric: str = Field(description='A standard key or name, such as "revenue", "roe" or "operating margin"')
    operation: Literal["level", "growth", "change"] = Field("level", description="On the year; a rate has a change")

    def query(self, ledger: Ledger) -> Query:
        if not (key := ledger.metric(self.metric)):
            raise BadInput(f"{self.metric} is no standard metric. Use find_rows for each company.")
        return Query(metric=key, operation=Operation(self.operation))


class ComparePeers(Tool):
    """Get the same metrics for several companies, on twelve months that end together where their fiscal years do
    not. Prefer it to run_query for any comparison of companies."""

    companies: list[str] = Field(min_length=2, max_length=12, description="Names or tickers")
    measures: list[Measure] = Field(min_length=1, max_length=12)
    year: str = Field("", description='Such as "2023"; empty for the latest twelve months that all have')

    def run(self, ledger: Ledger) -> str:
        companies = [ledger.company(name) for name in self.companies]
        queries = [
            one.query(ledger).model_copy(update={"company": company, "period": period})
            for one in self.measures
            for company in companies
            for period in [next(reversed(periods_in(self.year, company)), None)]
        ]
        moved, notes = aligned(queries, True, bool(self.year), ledger.shelf, ledger.language)
        return "\n".join([*notes, *(ledger.tell(look_up(one, ledger.shelf, ledger.language)) for one in moved)])


class Threshold(Measure):
    at_least: str = Field("", description='With its unit: "20%", "$5 billion", "3x", "-5%"')
    at_most: str = ""
    rank: Literal["", "highest", "lowest"] = ""


class ScreenLibrary(Tool):
    """Test every company in the library against thresholds, or rank them. It also names those that could not be
    tested, which your answer must mention."""

    conditions: list[Threshold] = Field(min_length=1, max_length=5)
    period: str = Field("", description='Such as "FY2023"; empty for the latest fiscal year of each')
    most: int = Field(20, ge=1, le=40, description="Companies to list")

    def run(self, ledger: Ledger) -> str:
        periods_in(self.period, None)  # It refuses words that name no period.
        ask = Ask(periods=tuple(find_periods(self.period)))
        conditions = tuple(
            Condition(
                one.query(ledger),
                ask,
                _limit(one.at_least),
                _limit(one.at_most),
                one.rank == "highest" if one.rank else None,
            )
            for one in self.conditions
        )
        result = run_screen(Screen(conditions), universe(ledger.shelf), ledger.shelf, ledger.language)
        lines = [f"{len(result.passing)} pass and {len(result.failing)} fail."]
        lines += [ledger.add(figure) for one in result.passing[: self.most] for figure in one.figures if figure]
        lines += [
            f"{len(own)} not tested ({reason}): {', '.join(one.called(ledger.language) for one in own[:_MOST_NAMED])}"
            for reason, own in result.untested.items()
        ]
        return "\n".join(lines)


def _limit(words: str) -> Quantity | None:
    found = find_quantities(words)
    if words and len(found) != 1:
        raise BadInput(f'"{words}" is not one number. Write "20%" or "$5 billion".')
    return found[0].quantity if words else None


def _handles(quote: Quote, ledger: Ledger) -> str:
    """The handles of the passages that hold a quotation."""
    passages = (
        stored
        for cited in (quote.evidence, *quote.continued)
        for stored in ledger.shelf.passages(cited.fingerprint, cited.page)
        if stored.passage.place == cited.place
    )
    return " ".join(ledger.handle(stored) for stored in passages)


class TrackGuidance(Tool):
    """List a company's guidance by line and period: each revision, the consensus and other estimates, and the actual
    with where it fell in the range. Call it for any question on outlook, raises and cuts, or beats and misses."""

    company: CompanyName
    periods: str = Field("", description='Those guided: "FY2024", "Q2 FY2025"; empty for the latest ones')
    line: str = Field("", description='A metric or a segment, such as "capex" or "Cloud"; empty for all')

    def run(self, ledger: Ledger) -> str:
        company = ledger.company(self.company)
        if company is None:
            raise BadInput("Give a company.")
        key = ledger.metric(self.line)
        query = GuidanceQuery(
            company=company,
            periods=tuple(periods_in(self.periods, company)),
            metrics=(key,) if key else (),
            names=(self.line,) if self.line and not key else (),
        )
        tracks = track(query, ledger.shelf, ledger.language)[-_MOST_TRACKS:]
        return "\n".join(line for one in tracks for line in _told(one, ledger)) or "No guidance is stored. Try search."


def _told(one: Track, ledger: Ledger) -> list[str]:
    verdicts = (one.revision and f"last {one.revision}", one.outcome and f"actual {one.outcome}")
    lines = [", ".join(filter(None, (one.name, show_period(one.period, "en", dates=False), *verdicts)))]
    lines += [f"  guidance {day_of(guide, 'en')}: {_handle(guide, ledger)}" for guide in one.guidance]
    lines += [f"  guidance by another account: {_handle(guide, ledger)}" for guide in one.disputed]
    lines += [f"  estimate: {_handle(guide, ledger)}" for guide in one.estimates]
    lines += [f"  actual: {ledger.add(one.actual)}"] if one.actual else []
    return [*lines, f"  not comparable: {one.recast.quote}"] if one.recast else lines


def _handle(guide: Guide, ledger: Ledger) -> str:
    """Guidance in words has no figure, so its passage is given to be quoted."""
    if guide.figure:
        return ledger.add(guide.figure)
    found = passage_at(guide.evidence, ledger.shelf)
    return f"{shown(guide, 'en')}, in words" + (f", in {ledger.handle(found)}" if found else "")
