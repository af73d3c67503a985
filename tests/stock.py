"""Sources about fictional companies, already read, to fill a library with."""

from datetime import date
from decimal import Decimal

from finance.companies import Company
from finance.facts import Fact, Place
from finance.language import language_of
from finance.periods import FiscalCalendar
from finance.quantities import Dimension, Quantity, Unit
from finance.sources import Identity, Kind, Passage
from ingest.extraction import Extraction

BRINDLE = Company("Brindlemoor Pumps Inc.", ("Brindlemoor",))
QUILLON = Company("Quillon Textiles Inc.", ("Quillon",))
LANXI = Company("澜溪泵业股份有限公司", ("澜溪泵业",))


def fact(label, value, year=2023, page=1, **fields):
    quantity = Quantity(Decimal(value), Unit(Dimension.MONEY, "USD"), str(value), Decimal(1))
    return Fact(label, quantity, FiscalCalendar().period(year), Place(page), f"{label} | {value}", **fields)


def shelve(
    library, name, pages=(), facts=(), *, company=BRINDLE, year=2023, conversation=None, owner="ada", **identity
):
    """Each of `pages` is a passage, or the text of the next page."""
    passages = [Passage(page, Place(n)) if isinstance(page, str) else page for n, page in enumerate(pages, 1)]
    usual = {
        "kind": Kind.ANNUAL_REPORT,
        "period": FiscalCalendar().period(year),
        "published": date(year + 1, 2, 20),
        "language": language_of(" ".join(passage.text for passage in passages)),
    }
    extraction = Extraction(Identity(company=company, **usual | identity), len(pages), passages, list(facts))
    return library.store(name, repr(extraction).encode(), extraction, conversation=conversation, owner=owner)
