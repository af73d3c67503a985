"""Measure extraction without labels, on a folder of filings.

    python -m bench.extraction ../shared/data/filings ../shared/data/edgar/companyfacts/CIK0000320193.json

Three checks need no one's judgement: table cells against the values that the same company gave EDGAR, statements
against their own totals, and each year's figures against the next year's filing.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from finance.facts import Fact, Form, Statement
from finance.sources import Kind
from finance.vocabulary import Vocabulary
from ingest.extract import extract
from ingest.extraction import Extraction
from ingest.identity import identify
from ingest.interpret import interpret
from ingest.readers import read
from ingest.tables.anchors import is_plain

MAIN = {Statement.INCOME, Statement.BALANCE, Statement.CASH_FLOW}


@dataclass(frozen=True)
class Filing:
    name: str
    extraction: Extraction
    seconds: float  # of CPU, after the file is read

    @property
    def cells(self) -> list[Fact]:
        return [fact for fact in self.extraction.facts if fact.form is Form.TABLE and fact.statement in MAIN]

    @property
    def figures(self) -> dict[tuple[object, ...], Fact]:
        return {(fact.item, fact.period.key): fact for fact in self.cells if fact.item and is_plain(fact)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filings", type=Path)
    parser.add_argument("company_facts", type=Path)
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    vocabulary = Vocabulary()
    filings = [without_tags(path, vocabulary) for path in sorted(arguments.filings.rglob("*")) if path.is_file()]
    edgar = extract(arguments.company_facts, arguments.company_facts.name, vocabulary)
    checks = {
        "Statement cells that equal EDGAR's": against_edgar(filings, edgar),
        "Annual reports with three statements that balance": complete(filings),
        "Statement figures that the next annual report repeats": repeated(filings),
    }
    for title, results in checks.items():
        outcomes = list(results)
        passed = sum(ok for ok, _ in outcomes)
        print(f"{title}: {passed} of {len(outcomes)} ({passed / max(len(outcomes), 1):.1%})")
        if arguments.misses:
            print("".join(f"    {what}\n" for ok, what in outcomes if not ok), end="")
    print(f"Facts: {sum(len(filing.extraction.facts) for filing in filings):,} from {len(filings)} files")
    print(f"Quarantined tables: {sum(len(filing.extraction.quarantined) for filing in filings)}")
    paged = [filing for filing in filings if filing.extraction.pages]
    pages = sum(filing.extraction.pages or 0 for filing in paged)
    print(f"Pages interpreted in a CPU second: {pages / sum(filing.seconds for filing in paged):.0f}")


def without_tags(path: Path, vocabulary: Vocabulary) -> Filing:
    document = read(path, path.name)
    identity = identify(document, path.name)
    start = time.process_time()
    extraction = interpret(replace(document, tagged=[]), identity, vocabulary)
    return Filing(path.name, extraction, time.process_time() - start)


def against_edgar(filings: list[Filing], edgar: Extraction) -> Iterator[tuple[bool, str]]:
    """A cell must have EDGAR's value, unit and period, and where both name a line item, the same one.

    Companyfacts signs payments as positive, and holds no segments and none of a company's own concepts.
    """
    company = edgar.identity.company
    tagged = defaultdict(set)
    for fact in edgar.facts:
        tagged[fact.period.key, fact.quantity.unit, abs(fact.quantity.value)].add(fact.item)
    periods = {period for period, _, _ in tagged}
    items = Vocabulary().items
    for filing in filings:
        own = filing.extraction.identity.company
        if not (company and own and own.cik == company.cik):
            continue
        for cell in filing.cells:
            if cell.segment or cell.period.key not in periods:
                continue
            # A row of opening balances is filed under its column's period, and tagged at the day before.
            period = own.calendar.opening(cell.period) if "beginning" in cell.label else cell.period
            found = tagged.get((period.key, cell.quantity.unit, abs(cell.quantity.value)), set())
            same = {None, cell.item, items[cell.item].otherwise} if cell.item else found
            yield bool(found & same), f"{filing.name}: {cell.label} | {cell.column} | {cell.quantity.as_printed}"


def complete(filings: list[Filing]) -> Iterator[tuple[bool, str]]:
    """A summary of an annual report has no statements, and is not counted."""
    for filing in filings:
        identity = filing.extraction.identity
        if identity.kind is not Kind.ANNUAL_REPORT or "摘要" in identity.title + filing.name:
            continue
        figures = filing.figures
        assets = [fact for (item, _), fact in figures.items() if item == "total_assets"]
        claims = [figures.get(("liabilities_and_equity", fact.period.key)) for fact in assets]
        balances = assets and all(
            two and one.quantity.value == two.quantity.value for one, two in zip(assets, claims, strict=True)
        )
        found = {fact.statement for fact in figures.values()}
        yield bool(balances and found == MAIN), f"{filing.name}: {sorted(map(str, found))}"


def repeated(filings: list[Filing]) -> Iterator[tuple[bool, str]]:
    """Companies do restate and reclassify, so this stays below 100% however well they are read."""
    by_company = defaultdict(list)
    for filing in filings:
        identity = filing.extraction.identity
        if identity.kind is Kind.ANNUAL_REPORT and identity.company and identity.period:
            by_company[identity.company.name.casefold()].append((identity.period.end, filing.name, filing.figures))
    for reports in by_company.values():
        for (_, _, earlier), (_, name, later) in pairwise(sorted(reports, key=lambda report: report[:2])):
            for key in sorted(earlier.keys() & later.keys(), key=str):
                one, two = earlier[key].quantity, later[key].quantity
                what = f"{name}: {key[0]} {later[key].period.fiscal_year}: {one.as_printed}, then {two.as_printed}"
                yield abs(one).agrees_with(abs(two)), what


if __name__ == "__main__":
    main()
