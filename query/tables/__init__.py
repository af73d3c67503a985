"""Tables of cited figures.

queries.py   what is asked for, and what comes back
views.py     the tables that a source offers: each whole, each block of rows, and each line item by its parts
parts.py     the breakdowns whose parts make up the company's figure
grids.py     runs a query
"""

from query.tables.grids import table_of
from query.tables.parts import Breakdown, breakdowns
from query.tables.queries import By, Table, TableQuery

__all__ = ["Breakdown", "By", "Table", "TableQuery", "breakdowns", "table_of"]
