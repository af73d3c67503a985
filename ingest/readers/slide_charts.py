"""The data behind a chart on a slide, as a table, in the scale and form that the chart shows."""

import re
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal, InvalidOperation
from typing import Any

from finance.facts import Place
from finance.period_text import find_periods
from ingest.document import Table, Text
from ingest.readers.tabulation import Span, squeezed, tabulate
from ingest.readers.workbooks.number_formats import displayed

_DISPLAY_UNITS = {
    "hundreds": 2,
    "thousands": 3,
    "tenThousands": 4,
    "hundredThousands": 5,
    "millions": 6,
    "tenMillions": 7,
    "hundredMillions": 8,
    "billions": 9,
    "trillions": 12,
}
_SERIAL_ZERO = date(1899, 12, 30)


def chart_blocks(chart: Any, place: Place, above: list[str]) -> list[Text | Table]:
    """`above` is the text that comes before it on the slide."""
    space = chart._chartSpace
    titles = [squeezed("".join(title.xpath(".//a:t/text() | .//c:v/text()"))) for title in space.xpath(".//c:title")]
    titles = list(filter(None, titles))
    series = [one for one in space.xpath("c:chart/c:plotArea/*/c:ser") if _find(one, "cat") and _find(one, "val")]
    if not series:
        return [Text(title, place) for title in titles]
    names = [" ".join(_find(one, "tx//v/text()")) for one in series]
    is_named = chart.has_legend or not (chart.has_title or space.xpath("c:chart/c:autoTitleDeleted[not(@val='0')]"))
    seen = [*above, *titles]
    # A lone series often keeps the name that it had in the template, or in the chart that it was copied from.
    if len(series) == 1 and not is_named and not (names[0] and names[0].casefold() in " ".join(seen).casefold()):
        names = titles[:1] or above[-1:] or [""]
    categories = _categories(series[0])
    rows = [["", *categories.values()]]
    for name, one in zip(names, series, strict=True):
        values = _values(one)
        rows.append([name, *(values.get(index, "") for index in categories)])
    if not any(map(find_periods, rows[0])):
        rows = [list(column) for column in zip(*rows, strict=True)]
    table = tabulate(([Span(text, at, at, place) for at, text in enumerate(row)] for row in rows), place)
    return [*(Text(title, place, heading=not index) for index, title in enumerate(titles)), *table]


def _find(element: Any, path: str) -> list[Any]:
    """An XPath whose steps are all in the namespace of charts."""
    return list(element.xpath(re.sub(r"(?<![@\w'])([A-Za-z]+)(?![\w('])", r"*[local-name()='\1']", path)))


def _points(element: Any) -> dict[int, str]:
    return {int(point.get("idx")): "".join(_find(point, "v/text()")) for point in _find(element, ".//pt")}


def _categories(series: Any) -> dict[int, str]:
    """Several levels, such as quarters under years, are joined. An outer label is written only where it starts."""
    [cells] = _find(series, "cat")
    inner, *outer = map(_points, _find(cells, ".//lvl") or [cells])
    code = "".join(_find(cells, ".//formatCode/text()"))
    for index, text in inner.items():
        if re.search(r"yy|mmm", code, re.I) and re.fullmatch(r"\d{5}(?:\.0)?", text):
            text = str(_SERIAL_ZERO + timedelta(float(text)))
        elif code:
            text = _shown(text, code, 0) or text
        groups = (level[max(starts)] for level in outer if (starts := [start for start in level if start <= index]))
        inner[index] = " ".join((text, *groups))
    return dict(sorted(inner.items()))


def _values(series: Any) -> dict[int, str]:
    [cells] = _find(series, "val")
    ids = _find(series, "../axId/@val")
    axes = [axis for axis in _find(series, "../../valAx") if _find(axis, "axId/@val")[0] in ids]
    own = "numFmt[@sourceLinked!='1']/@formatCode"
    codes = [
        *_find(series, f"dLbls/{own}"),
        *_find(series, f"../dLbls/{own}"),
        *(code for axis in axes for code in _find(axis, own)),
        *_find(cells, ".//formatCode/text()"),
    ]
    if _find(series, "../grouping[@val='percentStacked']") or _find(series, ".//showPercent[@val='1']"):
        codes = codes[-1:]  # Its axis or labels show shares, which its values are not.
    code = next((code for code in codes if code != "General"), "")
    powers = [_DISPLAY_UNITS.get(unit, 0) for axis in axes for unit in _find(axis, "dispUnits/builtInUnit/@val")]
    power = powers[0] if powers else 0
    return {index: _shown(text, code, power) for index, text in _points(cells).items()}


def _shown(text: str, code: str, power: int) -> str:
    with suppress(InvalidOperation, ValueError):
        return displayed(Decimal(f"{float(text):.15g}").scaleb(-power).normalize(), code)
    return ""
