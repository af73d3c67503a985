"""Who may dispute a fact: anyone who sees it cited may propose a correction, and only a reviewer settles one."""

from finance.errors import BadInput
from finance.sources import StoredFact
from query.figures import Figure
from review.versions import State, Version
from storage.shelf import Access, Shelf
from storage.staleness import in_its_cell
from workflows import corrections, evidence
from workflows.access import Hidden, Viewer
from workflows.corrections import Correction
from workflows.evidence import Cited
from workflows.records import in_state, version_of
from workflows.wording import say


def propose(viewer: Viewer, draft_id: str, reference: str, value: str, reason: str) -> Correction:
    draft, request = viewer.draft(draft_id)
    return propose_of(viewer, evidence.cited(draft, reference), request.asked.conversation, value, reason)


def propose_of(viewer: Viewer, figure: Cited, conversation: str | None, value: str, reason: str) -> Correction:
    """Propose a correction of a cited figure. An empty value proposes to retire the fact."""
    if not (isinstance(figure, Figure) and isinstance(figure.support, StoredFact)):
        raise BadInput(say("not_read", "en"))
    library = viewer.services.library
    shelf = library.shelf(Access(conversation))
    return corrections.propose(
        library, shelf, _present_id(figure.support, shelf), value.strip() or None, viewer.person.id, reason
    )


def about(viewer: Viewer, version: Version) -> list[Correction]:
    """The unsettled corrections of facts that a version cites."""
    shelf = viewer.shelf_of(version)
    pending = corrections.pending(viewer.services.library, shelf)
    cited = {_present_id(fact, shelf) for fact in version.sealed.draft.facts} if pending else set()
    return [each for each in pending if each.fact.id in cited]


def of_fact(viewer: Viewer, fact: StoredFact, conversation: str | None) -> list[Correction]:
    """A fact's pending corrections: all of them for a reviewer, and only their own for anyone else."""
    library = viewer.services.library
    shelf = library.shelf(Access(conversation))
    pending = corrections.pending(library, shelf)
    present = pending and _present_id(fact, shelf)
    same = [each for each in pending if each.fact.id == present]
    return [each for each in same if viewer.person.is_among([each.proposer]) or viewer.reviews(None)]


def waiting(viewer: Viewer) -> list[Correction]:
    """The corrections that this person may confirm or dismiss."""
    return [each for each, _ in _before(viewer).values() if not viewer.person.is_among([each.proposer])]


def own(viewer: Viewer) -> list[Correction]:
    """The corrections that this person proposed and that are still pending."""
    return corrections.proposed_by(viewer.services.library, viewer.person)


def find(viewer: Viewer, correction_id: int) -> Correction:
    found = next((each for each in (*own(viewer), *waiting(viewer)) if each.id == correction_id), None)
    if found is None:
        raise Hidden
    return found


def settle(viewer: Viewer, correction_id: int, *, confirm: bool) -> Correction:
    before = _before(viewer)
    if correction_id not in before:
        raise Hidden
    _, shelf = before[correction_id]
    decide = corrections.confirm if confirm else corrections.dismiss
    return decide(viewer.services.library, shelf, correction_id, viewer.person.id)


def _present_id(cited: StoredFact, shelf: Shelf) -> int:
    """The id of a cited fact after any reread of its source. If its value has changed, the old id is kept."""
    now = in_its_cell(cited, shelf)
    return now.id if now and now.fact.quantity.value == cited.fact.quantity.value else cited.id


def _before(viewer: Viewer) -> dict[int, tuple[Correction, Shelf]]:
    """The corrections that this reviewer may see: of the firm's facts, and of private ones that a draft in review
    cites."""
    library = viewer.services.library
    firms = library.shelf()
    found = {each.id: (each, firms) for each in corrections.pending(library, firms)} if viewer.reviews(None) else {}
    for listed in in_state(viewer.services, State.IN_REVIEW):
        if listed.sealed.cites_private and viewer.reviews(listed.sealed.destination):
            version = version_of(viewer.services, listed.id)
            shelf = viewer.shelf_of(version)
            found |= {each.id: (each, shelf) for each in about(viewer, version) if each.fact.source.private}
    return found
