"""A company, index or fund, and the names that it goes by."""

import re
from dataclasses import dataclass, field, replace
from enum import IntEnum

from finance.language import HAN, Language
from finance.names import has_legal_form, name_key
from finance.periods import FiscalCalendar

_EXCHANGES = {"SH": "SSE", "SS": "SSE", "SZ": "SZSE", "BJ": "BSE", "HK": "HKEX", "OF": "FUND", "US": "US"}
_US_EXCHANGES = {"NYSE", "NASDAQ", "AMEX", "CBOE", "OTC", "US"}
_AFFIXED = re.compile(rf"(\w+)\.({'|'.join(_EXCHANGES)})|(SH|SZ|BJ|HK)\.?(\d+)")


@dataclass(frozen=True, slots=True)
class Listing:
    ticker: str
    exchange: str | None = None  # "NYSE", "NASDAQ", "SSE", "SZSE", "BSE", "HKEX"; "FUND", "INDEX", "FRED"

    @classmethod
    def parse(cls, text: str) -> "Listing":
        """From "NASDAQ:AAPL", "600519.SH", "sz000001" or a bare ticker."""
        exchange, _, ticker = "".join(text.upper().split()).rpartition(":")
        if affixed := _AFFIXED.fullmatch(ticker):
            ticker, exchange = affixed[1] or affixed[4], affixed[2] or affixed[3]
        exchange = _EXCHANGES.get(exchange, exchange)
        return cls(ticker.lstrip("0").zfill(4) if exchange == "HKEX" else ticker, exchange or None)

    @property
    def market(self) -> str | None:
        """Within a market a ticker means one thing, and stays when a share moves between exchanges."""
        return "US" if self.exchange in _US_EXCHANGES else self.exchange

    @property
    def symbol(self) -> str:
        """The ticker without the punctuation and padding in which vendors differ."""
        symbol = re.sub(r"\W", "", self.ticker).lower()
        return symbol.lstrip("0").zfill(4) if self.exchange == "HKEX" else symbol

    def may_be(self, other: "Listing") -> bool:
        return self.symbol == other.symbol and (self.market == other.market or not (self.market and other.market))


class CalendarBasis(IntEnum):
    """How a company's fiscal calendar came to be known. A better basis replaces a worse one."""

    ASSUMED = 0
    INFERRED = 1  # from a year end or a quarter, with no word on what the company calls the year
    STATED = 2
    BY_HAND = 3


@dataclass(frozen=True, slots=True)
class Company:
    name: str  # the legal name, or the ticker until a name is known
    short_names: tuple[str, ...] = ()  # in either language, best known first
    former_names: tuple[str, ...] = ()
    listings: tuple[Listing, ...] = ()
    cik: int | None = None
    calendar: FiscalCalendar = field(default_factory=FiscalCalendar)
    id: int | None = None  # set by the registry
    tax_id: str | None = None  # from the cover of a US filing; it outlasts a change of name
    calendar_basis: CalendarBasis = CalendarBasis.ASSUMED
    conversation: str | None = None  # where it is known only from that conversation's private uploads

    def called(self, language: Language) -> str:
        """The name to print for a reader of this language."""
        names = (*self.short_names, self.name)
        return next((name for name in names if bool(HAN.search(name)) == (language == "zh")), names[0])

    @property
    def named(self) -> bool:
        """Whether more is known than a ticker."""
        return not any(Listing.parse(self.name).symbol == listing.symbol for listing in self.listings)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name,) * self.named + self.short_names + self.former_names

    def shares_a_listing(self, other: "Company") -> bool:
        return any(mine.may_be(theirs) for mine in self.listings for theirs in other.listings)

    def shares_a_name(self, other: "Company") -> bool:
        """Two legal names must agree in full: Target Corporation is not Target Group Inc., though both are Target."""
        mine, theirs = ({name_key(name) for name in company.names} for company in (self, other))
        if has_legal_form(self.name) and has_legal_form(other.name) and self._script == other._script:
            return not self._legal_keys.isdisjoint(other._legal_keys)
        return name_key(self.name) in theirs or name_key(other.name) in mine

    def is_same(self, other: "Company") -> bool:
        """Exact identifiers decide where both have them, and names only after that."""
        if self.cik and other.cik:
            return self.cik == other.cik
        if self.tax_id and other.tax_id:
            return self.tax_id == other.tax_id or (self.shares_a_name(other) and self.shares_a_listing(other))
        shared = [(a, b) for a in self.listings for b in other.listings if a.may_be(b)]
        # Six digits with no exchange may be a share, an index and a fund.
        if any(not a.ticker.isdigit() or (a.exchange and b.exchange) for a, b in shared):
            return True
        if shared:
            return not (self.named and other.named) or self.shares_a_name(other)
        rival_codes = any(
            a.ticker.isdigit() and len(a.ticker) == len(b.ticker) and b.ticker.isdigit()
            for a in self.listings
            for b in other.listings
        )
        return not rival_codes and self.shares_a_name(other)

    def merged(self, other: "Company") -> "Company":
        """What both say of one company. This one's word stands wherever the other's is no better."""
        renamed = name_key(self.name) in map(name_key, other.former_names)
        first, second = (other, self) if renamed or other._name_rank > self._name_rank else (self, other)
        former = _distinct(*first.former_names, *second.former_names)
        spare = (second.name,) if second.named and name_key(second.name) != name_key(first.name) else ()
        listings = list(self.listings)
        for listing in other.listings:
            index = next((index for index, mine in enumerate(listings) if mine.may_be(listing)), len(listings))
            if index == len(listings) or listings[index].exchange in (None, "US"):
                listings[index : index + 1] = [listing]
        dated = max(self, other, key=lambda company: (company.calendar_basis, company.calendar != FiscalCalendar()))
        return replace(
            self,
            name=first.name,
            short_names=_distinct(*first.short_names, *second.short_names, *spare),
            former_names=former,
            listings=tuple(listings),
            cik=self.cik or other.cik,
            tax_id=self.tax_id or other.tax_id,
            calendar=dated.calendar,
            calendar_basis=dated.calendar_basis,
        )

    @property
    def _name_rank(self) -> tuple[bool, ...]:
        return self.named, has_legal_form(self.name), not self.name.isupper()

    @property
    def _script(self) -> bool:
        return bool(HAN.search(self.name))

    @property
    def _legal_keys(self) -> set[str]:
        return {name_key(name) for name in (*self.former_names, *filter(has_legal_form, self.names))}


def _distinct(*names: str) -> tuple[str, ...]:
    spellings: dict[tuple[str, bool], str] = {}
    for name in names:
        spellings.setdefault((name_key(name), has_legal_form(name)), name)
    return tuple(spellings.values())
