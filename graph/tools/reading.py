"""Tools that find and read sources."""

from typing import Annotated

from pydantic import Field

from finance.companies import Company
from finance.errors import BadInput
from finance.sources import Source, StoredPassage
from graph.frameworks.subject import Subject, latest
from graph.quoting.story import what_mattered
from graph.tasks import Scan
from graph.tools.ledger import ID_LENGTH, Ledger, Tool, paged, passage_at, periods_in
from language.parser import parse_request
from language.roles import Role
from language.search import search
from review.rendering import describe, shorten

CompanyName = Annotated[str, Field(description="A name or ticker; empty for sources that have no company")]
SourceId = Annotated[str, Field(description="An id from list_sources, or a file name")]
Part = Annotated[int, Field(ge=1, description="Which part of a long result")]

_SOURCES_A_PART = 30
_HITS = 6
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


class ListSources(Tool):
    """List the library's files, newest first. Call it to learn which companies, periods, policy papers and price or
    macro series are stored, before you conclude that something is missing."""

    company: str = Field("", description="A name or ticker; empty for all")
    words: str = Field("", description="Only files with one of these words in their name, title, issuer or kind")
    part: Part = 1

    def run(self, ledger: Ledger) -> str:
        words = self.words.lower().split()
        like = [] if ledger.shelf.companies.meant_by(self.company) else ledger.companies_like(self.company)
        companies = list[Company | None](like) or [ledger.company(self.company)]
        every = [one for company in companies for one in ledger.shelf.sources(company)]
        sources = [one for one in every if not words or any(word in _listed(one).lower() for word in words)]
        shown = sources[(self.part - 1) * _SOURCES_A_PART : self.part * _SOURCES_A_PART]
        ledger.read |= {source.fingerprint for source in shown}
        more = [f"({len(sources)} in all; ask for the next part)"] * (len(sources) > self.part * _SOURCES_A_PART)
        guessed = [f"No company is called {self.company}. These are close, and may be others:"] * bool(like and shown)
        return "\n".join([*guessed, *map(_listed, shown), *more]) or "Nothing was found."


class ListTables(Tool):
    """List a source's tables with their pages. Call it to locate a breakdown or a note, then read_page."""

    source: SourceId
    words: str = Field("", description="Only tables with all of these words")
    part: Part = 1

    def run(self, ledger: Ledger) -> str:
        words = self.words.lower().split()
        passages = ledger.shelf.passages(ledger.source(self.source).fingerprint)
        tables = (one for one in passages if one.passage.is_table)
        kept = (one for one in tables if all(w in f"{one.passage.heading} {one.passage.text}".lower() for w in words))
        return paged(map(_table, kept), self.part, ledger)


class ReadPage(Tool):
    """Read a page's paragraphs and tables in full, as passages that you can cite or point into."""

    source: SourceId
    page: int | None = Field(None, description="Leave it out to read the source from its start")
    part: Part = 1

    def run(self, ledger: Ledger) -> str:
        return paged(ledger.shelf.passages(ledger.source(self.source).fingerprint, self.page), self.part, ledger)


class Search(Tool):
    """Find the passages that best answer a question in words: causes, plans, risks, policy, or a figure that
    find_rows lacks. Use the language and terms of the documents."""

    question: str = Field(min_length=1, max_length=500)
    company: str = Field("", description="Search only this company's files")
    source: str = Field("", description="Search only this file")
    part: Part = 1

    def run(self, ledger: Ledger) -> str:
        shelf = ledger.shelf
        sources = [ledger.source(self.source)] if self.source else shelf.sources(ledger.company(self.company))
        if sources and (self.source or self.company):
            shelf = shelf.narrowed(names=tuple(source.fingerprint for source in sources))
        hits = search(self.question, shelf, _HITS * self.part)[_HITS * (self.part - 1) :] if sources else []
        return "\n".join(ledger.add(hit.passage) for hit in hits) or "Nothing was found."


class SearchWeb(Tool):
    """Search the web for the request, and add the best pages to the library. Call it only where the library lacks
    the subject. It takes no words or address of yours."""

    reason: str = Field("", description="What the library lacks. It is only recorded")  # llama.cpp needs one field

    def run(self, ledger: Ledger) -> str:
        if ledger.browse is None:
            raise BadInput("Web search is not available for this request.")
        known = {source.fingerprint for source in ledger.shelf.sources()}
        ledger.shelf = ledger.browse()
        new = [source for source in ledger.shelf.sources() if source.fingerprint not in known]
        ledger.read |= {source.fingerprint for source in new}
        return "\n".join(map(_listed, new)) or "Nothing new was found."


def _listed(source: Source) -> str:
    identity = source.identity
    published, pages = identity.published and f"published {identity.published}", source.pages and f"{source.pages} pp."
    parts = (source.fingerprint[:ID_LENGTH], source.name, describe(source, "en"), identity.title[:80], published, pages)
    return " | ".join(part for part in parts if part)


def _table(stored: StoredPassage) -> str:
    passage = stored.passage
    labels = "; ".join(filter(None, (row.strip("| ").partition("|")[0].strip() for row in passage.text.split("\n"))))
    return f"p.{passage.place.page or '-'} {shorten(passage.heading, 80)}: {shorten(labels, 120)}"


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
                if stored := passage_at(quote.evidence, shelf):
                    cited = ledger.add(stored).partition("\n")[0]
                    lines.append(f"{role}: {cited}\n{quote.evidence.quote}")
        return "\n".join(lines) or "Nothing was found."
