"""Filings of fictional companies in the house styles of many industries, drawn as PDFs from the sketches in styles/.

In a sketch, `#` is a centred title, `>` a row of headings, `>>` headings over groups of columns and `---` a new page.
`Label = 12 @item` is a row that prints 1,200, 1,080, 960 ... and must give that line item. `? 1e6 2023FY 2022FY` gives
the scale and the columns' periods, `! item` a line item that must not be found, and `!! ...` the document's identity.
"""

from collections import defaultdict
from decimal import Decimal
from pathlib import Path

import pytest

from ingest.extract import extract
from ingest.tables.anchors import is_plain
from tests.ingest.filings import VOCABULARY
from tests.pdfs import Pdf

SKETCHES = sorted(Path(__file__).with_name("styles").glob("*.txt"))
EDGES = (315, 400, 485, 570)


def cell(value):
    return f"({-value:,})" if value < 0 else f"{value:,}"


def draw(sketch, path):
    """The identity and the figures that the PDF should give."""
    pdf, identity, figures, scale, periods = Pdf(path), None, {}, 1, []
    for line in sketch.read_text(encoding="utf-8").splitlines():
        mark, _, rest = line.partition(" ")
        indent = 50 + 4 * (len(line) - len(line.lstrip()))
        if mark == "---":
            pdf.turn_page()
        elif mark == "!!":
            identity = rest
        elif mark == "!":
            figures |= {(rest, period): set() for period in periods}
        elif mark == "?":
            scale, *periods = rest.split()
        elif mark == "#":
            pdf.line(rest, 297, align="centre", bold=True)
        elif mark == ">":
            pdf.row(*(text.strip() for text in rest.split("|")), edges=EDGES)
        elif mark == ">>":
            headings = rest.split(" | ")
            width = 85 * len(periods) / len(headings)
            for at, heading in enumerate(reversed(headings)):
                pdf.put(EDGES[-1] + 10 - width * (at + 0.5), heading, align="centre")
            pdf.line()
        elif "= " in line:
            label, _, rest = line.rpartition("= ")
            amount, _, item = rest.partition(" @")
            each = "." in amount
            values = [
                Decimal(amount) - Decimal(at) / 100 if each else int(amount) * (100 - 10 * at)
                for at in range(len(periods))
            ]
            pdf.row(label.strip(), *map(cell, values), edges=EDGES, x=indent)
            for period, value in zip(periods, values, strict=True) if item else ():
                figures[item, period] = {abs(value) * (1 if each else Decimal(scale))}
        else:
            pdf.line(line.strip(), indent)
    pdf.save()
    return identity, {key: values for key, values in figures.items() if key[1] != "parent"}


def label_of(period):
    return period and f"{period.fiscal_year}{period.part.value}"


def compare(sketch, path):
    identity, figures = draw(sketch, path)
    extraction = extract(path, path.name, VOCABULARY)
    found = defaultdict(set)
    for fact in filter(is_plain, extraction.facts):
        found[fact.item, label_of(fact.period)].add(abs(fact.quantity.value))
    read = extraction.identity
    tickers = ",".join(listing.ticker for listing in read.company.listings) if read.company else ""
    named = f"{read.kind.value} | {read.company and read.company.name} | {tickers} | {label_of(read.period)}"
    return (named, {key: found[key] for key in figures}), (identity, figures)


@pytest.mark.parametrize("sketch", SKETCHES, ids=lambda sketch: sketch.stem)
def test_a_filing_gives_its_line_items_whatever_its_house_style(sketch, tmp_path):
    found, wanted = compare(sketch, tmp_path / "filing.pdf")
    assert found == wanted
