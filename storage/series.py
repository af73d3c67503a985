"""Price and macro series: each is stored as one packed array, and read through a shelf."""

import io
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from finance.companies import Company
from finance.series import Column, Nature, Series, StoredSeries
from storage.companies import register
from storage.tables.library import SourceRow
from storage.tables.series import SeriesRow

if TYPE_CHECKING:
    from storage.shelf import Shelf


def natures(shelf: "Shelf") -> dict[int, Nature]:
    """By company id, for every instrument that has a series on the shelf."""
    with shelf.database.read() as session:
        rows = session.execute(select(SeriesRow.source_id, SeriesRow.company_id, SeriesRow.description)).all()
    return {row.company_id: Nature(row.description["nature"]) for row in rows if row.source_id in shelf.source_ids}


def series_of(shelf: "Shelf", company: Company) -> list[StoredSeries]:
    """One for each file that has the instrument, in the order added, without rows after the shelf's as-of date."""
    with shelf.database.read() as session:
        own = select(SeriesRow).join(SourceRow).where(SeriesRow.company_id == company.id)
        rows = session.scalars(own.order_by(func.coalesce(SourceRow.first_reading, SourceRow.id), SeriesRow.id))
        visible = [
            (shelf.source_ids[row.source_id], _unpack(row, company))
            for row in rows
            if row.source_id in shelf.source_ids
        ]
    as_of = shelf.access.as_of
    known = [StoredSeries(source, series.known_on(as_of) if as_of else series) for source, series in visible]
    return [stored for stored in known if len(stored.series)]


def _unpack(row: SeriesRow, company: Company) -> Series:
    table = np.load(io.BytesIO(row.rows))
    own_first = sorted(company.listings, key=lambda listing: listing.symbol != row.description["symbol"])
    # A ticker with no exchange gives no currency, until a filing shows that it is listed in the US and nowhere else.
    markets = {listing.market for listing in own_first if listing.symbol == row.description["symbol"]}
    in_the_us = row.description.get("bare") and markets == {"US"}
    return Series(
        instrument=replace(company, listings=tuple(own_first)),
        nature=Nature(row.description["nature"]),
        days=table["day"].copy(),
        columns={column: table[column.value].copy() for column in Column if column in table.dtype.names},
        lines=table["line"].copy(),
        headers={Column(column): header for column, header in row.description["headers"].items()},
        currency=row.description["currency"] or ("USD" if in_the_us else None),
        restated=row.description["restated"],
        sheet=row.description["sheet"],
        redated=row.description.get("redated", 0),
    )


def save(session: Session, source_id: int, found: Sequence[Series], conversation: str | None = None) -> None:
    """Give `conversation` for a private file, so that its instruments' names stay private."""
    for series in found:
        arrays: dict[str, Any] = {
            "day": series.days,
            "line": series.lines,
            **{str(key): v for key, v in series.columns.items()},
        }
        packed = io.BytesIO()
        np.save(
            packed,
            np.rec.fromarrays(list(arrays.values()), dtype=[(name, array.dtype) for name, array in arrays.items()]),
        )
        description = {
            "nature": series.nature,
            "headers": series.headers,
            "currency": series.currency,
            "restated": series.restated,
            "sheet": series.sheet,
            "redated": series.redated,
            "bare": any(not listing.exchange for listing in series.instrument.listings[:1]),
            "symbol": next((listing.symbol for listing in series.instrument.listings), None),
        }
        company_id = register(session, series.instrument, conversation).id
        session.add(
            SeriesRow(source_id=source_id, company_id=company_id, description=description, rows=packed.getvalue())
        )


def instruments(session: Session) -> list[tuple[int, int]]:
    """The source's id and the company's, for every series."""
    rows = session.execute(select(SeriesRow.source_id, SeriesRow.company_id).order_by(SeriesRow.id))
    return [(row.source_id, row.company_id) for row in rows]
