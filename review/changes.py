"""What differs between two versions of a draft, and who edited what."""

from finance.language import Language
from review.drafts import Draft
from review.edits import MadeEdit
from review.people import Person
from review.rendering import cell_text, table_name
from review.sealing import Sealed
from review.versions import Version
from review.wording import say


def summary(old: Sealed, new: Sealed) -> list[str]:
    """What was asked for, whether it could be done, and each thing added or removed."""
    language, before, after = new.draft.language, _contents(old.draft), _contents(new.draft)
    asked = [
        say("unheeded" if comment in new.unheeded else "heeded", language, comment=comment)
        for comment in new.comments[len(old.comments) :]
    ]
    differences = [
        *(say("added", language, line=line) for key, line in after.items() if key not in before),
        *(say("removed", language, line=line) for key, line in before.items() if key not in after),
    ]
    lapsed = [told(edit, language) for edit in new.edits if edit.lapsed and not edit.previewed]
    return [*asked, *lapsed, *(differences or [say("unchanged", language)])]


def edits_to_show(version: Version, reader: Person | None = None) -> list[MadeEdit]:
    """All that was edited in review. The requester is not shown their own edits, or those they accepted."""
    edits = [edit for edit in version.edits if not edit.previewed]
    if reader and reader.is_among([version.sealed.requester.id]):
        return [edit for edit in edits if not (edit.accepted or reader.is_among([edit.author.id]))]
    return edits


def told(edit: MadeEdit, language: Language) -> str:
    kind = "struck" if not edit.words else "reworded" if edit.before else "wrote"
    line = say(f"edit_{kind}", language, name=edit.author.name, before=edit.before, words=edit.words)
    return say("edit_lapsed", language, edit=line) if edit.lapsed else line


def _contents(draft: Draft) -> dict[object, str]:
    """The text of each claim, table and chart, under a key that is equal when the content is."""
    contents: dict[object, str] = {claim.text: claim.text for claim in draft.claims}
    for exhibit in draft.exhibits:
        shown = tuple(cell_text(cell) for row in exhibit.rows for cell in row)
        contents[exhibit.header, shown] = table_name(exhibit, draft.language)
    return contents | {chart.png: say("chart", draft.language, title=chart.title) for chart in draft.charts}
