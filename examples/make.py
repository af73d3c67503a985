"""Writes examples/library again, byte for byte: `python -m examples.make`."""

from pathlib import Path

from examples import qinglan, quillon, quillon_quarter
from examples.prices import write_prices


def make(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for year in (2023, 2024):
        quillon.annual_report(year, folder / f"quillon-{year}-annual-report.pdf")
    quillon_quarter.release(folder / "quillon-2025-q1-release.pdf")
    quillon_quarter.call(folder / "quillon-2025-q1-call.txt")
    quillon_quarter.broker_note(folder / "fernhollow-note-on-quillon.pdf")
    qinglan.annual_report(folder / "qinglan-2024-annual-report.pdf")
    write_prices(folder)


if __name__ == "__main__":
    make(Path(__file__).parent / "library")
