"""Finds the dated table in a grid, and sorts its columns by instrument.

The headings over a column are read as a stack, which covers one header row, a ticker above or below each field,
one column for each instrument, and blocks side by side that each have their own dates.
"""

import re
from dataclasses import dataclass, field

from finance.companies import Company
from finance.names import words
from ingest.series.cells import is_number, looks_dated
from ingest.series.instruments import instrument, is_familiar, named_in
from ingest.series.vendors import is_one_of, role_of, vendors

_DEEPEST_HEADER = 40
_LABELS = ("code", "name", "currency")


@dataclass
class Block:
    """Columns that go together. With a column of codes or names, its rows may be of several instruments."""

    first_row: int
    day: int
    title: str  # all that is written above the table
    instrument: Company | None = None
    columns: dict[str, int] = field(default_factory=dict)  # by role
    headings: dict[str, str] = field(default_factory=dict)  # by role
    unit: str = ""
    macro: bool = False

    @property
    def doubtful(self) -> bool:
        """Whether it is a series only by a heading in capitals, which could as well be a line item."""
        return "bare" in self.columns and not (self.macro or (self.instrument and is_familiar(self.instrument)))


def blocks_in(rows: list[list[str]]) -> list[Block]:
    """None, unless there are dates with prices or readings beside them."""
    start = _first_data_row(rows)
    if start is None:
        return []
    first, days = start
    header = [row for row in rows[:first] if any(row)]
    title = "\n".join(" ".join(filter(None, row)) for row in header if not _heads_columns(row))
    macro = any(is_one_of(cell, "macro_exports") for row in header for cell in row)
    owners = _owners(header)
    blocks: dict[tuple[int, Company | None], Block] = {}
    for column in range(len(rows[0])):
        stack = [row[column] for row in header if row[column]]
        if column in days or not stack:
            continue
        day = max((day for day in days if day < column), default=days[0])
        role, heading, company = _meaning(stack, macro)
        company = company or (owners[column] if owners else None)
        if role and (role != "bare" or any(is_number(row[column]) for row in rows[first:])):
            block = blocks.setdefault((day, company), Block(first, day, title, company, macro=macro))
            role = "adjusted" if role == "close" and role in block.columns and "复权" in heading else role
            block.columns.setdefault(role, column)
            block.headings.setdefault(role, heading)
            block.unit = block.unit or next((cell for cell in stack if cell == "%"), "")
    width = sum(any(row[column] for row in rows[first : first + 5]) for column in range(len(rows[0])))
    found = [block for block in blocks.values() if _has_values(block, width)]
    # Beside a table of prices, a column headed like a ticker is an indicator: MA20, RSI.
    priced = [block for block in found if "bare" not in block.columns]
    return priced or (found if len(found) == len(blocks) and (macro or len(found) + len(days) >= width) else [])


def _owners(header: list[list[str]]) -> list[Company | None]:
    """For each column, from a row of tickers. A ticker stands for the columns up to the next."""
    for row in header:
        codes = [cell for cell in row if _is_code(cell)]
        labelled = role_of(row[0]) == "code"
        if (
            codes
            and not any(role_of(cell) in vendors()["values"] for cell in row)
            and (labelled or len(set(codes)) > 1)
        ):
            written = [cell if cell in codes else "" for cell in row]
            return [instrument(next(filter(None, written[column::-1]), codes[0])) for column in range(len(row))]
    return []


def _first_data_row(rows: list[list[str]]) -> tuple[int, list[int]] | None:
    """Its index, and the columns that hold its dates."""
    headed: set[int] = set()
    for index, row in enumerate(rows[:_DEEPEST_HEADER]):
        days = [column for column, cell in enumerate(row) if looks_dated(cell, column in headed)]
        if index and days and any(is_number(cell) for column, cell in enumerate(row) if column not in days):
            return index, _date_columns(rows, index, days, headed)
        headed |= {column for column, cell in enumerate(row) if role_of(cell) == "day"}
    return None


def _date_columns(rows: list[list[str]], first: int, days: list[int], headed: set[int]) -> list[int]:
    """Several only where they are headed alike: a date of announcement is not the series' own."""
    days = [column for column in days if column in headed] or days
    headings = next((row for row in reversed(rows[:first]) if any(row)), rows[0])
    return [column for column in days if headings[column] == headings[days[0]]]


def _heads_columns(row: list[str]) -> bool:
    return sum(role_of(cell) is not None for cell in row) > 1


def _meaning(stack: list[str], macro: bool) -> tuple[str | None, str, Company | None]:
    """A column's role, the heading that says so, and its instrument where the headings name one."""
    for heading in reversed(stack):
        if (role := role_of(heading)) and role != "day":
            return role, heading, None
    for heading in reversed(stack):
        if joined := _joined_heading(heading):
            return joined
    heading = stack[0] if macro and stack[0] != stack[-1] and not _is_code(stack[-1]) else stack[-1]
    company = instrument(heading) if _is_code(heading) else named_in(heading, surely=True)
    if macro:
        company = instrument(heading) if heading.isascii() and heading.isupper() else Company(heading)
    return ("bare" if company else None), heading, company


def _joined_heading(heading: str) -> tuple[str, str, Company | None] | None:
    """ "AAPL.Close", "Close_AAPL", "AAPL US Equity PX_LAST"."""
    for cut in re.finditer(r"[._ :-]+", heading):
        left, right = heading[: cut.start()], heading[cut.end() :]
        for code, role in ((left, role_of(right)), (right, role_of(left))):
            if role and role in vendors()["values"] and _is_code(code) and not heading.isupper() | heading.islower():
                return role, heading, instrument(code)
    return None


def _is_code(cell: str) -> bool:
    company = instrument(cell)
    if not (company and company.listings) or role_of(cell) or cell.lower() in words("abbreviations"):
        return False
    return cell.isupper() or (cell.isdigit() and len(cell) == 6) or is_familiar(company)


def _has_values(block: Block, width: int) -> bool:
    roles = set(block.columns)
    alone = width <= 2 + len(roles.intersection(_LABELS))
    return bool(
        roles & {"close", "adjusted", "unit_value", "bare"}
        or ("price" in roles and ("open" in roles or alone))
        or ("reading" in roles and alone)
    )
