"""The tools of the built-in agents. Each takes one typed query and gives a `Result`."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import JsonValue

from finance.language import Language
from graph import charts, markets
from graph.answering.answers import answers
from graph.changes.comparing import differences
from graph.changes.wording import say as say_of_changes
from graph.quoting.scanning import mentions
from graph.quoting.story import what_mattered
from graph.tasks import Compare, Forecasts, Quote, Scan, Search
from query import Gap, Lack, Query, find, forecasts
from query.figures import Figure
from query.guidance import GuidanceQuery, Track, track
from query.statistics.queries import MarketQuery
from query.tables import Table, TableQuery, table_of
from review.drafts import Chart
from storage.shelf import Shelf


@dataclass(frozen=True, slots=True)
class Result:
    figures: tuple[Figure, ...] = ()
    quotes: tuple[Quote, ...] = ()
    charts: tuple[Chart, ...] = ()
    gap: str = ""
    lack: Lack | None = None
    table: Table | None = None
    tracks: tuple[Track, ...] = ()

    @classmethod
    def of(cls, found: Figure | Gap) -> "Result":
        return cls(gap=found.text, lack=found.lack) if isinstance(found, Gap) else cls(figures=(found,))

    def summary(self) -> JsonValue:
        figures = [
            f"{one.metric} {one.period.end}: {one.quantity.value} {one.quantity.unit.code}" for one in self.figures
        ]
        quotes = [f"{quote.evidence.source}: {quote.evidence.quote}" for quote in self.quotes]
        cited = [*(item for one in self.figures for item in one.evidence), *(quote.evidence for quote in self.quotes)]
        cited += [guide.evidence for one in self.tracks for guide in one.guidance]
        read = sorted({item.fingerprint for item in cited})  # The snapshot takes its sources from these.
        return self.gap or [*figures, *quotes, *(chart.png for chart in self.charts), *read]


def look_up(query: Query, shelf: Shelf, language: Language) -> Result:
    return Result.of(find(query, shelf, language))


def list_forecasts(wanted: Forecasts, shelf: Shelf, language: Language) -> Result:
    return Result(figures=tuple(forecasts(wanted.query, shelf, language)))


def track_guidance(query: GuidanceQuery, shelf: Shelf, language: Language) -> Result:
    tracks = tuple(track(query, shelf, language))
    return Result(figures=tuple(figure for one in tracks for figure in one.figures), tracks=tracks)


def read_table(query: TableQuery, shelf: Shelf, language: Language) -> Result:
    found = table_of(query, shelf, language)
    return Result.of(found) if isinstance(found, Gap) else Result(figures=found.figures, table=found)


def search_passages(search: Search, shelf: Shelf, language: Language) -> Result:
    found = answers(search, shelf)
    table = read_table(found.table, shelf, language) if found.table else Result()
    return Result(figures=table.figures, quotes=found.quotes, table=table.table)


def scan_sources(scan: Scan, shelf: Shelf, language: Language) -> Result:
    return Result(quotes=what_mattered(scan, shelf, language) if scan.roles else mentions(scan, shelf))


def compare_sources(wanted: Compare, shelf: Shelf, language: Language) -> Result:
    quotes = differences(wanted, shelf)
    return Result(gap=say_of_changes("no_risk_section", language)) if quotes is None else Result(quotes=quotes)


def measure_prices(query: MarketQuery, shelf: Shelf, language: Language) -> Result:
    return Result.of(markets.measure(query, shelf, language))


def chart_prices(queries: Sequence[MarketQuery], shelf: Shelf, language: Language) -> Result:
    return Result(charts=tuple(markets.draw(queries, shelf, language)))


def draw_chart(kind: str, title: str, series: Sequence[Sequence[Figure]], shelf: Shelf, language: Language) -> Result:
    return Result(charts=(charts.chart(kind, title, series, shelf, language),))
