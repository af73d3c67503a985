"""Runs a table query. Every number in the result is a stored cell, or a calculation over stored cells."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from finance.facts import Aspect, Fact
from finance.language import Catalogue, Language
from finance.period_text import find_periods
from finance.periods import Period
from finance.printing import show_period
from finance.quantities import Dimension
from finance.quantity_text import find_quantities
from finance.sources import StoredFact
from finance.spans import without
from finance.units import read_unit
from query.cells.lines import column_name
from query.cells.naming import printed_name
from query.executor import calculate, find, periods_held
from query.figures import Figure
from query.lookup import say as say_of_query
from query.metrics import metric_of, metrics_of
from query.periods import latest
from query.queries import Gap, Lack, Operation, Query
from query.tables.parts import breakdowns, kinds_of
from query.tables.queries import By, Table, TableQuery
from query.tables.views import filings_for, grouped, is_of, is_schedule
from storage.shelf import Shelf

say = Catalogue("query.tables", "wording.yaml")

_WIDEST = 6  # columns of figures, beyond which the comparative period is left out
_LONGEST_TITLE = 100
_NUMBERING = re.compile(r"^(?:Note \d+\W*|[(（]?[\d一二三四五六七八九十]{1,3}(?:\.\d+)*[)）.、]+\s*)+")
_FOOTNOTE = re.compile(r"\s*(?:\([a-z\d]\))+$")

Column = tuple[str, Period | None, Aspect, int]
"""Its printed header, its period where periods run across, its aspect, and its place among those alike."""


def table_of(query: TableQuery, shelf: Shelf, language: Language) -> Table | Gap:
    rows = [stored for id in query.rows if (stored := shelf.fact(id))] or _parts(query, shelf)
    of = say_of_query("of", language, name=query.company.called(language)) if query.company else ""
    if not rows:
        name = say(query.by or "by_part", language, metric=metrics_of(shelf).name(query.metric, language))
        return Gap(lack=Lack.METRIC, text=say("no_table", language, of=of, metric=name))
    table = (_of_parts if query.metric else _as_printed)(query, rows, shelf, language)
    if not table.figures:
        period = show_period((query.periods or (rows[0].fact.period,))[-1], language, dates=False)
        return Gap(lack=Lack.PERIOD, text=say("table_period", language, of=of, period=period))
    return table


def _parts(query: TableQuery, shelf: Shelf) -> list[StoredFact]:
    """The breakdown of the kind asked for. Any other may stand in, except for regions."""
    held = list(query.periods) or periods_held(Query(company=query.company, metric=query.metric), shelf)
    if not (query.company and held):
        return []
    period = latest(held)
    found = breakdowns(query.company, query.metric, period, filings_for(query.company, period, shelf), shelf)
    named = [one for one in found if query.by in one.kinds] or ([] if query.by is By.REGION else found)
    return list(named[0].cells) if named else []


def _of_parts(query: TableQuery, parts: Sequence[StoredFact], shelf: Shelf, language: Language) -> Table:
    """Each part in each period, wherever that is printed, and for the last its share and its growth."""
    periods = list(query.periods) or [latest([one.fact.period for one in parts])]
    last = periods[-1]
    periods = periods if len(periods) > 1 else [last.year_earlier(), last]
    asked = Query(company=query.company, period=last, understood=query.understood)

    def figure(of: Query, **changes: object) -> Figure | None:
        found = find(of.model_copy(update=changes), shelf, language)
        return found if isinstance(found, Figure) else None

    whole = figure(asked, metric=metric_of(query.metric))
    lines = [asked.model_copy(update={"row": one.id}) for one in parts]
    levels = [[figure(line, period=period) for line in lines] for period in periods]
    columns = {show_period(period, language, dates=False): own for period, own in zip(periods, levels, strict=True)}
    columns[say("share_column", language)] = [_share(one, whole, shelf, language) for one in levels[-1]]
    growth = [figure(line, operation=Operation.GROWTH) for line in lines]
    columns[say("growth_column", language)] = [
        one if level and level.quantity.value > 0 else None for one, level in zip(growth, levels[-1], strict=True)
    ]
    columns = {name: cells for name, cells in columns.items() if any(cells)}
    labels = [_FOOTNOTE.sub("", one.fact.segment or one.fact.label) for one in parts]
    rows = (row for row in zip(labels, *columns.values(), strict=True) if any(row[1:]))
    kinds = kinds_of([one.fact for one in parts])
    kind = query.by if query.by in kinds else next(iter(kinds), "by_part")
    return Table(
        title=say(kind or "by_part", language, metric=metrics_of(shelf).name(metric_of(query.metric), language)),
        header=("", *columns),
        rows=tuple(rows) if any(levels[-1]) else (),
        moves=frozenset([len(columns)] if say("growth_column", language) in columns else []),
        parts=tuple(filter(None, levels[-1])),
    )


def _share(part: Figure | None, whole: Figure | None, shelf: Shelf, language: Language) -> Figure | None:
    if not (part and whole and part.quantity.unit.dimension is Dimension.MONEY):
        return None
    if not 0 < part.quantity.value <= whole.quantity.value:
        return None
    name = say_of_query("share_of", language, metric=part.metric, total=whole.metric)
    share = calculate("percent(part / total)", {"part": part, "total": whole}, name, shelf, language)
    return share if isinstance(share, Figure) else None


def _as_printed(query: TableQuery, anchors: Sequence[StoredFact], shelf: Shelf, language: Language) -> Table:
    source, wanted = anchors[0].source, {one.fact.row for one in anchors}
    table = shelf.facts(source.identity.company, source=source.fingerprint, table=anchors[0].fact.table)
    cells = [one for one in table if one.fact.row in wanted]
    rows = grouped(cells, lambda fact: fact.row)
    across = any(len({one.fact.period.end for one in row}) > 1 for row in rows)
    if not (across or is_schedule(cells)) and query.periods:  # One period's block may be followed by another's.
        rows = [row for row in rows if any(is_of(row[0].fact.period, one) for one in query.periods)] or rows
    held = _aligned([dict(_placed(row, across)) for row in rows])
    columns = _of_periods(list(dict.fromkeys(key for row in sorted(held, key=len, reverse=True) for key in row)), query)
    metrics, company = metrics_of(shelf), query.company.called(language) if query.company else ""

    def figure(stored: StoredFact | None) -> Figure | None:
        if stored is None:
            return None
        fact = stored.fact
        name = printed_name(fact, metrics, language, lambda key, **values: say_of_query(key, language, **values))
        shown = {"quantity": fact.quantity, "period": fact.period, "understood": query.understood}
        return Figure(company=company, metric=name, support=stored, **shown)

    worded = _worded([row[0] for row in rows], shelf)
    body = [
        (label, *(words[place] for _, words in worded), *(figure(own.get(key)) for key in columns))
        for place, (label, own) in enumerate(zip(_labels([row[0].fact for row in rows]), held, strict=True))
        if own.keys() & columns
    ]
    first = 1 + len(worded)
    return Table(
        title=_caption([row[0].fact for row in rows]) or say("as_printed", language),
        header=("", *(name for name, _ in worded), *(_header(key, held, language) for key in columns)),
        rows=tuple(body),
        moves=frozenset(place for place, key in enumerate(columns, first) if key[2] is Aspect.CHANGE),
    )


def _placed(row: Sequence[StoredFact], across: bool) -> Iterator[tuple[Column, StoredFact]]:
    seen: Counter[object] = Counter()
    for stored in row:
        key = stored.fact.column, stored.fact.period if across else None, stored.fact.aspect
        yield (*key, seen[key]), stored
        seen[key] += 1


def _aligned(rows: list[dict[Column, StoredFact]]) -> list[dict[Column, StoredFact]]:
    """A row of changes under a row of amounts shares its columns, where no row repeats a header."""
    if any(key[1] for row in rows for key in row) or any(len({key[0] for key in row}) < len(row) for row in rows):
        return rows
    first = {key[0]: key for row in reversed(rows) for key in row}
    return [{first[key[0]]: cell for key, cell in row.items()} for row in rows]


def _of_periods(columns: list[Column], query: TableQuery) -> list[Column]:
    """The columns of the periods that were asked for. One alone has the year before beside it, if there is room."""
    held = [key[1] for key in columns if key[1]]
    if not held:
        return columns
    asked = query.periods or (latest(held),)
    own = [key for key in columns if key[1] and any(is_of(key[1], period) for period in asked)]
    earlier = asked[-1].year_earlier()
    beside = [key for key in columns if key[1] and is_of(key[1], earlier) and key[2] is not Aspect.CHANGE]
    roomy = own and len(asked) == 1 and len(own) + len(beside) <= _WIDEST
    return [key for key in columns if key in own or (roomy and key in beside)]


def _header(column: Column, rows: Sequence[dict[Column, StoredFact]], language: Language) -> str:
    """With its period by the company's calendar, as "本期" and "Change" name none."""
    printed, period, *_ = column
    name = column_name(next(row[column] for row in rows if column in row).fact)
    return f"{show_period(period, language, dates=period.instant)} {name}".strip() if period else name or printed


