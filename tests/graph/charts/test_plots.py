from graph.charts import chart
from graph.tasks import Plot
from graph.writing.plots import plots
from graph.writing.rows import Row
from query import Query
from tests.graph.charts.test_figures import DOLLARS, MARGIN, REVENUE, row


def test_a_line_whose_currency_changed_is_drawn_in_its_last_currency(library):
    mixed = [*row("营业收入", DOLLARS, 4 * 10**8), *REVENUE[1:]]
    ((kind, rows),) = plots(Plot.FITTING, [Row(Query(), mixed), Row(Query(), MARGIN)])
    drawn = chart(kind.value, "", [one.figures for one in rows], library.shelf(), "zh")
    assert list(drawn.figures) == [*REVENUE[1:], *MARGIN]
