"""EDGAR's complete submission text: a header, then the filing, its exhibits, and the files made from them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from lxml.html import HtmlElement

from finance.calendars import month_closed_by
from finance.companies import CalendarBasis, Company
from finance.facts import Place
from finance.language import Catalogue
from finance.periods import FiscalCalendar
from finance.sources import Identity, Kind, Quarantined
from ingest.document import Document, Table, Text, relocated
from ingest.readers.html import root_of, visible_text, without_tags
from ingest.readers.inline_xbrl import read_tags
from ingest.readers.plain import plain_blocks
from ingest.readers.xbrl import kind_of_form

_REASONS = Catalogue("ingest.readers", "reasons.yaml")
_PART = re.compile(r"^<DOCUMENT>\s*<TYPE>([^\n]*)\n.*?<TEXT>(.*?)(?:</TEXT>|\Z)", re.S | re.M)
_MADE_BY_EDGAR = re.compile(r"EX-10[01]\.|EX-104|EX-FILING|XML|JSON|GRAPHIC|ZIP|EXCEL|PDF")
_UUENCODED = re.compile(r"\s*(?:<PDF>\s*)?begin \d{3} ")
_HTML = re.compile(r"<(?:html|body|div|p|font)\b", re.I)
_LAYOUT_TAG = re.compile(r"</?(?:PAGE|TABLE|CAPTION|S|C|FN|F\d+)>(?: +\d+$)?", re.I | re.M)
_AUDITED_OR_STATED = re.compile(r"balance sheets?|statements? of financial position", re.I)
_CUT_LINE = re.compile(r"^(.{1023})\r?\n", re.M)  # EDGAR once broke longer lines here, even inside a tag or a number
_OPENING = 25  # blocks


@dataclass(frozen=True)
class _Part:
    kind: str  # the form, or an exhibit's type
    document: Document
    root: HtmlElement | None = None  # where it is HTML


def parse_submission(text: str) -> Document:
    stated = _header(text.partition("<DOCUMENT>")[0])
    parts = list(_parts(text))
    whole = parts[0].document if parts else Document([])
    for exhibit in parts[1:]:
        kind = exhibit.kind
        if stated.company and _is_anothers(exhibit, stated.company):
            whole.unread.append(Quarantined(kind, Place(address=kind), _REASONS("anothers", "en")))
            continue
        heading = Text(kind.replace("EX-", "Exhibit "), Place(address=kind), heading=True)
        whole.blocks += [heading, *(_within(kind, block) for block in exhibit.document.blocks)]
    whole.tagged, tagged = read_tags(*(part.root for part in parts if part.root is not None), text_of=visible_text)
    if tagged and tagged.company and stated.company:
        former = stated.company.former_names
        stated = replace(tagged, company=replace(tagged.company, former_names=former), published=stated.published)
    if stated.kind is Kind.CURRENT_REPORT and len(parts) > 1:  # its exhibit may make it an earnings release
        stated = replace(stated, kind=Kind.OTHER)
    return replace(whole, declared=stated)


def _parts(text: str) -> Iterator[_Part]:
    for part in _PART.finditer(text):
        kind, body = part[1].strip(), part[2]
        if _MADE_BY_EDGAR.match(kind) or _UUENCODED.match(body):
            continue
        if _HTML.search(body):
            root = root_of(re.sub(r"\A\s*<XBRL>\s*|</XBRL>\s*\Z", "", _CUT_LINE.sub(r"\1", body)))
            yield _Part(kind, without_tags(root), root)
        else:  # with its lines counted from the top of the file
            above = "\n" * text.count("\n", 0, part.start(2))
            yield _Part(kind, Document(plain_blocks(above + _LAYOUT_TAG.sub(lambda tag: " " * len(tag[0]), body))))


def _header(header: str) -> Identity:
    """The company is the one that the filing is about, which an investor or a director may have filed."""
    sections = dict(reversed(re.findall(r"^([A-Z -]+):[ \t]*\n((?:[ \t].*\n|\n)+)", header, re.M)))
    about = next((sections[name] for name in ("SUBJECT COMPANY", "ISSUER", "FILER") if name in sections), "")
    form, name = _field("CONFORMED SUBMISSION TYPE", header), _field("COMPANY CONFORMED NAME", about)
    cik, tax_id = _field("CENTRAL INDEX KEY", about), _field("(?:EIN|IRS NUMBER)", about)
    year_end = _day(f"2000{_field('FISCAL YEAR END', about)}")
    company = Company(
        _without_state(name),
        former_names=tuple(map(_without_state, re.findall(r"FORMER CONFORMED NAME:[ \t]*(.+)", about))),
        cik=int(cik) if cik.isdecimal() else None,
        tax_id=f"{tax_id[:2]}-{tax_id[2:]}" if len(tax_id) == 9 and tax_id.strip("0") else None,
        calendar=FiscalCalendar(month_closed_by(year_end)) if year_end else FiscalCalendar(),
        calendar_basis=CalendarBasis.INFERRED if year_end else CalendarBasis.ASSUMED,
    )
    return Identity(
        kind_of_form(form),
        company if name else None,
        published=_day(_field("FILED AS OF DATE", header)),
        title=f"Form {form}" if form else "",
        amendment=form.endswith("/A"),
    )


def _field(name: str, text: str) -> str:
    found = re.search(rf"^\s*{name}:[ \t]*(.*)", text, re.M)
    return found[1].strip() if found else ""


def _day(digits: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(digits)
    return None


def _without_state(name: str) -> str:
    """EDGAR tells namesakes apart as "ACME CORP /DE/"."""
    return re.sub(r"\s*[/\\][A-Z]{2,3}[/\\]?\s*$", "", name.strip())


def _is_anothers(exhibit: _Part, filer: Company) -> bool:
    """The accounts of a business that was bought, or of an investee, open without the filer's name.

    The filer's own may too, but they are its exhibit 13, or are tagged.
    """
    is_tagged = exhibit.root is not None and next(exhibit.root.iter("ix:nonfraction"), None) is not None
    if is_tagged or exhibit.kind.partition(".")[0] == "EX-13":
        return False
    texts = [block.text for block in exhibit.document.blocks if isinstance(block, Text)]
    opening = re.sub(r"\W", "", " ".join(texts[:_OPENING])).casefold()
    first_words = (re.sub(r"\W", "", name.casefold().removeprefix("the ").split()[0]) for name in filer.names)
    has_statements = any(len(text) < 80 and _AUDITED_OR_STATED.search(text) for text in texts)
    return has_statements and not any(word in opening for word in first_words)


def _within(kind: str, block: Text | Table) -> Text | Table:
    """Each exhibit counts its own paragraphs and tables."""
    return relocated(block, lambda place: replace(place, address=place.address and f"{kind}, {place.address}"))
