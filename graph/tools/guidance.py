"""The guidance tracker, as a tool."""

from pydantic import Field

from finance.errors import BadInput
from finance.printing import show_period
from graph.guidance.printing import day_of, shown
from graph.tools.ledger import Ledger, Tool, periods_in
from graph.tools.reading import CompanyName
from language.names import names_of
from query.guidance import GuidanceQuery, Guide, Track, track

_MOST_TRACKS = 40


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
        key = names_of(ledger.shelf).key_of(self.line)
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
    passages = ledger.shelf.passages(guide.evidence.fingerprint, guide.evidence.page)
    found = next((one for one in passages if guide.evidence.quote in " ".join(one.passage.text.split())), None)
    return f"{shown(guide, 'en')}, in words" + (f", in {ledger.add(found).partition(' ')[0]}" if found else "")
