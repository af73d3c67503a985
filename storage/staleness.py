"""What has become of a fact since a draft cited it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from sqlalchemy import select

from finance.companies import Company
from finance.facts import Basis, Fact, Form
from finance.language import HAN
from finance.sources import FILED, Source, StoredFact
from storage import cells
from storage.companies.rebuilding import named_alike
from storage.search.terms import terms
from storage.shelf import Shelf
from storage.tables.corrections import RetiredFactRow
from storage.tables.library import IDS_PER_SOURCE
from storage.visibility import dated

_MONTH = 28  # days: less is the drift of a 52/53-week year


@dataclass(frozen=True, slots=True)
class Change:
    cited: StoredFact
    kind: Literal["retired", "corrected", "restated"]
    by: StoredFact | None = None  # the fact that restates it, or that a corrected file has for it


def changed_since(facts: Iterable[StoredFact], sealed_at: datetime, shelf: Shelf) -> list[Change]:
    """Which of the facts have been retired, corrected, or restated by a source that came later."""
    newcomers = shelf.added_since(sealed_at)
    changes = (change_to(cited, shelf, newcomers) for cited in {fact.id: fact for fact in facts}.values())
    return [change for change in changes if change]


def may_have_changed(fact_ids: Collection[int], sealed_at: datetime, shelf: Shelf) -> bool:
    """Quick, and True wherever `changed_since` would find anything."""
    cited = [shelf.source_ids.get(id) for id in {id // IDS_PER_SOURCE for id in fact_ids}]
    companies = {source.identity.company for source in cited if source}
    same_company = {source.fingerprint for company in companies if company for source in shelf.sources(company)}
    if None in cited or same_company & shelf.added_since(sealed_at):
        return True
    with shelf.database.read() as session:
        return not set(fact_ids).isdisjoint(session.scalars(select(RetiredFactRow.fact_id)))


def change_to(cited: StoredFact, shelf: Shelf, newcomers: Collection[str]) -> Change | None:
    source = shelf.source(cited.source.fingerprint)
    if source is None:
        return Change(cited, "retired")
    if not shelf.fact(cited.id) and not _survived_rereading(cited, source, shelf):
        return Change(cited, "corrected")
    return _restated(cited, source, shelf, newcomers)


def change_in_resave(cited: StoredFact, newer: Source, shelf: Shelf, newcomers: Collection[str]) -> Change | None:
    """Against the file that replaced the fact's own. Rows may have moved, so cells are found by their headings."""
    fact = cited.fact
    like = [one for one in _on_line(fact, newer, shelf) if _meaning(one.fact) == _meaning(fact)]
    like = [one for one in like if one.fact.label == fact.label or _can_restate(one, fact)]
    most = max((_shared_headings(fact, one.fact) for one in like), default=0)
    now = [one for one in like if _shared_headings(fact, one.fact) == most]
    if not any(_same_amount(fact, one.fact, shelf) for one in now):
        return Change(cited, "corrected", next(iter(now), None))
    return _restated(cited, newer, shelf, set(newcomers) - {newer.fingerprint})


def in_its_cell(cited: StoredFact, shelf: Shelf) -> StoredFact | None:
    """The fact that is now in the same cell, however the file has been read or corrected since."""
    if same := shelf.fact(cited.id):
        return same
    source = shelf.source(cited.source.fingerprint)
    return next(iter(_cell(cited, source, shelf)), None) if source else None


def _restated(cited: StoredFact, source: Source, shelf: Shelf, newcomers: Collection[str]) -> Change | None:
    company = source.identity.company
    # Only the company can restate its figures. Anyone else's different number is a conflict.
    for later in shelf.sources(company) if company else ():
        if later.fingerprint in newcomers and later is not source and later.identity.kind in FILED:
            restated = _restatement(cited, later, shelf)
            if restated:
                return Change(cited, "restated", restated)
    return None


def _survived_rereading(cited: StoredFact, source: Source, shelf: Shelf) -> bool:
    """Whether the file still gives the figure. A new label, box or heading for it changes nothing."""
    fact = cited.fact
    if not _same_company(cited.source.identity.company, source.identity.company):
        return False
    with shelf.database.read() as session:
        ids = cells.same_cell(fact, cells.on_page(session, shelf.reading_of(source), fact.place.page))
    own = [stored.fact for id in ids if (stored := shelf.fact(id))]  # One that a person retired does not stand.
    if ids and not any(_same_amount(fact, other, shelf) for other in own):
        return False
    line = [one.fact for one in _on_line(fact, source, shelf) if _same_setting(fact, one.fact)]
    for other in own:
        # A row that has lost its line item was misread only if another row turns out to be that item.
        is_its_line = fact.item in (None, other.item) or not (other.item or line)
        if is_its_line and _same_setting(fact, other) and _same_amount(fact, other, shelf):
            return True
    return any(_same_amount(fact, other, shelf) and other.segment == fact.segment for other in line)


