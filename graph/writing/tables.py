"""Rows of figures as tables."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal

from finance.language import Language
from finance.periods import DRIFT_DAYS, Period
from finance.printing import show_period
from finance.quantities import NUMBER, Dimension
from graph.writing.note import abbreviated, rounded_move
from graph.writing.rows import Row
from graph.writing.sentences import TENFOLD, move_of, printed, printed_move, title_of
from graph.writing.wording import capitalised, say
from query.figures import Figure
from review.drafts import Cell, Exhibit

_IN_YI = re.compile(r"[\d,.]+亿")
_SCALES = {"million": 10**6, "billion": 10**9, "万": 10**4, "亿": 10**8}
_AMOUNT = re.compile(r"(?P<sign>-?)(?P<currency>[^\d-]*)(?P<number>[\d,.]+)(?P<scale>\D*)")


def tabulate(rows: Sequence[Row], language: Language, title: str = "") -> Exhibit:
    """Periods run across. Where each company has one period, the companies run across instead."""
    figures = [figure for row in rows for figure in row.figures]
    in_note, title = bool(title), title or title_of(figures, language)
    companies = list(dict.fromkeys(row.last.company for row in rows))
    if len(companies) > 1 and all(len(row.figures) == 1 for row in rows):
        return _by_company(rows, title, language)
    return _by_period(rows, title, language, named=len(companies) > 1, in_note=in_note)


def cell(figure: Figure | None, language: Language) -> Figure | str:
    return printed(figure, language) if figure else say("blank", language)


def compacted(exhibit: Exhibit, language: Language, in_note: bool = False) -> Exhibit:
    """Move a row's shared currency and scale into its label. This is done after verification.

    In a note, the unit of most rows stands once, in the corner.
    """
    rows = [_compacted(row, language) for row in map(_evened, _in_one_scale(exhibit.rows))]
    units = Counter(unit for unit, _ in rows if unit)
    # A bare count would read as an amount in the corner's unit.
    counts = any(isinstance(one, Figure) and one.quantity.unit == NUMBER for row in exhibit.rows for one in row)
    usual = units.most_common(1)[0][0] if in_note and units and not (exhibit.header[0] or counts) else ""
    named = abbreviated if in_note else str
    body = tuple(
        row if unit in ("", usual) else (say("in_unit", language, label=row[0], unit=named(unit)), *row[1:])
        for unit, row in rows
    )
    return exhibit.model_copy(update={"header": (named(usual) or exhibit.header[0], *exhibit.header[1:]), "rows": body})


def _in_one_scale(rows: Sequence[tuple[Cell, ...]]) -> Sequence[tuple[Cell, ...]]:
    """A small company's Chinese table would mix 亿 with 万. It is all in 万, where its figures are that exact."""
    cells = [one for row in rows for one in row if isinstance(one, Figure)]
    large = [one for one in cells if one.quantity.unit.dimension is Dimension.MONEY and _IN_YI.search(one.shown)]
    exact = all(one.quantity.step <= 100 and abs(one.quantity.value) < 10**10 for one in large)
    if not (exact and any("万" in one.shown and one.quantity.unit.dimension is Dimension.MONEY for one in cells)):
        return rows

    def in_wan(one: Figure) -> Figure:
        amount = (abs(one.quantity.value) / 10**4).quantize(Decimal("0.01"), ROUND_HALF_UP)
        return one.model_copy(update={"shown": _IN_YI.sub(f"{amount:,}万", one.shown)})

    return [tuple(in_wan(one) if isinstance(one, Figure) and one in large else one for one in row) for row in rows]


