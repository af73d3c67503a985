"""Running headers, footers and page numbers."""

import re
from collections import Counter, defaultdict

from ingest.readers.pdf.lines import Line, lines_of
from ingest.readers.pdf.page import Page
from ingest.readers.pdf.tokens import YEAR, is_amount

_DEPTH = 3  # lines from the top or bottom
_PAGE_NUMBER = re.compile(
    r"[-–—]? ?(?:[A-Z]-|Page |第 ?)?(?:\d{1,4}|[ivx]{1,5}) ?页?(?: ?(?:/|of|共) ?\d+ ?页?)? ?[-–—]?"
)
# What a table needs in order to be understood, however many pages repeat it.
_CAPTION = re.compile(
    r"\b(?:millions?|thousands?|billions?|ended|months|balance sheets?|statements? of|(?:income|flows?) statements?)\b"
    r"|[’']000|单位|[千万亿]元|人民币元|负债表|利润表|流量表|变动表|^项 ?目",
    re.IGNORECASE,
)


def strip_margins(pages: list[Page]) -> list[str]:
    """Takes the margins out of the pages' words, and returns each text once."""
    edges = [_edges(page) for page in pages]
    seen: dict[str, list[tuple[int, float]]] = defaultdict(list)
    for number, sides in enumerate(edges):
        for line in (line for side in sides for line in side):
            seen[_pattern(line)].append((number, line.baseline))
    offsets = Counter(
        int(line.text) - number for number, sides in enumerate(edges) for line in _outermost(sides) if _is_bare(line)
    )
    margins: dict[str, str] = {}
    for number, (page, sides) in enumerate(zip(pages, edges, strict=True)):
        dropped = set()
        for side in sides:
            running: list[Line] = []
            for depth, line in enumerate(side[:_DEPTH]):
                counts_up = _is_bare(line) and offsets[int(line.text) - number] > 1
                if _is_in_cells(line, page):
                    break
                if counts_up or (_PAGE_NUMBER.fullmatch(line.text) and _stands_clear(line, side[depth + 1 :])):
                    dropped.update(line.words)
                elif _runs(line, number, seen[_pattern(line)], len(pages)):
                    running.append(line)
                else:
                    break
                # A line that the text follows closely is part of it, like a company's name over each statement.
                if all(abs(inner.baseline - line.baseline) > 1.45 * line.size for inner in side[depth + 1 :]):
                    dropped.update(word for each in running for word in each.words)
                    margins.update({_pattern(each): each.text for each in running if _pattern(each) not in margins})
        page.words = [word for word in page.words if word not in dropped]
    return list(margins.values())


def _edges(page: Page) -> tuple[list[Line], list[Line]]:
    """The first and the last lines, from the outside in. A printed web page can end anywhere on the sheet."""
    baselines = sorted({round(word.baseline) for word in page.words})
    if not baselines:
        return [], []
    high, low = min(baselines[:6][-1] + 1, 0.14 * page.frame.height), baselines[-6:][0] - 1
    top = lines_of(word for word in page.words if word.baseline < high)
    bottom = lines_of(word for word in page.words if word.baseline > max(low, high))
    return top[: _DEPTH + 1], bottom[::-1][: _DEPTH + 1]


def _outermost(sides: tuple[list[Line], list[Line]]) -> list[Line]:
    return [line for side in sides for line in side[:2]]


def _is_bare(line: Line) -> bool:
    return len(line.text) < 5 and line.text.isdecimal()


def _pattern(line: Line) -> str:
    return re.sub(r"\d+|\s", "", line.text)


def _stands_clear(line: Line, inner: list[Line]) -> bool:
    """A lone number close under a column is its total, and one close over it is its year."""
    if not inner or not _is_bare(line):
        return True
    under = any(phrase.value and abs(phrase.right - line.right) < line.size for phrase in inner[0].phrases)
    near = abs(inner[0].baseline - line.baseline) < 2.5 * line.size
    return not YEAR.fullmatch(line.text) and not (under and near)


def _is_in_cells(line: Line, page: Page) -> bool:
    """A ruled table's header row, which may repeat on every page, or the last digit of a number that wraps."""
    posts = [rule.at for rule in page.drawing.down if rule.start < line.baseline < rule.end]
    is_divided = len(posts) > 1 and any(line.left < post < line.right for post in posts)
    return is_divided or (len(posts) > 2 and _is_bare(line) and min(posts) < line.left < max(posts))


def _runs(line: Line, number: int, places: list[tuple[int, float]], pages: int) -> bool:
    values = sum(phrase.value for phrase in line.phrases)
    if values > 1 or len(line.phrases) > 3 or _CAPTION.search(line.text) or not _pattern(line).strip(",.$()%"):
        return False
    if values and any("," in phrase.text and is_amount(phrase.text) for phrase in line.phrases):
        return False
    near = {other for other, baseline in places if abs(other - number) <= 8 and abs(baseline - line.baseline) < 4}
    return len(near) >= min(4, max(2, pages - 1)) or len({other for other, _ in places}) > max(4, 0.3 * pages)
