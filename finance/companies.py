"""A company, index or fund, and the names that it goes by."""

from dataclasses import dataclass, field

from finance.language import HAN, Language
from finance.periods import FiscalCalendar


@dataclass(frozen=True, slots=True)
class Listing:
    ticker: str
    exchange: str | None = None  # "NYSE", "NASDAQ", "SSE", "SZSE", "HKEX"


@dataclass(frozen=True, slots=True)
class Company:
    name: str  # the legal name
    short_names: tuple[str, ...] = ()  # in either language, best known first
    former_names: tuple[str, ...] = ()
    listings: tuple[Listing, ...] = ()
    cik: int | None = None
    calendar: FiscalCalendar = field(default_factory=FiscalCalendar)
    id: int | None = None  # set by the registry

    def called(self, language: Language) -> str:
        """The name to print for a reader of this language."""
        names = (*self.short_names, self.name)
        return next((name for name in names if bool(HAN.search(name)) == (language == "zh")), names[0])
