"""One reader for each format. Each makes a `Document`, and interprets nothing."""

import re
from collections.abc import Callable
from importlib import import_module
from pathlib import Path, PurePath

from finance.errors import BadInput
from ingest.document import Document
from ingest.readers.decoding import read_text
from ingest.readers.grids import WORKBOOKS

# By name, so that reading one format does not import the libraries of the others.
_TEXT_PARSERS = {
    (".htm", ".html", ".xhtml"): ("html", "parse_html"),
    (".md", ".markdown"): ("markdown", "parse_markdown"),
    (".txt", ".text"): ("markdown", "parse_text"),
    (".vtt", ".srt"): ("transcripts", "parse_subtitles"),
    (".json",): ("company_facts", "parse_company_facts"),
}
_MARKUP = re.compile(rb"\s*<(?:!doctype html|html|document>|\?xml)", re.I)
_SHEETS = (".csv", ".tsv", *WORKBOOKS)
SUFFIXES = (".pdf", ".docx", *_SHEETS, *(suffix for suffixes in _TEXT_PARSERS for suffix in suffixes))


def read(path: Path, name: str, progress: Callable[[int, int], None] | None = None) -> Document:
    """`name` is the file's name as it was shared; `progress` hears of pages done and pages in all."""
    with path.open("rb") as file:
        head = file.read(1024)
    if not head:
        raise BadInput("The file is empty. Check that it was saved or downloaded completely.")
    suffix = PurePath(name).suffix.lower()
    if suffix == ".pdf" or head.startswith(b"%PDF-"):
        from ingest.readers.pdf import read_pdf

        return read_pdf(path, progress)
    if suffix == ".txt" and _MARKUP.match(head):  # EDGAR serves filings so
        suffix = ".html"
    document = _read_as(suffix, path, name)
    if not (document.blocks or document.tagged):
        raise BadInput("The file has no text or figures in it. Check that it is the right file.")
    return document


def _read_as(suffix: str, path: Path, name: str) -> Document:
    if suffix == ".docx":
        from ingest.readers.word import read_word

        return read_word(path)
    if suffix in _SHEETS:
        from ingest.readers.sheets import read_sheets

        return read_sheets(path, name)
    for suffixes, (module, function) in _TEXT_PARSERS.items():
        if suffix in suffixes:
            parse: Callable[[str], Document] = getattr(import_module(f"{__name__}.{module}"), function)
            return parse(read_text(path))
    raise BadInput(f"{suffix or 'A file with no extension'} cannot be read. Save it as one of {', '.join(SUFFIXES)}.")
