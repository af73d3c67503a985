"""A person's edits to a draft. Their words pass through the same verifier as the writer's."""

from collections.abc import Sequence

from finance.errors import BadInput
from review.claims import Claim, Record, Stance, Verdict
from review.drafts import Draft, Section
from review.people import Person
from review.verifier import verify
from review.wording import say
from storage.shelf import Shelf

LONGEST_CLAIM = 2000


class Edit(Record):
    """With a claim and no text, strike it. With both, reword it. With only text, add one's own view."""

    claim: int | None = None  # 1-based, in reading order
    text: str = ""

    @property
    def words(self) -> str:
        return " ".join(self.text.split())


def apply(draft: Draft, edits: Sequence[Edit], author: Person, shelf: Shelf) -> Draft:
    claims, language = dict(enumerate(draft.claims, 1)), draft.language
    views = [_view(edit.words, draft, author, shelf) for edit in edits if edit.claim is None and edit.words]
    for edit in edits:
        if edit.claim is None:
            continue
        if edit.claim not in claims:
            raise BadInput(say("no_such_claim", language, number=edit.claim))
        old = claims.pop(edit.claim)
        if edit.words:
            claims[edit.claim] = _reworded(old, edit.words, draft, author, shelf)
    sections = _regrouped(draft, claims)
    if not any(section.claims for section in sections):
        raise BadInput(say("nothing_left", language))
    if views:
        heading = say("views", language)
        earlier = sections.pop().claims if sections[-1].heading == heading else ()
        sections.append(Section(heading=heading, claims=(*earlier, *views)))
    edited = draft.model_copy(update={"sections": tuple(sections), "answer": draft.answer if 1 in claims else None})
    if edited.sections == draft.sections:
        raise BadInput(say("nothing_edited", language))
    return edited


def _regrouped(draft: Draft, claims: dict[int, Claim]) -> list[Section]:
    sections, first = [], 1
    for section in draft.sections:
        kept = tuple(claims[number] for number in range(first, first + len(section.claims)) if number in claims)
        first += len(section.claims)
        if kept or section.exhibits or section.charts or section.background:
            sections.append(section.model_copy(update={"claims": kept}))
    return sections


def _reworded(old: Claim, words: str, draft: Draft, author: Person, shelf: Shelf) -> Claim:
    if words == old.text:
        return old
    if old.stance is Stance.OPINION:
        return _view(words, draft, author, shelf)
    return _verified(old.model_copy(update={"text": words}), draft, shelf)


def _view(words: str, draft: Draft, author: Person, shelf: Shelf) -> Claim:
    """A view may use any figure that the draft has established, and no other."""
    view = Claim(text=words, stance=Stance.OPINION, figures=tuple(draft.figures))
    view = _verified(view, draft, shelf)
    used = tuple({figure.shown: figure for figure in view.figures if figure.shown and figure.shown in words}.values())
    evidence = tuple(dict.fromkeys(item for figure in used for item in figure.evidence))
    text = say("view_of", draft.language, name=author.name, view=words)
    return view.model_copy(update={"text": text, "figures": used, "evidence": evidence})


def _verified(claim: Claim, draft: Draft, shelf: Shelf) -> Claim:
    if len(claim.text) > LONGEST_CLAIM:
        raise BadInput(say("edit_too_long", draft.language, limit=LONGEST_CLAIM))
    checked = verify(claim, shelf, draft.language)
    if checked.verdict is not Verdict.SUPPORTED:
        raise BadInput(say("edit_unsupported", draft.language, text=claim.text, reason=checked.reason))
    return checked
