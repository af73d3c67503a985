"""Find the passages that answer a question: `scope.py`, then `recall.py` and `pointers.py`, then `ranking.py`."""

from query.search.ranking import ANSWERS, Hit, search

__all__ = ["ANSWERS", "Hit", "search"]
