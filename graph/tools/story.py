"""The tool that gives a model what mattered in a period."""

from pydantic import Field

from finance.errors import BadInput
from graph.frameworks.subject import Subject, latest
from graph.quoting.story import what_mattered
from graph.tasks import Scan
from graph.tools.ledger import Ledger, Tool, periods_in
from language.parser import parse_request
from language.roles import Role

_ROLES = (
    Role.cause,
    Role.kpi,
    Role.one_off,
    Role.deal,
    Role.capital_return,
    Role.guidance,
    Role.risk,
    Role.development,
)


class WhatMattered(Tool):
    """Get the sentences that matter most in a company's own account of one period, best first under each role: causes
    of moves, operating measures, one-offs, deals, capital return, guidance, risks and developments. Call it first for
    a review or a note, then read_page or search for what it leaves open."""

    company: str = Field(min_length=1, description="A name or ticker")
    period: str = Field("", description='"FY2023" or "Q1 FY2024"; empty for the latest')
    most: int = Field(3, ge=1, le=8, description="Sentences for each role")

    def run(self, ledger: Ledger) -> str:
        company, shelf = ledger.company(self.company), ledger.shelf
        assert company
        periods = periods_in(self.period, company) or latest([company], shelf)
        subject = Subject(shelf, ledger.language, parse_request(self.company, shelf), (company,), tuple(periods))
        if not (periods and (sources := subject.story_sources(company))):
            raise BadInput(f"No filing, release or call of {company.name} covers that period. Try list_sources.")
        lines = []
        for role in _ROLES:
            scan = Scan(sources=sources, period=subject.period, roles=(role,), most=self.most)
            for quote in what_mattered(scan, shelf, ledger.language):
                on_page = shelf.passages(quote.source.fingerprint, quote.evidence.page)
                stored = next(one for one in on_page if quote.evidence.quote in " ".join(one.passage.text.split()))
                cited = ledger.add(stored).partition("\n")[0]
                lines.append(f"{role}: {cited}\n{quote.evidence.quote}")
        return "\n".join(lines) or "Nothing was found."
