"""HTML as filings and web pages use it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import lxml.html
from lxml.etree import ParserError
from lxml.html import HtmlElement

from finance.facts import Place
from finance.sources import Identity
from ingest.document import Document, Table, Text, relocated
from ingest.readers.inline_xbrl import read_tags
from ingest.readers.plain import plain_blocks, reads_as_heading
from ingest.readers.tabulation import Span, squeezed, tabulate
from ingest.readers.transcripts import with_speakers

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = _HEADINGS | {
    *("p", "div", "li", "ul", "ol", "dl", "dt", "dd", "table", "tr", "td", "th", "caption", "hr", "pre", "center"),
    *("body", "section", "article", "main", "header", "blockquote", "figure", "figcaption"),
}
_UNSEEN = {"head", "script", "style", "noscript", "template", "nav", "svg", "select", "button", "ix:header"}
_HIDDEN = re.compile(r"display:\s*none", re.I)
_RAISED = re.compile(r"vertical-align:\s*super|position:\s*relative;\s*top:\s*-", re.I)
_FOOTNOTE_MARK = re.compile(r"[\s(\[]*\d{1,2}(?:[\s,()\[\]]+\d{1,2})*[\s)\]]*")
_PAGE_BREAK = re.compile(r"break-(?:after|before):\s*(?:always|page)", re.I)
_INDENT = re.compile(
    r"(?:padding-left:|margin-left:|text-indent:|padding:(?:\s*[^\s;]+\s){3})\s*(-?\d+(?:\.\d+)?)", re.I
)
_ENVELOPE = re.compile(r"\A\s*<DOCUMENT>.*?<TEXT>", re.S)  # EDGAR's, around an exhibit
_TYPEWRITER = re.compile(r"courier|monospace|consolas|lucida console", re.I)
_COLLAPSING = re.compile(r"[ \t\r\n\f]+")  # unlike no-break spaces, which keep their width
_MOST_SPANNED = 200


def parse_html(text: str) -> Document:
    root = root_of(text)
    tagged, declared = read_tags(root, text_of=visible_text)
    return replace(without_tags(root), tagged=tagged, declared=declared or _as_shared(root))


def root_of(text: str) -> HtmlElement:
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        return lxml.html.document_fromstring(_ENVELOPE.sub("", text).encode(), parser)
    except ParserError:
        return lxml.html.Element("html")


def without_tags(root: HtmlElement) -> Document:
    """The text and tables of a page, leaving its inline XBRL unread."""
    flow = _Flow()
    flow.walk(root)
    flow.close_paragraph()
    flow.close_typescript()
    blocks, margins = flow.without_margins()
    return Document(with_speakers(blocks), margins=margins)


def _as_shared(root: HtmlElement) -> Identity | None:
    """The headline and the outlet that an article states for previews."""
    meta = {element.get("property"): element.get("content") for element in root.iterfind("head/meta")}
    title = meta.get("og:title")
    return Identity(title=title, issuer=meta.get("og:site_name")) if title else None


def visible_text(element: HtmlElement) -> str:
    if _is_unseen(element):
        return ""
    text = (element.text or "") + "".join(visible_text(child) + (child.tail or "") for child in element)
    if element.tag in _BLOCKS or element.tag == "br":
        return f" {text} "
    return _lowered(element, text)


def _lowered(element: HtmlElement, text: str) -> str:
    """A raised footnote mark is put in brackets, or it would join onto the number before it."""
    if (
        len(text) < 12
        and (element.tag == "sup" or _RAISED.search(element.get("style", "")))
        and _FOOTNOTE_MARK.fullmatch(text)
    ):
        return " " + "".join(f"({number})" for number in re.findall(r"\d+", text)) + " "
    return text


def _is_unseen(element: HtmlElement) -> bool:
    return element.tag in _UNSEEN or "hidden" in element.attrib or bool(_HIDDEN.search(element.get("style", "")))


class _Flow:
    """Gathers the blocks of a page in reading order."""

    def __init__(self) -> None:
        self.blocks: list[Text | Table] = []
        self._breaks: list[int] = []
        self._words: list[str] = []
        self._tables = self._paragraphs = 0
        self._is_typed = False  # the open paragraph is in a typewriter face
        self._typescript: list[tuple[str, Place]] = []  # the lines of the last blocks, while they are in such a face

    def walk(self, element: HtmlElement, is_typed: bool = False) -> None:
        if _is_unseen(element):
            return
        style = element.get("style", "")
        if element.tag in _BLOCKS:
            self.close_paragraph()
            if _PAGE_BREAK.search(style):
                self.close_typescript()
                self._breaks.append(len(self.blocks))
        is_typed = is_typed or element.tag == "tt" or bool(_TYPEWRITER.search(style + element.get("face", "")))
        self._is_typed |= is_typed
        if element.tag == "table" and element.find(".//table") is None:
            self._add_table(element)
        elif element.tag == "pre":
            self.close_typescript()
            self.blocks += plain_blocks(element.text_content())
        elif element.tag == "br":
            self._words.append("\0")
        elif element.tag not in _BLOCKS and not len(element):
            self._words.append(_lowered(element, element.text or ""))
        else:
            self._words.append(element.text or "")
            for child in element:
                self.walk(child, is_typed)
                self._words.append(child.tail or "")
            if element.tag in _BLOCKS:
                self.close_paragraph(heading=element.tag in _HEADINGS)

    def close_paragraph(self, heading: bool = False) -> None:
        lines, self._words = "".join(self._words).split("\0"), []
        for line in lines:
            if not (text := squeezed(line)):
                self._typescript += [("", place) for _, place in self._typescript[-1:] if len(lines) > 1]
                continue
            self._paragraphs += 1
            place = Place(address=f"paragraph {self._paragraphs}")
            if self._is_typed:
                self._typescript.append((_COLLAPSING.sub(" ", line).strip(" ").replace("\xa0", " "), place))
            else:
                self.close_typescript()
            self.blocks.append(Text(text, place, heading or reads_as_heading(text)))
        self._is_typed = False

    def close_typescript(self) -> None:
        """Lines in a typewriter face may set a table out with spaces. If so, read them again as plain text."""
        lines, self._typescript = self._typescript, []
        blocks = plain_blocks("\n".join(line for line, _ in lines)) if lines else []
        if any(isinstance(block, Table) for block in blocks):
            self.blocks[-sum(bool(line) for line, _ in lines) :] = (
                relocated(block, lambda place: lines[place.lines[0] - 1][1] if place.lines else place)
                for block in blocks
            )

    def without_margins(self) -> tuple[list[Text | Table], list[str]]:
        """Short lines that recur beside page breaks are running headers and footers."""
        beside = {index + step for index in self._breaks for step in (-2, -1, 0)} & set(range(len(self.blocks)))
        lines = {index: block.text for index in sorted(beside) if isinstance(block := self.blocks[index], Text)}
        shapes = {index: re.sub(r"\d+", "0", text) for index, text in lines.items() if len(text) < 80}
        counts = Counter(shapes.values())
        running = {index: shape for index, shape in shapes.items() if counts[shape] > max(2, len(self._breaks) / 3)}
        margins = {shape: lines[index] for index, shape in running.items()}
        return [block for index, block in enumerate(self.blocks) if index not in running], list(margins.values())

    def _add_table(self, table: HtmlElement) -> None:
        self._tables += 1
        for caption in table.iterchildren("caption"):
            self.walk(caption)
        self.close_typescript()
        place = Place(address=f"table {self._tables}")
        for block in tabulate(_rows(table, place), place):
            self.blocks.append(
                replace(block, heading=reads_as_heading(block.text)) if isinstance(block, Text) else block
            )


def _rows(table: HtmlElement, place: Place) -> Iterator[list[Span]]:
    taken: set[tuple[int, int]] = set()  # by cells that reach down from a row above
    for number, row in enumerate((row for row in table.iter("tr") if not _is_unseen(row)), 1):
        spans: list[Span] = []
        column, here = 0, Place(address=f"{place.address}, row {number}")
        for cell in row.iter("td", "th"):
            if _is_unseen(cell):
                continue
            while (number, column) in taken:
                column += 1
            width, height = _reach(cell, "colspan"), _reach(cell, "rowspan")
            taken.update((number + down, column + across) for down in range(1, height) for across in range(width))
            if (text := visible_text(cell)).strip():
                spans.append(Span(text, column, column + width - 1, here, 0 if spans else _indent(cell, text)))
            column += width
        yield spans


def _reach(cell: HtmlElement, attribute: str) -> int:
    stated = cell.get(attribute, "").strip()
    return min(max(int(stated), 1), _MOST_SPANNED) if stated.isdecimal() else 1


def _indent(cell: HtmlElement, text: str) -> float:
    styled = sum(float(size) for element in cell.iter() for size in _INDENT.findall(element.get("style", "")))
    return styled + 3 * text[: len(text) - len(text.lstrip())].count("\xa0")
