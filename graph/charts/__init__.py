"""Charts in one house style: titled, with units and source, and the same bytes for the same data."""

from graph.charts.figures import KINDS, chart

__all__ = ["KINDS", "chart"]
