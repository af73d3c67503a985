"""Which tools each agent is given."""

from graph.tools.comparing import CompareDocuments, ComparePeers, ScreenLibrary, TrackGuidance
from graph.tools.computing import Calculate, ChartSeries, DrawChart
from graph.tools.figures import FindRows, GetTable, MeasureSeries, PointAt, RunQuery
from graph.tools.ledger import Tool
from graph.tools.programs import RunProgram
from graph.tools.reading import ListSources, ListTables, ReadPage, Search, WhatMattered

ToolSet = tuple[type[Tool], ...]

RESEARCH: ToolSet = (
    ListSources,
    WhatMattered,
    ListTables,
    FindRows,
    GetTable,
    RunQuery,
    TrackGuidance,
    Search,
    ReadPage,
    PointAt,
    MeasureSeries,
    Calculate,
    CompareDocuments,
    ComparePeers,
    ScreenLibrary,
)
CHARTS: ToolSet = (DrawChart, ChartSeries)
CODING: ToolSet = (RunQuery, MeasureSeries, Calculate, *CHARTS, RunProgram)
