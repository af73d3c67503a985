"""A source is of one company, so a sheet that covers several becomes a sheet for each."""

import csv
from pathlib import Path

from finance.errors import BadInput
from ingest.cues import without
from ingest.estimates.cells import LARGEST, Entry, entries_in, names_an_estimator
from ingest.readers.decoding import decode
from ingest.readers.formats import SHEETS, WORKBOOKS

_HEADERS = {
    "company": "Company",
    "author": "Source",
    "segment": "Segment",
    "day": "As of",
    "period": "Period",
    "unit": "Unit",
}


def may_name_companies(name: str, content: bytes) -> bool:
    """A cheap test, to spare most files a process. A workbook shows nothing until it is opened."""
    if not name.lower().endswith(SHEETS) or len(content) > LARGEST:
        return False
    try:
        return name.lower().endswith(WORKBOOKS) or names_an_estimator(
            f"{name} {decode(content)[:2000]}".replace("_", " ")
        )
    except BadInput:
        return False


def by_company(path: Path, name: str, folder: Path) -> list[tuple[str, Path]]:
    """Each company that a column names, with the file that holds its estimates."""
    groups: dict[str, list[Entry]] = {}
    for entry in entries_in(path, name):
        groups.setdefault(entry.roles.get("company", ""), []).append(entry)
    groups.pop("", None)
    return [
        (
            without(company, "terminal_suffix") if "equity" in company.lower() or company.isupper() else company,
            _written(own, folder / str(at)) if len(groups) > 1 else path,
        )
        for at, (company, own) in enumerate(groups.items())
    ]


def _written(entries: list[Entry], path: Path) -> Path:
    """One number a row, with its words as they were and the place that it came from."""
    width = max(len(entry.own) for entry in entries)
    with path.open("w", newline="", encoding="utf-8-sig") as file:
        writer, around = csv.writer(file), None
        for entry in entries:
            if entry.around != around:
                around = entry.around
                writer.writerow([" | ".join(around)])
                writer.writerow([*_HEADERS.values(), *["Line"] * width, "Value", "Notes"])
            place = entry.place.address or f"line {(entry.place.lines or [''])[0]}"
            words = [*entry.own, *[""] * (width - len(entry.own))]
            writer.writerow([*(entry.roles.get(role, "") for role in _HEADERS), *words, entry.value, place])
    return path
