import random

import pytest

from finance.facts import Place
from finance.periods import FiscalCalendar, Part
from finance.sources import Identity, Kind
from ingest.document import Cell, Document, Row, Table, Text
from ingest.interpret import interpret
from tests.ingest.filings import VOCABULARY

PIECES = (
    """
    |||Total|Net sales|Diluted|Earnings per share:|2024|2023|2025E|December 31,|Three months ended|First quarter|Q3|
    Balance at February 29, 2024|January 1 - January 31|2021-2022|Change|% of total|%|$|—|—%|n/a|0|$000|(in millions)|
    1,200|(35)|12.5%|$2.45|$2.95 - $3.05|Note|本期|上年同期|期初|上年度末/上年同期|调整后|合计|其中：利息|单位：万元|
    减少0.5个百分点|We expect sales of $1 to $2 billion, up 3% and 4% in 2025.|compared with $5|
    Consolidated Balance Sheets
""".replace("\n    ", "")
    .strip()
    .split("|")
)
IDENTITIES = [Identity(), Identity(Kind.INTERIM_REPORT, period=FiscalCalendar().period(2024, Part.Q3), currency="USD")]


def jumble(chance):
    def row(width):
        return Row(tuple(Cell(chance.choice(PIECES), Place(1)) for _ in range(width)), chance.choice((0, 0, 10)))

    blocks = []
    for _ in range(3):
        blocks.append(Text(" ".join(chance.choices(PIECES, k=chance.randint(1, 5))), Place(1), chance.random() < 0.5))
        width = chance.randint(1, 5)
        blocks.append(Table(tuple(row(width) for _ in range(chance.randint(1, 8))), Place(1)))
    return Document(blocks)


@pytest.mark.parametrize("identity", IDENTITIES)
def test_whatever_a_document_holds_every_fact_quotes_its_own_figure(identity):
    chance = random.Random(7)
    facts = [fact for _ in range(80) for fact in interpret(jumble(chance), identity, VOCABULARY).facts]
    assert len(facts) > 250
    assert all(fact.quantity.as_printed in fact.quote for fact in facts)
