"""Find the passages that answer a question."""

from query.search.ranking import ANSWERS, Hit, search

__all__ = ["ANSWERS", "Hit", "search"]