def _evened(row: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """A row's smaller amounts in the scale of its largest, so that "$0" does not stand beside "$2,000 million"."""
    amounts = [one for one in row if isinstance(one, Figure) and one.quantity.unit.dimension is Dimension.MONEY]
    top = max(amounts, key=lambda one: abs(one.quantity.value), default=None)
    model = _AMOUNT.fullmatch(top.shown) if top else None
    if not (top and model and (scale := _SCALES.get(model["scale"].strip().removesuffix("元")))):
        return row

    def evened(one: Figure) -> Figure:
        own = _AMOUNT.fullmatch(one.shown)
        if not own or own["scale"] == model["scale"] or one.quantity.unit != top.quantity.unit:
            return one
        amount = (abs(one.quantity.value) / scale).quantize(Decimal("0.01"), ROUND_HALF_UP)
        if one.quantity.value and amount < Decimal("0.1"):  # It would lose its digits.
            return one
        number = f"{amount:,}" if one.quantity.value else "0"
        return one.model_copy(update={"shown": f"{own['sign']}{model['currency']}{number}{model['scale']}"})

    return tuple(evened(one) if isinstance(one, Figure) and one in amounts else one for one in row)


def _compacted(row: tuple[Cell, ...], language: Language) -> tuple[str, tuple[Cell, ...]]:
    figures = {place: one for place, one in enumerate(row) if isinstance(one, Figure)}
    shown = {place: one.shown.replace(say("points", language), say("pp", language)) for place, one in figures.items()}
    amounts = {
        place: _AMOUNT.fullmatch(one.shown)
        for place, one in figures.items()
        if one.quantity.unit.dimension is Dimension.MONEY
    }
    units = {" ".join(f"{match['currency']}{match['scale']}".split()) if match else "" for match in amounts.values()}
    of_a_company = any(row[0] == one.company for one in figures.values())  # Its name takes no unit.
    unit = units.pop() if len(units) == 1 and not of_a_company else ""
    shown |= {place: match["sign"] + match["number"] for place, match in amounts.items() if match and unit}
    return unit, tuple(
        figures[place].model_copy(update={"shown": shown[place]}) if place in shown else one
        for place, one in enumerate(row)
    )


def _by_period(rows: Sequence[Row], title: str, language: Language, named: bool, in_note: bool) -> Exhibit:
    figures = sorted((figure for row in rows for figure in row.figures), key=lambda figure: figure.period.end)
    flows: dict[object, Period] = {figure.period.key: figure.period for figure in figures if not figure.period.instant}
    # A balance stands under the span that it closes, so that a year is one column.
    closed = {period.end: key for key, period in flows.items()}

    def column(period: Period) -> object:
        return closed.get(period.end, period.key) if period.instant else period.key

    columns = {column(figure.period): flows.get(column(figure.period), figure.period) for figure in figures}
    moves: dict[str, list[Figure | None]] = {"change": [], "on_quarter": []}
    body = []
    for row in rows:
        held = {column(figure.period): figure for figure in row.figures}
        label = (
            say("row", language, company=row.last.company, metric=row.last.metric)
            if named
            else capitalised(row.last.metric)
        )
        on_the_year = len(held) == 1 and len(columns) <= 2
        spans_all = on_the_year or held.keys() >= {next(iter(columns)), next(reversed(columns))}
        moves["change"].append((move_of(row) if in_note else row.move) if spans_all else None)
        moves["on_quarter"].append(
            row.on_quarter if row.on_quarter and row.on_quarter.quantity.value <= TENFOLD else None
        )
        body.append((label, *(cell(held.get(key), language) for key in columns)))
    moves = {name: column for name, column in moves.items() if any(column)}
    show = rounded_move if in_note else printed_move
    cells = [[show(one, language) if one else cell(None, language) for one in column] for column in moves.values()]
    labels = [show_period(period, language, dates=period.instant and not named) for period in columns.values()]
    yearly = in_note and all(row.years <= 1 for row in rows) and len({one.part for one in columns.values()}) == 1
    names = [say("year_on_year" if yearly and name == "change" else name, language) for name in moves]
    return Exhibit(
        title=title,
        header=("", *labels, *names),
        rows=tuple((*row, *(column[place] for column in cells)) for place, row in enumerate(body)),
    )


def _by_company(rows: Sequence[Row], title: str, language: Language) -> Exhibit:
    periods: dict[str, Period] = {}
    topics: dict[object, dict[str, Figure]] = {}
    for row in sorted(rows, key=lambda row: row.last.period.instant):
        periods.setdefault(row.last.company, row.last.period)
    for row in rows:
        topics.setdefault(row.topic, {})[row.last.company] = row.last
    header = [
        say("row", language, company=company, metric=show_period(period, language))
        for company, period in periods.items()
    ]
    body = [
        (_label(held, periods, language), *(cell(held.get(company), language) for company in periods))
        for held in topics.values()
    ]
    return Exhibit(title=title, header=("", *header), rows=tuple(body))


def _label(held: Mapping[str, Figure], periods: Mapping[str, Period], language: Language) -> str:
    """A row's label, with its own dates where they differ from the columns', as a price multiple's do."""
    label = capitalised(next(iter(held.values())).metric)
    if all(abs((figure.period.end - periods[company].end).days) <= DRIFT_DAYS for company, figure in held.items()):
        return label
    dates = (show_period(held[company].period, language, dates=False) for company in periods if company in held)
    return say("in_unit", language, label=label, unit=say("semicolon", language).join(dict.fromkeys(dates)))
