"""What has become of a fact since a draft cited it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from finance.facts import Basis, Fact, Form
from finance.sources import FILED, Source, StoredFact
from storage.search.terms import terms
from storage.visibility import dated

if TYPE_CHECKING:
    from storage.shelf import Shelf


@dataclass(frozen=True, slots=True)
class Change:
    cited: StoredFact
    kind: Literal["retired", "corrected", "restated"]
    by: StoredFact | None = None  # the fact that restates it


def change_to(cited: StoredFact, shelf: "Shelf", newcomers: Collection[str]) -> Change | None:
    source = shelf.source(cited.source.fingerprint)
    if source is None:
        return Change(cited, "retired")
    if not shelf.fact(cited.id) and not _survived_rereading(cited, source, shelf):
        return Change(cited, "corrected")
    company = source.identity.company
    # Only the company can restate its figures. Anyone else's different number is a conflict.
    for later in shelf.sources(company) if company else ():
        if later.fingerprint in newcomers and later is not source and later.identity.kind in FILED:
            restated = _restatement(cited, later, shelf)
            if restated:
                return Change(cited, "restated", restated)
    return None


def _survived_rereading(cited: StoredFact, source: Source, shelf: "Shelf") -> bool:
    before, after = cited.source.identity.company, source.identity.company
    if (before and before.id) != (after and after.id):
        return False
    on_page = shelf.facts(after, source=source.fingerprint, page=cited.fact.place.page)
    return any(replace(stored.fact, checked=cited.fact.checked) == cited.fact for stored in on_page)


def _restatement(cited: StoredFact, later: Source, shelf: "Shelf") -> StoredFact | None:
    company, fact = later.identity.company, cited.fact
    if fact.item:
        candidates = shelf.facts(company, [fact.item], source=later.fingerprint)
    else:
        candidates = shelf.facts_labelled(company, [[fact.label]], source=later.fingerprint)
    like = [stored for stored in candidates if _meaning(stored.fact) == _meaning(fact) and _speaks_for(stored, fact)]
    marked = [stored for stored in like if stored.fact.basis is Basis.RESTATED]
    if dated(later) < dated(cited.source) and not (later.identity.amendment and not later.identity.published):
        return None
    # A restating filing prints the old figure beside the new, so its marked figures speak for it.
    current = marked or like
    item = shelf.vocabulary.items.get(fact.item or "")
    unsigned = bool(item and item.spending)  # a statement prints spending in brackets, and a tag does not
    return None if any(_agree(stored.fact, fact, unsigned) for stored in current) else next(iter(current), None)


def _meaning(fact: Fact) -> tuple[object, ...]:
    return (
        fact.item or (terms(fact.label), terms(fact.section), terms(fact.title)),
        (fact.period.key, fact.quantity.unit, fact.scope, fact.segment),
        (fact.measure, fact.aspect, fact.basis is Basis.FORECAST),
    )


def _speaks_for(stored: StoredFact, cited: Fact) -> bool:
    """A note's row or a sentence may name the same line item and mean only a part of it."""
    later = stored.fact
    if len({later.standard, cited.standard} - {None}) > 1:  # A short filing may never name its standard.
        return False
    if cited.statement or cited.form is Form.TAG:
        return bool(later.statement) or later.form is Form.TAG or later.basis is Basis.RESTATED
    return later.form is cited.form and terms(later.title) == terms(cited.title)


def _agree(one: Fact, other: Fact, unsigned: bool) -> bool:
    first, second = (abs(fact.quantity) if unsigned else fact.quantity for fact in (one, other))
    return first.value == second.value if first.step == second.step else first.agrees_with(second)
