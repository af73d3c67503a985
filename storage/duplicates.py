"""Recognises copies of one story, so that repeating a claim does not corroborate it."""

from datetime import timedelta

import numpy as np
from sqlalchemy import select
from sqlalchemy.orm import Session

from finance.sources import Identity
from storage.packing import IDENTITY, SKETCH
from storage.tables.library import SourceRow

_SHARED = 0.5
_REPRINT_WINDOW = timedelta(days=14)
_RECENT = 2000


def original_of(session: Session, source_id: int, identity: Identity, sketch: bytes) -> int | None:
    """The id of the source that this one repeats, if any. `sketch` is that of its wording."""
    others = select(SourceRow.id, SourceRow.story, SourceRow.identity, SourceRow.sketch).where(
        SourceRow.company_id == (identity.company.id if identity.company else None), SourceRow.id != source_id
    )
    for other in session.execute(others.order_by(SourceRow.id.desc()).limit(_RECENT)):
        if _overlap(sketch, other.sketch) >= _SHARED and _same_occasion(
            identity, IDENTITY.validate_json(other.identity)
        ):
            return int(other.story or other.id)
    return None


def _overlap(one: bytes, other: bytes) -> float:
    first, second = np.frombuffer(one, "<u4"), np.frombuffer(other, "<u4")
    sample = np.union1d(first, second)[:SKETCH]
    return float(np.isin(sample, np.intersect1d(first, second)).mean()) if len(sample) else 0.0


def _same_occasion(one: Identity, other: Identity) -> bool:
    """Each year's report and each quarter's wire story reuse most of the last one's wording."""
    if one.period and other.period and one.period.end != other.period.end:
        return False
    if one.published and other.published and abs(one.published - other.published) > _REPRINT_WINDOW:
        return False
    return one.amendment == other.amendment
