"""Read a company's guidance from its sentences, lists and tables, as forecast facts that are marked as guidance.

values.py finds the numbers, ranges and sizes in words; clauses.py what each is a value of; timing.py for when.
"""

from ingest.guidance.reading import with_guidance

__all__ = ["with_guidance"]