def _labels(facts: Sequence[Fact]) -> list[str]:
    """Rows of one name are told apart by their headings."""
    labels = [_FOOTNOTE.sub("", fact.label) for fact in facts]
    headings = (fact.section.rpartition(" > ")[2] or fact.segment or "" for fact in facts)
    return [
        f"{heading}: {label}" if heading and heading != label and labels.count(label) > 1 else label
        for heading, label in zip(headings, labels, strict=True)
    ]


def _worded(rows: Sequence[StoredFact], shelf: Shelf) -> list[tuple[str, list[str]]]:
    """The columns that hold words, such as a shareholder's type, each with its header and its cell in every row."""
    lines = [[cell.strip() for cell in one.fact.quote.split("|")] for one in rows]
    if not lines:
        return []
    width = Counter(map(len, lines)).most_common(1)[0][0]
    header = _header_row(rows[0], width, shelf)
    columns = []
    for place in range(1, width):
        cells = [
            line[place] if len(line) == width and _is_words(line[place]) and line[place] not in one.fact.label else ""
            for line, one in zip(lines, rows, strict=True)
        ]
        if 2 * sum(map(bool, cells)) > len(cells) and len(set(cells) - {""}) > 1 and header:
            columns += [(header[place], cells)] if place < len(header) else []
    return columns


