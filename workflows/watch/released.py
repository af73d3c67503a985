"""Released reports: which of them new material touches, and which have gone stale."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import func, select

from finance.language import Language
from finance.printing import show, show_period
from finance.sources import StoredFact
from finance.spans import blanked, without
from language.assertions import LONGEST_SENTENCE
from language.names import names_of
from language.parser import parse_statement
from query.figures import Evidence
from query.metrics import metrics_of
from review import staleness
from review.claims import Claim
from review.rendering import cite, shorten
from review.requests import Purpose, Request
from review.staleness import Fault
from review.versions import State, Version
from storage.search.terms import terms
from storage.shelf import Access, Shelf
from storage.tables.library import UploadRow
from storage.tables.reviews import RequestRow, VersionRow
from storage.tables.watch import EventRow
from storage.visibility import seen_from
from workflows.records import is_purged, request_of, version_of
from workflows.services import Services
from workflows.watch.bulletins import Bulletin, Item, Part
from workflows.watch.events import Event, events, known_to
from workflows.watch.wording import say

_LANGUAGES: tuple[Language, ...] = ("en", "zh")
_SHARED_TERMS = {"en": 3, "zh": 5}  # Chinese terms overlap, so one word of three characters is two of them.
_CLAIMS_SHOWN, _FAULTS_SHOWN = 3, 12


@dataclass(frozen=True)
class Report:
    version: Version
    request: Request

    @property
    def title(self) -> str:
        draft = self.version.sealed.draft
        return shorten(draft.title or draft.question, 90)


def report_of(services: Services, version_id: str) -> Report | None:
    """None unless the version is a released report. Backtests have no conclusions to go stale."""
    version = version_of(services, version_id)
    request = request_of(services, version.sealed.request_id)
    is_report = version.state is State.RELEASED and request.asked.purpose is Purpose.REPORT
    return Report(version, request) if is_report else None


def standing(services: Services, ids: Collection[str]) -> set[str]:
    """Which of these versions are released and not withdrawn."""
    with services.library.database.read() as session:
        return set(session.scalars(select(VersionRow.id).filter_by(state=State.RELEASED))) & set(ids)


def is_updated(services: Services, stale: EventRow) -> bool:
    """Whether an update that its button started has been released."""
    updates = select(VersionRow.id).join(RequestRow).where(RequestRow.key.startswith(update_key(stale)))
    with services.library.database.read() as session:
        return session.scalar(updates.where(VersionRow.state == State.RELEASED).limit(1)) is not None


def update_key(stale: EventRow) -> str:
    """The key of the request that updates a stale report. Faults that were found together share it."""
    return f"update:{stale.subject}:{stale.kind}:{stale.details['logged']}:"


def findings(services: Services, report: Report) -> Iterator[tuple[str, Event, dict[str, Any]]]:
    """Each way in which a report is stale, with a stable key so that it is told once."""
    sealed, conversation = report.version.sealed, report.request.asked.conversation
    shelf = services.library.shelf(Access(conversation))
    for fault in staleness.faults(sealed, shelf):
        purged = is_purged(services, fault.evidence.fingerprint)
        told = {
            language: say("source_purged", language) if purged else _told(fault, language) for language in _LANGUAGES
        }
        yield f"wrong:{sealed.id}:{fault.key}", Event.WRONG, {"told": told, "claims": fault.claims}
    first_shown = select(UploadRow.fingerprint).where(seen_from(conversation)).group_by(UploadRow.fingerprint)
    with services.library.database.read() as session:
        newcomers = set(session.scalars(first_shown.having(func.min(UploadRow.shown_at) > sealed.sealed_at)))
    if newer := staleness.overtaken_by(sealed, shelf, newcomers):
        source, period = newer
        told = {
            language: say("overtaken", language, period=show_period(period, language, dates=False), source=source.name)
            for language in _LANGUAGES
        }
        company = source.identity.company
        yield f"overtaken:{sealed.id}", Event.OVERTAKEN, {"told": told, "company": company and company.name}


def correction_notice(report: Report, wrong: Sequence[EventRow]) -> Bulletin:
    """The notice, for a report's own thread, that something it cites has changed."""
    language = report.version.sealed.draft.language
    lines, shown = [], set[str]()
    for event in wrong[:_FAULTS_SHOWN]:
        claims = [claim for claim in event.details["claims"] if claim not in shown][:_CLAIMS_SHOWN]
        notes = tuple(say("rests_on_it", language, claim=shorten(claim, 300)) for claim in claims)
        lines.append(Item(text=event.details["told"][language], notes=notes))
        shown.update(claims)
    if len(wrong) > _FAULTS_SHOWN:
        lines.append(Item(text=say("more", language, count=len(wrong) - _FAULTS_SHOWN)))
    lines.append(Item(text=say("update_offer", language), update=wrong[0].id))
    return Bulletin(
        title=say("gone_wrong", language, id=report.version.id), language=language, parts=[Part(lines=lines)]
    )


def touched(
    services: Services, arrival: EventRow, text: str, items: set[str], shelf: Shelf
) -> tuple[str, Claim] | None:
    """A released claim that an arrival bears on, by line item or shared words. The latest report is tried first."""
    released = events(
        services.library,
        known_to(shelf.access.conversation),
        (EventRow.kind == Event.RELEASED) & (EventRow.company_id == arrival.company_id) & (EventRow.id < arrival.id),
    )
    if not released:
        return None
    parse = parse_statement(text[:LONGEST_SENTENCE], shelf)
    keys = {*parse.keys, *names_of(shelf).keys_mentioned(parse.text)}  # A headline need state no figure.
    items = items | {item for key in keys for item in metrics_of(shelf).behind(key)}
    named = [extent for one in parse.measures if one.key for extent in one.extents]
    rest = without(blanked(parse.text, *named), [*parse.companies, *parse.periods])
    words = {term for term in terms(rest) if not term[0].isdigit()}
    for report in filter(None, (report_of(services, event.subject) for event in reversed(released))):
        for claim in report.version.sealed.draft.claims:
            facts = [stored for figure in claim.figures for stored in figure.facts]
            own = (
                one.fact.item
                for one in facts
                if (whose := one.source.identity.company) and whose.id == arrival.company_id
            )
            if items.intersection(own) or len(words.intersection(terms(claim.text))) >= _SHARED_TERMS[parse.language]:
                return report.version.id, claim
    return None


def changed_figure(was: StoredFact, now: StoredFact, cause: str, language: Language) -> str:
    """Describe a changed figure with its old and new values and sources."""
    old, new = (show(stored.fact.quantity, language) for stored in (was, now))
    if old == new:
        old, new = (f"{stored.fact.quantity.value:,f}" for stored in (was, now))
    return say(cause, language, **_named(was, language), old=old, new=new, by=cite(Evidence.of_fact(now), language))


def _told(fault: Fault, language: Language) -> str:
    if fault.was is None:
        return say("source_retired", language, source=fault.evidence.source)
    if fault.now is None:
        return say("fact_retired", language, **_named(fault.was, language), old=show(fault.was.fact.quantity, language))
    return changed_figure(fault.was, fault.now, fault.cause, language)


def _named(stored: StoredFact, language: Language) -> dict[str, str]:
    fact, company = stored.fact, stored.source.identity.company
    label = " ".join(filter(None, (company.called(language) if company else "", fact.segment, fact.label)))
    period = show_period(fact.period, language, dates=False)
    return {"label": label, "period": period, "source": cite(Evidence.of_fact(stored), language)}