def _cell(cited: StoredFact, source: Source, shelf: Shelf) -> list[StoredFact]:
    facts = shelf.facts(source.identity.company, source=source.fingerprint, page=cited.fact.place.page)
    by_id = {stored.id: stored for stored in facts}
    return [by_id[id] for id in cells.same_cell(cited.fact, {id: stored.fact for id, stored in by_id.items()})]


def _on_line(fact: Fact, source: Source, shelf: Shelf) -> list[StoredFact]:
    company = source.identity.company
    if fact.item:
        return shelf.facts(company, [fact.item], source=source.fingerprint)
    labelled = shelf.facts_labelled(company, [[fact.label]], source=source.fingerprint)
    return [stored for stored in labelled if terms(stored.fact.label) == terms(fact.label)]


def _shared_headings(one: Fact, other: Fact) -> int:
    names = ("form", "statement", "title", "section", "label", "column")
    return sum(getattr(one, name) == getattr(other, name) for name in names)


def _same_company(before: Company | None, after: Company | None) -> bool:
    """A ticker in common is not enough where the report called it by its auditor's name."""
    if not (before and after):
        return before is None
    scripts = [{bool(HAN.search(name)) for name in company.names} for company in (before, after)]
    printed = replace(before, name=before.called("en"), short_names=(before.called("zh"),), former_names=())
    is_called_so = named_alike(printed, after) or scripts[0].isdisjoint(scripts[1])
    return (before.id == after.id or before.is_same(after)) and is_called_so


def _same_setting(one: Fact, other: Fact) -> bool:
    def setting(fact: Fact) -> tuple[object, ...]:
        return fact.period.key, fact.scope, fact.measure, fact.aspect, fact.basis is Basis.FORECAST

    drift = abs((one.period.end - other.period.end).days) if one.period.dated and other.period.dated else 0
    return setting(one) == setting(other) and drift < _MONTH


def _same_amount(one: Fact, other: Fact, shelf: Shelf) -> bool:
    """A currency that only one of them knows is no difference."""
    first, second = (abs(fact.quantity) if _is_spending(one, shelf) else fact.quantity for fact in (one, other))
    currencies = {first.unit.currency, second.unit.currency} - {None}
    return first.value == second.value and first.unit.dimension is second.unit.dimension and len(currencies) < 2


def _is_spending(fact: Fact, shelf: Shelf) -> bool:
    """A statement prints spending in brackets, and a tag does not."""
    item = shelf.vocabulary.items.get(fact.item or "")
    return bool(item and item.spending)


def _restatement(cited: StoredFact, later: Source, shelf: Shelf) -> StoredFact | None:
    fact = cited.fact
    candidates = _on_line(fact, later, shelf)
    like = [stored for stored in candidates if _meaning(stored.fact) == _meaning(fact) and _can_restate(stored, fact)]
    marked = [stored for stored in like if stored.fact.basis is Basis.RESTATED]
    if dated(later) < dated(cited.source) and not (later.identity.amendment and not later.identity.published):
        return None
    # A restating filing prints the old figure beside the new, so only its marked figures count.
    current = marked or like
    unsigned = _is_spending(fact, shelf)
    return None if any(_agree(stored.fact, fact, unsigned) for stored in current) else next(iter(current), None)


def _meaning(fact: Fact) -> tuple[object, ...]:
    return (
        fact.item or (terms(fact.label), terms(fact.section), terms(fact.title)),
        (fact.period.key, fact.quantity.unit, fact.scope, fact.segment),
        (fact.measure, fact.aspect, fact.basis is Basis.FORECAST),
    )


def _can_restate(stored: StoredFact, cited: Fact) -> bool:
    """Whether it can restate the cited fact. A note or a sentence may name its line item and mean only a part."""
    later = stored.fact
    if len({later.standard, cited.standard} - {None}) > 1:  # A short filing may never name its standard.
        return False
    if cited.statement or cited.form is Form.TAG:
        return bool(later.statement) or later.form is Form.TAG or later.basis is Basis.RESTATED
    return later.form is cited.form and terms(later.title) == terms(cited.title)


def _agree(one: Fact, other: Fact, unsigned: bool) -> bool:
    first, second = (abs(fact.quantity) if unsigned else fact.quantity for fact in (one, other))
    return first.value == second.value if first.step == second.step else first.agrees_with(second)
