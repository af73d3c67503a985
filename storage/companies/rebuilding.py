"""Removes what a misread file said of a company. Merging into a row cannot be undone, so the row is rebuilt."""

import json
from dataclasses import dataclass, replace
from functools import reduce

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from finance.companies import CalendarBasis, Company, Listing
from finance.names import name_key
from finance.periods import FiscalCalendar
from storage.companies import records
from storage.packing import IDENTITY
from storage.tables.companies import CompanyRow
from storage.tables.library import SourceRow, UploadRow
from storage.tables.log import LogRow
from storage.tables.series import SeriesRow
from storage.tables.watch import WatchRow


@dataclass(frozen=True, slots=True)
class _Description:
    """What one reading says of its company."""

    source_id: int
    company: Company
    is_current: bool


def set_aside(session: Session, old: SourceRow, new: Company | None, reader: str) -> None:
    """Rebuild a company without the `old` reading, before the `new` one is registered.

    If the name was misread, as an auditor's may be, several companies can share the row, which has all their tickers.
    Tickers from outdated readings are then dropped, or they would match the new reading to that row again.
    """
    if (stored := records.as_stored(session, old.company_id)) is None:
        return
    said = IDENTITY.validate_json(old.identity).company or stored
    others = [one for one in _in_use(session, stored, reader) if one.source_id != old.id]
    others = others or [_Description(old.id, Company(said.name, listings=said.listings), is_current=False)]
    if new and not named_alike(said, new):
        others = [
            one if one.is_current or named_alike(one.company, new) else replace(one, company=Company(one.company.name))
            for one in others
        ]
    _describe(session, stored, others)


def rebuild(session: Session, company_id: int | None, reader: str, heir: Company | None = None) -> None:
    """Rebuild a company from the readings that are in use. With none, its watchers and aliases pass to `heir`."""
    if (stored := records.as_stored(session, company_id)) is None:
        return
    if descriptions := _in_use(session, stored, reader):
        _describe(session, stored, descriptions)
        return
    if _is_referred_to(session, stored):
        return
    watches = WatchRow.company_id == stored.id
    if heir and heir.id != stored.id and heir.conversation in (None, stored.conversation):
        session.execute(update(WatchRow).where(watches).values(company_id=heir.id))
        if heir.conversation == stored.conversation and (own := records.as_stored(session, heir.id)):
            records.overwrite(session, own.merged(_added_by_hand(session, stored, own.name)))
    elif session.scalar(select(WatchRow.id).where(watches).limit(1)):
        return
    session.execute(delete(CompanyRow).filter_by(id=stored.id))


def named_alike(one: Company, other: Company) -> bool:
    """Whether a name of one is part of a name of the other. A bare ticker may be anyone's."""
    pairs = ((name_key(mine), name_key(theirs)) for mine in one.names for theirs in other.names)
    return not (one.named and other.named) or any(a and b and (a in b or b in a) for a, b in pairs)


def _describe(session: Session, stored: Company, descriptions: list[_Description]) -> None:
    merged = reduce(Company.merged, (one.company for one in descriptions))
    dated = max(descriptions, key=_calendar_rank).company
    merged = replace(merged, calendar=dated.calendar, calendar_basis=dated.calendar_basis)
    merged = merged.merged(_added_by_hand(session, stored, merged.name))
    records.overwrite(session, replace(merged, id=stored.id, conversation=stored.conversation))


def _calendar_rank(one: _Description) -> tuple[object, ...]:
    basis = one.company.calendar_basis
    return one.is_current and bool(basis), basis, one.company.calendar != FiscalCalendar()


def _in_use(session: Session, stored: Company, reader: str) -> list[_Description]:
    """The present reader's first, and then in the order in which they came."""
    shown = select(UploadRow.source_id).filter_by(retired_at=None, conversation=stored.conversation)
    rows = session.scalars(select(SourceRow).where(SourceRow.company_id == stored.id, SourceRow.id.in_(shown)))
    found = [
        # Release 0.1.0 stored the registry's own row, with its id, in a file that it dated by that row's calendar.
        _Description(row.id, Company(said.name) if said.id else said, row.reader == reader)
        for row in sorted(rows, key=lambda row: (row.reader != reader, row.first_reading or row.id))
        if (said := IDENTITY.validate_json(row.identity).company)
    ]
    series = select(SeriesRow.source_id, SeriesRow.description).filter_by(company_id=stored.id)
    return found + [
        _Description(source_id, Company(listing.ticker, listings=(listing,)), is_current=False)
        for source_id, description in session.execute(series.where(SeriesRow.source_id.in_(shown)))
        for listing in stored.listings
        if listing.symbol == description["symbol"]
    ]


def _added_by_hand(session: Session, stored: Company, name: str) -> Company:
    """What people and feeds added to a company: whatever came from no reading, and whatever the log shows was typed."""
    identities = session.scalars(select(SourceRow.identity).filter_by(company_id=stored.id))
    read = [said for text in identities if (said := IDENTITY.validate_json(text).company) and not said.id]
    typed = [json.loads(text) for text in session.scalars(select(LogRow.details).filter_by(event="company_amended"))]
    names = {name_key(each) for said in read for each in (said.name, *said.names)}
    names -= {name_key(alias) for entry in typed for alias in entry["aliases"]}
    symbols = {listing.symbol for said in read for listing in said.listings}
    symbols -= {Listing.parse(ticker).symbol for entry in typed for ticker in entry["tickers"]}
    taught = Company(
        name,
        tuple(each for each in stored.short_names if name_key(each) not in names),
        tuple(each for each in stored.former_names if name_key(each) not in names),
        tuple(listing for listing in stored.listings if listing.symbol not in symbols),
        None if any(said.cik == stored.cik for said in read) else stored.cik,
    )
    is_by_hand = stored.calendar_basis is CalendarBasis.BY_HAND
    return replace(taught, calendar=stored.calendar, calendar_basis=stored.calendar_basis) if is_by_hand else taught


def _is_referred_to(session: Session, stored: Company) -> bool:
    """Whether a series, or the last reading of a retired or private file, still refers to the company."""
    if session.scalar(select(SeriesRow.id).filter_by(company_id=stored.id).limit(1)):
        return True
    files = select(SourceRow.fingerprint).filter_by(company_id=stored.id)
    rows = select(UploadRow.fingerprint, UploadRow.conversation, SourceRow.company_id).join(SourceRow)
    found = session.execute(rows.where(UploadRow.fingerprint.in_(files)).order_by(UploadRow.id))
    return stored.id in {(fingerprint, place): company_id for fingerprint, place, company_id in found}.values()
