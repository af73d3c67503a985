"""The guidance tracker: for each metric and period, every revision, others' estimates, and the actual."""

from query.guidance.records import GuidanceQuery, Guide, Outcome, Revision, Track
from query.guidance.tracking import track

__all__ = ["GuidanceQuery", "Guide", "Outcome", "Revision", "Track", "track"]
