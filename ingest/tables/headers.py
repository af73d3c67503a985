"""Work out which header cells stand over each column."""

from dataclasses import replace
from itertools import groupby, pairwise

from finance.period_text import find_periods
from finance.units import read_unit
from ingest.cues import content_words, cue, says
from ingest.dating import said_in
from ingest.document import Row, Table
from ingest.tables.grid import Panel


def stacks_of(panel: Panel) -> dict[int, list[str]]:
    """Each column's header cells from the top down. A centred cell that lost its span is given it back."""
    columns = panel.columns
    stacks: dict[int, list[str]] = {column: [] for column in columns}
    for row in reversed(panel.header):
        cells = {column: row[column] if column < len(row) else "" for column in columns}
        for column, text in _spread(_untangled(cells), stacks).items():
            if text and text not in stacks[column][:1]:
                stacks[column].insert(0, text)
    stacks = {column: _with_inner_unit(stack) for column, stack in _without_stray_day(stacks).items()}
    for left, column in pairwise(columns):
        if len(stacks[column]) < len(stacks[left]) and all(text in stacks[left] for text in stacks[column]):
            # Often the percentages that stand beside each year's amounts.
            stacks[column] = stacks[left] if panel.has_rates(column) else stacks[column]
    return stacks


def without_running_header(table: Table, margins: list[str]) -> Table:
    """Blank a first row that only repeats words of the page's running header, which would name the columns."""
    first = table.rows[0].cells if len(table.rows) > 1 else ()
    texts = {cell.text for cell in first if cell.text}
    if len(texts) != 1 or first[0].text:
        return table
    [text] = texts
    is_words = len(text.split()) > 3 and not said_in(text).mention and not read_unit(text)
    if not (is_words and any(text in margin for margin in margins)):
        return table
    return replace(table, rows=(Row(tuple(replace(cell, text="") for cell in first)), *table.rows[1:]))


def inherit(panel: Panel, earlier: Panel) -> None:
    """Complete a header from the one before it, where it is missing or only names another period or unit."""
    width = len(panel.lines[0].row.cells)
    if width != len(earlier.lines[0].row.cells) or any(len(set(filter(None, row[1:]))) > 1 for row in panel.header):
        return
    dated = any(said_in(text).years for row in panel.header for text in row)
    kept = [row for row in earlier.header if not (dated and any(said_in(text).years for text in row))]
    if not panel.header or len(panel.header) < len(earlier.header) or not dated:
        new = {text for row in panel.header for text in row[1:] if content_words(said_in(text).rest)}
        panel.header += [row for row in kept if not new or len(set(filter(None, row[1:]))) > 1]


def _untangled(cells: dict[int, str]) -> dict[int, str]:
    """Separate headings that ran together, as the two units in "Thousands of Millions of yen U.S. dollars" did."""
    untangled = dict(cells)
    for column, text in cells.items():
        # Its last word may have fallen into the row below.
        if found := cue("interleaved").match(text) or cue("interleaved").match(f"{text} dollars"):
            untangled[column] = f"{found['start']} {found['end']}" if column == max(cells) else found["inner"]
    for text, group in groupby(cells, cells.__getitem__):
        run = list(group)
        is_only_dates = len(run) > 1 and not said_in(text).rest.strip(", ")
        days = [one for one in find_periods(text) if one.day and not one.months] if is_only_dates else []
        if len(days) == len(run):  # "September 30, December 31," ran together over two columns
            untangled |= {column: text[day.start : day.end] for column, day in zip(run, days, strict=True)}
    return untangled


def _without_stray_day(stacks: dict[int, list[str]]) -> dict[int, list[str]]:
    """One column's "December 31," may be spread over all. Take it from those that name a day of their own."""
    days = {text: said_in(text) for stack in stacks.values() for text in stack}
    days = {text: said for text, said in days.items() if said.mention and said.mention.day}
    shared = (text for text, said in days.items() if not said.years and all(text in one for one in stacks.values()))
    stray = next((text for text in shared if not days[text].rest.strip(", ") and not says("ended", text)), None)
    others = days.keys() - {stray}
    if stray is None or not any(others.isdisjoint(stack) for stack in stacks.values()):
        return stacks
    return {
        column: stack if others.isdisjoint(stack) else [text for text in stack if text != stray]
        for column, stack in stacks.items()
    }


