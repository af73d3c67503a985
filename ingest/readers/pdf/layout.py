"""One page's paragraphs and tables in reading order."""

from collections import Counter
from itertools import groupby
from statistics import median

from ingest.document import Text
from ingest.readers.pdf.bilingual import in_english
from ingest.readers.pdf.codes import without_account_codes
from ingest.readers.pdf.columns import Region, regions
from ingest.readers.pdf.forms import without_side_labels
from ingest.readers.pdf.grid import Grid
from ingest.readers.pdf.lines import Line, Phrase, levels, lines_of, relined
from ingest.readers.pdf.page import Page, Word, box_of
from ingest.readers.pdf.paragraphs import paragraphs
from ingest.readers.pdf.ruled import ruled_tables
from ingest.readers.pdf.spacing import respaced
from ingest.readers.pdf.unruled import with_tables


def lay_out(page: Page, body_size: float) -> list[Text | Grid]:
    words = without_account_codes(respaced(page.words, page.drawing.across))
    grids, words = ruled_tables(words, page.drawing)
    stand_ins = {_stand_in(grid): grid for grid in grids}
    lines = lines_of(without_side_labels(words, page.drawing))
    english = in_english(lines)
    lines = english or lines
    if stand_ins:
        lines = relined([*stand_ins, *(phrase for line in lines for phrase in line.phrases)])
    prose = [line.size for line in lines if line.right - line.left > 25 * line.size]
    if len(prose) > 4:
        body_size = max(body_size, median(prose))
    blocks: list[Text | Grid] = []
    counted = 0
    for region in [Region(lines)] if english else regions(Region(lines), page.drawing.across):
        right = max(line.right for line in region.lines)
        if region.right > page.frame.width:
            right = max(right, 0.75 * page.frame.width)
        for run in _runs(region.lines, stand_ins):
            counted = _count_lines(run, counted)
            items = [run] if isinstance(run, Grid) else with_tables(run, page.drawing.across)
            for is_line, group in groupby(items, key=lambda item: isinstance(item, Line)):
                same = list(group)
                if is_line:
                    blocks += paragraphs(
                        [line for line in same if isinstance(line, Line)], page.frame, right, body_size
                    )
                else:
                    blocks += [grid for grid in same if isinstance(grid, Grid)]
    return blocks


def usual_size(pages: list[Page]) -> float:
    sizes: Counter[float] = Counter()
    for page in pages:
        for word in page.words[::7]:
            sizes[round(word.size, 1)] += len(word.text)
    return sizes.most_common(1)[0][0] if sizes else 10


def _stand_in(grid: Grid) -> Phrase:
    """Holds a ruled table's place while the page is split into columns."""
    _, top, _, _ = box_of(grid.words)
    return Phrase([Word("▦", grid.columns[0].left, grid.columns[-1].right, top + 1, 1)])


def _runs(lines: list[Line], stand_ins: dict[Phrase, Grid]) -> list[list[Line] | Grid]:
    runs: list[list[Line] | Grid] = []
    for line in lines:
        phrases = [phrase for phrase in line.phrases if phrase not in stand_ins]
        if phrases:
            rest = line if len(phrases) == len(line.phrases) else Line(phrases)
            if runs and isinstance(runs[-1], list):
                runs[-1].append(rest)
            else:
                runs.append([rest])
        runs += [stand_ins[phrase] for phrase in line.phrases if phrase in stand_ins]
    return runs


def _count_lines(run: list[Line] | Grid, counted: int) -> int:
    for words in levels(run.words) if isinstance(run, Grid) else (line.words for line in run):
        counted += 1
        for word in words:
            word.line = counted
    return counted
