"""Which sources a request may see."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property
from typing import Any

from sqlalchemy import ColumnElement, or_, select
from sqlalchemy.orm import Session

from finance.companies import Company
from finance.sources import DATED_BY_ROW, Source
from storage import companies, series
from storage.packing import IDENTITY
from storage.tables.library import SourceRow, UploadRow


@dataclass(frozen=True, slots=True)
class Access:
    conversation: str | None = None  # its private uploads are seen beside the firm's
    as_of: date | None = None  # only what was published by then
    names: tuple[str, ...] = ()  # only these files, by name or whole fingerprint
    exclude: tuple[str, ...] = ()  # not these fingerprints

    def allows(self, name: str, fingerprint: str) -> bool:
        return fingerprint not in self.exclude and (not self.names or name in self.names or fingerprint in self.names)


@dataclass(frozen=True, slots=True)
class Shown:
    """One upload that has been read."""

    source_id: int
    order: int  # the id of its first reading: a reread does not make it newer
    source: Source
    at: datetime
    companies: tuple[Company, ...]  # its own, and the instruments of its series


def seen_from(conversation: str | None) -> ColumnElement[bool]:
    place = or_(UploadRow.conversation.is_(None), UploadRow.conversation == conversation)
    return UploadRow.retired_at.is_(None) & place


def shown_where(session: Session, condition: ColumnElement[bool], described: Iterable[Company] = ()) -> list[Shown]:
    """Uploads in the order in which they came. Companies that are `described` stand in for the stored ones."""
    rows = session.execute(
        select(
            *(UploadRow.name, UploadRow.origin, UploadRow.conversation, UploadRow.shown_at, SourceRow.id),
            *(SourceRow.fingerprint, SourceRow.company_id, SourceRow.identity, SourceRow.pages, SourceRow.story),
            SourceRow.first_reading,
        )
        .join(SourceRow)
        .where(condition)
        .order_by(UploadRow.id)
    ).all()
    stored = {company.id: company for company in (*companies.load(session), *described)}
    about = {row.id: {row.company_id} for row in rows}
    for source_id, company_id in series.instruments(session):
        about.get(source_id, set()).add(company_id)
    return [
        Shown(
            row.id,
            row.first_reading or row.id,
            Source(
                fingerprint=row.fingerprint,
                name=row.name,
                identity=replace(IDENTITY.validate_json(row.identity), company=stored.get(row.company_id)),
                origin=row.origin,
                pages=row.pages,
                story=str(row.story or row.id),
                private=row.conversation is not None,
            ),
            row.shown_at,
            tuple(stored[id] for id in about[row.id] if id and id in stored),
        )
        for row in rows
    ]


class View:
    """The sources that one access admits, one reading for each file, newest first."""

    def __init__(self, shown: list[Shown], access: Access, known_companies: dict[str, Any]) -> None:
        self._known_companies = known_companies
        self.shown: dict[str, Shown] = {}
        # The latest reading of each file stands, and of equal readings the firm's, under its first name.
        admitted = (upload for upload in shown if _admits(access, upload))
        for upload in sorted(admitted, key=lambda upload: (-upload.order, -upload.source_id, upload.source.private)):
            self.shown.setdefault(upload.source.fingerprint, upload)
        ordered = sorted(self.shown.values(), key=lambda upload: (dated(upload.source), upload.source.fingerprint))
        self.sources = {upload.source_id: upload.source for upload in reversed(ordered)}

    @cached_property
    def by_company(self) -> dict[int | None, list[int]]:
        groups: dict[int | None, list[int]] = {}
        for id, source in self.sources.items():
            groups.setdefault(source.identity.company.id if source.identity.company else None, []).append(id)
        return groups

    @cached_property
    def companies(self) -> companies.Registry:
        found = {company.id or 0: company for shown in self.shown.values() for company in shown.companies}
        return companies.Registry([found[id] for id in sorted(found)], self._known_companies)


def dated(source: Source) -> date:
    """The day that tells how new a source is."""
    identity = source.identity
    return identity.published or (identity.period.end if identity.period else date.min)


def _admits(access: Access, upload: Shown) -> bool:
    source = upload.source
    if not access.allows(source.name, source.fingerprint):
        return False
    if access.as_of is None or source.identity.kind in DATED_BY_ROW:
        return True
    # All that is known of an undated file is that it existed when it was added.
    return (source.identity.published or upload.at.date()) <= access.as_of