def _with_inner_unit(stack: list[str]) -> list[str]:
    """Keep only "Millions of yen" where the next column's "Thousands of" and "U.S. dollars" surround it."""
    for at in range(len(stack) - 2):
        found = cue("interleaved").match(" ".join(stack[at : at + 3]))
        if found and found["inner"] == stack[at + 1]:
            return [*stack[:at], stack[at + 1], *stack[at + 3 :]]
    return stack


def _spread(cells: dict[int, str], below: dict[int, list[str]]) -> dict[int, str]:
    runs = [(text, list(run)) for text, run in groupby(cells, cells.__getitem__) if text]
    if not runs or all(cells.values()):
        return cells
    lower = {column: " ".join(text for text in stack if not _is_unit(text)) for column, stack in below.items()}
    if len(runs) == 1 and _is_unit(runs[0][0]) and not read_unit(runs[0][0]).dimension:
        # Over a table of buybacks, "(In millions)" is said of the dollars and not of the number of shares.
        currency = read_unit(runs[0][0]).currency
        apart = {one for one in cells if says("share_count", lower[one]) or _has_own_unit(below[one], currency)}
        return {column: text or runs[0][0] * (column not in apart) for column, text in cells.items()}
    if not any(lower.values()):
        return dict.fromkeys(cells, runs[0][0]) if len(runs) == 1 and not said_in(runs[0][0]).rest else cells
    groups = _repeating(lower)
    if len(groups) == len(runs) > 1:
        return {column: text for (text, _), group in zip(runs, groups, strict=True) for column in group}
    return {column: text or _nearest(column, runs, groups, lower) for column, text in cells.items()}


def _nearest(column: int, runs: list[tuple[str, list[int]]], groups: list[list[int]], lower: dict[int, str]) -> str:
    """The nearest heading that applies to a column: a period if it lacks one, or other words in its own group."""
    group = next(group for group in groups if column in group)
    years = sum(run[0] in group for _, run in runs) + sum(bool(said_in(lower[one]).years) for one in group)
    reaching = []
    for text, run in runs:
        said = said_in(text)
        if said.years and years > 1 and says("change", lower[column]):
            reaches = False  # it compares the years beside it, and is not of the nearer
        elif said.mention and not content_words(said.rest):
            own = said_in(lower[column]).mention
            reaches = not own or not (own.part or own.months or (said.years and own.year))
        else:
            plain = all(
                said_in(lower[one]).years == 1 and not content_words(said_in(lower[one]).rest) for one in (column, *run)
            )
            are_both_days = all(one and one.day for one in (said.mention, said_in(lower[column]).mention))
            reaches = plain and run[0] in group and not are_both_days
        if reaches:
            reaching.append((run[0] not in group, min(abs(column - one) for one in run), run[0], text))
    return min(reaching)[-1] if reaching else ""


def _repeating(lower: dict[int, str]) -> list[list[int]]:
    """Group the columns by where their headings start over: 2019, 2018, 2019, 2018 is two groups."""
    groups: list[list[int]] = [[]]
    for column, text in lower.items():
        if text and groups[-1] and text == lower[groups[-1][0]]:
            groups.append([])
        groups[-1].append(column)
    return groups


def _has_own_unit(stack: list[str], currency: str | None) -> bool:
    """Whether the cells name a whole unit, or another currency than this one."""
    units = map(read_unit, stack)
    return any(unit.currency and (unit.scale or currency not in (None, unit.currency)) for unit in units)


def _is_unit(text: str) -> bool:
    return bool(read_unit(text)) and not content_words(text, "unit_note") and not said_in(text).mention
