"""The guidance tracker: each revision, others' estimates and the actual, by line and period. Start at `tracking.py`."""

from query.guidance.records import GuidanceQuery, Guide, Outcome, Revision, Track
from query.guidance.tracking import track

__all__ = ["GuidanceQuery", "Guide", "Outcome", "Revision", "Track", "track"]
