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
from finance.names import has_legal_form
from finance.periods import FiscalCalendar
from storage.packing import IDENTITY
from storage.tables import all_tables
from storage.tables.companies import CompanyRow
from storage.tables.library import SourceRow
from storage.tables.series import SeriesRow

_COMPANY = TypeAdapter(Company)


def load(session: Session, ids: Collection[int | None] | None = None) -> list[Company]:
    rows = session.execute(select(CompanyRow.id, CompanyRow.content).order_by(CompanyRow.id))
    return [_company(id, content) for id, content in rows if ids is None or id in ids]


def as_stored(session: Session, id: int | None) -> Company | None:
    """Without what the directory adds."""
    content = session.scalar(select(CompanyRow.content).filter_by(id=id))
    return replace(_COMPANY.validate_json(content), id=id) if content else None


def overwrite(session: Session, company: Company) -> None:
    session.get_one(CompanyRow, company.id).content = _json(company)
    session.flush()


def register(session: Session, company: Company, conversation: str | None = None) -> Company:
    """The stored company that this one is, or else a new one.

    A private upload, which comes with its `conversation`, never changes the firm's companies. If the firm has no such
    company, the conversation gets a private row, which is discarded when the firm gets one.
    """
    if session.get_bind().dialect.name == "postgresql":
        session.execute(text("LOCK TABLE companies IN EXCLUSIVE MODE"))  # or two workers would each add it
    company, rows = replace(company, conversation=conversation), load(session)
    firms = _matches(known(company), [row for row in rows if row.conversation is None])
    private = [row for row in rows if row.conversation and conversation in (None, row.conversation)]
    private = [row for row in private if row.is_same(known(company))]
    if conversation and (firms or private):
        return [*firms, *private][0]
    if firms:
        stored = firms[0]
    else:
        row = session.get_one(CompanyRow, private[0].id) if private else CompanyRow()
        row.content = _json(company)
        session.add(row)
        session.flush()
        stored = _company(row.id, row.content)
    for double in (*firms, *private):
        if double.id != stored.id:
            _absorb(session, stored, double)
    return _update(session, stored, company)


def publish(session: Session, source_id: int | None) -> None:
    """Give the firm the companies of a source that was private, as that source alone describes them."""
    source = session.get_one(SourceRow, source_id)
    if company := IDENTITY.validate_json(source.identity).company:
        register(session, company)
    instruments = session.scalars(select(SeriesRow.company_id).where(SeriesRow.source_id == source_id)).all()
    for instrument in load(session, {source.company_id, *instruments}):
        if instrument.conversation:  # Its names may have come from another of the conversation's files.
            listings = instrument.listings[:1]
            register(session, Company(listings[0].ticker if listings else instrument.name, listings=listings))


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
        if other.id != company.id and other.conversation is None and other.shares_a_listing(addition):
            raise BadInput(f"That ticker belongs to {other.name}. Give it with its exchange, as in NYSE:ABC.")
    if calendar:
        addition = replace(addition, calendar=calendar, calendar_basis=CalendarBasis.BY_HAND)
    return _update(session, company, addition)


def _matches(company: Company, stored: list[Company]) -> list[Company]:
    """The row that is this company, and then any that it shows to be the same.

    A price file gives only a ticker and a call only a name, so they are two rows until a filing gives both.
    """
    same = [other for other in stored if other.is_same(company)]
    if len(same) < 2:
        return same
    if not _is_identified(company):  # A bare name that fits several rows matches only an identical one.
        return [other for other in same if other.name == company.name and other.listings == company.listings][:1]
    best = max(
        same, key=lambda other: (_is_identified(other), other.shares_a_listing(company), other.shares_a_name(company))
    )
    return [best, *(other for other in same if other is not best and not _is_identified(other))]


def _is_identified(company: Company) -> bool:
    return company.named and bool(company.listings or company.cik or has_legal_form(company.name))


def _absorb(session: Session, keeper: Company, double: Company) -> None:
    row = session.get_one(CompanyRow, double.id)
    if double.conversation is None:
        _update(session, keeper, _COMPANY.validate_json(row.content))
    for table in all_tables().sorted_tables:
        if "company_id" in table.c:
            session.execute(table.update().where(table.c.company_id == double.id).values(company_id=keeper.id))
    session.delete(row)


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