def _header_row(first: StoredFact, width: int, shelf: Shelf) -> list[str]:
    """The nearest line of words over the row. Where a header spans two columns, only those to its left are sure."""
    texts = (one.passage.text for one in shelf.passages(first.source.fingerprint, first.fact.place.page))
    above = next((text.partition(first.fact.quote)[0] for text in texts if first.fact.quote in text), "")
    lines = ([cell.strip() for cell in line.split("|")] for line in reversed(above.splitlines()))
    header = next((line for line in lines if len(line) >= width - 1 and _is_words(line[-1])), [])
    return header if len(header) == width else header[:2]


def _is_words(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not any(map(str.isdigit, cell))


def _caption(facts: Sequence[Fact]) -> str:
    """The nearest headings over the rows. Lead-in sentences are skipped, and numbers, which would not be verified."""
    sections = {fact.section.partition(" > ")[0] for fact in facts}
    levels = [*(facts[0].title.split(" — ") if facts else ()), *(sections if len(sections) == 1 else ())]
    levels = [one for one in levels if not (one.endswith(":") and len(one) > _LONGEST_TITLE / 2)] or levels
    named = []
    for level in (_NUMBERING.sub("", one).strip(" :：.") for one in levels):
        plain = not find_quantities(without(level, find_periods(level)))
        named += [level] * bool(plain and 1 < len(level) <= _LONGEST_TITLE and not read_unit(level))
    return " — ".join(list(dict.fromkeys(named))[-2:])
