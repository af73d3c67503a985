"""Tools that make figures and charts out of other figures."""

import ast
from collections import defaultdict
from datetime import date
from typing import Literal

from pydantic import Field

from finance.errors import BadInput
from finance.formulas import Undefined, names_in, parse
from graph.tools.built_in import Result, chart_prices, draw_chart
from graph.tools.figures import Name, market_query
from graph.tools.ledger import Ledger, Tool
from graph.tools.text_checks import check_name
from graph.writing.sentences import printed, title_of
from query.executor import calculate
from query.figures import Figure
from query.statistics.queries import Picture
from review.exports.spans import span_of

_CONSTANTS = {*range(1, 13), 100, 360, 365}


class Calculate(Tool):
    """Work out a figure from others, where run_query has no such metric. Units are kept, so never multiply by 100
    or rescale."""

    expression: str = Field(
        max_length=300,
        description="Handles with + - * / ** abs() percent() days(), such as percent(f1 / f2) or (f1 + f2) / 2",
    )
    name: Name

    def run(self, ledger: Ledger) -> str:
        expression = self.expression.replace("{", "").replace("}", "")
        try:
            inputs = {handle: ledger.get(handle, Figure) for handle in names_in(expression)}
        except Undefined as error:
            raise BadInput(f"{error}.") from error
        constants = {node.value for node in ast.walk(parse(expression)) if isinstance(node, ast.Constant)}
        if not inputs or not constants <= _CONSTANTS:
            raise BadInput("Use handles. The only constants are 1 to 12, 100, 360 and 365.")
        check_name(self.name, ledger, " ".join(figure.metric for figure in inputs.values()))
        return ledger.tell(Result.of(calculate(expression, inputs, self.name, ledger.shelf, ledger.language)))


class DrawChart(Tool):
    """Chart figures that you have. Those with one company and name make one series, and code writes the title."""

    figures: list[str] = Field(min_length=2, max_length=60, description="Their handles")
    kind: Literal["line", "bar", "bar_and_line", "peers"] = Field(description="peers ranks companies on one metric")

    def run(self, ledger: Ledger) -> str:
        figures = [printed(ledger.get(handle, Figure), ledger.language) for handle in dict.fromkeys(self.figures)]
        places = {(figure.company, figure.metric.lower(), figure.period.key) for figure in figures}
        if len(places) < len(figures) or any(span_of(figure).first != figure.period for figure in figures):
            raise BadInput("Each point must be the figure of one period, and a series has one point for each.")
        series = defaultdict[object, list[Figure]](list)
        for figure in sorted(figures, key=lambda figure: figure.period.end):
            series[figure.company, figure.metric.lower()].append(figure)
        title = title_of(figures, ledger.language)
        try:
            return ledger.tell(draw_chart(self.kind, title, list(series.values()), ledger.shelf, ledger.language))
        except ValueError as error:
            raise BadInput(str(error)) from error


class ChartSeries(Tool):
    """Chart stored price, fund, index or macro series over time. It needs no figures."""

    instruments: list[str] = Field(min_length=1, max_length=6, description="Names or tickers")
    picture: Picture = Picture.LINE
    yoy: bool = Field(False, description="Draw the change on the year in place of the level, as is usual for CPI")
    start: date | None = Field(
        None, description="Leave it out for twelve months before the end, or five years with yoy"
    )
    end: date | None = None

    def run(self, ledger: Ledger) -> str:
        statistic = "yoy" if self.yoy else "return"
        queries = (market_query(name, statistic, self.start, self.end, ledger) for name in self.instruments)
        pictured = [query.model_copy(update={"picture": self.picture}) for query in queries]
        return ledger.tell(chart_prices(pictured, ledger.shelf, ledger.language))
