"""Look a company up by name, and add aliases, tickers or a year end that its documents do not give."""

from collections.abc import Sequence
from dataclasses import replace

from finance.companies import Company, Listing
from finance.errors import BadInput
from storage import audit
from storage.companies import amend
from storage.library import Library
from storage.shelf import Shelf
from workflows.wording import say


def one_company(shelf: Shelf, name: str) -> Company:
    named = list(dict.fromkeys(company for mention in shelf.companies.find(name) for company in mention.candidates))
    if not named:
        raise BadInput(say("no_such_company", "en", name=name))
    if len(named) > 1:
        raise BadInput(say("which_company", "en", name=name, choices=" or ".join(company.name for company in named)))
    return named[0]


def teach(
    library: Library, name: str, actor: str, aliases: Sequence[str], tickers: Sequence[str], year_end: int | None
) -> Company:
    company = one_company(library.shelf(), name)
    calendar = replace(company.calendar, year_end_month=year_end) if year_end else None
    with library.database.write() as session:
        taught = {"company": company.name, "aliases": aliases, "tickers": tickers, "year_end": year_end}
        audit.record(session, "company_amended", actor, **taught)
        return amend(session, company, aliases, map(Listing.parse, tickers), calendar)
