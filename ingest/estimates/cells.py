"""Each number of a sheet, with all the words that describe it: those of its row, its column and the titles above."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePath

from finance.errors import BadInput
from finance.facts import Place
from finance.period_text import find_periods
from finance.quantity_text import parse_cell
from ingest.cues import says
from ingest.readers.formats import SHEETS
from ingest.readers.grids import read_grids
from ingest.readers.respelling import respelt
from ingest.readers.workbooks.grid import Grid
from ingest.readers.workbooks.number_formats import as_displayed

LARGEST = 1 << 20  # bytes
ROLES = ("company", "author", "segment", "day", "period", "unit", "remark")

_MOST_LINES = 40  # of one company; a sheet with more is a model, with its history
_BLANK = re.compile(r"[-–—]+|n/?a|n\.a\.|nan|#\S+", re.I)
_YEAR = re.compile(r"20[0-4]\d[AEFaef]?")


@dataclass(frozen=True, slots=True)
class Entry:
    value: str
    place: Place
    quote: str
    own: tuple[str, ...]  # the words of its row, and then of its column
    around: tuple[str, ...]  # its section's heading, the titles, and the names of its sheet and file
    roles: dict[str, str]  # the cells of its row whose columns say what they hold


def entries_in(path: Path, name: str) -> list[Entry]:
    """Empty where the file is something else."""
    if not name.lower().endswith(SHEETS) or path.stat().st_size > LARGEST:
        return []
    try:
        grids = [grid if grid.separator else as_displayed(grid) for grid in read_grids(path, name)[0]]
    except BadInput:
        return []
    stem = PurePath(name).stem.replace("_", " ")
    texts = [
        stem,
        *(text for grid in grids for row in ([grid.name], *grid.rows[:12]) for text in row if len(text) < 80),
    ]
    if not any(map(names_an_estimator, texts)):
        return []
    entries = [entry for grid in grids for entry in _entries(respelt(grid), stem)]
    companies = {entry.roles.get("company") for entry in entries}
    is_short = len({entry.own[:1] for entry in entries}) <= _MOST_LINES * len(companies)
    return entries if is_short and all(map(_is_accounted_for, entries)) else []


def _is_accounted_for(entry: Entry) -> bool:
    """Statements with one column or sheet of estimates are read as statements."""
    named = any(map(names_an_estimator, (*entry.own, *entry.around))) or "author" in entry.roles
    return named or any(says("no_estimate", text) for text in entry.own) or not any(map(_is_a_measure, entry.own))


def names_an_estimator(text: str) -> bool:
    return any(says(name, text) for name in ("consensus", "house_view", "estimating"))


def _entries(grid: Grid, stem: str) -> Iterator[Entry]:
    titles: list[str] = []
    headers: list[list[str]] = []
    above: list[str] = []  # the last row of numbers, since a company or a metric is often written once for several
    section = ""
    for number, row in enumerate(grid.rows):
        filled = [text for text in row if text]
        roles = [_role(text) for text in headers[-1]] if headers else [""] * len(row)
        values = [at for at, text in enumerate(row) if parse_cell(text) and not roles[at] and not _is_a_year(at, row)]
        if headers and values:
            first = row.index(filled[0])
            above = [*above[:first], *row[first:]] if above and first < values[0] else row
            worded = [at for at, text in enumerate(above) if _is_words(text) and not roles[at] and at not in values]
            worded = [at for at in worded if at < values[0]] or worded
            corner = [header[at] for header in headers for at in worded[:1]]
            around = tuple(filter(None, (section, *corner, *reversed(titles), grid.name, stem)))
            for at in values:
                place = Place(lines=(number + 1,) * 2) if grid.separator else Place(address=grid.address(number, at))
                own = (*(above[each] for each in worded), *_column(headers, at))
                yield Entry(row[at], place, " | ".join(filled), own, around, _held(above, roles))
        elif len(filled) > 1 and _is_a_header(filled, any(roles)):
            headers, above = [*([] if above else headers), row], []
        elif filled and not headers:
            titles.append(" ".join(dict.fromkeys(filled)))
        elif len(set(filled)) == 1:
            section = filled[0]
        elif len(filled) > 1 and not (above or any(roles)):
            headers.append(row)


def _is_words(text: str) -> bool:
    return bool(text) and not _BLANK.fullmatch(text)


def _is_a_header(filled: list[str], under_roles: bool) -> bool:
    """Under a header of roles, a row with a period and no number is only an entry whose value is missing."""
    says_what = any(names_an_estimator(text) or find_periods(text) for text in filled[1:])
    return any(map(_role, filled)) or (says_what and not under_roles and all(map(_is_words, filled)))


def _role(header: str) -> str:
    return next((role for role in ROLES if says(f"holds_{role}", header)), "")


def _is_a_year(at: int, row: list[str]) -> bool:
    """As a row's label, or in a header whose only numbers are years."""
    is_label = not any(row[:at]) or row[at][-1].isalpha()
    return bool(_YEAR.fullmatch(row[at])) and (
        is_label
        or (all(_YEAR.fullmatch(one) for one in row if parse_cell(one)) and not any(map(_is_a_measure, row[:at])))
    )


def _is_a_measure(text: str) -> bool:
    return says("guided_measure", text)


def _column(headers: list[list[str]], at: int) -> list[str]:
    """An upper header stands over the blank cells to its right too."""
    upper = (next(filter(None, reversed(header[1 : at + 1])), "") for header in headers[:-1])
    return [text for text in (headers[-1][at], *upper) if text]


def _held(row: list[str], roles: list[str]) -> dict[str, str]:
    """A year and a quarter, or a currency and a scale, are read together. Of a name and a ticker, the first serves."""
    held: dict[str, list[str]] = {}
    for role, text in zip(roles, row, strict=True):
        if role and text:
            held.setdefault(role, []).append(text)
    return {role: texts[0] if role == "company" else " ".join(texts) for role, texts in held.items()}
