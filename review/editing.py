"""Apply a person's edits to a draft, and carry them over to a redraft.

The verifier can test the numbers in typed words, but not "strongest" or "about to go bankrupt". So a rewording keeps
its claim's citations only if it says exactly what the claim said, and is otherwise shown as its author's own words.
"""

import re
from collections.abc import Sequence
from contextlib import suppress

from finance.errors import BadInput
from finance.period_text import find_periods
from finance.quantities import Quantity
from finance.quantity_text import find_quantities
from finance.spans import without
from review.claims import Claim, Stance, Verdict
from review.drafts import Draft, Section
from review.edits import Edit, MadeEdit, Position
from review.parts import Part, parts_of, with_changes
from review.people import Person
from review.verifier import figures_stated, verify, verify_wording
from review.wording import say
from storage.shelf import Shelf

LONGEST_CLAIM = 2000
_PAUSES = ",;，；"
_TOKEN = re.compile(r"[A-Za-z0-9]+|[^\s.。]")


def apply(draft: Draft, edits: Sequence[Edit], author: Person, shelf: Shelf) -> tuple[Draft, list[MadeEdit]]:
    """Every position is one in the draft as it is given."""
    parts, language = parts_of(draft), draft.language
    changes: dict[Position, Claim | None] = {}
    views, made = [], []
    for edit in (edit for edit in edits if edit.words or edit.at != Position()):
        if edit.at == Position():
            views.append(own_words(edit.words, draft, author, shelf))
            made.append(MadeEdit(author=author, words=edit.words, after=views[-1].text))
            continue
        if edit.at not in parts or edit.at in changes:
            raise BadInput(say("no_such_claim" if edit.at.claim else "no_such_part", language, number=edit.at.claim))
        new = changes[edit.at] = _replacement(edit, draft, author, shelf)
        if not new or new.text != parts[edit.at].text:
            made.append(_made(parts[edit.at], author, edit.words, new))
    edited = _changed(draft, changes, views)
    if not any(claim for claim in edited.claims if claim not in views):
        raise BadInput(say("nothing_left", language))
    if not made:
        raise BadInput(say("nothing_edited", language))
    return edited, made


def carry_over(draft: Draft, earlier: Sequence[MadeEdit], shelf: Shelf) -> tuple[Draft, tuple[MadeEdit, ...]]:
    """A rewording whose claim has gone becomes a view. What can no longer be made is marked, and tried again later."""
    carried = []
    for edit in earlier:
        outcome: dict[str, object] = {"lapsed": True}
        with suppress(BadInput):
            draft, [made] = apply(draft, [Edit(_found_again(edit, draft), edit.words)], edit.author, shelf)
            outcome = {"lapsed": False, "before": made.before or edit.before, "after": made.after}
        carried.append(edit.model_copy(update=outcome))
    return draft, tuple(carried)


def _replacement(edit: Edit, draft: Draft, author: Person, shelf: Shelf) -> Claim | None:
    if not edit.words:
        return None
    if edit.at.claim is None:
        raise BadInput(say("strike_only", draft.language))
    return reworded(draft.claims[edit.at.claim - 1], edit.words, draft, author, shelf)


def _made(part: Part, author: Person, words: str, new: Claim | None) -> MadeEdit:
    sources = tuple(sorted({item.fingerprint for item in part.evidence}))
    after = new.text if new else ""
    return MadeEdit(author=author, before=part.text, subject=part.subject, sources=sources, words=words, after=after)


def _changed(draft: Draft, changes: dict[Position, Claim | None], views: list[Claim]) -> Draft:
    sections, heading = list(with_changes(draft, changes)), say("views", draft.language)
    if views:
        earlier = sections.pop().claims if sections and sections[-1].heading == heading else ()
        sections.append(Section(heading=heading, claims=(*earlier, *views)))
    first = changes.get(Position(claim=1), draft.claims[0]) if draft.answer else None
    answer = draft.answer if first and not first.author else None
    return draft.model_copy(update={"sections": tuple(sections), "answer": answer})


def _found_again(edit: MadeEdit, draft: Draft) -> Position:
    """The part that reads the same, or else the only one on the same subject."""
    parts = parts_of(draft) if edit.before else {}
    same_text = [at for at, part in parts.items() if part.text == edit.before]
    same_subject = [at for at, part in parts.items() if part.subject == edit.subject]
    if same_text:
        return same_text[0]
    return same_subject[0] if len(same_subject) == 1 else Position()


def reworded(old: Claim, words: str, draft: Draft, author: Person, shelf: Shelf) -> Claim:
    if words == old.words:
        return old
    if old.stance is not Stance.OPINION and _says_the_same(old, words, shelf):
        return _verified(old.model_copy(update={"text": words}), draft, shelf)
    return own_words(words, draft, author, shelf)


def own_words(words: str, draft: Draft, author: Person, shelf: Shelf) -> Claim:
    """They may use any figure or quotation that the draft has established, and no other."""
    tested = Claim(text=words, stance=Stance.OPINION, figures=tuple(draft.figures), evidence=tuple(draft.evidence))
    _verified(tested, draft, shelf)
    return Claim(
        text=say("view_of", draft.language, name=author.name, view=words),
        stance=Stance.OPINION,
        figures=figures_stated(words, tested.figures, shelf),
        reason=say("own_words_reason", draft.language, name=author.name),
        author=author.name,
    )


def _verified(claim: Claim, draft: Draft, shelf: Shelf) -> Claim:
    if len(claim.text) > LONGEST_CLAIM:
        raise BadInput(say("edit_too_long", draft.language, limit=LONGEST_CLAIM))
    checked = (verify_wording if claim.stance is Stance.OPINION else verify)(claim, shelf, draft.language)
    if checked.verdict is not Verdict.SUPPORTED:
        raise BadInput(say("edit_unsupported", draft.language, text=claim.text, reason=checked.reason))
    return checked


def _says_the_same(old: Claim, words: str, shelf: Shelf) -> bool:
    """Companies and numbers may be written another way, and a statement of figures may lose its closing clauses."""
    before, after = _terms(old.text, shelf), _terms(words, shelf)
    may_end = old.stance is Stance.FACT and old.figures and "“" not in old.text
    ends = [len(before), *(at for at, term in enumerate(before) if may_end and str(term) in _PAUSES)]
    return len(after) in ends and all(map(_is_same, before, after))


def _terms(text: str, shelf: Shelf) -> list[object]:
    """Its words and marks in order, with each company and number as what it means."""
    terms, at = list[object](), 0
    companies = [one for one in shelf.companies.find(text) if one.candidates and one.end > one.start]
    rest = without(text, companies)
    mentions: list[tuple[int, int, object]] = [
        *((one.start, one.end, one.candidates) for one in companies),
        *((one.start, one.end, one.quantity) for one in find_quantities(without(rest, find_periods(rest)))),
    ]
    for start, end, meaning in sorted(mentions, key=lambda mention: mention[0]):
        terms += [*_TOKEN.findall(text[at:start].casefold()), meaning]
        at = end
    return [*terms, *_TOKEN.findall(text[at:].casefold())]


def _is_same(one: object, other: object) -> bool:
    return one.agrees_with(other) if isinstance(one, Quantity) and isinstance(other, Quantity) else one == other
