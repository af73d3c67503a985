"""Apply a person's edits to a draft, and carry them over to a redraft."""

from collections.abc import Sequence
from contextlib import suppress

from finance.errors import BadInput
from review.claims import Claim
from review.drafts import Draft, Section
from review.edits import Edit, MadeEdit, Position
from review.parts import Part, parts_of, with_changes
from review.people import Person
from review.rewording import own_words, reworded
from review.wording import say
from storage.shelf import Shelf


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
