"""The one sentence reader, shared by the planner, the verifier and search."""

from review.reading.mentions import Cue, MetricMention, Reading, Word
from review.reading.reader import items_behind, read

__all__ = ["Cue", "MetricMention", "Reading", "Word", "items_behind", "read"]
