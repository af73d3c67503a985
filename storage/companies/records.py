"""Companies as they are stored: one row each, which grows as documents and people say more."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache

from pydantic import TypeAdapter
from sqlalchemy import select, text
from sqlalchemy.orm import Session

from finance.companies import CalendarBasis, Company, Listing
from finance.directory import known
from finance.errors import BadInput
from finance.periods import FiscalCalendar
from storage.tables.companies import CompanyRow

_COMPANY = TypeAdapter(Company)


def load(session: Session, ids: Collection[int | None] | None = None) -> list[Company]:
    rows = session.execute(select(CompanyRow.id, CompanyRow.content).order_by(CompanyRow.id))
    return [_company(id, content) for id, content in rows if ids is None or id in ids]


def register(session: Session, company: Company, learn: bool = True) -> Company:
    """The stored company that this one is, or else a new one. Without `learn`, a stored one is left as it is."""
    if session.get_bind().dialect.name == "postgresql":
        session.execute(text("LOCK TABLE companies IN EXCLUSIVE MODE"))  # or two workers would each add it
    stored = _match(known(company), load(session))
    if stored is None:
        row = CompanyRow(content=_json(company))
        session.add(row)
        session.flush()
        return _company(row.id, row.content)
    return _update(session, stored, company) if learn else stored


def amend(
    session: Session,
    company: Company,
    names: Iterable[str] = (),
    listings: Iterable[Listing] = (),
    calendar: FiscalCalendar | None = None,
) -> Company:
    """Add what a person knows of a stored company. No document overrules a calendar that is set here."""
    addition = Company(company.name, tuple(names), listings=tuple(listings))
    for other in load(session):
        if other.id != company.id and other.shares_a_listing(addition):
            raise BadInput(f"That ticker belongs to {other.name}. Give it with its exchange, as in NYSE:ABC.")
    if calendar:
        addition = replace(addition, calendar=calendar, calendar_basis=CalendarBasis.BY_HAND)
    return _update(session, company, addition)


def _match(company: Company, stored: list[Company]) -> Company | None:
    same = [other for other in stored if other.id == company.id and other.name == company.name]
    same = same or [other for other in stored if other.is_same(company)]
    same = [other for other in same if other.shares_a_name(company)] or same
    return same[0] if len(same) == 1 or (same and company.named) else _twin(company, same)


def _twin(company: Company, stored: list[Company]) -> Company | None:
    """A bare code that fits several companies is none of them, but it is itself when it comes again."""
    return next((other for other in stored if other.listings == company.listings), None)


def _update(session: Session, stored: Company, addition: Company) -> Company:
    row = session.get_one(CompanyRow, stored.id)
    merged = _COMPANY.validate_json(row.content).merged(addition)
    if addition.calendar_basis is CalendarBasis.BY_HAND:
        merged = replace(merged, calendar=addition.calendar)
    row.content = _json(merged)
    session.flush()
    return _company(row.id, row.content)


def _json(company: Company) -> str:
    return _COMPANY.dump_json(replace(company, id=None)).decode()


@lru_cache(16384)
def _company(id: int, content: str) -> Company:
    return replace(known(_COMPANY.validate_json(content)), id=id)
