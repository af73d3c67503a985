"""Delete all that the database holds of one file."""

from collections.abc import Collection

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from storage import contents
from storage.tables import all_tables
from storage.tables.companies import CompanyRow
from storage.tables.corrections import CorrectionRow
from storage.tables.library import SourceRow, UploadRow
from storage.tables.series import SeriesRow
from storage.tables.watch import EventRow


def readings_of(session: Session, fingerprint: str) -> list[int]:
    return list(session.scalars(select(SourceRow.id).filter_by(fingerprint=fingerprint)))


def companies_of(session: Session, fingerprint: str) -> list[int]:
    own = select(SourceRow.company_id).filter_by(fingerprint=fingerprint)
    instruments = select(SeriesRow.company_id).join(SourceRow).where(SourceRow.fingerprint == fingerprint)
    return sorted(filter(None, session.scalars(own.union(instruments))))


def erase_rows(session: Session, fingerprint: str) -> None:
    """Its uploads, and each reading's passages, facts, series, keywords and corrections."""
    session.execute(delete(UploadRow).filter_by(fingerprint=fingerprint))
    for source_id in readings_of(session, fingerprint):
        contents.remove(session, source_id)
    session.execute(delete(CorrectionRow).filter_by(fingerprint=fingerprint))


def erase_unused_companies(session: Session, ids: Collection[int]) -> None:
    """Delete those that no other source or watchlist has, since a company's name may itself be confidential."""
    unused = set(ids)
    for table in all_tables().sorted_tables:
        if "company_id" in table.c and table is not EventRow.__table__:
            unused -= set(session.scalars(select(table.c.company_id).where(table.c.company_id.in_(ids))))
    session.execute(delete(CompanyRow).where(CompanyRow.id.in_(unused)))
