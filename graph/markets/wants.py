"""What is asked of the stored series."""

from datetime import date
from enum import StrEnum

from finance.companies import Company
from review.claims import Record


class Picture(StrEnum):
    LINE = "line"
    CANDLES = "candles"
    DRAWDOWN = "drawdown"


class MarketWant(Record):
    """One statistic of one instrument, a chart of it, or both."""

    company: Company
    statistic: str = "return"  # a key of finance/statistics.yaml
    start: date | None = None  # None: the statistic's usual span before `end`
    end: date | None = None  # None: the last stored day
    months: int | None = None  # with no start, how far back from the end
    benchmark: Company | None = None  # for beta and correlation; None: the index of the listing's market
    parameters: dict[str, str] = {}  # what the asker set: "risk_free", "window", "days", "dividends"
    picture: Picture | None = None  # where a chart was asked for
