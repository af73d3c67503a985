"""What differs between two versions of a draft."""

from review.drafts import Draft
from review.rendering import cell_text
from review.sealing import Sealed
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
    return [*asked, *(differences or [say("unchanged", language)])]


def _contents(draft: Draft) -> dict[object, str]:
    """Each thing that a reader sees, by what makes it the same thing."""
    contents: dict[object, str] = {claim.text: claim.text for claim in draft.claims}
    for exhibit in (exhibit for section in draft.sections for exhibit in section.exhibits):
        shown = tuple(cell_text(cell) for row in exhibit.rows for cell in row)
        columns = ", ".join(filter(None, exhibit.header))
        contents[exhibit.header, shown] = say("table", draft.language, title=exhibit.title, columns=columns)
    return contents | {chart.png: say("chart", draft.language, title=chart.title) for chart in draft.charts}
