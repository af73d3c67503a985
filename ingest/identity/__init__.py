"""What a document is, whose it is and which period it covers, read from its content."""

from dataclasses import replace
from datetime import date
from statistics import median_high

from finance.companies import CalendarBasis, Company
from finance.directory import known
from finance.language import language_of
from finance.names import name_key
from finance.periods import FiscalCalendar
from finance.sources import FILINGS, PERIODIC_REPORTS, RESULTS, Identity, Kind
from ingest.dating import shown_calendar
from ingest.document import Document
from ingest.identity.content import Content
from ingest.identity.conventions import currency_in, standard_in
from ingest.identity.fiscal import LONGEST_DELAY, frame_given, frame_of
from ingest.identity.kinds import is_amendment, issuer_of, kind_of, title_of, topics_of
from ingest.identity.period_ends import closings
from ingest.identity.publication import published_on
from ingest.identity.subject import Subject, subject_of

__all__ = ["identify"]

_NOTHING = Identity()
_LANGUAGE_SAMPLE = 20_000


def identify(document: Document, name: str, given: Identity = _NOTHING) -> Identity:
    """What a person has `given` outranks what the format declares, and that what the text suggests.

    The file's name settles nothing by itself.
    """
    declared = document.declared or _NOTHING
    if not document.blocks:
        return replace(declared, company=_settled(Subject(declared.company), given.company))
    content = Content(document)
    columns = closings(content)
    told = (one.kind for one in (given, declared) if one.kind is not Kind.OTHER)
    kind = next(told, None) or kind_of(content, columns, name)
    subject = subject_of(content, kind, name)
    if stated := declared.company:
        same = next((one for one in (subject.company, *subject.candidates) if one and one.is_same(stated)), None)
        subject = Subject(stated.merged(same) if same else stated)
    company = _settled(subject, given.company)
    if company and not company.calendar_basis:
        calendar = known(company).calendar
        if calendar == FiscalCalendar() and not subject.company:
            calendar = shown_calendar(document) or calendar
        company = replace(company, calendar=calendar)
    closed = median_high([closing.end for closing in columns] or [date.min]) if kind in RESULTS else date.min
    published = given.published or declared.published or published_on(content, kind, name, closed)
    if kind is Kind.TEAM_NOTE and not (published or document.pages):  # or a model's future years would pass for results
        published = document.saved
    frame = frame_given(given.period or declared.period, company) or frame_of(
        content, kind, company, published, columns
    )
    period = frame.period
    if given.company and given.company.calendar_basis:  # The library knows the calendar, and so the period's label.
        period = period and given.company.calendar.ending(period.end, period.months)
    elif company:
        basis = min(frame.basis, _trust(subject, given.company))
        seen = period.end if period else None
        company = replace(company, calendar=frame.calendar, calendar_basis=basis, calendar_seen=seen)
    if period and kind in PERIODIC_REPORTS and not (published and published > period.end):
        # A summary has no signature. A file that was saved long afterwards is only somebody's copy.
        is_original = document.saved and period.end < document.saved <= period.end + LONGEST_DELAY
        published = document.saved if is_original else None
    return Identity(
        kind=kind,
        company=company,
        period=period,
        published=published,
        title=declared.title or title_of(content, kind),
        issuer=issuer_of(content, kind) or (declared.issuer if kind not in FILINGS else None),
        topics=() if company or kind is Kind.OTHER else topics_of(content),
        language=language_of(content.text[:_LANGUAGE_SAMPLE]),
        currency=declared.currency or currency_in(content),
        standard=declared.standard or standard_in(content, kind, company),
        amendment=declared.amendment or is_amendment(content),
        scanned=bool(document.scanned_pages) and 2 * len(document.scanned_pages) >= (document.pages or 0),
        possible_companies=() if company else tuple(one.name for one in subject.candidates),
        possible_periods=frame.candidates,
    )


def _settled(subject: Subject, given: Company | None) -> Company | None:
    """The given company, with the document's details of it where the two are the same."""
    if given is None or given.calendar_basis:
        return given or subject.company
    return _meant(subject, given) or given


def _meant(subject: Subject, given: Company) -> Company | None:
    for company in filter(None, (subject.company, *subject.candidates)):
        if name_key(given.name) in map(name_key, (*company.names, *(listing.ticker for listing in company.listings))):
            return company
    return None


def _trust(subject: Subject, given: Company | None) -> CalendarBasis:
    """How far to trust the document's calendar: less where it does not mention the company it was filed under."""
    if given is None or _meant(subject, given):
        return CalendarBasis.STATED
    return CalendarBasis.ASSUMED if subject.company else CalendarBasis.INFERRED
