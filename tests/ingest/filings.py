"""Small filings of a fictional company, read from Markdown."""

from datetime import date
from textwrap import dedent

from finance.companies import Company
from finance.language import language_of
from finance.periods import FiscalCalendar, Part
from finance.sources import Identity, Kind
from finance.vocabulary import Vocabulary
from ingest.interpret import interpret
from ingest.readers.markdown import parse_markdown

VOCABULARY = Vocabulary()
MILLION = 1_000_000

INCOME = """
    # Consolidated Statements of Income
    (in millions, except per share amounts)

    | Years ended December 31, | 2024 | 2023 |
    |---|---|---|
    | Net sales | $4,200 | $3,900 |
    | Cost of sales | 2,500 | 2,400 |
    | Gross profit | 1,700 | 1,500 |
    | Research and development | 400 | 380 |
    | Operating income | 1,300 | 1,120 |
    | Provision for income taxes | 300 | 250 |
    | Net income | $1,000 | $870 |
    | Earnings per share: | | |
    | Basic | $2.50 | $2.18 |
    | Diluted | $2.45 | $2.12 |
    | Shares used in computing earnings per share: | | |
    | Basic | 400 | 399 |
    | Diluted | 408 | 410 |
"""


def read(*texts, kind=Kind.ANNUAL_REPORT, year=2024, part=Part.YEAR, calendar=None, issuer=None, speaker=None):
    text = "\n\n".join(map(dedent, texts))
    calendar, language = calendar or FiscalCalendar(), language_of(text)
    period = calendar.period(year, part)
    identity = Identity(
        kind,
        Company("Harrowgate Tools, Inc.", ("Harrowgate",), calendar=calendar),
        period,
        published=date.fromordinal(period.end.toordinal() + 30),
        issuer=issuer,
        language=language,
        currency="CNY" if language == "zh" else "USD",
    )
    document = parse_markdown(text)
    if speaker:
        document.blocks = [type(block)(block.text, block.place, speaker=speaker) for block in document.blocks]
    return interpret(document, identity, VOCABULARY)


def read_fragment(text):
    return interpret(parse_markdown(dedent(text)), Identity(), VOCABULARY)


def printed(extraction, as_printed):
    """The one fact that is printed so."""
    [fact] = [fact for fact in extraction.facts if fact.quantity.as_printed == as_printed]
    return fact


def when(fact):
    return fact.period.fiscal_year, fact.period.part
