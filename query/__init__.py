"""Turn typed queries into figures and passages. Nothing here parses a sentence. Start at `executor.py`.

Query ─▶ executor ─▶ cells/        the fact that a source prints, for the period and on the basis asked for
                  └▶ arithmetic/   figures made of those: spans, totals, formulas, changes, and whether they may combine
StatisticQuery ─▶ statistics/      measures of stored series
TableQuery ─▶ tables/              breakdowns and printed tables
GuidanceQuery ─▶ guidance/         forecasts, their revisions and what came of them
PassageQuery ─▶ search/            the passages that answer
"""

from query.executor import conflicts, find, forecasts, metric_name, periods_held
from query.queries import Gap, Lack, Operation, Query

__all__ = ["Gap", "Lack", "Operation", "Query", "conflicts", "find", "forecasts", "metric_name", "periods_held"]
