"""A fictional company's call, read as `add` would read it."""

from datetime import date

from finance.facts import Place
from finance.sources import Identity, Kind
from ingest.document import Document, Text
from ingest.interpret import interpret
from tests.stock import BRINDLE


def hold_call(library, month, *turns, company=BRINDLE, year=2024, period=None, kind=Kind.TRANSCRIPT, **identity):
    """Each turn is a speaker and their words."""
    blocks = [Text(text, Place(lines=(n, n)), speaker=speaker) for n, (speaker, text) in enumerate(turns, 1)]
    currency = "USD" if company.name.isascii() else "CNY"
    identity = Identity(kind, company, period, date(year, month, 20), currency=currency, **identity)
    extraction = interpret(Document(blocks), identity, library.vocabulary)
    return library.store(f"{kind}-{year}-{month}.txt", repr(extraction).encode(), extraction)
